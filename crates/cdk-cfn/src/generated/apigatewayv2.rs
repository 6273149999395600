// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ApiGatewayV2`, with the feature `apigatewayv2`.

use crate::cfn::define::*;

resource! {
  Api ApiRef "AWS::ApiGatewayV2::Api" ()
    {api_key_selection_expression "ApiKeySelectionExpression" String, base_path "BasePath" String,
    body "Body" Json, body_s3_location "BodyS3Location" api::BodyS3Location,
    cors_configuration "CorsConfiguration" api::Cors, credentials_arn "CredentialsArn" String,
    description "Description" String, disable_execute_api_endpoint "DisableExecuteApiEndpoint" bool,
    disable_schema_validation "DisableSchemaValidation" bool,
    fail_on_warnings "FailOnWarnings" bool, ip_address_type "IpAddressType" String,
    name "Name" String, protocol_type "ProtocolType" String, route_key "RouteKey" String,
    route_selection_expression "RouteSelectionExpression" String, tags "Tags" Dict<String>,
    target "Target" String, version "Version" String} {attr_api_endpoint "ApiEndpoint" String,
    attr_api_id "ApiId" String, attr_execute_api_arn "ExecuteApiArn" String}
}
shapes! { api "AWS::ApiGatewayV2::Api"
  BodyS3Location () {bucket "Bucket" String, etag "Etag" String, key "Key" String,
    version "Version" String}
  Cors () {allow_credentials "AllowCredentials" bool, allow_headers "AllowHeaders" Vec<String>,
    allow_methods "AllowMethods" Vec<String>, allow_origins "AllowOrigins" Vec<String>,
    expose_headers "ExposeHeaders" Vec<String>, max_age "MaxAge" i64}
}

resource! {
  ApiGatewayManagedOverrides ApiGatewayManagedOverridesRef "AWS::ApiGatewayV2::ApiGatewayManagedOverrides"
    (api_id "ApiId" String)
    {integration "Integration" api_gateway_managed_overrides::IntegrationOverrides,
    route "Route" api_gateway_managed_overrides::RouteOverrides,
    stage "Stage" api_gateway_managed_overrides::StageOverrides} {attr_id "Id" String}
}
shapes! { api_gateway_managed_overrides "AWS::ApiGatewayV2::ApiGatewayManagedOverrides"
  AccessLogSettings () {destination_arn "DestinationArn" String, format "Format" String}
  IntegrationOverrides () {description "Description" String,
    integration_method "IntegrationMethod" String,
    payload_format_version "PayloadFormatVersion" String, timeout_in_millis "TimeoutInMillis" i64}
  RouteOverrides () {authorization_scopes "AuthorizationScopes" Vec<String>,
    authorization_type "AuthorizationType" String, authorizer_id "AuthorizerId" String,
    operation_name "OperationName" String, target "Target" String}
  RouteSettings () {data_trace_enabled "DataTraceEnabled" bool,
    detailed_metrics_enabled "DetailedMetricsEnabled" bool, logging_level "LoggingLevel" String,
    throttling_burst_limit "ThrottlingBurstLimit" i64,
    throttling_rate_limit "ThrottlingRateLimit" f64}
  StageOverrides () {access_log_settings "AccessLogSettings" AccessLogSettings,
    auto_deploy "AutoDeploy" bool, default_route_settings "DefaultRouteSettings" RouteSettings,
    description "Description" String, route_settings "RouteSettings" Dict<RouteSettings>,
    stage_variables "StageVariables" Dict<String>}
}

resource! {
  ApiMapping ApiMappingRef "AWS::ApiGatewayV2::ApiMapping" (api_id "ApiId" String,
    domain_name "DomainName" String, stage "Stage" String) {api_mapping_key "ApiMappingKey" String}
    {attr_api_mapping_id "ApiMappingId" String}
}

resource! {
  Authorizer AuthorizerRef "AWS::ApiGatewayV2::Authorizer" (api_id "ApiId" String,
    authorizer_type "AuthorizerType" String, name "Name" String)
    {authorizer_credentials_arn "AuthorizerCredentialsArn" String,
    authorizer_payload_format_version "AuthorizerPayloadFormatVersion" String,
    authorizer_result_ttl_in_seconds "AuthorizerResultTtlInSeconds" i64,
    authorizer_uri "AuthorizerUri" String, enable_simple_responses "EnableSimpleResponses" bool,
    identity_source "IdentitySource" Vec<String>,
    identity_validation_expression "IdentityValidationExpression" String,
    jwt_configuration "JwtConfiguration" authorizer::JWTConfiguration}
    {attr_authorizer_id "AuthorizerId" String}
}
shapes! { authorizer "AWS::ApiGatewayV2::Authorizer"
  JWTConfiguration () {audience "Audience" Vec<String>, issuer "Issuer" String}
}

resource! {
  Deployment DeploymentRef "AWS::ApiGatewayV2::Deployment" (api_id "ApiId" String)
    {description "Description" String, stage_name "StageName" String}
    {attr_deployment_id "DeploymentId" String}
}

resource! {
  DomainName DomainNameRef "AWS::ApiGatewayV2::DomainName" (domain_name "DomainName" String)
    {domain_name_configurations "DomainNameConfigurations" Vec<domain_name::DomainNameConfiguration>,
    mutual_tls_authentication "MutualTlsAuthentication" domain_name::MutualTlsAuthentication,
    routing_mode "RoutingMode" String, tags "Tags" Dict<String>}
    {attr_domain_name_arn "DomainNameArn" String,
    attr_regional_domain_name "RegionalDomainName" String,
    attr_regional_hosted_zone_id "RegionalHostedZoneId" String}
}
shapes! { domain_name "AWS::ApiGatewayV2::DomainName"
  DomainNameConfiguration () {certificate_arn "CertificateArn" String,
    certificate_name "CertificateName" String, endpoint_type "EndpointType" String,
    ip_address_type "IpAddressType" String,
    ownership_verification_certificate_arn "OwnershipVerificationCertificateArn" String,
    security_policy "SecurityPolicy" String}
  MutualTlsAuthentication () {truststore_uri "TruststoreUri" String,
    truststore_version "TruststoreVersion" String}
}

resource! {
  Integration IntegrationRef "AWS::ApiGatewayV2::Integration" (api_id "ApiId" String,
    integration_type "IntegrationType" String) {connection_id "ConnectionId" String,
    connection_type "ConnectionType" String,
    content_handling_strategy "ContentHandlingStrategy" String,
    credentials_arn "CredentialsArn" String, description "Description" String,
    integration_method "IntegrationMethod" String, integration_subtype "IntegrationSubtype" String,
    integration_uri "IntegrationUri" String, passthrough_behavior "PassthroughBehavior" String,
    payload_format_version "PayloadFormatVersion" String,
    request_parameters "RequestParameters" Dict<String>,
    request_templates "RequestTemplates" Dict<String>,
    response_parameters "ResponseParameters" Dict<integration::ResponseParameterMap>,
    template_selection_expression "TemplateSelectionExpression" String,
    timeout_in_millis "TimeoutInMillis" i64, tls_config "TlsConfig" integration::TlsConfig}
    {attr_integration_id "IntegrationId" String}
}
shapes! { integration "AWS::ApiGatewayV2::Integration"
  ResponseParameter () {destination "Destination" String, source "Source" String}
  ResponseParameterMap () {response_parameters "ResponseParameters" Vec<ResponseParameter>}
  TlsConfig () {server_name_to_verify "ServerNameToVerify" String}
}

resource! {
  IntegrationResponse IntegrationResponseRef "AWS::ApiGatewayV2::IntegrationResponse"
    (api_id "ApiId" String, integration_id "IntegrationId" String,
    integration_response_key "IntegrationResponseKey" String)
    {content_handling_strategy "ContentHandlingStrategy" String,
    response_parameters "ResponseParameters" Json, response_templates "ResponseTemplates" Json,
    template_selection_expression "TemplateSelectionExpression" String}
    {attr_integration_response_id "IntegrationResponseId" String}
}

resource! {
  Model ModelRef "AWS::ApiGatewayV2::Model" (api_id "ApiId" String, name "Name" String,
    schema "Schema" Json) {content_type "ContentType" String, description "Description" String}
    {attr_model_id "ModelId" String}
}

resource! {
  PortalProduct PortalProductRef "AWS::ApiGatewayV2::PortalProduct"
    (display_name "DisplayName" String) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_last_modified "LastModified" String,
    attr_portal_product_arn "PortalProductArn" String,
    attr_portal_product_id "PortalProductId" String}
}

resource! {
  Route RouteRef "AWS::ApiGatewayV2::Route" (api_id "ApiId" String, route_key "RouteKey" String)
    {api_key_required "ApiKeyRequired" bool, authorization_scopes "AuthorizationScopes" Vec<String>,
    authorization_type "AuthorizationType" String, authorizer_id "AuthorizerId" String,
    model_selection_expression "ModelSelectionExpression" String,
    operation_name "OperationName" String, request_models "RequestModels" Json,
    request_parameters "RequestParameters" Json,
    route_response_selection_expression "RouteResponseSelectionExpression" String,
    target "Target" String} {attr_route_id "RouteId" String}
}

resource! {
  RouteResponse RouteResponseRef "AWS::ApiGatewayV2::RouteResponse" (api_id "ApiId" String,
    route_id "RouteId" String, route_response_key "RouteResponseKey" String)
    {model_selection_expression "ModelSelectionExpression" String,
    response_models "ResponseModels" Json,
    response_parameters "ResponseParameters" Dict<route_response::ParameterConstraints>}
    {attr_route_response_id "RouteResponseId" String}
}
shapes! { route_response "AWS::ApiGatewayV2::RouteResponse"
  ParameterConstraints (required "Required" bool) {}
}

resource! {
  RoutingRule RoutingRuleRef "AWS::ApiGatewayV2::RoutingRule"
    (actions "Actions" Vec<routing_rule::Action>,
    conditions "Conditions" Vec<routing_rule::Condition>, domain_name_arn "DomainNameArn" String,
    priority "Priority" i64) {} {attr_routing_rule_arn "RoutingRuleArn" String,
    attr_routing_rule_id "RoutingRuleId" String}
}
shapes! { routing_rule "AWS::ApiGatewayV2::RoutingRule"
  Action (invoke_api "InvokeApi" ActionInvokeApi) {}
  ActionInvokeApi (api_id "ApiId" String, stage "Stage" String)
    {strip_base_path "StripBasePath" bool}
  Condition () {match_base_paths "MatchBasePaths" MatchBasePaths,
    match_headers "MatchHeaders" MatchHeaders}
  MatchBasePaths (any_of "AnyOf" Vec<String>) {}
  MatchHeaderValue (header "Header" String, value_glob "ValueGlob" String) {}
  MatchHeaders (any_of "AnyOf" Vec<MatchHeaderValue>) {}
}

resource! {
  Stage StageRef "AWS::ApiGatewayV2::Stage" (api_id "ApiId" String, stage_name "StageName" String)
    {access_log_settings "AccessLogSettings" stage::AccessLogSettings,
    access_policy_id "AccessPolicyId" String, auto_deploy "AutoDeploy" bool,
    client_certificate_id "ClientCertificateId" String,
    default_route_settings "DefaultRouteSettings" stage::RouteSettings,
    deployment_id "DeploymentId" String, description "Description" String,
    route_settings "RouteSettings" Json, stage_variables "StageVariables" Json, tags "Tags" Json} {}
}
shapes! { stage "AWS::ApiGatewayV2::Stage"
  AccessLogSettings () {destination_arn "DestinationArn" String, format "Format" String}
  RouteSettings () {data_trace_enabled "DataTraceEnabled" bool,
    detailed_metrics_enabled "DetailedMetricsEnabled" bool, logging_level "LoggingLevel" String,
    throttling_burst_limit "ThrottlingBurstLimit" i64,
    throttling_rate_limit "ThrottlingRateLimit" f64}
}

resource! {
  VpcLink VpcLinkRef "AWS::ApiGatewayV2::VpcLink" (name "Name" String,
    subnet_ids "SubnetIds" Vec<String>) {security_group_ids "SecurityGroupIds" Vec<String>,
    tags "Tags" Dict<String>} {attr_vpc_link_id "VpcLinkId" String}
}
