// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Events`, with the feature `events`.

use crate::define::*;

resource! {
  ApiDestination ApiDestinationRef "AWS::Events::ApiDestination" (cfn "events-apidestination")
    (connection_arn "ConnectionArn" String,
    http_method "HttpMethod" String = "GET`, `HEAD`, `POST`, `OPTIONS`, `PUT`, `DELETE`, `PATCH",
    invocation_endpoint "InvocationEndpoint" String) {description "Description" String,
    invocation_rate_limit_per_second "InvocationRateLimitPerSecond" i64, name "Name" String as new}
    {attr_arn "Arn" String, attr_arn_for_policy "ArnForPolicy" String}
}

resource! {
  Archive ArchiveRef "AWS::Events::Archive" (cfn "events-archive")
    (source_arn "SourceArn" String as new) {archive_name "ArchiveName" String as new,
    description "Description" String, event_pattern "EventPattern" Json,
    kms_key_identifier "KmsKeyIdentifier" String, retention_days "RetentionDays" i64}
    {attr_arn "Arn" String}
}

resource! {
  Connection ConnectionRef "AWS::Events::Connection" (cfn "events-connection") ()
    {authorization_type "AuthorizationType" String = "API_KEY`, `BASIC`, `OAUTH_CLIENT_CREDENTIALS",
    auth_parameters "AuthParameters" connection::AuthParameters, description "Description" String,
    invocation_connectivity_parameters "InvocationConnectivityParameters" connection::InvocationConnectivityParameters,
    kms_key_identifier "KmsKeyIdentifier" String, name "Name" String as new} {attr_arn "Arn" String,
    attr_arn_for_policy "ArnForPolicy" String,
    attr_auth_parameters_connectivity_parameters_resource_parameters_resource_association_arn "AuthParameters.ConnectivityParameters.ResourceParameters.ResourceAssociationArn" String,
    attr_invocation_connectivity_parameters_resource_parameters_resource_association_arn "InvocationConnectivityParameters.ResourceParameters.ResourceAssociationArn" String,
    attr_secret_arn "SecretArn" String}
  mod connection
  ApiKeyAuthParameters "apikeyauthparameters" (api_key_name "ApiKeyName" String,
    api_key_value "ApiKeyValue" String) {}
  AuthParameters "authparameters" ()
    {api_key_auth_parameters "ApiKeyAuthParameters" ApiKeyAuthParameters,
    basic_auth_parameters "BasicAuthParameters" BasicAuthParameters,
    connectivity_parameters "ConnectivityParameters" ConnectivityParameters,
    invocation_http_parameters "InvocationHttpParameters" ConnectionHttpParameters,
    o_auth_parameters "OAuthParameters" OAuthParameters}
  BasicAuthParameters "basicauthparameters" (password "Password" String, username "Username" String)
    {}
  ClientParameters "clientparameters" (client_id "ClientID" String,
    client_secret "ClientSecret" String) {}
  ConnectionHttpParameters "connectionhttpparameters" ()
    {body_parameters "BodyParameters" Vec<Parameter>,
    header_parameters "HeaderParameters" Vec<Parameter>,
    query_string_parameters "QueryStringParameters" Vec<Parameter>}
  ConnectivityParameters "connectivityparameters"
    (resource_parameters "ResourceParameters" ResourceParameters) {}
  InvocationConnectivityParameters "invocationconnectivityparameters"
    (resource_parameters "ResourceParameters" ResourceParameters) {}
  OAuthParameters "oauthparameters" (authorization_endpoint "AuthorizationEndpoint" String,
    client_parameters "ClientParameters" ClientParameters,
    http_method "HttpMethod" String = "GET`, `POST`, `PUT")
    {o_auth_http_parameters "OAuthHttpParameters" ConnectionHttpParameters}
  Parameter "parameter" (key "Key" String, value "Value" String)
    {is_value_secret "IsValueSecret" bool}
  ResourceParameters "resourceparameters"
    (resource_configuration_arn "ResourceConfigurationArn" String)
    {resource_association_arn "ResourceAssociationArn" String}
}

resource! {
  Endpoint EndpointRef "AWS::Events::Endpoint" (cfn "events-endpoint")
    (event_buses "EventBuses" Vec<endpoint::EndpointEventBus>,
    routing_config "RoutingConfig" endpoint::RoutingConfig) {description "Description" String,
    name "Name" String as new, replication_config "ReplicationConfig" endpoint::ReplicationConfig,
    role_arn "RoleArn" String} {attr_arn "Arn" String, attr_endpoint_id "EndpointId" String,
    attr_endpoint_url "EndpointUrl" String, attr_state "State" String,
    attr_state_reason "StateReason" String}
  mod endpoint
  EndpointEventBus "endpointeventbus" (event_bus_arn "EventBusArn" String) {}
  FailoverConfig "failoverconfig" (primary "Primary" Primary, secondary "Secondary" Secondary) {}
  Primary "primary" (health_check "HealthCheck" String) {}
  ReplicationConfig "replicationconfig" (state "State" String = "ENABLED`, `DISABLED") {}
  RoutingConfig "routingconfig" (failover_config "FailoverConfig" FailoverConfig) {}
  Secondary "secondary" (route "Route" String) {}
}

resource! {
  EventBus EventBusRef "AWS::Events::EventBus" (cfn "events-eventbus") (name "Name" String as new)
    {dead_letter_config "DeadLetterConfig" event_bus::DeadLetterConfig,
    description "Description" String, event_source_name "EventSourceName" String as new,
    kms_key_identifier "KmsKeyIdentifier" String, log_config "LogConfig" event_bus::LogConfig,
    policy "Policy" Json, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_name "Name" String, attr_policy "Policy" String}
  mod event_bus
  DeadLetterConfig "deadletterconfig" () {arn "Arn" String}
  LogConfig "logconfig" () {include_detail "IncludeDetail" String = "FULL`, `NONE",
    level "Level" String = "INFO`, `ERROR`, `TRACE`, `OFF"}
}

resource! {
  EventBusPolicy EventBusPolicyRef "AWS::Events::EventBusPolicy" (cfn "events-eventbuspolicy")
    (statement_id "StatementId" String as new) {action "Action" String,
    condition "Condition" event_bus_policy::Condition, event_bus_name "EventBusName" String as new,
    principal "Principal" String, statement "Statement" Json} {}
  mod event_bus_policy
  Condition "condition" () {key "Key" String, r#type "Type" String, value "Value" String}
}

resource! {
  Rule RuleRef "AWS::Events::Rule" (cfn "events-rule") () {description "Description" String,
    event_bus_name "EventBusName" String as new, event_pattern "EventPattern" Json,
    name "Name" String as new, role_arn "RoleArn" String,
    schedule_expression "ScheduleExpression" String,
    state "State" String = "DISABLED`, `ENABLED`, `ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS",
    tags "Tags" Vec<cfn::Tag>, targets "Targets" Vec<rule::Target>} {attr_arn "Arn" String,
    attr_rule_name "RuleName" String}
  mod rule
  AppSyncParameters "appsyncparameters" (graph_ql_operation "GraphQLOperation" String) {}
  AwsVpcConfiguration "awsvpcconfiguration" (subnets "Subnets" Vec<String>)
    {assign_public_ip "AssignPublicIp" String, security_groups "SecurityGroups" Vec<String>}
  BatchArrayProperties "batcharrayproperties" () {size "Size" i64}
  BatchParameters "batchparameters" (job_definition "JobDefinition" String,
    job_name "JobName" String) {array_properties "ArrayProperties" BatchArrayProperties,
    retry_strategy "RetryStrategy" BatchRetryStrategy}
  BatchRetryStrategy "batchretrystrategy" () {attempts "Attempts" i64}
  CapacityProviderStrategyItem "capacityproviderstrategyitem"
    (capacity_provider "CapacityProvider" String) {base "Base" i64, weight "Weight" i64}
  DeadLetterConfig "deadletterconfig" () {arn "Arn" String}
  EcsParameters "ecsparameters" (task_definition_arn "TaskDefinitionArn" String)
    {capacity_provider_strategy "CapacityProviderStrategy" Vec<CapacityProviderStrategyItem>,
    enable_ecs_managed_tags "EnableECSManagedTags" bool,
    enable_execute_command "EnableExecuteCommand" bool, group "Group" String,
    launch_type "LaunchType" String,
    network_configuration "NetworkConfiguration" NetworkConfiguration,
    placement_constraints "PlacementConstraints" Vec<PlacementConstraint>,
    placement_strategies "PlacementStrategies" Vec<PlacementStrategy>,
    platform_version "PlatformVersion" String, propagate_tags "PropagateTags" String,
    reference_id "ReferenceId" String, tag_list "TagList" Vec<cfn::Tag>, task_count "TaskCount" i64}
  HttpParameters "httpparameters" () {header_parameters "HeaderParameters" Dict<String>,
    path_parameter_values "PathParameterValues" Vec<String>,
    query_string_parameters "QueryStringParameters" Dict<String>}
  InputTransformer "inputtransformer" (input_template "InputTemplate" String)
    {input_paths_map "InputPathsMap" Dict<String>}
  KinesisParameters "kinesisparameters" (partition_key_path "PartitionKeyPath" String) {}
  NetworkConfiguration "networkconfiguration" ()
    {aws_vpc_configuration "AwsVpcConfiguration" AwsVpcConfiguration}
  PlacementConstraint "placementconstraint" () {expression "Expression" String,
    r#type "Type" String}
  PlacementStrategy "placementstrategy" () {field "Field" String, r#type "Type" String}
  RedshiftDataParameters "redshiftdataparameters" (database "Database" String)
    {db_user "DbUser" String, secret_manager_arn "SecretManagerArn" String, sql "Sql" String,
    sqls "Sqls" Vec<String>, statement_name "StatementName" String, with_event "WithEvent" bool}
  RetryPolicy "retrypolicy" () {maximum_event_age_in_seconds "MaximumEventAgeInSeconds" i64,
    maximum_retry_attempts "MaximumRetryAttempts" i64}
  RunCommandParameters "runcommandparameters"
    (run_command_targets "RunCommandTargets" Vec<RunCommandTarget>) {}
  RunCommandTarget "runcommandtarget" (key "Key" String, values "Values" Vec<String>) {}
  SageMakerPipelineParameter "sagemakerpipelineparameter" (name "Name" String, value "Value" String)
    {}
  SageMakerPipelineParameters "sagemakerpipelineparameters" ()
    {pipeline_parameter_list "PipelineParameterList" Vec<SageMakerPipelineParameter>}
  SqsParameters "sqsparameters" (message_group_id "MessageGroupId" String) {}
  Target "target" (arn "Arn" String, id "Id" String)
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
