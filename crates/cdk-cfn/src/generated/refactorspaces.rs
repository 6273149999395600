// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::RefactorSpaces`, with the feature `refactorspaces`.

use crate::cfn::define::*;

resource! {
  Application ApplicationRef "AWS::RefactorSpaces::Application"
    (environment_identifier "EnvironmentIdentifier" String, name "Name" String,
    proxy_type "ProxyType" String, vpc_id "VpcId" String)
    {api_gateway_proxy "ApiGatewayProxy" application::ApiGatewayProxyInput,
    tags "Tags" Vec<cfn::Tag>} {attr_api_gateway_id "ApiGatewayId" String,
    attr_application_identifier "ApplicationIdentifier" String, attr_arn "Arn" String,
    attr_nlb_arn "NlbArn" String, attr_nlb_name "NlbName" String, attr_proxy_url "ProxyUrl" String,
    attr_stage_name "StageName" String, attr_vpc_link_id "VpcLinkId" String}
}
shapes! { application "AWS::RefactorSpaces::Application"
  ApiGatewayProxyInput () {endpoint_type "EndpointType" String, stage_name "StageName" String}
}

resource! {
  Environment EnvironmentRef "AWS::RefactorSpaces::Environment" ()
    {description "Description" String, name "Name" String,
    network_fabric_type "NetworkFabricType" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_environment_identifier "EnvironmentIdentifier" String,
    attr_transit_gateway_id "TransitGatewayId" String}
}

resource! {
  Route RouteRef "AWS::RefactorSpaces::Route"
    (application_identifier "ApplicationIdentifier" String,
    environment_identifier "EnvironmentIdentifier" String, route_type "RouteType" String,
    service_identifier "ServiceIdentifier" String)
    {default_route "DefaultRoute" route::DefaultRouteInput, tags "Tags" Vec<cfn::Tag>,
    uri_path_route "UriPathRoute" route::UriPathRouteInput} {attr_arn "Arn" String,
    attr_path_resource_to_id "PathResourceToId" String,
    attr_route_identifier "RouteIdentifier" String}
}
shapes! { route "AWS::RefactorSpaces::Route"
  DefaultRouteInput (activation_state "ActivationState" String) {}
  UriPathRouteInput (activation_state "ActivationState" String)
    {append_source_path "AppendSourcePath" bool, include_child_paths "IncludeChildPaths" bool,
    methods "Methods" Vec<String>, source_path "SourcePath" String}
}

resource! {
  Service ServiceRef "AWS::RefactorSpaces::Service"
    (application_identifier "ApplicationIdentifier" String, endpoint_type "EndpointType" String,
    environment_identifier "EnvironmentIdentifier" String, name "Name" String)
    {description "Description" String,
    lambda_endpoint "LambdaEndpoint" service::LambdaEndpointInput, tags "Tags" Vec<cfn::Tag>,
    url_endpoint "UrlEndpoint" service::UrlEndpointInput, vpc_id "VpcId" String}
    {attr_arn "Arn" String, attr_service_identifier "ServiceIdentifier" String}
}
shapes! { service "AWS::RefactorSpaces::Service"
  LambdaEndpointInput (arn "Arn" String) {}
  UrlEndpointInput (url "Url" String) {health_url "HealthUrl" String}
}
