// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Pipes`, with the feature `pipes`.

use crate::cfn::define::*;

resource! {
  Pipe PipeRef "AWS::Pipes::Pipe" (role_arn "RoleArn" String, source "Source" String,
    target "Target" String) {description "Description" String, desired_state "DesiredState" String,
    enrichment "Enrichment" String,
    enrichment_parameters "EnrichmentParameters" pipe::PipeEnrichmentParameters,
    kms_key_identifier "KmsKeyIdentifier" String,
    log_configuration "LogConfiguration" pipe::PipeLogConfiguration, name "Name" String,
    source_parameters "SourceParameters" pipe::PipeSourceParameters, tags "Tags" Dict<String>,
    target_parameters "TargetParameters" pipe::PipeTargetParameters} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_current_state "CurrentState" String,
    attr_last_modified_time "LastModifiedTime" String, attr_state_reason "StateReason" String}
}
shapes! { pipe "AWS::Pipes::Pipe"
  AwsVpcConfiguration (subnets "Subnets" Vec<String>) {assign_public_ip "AssignPublicIp" String,
    security_groups "SecurityGroups" Vec<String>}
  BatchArrayProperties () {size "Size" i64}
  BatchContainerOverrides () {command "Command" Vec<String>,
    environment "Environment" Vec<BatchEnvironmentVariable>, instance_type "InstanceType" String,
    resource_requirements "ResourceRequirements" Vec<BatchResourceRequirement>}
  BatchEnvironmentVariable () {name "Name" String, value "Value" String}
  BatchJobDependency () {job_id "JobId" String, r#type "Type" String}
  BatchResourceRequirement (r#type "Type" String, value "Value" String) {}
  BatchRetryStrategy () {attempts "Attempts" i64}
  CapacityProviderStrategyItem (capacity_provider "CapacityProvider" String) {base "Base" i64,
    weight "Weight" i64}
  CloudwatchLogsLogDestination () {log_group_arn "LogGroupArn" String}
  DeadLetterConfig () {arn "Arn" String}
  DimensionMapping (dimension_name "DimensionName" String, dimension_value "DimensionValue" String,
    dimension_value_type "DimensionValueType" String) {}
  EcsContainerOverride () {command "Command" Vec<String>, cpu "Cpu" i64,
    environment "Environment" Vec<EcsEnvironmentVariable>,
    environment_files "EnvironmentFiles" Vec<EcsEnvironmentFile>, memory "Memory" i64,
    memory_reservation "MemoryReservation" i64, name "Name" String,
    resource_requirements "ResourceRequirements" Vec<EcsResourceRequirement>}
  EcsEnvironmentFile (r#type "Type" String, value "Value" String) {}
  EcsEnvironmentVariable () {name "Name" String, value "Value" String}
  EcsEphemeralStorage (size_in_gi_b "SizeInGiB" i64) {}
  EcsInferenceAcceleratorOverride () {device_name "DeviceName" String,
    device_type "DeviceType" String}
  EcsResourceRequirement (r#type "Type" String, value "Value" String) {}
  EcsTaskOverride () {container_overrides "ContainerOverrides" Vec<EcsContainerOverride>,
    cpu "Cpu" String, ephemeral_storage "EphemeralStorage" EcsEphemeralStorage,
    execution_role_arn "ExecutionRoleArn" String,
    inference_accelerator_overrides "InferenceAcceleratorOverrides" Vec<EcsInferenceAcceleratorOverride>,
    memory "Memory" String, task_role_arn "TaskRoleArn" String}
  Filter () {pattern "Pattern" String}
  FilterCriteria () {filters "Filters" Vec<Filter>}
  FirehoseLogDestination () {delivery_stream_arn "DeliveryStreamArn" String}
  MQBrokerAccessCredentials (basic_auth "BasicAuth" String) {}
  MSKAccessCredentials () {client_certificate_tls_auth "ClientCertificateTlsAuth" String,
    sasl_scram512_auth "SaslScram512Auth" String}
  MultiMeasureAttributeMapping (measure_value "MeasureValue" String,
    measure_value_type "MeasureValueType" String,
    multi_measure_attribute_name "MultiMeasureAttributeName" String) {}
  MultiMeasureMapping
    (multi_measure_attribute_mappings "MultiMeasureAttributeMappings" Vec<MultiMeasureAttributeMapping>,
    multi_measure_name "MultiMeasureName" String) {}
  NetworkConfiguration () {awsvpc_configuration "AwsvpcConfiguration" AwsVpcConfiguration}
  PipeEnrichmentHttpParameters () {header_parameters "HeaderParameters" Dict<String>,
    path_parameter_values "PathParameterValues" Vec<String>,
    query_string_parameters "QueryStringParameters" Dict<String>}
  PipeEnrichmentParameters () {http_parameters "HttpParameters" PipeEnrichmentHttpParameters,
    input_template "InputTemplate" String}
  PipeLogConfiguration ()
    {cloudwatch_logs_log_destination "CloudwatchLogsLogDestination" CloudwatchLogsLogDestination,
    firehose_log_destination "FirehoseLogDestination" FirehoseLogDestination,
    include_execution_data "IncludeExecutionData" Vec<String>, level "Level" String,
    s3_log_destination "S3LogDestination" S3LogDestination}
  PipeSourceActiveMQBrokerParameters (credentials "Credentials" MQBrokerAccessCredentials,
    queue_name "QueueName" String) {batch_size "BatchSize" i64,
    maximum_batching_window_in_seconds "MaximumBatchingWindowInSeconds" i64}
  PipeSourceDynamoDBStreamParameters (starting_position "StartingPosition" String)
    {batch_size "BatchSize" i64, dead_letter_config "DeadLetterConfig" DeadLetterConfig,
    maximum_batching_window_in_seconds "MaximumBatchingWindowInSeconds" i64,
    maximum_record_age_in_seconds "MaximumRecordAgeInSeconds" i64,
    maximum_retry_attempts "MaximumRetryAttempts" i64,
    on_partial_batch_item_failure "OnPartialBatchItemFailure" String,
    parallelization_factor "ParallelizationFactor" i64}
  PipeSourceKinesisStreamParameters (starting_position "StartingPosition" String)
    {batch_size "BatchSize" i64, dead_letter_config "DeadLetterConfig" DeadLetterConfig,
    maximum_batching_window_in_seconds "MaximumBatchingWindowInSeconds" i64,
    maximum_record_age_in_seconds "MaximumRecordAgeInSeconds" i64,
    maximum_retry_attempts "MaximumRetryAttempts" i64,
    on_partial_batch_item_failure "OnPartialBatchItemFailure" String,
    parallelization_factor "ParallelizationFactor" i64,
    starting_position_timestamp "StartingPositionTimestamp" String}
  PipeSourceManagedStreamingKafkaParameters (topic_name "TopicName" String)
    {batch_size "BatchSize" i64, consumer_group_id "ConsumerGroupID" String,
    credentials "Credentials" MSKAccessCredentials,
    maximum_batching_window_in_seconds "MaximumBatchingWindowInSeconds" i64,
    starting_position "StartingPosition" String}
  PipeSourceParameters ()
    {active_mq_broker_parameters "ActiveMQBrokerParameters" PipeSourceActiveMQBrokerParameters,
    dynamo_db_stream_parameters "DynamoDBStreamParameters" PipeSourceDynamoDBStreamParameters,
    filter_criteria "FilterCriteria" FilterCriteria,
    kinesis_stream_parameters "KinesisStreamParameters" PipeSourceKinesisStreamParameters,
    managed_streaming_kafka_parameters "ManagedStreamingKafkaParameters" PipeSourceManagedStreamingKafkaParameters,
    rabbit_mq_broker_parameters "RabbitMQBrokerParameters" PipeSourceRabbitMQBrokerParameters,
    self_managed_kafka_parameters "SelfManagedKafkaParameters" PipeSourceSelfManagedKafkaParameters,
    sqs_queue_parameters "SqsQueueParameters" PipeSourceSqsQueueParameters}
  PipeSourceRabbitMQBrokerParameters (credentials "Credentials" MQBrokerAccessCredentials,
    queue_name "QueueName" String) {batch_size "BatchSize" i64,
    maximum_batching_window_in_seconds "MaximumBatchingWindowInSeconds" i64,
    virtual_host "VirtualHost" String}
  PipeSourceSelfManagedKafkaParameters (topic_name "TopicName" String)
    {additional_bootstrap_servers "AdditionalBootstrapServers" Vec<String>,
    batch_size "BatchSize" i64, consumer_group_id "ConsumerGroupID" String,
    credentials "Credentials" SelfManagedKafkaAccessConfigurationCredentials,
    maximum_batching_window_in_seconds "MaximumBatchingWindowInSeconds" i64,
    server_root_ca_certificate "ServerRootCaCertificate" String,
    starting_position "StartingPosition" String, vpc "Vpc" SelfManagedKafkaAccessConfigurationVpc}
  PipeSourceSqsQueueParameters () {batch_size "BatchSize" i64,
    maximum_batching_window_in_seconds "MaximumBatchingWindowInSeconds" i64}
  PipeTargetBatchJobParameters (job_definition "JobDefinition" String, job_name "JobName" String)
    {array_properties "ArrayProperties" BatchArrayProperties,
    container_overrides "ContainerOverrides" BatchContainerOverrides,
    depends_on "DependsOn" Vec<BatchJobDependency>, parameters "Parameters" Dict<String>,
    retry_strategy "RetryStrategy" BatchRetryStrategy}
  PipeTargetCloudWatchLogsParameters () {log_stream_name "LogStreamName" String,
    timestamp "Timestamp" String}
  PipeTargetEcsTaskParameters (task_definition_arn "TaskDefinitionArn" String)
    {capacity_provider_strategy "CapacityProviderStrategy" Vec<CapacityProviderStrategyItem>,
    enable_ecs_managed_tags "EnableECSManagedTags" bool,
    enable_execute_command "EnableExecuteCommand" bool, group "Group" String,
    launch_type "LaunchType" String,
    network_configuration "NetworkConfiguration" NetworkConfiguration,
    overrides "Overrides" EcsTaskOverride,
    placement_constraints "PlacementConstraints" Vec<PlacementConstraint>,
    placement_strategy "PlacementStrategy" Vec<PlacementStrategy>,
    platform_version "PlatformVersion" String, propagate_tags "PropagateTags" String,
    reference_id "ReferenceId" String, tags "Tags" Vec<cfn::Tag>, task_count "TaskCount" i64}
  PipeTargetEventBridgeEventBusParameters () {detail_type "DetailType" String,
    endpoint_id "EndpointId" String, resources "Resources" Vec<String>, source "Source" String,
    time "Time" String}
  PipeTargetHttpParameters () {header_parameters "HeaderParameters" Dict<String>,
    path_parameter_values "PathParameterValues" Vec<String>,
    query_string_parameters "QueryStringParameters" Dict<String>}
  PipeTargetKinesisStreamParameters (partition_key "PartitionKey" String) {}
  PipeTargetLambdaFunctionParameters () {invocation_type "InvocationType" String}
  PipeTargetParameters () {batch_job_parameters "BatchJobParameters" PipeTargetBatchJobParameters,
    cloud_watch_logs_parameters "CloudWatchLogsParameters" PipeTargetCloudWatchLogsParameters,
    ecs_task_parameters "EcsTaskParameters" PipeTargetEcsTaskParameters,
    event_bridge_event_bus_parameters "EventBridgeEventBusParameters" PipeTargetEventBridgeEventBusParameters,
    http_parameters "HttpParameters" PipeTargetHttpParameters,
    input_template "InputTemplate" String,
    kinesis_stream_parameters "KinesisStreamParameters" PipeTargetKinesisStreamParameters,
    lambda_function_parameters "LambdaFunctionParameters" PipeTargetLambdaFunctionParameters,
    redshift_data_parameters "RedshiftDataParameters" PipeTargetRedshiftDataParameters,
    sage_maker_pipeline_parameters "SageMakerPipelineParameters" PipeTargetSageMakerPipelineParameters,
    sqs_queue_parameters "SqsQueueParameters" PipeTargetSqsQueueParameters,
    step_function_state_machine_parameters "StepFunctionStateMachineParameters" PipeTargetStateMachineParameters,
    timestream_parameters "TimestreamParameters" PipeTargetTimestreamParameters}
  PipeTargetRedshiftDataParameters (database "Database" String, sqls "Sqls" Vec<String>)
    {db_user "DbUser" String, secret_manager_arn "SecretManagerArn" String,
    statement_name "StatementName" String, with_event "WithEvent" bool}
  PipeTargetSageMakerPipelineParameters ()
    {pipeline_parameter_list "PipelineParameterList" Vec<SageMakerPipelineParameter>}
  PipeTargetSqsQueueParameters () {message_deduplication_id "MessageDeduplicationId" String,
    message_group_id "MessageGroupId" String}
  PipeTargetStateMachineParameters () {invocation_type "InvocationType" String}
  PipeTargetTimestreamParameters (dimension_mappings "DimensionMappings" Vec<DimensionMapping>,
    time_value "TimeValue" String, version_value "VersionValue" String)
    {epoch_time_unit "EpochTimeUnit" String,
    multi_measure_mappings "MultiMeasureMappings" Vec<MultiMeasureMapping>,
    single_measure_mappings "SingleMeasureMappings" Vec<SingleMeasureMapping>,
    time_field_type "TimeFieldType" String, timestamp_format "TimestampFormat" String}
  PlacementConstraint () {expression "Expression" String, r#type "Type" String}
  PlacementStrategy () {field "Field" String, r#type "Type" String}
  S3LogDestination () {bucket_name "BucketName" String, bucket_owner "BucketOwner" String,
    output_format "OutputFormat" String, prefix "Prefix" String}
  SageMakerPipelineParameter (name "Name" String, value "Value" String) {}
  SelfManagedKafkaAccessConfigurationCredentials () {basic_auth "BasicAuth" String,
    client_certificate_tls_auth "ClientCertificateTlsAuth" String,
    sasl_scram256_auth "SaslScram256Auth" String, sasl_scram512_auth "SaslScram512Auth" String}
  SelfManagedKafkaAccessConfigurationVpc () {security_group "SecurityGroup" Vec<String>,
    subnets "Subnets" Vec<String>}
  SingleMeasureMapping (measure_name "MeasureName" String, measure_value "MeasureValue" String,
    measure_value_type "MeasureValueType" String) {}
}
