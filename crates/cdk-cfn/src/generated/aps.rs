// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::APS`, with the feature `aps`.

use crate::cfn::define::*;

resource! {
  AnomalyDetector AnomalyDetectorRef "AWS::APS::AnomalyDetector" (alias "Alias" String,
    configuration "Configuration" anomaly_detector::AnomalyDetectorConfiguration,
    workspace "Workspace" String) {evaluation_interval_in_seconds "EvaluationIntervalInSeconds" i64,
    labels "Labels" Vec<anomaly_detector::Label>,
    missing_data_action "MissingDataAction" anomaly_detector::MissingDataAction,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { anomaly_detector "AWS::APS::AnomalyDetector"
  AnomalyDetectorConfiguration (random_cut_forest "RandomCutForest" RandomCutForestConfiguration) {}
  IgnoreNearExpected () {amount "Amount" f64, ratio "Ratio" f64}
  Label (key "Key" String, value "Value" String) {}
  MissingDataAction () {mark_as_anomaly "MarkAsAnomaly" bool, skip "Skip" bool}
  RandomCutForestConfiguration (query "Query" String)
    {ignore_near_expected_from_above "IgnoreNearExpectedFromAbove" IgnoreNearExpected,
    ignore_near_expected_from_below "IgnoreNearExpectedFromBelow" IgnoreNearExpected,
    sample_size "SampleSize" i64, shingle_size "ShingleSize" i64}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::APS::ResourcePolicy"
    (policy_document "PolicyDocument" String, workspace_arn "WorkspaceArn" String) {} {}
}

resource! {
  RuleGroupsNamespace RuleGroupsNamespaceRef "AWS::APS::RuleGroupsNamespace" (data "Data" String,
    name "Name" String, workspace "Workspace" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}

resource! {
  Scraper ScraperRef "AWS::APS::Scraper" (destination "Destination" scraper::Destination,
    scrape_configuration "ScrapeConfiguration" scraper::ScrapeConfiguration,
    source "Source" scraper::Source) {alias "Alias" String,
    exporters "Exporters" Vec<scraper::ExporterConfiguration>,
    role_configuration "RoleConfiguration" scraper::RoleConfiguration,
    scraper_logging_configuration "ScraperLoggingConfiguration" scraper::ScraperLoggingConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_role_arn "RoleArn" String,
    attr_scraper_id "ScraperId" String}
}
shapes! { scraper "AWS::APS::Scraper"
  AmpConfiguration (workspace_arn "WorkspaceArn" String) {}
  CloudWatchConfiguration (dataset_arn "DatasetArn" String) {}
  CloudWatchLogDestination () {log_group_arn "LogGroupArn" String}
  ComponentConfig () {options "Options" Dict<String>}
  Destination () {amp_configuration "AmpConfiguration" AmpConfiguration,
    cloud_watch_configuration "CloudWatchConfiguration" CloudWatchConfiguration}
  EksConfiguration (cluster_arn "ClusterArn" String, subnet_ids "SubnetIds" Vec<String>)
    {security_group_ids "SecurityGroupIds" Vec<String>}
  ExporterConfiguration
    (open_search_configuration "OpenSearchConfiguration" OpenSearchConfiguration) {}
  OpenSearchConfiguration (domain_arn "DomainArn" String) {}
  RoleConfiguration () {source_role_arn "SourceRoleArn" String,
    target_role_arn "TargetRoleArn" String}
  ScrapeConfiguration (configuration_blob "ConfigurationBlob" String) {}
  ScraperComponent (r#type "Type" String) {config "Config" ComponentConfig}
  ScraperLoggingConfiguration (logging_destination "LoggingDestination" ScraperLoggingDestination,
    scraper_components "ScraperComponents" Vec<ScraperComponent>) {}
  ScraperLoggingDestination () {cloud_watch_logs "CloudWatchLogs" CloudWatchLogDestination}
  Source () {eks_configuration "EksConfiguration" EksConfiguration,
    vpc_configuration "VpcConfiguration" VpcConfiguration}
  VpcConfiguration (security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>) {}
}

resource! {
  Workspace WorkspaceRef "AWS::APS::Workspace" ()
    {alert_manager_definition "AlertManagerDefinition" String, alias "Alias" String,
    kms_key_arn "KmsKeyArn" String,
    logging_configuration "LoggingConfiguration" workspace::LoggingConfiguration,
    query_logging_configuration "QueryLoggingConfiguration" workspace::QueryLoggingConfiguration,
    tags "Tags" Vec<cfn::Tag>,
    workspace_configuration "WorkspaceConfiguration" workspace::WorkspaceConfiguration}
    {attr_arn "Arn" String, attr_prometheus_endpoint "PrometheusEndpoint" String,
    attr_workspace_id "WorkspaceId" String}
}
shapes! { workspace "AWS::APS::Workspace"
  CloudWatchLogDestination (log_group_arn "LogGroupArn" String) {}
  Label (name "Name" String, value "Value" String) {}
  LimitsPerLabelSet (label_set "LabelSet" Vec<Label>, limits "Limits" LimitsPerLabelSetEntry) {}
  LimitsPerLabelSetEntry () {max_series "MaxSeries" i64}
  LoggingConfiguration () {log_group_arn "LogGroupArn" String}
  LoggingDestination (cloud_watch_logs "CloudWatchLogs" CloudWatchLogDestination,
    filters "Filters" LoggingFilter) {}
  LoggingFilter (qsp_threshold "QspThreshold" i64) {}
  QueryLoggingConfiguration (destinations "Destinations" Vec<LoggingDestination>) {}
  WorkspaceConfiguration () {limits_per_label_sets "LimitsPerLabelSets" Vec<LimitsPerLabelSet>,
    out_of_order_time_window_in_seconds "OutOfOrderTimeWindowInSeconds" i64,
    retention_period_in_days "RetentionPeriodInDays" i64,
    rule_query_offset_in_seconds "RuleQueryOffsetInSeconds" i64}
}
