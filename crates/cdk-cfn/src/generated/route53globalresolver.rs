// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Route53GlobalResolver`, with the feature `route53`.

use crate::cfn::define::*;

resource! {
  AccessSource AccessSourceRef "AWS::Route53GlobalResolver::AccessSource"
    (dns_view_id "DnsViewId" String, protocol "Protocol" String) {cidr "Cidr" String,
    client_token "ClientToken" String, core_network_endpoint_id "CoreNetworkEndpointId" String,
    ip_address_type "IpAddressType" String, name "Name" String, segment "Segment" String,
    tags "Tags" Vec<cfn::Tag>} {attr_access_source_id "AccessSourceId" String,
    attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  AccessToken AccessTokenRef "AWS::Route53GlobalResolver::AccessToken"
    (dns_view_id "DnsViewId" String) {client_token "ClientToken" String,
    expires_at "ExpiresAt" String, name "Name" String, tags "Tags" Vec<cfn::Tag>}
    {attr_access_token_id "AccessTokenId" String, attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_global_resolver_id "GlobalResolverId" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String, attr_value "Value" String}
}

resource! {
  CoreNetworkEndpoint CoreNetworkEndpointRef "AWS::Route53GlobalResolver::CoreNetworkEndpoint"
    (core_network_arn "CoreNetworkArn" String, global_resolver_id "GlobalResolverId" String,
    ip_addresses "IpAddresses" Vec<core_network_endpoint::IpAddress>)
    {client_token "ClientToken" String, name "Name" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_available_regions "AvailableRegions" Vec<String>,
    attr_core_network_endpoint_id "CoreNetworkEndpointId" String,
    attr_created_at "CreatedAt" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { core_network_endpoint "AWS::Route53GlobalResolver::CoreNetworkEndpoint"
  IpAddress (dns_label "DnsLabel" String, region_scope "RegionScope" String)
    {ipv4_address "Ipv4Address" String, ipv6_address "Ipv6Address" String,
    regions "Regions" Vec<String>}
}

resource! {
  DnsView DnsViewRef "AWS::Route53GlobalResolver::DnsView"
    (global_resolver_id "GlobalResolverId" String, name "Name" String)
    {client_token "ClientToken" String, description "Description" String,
    dnssec_validation "DnssecValidation" String, edns_client_subnet "EdnsClientSubnet" String,
    firewall_rules_fail_open "FirewallRulesFailOpen" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_dns_view_id "DnsViewId" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
}

resource! {
  FirewallDomainList FirewallDomainListRef "AWS::Route53GlobalResolver::FirewallDomainList"
    (global_resolver_id "GlobalResolverId" String, name "Name" String)
    {client_token "ClientToken" String, description "Description" String,
    domain_file_url "DomainFileUrl" String, domains "Domains" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_domain_count "DomainCount" i64, attr_firewall_domain_list_id "FirewallDomainListId" String,
    attr_status "Status" String, attr_status_message "StatusMessage" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  FirewallRule FirewallRuleRef "AWS::Route53GlobalResolver::FirewallRule" (action "Action" String,
    dns_view_id "DnsViewId" String, name "Name" String)
    {block_override_dns_type "BlockOverrideDnsType" String,
    block_override_domain "BlockOverrideDomain" String, block_override_ttl "BlockOverrideTtl" i64,
    block_response "BlockResponse" String, client_token "ClientToken" String,
    confidence_threshold "ConfidenceThreshold" String, description "Description" String,
    dns_advanced_protection "DnsAdvancedProtection" String,
    firewall_domain_list_id "FirewallDomainListId" String, priority "Priority" i64,
    q_type "QType" String} {attr_created_at "CreatedAt" String,
    attr_firewall_rule_id "FirewallRuleId" String, attr_query_type "QueryType" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
}

resource! {
  GlobalResolver GlobalResolverRef "AWS::Route53GlobalResolver::GlobalResolver" (name "Name" String,
    regions "Regions" Vec<String>) {client_token "ClientToken" String,
    description "Description" String, ip_address_type "IpAddressType" String,
    observability_region "ObservabilityRegion" String, public_ip_status "PublicIpStatus" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_dns_name "DnsName" String, attr_global_resolver_id "GlobalResolverId" String,
    attr_i_pv4_addresses "IPv4Addresses" Vec<String>,
    attr_i_pv6_addresses "IPv6Addresses" Vec<String>, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  HostedZoneAssociation HostedZoneAssociationRef "AWS::Route53GlobalResolver::HostedZoneAssociation"
    (hosted_zone_id "HostedZoneId" String, name "Name" String, resource_arn "ResourceArn" String) {}
    {attr_created_at "CreatedAt" String,
    attr_hosted_zone_association_id "HostedZoneAssociationId" String,
    attr_hosted_zone_name "HostedZoneName" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
