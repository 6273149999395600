// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AppMesh`, with the feature `appmesh`.

use crate::cfn::define::*;

resource! {
  GatewayRoute GatewayRouteRef "AWS::AppMesh::GatewayRoute" (mesh_name "MeshName" String,
    spec "Spec" gateway_route::GatewayRouteSpec, virtual_gateway_name "VirtualGatewayName" String)
    {gateway_route_name "GatewayRouteName" String, mesh_owner "MeshOwner" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_gateway_route_name "GatewayRouteName" String, attr_id "Id" String,
    attr_mesh_name "MeshName" String, attr_mesh_owner "MeshOwner" String,
    attr_resource_owner "ResourceOwner" String, attr_uid "Uid" String,
    attr_virtual_gateway_name "VirtualGatewayName" String}
}
shapes! { gateway_route "AWS::AppMesh::GatewayRoute"
  GatewayRouteHostnameMatch () {exact "Exact" String, suffix "Suffix" String}
  GatewayRouteHostnameRewrite () {default_target_hostname "DefaultTargetHostname" String}
  GatewayRouteMetadataMatch () {exact "Exact" String, prefix "Prefix" String,
    range "Range" GatewayRouteRangeMatch, regex "Regex" String, suffix "Suffix" String}
  GatewayRouteRangeMatch (end "End" i64, start "Start" i64) {}
  GatewayRouteSpec () {grpc_route "GrpcRoute" GrpcGatewayRoute,
    http2_route "Http2Route" HttpGatewayRoute, http_route "HttpRoute" HttpGatewayRoute,
    priority "Priority" i64}
  GatewayRouteTarget (virtual_service "VirtualService" GatewayRouteVirtualService) {port "Port" i64}
  GatewayRouteVirtualService (virtual_service_name "VirtualServiceName" String) {}
  GrpcGatewayRoute (action "Action" GrpcGatewayRouteAction, r#match "Match" GrpcGatewayRouteMatch)
    {}
  GrpcGatewayRouteAction (target "Target" GatewayRouteTarget)
    {rewrite "Rewrite" GrpcGatewayRouteRewrite}
  GrpcGatewayRouteMatch () {hostname "Hostname" GatewayRouteHostnameMatch,
    metadata "Metadata" Vec<GrpcGatewayRouteMetadata>, port "Port" i64,
    service_name "ServiceName" String}
  GrpcGatewayRouteMetadata (name "Name" String) {invert "Invert" bool,
    r#match "Match" GatewayRouteMetadataMatch}
  GrpcGatewayRouteRewrite () {hostname "Hostname" GatewayRouteHostnameRewrite}
  HttpGatewayRoute (action "Action" HttpGatewayRouteAction, r#match "Match" HttpGatewayRouteMatch)
    {}
  HttpGatewayRouteAction (target "Target" GatewayRouteTarget)
    {rewrite "Rewrite" HttpGatewayRouteRewrite}
  HttpGatewayRouteHeader (name "Name" String) {invert "Invert" bool,
    r#match "Match" HttpGatewayRouteHeaderMatch}
  HttpGatewayRouteHeaderMatch () {exact "Exact" String, prefix "Prefix" String,
    range "Range" GatewayRouteRangeMatch, regex "Regex" String, suffix "Suffix" String}
  HttpGatewayRouteMatch () {headers "Headers" Vec<HttpGatewayRouteHeader>,
    hostname "Hostname" GatewayRouteHostnameMatch, method "Method" String,
    path "Path" HttpPathMatch, port "Port" i64, prefix "Prefix" String,
    query_parameters "QueryParameters" Vec<QueryParameter>}
  HttpGatewayRoutePathRewrite () {exact "Exact" String}
  HttpGatewayRoutePrefixRewrite () {default_prefix "DefaultPrefix" String, value "Value" String}
  HttpGatewayRouteRewrite () {hostname "Hostname" GatewayRouteHostnameRewrite,
    path "Path" HttpGatewayRoutePathRewrite, prefix "Prefix" HttpGatewayRoutePrefixRewrite}
  HttpPathMatch () {exact "Exact" String, regex "Regex" String}
  HttpQueryParameterMatch () {exact "Exact" String}
  QueryParameter (name "Name" String) {r#match "Match" HttpQueryParameterMatch}
}

resource! {
  Mesh MeshRef "AWS::AppMesh::Mesh" () {mesh_name "MeshName" String, spec "Spec" mesh::MeshSpec,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String,
    attr_mesh_name "MeshName" String, attr_mesh_owner "MeshOwner" String,
    attr_resource_owner "ResourceOwner" String, attr_uid "Uid" String}
}
shapes! { mesh "AWS::AppMesh::Mesh"
  EgressFilter (r#type "Type" String) {}
  MeshServiceDiscovery () {ip_preference "IpPreference" String}
  MeshSpec () {egress_filter "EgressFilter" EgressFilter,
    service_discovery "ServiceDiscovery" MeshServiceDiscovery}
}

resource! {
  Route RouteRef "AWS::AppMesh::Route" (mesh_name "MeshName" String, spec "Spec" route::RouteSpec,
    virtual_router_name "VirtualRouterName" String) {mesh_owner "MeshOwner" String,
    route_name "RouteName" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String, attr_mesh_name "MeshName" String, attr_mesh_owner "MeshOwner" String,
    attr_resource_owner "ResourceOwner" String, attr_route_name "RouteName" String,
    attr_uid "Uid" String, attr_virtual_router_name "VirtualRouterName" String}
}
shapes! { route "AWS::AppMesh::Route"
  Duration (unit "Unit" String, value "Value" i64) {}
  GrpcRetryPolicy (max_retries "MaxRetries" i64, per_retry_timeout "PerRetryTimeout" Duration)
    {grpc_retry_events "GrpcRetryEvents" Vec<String>,
    http_retry_events "HttpRetryEvents" Vec<String>, tcp_retry_events "TcpRetryEvents" Vec<String>}
  GrpcRoute (action "Action" GrpcRouteAction, r#match "Match" GrpcRouteMatch)
    {retry_policy "RetryPolicy" GrpcRetryPolicy, timeout "Timeout" GrpcTimeout}
  GrpcRouteAction (weighted_targets "WeightedTargets" Vec<WeightedTarget>) {}
  GrpcRouteMatch () {metadata "Metadata" Vec<GrpcRouteMetadata>, method_name "MethodName" String,
    port "Port" i64, service_name "ServiceName" String}
  GrpcRouteMetadata (name "Name" String) {invert "Invert" bool,
    r#match "Match" GrpcRouteMetadataMatchMethod}
  GrpcRouteMetadataMatchMethod () {exact "Exact" String, prefix "Prefix" String,
    range "Range" MatchRange, regex "Regex" String, suffix "Suffix" String}
  GrpcTimeout () {idle "Idle" Duration, per_request "PerRequest" Duration}
  HeaderMatchMethod () {exact "Exact" String, prefix "Prefix" String, range "Range" MatchRange,
    regex "Regex" String, suffix "Suffix" String}
  HttpPathMatch () {exact "Exact" String, regex "Regex" String}
  HttpQueryParameterMatch () {exact "Exact" String}
  HttpRetryPolicy (max_retries "MaxRetries" i64, per_retry_timeout "PerRetryTimeout" Duration)
    {http_retry_events "HttpRetryEvents" Vec<String>, tcp_retry_events "TcpRetryEvents" Vec<String>}
  HttpRoute (action "Action" HttpRouteAction, r#match "Match" HttpRouteMatch)
    {retry_policy "RetryPolicy" HttpRetryPolicy, timeout "Timeout" HttpTimeout}
  HttpRouteAction (weighted_targets "WeightedTargets" Vec<WeightedTarget>) {}
  HttpRouteHeader (name "Name" String) {invert "Invert" bool, r#match "Match" HeaderMatchMethod}
  HttpRouteMatch () {headers "Headers" Vec<HttpRouteHeader>, method "Method" String,
    path "Path" HttpPathMatch, port "Port" i64, prefix "Prefix" String,
    query_parameters "QueryParameters" Vec<QueryParameter>, scheme "Scheme" String}
  HttpTimeout () {idle "Idle" Duration, per_request "PerRequest" Duration}
  MatchRange (end "End" i64, start "Start" i64) {}
  QueryParameter (name "Name" String) {r#match "Match" HttpQueryParameterMatch}
  RouteSpec () {grpc_route "GrpcRoute" GrpcRoute, http2_route "Http2Route" HttpRoute,
    http_route "HttpRoute" HttpRoute, priority "Priority" i64, tcp_route "TcpRoute" TcpRoute}
  TcpRoute (action "Action" TcpRouteAction) {r#match "Match" TcpRouteMatch,
    timeout "Timeout" TcpTimeout}
  TcpRouteAction (weighted_targets "WeightedTargets" Vec<WeightedTarget>) {}
  TcpRouteMatch () {port "Port" i64}
  TcpTimeout () {idle "Idle" Duration}
  WeightedTarget (virtual_node "VirtualNode" String, weight "Weight" i64) {port "Port" i64}
}

resource! {
  VirtualGateway VirtualGatewayRef "AWS::AppMesh::VirtualGateway" (mesh_name "MeshName" String,
    spec "Spec" virtual_gateway::VirtualGatewaySpec) {mesh_owner "MeshOwner" String,
    tags "Tags" Vec<cfn::Tag>, virtual_gateway_name "VirtualGatewayName" String}
    {attr_arn "Arn" String, attr_id "Id" String, attr_mesh_name "MeshName" String,
    attr_mesh_owner "MeshOwner" String, attr_resource_owner "ResourceOwner" String,
    attr_uid "Uid" String, attr_virtual_gateway_name "VirtualGatewayName" String}
}
shapes! { virtual_gateway "AWS::AppMesh::VirtualGateway"
  JsonFormatRef (key "Key" String, value "Value" String) {}
  LoggingFormat () {json "Json" Vec<JsonFormatRef>, text "Text" String}
  SubjectAlternativeNameMatchers () {exact "Exact" Vec<String>}
  SubjectAlternativeNames (r#match "Match" SubjectAlternativeNameMatchers) {}
  VirtualGatewayAccessLog () {file "File" VirtualGatewayFileAccessLog}
  VirtualGatewayBackendDefaults () {client_policy "ClientPolicy" VirtualGatewayClientPolicy}
  VirtualGatewayClientPolicy () {tls "TLS" VirtualGatewayClientPolicyTls}
  VirtualGatewayClientPolicyTls (validation "Validation" VirtualGatewayTlsValidationContext)
    {certificate "Certificate" VirtualGatewayClientTlsCertificate, enforce "Enforce" bool,
    ports "Ports" Vec<i64>}
  VirtualGatewayClientTlsCertificate () {file "File" VirtualGatewayListenerTlsFileCertificate,
    sds "SDS" VirtualGatewayListenerTlsSdsCertificate}
  VirtualGatewayConnectionPool () {grpc "GRPC" VirtualGatewayGrpcConnectionPool,
    http "HTTP" VirtualGatewayHttpConnectionPool, http2 "HTTP2" VirtualGatewayHttp2ConnectionPool}
  VirtualGatewayFileAccessLog (path "Path" String) {format "Format" LoggingFormat}
  VirtualGatewayGrpcConnectionPool (max_requests "MaxRequests" i64) {}
  VirtualGatewayHealthCheckPolicy (healthy_threshold "HealthyThreshold" i64,
    interval_millis "IntervalMillis" i64, protocol "Protocol" String,
    timeout_millis "TimeoutMillis" i64, unhealthy_threshold "UnhealthyThreshold" i64)
    {path "Path" String, port "Port" i64}
  VirtualGatewayHttp2ConnectionPool (max_requests "MaxRequests" i64) {}
  VirtualGatewayHttpConnectionPool (max_connections "MaxConnections" i64)
    {max_pending_requests "MaxPendingRequests" i64}
  VirtualGatewayListener (port_mapping "PortMapping" VirtualGatewayPortMapping)
    {connection_pool "ConnectionPool" VirtualGatewayConnectionPool,
    health_check "HealthCheck" VirtualGatewayHealthCheckPolicy, tls "TLS" VirtualGatewayListenerTls}
  VirtualGatewayListenerTls (certificate "Certificate" VirtualGatewayListenerTlsCertificate,
    mode "Mode" String) {validation "Validation" VirtualGatewayListenerTlsValidationContext}
  VirtualGatewayListenerTlsAcmCertificate (certificate_arn "CertificateArn" String) {}
  VirtualGatewayListenerTlsCertificate () {acm "ACM" VirtualGatewayListenerTlsAcmCertificate,
    file "File" VirtualGatewayListenerTlsFileCertificate,
    sds "SDS" VirtualGatewayListenerTlsSdsCertificate}
  VirtualGatewayListenerTlsFileCertificate (certificate_chain "CertificateChain" String,
    private_key "PrivateKey" String) {}
  VirtualGatewayListenerTlsSdsCertificate (secret_name "SecretName" String) {}
  VirtualGatewayListenerTlsValidationContext
    (trust "Trust" VirtualGatewayListenerTlsValidationContextTrust)
    {subject_alternative_names "SubjectAlternativeNames" SubjectAlternativeNames}
  VirtualGatewayListenerTlsValidationContextTrust ()
    {file "File" VirtualGatewayTlsValidationContextFileTrust,
    sds "SDS" VirtualGatewayTlsValidationContextSdsTrust}
  VirtualGatewayLogging () {access_log "AccessLog" VirtualGatewayAccessLog}
  VirtualGatewayPortMapping (port "Port" i64, protocol "Protocol" String) {}
  VirtualGatewaySpec (listeners "Listeners" Vec<VirtualGatewayListener>)
    {backend_defaults "BackendDefaults" VirtualGatewayBackendDefaults,
    logging "Logging" VirtualGatewayLogging}
  VirtualGatewayTlsValidationContext (trust "Trust" VirtualGatewayTlsValidationContextTrust)
    {subject_alternative_names "SubjectAlternativeNames" SubjectAlternativeNames}
  VirtualGatewayTlsValidationContextAcmTrust
    (certificate_authority_arns "CertificateAuthorityArns" Vec<String>) {}
  VirtualGatewayTlsValidationContextFileTrust (certificate_chain "CertificateChain" String) {}
  VirtualGatewayTlsValidationContextSdsTrust (secret_name "SecretName" String) {}
  VirtualGatewayTlsValidationContextTrust () {acm "ACM" VirtualGatewayTlsValidationContextAcmTrust,
    file "File" VirtualGatewayTlsValidationContextFileTrust,
    sds "SDS" VirtualGatewayTlsValidationContextSdsTrust}
}

resource! {
  VirtualNode VirtualNodeRef "AWS::AppMesh::VirtualNode" (mesh_name "MeshName" String,
    spec "Spec" virtual_node::VirtualNodeSpec) {mesh_owner "MeshOwner" String,
    tags "Tags" Vec<cfn::Tag>, virtual_node_name "VirtualNodeName" String} {attr_arn "Arn" String,
    attr_id "Id" String, attr_mesh_name "MeshName" String, attr_mesh_owner "MeshOwner" String,
    attr_resource_owner "ResourceOwner" String, attr_uid "Uid" String,
    attr_virtual_node_name "VirtualNodeName" String}
}
shapes! { virtual_node "AWS::AppMesh::VirtualNode"
  AccessLog () {file "File" FileAccessLog}
  AwsCloudMapInstanceAttribute (key "Key" String, value "Value" String) {}
  AwsCloudMapServiceDiscovery (namespace_name "NamespaceName" String,
    service_name "ServiceName" String) {attributes "Attributes" Vec<AwsCloudMapInstanceAttribute>,
    ip_preference "IpPreference" String}
  Backend () {virtual_service "VirtualService" VirtualServiceBackend}
  BackendDefaults () {client_policy "ClientPolicy" ClientPolicy}
  ClientPolicy () {tls "TLS" ClientPolicyTls}
  ClientPolicyTls (validation "Validation" TlsValidationContext)
    {certificate "Certificate" ClientTlsCertificate, enforce "Enforce" bool, ports "Ports" Vec<i64>}
  ClientTlsCertificate () {file "File" ListenerTlsFileCertificate,
    sds "SDS" ListenerTlsSdsCertificate}
  DnsServiceDiscovery (hostname "Hostname" String) {ip_preference "IpPreference" String,
    response_type "ResponseType" String}
  Duration (unit "Unit" String, value "Value" i64) {}
  FileAccessLog (path "Path" String) {format "Format" LoggingFormat}
  GrpcTimeout () {idle "Idle" Duration, per_request "PerRequest" Duration}
  HealthCheck (healthy_threshold "HealthyThreshold" i64, interval_millis "IntervalMillis" i64,
    protocol "Protocol" String, timeout_millis "TimeoutMillis" i64,
    unhealthy_threshold "UnhealthyThreshold" i64) {path "Path" String, port "Port" i64}
  HttpTimeout () {idle "Idle" Duration, per_request "PerRequest" Duration}
  JsonFormatRef (key "Key" String, value "Value" String) {}
  Listener (port_mapping "PortMapping" PortMapping)
    {connection_pool "ConnectionPool" VirtualNodeConnectionPool,
    health_check "HealthCheck" HealthCheck, outlier_detection "OutlierDetection" OutlierDetection,
    timeout "Timeout" ListenerTimeout, tls "TLS" ListenerTls}
  ListenerTimeout () {grpc "GRPC" GrpcTimeout, http "HTTP" HttpTimeout, http2 "HTTP2" HttpTimeout,
    tcp "TCP" TcpTimeout}
  ListenerTls (certificate "Certificate" ListenerTlsCertificate, mode "Mode" String)
    {validation "Validation" ListenerTlsValidationContext}
  ListenerTlsAcmCertificate (certificate_arn "CertificateArn" String) {}
  ListenerTlsCertificate () {acm "ACM" ListenerTlsAcmCertificate,
    file "File" ListenerTlsFileCertificate, sds "SDS" ListenerTlsSdsCertificate}
  ListenerTlsFileCertificate (certificate_chain "CertificateChain" String,
    private_key "PrivateKey" String) {}
  ListenerTlsSdsCertificate (secret_name "SecretName" String) {}
  ListenerTlsValidationContext (trust "Trust" ListenerTlsValidationContextTrust)
    {subject_alternative_names "SubjectAlternativeNames" SubjectAlternativeNames}
  ListenerTlsValidationContextTrust () {file "File" TlsValidationContextFileTrust,
    sds "SDS" TlsValidationContextSdsTrust}
  Logging () {access_log "AccessLog" AccessLog}
  LoggingFormat () {json "Json" Vec<JsonFormatRef>, text "Text" String}
  OutlierDetection (base_ejection_duration "BaseEjectionDuration" Duration,
    interval "Interval" Duration, max_ejection_percent "MaxEjectionPercent" i64,
    max_server_errors "MaxServerErrors" i64) {}
  PortMapping (port "Port" i64, protocol "Protocol" String) {}
  ServiceDiscovery () {aws_cloud_map "AWSCloudMap" AwsCloudMapServiceDiscovery,
    dns "DNS" DnsServiceDiscovery}
  SubjectAlternativeNameMatchers () {exact "Exact" Vec<String>}
  SubjectAlternativeNames (r#match "Match" SubjectAlternativeNameMatchers) {}
  TcpTimeout () {idle "Idle" Duration}
  TlsValidationContext (trust "Trust" TlsValidationContextTrust)
    {subject_alternative_names "SubjectAlternativeNames" SubjectAlternativeNames}
  TlsValidationContextAcmTrust (certificate_authority_arns "CertificateAuthorityArns" Vec<String>)
    {}
  TlsValidationContextFileTrust (certificate_chain "CertificateChain" String) {}
  TlsValidationContextSdsTrust (secret_name "SecretName" String) {}
  TlsValidationContextTrust () {acm "ACM" TlsValidationContextAcmTrust,
    file "File" TlsValidationContextFileTrust, sds "SDS" TlsValidationContextSdsTrust}
  VirtualNodeConnectionPool () {grpc "GRPC" VirtualNodeGrpcConnectionPool,
    http "HTTP" VirtualNodeHttpConnectionPool, http2 "HTTP2" VirtualNodeHttp2ConnectionPool,
    tcp "TCP" VirtualNodeTcpConnectionPool}
  VirtualNodeGrpcConnectionPool (max_requests "MaxRequests" i64) {}
  VirtualNodeHttp2ConnectionPool (max_requests "MaxRequests" i64) {}
  VirtualNodeHttpConnectionPool (max_connections "MaxConnections" i64)
    {max_pending_requests "MaxPendingRequests" i64}
  VirtualNodeSpec () {backend_defaults "BackendDefaults" BackendDefaults,
    backends "Backends" Vec<Backend>, listeners "Listeners" Vec<Listener>,
    logging "Logging" Logging, service_discovery "ServiceDiscovery" ServiceDiscovery}
  VirtualNodeTcpConnectionPool (max_connections "MaxConnections" i64) {}
  VirtualServiceBackend (virtual_service_name "VirtualServiceName" String)
    {client_policy "ClientPolicy" ClientPolicy}
}

resource! {
  VirtualRouter VirtualRouterRef "AWS::AppMesh::VirtualRouter" (mesh_name "MeshName" String,
    spec "Spec" virtual_router::VirtualRouterSpec) {mesh_owner "MeshOwner" String,
    tags "Tags" Vec<cfn::Tag>, virtual_router_name "VirtualRouterName" String}
    {attr_arn "Arn" String, attr_id "Id" String, attr_mesh_name "MeshName" String,
    attr_mesh_owner "MeshOwner" String, attr_resource_owner "ResourceOwner" String,
    attr_uid "Uid" String, attr_virtual_router_name "VirtualRouterName" String}
}
shapes! { virtual_router "AWS::AppMesh::VirtualRouter"
  PortMapping (port "Port" i64, protocol "Protocol" String) {}
  VirtualRouterListener (port_mapping "PortMapping" PortMapping) {}
  VirtualRouterSpec (listeners "Listeners" Vec<VirtualRouterListener>) {}
}

resource! {
  VirtualService VirtualServiceRef "AWS::AppMesh::VirtualService" (mesh_name "MeshName" String,
    spec "Spec" virtual_service::VirtualServiceSpec,
    virtual_service_name "VirtualServiceName" String) {mesh_owner "MeshOwner" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String,
    attr_mesh_name "MeshName" String, attr_mesh_owner "MeshOwner" String,
    attr_resource_owner "ResourceOwner" String, attr_uid "Uid" String,
    attr_virtual_service_name "VirtualServiceName" String}
}
shapes! { virtual_service "AWS::AppMesh::VirtualService"
  VirtualNodeServiceProvider (virtual_node_name "VirtualNodeName" String) {}
  VirtualRouterServiceProvider (virtual_router_name "VirtualRouterName" String) {}
  VirtualServiceProvider () {virtual_node "VirtualNode" VirtualNodeServiceProvider,
    virtual_router "VirtualRouter" VirtualRouterServiceProvider}
  VirtualServiceSpec () {provider "Provider" VirtualServiceProvider}
}
