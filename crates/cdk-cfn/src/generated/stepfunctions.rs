// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::StepFunctions`, with the feature `stepfunctions`.

use crate::cfn::define::*;

resource! {
  Activity ActivityRef "AWS::StepFunctions::Activity" (name "Name" String)
    {encryption_configuration "EncryptionConfiguration" activity::EncryptionConfiguration,
    tags "Tags" Vec<activity::TagsEntry>} {attr_arn "Arn" String, attr_name "Name" String}
}
shapes! { activity "AWS::StepFunctions::Activity"
  EncryptionConfiguration (r#type "Type" String)
    {kms_data_key_reuse_period_seconds "KmsDataKeyReusePeriodSeconds" i64,
    kms_key_id "KmsKeyId" String}
  TagsEntry (key "Key" String, value "Value" String) {}
}

resource! {
  StateMachine StateMachineRef "AWS::StepFunctions::StateMachine" (role_arn "RoleArn" String)
    {definition "Definition" Json,
    definition_s3_location "DefinitionS3Location" state_machine::S3Location,
    definition_string "DefinitionString" String,
    definition_substitutions "DefinitionSubstitutions" Dict<String>,
    encryption_configuration "EncryptionConfiguration" state_machine::EncryptionConfiguration,
    logging_configuration "LoggingConfiguration" state_machine::LoggingConfiguration,
    state_machine_name "StateMachineName" String, state_machine_type "StateMachineType" String,
    tags "Tags" Vec<state_machine::TagsEntry>,
    tracing_configuration "TracingConfiguration" state_machine::TracingConfiguration}
    {attr_arn "Arn" String, attr_name "Name" String,
    attr_state_machine_revision_id "StateMachineRevisionId" String}
}
shapes! { state_machine "AWS::StepFunctions::StateMachine"
  CloudWatchLogsLogGroup () {log_group_arn "LogGroupArn" String}
  EncryptionConfiguration (r#type "Type" String)
    {kms_data_key_reuse_period_seconds "KmsDataKeyReusePeriodSeconds" i64,
    kms_key_id "KmsKeyId" String}
  LogDestination () {cloud_watch_logs_log_group "CloudWatchLogsLogGroup" CloudWatchLogsLogGroup}
  LoggingConfiguration () {destinations "Destinations" Vec<LogDestination>,
    include_execution_data "IncludeExecutionData" bool, level "Level" String}
  S3Location (bucket "Bucket" String, key "Key" String) {version "Version" String}
  TagsEntry (key "Key" String, value "Value" String) {}
  TracingConfiguration () {enabled "Enabled" bool}
}

resource! {
  StateMachineAlias StateMachineAliasRef "AWS::StepFunctions::StateMachineAlias" ()
    {deployment_preference "DeploymentPreference" state_machine_alias::DeploymentPreference,
    description "Description" String, name "Name" String,
    routing_configuration "RoutingConfiguration" Vec<state_machine_alias::RoutingConfigurationVersion>,
    state_machine_arn "StateMachineArn" String} {attr_arn "Arn" String}
}
shapes! { state_machine_alias "AWS::StepFunctions::StateMachineAlias"
  DeploymentPreference (state_machine_version_arn "StateMachineVersionArn" String,
    r#type "Type" String) {alarms "Alarms" Vec<String>, interval "Interval" i64,
    percentage "Percentage" i64}
  RoutingConfigurationVersion (state_machine_version_arn "StateMachineVersionArn" String,
    weight "Weight" i64) {}
}

resource! {
  StateMachineVersion StateMachineVersionRef "AWS::StepFunctions::StateMachineVersion"
    (state_machine_arn "StateMachineArn" String) {description "Description" String,
    state_machine_revision_id "StateMachineRevisionId" String} {attr_arn "Arn" String}
}
