// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Scheduler`, with the feature `scheduler`.

use crate::define::*;

resource! {
  Schedule ScheduleRef "AWS::Scheduler::Schedule" (cfn "scheduler-schedule")
    (flexible_time_window "FlexibleTimeWindow" schedule::FlexibleTimeWindow,
    schedule_expression "ScheduleExpression" String, target "Target" schedule::Target)
    {description "Description" String, end_date "EndDate" String, group_name "GroupName" String,
    kms_key_arn "KmsKeyArn" String, name "Name" String as new,
    schedule_expression_timezone "ScheduleExpressionTimezone" String, start_date "StartDate" String,
    state "State" String = "ENABLED`, `DISABLED"} {attr_arn "Arn" String}
  mod schedule
  AwsVpcConfiguration "awsvpcconfiguration" (subnets "Subnets" Vec<String>)
    {assign_public_ip "AssignPublicIp" String = "ENABLED`, `DISABLED",
    security_groups "SecurityGroups" Vec<String>}
  CapacityProviderStrategyItem "capacityproviderstrategyitem"
    (capacity_provider "CapacityProvider" String) {base "Base" f64, weight "Weight" f64}
  DeadLetterConfig "deadletterconfig" () {arn "Arn" String}
  EcsParameters "ecsparameters" (task_definition_arn "TaskDefinitionArn" String)
    {capacity_provider_strategy "CapacityProviderStrategy" Vec<CapacityProviderStrategyItem>,
    enable_ecs_managed_tags "EnableECSManagedTags" bool,
    enable_execute_command "EnableExecuteCommand" bool, group "Group" String,
    launch_type "LaunchType" String = "EC2`, `FARGATE`, `EXTERNAL",
    network_configuration "NetworkConfiguration" NetworkConfiguration,
    placement_constraints "PlacementConstraints" Vec<PlacementConstraint>,
    placement_strategy "PlacementStrategy" Vec<PlacementStrategy>,
    platform_version "PlatformVersion" String,
    propagate_tags "PropagateTags" String = "TASK_DEFINITION", reference_id "ReferenceId" String,
    tags "Tags" Vec<Dict<String>>, task_count "TaskCount" f64}
  EventBridgeParameters "eventbridgeparameters" (detail_type "DetailType" String,
    source "Source" String) {}
  EventBridgePutEventsV2Parameters "eventbridgeputeventsv2parameters"
    (detail_type "DetailType" String, source "Source" String) {}
  EventBridgePutRawEventsParameters "eventbridgeputraweventsparameters" ()
    {metadata "Metadata" Dict<String>}
  FlexibleTimeWindow "flexibletimewindow" (mode "Mode" String = "OFF`, `FLEXIBLE")
    {maximum_window_in_minutes "MaximumWindowInMinutes" f64}
  KinesisParameters "kinesisparameters" (partition_key "PartitionKey" String) {}
  NetworkConfiguration "networkconfiguration" ()
    {awsvpc_configuration "AwsvpcConfiguration" AwsVpcConfiguration}
  PlacementConstraint "placementconstraint" () {expression "Expression" String,
    r#type "Type" String = "distinctInstance`, `memberOf"}
  PlacementStrategy "placementstrategy" () {field "Field" String,
    r#type "Type" String = "random`, `spread`, `binpack"}
  RetryPolicy "retrypolicy" () {maximum_event_age_in_seconds "MaximumEventAgeInSeconds" f64,
    maximum_retry_attempts "MaximumRetryAttempts" f64}
  SageMakerPipelineParameter "sagemakerpipelineparameter" (name "Name" String, value "Value" String)
    {}
  SageMakerPipelineParameters "sagemakerpipelineparameters" ()
    {pipeline_parameter_list "PipelineParameterList" Vec<SageMakerPipelineParameter>}
  SqsParameters "sqsparameters" () {message_group_id "MessageGroupId" String}
  Target "target" (arn "Arn" String, role_arn "RoleArn" String)
    {dead_letter_config "DeadLetterConfig" DeadLetterConfig,
    ecs_parameters "EcsParameters" EcsParameters,
    event_bridge_parameters "EventBridgeParameters" EventBridgeParameters,
    event_bridge_put_events_v2_parameters "EventBridgePutEventsV2Parameters" EventBridgePutEventsV2Parameters,
    event_bridge_put_raw_events_parameters "EventBridgePutRawEventsParameters" EventBridgePutRawEventsParameters,
    input "Input" String, kinesis_parameters "KinesisParameters" KinesisParameters,
    retry_policy "RetryPolicy" RetryPolicy,
    sage_maker_pipeline_parameters "SageMakerPipelineParameters" SageMakerPipelineParameters,
    sqs_parameters "SqsParameters" SqsParameters}
}

resource! {
  ScheduleGroup ScheduleGroupRef "AWS::Scheduler::ScheduleGroup" (cfn "scheduler-schedulegroup") ()
    {name "Name" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_date "CreationDate" String,
    attr_last_modification_date "LastModificationDate" String, attr_state "State" String}
}
