// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AppIntegrations`, with the feature `appintegrations`.

use crate::cfn::define::*;

resource! {
  Application ApplicationRef "AWS::AppIntegrations::Application"
    (application_source_config "ApplicationSourceConfig" application::ApplicationSourceConfig,
    name "Name" String, namespace "Namespace" String)
    {application_config "ApplicationConfig" application::ApplicationConfig,
    application_type "ApplicationType" String, auth_config "AuthConfig" application::AuthConfig,
    description "Description" String, iframe_config "IframeConfig" application::IframeConfig,
    initialization_timeout "InitializationTimeout" i64, is_service "IsService" bool,
    permissions "Permissions" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_application_arn "ApplicationArn" String, attr_id "Id" String,
    attr_last_modified_region "LastModifiedRegion" String,
    attr_last_modified_time "LastModifiedTime" String}
}
shapes! { application "AWS::AppIntegrations::Application"
  ApplicationConfig () {contact_handling "ContactHandling" ContactHandling}
  ApplicationSourceConfig () {external_url_config "ExternalUrlConfig" ExternalUrlConfig}
  AuthConfig (auth_type "AuthType" String) {audience_override "AudienceOverride" String,
    credential_provider_identifier "CredentialProviderIdentifier" String}
  ContactHandling () {scope "Scope" String}
  ExternalUrlConfig (access_url "AccessUrl" String) {approved_origins "ApprovedOrigins" Vec<String>}
  IframeConfig () {allow "Allow" Vec<String>, sandbox "Sandbox" Vec<String>}
}

resource! {
  DataIntegration DataIntegrationRef "AWS::AppIntegrations::DataIntegration"
    (kms_key "KmsKey" String, name "Name" String, source_uri "SourceURI" String)
    {description "Description" String,
    file_configuration "FileConfiguration" data_integration::FileConfiguration,
    object_configuration "ObjectConfiguration" Dict<Dict<Vec<String>>>,
    schedule_config "ScheduleConfig" data_integration::ScheduleConfig, tags "Tags" Vec<cfn::Tag>}
    {attr_data_integration_arn "DataIntegrationArn" String, attr_id "Id" String}
}
shapes! { data_integration "AWS::AppIntegrations::DataIntegration"
  FileConfiguration (folders "Folders" Vec<String>) {filters "Filters" Dict<Vec<String>>}
  ScheduleConfig (schedule_expression "ScheduleExpression" String)
    {first_execution_from "FirstExecutionFrom" String, object "Object" String}
}

resource! {
  EventIntegration EventIntegrationRef "AWS::AppIntegrations::EventIntegration"
    (event_bridge_bus "EventBridgeBus" String,
    event_filter "EventFilter" event_integration::EventFilter, name "Name" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_event_integration_arn "EventIntegrationArn" String}
}
shapes! { event_integration "AWS::AppIntegrations::EventIntegration"
  EventFilter (source "Source" String) {}
}
