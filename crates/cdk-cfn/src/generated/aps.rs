// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::APS`, with the feature `aps`.

use crate::define::*;

resource! {
  AnomalyDetector AnomalyDetectorRef "AWS::APS::AnomalyDetector" (cfn "aps-anomalydetector")
    (alias "Alias" String as new,
    configuration "Configuration" anomaly_detector::AnomalyDetectorConfiguration,
    workspace "Workspace" String as new)
    {evaluation_interval_in_seconds "EvaluationIntervalInSeconds" i64,
    labels "Labels" Vec<anomaly_detector::Label>,
    missing_data_action "MissingDataAction" anomaly_detector::MissingDataAction,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod anomaly_detector
  AnomalyDetectorConfiguration "anomalydetectorconfiguration"
    (random_cut_forest "RandomCutForest" RandomCutForestConfiguration) {}
  IgnoreNearExpected "ignorenearexpected" () {amount "Amount" f64, ratio "Ratio" f64}
  Label "label" (key "Key" String, value "Value" String) {}
  MissingDataAction "missingdataaction" () {mark_as_anomaly "MarkAsAnomaly" bool, skip "Skip" bool}
  RandomCutForestConfiguration "randomcutforestconfiguration" (query "Query" String)
    {ignore_near_expected_from_above "IgnoreNearExpectedFromAbove" IgnoreNearExpected,
    ignore_near_expected_from_below "IgnoreNearExpectedFromBelow" IgnoreNearExpected,
    sample_size "SampleSize" i64, shingle_size "ShingleSize" i64}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::APS::ResourcePolicy" (cfn "aps-resourcepolicy")
    (policy_document "PolicyDocument" String, workspace_arn "WorkspaceArn" String as new) {} {}
}

resource! {
  RuleGroupsNamespace RuleGroupsNamespaceRef "AWS::APS::RuleGroupsNamespace"
    (cfn "aps-rulegroupsnamespace") (data "Data" String, name "Name" String as new,
    workspace "Workspace" String as new) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  Scraper ScraperRef "AWS::APS::Scraper" (cfn "aps-scraper")
    (destination "Destination" scraper::Destination,
    scrape_configuration "ScrapeConfiguration" scraper::ScrapeConfiguration,
    source "Source" scraper::Source as new) {alias "Alias" String,
    exporters "Exporters" Vec<scraper::ExporterConfiguration>,
    role_configuration "RoleConfiguration" scraper::RoleConfiguration,
    scraper_logging_configuration "ScraperLoggingConfiguration" scraper::ScraperLoggingConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_role_arn "RoleArn" String,
    attr_scraper_id "ScraperId" String}
  mod scraper
  AmpConfiguration "ampconfiguration" (workspace_arn "WorkspaceArn" String) {}
  CloudWatchConfiguration "cloudwatchconfiguration" (dataset_arn "DatasetArn" String) {}
  CloudWatchLogDestination "cloudwatchlogdestination" () {log_group_arn "LogGroupArn" String}
  ComponentConfig "componentconfig" () {options "Options" Dict<String>}
  Destination "destination" () {amp_configuration "AmpConfiguration" AmpConfiguration,
    cloud_watch_configuration "CloudWatchConfiguration" CloudWatchConfiguration}
  EksConfiguration "eksconfiguration" (cluster_arn "ClusterArn" String as new,
    subnet_ids "SubnetIds" Vec<String> as new)
    {security_group_ids "SecurityGroupIds" Vec<String> as new}
  ExporterConfiguration "exporterconfiguration"
    (open_search_configuration "OpenSearchConfiguration" OpenSearchConfiguration) {}
  OpenSearchConfiguration "opensearchconfiguration" (domain_arn "DomainArn" String) {}
  RoleConfiguration "roleconfiguration" () {source_role_arn "SourceRoleArn" String,
    target_role_arn "TargetRoleArn" String}
  ScrapeConfiguration "scrapeconfiguration" (configuration_blob "ConfigurationBlob" String) {}
  ScraperComponent "scrapercomponent"
    (r#type "Type" String = "SERVICE_DISCOVERY`, `COLLECTOR`, `EXPORTER")
    {config "Config" ComponentConfig}
  ScraperLoggingConfiguration "scraperloggingconfiguration"
    (logging_destination "LoggingDestination" ScraperLoggingDestination,
    scraper_components "ScraperComponents" Vec<ScraperComponent>) {}
  ScraperLoggingDestination "scraperloggingdestination" ()
    {cloud_watch_logs "CloudWatchLogs" CloudWatchLogDestination}
  Source "source" () {eks_configuration "EksConfiguration" EksConfiguration as new,
    vpc_configuration "VpcConfiguration" VpcConfiguration as new}
  VpcConfiguration "vpcconfiguration" (security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnet_ids "SubnetIds" Vec<String> as new) {}
}

resource! {
  Workspace WorkspaceRef "AWS::APS::Workspace" (cfn "aps-workspace") ()
    {alert_manager_definition "AlertManagerDefinition" String, alias "Alias" String,
    kms_key_arn "KmsKeyArn" String as new,
    logging_configuration "LoggingConfiguration" workspace::LoggingConfiguration,
    query_logging_configuration "QueryLoggingConfiguration" workspace::QueryLoggingConfiguration,
    tags "Tags" Vec<cfn::Tag>,
    workspace_configuration "WorkspaceConfiguration" workspace::WorkspaceConfiguration}
    {attr_arn "Arn" String, attr_prometheus_endpoint "PrometheusEndpoint" String,
    attr_workspace_id "WorkspaceId" String}
  mod workspace
  CloudWatchLogDestination "cloudwatchlogdestination" (log_group_arn "LogGroupArn" String) {}
  Label "label" (name "Name" String, value "Value" String) {}
  LimitsPerLabelSet "limitsperlabelset" (label_set "LabelSet" Vec<Label>,
    limits "Limits" LimitsPerLabelSetEntry) {}
  LimitsPerLabelSetEntry "limitsperlabelsetentry" () {max_series "MaxSeries" i64}
  LoggingConfiguration "loggingconfiguration" () {log_group_arn "LogGroupArn" String}
  LoggingDestination "loggingdestination"
    (cloud_watch_logs "CloudWatchLogs" CloudWatchLogDestination, filters "Filters" LoggingFilter) {}
  LoggingFilter "loggingfilter" (qsp_threshold "QspThreshold" i64) {}
  QueryLoggingConfiguration "queryloggingconfiguration"
    (destinations "Destinations" Vec<LoggingDestination>) {}
  WorkspaceConfiguration "workspaceconfiguration" ()
    {limits_per_label_sets "LimitsPerLabelSets" Vec<LimitsPerLabelSet>,
    out_of_order_time_window_in_seconds "OutOfOrderTimeWindowInSeconds" i64,
    retention_period_in_days "RetentionPeriodInDays" i64,
    rule_query_offset_in_seconds "RuleQueryOffsetInSeconds" i64}
}
