// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ElasticLoadBalancingV2`, with the feature `elasticloadbalancingv2`.

use crate::define::*;

resource! {
  Listener ListenerRef "AWS::ElasticLoadBalancingV2::Listener"
    (cfn "elasticloadbalancingv2-listener") (default_actions "DefaultActions" Vec<listener::Action>,
    load_balancer_arn "LoadBalancerArn" String as new) {alpn_policy "AlpnPolicy" Vec<String>,
    certificates "Certificates" Vec<listener::Certificate>,
    listener_attributes "ListenerAttributes" Vec<listener::ListenerAttribute>,
    mutual_authentication "MutualAuthentication" listener::MutualAuthentication, port "Port" i64,
    protocol "Protocol" String, ssl_policy "SslPolicy" String, tags "Tags" Vec<cfn::Tag>}
    {attr_listener_arn "ListenerArn" String}
  mod listener
  Action "action" (r#type "Type" String)
    {authenticate_cognito_config "AuthenticateCognitoConfig" AuthenticateCognitoConfig,
    authenticate_oidc_config "AuthenticateOidcConfig" AuthenticateOidcConfig,
    fixed_response_config "FixedResponseConfig" FixedResponseConfig,
    forward_config "ForwardConfig" ForwardConfig,
    jwt_validation_config "JwtValidationConfig" JwtValidationConfig, order "Order" i64,
    redirect_config "RedirectConfig" RedirectConfig, target_group_arn "TargetGroupArn" String}
  AuthenticateCognitoConfig "authenticatecognitoconfig" (user_pool_arn "UserPoolArn" String,
    user_pool_client_id "UserPoolClientId" String, user_pool_domain "UserPoolDomain" String)
    {authentication_request_extra_params "AuthenticationRequestExtraParams" Dict<String>,
    on_unauthenticated_request "OnUnauthenticatedRequest" String, scope "Scope" String,
    session_cookie_name "SessionCookieName" String, session_timeout "SessionTimeout" String}
  AuthenticateOidcConfig "authenticateoidcconfig"
    (authorization_endpoint "AuthorizationEndpoint" String, client_id "ClientId" String,
    issuer "Issuer" String, token_endpoint "TokenEndpoint" String,
    user_info_endpoint "UserInfoEndpoint" String)
    {authentication_request_extra_params "AuthenticationRequestExtraParams" Dict<String>,
    client_secret "ClientSecret" String,
    on_unauthenticated_request "OnUnauthenticatedRequest" String, scope "Scope" String,
    session_cookie_name "SessionCookieName" String, session_timeout "SessionTimeout" String,
    use_existing_client_secret "UseExistingClientSecret" bool}
  Certificate "certificate" () {certificate_arn "CertificateArn" String}
  FixedResponseConfig "fixedresponseconfig" (status_code "StatusCode" String)
    {content_type "ContentType" String, message_body "MessageBody" String}
  ForwardConfig "forwardconfig" () {target_groups "TargetGroups" Vec<TargetGroupTuple>,
    target_group_stickiness_config "TargetGroupStickinessConfig" TargetGroupStickinessConfig}
  JwtValidationActionAdditionalClaim "jwtvalidationactionadditionalclaim" (format "Format" String,
    name "Name" String, values "Values" Vec<String>) {}
  JwtValidationConfig "jwtvalidationconfig" (issuer "Issuer" String,
    jwks_endpoint "JwksEndpoint" String)
    {additional_claims "AdditionalClaims" Vec<JwtValidationActionAdditionalClaim>}
  ListenerAttribute "listenerattribute" () {key "Key" String, value "Value" String}
  MutualAuthentication "mutualauthentication" ()
    {advertise_trust_store_ca_names "AdvertiseTrustStoreCaNames" String,
    ignore_client_certificate_expiry "IgnoreClientCertificateExpiry" bool, mode "Mode" String,
    trust_store_arn "TrustStoreArn" String}
  RedirectConfig "redirectconfig" (status_code "StatusCode" String) {host "Host" String,
    path "Path" String, port "Port" String, protocol "Protocol" String, query "Query" String}
  TargetGroupStickinessConfig "targetgroupstickinessconfig" ()
    {duration_seconds "DurationSeconds" i64, enabled "Enabled" bool}
  TargetGroupTuple "targetgrouptuple" () {target_group_arn "TargetGroupArn" String,
    weight "Weight" i64}
}

resource! {
  ListenerCertificate ListenerCertificateRef "AWS::ElasticLoadBalancingV2::ListenerCertificate"
    (cfn "elasticloadbalancingv2-listenercertificate")
    (certificates "Certificates" Vec<listener_certificate::Certificate>,
    listener_arn "ListenerArn" String as new) {} {attr_id "Id" String}
  mod listener_certificate
  Certificate "certificate" () {certificate_arn "CertificateArn" String}
}

resource! {
  ListenerRule ListenerRuleRef "AWS::ElasticLoadBalancingV2::ListenerRule"
    (cfn "elasticloadbalancingv2-listenerrule") (actions "Actions" Vec<listener_rule::Action>,
    conditions "Conditions" Vec<listener_rule::RuleCondition>, priority "Priority" i64)
    {listener_arn "ListenerArn" String as new, tags "Tags" Vec<cfn::Tag>,
    transforms "Transforms" Vec<listener_rule::Transform>} {attr_is_default "IsDefault" bool,
    attr_rule_arn "RuleArn" String}
  mod listener_rule
  Action "action" (r#type "Type" String)
    {authenticate_cognito_config "AuthenticateCognitoConfig" AuthenticateCognitoConfig,
    authenticate_oidc_config "AuthenticateOidcConfig" AuthenticateOidcConfig,
    fixed_response_config "FixedResponseConfig" FixedResponseConfig,
    forward_config "ForwardConfig" ForwardConfig,
    jwt_validation_config "JwtValidationConfig" JwtValidationConfig, order "Order" i64,
    redirect_config "RedirectConfig" RedirectConfig, target_group_arn "TargetGroupArn" String}
  AuthenticateCognitoConfig "authenticatecognitoconfig" (user_pool_arn "UserPoolArn" String,
    user_pool_client_id "UserPoolClientId" String, user_pool_domain "UserPoolDomain" String)
    {authentication_request_extra_params "AuthenticationRequestExtraParams" Dict<String>,
    on_unauthenticated_request "OnUnauthenticatedRequest" String, scope "Scope" String,
    session_cookie_name "SessionCookieName" String, session_timeout "SessionTimeout" i64}
  AuthenticateOidcConfig "authenticateoidcconfig"
    (authorization_endpoint "AuthorizationEndpoint" String, client_id "ClientId" String,
    issuer "Issuer" String, token_endpoint "TokenEndpoint" String,
    user_info_endpoint "UserInfoEndpoint" String)
    {authentication_request_extra_params "AuthenticationRequestExtraParams" Dict<String>,
    client_secret "ClientSecret" String,
    on_unauthenticated_request "OnUnauthenticatedRequest" String, scope "Scope" String,
    session_cookie_name "SessionCookieName" String, session_timeout "SessionTimeout" i64,
    use_existing_client_secret "UseExistingClientSecret" bool}
  FixedResponseConfig "fixedresponseconfig" (status_code "StatusCode" String)
    {content_type "ContentType" String, message_body "MessageBody" String}
  ForwardConfig "forwardconfig" () {target_groups "TargetGroups" Vec<TargetGroupTuple>,
    target_group_stickiness_config "TargetGroupStickinessConfig" TargetGroupStickinessConfig}
  HostHeaderConfig "hostheaderconfig" () {regex_values "RegexValues" Vec<String>,
    values "Values" Vec<String>}
  HttpHeaderConfig "httpheaderconfig" () {http_header_name "HttpHeaderName" String,
    regex_values "RegexValues" Vec<String>, values "Values" Vec<String>}
  HttpRequestMethodConfig "httprequestmethodconfig" () {values "Values" Vec<String>}
  JwtValidationActionAdditionalClaim "jwtvalidationactionadditionalclaim" (format "Format" String,
    name "Name" String, values "Values" Vec<String>) {}
  JwtValidationConfig "jwtvalidationconfig" (issuer "Issuer" String,
    jwks_endpoint "JwksEndpoint" String)
    {additional_claims "AdditionalClaims" Vec<JwtValidationActionAdditionalClaim>}
  PathPatternConfig "pathpatternconfig" () {regex_values "RegexValues" Vec<String>,
    values "Values" Vec<String>}
  QueryStringConfig "querystringconfig" () {values "Values" Vec<QueryStringKeyValue>}
  QueryStringKeyValue "querystringkeyvalue" () {key "Key" String, value "Value" String}
  RedirectConfig "redirectconfig" (status_code "StatusCode" String) {host "Host" String,
    path "Path" String, port "Port" String, protocol "Protocol" String, query "Query" String}
  RewriteConfig "rewriteconfig" (regex "Regex" String, replace "Replace" String) {}
  RewriteConfigObject "rewriteconfigobject" (rewrites "Rewrites" Vec<RewriteConfig>) {}
  RuleCondition "rulecondition" () {field "Field" String,
    host_header_config "HostHeaderConfig" HostHeaderConfig,
    http_header_config "HttpHeaderConfig" HttpHeaderConfig,
    http_request_method_config "HttpRequestMethodConfig" HttpRequestMethodConfig,
    path_pattern_config "PathPatternConfig" PathPatternConfig,
    query_string_config "QueryStringConfig" QueryStringConfig,
    regex_values "RegexValues" Vec<String>, source_ip_config "SourceIpConfig" SourceIpConfig,
    values "Values" Vec<String>}
  SourceIpConfig "sourceipconfig" () {ip_address_type "IpAddressType" String,
    values "Values" Vec<String>}
  TargetGroupStickinessConfig "targetgroupstickinessconfig" ()
    {duration_seconds "DurationSeconds" i64, enabled "Enabled" bool}
  TargetGroupTuple "targetgrouptuple" () {target_group_arn "TargetGroupArn" String,
    weight "Weight" i64}
  Transform "transform" (r#type "Type" String)
    {host_header_rewrite_config "HostHeaderRewriteConfig" RewriteConfigObject,
    url_rewrite_config "UrlRewriteConfig" RewriteConfigObject}
}

resource! {
  LoadBalancer LoadBalancerRef "AWS::ElasticLoadBalancingV2::LoadBalancer"
    (cfn "elasticloadbalancingv2-loadbalancer") ()
    {enable_capacity_reservation_provision_stabilize "EnableCapacityReservationProvisionStabilize" bool,
    enable_prefix_for_ipv6_source_nat "EnablePrefixForIpv6SourceNat" String,
    enforce_security_group_inbound_rules_on_private_link_traffic "EnforceSecurityGroupInboundRulesOnPrivateLinkTraffic" String,
    ip_address_type "IpAddressType" String, ipv4_ipam_pool_id "Ipv4IpamPoolId" String,
    load_balancer_attributes "LoadBalancerAttributes" Vec<load_balancer::LoadBalancerAttribute>,
    minimum_load_balancer_capacity "MinimumLoadBalancerCapacity" load_balancer::MinimumLoadBalancerCapacity,
    name "Name" String as new, scheme "Scheme" String as new,
    security_groups "SecurityGroups" Vec<String>,
    subnet_mappings "SubnetMappings" Vec<load_balancer::SubnetMapping>,
    subnets "Subnets" Vec<String>, tags "Tags" Vec<cfn::Tag>, r#type "Type" String as new}
    {attr_canonical_hosted_zone_id "CanonicalHostedZoneID" String, attr_dns_name "DNSName" String,
    attr_load_balancer_arn "LoadBalancerArn" String,
    attr_load_balancer_full_name "LoadBalancerFullName" String,
    attr_load_balancer_name "LoadBalancerName" String,
    attr_security_groups "SecurityGroups" Vec<String>}
  mod load_balancer
  LoadBalancerAttribute "loadbalancerattribute" () {key "Key" String, value "Value" String}
  MinimumLoadBalancerCapacity "minimumloadbalancercapacity" (capacity_units "CapacityUnits" i64) {}
  SubnetMapping "subnetmapping" (subnet_id "SubnetId" String) {allocation_id "AllocationId" String,
    i_pv6_address "IPv6Address" String, private_i_pv4_address "PrivateIPv4Address" String,
    source_nat_ipv6_prefix "SourceNatIpv6Prefix" String}
}

resource! {
  TargetGroup TargetGroupRef "AWS::ElasticLoadBalancingV2::TargetGroup"
    (cfn "elasticloadbalancingv2-targetgroup") () {health_check_enabled "HealthCheckEnabled" bool,
    health_check_interval_seconds "HealthCheckIntervalSeconds" i64,
    health_check_path "HealthCheckPath" String, health_check_port "HealthCheckPort" String,
    health_check_protocol "HealthCheckProtocol" String,
    health_check_timeout_seconds "HealthCheckTimeoutSeconds" i64,
    healthy_threshold_count "HealthyThresholdCount" i64,
    ip_address_type "IpAddressType" String as new, matcher "Matcher" target_group::Matcher,
    name "Name" String as new, port "Port" i64 as new, protocol "Protocol" String as new,
    protocol_version "ProtocolVersion" String as new, tags "Tags" Vec<cfn::Tag>,
    target_control_port "TargetControlPort" i64,
    target_group_attributes "TargetGroupAttributes" Vec<target_group::TargetGroupAttribute>,
    targets "Targets" Vec<target_group::TargetDescription>, target_type "TargetType" String as new,
    unhealthy_threshold_count "UnhealthyThresholdCount" i64, vpc_id "VpcId" String as new}
    {attr_load_balancer_arns "LoadBalancerArns" Vec<String>,
    attr_target_group_arn "TargetGroupArn" String,
    attr_target_group_full_name "TargetGroupFullName" String,
    attr_target_group_name "TargetGroupName" String}
  mod target_group
  Matcher "matcher" () {grpc_code "GrpcCode" String, http_code "HttpCode" String}
  TargetDescription "targetdescription" (id "Id" String)
    {availability_zone "AvailabilityZone" String, port "Port" i64,
    quic_server_id "QuicServerId" String}
  TargetGroupAttribute "targetgroupattribute" () {key "Key" String, value "Value" String}
}

resource! {
  TrustStore TrustStoreRef "AWS::ElasticLoadBalancingV2::TrustStore"
    (cfn "elasticloadbalancingv2-truststore") ()
    {ca_certificates_bundle_s3_bucket "CaCertificatesBundleS3Bucket" String,
    ca_certificates_bundle_s3_key "CaCertificatesBundleS3Key" String,
    ca_certificates_bundle_s3_object_version "CaCertificatesBundleS3ObjectVersion" String,
    name "Name" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_number_of_ca_certificates "NumberOfCaCertificates" i64, attr_status "Status" String,
    attr_trust_store_arn "TrustStoreArn" String}
}

resource! {
  TrustStoreRevocation TrustStoreRevocationRef "AWS::ElasticLoadBalancingV2::TrustStoreRevocation"
    (cfn "elasticloadbalancingv2-truststorerevocation") ()
    {revocation_contents "RevocationContents" Vec<trust_store_revocation::RevocationContent> as new,
    trust_store_arn "TrustStoreArn" String as new} {attr_revocation_id "RevocationId" i64,
    attr_trust_store_revocations "TrustStoreRevocations" Json}
  mod trust_store_revocation
  RevocationContent "revocationcontent" () {revocation_type "RevocationType" String as new,
    s3_bucket "S3Bucket" String as new, s3_key "S3Key" String as new,
    s3_object_version "S3ObjectVersion" String as new}
}
