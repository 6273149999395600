// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Serverless`, with the feature `serverless`.

use crate::cfn::define::*;

resource! {
  Api ApiRef "AWS::Serverless::Api" (stage_name "StageName" String)
    {access_log_setting "AccessLogSetting" api::AccessLogSetting, always_deploy "AlwaysDeploy" bool,
    auth "Auth" api::Auth, binary_media_types "BinaryMediaTypes" Vec<String>,
    cache_cluster_enabled "CacheClusterEnabled" bool, cache_cluster_size "CacheClusterSize" String,
    canary_setting "CanarySetting" api::CanarySetting, cors "Cors" Json,
    definition_body "DefinitionBody" Json, definition_uri "DefinitionUri" Json,
    description "Description" String, disable_execute_api_endpoint "DisableExecuteApiEndpoint" bool,
    domain "Domain" api::DomainConfiguration, endpoint_configuration "EndpointConfiguration" Json,
    gateway_responses "GatewayResponses" Json, method_settings "MethodSettings" Vec<Json>,
    minimum_compression_size "MinimumCompressionSize" f64, models "Models" Json, name "Name" String,
    open_api_version "OpenApiVersion" String, tags "Tags" Dict<String>,
    tracing_enabled "TracingEnabled" bool, variables "Variables" Dict<String>} {}
}
shapes! { api "AWS::Serverless::Api"
  AccessLogSetting () {destination_arn "DestinationArn" String, format "Format" String}
  Auth () {add_default_authorizer_to_cors_preflight "AddDefaultAuthorizerToCorsPreflight" bool,
    authorizers "Authorizers" Json, default_authorizer "DefaultAuthorizer" String}
  CanarySetting () {deployment_id "DeploymentId" String, percent_traffic "PercentTraffic" f64,
    stage_variable_overrides "StageVariableOverrides" Dict<String>,
    use_stage_cache "UseStageCache" bool}
  DomainConfiguration (certificate_arn "CertificateArn" String, domain_name "DomainName" String)
    {base_path "BasePath" Vec<String>, endpoint_configuration "EndpointConfiguration" String,
    mutual_tls_authentication "MutualTlsAuthentication" MutualTlsAuthentication,
    ownership_verification_certificate_arn "OwnershipVerificationCertificateArn" String,
    route53 "Route53" Route53Configuration, security_policy "SecurityPolicy" String}
  MutualTlsAuthentication () {truststore_uri "TruststoreUri" String,
    truststore_version "TruststoreVersion" String}
  Route53Configuration () {distributed_domain_name "DistributedDomainName" String,
    evaluate_target_health "EvaluateTargetHealth" bool, hosted_zone_id "HostedZoneId" String,
    hosted_zone_name "HostedZoneName" String, ip_v6 "IpV6" bool}
}

resource! {
  Application ApplicationRef "AWS::Serverless::Application" (location "Location" Json)
    {notification_arns "NotificationArns" Vec<String>, parameters "Parameters" Dict<String>,
    tags "Tags" Dict<String>, timeout_in_minutes "TimeoutInMinutes" f64} {}
}

resource! {
  Function FunctionRef "AWS::Serverless::Function" () {architectures "Architectures" Vec<String>,
    assume_role_policy_document "AssumeRolePolicyDocument" Json,
    auto_publish_alias "AutoPublishAlias" String,
    auto_publish_code_sha256 "AutoPublishCodeSha256" String,
    code_signing_config_arn "CodeSigningConfigArn" String, code_uri "CodeUri" Json,
    dead_letter_queue "DeadLetterQueue" function::DeadLetterQueue,
    deployment_preference "DeploymentPreference" function::DeploymentPreference,
    description "Description" String, environment "Environment" function::FunctionEnvironment,
    ephemeral_storage "EphemeralStorage" function::EphemeralStorage,
    event_invoke_config "EventInvokeConfig" function::EventInvokeConfig,
    events "Events" Dict<function::EventSource>,
    file_system_configs "FileSystemConfigs" Vec<function::FileSystemConfig>,
    function_name "FunctionName" String,
    function_url_config "FunctionUrlConfig" function::FunctionUrlConfig, handler "Handler" String,
    image_config "ImageConfig" function::ImageConfig, image_uri "ImageUri" String,
    inline_code "InlineCode" String, kms_key_arn "KmsKeyArn" String, layers "Layers" Vec<String>,
    memory_size "MemorySize" f64, package_type "PackageType" String,
    permissions_boundary "PermissionsBoundary" String, policies "Policies" Json,
    provisioned_concurrency_config "ProvisionedConcurrencyConfig" function::ProvisionedConcurrencyConfig,
    reserved_concurrent_executions "ReservedConcurrentExecutions" f64, role "Role" String,
    runtime "Runtime" String, tags "Tags" Dict<String>, timeout "Timeout" f64,
    tracing "Tracing" String, version_description "VersionDescription" String,
    vpc_config "VpcConfig" function::VpcConfig} {}
}
shapes! { function "AWS::Serverless::Function"
  DeadLetterQueue (target_arn "TargetArn" String, r#type "Type" String) {}
  DeploymentPreference () {alarms "Alarms" Vec<String>, enabled "Enabled" bool, hooks "Hooks" Hooks,
    role "Role" String, r#type "Type" String}
  Destination (destination "Destination" String) {r#type "Type" String}
  EphemeralStorage (size "Size" f64) {}
  EventInvokeConfig () {destination_config "DestinationConfig" EventInvokeDestinationConfig,
    maximum_event_age_in_seconds "MaximumEventAgeInSeconds" f64,
    maximum_retry_attempts "MaximumRetryAttempts" f64}
  EventInvokeDestinationConfig (on_failure "OnFailure" Destination,
    on_success "OnSuccess" Destination) {}
  EventSource (properties "Properties" Json, r#type "Type" String) {}
  FileSystemConfig () {arn "Arn" String, local_mount_path "LocalMountPath" String}
  FunctionEnvironment (variables "Variables" Dict<String>) {}
  FunctionUrlConfig (auth_type "AuthType" String) {cors "Cors" Json,
    invoke_mode "InvokeMode" String}
  Hooks () {post_traffic "PostTraffic" String, pre_traffic "PreTraffic" String}
  ImageConfig () {command "Command" Vec<String>, entry_point "EntryPoint" Vec<String>,
    working_directory "WorkingDirectory" String}
  ProvisionedConcurrencyConfig
    (provisioned_concurrent_executions "ProvisionedConcurrentExecutions" String) {}
  VpcConfig (security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>)
    {}
}

resource! {
  HttpApi HttpApiRef "AWS::Serverless::HttpApi" ()
    {access_log_setting "AccessLogSetting" http_api::AccessLogSetting,
    auth "Auth" http_api::HttpApiAuth, cors_configuration "CorsConfiguration" Json,
    default_route_settings "DefaultRouteSettings" http_api::RouteSettings,
    definition_body "DefinitionBody" Json, definition_uri "DefinitionUri" Json,
    description "Description" String, disable_execute_api_endpoint "DisableExecuteApiEndpoint" bool,
    domain "Domain" http_api::HttpApiDomainConfiguration, fail_on_warnings "FailOnWarnings" bool,
    route_settings "RouteSettings" http_api::RouteSettings, stage_name "StageName" String,
    stage_variables "StageVariables" Dict<String>, tags "Tags" Dict<String>} {}
}
shapes! { http_api "AWS::Serverless::HttpApi"
  AccessLogSetting () {destination_arn "DestinationArn" String, format "Format" String}
  HttpApiAuth () {authorizers "Authorizers" Json, default_authorizer "DefaultAuthorizer" String}
  HttpApiDomainConfiguration (certificate_arn "CertificateArn" String,
    domain_name "DomainName" String) {base_path "BasePath" String,
    endpoint_configuration "EndpointConfiguration" String,
    mutual_tls_authentication "MutualTlsAuthentication" MutualTlsAuthentication,
    route53 "Route53" Route53Configuration, security_policy "SecurityPolicy" String}
  MutualTlsAuthentication () {truststore_uri "TruststoreUri" String,
    truststore_version "TruststoreVersion" bool}
  Route53Configuration () {distributed_domain_name "DistributedDomainName" String,
    evaluate_target_health "EvaluateTargetHealth" bool, hosted_zone_id "HostedZoneId" String,
    hosted_zone_name "HostedZoneName" String, ip_v6 "IpV6" bool}
  RouteSettings () {data_trace_enabled "DataTraceEnabled" bool,
    detailed_metrics_enabled "DetailedMetricsEnabled" bool, logging_level "LoggingLevel" String,
    throttling_burst_limit "ThrottlingBurstLimit" f64,
    throttling_rate_limit "ThrottlingRateLimit" f64}
}

resource! {
  LayerVersion LayerVersionRef "AWS::Serverless::LayerVersion" ()
    {compatible_runtimes "CompatibleRuntimes" Vec<String>, content_uri "ContentUri" Json,
    description "Description" String, layer_name "LayerName" String,
    license_info "LicenseInfo" String, retention_policy "RetentionPolicy" String} {}
}

resource! {
  SimpleTable SimpleTableRef "AWS::Serverless::SimpleTable" ()
    {primary_key "PrimaryKey" simple_table::PrimaryKey,
    provisioned_throughput "ProvisionedThroughput" simple_table::ProvisionedThroughput,
    sse_specification "SSESpecification" simple_table::SSESpecification,
    table_name "TableName" String, tags "Tags" Dict<String>} {}
}
shapes! { simple_table "AWS::Serverless::SimpleTable"
  PrimaryKey (r#type "Type" String) {name "Name" String}
  ProvisionedThroughput (write_capacity_units "WriteCapacityUnits" f64)
    {read_capacity_units "ReadCapacityUnits" f64}
  SSESpecification () {sse_enabled "SSEEnabled" bool}
}

resource! {
  StateMachine StateMachineRef "AWS::Serverless::StateMachine" () {definition "Definition" Json,
    definition_substitutions "DefinitionSubstitutions" Dict<String>,
    definition_uri "DefinitionUri" Json, events "Events" Dict<state_machine::EventSource>,
    logging "Logging" state_machine::LoggingConfiguration, name "Name" String,
    permissions_boundaries "PermissionsBoundaries" String, policies "Policies" Json,
    role "Role" String, tags "Tags" Dict<String>,
    tracing "Tracing" state_machine::TracingConfiguration, r#type "Type" String} {}
}
shapes! { state_machine "AWS::Serverless::StateMachine"
  CloudWatchLogsLogGroup (log_group_arn "LogGroupArn" String) {}
  EventSource (properties "Properties" Json, r#type "Type" String) {}
  LogDestination (cloud_watch_logs_log_group "CloudWatchLogsLogGroup" CloudWatchLogsLogGroup) {}
  LoggingConfiguration (destinations "Destinations" Vec<LogDestination>,
    include_execution_data "IncludeExecutionData" bool, level "Level" String) {}
  TracingConfiguration () {enabled "Enabled" bool}
}
