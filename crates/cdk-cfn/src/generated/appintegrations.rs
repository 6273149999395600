// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AppIntegrations`, with the feature `appintegrations`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::AppIntegrations::Application" (cfn "appintegrations-application")
    (application_source_config "ApplicationSourceConfig" application::ApplicationSourceConfig,
    name "Name" String, namespace "Namespace" String)
    {application_config "ApplicationConfig" application::ApplicationConfig,
    application_type "ApplicationType" String = "STANDARD`, `SERVICE`, `MCP_SERVER`, `A2A_SERVER",
    auth_config "AuthConfig" application::AuthConfig, description "Description" String,
    iframe_config "IframeConfig" application::IframeConfig,
    initialization_timeout "InitializationTimeout" i64, is_service "IsService" bool,
    permissions "Permissions" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_application_arn "ApplicationArn" String, attr_id "Id" String,
    attr_last_modified_region "LastModifiedRegion" String,
    attr_last_modified_time "LastModifiedTime" String}
  mod application
  ApplicationConfig "applicationconfig" () {contact_handling "ContactHandling" ContactHandling}
  ApplicationSourceConfig "applicationsourceconfig" ()
    {external_url_config "ExternalUrlConfig" ExternalUrlConfig}
  AuthConfig "authconfig" (auth_type "AuthType" String = "API_KEY`, `CONNECT_JWT")
    {audience_override "AudienceOverride" String,
    credential_provider_identifier "CredentialProviderIdentifier" String}
  ContactHandling "contacthandling" () {scope "Scope" String = "CROSS_CONTACTS`, `PER_CONTACT"}
  ExternalUrlConfig "externalurlconfig" (access_url "AccessUrl" String)
    {approved_origins "ApprovedOrigins" Vec<String>}
  IframeConfig "iframeconfig" () {allow "Allow" Vec<String>, sandbox "Sandbox" Vec<String>}
}

resource! {
  DataIntegration DataIntegrationRef "AWS::AppIntegrations::DataIntegration"
    (cfn "appintegrations-dataintegration") (kms_key "KmsKey" String as new, name "Name" String,
    source_uri "SourceURI" String as new) {description "Description" String,
    file_configuration "FileConfiguration" data_integration::FileConfiguration,
    object_configuration "ObjectConfiguration" Dict<Dict<Vec<String>>>,
    schedule_config "ScheduleConfig" data_integration::ScheduleConfig as new,
    tags "Tags" Vec<cfn::Tag>} {attr_data_integration_arn "DataIntegrationArn" String,
    attr_id "Id" String}
  mod data_integration
  FileConfiguration "fileconfiguration" (folders "Folders" Vec<String>)
    {filters "Filters" Dict<Vec<String>>}
  ScheduleConfig "scheduleconfig" (schedule_expression "ScheduleExpression" String as new)
    {first_execution_from "FirstExecutionFrom" String as new, object "Object" String as new}
}

resource! {
  EventIntegration EventIntegrationRef "AWS::AppIntegrations::EventIntegration"
    (cfn "appintegrations-eventintegration") (event_bridge_bus "EventBridgeBus" String as new,
    event_filter "EventFilter" event_integration::EventFilter as new, name "Name" String as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_event_integration_arn "EventIntegrationArn" String}
  mod event_integration
  EventFilter "eventfilter" (source "Source" String as new) {}
}
