// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Route53GlobalResolver`, with the feature `route53`.

use crate::define::*;

resource! {
  AccessSource AccessSourceRef "AWS::Route53GlobalResolver::AccessSource"
    (cfn "route53globalresolver-accesssource") (dns_view_id "DnsViewId" String as new,
    protocol "Protocol" String = "DO53`, `DOH`, `DOT") {cidr "Cidr" String,
    client_token "ClientToken" String as new,
    core_network_endpoint_id "CoreNetworkEndpointId" String as new,
    ip_address_type "IpAddressType" String = "IPV4`, `IPV6", name "Name" String,
    segment "Segment" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_access_source_id "AccessSourceId" String, attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  AccessToken AccessTokenRef "AWS::Route53GlobalResolver::AccessToken"
    (cfn "route53globalresolver-accesstoken") (dns_view_id "DnsViewId" String as new)
    {client_token "ClientToken" String as new, expires_at "ExpiresAt" String as new,
    name "Name" String, tags "Tags" Vec<cfn::Tag>} {attr_access_token_id "AccessTokenId" String,
    attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_global_resolver_id "GlobalResolverId" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String, attr_value "Value" String}
}

resource! {
  CoreNetworkEndpoint CoreNetworkEndpointRef "AWS::Route53GlobalResolver::CoreNetworkEndpoint"
    (cfn "route53globalresolver-corenetworkendpoint")
    (core_network_arn "CoreNetworkArn" String as new,
    global_resolver_id "GlobalResolverId" String as new,
    ip_addresses "IpAddresses" Vec<core_network_endpoint::IpAddress>)
    {client_token "ClientToken" String as new, name "Name" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_available_regions "AvailableRegions" Vec<String>,
    attr_core_network_endpoint_id "CoreNetworkEndpointId" String,
    attr_created_at "CreatedAt" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
  mod core_network_endpoint
  IpAddress "ipaddress" (dns_label "DnsLabel" String,
    region_scope "RegionScope" String = "ALL`, `REGIONAL") {ipv4_address "Ipv4Address" String,
    ipv6_address "Ipv6Address" String, regions "Regions" Vec<String>}
}

resource! {
  DnsView DnsViewRef "AWS::Route53GlobalResolver::DnsView" (cfn "route53globalresolver-dnsview")
    (global_resolver_id "GlobalResolverId" String as new, name "Name" String)
    {client_token "ClientToken" String as new, description "Description" String,
    dnssec_validation "DnssecValidation" String = "ENABLED`, `DISABLED",
    edns_client_subnet "EdnsClientSubnet" String = "ENABLED`, `DISABLED",
    firewall_rules_fail_open "FirewallRulesFailOpen" String = "ENABLED`, `DISABLED",
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_dns_view_id "DnsViewId" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  FirewallDomainList FirewallDomainListRef "AWS::Route53GlobalResolver::FirewallDomainList"
    (cfn "route53globalresolver-firewalldomainlist")
    (global_resolver_id "GlobalResolverId" String as new, name "Name" String as new)
    {client_token "ClientToken" String as new, description "Description" String as new,
    domain_file_url "DomainFileUrl" String, domains "Domains" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_domain_count "DomainCount" i64, attr_firewall_domain_list_id "FirewallDomainListId" String,
    attr_status "Status" String, attr_status_message "StatusMessage" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  FirewallRule FirewallRuleRef "AWS::Route53GlobalResolver::FirewallRule"
    (cfn "route53globalresolver-firewallrule") (action "Action" String = "ALLOW`, `ALERT`, `BLOCK",
    dns_view_id "DnsViewId" String as new, name "Name" String)
    {block_override_dns_type "BlockOverrideDnsType" String = "CNAME",
    block_override_domain "BlockOverrideDomain" String, block_override_ttl "BlockOverrideTtl" i64,
    block_response "BlockResponse" String = "NODATA`, `NXDOMAIN`, `OVERRIDE",
    client_token "ClientToken" String as new,
    confidence_threshold "ConfidenceThreshold" String = "LOW`, `MEDIUM`, `HIGH",
    description "Description" String,
    dns_advanced_protection "DnsAdvancedProtection" String = "DGA`, `DNS_TUNNELING`, `DICTIONARY_DGA",
    firewall_domain_list_id "FirewallDomainListId" String as new, priority "Priority" i64,
    q_type "QType" String as new} {attr_created_at "CreatedAt" String,
    attr_firewall_rule_id "FirewallRuleId" String, attr_query_type "QueryType" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
}

resource! {
  GlobalResolver GlobalResolverRef "AWS::Route53GlobalResolver::GlobalResolver"
    (cfn "route53globalresolver-globalresolver") (name "Name" String, regions "Regions" Vec<String>)
    {client_token "ClientToken" String as new, description "Description" String,
    ip_address_type "IpAddressType" String = "IPV4`, `DUAL_STACK",
    observability_region "ObservabilityRegion" String,
    public_ip_status "PublicIpStatus" String = "ENABLED_RESERVED`, `DISABLED_RESERVED`, `DISABLED_RELEASED",
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_dns_name "DnsName" String, attr_global_resolver_id "GlobalResolverId" String,
    attr_i_pv4_addresses "IPv4Addresses" Vec<String>,
    attr_i_pv6_addresses "IPv6Addresses" Vec<String>, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  HostedZoneAssociation HostedZoneAssociationRef "AWS::Route53GlobalResolver::HostedZoneAssociation"
    (cfn "route53globalresolver-hostedzoneassociation")
    (hosted_zone_id "HostedZoneId" String as new, name "Name" String,
    resource_arn "ResourceArn" String as new) {} {attr_created_at "CreatedAt" String,
    attr_hosted_zone_association_id "HostedZoneAssociationId" String,
    attr_hosted_zone_name "HostedZoneName" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
