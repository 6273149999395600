// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MemoryDB`, with the feature `memorydb`.

use crate::cfn::define::*;

resource! {
  ACL ACLRef "AWS::MemoryDB::ACL" (acl_name "ACLName" String) {tags "Tags" Vec<cfn::Tag>,
    user_names "UserNames" Vec<String>} {attr_arn "Arn" String, attr_status "Status" String}
}

resource! {
  Cluster ClusterRef "AWS::MemoryDB::Cluster" (acl_name "ACLName" String,
    cluster_name "ClusterName" String, node_type "NodeType" String)
    {auto_minor_version_upgrade "AutoMinorVersionUpgrade" bool,
    cluster_endpoint "ClusterEndpoint" cluster::Endpoint, data_tiering "DataTiering" String,
    description "Description" String, engine "Engine" String, engine_version "EngineVersion" String,
    final_snapshot_name "FinalSnapshotName" String, ip_discovery "IpDiscovery" String,
    kms_key_id "KmsKeyId" String, maintenance_window "MaintenanceWindow" String,
    multi_region_cluster_name "MultiRegionClusterName" String, network_type "NetworkType" String,
    num_replicas_per_shard "NumReplicasPerShard" i64, num_shards "NumShards" i64,
    parameter_group_name "ParameterGroupName" String, port "Port" i64,
    security_group_ids "SecurityGroupIds" Vec<String>, snapshot_arns "SnapshotArns" Vec<String>,
    snapshot_name "SnapshotName" String, snapshot_retention_limit "SnapshotRetentionLimit" i64,
    snapshot_window "SnapshotWindow" String, sns_topic_arn "SnsTopicArn" String,
    sns_topic_status "SnsTopicStatus" String, subnet_group_name "SubnetGroupName" String,
    tags "Tags" Vec<cfn::Tag>, tls_enabled "TLSEnabled" bool} {attr_arn "ARN" String,
    attr_cluster_endpoint_address "ClusterEndpoint.Address" String,
    attr_cluster_endpoint_port "ClusterEndpoint.Port" i64,
    attr_parameter_group_status "ParameterGroupStatus" String, attr_status "Status" String}
}
shapes! { cluster "AWS::MemoryDB::Cluster"
  Endpoint () {address "Address" String, port "Port" i64}
}

resource! {
  MultiRegionCluster MultiRegionClusterRef "AWS::MemoryDB::MultiRegionCluster"
    (node_type "NodeType" String) {description "Description" String, engine "Engine" String,
    engine_version "EngineVersion" String,
    multi_region_cluster_name_suffix "MultiRegionClusterNameSuffix" String,
    multi_region_parameter_group_name "MultiRegionParameterGroupName" String,
    num_shards "NumShards" i64, tags "Tags" Vec<cfn::Tag>, tls_enabled "TLSEnabled" bool,
    update_strategy "UpdateStrategy" String} {attr_arn "ARN" String,
    attr_multi_region_cluster_name "MultiRegionClusterName" String, attr_status "Status" String}
}

resource! {
  ParameterGroup ParameterGroupRef "AWS::MemoryDB::ParameterGroup" (family "Family" String,
    parameter_group_name "ParameterGroupName" String) {description "Description" String,
    parameters "Parameters" Json, tags "Tags" Vec<cfn::Tag>} {attr_arn "ARN" String}
}

resource! {
  Snapshot SnapshotRef "AWS::MemoryDB::Snapshot" (cluster_name "ClusterName" String,
    snapshot_name "SnapshotName" String) {kms_key_id "KmsKeyId" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_cluster_configuration "ClusterConfiguration" Json,
    attr_data_tiering "DataTiering" String, attr_source "Source" String,
    attr_status "Status" String}
}

resource! {
  SubnetGroup SubnetGroupRef "AWS::MemoryDB::SubnetGroup"
    (subnet_group_name "SubnetGroupName" String, subnet_ids "SubnetIds" Vec<String>)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "ARN" String,
    attr_supported_network_types "SupportedNetworkTypes" Vec<String>}
}

resource! {
  User UserRef "AWS::MemoryDB::User" (user_name "UserName" String)
    {access_string "AccessString" String,
    authentication_mode "AuthenticationMode" user::AuthenticationMode, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_status "Status" String}
}
shapes! { user "AWS::MemoryDB::User"
  AuthenticationMode () {passwords "Passwords" Vec<String>, r#type "Type" String}
}
