// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::VpcLattice`, with the feature `vpclattice`.

use crate::define::*;

resource! {
  AccessLogSubscription AccessLogSubscriptionRef "AWS::VpcLattice::AccessLogSubscription"
    (cfn "vpclattice-accesslogsubscription") (destination_arn "DestinationArn" String)
    {resource_identifier "ResourceIdentifier" String as new,
    service_network_log_type "ServiceNetworkLogType" String = "SERVICE`, `RESOURCE",
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String,
    attr_resource_arn "ResourceArn" String, attr_resource_id "ResourceId" String}
}

resource! {
  AuthPolicy AuthPolicyRef "AWS::VpcLattice::AuthPolicy" (cfn "vpclattice-authpolicy")
    (policy "Policy" Json, resource_identifier "ResourceIdentifier" String as new) {}
    {attr_state "State" String}
}

resource! {
  DomainVerification DomainVerificationRef "AWS::VpcLattice::DomainVerification"
    (cfn "vpclattice-domainverification") (domain_name "DomainName" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String,
    attr_status "Status" String, attr_txt_method_config "TxtMethodConfig" Json}
}

resource! {
  Listener ListenerRef "AWS::VpcLattice::Listener" (cfn "vpclattice-listener")
    (default_action "DefaultAction" listener::DefaultAction,
    protocol "Protocol" String = "HTTP`, `HTTPS`, `TLS_PASSTHROUGH" as new)
    {name "Name" String as new, port "Port" i64 as new,
    service_identifier "ServiceIdentifier" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String, attr_service_arn "ServiceArn" String,
    attr_service_id "ServiceId" String}
  mod listener
  DefaultAction "defaultaction" () {fixed_response "FixedResponse" FixedResponse,
    forward "Forward" Forward}
  FixedResponse "fixedresponse" (status_code "StatusCode" i64) {}
  Forward "forward" (target_groups "TargetGroups" Vec<WeightedTargetGroup>) {}
  WeightedTargetGroup "weightedtargetgroup" (target_group_identifier "TargetGroupIdentifier" String)
    {weight "Weight" i64}
}

resource! {
  ResourceConfiguration ResourceConfigurationRef "AWS::VpcLattice::ResourceConfiguration"
    (cfn "vpclattice-resourceconfiguration") (name "Name" String,
    resource_configuration_type "ResourceConfigurationType" String = "GROUP`, `CHILD`, `SINGLE`, `ARN`, `CIDR" as new)
    {allow_association_to_sharable_service_network "AllowAssociationToSharableServiceNetwork" bool,
    custom_domain_name "CustomDomainName" String as new,
    domain_verification_id "DomainVerificationId" String as new,
    group_domain "GroupDomain" String as new, port_ranges "PortRanges" Vec<String>,
    protocol_type "ProtocolType" String = "TCP`, `TCP_UDP" as new,
    resource_configuration_auth_type "ResourceConfigurationAuthType" String = "NONE`, `AWS_IAM" as new,
    resource_configuration_definition "ResourceConfigurationDefinition" resource_configuration::ResourceConfigurationDefinition,
    resource_configuration_group_id "ResourceConfigurationGroupId" String,
    resource_gateway_id "ResourceGatewayId" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
  mod resource_configuration
  CidrResource "cidrresource" (cidr_ranges "CidrRanges" Vec<String>) {}
  DnsResource "dnsresource" (domain_name "DomainName" String,
    ip_address_type "IpAddressType" String = "IPV4`, `IPV6`, `DUALSTACK") {}
  ResourceConfigurationDefinition "resourceconfigurationdefinition" ()
    {arn_resource "ArnResource" String, cidr_resource "CidrResource" CidrResource,
    dns_resource "DnsResource" DnsResource, ip_resource "IpResource" String}
}

resource! {
  ResourceGateway ResourceGatewayRef "AWS::VpcLattice::ResourceGateway"
    (cfn "vpclattice-resourcegateway") (name "Name" String as new,
    subnet_ids "SubnetIds" Vec<String> as new, vpc_identifier "VpcIdentifier" String as new)
    {ip_address_type "IpAddressType" String = "IPV4`, `IPV6`, `DUALSTACK" as new,
    ipv4_addresses_per_eni "Ipv4AddressesPerEni" i64,
    resource_config_dns_resolution "ResourceConfigDnsResolution" String = "IN_VPC`, `PUBLIC",
    security_group_ids "SecurityGroupIds" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::VpcLattice::ResourcePolicy"
    (cfn "vpclattice-resourcepolicy") (policy "Policy" Json,
    resource_arn "ResourceArn" String as new) {} {}
}

resource! {
  Rule RuleRef "AWS::VpcLattice::Rule" (cfn "vpclattice-rule") (action "Action" rule::Action,
    r#match "Match" rule::Match, priority "Priority" i64)
    {listener_identifier "ListenerIdentifier" String as new, name "Name" String as new,
    service_identifier "ServiceIdentifier" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
  mod rule
  Action "action" () {fixed_response "FixedResponse" FixedResponse, forward "Forward" Forward}
  FixedResponse "fixedresponse" (status_code "StatusCode" i64) {}
  Forward "forward" (target_groups "TargetGroups" Vec<WeightedTargetGroup>) {}
  HeaderMatch "headermatch" (r#match "Match" HeaderMatchType, name "Name" String)
    {case_sensitive "CaseSensitive" bool}
  HeaderMatchType "headermatchtype" () {contains "Contains" String, exact "Exact" String,
    prefix "Prefix" String}
  HttpMatch "httpmatch" () {header_matches "HeaderMatches" Vec<HeaderMatch>,
    method "Method" String = "CONNECT`, `DELETE`, `GET`, `HEAD`, `OPTIONS`, `POST`, `PUT`, `TRACE",
    path_match "PathMatch" PathMatch}
  Match "match" (http_match "HttpMatch" HttpMatch) {}
  PathMatch "pathmatch" (r#match "Match" PathMatchType) {case_sensitive "CaseSensitive" bool}
  PathMatchType "pathmatchtype" () {exact "Exact" String, prefix "Prefix" String}
  WeightedTargetGroup "weightedtargetgroup" (target_group_identifier "TargetGroupIdentifier" String)
    {weight "Weight" i64}
}

resource! {
  Service ServiceRef "AWS::VpcLattice::Service" (cfn "vpclattice-service") ()
    {auth_type "AuthType" String = "NONE`, `AWS_IAM", certificate_arn "CertificateArn" String,
    custom_domain_name "CustomDomainName" String as new, dns_entry "DnsEntry" service::DnsEntry,
    idle_timeout_seconds "IdleTimeoutSeconds" i64, name "Name" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_dns_entry_domain_name "DnsEntry.DomainName" String,
    attr_dns_entry_hosted_zone_id "DnsEntry.HostedZoneId" String, attr_id "Id" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_status "Status" String}
  mod service
  DnsEntry "dnsentry" () {domain_name "DomainName" String, hosted_zone_id "HostedZoneId" String}
}

resource! {
  ServiceNetwork ServiceNetworkRef "AWS::VpcLattice::ServiceNetwork"
    (cfn "vpclattice-servicenetwork") () {auth_type "AuthType" String = "NONE`, `AWS_IAM",
    name "Name" String as new, sharing_config "SharingConfig" service_network::SharingConfig as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_id "Id" String, attr_last_updated_at "LastUpdatedAt" String}
  mod service_network
  SharingConfig "sharingconfig" (enabled "enabled" bool as new) {}
}

resource! {
  ServiceNetworkResourceAssociation ServiceNetworkResourceAssociationRef "AWS::VpcLattice::ServiceNetworkResourceAssociation"
    (cfn "vpclattice-servicenetworkresourceassociation") ()
    {private_dns_enabled "PrivateDnsEnabled" bool as new,
    resource_configuration_id "ResourceConfigurationId" String as new,
    service_network_id "ServiceNetworkId" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
}

resource! {
  ServiceNetworkServiceAssociation ServiceNetworkServiceAssociationRef "AWS::VpcLattice::ServiceNetworkServiceAssociation"
    (cfn "vpclattice-servicenetworkserviceassociation") ()
    {dns_entry "DnsEntry" service_network_service_association::DnsEntry,
    service_identifier "ServiceIdentifier" String as new,
    service_network_identifier "ServiceNetworkIdentifier" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_dns_entry_domain_name "DnsEntry.DomainName" String,
    attr_dns_entry_hosted_zone_id "DnsEntry.HostedZoneId" String, attr_id "Id" String,
    attr_service_arn "ServiceArn" String, attr_service_id "ServiceId" String,
    attr_service_name "ServiceName" String, attr_service_network_arn "ServiceNetworkArn" String,
    attr_service_network_id "ServiceNetworkId" String,
    attr_service_network_name "ServiceNetworkName" String, attr_status "Status" String}
  mod service_network_service_association
  DnsEntry "dnsentry" () {domain_name "DomainName" String, hosted_zone_id "HostedZoneId" String}
}

resource! {
  ServiceNetworkVpcAssociation ServiceNetworkVpcAssociationRef "AWS::VpcLattice::ServiceNetworkVpcAssociation"
    (cfn "vpclattice-servicenetworkvpcassociation") ()
    {dns_options "DnsOptions" service_network_vpc_association::DnsOptions,
    private_dns_enabled "PrivateDnsEnabled" bool, security_group_ids "SecurityGroupIds" Vec<String>,
    service_network_identifier "ServiceNetworkIdentifier" String as new, tags "Tags" Vec<cfn::Tag>,
    vpc_identifier "VpcIdentifier" String as new} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_id "Id" String,
    attr_service_network_arn "ServiceNetworkArn" String,
    attr_service_network_id "ServiceNetworkId" String,
    attr_service_network_name "ServiceNetworkName" String, attr_status "Status" String,
    attr_vpc_id "VpcId" String}
  mod service_network_vpc_association
  DnsOptions "dnsoptions" ()
    {private_dns_preference "PrivateDnsPreference" String = "VERIFIED_DOMAINS_ONLY`, `ALL_DOMAINS`, `VERIFIED_DOMAINS_AND_SPECIFIED_DOMAINS`, `SPECIFIED_DOMAINS_ONLY",
    private_dns_specified_domains "PrivateDnsSpecifiedDomains" Vec<String>}
}

resource! {
  TargetGroup TargetGroupRef "AWS::VpcLattice::TargetGroup" (cfn "vpclattice-targetgroup")
    (r#type "Type" String = "IP`, `LAMBDA`, `INSTANCE`, `ALB" as new)
    {config "Config" target_group::TargetGroupConfig, name "Name" String as new,
    tags "Tags" Vec<cfn::Tag>, targets "Targets" Vec<target_group::Target>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_id "Id" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_status "Status" String}
  mod target_group
  HealthCheckConfig "healthcheckconfig" () {enabled "Enabled" bool,
    health_check_interval_seconds "HealthCheckIntervalSeconds" i64,
    health_check_timeout_seconds "HealthCheckTimeoutSeconds" i64,
    healthy_threshold_count "HealthyThresholdCount" i64, matcher "Matcher" Matcher,
    path "Path" String, port "Port" i64, protocol "Protocol" String = "HTTP`, `HTTPS",
    protocol_version "ProtocolVersion" String = "HTTP1`, `HTTP2",
    unhealthy_threshold_count "UnhealthyThresholdCount" i64}
  Matcher "matcher" (http_code "HttpCode" String) {}
  Target "target" (id "Id" String) {port "Port" i64}
  TargetGroupConfig "targetgroupconfig" () {health_check "HealthCheck" HealthCheckConfig,
    ip_address_type "IpAddressType" String = "IPV4`, `IPV6" as new,
    lambda_event_structure_version "LambdaEventStructureVersion" String = "V1`, `V2" as new,
    port "Port" i64 as new, protocol "Protocol" String = "HTTP`, `HTTPS`, `TCP" as new,
    protocol_version "ProtocolVersion" String = "HTTP1`, `HTTP2`, `GRPC" as new,
    vpc_identifier "VpcIdentifier" String as new}
}
