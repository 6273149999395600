// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Neptune`, with the feature `neptune`.

use crate::define::*;

resource! {
  DBCluster DBClusterRef "AWS::Neptune::DBCluster" (cfn "neptune-dbcluster") ()
    {associated_roles "AssociatedRoles" Vec<db_cluster::DBClusterRole>,
    availability_zones "AvailabilityZones" Vec<String> as new,
    backup_retention_period "BackupRetentionPeriod" i64,
    copy_tags_to_snapshot "CopyTagsToSnapshot" bool,
    db_cluster_identifier "DBClusterIdentifier" String as new,
    db_cluster_parameter_group_name "DBClusterParameterGroupName" String,
    db_instance_parameter_group_name "DBInstanceParameterGroupName" String, db_port "DBPort" i64,
    db_subnet_group_name "DBSubnetGroupName" String as new,
    deletion_protection "DeletionProtection" bool,
    enable_cloudwatch_logs_exports "EnableCloudwatchLogsExports" Vec<String>,
    engine_version "EngineVersion" String,
    global_cluster_identifier "GlobalClusterIdentifier" String as new,
    iam_auth_enabled "IamAuthEnabled" bool, kms_key_id "KmsKeyId" String as new,
    network_type "NetworkType" String = "IPV4`, `DUAL",
    preferred_backup_window "PreferredBackupWindow" String,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    restore_to_time "RestoreToTime" String as new, restore_type "RestoreType" String as new,
    serverless_scaling_configuration "ServerlessScalingConfiguration" db_cluster::ServerlessScalingConfiguration,
    snapshot_identifier "SnapshotIdentifier" String as new,
    source_db_cluster_identifier "SourceDBClusterIdentifier" String as new,
    storage_encrypted "StorageEncrypted" bool as new, tags "Tags" Vec<cfn::Tag>,
    use_latest_restorable_time "UseLatestRestorableTime" bool as new,
    vpc_security_group_ids "VpcSecurityGroupIds" Vec<String>}
    {attr_cluster_resource_id "ClusterResourceId" String, attr_endpoint "Endpoint" String,
    attr_port "Port" String, attr_read_endpoint "ReadEndpoint" String}
  mod db_cluster
  DBClusterRole "dbclusterrole" (role_arn "RoleArn" String) {feature_name "FeatureName" String}
  ServerlessScalingConfiguration "serverlessscalingconfiguration" (max_capacity "MaxCapacity" f64,
    min_capacity "MinCapacity" f64) {}
}

resource! {
  DBClusterParameterGroup DBClusterParameterGroupRef "AWS::Neptune::DBClusterParameterGroup"
    (cfn "neptune-dbclusterparametergroup") (description "Description" String as new,
    family "Family" String as new, parameters "Parameters" Json) {name "Name" String as new,
    tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  DBInstance DBInstanceRef "AWS::Neptune::DBInstance" (cfn "neptune-dbinstance")
    (db_instance_class "DBInstanceClass" String)
    {allow_major_version_upgrade "AllowMajorVersionUpgrade" bool,
    auto_minor_version_upgrade "AutoMinorVersionUpgrade" bool,
    availability_zone "AvailabilityZone" String as new,
    db_cluster_identifier "DBClusterIdentifier" String as new,
    db_instance_identifier "DBInstanceIdentifier" String as new,
    db_parameter_group_name "DBParameterGroupName" String,
    db_snapshot_identifier "DBSnapshotIdentifier" String as new,
    db_subnet_group_name "DBSubnetGroupName" String as new,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    publicly_accessible "PubliclyAccessible" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_endpoint "Endpoint" String, attr_port "Port" String}
}

resource! {
  DBParameterGroup DBParameterGroupRef "AWS::Neptune::DBParameterGroup"
    (cfn "neptune-dbparametergroup") (description "Description" String as new,
    family "Family" String as new, parameters "Parameters" Json) {name "Name" String as new,
    tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  DBSubnetGroup DBSubnetGroupRef "AWS::Neptune::DBSubnetGroup" (cfn "neptune-dbsubnetgroup")
    (db_subnet_group_description "DBSubnetGroupDescription" String,
    subnet_ids "SubnetIds" Vec<String>) {db_subnet_group_name "DBSubnetGroupName" String as new,
    tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  EventSubscription EventSubscriptionRef "AWS::Neptune::EventSubscription"
    (cfn "neptune-eventsubscription") (sns_topic_arn "SnsTopicArn" String as new)
    {enabled "Enabled" bool, event_categories "EventCategories" Vec<String>,
    source_ids "SourceIds" Vec<String>, source_type "SourceType" String,
    subscription_name "SubscriptionName" String as new, tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  GlobalCluster GlobalClusterRef "AWS::Neptune::GlobalCluster" (cfn "neptune-globalcluster") ()
    {deletion_protection "DeletionProtection" bool, engine "Engine" String = "neptune" as new,
    engine_version "EngineVersion" String,
    global_cluster_identifier "GlobalClusterIdentifier" String as new,
    source_db_cluster_identifier "SourceDBClusterIdentifier" String as new,
    storage_encrypted "StorageEncrypted" bool as new, tags "Tags" Vec<cfn::Tag>} {}
}
