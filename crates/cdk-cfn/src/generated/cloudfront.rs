// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CloudFront`, with the feature `cloudfront`.

use crate::cfn::define::*;

resource! {
  AnycastIpList AnycastIpListRef "AWS::CloudFront::AnycastIpList" (ip_count "IpCount" i64,
    name "Name" String) {ip_address_type "IpAddressType" String,
    ipam_cidr_configs "IpamCidrConfigs" Vec<anycast_ip_list::IpamCidrConfig>,
    tags "Tags" anycast_ip_list::Tags} {attr_anycast_ip_list "AnycastIpList" Json,
    attr_e_tag "ETag" String, attr_id "Id" String,
    attr_ipam_cidr_config_results "IpamCidrConfigResults" Json}
}
shapes! { anycast_ip_list "AWS::CloudFront::AnycastIpList"
  IpamCidrConfig (cidr "Cidr" String, ipam_pool_arn "IpamPoolArn" String) {}
  Tags () {items "Items" Vec<cfn::Tag>}
}

resource! {
  CachePolicy CachePolicyRef "AWS::CloudFront::CachePolicy"
    (cache_policy_config "CachePolicyConfig" cache_policy::CachePolicyConfig) {}
    {attr_id "Id" String, attr_last_modified_time "LastModifiedTime" String}
}
shapes! { cache_policy "AWS::CloudFront::CachePolicy"
  CachePolicyConfig (default_ttl "DefaultTTL" f64, max_ttl "MaxTTL" f64, min_ttl "MinTTL" f64,
    name "Name" String,
    parameters_in_cache_key_and_forwarded_to_origin "ParametersInCacheKeyAndForwardedToOrigin" ParametersInCacheKeyAndForwardedToOrigin)
    {comment "Comment" String}
  CookiesConfig (cookie_behavior "CookieBehavior" String) {cookies "Cookies" Vec<String>}
  HeadersConfig (header_behavior "HeaderBehavior" String) {headers "Headers" Vec<String>}
  ParametersInCacheKeyAndForwardedToOrigin (cookies_config "CookiesConfig" CookiesConfig,
    enable_accept_encoding_gzip "EnableAcceptEncodingGzip" bool,
    headers_config "HeadersConfig" HeadersConfig,
    query_strings_config "QueryStringsConfig" QueryStringsConfig)
    {enable_accept_encoding_brotli "EnableAcceptEncodingBrotli" bool}
  QueryStringsConfig (query_string_behavior "QueryStringBehavior" String)
    {query_strings "QueryStrings" Vec<String>}
}

resource! {
  CloudFrontOriginAccessIdentity CloudFrontOriginAccessIdentityRef "AWS::CloudFront::CloudFrontOriginAccessIdentity"
    (cloud_front_origin_access_identity_config "CloudFrontOriginAccessIdentityConfig" cloud_front_origin_access_identity::CloudFrontOriginAccessIdentityConfig)
    {} {attr_id "Id" String, attr_s3_canonical_user_id "S3CanonicalUserId" String}
}
shapes! { cloud_front_origin_access_identity "AWS::CloudFront::CloudFrontOriginAccessIdentity"
  CloudFrontOriginAccessIdentityConfig (comment "Comment" String) {}
}

resource! {
  ConnectionFunction ConnectionFunctionRef "AWS::CloudFront::ConnectionFunction"
    (connection_function_code "ConnectionFunctionCode" String,
    connection_function_config "ConnectionFunctionConfig" connection_function::ConnectionFunctionConfig,
    name "Name" String) {auto_publish "AutoPublish" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_connection_function_arn "ConnectionFunctionArn" String,
    attr_created_time "CreatedTime" String, attr_e_tag "ETag" String, attr_id "Id" String,
    attr_last_modified_time "LastModifiedTime" String, attr_stage "Stage" String,
    attr_status "Status" String}
}
shapes! { connection_function "AWS::CloudFront::ConnectionFunction"
  ConnectionFunctionConfig (comment "Comment" String, runtime "Runtime" String)
    {key_value_store_associations "KeyValueStoreAssociations" Vec<KeyValueStoreAssociation>}
  KeyValueStoreAssociation (key_value_store_arn "KeyValueStoreARN" String) {}
}

resource! {
  ConnectionGroup ConnectionGroupRef "AWS::CloudFront::ConnectionGroup" (name "Name" String)
    {anycast_ip_list_id "AnycastIpListId" String, enabled "Enabled" bool,
    ipv6_enabled "Ipv6Enabled" bool, tags "Tags" Vec<cfn::Tag>,
    viewer_fallback "ViewerFallback" connection_group::ViewerFallback} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_e_tag "ETag" String, attr_id "Id" String,
    attr_is_default "IsDefault" bool, attr_last_modified_time "LastModifiedTime" String,
    attr_routing_endpoint "RoutingEndpoint" String, attr_status "Status" String}
}
shapes! { connection_group "AWS::CloudFront::ConnectionGroup"
  ViewerFallback (distribution_id "DistributionId" String) {}
}

resource! {
  ContinuousDeploymentPolicy ContinuousDeploymentPolicyRef "AWS::CloudFront::ContinuousDeploymentPolicy"
    (continuous_deployment_policy_config "ContinuousDeploymentPolicyConfig" continuous_deployment_policy::ContinuousDeploymentPolicyConfig)
    {} {attr_id "Id" String, attr_last_modified_time "LastModifiedTime" String}
}
shapes! { continuous_deployment_policy "AWS::CloudFront::ContinuousDeploymentPolicy"
  ContinuousDeploymentPolicyConfig (enabled "Enabled" bool,
    staging_distribution_dns_names "StagingDistributionDnsNames" Vec<String>)
    {single_header_policy_config "SingleHeaderPolicyConfig" SingleHeaderPolicyConfig,
    single_weight_policy_config "SingleWeightPolicyConfig" SingleWeightPolicyConfig,
    traffic_config "TrafficConfig" TrafficConfig, r#type "Type" String}
  SessionStickinessConfig (idle_ttl "IdleTTL" i64, maximum_ttl "MaximumTTL" i64) {}
  SingleHeaderConfig (header "Header" String, value "Value" String) {}
  SingleHeaderPolicyConfig (header "Header" String, value "Value" String) {}
  SingleWeightConfig (weight "Weight" f64)
    {session_stickiness_config "SessionStickinessConfig" SessionStickinessConfig}
  SingleWeightPolicyConfig (weight "Weight" f64)
    {session_stickiness_config "SessionStickinessConfig" SessionStickinessConfig}
  TrafficConfig (r#type "Type" String)
    {single_header_config "SingleHeaderConfig" SingleHeaderConfig,
    single_weight_config "SingleWeightConfig" SingleWeightConfig}
}

resource! {
  Distribution DistributionRef "AWS::CloudFront::Distribution"
    (distribution_config "DistributionConfig" distribution::DistributionConfig)
    {tags "Tags" Vec<cfn::Tag>} {attr_domain_name "DomainName" String, attr_id "Id" String}
}
shapes! { distribution "AWS::CloudFront::Distribution"
  CacheBehavior (path_pattern "PathPattern" String, target_origin_id "TargetOriginId" String,
    viewer_protocol_policy "ViewerProtocolPolicy" String)
    {allowed_methods "AllowedMethods" Vec<String>, cached_methods "CachedMethods" Vec<String>,
    cache_policy_id "CachePolicyId" String, compress "Compress" bool, default_ttl "DefaultTTL" f64,
    field_level_encryption_id "FieldLevelEncryptionId" String,
    forwarded_values "ForwardedValues" ForwardedValues,
    function_associations "FunctionAssociations" Vec<FunctionAssociation>,
    grpc_config "GrpcConfig" GrpcConfig,
    lambda_function_associations "LambdaFunctionAssociations" Vec<LambdaFunctionAssociation>,
    max_ttl "MaxTTL" f64, min_ttl "MinTTL" f64,
    origin_request_policy_id "OriginRequestPolicyId" String,
    realtime_log_config_arn "RealtimeLogConfigArn" String,
    response_headers_policy_id "ResponseHeadersPolicyId" String,
    smooth_streaming "SmoothStreaming" bool, trusted_key_groups "TrustedKeyGroups" Vec<String>,
    trusted_signers "TrustedSigners" Vec<String>}
  CacheTagConfig (header_name "HeaderName" String) {}
  ConnectionFunctionAssociation (id "Id" String) {}
  Cookies (forward "Forward" String) {whitelisted_names "WhitelistedNames" Vec<String>}
  CustomErrorResponse (error_code "ErrorCode" i64) {error_caching_min_ttl "ErrorCachingMinTTL" f64,
    response_code "ResponseCode" i64, response_page_path "ResponsePagePath" String}
  CustomOriginConfig (origin_protocol_policy "OriginProtocolPolicy" String)
    {http_port "HTTPPort" i64, https_port "HTTPSPort" i64, ip_address_type "IpAddressType" String,
    origin_http_version "OriginHttpVersion" String,
    origin_keepalive_timeout "OriginKeepaliveTimeout" i64,
    origin_mtls_config "OriginMtlsConfig" OriginMtlsConfig,
    origin_read_timeout "OriginReadTimeout" i64,
    origin_ssl_protocols "OriginSSLProtocols" Vec<String>}
  DefaultCacheBehavior (target_origin_id "TargetOriginId" String,
    viewer_protocol_policy "ViewerProtocolPolicy" String)
    {allowed_methods "AllowedMethods" Vec<String>, cached_methods "CachedMethods" Vec<String>,
    cache_policy_id "CachePolicyId" String, compress "Compress" bool, default_ttl "DefaultTTL" f64,
    field_level_encryption_id "FieldLevelEncryptionId" String,
    forwarded_values "ForwardedValues" ForwardedValues,
    function_associations "FunctionAssociations" Vec<FunctionAssociation>,
    grpc_config "GrpcConfig" GrpcConfig,
    lambda_function_associations "LambdaFunctionAssociations" Vec<LambdaFunctionAssociation>,
    max_ttl "MaxTTL" f64, min_ttl "MinTTL" f64,
    origin_request_policy_id "OriginRequestPolicyId" String,
    realtime_log_config_arn "RealtimeLogConfigArn" String,
    response_headers_policy_id "ResponseHeadersPolicyId" String,
    smooth_streaming "SmoothStreaming" bool, trusted_key_groups "TrustedKeyGroups" Vec<String>,
    trusted_signers "TrustedSigners" Vec<String>}
  Definition () {string_schema "StringSchema" StringSchema}
  DistributionConfig (default_cache_behavior "DefaultCacheBehavior" DefaultCacheBehavior,
    enabled "Enabled" bool) {aliases "Aliases" Vec<String>,
    anycast_ip_list_id "AnycastIpListId" String,
    cache_behaviors "CacheBehaviors" Vec<CacheBehavior>,
    cache_tag_config "CacheTagConfig" CacheTagConfig, cnames "CNAMEs" Vec<String>,
    comment "Comment" String,
    connection_function_association "ConnectionFunctionAssociation" ConnectionFunctionAssociation,
    connection_mode "ConnectionMode" String,
    continuous_deployment_policy_id "ContinuousDeploymentPolicyId" String,
    custom_error_responses "CustomErrorResponses" Vec<CustomErrorResponse>,
    custom_origin "CustomOrigin" LegacyCustomOrigin, default_root_object "DefaultRootObject" String,
    http_version "HttpVersion" String, ipv6_enabled "IPV6Enabled" bool, logging "Logging" Logging,
    origin_groups "OriginGroups" OriginGroups, origins "Origins" Vec<Origin>,
    price_class "PriceClass" String, restrictions "Restrictions" Restrictions,
    s3_origin "S3Origin" LegacyS3Origin, staging "Staging" bool,
    tenant_config "TenantConfig" TenantConfig,
    viewer_certificate "ViewerCertificate" ViewerCertificate,
    viewer_mtls_config "ViewerMtlsConfig" ViewerMtlsConfig, web_acl_id "WebACLId" String}
  ForwardedValues (query_string "QueryString" bool) {cookies "Cookies" Cookies,
    headers "Headers" Vec<String>, query_string_cache_keys "QueryStringCacheKeys" Vec<String>}
  FunctionAssociation () {event_type "EventType" String, function_arn "FunctionARN" String}
  GeoRestriction (restriction_type "RestrictionType" String) {locations "Locations" Vec<String>}
  GrpcConfig (enabled "Enabled" bool) {}
  LambdaFunctionAssociation () {event_type "EventType" String, include_body "IncludeBody" bool,
    lambda_function_arn "LambdaFunctionARN" String}
  LegacyCustomOrigin (dns_name "DNSName" String,
    origin_protocol_policy "OriginProtocolPolicy" String,
    origin_ssl_protocols "OriginSSLProtocols" Vec<String>) {http_port "HTTPPort" i64,
    https_port "HTTPSPort" i64}
  LegacyS3Origin (dns_name "DNSName" String) {origin_access_identity "OriginAccessIdentity" String}
  Logging () {bucket "Bucket" String, include_cookies "IncludeCookies" bool, prefix "Prefix" String}
  Origin (domain_name "DomainName" String, id "Id" String)
    {connection_attempts "ConnectionAttempts" i64, connection_timeout "ConnectionTimeout" i64,
    custom_origin_config "CustomOriginConfig" CustomOriginConfig,
    origin_access_control_id "OriginAccessControlId" String,
    origin_custom_headers "OriginCustomHeaders" Vec<OriginCustomHeader>,
    origin_path "OriginPath" String, origin_shield "OriginShield" OriginShield,
    response_completion_timeout "ResponseCompletionTimeout" i64,
    s3_origin_config "S3OriginConfig" S3OriginConfig,
    vpc_origin_config "VpcOriginConfig" VpcOriginConfig}
  OriginCustomHeader (header_name "HeaderName" String, header_value "HeaderValue" String) {}
  OriginGroup (failover_criteria "FailoverCriteria" OriginGroupFailoverCriteria, id "Id" String,
    members "Members" OriginGroupMembers) {selection_criteria "SelectionCriteria" String}
  OriginGroupFailoverCriteria (status_codes "StatusCodes" StatusCodes) {}
  OriginGroupMember (origin_id "OriginId" String) {}
  OriginGroupMembers (items "Items" Vec<OriginGroupMember>, quantity "Quantity" i64) {}
  OriginGroups (quantity "Quantity" i64) {items "Items" Vec<OriginGroup>}
  OriginMtlsConfig (client_certificate_arn "ClientCertificateArn" String) {}
  OriginShield () {enabled "Enabled" bool, origin_shield_region "OriginShieldRegion" String}
  ParameterDefinition (definition "Definition" Definition, name "Name" String) {}
  Restrictions (geo_restriction "GeoRestriction" GeoRestriction) {}
  S3OriginConfig () {origin_access_identity "OriginAccessIdentity" String,
    origin_read_timeout "OriginReadTimeout" i64}
  StatusCodes (items "Items" Vec<i64>, quantity "Quantity" i64) {}
  StringSchema (required "Required" bool) {comment "Comment" String,
    default_value "DefaultValue" String}
  TenantConfig () {parameter_definitions "ParameterDefinitions" Vec<ParameterDefinition>}
  TrustStoreConfig (trust_store_id "TrustStoreId" String)
    {advertise_trust_store_ca_names "AdvertiseTrustStoreCaNames" bool,
    ignore_certificate_expiry "IgnoreCertificateExpiry" bool}
  ViewerCertificate () {acm_certificate_arn "AcmCertificateArn" String,
    cloud_front_default_certificate "CloudFrontDefaultCertificate" bool,
    iam_certificate_id "IamCertificateId" String,
    minimum_protocol_version "MinimumProtocolVersion" String,
    ssl_support_method "SslSupportMethod" String}
  ViewerMtlsConfig () {mode "Mode" String, trust_store_config "TrustStoreConfig" TrustStoreConfig}
  VpcOriginConfig (vpc_origin_id "VpcOriginId" String)
    {origin_http_version "OriginHttpVersion" String,
    origin_keepalive_timeout "OriginKeepaliveTimeout" i64,
    origin_read_timeout "OriginReadTimeout" i64, owner_account_id "OwnerAccountId" String}
}

resource! {
  DistributionTenant DistributionTenantRef "AWS::CloudFront::DistributionTenant"
    (distribution_id "DistributionId" String, domains "Domains" Vec<String>, name "Name" String)
    {connection_group_id "ConnectionGroupId" String,
    customizations "Customizations" distribution_tenant::Customizations,
    domain_mappings "DomainMappings" Vec<distribution_tenant::DomainMapping>,
    enabled "Enabled" bool,
    managed_certificate_request "ManagedCertificateRequest" distribution_tenant::ManagedCertificateRequest,
    on_domain_takeover "OnDomainTakeover" String,
    parameters "Parameters" Vec<distribution_tenant::Parameter>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_domain_results "DomainResults" Json, attr_e_tag "ETag" String, attr_id "Id" String,
    attr_last_modified_time "LastModifiedTime" String, attr_status "Status" String}
}
shapes! { distribution_tenant "AWS::CloudFront::DistributionTenant"
  Certificate () {arn "Arn" String}
  Customizations () {certificate "Certificate" Certificate,
    geo_restrictions "GeoRestrictions" GeoRestrictionCustomization,
    web_acl "WebAcl" WebAclCustomization}
  DomainMapping (domain "Domain" String, serve_on "ServeOn" String) {}
  GeoRestrictionCustomization () {locations "Locations" Vec<String>,
    restriction_type "RestrictionType" String}
  ManagedCertificateRequest ()
    {certificate_transparency_logging_preference "CertificateTransparencyLoggingPreference" String,
    primary_domain_name "PrimaryDomainName" String,
    validation_token_host "ValidationTokenHost" String}
  Parameter () {name "Name" String, value "Value" String}
  WebAclCustomization () {action "Action" String, arn "Arn" String}
}

resource! {
  FieldLevelEncryptionConfig FieldLevelEncryptionConfigRef "AWS::CloudFront::FieldLevelEncryptionConfig"
    (caller_reference "CallerReference" String,
    content_type_profile_config "ContentTypeProfileConfig" field_level_encryption_config::ContentTypeProfileConfig,
    query_arg_profile_config "QueryArgProfileConfig" field_level_encryption_config::QueryArgProfileConfig)
    {comment "Comment" String} {attr_arn "Arn" String, attr_id "Id" String,
    attr_last_modified_time "LastModifiedTime" String}
}
shapes! { field_level_encryption_config "AWS::CloudFront::FieldLevelEncryptionConfig"
  ContentTypeProfile (content_type "ContentType" String, format "Format" String,
    profile_id "ProfileId" String) {}
  ContentTypeProfileConfig (content_type_profiles "ContentTypeProfiles" Vec<ContentTypeProfile>,
    forward_when_content_type_is_unknown "ForwardWhenContentTypeIsUnknown" bool) {}
  QueryArgProfile (profile_id "ProfileId" String, query_arg "QueryArg" String) {}
  QueryArgProfileConfig
    (forward_when_query_arg_profile_is_unknown "ForwardWhenQueryArgProfileIsUnknown" bool,
    query_arg_profiles "QueryArgProfiles" Vec<QueryArgProfile>) {}
}

resource! {
  FieldLevelEncryptionProfile FieldLevelEncryptionProfileRef "AWS::CloudFront::FieldLevelEncryptionProfile"
    (field_level_encryption_profile_config "FieldLevelEncryptionProfileConfig" field_level_encryption_profile::FieldLevelEncryptionProfileConfig)
    {} {attr_arn "Arn" String, attr_id "Id" String,
    attr_last_modified_time "LastModifiedTime" String}
}
shapes! { field_level_encryption_profile "AWS::CloudFront::FieldLevelEncryptionProfile"
  EncryptionEntity (field_patterns "FieldPatterns" Vec<String>, provider_id "ProviderId" String,
    public_key_id "PublicKeyId" String) {}
  FieldLevelEncryptionProfileConfig (caller_reference "CallerReference" String,
    encryption_entities "EncryptionEntities" Vec<EncryptionEntity>, name "Name" String)
    {comment "Comment" String}
}

resource! {
  Function FunctionRef "AWS::CloudFront::Function" (function_code "FunctionCode" String,
    function_config "FunctionConfig" function::FunctionConfig, name "Name" String)
    {auto_publish "AutoPublish" bool,
    function_metadata "FunctionMetadata" function::FunctionMetadata, tags "Tags" Vec<cfn::Tag>}
    {attr_function_arn "FunctionARN" String,
    attr_function_metadata_function_arn "FunctionMetadata.FunctionARN" String,
    attr_stage "Stage" String}
}
shapes! { function "AWS::CloudFront::Function"
  FunctionConfig (comment "Comment" String, runtime "Runtime" String)
    {key_value_store_associations "KeyValueStoreAssociations" Vec<KeyValueStoreAssociation>}
  FunctionMetadata () {function_arn "FunctionARN" String}
  KeyValueStoreAssociation (key_value_store_arn "KeyValueStoreARN" String) {}
}

resource! {
  KeyGroup KeyGroupRef "AWS::CloudFront::KeyGroup"
    (key_group_config "KeyGroupConfig" key_group::KeyGroupConfig) {} {attr_id "Id" String,
    attr_last_modified_time "LastModifiedTime" String}
}
shapes! { key_group "AWS::CloudFront::KeyGroup"
  KeyGroupConfig (items "Items" Vec<String>, name "Name" String) {comment "Comment" String}
}

resource! {
  KeyValueStore KeyValueStoreRef "AWS::CloudFront::KeyValueStore" (name "Name" String)
    {comment "Comment" String, import_source "ImportSource" key_value_store::ImportSource,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String,
    attr_status "Status" String}
}
shapes! { key_value_store "AWS::CloudFront::KeyValueStore"
  ImportSource (source_arn "SourceArn" String, source_type "SourceType" String) {}
}

resource! {
  MonitoringSubscription MonitoringSubscriptionRef "AWS::CloudFront::MonitoringSubscription"
    (distribution_id "DistributionId" String,
    monitoring_subscription "MonitoringSubscription" monitoring_subscription::MonitoringSubscription)
    {} {}
}
shapes! { monitoring_subscription "AWS::CloudFront::MonitoringSubscription"
  MonitoringSubscription ()
    {realtime_metrics_subscription_config "RealtimeMetricsSubscriptionConfig" RealtimeMetricsSubscriptionConfig}
  RealtimeMetricsSubscriptionConfig
    (realtime_metrics_subscription_status "RealtimeMetricsSubscriptionStatus" String) {}
}

resource! {
  OriginAccessControl OriginAccessControlRef "AWS::CloudFront::OriginAccessControl"
    (origin_access_control_config "OriginAccessControlConfig" origin_access_control::OriginAccessControlConfig)
    {} {attr_id "Id" String}
}
shapes! { origin_access_control "AWS::CloudFront::OriginAccessControl"
  OriginAccessControlConfig (name "Name" String,
    origin_access_control_origin_type "OriginAccessControlOriginType" String,
    signing_behavior "SigningBehavior" String, signing_protocol "SigningProtocol" String)
    {description "Description" String}
}

resource! {
  OriginRequestPolicy OriginRequestPolicyRef "AWS::CloudFront::OriginRequestPolicy"
    (origin_request_policy_config "OriginRequestPolicyConfig" origin_request_policy::OriginRequestPolicyConfig)
    {} {attr_id "Id" String, attr_last_modified_time "LastModifiedTime" String}
}
shapes! { origin_request_policy "AWS::CloudFront::OriginRequestPolicy"
  CookiesConfig (cookie_behavior "CookieBehavior" String) {cookies "Cookies" Vec<String>}
  HeadersConfig (header_behavior "HeaderBehavior" String) {headers "Headers" Vec<String>}
  OriginRequestPolicyConfig (cookies_config "CookiesConfig" CookiesConfig,
    headers_config "HeadersConfig" HeadersConfig, name "Name" String,
    query_strings_config "QueryStringsConfig" QueryStringsConfig) {comment "Comment" String}
  QueryStringsConfig (query_string_behavior "QueryStringBehavior" String)
    {query_strings "QueryStrings" Vec<String>}
}

resource! {
  PublicKey PublicKeyRef "AWS::CloudFront::PublicKey"
    (public_key_config "PublicKeyConfig" public_key::PublicKeyConfig) {}
    {attr_created_time "CreatedTime" String, attr_id "Id" String}
}
shapes! { public_key "AWS::CloudFront::PublicKey"
  PublicKeyConfig (caller_reference "CallerReference" String, encoded_key "EncodedKey" String,
    name "Name" String) {comment "Comment" String}
}

resource! {
  RealtimeLogConfig RealtimeLogConfigRef "AWS::CloudFront::RealtimeLogConfig"
    (end_points "EndPoints" Vec<realtime_log_config::EndPoint>, fields "Fields" Vec<String>,
    name "Name" String, sampling_rate "SamplingRate" f64) {} {attr_arn "Arn" String}
}
shapes! { realtime_log_config "AWS::CloudFront::RealtimeLogConfig"
  EndPoint (kinesis_stream_config "KinesisStreamConfig" KinesisStreamConfig,
    stream_type "StreamType" String) {}
  KinesisStreamConfig (role_arn "RoleArn" String, stream_arn "StreamArn" String) {}
}

resource! {
  ResponseHeadersPolicy ResponseHeadersPolicyRef "AWS::CloudFront::ResponseHeadersPolicy"
    (response_headers_policy_config "ResponseHeadersPolicyConfig" response_headers_policy::ResponseHeadersPolicyConfig)
    {} {attr_id "Id" String, attr_last_modified_time "LastModifiedTime" String}
}
shapes! { response_headers_policy "AWS::CloudFront::ResponseHeadersPolicy"
  AccessControlAllowHeaders (items "Items" Vec<String>) {}
  AccessControlAllowMethods (items "Items" Vec<String>) {}
  AccessControlAllowOrigins (items "Items" Vec<String>) {}
  AccessControlExposeHeaders (items "Items" Vec<String>) {}
  ContentSecurityPolicy (content_security_policy "ContentSecurityPolicy" String,
    r#override "Override" bool) {}
  ContentTypeOptions (r#override "Override" bool) {}
  CorsConfig (access_control_allow_credentials "AccessControlAllowCredentials" bool,
    access_control_allow_headers "AccessControlAllowHeaders" AccessControlAllowHeaders,
    access_control_allow_methods "AccessControlAllowMethods" AccessControlAllowMethods,
    access_control_allow_origins "AccessControlAllowOrigins" AccessControlAllowOrigins,
    origin_override "OriginOverride" bool)
    {access_control_expose_headers "AccessControlExposeHeaders" AccessControlExposeHeaders,
    access_control_max_age_sec "AccessControlMaxAgeSec" i64}
  CustomHeader (header "Header" String, r#override "Override" bool, value "Value" String) {}
  CustomHeadersConfig (items "Items" Vec<CustomHeader>) {}
  FrameOptions (frame_option "FrameOption" String, r#override "Override" bool) {}
  ReferrerPolicy (r#override "Override" bool, referrer_policy "ReferrerPolicy" String) {}
  RemoveHeader (header "Header" String) {}
  RemoveHeadersConfig (items "Items" Vec<RemoveHeader>) {}
  ResponseHeadersPolicyConfig (name "Name" String) {comment "Comment" String,
    cors_config "CorsConfig" CorsConfig,
    custom_headers_config "CustomHeadersConfig" CustomHeadersConfig,
    remove_headers_config "RemoveHeadersConfig" RemoveHeadersConfig,
    security_headers_config "SecurityHeadersConfig" SecurityHeadersConfig,
    server_timing_headers_config "ServerTimingHeadersConfig" ServerTimingHeadersConfig}
  SecurityHeadersConfig () {content_security_policy "ContentSecurityPolicy" ContentSecurityPolicy,
    content_type_options "ContentTypeOptions" ContentTypeOptions,
    frame_options "FrameOptions" FrameOptions, referrer_policy "ReferrerPolicy" ReferrerPolicy,
    strict_transport_security "StrictTransportSecurity" StrictTransportSecurity,
    xss_protection "XSSProtection" XSSProtection}
  ServerTimingHeadersConfig (enabled "Enabled" bool) {sampling_rate "SamplingRate" f64}
  StrictTransportSecurity (access_control_max_age_sec "AccessControlMaxAgeSec" i64,
    r#override "Override" bool) {include_subdomains "IncludeSubdomains" bool,
    preload "Preload" bool}
  XSSProtection (r#override "Override" bool, protection "Protection" bool)
    {mode_block "ModeBlock" bool, report_uri "ReportUri" String}
}

resource! {
  StreamingDistribution StreamingDistributionRef "AWS::CloudFront::StreamingDistribution"
    (streaming_distribution_config "StreamingDistributionConfig" streaming_distribution::StreamingDistributionConfig,
    tags "Tags" Vec<cfn::Tag>) {} {attr_domain_name "DomainName" String, attr_id "Id" String}
}
shapes! { streaming_distribution "AWS::CloudFront::StreamingDistribution"
  Logging (bucket "Bucket" String, enabled "Enabled" bool, prefix "Prefix" String) {}
  S3Origin (domain_name "DomainName" String, origin_access_identity "OriginAccessIdentity" String)
    {}
  StreamingDistributionConfig (comment "Comment" String, enabled "Enabled" bool,
    s3_origin "S3Origin" S3Origin, trusted_signers "TrustedSigners" TrustedSigners)
    {aliases "Aliases" Vec<String>, logging "Logging" Logging, price_class "PriceClass" String}
  TrustedSigners (enabled "Enabled" bool) {aws_account_numbers "AwsAccountNumbers" Vec<String>}
}

resource! {
  TrustStore TrustStoreRef "AWS::CloudFront::TrustStore" (name "Name" String)
    {ca_certificates_bundle_source "CaCertificatesBundleSource" trust_store::CaCertificatesBundleSource,
    tags "Tags" Vec<cfn::Tag>,
    use_client_certificate_ocsp_endpoint "UseClientCertificateOCSPEndpoint" bool}
    {attr_arn "Arn" String, attr_e_tag "ETag" String, attr_id "Id" String,
    attr_last_modified_time "LastModifiedTime" String,
    attr_number_of_ca_certificates "NumberOfCaCertificates" i64, attr_status "Status" String}
}
shapes! { trust_store "AWS::CloudFront::TrustStore"
  CaCertificatesBundleS3Location (bucket "Bucket" String, key "Key" String, region "Region" String)
    {version "Version" String}
  CaCertificatesBundleSource
    (ca_certificates_bundle_s3_location "CaCertificatesBundleS3Location" CaCertificatesBundleS3Location)
    {}
}

resource! {
  VpcOrigin VpcOriginRef "AWS::CloudFront::VpcOrigin"
    (vpc_origin_endpoint_config "VpcOriginEndpointConfig" vpc_origin::VpcOriginEndpointConfig)
    {tags "Tags" Vec<cfn::Tag>} {attr_account_id "AccountId" String, attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_id "Id" String,
    attr_last_modified_time "LastModifiedTime" String, attr_status "Status" String}
}
shapes! { vpc_origin "AWS::CloudFront::VpcOrigin"
  VpcOriginEndpointConfig (arn "Arn" String, name "Name" String) {http_port "HTTPPort" i64,
    https_port "HTTPSPort" i64, ip_address_type "IpAddressType" String,
    origin_protocol_policy "OriginProtocolPolicy" String,
    origin_ssl_protocols "OriginSSLProtocols" Vec<String>}
}
