// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ApiGatewayV2`, with the feature `apigatewayv2`.

use crate::define::*;

resource! {
  Api ApiRef "AWS::ApiGatewayV2::Api" (cfn "apigatewayv2-api") ()
    {api_key_selection_expression "ApiKeySelectionExpression" String, base_path "BasePath" String,
    body "Body" Json, body_s3_location "BodyS3Location" api::BodyS3Location,
    cors_configuration "CorsConfiguration" api::Cors, credentials_arn "CredentialsArn" String,
    description "Description" String, disable_execute_api_endpoint "DisableExecuteApiEndpoint" bool,
    disable_schema_validation "DisableSchemaValidation" bool,
    fail_on_warnings "FailOnWarnings" bool, ip_address_type "IpAddressType" String,
    name "Name" String, protocol_type "ProtocolType" String as new, route_key "RouteKey" String,
    route_selection_expression "RouteSelectionExpression" String, tags "Tags" Dict<String>,
    target "Target" String, version "Version" String} {attr_api_endpoint "ApiEndpoint" String,
    attr_api_id "ApiId" String, attr_execute_api_arn "ExecuteApiArn" String}
  mod api
  BodyS3Location "bodys3location" () {bucket "Bucket" String, etag "Etag" String, key "Key" String,
    version "Version" String}
  Cors "cors" () {allow_credentials "AllowCredentials" bool,
    allow_headers "AllowHeaders" Vec<String>, allow_methods "AllowMethods" Vec<String>,
    allow_origins "AllowOrigins" Vec<String>, expose_headers "ExposeHeaders" Vec<String>,
    max_age "MaxAge" i64}
}

resource! {
  ApiGatewayManagedOverrides ApiGatewayManagedOverridesRef "AWS::ApiGatewayV2::ApiGatewayManagedOverrides"
    (cfn "apigatewayv2-apigatewaymanagedoverrides") (api_id "ApiId" String as new)
    {integration "Integration" api_gateway_managed_overrides::IntegrationOverrides,
    route "Route" api_gateway_managed_overrides::RouteOverrides,
    stage "Stage" api_gateway_managed_overrides::StageOverrides} {attr_id "Id" String}
  mod api_gateway_managed_overrides
  AccessLogSettings "accesslogsettings" () {destination_arn "DestinationArn" String,
    format "Format" String}
  IntegrationOverrides "integrationoverrides" () {description "Description" String,
    integration_method "IntegrationMethod" String,
    payload_format_version "PayloadFormatVersion" String, timeout_in_millis "TimeoutInMillis" i64}
  RouteOverrides "routeoverrides" () {authorization_scopes "AuthorizationScopes" Vec<String>,
    authorization_type "AuthorizationType" String, authorizer_id "AuthorizerId" String,
    operation_name "OperationName" String, target "Target" String}
  RouteSettings "routesettings" () {data_trace_enabled "DataTraceEnabled" bool,
    detailed_metrics_enabled "DetailedMetricsEnabled" bool, logging_level "LoggingLevel" String,
    throttling_burst_limit "ThrottlingBurstLimit" i64,
    throttling_rate_limit "ThrottlingRateLimit" f64}
  StageOverrides "stageoverrides" () {access_log_settings "AccessLogSettings" AccessLogSettings,
    auto_deploy "AutoDeploy" bool, default_route_settings "DefaultRouteSettings" RouteSettings,
    description "Description" String, route_settings "RouteSettings" Dict<RouteSettings>,
    stage_variables "StageVariables" Dict<String>}
}

resource! {
  ApiMapping ApiMappingRef "AWS::ApiGatewayV2::ApiMapping" (cfn "apigatewayv2-apimapping")
    (api_id "ApiId" String, domain_name "DomainName" String as new, stage "Stage" String)
    {api_mapping_key "ApiMappingKey" String} {attr_api_mapping_id "ApiMappingId" String}
}

resource! {
  Authorizer AuthorizerRef "AWS::ApiGatewayV2::Authorizer" (cfn "apigatewayv2-authorizer")
    (api_id "ApiId" String as new, authorizer_type "AuthorizerType" String, name "Name" String)
    {authorizer_credentials_arn "AuthorizerCredentialsArn" String,
    authorizer_payload_format_version "AuthorizerPayloadFormatVersion" String,
    authorizer_result_ttl_in_seconds "AuthorizerResultTtlInSeconds" i64,
    authorizer_uri "AuthorizerUri" String, enable_simple_responses "EnableSimpleResponses" bool,
    identity_source "IdentitySource" Vec<String>,
    identity_validation_expression "IdentityValidationExpression" String,
    jwt_configuration "JwtConfiguration" authorizer::JWTConfiguration}
    {attr_authorizer_id "AuthorizerId" String}
  mod authorizer
  JWTConfiguration "jwtconfiguration" () {audience "Audience" Vec<String>, issuer "Issuer" String}
}

resource! {
  Deployment DeploymentRef "AWS::ApiGatewayV2::Deployment" (cfn "apigatewayv2-deployment")
    (api_id "ApiId" String as new) {description "Description" String, stage_name "StageName" String}
    {attr_deployment_id "DeploymentId" String}
}

resource! {
  DomainName DomainNameRef "AWS::ApiGatewayV2::DomainName" (cfn "apigatewayv2-domainname")
    (domain_name "DomainName" String as new)
    {domain_name_configurations "DomainNameConfigurations" Vec<domain_name::DomainNameConfiguration>,
    mutual_tls_authentication "MutualTlsAuthentication" domain_name::MutualTlsAuthentication,
    routing_mode "RoutingMode" String = "API_MAPPING_ONLY`, `ROUTING_RULE_THEN_API_MAPPING`, `ROUTING_RULE_ONLY",
    tags "Tags" Dict<String>} {attr_domain_name_arn "DomainNameArn" String,
    attr_regional_domain_name "RegionalDomainName" String,
    attr_regional_hosted_zone_id "RegionalHostedZoneId" String}
  mod domain_name
  DomainNameConfiguration "domainnameconfiguration" () {certificate_arn "CertificateArn" String,
    certificate_name "CertificateName" String, endpoint_type "EndpointType" String,
    ip_address_type "IpAddressType" String,
    ownership_verification_certificate_arn "OwnershipVerificationCertificateArn" String,
    security_policy "SecurityPolicy" String}
  MutualTlsAuthentication "mutualtlsauthentication" () {truststore_uri "TruststoreUri" String,
    truststore_version "TruststoreVersion" String}
}

resource! {
  Integration IntegrationRef "AWS::ApiGatewayV2::Integration" (cfn "apigatewayv2-integration")
    (api_id "ApiId" String as new, integration_type "IntegrationType" String)
    {connection_id "ConnectionId" String, connection_type "ConnectionType" String,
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
  mod integration
  ResponseParameter "responseparameter" () {destination "Destination" String,
    source "Source" String}
  ResponseParameterMap "responseparametermap" ()
    {response_parameters "ResponseParameters" Vec<ResponseParameter>}
  TlsConfig "tlsconfig" () {server_name_to_verify "ServerNameToVerify" String}
}

resource! {
  IntegrationResponse IntegrationResponseRef "AWS::ApiGatewayV2::IntegrationResponse"
    (cfn "apigatewayv2-integrationresponse") (api_id "ApiId" String as new,
    integration_id "IntegrationId" String as new,
    integration_response_key "IntegrationResponseKey" String)
    {content_handling_strategy "ContentHandlingStrategy" String,
    response_parameters "ResponseParameters" Json, response_templates "ResponseTemplates" Json,
    template_selection_expression "TemplateSelectionExpression" String}
    {attr_integration_response_id "IntegrationResponseId" String}
}

resource! {
  Model ModelRef "AWS::ApiGatewayV2::Model" (cfn "apigatewayv2-model")
    (api_id "ApiId" String as new, name "Name" String, schema "Schema" Json)
    {content_type "ContentType" String, description "Description" String}
    {attr_model_id "ModelId" String}
}

resource! {
  PortalProduct PortalProductRef "AWS::ApiGatewayV2::PortalProduct"
    (cfn "apigatewayv2-portalproduct") (display_name "DisplayName" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_last_modified "LastModified" String, attr_portal_product_arn "PortalProductArn" String,
    attr_portal_product_id "PortalProductId" String}
}

resource! {
  Route RouteRef "AWS::ApiGatewayV2::Route" (cfn "apigatewayv2-route")
    (api_id "ApiId" String as new, route_key "RouteKey" String)
    {api_key_required "ApiKeyRequired" bool, authorization_scopes "AuthorizationScopes" Vec<String>,
    authorization_type "AuthorizationType" String, authorizer_id "AuthorizerId" String,
    model_selection_expression "ModelSelectionExpression" String,
    operation_name "OperationName" String, request_models "RequestModels" Json,
    request_parameters "RequestParameters" Json,
    route_response_selection_expression "RouteResponseSelectionExpression" String,
    target "Target" String} {attr_route_id "RouteId" String}
}

resource! {
  RouteResponse RouteResponseRef "AWS::ApiGatewayV2::RouteResponse"
    (cfn "apigatewayv2-routeresponse") (api_id "ApiId" String as new,
    route_id "RouteId" String as new, route_response_key "RouteResponseKey" String)
    {model_selection_expression "ModelSelectionExpression" String,
    response_models "ResponseModels" Json,
    response_parameters "ResponseParameters" Dict<route_response::ParameterConstraints>}
    {attr_route_response_id "RouteResponseId" String}
  mod route_response
  ParameterConstraints "parameterconstraints" (required "Required" bool) {}
}

resource! {
  RoutingRule RoutingRuleRef "AWS::ApiGatewayV2::RoutingRule" (cfn "apigatewayv2-routingrule")
    (actions "Actions" Vec<routing_rule::Action>,
    conditions "Conditions" Vec<routing_rule::Condition>,
    domain_name_arn "DomainNameArn" String as new, priority "Priority" i64) {}
    {attr_routing_rule_arn "RoutingRuleArn" String, attr_routing_rule_id "RoutingRuleId" String}
  mod routing_rule
  Action "action" (invoke_api "InvokeApi" ActionInvokeApi) {}
  ActionInvokeApi "actioninvokeapi" (api_id "ApiId" String, stage "Stage" String)
    {strip_base_path "StripBasePath" bool}
  Condition "condition" () {match_base_paths "MatchBasePaths" MatchBasePaths,
    match_headers "MatchHeaders" MatchHeaders}
  MatchBasePaths "matchbasepaths" (any_of "AnyOf" Vec<String>) {}
  MatchHeaderValue "matchheadervalue" (header "Header" String, value_glob "ValueGlob" String) {}
  MatchHeaders "matchheaders" (any_of "AnyOf" Vec<MatchHeaderValue>) {}
}

resource! {
  Stage StageRef "AWS::ApiGatewayV2::Stage" (cfn "apigatewayv2-stage")
    (api_id "ApiId" String as new, stage_name "StageName" String as new)
    {access_log_settings "AccessLogSettings" stage::AccessLogSettings,
    access_policy_id "AccessPolicyId" String, auto_deploy "AutoDeploy" bool,
    client_certificate_id "ClientCertificateId" String,
    default_route_settings "DefaultRouteSettings" stage::RouteSettings,
    deployment_id "DeploymentId" String, description "Description" String,
    route_settings "RouteSettings" Json, stage_variables "StageVariables" Json, tags "Tags" Json} {}
  mod stage
  AccessLogSettings "accesslogsettings" () {destination_arn "DestinationArn" String,
    format "Format" String}
  RouteSettings "routesettings" () {data_trace_enabled "DataTraceEnabled" bool,
    detailed_metrics_enabled "DetailedMetricsEnabled" bool, logging_level "LoggingLevel" String,
    throttling_burst_limit "ThrottlingBurstLimit" i64,
    throttling_rate_limit "ThrottlingRateLimit" f64}
}

resource! {
  VpcLink VpcLinkRef "AWS::ApiGatewayV2::VpcLink" (cfn "apigatewayv2-vpclink") (name "Name" String,
    subnet_ids "SubnetIds" Vec<String> as new)
    {security_group_ids "SecurityGroupIds" Vec<String> as new, tags "Tags" Dict<String>}
    {attr_vpc_link_id "VpcLinkId" String}
}
