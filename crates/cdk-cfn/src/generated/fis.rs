// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::FIS`, with the feature `fis`.

use crate::cfn::define::*;

resource! {
  ExperimentTemplate ExperimentTemplateRef "AWS::FIS::ExperimentTemplate"
    (description "Description" String, role_arn "RoleArn" String,
    stop_conditions "StopConditions" Vec<experiment_template::ExperimentTemplateStopCondition>,
    targets "Targets" Dict<experiment_template::ExperimentTemplateTarget>)
    {actions "Actions" Dict<experiment_template::ExperimentTemplateAction>,
    experiment_options "ExperimentOptions" experiment_template::ExperimentTemplateExperimentOptions,
    experiment_report_configuration "ExperimentReportConfiguration" experiment_template::ExperimentTemplateExperimentReportConfiguration,
    log_configuration "LogConfiguration" experiment_template::ExperimentTemplateLogConfiguration,
    tags "Tags" Dict<String>} {attr_id "Id" String}
}
shapes! { experiment_template "AWS::FIS::ExperimentTemplate"
  CloudWatchDashboard (dashboard_identifier "DashboardIdentifier" String) {}
  CloudWatchLogsConfiguration (log_group_arn "LogGroupArn" String) {}
  DataSources () {cloud_watch_dashboards "CloudWatchDashboards" Vec<CloudWatchDashboard>}
  ExperimentReportS3Configuration (bucket_name "BucketName" String) {prefix "Prefix" String}
  ExperimentTemplateAction (action_id "ActionId" String) {description "Description" String,
    parameters "Parameters" Dict<String>, start_after "StartAfter" Vec<String>,
    targets "Targets" Dict<String>}
  ExperimentTemplateExperimentOptions () {account_targeting "AccountTargeting" String,
    empty_target_resolution_mode "EmptyTargetResolutionMode" String}
  ExperimentTemplateExperimentReportConfiguration (outputs "Outputs" Outputs)
    {data_sources "DataSources" DataSources,
    post_experiment_duration "PostExperimentDuration" String,
    pre_experiment_duration "PreExperimentDuration" String}
  ExperimentTemplateLogConfiguration (log_schema_version "LogSchemaVersion" i64)
    {cloud_watch_logs_configuration "CloudWatchLogsConfiguration" CloudWatchLogsConfiguration,
    s3_configuration "S3Configuration" S3Configuration}
  ExperimentTemplateStopCondition (source "Source" String) {value "Value" String}
  ExperimentTemplateTarget (resource_type "ResourceType" String,
    selection_mode "SelectionMode" String) {filters "Filters" Vec<ExperimentTemplateTargetFilter>,
    parameters "Parameters" Dict<String>, resource_arns "ResourceArns" Vec<String>,
    resource_tags "ResourceTags" Dict<String>}
  ExperimentTemplateTargetFilter (path "Path" String, values "Values" Vec<String>) {}
  Outputs
    (experiment_report_s3_configuration "ExperimentReportS3Configuration" ExperimentReportS3Configuration)
    {}
  S3Configuration (bucket_name "BucketName" String) {prefix "Prefix" String}
}

resource! {
  TargetAccountConfiguration TargetAccountConfigurationRef "AWS::FIS::TargetAccountConfiguration"
    (account_id "AccountId" String, experiment_template_id "ExperimentTemplateId" String,
    role_arn "RoleArn" String) {description "Description" String} {}
}
