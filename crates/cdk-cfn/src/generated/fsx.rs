// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::FSx`, with the feature `fsx`.

use crate::define::*;

resource! {
  Backup BackupRef "AWS::FSx::Backup" (cfn "fsx-backup") ()
    {file_system_id "FileSystemId" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_backup_id "BackupId" String, attr_creation_time "CreationTime" String,
    attr_lifecycle "Lifecycle" String, attr_resource_arn "ResourceARN" String,
    attr_type "Type" String}
}

resource! {
  ClusterPeer ClusterPeerRef "AWS::FSx::ClusterPeer" (cfn "fsx-clusterpeer")
    (allowed_svm_mode "AllowedSvmMode" String = "ALL`, `NONE`, `SPECIFIED" as new,
    file_system_id "FileSystemId" String as new, peer_addresses "PeerAddresses" Vec<String>)
    {allowed_svm_ids "AllowedSvmIds" Vec<String> as new,
    passphrase_secret_arn "PassphraseSecretArn" String as new,
    peer_cluster_name "PeerClusterName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_authentication_status "AuthenticationStatus" Json,
    attr_cluster_peer_id "ClusterPeerId" String, attr_lifecycle "Lifecycle" String,
    attr_resource_arn "ResourceARN" String, attr_status "Status" String, attr_uuid "UUID" String}
}

resource! {
  DataRepositoryAssociation DataRepositoryAssociationRef "AWS::FSx::DataRepositoryAssociation"
    (cfn "fsx-datarepositoryassociation") (data_repository_path "DataRepositoryPath" String as new,
    file_system_id "FileSystemId" String as new, file_system_path "FileSystemPath" String as new)
    {batch_import_meta_data_on_create "BatchImportMetaDataOnCreate" bool as new,
    imported_file_chunk_size "ImportedFileChunkSize" i64, s3 "S3" data_repository_association::S3,
    tags "Tags" Vec<cfn::Tag>} {attr_association_id "AssociationId" String,
    attr_resource_arn "ResourceARN" String}
  mod data_repository_association
  AutoExportPolicy "autoexportpolicy" (events "Events" Vec<String>) {}
  AutoImportPolicy "autoimportpolicy" (events "Events" Vec<String>) {}
  S3 "s3" () {auto_export_policy "AutoExportPolicy" AutoExportPolicy,
    auto_import_policy "AutoImportPolicy" AutoImportPolicy}
}

resource! {
  FileCache FileCacheRef "AWS::FSx::FileCache" (cfn "fsx-filecache")
    (file_cache_type "FileCacheType" String = "LUSTRE" as new,
    file_cache_type_version "FileCacheTypeVersion" String as new,
    storage_capacity "StorageCapacity" i64 as new, subnet_ids "SubnetIds" Vec<String> as new)
    {copy_tags_to_data_repository_associations "CopyTagsToDataRepositoryAssociations" bool as new,
    data_repository_associations "DataRepositoryAssociations" Vec<file_cache::DataRepositoryAssociation> as new,
    kms_key_id "KmsKeyId" String as new,
    lustre_configuration "LustreConfiguration" file_cache::LustreConfiguration,
    security_group_ids "SecurityGroupIds" Vec<String> as new, tags "Tags" Vec<cfn::Tag>}
    {attr_creation_time "CreationTime" String,
    attr_data_repository_association_ids "DataRepositoryAssociationIds" Vec<String>,
    attr_dns_name "DNSName" String, attr_file_cache_id "FileCacheId" String,
    attr_lifecycle "Lifecycle" String,
    attr_lustre_configuration_log_configuration "LustreConfiguration.LogConfiguration" Json,
    attr_lustre_configuration_mount_name "LustreConfiguration.MountName" String,
    attr_network_interface_ids "NetworkInterfaceIds" Vec<String>, attr_owner_id "OwnerId" String,
    attr_resource_arn "ResourceARN" String, attr_vpc_id "VpcId" String}
  mod file_cache
  DataRepositoryAssociation "datarepositoryassociation"
    (data_repository_path "DataRepositoryPath" String as new,
    file_cache_path "FileCachePath" String as new) {}
  LogConfiguration "logconfiguration"
    (level "Level" String = "DISABLED`, `WARN_ONLY`, `ERROR_ONLY`, `WARN_ERROR")
    {destination "Destination" String}
  LustreConfiguration "lustreconfiguration"
    (deployment_type "DeploymentType" String = "CACHE_1" as new,
    metadata_configuration "MetadataConfiguration" MetadataConfiguration as new,
    per_unit_storage_throughput "PerUnitStorageThroughput" i64 as new)
    {log_configuration "LogConfiguration" LogConfiguration, mount_name "MountName" String,
    weekly_maintenance_start_time "WeeklyMaintenanceStartTime" String}
  MetadataConfiguration "metadataconfiguration" (storage_capacity "StorageCapacity" i64 as new) {}
}

resource! {
  FileSystem FileSystemRef "AWS::FSx::FileSystem" (cfn "fsx-filesystem")
    (file_system_type "FileSystemType" String as new, subnet_ids "SubnetIds" Vec<String> as new)
    {backup_id "BackupId" String as new,
    file_system_type_version "FileSystemTypeVersion" String as new,
    kms_key_id "KmsKeyId" String as new,
    lustre_configuration "LustreConfiguration" file_system::LustreConfiguration,
    network_type "NetworkType" String,
    ontap_configuration "OntapConfiguration" file_system::OntapConfiguration,
    open_zfs_configuration "OpenZFSConfiguration" file_system::OpenZFSConfiguration,
    security_group_ids "SecurityGroupIds" Vec<String> as new,
    storage_capacity "StorageCapacity" i64, storage_type "StorageType" String,
    tags "Tags" Vec<cfn::Tag>,
    windows_configuration "WindowsConfiguration" file_system::WindowsConfiguration}
    {attr_dns_name "DNSName" String, attr_id "Id" String,
    attr_lustre_mount_name "LustreMountName" String, attr_resource_arn "ResourceARN" String,
    attr_root_volume_id "RootVolumeId" String}
  mod file_system
  AuditLogConfiguration "auditlogconfiguration"
    (file_access_audit_log_level "FileAccessAuditLogLevel" String,
    file_share_access_audit_log_level "FileShareAccessAuditLogLevel" String)
    {audit_log_destination "AuditLogDestination" String}
  ClientConfigurations "clientconfigurations" () {clients "Clients" String as new,
    options "Options" Vec<String> as new}
  DataReadCacheConfiguration "datareadcacheconfiguration" () {size_gi_b "SizeGiB" i64,
    sizing_mode "SizingMode" String}
  DiskIopsConfiguration "diskiopsconfiguration" () {iops "Iops" i64, mode "Mode" String}
  FsrmConfiguration "fsrmconfiguration" (fsrm_service_enabled "FsrmServiceEnabled" bool)
    {event_log_destination "EventLogDestination" String}
  LogConfiguration "logconfiguration" (level "Level" String) {destination "Destination" String}
  LustreConfiguration "lustreconfiguration" () {auto_import_policy "AutoImportPolicy" String,
    automatic_backup_retention_days "AutomaticBackupRetentionDays" i64,
    copy_tags_to_backups "CopyTagsToBackups" bool as new,
    daily_automatic_backup_start_time "DailyAutomaticBackupStartTime" String,
    data_compression_type "DataCompressionType" String,
    data_read_cache_configuration "DataReadCacheConfiguration" DataReadCacheConfiguration,
    deployment_type "DeploymentType" String as new, drive_cache_type "DriveCacheType" String as new,
    efa_enabled "EfaEnabled" bool, export_path "ExportPath" String as new,
    imported_file_chunk_size "ImportedFileChunkSize" i64 as new,
    import_path "ImportPath" String as new, log_configuration "LogConfiguration" LogConfiguration,
    metadata_configuration "MetadataConfiguration" MetadataConfiguration,
    per_unit_storage_throughput "PerUnitStorageThroughput" i64 as new,
    throughput_capacity "ThroughputCapacity" i64,
    weekly_maintenance_start_time "WeeklyMaintenanceStartTime" String}
  MetadataConfiguration "metadataconfiguration" () {iops "Iops" i64, mode "Mode" String}
  NfsExports "nfsexports" ()
    {client_configurations "ClientConfigurations" Vec<ClientConfigurations> as new}
  OntapConfiguration "ontapconfiguration" (deployment_type "DeploymentType" String as new)
    {automatic_backup_retention_days "AutomaticBackupRetentionDays" i64,
    daily_automatic_backup_start_time "DailyAutomaticBackupStartTime" String,
    disk_iops_configuration "DiskIopsConfiguration" DiskIopsConfiguration,
    endpoint_ip_address_range "EndpointIpAddressRange" String as new,
    endpoint_ipv6_address_range "EndpointIpv6AddressRange" String,
    fsx_admin_password "FsxAdminPassword" String, ha_pairs "HAPairs" i64,
    preferred_subnet_id "PreferredSubnetId" String as new,
    route_table_ids "RouteTableIds" Vec<String>, throughput_capacity "ThroughputCapacity" i64,
    throughput_capacity_per_ha_pair "ThroughputCapacityPerHAPair" i64,
    weekly_maintenance_start_time "WeeklyMaintenanceStartTime" String}
  OpenZFSConfiguration "openzfsconfiguration" (deployment_type "DeploymentType" String as new)
    {automatic_backup_retention_days "AutomaticBackupRetentionDays" i64,
    copy_tags_to_backups "CopyTagsToBackups" bool, copy_tags_to_volumes "CopyTagsToVolumes" bool,
    daily_automatic_backup_start_time "DailyAutomaticBackupStartTime" String,
    disk_iops_configuration "DiskIopsConfiguration" DiskIopsConfiguration,
    endpoint_ip_address_range "EndpointIpAddressRange" String as new,
    endpoint_ipv6_address_range "EndpointIpv6AddressRange" String, options "Options" Vec<String>,
    preferred_subnet_id "PreferredSubnetId" String as new,
    read_cache_configuration "ReadCacheConfiguration" ReadCacheConfiguration,
    root_volume_configuration "RootVolumeConfiguration" RootVolumeConfiguration,
    route_table_ids "RouteTableIds" Vec<String>, throughput_capacity "ThroughputCapacity" i64,
    weekly_maintenance_start_time "WeeklyMaintenanceStartTime" String}
  ReadCacheConfiguration "readcacheconfiguration" () {size_gi_b "SizeGiB" i64,
    sizing_mode "SizingMode" String}
  RootVolumeConfiguration "rootvolumeconfiguration" ()
    {copy_tags_to_snapshots "CopyTagsToSnapshots" bool as new,
    data_compression_type "DataCompressionType" String as new,
    nfs_exports "NfsExports" Vec<NfsExports> as new, read_only "ReadOnly" bool as new,
    record_size_ki_b "RecordSizeKiB" i64 as new,
    user_and_group_quotas "UserAndGroupQuotas" Vec<UserAndGroupQuotas> as new}
  SelfManagedActiveDirectoryConfiguration "selfmanagedactivedirectoryconfiguration" ()
    {dns_ips "DnsIps" Vec<String>,
    domain_join_service_account_secret "DomainJoinServiceAccountSecret" String,
    domain_name "DomainName" String as new,
    file_system_administrators_group "FileSystemAdministratorsGroup" String as new,
    organizational_unit_distinguished_name "OrganizationalUnitDistinguishedName" String as new,
    password "Password" String, user_name "UserName" String}
  UserAndGroupQuotas "userandgroupquotas" () {id "Id" i64 as new,
    storage_capacity_quota_gi_b "StorageCapacityQuotaGiB" i64 as new, r#type "Type" String as new}
  WindowsConfiguration "windowsconfiguration" (throughput_capacity "ThroughputCapacity" i64)
    {active_directory_id "ActiveDirectoryId" String as new, aliases "Aliases" Vec<String>,
    audit_log_configuration "AuditLogConfiguration" AuditLogConfiguration,
    automatic_backup_retention_days "AutomaticBackupRetentionDays" i64,
    copy_tags_to_backups "CopyTagsToBackups" bool as new,
    daily_automatic_backup_start_time "DailyAutomaticBackupStartTime" String,
    deployment_type "DeploymentType" String as new,
    disk_iops_configuration "DiskIopsConfiguration" DiskIopsConfiguration,
    fsrm_configuration "FsrmConfiguration" FsrmConfiguration,
    preferred_subnet_id "PreferredSubnetId" String as new,
    self_managed_active_directory_configuration "SelfManagedActiveDirectoryConfiguration" SelfManagedActiveDirectoryConfiguration,
    weekly_maintenance_start_time "WeeklyMaintenanceStartTime" String}
}

resource! {
  S3AccessPointAttachment S3AccessPointAttachmentRef "AWS::FSx::S3AccessPointAttachment"
    (cfn "fsx-s3accesspointattachment") (name "Name" String as new,
    r#type "Type" String = "OPENZFS`, `ONTAP" as new)
    {ontap_configuration "OntapConfiguration" s3_access_point_attachment::S3AccessPointOntapConfiguration as new,
    open_zfs_configuration "OpenZFSConfiguration" s3_access_point_attachment::S3AccessPointOpenZFSConfiguration as new,
    s3_access_point "S3AccessPoint" s3_access_point_attachment::S3AccessPoint as new}
    {attr_lifecycle "Lifecycle" String, attr_s3_access_point_alias "S3AccessPoint.Alias" String,
    attr_s3_access_point_resource_arn "S3AccessPoint.ResourceARN" String}
  mod s3_access_point_attachment
  FileSystemGID "filesystemgid" (gid "Gid" f64 as new) {}
  OntapFileSystemIdentity "ontapfilesystemidentity"
    (r#type "Type" String = "UNIX`, `WINDOWS" as new)
    {unix_user "UnixUser" OntapUnixFileSystemUser as new,
    windows_user "WindowsUser" OntapWindowsFileSystemUser as new}
  OntapUnixFileSystemUser "ontapunixfilesystemuser" (name "Name" String as new) {}
  OntapWindowsFileSystemUser "ontapwindowsfilesystemuser" (name "Name" String as new) {}
  OpenZFSFileSystemIdentity "openzfsfilesystemidentity"
    (posix_user "PosixUser" OpenZFSPosixFileSystemUser as new,
    r#type "Type" String = "POSIX" as new) {}
  OpenZFSPosixFileSystemUser "openzfsposixfilesystemuser" (gid "Gid" f64 as new,
    uid "Uid" f64 as new) {secondary_gids "SecondaryGids" Vec<FileSystemGID> as new}
  S3AccessPoint "s3accesspoint" () {alias "Alias" String as new, policy "Policy" Json as new,
    resource_arn "ResourceARN" String as new,
    vpc_configuration "VpcConfiguration" S3AccessPointVpcConfiguration as new}
  S3AccessPointOntapConfiguration "s3accesspointontapconfiguration"
    (file_system_identity "FileSystemIdentity" OntapFileSystemIdentity as new,
    volume_id "VolumeId" String as new) {}
  S3AccessPointOpenZFSConfiguration "s3accesspointopenzfsconfiguration"
    (file_system_identity "FileSystemIdentity" OpenZFSFileSystemIdentity as new,
    volume_id "VolumeId" String as new) {}
  S3AccessPointVpcConfiguration "s3accesspointvpcconfiguration" (vpc_id "VpcId" String as new) {}
}

resource! {
  SnapmirrorPolicy SnapmirrorPolicyRef "AWS::FSx::SnapmirrorPolicy" (cfn "fsx-snapmirrorpolicy")
    (name "Name" String as new) {file_system_id "FileSystemId" String as new,
    network_compression_enabled "NetworkCompressionEnabled" bool,
    retention_rules "RetentionRules" Vec<snapmirror_policy::RetentionRule>,
    snapshot_copy_mode "SnapshotCopyMode" String = "COPY_ALL_SOURCE_SNAPSHOTS`, `COPY_LATEST_SOURCE_SNAPSHOT`, `NO_CREATE_SNAPSHOT_ON_SOURCE" as new,
    storage_virtual_machine_id "StorageVirtualMachineId" String as new, tags "Tags" Vec<cfn::Tag>,
    throttle_in_kbps "ThrottleInKbps" i64, transfer_schedule "TransferSchedule" String}
    {attr_lifecycle "Lifecycle" String, attr_resource_arn "ResourceARN" String,
    attr_scope "Scope" String, attr_snapmirror_policy_id "SnapmirrorPolicyId" String,
    attr_uuid "UUID" String}
  mod snapmirror_policy
  RetentionRule "retentionrule" (count "Count" i64, label "Label" String)
    {creation_schedule "CreationSchedule" String}
}

resource! {
  SnapmirrorRelationship SnapmirrorRelationshipRef "AWS::FSx::SnapmirrorRelationship"
    (cfn "fsx-snapmirrorrelationship")
    (destination "Destination" snapmirror_relationship::Destination as new,
    source "Source" snapmirror_relationship::Source as new) {policy_id "PolicyId" String,
    tags "Tags" Vec<cfn::Tag>, throttle_in_kbps "ThrottleInKbps" i64,
    transfer_schedule "TransferSchedule" String} {attr_destination_path "Destination.Path" String,
    attr_file_system_id "FileSystemId" String, attr_healthy "Healthy" bool,
    attr_lag_time_in_minutes "LagTimeInMinutes" i64, attr_lifecycle "Lifecycle" String,
    attr_resource_arn "ResourceARN" String,
    attr_snapmirror_relationship_id "SnapmirrorRelationshipId" String, attr_state "State" String,
    attr_uuid "UUID" String}
  mod snapmirror_relationship
  Destination "destination" (volume_id "VolumeId" String as new) {path "Path" String as new}
  Source "source" (path "Path" String as new) {}
}

resource! {
  Snapshot SnapshotRef "AWS::FSx::Snapshot" (cfn "fsx-snapshot") (name "Name" String,
    volume_id "VolumeId" String as new) {tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String,
    attr_resource_arn "ResourceARN" String}
}

resource! {
  SnapshotPolicy SnapshotPolicyRef "AWS::FSx::SnapshotPolicy" (cfn "fsx-snapshotpolicy")
    (name "Name" String as new,
    schedules "Schedules" Vec<snapshot_policy::SnapshotPolicySchedule> as new)
    {enabled "Enabled" bool, file_system_id "FileSystemId" String as new,
    storage_virtual_machine_id "StorageVirtualMachineId" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_lifecycle "Lifecycle" String, attr_resource_arn "ResourceARN" String,
    attr_scope "Scope" String, attr_snapshot_policy_id "SnapshotPolicyId" String,
    attr_uuid "UUID" String}
  mod snapshot_policy
  SnapshotPolicyRetentionPeriod "snapshotpolicyretentionperiod"
    (r#type "Type" String = "SECONDS`, `MINUTES`, `HOURS`, `DAYS`, `MONTHS`, `YEARS`, `INFINITE" as new)
    {value "Value" i64 as new}
  SnapshotPolicySchedule "snapshotpolicyschedule" (count "Count" i64 as new,
    name "Name" String as new) {prefix "Prefix" String as new,
    retention_period "RetentionPeriod" SnapshotPolicyRetentionPeriod as new,
    snapmirror_label "SnapmirrorLabel" String as new}
}

resource! {
  StorageVirtualMachine StorageVirtualMachineRef "AWS::FSx::StorageVirtualMachine"
    (cfn "fsx-storagevirtualmachine") (file_system_id "FileSystemId" String as new,
    name "Name" String as new)
    {active_directory_configuration "ActiveDirectoryConfiguration" storage_virtual_machine::ActiveDirectoryConfiguration,
    root_volume_security_style "RootVolumeSecurityStyle" String as new,
    svm_admin_password "SvmAdminPassword" String, tags "Tags" Vec<cfn::Tag>}
    {attr_resource_arn "ResourceARN" String,
    attr_storage_virtual_machine_id "StorageVirtualMachineId" String, attr_uuid "UUID" String}
  mod storage_virtual_machine
  ActiveDirectoryConfiguration "activedirectoryconfiguration" ()
    {net_bios_name "NetBiosName" String,
    self_managed_active_directory_configuration "SelfManagedActiveDirectoryConfiguration" SelfManagedActiveDirectoryConfiguration}
  SelfManagedActiveDirectoryConfiguration "selfmanagedactivedirectoryconfiguration" ()
    {dns_ips "DnsIps" Vec<String>,
    domain_join_service_account_secret "DomainJoinServiceAccountSecret" String,
    domain_name "DomainName" String,
    file_system_administrators_group "FileSystemAdministratorsGroup" String,
    organizational_unit_distinguished_name "OrganizationalUnitDistinguishedName" String,
    password "Password" String, user_name "UserName" String}
}

resource! {
  StorageVirtualMachinePeer StorageVirtualMachinePeerRef "AWS::FSx::StorageVirtualMachinePeer"
    (cfn "fsx-storagevirtualmachinepeer")
    (applications "Applications" Vec<String> = "SNAPMIRROR`, `FILE_COPY`, `LUN_COPY`, `FLEXCACHE",
    peer_svm_name "PeerSvmName" String as new,
    storage_virtual_machine_id "StorageVirtualMachineId" String as new)
    {peer_cluster_name "PeerClusterName" String as new, peer_svm_alias "PeerSvmAlias" String,
    tags "Tags" Vec<cfn::Tag>} {attr_file_system_id "FileSystemId" String,
    attr_lifecycle "Lifecycle" String, attr_resource_arn "ResourceARN" String,
    attr_state "State" String,
    attr_storage_virtual_machine_peer_id "StorageVirtualMachinePeerId" String,
    attr_uuid "UUID" String}
}

resource! {
  Volume VolumeRef "AWS::FSx::Volume" (cfn "fsx-volume") (name "Name" String)
    {backup_id "BackupId" String as new,
    ontap_configuration "OntapConfiguration" volume::OntapConfiguration,
    open_zfs_configuration "OpenZFSConfiguration" volume::OpenZFSConfiguration,
    tags "Tags" Vec<cfn::Tag>, volume_type "VolumeType" String as new}
    {attr_resource_arn "ResourceARN" String, attr_uuid "UUID" String,
    attr_volume_id "VolumeId" String}
  mod volume
  AggregateConfiguration "aggregateconfiguration" () {aggregates "Aggregates" Vec<String> as new,
    constituents_per_aggregate "ConstituentsPerAggregate" i64 as new}
  AutocommitPeriod "autocommitperiod" (r#type "Type" String) {value "Value" i64}
  ClientConfigurations "clientconfigurations" (clients "Clients" String,
    options "Options" Vec<String>) {}
  CloneConfiguration "cloneconfiguration" (parent_volume_id "ParentVolumeId" String)
    {snapshot_id "SnapshotId" String}
  NfsExports "nfsexports" (client_configurations "ClientConfigurations" Vec<ClientConfigurations>)
    {}
  OntapConfiguration "ontapconfiguration"
    (storage_virtual_machine_id "StorageVirtualMachineId" String as new)
    {aggregate_configuration "AggregateConfiguration" AggregateConfiguration as new,
    clone_configuration "CloneConfiguration" CloneConfiguration,
    copy_tags_to_backups "CopyTagsToBackups" String, junction_path "JunctionPath" String,
    ontap_volume_type "OntapVolumeType" String as new, security_style "SecurityStyle" String,
    size_in_bytes "SizeInBytes" String, size_in_megabytes "SizeInMegabytes" String,
    snaplock_configuration "SnaplockConfiguration" SnaplockConfiguration,
    snapshot_policy "SnapshotPolicy" String,
    storage_efficiency_enabled "StorageEfficiencyEnabled" String,
    tiering_policy "TieringPolicy" TieringPolicy, volume_style "VolumeStyle" String as new}
  OpenZFSConfiguration "openzfsconfiguration" (parent_volume_id "ParentVolumeId" String as new)
    {copy_tags_to_snapshots "CopyTagsToSnapshots" bool,
    data_compression_type "DataCompressionType" String, nfs_exports "NfsExports" Vec<NfsExports>,
    options "Options" Vec<String>, origin_snapshot "OriginSnapshot" OriginSnapshot as new,
    read_only "ReadOnly" bool, record_size_ki_b "RecordSizeKiB" i64,
    storage_capacity_quota_gi_b "StorageCapacityQuotaGiB" i64,
    storage_capacity_reservation_gi_b "StorageCapacityReservationGiB" i64,
    user_and_group_quotas "UserAndGroupQuotas" Vec<UserAndGroupQuotas>}
  OriginSnapshot "originsnapshot" (copy_strategy "CopyStrategy" String as new,
    snapshot_arn "SnapshotARN" String as new) {}
  RetentionPeriod "retentionperiod" (r#type "Type" String) {value "Value" i64}
  SnaplockConfiguration "snaplockconfiguration" (snaplock_type "SnaplockType" String as new)
    {audit_log_volume "AuditLogVolume" String,
    autocommit_period "AutocommitPeriod" AutocommitPeriod,
    privileged_delete "PrivilegedDelete" String,
    retention_period "RetentionPeriod" SnaplockRetentionPeriod,
    volume_append_mode_enabled "VolumeAppendModeEnabled" String}
  SnaplockRetentionPeriod "snaplockretentionperiod"
    (default_retention "DefaultRetention" RetentionPeriod,
    maximum_retention "MaximumRetention" RetentionPeriod,
    minimum_retention "MinimumRetention" RetentionPeriod) {}
  TieringPolicy "tieringpolicy" () {cooling_period "CoolingPeriod" i64, name "Name" String}
  UserAndGroupQuotas "userandgroupquotas" (id "Id" i64,
    storage_capacity_quota_gi_b "StorageCapacityQuotaGiB" i64, r#type "Type" String) {}
}
