// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::FMS`, with the feature `fms`.

use crate::cfn::define::*;

resource! {
  ApplicationsList ApplicationsListRef "AWS::FMS::ApplicationsList"
    (apps_list "AppsList" Vec<applications_list::App>, list_name "ListName" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_create_time "CreateTime" String,
    attr_last_update_time "LastUpdateTime" String, attr_list_id "ListId" String}
}
shapes! { applications_list "AWS::FMS::ApplicationsList"
  App (app_name "AppName" String, port "Port" i64, protocol "Protocol" String) {}
}

resource! {
  NotificationChannel NotificationChannelRef "AWS::FMS::NotificationChannel"
    (sns_role_name "SnsRoleName" String, sns_topic_arn "SnsTopicArn" String) {} {}
}

resource! {
  Policy PolicyRef "AWS::FMS::Policy" (exclude_resource_tags "ExcludeResourceTags" bool,
    policy_name "PolicyName" String, remediation_enabled "RemediationEnabled" bool,
    security_service_policy_data "SecurityServicePolicyData" policy::SecurityServicePolicyData)
    {delete_all_policy_resources "DeleteAllPolicyResources" bool,
    exclude_map "ExcludeMap" policy::IEMap, include_map "IncludeMap" policy::IEMap,
    policy_description "PolicyDescription" String, resources_clean_up "ResourcesCleanUp" bool,
    resource_set_ids "ResourceSetIds" Vec<String>,
    resource_tag_logical_operator "ResourceTagLogicalOperator" String,
    resource_tags "ResourceTags" Vec<policy::ResourceTag>, resource_type "ResourceType" String,
    resource_type_list "ResourceTypeList" Vec<String>, tags "Tags" Vec<policy::PolicyTag>}
    {attr_arn "Arn" String, attr_id "Id" String}
}
shapes! { policy "AWS::FMS::Policy"
  IEMap () {account "ACCOUNT" Vec<String>, orgunit "ORGUNIT" Vec<String>}
  IcmpTypeCode (code "Code" i64, r#type "Type" i64) {}
  NetworkAclCommonPolicy (network_acl_entry_set "NetworkAclEntrySet" NetworkAclEntrySet) {}
  NetworkAclEntry (egress "Egress" bool, protocol "Protocol" String,
    rule_action "RuleAction" String) {cidr_block "CidrBlock" String,
    icmp_type_code "IcmpTypeCode" IcmpTypeCode, ipv6_cidr_block "Ipv6CidrBlock" String,
    port_range "PortRange" PortRange}
  NetworkAclEntrySet (force_remediate_for_first_entries "ForceRemediateForFirstEntries" bool,
    force_remediate_for_last_entries "ForceRemediateForLastEntries" bool)
    {first_entries "FirstEntries" Vec<NetworkAclEntry>,
    last_entries "LastEntries" Vec<NetworkAclEntry>}
  NetworkFirewallPolicy (firewall_deployment_model "FirewallDeploymentModel" String) {}
  PolicyOption () {network_acl_common_policy "NetworkAclCommonPolicy" NetworkAclCommonPolicy,
    network_firewall_policy "NetworkFirewallPolicy" NetworkFirewallPolicy,
    third_party_firewall_policy "ThirdPartyFirewallPolicy" ThirdPartyFirewallPolicy}
  PolicyTag (key "Key" String, value "Value" String) {}
  PortRange (from "From" i64, to "To" i64) {}
  ResourceTag (key "Key" String) {value "Value" String}
  SecurityServicePolicyData (r#type "Type" String)
    {managed_service_data "ManagedServiceData" String, policy_option "PolicyOption" PolicyOption}
  ThirdPartyFirewallPolicy (firewall_deployment_model "FirewallDeploymentModel" String) {}
}

resource! {
  ProtocolsList ProtocolsListRef "AWS::FMS::ProtocolsList" (list_name "ListName" String,
    protocols_list "ProtocolsList" Vec<String>) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_create_time "CreateTime" String, attr_last_update_time "LastUpdateTime" String,
    attr_list_id "ListId" String}
}

resource! {
  ResourceSet ResourceSetRef "AWS::FMS::ResourceSet" (name "Name" String,
    resource_type_list "ResourceTypeList" Vec<String>) {description "Description" String,
    resources "Resources" Vec<String>, tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}
