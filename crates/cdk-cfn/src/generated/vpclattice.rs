// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::VpcLattice`, with the feature `vpclattice`.

use crate::cfn::define::*;

resource! {
  AccessLogSubscription AccessLogSubscriptionRef "AWS::VpcLattice::AccessLogSubscription"
    (destination_arn "DestinationArn" String) {resource_identifier "ResourceIdentifier" String,
    service_network_log_type "ServiceNetworkLogType" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String, attr_resource_arn "ResourceArn" String,
    attr_resource_id "ResourceId" String}
}

resource! {
  AuthPolicy AuthPolicyRef "AWS::VpcLattice::AuthPolicy" (policy "Policy" Json,
    resource_identifier "ResourceIdentifier" String) {} {attr_state "State" String}
}

resource! {
  DomainVerification DomainVerificationRef "AWS::VpcLattice::DomainVerification"
    (domain_name "DomainName" String) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String, attr_status "Status" String, attr_txt_method_config "TxtMethodConfig" Json}
}

resource! {
  Listener ListenerRef "AWS::VpcLattice::Listener"
    (default_action "DefaultAction" listener::DefaultAction, protocol "Protocol" String)
    {name "Name" String, port "Port" i64, service_identifier "ServiceIdentifier" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String,
    attr_service_arn "ServiceArn" String, attr_service_id "ServiceId" String}
}
shapes! { listener "AWS::VpcLattice::Listener"
  DefaultAction () {fixed_response "FixedResponse" FixedResponse, forward "Forward" Forward}
  FixedResponse (status_code "StatusCode" i64) {}
  Forward (target_groups "TargetGroups" Vec<WeightedTargetGroup>) {}
  WeightedTargetGroup (target_group_identifier "TargetGroupIdentifier" String) {weight "Weight" i64}
}

resource! {
  ResourceConfiguration ResourceConfigurationRef "AWS::VpcLattice::ResourceConfiguration"
    (name "Name" String, resource_configuration_type "ResourceConfigurationType" String)
    {allow_association_to_sharable_service_network "AllowAssociationToSharableServiceNetwork" bool,
    custom_domain_name "CustomDomainName" String,
    domain_verification_id "DomainVerificationId" String, group_domain "GroupDomain" String,
    port_ranges "PortRanges" Vec<String>, protocol_type "ProtocolType" String,
    resource_configuration_auth_type "ResourceConfigurationAuthType" String,
    resource_configuration_definition "ResourceConfigurationDefinition" resource_configuration::ResourceConfigurationDefinition,
    resource_configuration_group_id "ResourceConfigurationGroupId" String,
    resource_gateway_id "ResourceGatewayId" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
}
shapes! { resource_configuration "AWS::VpcLattice::ResourceConfiguration"
  CidrResource (cidr_ranges "CidrRanges" Vec<String>) {}
  DnsResource (domain_name "DomainName" String, ip_address_type "IpAddressType" String) {}
  ResourceConfigurationDefinition () {arn_resource "ArnResource" String,
    cidr_resource "CidrResource" CidrResource, dns_resource "DnsResource" DnsResource,
    ip_resource "IpResource" String}
}

resource! {
  ResourceGateway ResourceGatewayRef "AWS::VpcLattice::ResourceGateway" (name "Name" String,
    subnet_ids "SubnetIds" Vec<String>, vpc_identifier "VpcIdentifier" String)
    {ip_address_type "IpAddressType" String, ipv4_addresses_per_eni "Ipv4AddressesPerEni" i64,
    resource_config_dns_resolution "ResourceConfigDnsResolution" String,
    security_group_ids "SecurityGroupIds" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::VpcLattice::ResourcePolicy" (policy "Policy" Json,
    resource_arn "ResourceArn" String) {} {}
}

resource! {
  Rule RuleRef "AWS::VpcLattice::Rule" (action "Action" rule::Action, r#match "Match" rule::Match,
    priority "Priority" i64) {listener_identifier "ListenerIdentifier" String, name "Name" String,
    service_identifier "ServiceIdentifier" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
}
shapes! { rule "AWS::VpcLattice::Rule"
  Action () {fixed_response "FixedResponse" FixedResponse, forward "Forward" Forward}
  FixedResponse (status_code "StatusCode" i64) {}
  Forward (target_groups "TargetGroups" Vec<WeightedTargetGroup>) {}
  HeaderMatch (r#match "Match" HeaderMatchType, name "Name" String)
    {case_sensitive "CaseSensitive" bool}
  HeaderMatchType () {contains "Contains" String, exact "Exact" String, prefix "Prefix" String}
  HttpMatch () {header_matches "HeaderMatches" Vec<HeaderMatch>, method "Method" String,
    path_match "PathMatch" PathMatch}
  Match (http_match "HttpMatch" HttpMatch) {}
  PathMatch (r#match "Match" PathMatchType) {case_sensitive "CaseSensitive" bool}
  PathMatchType () {exact "Exact" String, prefix "Prefix" String}
  WeightedTargetGroup (target_group_identifier "TargetGroupIdentifier" String) {weight "Weight" i64}
}

resource! {
  Service ServiceRef "AWS::VpcLattice::Service" () {auth_type "AuthType" String,
    certificate_arn "CertificateArn" String, custom_domain_name "CustomDomainName" String,
    dns_entry "DnsEntry" service::DnsEntry, idle_timeout_seconds "IdleTimeoutSeconds" i64,
    name "Name" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_dns_entry_domain_name "DnsEntry.DomainName" String,
    attr_dns_entry_hosted_zone_id "DnsEntry.HostedZoneId" String, attr_id "Id" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_status "Status" String}
}
shapes! { service "AWS::VpcLattice::Service"
  DnsEntry () {domain_name "DomainName" String, hosted_zone_id "HostedZoneId" String}
}

resource! {
  ServiceNetwork ServiceNetworkRef "AWS::VpcLattice::ServiceNetwork" ()
    {auth_type "AuthType" String, name "Name" String,
    sharing_config "SharingConfig" service_network::SharingConfig, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_id "Id" String,
    attr_last_updated_at "LastUpdatedAt" String}
}
shapes! { service_network "AWS::VpcLattice::ServiceNetwork"
  SharingConfig (enabled "enabled" bool) {}
}

resource! {
  ServiceNetworkResourceAssociation ServiceNetworkResourceAssociationRef "AWS::VpcLattice::ServiceNetworkResourceAssociation"
    () {private_dns_enabled "PrivateDnsEnabled" bool,
    resource_configuration_id "ResourceConfigurationId" String,
    service_network_id "ServiceNetworkId" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String}
}

resource! {
  ServiceNetworkServiceAssociation ServiceNetworkServiceAssociationRef "AWS::VpcLattice::ServiceNetworkServiceAssociation"
    () {dns_entry "DnsEntry" service_network_service_association::DnsEntry,
    service_identifier "ServiceIdentifier" String,
    service_network_identifier "ServiceNetworkIdentifier" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_dns_entry_domain_name "DnsEntry.DomainName" String,
    attr_dns_entry_hosted_zone_id "DnsEntry.HostedZoneId" String, attr_id "Id" String,
    attr_service_arn "ServiceArn" String, attr_service_id "ServiceId" String,
    attr_service_name "ServiceName" String, attr_service_network_arn "ServiceNetworkArn" String,
    attr_service_network_id "ServiceNetworkId" String,
    attr_service_network_name "ServiceNetworkName" String, attr_status "Status" String}
}
shapes! { service_network_service_association "AWS::VpcLattice::ServiceNetworkServiceAssociation"
  DnsEntry () {domain_name "DomainName" String, hosted_zone_id "HostedZoneId" String}
}

resource! {
  ServiceNetworkVpcAssociation ServiceNetworkVpcAssociationRef "AWS::VpcLattice::ServiceNetworkVpcAssociation"
    () {dns_options "DnsOptions" service_network_vpc_association::DnsOptions,
    private_dns_enabled "PrivateDnsEnabled" bool, security_group_ids "SecurityGroupIds" Vec<String>,
    service_network_identifier "ServiceNetworkIdentifier" String, tags "Tags" Vec<cfn::Tag>,
    vpc_identifier "VpcIdentifier" String} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_id "Id" String,
    attr_service_network_arn "ServiceNetworkArn" String,
    attr_service_network_id "ServiceNetworkId" String,
    attr_service_network_name "ServiceNetworkName" String, attr_status "Status" String,
    attr_vpc_id "VpcId" String}
}
shapes! { service_network_vpc_association "AWS::VpcLattice::ServiceNetworkVpcAssociation"
  DnsOptions () {private_dns_preference "PrivateDnsPreference" String,
    private_dns_specified_domains "PrivateDnsSpecifiedDomains" Vec<String>}
}

resource! {
  TargetGroup TargetGroupRef "AWS::VpcLattice::TargetGroup" (r#type "Type" String)
    {config "Config" target_group::TargetGroupConfig, name "Name" String, tags "Tags" Vec<cfn::Tag>,
    targets "Targets" Vec<target_group::Target>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_id "Id" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_status "Status" String}
}
shapes! { target_group "AWS::VpcLattice::TargetGroup"
  HealthCheckConfig () {enabled "Enabled" bool,
    health_check_interval_seconds "HealthCheckIntervalSeconds" i64,
    health_check_timeout_seconds "HealthCheckTimeoutSeconds" i64,
    healthy_threshold_count "HealthyThresholdCount" i64, matcher "Matcher" Matcher,
    path "Path" String, port "Port" i64, protocol "Protocol" String,
    protocol_version "ProtocolVersion" String,
    unhealthy_threshold_count "UnhealthyThresholdCount" i64}
  Matcher (http_code "HttpCode" String) {}
  Target (id "Id" String) {port "Port" i64}
  TargetGroupConfig () {health_check "HealthCheck" HealthCheckConfig,
    ip_address_type "IpAddressType" String,
    lambda_event_structure_version "LambdaEventStructureVersion" String, port "Port" i64,
    protocol "Protocol" String, protocol_version "ProtocolVersion" String,
    vpc_identifier "VpcIdentifier" String}
}
