// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Route53RecoveryControl`, with the feature `route53`.

use crate::cfn::define::*;

resource! {
  Cluster ClusterRef "AWS::Route53RecoveryControl::Cluster" (name "Name" String)
    {network_type "NetworkType" String, tags "Tags" Vec<cfn::Tag>}
    {attr_cluster_arn "ClusterArn" String, attr_cluster_endpoints "ClusterEndpoints" Json,
    attr_status "Status" String}
}

resource! {
  ControlPanel ControlPanelRef "AWS::Route53RecoveryControl::ControlPanel" (name "Name" String)
    {cluster_arn "ClusterArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_control_panel_arn "ControlPanelArn" String,
    attr_default_control_panel "DefaultControlPanel" bool,
    attr_routing_control_count "RoutingControlCount" i64, attr_status "Status" String}
}

resource! {
  RoutingControl RoutingControlRef "AWS::Route53RecoveryControl::RoutingControl"
    (name "Name" String) {cluster_arn "ClusterArn" String,
    control_panel_arn "ControlPanelArn" String}
    {attr_routing_control_arn "RoutingControlArn" String, attr_status "Status" String}
}

resource! {
  SafetyRule SafetyRuleRef "AWS::Route53RecoveryControl::SafetyRule"
    (control_panel_arn "ControlPanelArn" String, name "Name" String,
    rule_config "RuleConfig" safety_rule::RuleConfig)
    {assertion_rule "AssertionRule" safety_rule::AssertionRule,
    gating_rule "GatingRule" safety_rule::GatingRule, tags "Tags" Vec<cfn::Tag>}
    {attr_safety_rule_arn "SafetyRuleArn" String, attr_status "Status" String}
}
shapes! { safety_rule "AWS::Route53RecoveryControl::SafetyRule"
  AssertionRule (asserted_controls "AssertedControls" Vec<String>,
    wait_period_ms "WaitPeriodMs" i64) {}
  GatingRule (gating_controls "GatingControls" Vec<String>,
    target_controls "TargetControls" Vec<String>, wait_period_ms "WaitPeriodMs" i64) {}
  RuleConfig (inverted "Inverted" bool, threshold "Threshold" i64, r#type "Type" String) {}
}
