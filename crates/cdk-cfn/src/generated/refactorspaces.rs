// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::RefactorSpaces`, with the feature `refactorspaces`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::RefactorSpaces::Application" (cfn "refactorspaces-application")
    (environment_identifier "EnvironmentIdentifier" String as new, name "Name" String as new,
    proxy_type "ProxyType" String = "API_GATEWAY" as new, vpc_id "VpcId" String as new)
    {api_gateway_proxy "ApiGatewayProxy" application::ApiGatewayProxyInput as new,
    tags "Tags" Vec<cfn::Tag>} {attr_api_gateway_id "ApiGatewayId" String,
    attr_application_identifier "ApplicationIdentifier" String, attr_arn "Arn" String,
    attr_nlb_arn "NlbArn" String, attr_nlb_name "NlbName" String, attr_proxy_url "ProxyUrl" String,
    attr_stage_name "StageName" String, attr_vpc_link_id "VpcLinkId" String}
  mod application
  ApiGatewayProxyInput "apigatewayproxyinput" ()
    {endpoint_type "EndpointType" String = "REGIONAL`, `PRIVATE" as new,
    stage_name "StageName" String as new}
}

resource! {
  Environment EnvironmentRef "AWS::RefactorSpaces::Environment" (cfn "refactorspaces-environment")
    () {description "Description" String as new, name "Name" String as new,
    network_fabric_type "NetworkFabricType" String = "TRANSIT_GATEWAY`, `NONE" as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_environment_identifier "EnvironmentIdentifier" String,
    attr_transit_gateway_id "TransitGatewayId" String}
}

resource! {
  Route RouteRef "AWS::RefactorSpaces::Route" (cfn "refactorspaces-route")
    (application_identifier "ApplicationIdentifier" String as new,
    environment_identifier "EnvironmentIdentifier" String as new,
    route_type "RouteType" String = "DEFAULT`, `URI_PATH" as new,
    service_identifier "ServiceIdentifier" String as new)
    {default_route "DefaultRoute" route::DefaultRouteInput, tags "Tags" Vec<cfn::Tag>,
    uri_path_route "UriPathRoute" route::UriPathRouteInput} {attr_arn "Arn" String,
    attr_path_resource_to_id "PathResourceToId" String,
    attr_route_identifier "RouteIdentifier" String}
  mod route
  DefaultRouteInput "defaultrouteinput"
    (activation_state "ActivationState" String = "INACTIVE`, `ACTIVE") {}
  UriPathRouteInput "uripathrouteinput"
    (activation_state "ActivationState" String = "INACTIVE`, `ACTIVE")
    {append_source_path "AppendSourcePath" bool as new,
    include_child_paths "IncludeChildPaths" bool as new, methods "Methods" Vec<String> as new,
    source_path "SourcePath" String as new}
}

resource! {
  Service ServiceRef "AWS::RefactorSpaces::Service" (cfn "refactorspaces-service")
    (application_identifier "ApplicationIdentifier" String as new,
    endpoint_type "EndpointType" String = "LAMBDA`, `URL" as new,
    environment_identifier "EnvironmentIdentifier" String as new, name "Name" String as new)
    {description "Description" String as new,
    lambda_endpoint "LambdaEndpoint" service::LambdaEndpointInput as new, tags "Tags" Vec<cfn::Tag>,
    url_endpoint "UrlEndpoint" service::UrlEndpointInput as new, vpc_id "VpcId" String as new}
    {attr_arn "Arn" String, attr_service_identifier "ServiceIdentifier" String}
  mod service
  LambdaEndpointInput "lambdaendpointinput" (arn "Arn" String as new) {}
  UrlEndpointInput "urlendpointinput" (url "Url" String as new)
    {health_url "HealthUrl" String as new}
}
