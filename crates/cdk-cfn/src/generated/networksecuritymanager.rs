// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::NetworkSecurityManager`, with the feature `networksecuritymanager`.

use crate::define::*;

resource! {
  Deployment DeploymentRef "AWS::NetworkSecurityManager::Deployment"
    (cfn "networksecuritymanager-deployment") (deployment_name "DeploymentName" String as new)
    {associated_policy_list "AssociatedPolicyList" Vec<deployment::AssociatedPolicy>,
    associated_scope_list "AssociatedScopeList" Vec<deployment::AssociatedScope>,
    deployment_configuration "DeploymentConfiguration" deployment::DeploymentConfiguration,
    deployment_description "DeploymentDescription" String, tags "Tags" Vec<cfn::Tag>}
    {attr_deployment_arn "DeploymentArn" String, attr_deployment_id "DeploymentId" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String, attr_version "Version" String}
  mod deployment
  AssociatedPolicy "associatedpolicy" (policy_arn "PolicyArn" String) {}
  AssociatedScope "associatedscope" (scope_arn "ScopeArn" String) {}
  DeploymentConfiguration "deploymentconfiguration"
    (enable_cross_account_visibility "EnableCrossAccountVisibility" bool) {}
}

resource! {
  Policy PolicyRef "AWS::NetworkSecurityManager::Policy" (cfn "networksecuritymanager-policy")
    (firewall_type "FirewallType" String = "WAF`, `SHIELD_ADVANCED`, `IGW_FIREWALL" as new,
    policy_configuration "PolicyConfiguration" policy::PolicyConfiguration,
    policy_name "PolicyName" String as new, priority "Priority" i64)
    {associated_template_and_rule_list "AssociatedTemplateAndRuleList" Vec<policy::AssociatedTemplateAndRule>,
    policy_description "PolicyDescription" String, tags "Tags" Vec<cfn::Tag>}
    {attr_policy_arn "PolicyArn" String, attr_policy_id "PolicyId" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String, attr_version "Version" String}
  mod policy
  AssociatedTemplateAndRule "associatedtemplateandrule" () {rule_arn "RuleArn" String,
    template_arn "TemplateArn" String}
  IgwFirewallConfig "igwfirewallconfig" ()
    {default_subnet_connectivity "DefaultSubnetConnectivity" String = "flexible`, `bidirectional`, `outbound-only",
    subnet_connectivity_overrides "SubnetConnectivityOverrides" Vec<SubnetConnectivityOverride>}
  PolicyConfiguration "policyconfiguration" ()
    {igw_firewall_config "IgwFirewallConfig" IgwFirewallConfig,
    remediation_enabled "RemediationEnabled" bool, resources_clean_up "ResourcesCleanUp" bool,
    waf_config "WafConfig" WafConfig}
  SubnetConnectivityOverride "subnetconnectivityoverride"
    (connectivity_type "ConnectivityType" String = "flexible`, `bidirectional`, `outbound-only`, `exclude",
    scopes "Scopes" Vec<String>) {}
  WafConfig "wafconfig" (conflict_resolution "ConflictResolution" String = "MERGE_WHERE_APPLICABLE",
    existing_customer_web_acl_resolution "ExistingCustomerWebACLResolution" String = "RETROFIT`, `OVERRIDE_ASSOCIATION`, `NO_REMEDIATION")
    {}
}

resource! {
  Rule RuleRef "AWS::NetworkSecurityManager::Rule" (cfn "networksecuritymanager-rule")
    (rule_name "RuleName" String as new) {configuration "Configuration" String,
    firewall_type "FirewallType" String = "WAF`, `IGW_FIREWALL" as new,
    rule_description "RuleDescription" String,
    rule_type "RuleType" String = "CONFIGURATION`, `INSPECTION" as new, tags "Tags" Vec<cfn::Tag>}
    {attr_rule_arn "RuleArn" String, attr_rule_id "RuleId" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String, attr_version "Version" String}
}

resource! {
  Scope ScopeRef "AWS::NetworkSecurityManager::Scope" (cfn "networksecuritymanager-scope")
    (scope_name "ScopeName" String as new) {scope_configuration "ScopeConfiguration" String,
    scope_description "ScopeDescription" String,
    specialized_scope_type "SpecializedScopeType" String = "IGW_FIREWALL_SUBNET_CONNECTIVITY_OVERRIDE" as new,
    tags "Tags" Vec<cfn::Tag>} {attr_scope_arn "ScopeArn" String, attr_scope_id "ScopeId" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String, attr_version "Version" String}
}

resource! {
  Template TemplateRef "AWS::NetworkSecurityManager::Template"
    (cfn "networksecuritymanager-template") (template_name "TemplateName" String as new)
    {associated_rule_list "AssociatedRuleList" Vec<template::AssociatedRule>,
    firewall_type "FirewallType" String = "WAF`, `NETWORK_FIREWALL`, `NETWORK_FIREWALL_V2`, `IGW_FIREWALL" as new,
    tags "Tags" Vec<cfn::Tag>, template_description "TemplateDescription" String}
    {attr_status "Status" String, attr_template_arn "TemplateArn" String,
    attr_template_id "TemplateId" String, attr_updated_at "UpdatedAt" String,
    attr_version "Version" String}
  mod template
  AssociatedRule "associatedrule" (rule_arn "RuleArn" String) {}
}
