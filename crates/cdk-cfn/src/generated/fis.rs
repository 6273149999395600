// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::FIS`, with the feature `fis`.

use crate::define::*;

resource! {
  ExperimentTemplate ExperimentTemplateRef "AWS::FIS::ExperimentTemplate"
    (cfn "fis-experimenttemplate") (description "Description" String, role_arn "RoleArn" String,
    stop_conditions "StopConditions" Vec<experiment_template::ExperimentTemplateStopCondition>,
    targets "Targets" Dict<experiment_template::ExperimentTemplateTarget>)
    {actions "Actions" Dict<experiment_template::ExperimentTemplateAction>,
    experiment_options "ExperimentOptions" experiment_template::ExperimentTemplateExperimentOptions,
    experiment_report_configuration "ExperimentReportConfiguration" experiment_template::ExperimentTemplateExperimentReportConfiguration,
    log_configuration "LogConfiguration" experiment_template::ExperimentTemplateLogConfiguration,
    tags "Tags" Dict<String> as new} {attr_id "Id" String}
  mod experiment_template
  CloudWatchDashboard "cloudwatchdashboard" (dashboard_identifier "DashboardIdentifier" String) {}
  CloudWatchLogsConfiguration "cloudwatchlogsconfiguration" (log_group_arn "LogGroupArn" String) {}
  DataSources "datasources" ()
    {cloud_watch_dashboards "CloudWatchDashboards" Vec<CloudWatchDashboard>}
  ExperimentReportS3Configuration "experimentreports3configuration"
    (bucket_name "BucketName" String) {prefix "Prefix" String}
  ExperimentTemplateAction "experimenttemplateaction" (action_id "ActionId" String)
    {description "Description" String, parameters "Parameters" Dict<String>,
    start_after "StartAfter" Vec<String>, targets "Targets" Dict<String>}
  ExperimentTemplateExperimentOptions "experimenttemplateexperimentoptions" ()
    {account_targeting "AccountTargeting" String = "multi-account`, `single-account" as new,
    empty_target_resolution_mode "EmptyTargetResolutionMode" String = "fail`, `skip"}
  ExperimentTemplateExperimentReportConfiguration "experimenttemplateexperimentreportconfiguration"
    (outputs "Outputs" Outputs) {data_sources "DataSources" DataSources,
    post_experiment_duration "PostExperimentDuration" String,
    pre_experiment_duration "PreExperimentDuration" String}
  ExperimentTemplateLogConfiguration "experimenttemplatelogconfiguration"
    (log_schema_version "LogSchemaVersion" i64)
    {cloud_watch_logs_configuration "CloudWatchLogsConfiguration" CloudWatchLogsConfiguration,
    s3_configuration "S3Configuration" S3Configuration}
  ExperimentTemplateStopCondition "experimenttemplatestopcondition" (source "Source" String)
    {value "Value" String}
  ExperimentTemplateTarget "experimenttemplatetarget" (resource_type "ResourceType" String,
    selection_mode "SelectionMode" String) {filters "Filters" Vec<ExperimentTemplateTargetFilter>,
    parameters "Parameters" Dict<String>, resource_arns "ResourceArns" Vec<String>,
    resource_tags "ResourceTags" Dict<String>}
  ExperimentTemplateTargetFilter "experimenttemplatetargetfilter" (path "Path" String,
    values "Values" Vec<String>) {}
  Outputs "outputs"
    (experiment_report_s3_configuration "ExperimentReportS3Configuration" ExperimentReportS3Configuration)
    {}
  S3Configuration "s3configuration" (bucket_name "BucketName" String) {prefix "Prefix" String}
}

resource! {
  TargetAccountConfiguration TargetAccountConfigurationRef "AWS::FIS::TargetAccountConfiguration"
    (cfn "fis-targetaccountconfiguration") (account_id "AccountId" String as new,
    experiment_template_id "ExperimentTemplateId" String as new, role_arn "RoleArn" String)
    {description "Description" String} {}
}
