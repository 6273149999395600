// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MemoryDB`, with the feature `memorydb`.

use crate::define::*;

resource! {
  ACL ACLRef "AWS::MemoryDB::ACL" (cfn "memorydb-acl") (acl_name "ACLName" String as new)
    {tags "Tags" Vec<cfn::Tag>, user_names "UserNames" Vec<String>} {attr_arn "Arn" String,
    attr_status "Status" String}
}

resource! {
  Cluster ClusterRef "AWS::MemoryDB::Cluster" (cfn "memorydb-cluster") (acl_name "ACLName" String,
    cluster_name "ClusterName" String as new, node_type "NodeType" String)
    {auto_minor_version_upgrade "AutoMinorVersionUpgrade" bool,
    cluster_endpoint "ClusterEndpoint" cluster::Endpoint,
    data_tiering "DataTiering" String = "true`, `false" as new, description "Description" String,
    engine "Engine" String, engine_version "EngineVersion" String,
    final_snapshot_name "FinalSnapshotName" String,
    ip_discovery "IpDiscovery" String = "ipv4`, `ipv6", kms_key_id "KmsKeyId" String as new,
    maintenance_window "MaintenanceWindow" String,
    multi_region_cluster_name "MultiRegionClusterName" String as new,
    network_type "NetworkType" String = "ipv4`, `ipv6`, `dual_stack" as new,
    num_replicas_per_shard "NumReplicasPerShard" i64, num_shards "NumShards" i64,
    parameter_group_name "ParameterGroupName" String, port "Port" i64 as new,
    security_group_ids "SecurityGroupIds" Vec<String>,
    snapshot_arns "SnapshotArns" Vec<String> as new, snapshot_name "SnapshotName" String as new,
    snapshot_retention_limit "SnapshotRetentionLimit" i64, snapshot_window "SnapshotWindow" String,
    sns_topic_arn "SnsTopicArn" String, sns_topic_status "SnsTopicStatus" String,
    subnet_group_name "SubnetGroupName" String as new, tags "Tags" Vec<cfn::Tag>,
    tls_enabled "TLSEnabled" bool as new} {attr_arn "ARN" String,
    attr_cluster_endpoint_address "ClusterEndpoint.Address" String,
    attr_cluster_endpoint_port "ClusterEndpoint.Port" i64,
    attr_parameter_group_status "ParameterGroupStatus" String, attr_status "Status" String}
  mod cluster
  Endpoint "endpoint" () {address "Address" String, port "Port" i64}
}

resource! {
  MultiRegionCluster MultiRegionClusterRef "AWS::MemoryDB::MultiRegionCluster"
    (cfn "memorydb-multiregioncluster") (node_type "NodeType" String)
    {description "Description" String, engine "Engine" String,
    engine_version "EngineVersion" String as new,
    multi_region_cluster_name_suffix "MultiRegionClusterNameSuffix" String as new,
    multi_region_parameter_group_name "MultiRegionParameterGroupName" String as new,
    num_shards "NumShards" i64, tags "Tags" Vec<cfn::Tag>, tls_enabled "TLSEnabled" bool as new,
    update_strategy "UpdateStrategy" String = "COORDINATED`, `UNCOORDINATED"}
    {attr_arn "ARN" String, attr_multi_region_cluster_name "MultiRegionClusterName" String,
    attr_status "Status" String}
}

resource! {
  ParameterGroup ParameterGroupRef "AWS::MemoryDB::ParameterGroup" (cfn "memorydb-parametergroup")
    (family "Family" String as new, parameter_group_name "ParameterGroupName" String as new)
    {description "Description" String as new, parameters "Parameters" Json,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "ARN" String}
}

resource! {
  Snapshot SnapshotRef "AWS::MemoryDB::Snapshot" (cfn "memorydb-snapshot")
    (cluster_name "ClusterName" String as new, snapshot_name "SnapshotName" String as new)
    {kms_key_id "KmsKeyId" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_cluster_configuration "ClusterConfiguration" Json, attr_data_tiering "DataTiering" String,
    attr_source "Source" String, attr_status "Status" String}
}

resource! {
  SubnetGroup SubnetGroupRef "AWS::MemoryDB::SubnetGroup" (cfn "memorydb-subnetgroup")
    (subnet_group_name "SubnetGroupName" String as new, subnet_ids "SubnetIds" Vec<String>)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "ARN" String,
    attr_supported_network_types "SupportedNetworkTypes" Vec<String>}
}

resource! {
  User UserRef "AWS::MemoryDB::User" (cfn "memorydb-user") (user_name "UserName" String as new)
    {access_string "AccessString" String,
    authentication_mode "AuthenticationMode" user::AuthenticationMode, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_status "Status" String}
  mod user
  AuthenticationMode "authenticationmode" () {passwords "Passwords" Vec<String>,
    r#type "Type" String = "password`, `iam"}
}
