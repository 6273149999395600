// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::FMS`, with the feature `fms`.

use crate::define::*;

resource! {
  ApplicationsList ApplicationsListRef "AWS::FMS::ApplicationsList" (cfn "fms-applicationslist")
    (apps_list "AppsList" Vec<applications_list::App>, list_name "ListName" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_create_time "CreateTime" String,
    attr_last_update_time "LastUpdateTime" String, attr_list_id "ListId" String}
  mod applications_list
  App "app" (app_name "AppName" String, port "Port" i64, protocol "Protocol" String) {}
}

resource! {
  NotificationChannel NotificationChannelRef "AWS::FMS::NotificationChannel"
    (cfn "fms-notificationchannel") (sns_role_name "SnsRoleName" String,
    sns_topic_arn "SnsTopicArn" String as new) {} {}
}

resource! {
  Policy PolicyRef "AWS::FMS::Policy" (cfn "fms-policy")
    (exclude_resource_tags "ExcludeResourceTags" bool, policy_name "PolicyName" String,
    remediation_enabled "RemediationEnabled" bool,
    security_service_policy_data "SecurityServicePolicyData" policy::SecurityServicePolicyData)
    {delete_all_policy_resources "DeleteAllPolicyResources" bool,
    exclude_map "ExcludeMap" policy::IEMap, include_map "IncludeMap" policy::IEMap,
    policy_description "PolicyDescription" String, resources_clean_up "ResourcesCleanUp" bool,
    resource_set_ids "ResourceSetIds" Vec<String>,
    resource_tag_logical_operator "ResourceTagLogicalOperator" String = "AND`, `OR",
    resource_tags "ResourceTags" Vec<policy::ResourceTag>, resource_type "ResourceType" String,
    resource_type_list "ResourceTypeList" Vec<String>, tags "Tags" Vec<policy::PolicyTag>}
    {attr_arn "Arn" String, attr_id "Id" String}
  mod policy
  IEMap "iemap" () {account "ACCOUNT" Vec<String>, orgunit "ORGUNIT" Vec<String>}
  IcmpTypeCode "icmptypecode" (code "Code" i64, r#type "Type" i64) {}
  NetworkAclCommonPolicy "networkaclcommonpolicy"
    (network_acl_entry_set "NetworkAclEntrySet" NetworkAclEntrySet) {}
  NetworkAclEntry "networkaclentry" (egress "Egress" bool, protocol "Protocol" String,
    rule_action "RuleAction" String = "allow`, `deny") {cidr_block "CidrBlock" String,
    icmp_type_code "IcmpTypeCode" IcmpTypeCode, ipv6_cidr_block "Ipv6CidrBlock" String,
    port_range "PortRange" PortRange}
  NetworkAclEntrySet "networkaclentryset"
    (force_remediate_for_first_entries "ForceRemediateForFirstEntries" bool,
    force_remediate_for_last_entries "ForceRemediateForLastEntries" bool)
    {first_entries "FirstEntries" Vec<NetworkAclEntry>,
    last_entries "LastEntries" Vec<NetworkAclEntry>}
  NetworkFirewallPolicy "networkfirewallpolicy"
    (firewall_deployment_model "FirewallDeploymentModel" String = "DISTRIBUTED`, `CENTRALIZED") {}
  PolicyOption "policyoption" ()
    {network_acl_common_policy "NetworkAclCommonPolicy" NetworkAclCommonPolicy,
    network_firewall_policy "NetworkFirewallPolicy" NetworkFirewallPolicy,
    third_party_firewall_policy "ThirdPartyFirewallPolicy" ThirdPartyFirewallPolicy}
  PolicyTag "policytag" (key "Key" String, value "Value" String) {}
  PortRange "portrange" (from "From" i64, to "To" i64) {}
  ResourceTag "resourcetag" (key "Key" String) {value "Value" String}
  SecurityServicePolicyData "securityservicepolicydata"
    (r#type "Type" String = "WAF`, `WAFV2`, `SHIELD_ADVANCED`, `SECURITY_GROUPS_COMMON`, `SECURITY_GROUPS_CONTENT_AUDIT`, `SECURITY_GROUPS_USAGE_AUDIT`, `NETWORK_FIREWALL`, `THIRD_PARTY_FIREWALL`, `DNS_FIREWALL`, `IMPORT_NETWORK_FIREWALL`, `NETWORK_ACL_COMMON")
    {managed_service_data "ManagedServiceData" String, policy_option "PolicyOption" PolicyOption}
  ThirdPartyFirewallPolicy "thirdpartyfirewallpolicy"
    (firewall_deployment_model "FirewallDeploymentModel" String = "DISTRIBUTED`, `CENTRALIZED") {}
}

resource! {
  ProtocolsList ProtocolsListRef "AWS::FMS::ProtocolsList" (cfn "fms-protocolslist")
    (list_name "ListName" String, protocols_list "ProtocolsList" Vec<String>)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_create_time "CreateTime" String,
    attr_last_update_time "LastUpdateTime" String, attr_list_id "ListId" String}
}

resource! {
  ResourceSet ResourceSetRef "AWS::FMS::ResourceSet" (cfn "fms-resourceset") (name "Name" String,
    resource_type_list "ResourceTypeList" Vec<String>) {description "Description" String,
    resources "Resources" Vec<String>, tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}
