// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DocDB`, with the feature `docdb`.

use crate::define::*;

resource! {
  DBCluster DBClusterRef "AWS::DocDB::DBCluster" (cfn "docdb-dbcluster") ()
    {availability_zones "AvailabilityZones" Vec<String> as new,
    backup_retention_period "BackupRetentionPeriod" i64,
    copy_tags_to_snapshot "CopyTagsToSnapshot" bool,
    db_cluster_identifier "DBClusterIdentifier" String as new,
    db_cluster_parameter_group_name "DBClusterParameterGroupName" String,
    db_subnet_group_name "DBSubnetGroupName" String as new,
    deletion_protection "DeletionProtection" bool,
    enable_cloudwatch_logs_exports "EnableCloudwatchLogsExports" Vec<String>,
    engine_version "EngineVersion" String as new,
    global_cluster_identifier "GlobalClusterIdentifier" String, kms_key_id "KmsKeyId" String as new,
    manage_master_user_password "ManageMasterUserPassword" bool,
    master_username "MasterUsername" String as new,
    master_user_password "MasterUserPassword" String,
    master_user_secret_kms_key_id "MasterUserSecretKmsKeyId" String,
    network_type "NetworkType" String, port "Port" i64,
    preferred_backup_window "PreferredBackupWindow" String,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    restore_to_time "RestoreToTime" String, restore_type "RestoreType" String,
    rotate_master_user_password "RotateMasterUserPassword" bool,
    serverless_v2_scaling_configuration "ServerlessV2ScalingConfiguration" db_cluster::ServerlessV2ScalingConfiguration,
    snapshot_identifier "SnapshotIdentifier" String as new,
    source_db_cluster_identifier "SourceDBClusterIdentifier" String as new,
    storage_encrypted "StorageEncrypted" bool as new, storage_type "StorageType" String,
    tags "Tags" Vec<cfn::Tag>, use_latest_restorable_time "UseLatestRestorableTime" bool,
    vpc_security_group_ids "VpcSecurityGroupIds" Vec<String>}
    {attr_cluster_resource_id "ClusterResourceId" String, attr_endpoint "Endpoint" String,
    attr_id "Id" String, attr_port "Port" String, attr_read_endpoint "ReadEndpoint" String,
    attr_serverless_v2_platform_version "ServerlessV2PlatformVersion" String}
  mod db_cluster
  ServerlessV2ScalingConfiguration "serverlessv2scalingconfiguration"
    (max_capacity "MaxCapacity" f64, min_capacity "MinCapacity" f64) {}
}

resource! {
  DBClusterParameterGroup DBClusterParameterGroupRef "AWS::DocDB::DBClusterParameterGroup"
    (cfn "docdb-dbclusterparametergroup") (description "Description" String as new,
    family "Family" String as new, parameters "Parameters" Json) {name "Name" String as new,
    tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  DBInstance DBInstanceRef "AWS::DocDB::DBInstance" (cfn "docdb-dbinstance")
    (db_cluster_identifier "DBClusterIdentifier" String as new,
    db_instance_class "DBInstanceClass" String)
    {auto_minor_version_upgrade "AutoMinorVersionUpgrade" bool,
    availability_zone "AvailabilityZone" String as new,
    ca_certificate_identifier "CACertificateIdentifier" String,
    certificate_rotation_restart "CertificateRotationRestart" bool,
    db_instance_identifier "DBInstanceIdentifier" String as new,
    enable_performance_insights "EnablePerformanceInsights" bool,
    preferred_maintenance_window "PreferredMaintenanceWindow" String, tags "Tags" Vec<cfn::Tag>}
    {attr_endpoint "Endpoint" String, attr_port "Port" String}
}

resource! {
  DBSubnetGroup DBSubnetGroupRef "AWS::DocDB::DBSubnetGroup" (cfn "docdb-dbsubnetgroup")
    (db_subnet_group_description "DBSubnetGroupDescription" String,
    subnet_ids "SubnetIds" Vec<String>) {db_subnet_group_name "DBSubnetGroupName" String as new,
    tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  EventSubscription EventSubscriptionRef "AWS::DocDB::EventSubscription"
    (cfn "docdb-eventsubscription") (sns_topic_arn "SnsTopicArn" String as new)
    {enabled "Enabled" bool, event_categories "EventCategories" Vec<String>,
    source_ids "SourceIds" Vec<String>,
    source_type "SourceType" String = "db-instance`, `db-cluster`, `db-parameter-group`, `db-security-group`, `db-cluster-snapshot",
    subscription_name "SubscriptionName" String as new} {}
}

resource! {
  GlobalCluster GlobalClusterRef "AWS::DocDB::GlobalCluster" (cfn "docdb-globalcluster")
    (global_cluster_identifier "GlobalClusterIdentifier" String as new)
    {deletion_protection "DeletionProtection" bool, engine "Engine" String = "docdb" as new,
    engine_version "EngineVersion" String as new,
    source_db_cluster_identifier "SourceDBClusterIdentifier" String as new,
    storage_encrypted "StorageEncrypted" bool as new, tags "Tags" Vec<cfn::Tag>}
    {attr_global_cluster_arn "GlobalClusterArn" String,
    attr_global_cluster_resource_id "GlobalClusterResourceId" String}
}
