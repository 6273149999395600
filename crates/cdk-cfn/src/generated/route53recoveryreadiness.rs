// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Route53RecoveryReadiness`, with the feature `route53`.

use crate::define::*;

resource! {
  Cell CellRef "AWS::Route53RecoveryReadiness::Cell" (cfn "route53recoveryreadiness-cell") ()
    {cell_name "CellName" String as new, cells "Cells" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_cell_arn "CellArn" String,
    attr_parent_readiness_scopes "ParentReadinessScopes" Vec<String>}
}

resource! {
  ReadinessCheck ReadinessCheckRef "AWS::Route53RecoveryReadiness::ReadinessCheck"
    (cfn "route53recoveryreadiness-readinesscheck") ()
    {readiness_check_name "ReadinessCheckName" String as new,
    resource_set_name "ResourceSetName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_readiness_check_arn "ReadinessCheckArn" String}
}

resource! {
  RecoveryGroup RecoveryGroupRef "AWS::Route53RecoveryReadiness::RecoveryGroup"
    (cfn "route53recoveryreadiness-recoverygroup") () {cells "Cells" Vec<String>,
    recovery_group_name "RecoveryGroupName" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_recovery_group_arn "RecoveryGroupArn" String}
}

resource! {
  ResourceSet ResourceSetRef "AWS::Route53RecoveryReadiness::ResourceSet"
    (cfn "route53recoveryreadiness-resourceset") (resources "Resources" Vec<resource_set::Resource>,
    resource_set_type "ResourceSetType" String as new)
    {resource_set_name "ResourceSetName" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_resource_set_arn "ResourceSetArn" String}
  mod resource_set
  DNSTargetResource "dnstargetresource" () {domain_name "DomainName" String,
    hosted_zone_arn "HostedZoneArn" String, record_set_id "RecordSetId" String,
    record_type "RecordType" String, target_resource "TargetResource" TargetResource}
  NLBResource "nlbresource" () {arn "Arn" String}
  R53ResourceRecord "r53resourcerecord" () {domain_name "DomainName" String,
    record_set_id "RecordSetId" String}
  Resource "resource" () {component_id "ComponentId" String,
    dns_target_resource "DnsTargetResource" DNSTargetResource,
    readiness_scopes "ReadinessScopes" Vec<String>, resource_arn "ResourceArn" String}
  TargetResource "targetresource" () {nlb_resource "NLBResource" NLBResource,
    r53_resource "R53Resource" R53ResourceRecord}
}
