// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Pipes`, with the feature `pipes`.

use crate::define::*;

resource! {
  Pipe PipeRef "AWS::Pipes::Pipe" (cfn "pipes-pipe") (role_arn "RoleArn" String,
    source "Source" String as new, target "Target" String) {description "Description" String,
    desired_state "DesiredState" String = "RUNNING`, `STOPPED", enrichment "Enrichment" String,
    enrichment_parameters "EnrichmentParameters" pipe::PipeEnrichmentParameters,
    kms_key_identifier "KmsKeyIdentifier" String,
    log_configuration "LogConfiguration" pipe::PipeLogConfiguration, name "Name" String as new,
    source_parameters "SourceParameters" pipe::PipeSourceParameters, tags "Tags" Dict<String>,
    target_parameters "TargetParameters" pipe::PipeTargetParameters} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_current_state "CurrentState" String,
    attr_last_modified_time "LastModifiedTime" String, attr_state_reason "StateReason" String}
  mod pipe
  AwsVpcConfiguration "awsvpcconfiguration" (subnets "Subnets" Vec<String>)
    {assign_public_ip "AssignPublicIp" String = "ENABLED`, `DISABLED",
    security_groups "SecurityGroups" Vec<String>}
  BatchArrayProperties "batcharrayproperties" () {size "Size" i64}
  BatchContainerOverrides "batchcontaineroverrides" () {command "Command" Vec<String>,
    environment "Environment" Vec<BatchEnvironmentVariable>, instance_type "InstanceType" String,
    resource_requirements "ResourceRequirements" Vec<BatchResourceRequirement>}
  BatchEnvironmentVariable "batchenvironmentvariable" () {name "Name" String, value "Value" String}
  BatchJobDependency "batchjobdependency" () {job_id "JobId" String,
    r#type "Type" String = "N_TO_N`, `SEQUENTIAL"}
  BatchResourceRequirement "batchresourcerequirement"
    (r#type "Type" String = "GPU`, `MEMORY`, `VCPU", value "Value" String) {}
  BatchRetryStrategy "batchretrystrategy" () {attempts "Attempts" i64}
  CapacityProviderStrategyItem "capacityproviderstrategyitem"
    (capacity_provider "CapacityProvider" String) {base "Base" i64, weight "Weight" i64}
  CloudwatchLogsLogDestination "cloudwatchlogslogdestination" ()
    {log_group_arn "LogGroupArn" String}
  DeadLetterConfig "deadletterconfig" () {arn "Arn" String}
  DimensionMapping "dimensionmapping" (dimension_name "DimensionName" String,
    dimension_value "DimensionValue" String,
    dimension_value_type "DimensionValueType" String = "VARCHAR") {}
  EcsContainerOverride "ecscontaineroverride" () {command "Command" Vec<String>, cpu "Cpu" i64,
    environment "Environment" Vec<EcsEnvironmentVariable>,
    environment_files "EnvironmentFiles" Vec<EcsEnvironmentFile>, memory "Memory" i64,
    memory_reservation "MemoryReservation" i64, name "Name" String,
    resource_requirements "ResourceRequirements" Vec<EcsResourceRequirement>}
  EcsEnvironmentFile "ecsenvironmentfile" (r#type "Type" String = "s3", value "Value" String) {}
  EcsEnvironmentVariable "ecsenvironmentvariable" () {name "Name" String, value "Value" String}
  EcsEphemeralStorage "ecsephemeralstorage" (size_in_gi_b "SizeInGiB" i64) {}
  EcsInferenceAcceleratorOverride "ecsinferenceacceleratoroverride" ()
    {device_name "DeviceName" String, device_type "DeviceType" String}
  EcsResourceRequirement "ecsresourcerequirement"
    (r#type "Type" String = "GPU`, `InferenceAccelerator", value "Value" String) {}
  EcsTaskOverride "ecstaskoverride" ()
    {container_overrides "ContainerOverrides" Vec<EcsContainerOverride>, cpu "Cpu" String,
    ephemeral_storage "EphemeralStorage" EcsEphemeralStorage,
    execution_role_arn "ExecutionRoleArn" String,
    inference_accelerator_overrides "InferenceAcceleratorOverrides" Vec<EcsInferenceAcceleratorOverride>,
    memory "Memory" String, task_role_arn "TaskRoleArn" String}
  Filter "filter" () {pattern "Pattern" String}
  FilterCriteria "filtercriteria" () {filters "Filters" Vec<Filter>}
  FirehoseLogDestination "firehoselogdestination" ()
    {delivery_stream_arn "DeliveryStreamArn" String}
  MQBrokerAccessCredentials "mqbrokeraccesscredentials" (basic_auth "BasicAuth" String) {}
  MSKAccessCredentials "mskaccesscredentials" ()
    {client_certificate_tls_auth "ClientCertificateTlsAuth" String,
    sasl_scram512_auth "SaslScram512Auth" String}
  MultiMeasureAttributeMapping "multimeasureattributemapping" (measure_value "MeasureValue" String,
    measure_value_type "MeasureValueType" String = "DOUBLE`, `BIGINT`, `VARCHAR`, `BOOLEAN`, `TIMESTAMP",
    multi_measure_attribute_name "MultiMeasureAttributeName" String) {}
  MultiMeasureMapping "multimeasuremapping"
    (multi_measure_attribute_mappings "MultiMeasureAttributeMappings" Vec<MultiMeasureAttributeMapping>,
    multi_measure_name "MultiMeasureName" String) {}
  NetworkConfiguration "networkconfiguration" ()
    {awsvpc_configuration "AwsvpcConfiguration" AwsVpcConfiguration}
  PipeEnrichmentHttpParameters "pipeenrichmenthttpparameters" ()
    {header_parameters "HeaderParameters" Dict<String>,
    path_parameter_values "PathParameterValues" Vec<String>,
    query_string_parameters "QueryStringParameters" Dict<String>}
  PipeEnrichmentParameters "pipeenrichmentparameters" ()
    {http_parameters "HttpParameters" PipeEnrichmentHttpParameters,
    input_template "InputTemplate" String}
  PipeLogConfiguration "pipelogconfiguration" ()
    {cloudwatch_logs_log_destination "CloudwatchLogsLogDestination" CloudwatchLogsLogDestination,
    firehose_log_destination "FirehoseLogDestination" FirehoseLogDestination,
    include_execution_data "IncludeExecutionData" Vec<String> = "ALL",
    level "Level" String = "OFF`, `ERROR`, `INFO`, `TRACE",
    s3_log_destination "S3LogDestination" S3LogDestination}
  PipeSourceActiveMQBrokerParameters "pipesourceactivemqbrokerparameters"
    (credentials "Credentials" MQBrokerAccessCredentials, queue_name "QueueName" String as new)
    {batch_size "BatchSize" i64,
    maximum_batching_window_in_seconds "MaximumBatchingWindowInSeconds" i64}
  PipeSourceDynamoDBStreamParameters "pipesourcedynamodbstreamparameters"
    (starting_position "StartingPosition" String = "TRIM_HORIZON`, `LATEST" as new)
    {batch_size "BatchSize" i64, dead_letter_config "DeadLetterConfig" DeadLetterConfig,
    maximum_batching_window_in_seconds "MaximumBatchingWindowInSeconds" i64,
    maximum_record_age_in_seconds "MaximumRecordAgeInSeconds" i64,
    maximum_retry_attempts "MaximumRetryAttempts" i64,
    on_partial_batch_item_failure "OnPartialBatchItemFailure" String = "AUTOMATIC_BISECT",
    parallelization_factor "ParallelizationFactor" i64}
  PipeSourceKinesisStreamParameters "pipesourcekinesisstreamparameters"
    (starting_position "StartingPosition" String = "TRIM_HORIZON`, `LATEST`, `AT_TIMESTAMP" as new)
    {batch_size "BatchSize" i64, dead_letter_config "DeadLetterConfig" DeadLetterConfig,
    maximum_batching_window_in_seconds "MaximumBatchingWindowInSeconds" i64,
    maximum_record_age_in_seconds "MaximumRecordAgeInSeconds" i64,
    maximum_retry_attempts "MaximumRetryAttempts" i64,
    on_partial_batch_item_failure "OnPartialBatchItemFailure" String = "AUTOMATIC_BISECT",
    parallelization_factor "ParallelizationFactor" i64,
    starting_position_timestamp "StartingPositionTimestamp" String as new}
  PipeSourceManagedStreamingKafkaParameters "pipesourcemanagedstreamingkafkaparameters"
    (topic_name "TopicName" String as new) {batch_size "BatchSize" i64,
    consumer_group_id "ConsumerGroupID" String as new,
    credentials "Credentials" MSKAccessCredentials,
    maximum_batching_window_in_seconds "MaximumBatchingWindowInSeconds" i64,
    starting_position "StartingPosition" String = "TRIM_HORIZON`, `LATEST" as new}
  PipeSourceParameters "pipesourceparameters" ()
    {active_mq_broker_parameters "ActiveMQBrokerParameters" PipeSourceActiveMQBrokerParameters,
    dynamo_db_stream_parameters "DynamoDBStreamParameters" PipeSourceDynamoDBStreamParameters,
    filter_criteria "FilterCriteria" FilterCriteria,
    kinesis_stream_parameters "KinesisStreamParameters" PipeSourceKinesisStreamParameters,
    managed_streaming_kafka_parameters "ManagedStreamingKafkaParameters" PipeSourceManagedStreamingKafkaParameters,
    rabbit_mq_broker_parameters "RabbitMQBrokerParameters" PipeSourceRabbitMQBrokerParameters,
    self_managed_kafka_parameters "SelfManagedKafkaParameters" PipeSourceSelfManagedKafkaParameters,
    sqs_queue_parameters "SqsQueueParameters" PipeSourceSqsQueueParameters}
  PipeSourceRabbitMQBrokerParameters "pipesourcerabbitmqbrokerparameters"
    (credentials "Credentials" MQBrokerAccessCredentials, queue_name "QueueName" String as new)
    {batch_size "BatchSize" i64,
    maximum_batching_window_in_seconds "MaximumBatchingWindowInSeconds" i64,
    virtual_host "VirtualHost" String as new}
  PipeSourceSelfManagedKafkaParameters "pipesourceselfmanagedkafkaparameters"
    (topic_name "TopicName" String as new)
    {additional_bootstrap_servers "AdditionalBootstrapServers" Vec<String> as new,
    batch_size "BatchSize" i64, consumer_group_id "ConsumerGroupID" String as new,
    credentials "Credentials" SelfManagedKafkaAccessConfigurationCredentials,
    maximum_batching_window_in_seconds "MaximumBatchingWindowInSeconds" i64,
    server_root_ca_certificate "ServerRootCaCertificate" String,
    starting_position "StartingPosition" String = "TRIM_HORIZON`, `LATEST" as new,
    vpc "Vpc" SelfManagedKafkaAccessConfigurationVpc}
  PipeSourceSqsQueueParameters "pipesourcesqsqueueparameters" () {batch_size "BatchSize" i64,
    maximum_batching_window_in_seconds "MaximumBatchingWindowInSeconds" i64}
  PipeTargetBatchJobParameters "pipetargetbatchjobparameters"
    (job_definition "JobDefinition" String, job_name "JobName" String)
    {array_properties "ArrayProperties" BatchArrayProperties,
    container_overrides "ContainerOverrides" BatchContainerOverrides,
    depends_on "DependsOn" Vec<BatchJobDependency>, parameters "Parameters" Dict<String>,
    retry_strategy "RetryStrategy" BatchRetryStrategy}
  PipeTargetCloudWatchLogsParameters "pipetargetcloudwatchlogsparameters" ()
    {log_stream_name "LogStreamName" String, timestamp "Timestamp" String}
  PipeTargetEcsTaskParameters "pipetargetecstaskparameters"
    (task_definition_arn "TaskDefinitionArn" String)
    {capacity_provider_strategy "CapacityProviderStrategy" Vec<CapacityProviderStrategyItem>,
    enable_ecs_managed_tags "EnableECSManagedTags" bool,
    enable_execute_command "EnableExecuteCommand" bool, group "Group" String,
    launch_type "LaunchType" String = "EC2`, `FARGATE`, `EXTERNAL",
    network_configuration "NetworkConfiguration" NetworkConfiguration,
    overrides "Overrides" EcsTaskOverride,
    placement_constraints "PlacementConstraints" Vec<PlacementConstraint>,
    placement_strategy "PlacementStrategy" Vec<PlacementStrategy>,
    platform_version "PlatformVersion" String,
    propagate_tags "PropagateTags" String = "TASK_DEFINITION", reference_id "ReferenceId" String,
    tags "Tags" Vec<cfn::Tag>, task_count "TaskCount" i64}
  PipeTargetEventBridgeEventBusParameters "pipetargeteventbridgeeventbusparameters" ()
    {detail_type "DetailType" String, endpoint_id "EndpointId" String,
    resources "Resources" Vec<String>, source "Source" String, time "Time" String}
  PipeTargetHttpParameters "pipetargethttpparameters" ()
    {header_parameters "HeaderParameters" Dict<String>,
    path_parameter_values "PathParameterValues" Vec<String>,
    query_string_parameters "QueryStringParameters" Dict<String>}
  PipeTargetKinesisStreamParameters "pipetargetkinesisstreamparameters"
    (partition_key "PartitionKey" String) {}
  PipeTargetLambdaFunctionParameters "pipetargetlambdafunctionparameters" ()
    {invocation_type "InvocationType" String = "REQUEST_RESPONSE`, `FIRE_AND_FORGET"}
  PipeTargetParameters "pipetargetparameters" ()
    {batch_job_parameters "BatchJobParameters" PipeTargetBatchJobParameters,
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
  PipeTargetRedshiftDataParameters "pipetargetredshiftdataparameters" (database "Database" String,
    sqls "Sqls" Vec<String>) {db_user "DbUser" String, secret_manager_arn "SecretManagerArn" String,
    statement_name "StatementName" String, with_event "WithEvent" bool}
  PipeTargetSageMakerPipelineParameters "pipetargetsagemakerpipelineparameters" ()
    {pipeline_parameter_list "PipelineParameterList" Vec<SageMakerPipelineParameter>}
  PipeTargetSqsQueueParameters "pipetargetsqsqueueparameters" ()
    {message_deduplication_id "MessageDeduplicationId" String,
    message_group_id "MessageGroupId" String}
  PipeTargetStateMachineParameters "pipetargetstatemachineparameters" ()
    {invocation_type "InvocationType" String = "REQUEST_RESPONSE`, `FIRE_AND_FORGET"}
  PipeTargetTimestreamParameters "pipetargettimestreamparameters"
    (dimension_mappings "DimensionMappings" Vec<DimensionMapping>, time_value "TimeValue" String,
    version_value "VersionValue" String)
    {epoch_time_unit "EpochTimeUnit" String = "MILLISECONDS`, `SECONDS`, `MICROSECONDS`, `NANOSECONDS",
    multi_measure_mappings "MultiMeasureMappings" Vec<MultiMeasureMapping>,
    single_measure_mappings "SingleMeasureMappings" Vec<SingleMeasureMapping>,
    time_field_type "TimeFieldType" String = "EPOCH`, `TIMESTAMP_FORMAT",
    timestamp_format "TimestampFormat" String}
  PlacementConstraint "placementconstraint" () {expression "Expression" String,
    r#type "Type" String = "distinctInstance`, `memberOf"}
  PlacementStrategy "placementstrategy" () {field "Field" String,
    r#type "Type" String = "random`, `spread`, `binpack"}
  S3LogDestination "s3logdestination" () {bucket_name "BucketName" String,
    bucket_owner "BucketOwner" String, output_format "OutputFormat" String = "json`, `plain`, `w3c",
    prefix "Prefix" String}
  SageMakerPipelineParameter "sagemakerpipelineparameter" (name "Name" String, value "Value" String)
    {}
  SelfManagedKafkaAccessConfigurationCredentials "selfmanagedkafkaaccessconfigurationcredentials" ()
    {basic_auth "BasicAuth" String, client_certificate_tls_auth "ClientCertificateTlsAuth" String,
    sasl_scram256_auth "SaslScram256Auth" String, sasl_scram512_auth "SaslScram512Auth" String}
  SelfManagedKafkaAccessConfigurationVpc "selfmanagedkafkaaccessconfigurationvpc" ()
    {security_group "SecurityGroup" Vec<String>, subnets "Subnets" Vec<String>}
  SingleMeasureMapping "singlemeasuremapping" (measure_name "MeasureName" String,
    measure_value "MeasureValue" String,
    measure_value_type "MeasureValueType" String = "DOUBLE`, `BIGINT`, `VARCHAR`, `BOOLEAN`, `TIMESTAMP")
    {}
}
