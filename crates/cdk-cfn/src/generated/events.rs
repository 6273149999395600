// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Events`, with the feature `events`.

use crate::cfn::define::*;

resource! {
  ApiDestination ApiDestinationRef "AWS::Events::ApiDestination"
    (connection_arn "ConnectionArn" String, http_method "HttpMethod" String,
    invocation_endpoint "InvocationEndpoint" String) {description "Description" String,
    invocation_rate_limit_per_second "InvocationRateLimitPerSecond" i64, name "Name" String}
    {attr_arn "Arn" String, attr_arn_for_policy "ArnForPolicy" String}
}

resource! {
  Archive ArchiveRef "AWS::Events::Archive" (source_arn "SourceArn" String)
    {archive_name "ArchiveName" String, description "Description" String,
    event_pattern "EventPattern" Json, kms_key_identifier "KmsKeyIdentifier" String,
    retention_days "RetentionDays" i64} {attr_arn "Arn" String}
}

resource! {
  Connection ConnectionRef "AWS::Events::Connection" ()
    {authorization_type "AuthorizationType" String,
    auth_parameters "AuthParameters" connection::AuthParameters, description "Description" String,
    invocation_connectivity_parameters "InvocationConnectivityParameters" connection::InvocationConnectivityParameters,
    kms_key_identifier "KmsKeyIdentifier" String, name "Name" String} {attr_arn "Arn" String,
    attr_arn_for_policy "ArnForPolicy" String,
    attr_auth_parameters_connectivity_parameters_resource_parameters_resource_association_arn "AuthParameters.ConnectivityParameters.ResourceParameters.ResourceAssociationArn" String,
    attr_invocation_connectivity_parameters_resource_parameters_resource_association_arn "InvocationConnectivityParameters.ResourceParameters.ResourceAssociationArn" String,
    attr_secret_arn "SecretArn" String}
}
shapes! { connection "AWS::Events::Connection"
  ApiKeyAuthParameters (api_key_name "ApiKeyName" String, api_key_value "ApiKeyValue" String) {}
  AuthParameters () {api_key_auth_parameters "ApiKeyAuthParameters" ApiKeyAuthParameters,
    basic_auth_parameters "BasicAuthParameters" BasicAuthParameters,
    connectivity_parameters "ConnectivityParameters" ConnectivityParameters,
    invocation_http_parameters "InvocationHttpParameters" ConnectionHttpParameters,
    o_auth_parameters "OAuthParameters" OAuthParameters}
  BasicAuthParameters (password "Password" String, username "Username" String) {}
  ClientParameters (client_id "ClientID" String, client_secret "ClientSecret" String) {}
  ConnectionHttpParameters () {body_parameters "BodyParameters" Vec<Parameter>,
    header_parameters "HeaderParameters" Vec<Parameter>,
    query_string_parameters "QueryStringParameters" Vec<Parameter>}
  ConnectivityParameters (resource_parameters "ResourceParameters" ResourceParameters) {}
  InvocationConnectivityParameters (resource_parameters "ResourceParameters" ResourceParameters) {}
  OAuthParameters (authorization_endpoint "AuthorizationEndpoint" String,
    client_parameters "ClientParameters" ClientParameters, http_method "HttpMethod" String)
    {o_auth_http_parameters "OAuthHttpParameters" ConnectionHttpParameters}
  Parameter (key "Key" String, value "Value" String) {is_value_secret "IsValueSecret" bool}
  ResourceParameters (resource_configuration_arn "ResourceConfigurationArn" String)
    {resource_association_arn "ResourceAssociationArn" String}
}

resource! {
  Endpoint EndpointRef "AWS::Events::Endpoint"
    (event_buses "EventBuses" Vec<endpoint::EndpointEventBus>,
    routing_config "RoutingConfig" endpoint::RoutingConfig) {description "Description" String,
    name "Name" String, replication_config "ReplicationConfig" endpoint::ReplicationConfig,
    role_arn "RoleArn" String} {attr_arn "Arn" String, attr_endpoint_id "EndpointId" String,
    attr_endpoint_url "EndpointUrl" String, attr_state "State" String,
    attr_state_reason "StateReason" String}
}
shapes! { endpoint "AWS::Events::Endpoint"
  EndpointEventBus (event_bus_arn "EventBusArn" String) {}
  FailoverConfig (primary "Primary" Primary, secondary "Secondary" Secondary) {}
  Primary (health_check "HealthCheck" String) {}
  ReplicationConfig (state "State" String) {}
  RoutingConfig (failover_config "FailoverConfig" FailoverConfig) {}
  Secondary (route "Route" String) {}
}

resource! {
  EventBus EventBusRef "AWS::Events::EventBus" (name "Name" String)
    {dead_letter_config "DeadLetterConfig" event_bus::DeadLetterConfig,
    description "Description" String, event_source_name "EventSourceName" String,
    kms_key_identifier "KmsKeyIdentifier" String, log_config "LogConfig" event_bus::LogConfig,
    policy "Policy" Json, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_name "Name" String, attr_policy "Policy" String}
}
shapes! { event_bus "AWS::Events::EventBus"
  DeadLetterConfig () {arn "Arn" String}
  LogConfig () {include_detail "IncludeDetail" String, level "Level" String}
}

resource! {
  EventBusPolicy EventBusPolicyRef "AWS::Events::EventBusPolicy" (statement_id "StatementId" String)
    {action "Action" String, condition "Condition" event_bus_policy::Condition,
    event_bus_name "EventBusName" String, principal "Principal" String, statement "Statement" Json}
    {}
}
shapes! { event_bus_policy "AWS::Events::EventBusPolicy"
  Condition () {key "Key" String, r#type "Type" String, value "Value" String}
}

resource! {
  Rule RuleRef "AWS::Events::Rule" () {description "Description" String,
    event_bus_name "EventBusName" String, event_pattern "EventPattern" Json, name "Name" String,
    role_arn "RoleArn" String, schedule_expression "ScheduleExpression" String,
    state "State" String, tags "Tags" Vec<cfn::Tag>, targets "Targets" Vec<rule::Target>}
    {attr_arn "Arn" String, attr_rule_name "RuleName" String}
}
shapes! { rule "AWS::Events::Rule"
  AppSyncParameters (graph_ql_operation "GraphQLOperation" String) {}
  AwsVpcConfiguration (subnets "Subnets" Vec<String>) {assign_public_ip "AssignPublicIp" String,
    security_groups "SecurityGroups" Vec<String>}
  BatchArrayProperties () {size "Size" i64}
  BatchParameters (job_definition "JobDefinition" String, job_name "JobName" String)
    {array_properties "ArrayProperties" BatchArrayProperties,
    retry_strategy "RetryStrategy" BatchRetryStrategy}
  BatchRetryStrategy () {attempts "Attempts" i64}
  CapacityProviderStrategyItem (capacity_provider "CapacityProvider" String) {base "Base" i64,
    weight "Weight" i64}
  DeadLetterConfig () {arn "Arn" String}
  EcsParameters (task_definition_arn "TaskDefinitionArn" String)
    {capacity_provider_strategy "CapacityProviderStrategy" Vec<CapacityProviderStrategyItem>,
    enable_ecs_managed_tags "EnableECSManagedTags" bool,
    enable_execute_command "EnableExecuteCommand" bool, group "Group" String,
    launch_type "LaunchType" String,
    network_configuration "NetworkConfiguration" NetworkConfiguration,
    placement_constraints "PlacementConstraints" Vec<PlacementConstraint>,
    placement_strategies "PlacementStrategies" Vec<PlacementStrategy>,
    platform_version "PlatformVersion" String, propagate_tags "PropagateTags" String,
    reference_id "ReferenceId" String, tag_list "TagList" Vec<cfn::Tag>, task_count "TaskCount" i64}
  HttpParameters () {header_parameters "HeaderParameters" Dict<String>,
    path_parameter_values "PathParameterValues" Vec<String>,
    query_string_parameters "QueryStringParameters" Dict<String>}
  InputTransformer (input_template "InputTemplate" String)
    {input_paths_map "InputPathsMap" Dict<String>}
  KinesisParameters (partition_key_path "PartitionKeyPath" String) {}
  NetworkConfiguration () {aws_vpc_configuration "AwsVpcConfiguration" AwsVpcConfiguration}
  PlacementConstraint () {expression "Expression" String, r#type "Type" String}
  PlacementStrategy () {field "Field" String, r#type "Type" String}
  RedshiftDataParameters (database "Database" String) {db_user "DbUser" String,
    secret_manager_arn "SecretManagerArn" String, sql "Sql" String, sqls "Sqls" Vec<String>,
    statement_name "StatementName" String, with_event "WithEvent" bool}
  RetryPolicy () {maximum_event_age_in_seconds "MaximumEventAgeInSeconds" i64,
    maximum_retry_attempts "MaximumRetryAttempts" i64}
  RunCommandParameters (run_command_targets "RunCommandTargets" Vec<RunCommandTarget>) {}
  RunCommandTarget (key "Key" String, values "Values" Vec<String>) {}
  SageMakerPipelineParameter (name "Name" String, value "Value" String) {}
  SageMakerPipelineParameters ()
    {pipeline_parameter_list "PipelineParameterList" Vec<SageMakerPipelineParameter>}
  SqsParameters (message_group_id "MessageGroupId" String) {}
  Target (arn "Arn" String, id "Id" String)
    {app_sync_parameters "AppSyncParameters" AppSyncParameters,
    batch_parameters "BatchParameters" BatchParameters,
    dead_letter_config "DeadLetterConfig" DeadLetterConfig,
    ecs_parameters "EcsParameters" EcsParameters, http_parameters "HttpParameters" HttpParameters,
    input "Input" String, input_path "InputPath" String,
    input_transformer "InputTransformer" InputTransformer,
    kinesis_parameters "KinesisParameters" KinesisParameters,
    redshift_data_parameters "RedshiftDataParameters" RedshiftDataParameters,
    retry_policy "RetryPolicy" RetryPolicy, role_arn "RoleArn" String,
    run_command_parameters "RunCommandParameters" RunCommandParameters,
    sage_maker_pipeline_parameters "SageMakerPipelineParameters" SageMakerPipelineParameters,
    sqs_parameters "SqsParameters" SqsParameters}
}
