// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Neptune`, with the feature `neptune`.

use crate::cfn::define::*;

resource! {
  DBCluster DBClusterRef "AWS::Neptune::DBCluster" ()
    {associated_roles "AssociatedRoles" Vec<db_cluster::DBClusterRole>,
    availability_zones "AvailabilityZones" Vec<String>,
    backup_retention_period "BackupRetentionPeriod" i64,
    copy_tags_to_snapshot "CopyTagsToSnapshot" bool,
    db_cluster_identifier "DBClusterIdentifier" String,
    db_cluster_parameter_group_name "DBClusterParameterGroupName" String,
    db_instance_parameter_group_name "DBInstanceParameterGroupName" String, db_port "DBPort" i64,
    db_subnet_group_name "DBSubnetGroupName" String, deletion_protection "DeletionProtection" bool,
    enable_cloudwatch_logs_exports "EnableCloudwatchLogsExports" Vec<String>,
    engine_version "EngineVersion" String,
    global_cluster_identifier "GlobalClusterIdentifier" String,
    iam_auth_enabled "IamAuthEnabled" bool, kms_key_id "KmsKeyId" String,
    network_type "NetworkType" String, preferred_backup_window "PreferredBackupWindow" String,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    restore_to_time "RestoreToTime" String, restore_type "RestoreType" String,
    serverless_scaling_configuration "ServerlessScalingConfiguration" db_cluster::ServerlessScalingConfiguration,
    snapshot_identifier "SnapshotIdentifier" String,
    source_db_cluster_identifier "SourceDBClusterIdentifier" String,
    storage_encrypted "StorageEncrypted" bool, tags "Tags" Vec<cfn::Tag>,
    use_latest_restorable_time "UseLatestRestorableTime" bool,
    vpc_security_group_ids "VpcSecurityGroupIds" Vec<String>}
    {attr_cluster_resource_id "ClusterResourceId" String, attr_endpoint "Endpoint" String,
    attr_port "Port" String, attr_read_endpoint "ReadEndpoint" String}
}
shapes! { db_cluster "AWS::Neptune::DBCluster"
  DBClusterRole (role_arn "RoleArn" String) {feature_name "FeatureName" String}
  ServerlessScalingConfiguration (max_capacity "MaxCapacity" f64, min_capacity "MinCapacity" f64) {}
}

resource! {
  DBClusterParameterGroup DBClusterParameterGroupRef "AWS::Neptune::DBClusterParameterGroup"
    (description "Description" String, family "Family" String, parameters "Parameters" Json)
    {name "Name" String, tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  DBInstance DBInstanceRef "AWS::Neptune::DBInstance" (db_instance_class "DBInstanceClass" String)
    {allow_major_version_upgrade "AllowMajorVersionUpgrade" bool,
    auto_minor_version_upgrade "AutoMinorVersionUpgrade" bool,
    availability_zone "AvailabilityZone" String, db_cluster_identifier "DBClusterIdentifier" String,
    db_instance_identifier "DBInstanceIdentifier" String,
    db_parameter_group_name "DBParameterGroupName" String,
    db_snapshot_identifier "DBSnapshotIdentifier" String,
    db_subnet_group_name "DBSubnetGroupName" String,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    publicly_accessible "PubliclyAccessible" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_endpoint "Endpoint" String, attr_port "Port" String}
}

resource! {
  DBParameterGroup DBParameterGroupRef "AWS::Neptune::DBParameterGroup"
    (description "Description" String, family "Family" String, parameters "Parameters" Json)
    {name "Name" String, tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  DBSubnetGroup DBSubnetGroupRef "AWS::Neptune::DBSubnetGroup"
    (db_subnet_group_description "DBSubnetGroupDescription" String,
    subnet_ids "SubnetIds" Vec<String>) {db_subnet_group_name "DBSubnetGroupName" String,
    tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  EventSubscription EventSubscriptionRef "AWS::Neptune::EventSubscription"
    (sns_topic_arn "SnsTopicArn" String) {enabled "Enabled" bool,
    event_categories "EventCategories" Vec<String>, source_ids "SourceIds" Vec<String>,
    source_type "SourceType" String, subscription_name "SubscriptionName" String,
    tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  GlobalCluster GlobalClusterRef "AWS::Neptune::GlobalCluster" ()
    {deletion_protection "DeletionProtection" bool, engine "Engine" String,
    engine_version "EngineVersion" String,
    global_cluster_identifier "GlobalClusterIdentifier" String,
    source_db_cluster_identifier "SourceDBClusterIdentifier" String,
    storage_encrypted "StorageEncrypted" bool, tags "Tags" Vec<cfn::Tag>} {}
}
