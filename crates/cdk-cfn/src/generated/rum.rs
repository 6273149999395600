// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::RUM`, with the feature `rum`.

use crate::define::*;

resource! {
  AppMonitor AppMonitorRef "AWS::RUM::AppMonitor" (cfn "rum-appmonitor") (name "Name" String as new)
    {app_monitor_configuration "AppMonitorConfiguration" app_monitor::AppMonitorConfiguration,
    custom_events "CustomEvents" app_monitor::CustomEvents, cw_log_enabled "CwLogEnabled" bool,
    deobfuscation_configuration "DeobfuscationConfiguration" app_monitor::DeobfuscationConfiguration,
    domain "Domain" String, domain_list "DomainList" Vec<String>,
    platform "Platform" String = "Web`, `Android`, `iOS" as new,
    resource_policy "ResourcePolicy" app_monitor::ResourcePolicy, tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
  mod app_monitor
  AppMonitorConfiguration "appmonitorconfiguration" () {allow_cookies "AllowCookies" bool,
    enable_x_ray "EnableXRay" bool, excluded_pages "ExcludedPages" Vec<String>,
    favorite_pages "FavoritePages" Vec<String>, guest_role_arn "GuestRoleArn" String,
    identity_pool_id "IdentityPoolId" String, included_pages "IncludedPages" Vec<String>,
    metric_destinations "MetricDestinations" Vec<MetricDestination>,
    session_sample_rate "SessionSampleRate" f64, telemetries "Telemetries" Vec<String>}
  CustomEvents "customevents" () {status "Status" String = "ENABLED`, `DISABLED"}
  DeobfuscationConfiguration "deobfuscationconfiguration" ()
    {java_script_source_maps "JavaScriptSourceMaps" JavaScriptSourceMaps}
  JavaScriptSourceMaps "javascriptsourcemaps" (status "Status" String = "ENABLED`, `DISABLED")
    {s3_uri "S3Uri" String}
  MetricDefinition "metricdefinition" (name "Name" String)
    {dimension_keys "DimensionKeys" Dict<String>, event_pattern "EventPattern" String,
    namespace "Namespace" String, unit_label "UnitLabel" String, value_key "ValueKey" String}
  MetricDestination "metricdestination"
    (destination "Destination" String = "CloudWatch`, `Evidently")
    {destination_arn "DestinationArn" String, iam_role_arn "IamRoleArn" String,
    metric_definitions "MetricDefinitions" Vec<MetricDefinition>}
  ResourcePolicy "resourcepolicy" (policy_document "PolicyDocument" String)
    {policy_revision_id "PolicyRevisionId" String}
}
