// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DocDB`, with the feature `docdb`.

use crate::cfn::define::*;

resource! {
  DBCluster DBClusterRef "AWS::DocDB::DBCluster" ()
    {availability_zones "AvailabilityZones" Vec<String>,
    backup_retention_period "BackupRetentionPeriod" i64,
    copy_tags_to_snapshot "CopyTagsToSnapshot" bool,
    db_cluster_identifier "DBClusterIdentifier" String,
    db_cluster_parameter_group_name "DBClusterParameterGroupName" String,
    db_subnet_group_name "DBSubnetGroupName" String, deletion_protection "DeletionProtection" bool,
    enable_cloudwatch_logs_exports "EnableCloudwatchLogsExports" Vec<String>,
    engine_version "EngineVersion" String,
    global_cluster_identifier "GlobalClusterIdentifier" String, kms_key_id "KmsKeyId" String,
    manage_master_user_password "ManageMasterUserPassword" bool,
    master_username "MasterUsername" String, master_user_password "MasterUserPassword" String,
    master_user_secret_kms_key_id "MasterUserSecretKmsKeyId" String,
    network_type "NetworkType" String, port "Port" i64,
    preferred_backup_window "PreferredBackupWindow" String,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    restore_to_time "RestoreToTime" String, restore_type "RestoreType" String,
    rotate_master_user_password "RotateMasterUserPassword" bool,
    serverless_v2_scaling_configuration "ServerlessV2ScalingConfiguration" db_cluster::ServerlessV2ScalingConfiguration,
    snapshot_identifier "SnapshotIdentifier" String,
    source_db_cluster_identifier "SourceDBClusterIdentifier" String,
    storage_encrypted "StorageEncrypted" bool, storage_type "StorageType" String,
    tags "Tags" Vec<cfn::Tag>, use_latest_restorable_time "UseLatestRestorableTime" bool,
    vpc_security_group_ids "VpcSecurityGroupIds" Vec<String>}
    {attr_cluster_resource_id "ClusterResourceId" String, attr_endpoint "Endpoint" String,
    attr_id "Id" String, attr_port "Port" String, attr_read_endpoint "ReadEndpoint" String,
    attr_serverless_v2_platform_version "ServerlessV2PlatformVersion" String}
}
shapes! { db_cluster "AWS::DocDB::DBCluster"
  ServerlessV2ScalingConfiguration (max_capacity "MaxCapacity" f64, min_capacity "MinCapacity" f64)
    {}
}

resource! {
  DBClusterParameterGroup DBClusterParameterGroupRef "AWS::DocDB::DBClusterParameterGroup"
    (description "Description" String, family "Family" String, parameters "Parameters" Json)
    {name "Name" String, tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  DBInstance DBInstanceRef "AWS::DocDB::DBInstance"
    (db_cluster_identifier "DBClusterIdentifier" String, db_instance_class "DBInstanceClass" String)
    {auto_minor_version_upgrade "AutoMinorVersionUpgrade" bool,
    availability_zone "AvailabilityZone" String,
    ca_certificate_identifier "CACertificateIdentifier" String,
    certificate_rotation_restart "CertificateRotationRestart" bool,
    db_instance_identifier "DBInstanceIdentifier" String,
    enable_performance_insights "EnablePerformanceInsights" bool,
    preferred_maintenance_window "PreferredMaintenanceWindow" String, tags "Tags" Vec<cfn::Tag>}
    {attr_endpoint "Endpoint" String, attr_port "Port" String}
}

resource! {
  DBSubnetGroup DBSubnetGroupRef "AWS::DocDB::DBSubnetGroup"
    (db_subnet_group_description "DBSubnetGroupDescription" String,
    subnet_ids "SubnetIds" Vec<String>) {db_subnet_group_name "DBSubnetGroupName" String,
    tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  EventSubscription EventSubscriptionRef "AWS::DocDB::EventSubscription"
    (sns_topic_arn "SnsTopicArn" String) {enabled "Enabled" bool,
    event_categories "EventCategories" Vec<String>, source_ids "SourceIds" Vec<String>,
    source_type "SourceType" String, subscription_name "SubscriptionName" String} {}
}

resource! {
  GlobalCluster GlobalClusterRef "AWS::DocDB::GlobalCluster"
    (global_cluster_identifier "GlobalClusterIdentifier" String)
    {deletion_protection "DeletionProtection" bool, engine "Engine" String,
    engine_version "EngineVersion" String,
    source_db_cluster_identifier "SourceDBClusterIdentifier" String,
    storage_encrypted "StorageEncrypted" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_global_cluster_arn "GlobalClusterArn" String,
    attr_global_cluster_resource_id "GlobalClusterResourceId" String}
}
