// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ApiGateway`, with the feature `apigateway`.

use crate::define::*;

resource! {
  Account AccountRef "AWS::ApiGateway::Account" (cfn "apigateway-account") ()
    {cloud_watch_role_arn "CloudWatchRoleArn" String} {attr_id "Id" String}
}

resource! {
  ApiKey ApiKeyRef "AWS::ApiGateway::ApiKey" (cfn "apigateway-apikey") ()
    {customer_id "CustomerId" String, description "Description" String, enabled "Enabled" bool,
    generate_distinct_id "GenerateDistinctId" bool as new, name "Name" String as new,
    stage_keys "StageKeys" Vec<api_key::StageKey>, tags "Tags" Vec<cfn::Tag>,
    value "Value" String as new} {attr_api_key_id "APIKeyId" String}
  mod api_key
  StageKey "stagekey" () {rest_api_id "RestApiId" String, stage_name "StageName" String}
}

resource! {
  Authorizer AuthorizerRef "AWS::ApiGateway::Authorizer" (cfn "apigateway-authorizer")
    (name "Name" String, rest_api_id "RestApiId" String as new, r#type "Type" String)
    {authorizer_credentials "AuthorizerCredentials" String,
    authorizer_result_ttl_in_seconds "AuthorizerResultTtlInSeconds" i64,
    authorizer_uri "AuthorizerUri" String, auth_type "AuthType" String,
    identity_source "IdentitySource" String,
    identity_validation_expression "IdentityValidationExpression" String,
    jwt_configuration "JwtConfiguration" authorizer::JwtConfiguration,
    provider_arns "ProviderARNs" Vec<String>} {attr_authorizer_id "AuthorizerId" String}
  mod authorizer
  JwtAdditionalClaim "jwtadditionalclaim" (claim_name "ClaimName" String, format "Format" String)
    {expected_values "ExpectedValues" Vec<String>, required "Required" bool}
  JwtConfiguration "jwtconfiguration" (default_algorithms "DefaultAlgorithms" Vec<String>,
    issuers "Issuers" Vec<JwtIssuer>) {}
  JwtIssuer "jwtissuer" (audiences "Audiences" Vec<String>, issuer "Issuer" String)
    {additional_claims "AdditionalClaims" Vec<JwtAdditionalClaim>}
}

resource! {
  BasePathMapping BasePathMappingRef "AWS::ApiGateway::BasePathMapping"
    (cfn "apigateway-basepathmapping") (domain_name "DomainName" String as new)
    {base_path "BasePath" String as new, id "Id" String, rest_api_id "RestApiId" String,
    stage "Stage" String} {}
}

resource! {
  BasePathMappingV2 BasePathMappingV2Ref "AWS::ApiGateway::BasePathMappingV2"
    (cfn "apigateway-basepathmappingv2") (domain_name_arn "DomainNameArn" String as new,
    rest_api_id "RestApiId" String) {base_path "BasePath" String as new, stage "Stage" String}
    {attr_base_path_mapping_arn "BasePathMappingArn" String}
}

resource! {
  ClientCertificate ClientCertificateRef "AWS::ApiGateway::ClientCertificate"
    (cfn "apigateway-clientcertificate") () {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_client_certificate_id "ClientCertificateId" String}
}

resource! {
  Deployment DeploymentRef "AWS::ApiGateway::Deployment" (cfn "apigateway-deployment")
    (rest_api_id "RestApiId" String as new)
    {deployment_canary_settings "DeploymentCanarySettings" deployment::DeploymentCanarySettings as new,
    description "Description" String,
    stage_description "StageDescription" deployment::StageDescription,
    stage_name "StageName" String} {attr_deployment_id "DeploymentId" String}
  mod deployment
  AccessLogSetting "accesslogsetting" () {destination_arn "DestinationArn" String,
    format "Format" String}
  CanarySetting "canarysetting" () {percent_traffic "PercentTraffic" f64,
    stage_variable_overrides "StageVariableOverrides" Dict<String>,
    use_stage_cache "UseStageCache" bool}
  DeploymentCanarySettings "deploymentcanarysettings" ()
    {percent_traffic "PercentTraffic" f64 as new,
    stage_variable_overrides "StageVariableOverrides" Dict<String> as new,
    use_stage_cache "UseStageCache" bool as new}
  MethodSetting "methodsetting" () {cache_data_encrypted "CacheDataEncrypted" bool,
    cache_ttl_in_seconds "CacheTtlInSeconds" i64, caching_enabled "CachingEnabled" bool,
    data_trace_enabled "DataTraceEnabled" bool, http_method "HttpMethod" String,
    logging_level "LoggingLevel" String, metrics_enabled "MetricsEnabled" bool,
    resource_path "ResourcePath" String, throttling_burst_limit "ThrottlingBurstLimit" i64,
    throttling_rate_limit "ThrottlingRateLimit" f64}
  StageDescription "stagedescription" () {access_log_setting "AccessLogSetting" AccessLogSetting,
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
    (cfn "apigateway-documentationpart") (location "Location" documentation_part::Location as new,
    properties "Properties" String, rest_api_id "RestApiId" String as new) {}
    {attr_documentation_part_id "DocumentationPartId" String}
  mod documentation_part
  Location "location" () {method "Method" String as new, name "Name" String as new,
    path "Path" String as new, status_code "StatusCode" String as new,
    r#type "Type" String = "API`, `AUTHORIZER`, `MODEL`, `RESOURCE`, `METHOD`, `PATH_PARAMETER`, `QUERY_PARAMETER`, `REQUEST_HEADER`, `REQUEST_BODY`, `RESPONSE`, `RESPONSE_HEADER`, `RESPONSE_BODY" as new}
}

resource! {
  DocumentationVersion DocumentationVersionRef "AWS::ApiGateway::DocumentationVersion"
    (cfn "apigateway-documentationversion")
    (documentation_version "DocumentationVersion" String as new,
    rest_api_id "RestApiId" String as new) {description "Description" String} {}
}

resource! {
  DomainName DomainNameRef "AWS::ApiGateway::DomainName" (cfn "apigateway-domainname") ()
    {certificate_arn "CertificateArn" String, domain_name "DomainName" String as new,
    endpoint_access_mode "EndpointAccessMode" String,
    endpoint_configuration "EndpointConfiguration" domain_name::EndpointConfiguration,
    mutual_tls_authentication "MutualTlsAuthentication" domain_name::MutualTlsAuthentication,
    ownership_verification_certificate_arn "OwnershipVerificationCertificateArn" String,
    regional_certificate_arn "RegionalCertificateArn" String,
    routing_mode "RoutingMode" String = "BASE_PATH_MAPPING_ONLY`, `ROUTING_RULE_THEN_BASE_PATH_MAPPING`, `ROUTING_RULE_ONLY",
    security_policy "SecurityPolicy" String, tags "Tags" Vec<cfn::Tag>}
    {attr_distribution_domain_name "DistributionDomainName" String,
    attr_distribution_hosted_zone_id "DistributionHostedZoneId" String,
    attr_domain_name_arn "DomainNameArn" String,
    attr_regional_domain_name "RegionalDomainName" String,
    attr_regional_hosted_zone_id "RegionalHostedZoneId" String}
  mod domain_name
  EndpointConfiguration "endpointconfiguration" () {ip_address_type "IpAddressType" String,
    types "Types" Vec<String>}
  MutualTlsAuthentication "mutualtlsauthentication" () {truststore_uri "TruststoreUri" String,
    truststore_version "TruststoreVersion" String}
}

resource! {
  DomainNameAccessAssociation DomainNameAccessAssociationRef "AWS::ApiGateway::DomainNameAccessAssociation"
    (cfn "apigateway-domainnameaccessassociation")
    (access_association_source "AccessAssociationSource" String as new,
    access_association_source_type "AccessAssociationSourceType" String = "VPCE" as new,
    domain_name_arn "DomainNameArn" String as new) {tags "Tags" Vec<cfn::Tag> as new}
    {attr_domain_name_access_association_arn "DomainNameAccessAssociationArn" String}
}

resource! {
  DomainNameV2 DomainNameV2Ref "AWS::ApiGateway::DomainNameV2" (cfn "apigateway-domainnamev2") ()
    {certificate_arn "CertificateArn" String, domain_name "DomainName" String as new,
    endpoint_access_mode "EndpointAccessMode" String,
    endpoint_configuration "EndpointConfiguration" domain_name_v2::EndpointConfiguration as new,
    policy "Policy" Json,
    routing_mode "RoutingMode" String = "BASE_PATH_MAPPING_ONLY`, `ROUTING_RULE_THEN_BASE_PATH_MAPPING`, `ROUTING_RULE_ONLY",
    security_policy "SecurityPolicy" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_domain_name_arn "DomainNameArn" String, attr_domain_name_id "DomainNameId" String}
  mod domain_name_v2
  EndpointConfiguration "endpointconfiguration" () {ip_address_type "IpAddressType" String as new,
    types "Types" Vec<String> as new}
}

resource! {
  GatewayResponse GatewayResponseRef "AWS::ApiGateway::GatewayResponse"
    (cfn "apigateway-gatewayresponse") (response_type "ResponseType" String as new,
    rest_api_id "RestApiId" String as new) {response_parameters "ResponseParameters" Dict<String>,
    response_templates "ResponseTemplates" Dict<String>, status_code "StatusCode" String}
    {attr_id "Id" String}
}

resource! {
  Method MethodRef "AWS::ApiGateway::Method" (cfn "apigateway-method")
    (http_method "HttpMethod" String as new, resource_id "ResourceId" String as new,
    rest_api_id "RestApiId" String as new) {api_key_required "ApiKeyRequired" bool,
    authorization_scopes "AuthorizationScopes" Vec<String>,
    authorization_type "AuthorizationType" String, authorizer_id "AuthorizerId" String,
    integration "Integration" method::Integration,
    method_responses "MethodResponses" Vec<method::MethodResponse>,
    operation_name "OperationName" String, request_models "RequestModels" Dict<String>,
    request_parameters "RequestParameters" Dict<bool>,
    request_validator_id "RequestValidatorId" String} {}
  mod method
  Integration "integration"
    (r#type "Type" String = "AWS`, `AWS_PROXY`, `HTTP`, `HTTP_PROXY`, `MOCK")
    {cache_key_parameters "CacheKeyParameters" Vec<String>, cache_namespace "CacheNamespace" String,
    connection_id "ConnectionId" String,
    connection_type "ConnectionType" String = "INTERNET`, `VPC_LINK",
    content_handling "ContentHandling" String = "CONVERT_TO_BINARY`, `CONVERT_TO_TEXT",
    credentials "Credentials" String, integration_http_method "IntegrationHttpMethod" String,
    integration_responses "IntegrationResponses" Vec<IntegrationResponse>,
    integration_target "IntegrationTarget" String,
    passthrough_behavior "PassthroughBehavior" String = "WHEN_NO_MATCH`, `WHEN_NO_TEMPLATES`, `NEVER",
    request_parameters "RequestParameters" Dict<String>,
    request_templates "RequestTemplates" Dict<String>,
    response_transfer_mode "ResponseTransferMode" String = "BUFFERED`, `STREAM",
    timeout_in_millis "TimeoutInMillis" i64, uri "Uri" String}
  IntegrationResponse "integrationresponse" (status_code "StatusCode" String)
    {content_handling "ContentHandling" String = "CONVERT_TO_BINARY`, `CONVERT_TO_TEXT",
    response_parameters "ResponseParameters" Dict<String>,
    response_templates "ResponseTemplates" Dict<String>,
    selection_pattern "SelectionPattern" String}
  MethodResponse "methodresponse" (status_code "StatusCode" String)
    {response_models "ResponseModels" Dict<String>,
    response_parameters "ResponseParameters" Dict<bool>}
}

resource! {
  Model ModelRef "AWS::ApiGateway::Model" (cfn "apigateway-model")
    (rest_api_id "RestApiId" String as new) {content_type "ContentType" String as new,
    description "Description" String, name "Name" String as new, schema "Schema" Json} {}
}

resource! {
  RequestValidator RequestValidatorRef "AWS::ApiGateway::RequestValidator"
    (cfn "apigateway-requestvalidator") (rest_api_id "RestApiId" String as new)
    {name "Name" String as new, validate_request_body "ValidateRequestBody" bool,
    validate_request_parameters "ValidateRequestParameters" bool}
    {attr_request_validator_id "RequestValidatorId" String}
}

resource! {
  Resource ResourceRef "AWS::ApiGateway::Resource" (cfn "apigateway-resource")
    (parent_id "ParentId" String as new, path_part "PathPart" String as new,
    rest_api_id "RestApiId" String as new) {} {attr_resource_id "ResourceId" String}
}

resource! {
  RestApi RestApiRef "AWS::ApiGateway::RestApi" (cfn "apigateway-restapi") ()
    {api_key_source_type "ApiKeySourceType" String,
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
  mod rest_api
  EndpointConfiguration "endpointconfiguration" () {ip_address_type "IpAddressType" String,
    types "Types" Vec<String>, vpc_endpoint_ids "VpcEndpointIds" Vec<String>}
  S3Location "s3location" () {bucket "Bucket" String, e_tag "ETag" String, key "Key" String,
    version "Version" String}
}

resource! {
  Stage StageRef "AWS::ApiGateway::Stage" (cfn "apigateway-stage")
    (rest_api_id "RestApiId" String as new)
    {access_log_setting "AccessLogSetting" stage::AccessLogSetting,
    cache_cluster_enabled "CacheClusterEnabled" bool, cache_cluster_size "CacheClusterSize" String,
    canary_setting "CanarySetting" stage::CanarySetting,
    client_certificate_id "ClientCertificateId" String, deployment_id "DeploymentId" String,
    description "Description" String, documentation_version "DocumentationVersion" String,
    method_settings "MethodSettings" Vec<stage::MethodSetting>,
    stage_name "StageName" String as new, tags "Tags" Vec<cfn::Tag>,
    tracing_enabled "TracingEnabled" bool, variables "Variables" Dict<String>} {}
  mod stage
  AccessLogSetting "accesslogsetting" () {destination_arn "DestinationArn" String,
    format "Format" String}
  CanarySetting "canarysetting" () {deployment_id "DeploymentId" String,
    percent_traffic "PercentTraffic" f64,
    stage_variable_overrides "StageVariableOverrides" Dict<String>,
    use_stage_cache "UseStageCache" bool}
  MethodSetting "methodsetting" () {cache_data_encrypted "CacheDataEncrypted" bool,
    cache_ttl_in_seconds "CacheTtlInSeconds" i64, caching_enabled "CachingEnabled" bool,
    data_trace_enabled "DataTraceEnabled" bool, http_method "HttpMethod" String,
    logging_level "LoggingLevel" String, metrics_enabled "MetricsEnabled" bool,
    resource_path "ResourcePath" String, throttling_burst_limit "ThrottlingBurstLimit" i64,
    throttling_rate_limit "ThrottlingRateLimit" f64}
}

resource! {
  UsagePlan UsagePlanRef "AWS::ApiGateway::UsagePlan" (cfn "apigateway-usageplan") ()
    {api_stages "ApiStages" Vec<usage_plan::ApiStage>, description "Description" String,
    quota "Quota" usage_plan::QuotaSettings, tags "Tags" Vec<cfn::Tag>,
    throttle "Throttle" usage_plan::ThrottleSettings, usage_plan_name "UsagePlanName" String}
    {attr_id "Id" String}
  mod usage_plan
  ApiStage "apistage" () {api_id "ApiId" String, stage "Stage" String,
    throttle "Throttle" Dict<ThrottleSettings>}
  QuotaSettings "quotasettings" () {limit "Limit" i64, offset "Offset" i64, period "Period" String}
  ThrottleSettings "throttlesettings" () {burst_limit "BurstLimit" i64, rate_limit "RateLimit" f64}
}

resource! {
  UsagePlanKey UsagePlanKeyRef "AWS::ApiGateway::UsagePlanKey" (cfn "apigateway-usageplankey")
    (key_id "KeyId" String as new, key_type "KeyType" String = "API_KEY" as new,
    usage_plan_id "UsagePlanId" String as new) {} {attr_id "Id" String}
}

resource! {
  VpcLink VpcLinkRef "AWS::ApiGateway::VpcLink" (cfn "apigateway-vpclink") (name "Name" String,
    target_arns "TargetArns" Vec<String> as new) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_vpc_link_id "VpcLinkId" String}
}
