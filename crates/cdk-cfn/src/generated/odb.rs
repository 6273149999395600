// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ODB`, with the feature `odb`.

use crate::define::*;

resource! {
  AutonomousDatabase AutonomousDatabaseRef "AWS::ODB::AutonomousDatabase"
    (cfn "odb-autonomousdatabase") ()
    {admin_password_source "AdminPasswordSource" String = "CUSTOMER_MANAGED_AWS_SECRET",
    admin_password_source_configuration "AdminPasswordSourceConfiguration" autonomous_database::AdminPasswordSourceConfiguration,
    allowlisted_ips "AllowlistedIps" Vec<String>,
    autonomous_maintenance_schedule_type "AutonomousMaintenanceScheduleType" String = "EARLY`, `REGULAR",
    backup_retention_period_in_days "BackupRetentionPeriodInDays" i64,
    byol_compute_count_limit "ByolComputeCountLimit" f64,
    character_set "CharacterSet" String as new, compute_count "ComputeCount" f64,
    cpu_core_count "CpuCoreCount" i64,
    customer_contacts_to_send_to_oci "CustomerContactsToSendToOCI" Vec<autonomous_database::CustomerContact>,
    database_edition "DatabaseEdition" String = "STANDARD_EDITION`, `ENTERPRISE_EDITION",
    data_storage_size_in_gbs "DataStorageSizeInGBs" i64,
    data_storage_size_in_tbs "DataStorageSizeInTBs" i64, db_name "DbName" String,
    db_tools_details "DbToolsDetails" Vec<autonomous_database::DatabaseTool>,
    db_version "DbVersion" String, db_workload "DbWorkload" String = "OLTP`, `AJD`, `APEX`, `LH",
    display_name "DisplayName" String,
    encryption_key_configuration "EncryptionKeyConfiguration" autonomous_database::EncryptionKeyConfiguration,
    encryption_key_provider "EncryptionKeyProvider" String = "ORACLE_MANAGED`, `AWS_KMS",
    is_auto_scaling_enabled "IsAutoScalingEnabled" bool,
    is_auto_scaling_for_storage_enabled "IsAutoScalingForStorageEnabled" bool,
    is_backup_retention_locked "IsBackupRetentionLocked" bool,
    is_local_data_guard_enabled "IsLocalDataGuardEnabled" bool,
    is_mtls_connection_required "IsMtlsConnectionRequired" bool,
    license_model "LicenseModel" String = "BRING_YOUR_OWN_LICENSE`, `LICENSE_INCLUDED",
    local_adg_auto_failover_max_data_loss_limit "LocalAdgAutoFailoverMaxDataLossLimit" i64,
    long_term_backup_schedule "LongTermBackupSchedule" autonomous_database::LongTermBackupSchedule,
    ncharacter_set "NcharacterSet" String as new, odb_network_id "OdbNetworkId" String as new,
    open_mode "OpenMode" String = "READ_ONLY`, `READ_WRITE",
    permission_level "PermissionLevel" String = "RESTRICTED`, `UNRESTRICTED",
    private_endpoint_ip "PrivateEndpointIp" String,
    private_endpoint_label "PrivateEndpointLabel" String,
    resource_pool_leader_id "ResourcePoolLeaderId" String,
    resource_pool_summary "ResourcePoolSummary" autonomous_database::ResourcePoolSummary,
    scheduled_operations "ScheduledOperations" Vec<autonomous_database::ScheduledOperationDetails>,
    source "Source" String = "NONE`, `DATABASE`, `BACKUP_FROM_ID`, `BACKUP_FROM_TIMESTAMP`, `CROSS_REGION_DATAGUARD`, `CROSS_REGION_DISASTER_RECOVERY`, `CLONE_TO_REFRESHABLE" as new,
    source_configuration "SourceConfiguration" autonomous_database::SourceConfiguration as new,
    standby_allowlisted_ips "StandbyAllowlistedIps" Vec<String>,
    standby_allowlisted_ips_source "StandbyAllowlistedIpsSource" String = "PRIMARY`, `SEPARATE`, `NOT_APPLICABLE",
    tags "Tags" Vec<cfn::Tag>}
    {attr_actual_used_data_storage_size_in_tbs "ActualUsedDataStorageSizeInTBs" f64,
    attr_allocated_storage_size_in_tbs "AllocatedStorageSizeInTBs" f64,
    attr_apex_details "ApexDetails" Json,
    attr_autonomous_database_arn "AutonomousDatabaseArn" String,
    attr_autonomous_database_id "AutonomousDatabaseId" String,
    attr_availability_zone "AvailabilityZone" String,
    attr_availability_zone_id "AvailabilityZoneId" String, attr_compute_model "ComputeModel" String,
    attr_connection_string_details "ConnectionStringDetails" Json,
    attr_connection_urls "ConnectionUrls" Json, attr_created_at "CreatedAt" String,
    attr_database_management_status "DatabaseManagementStatus" String,
    attr_database_type "DatabaseType" String, attr_data_safe_status "DataSafeStatus" String,
    attr_failed_data_recovery_in_seconds "FailedDataRecoveryInSeconds" i64,
    attr_in_memory_area_in_gbs "InMemoryAreaInGBs" i64,
    attr_is_refreshable_clone "IsRefreshableClone" bool,
    attr_is_remote_data_guard_enabled "IsRemoteDataGuardEnabled" bool,
    attr_local_disaster_recovery_type "LocalDisasterRecoveryType" String,
    attr_memory_per_oracle_compute_unit_in_gbs "MemoryPerOracleComputeUnitInGBs" i64,
    attr_net_services_architecture "NetServicesArchitecture" String, attr_ocid "Ocid" String,
    attr_oci_resource_anchor_name "OciResourceAnchorName" String, attr_oci_url "OciUrl" String,
    attr_odb_network_arn "OdbNetworkArn" String,
    attr_operations_insights_status "OperationsInsightsStatus" String,
    attr_peer_db_ids "PeerDbIds" Vec<String>, attr_percent_progress "PercentProgress" f64,
    attr_private_endpoint "PrivateEndpoint" String, attr_refreshable_mode "RefreshableMode" String,
    attr_refreshable_status "RefreshableStatus" String,
    attr_remote_disaster_recovery_configuration "RemoteDisasterRecoveryConfiguration" Json,
    attr_role "Role" String, attr_service_console_url "ServiceConsoleUrl" String,
    attr_standby_db "StandbyDb" Json, attr_status "Status" String,
    attr_status_reason "StatusReason" String,
    attr_total_backup_storage_size_in_gbs "TotalBackupStorageSizeInGBs" f64,
    attr_used_data_storage_size_in_gbs "UsedDataStorageSizeInGBs" i64,
    attr_used_data_storage_size_in_tbs "UsedDataStorageSizeInTBs" f64}
  mod autonomous_database
  AdminPasswordSourceConfiguration "adminpasswordsourceconfiguration"
    (secret_arn "SecretArn" String)
    {external_id_type "ExternalIdType" String = "database_ocid`, `compartment_ocid`, `tenant_ocid",
    iam_role_arn "IamRoleArn" String}
  AwsEncryptionKeyConfiguration "awsencryptionkeyconfiguration" ()
    {external_id_type "ExternalIdType" String = "database_ocid`, `compartment_ocid`, `tenant_ocid",
    iam_role_arn "IamRoleArn" String, kms_key_id "KmsKeyId" String}
  CloneToRefreshableConfiguration "clonetorefreshableconfiguration"
    (source_autonomous_database_id "SourceAutonomousDatabaseId" String as new)
    {auto_refresh_frequency_in_seconds "AutoRefreshFrequencyInSeconds" i64 as new,
    auto_refresh_point_lag_in_seconds "AutoRefreshPointLagInSeconds" i64 as new,
    clone_type "CloneType" String = "FULL`, `METADATA`, `PARTIAL" as new,
    open_mode "OpenMode" String = "READ_ONLY`, `READ_WRITE" as new,
    refreshable_mode "RefreshableMode" String = "AUTOMATIC`, `MANUAL" as new,
    time_of_auto_refresh_start "TimeOfAutoRefreshStart" String as new}
  CrossRegionDataGuardConfiguration "crossregiondataguardconfiguration"
    (source_autonomous_database_arn "SourceAutonomousDatabaseArn" String as new) {}
  CrossRegionDisasterRecoveryConfiguration "crossregiondisasterrecoveryconfiguration"
    (remote_disaster_recovery_type "RemoteDisasterRecoveryType" String = "ADG`, `BACKUP_BASED" as new,
    source_autonomous_database_arn "SourceAutonomousDatabaseArn" String as new)
    {is_replicate_automatic_backups "IsReplicateAutomaticBackups" bool as new}
  CustomerContact "customercontact" () {email "Email" String}
  DatabaseCloneConfiguration "databasecloneconfiguration"
    (clone_type "CloneType" String = "FULL`, `METADATA`, `PARTIAL" as new,
    source_autonomous_database_id "SourceAutonomousDatabaseId" String as new) {}
  DatabaseTool "databasetool" () {compute_count "ComputeCount" f64, is_enabled "IsEnabled" bool,
    max_idle_time_in_minutes "MaxIdleTimeInMinutes" i64, name "Name" String}
  EncryptionKeyConfiguration "encryptionkeyconfiguration" ()
    {aws_encryption_key "AwsEncryptionKey" AwsEncryptionKeyConfiguration}
  LongTermBackupSchedule "longtermbackupschedule" () {is_disabled "IsDisabled" bool,
    repeat_cadence "RepeatCadence" String = "ONE_TIME`, `WEEKLY`, `MONTHLY`, `YEARLY",
    retention_period_in_days "RetentionPeriodInDays" i64, time_of_backup "TimeOfBackup" String}
  PointInTimeRestoreConfiguration "pointintimerestoreconfiguration"
    (clone_type "CloneType" String = "FULL`, `METADATA`, `PARTIAL" as new,
    source_autonomous_database_id "SourceAutonomousDatabaseId" String as new)
    {clone_table_space_list "CloneTableSpaceList" Vec<i64> as new,
    timestamp "Timestamp" String as new,
    use_latest_available_backup_timestamp "UseLatestAvailableBackupTimestamp" bool as new}
  ResourcePoolSummary "resourcepoolsummary" () {is_disabled "IsDisabled" bool,
    pool_size "PoolSize" i64}
  RestoreFromBackupConfiguration "restorefrombackupconfiguration"
    (autonomous_database_backup_id "AutonomousDatabaseBackupId" String as new,
    clone_type "CloneType" String = "FULL`, `METADATA`, `PARTIAL" as new)
    {clone_table_space_list "CloneTableSpaceList" Vec<i64> as new}
  ScheduledOperationDetails "scheduledoperationdetails"
    (day_of_week "DayOfWeek" String = "MONDAY`, `TUESDAY`, `WEDNESDAY`, `THURSDAY`, `FRIDAY`, `SATURDAY`, `SUNDAY")
    {scheduled_start_time "ScheduledStartTime" String,
    scheduled_stop_time "ScheduledStopTime" String}
  SourceConfiguration "sourceconfiguration" ()
    {clone_to_refreshable "CloneToRefreshable" CloneToRefreshableConfiguration as new,
    cross_region_data_guard "CrossRegionDataGuard" CrossRegionDataGuardConfiguration as new,
    cross_region_disaster_recovery "CrossRegionDisasterRecovery" CrossRegionDisasterRecoveryConfiguration as new,
    database_clone "DatabaseClone" DatabaseCloneConfiguration as new,
    point_in_time_restore "PointInTimeRestore" PointInTimeRestoreConfiguration as new,
    restore_from_backup "RestoreFromBackup" RestoreFromBackupConfiguration as new}
}

resource! {
  AutonomousDatabaseBackup AutonomousDatabaseBackupRef "AWS::ODB::AutonomousDatabaseBackup"
    (cfn "odb-autonomousdatabasebackup")
    (autonomous_database_id "AutonomousDatabaseId" String as new)
    {display_name "DisplayName" String as new, retention_period_in_days "RetentionPeriodInDays" i64,
    tags "Tags" Vec<cfn::Tag>}
    {attr_autonomous_database_backup_arn "AutonomousDatabaseBackupArn" String,
    attr_autonomous_database_backup_id "AutonomousDatabaseBackupId" String,
    attr_db_version "DbVersion" String, attr_is_automatic "IsAutomatic" bool,
    attr_ocid "Ocid" String, attr_size_in_tbs "SizeInTBs" f64, attr_status "Status" String,
    attr_time_available_till "TimeAvailableTill" String, attr_time_ended "TimeEnded" String,
    attr_time_started "TimeStarted" String, attr_type "Type" String}
}

resource! {
  CloudAutonomousVmCluster CloudAutonomousVmClusterRef "AWS::ODB::CloudAutonomousVmCluster"
    (cfn "odb-cloudautonomousvmcluster") ()
    {autonomous_data_storage_size_in_tbs "AutonomousDataStorageSizeInTBs" f64 as new,
    cloud_exadata_infrastructure_id "CloudExadataInfrastructureId" String as new,
    cpu_core_count_per_node "CpuCoreCountPerNode" i64 as new,
    db_servers "DbServers" Vec<String> as new, description "Description" String as new,
    display_name "DisplayName" String as new,
    iam_roles "IamRoles" Vec<cloud_autonomous_vm_cluster::IamRole>,
    is_mtls_enabled_vm_cluster "IsMtlsEnabledVmCluster" bool as new,
    license_model "LicenseModel" String = "BRING_YOUR_OWN_LICENSE`, `LICENSE_INCLUDED" as new,
    maintenance_window "MaintenanceWindow" cloud_autonomous_vm_cluster::MaintenanceWindow as new,
    memory_per_oracle_compute_unit_in_gbs "MemoryPerOracleComputeUnitInGBs" i64 as new,
    odb_network_id "OdbNetworkId" String as new,
    scan_listener_port_non_tls "ScanListenerPortNonTls" i64 as new,
    scan_listener_port_tls "ScanListenerPortTls" i64 as new, tags "Tags" Vec<cfn::Tag>,
    time_zone "TimeZone" String as new,
    total_container_databases "TotalContainerDatabases" i64 as new}
    {attr_autonomous_data_storage_percentage "AutonomousDataStoragePercentage" f64,
    attr_available_autonomous_data_storage_size_in_tbs "AvailableAutonomousDataStorageSizeInTBs" f64,
    attr_available_container_databases "AvailableContainerDatabases" i64,
    attr_available_cpus "AvailableCpus" f64,
    attr_cloud_autonomous_vm_cluster_arn "CloudAutonomousVmClusterArn" String,
    attr_cloud_autonomous_vm_cluster_id "CloudAutonomousVmClusterId" String,
    attr_compute_model "ComputeModel" String, attr_cpu_core_count "CpuCoreCount" i64,
    attr_cpu_percentage "CpuPercentage" f64,
    attr_data_storage_size_in_gbs "DataStorageSizeInGBs" f64,
    attr_data_storage_size_in_tbs "DataStorageSizeInTBs" f64,
    attr_db_node_storage_size_in_gbs "DbNodeStorageSizeInGBs" i64, attr_domain "Domain" String,
    attr_exadata_storage_in_tbs_lowest_scaled_value "ExadataStorageInTBsLowestScaledValue" f64,
    attr_hostname "Hostname" String,
    attr_max_acds_lowest_scaled_value "MaxAcdsLowestScaledValue" i64,
    attr_memory_size_in_gbs "MemorySizeInGBs" i64, attr_node_count "NodeCount" i64,
    attr_non_provisionable_autonomous_container_databases "NonProvisionableAutonomousContainerDatabases" i64,
    attr_ocid "Ocid" String, attr_oci_resource_anchor_name "OciResourceAnchorName" String,
    attr_oci_url "OciUrl" String,
    attr_provisionable_autonomous_container_databases "ProvisionableAutonomousContainerDatabases" i64,
    attr_provisioned_autonomous_container_databases "ProvisionedAutonomousContainerDatabases" i64,
    attr_provisioned_cpus "ProvisionedCpus" f64, attr_reclaimable_cpus "ReclaimableCpus" f64,
    attr_reserved_cpus "ReservedCpus" f64, attr_shape "Shape" String}
  mod cloud_autonomous_vm_cluster
  IamRole "iamrole" () {aws_integration "AwsIntegration" String, iam_role_arn "IamRoleArn" String,
    status "Status" String}
  MaintenanceWindow "maintenancewindow" ()
    {days_of_week "DaysOfWeek" Vec<String> = "MONDAY`, `TUESDAY`, `WEDNESDAY`, `THURSDAY`, `FRIDAY`, `SATURDAY`, `SUNDAY" as new,
    hours_of_day "HoursOfDay" Vec<i64> as new, lead_time_in_weeks "LeadTimeInWeeks" i64 as new,
    months "Months" Vec<String> = "JANUARY`, `FEBRUARY`, `MARCH`, `APRIL`, `MAY`, `JUNE`, `JULY`, `AUGUST`, `SEPTEMBER`, `OCTOBER`, `NOVEMBER`, `DECEMBER" as new,
    preference "Preference" String = "NO_PREFERENCE`, `CUSTOM_PREFERENCE" as new,
    weeks_of_month "WeeksOfMonth" Vec<i64> as new}
}

resource! {
  CloudExadataInfrastructure CloudExadataInfrastructureRef "AWS::ODB::CloudExadataInfrastructure"
    (cfn "odb-cloudexadatainfrastructure") () {availability_zone "AvailabilityZone" String as new,
    availability_zone_id "AvailabilityZoneId" String as new,
    compute_count "ComputeCount" i64 as new,
    customer_contacts_to_send_to_oci "CustomerContactsToSendToOCI" Vec<cloud_exadata_infrastructure::CustomerContact> as new,
    database_server_type "DatabaseServerType" String as new,
    display_name "DisplayName" String as new,
    maintenance_window "MaintenanceWindow" cloud_exadata_infrastructure::MaintenanceWindow,
    shape "Shape" String as new, storage_count "StorageCount" i64 as new,
    storage_server_type "StorageServerType" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_activated_storage_count "ActivatedStorageCount" i64,
    attr_additional_storage_count "AdditionalStorageCount" i64,
    attr_available_storage_size_in_gbs "AvailableStorageSizeInGBs" i64,
    attr_cloud_exadata_infrastructure_arn "CloudExadataInfrastructureArn" String,
    attr_cloud_exadata_infrastructure_id "CloudExadataInfrastructureId" String,
    attr_compute_model "ComputeModel" String, attr_cpu_count "CpuCount" i64,
    attr_data_storage_size_in_tbs "DataStorageSizeInTBs" f64,
    attr_db_node_storage_size_in_gbs "DbNodeStorageSizeInGBs" i64,
    attr_db_server_ids "DbServerIds" Vec<String>, attr_db_server_version "DbServerVersion" String,
    attr_max_cpu_count "MaxCpuCount" i64, attr_max_data_storage_in_tbs "MaxDataStorageInTBs" f64,
    attr_max_db_node_storage_size_in_gbs "MaxDbNodeStorageSizeInGBs" i64,
    attr_max_memory_in_gbs "MaxMemoryInGBs" i64, attr_memory_size_in_gbs "MemorySizeInGBs" i64,
    attr_ocid "Ocid" String, attr_oci_resource_anchor_name "OciResourceAnchorName" String,
    attr_oci_url "OciUrl" String, attr_storage_server_version "StorageServerVersion" String,
    attr_total_storage_size_in_gbs "TotalStorageSizeInGBs" i64}
  mod cloud_exadata_infrastructure
  CustomerContact "customercontact" () {email "Email" String as new}
  MaintenanceWindow "maintenancewindow" ()
    {custom_action_timeout_in_mins "CustomActionTimeoutInMins" i64,
    days_of_week "DaysOfWeek" Vec<String> = "MONDAY`, `TUESDAY`, `WEDNESDAY`, `THURSDAY`, `FRIDAY`, `SATURDAY`, `SUNDAY",
    hours_of_day "HoursOfDay" Vec<i64>,
    is_custom_action_timeout_enabled "IsCustomActionTimeoutEnabled" bool,
    lead_time_in_weeks "LeadTimeInWeeks" i64,
    months "Months" Vec<String> = "JANUARY`, `FEBRUARY`, `MARCH`, `APRIL`, `MAY`, `JUNE`, `JULY`, `AUGUST`, `SEPTEMBER`, `OCTOBER`, `NOVEMBER`, `DECEMBER",
    patching_mode "PatchingMode" String, preference "Preference" String,
    weeks_of_month "WeeksOfMonth" Vec<i64>}
}

resource! {
  CloudVmCluster CloudVmClusterRef "AWS::ODB::CloudVmCluster" (cfn "odb-cloudvmcluster") ()
    {cloud_exadata_infrastructure_id "CloudExadataInfrastructureId" String as new,
    cluster_name "ClusterName" String as new, cpu_core_count "CpuCoreCount" i64 as new,
    data_collection_options "DataCollectionOptions" cloud_vm_cluster::DataCollectionOptions as new,
    data_storage_size_in_tbs "DataStorageSizeInTBs" f64 as new,
    db_nodes "DbNodes" Vec<cloud_vm_cluster::DbNode>,
    db_node_storage_size_in_gbs "DbNodeStorageSizeInGBs" i64 as new,
    db_servers "DbServers" Vec<String> as new, display_name "DisplayName" String as new,
    gi_version "GiVersion" String as new, hostname "Hostname" String as new,
    iam_roles "IamRoles" Vec<cloud_vm_cluster::IamRole>,
    is_local_backup_enabled "IsLocalBackupEnabled" bool as new,
    is_sparse_diskgroup_enabled "IsSparseDiskgroupEnabled" bool as new,
    license_model "LicenseModel" String = "BRING_YOUR_OWN_LICENSE`, `LICENSE_INCLUDED" as new,
    memory_size_in_gbs "MemorySizeInGBs" i64 as new, odb_network_id "OdbNetworkId" String as new,
    scan_listener_port_tcp "ScanListenerPortTcp" i64 as new,
    ssh_public_keys "SshPublicKeys" Vec<String> as new,
    system_version "SystemVersion" String as new, tags "Tags" Vec<cfn::Tag>,
    time_zone "TimeZone" String as new} {attr_cloud_vm_cluster_arn "CloudVmClusterArn" String,
    attr_cloud_vm_cluster_id "CloudVmClusterId" String, attr_compute_model "ComputeModel" String,
    attr_disk_redundancy "DiskRedundancy" String, attr_domain "Domain" String,
    attr_listener_port "ListenerPort" i64, attr_node_count "NodeCount" i64, attr_ocid "Ocid" String,
    attr_oci_resource_anchor_name "OciResourceAnchorName" String, attr_oci_url "OciUrl" String,
    attr_scan_dns_name "ScanDnsName" String, attr_scan_ip_ids "ScanIpIds" Vec<String>,
    attr_shape "Shape" String, attr_storage_size_in_gbs "StorageSizeInGBs" i64,
    attr_vip_ids "VipIds" Vec<String>}
  mod cloud_vm_cluster
  DataCollectionOptions "datacollectionoptions" ()
    {is_diagnostics_events_enabled "IsDiagnosticsEventsEnabled" bool as new,
    is_health_monitoring_enabled "IsHealthMonitoringEnabled" bool as new,
    is_incident_logs_enabled "IsIncidentLogsEnabled" bool as new}
  DbNode "dbnode" (db_server_id "DbServerId" String as new) {backup_ip_id "BackupIpId" String,
    backup_vnic2_id "BackupVnic2Id" String, cpu_core_count "CpuCoreCount" i64,
    db_node_arn "DbNodeArn" String, db_node_id "DbNodeId" String,
    db_node_storage_size_in_gbs "DbNodeStorageSizeInGBs" i64, db_system_id "DbSystemId" String,
    host_ip_id "HostIpId" String, hostname "Hostname" String,
    memory_size_in_gbs "MemorySizeInGBs" i64, ocid "Ocid" String, status "Status" String,
    tags "Tags" Vec<cfn::Tag>, vnic2_id "Vnic2Id" String, vnic_id "VnicId" String}
  IamRole "iamrole" () {aws_integration "AwsIntegration" String, iam_role_arn "IamRoleArn" String,
    status "Status" String}
}

resource! {
  OdbNetwork OdbNetworkRef "AWS::ODB::OdbNetwork" (cfn "odb-odbnetwork") ()
    {availability_zone "AvailabilityZone" String as new,
    availability_zone_id "AvailabilityZoneId" String as new,
    backup_subnet_cidr "BackupSubnetCidr" String as new,
    client_subnet_cidr "ClientSubnetCidr" String as new,
    cross_region_s3_restore_sources "CrossRegionS3RestoreSources" Vec<String>,
    custom_domain_name "CustomDomainName" String as new,
    default_dns_prefix "DefaultDnsPrefix" String as new,
    delete_associated_resources "DeleteAssociatedResources" bool, display_name "DisplayName" String,
    kms_access "KmsAccess" String = "ENABLED`, `DISABLED",
    kms_policy_document "KmsPolicyDocument" String,
    s3_access "S3Access" String = "ENABLED`, `DISABLED",
    s3_policy_document "S3PolicyDocument" String,
    sts_access "StsAccess" String = "ENABLED`, `DISABLED",
    sts_policy_document "StsPolicyDocument" String, tags "Tags" Vec<cfn::Tag>,
    zero_etl_access "ZeroEtlAccess" String = "ENABLED`, `DISABLED"}
    {attr_ec2_placement_group_ids "Ec2PlacementGroupIds" Vec<String>,
    attr_managed_services "ManagedServices" Json,
    attr_oci_network_anchor_id "OciNetworkAnchorId" String,
    attr_oci_resource_anchor_name "OciResourceAnchorName" String,
    attr_oci_vcn_url "OciVcnUrl" String, attr_odb_network_arn "OdbNetworkArn" String,
    attr_odb_network_id "OdbNetworkId" String}
}

resource! {
  OdbPeeringConnection OdbPeeringConnectionRef "AWS::ODB::OdbPeeringConnection"
    (cfn "odb-odbpeeringconnection") ()
    {additional_peer_network_cidrs "AdditionalPeerNetworkCidrs" Vec<String>,
    display_name "DisplayName" String, odb_network_id "OdbNetworkId" String as new,
    peer_network_id "PeerNetworkId" String as new,
    peer_network_route_table_ids "PeerNetworkRouteTableIds" Vec<String> as new,
    tags "Tags" Vec<cfn::Tag>} {attr_odb_network_arn "OdbNetworkArn" String,
    attr_odb_peering_connection_arn "OdbPeeringConnectionArn" String,
    attr_odb_peering_connection_id "OdbPeeringConnectionId" String,
    attr_peer_network_arn "PeerNetworkArn" String,
    attr_peer_network_cidrs "PeerNetworkCidrs" Vec<String>}
}
