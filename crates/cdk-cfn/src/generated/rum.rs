// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::RUM`, with the feature `rum`.

use crate::cfn::define::*;

resource! {
  AppMonitor AppMonitorRef "AWS::RUM::AppMonitor" (name "Name" String)
    {app_monitor_configuration "AppMonitorConfiguration" app_monitor::AppMonitorConfiguration,
    custom_events "CustomEvents" app_monitor::CustomEvents, cw_log_enabled "CwLogEnabled" bool,
    deobfuscation_configuration "DeobfuscationConfiguration" app_monitor::DeobfuscationConfiguration,
    domain "Domain" String, domain_list "DomainList" Vec<String>, platform "Platform" String,
    resource_policy "ResourcePolicy" app_monitor::ResourcePolicy, tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
}
shapes! { app_monitor "AWS::RUM::AppMonitor"
  AppMonitorConfiguration () {allow_cookies "AllowCookies" bool, enable_x_ray "EnableXRay" bool,
    excluded_pages "ExcludedPages" Vec<String>, favorite_pages "FavoritePages" Vec<String>,
    guest_role_arn "GuestRoleArn" String, identity_pool_id "IdentityPoolId" String,
    included_pages "IncludedPages" Vec<String>,
    metric_destinations "MetricDestinations" Vec<MetricDestination>,
    session_sample_rate "SessionSampleRate" f64, telemetries "Telemetries" Vec<String>}
  CustomEvents () {status "Status" String}
  DeobfuscationConfiguration ()
    {java_script_source_maps "JavaScriptSourceMaps" JavaScriptSourceMaps}
  JavaScriptSourceMaps (status "Status" String) {s3_uri "S3Uri" String}
  MetricDefinition (name "Name" String) {dimension_keys "DimensionKeys" Dict<String>,
    event_pattern "EventPattern" String, namespace "Namespace" String,
    unit_label "UnitLabel" String, value_key "ValueKey" String}
  MetricDestination (destination "Destination" String) {destination_arn "DestinationArn" String,
    iam_role_arn "IamRoleArn" String, metric_definitions "MetricDefinitions" Vec<MetricDefinition>}
  ResourcePolicy (policy_document "PolicyDocument" String)
    {policy_revision_id "PolicyRevisionId" String}
}
