// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Route53RecoveryControl`, with the feature `route53`.

use crate::define::*;

resource! {
  Cluster ClusterRef "AWS::Route53RecoveryControl::Cluster" (cfn "route53recoverycontrol-cluster")
    (name "Name" String as new) {network_type "NetworkType" String = "IPV4`, `DUALSTACK",
    tags "Tags" Vec<cfn::Tag> as new} {attr_cluster_arn "ClusterArn" String,
    attr_cluster_endpoints "ClusterEndpoints" Json, attr_status "Status" String}
}

resource! {
  ControlPanel ControlPanelRef "AWS::Route53RecoveryControl::ControlPanel"
    (cfn "route53recoverycontrol-controlpanel") (name "Name" String)
    {cluster_arn "ClusterArn" String as new, tags "Tags" Vec<cfn::Tag> as new}
    {attr_control_panel_arn "ControlPanelArn" String,
    attr_default_control_panel "DefaultControlPanel" bool,
    attr_routing_control_count "RoutingControlCount" i64, attr_status "Status" String}
}

resource! {
  RoutingControl RoutingControlRef "AWS::Route53RecoveryControl::RoutingControl"
    (cfn "route53recoverycontrol-routingcontrol") (name "Name" String)
    {cluster_arn "ClusterArn" String as new, control_panel_arn "ControlPanelArn" String as new}
    {attr_routing_control_arn "RoutingControlArn" String, attr_status "Status" String}
}

resource! {
  SafetyRule SafetyRuleRef "AWS::Route53RecoveryControl::SafetyRule"
    (cfn "route53recoverycontrol-safetyrule") (control_panel_arn "ControlPanelArn" String as new,
    name "Name" String, rule_config "RuleConfig" safety_rule::RuleConfig as new)
    {assertion_rule "AssertionRule" safety_rule::AssertionRule,
    gating_rule "GatingRule" safety_rule::GatingRule, tags "Tags" Vec<cfn::Tag> as new}
    {attr_safety_rule_arn "SafetyRuleArn" String, attr_status "Status" String}
  mod safety_rule
  AssertionRule "assertionrule" (asserted_controls "AssertedControls" Vec<String>,
    wait_period_ms "WaitPeriodMs" i64) {}
  GatingRule "gatingrule" (gating_controls "GatingControls" Vec<String>,
    target_controls "TargetControls" Vec<String>, wait_period_ms "WaitPeriodMs" i64) {}
  RuleConfig "ruleconfig" (inverted "Inverted" bool as new, threshold "Threshold" i64 as new,
    r#type "Type" String = "AND`, `OR`, `ATLEAST" as new) {}
}
