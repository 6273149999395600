// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CloudFront`, with the feature `cloudfront`.

use crate::define::*;

resource! {
  AnycastIpList AnycastIpListRef "AWS::CloudFront::AnycastIpList" (cfn "cloudfront-anycastiplist")
    (ip_count "IpCount" i64 as new, name "Name" String as new)
    {ip_address_type "IpAddressType" String = "ipv4`, `dualstack",
    ipam_cidr_configs "IpamCidrConfigs" Vec<anycast_ip_list::IpamCidrConfig>,
    tags "Tags" anycast_ip_list::Tags as new} {attr_anycast_ip_list "AnycastIpList" Json,
    attr_e_tag "ETag" String, attr_id "Id" String,
    attr_ipam_cidr_config_results "IpamCidrConfigResults" Json}
  mod anycast_ip_list
  IpamCidrConfig "ipamcidrconfig" (cidr "Cidr" String, ipam_pool_arn "IpamPoolArn" String) {}
  Tags "tags" () {items "Items" Vec<cfn::Tag> as new}
}

resource! {
  CachePolicy CachePolicyRef "AWS::CloudFront::CachePolicy" (cfn "cloudfront-cachepolicy")
    (cache_policy_config "CachePolicyConfig" cache_policy::CachePolicyConfig) {}
    {attr_id "Id" String, attr_last_modified_time "LastModifiedTime" String}
  mod cache_policy
  CachePolicyConfig "cachepolicyconfig" (default_ttl "DefaultTTL" f64, max_ttl "MaxTTL" f64,
    min_ttl "MinTTL" f64, name "Name" String,
    parameters_in_cache_key_and_forwarded_to_origin "ParametersInCacheKeyAndForwardedToOrigin" ParametersInCacheKeyAndForwardedToOrigin)
    {comment "Comment" String}
  CookiesConfig "cookiesconfig" (cookie_behavior "CookieBehavior" String)
    {cookies "Cookies" Vec<String>}
  HeadersConfig "headersconfig" (header_behavior "HeaderBehavior" String)
    {headers "Headers" Vec<String>}
  ParametersInCacheKeyAndForwardedToOrigin "parametersincachekeyandforwardedtoorigin"
    (cookies_config "CookiesConfig" CookiesConfig,
    enable_accept_encoding_gzip "EnableAcceptEncodingGzip" bool,
    headers_config "HeadersConfig" HeadersConfig,
    query_strings_config "QueryStringsConfig" QueryStringsConfig)
    {enable_accept_encoding_brotli "EnableAcceptEncodingBrotli" bool}
  QueryStringsConfig "querystringsconfig" (query_string_behavior "QueryStringBehavior" String)
    {query_strings "QueryStrings" Vec<String>}
}

resource! {
  CloudFrontOriginAccessIdentity CloudFrontOriginAccessIdentityRef "AWS::CloudFront::CloudFrontOriginAccessIdentity"
    (cfn "cloudfront-cloudfrontoriginaccessidentity")
    (cloud_front_origin_access_identity_config "CloudFrontOriginAccessIdentityConfig" cloud_front_origin_access_identity::CloudFrontOriginAccessIdentityConfig)
    {} {attr_id "Id" String, attr_s3_canonical_user_id "S3CanonicalUserId" String}
  mod cloud_front_origin_access_identity
  CloudFrontOriginAccessIdentityConfig "cloudfrontoriginaccessidentityconfig"
    (comment "Comment" String) {}
}

resource! {
  ConnectionFunction ConnectionFunctionRef "AWS::CloudFront::ConnectionFunction"
    (cfn "cloudfront-connectionfunction") (connection_function_code "ConnectionFunctionCode" String,
    connection_function_config "ConnectionFunctionConfig" connection_function::ConnectionFunctionConfig,
    name "Name" String as new) {auto_publish "AutoPublish" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_connection_function_arn "ConnectionFunctionArn" String,
    attr_created_time "CreatedTime" String, attr_e_tag "ETag" String, attr_id "Id" String,
    attr_last_modified_time "LastModifiedTime" String, attr_stage "Stage" String,
    attr_status "Status" String}
  mod connection_function
  ConnectionFunctionConfig "connectionfunctionconfig" (comment "Comment" String,
    runtime "Runtime" String = "cloudfront-js-2.0" as new)
    {key_value_store_associations "KeyValueStoreAssociations" Vec<KeyValueStoreAssociation>}
  KeyValueStoreAssociation "keyvaluestoreassociation"
    (key_value_store_arn "KeyValueStoreARN" String) {}
}

resource! {
  ConnectionGroup ConnectionGroupRef "AWS::CloudFront::ConnectionGroup"
    (cfn "cloudfront-connectiongroup") (name "Name" String as new)
    {anycast_ip_list_id "AnycastIpListId" String, enabled "Enabled" bool,
    ipv6_enabled "Ipv6Enabled" bool, tags "Tags" Vec<cfn::Tag>,
    viewer_fallback "ViewerFallback" connection_group::ViewerFallback} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_e_tag "ETag" String, attr_id "Id" String,
    attr_is_default "IsDefault" bool, attr_last_modified_time "LastModifiedTime" String,
    attr_routing_endpoint "RoutingEndpoint" String, attr_status "Status" String}
  mod connection_group
  ViewerFallback "viewerfallback" (distribution_id "DistributionId" String) {}
}

resource! {
  ContinuousDeploymentPolicy ContinuousDeploymentPolicyRef "AWS::CloudFront::ContinuousDeploymentPolicy"
    (cfn "cloudfront-continuousdeploymentpolicy")
    (continuous_deployment_policy_config "ContinuousDeploymentPolicyConfig" continuous_deployment_policy::ContinuousDeploymentPolicyConfig)
    {} {attr_id "Id" String, attr_last_modified_time "LastModifiedTime" String}
  mod continuous_deployment_policy
  ContinuousDeploymentPolicyConfig "continuousdeploymentpolicyconfig" (enabled "Enabled" bool,
    staging_distribution_dns_names "StagingDistributionDnsNames" Vec<String>)
    {single_header_policy_config "SingleHeaderPolicyConfig" SingleHeaderPolicyConfig,
    single_weight_policy_config "SingleWeightPolicyConfig" SingleWeightPolicyConfig,
    traffic_config "TrafficConfig" TrafficConfig,
    r#type "Type" String = "SingleWeight`, `SingleHeader"}
  SessionStickinessConfig "sessionstickinessconfig" (idle_ttl "IdleTTL" i64,
    maximum_ttl "MaximumTTL" i64) {}
  SingleHeaderConfig "singleheaderconfig" (header "Header" String, value "Value" String) {}
  SingleHeaderPolicyConfig "singleheaderpolicyconfig" (header "Header" String, value "Value" String)
    {}
  SingleWeightConfig "singleweightconfig" (weight "Weight" f64)
    {session_stickiness_config "SessionStickinessConfig" SessionStickinessConfig}
  SingleWeightPolicyConfig "singleweightpolicyconfig" (weight "Weight" f64)
    {session_stickiness_config "SessionStickinessConfig" SessionStickinessConfig}
  TrafficConfig "trafficconfig" (r#type "Type" String = "SingleWeight`, `SingleHeader")
    {single_header_config "SingleHeaderConfig" SingleHeaderConfig,
    single_weight_config "SingleWeightConfig" SingleWeightConfig}
}

resource! {
  Distribution DistributionRef "AWS::CloudFront::Distribution" (cfn "cloudfront-distribution")
    (distribution_config "DistributionConfig" distribution::DistributionConfig)
    {tags "Tags" Vec<cfn::Tag>} {attr_domain_name "DomainName" String, attr_id "Id" String}
  mod distribution
  CacheBehavior "cachebehavior" (path_pattern "PathPattern" String,
    target_origin_id "TargetOriginId" String, viewer_protocol_policy "ViewerProtocolPolicy" String)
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
  CacheTagConfig "cachetagconfig" (header_name "HeaderName" String) {}
  ConnectionFunctionAssociation "connectionfunctionassociation" (id "Id" String) {}
  Cookies "cookies" (forward "Forward" String) {whitelisted_names "WhitelistedNames" Vec<String>}
  CustomErrorResponse "customerrorresponse" (error_code "ErrorCode" i64)
    {error_caching_min_ttl "ErrorCachingMinTTL" f64, response_code "ResponseCode" i64,
    response_page_path "ResponsePagePath" String}
  CustomOriginConfig "customoriginconfig" (origin_protocol_policy "OriginProtocolPolicy" String)
    {http_port "HTTPPort" i64, https_port "HTTPSPort" i64,
    ip_address_type "IpAddressType" String = "ipv4`, `ipv6`, `dualstack",
    origin_http_version "OriginHttpVersion" String = "http1.1`, `http2",
    origin_keepalive_timeout "OriginKeepaliveTimeout" i64,
    origin_mtls_config "OriginMtlsConfig" OriginMtlsConfig,
    origin_read_timeout "OriginReadTimeout" i64,
    origin_ssl_protocols "OriginSSLProtocols" Vec<String>}
  DefaultCacheBehavior "defaultcachebehavior" (target_origin_id "TargetOriginId" String,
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
  Definition "definition" () {string_schema "StringSchema" StringSchema}
  DistributionConfig "distributionconfig"
    (default_cache_behavior "DefaultCacheBehavior" DefaultCacheBehavior, enabled "Enabled" bool)
    {aliases "Aliases" Vec<String>, anycast_ip_list_id "AnycastIpListId" String,
    cache_behaviors "CacheBehaviors" Vec<CacheBehavior>,
    cache_tag_config "CacheTagConfig" CacheTagConfig, cnames "CNAMEs" Vec<String>,
    comment "Comment" String,
    connection_function_association "ConnectionFunctionAssociation" ConnectionFunctionAssociation,
    connection_mode "ConnectionMode" String = "direct`, `tenant-only",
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
  ForwardedValues "forwardedvalues" (query_string "QueryString" bool) {cookies "Cookies" Cookies,
    headers "Headers" Vec<String>, query_string_cache_keys "QueryStringCacheKeys" Vec<String>}
  FunctionAssociation "functionassociation" () {event_type "EventType" String,
    function_arn "FunctionARN" String}
  GeoRestriction "georestriction" (restriction_type "RestrictionType" String)
    {locations "Locations" Vec<String>}
  GrpcConfig "grpcconfig" (enabled "Enabled" bool) {}
  LambdaFunctionAssociation "lambdafunctionassociation" () {event_type "EventType" String,
    include_body "IncludeBody" bool, lambda_function_arn "LambdaFunctionARN" String}
  LegacyCustomOrigin "legacycustomorigin" (dns_name "DNSName" String,
    origin_protocol_policy "OriginProtocolPolicy" String,
    origin_ssl_protocols "OriginSSLProtocols" Vec<String>) {http_port "HTTPPort" i64,
    https_port "HTTPSPort" i64}
  LegacyS3Origin "legacys3origin" (dns_name "DNSName" String)
    {origin_access_identity "OriginAccessIdentity" String}
  Logging "logging" () {bucket "Bucket" String, include_cookies "IncludeCookies" bool,
    prefix "Prefix" String}
  Origin "origin" (domain_name "DomainName" String, id "Id" String)
    {connection_attempts "ConnectionAttempts" i64, connection_timeout "ConnectionTimeout" i64,
    custom_origin_config "CustomOriginConfig" CustomOriginConfig,
    origin_access_control_id "OriginAccessControlId" String,
    origin_custom_headers "OriginCustomHeaders" Vec<OriginCustomHeader>,
    origin_path "OriginPath" String, origin_shield "OriginShield" OriginShield,
    response_completion_timeout "ResponseCompletionTimeout" i64,
    s3_origin_config "S3OriginConfig" S3OriginConfig,
    vpc_origin_config "VpcOriginConfig" VpcOriginConfig}
  OriginCustomHeader "origincustomheader" (header_name "HeaderName" String,
    header_value "HeaderValue" String) {}
  OriginGroup "origingroup" (failover_criteria "FailoverCriteria" OriginGroupFailoverCriteria,
    id "Id" String, members "Members" OriginGroupMembers)
    {selection_criteria "SelectionCriteria" String = "default`, `media-quality-based"}
  OriginGroupFailoverCriteria "origingroupfailovercriteria" (status_codes "StatusCodes" StatusCodes)
    {}
  OriginGroupMember "origingroupmember" (origin_id "OriginId" String) {}
  OriginGroupMembers "origingroupmembers" (items "Items" Vec<OriginGroupMember>,
    quantity "Quantity" i64) {}
  OriginGroups "origingroups" (quantity "Quantity" i64) {items "Items" Vec<OriginGroup>}
  OriginMtlsConfig "originmtlsconfig" (client_certificate_arn "ClientCertificateArn" String) {}
  OriginShield "originshield" () {enabled "Enabled" bool,
    origin_shield_region "OriginShieldRegion" String}
  ParameterDefinition "parameterdefinition" (definition "Definition" Definition, name "Name" String)
    {}
  Restrictions "restrictions" (geo_restriction "GeoRestriction" GeoRestriction) {}
  S3OriginConfig "s3originconfig" () {origin_access_identity "OriginAccessIdentity" String,
    origin_read_timeout "OriginReadTimeout" i64}
  StatusCodes "statuscodes" (items "Items" Vec<i64>, quantity "Quantity" i64) {}
  StringSchema "stringschema" (required "Required" bool) {comment "Comment" String,
    default_value "DefaultValue" String}
  TenantConfig "tenantconfig" ()
    {parameter_definitions "ParameterDefinitions" Vec<ParameterDefinition>}
  TrustStoreConfig "truststoreconfig" (trust_store_id "TrustStoreId" String)
    {advertise_trust_store_ca_names "AdvertiseTrustStoreCaNames" bool,
    ignore_certificate_expiry "IgnoreCertificateExpiry" bool}
  ViewerCertificate "viewercertificate" () {acm_certificate_arn "AcmCertificateArn" String,
    cloud_front_default_certificate "CloudFrontDefaultCertificate" bool,
    iam_certificate_id "IamCertificateId" String,
    minimum_protocol_version "MinimumProtocolVersion" String,
    ssl_support_method "SslSupportMethod" String}
  ViewerMtlsConfig "viewermtlsconfig" ()
    {mode "Mode" String = "required`, `optional`, `passthrough",
    trust_store_config "TrustStoreConfig" TrustStoreConfig}
  VpcOriginConfig "vpcoriginconfig" (vpc_origin_id "VpcOriginId" String)
    {origin_http_version "OriginHttpVersion" String = "http1.1`, `http2",
    origin_keepalive_timeout "OriginKeepaliveTimeout" i64,
    origin_read_timeout "OriginReadTimeout" i64, owner_account_id "OwnerAccountId" String}
}

resource! {
  DistributionTenant DistributionTenantRef "AWS::CloudFront::DistributionTenant"
    (cfn "cloudfront-distributiontenant") (distribution_id "DistributionId" String,
    domains "Domains" Vec<String>, name "Name" String as new)
    {connection_group_id "ConnectionGroupId" String,
    customizations "Customizations" distribution_tenant::Customizations,
    domain_mappings "DomainMappings" Vec<distribution_tenant::DomainMapping>,
    enabled "Enabled" bool,
    managed_certificate_request "ManagedCertificateRequest" distribution_tenant::ManagedCertificateRequest,
    on_domain_takeover "OnDomainTakeover" String = "allow`, `reject",
    parameters "Parameters" Vec<distribution_tenant::Parameter>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_domain_results "DomainResults" Json, attr_e_tag "ETag" String, attr_id "Id" String,
    attr_last_modified_time "LastModifiedTime" String, attr_status "Status" String}
  mod distribution_tenant
  Certificate "certificate" () {arn "Arn" String}
  Customizations "customizations" () {certificate "Certificate" Certificate,
    geo_restrictions "GeoRestrictions" GeoRestrictionCustomization,
    web_acl "WebAcl" WebAclCustomization}
  DomainMapping "domainmapping" (domain "Domain" String,
    serve_on "ServeOn" String = "anycast-ip-list-only") {}
  GeoRestrictionCustomization "georestrictioncustomization" () {locations "Locations" Vec<String>,
    restriction_type "RestrictionType" String = "blacklist`, `whitelist`, `none"}
  ManagedCertificateRequest "managedcertificaterequest" ()
    {certificate_transparency_logging_preference "CertificateTransparencyLoggingPreference" String = "enabled`, `disabled",
    primary_domain_name "PrimaryDomainName" String,
    validation_token_host "ValidationTokenHost" String = "cloudfront`, `self-hosted"}
  Parameter "parameter" () {name "Name" String, value "Value" String}
  WebAclCustomization "webaclcustomization" () {action "Action" String = "override`, `disable",
    arn "Arn" String}
}

resource! {
  FieldLevelEncryptionConfig FieldLevelEncryptionConfigRef "AWS::CloudFront::FieldLevelEncryptionConfig"
    (cfn "cloudfront-fieldlevelencryptionconfig") (caller_reference "CallerReference" String as new,
    content_type_profile_config "ContentTypeProfileConfig" field_level_encryption_config::ContentTypeProfileConfig,
    query_arg_profile_config "QueryArgProfileConfig" field_level_encryption_config::QueryArgProfileConfig)
    {comment "Comment" String} {attr_arn "Arn" String, attr_id "Id" String,
    attr_last_modified_time "LastModifiedTime" String}
  mod field_level_encryption_config
  ContentTypeProfile "contenttypeprofile" (content_type "ContentType" String,
    format "Format" String = "URLEncoded", profile_id "ProfileId" String) {}
  ContentTypeProfileConfig "contenttypeprofileconfig"
    (content_type_profiles "ContentTypeProfiles" Vec<ContentTypeProfile>,
    forward_when_content_type_is_unknown "ForwardWhenContentTypeIsUnknown" bool) {}
  QueryArgProfile "queryargprofile" (profile_id "ProfileId" String, query_arg "QueryArg" String) {}
  QueryArgProfileConfig "queryargprofileconfig"
    (forward_when_query_arg_profile_is_unknown "ForwardWhenQueryArgProfileIsUnknown" bool,
    query_arg_profiles "QueryArgProfiles" Vec<QueryArgProfile>) {}
}

resource! {
  FieldLevelEncryptionProfile FieldLevelEncryptionProfileRef "AWS::CloudFront::FieldLevelEncryptionProfile"
    (cfn "cloudfront-fieldlevelencryptionprofile")
    (field_level_encryption_profile_config "FieldLevelEncryptionProfileConfig" field_level_encryption_profile::FieldLevelEncryptionProfileConfig)
    {} {attr_arn "Arn" String, attr_id "Id" String,
    attr_last_modified_time "LastModifiedTime" String}
  mod field_level_encryption_profile
  EncryptionEntity "encryptionentity" (field_patterns "FieldPatterns" Vec<String>,
    provider_id "ProviderId" String, public_key_id "PublicKeyId" String) {}
  FieldLevelEncryptionProfileConfig "fieldlevelencryptionprofileconfig"
    (caller_reference "CallerReference" String as new,
    encryption_entities "EncryptionEntities" Vec<EncryptionEntity>, name "Name" String)
    {comment "Comment" String}
}

resource! {
  Function FunctionRef "AWS::CloudFront::Function" (cfn "cloudfront-function")
    (function_code "FunctionCode" String, function_config "FunctionConfig" function::FunctionConfig,
    name "Name" String as new) {auto_publish "AutoPublish" bool,
    function_metadata "FunctionMetadata" function::FunctionMetadata, tags "Tags" Vec<cfn::Tag>}
    {attr_function_arn "FunctionARN" String,
    attr_function_metadata_function_arn "FunctionMetadata.FunctionARN" String,
    attr_stage "Stage" String}
  mod function
  FunctionConfig "functionconfig" (comment "Comment" String, runtime "Runtime" String)
    {key_value_store_associations "KeyValueStoreAssociations" Vec<KeyValueStoreAssociation>}
  FunctionMetadata "functionmetadata" () {function_arn "FunctionARN" String}
  KeyValueStoreAssociation "keyvaluestoreassociation"
    (key_value_store_arn "KeyValueStoreARN" String) {}
}

resource! {
  KeyGroup KeyGroupRef "AWS::CloudFront::KeyGroup" (cfn "cloudfront-keygroup")
    (key_group_config "KeyGroupConfig" key_group::KeyGroupConfig) {} {attr_id "Id" String,
    attr_last_modified_time "LastModifiedTime" String}
  mod key_group
  KeyGroupConfig "keygroupconfig" (items "Items" Vec<String>, name "Name" String)
    {comment "Comment" String}
}

resource! {
  KeyValueStore KeyValueStoreRef "AWS::CloudFront::KeyValueStore" (cfn "cloudfront-keyvaluestore")
    (name "Name" String as new) {comment "Comment" String,
    import_source "ImportSource" key_value_store::ImportSource, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String, attr_status "Status" String}
  mod key_value_store
  ImportSource "importsource" (source_arn "SourceArn" String, source_type "SourceType" String) {}
}

resource! {
  MonitoringSubscription MonitoringSubscriptionRef "AWS::CloudFront::MonitoringSubscription"
    (cfn "cloudfront-monitoringsubscription") (distribution_id "DistributionId" String as new,
    monitoring_subscription "MonitoringSubscription" monitoring_subscription::MonitoringSubscription)
    {} {}
  mod monitoring_subscription
  MonitoringSubscription "monitoringsubscription" ()
    {realtime_metrics_subscription_config "RealtimeMetricsSubscriptionConfig" RealtimeMetricsSubscriptionConfig}
  RealtimeMetricsSubscriptionConfig "realtimemetricssubscriptionconfig"
    (realtime_metrics_subscription_status "RealtimeMetricsSubscriptionStatus" String = "Enabled`, `Disabled")
    {}
}

resource! {
  OriginAccessControl OriginAccessControlRef "AWS::CloudFront::OriginAccessControl"
    (cfn "cloudfront-originaccesscontrol")
    (origin_access_control_config "OriginAccessControlConfig" origin_access_control::OriginAccessControlConfig)
    {} {attr_id "Id" String}
  mod origin_access_control
  OriginAccessControlConfig "originaccesscontrolconfig" (name "Name" String,
    origin_access_control_origin_type "OriginAccessControlOriginType" String,
    signing_behavior "SigningBehavior" String, signing_protocol "SigningProtocol" String)
    {description "Description" String}
}

resource! {
  OriginRequestPolicy OriginRequestPolicyRef "AWS::CloudFront::OriginRequestPolicy"
    (cfn "cloudfront-originrequestpolicy")
    (origin_request_policy_config "OriginRequestPolicyConfig" origin_request_policy::OriginRequestPolicyConfig)
    {} {attr_id "Id" String, attr_last_modified_time "LastModifiedTime" String}
  mod origin_request_policy
  CookiesConfig "cookiesconfig" (cookie_behavior "CookieBehavior" String)
    {cookies "Cookies" Vec<String>}
  HeadersConfig "headersconfig" (header_behavior "HeaderBehavior" String)
    {headers "Headers" Vec<String>}
  OriginRequestPolicyConfig "originrequestpolicyconfig"
    (cookies_config "CookiesConfig" CookiesConfig, headers_config "HeadersConfig" HeadersConfig,
    name "Name" String, query_strings_config "QueryStringsConfig" QueryStringsConfig)
    {comment "Comment" String}
  QueryStringsConfig "querystringsconfig" (query_string_behavior "QueryStringBehavior" String)
    {query_strings "QueryStrings" Vec<String>}
}

resource! {
  PublicKey PublicKeyRef "AWS::CloudFront::PublicKey" (cfn "cloudfront-publickey")
    (public_key_config "PublicKeyConfig" public_key::PublicKeyConfig) {}
    {attr_created_time "CreatedTime" String, attr_id "Id" String}
  mod public_key
  PublicKeyConfig "publickeyconfig" (caller_reference "CallerReference" String,
    encoded_key "EncodedKey" String, name "Name" String) {comment "Comment" String}
}

resource! {
  RealtimeLogConfig RealtimeLogConfigRef "AWS::CloudFront::RealtimeLogConfig"
    (cfn "cloudfront-realtimelogconfig") (end_points "EndPoints" Vec<realtime_log_config::EndPoint>,
    fields "Fields" Vec<String>, name "Name" String as new, sampling_rate "SamplingRate" f64) {}
    {attr_arn "Arn" String}
  mod realtime_log_config
  EndPoint "endpoint" (kinesis_stream_config "KinesisStreamConfig" KinesisStreamConfig,
    stream_type "StreamType" String) {}
  KinesisStreamConfig "kinesisstreamconfig" (role_arn "RoleArn" String,
    stream_arn "StreamArn" String) {}
}

resource! {
  ResponseHeadersPolicy ResponseHeadersPolicyRef "AWS::CloudFront::ResponseHeadersPolicy"
    (cfn "cloudfront-responseheaderspolicy")
    (response_headers_policy_config "ResponseHeadersPolicyConfig" response_headers_policy::ResponseHeadersPolicyConfig)
    {} {attr_id "Id" String, attr_last_modified_time "LastModifiedTime" String}
  mod response_headers_policy
  AccessControlAllowHeaders "accesscontrolallowheaders" (items "Items" Vec<String>) {}
  AccessControlAllowMethods "accesscontrolallowmethods" (items "Items" Vec<String>) {}
  AccessControlAllowOrigins "accesscontrolalloworigins" (items "Items" Vec<String>) {}
  AccessControlExposeHeaders "accesscontrolexposeheaders" (items "Items" Vec<String>) {}
  ContentSecurityPolicy "contentsecuritypolicy"
    (content_security_policy "ContentSecurityPolicy" String, r#override "Override" bool) {}
  ContentTypeOptions "contenttypeoptions" (r#override "Override" bool) {}
  CorsConfig "corsconfig" (access_control_allow_credentials "AccessControlAllowCredentials" bool,
    access_control_allow_headers "AccessControlAllowHeaders" AccessControlAllowHeaders,
    access_control_allow_methods "AccessControlAllowMethods" AccessControlAllowMethods,
    access_control_allow_origins "AccessControlAllowOrigins" AccessControlAllowOrigins,
    origin_override "OriginOverride" bool)
    {access_control_expose_headers "AccessControlExposeHeaders" AccessControlExposeHeaders,
    access_control_max_age_sec "AccessControlMaxAgeSec" i64}
  CustomHeader "customheader" (header "Header" String, r#override "Override" bool,
    value "Value" String) {}
  CustomHeadersConfig "customheadersconfig" (items "Items" Vec<CustomHeader>) {}
  FrameOptions "frameoptions" (frame_option "FrameOption" String, r#override "Override" bool) {}
  ReferrerPolicy "referrerpolicy" (r#override "Override" bool,
    referrer_policy "ReferrerPolicy" String) {}
  RemoveHeader "removeheader" (header "Header" String) {}
  RemoveHeadersConfig "removeheadersconfig" (items "Items" Vec<RemoveHeader>) {}
  ResponseHeadersPolicyConfig "responseheaderspolicyconfig" (name "Name" String)
    {comment "Comment" String, cors_config "CorsConfig" CorsConfig,
    custom_headers_config "CustomHeadersConfig" CustomHeadersConfig,
    remove_headers_config "RemoveHeadersConfig" RemoveHeadersConfig,
    security_headers_config "SecurityHeadersConfig" SecurityHeadersConfig,
    server_timing_headers_config "ServerTimingHeadersConfig" ServerTimingHeadersConfig}
  SecurityHeadersConfig "securityheadersconfig" ()
    {content_security_policy "ContentSecurityPolicy" ContentSecurityPolicy,
    content_type_options "ContentTypeOptions" ContentTypeOptions,
    frame_options "FrameOptions" FrameOptions, referrer_policy "ReferrerPolicy" ReferrerPolicy,
    strict_transport_security "StrictTransportSecurity" StrictTransportSecurity,
    xss_protection "XSSProtection" XSSProtection}
  ServerTimingHeadersConfig "servertimingheadersconfig" (enabled "Enabled" bool)
    {sampling_rate "SamplingRate" f64}
  StrictTransportSecurity "stricttransportsecurity"
    (access_control_max_age_sec "AccessControlMaxAgeSec" i64, r#override "Override" bool)
    {include_subdomains "IncludeSubdomains" bool, preload "Preload" bool}
  XSSProtection "xssprotection" (r#override "Override" bool, protection "Protection" bool)
    {mode_block "ModeBlock" bool, report_uri "ReportUri" String}
}

resource! {
  StreamingDistribution StreamingDistributionRef "AWS::CloudFront::StreamingDistribution"
    (cfn "cloudfront-streamingdistribution")
    (streaming_distribution_config "StreamingDistributionConfig" streaming_distribution::StreamingDistributionConfig,
    tags "Tags" Vec<cfn::Tag>) {} {attr_domain_name "DomainName" String, attr_id "Id" String}
  mod streaming_distribution
  Logging "logging" (bucket "Bucket" String, enabled "Enabled" bool, prefix "Prefix" String) {}
  S3Origin "s3origin" (domain_name "DomainName" String,
    origin_access_identity "OriginAccessIdentity" String) {}
  StreamingDistributionConfig "streamingdistributionconfig" (comment "Comment" String,
    enabled "Enabled" bool, s3_origin "S3Origin" S3Origin,
    trusted_signers "TrustedSigners" TrustedSigners) {aliases "Aliases" Vec<String>,
    logging "Logging" Logging, price_class "PriceClass" String}
  TrustedSigners "trustedsigners" (enabled "Enabled" bool)
    {aws_account_numbers "AwsAccountNumbers" Vec<String>}
}

resource! {
  TrustStore TrustStoreRef "AWS::CloudFront::TrustStore" (cfn "cloudfront-truststore")
    (name "Name" String as new)
    {ca_certificates_bundle_source "CaCertificatesBundleSource" trust_store::CaCertificatesBundleSource,
    tags "Tags" Vec<cfn::Tag>,
    use_client_certificate_ocsp_endpoint "UseClientCertificateOCSPEndpoint" bool}
    {attr_arn "Arn" String, attr_e_tag "ETag" String, attr_id "Id" String,
    attr_last_modified_time "LastModifiedTime" String,
    attr_number_of_ca_certificates "NumberOfCaCertificates" i64, attr_status "Status" String}
  mod trust_store
  CaCertificatesBundleS3Location "cacertificatesbundles3location" (bucket "Bucket" String,
    key "Key" String, region "Region" String) {version "Version" String}
  CaCertificatesBundleSource "cacertificatesbundlesource"
    (ca_certificates_bundle_s3_location "CaCertificatesBundleS3Location" CaCertificatesBundleS3Location)
    {}
}

resource! {
  VpcOrigin VpcOriginRef "AWS::CloudFront::VpcOrigin" (cfn "cloudfront-vpcorigin")
    (vpc_origin_endpoint_config "VpcOriginEndpointConfig" vpc_origin::VpcOriginEndpointConfig)
    {tags "Tags" Vec<cfn::Tag>} {attr_account_id "AccountId" String, attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_id "Id" String,
    attr_last_modified_time "LastModifiedTime" String, attr_status "Status" String}
  mod vpc_origin
  VpcOriginEndpointConfig "vpcoriginendpointconfig" (arn "Arn" String, name "Name" String)
    {http_port "HTTPPort" i64, https_port "HTTPSPort" i64,
    ip_address_type "IpAddressType" String = "ipv4`, `dualstack",
    origin_protocol_policy "OriginProtocolPolicy" String,
    origin_ssl_protocols "OriginSSLProtocols" Vec<String>}
}
