// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AppSync`, with the feature `appsync`.

use crate::define::*;

resource! {
  Api ApiRef "AWS::AppSync::Api" (cfn "appsync-api") (name "Name" String)
    {event_config "EventConfig" api::EventConfig, owner_contact "OwnerContact" String,
    tags "Tags" Vec<cfn::Tag>} {attr_api_arn "ApiArn" String, attr_api_id "ApiId" String,
    attr_dns "Dns" Json, attr_dns_http "Dns.Http" String, attr_dns_realtime "Dns.Realtime" String}
  mod api
  AuthMode "authmode" ()
    {auth_type "AuthType" String = "AMAZON_COGNITO_USER_POOLS`, `AWS_IAM`, `API_KEY`, `OPENID_CONNECT`, `AWS_LAMBDA"}
  AuthProvider "authprovider"
    (auth_type "AuthType" String = "AMAZON_COGNITO_USER_POOLS`, `AWS_IAM`, `API_KEY`, `OPENID_CONNECT`, `AWS_LAMBDA")
    {cognito_config "CognitoConfig" CognitoConfig,
    lambda_authorizer_config "LambdaAuthorizerConfig" LambdaAuthorizerConfig,
    open_id_connect_config "OpenIDConnectConfig" OpenIDConnectConfig}
  CognitoConfig "cognitoconfig" (aws_region "AwsRegion" String, user_pool_id "UserPoolId" String)
    {app_id_client_regex "AppIdClientRegex" String}
  EventConfig "eventconfig" (auth_providers "AuthProviders" Vec<AuthProvider>,
    connection_auth_modes "ConnectionAuthModes" Vec<AuthMode>,
    default_publish_auth_modes "DefaultPublishAuthModes" Vec<AuthMode>,
    default_subscribe_auth_modes "DefaultSubscribeAuthModes" Vec<AuthMode>)
    {log_config "LogConfig" EventLogConfig}
  EventLogConfig "eventlogconfig" (cloud_watch_logs_role_arn "CloudWatchLogsRoleArn" String,
    log_level "LogLevel" String = "NONE`, `ERROR`, `ALL`, `INFO`, `DEBUG") {}
  LambdaAuthorizerConfig "lambdaauthorizerconfig" (authorizer_uri "AuthorizerUri" String)
    {authorizer_result_ttl_in_seconds "AuthorizerResultTtlInSeconds" i64,
    identity_validation_expression "IdentityValidationExpression" String}
  OpenIDConnectConfig "openidconnectconfig" (issuer "Issuer" String) {auth_ttl "AuthTTL" f64,
    client_id "ClientId" String, iat_ttl "IatTTL" f64}
}

resource! {
  ApiCache ApiCacheRef "AWS::AppSync::ApiCache" (cfn "appsync-apicache")
    (api_caching_behavior "ApiCachingBehavior" String, api_id "ApiId" String as new, ttl "Ttl" i64,
    r#type "Type" String) {at_rest_encryption_enabled "AtRestEncryptionEnabled" bool as new,
    health_metrics_config "HealthMetricsConfig" String,
    transit_encryption_enabled "TransitEncryptionEnabled" bool as new} {attr_id "Id" String}
}

resource! {
  ApiKey ApiKeyRef "AWS::AppSync::ApiKey" (cfn "appsync-apikey") (api_id "ApiId" String as new)
    {description "Description" String, expires "Expires" f64} {attr_api_key "ApiKey" String,
    attr_api_key_id "ApiKeyId" String, attr_arn "Arn" String}
}

resource! {
  ChannelNamespace ChannelNamespaceRef "AWS::AppSync::ChannelNamespace"
    (cfn "appsync-channelnamespace") (api_id "ApiId" String as new, name "Name" String as new)
    {code_handlers "CodeHandlers" String, code_s3_location "CodeS3Location" String,
    handler_configs "HandlerConfigs" channel_namespace::HandlerConfigs,
    publish_auth_modes "PublishAuthModes" Vec<channel_namespace::AuthMode>,
    subscribe_auth_modes "SubscribeAuthModes" Vec<channel_namespace::AuthMode>,
    tags "Tags" Vec<cfn::Tag>} {attr_channel_namespace_arn "ChannelNamespaceArn" String}
  mod channel_namespace
  AuthMode "authmode" ()
    {auth_type "AuthType" String = "AMAZON_COGNITO_USER_POOLS`, `AWS_IAM`, `API_KEY`, `OPENID_CONNECT`, `AWS_LAMBDA"}
  HandlerConfig "handlerconfig" (behavior "Behavior" String = "CODE`, `DIRECT",
    integration "Integration" Integration) {}
  HandlerConfigs "handlerconfigs" () {on_publish "OnPublish" HandlerConfig,
    on_subscribe "OnSubscribe" HandlerConfig}
  Integration "integration" (data_source_name "DataSourceName" String)
    {lambda_config "LambdaConfig" LambdaConfig}
  LambdaConfig "lambdaconfig" (invoke_type "InvokeType" String = "REQUEST_RESPONSE`, `EVENT") {}
}

resource! {
  DataSource DataSourceRef "AWS::AppSync::DataSource" (cfn "appsync-datasource")
    (api_id "ApiId" String as new, name "Name" String as new, r#type "Type" String)
    {description "Description" String,
    dynamo_db_config "DynamoDBConfig" data_source::DynamoDBConfig,
    elasticsearch_config "ElasticsearchConfig" data_source::ElasticsearchConfig,
    event_bridge_config "EventBridgeConfig" data_source::EventBridgeConfig,
    http_config "HttpConfig" data_source::HttpConfig,
    lambda_config "LambdaConfig" data_source::LambdaConfig,
    metrics_config "MetricsConfig" String = "DISABLED`, `ENABLED",
    open_search_service_config "OpenSearchServiceConfig" data_source::OpenSearchServiceConfig,
    relational_database_config "RelationalDatabaseConfig" data_source::RelationalDatabaseConfig,
    service_role_arn "ServiceRoleArn" String} {attr_data_source_arn "DataSourceArn" String,
    attr_name "Name" String}
  mod data_source
  AuthorizationConfig "authorizationconfig" (authorization_type "AuthorizationType" String)
    {aws_iam_config "AwsIamConfig" AwsIamConfig}
  AwsIamConfig "awsiamconfig" () {signing_region "SigningRegion" String,
    signing_service_name "SigningServiceName" String}
  DeltaSyncConfig "deltasyncconfig" (base_table_ttl "BaseTableTTL" String,
    delta_sync_table_name "DeltaSyncTableName" String,
    delta_sync_table_ttl "DeltaSyncTableTTL" String) {}
  DynamoDBConfig "dynamodbconfig" (aws_region "AwsRegion" String, table_name "TableName" String)
    {delta_sync_config "DeltaSyncConfig" DeltaSyncConfig,
    use_caller_credentials "UseCallerCredentials" bool, versioned "Versioned" bool}
  ElasticsearchConfig "elasticsearchconfig" (aws_region "AwsRegion" String,
    endpoint "Endpoint" String) {}
  EventBridgeConfig "eventbridgeconfig" (event_bus_arn "EventBusArn" String) {}
  HttpConfig "httpconfig" (endpoint "Endpoint" String)
    {authorization_config "AuthorizationConfig" AuthorizationConfig}
  LambdaConfig "lambdaconfig" (lambda_function_arn "LambdaFunctionArn" String) {}
  OpenSearchServiceConfig "opensearchserviceconfig" (aws_region "AwsRegion" String,
    endpoint "Endpoint" String) {}
  RdsHttpEndpointConfig "rdshttpendpointconfig" (aws_region "AwsRegion" String,
    aws_secret_store_arn "AwsSecretStoreArn" String,
    db_cluster_identifier "DbClusterIdentifier" String) {database_name "DatabaseName" String,
    schema "Schema" String}
  RelationalDatabaseConfig "relationaldatabaseconfig"
    (relational_database_source_type "RelationalDatabaseSourceType" String)
    {rds_http_endpoint_config "RdsHttpEndpointConfig" RdsHttpEndpointConfig}
}

resource! {
  DomainName DomainNameRef "AWS::AppSync::DomainName" (cfn "appsync-domainname")
    (certificate_arn "CertificateArn" String as new, domain_name "DomainName" String as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_app_sync_domain_name "AppSyncDomainName" String, attr_domain_name "DomainName" String,
    attr_domain_name_arn "DomainNameArn" String, attr_hosted_zone_id "HostedZoneId" String}
}

resource! {
  DomainNameApiAssociation DomainNameApiAssociationRef "AWS::AppSync::DomainNameApiAssociation"
    (cfn "appsync-domainnameapiassociation") (api_id "ApiId" String,
    domain_name "DomainName" String as new) {}
    {attr_api_association_identifier "ApiAssociationIdentifier" String}
}

resource! {
  FunctionConfiguration FunctionConfigurationRef "AWS::AppSync::FunctionConfiguration"
    (cfn "appsync-functionconfiguration") (api_id "ApiId" String as new,
    data_source_name "DataSourceName" String, name "Name" String) {code "Code" String,
    code_s3_location "CodeS3Location" String, description "Description" String,
    function_version "FunctionVersion" String, max_batch_size "MaxBatchSize" i64,
    request_mapping_template "RequestMappingTemplate" String,
    request_mapping_template_s3_location "RequestMappingTemplateS3Location" String,
    response_mapping_template "ResponseMappingTemplate" String,
    response_mapping_template_s3_location "ResponseMappingTemplateS3Location" String,
    runtime "Runtime" function_configuration::AppSyncRuntime,
    sync_config "SyncConfig" function_configuration::SyncConfig}
    {attr_data_source_name "DataSourceName" String, attr_function_arn "FunctionArn" String,
    attr_function_id "FunctionId" String, attr_name "Name" String}
  mod function_configuration
  AppSyncRuntime "appsyncruntime" (name "Name" String, runtime_version "RuntimeVersion" String) {}
  LambdaConflictHandlerConfig "lambdaconflicthandlerconfig" ()
    {lambda_conflict_handler_arn "LambdaConflictHandlerArn" String}
  SyncConfig "syncconfig" (conflict_detection "ConflictDetection" String)
    {conflict_handler "ConflictHandler" String,
    lambda_conflict_handler_config "LambdaConflictHandlerConfig" LambdaConflictHandlerConfig}
}

resource! {
  GraphQLApi GraphQLApiRef "AWS::AppSync::GraphQLApi" (cfn "appsync-graphqlapi")
    (authentication_type "AuthenticationType" String, name "Name" String)
    {additional_authentication_providers "AdditionalAuthenticationProviders" Vec<graph_ql_api::AdditionalAuthenticationProvider>,
    api_type "ApiType" String,
    enhanced_metrics_config "EnhancedMetricsConfig" graph_ql_api::EnhancedMetricsConfig,
    environment_variables "EnvironmentVariables" Dict<String>,
    introspection_config "IntrospectionConfig" String,
    lambda_authorizer_config "LambdaAuthorizerConfig" graph_ql_api::LambdaAuthorizerConfig,
    log_config "LogConfig" graph_ql_api::LogConfig,
    merged_api_execution_role_arn "MergedApiExecutionRoleArn" String,
    open_id_connect_config "OpenIDConnectConfig" graph_ql_api::OpenIDConnectConfig,
    owner_contact "OwnerContact" String, query_depth_limit "QueryDepthLimit" i64,
    resolver_count_limit "ResolverCountLimit" i64, tags "Tags" Vec<cfn::Tag>,
    user_pool_config "UserPoolConfig" graph_ql_api::UserPoolConfig, visibility "Visibility" String,
    xray_enabled "XrayEnabled" bool} {attr_api_id "ApiId" String, attr_arn "Arn" String,
    attr_graph_ql_dns "GraphQLDns" String, attr_graph_ql_endpoint_arn "GraphQLEndpointArn" String,
    attr_graph_ql_url "GraphQLUrl" String, attr_realtime_dns "RealtimeDns" String,
    attr_realtime_url "RealtimeUrl" String}
  mod graph_ql_api
  AdditionalAuthenticationProvider "additionalauthenticationprovider"
    (authentication_type "AuthenticationType" String)
    {lambda_authorizer_config "LambdaAuthorizerConfig" LambdaAuthorizerConfig,
    open_id_connect_config "OpenIDConnectConfig" OpenIDConnectConfig,
    user_pool_config "UserPoolConfig" CognitoUserPoolConfig}
  CognitoUserPoolConfig "cognitouserpoolconfig" () {app_id_client_regex "AppIdClientRegex" String,
    aws_region "AwsRegion" String, user_pool_id "UserPoolId" String}
  EnhancedMetricsConfig "enhancedmetricsconfig"
    (data_source_level_metrics_behavior "DataSourceLevelMetricsBehavior" String,
    operation_level_metrics_config "OperationLevelMetricsConfig" String,
    resolver_level_metrics_behavior "ResolverLevelMetricsBehavior" String) {}
  LambdaAuthorizerConfig "lambdaauthorizerconfig" ()
    {authorizer_result_ttl_in_seconds "AuthorizerResultTtlInSeconds" i64,
    authorizer_uri "AuthorizerUri" String,
    identity_validation_expression "IdentityValidationExpression" String}
  LogConfig "logconfig" (cloud_watch_logs_role_arn "CloudWatchLogsRoleArn" String,
    field_log_level "FieldLogLevel" String) {exclude_verbose_content "ExcludeVerboseContent" bool}
  OpenIDConnectConfig "openidconnectconfig" () {auth_ttl "AuthTTL" f64, client_id "ClientId" String,
    iat_ttl "IatTTL" f64, issuer "Issuer" String}
  UserPoolConfig "userpoolconfig" () {app_id_client_regex "AppIdClientRegex" String,
    aws_region "AwsRegion" String, default_action "DefaultAction" String,
    user_pool_id "UserPoolId" String}
}

resource! {
  GraphQLSchema GraphQLSchemaRef "AWS::AppSync::GraphQLSchema" (cfn "appsync-graphqlschema")
    (api_id "ApiId" String as new) {definition "Definition" String,
    definition_s3_location "DefinitionS3Location" String} {attr_id "Id" String}
}

resource! {
  Resolver ResolverRef "AWS::AppSync::Resolver" (cfn "appsync-resolver")
    (api_id "ApiId" String as new, field_name "FieldName" String as new,
    type_name "TypeName" String as new) {caching_config "CachingConfig" resolver::CachingConfig,
    code "Code" String, code_s3_location "CodeS3Location" String,
    data_source_name "DataSourceName" String, kind "Kind" String, max_batch_size "MaxBatchSize" i64,
    metrics_config "MetricsConfig" String = "ENABLED`, `DISABLED",
    pipeline_config "PipelineConfig" resolver::PipelineConfig,
    request_mapping_template "RequestMappingTemplate" String,
    request_mapping_template_s3_location "RequestMappingTemplateS3Location" String,
    response_mapping_template "ResponseMappingTemplate" String,
    response_mapping_template_s3_location "ResponseMappingTemplateS3Location" String,
    runtime "Runtime" resolver::AppSyncRuntime, sync_config "SyncConfig" resolver::SyncConfig}
    {attr_field_name "FieldName" String, attr_resolver_arn "ResolverArn" String,
    attr_type_name "TypeName" String}
  mod resolver
  AppSyncRuntime "appsyncruntime" (name "Name" String, runtime_version "RuntimeVersion" String) {}
  CachingConfig "cachingconfig" (ttl "Ttl" f64) {caching_keys "CachingKeys" Vec<String>}
  LambdaConflictHandlerConfig "lambdaconflicthandlerconfig" ()
    {lambda_conflict_handler_arn "LambdaConflictHandlerArn" String}
  PipelineConfig "pipelineconfig" () {functions "Functions" Vec<String>}
  SyncConfig "syncconfig" (conflict_detection "ConflictDetection" String)
    {conflict_handler "ConflictHandler" String,
    lambda_conflict_handler_config "LambdaConflictHandlerConfig" LambdaConflictHandlerConfig}
}

resource! {
  SourceApiAssociation SourceApiAssociationRef "AWS::AppSync::SourceApiAssociation"
    (cfn "appsync-sourceapiassociation") () {description "Description" String,
    merged_api_identifier "MergedApiIdentifier" String as new,
    source_api_association_config "SourceApiAssociationConfig" source_api_association::SourceApiAssociationConfig,
    source_api_identifier "SourceApiIdentifier" String as new}
    {attr_association_arn "AssociationArn" String, attr_association_id "AssociationId" String,
    attr_last_successful_merge_date "LastSuccessfulMergeDate" String,
    attr_merged_api_arn "MergedApiArn" String, attr_merged_api_id "MergedApiId" String,
    attr_source_api_arn "SourceApiArn" String,
    attr_source_api_association_status "SourceApiAssociationStatus" String,
    attr_source_api_association_status_detail "SourceApiAssociationStatusDetail" String,
    attr_source_api_id "SourceApiId" String}
  mod source_api_association
  SourceApiAssociationConfig "sourceapiassociationconfig" ()
    {merge_type "MergeType" String = "AUTO_MERGE`, `MANUAL_MERGE"}
}

resource! {
  Type TypeRef "AWS::AppSync::Type" (cfn "appsync-type") (api_id "ApiId" String as new,
    definition "Definition" String, format "Format" String = "SDL`, `JSON") {}
    {attr_arn "Arn" String, attr_name "Name" String}
}
