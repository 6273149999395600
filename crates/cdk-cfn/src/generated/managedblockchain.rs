// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ManagedBlockchain`, with the feature `managedblockchain`.

use crate::define::*;

resource! {
  Accessor AccessorRef "AWS::ManagedBlockchain::Accessor" (cfn "managedblockchain-accessor")
    (accessor_type "AccessorType" String = "BILLING_TOKEN" as new)
    {network_type "NetworkType" String = "ETHEREUM_GOERLI`, `ETHEREUM_MAINNET`, `ETHEREUM_MAINNET_AND_GOERLI`, `POLYGON_MAINNET`, `POLYGON_MUMBAI" as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_billing_token "BillingToken" String,
    attr_creation_date "CreationDate" String, attr_id "Id" String, attr_status "Status" String}
}

resource! {
  Member MemberRef "AWS::ManagedBlockchain::Member" (cfn "managedblockchain-member")
    (member_configuration "MemberConfiguration" member::MemberConfiguration)
    {invitation_id "InvitationId" String,
    network_configuration "NetworkConfiguration" member::NetworkConfiguration,
    network_id "NetworkId" String} {attr_member_id "MemberId" String,
    attr_network_id "NetworkId" String}
  mod member
  ApprovalThresholdPolicy "approvalthresholdpolicy" ()
    {proposal_duration_in_hours "ProposalDurationInHours" i64,
    threshold_comparator "ThresholdComparator" String,
    threshold_percentage "ThresholdPercentage" i64}
  MemberConfiguration "memberconfiguration" (name "Name" String) {description "Description" String,
    member_framework_configuration "MemberFrameworkConfiguration" MemberFrameworkConfiguration}
  MemberFabricConfiguration "memberfabricconfiguration" (admin_password "AdminPassword" String,
    admin_username "AdminUsername" String) {}
  MemberFrameworkConfiguration "memberframeworkconfiguration" ()
    {member_fabric_configuration "MemberFabricConfiguration" MemberFabricConfiguration}
  NetworkConfiguration "networkconfiguration" (framework "Framework" String,
    framework_version "FrameworkVersion" String, name "Name" String,
    voting_policy "VotingPolicy" VotingPolicy) {description "Description" String,
    network_framework_configuration "NetworkFrameworkConfiguration" NetworkFrameworkConfiguration}
  NetworkFabricConfiguration "networkfabricconfiguration" (edition "Edition" String) {}
  NetworkFrameworkConfiguration "networkframeworkconfiguration" ()
    {network_fabric_configuration "NetworkFabricConfiguration" NetworkFabricConfiguration}
  VotingPolicy "votingpolicy" ()
    {approval_threshold_policy "ApprovalThresholdPolicy" ApprovalThresholdPolicy}
}

resource! {
  Node NodeRef "AWS::ManagedBlockchain::Node" (cfn "managedblockchain-node")
    (network_id "NetworkId" String, node_configuration "NodeConfiguration" node::NodeConfiguration)
    {member_id "MemberId" String} {attr_arn "Arn" String, attr_member_id "MemberId" String,
    attr_network_id "NetworkId" String, attr_node_id "NodeId" String}
  mod node
  NodeConfiguration "nodeconfiguration" (availability_zone "AvailabilityZone" String,
    instance_type "InstanceType" String) {}
}
