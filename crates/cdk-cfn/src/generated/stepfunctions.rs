// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::StepFunctions`, with the feature `stepfunctions`.

use crate::define::*;

resource! {
  Activity ActivityRef "AWS::StepFunctions::Activity" (cfn "stepfunctions-activity")
    (name "Name" String as new)
    {encryption_configuration "EncryptionConfiguration" activity::EncryptionConfiguration as new,
    tags "Tags" Vec<activity::TagsEntry>} {attr_arn "Arn" String, attr_name "Name" String}
  mod activity
  EncryptionConfiguration "encryptionconfiguration"
    (r#type "Type" String = "CUSTOMER_MANAGED_KMS_KEY`, `AWS_OWNED_KEY" as new)
    {kms_data_key_reuse_period_seconds "KmsDataKeyReusePeriodSeconds" i64 as new,
    kms_key_id "KmsKeyId" String as new}
  TagsEntry "tagsentry" (key "Key" String, value "Value" String) {}
}

resource! {
  StateMachine StateMachineRef "AWS::StepFunctions::StateMachine" (cfn "stepfunctions-statemachine")
    (role_arn "RoleArn" String) {definition "Definition" Json,
    definition_s3_location "DefinitionS3Location" state_machine::S3Location,
    definition_string "DefinitionString" String,
    definition_substitutions "DefinitionSubstitutions" Dict<String>,
    encryption_configuration "EncryptionConfiguration" state_machine::EncryptionConfiguration,
    logging_configuration "LoggingConfiguration" state_machine::LoggingConfiguration,
    state_machine_name "StateMachineName" String as new,
    state_machine_type "StateMachineType" String = "STANDARD`, `EXPRESS" as new,
    tags "Tags" Vec<state_machine::TagsEntry>,
    tracing_configuration "TracingConfiguration" state_machine::TracingConfiguration}
    {attr_arn "Arn" String, attr_name "Name" String,
    attr_state_machine_revision_id "StateMachineRevisionId" String}
  mod state_machine
  CloudWatchLogsLogGroup "cloudwatchlogsloggroup" () {log_group_arn "LogGroupArn" String}
  EncryptionConfiguration "encryptionconfiguration"
    (r#type "Type" String = "CUSTOMER_MANAGED_KMS_KEY`, `AWS_OWNED_KEY")
    {kms_data_key_reuse_period_seconds "KmsDataKeyReusePeriodSeconds" i64,
    kms_key_id "KmsKeyId" String}
  LogDestination "logdestination" ()
    {cloud_watch_logs_log_group "CloudWatchLogsLogGroup" CloudWatchLogsLogGroup}
  LoggingConfiguration "loggingconfiguration" () {destinations "Destinations" Vec<LogDestination>,
    include_execution_data "IncludeExecutionData" bool,
    level "Level" String = "ALL`, `ERROR`, `FATAL`, `OFF"}
  S3Location "s3location" (bucket "Bucket" String, key "Key" String) {version "Version" String}
  TagsEntry "tagsentry" (key "Key" String, value "Value" String) {}
  TracingConfiguration "tracingconfiguration" () {enabled "Enabled" bool}
}

resource! {
  StateMachineAlias StateMachineAliasRef "AWS::StepFunctions::StateMachineAlias"
    (cfn "stepfunctions-statemachinealias") ()
    {deployment_preference "DeploymentPreference" state_machine_alias::DeploymentPreference,
    description "Description" String, name "Name" String as new,
    routing_configuration "RoutingConfiguration" Vec<state_machine_alias::RoutingConfigurationVersion>,
    state_machine_arn "StateMachineArn" String} {attr_arn "Arn" String}
  mod state_machine_alias
  DeploymentPreference "deploymentpreference"
    (state_machine_version_arn "StateMachineVersionArn" String,
    r#type "Type" String = "LINEAR`, `ALL_AT_ONCE`, `CANARY") {alarms "Alarms" Vec<String>,
    interval "Interval" i64, percentage "Percentage" i64}
  RoutingConfigurationVersion "routingconfigurationversion"
    (state_machine_version_arn "StateMachineVersionArn" String, weight "Weight" i64) {}
}

resource! {
  StateMachineVersion StateMachineVersionRef "AWS::StepFunctions::StateMachineVersion"
    (cfn "stepfunctions-statemachineversion") (state_machine_arn "StateMachineArn" String as new)
    {description "Description" String as new,
    state_machine_revision_id "StateMachineRevisionId" String as new} {attr_arn "Arn" String}
}
