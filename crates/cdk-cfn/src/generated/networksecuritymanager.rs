// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::NetworkSecurityManager`, with the feature `networksecuritymanager`.

use crate::cfn::define::*;

resource! {
  Deployment DeploymentRef "AWS::NetworkSecurityManager::Deployment"
    (deployment_name "DeploymentName" String)
    {associated_policy_list "AssociatedPolicyList" Vec<deployment::AssociatedPolicy>,
    associated_scope_list "AssociatedScopeList" Vec<deployment::AssociatedScope>,
    deployment_configuration "DeploymentConfiguration" deployment::DeploymentConfiguration,
    deployment_description "DeploymentDescription" String, tags "Tags" Vec<cfn::Tag>}
    {attr_deployment_arn "DeploymentArn" String, attr_deployment_id "DeploymentId" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String, attr_version "Version" String}
}
shapes! { deployment "AWS::NetworkSecurityManager::Deployment"
  AssociatedPolicy (policy_arn "PolicyArn" String) {}
  AssociatedScope (scope_arn "ScopeArn" String) {}
  DeploymentConfiguration (enable_cross_account_visibility "EnableCrossAccountVisibility" bool) {}
}

resource! {
  Policy PolicyRef "AWS::NetworkSecurityManager::Policy" (firewall_type "FirewallType" String,
    policy_configuration "PolicyConfiguration" policy::PolicyConfiguration,
    policy_name "PolicyName" String, priority "Priority" i64)
    {associated_template_and_rule_list "AssociatedTemplateAndRuleList" Vec<policy::AssociatedTemplateAndRule>,
    policy_description "PolicyDescription" String, tags "Tags" Vec<cfn::Tag>}
    {attr_policy_arn "PolicyArn" String, attr_policy_id "PolicyId" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String, attr_version "Version" String}
}
shapes! { policy "AWS::NetworkSecurityManager::Policy"
  AssociatedTemplateAndRule () {rule_arn "RuleArn" String, template_arn "TemplateArn" String}
  IgwFirewallConfig () {default_subnet_connectivity "DefaultSubnetConnectivity" String,
    subnet_connectivity_overrides "SubnetConnectivityOverrides" Vec<SubnetConnectivityOverride>}
  PolicyConfiguration () {igw_firewall_config "IgwFirewallConfig" IgwFirewallConfig,
    remediation_enabled "RemediationEnabled" bool, resources_clean_up "ResourcesCleanUp" bool,
    waf_config "WafConfig" WafConfig}
  SubnetConnectivityOverride (connectivity_type "ConnectivityType" String,
    scopes "Scopes" Vec<String>) {}
  WafConfig (conflict_resolution "ConflictResolution" String,
    existing_customer_web_acl_resolution "ExistingCustomerWebACLResolution" String) {}
}

resource! {
  Rule RuleRef "AWS::NetworkSecurityManager::Rule" (rule_name "RuleName" String)
    {configuration "Configuration" String, firewall_type "FirewallType" String,
    rule_description "RuleDescription" String, rule_type "RuleType" String,
    tags "Tags" Vec<cfn::Tag>} {attr_rule_arn "RuleArn" String, attr_rule_id "RuleId" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String, attr_version "Version" String}
}

resource! {
  Scope ScopeRef "AWS::NetworkSecurityManager::Scope" (scope_name "ScopeName" String)
    {scope_configuration "ScopeConfiguration" String, scope_description "ScopeDescription" String,
    specialized_scope_type "SpecializedScopeType" String, tags "Tags" Vec<cfn::Tag>}
    {attr_scope_arn "ScopeArn" String, attr_scope_id "ScopeId" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String, attr_version "Version" String}
}

resource! {
  Template TemplateRef "AWS::NetworkSecurityManager::Template" (template_name "TemplateName" String)
    {associated_rule_list "AssociatedRuleList" Vec<template::AssociatedRule>,
    firewall_type "FirewallType" String, tags "Tags" Vec<cfn::Tag>,
    template_description "TemplateDescription" String} {attr_status "Status" String,
    attr_template_arn "TemplateArn" String, attr_template_id "TemplateId" String,
    attr_updated_at "UpdatedAt" String, attr_version "Version" String}
}
shapes! { template "AWS::NetworkSecurityManager::Template"
  AssociatedRule (rule_arn "RuleArn" String) {}
}
