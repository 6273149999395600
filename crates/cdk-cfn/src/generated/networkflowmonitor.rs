// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::NetworkFlowMonitor`, with the feature `networkflowmonitor`.

use crate::define::*;

resource! {
  Monitor MonitorRef "AWS::NetworkFlowMonitor::Monitor" (cfn "networkflowmonitor-monitor")
    (local_resources "LocalResources" Vec<monitor::MonitorLocalResource>,
    monitor_name "MonitorName" String as new)
    {remote_resources "RemoteResources" Vec<monitor::MonitorRemoteResource>,
    scope_arn "ScopeArn" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_modified_at "ModifiedAt" String,
    attr_monitor_status "MonitorStatus" String}
  mod monitor
  MonitorLocalResource "monitorlocalresource" (identifier "Identifier" String,
    r#type "Type" String = "AWS::EC2::VPC`, `AWS::AvailabilityZone`, `AWS::EC2::Subnet`, `AWS::Region`, `AWS::EKS::Cluster")
    {}
  MonitorRemoteResource "monitorremoteresource" (identifier "Identifier" String,
    r#type "Type" String = "AWS::EC2::VPC`, `AWS::AvailabilityZone`, `AWS::EC2::Subnet`, `AWS::AWSService`, `AWS::Region")
    {}
}

resource! {
  PerformanceMonitor PerformanceMonitorRef "AWS::NetworkFlowMonitor::PerformanceMonitor"
    (cfn "networkflowmonitor-performancemonitor") (monitor_name "MonitorName" String as new,
    targets "Targets" Vec<performance_monitor::PerformanceMonitorTarget>)
    {scope_arn "ScopeArn" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_modified_at "ModifiedAt" String,
    attr_monitor_status "MonitorStatus" String, attr_monitor_type "MonitorType" String}
  mod performance_monitor
  PerformanceMonitorTarget "performancemonitortarget" (identifier "Identifier" String,
    r#type "Type" String = "AWS::EC2::VPC") {}
}

resource! {
  Scope ScopeRef "AWS::NetworkFlowMonitor::Scope" (cfn "networkflowmonitor-scope")
    (targets "Targets" Vec<scope::TargetResource> as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_scope_arn "ScopeArn" String, attr_scope_id "ScopeId" String, attr_status "Status" String}
  mod scope
  TargetId "targetid" (account_id "AccountId" String as new) {}
  TargetIdentifier "targetidentifier" (target_id "TargetId" TargetId as new,
    target_type "TargetType" String = "ACCOUNT" as new) {}
  TargetResource "targetresource" (region "Region" String as new,
    target_identifier "TargetIdentifier" TargetIdentifier as new) {}
}
