// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DocDBElastic`, with the feature `docdbelastic`.

use crate::define::*;

resource! {
  Cluster ClusterRef "AWS::DocDBElastic::Cluster" (cfn "docdbelastic-cluster")
    (admin_user_name "AdminUserName" String as new, auth_type "AuthType" String as new,
    cluster_name "ClusterName" String as new, shard_capacity "ShardCapacity" i64,
    shard_count "ShardCount" i64) {admin_user_password "AdminUserPassword" String,
    backup_retention_period "BackupRetentionPeriod" i64, kms_key_id "KmsKeyId" String as new,
    preferred_backup_window "PreferredBackupWindow" String,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    shard_instance_count "ShardInstanceCount" i64, subnet_ids "SubnetIds" Vec<String>,
    tags "Tags" Vec<cfn::Tag>, vpc_security_group_ids "VpcSecurityGroupIds" Vec<String>}
    {attr_cluster_arn "ClusterArn" String, attr_cluster_endpoint "ClusterEndpoint" String}
}

resource! {
  ClusterSnapshot ClusterSnapshotRef "AWS::DocDBElastic::ClusterSnapshot"
    (cfn "docdbelastic-clustersnapshot") (cluster_arn "ClusterArn" String as new,
    snapshot_name "SnapshotName" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_admin_user_name "AdminUserName" String,
    attr_cluster_creation_time "ClusterCreationTime" String, attr_kms_key_id "KmsKeyId" String,
    attr_snapshot_arn "SnapshotArn" String,
    attr_snapshot_creation_time "SnapshotCreationTime" String,
    attr_snapshot_type "SnapshotType" String, attr_status "Status" String,
    attr_subnet_ids "SubnetIds" Vec<String>,
    attr_vpc_security_group_ids "VpcSecurityGroupIds" Vec<String>}
}
