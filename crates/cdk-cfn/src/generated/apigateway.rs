// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ApiGateway`, with the feature `apigateway`.

use crate::cfn::define::*;

resource! {
  Account AccountRef "AWS::ApiGateway::Account" () {cloud_watch_role_arn "CloudWatchRoleArn" String}
    {attr_id "Id" String}
}

resource! {
  ApiKey ApiKeyRef "AWS::ApiGateway::ApiKey" () {customer_id "CustomerId" String,
    description "Description" String, enabled "Enabled" bool,
    generate_distinct_id "GenerateDistinctId" bool, name "Name" String,
    stage_keys "StageKeys" Vec<api_key::StageKey>, tags "Tags" Vec<cfn::Tag>, value "Value" String}
    {attr_api_key_id "APIKeyId" String}
}
shapes! { api_key "AWS::ApiGateway::ApiKey"
  StageKey () {rest_api_id "RestApiId" String, stage_name "StageName" String}
}

resource! {
  Authorizer AuthorizerRef "AWS::ApiGateway::Authorizer" (name "Name" String,
    rest_api_id "RestApiId" String, r#type "Type" String)
    {authorizer_credentials "AuthorizerCredentials" String,
    authorizer_result_ttl_in_seconds "AuthorizerResultTtlInSeconds" i64,
    authorizer_uri "AuthorizerUri" String, auth_type "AuthType" String,
    identity_source "IdentitySource" String,
    identity_validation_expression "IdentityValidationExpression" String,
    jwt_configuration "JwtConfiguration" authorizer::JwtConfiguration,
    provider_arns "ProviderARNs" Vec<String>} {attr_authorizer_id "AuthorizerId" String}
}
shapes! { authorizer "AWS::ApiGateway::Authorizer"
  JwtAdditionalClaim (claim_name "ClaimName" String, format "Format" String)
    {expected_values "ExpectedValues" Vec<String>, required "Required" bool}
  JwtConfiguration (default_algorithms "DefaultAlgorithms" Vec<String>,
    issuers "Issuers" Vec<JwtIssuer>) {}
  JwtIssuer (audiences "Audiences" Vec<String>, issuer "Issuer" String)
    {additional_claims "AdditionalClaims" Vec<JwtAdditionalClaim>}
}

resource! {
  BasePathMapping BasePathMappingRef "AWS::ApiGateway::BasePathMapping"
    (domain_name "DomainName" String) {base_path "BasePath" String, id "Id" String,
    rest_api_id "RestApiId" String, stage "Stage" String} {}
}

resource! {
  BasePathMappingV2 BasePathMappingV2Ref "AWS::ApiGateway::BasePathMappingV2"
    (domain_name_arn "DomainNameArn" String, rest_api_id "RestApiId" String)
    {base_path "BasePath" String, stage "Stage" String}
    {attr_base_path_mapping_arn "BasePathMappingArn" String}
}

resource! {
  ClientCertificate ClientCertificateRef "AWS::ApiGateway::ClientCertificate" ()
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_client_certificate_id "ClientCertificateId" String}
}

resource! {
  Deployment DeploymentRef "AWS::ApiGateway::Deployment" (rest_api_id "RestApiId" String)
    {deployment_canary_settings "DeploymentCanarySettings" deployment::DeploymentCanarySettings,
    description "Description" String,
    stage_description "StageDescription" deployment::StageDescription,
    stage_name "StageName" String} {attr_deployment_id "DeploymentId" String}
}
shapes! { deployment "AWS::ApiGateway::Deployment"
  AccessLogSetting () {destination_arn "DestinationArn" String, format "Format" String}
  CanarySetting () {percent_traffic "PercentTraffic" f64,
    stage_variable_overrides "StageVariableOverrides" Dict<String>,
    use_stage_cache "UseStageCache" bool}
  DeploymentCanarySettings () {percent_traffic "PercentTraffic" f64,
    stage_variable_overrides "StageVariableOverrides" Dict<String>,
    use_stage_cache "UseStageCache" bool}
  MethodSetting () {cache_data_encrypted "CacheDataEncrypted" bool,
    cache_ttl_in_seconds "CacheTtlInSeconds" i64, caching_enabled "CachingEnabled" bool,
    data_trace_enabled "DataTraceEnabled" bool, http_method "HttpMethod" String,
    logging_level "LoggingLevel" String, metrics_enabled "MetricsEnabled" bool,
    resource_path "ResourcePath" String, throttling_burst_limit "ThrottlingBurstLimit" i64,
    throttling_rate_limit "ThrottlingRateLimit" f64}
  StageDescription () {access_log_setting "AccessLogSetting" AccessLogSetting,
    cache_cluster_enabled "CacheClusterEnabled" bool, cache_cluster_size "CacheClusterSize" String,
    cache_data_encrypted "CacheDataEncrypted" bool, cache_ttl_in_seconds "CacheTtlInSeconds" i64,
    caching_enabled "CachingEnabled" bool, canary_setting "CanarySetting" CanarySetting,
    client_certificate_id "ClientCertificateId" String, data_trace_enabled "DataTraceEnabled" bool,
    description "Description" String, documentation_version "DocumentationVersion" String,
    logging_level "LoggingLevel" String, method_settings "MethodSettings" Vec<MethodSetting>,
    metrics_enabled "MetricsEnabled" bool, tags "Tags" Vec<cfn::Tag>,
    throttling_burst_limit "ThrottlingBurstLimit" i64,
    throttling_rate_limit "ThrottlingRateLimit" f64, tracing_enabled "TracingEnabled" bool,
    variables "Variables" Dict<String>}
}

resource! {
  DocumentationPart DocumentationPartRef "AWS::ApiGateway::DocumentationPart"
    (location "Location" documentation_part::Location, properties "Properties" String,
    rest_api_id "RestApiId" String) {} {attr_documentation_part_id "DocumentationPartId" String}
}
shapes! { documentation_part "AWS::ApiGateway::DocumentationPart"
  Location () {method "Method" String, name "Name" String, path "Path" String,
    status_code "StatusCode" String, r#type "Type" String}
}

resource! {
  DocumentationVersion DocumentationVersionRef "AWS::ApiGateway::DocumentationVersion"
    (documentation_version "DocumentationVersion" String, rest_api_id "RestApiId" String)
    {description "Description" String} {}
}

resource! {
  DomainName DomainNameRef "AWS::ApiGateway::DomainName" ()
    {certificate_arn "CertificateArn" String, domain_name "DomainName" String,
    endpoint_access_mode "EndpointAccessMode" String,
    endpoint_configuration "EndpointConfiguration" domain_name::EndpointConfiguration,
    mutual_tls_authentication "MutualTlsAuthentication" domain_name::MutualTlsAuthentication,
    ownership_verification_certificate_arn "OwnershipVerificationCertificateArn" String,
    regional_certificate_arn "RegionalCertificateArn" String, routing_mode "RoutingMode" String,
    security_policy "SecurityPolicy" String, tags "Tags" Vec<cfn::Tag>}
    {attr_distribution_domain_name "DistributionDomainName" String,
    attr_distribution_hosted_zone_id "DistributionHostedZoneId" String,
    attr_domain_name_arn "DomainNameArn" String,
    attr_regional_domain_name "RegionalDomainName" String,
    attr_regional_hosted_zone_id "RegionalHostedZoneId" String}
}
shapes! { domain_name "AWS::ApiGateway::DomainName"
  EndpointConfiguration () {ip_address_type "IpAddressType" String, types "Types" Vec<String>}
  MutualTlsAuthentication () {truststore_uri "TruststoreUri" String,
    truststore_version "TruststoreVersion" String}
}

resource! {
  DomainNameAccessAssociation DomainNameAccessAssociationRef "AWS::ApiGateway::DomainNameAccessAssociation"
    (access_association_source "AccessAssociationSource" String,
    access_association_source_type "AccessAssociationSourceType" String,
    domain_name_arn "DomainNameArn" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_domain_name_access_association_arn "DomainNameAccessAssociationArn" String}
}

resource! {
  DomainNameV2 DomainNameV2Ref "AWS::ApiGateway::DomainNameV2" ()
    {certificate_arn "CertificateArn" String, domain_name "DomainName" String,
    endpoint_access_mode "EndpointAccessMode" String,
    endpoint_configuration "EndpointConfiguration" domain_name_v2::EndpointConfiguration,
    policy "Policy" Json, routing_mode "RoutingMode" String,
    security_policy "SecurityPolicy" String, tags "Tags" Vec<cfn::Tag>}
    {attr_domain_name_arn "DomainNameArn" String, attr_domain_name_id "DomainNameId" String}
}
shapes! { domain_name_v2 "AWS::ApiGateway::DomainNameV2"
  EndpointConfiguration () {ip_address_type "IpAddressType" String, types "Types" Vec<String>}
}

resource! {
  GatewayResponse GatewayResponseRef "AWS::ApiGateway::GatewayResponse"
    (response_type "ResponseType" String, rest_api_id "RestApiId" String)
    {response_parameters "ResponseParameters" Dict<String>,
    response_templates "ResponseTemplates" Dict<String>, status_code "StatusCode" String}
    {attr_id "Id" String}
}

resource! {
  Method MethodRef "AWS::ApiGateway::Method" (http_method "HttpMethod" String,
    resource_id "ResourceId" String, rest_api_id "RestApiId" String)
    {api_key_required "ApiKeyRequired" bool, authorization_scopes "AuthorizationScopes" Vec<String>,
    authorization_type "AuthorizationType" String, authorizer_id "AuthorizerId" String,
    integration "Integration" method::Integration,
    method_responses "MethodResponses" Vec<method::MethodResponse>,
    operation_name "OperationName" String, request_models "RequestModels" Dict<String>,
    request_parameters "RequestParameters" Dict<bool>,
    request_validator_id "RequestValidatorId" String} {}
}
shapes! { method "AWS::ApiGateway::Method"
  Integration (r#type "Type" String) {cache_key_parameters "CacheKeyParameters" Vec<String>,
    cache_namespace "CacheNamespace" String, connection_id "ConnectionId" String,
    connection_type "ConnectionType" String, content_handling "ContentHandling" String,
    credentials "Credentials" String, integration_http_method "IntegrationHttpMethod" String,
    integration_responses "IntegrationResponses" Vec<IntegrationResponse>,
    integration_target "IntegrationTarget" String,
    passthrough_behavior "PassthroughBehavior" String,
    request_parameters "RequestParameters" Dict<String>,
    request_templates "RequestTemplates" Dict<String>,
    response_transfer_mode "ResponseTransferMode" String, timeout_in_millis "TimeoutInMillis" i64,
    uri "Uri" String}
  IntegrationResponse (status_code "StatusCode" String) {content_handling "ContentHandling" String,
    response_parameters "ResponseParameters" Dict<String>,
    response_templates "ResponseTemplates" Dict<String>,
    selection_pattern "SelectionPattern" String}
  MethodResponse (status_code "StatusCode" String) {response_models "ResponseModels" Dict<String>,
    response_parameters "ResponseParameters" Dict<bool>}
}

resource! {
  Model ModelRef "AWS::ApiGateway::Model" (rest_api_id "RestApiId" String)
    {content_type "ContentType" String, description "Description" String, name "Name" String,
    schema "Schema" Json} {}
}

resource! {
  RequestValidator RequestValidatorRef "AWS::ApiGateway::RequestValidator"
    (rest_api_id "RestApiId" String) {name "Name" String,
    validate_request_body "ValidateRequestBody" bool,
    validate_request_parameters "ValidateRequestParameters" bool}
    {attr_request_validator_id "RequestValidatorId" String}
}

resource! {
  Resource ResourceRef "AWS::ApiGateway::Resource" (parent_id "ParentId" String,
    path_part "PathPart" String, rest_api_id "RestApiId" String) {}
    {attr_resource_id "ResourceId" String}
}

resource! {
  RestApi RestApiRef "AWS::ApiGateway::RestApi" () {api_key_source_type "ApiKeySourceType" String,
    binary_media_types "BinaryMediaTypes" Vec<String>, body "Body" Json,
    body_s3_location "BodyS3Location" rest_api::S3Location, clone_from "CloneFrom" String,
    description "Description" String, disable_execute_api_endpoint "DisableExecuteApiEndpoint" bool,
    endpoint_access_mode "EndpointAccessMode" String,
    endpoint_configuration "EndpointConfiguration" rest_api::EndpointConfiguration,
    fail_on_warnings "FailOnWarnings" bool, minimum_compression_size "MinimumCompressionSize" i64,
    mode "Mode" String, name "Name" String, parameters "Parameters" Dict<String>,
    policy "Policy" Json, security_policy "SecurityPolicy" String, tags "Tags" Vec<cfn::Tag>,
    version "Version" String} {attr_rest_api_id "RestApiId" String,
    attr_root_resource_id "RootResourceId" String}
}
shapes! { rest_api "AWS::ApiGateway::RestApi"
  EndpointConfiguration () {ip_address_type "IpAddressType" String, types "Types" Vec<String>,
    vpc_endpoint_ids "VpcEndpointIds" Vec<String>}
  S3Location () {bucket "Bucket" String, e_tag "ETag" String, key "Key" String,
    version "Version" String}
}

resource! {
  Stage StageRef "AWS::ApiGateway::Stage" (rest_api_id "RestApiId" String)
    {access_log_setting "AccessLogSetting" stage::AccessLogSetting,
    cache_cluster_enabled "CacheClusterEnabled" bool, cache_cluster_size "CacheClusterSize" String,
    canary_setting "CanarySetting" stage::CanarySetting,
    client_certificate_id "ClientCertificateId" String, deployment_id "DeploymentId" String,
    description "Description" String, documentation_version "DocumentationVersion" String,
    method_settings "MethodSettings" Vec<stage::MethodSetting>, stage_name "StageName" String,
    tags "Tags" Vec<cfn::Tag>, tracing_enabled "TracingEnabled" bool,
    variables "Variables" Dict<String>} {}
}
shapes! { stage "AWS::ApiGateway::Stage"
  AccessLogSetting () {destination_arn "DestinationArn" String, format "Format" String}
  CanarySetting () {deployment_id "DeploymentId" String, percent_traffic "PercentTraffic" f64,
    stage_variable_overrides "StageVariableOverrides" Dict<String>,
    use_stage_cache "UseStageCache" bool}
  MethodSetting () {cache_data_encrypted "CacheDataEncrypted" bool,
    cache_ttl_in_seconds "CacheTtlInSeconds" i64, caching_enabled "CachingEnabled" bool,
    data_trace_enabled "DataTraceEnabled" bool, http_method "HttpMethod" String,
    logging_level "LoggingLevel" String, metrics_enabled "MetricsEnabled" bool,
    resource_path "ResourcePath" String, throttling_burst_limit "ThrottlingBurstLimit" i64,
    throttling_rate_limit "ThrottlingRateLimit" f64}
}

resource! {
  UsagePlan UsagePlanRef "AWS::ApiGateway::UsagePlan" ()
    {api_stages "ApiStages" Vec<usage_plan::ApiStage>, description "Description" String,
    quota "Quota" usage_plan::QuotaSettings, tags "Tags" Vec<cfn::Tag>,
    throttle "Throttle" usage_plan::ThrottleSettings, usage_plan_name "UsagePlanName" String}
    {attr_id "Id" String}
}
shapes! { usage_plan "AWS::ApiGateway::UsagePlan"
  ApiStage () {api_id "ApiId" String, stage "Stage" String,
    throttle "Throttle" Dict<ThrottleSettings>}
  QuotaSettings () {limit "Limit" i64, offset "Offset" i64, period "Period" String}
  ThrottleSettings () {burst_limit "BurstLimit" i64, rate_limit "RateLimit" f64}
}

resource! {
  UsagePlanKey UsagePlanKeyRef "AWS::ApiGateway::UsagePlanKey" (key_id "KeyId" String,
    key_type "KeyType" String, usage_plan_id "UsagePlanId" String) {} {attr_id "Id" String}
}

resource! {
  VpcLink VpcLinkRef "AWS::ApiGateway::VpcLink" (name "Name" String,
    target_arns "TargetArns" Vec<String>) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_vpc_link_id "VpcLinkId" String}
}
