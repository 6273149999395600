// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::NetworkFlowMonitor`, with the feature `networkflowmonitor`.

use crate::cfn::define::*;

resource! {
  Monitor MonitorRef "AWS::NetworkFlowMonitor::Monitor"
    (local_resources "LocalResources" Vec<monitor::MonitorLocalResource>,
    monitor_name "MonitorName" String)
    {remote_resources "RemoteResources" Vec<monitor::MonitorRemoteResource>,
    scope_arn "ScopeArn" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_modified_at "ModifiedAt" String,
    attr_monitor_status "MonitorStatus" String}
}
shapes! { monitor "AWS::NetworkFlowMonitor::Monitor"
  MonitorLocalResource (identifier "Identifier" String, r#type "Type" String) {}
  MonitorRemoteResource (identifier "Identifier" String, r#type "Type" String) {}
}

resource! {
  PerformanceMonitor PerformanceMonitorRef "AWS::NetworkFlowMonitor::PerformanceMonitor"
    (monitor_name "MonitorName" String,
    targets "Targets" Vec<performance_monitor::PerformanceMonitorTarget>)
    {scope_arn "ScopeArn" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_modified_at "ModifiedAt" String,
    attr_monitor_status "MonitorStatus" String, attr_monitor_type "MonitorType" String}
}
shapes! { performance_monitor "AWS::NetworkFlowMonitor::PerformanceMonitor"
  PerformanceMonitorTarget (identifier "Identifier" String, r#type "Type" String) {}
}

resource! {
  Scope ScopeRef "AWS::NetworkFlowMonitor::Scope" (targets "Targets" Vec<scope::TargetResource>)
    {tags "Tags" Vec<cfn::Tag>} {attr_scope_arn "ScopeArn" String, attr_scope_id "ScopeId" String,
    attr_status "Status" String}
}
shapes! { scope "AWS::NetworkFlowMonitor::Scope"
  TargetId (account_id "AccountId" String) {}
  TargetIdentifier (target_id "TargetId" TargetId, target_type "TargetType" String) {}
  TargetResource (region "Region" String, target_identifier "TargetIdentifier" TargetIdentifier) {}
}
