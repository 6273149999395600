// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::RDS`, with the feature `rds`.

use crate::define::*;

resource! {
  ClusterSnapshot ClusterSnapshotRef "AWS::RDS::ClusterSnapshot" (cfn "rds-clustersnapshot")
    (db_cluster_identifier "DBClusterIdentifier" String as new,
    db_cluster_snapshot_identifier "DBClusterSnapshotIdentifier" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_allocated_storage "AllocatedStorage" i64,
    attr_availability_zones "AvailabilityZones" Vec<String>,
    attr_cluster_create_time "ClusterCreateTime" String,
    attr_db_cluster_resource_id "DbClusterResourceId" String,
    attr_db_cluster_snapshot_arn "DBClusterSnapshotArn" String, attr_engine "Engine" String,
    attr_engine_mode "EngineMode" String, attr_engine_version "EngineVersion" String,
    attr_iam_database_authentication_enabled "IAMDatabaseAuthenticationEnabled" bool,
    attr_kms_key_id "KmsKeyId" String, attr_license_model "LicenseModel" String,
    attr_master_username "MasterUsername" String, attr_port "Port" i64,
    attr_snapshot_create_time "SnapshotCreateTime" String, attr_snapshot_type "SnapshotType" String,
    attr_status "Status" String, attr_storage_encrypted "StorageEncrypted" bool,
    attr_vpc_id "VpcId" String}
}

resource! {
  CustomDBEngineVersion CustomDBEngineVersionRef "AWS::RDS::CustomDBEngineVersion"
    (cfn "rds-customdbengineversion") (engine "Engine" String as new,
    engine_version "EngineVersion" String as new)
    {database_installation_files "DatabaseInstallationFiles" Vec<String> as new,
    database_installation_files_s3_bucket_name "DatabaseInstallationFilesS3BucketName" String as new,
    database_installation_files_s3_prefix "DatabaseInstallationFilesS3Prefix" String as new,
    description "Description" String, image_id "ImageId" String as new,
    kms_key_id "KMSKeyId" String as new, manifest "Manifest" String as new,
    source_custom_db_engine_version_identifier "SourceCustomDbEngineVersionIdentifier" String as new,
    status "Status" String = "available`, `inactive`, `inactive-except-restore`, `pending-validation",
    tags "Tags" Vec<cfn::Tag>,
    use_aws_provided_latest_image "UseAwsProvidedLatestImage" bool as new}
    {attr_db_engine_version_arn "DBEngineVersionArn" String}
}

resource! {
  DBCluster DBClusterRef "AWS::RDS::DBCluster" (cfn "rds-dbcluster") ()
    {allocated_storage "AllocatedStorage" i64,
    associated_roles "AssociatedRoles" Vec<db_cluster::DBClusterRole>,
    auto_minor_version_upgrade "AutoMinorVersionUpgrade" bool,
    availability_zones "AvailabilityZones" Vec<String> as new,
    backtrack_window "BacktrackWindow" i64, backup_retention_period "BackupRetentionPeriod" i64,
    cluster_scalability_type "ClusterScalabilityType" String as new,
    copy_tags_to_snapshot "CopyTagsToSnapshot" bool,
    database_insights_mode "DatabaseInsightsMode" String,
    database_name "DatabaseName" String as new,
    db_cluster_identifier "DBClusterIdentifier" String as new,
    db_cluster_instance_class "DBClusterInstanceClass" String,
    db_cluster_parameter_group_name "DBClusterParameterGroupName" String,
    db_instance_parameter_group_name "DBInstanceParameterGroupName" String,
    db_subnet_group_name "DBSubnetGroupName" String as new, db_system_id "DBSystemId" String as new,
    delete_automated_backups "DeleteAutomatedBackups" bool,
    deletion_protection "DeletionProtection" bool, domain "Domain" String,
    domain_iam_role_name "DomainIAMRoleName" String,
    enable_cloudwatch_logs_exports "EnableCloudwatchLogsExports" Vec<String>,
    enable_global_write_forwarding "EnableGlobalWriteForwarding" bool,
    enable_http_endpoint "EnableHttpEndpoint" bool,
    enable_iam_database_authentication "EnableIAMDatabaseAuthentication" bool,
    enable_local_write_forwarding "EnableLocalWriteForwarding" bool,
    engine "Engine" String as maybe, engine_lifecycle_support "EngineLifecycleSupport" String,
    engine_mode "EngineMode" String as new, engine_version "EngineVersion" String,
    global_cluster_identifier "GlobalClusterIdentifier" String as maybe, iops "Iops" i64,
    kms_key_id "KmsKeyId" String as new,
    manage_master_user_password "ManageMasterUserPassword" bool,
    master_user_authentication_type "MasterUserAuthenticationType" String,
    master_username "MasterUsername" String as maybe,
    master_user_password "MasterUserPassword" String,
    master_user_secret "MasterUserSecret" db_cluster::MasterUserSecret,
    monitoring_interval "MonitoringInterval" i64, monitoring_role_arn "MonitoringRoleArn" String,
    network_type "NetworkType" String,
    performance_insights_enabled "PerformanceInsightsEnabled" bool,
    performance_insights_kms_key_id "PerformanceInsightsKmsKeyId" String,
    performance_insights_retention_period "PerformanceInsightsRetentionPeriod" i64, port "Port" i64,
    preferred_backup_window "PreferredBackupWindow" String,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    publicly_accessible "PubliclyAccessible" bool as new,
    replication_source_identifier "ReplicationSourceIdentifier" String,
    restore_to_time "RestoreToTime" String as new, restore_type "RestoreType" String as new,
    scaling_configuration "ScalingConfiguration" db_cluster::ScalingConfiguration,
    serverless_v2_scaling_configuration "ServerlessV2ScalingConfiguration" db_cluster::ServerlessV2ScalingConfiguration,
    snapshot_identifier "SnapshotIdentifier" String as new,
    source_db_cluster_identifier "SourceDBClusterIdentifier" String as new,
    source_db_cluster_resource_id "SourceDbClusterResourceId" String as new,
    source_region "SourceRegion" String as new, storage_encrypted "StorageEncrypted" bool as new,
    storage_type "StorageType" String, tags "Tags" Vec<cfn::Tag>,
    use_latest_restorable_time "UseLatestRestorableTime" bool as new,
    vpc_security_group_ids "VpcSecurityGroupIds" Vec<String>,
    with_express_configuration "WithExpressConfiguration" bool as new}
    {attr_db_cluster_arn "DBClusterArn" String,
    attr_db_cluster_resource_id "DBClusterResourceId" String, attr_endpoint "Endpoint" Json,
    attr_endpoint_address "Endpoint.Address" String, attr_endpoint_port "Endpoint.Port" String,
    attr_master_user_secret_secret_arn "MasterUserSecret.SecretArn" String,
    attr_read_endpoint "ReadEndpoint" Json,
    attr_read_endpoint_address "ReadEndpoint.Address" String,
    attr_storage_encryption_type "StorageEncryptionType" String,
    attr_storage_throughput "StorageThroughput" i64}
  mod db_cluster
  DBClusterRole "dbclusterrole" (role_arn "RoleArn" String) {feature_name "FeatureName" String}
  MasterUserSecret "masterusersecret" () {kms_key_id "KmsKeyId" String,
    secret_arn "SecretArn" String}
  ScalingConfiguration "scalingconfiguration" () {auto_pause "AutoPause" bool,
    max_capacity "MaxCapacity" i64, min_capacity "MinCapacity" i64,
    seconds_before_timeout "SecondsBeforeTimeout" i64,
    seconds_until_auto_pause "SecondsUntilAutoPause" i64, timeout_action "TimeoutAction" String}
  ServerlessV2ScalingConfiguration "serverlessv2scalingconfiguration" ()
    {max_capacity "MaxCapacity" f64, min_capacity "MinCapacity" f64,
    seconds_until_auto_pause "SecondsUntilAutoPause" i64}
}

resource! {
  DBClusterEndpoint DBClusterEndpointRef "AWS::RDS::DBClusterEndpoint" (cfn "rds-dbclusterendpoint")
    (custom_endpoint_type "CustomEndpointType" String = "READER`, `WRITER`, `ANY",
    db_cluster_endpoint_identifier "DBClusterEndpointIdentifier" String as new,
    db_cluster_identifier "DBClusterIdentifier" String as new)
    {excluded_members "ExcludedMembers" Vec<String>, static_members "StaticMembers" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_db_cluster_endpoint_arn "DBClusterEndpointArn" String,
    attr_db_cluster_endpoint_resource_identifier "DBClusterEndpointResourceIdentifier" String,
    attr_endpoint "Endpoint" String, attr_endpoint_type "EndpointType" String,
    attr_status "Status" String}
}

resource! {
  DBClusterParameterGroup DBClusterParameterGroupRef "AWS::RDS::DBClusterParameterGroup"
    (cfn "rds-dbclusterparametergroup") (description "Description" String as new,
    family "Family" String as new, parameters "Parameters" Json)
    {db_cluster_parameter_group_name "DBClusterParameterGroupName" String as new,
    tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  DBInstance DBInstanceRef "AWS::RDS::DBInstance" (cfn "rds-dbinstance") ()
    {additional_storage_volumes "AdditionalStorageVolumes" Vec<db_instance::AdditionalStorageVolume>,
    allocated_storage "AllocatedStorage" String,
    allow_major_version_upgrade "AllowMajorVersionUpgrade" bool,
    apply_immediately "ApplyImmediately" bool,
    associated_roles "AssociatedRoles" Vec<db_instance::DBInstanceRole>,
    automatic_backup_replication_kms_key_id "AutomaticBackupReplicationKmsKeyId" String,
    automatic_backup_replication_region "AutomaticBackupReplicationRegion" String,
    automatic_backup_replication_retention_period "AutomaticBackupReplicationRetentionPeriod" i64,
    auto_minor_version_upgrade "AutoMinorVersionUpgrade" bool as maybe,
    availability_zone "AvailabilityZone" String as maybe,
    backup_retention_period "BackupRetentionPeriod" i64 as maybe,
    backup_target "BackupTarget" String as new,
    ca_certificate_identifier "CACertificateIdentifier" String,
    certificate_rotation_restart "CertificateRotationRestart" bool,
    character_set_name "CharacterSetName" String as new,
    copy_tags_to_snapshot "CopyTagsToSnapshot" bool,
    custom_iam_instance_profile "CustomIAMInstanceProfile" String as new,
    database_insights_mode "DatabaseInsightsMode" String,
    db_cluster_identifier "DBClusterIdentifier" String as new,
    db_cluster_snapshot_identifier "DBClusterSnapshotIdentifier" String as maybe,
    db_instance_class "DBInstanceClass" String,
    db_instance_identifier "DBInstanceIdentifier" String as new, db_name "DBName" String as new,
    db_parameter_group_name "DBParameterGroupName" String as maybe,
    db_security_groups "DBSecurityGroups" Vec<String>,
    db_snapshot_identifier "DBSnapshotIdentifier" String as maybe,
    db_subnet_group_name "DBSubnetGroupName" String as new, db_system_id "DBSystemId" String as new,
    dedicated_log_volume "DedicatedLogVolume" bool,
    delete_automated_backups "DeleteAutomatedBackups" bool,
    deletion_protection "DeletionProtection" bool, domain "Domain" String,
    domain_auth_secret_arn "DomainAuthSecretArn" String, domain_dns_ips "DomainDnsIps" Vec<String>,
    domain_fqdn "DomainFqdn" String, domain_iam_role_name "DomainIAMRoleName" String,
    domain_ou "DomainOu" String,
    enable_cloudwatch_logs_exports "EnableCloudwatchLogsExports" Vec<String>,
    enable_iam_database_authentication "EnableIAMDatabaseAuthentication" bool,
    enable_performance_insights "EnablePerformanceInsights" bool, engine "Engine" String as maybe,
    engine_lifecycle_support "EngineLifecycleSupport" String, engine_version "EngineVersion" String,
    iops "Iops" i64, kms_key_id "KmsKeyId" String as new, license_model "LicenseModel" String,
    manage_master_user_password "ManageMasterUserPassword" bool,
    master_user_authentication_type "MasterUserAuthenticationType" String,
    master_username "MasterUsername" String as new,
    master_user_password "MasterUserPassword" String,
    master_user_secret "MasterUserSecret" db_instance::MasterUserSecret,
    max_allocated_storage "MaxAllocatedStorage" i64, monitoring_interval "MonitoringInterval" i64,
    monitoring_role_arn "MonitoringRoleArn" String, multi_az "MultiAZ" bool as maybe,
    nchar_character_set_name "NcharCharacterSetName" String as new,
    network_type "NetworkType" String, option_group_name "OptionGroupName" String,
    performance_insights_kms_key_id "PerformanceInsightsKMSKeyId" String as maybe,
    performance_insights_retention_period "PerformanceInsightsRetentionPeriod" i64,
    port "Port" String as new, preferred_backup_window "PreferredBackupWindow" String,
    preferred_maintenance_window "PreferredMaintenanceWindow" String as maybe,
    processor_features "ProcessorFeatures" Vec<db_instance::ProcessorFeature>,
    promotion_tier "PromotionTier" i64, publicly_accessible "PubliclyAccessible" bool,
    replica_mode "ReplicaMode" String, restore_time "RestoreTime" String as maybe,
    source_db_cluster_identifier "SourceDBClusterIdentifier" String as maybe,
    source_db_instance_automated_backups_arn "SourceDBInstanceAutomatedBackupsArn" String as maybe,
    source_db_instance_identifier "SourceDBInstanceIdentifier" String as maybe,
    source_dbi_resource_id "SourceDbiResourceId" String as maybe,
    source_region "SourceRegion" String as new, storage_encrypted "StorageEncrypted" bool as new,
    storage_throughput "StorageThroughput" i64, storage_type "StorageType" String as maybe,
    tags "Tags" Vec<cfn::Tag>, tde_credential_arn "TdeCredentialArn" String,
    tde_credential_password "TdeCredentialPassword" String, timezone "Timezone" String as new,
    use_default_processor_features "UseDefaultProcessorFeatures" bool,
    use_latest_restorable_time "UseLatestRestorableTime" bool as maybe,
    vpc_security_groups "VPCSecurityGroups" Vec<String>}
    {attr_automatic_restart_time "AutomaticRestartTime" String,
    attr_certificate_details "CertificateDetails" Json,
    attr_certificate_details_ca_identifier "CertificateDetails.CAIdentifier" String,
    attr_certificate_details_valid_till "CertificateDetails.ValidTill" String,
    attr_db_instance_arn "DBInstanceArn" String, attr_db_instance_status "DBInstanceStatus" String,
    attr_dbi_resource_id "DbiResourceId" String, attr_db_system_id "DBSystemId" String,
    attr_endpoint "Endpoint" Json, attr_endpoint_address "Endpoint.Address" String,
    attr_endpoint_hosted_zone_id "Endpoint.HostedZoneId" String,
    attr_endpoint_port "Endpoint.Port" String,
    attr_instance_create_time "InstanceCreateTime" String,
    attr_is_storage_config_upgrade_available "IsStorageConfigUpgradeAvailable" bool,
    attr_latest_restorable_time "LatestRestorableTime" String,
    attr_listener_endpoint "ListenerEndpoint" Json,
    attr_listener_endpoint_address "ListenerEndpoint.Address" String,
    attr_listener_endpoint_hosted_zone_id "ListenerEndpoint.HostedZoneId" String,
    attr_listener_endpoint_port "ListenerEndpoint.Port" String,
    attr_master_user_secret_secret_arn "MasterUserSecret.SecretArn" String,
    attr_percent_progress "PercentProgress" String,
    attr_read_replica_db_cluster_identifiers "ReadReplicaDBClusterIdentifiers" Vec<String>,
    attr_read_replica_db_instance_identifiers "ReadReplicaDBInstanceIdentifiers" Vec<String>,
    attr_resume_full_automation_mode_time "ResumeFullAutomationModeTime" String,
    attr_secondary_availability_zone "SecondaryAvailabilityZone" String,
    attr_status_infos "StatusInfos" Json,
    attr_storage_operation_percent_progress "StorageOperationPercentProgress" i64,
    attr_storage_operation_status "StorageOperationStatus" String}
  mod db_instance
  AdditionalStorageVolume "additionalstoragevolume" () {allocated_storage "AllocatedStorage" String,
    iops "Iops" i64, max_allocated_storage "MaxAllocatedStorage" i64,
    storage_operation_percent_progress "StorageOperationPercentProgress" i64,
    storage_operation_status "StorageOperationStatus" String,
    storage_throughput "StorageThroughput" i64, storage_type "StorageType" String,
    volume_name "VolumeName" String}
  DBInstanceRole "dbinstancerole" (feature_name "FeatureName" String, role_arn "RoleArn" String) {}
  MasterUserSecret "masterusersecret" () {kms_key_id "KmsKeyId" String,
    secret_arn "SecretArn" String}
  ProcessorFeature "processorfeature" () {name "Name" String = "coreCount`, `threadsPerCore",
    value "Value" String}
}

resource! {
  DBParameterGroup DBParameterGroupRef "AWS::RDS::DBParameterGroup" (cfn "rds-dbparametergroup")
    (description "Description" String as new, family "Family" String as new)
    {db_parameter_group_name "DBParameterGroupName" String as new, parameters "Parameters" Json,
    tags "Tags" Vec<cfn::Tag>} {attr_db_parameter_group_arn "DBParameterGroupArn" String,
    attr_db_parameter_group_name "DBParameterGroupName" String}
}

resource! {
  DBProxy DBProxyRef "AWS::RDS::DBProxy" (cfn "rds-dbproxy")
    (db_proxy_name "DBProxyName" String as new,
    engine_family "EngineFamily" String = "MYSQL`, `POSTGRESQL`, `SQLSERVER" as new,
    role_arn "RoleArn" String, vpc_subnet_ids "VpcSubnetIds" Vec<String> as new)
    {auth "Auth" Vec<db_proxy::AuthFormat>, debug_logging "DebugLogging" bool,
    default_auth_scheme "DefaultAuthScheme" String = "IAM_AUTH`, `NONE",
    endpoint_network_type "EndpointNetworkType" String = "IPV4`, `IPV6`, `DUAL" as new,
    idle_client_timeout "IdleClientTimeout" i64, require_tls "RequireTLS" bool,
    tags "Tags" Vec<db_proxy::TagFormat>,
    target_connection_network_type "TargetConnectionNetworkType" String = "IPV4`, `IPV6" as new,
    vpc_security_group_ids "VpcSecurityGroupIds" Vec<String>}
    {attr_db_proxy_arn "DBProxyArn" String, attr_endpoint "Endpoint" String,
    attr_vpc_id "VpcId" String}
  mod db_proxy
  AuthFormat "authformat" () {auth_scheme "AuthScheme" String = "SECRETS",
    client_password_auth_type "ClientPasswordAuthType" String = "MYSQL_NATIVE_PASSWORD`, `MYSQL_CACHING_SHA2_PASSWORD`, `POSTGRES_SCRAM_SHA_256`, `POSTGRES_MD5`, `SQL_SERVER_AUTHENTICATION",
    description "Description" String, iam_auth "IAMAuth" String = "DISABLED`, `REQUIRED`, `ENABLED",
    secret_arn "SecretArn" String}
  TagFormat "tagformat" () {key "Key" String, value "Value" String}
}

resource! {
  DBProxyEndpoint DBProxyEndpointRef "AWS::RDS::DBProxyEndpoint" (cfn "rds-dbproxyendpoint")
    (db_proxy_endpoint_name "DBProxyEndpointName" String as new,
    db_proxy_name "DBProxyName" String as new, vpc_subnet_ids "VpcSubnetIds" Vec<String> as new)
    {endpoint_network_type "EndpointNetworkType" String = "IPV4`, `IPV6`, `DUAL" as new,
    tags "Tags" Vec<db_proxy_endpoint::TagFormat>,
    target_role "TargetRole" String = "READ_WRITE`, `READ_ONLY",
    vpc_security_group_ids "VpcSecurityGroupIds" Vec<String>}
    {attr_db_proxy_endpoint_arn "DBProxyEndpointArn" String, attr_endpoint "Endpoint" String,
    attr_is_default "IsDefault" bool, attr_vpc_id "VpcId" String}
  mod db_proxy_endpoint
  TagFormat "tagformat" () {key "Key" String, value "Value" String}
}

resource! {
  DBProxyTargetGroup DBProxyTargetGroupRef "AWS::RDS::DBProxyTargetGroup"
    (cfn "rds-dbproxytargetgroup") (db_proxy_name "DBProxyName" String as new,
    target_group_name "TargetGroupName" String = "default" as new)
    {connection_pool_configuration_info "ConnectionPoolConfigurationInfo" db_proxy_target_group::ConnectionPoolConfigurationInfoFormat,
    db_cluster_identifiers "DBClusterIdentifiers" Vec<String>,
    db_instance_identifiers "DBInstanceIdentifiers" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_target_group_arn "TargetGroupArn" String}
  mod db_proxy_target_group
  ConnectionPoolConfigurationInfoFormat "connectionpoolconfigurationinfoformat" ()
    {connection_borrow_timeout "ConnectionBorrowTimeout" i64, init_query "InitQuery" String,
    max_connections_percent "MaxConnectionsPercent" i64,
    max_idle_connections_percent "MaxIdleConnectionsPercent" i64,
    session_pinning_filters "SessionPinningFilters" Vec<String>}
}

resource! {
  DBSecurityGroup DBSecurityGroupRef "AWS::RDS::DBSecurityGroup" (cfn "rds-dbsecuritygroup")
    (db_security_group_ingress "DBSecurityGroupIngress" Vec<db_security_group::Ingress>,
    group_description "GroupDescription" String as new) {ec2_vpc_id "EC2VpcId" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
  mod db_security_group
  Ingress "ingress" () {cidrip "CIDRIP" String,
    ec2_security_group_id "EC2SecurityGroupId" String as new,
    ec2_security_group_name "EC2SecurityGroupName" String as new,
    ec2_security_group_owner_id "EC2SecurityGroupOwnerId" String as new}
}

resource! {
  DBSecurityGroupIngress DBSecurityGroupIngressRef "AWS::RDS::DBSecurityGroupIngress"
    (cfn "rds-dbsecuritygroupingress") (db_security_group_name "DBSecurityGroupName" String)
    {cidrip "CIDRIP" String, ec2_security_group_id "EC2SecurityGroupId" String,
    ec2_security_group_name "EC2SecurityGroupName" String,
    ec2_security_group_owner_id "EC2SecurityGroupOwnerId" String} {attr_id "Id" String}
}

resource! {
  DBShardGroup DBShardGroupRef "AWS::RDS::DBShardGroup" (cfn "rds-dbshardgroup")
    (db_cluster_identifier "DBClusterIdentifier" String as new, max_acu "MaxACU" f64)
    {compute_redundancy "ComputeRedundancy" i64,
    db_shard_group_identifier "DBShardGroupIdentifier" String as new, min_acu "MinACU" f64,
    publicly_accessible "PubliclyAccessible" bool as new, tags "Tags" Vec<cfn::Tag>}
    {attr_db_shard_group_resource_id "DBShardGroupResourceId" String,
    attr_endpoint "Endpoint" String}
}

resource! {
  DBSnapshot DBSnapshotRef "AWS::RDS::DBSnapshot" (cfn "rds-dbsnapshot")
    (db_instance_identifier "DBInstanceIdentifier" String as new,
    db_snapshot_identifier "DBSnapshotIdentifier" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_allocated_storage "AllocatedStorage" i64,
    attr_availability_zone "AvailabilityZone" String, attr_dbi_resource_id "DbiResourceId" String,
    attr_db_snapshot_arn "DBSnapshotArn" String, attr_encrypted "Encrypted" bool,
    attr_engine "Engine" String, attr_engine_version "EngineVersion" String,
    attr_iam_database_authentication_enabled "IAMDatabaseAuthenticationEnabled" bool,
    attr_instance_create_time "InstanceCreateTime" String, attr_iops "Iops" i64,
    attr_kms_key_id "KmsKeyId" String, attr_license_model "LicenseModel" String,
    attr_master_username "MasterUsername" String, attr_option_group_name "OptionGroupName" String,
    attr_original_snapshot_create_time "OriginalSnapshotCreateTime" String, attr_port "Port" i64,
    attr_snapshot_create_time "SnapshotCreateTime" String, attr_snapshot_type "SnapshotType" String,
    attr_status "Status" String, attr_storage_throughput "StorageThroughput" i64,
    attr_storage_type "StorageType" String, attr_vpc_id "VpcId" String}
}

resource! {
  DBSubnetGroup DBSubnetGroupRef "AWS::RDS::DBSubnetGroup" (cfn "rds-dbsubnetgroup")
    (db_subnet_group_description "DBSubnetGroupDescription" String,
    subnet_ids "SubnetIds" Vec<String>) {db_subnet_group_name "DBSubnetGroupName" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_db_subnet_group_arn "DBSubnetGroupArn" String}
}

resource! {
  Deployment DeploymentRef "AWS::RDS::Deployment" (cfn "rds-deployment")
    (blue_green_deployment_name "BlueGreenDeploymentName" String as new,
    source "Source" String as new) {tags "Tags" Vec<cfn::Tag>,
    target_allocated_storage "TargetAllocatedStorage" i64 as new,
    target_db_cluster_parameter_group_name "TargetDBClusterParameterGroupName" String as new,
    target_db_instance_class "TargetDBInstanceClass" String as new,
    target_db_parameter_group_name "TargetDBParameterGroupName" String as new,
    target_engine_version "TargetEngineVersion" String as new, target_iops "TargetIops" i64 as new,
    target_storage_throughput "TargetStorageThroughput" i64 as new,
    target_storage_type "TargetStorageType" String as new,
    upgrade_target_storage_config "UpgradeTargetStorageConfig" bool as new} {attr_arn "Arn" String,
    attr_blue_green_deployment_identifier "BlueGreenDeploymentIdentifier" String,
    attr_create_time "CreateTime" String, attr_status "Status" String,
    attr_switchover_details "SwitchoverDetails" Json, attr_target "Target" String,
    attr_tasks "Tasks" Json}
}

resource! {
  EventSubscription EventSubscriptionRef "AWS::RDS::EventSubscription" (cfn "rds-eventsubscription")
    (sns_topic_arn "SnsTopicArn" String as new) {enabled "Enabled" bool,
    event_categories "EventCategories" Vec<String>, source_ids "SourceIds" Vec<String>,
    source_type "SourceType" String, subscription_name "SubscriptionName" String as new,
    tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  GlobalCluster GlobalClusterRef "AWS::RDS::GlobalCluster" (cfn "rds-globalcluster") ()
    {deletion_protection "DeletionProtection" bool,
    engine "Engine" String = "aurora`, `aurora-mysql`, `aurora-postgresql" as new,
    engine_lifecycle_support "EngineLifecycleSupport" String, engine_version "EngineVersion" String,
    global_cluster_identifier "GlobalClusterIdentifier" String as new,
    source_db_cluster_identifier "SourceDBClusterIdentifier" String as new,
    storage_encrypted "StorageEncrypted" bool as new, tags "Tags" Vec<cfn::Tag>}
    {attr_global_endpoint "GlobalEndpoint" Json}
}

resource! {
  Integration IntegrationRef "AWS::RDS::Integration" (cfn "rds-integration")
    (source_arn "SourceArn" String as new, target_arn "TargetArn" String as new)
    {additional_encryption_context "AdditionalEncryptionContext" Dict<String> as new,
    data_filter "DataFilter" String, description "Description" String,
    integration_name "IntegrationName" String, kms_key_id "KMSKeyId" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_create_time "CreateTime" String,
    attr_integration_arn "IntegrationArn" String}
}

resource! {
  OptionGroup OptionGroupRef "AWS::RDS::OptionGroup" (cfn "rds-optiongroup")
    (engine_name "EngineName" String as new,
    major_engine_version "MajorEngineVersion" String as new,
    option_group_description "OptionGroupDescription" String as new)
    {option_configurations "OptionConfigurations" Vec<option_group::OptionConfiguration>,
    option_group_name "OptionGroupName" String as new, tags "Tags" Vec<cfn::Tag>} {}
  mod option_group
  OptionConfiguration "optionconfiguration" (option_name "OptionName" String)
    {db_security_group_memberships "DBSecurityGroupMemberships" Vec<String>,
    option_settings "OptionSettings" Vec<OptionSetting>, option_version "OptionVersion" String,
    port "Port" i64, vpc_security_group_memberships "VpcSecurityGroupMemberships" Vec<String>}
  OptionSetting "optionsetting" () {name "Name" String, value "Value" String}
}
