// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Route53Resolver`, with the feature `route53`.

use crate::define::*;

resource! {
  FirewallConfig FirewallConfigRef "AWS::Route53Resolver::FirewallConfig"
    (cfn "route53resolver-firewallconfig")
    (firewall_fail_open "FirewallFailOpen" String = "ENABLED`, `DISABLED`, `USE_LOCAL_RESOURCE_SETTING",
    resource_id "ResourceId" String as new) {} {attr_arn "Arn" String, attr_id "Id" String,
    attr_owner_id "OwnerId" String}
}

resource! {
  FirewallDomainList FirewallDomainListRef "AWS::Route53Resolver::FirewallDomainList"
    (cfn "route53resolver-firewalldomainlist") () {domain_file_url "DomainFileUrl" String,
    domains "Domains" Vec<String>, name "Name" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_creator_request_id "CreatorRequestId" String, attr_domain_count "DomainCount" i64,
    attr_id "Id" String, attr_managed_owner_name "ManagedOwnerName" String,
    attr_modification_time "ModificationTime" String, attr_status "Status" String,
    attr_status_message "StatusMessage" String}
}

resource! {
  FirewallRuleGroup FirewallRuleGroupRef "AWS::Route53Resolver::FirewallRuleGroup"
    (cfn "route53resolver-firewallrulegroup") ()
    {firewall_rules "FirewallRules" Vec<firewall_rule_group::FirewallRule>,
    name "Name" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_creator_request_id "CreatorRequestId" String,
    attr_id "Id" String, attr_modification_time "ModificationTime" String,
    attr_owner_id "OwnerId" String, attr_rule_count "RuleCount" i64,
    attr_share_status "ShareStatus" String, attr_status "Status" String,
    attr_status_message "StatusMessage" String}
  mod firewall_rule_group
  AutoAllowlistConfig "autoallowlistconfig"
    (initial_data_timeframe_hours "InitialDataTimeframeHours" i64)
    {auto_allowlist_firewall_domain_list_id "AutoAllowlistFirewallDomainListId" String,
    import_from_firewall_domain_list_id "ImportFromFirewallDomainListId" String}
  FirewallAdvancedContentCategoryConfig "firewalladvancedcontentcategoryconfig"
    (category "Category" String) {}
  FirewallAdvancedThreatCategoryConfig "firewalladvancedthreatcategoryconfig"
    (category "Category" String) {}
  FirewallRule "firewallrule" (action "Action" String = "ALLOW`, `BLOCK`, `ALERT",
    priority "Priority" i64) {block_override_dns_type "BlockOverrideDnsType" String = "CNAME",
    block_override_domain "BlockOverrideDomain" String, block_override_ttl "BlockOverrideTtl" i64,
    block_response "BlockResponse" String = "NODATA`, `NXDOMAIN`, `OVERRIDE",
    confidence_threshold "ConfidenceThreshold" String = "LOW`, `MEDIUM`, `HIGH",
    dns_threat_protection "DnsThreatProtection" String = "DGA`, `DNS_TUNNELING`, `DICTIONARY_DGA",
    firewall_domain_list_id "FirewallDomainListId" String,
    firewall_domain_redirection_action "FirewallDomainRedirectionAction" String = "INSPECT_REDIRECTION_DOMAIN`, `TRUST_REDIRECTION_DOMAIN",
    firewall_rule_type "FirewallRuleType" FirewallRuleType,
    firewall_threat_protection_id "FirewallThreatProtectionId" String, qtype "Qtype" String,
    status "Status" String = "COMPLETE`, `CREATING`, `CREATION_FAILED"}
  FirewallRuleType "firewallruletype" () {auto_allowlist "AutoAllowlist" AutoAllowlistConfig,
    firewall_advanced_content_category "FirewallAdvancedContentCategory" FirewallAdvancedContentCategoryConfig,
    firewall_advanced_threat_category "FirewallAdvancedThreatCategory" FirewallAdvancedThreatCategoryConfig,
    partner_threat_protection "PartnerThreatProtection" PartnerThreatProtectionConfig}
  PartnerThreatProtectionConfig "partnerthreatprotectionconfig" (partner "Partner" String) {}
}

resource! {
  FirewallRuleGroupAssociation FirewallRuleGroupAssociationRef "AWS::Route53Resolver::FirewallRuleGroupAssociation"
    (cfn "route53resolver-firewallrulegroupassociation")
    (firewall_rule_group_id "FirewallRuleGroupId" String as new, priority "Priority" i64,
    vpc_id "VpcId" String as new)
    {mutation_protection "MutationProtection" String = "ENABLED`, `DISABLED", name "Name" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_creator_request_id "CreatorRequestId" String, attr_id "Id" String,
    attr_managed_owner_name "ManagedOwnerName" String,
    attr_modification_time "ModificationTime" String, attr_status "Status" String,
    attr_status_message "StatusMessage" String}
}

resource! {
  OutpostResolver OutpostResolverRef "AWS::Route53Resolver::OutpostResolver"
    (cfn "route53resolver-outpostresolver") (name "Name" String,
    outpost_arn "OutpostArn" String as new, preferred_instance_type "PreferredInstanceType" String)
    {instance_count "InstanceCount" i64, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_creator_request_id "CreatorRequestId" String,
    attr_id "Id" String, attr_modification_time "ModificationTime" String,
    attr_status "Status" String, attr_status_message "StatusMessage" String}
}

resource! {
  ResolverConfig ResolverConfigRef "AWS::Route53Resolver::ResolverConfig"
    (cfn "route53resolver-resolverconfig")
    (autodefined_reverse_flag "AutodefinedReverseFlag" String = "DISABLE" as new,
    resource_id "ResourceId" String as new) {}
    {attr_autodefined_reverse "AutodefinedReverse" String, attr_id "Id" String,
    attr_owner_id "OwnerId" String}
}

resource! {
  ResolverDNSSECConfig ResolverDNSSECConfigRef "AWS::Route53Resolver::ResolverDNSSECConfig"
    (cfn "route53resolver-resolverdnssecconfig") () {resource_id "ResourceId" String as new}
    {attr_id "Id" String, attr_owner_id "OwnerId" String,
    attr_validation_status "ValidationStatus" String}
}

resource! {
  ResolverEndpoint ResolverEndpointRef "AWS::Route53Resolver::ResolverEndpoint"
    (cfn "route53resolver-resolverendpoint") (direction "Direction" String as new,
    ip_addresses "IpAddresses" Vec<resolver_endpoint::IpAddressRequest>,
    security_group_ids "SecurityGroupIds" Vec<String> as new) {dns64_enabled "Dns64Enabled" bool,
    ipv6_internet_access_enabled "Ipv6InternetAccessEnabled" bool, name "Name" String,
    outpost_arn "OutpostArn" String as new,
    preferred_instance_type "PreferredInstanceType" String as new,
    protocols "Protocols" Vec<String>,
    resolver_endpoint_type "ResolverEndpointType" String = "IPV6`, `IPV4`, `DUALSTACK",
    rni_enhanced_metrics_enabled "RniEnhancedMetricsEnabled" bool, tags "Tags" Vec<cfn::Tag>,
    target_name_server_metrics_enabled "TargetNameServerMetricsEnabled" bool}
    {attr_arn "Arn" String, attr_direction "Direction" String, attr_host_vpc_id "HostVPCId" String,
    attr_ip_address_count "IpAddressCount" String, attr_name "Name" String,
    attr_outpost_arn "OutpostArn" String,
    attr_preferred_instance_type "PreferredInstanceType" String,
    attr_resolver_endpoint_id "ResolverEndpointId" String,
    attr_resolver_endpoint_type "ResolverEndpointType" String}
  mod resolver_endpoint
  IpAddressRequest "ipaddressrequest" (subnet_id "SubnetId" String) {ip "Ip" String,
    ipv6 "Ipv6" String}
}

resource! {
  ResolverQueryLoggingConfig ResolverQueryLoggingConfigRef "AWS::Route53Resolver::ResolverQueryLoggingConfig"
    (cfn "route53resolver-resolverqueryloggingconfig") ()
    {destination_arn "DestinationArn" String as new, name "Name" String as new,
    tags "Tags" Vec<cfn::Tag> as new} {attr_arn "Arn" String,
    attr_association_count "AssociationCount" i64, attr_creation_time "CreationTime" String,
    attr_creator_request_id "CreatorRequestId" String, attr_id "Id" String,
    attr_owner_id "OwnerId" String, attr_share_status "ShareStatus" String,
    attr_status "Status" String}
}

resource! {
  ResolverQueryLoggingConfigAssociation ResolverQueryLoggingConfigAssociationRef "AWS::Route53Resolver::ResolverQueryLoggingConfigAssociation"
    (cfn "route53resolver-resolverqueryloggingconfigassociation") ()
    {resolver_query_log_config_id "ResolverQueryLogConfigId" String as new,
    resource_id "ResourceId" String as new} {attr_creation_time "CreationTime" String,
    attr_error "Error" String, attr_error_message "ErrorMessage" String, attr_id "Id" String,
    attr_status "Status" String}
}

resource! {
  ResolverRule ResolverRuleRef "AWS::Route53Resolver::ResolverRule"
    (cfn "route53resolver-resolverrule")
    (rule_type "RuleType" String = "FORWARD`, `SYSTEM`, `RECURSIVE`, `DELEGATE" as new)
    {delegation_record "DelegationRecord" String, domain_name "DomainName" String as maybe,
    name "Name" String, resolver_endpoint_id "ResolverEndpointId" String, tags "Tags" Vec<cfn::Tag>,
    target_ips "TargetIps" Vec<resolver_rule::TargetAddress>} {attr_arn "Arn" String,
    attr_domain_name "DomainName" String, attr_name "Name" String,
    attr_resolver_endpoint_id "ResolverEndpointId" String,
    attr_resolver_rule_id "ResolverRuleId" String, attr_target_ips "TargetIps" Json}
  mod resolver_rule
  TargetAddress "targetaddress" () {ip "Ip" String, ipv6 "Ipv6" String, port "Port" String,
    protocol "Protocol" String = "Do53`, `DoH",
    server_name_indication "ServerNameIndication" String}
}

resource! {
  ResolverRuleAssociation ResolverRuleAssociationRef "AWS::Route53Resolver::ResolverRuleAssociation"
    (cfn "route53resolver-resolverruleassociation")
    (resolver_rule_id "ResolverRuleId" String as new, vpc_id "VPCId" String as new)
    {name "Name" String as new} {attr_name "Name" String,
    attr_resolver_rule_association_id "ResolverRuleAssociationId" String,
    attr_resolver_rule_id "ResolverRuleId" String, attr_vpc_id "VPCId" String}
}
