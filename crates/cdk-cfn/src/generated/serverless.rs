// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Serverless`, with the feature `serverless`.

use crate::define::*;

resource! {
  Api ApiRef "AWS::Serverless::Api" (sam "api") (stage_name "StageName" String as new)
    {access_log_setting "AccessLogSetting" api::AccessLogSetting as new,
    always_deploy "AlwaysDeploy" bool as new, auth "Auth" api::Auth as new,
    binary_media_types "BinaryMediaTypes" Vec<String> as new,
    cache_cluster_enabled "CacheClusterEnabled" bool as new,
    cache_cluster_size "CacheClusterSize" String as new,
    canary_setting "CanarySetting" api::CanarySetting as new, cors "Cors" Json as new,
    definition_body "DefinitionBody" Json as new, definition_uri "DefinitionUri" Json as new,
    description "Description" String as new,
    disable_execute_api_endpoint "DisableExecuteApiEndpoint" bool as new,
    domain "Domain" api::DomainConfiguration as new,
    endpoint_configuration "EndpointConfiguration" Json as new,
    gateway_responses "GatewayResponses" Json as new,
    method_settings "MethodSettings" Vec<Json> as new,
    minimum_compression_size "MinimumCompressionSize" f64 as new, models "Models" Json as new,
    name "Name" String as new, open_api_version "OpenApiVersion" String as new,
    tags "Tags" Dict<String> as new, tracing_enabled "TracingEnabled" bool as new,
    variables "Variables" Dict<String> as new} {}
  mod api
  AccessLogSetting "accesslogsetting" () {destination_arn "DestinationArn" String as new,
    format "Format" String as new}
  Auth "auth" ()
    {add_default_authorizer_to_cors_preflight "AddDefaultAuthorizerToCorsPreflight" bool as new,
    authorizers "Authorizers" Json as new, default_authorizer "DefaultAuthorizer" String as new}
  CanarySetting "canarysetting" () {deployment_id "DeploymentId" String as new,
    percent_traffic "PercentTraffic" f64 as new,
    stage_variable_overrides "StageVariableOverrides" Dict<String> as new,
    use_stage_cache "UseStageCache" bool as new}
  DomainConfiguration "domainconfiguration" (certificate_arn "CertificateArn" String as new,
    domain_name "DomainName" String as new) {base_path "BasePath" Vec<String> as new,
    endpoint_configuration "EndpointConfiguration" String as new,
    mutual_tls_authentication "MutualTlsAuthentication" MutualTlsAuthentication as new,
    ownership_verification_certificate_arn "OwnershipVerificationCertificateArn" String as new,
    route53 "Route53" Route53Configuration as new, security_policy "SecurityPolicy" String as new}
  MutualTlsAuthentication "mutualtlsauthentication" ()
    {truststore_uri "TruststoreUri" String as new,
    truststore_version "TruststoreVersion" String as new}
  Route53Configuration "route53configuration" ()
    {distributed_domain_name "DistributedDomainName" String as new,
    evaluate_target_health "EvaluateTargetHealth" bool as new,
    hosted_zone_id "HostedZoneId" String as new, hosted_zone_name "HostedZoneName" String as new,
    ip_v6 "IpV6" bool as new}
}

resource! {
  Application ApplicationRef "AWS::Serverless::Application" (sam "application")
    (location "Location" Json as new) {notification_arns "NotificationArns" Vec<String> as new,
    parameters "Parameters" Dict<String> as new, tags "Tags" Dict<String> as new,
    timeout_in_minutes "TimeoutInMinutes" f64 as new} {}
}

resource! {
  Function FunctionRef "AWS::Serverless::Function" (sam "function") ()
    {architectures "Architectures" Vec<String> as new,
    assume_role_policy_document "AssumeRolePolicyDocument" Json as new,
    auto_publish_alias "AutoPublishAlias" String as new,
    auto_publish_code_sha256 "AutoPublishCodeSha256" String as new,
    code_signing_config_arn "CodeSigningConfigArn" String as new, code_uri "CodeUri" Json as new,
    dead_letter_queue "DeadLetterQueue" function::DeadLetterQueue as new,
    deployment_preference "DeploymentPreference" function::DeploymentPreference as new,
    description "Description" String as new,
    environment "Environment" function::FunctionEnvironment as new,
    ephemeral_storage "EphemeralStorage" function::EphemeralStorage as new,
    event_invoke_config "EventInvokeConfig" function::EventInvokeConfig as new,
    events "Events" Dict<function::EventSource> as new,
    file_system_configs "FileSystemConfigs" Vec<function::FileSystemConfig> as new,
    function_name "FunctionName" String as new,
    function_url_config "FunctionUrlConfig" function::FunctionUrlConfig as new,
    handler "Handler" String as new, image_config "ImageConfig" function::ImageConfig as new,
    image_uri "ImageUri" String as new, inline_code "InlineCode" String as new,
    kms_key_arn "KmsKeyArn" String as new, layers "Layers" Vec<String> as new,
    memory_size "MemorySize" f64 as new, package_type "PackageType" String as new,
    permissions_boundary "PermissionsBoundary" String as new, policies "Policies" Json as new,
    provisioned_concurrency_config "ProvisionedConcurrencyConfig" function::ProvisionedConcurrencyConfig as new,
    reserved_concurrent_executions "ReservedConcurrentExecutions" f64 as new,
    role "Role" String as new, runtime "Runtime" String as new, tags "Tags" Dict<String> as new,
    timeout "Timeout" f64 as new, tracing "Tracing" String as new,
    version_description "VersionDescription" String as new,
    vpc_config "VpcConfig" function::VpcConfig as new} {}
  mod function
  DeadLetterQueue "deadletterqueue" (target_arn "TargetArn" String as new,
    r#type "Type" String as new) {}
  DeploymentPreference "deploymentpreference" () {alarms "Alarms" Vec<String> as new,
    enabled "Enabled" bool as new, hooks "Hooks" Hooks as new, role "Role" String as new,
    r#type "Type" String as new}
  Destination "destination" (destination "Destination" String as new) {r#type "Type" String as new}
  EphemeralStorage "ephemeralstorage" (size "Size" f64 as new) {}
  EventInvokeConfig "eventinvokeconfig" ()
    {destination_config "DestinationConfig" EventInvokeDestinationConfig as new,
    maximum_event_age_in_seconds "MaximumEventAgeInSeconds" f64 as new,
    maximum_retry_attempts "MaximumRetryAttempts" f64 as new}
  EventInvokeDestinationConfig "eventinvokedestinationconfig"
    (on_failure "OnFailure" Destination as new, on_success "OnSuccess" Destination as new) {}
  EventSource "eventsource" (properties "Properties" Json as new, r#type "Type" String as new) {}
  FileSystemConfig "filesystemconfig" () {arn "Arn" String as new,
    local_mount_path "LocalMountPath" String as new}
  FunctionEnvironment "functionenvironment" (variables "Variables" Dict<String> as new) {}
  FunctionUrlConfig "functionurlconfig" (auth_type "AuthType" String as new)
    {cors "Cors" Json as new, invoke_mode "InvokeMode" String as new}
  Hooks "hooks" () {post_traffic "PostTraffic" String as new,
    pre_traffic "PreTraffic" String as new}
  ImageConfig "imageconfig" () {command "Command" Vec<String> as new,
    entry_point "EntryPoint" Vec<String> as new, working_directory "WorkingDirectory" String as new}
  ProvisionedConcurrencyConfig "provisionedconcurrencyconfig"
    (provisioned_concurrent_executions "ProvisionedConcurrentExecutions" String as new) {}
  VpcConfig "vpcconfig" (security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnet_ids "SubnetIds" Vec<String> as new) {}
}

resource! {
  HttpApi HttpApiRef "AWS::Serverless::HttpApi" (sam "httpapi") ()
    {access_log_setting "AccessLogSetting" http_api::AccessLogSetting as new,
    auth "Auth" http_api::HttpApiAuth as new, cors_configuration "CorsConfiguration" Json as new,
    default_route_settings "DefaultRouteSettings" http_api::RouteSettings as new,
    definition_body "DefinitionBody" Json as new, definition_uri "DefinitionUri" Json as new,
    description "Description" String as new,
    disable_execute_api_endpoint "DisableExecuteApiEndpoint" bool as new,
    domain "Domain" http_api::HttpApiDomainConfiguration as new,
    fail_on_warnings "FailOnWarnings" bool as new,
    route_settings "RouteSettings" http_api::RouteSettings as new,
    stage_name "StageName" String as new, stage_variables "StageVariables" Dict<String> as new,
    tags "Tags" Dict<String> as new} {}
  mod http_api
  AccessLogSetting "accesslogsetting" () {destination_arn "DestinationArn" String as new,
    format "Format" String as new}
  HttpApiAuth "httpapiauth" () {authorizers "Authorizers" Json as new,
    default_authorizer "DefaultAuthorizer" String as new}
  HttpApiDomainConfiguration "httpapidomainconfiguration"
    (certificate_arn "CertificateArn" String as new, domain_name "DomainName" String as new)
    {base_path "BasePath" String as new,
    endpoint_configuration "EndpointConfiguration" String as new,
    mutual_tls_authentication "MutualTlsAuthentication" MutualTlsAuthentication as new,
    route53 "Route53" Route53Configuration as new, security_policy "SecurityPolicy" String as new}
  MutualTlsAuthentication "mutualtlsauthentication" ()
    {truststore_uri "TruststoreUri" String as new,
    truststore_version "TruststoreVersion" bool as new}
  Route53Configuration "route53configuration" ()
    {distributed_domain_name "DistributedDomainName" String as new,
    evaluate_target_health "EvaluateTargetHealth" bool as new,
    hosted_zone_id "HostedZoneId" String as new, hosted_zone_name "HostedZoneName" String as new,
    ip_v6 "IpV6" bool as new}
  RouteSettings "routesettings" () {data_trace_enabled "DataTraceEnabled" bool as new,
    detailed_metrics_enabled "DetailedMetricsEnabled" bool as new,
    logging_level "LoggingLevel" String as new,
    throttling_burst_limit "ThrottlingBurstLimit" f64 as new,
    throttling_rate_limit "ThrottlingRateLimit" f64 as new}
}

resource! {
  LayerVersion LayerVersionRef "AWS::Serverless::LayerVersion" (sam "layerversion") ()
    {compatible_runtimes "CompatibleRuntimes" Vec<String> as new,
    content_uri "ContentUri" Json as new, description "Description" String as new,
    layer_name "LayerName" String as new, license_info "LicenseInfo" String as new,
    retention_policy "RetentionPolicy" String as new} {}
}

resource! {
  SimpleTable SimpleTableRef "AWS::Serverless::SimpleTable" (sam "simpletable") ()
    {primary_key "PrimaryKey" simple_table::PrimaryKey as new,
    provisioned_throughput "ProvisionedThroughput" simple_table::ProvisionedThroughput as new,
    sse_specification "SSESpecification" simple_table::SSESpecification as new,
    table_name "TableName" String as new, tags "Tags" Dict<String> as new} {}
  mod simple_table
  PrimaryKey "primarykey" (r#type "Type" String as new) {name "Name" String as new}
  ProvisionedThroughput "provisionedthroughput"
    (write_capacity_units "WriteCapacityUnits" f64 as new)
    {read_capacity_units "ReadCapacityUnits" f64 as new}
  SSESpecification "ssespecification" () {sse_enabled "SSEEnabled" bool as new}
}

resource! {
  StateMachine StateMachineRef "AWS::Serverless::StateMachine" (sam "statemachine") ()
    {definition "Definition" Json as new,
    definition_substitutions "DefinitionSubstitutions" Dict<String> as new,
    definition_uri "DefinitionUri" Json as new,
    events "Events" Dict<state_machine::EventSource> as new,
    logging "Logging" state_machine::LoggingConfiguration as new, name "Name" String as new,
    permissions_boundaries "PermissionsBoundaries" String as new, policies "Policies" Json as new,
    role "Role" String as new, tags "Tags" Dict<String> as new,
    tracing "Tracing" state_machine::TracingConfiguration as new, r#type "Type" String as new} {}
  mod state_machine
  CloudWatchLogsLogGroup "cloudwatchlogsloggroup" (log_group_arn "LogGroupArn" String as new) {}
  EventSource "eventsource" (properties "Properties" Json as new, r#type "Type" String as new) {}
  LogDestination "logdestination"
    (cloud_watch_logs_log_group "CloudWatchLogsLogGroup" CloudWatchLogsLogGroup as new) {}
  LoggingConfiguration "loggingconfiguration"
    (destinations "Destinations" Vec<LogDestination> as new,
    include_execution_data "IncludeExecutionData" bool as new, level "Level" String as new) {}
  TracingConfiguration "tracingconfiguration" () {enabled "Enabled" bool as new}
}
