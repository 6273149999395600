// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AppMesh`, with the feature `appmesh`.

use crate::define::*;

resource! {
  GatewayRoute GatewayRouteRef "AWS::AppMesh::GatewayRoute" (cfn "appmesh-gatewayroute")
    (mesh_name "MeshName" String as new, spec "Spec" gateway_route::GatewayRouteSpec,
    virtual_gateway_name "VirtualGatewayName" String as new)
    {gateway_route_name "GatewayRouteName" String as new, mesh_owner "MeshOwner" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_gateway_route_name "GatewayRouteName" String, attr_id "Id" String,
    attr_mesh_name "MeshName" String, attr_mesh_owner "MeshOwner" String,
    attr_resource_owner "ResourceOwner" String, attr_uid "Uid" String,
    attr_virtual_gateway_name "VirtualGatewayName" String}
  mod gateway_route
  GatewayRouteHostnameMatch "gatewayroutehostnamematch" () {exact "Exact" String,
    suffix "Suffix" String}
  GatewayRouteHostnameRewrite "gatewayroutehostnamerewrite" ()
    {default_target_hostname "DefaultTargetHostname" String}
  GatewayRouteMetadataMatch "gatewayroutemetadatamatch" () {exact "Exact" String,
    prefix "Prefix" String, range "Range" GatewayRouteRangeMatch, regex "Regex" String,
    suffix "Suffix" String}
  GatewayRouteRangeMatch "gatewayrouterangematch" (end "End" i64, start "Start" i64) {}
  GatewayRouteSpec "gatewayroutespec" () {grpc_route "GrpcRoute" GrpcGatewayRoute,
    http2_route "Http2Route" HttpGatewayRoute, http_route "HttpRoute" HttpGatewayRoute,
    priority "Priority" i64}
  GatewayRouteTarget "gatewayroutetarget"
    (virtual_service "VirtualService" GatewayRouteVirtualService) {port "Port" i64}
  GatewayRouteVirtualService "gatewayroutevirtualservice"
    (virtual_service_name "VirtualServiceName" String) {}
  GrpcGatewayRoute "grpcgatewayroute" (action "Action" GrpcGatewayRouteAction,
    r#match "Match" GrpcGatewayRouteMatch) {}
  GrpcGatewayRouteAction "grpcgatewayrouteaction" (target "Target" GatewayRouteTarget)
    {rewrite "Rewrite" GrpcGatewayRouteRewrite}
  GrpcGatewayRouteMatch "grpcgatewayroutematch" () {hostname "Hostname" GatewayRouteHostnameMatch,
    metadata "Metadata" Vec<GrpcGatewayRouteMetadata>, port "Port" i64,
    service_name "ServiceName" String}
  GrpcGatewayRouteMetadata "grpcgatewayroutemetadata" (name "Name" String) {invert "Invert" bool,
    r#match "Match" GatewayRouteMetadataMatch}
  GrpcGatewayRouteRewrite "grpcgatewayrouterewrite" ()
    {hostname "Hostname" GatewayRouteHostnameRewrite}
  HttpGatewayRoute "httpgatewayroute" (action "Action" HttpGatewayRouteAction,
    r#match "Match" HttpGatewayRouteMatch) {}
  HttpGatewayRouteAction "httpgatewayrouteaction" (target "Target" GatewayRouteTarget)
    {rewrite "Rewrite" HttpGatewayRouteRewrite}
  HttpGatewayRouteHeader "httpgatewayrouteheader" (name "Name" String) {invert "Invert" bool,
    r#match "Match" HttpGatewayRouteHeaderMatch}
  HttpGatewayRouteHeaderMatch "httpgatewayrouteheadermatch" () {exact "Exact" String,
    prefix "Prefix" String, range "Range" GatewayRouteRangeMatch, regex "Regex" String,
    suffix "Suffix" String}
  HttpGatewayRouteMatch "httpgatewayroutematch" () {headers "Headers" Vec<HttpGatewayRouteHeader>,
    hostname "Hostname" GatewayRouteHostnameMatch, method "Method" String,
    path "Path" HttpPathMatch, port "Port" i64, prefix "Prefix" String,
    query_parameters "QueryParameters" Vec<QueryParameter>}
  HttpGatewayRoutePathRewrite "httpgatewayroutepathrewrite" () {exact "Exact" String}
  HttpGatewayRoutePrefixRewrite "httpgatewayrouteprefixrewrite" ()
    {default_prefix "DefaultPrefix" String, value "Value" String}
  HttpGatewayRouteRewrite "httpgatewayrouterewrite" ()
    {hostname "Hostname" GatewayRouteHostnameRewrite, path "Path" HttpGatewayRoutePathRewrite,
    prefix "Prefix" HttpGatewayRoutePrefixRewrite}
  HttpPathMatch "httppathmatch" () {exact "Exact" String, regex "Regex" String}
  HttpQueryParameterMatch "httpqueryparametermatch" () {exact "Exact" String}
  QueryParameter "queryparameter" (name "Name" String) {r#match "Match" HttpQueryParameterMatch}
}

resource! {
  Mesh MeshRef "AWS::AppMesh::Mesh" (cfn "appmesh-mesh") () {mesh_name "MeshName" String as new,
    spec "Spec" mesh::MeshSpec, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String, attr_mesh_name "MeshName" String, attr_mesh_owner "MeshOwner" String,
    attr_resource_owner "ResourceOwner" String, attr_uid "Uid" String}
  mod mesh
  EgressFilter "egressfilter" (r#type "Type" String) {}
  MeshServiceDiscovery "meshservicediscovery" () {ip_preference "IpPreference" String}
  MeshSpec "meshspec" () {egress_filter "EgressFilter" EgressFilter,
    service_discovery "ServiceDiscovery" MeshServiceDiscovery}
}

resource! {
  Route RouteRef "AWS::AppMesh::Route" (cfn "appmesh-route") (mesh_name "MeshName" String as new,
    spec "Spec" route::RouteSpec, virtual_router_name "VirtualRouterName" String as new)
    {mesh_owner "MeshOwner" String as new, route_name "RouteName" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String,
    attr_mesh_name "MeshName" String, attr_mesh_owner "MeshOwner" String,
    attr_resource_owner "ResourceOwner" String, attr_route_name "RouteName" String,
    attr_uid "Uid" String, attr_virtual_router_name "VirtualRouterName" String}
  mod route
  Duration "duration" (unit "Unit" String, value "Value" i64) {}
  GrpcRetryPolicy "grpcretrypolicy" (max_retries "MaxRetries" i64,
    per_retry_timeout "PerRetryTimeout" Duration) {grpc_retry_events "GrpcRetryEvents" Vec<String>,
    http_retry_events "HttpRetryEvents" Vec<String>, tcp_retry_events "TcpRetryEvents" Vec<String>}
  GrpcRoute "grpcroute" (action "Action" GrpcRouteAction, r#match "Match" GrpcRouteMatch)
    {retry_policy "RetryPolicy" GrpcRetryPolicy, timeout "Timeout" GrpcTimeout}
  GrpcRouteAction "grpcrouteaction" (weighted_targets "WeightedTargets" Vec<WeightedTarget>) {}
  GrpcRouteMatch "grpcroutematch" () {metadata "Metadata" Vec<GrpcRouteMetadata>,
    method_name "MethodName" String, port "Port" i64, service_name "ServiceName" String}
  GrpcRouteMetadata "grpcroutemetadata" (name "Name" String) {invert "Invert" bool,
    r#match "Match" GrpcRouteMetadataMatchMethod}
  GrpcRouteMetadataMatchMethod "grpcroutemetadatamatchmethod" () {exact "Exact" String,
    prefix "Prefix" String, range "Range" MatchRange, regex "Regex" String, suffix "Suffix" String}
  GrpcTimeout "grpctimeout" () {idle "Idle" Duration, per_request "PerRequest" Duration}
  HeaderMatchMethod "headermatchmethod" () {exact "Exact" String, prefix "Prefix" String,
    range "Range" MatchRange, regex "Regex" String, suffix "Suffix" String}
  HttpPathMatch "httppathmatch" () {exact "Exact" String, regex "Regex" String}
  HttpQueryParameterMatch "httpqueryparametermatch" () {exact "Exact" String}
  HttpRetryPolicy "httpretrypolicy" (max_retries "MaxRetries" i64,
    per_retry_timeout "PerRetryTimeout" Duration) {http_retry_events "HttpRetryEvents" Vec<String>,
    tcp_retry_events "TcpRetryEvents" Vec<String>}
  HttpRoute "httproute" (action "Action" HttpRouteAction, r#match "Match" HttpRouteMatch)
    {retry_policy "RetryPolicy" HttpRetryPolicy, timeout "Timeout" HttpTimeout}
  HttpRouteAction "httprouteaction" (weighted_targets "WeightedTargets" Vec<WeightedTarget>) {}
  HttpRouteHeader "httprouteheader" (name "Name" String) {invert "Invert" bool,
    r#match "Match" HeaderMatchMethod}
  HttpRouteMatch "httproutematch" () {headers "Headers" Vec<HttpRouteHeader>,
    method "Method" String, path "Path" HttpPathMatch, port "Port" i64, prefix "Prefix" String,
    query_parameters "QueryParameters" Vec<QueryParameter>, scheme "Scheme" String}
  HttpTimeout "httptimeout" () {idle "Idle" Duration, per_request "PerRequest" Duration}
  MatchRange "matchrange" (end "End" i64, start "Start" i64) {}
  QueryParameter "queryparameter" (name "Name" String) {r#match "Match" HttpQueryParameterMatch}
  RouteSpec "routespec" () {grpc_route "GrpcRoute" GrpcRoute, http2_route "Http2Route" HttpRoute,
    http_route "HttpRoute" HttpRoute, priority "Priority" i64, tcp_route "TcpRoute" TcpRoute}
  TcpRoute "tcproute" (action "Action" TcpRouteAction) {r#match "Match" TcpRouteMatch,
    timeout "Timeout" TcpTimeout}
  TcpRouteAction "tcprouteaction" (weighted_targets "WeightedTargets" Vec<WeightedTarget>) {}
  TcpRouteMatch "tcproutematch" () {port "Port" i64}
  TcpTimeout "tcptimeout" () {idle "Idle" Duration}
  WeightedTarget "weightedtarget" (virtual_node "VirtualNode" String, weight "Weight" i64)
    {port "Port" i64}
}

resource! {
  VirtualGateway VirtualGatewayRef "AWS::AppMesh::VirtualGateway" (cfn "appmesh-virtualgateway")
    (mesh_name "MeshName" String as new, spec "Spec" virtual_gateway::VirtualGatewaySpec)
    {mesh_owner "MeshOwner" String as new, tags "Tags" Vec<cfn::Tag>,
    virtual_gateway_name "VirtualGatewayName" String as new} {attr_arn "Arn" String,
    attr_id "Id" String, attr_mesh_name "MeshName" String, attr_mesh_owner "MeshOwner" String,
    attr_resource_owner "ResourceOwner" String, attr_uid "Uid" String,
    attr_virtual_gateway_name "VirtualGatewayName" String}
  mod virtual_gateway
  JsonFormatRef "jsonformatref" (key "Key" String, value "Value" String) {}
  LoggingFormat "loggingformat" () {json "Json" Vec<JsonFormatRef>, text "Text" String}
  SubjectAlternativeNameMatchers "subjectalternativenamematchers" () {exact "Exact" Vec<String>}
  SubjectAlternativeNames "subjectalternativenames" (r#match "Match" SubjectAlternativeNameMatchers)
    {}
  VirtualGatewayAccessLog "virtualgatewayaccesslog" () {file "File" VirtualGatewayFileAccessLog}
  VirtualGatewayBackendDefaults "virtualgatewaybackenddefaults" ()
    {client_policy "ClientPolicy" VirtualGatewayClientPolicy}
  VirtualGatewayClientPolicy "virtualgatewayclientpolicy" ()
    {tls "TLS" VirtualGatewayClientPolicyTls}
  VirtualGatewayClientPolicyTls "virtualgatewayclientpolicytls"
    (validation "Validation" VirtualGatewayTlsValidationContext)
    {certificate "Certificate" VirtualGatewayClientTlsCertificate, enforce "Enforce" bool,
    ports "Ports" Vec<i64>}
  VirtualGatewayClientTlsCertificate "virtualgatewayclienttlscertificate" ()
    {file "File" VirtualGatewayListenerTlsFileCertificate,
    sds "SDS" VirtualGatewayListenerTlsSdsCertificate}
  VirtualGatewayConnectionPool "virtualgatewayconnectionpool" ()
    {grpc "GRPC" VirtualGatewayGrpcConnectionPool, http "HTTP" VirtualGatewayHttpConnectionPool,
    http2 "HTTP2" VirtualGatewayHttp2ConnectionPool}
  VirtualGatewayFileAccessLog "virtualgatewayfileaccesslog" (path "Path" String)
    {format "Format" LoggingFormat}
  VirtualGatewayGrpcConnectionPool "virtualgatewaygrpcconnectionpool"
    (max_requests "MaxRequests" i64) {}
  VirtualGatewayHealthCheckPolicy "virtualgatewayhealthcheckpolicy"
    (healthy_threshold "HealthyThreshold" i64, interval_millis "IntervalMillis" i64,
    protocol "Protocol" String, timeout_millis "TimeoutMillis" i64,
    unhealthy_threshold "UnhealthyThreshold" i64) {path "Path" String, port "Port" i64}
  VirtualGatewayHttp2ConnectionPool "virtualgatewayhttp2connectionpool"
    (max_requests "MaxRequests" i64) {}
  VirtualGatewayHttpConnectionPool "virtualgatewayhttpconnectionpool"
    (max_connections "MaxConnections" i64) {max_pending_requests "MaxPendingRequests" i64}
  VirtualGatewayListener "virtualgatewaylistener"
    (port_mapping "PortMapping" VirtualGatewayPortMapping)
    {connection_pool "ConnectionPool" VirtualGatewayConnectionPool,
    health_check "HealthCheck" VirtualGatewayHealthCheckPolicy, tls "TLS" VirtualGatewayListenerTls}
  VirtualGatewayListenerTls "virtualgatewaylistenertls"
    (certificate "Certificate" VirtualGatewayListenerTlsCertificate, mode "Mode" String)
    {validation "Validation" VirtualGatewayListenerTlsValidationContext}
  VirtualGatewayListenerTlsAcmCertificate "virtualgatewaylistenertlsacmcertificate"
    (certificate_arn "CertificateArn" String) {}
  VirtualGatewayListenerTlsCertificate "virtualgatewaylistenertlscertificate" ()
    {acm "ACM" VirtualGatewayListenerTlsAcmCertificate,
    file "File" VirtualGatewayListenerTlsFileCertificate,
    sds "SDS" VirtualGatewayListenerTlsSdsCertificate}
  VirtualGatewayListenerTlsFileCertificate "virtualgatewaylistenertlsfilecertificate"
    (certificate_chain "CertificateChain" String, private_key "PrivateKey" String) {}
  VirtualGatewayListenerTlsSdsCertificate "virtualgatewaylistenertlssdscertificate"
    (secret_name "SecretName" String) {}
  VirtualGatewayListenerTlsValidationContext "virtualgatewaylistenertlsvalidationcontext"
    (trust "Trust" VirtualGatewayListenerTlsValidationContextTrust)
    {subject_alternative_names "SubjectAlternativeNames" SubjectAlternativeNames}
  VirtualGatewayListenerTlsValidationContextTrust "virtualgatewaylistenertlsvalidationcontexttrust"
    () {file "File" VirtualGatewayTlsValidationContextFileTrust,
    sds "SDS" VirtualGatewayTlsValidationContextSdsTrust}
  VirtualGatewayLogging "virtualgatewaylogging" () {access_log "AccessLog" VirtualGatewayAccessLog}
  VirtualGatewayPortMapping "virtualgatewayportmapping" (port "Port" i64,
    protocol "Protocol" String) {}
  VirtualGatewaySpec "virtualgatewayspec" (listeners "Listeners" Vec<VirtualGatewayListener>)
    {backend_defaults "BackendDefaults" VirtualGatewayBackendDefaults,
    logging "Logging" VirtualGatewayLogging}
  VirtualGatewayTlsValidationContext "virtualgatewaytlsvalidationcontext"
    (trust "Trust" VirtualGatewayTlsValidationContextTrust)
    {subject_alternative_names "SubjectAlternativeNames" SubjectAlternativeNames}
  VirtualGatewayTlsValidationContextAcmTrust "virtualgatewaytlsvalidationcontextacmtrust"
    (certificate_authority_arns "CertificateAuthorityArns" Vec<String>) {}
  VirtualGatewayTlsValidationContextFileTrust "virtualgatewaytlsvalidationcontextfiletrust"
    (certificate_chain "CertificateChain" String) {}
  VirtualGatewayTlsValidationContextSdsTrust "virtualgatewaytlsvalidationcontextsdstrust"
    (secret_name "SecretName" String) {}
  VirtualGatewayTlsValidationContextTrust "virtualgatewaytlsvalidationcontexttrust" ()
    {acm "ACM" VirtualGatewayTlsValidationContextAcmTrust,
    file "File" VirtualGatewayTlsValidationContextFileTrust,
    sds "SDS" VirtualGatewayTlsValidationContextSdsTrust}
}

resource! {
  VirtualNode VirtualNodeRef "AWS::AppMesh::VirtualNode" (cfn "appmesh-virtualnode")
    (mesh_name "MeshName" String as new, spec "Spec" virtual_node::VirtualNodeSpec)
    {mesh_owner "MeshOwner" String as new, tags "Tags" Vec<cfn::Tag>,
    virtual_node_name "VirtualNodeName" String as new} {attr_arn "Arn" String, attr_id "Id" String,
    attr_mesh_name "MeshName" String, attr_mesh_owner "MeshOwner" String,
    attr_resource_owner "ResourceOwner" String, attr_uid "Uid" String,
    attr_virtual_node_name "VirtualNodeName" String}
  mod virtual_node
  AccessLog "accesslog" () {file "File" FileAccessLog}
  AwsCloudMapInstanceAttribute "awscloudmapinstanceattribute" (key "Key" String,
    value "Value" String) {}
  AwsCloudMapServiceDiscovery "awscloudmapservicediscovery" (namespace_name "NamespaceName" String,
    service_name "ServiceName" String) {attributes "Attributes" Vec<AwsCloudMapInstanceAttribute>,
    ip_preference "IpPreference" String}
  Backend "backend" () {virtual_service "VirtualService" VirtualServiceBackend}
  BackendDefaults "backenddefaults" () {client_policy "ClientPolicy" ClientPolicy}
  ClientPolicy "clientpolicy" () {tls "TLS" ClientPolicyTls}
  ClientPolicyTls "clientpolicytls" (validation "Validation" TlsValidationContext)
    {certificate "Certificate" ClientTlsCertificate, enforce "Enforce" bool, ports "Ports" Vec<i64>}
  ClientTlsCertificate "clienttlscertificate" () {file "File" ListenerTlsFileCertificate,
    sds "SDS" ListenerTlsSdsCertificate}
  DnsServiceDiscovery "dnsservicediscovery" (hostname "Hostname" String)
    {ip_preference "IpPreference" String, response_type "ResponseType" String}
  Duration "duration" (unit "Unit" String, value "Value" i64) {}
  FileAccessLog "fileaccesslog" (path "Path" String) {format "Format" LoggingFormat}
  GrpcTimeout "grpctimeout" () {idle "Idle" Duration, per_request "PerRequest" Duration}
  HealthCheck "healthcheck" (healthy_threshold "HealthyThreshold" i64,
    interval_millis "IntervalMillis" i64, protocol "Protocol" String,
    timeout_millis "TimeoutMillis" i64, unhealthy_threshold "UnhealthyThreshold" i64)
    {path "Path" String, port "Port" i64}
  HttpTimeout "httptimeout" () {idle "Idle" Duration, per_request "PerRequest" Duration}
  JsonFormatRef "jsonformatref" (key "Key" String, value "Value" String) {}
  Listener "listener" (port_mapping "PortMapping" PortMapping)
    {connection_pool "ConnectionPool" VirtualNodeConnectionPool,
    health_check "HealthCheck" HealthCheck, outlier_detection "OutlierDetection" OutlierDetection,
    timeout "Timeout" ListenerTimeout, tls "TLS" ListenerTls}
  ListenerTimeout "listenertimeout" () {grpc "GRPC" GrpcTimeout, http "HTTP" HttpTimeout,
    http2 "HTTP2" HttpTimeout, tcp "TCP" TcpTimeout}
  ListenerTls "listenertls" (certificate "Certificate" ListenerTlsCertificate, mode "Mode" String)
    {validation "Validation" ListenerTlsValidationContext}
  ListenerTlsAcmCertificate "listenertlsacmcertificate" (certificate_arn "CertificateArn" String) {}
  ListenerTlsCertificate "listenertlscertificate" () {acm "ACM" ListenerTlsAcmCertificate,
    file "File" ListenerTlsFileCertificate, sds "SDS" ListenerTlsSdsCertificate}
  ListenerTlsFileCertificate "listenertlsfilecertificate"
    (certificate_chain "CertificateChain" String, private_key "PrivateKey" String) {}
  ListenerTlsSdsCertificate "listenertlssdscertificate" (secret_name "SecretName" String) {}
  ListenerTlsValidationContext "listenertlsvalidationcontext"
    (trust "Trust" ListenerTlsValidationContextTrust)
    {subject_alternative_names "SubjectAlternativeNames" SubjectAlternativeNames}
  ListenerTlsValidationContextTrust "listenertlsvalidationcontexttrust" ()
    {file "File" TlsValidationContextFileTrust, sds "SDS" TlsValidationContextSdsTrust}
  Logging "logging" () {access_log "AccessLog" AccessLog}
  LoggingFormat "loggingformat" () {json "Json" Vec<JsonFormatRef>, text "Text" String}
  OutlierDetection "outlierdetection" (base_ejection_duration "BaseEjectionDuration" Duration,
    interval "Interval" Duration, max_ejection_percent "MaxEjectionPercent" i64,
    max_server_errors "MaxServerErrors" i64) {}
  PortMapping "portmapping" (port "Port" i64, protocol "Protocol" String) {}
  ServiceDiscovery "servicediscovery" () {aws_cloud_map "AWSCloudMap" AwsCloudMapServiceDiscovery,
    dns "DNS" DnsServiceDiscovery}
  SubjectAlternativeNameMatchers "subjectalternativenamematchers" () {exact "Exact" Vec<String>}
  SubjectAlternativeNames "subjectalternativenames" (r#match "Match" SubjectAlternativeNameMatchers)
    {}
  TcpTimeout "tcptimeout" () {idle "Idle" Duration}
  TlsValidationContext "tlsvalidationcontext" (trust "Trust" TlsValidationContextTrust)
    {subject_alternative_names "SubjectAlternativeNames" SubjectAlternativeNames}
  TlsValidationContextAcmTrust "tlsvalidationcontextacmtrust"
    (certificate_authority_arns "CertificateAuthorityArns" Vec<String>) {}
  TlsValidationContextFileTrust "tlsvalidationcontextfiletrust"
    (certificate_chain "CertificateChain" String) {}
  TlsValidationContextSdsTrust "tlsvalidationcontextsdstrust" (secret_name "SecretName" String) {}
  TlsValidationContextTrust "tlsvalidationcontexttrust" () {acm "ACM" TlsValidationContextAcmTrust,
    file "File" TlsValidationContextFileTrust, sds "SDS" TlsValidationContextSdsTrust}
  VirtualNodeConnectionPool "virtualnodeconnectionpool" ()
    {grpc "GRPC" VirtualNodeGrpcConnectionPool, http "HTTP" VirtualNodeHttpConnectionPool,
    http2 "HTTP2" VirtualNodeHttp2ConnectionPool, tcp "TCP" VirtualNodeTcpConnectionPool}
  VirtualNodeGrpcConnectionPool "virtualnodegrpcconnectionpool" (max_requests "MaxRequests" i64) {}
  VirtualNodeHttp2ConnectionPool "virtualnodehttp2connectionpool" (max_requests "MaxRequests" i64)
    {}
  VirtualNodeHttpConnectionPool "virtualnodehttpconnectionpool"
    (max_connections "MaxConnections" i64) {max_pending_requests "MaxPendingRequests" i64}
  VirtualNodeSpec "virtualnodespec" () {backend_defaults "BackendDefaults" BackendDefaults,
    backends "Backends" Vec<Backend>, listeners "Listeners" Vec<Listener>,
    logging "Logging" Logging, service_discovery "ServiceDiscovery" ServiceDiscovery}
  VirtualNodeTcpConnectionPool "virtualnodetcpconnectionpool" (max_connections "MaxConnections" i64)
    {}
  VirtualServiceBackend "virtualservicebackend" (virtual_service_name "VirtualServiceName" String)
    {client_policy "ClientPolicy" ClientPolicy}
}

resource! {
  VirtualRouter VirtualRouterRef "AWS::AppMesh::VirtualRouter" (cfn "appmesh-virtualrouter")
    (mesh_name "MeshName" String as new, spec "Spec" virtual_router::VirtualRouterSpec)
    {mesh_owner "MeshOwner" String as new, tags "Tags" Vec<cfn::Tag>,
    virtual_router_name "VirtualRouterName" String as new} {attr_arn "Arn" String,
    attr_id "Id" String, attr_mesh_name "MeshName" String, attr_mesh_owner "MeshOwner" String,
    attr_resource_owner "ResourceOwner" String, attr_uid "Uid" String,
    attr_virtual_router_name "VirtualRouterName" String}
  mod virtual_router
  PortMapping "portmapping" (port "Port" i64, protocol "Protocol" String) {}
  VirtualRouterListener "virtualrouterlistener" (port_mapping "PortMapping" PortMapping) {}
  VirtualRouterSpec "virtualrouterspec" (listeners "Listeners" Vec<VirtualRouterListener>) {}
}

resource! {
  VirtualService VirtualServiceRef "AWS::AppMesh::VirtualService" (cfn "appmesh-virtualservice")
    (mesh_name "MeshName" String as new, spec "Spec" virtual_service::VirtualServiceSpec,
    virtual_service_name "VirtualServiceName" String as new) {mesh_owner "MeshOwner" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String,
    attr_mesh_name "MeshName" String, attr_mesh_owner "MeshOwner" String,
    attr_resource_owner "ResourceOwner" String, attr_uid "Uid" String,
    attr_virtual_service_name "VirtualServiceName" String}
  mod virtual_service
  VirtualNodeServiceProvider "virtualnodeserviceprovider"
    (virtual_node_name "VirtualNodeName" String) {}
  VirtualRouterServiceProvider "virtualrouterserviceprovider"
    (virtual_router_name "VirtualRouterName" String) {}
  VirtualServiceProvider "virtualserviceprovider" ()
    {virtual_node "VirtualNode" VirtualNodeServiceProvider,
    virtual_router "VirtualRouter" VirtualRouterServiceProvider}
  VirtualServiceSpec "virtualservicespec" () {provider "Provider" VirtualServiceProvider}
}
