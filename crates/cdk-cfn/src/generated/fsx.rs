// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::FSx`, with the feature `fsx`.

use crate::cfn::define::*;

resource! {
  Backup BackupRef "AWS::FSx::Backup" () {file_system_id "FileSystemId" String,
    tags "Tags" Vec<cfn::Tag>} {attr_backup_id "BackupId" String,
    attr_creation_time "CreationTime" String, attr_lifecycle "Lifecycle" String,
    attr_resource_arn "ResourceARN" String, attr_type "Type" String}
}

resource! {
  ClusterPeer ClusterPeerRef "AWS::FSx::ClusterPeer" (allowed_svm_mode "AllowedSvmMode" String,
    file_system_id "FileSystemId" String, peer_addresses "PeerAddresses" Vec<String>)
    {allowed_svm_ids "AllowedSvmIds" Vec<String>,
    passphrase_secret_arn "PassphraseSecretArn" String, peer_cluster_name "PeerClusterName" String,
    tags "Tags" Vec<cfn::Tag>} {attr_authentication_status "AuthenticationStatus" Json,
    attr_cluster_peer_id "ClusterPeerId" String, attr_lifecycle "Lifecycle" String,
    attr_resource_arn "ResourceARN" String, attr_status "Status" String, attr_uuid "UUID" String}
}

resource! {
  DataRepositoryAssociation DataRepositoryAssociationRef "AWS::FSx::DataRepositoryAssociation"
    (data_repository_path "DataRepositoryPath" String, file_system_id "FileSystemId" String,
    file_system_path "FileSystemPath" String)
    {batch_import_meta_data_on_create "BatchImportMetaDataOnCreate" bool,
    imported_file_chunk_size "ImportedFileChunkSize" i64, s3 "S3" data_repository_association::S3,
    tags "Tags" Vec<cfn::Tag>} {attr_association_id "AssociationId" String,
    attr_resource_arn "ResourceARN" String}
}
shapes! { data_repository_association "AWS::FSx::DataRepositoryAssociation"
  AutoExportPolicy (events "Events" Vec<String>) {}
  AutoImportPolicy (events "Events" Vec<String>) {}
  S3 () {auto_export_policy "AutoExportPolicy" AutoExportPolicy,
    auto_import_policy "AutoImportPolicy" AutoImportPolicy}
}

resource! {
  FileCache FileCacheRef "AWS::FSx::FileCache" (file_cache_type "FileCacheType" String,
    file_cache_type_version "FileCacheTypeVersion" String, storage_capacity "StorageCapacity" i64,
    subnet_ids "SubnetIds" Vec<String>)
    {copy_tags_to_data_repository_associations "CopyTagsToDataRepositoryAssociations" bool,
    data_repository_associations "DataRepositoryAssociations" Vec<file_cache::DataRepositoryAssociation>,
    kms_key_id "KmsKeyId" String,
    lustre_configuration "LustreConfiguration" file_cache::LustreConfiguration,
    security_group_ids "SecurityGroupIds" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_creation_time "CreationTime" String,
    attr_data_repository_association_ids "DataRepositoryAssociationIds" Vec<String>,
    attr_dns_name "DNSName" String, attr_file_cache_id "FileCacheId" String,
    attr_lifecycle "Lifecycle" String,
    attr_lustre_configuration_log_configuration "LustreConfiguration.LogConfiguration" Json,
    attr_lustre_configuration_mount_name "LustreConfiguration.MountName" String,
    attr_network_interface_ids "NetworkInterfaceIds" Vec<String>, attr_owner_id "OwnerId" String,
    attr_resource_arn "ResourceARN" String, attr_vpc_id "VpcId" String}
}
shapes! { file_cache "AWS::FSx::FileCache"
  DataRepositoryAssociation (data_repository_path "DataRepositoryPath" String,
    file_cache_path "FileCachePath" String) {}
  LogConfiguration (level "Level" String) {destination "Destination" String}
  LustreConfiguration (deployment_type "DeploymentType" String,
    metadata_configuration "MetadataConfiguration" MetadataConfiguration,
    per_unit_storage_throughput "PerUnitStorageThroughput" i64)
    {log_configuration "LogConfiguration" LogConfiguration, mount_name "MountName" String,
    weekly_maintenance_start_time "WeeklyMaintenanceStartTime" String}
  MetadataConfiguration (storage_capacity "StorageCapacity" i64) {}
}

resource! {
  FileSystem FileSystemRef "AWS::FSx::FileSystem" (file_system_type "FileSystemType" String,
    subnet_ids "SubnetIds" Vec<String>) {backup_id "BackupId" String,
    file_system_type_version "FileSystemTypeVersion" String, kms_key_id "KmsKeyId" String,
    lustre_configuration "LustreConfiguration" file_system::LustreConfiguration,
    network_type "NetworkType" String,
    ontap_configuration "OntapConfiguration" file_system::OntapConfiguration,
    open_zfs_configuration "OpenZFSConfiguration" file_system::OpenZFSConfiguration,
    security_group_ids "SecurityGroupIds" Vec<String>, storage_capacity "StorageCapacity" i64,
    storage_type "StorageType" String, tags "Tags" Vec<cfn::Tag>,
    windows_configuration "WindowsConfiguration" file_system::WindowsConfiguration}
    {attr_dns_name "DNSName" String, attr_id "Id" String,
    attr_lustre_mount_name "LustreMountName" String, attr_resource_arn "ResourceARN" String,
    attr_root_volume_id "RootVolumeId" String}
}
shapes! { file_system "AWS::FSx::FileSystem"
  AuditLogConfiguration (file_access_audit_log_level "FileAccessAuditLogLevel" String,
    file_share_access_audit_log_level "FileShareAccessAuditLogLevel" String)
    {audit_log_destination "AuditLogDestination" String}
  ClientConfigurations () {clients "Clients" String, options "Options" Vec<String>}
  DataReadCacheConfiguration () {size_gi_b "SizeGiB" i64, sizing_mode "SizingMode" String}
  DiskIopsConfiguration () {iops "Iops" i64, mode "Mode" String}
  FsrmConfiguration (fsrm_service_enabled "FsrmServiceEnabled" bool)
    {event_log_destination "EventLogDestination" String}
  LogConfiguration (level "Level" String) {destination "Destination" String}
  LustreConfiguration () {auto_import_policy "AutoImportPolicy" String,
    automatic_backup_retention_days "AutomaticBackupRetentionDays" i64,
    copy_tags_to_backups "CopyTagsToBackups" bool,
    daily_automatic_backup_start_time "DailyAutomaticBackupStartTime" String,
    data_compression_type "DataCompressionType" String,
    data_read_cache_configuration "DataReadCacheConfiguration" DataReadCacheConfiguration,
    deployment_type "DeploymentType" String, drive_cache_type "DriveCacheType" String,
    efa_enabled "EfaEnabled" bool, export_path "ExportPath" String,
    imported_file_chunk_size "ImportedFileChunkSize" i64, import_path "ImportPath" String,
    log_configuration "LogConfiguration" LogConfiguration,
    metadata_configuration "MetadataConfiguration" MetadataConfiguration,
    per_unit_storage_throughput "PerUnitStorageThroughput" i64,
    throughput_capacity "ThroughputCapacity" i64,
    weekly_maintenance_start_time "WeeklyMaintenanceStartTime" String}
  MetadataConfiguration () {iops "Iops" i64, mode "Mode" String}
  NfsExports () {client_configurations "ClientConfigurations" Vec<ClientConfigurations>}
  OntapConfiguration (deployment_type "DeploymentType" String)
    {automatic_backup_retention_days "AutomaticBackupRetentionDays" i64,
    daily_automatic_backup_start_time "DailyAutomaticBackupStartTime" String,
    disk_iops_configuration "DiskIopsConfiguration" DiskIopsConfiguration,
    endpoint_ip_address_range "EndpointIpAddressRange" String,
    endpoint_ipv6_address_range "EndpointIpv6AddressRange" String,
    fsx_admin_password "FsxAdminPassword" String, ha_pairs "HAPairs" i64,
    preferred_subnet_id "PreferredSubnetId" String, route_table_ids "RouteTableIds" Vec<String>,
    throughput_capacity "ThroughputCapacity" i64,
    throughput_capacity_per_ha_pair "ThroughputCapacityPerHAPair" i64,
    weekly_maintenance_start_time "WeeklyMaintenanceStartTime" String}
  OpenZFSConfiguration (deployment_type "DeploymentType" String)
    {automatic_backup_retention_days "AutomaticBackupRetentionDays" i64,
    copy_tags_to_backups "CopyTagsToBackups" bool, copy_tags_to_volumes "CopyTagsToVolumes" bool,
    daily_automatic_backup_start_time "DailyAutomaticBackupStartTime" String,
    disk_iops_configuration "DiskIopsConfiguration" DiskIopsConfiguration,
    endpoint_ip_address_range "EndpointIpAddressRange" String,
    endpoint_ipv6_address_range "EndpointIpv6AddressRange" String, options "Options" Vec<String>,
    preferred_subnet_id "PreferredSubnetId" String,
    read_cache_configuration "ReadCacheConfiguration" ReadCacheConfiguration,
    root_volume_configuration "RootVolumeConfiguration" RootVolumeConfiguration,
    route_table_ids "RouteTableIds" Vec<String>, throughput_capacity "ThroughputCapacity" i64,
    weekly_maintenance_start_time "WeeklyMaintenanceStartTime" String}
  ReadCacheConfiguration () {size_gi_b "SizeGiB" i64, sizing_mode "SizingMode" String}
  RootVolumeConfiguration () {copy_tags_to_snapshots "CopyTagsToSnapshots" bool,
    data_compression_type "DataCompressionType" String, nfs_exports "NfsExports" Vec<NfsExports>,
    read_only "ReadOnly" bool, record_size_ki_b "RecordSizeKiB" i64,
    user_and_group_quotas "UserAndGroupQuotas" Vec<UserAndGroupQuotas>}
  SelfManagedActiveDirectoryConfiguration () {dns_ips "DnsIps" Vec<String>,
    domain_join_service_account_secret "DomainJoinServiceAccountSecret" String,
    domain_name "DomainName" String,
    file_system_administrators_group "FileSystemAdministratorsGroup" String,
    organizational_unit_distinguished_name "OrganizationalUnitDistinguishedName" String,
    password "Password" String, user_name "UserName" String}
  UserAndGroupQuotas () {id "Id" i64, storage_capacity_quota_gi_b "StorageCapacityQuotaGiB" i64,
    r#type "Type" String}
  WindowsConfiguration (throughput_capacity "ThroughputCapacity" i64)
    {active_directory_id "ActiveDirectoryId" String, aliases "Aliases" Vec<String>,
    audit_log_configuration "AuditLogConfiguration" AuditLogConfiguration,
    automatic_backup_retention_days "AutomaticBackupRetentionDays" i64,
    copy_tags_to_backups "CopyTagsToBackups" bool,
    daily_automatic_backup_start_time "DailyAutomaticBackupStartTime" String,
    deployment_type "DeploymentType" String,
    disk_iops_configuration "DiskIopsConfiguration" DiskIopsConfiguration,
    fsrm_configuration "FsrmConfiguration" FsrmConfiguration,
    preferred_subnet_id "PreferredSubnetId" String,
    self_managed_active_directory_configuration "SelfManagedActiveDirectoryConfiguration" SelfManagedActiveDirectoryConfiguration,
    weekly_maintenance_start_time "WeeklyMaintenanceStartTime" String}
}

resource! {
  S3AccessPointAttachment S3AccessPointAttachmentRef "AWS::FSx::S3AccessPointAttachment"
    (name "Name" String, r#type "Type" String)
    {ontap_configuration "OntapConfiguration" s3_access_point_attachment::S3AccessPointOntapConfiguration,
    open_zfs_configuration "OpenZFSConfiguration" s3_access_point_attachment::S3AccessPointOpenZFSConfiguration,
    s3_access_point "S3AccessPoint" s3_access_point_attachment::S3AccessPoint}
    {attr_lifecycle "Lifecycle" String, attr_s3_access_point_alias "S3AccessPoint.Alias" String,
    attr_s3_access_point_resource_arn "S3AccessPoint.ResourceARN" String}
}
shapes! { s3_access_point_attachment "AWS::FSx::S3AccessPointAttachment"
  FileSystemGID (gid "Gid" f64) {}
  OntapFileSystemIdentity (r#type "Type" String) {unix_user "UnixUser" OntapUnixFileSystemUser,
    windows_user "WindowsUser" OntapWindowsFileSystemUser}
  OntapUnixFileSystemUser (name "Name" String) {}
  OntapWindowsFileSystemUser (name "Name" String) {}
  OpenZFSFileSystemIdentity (posix_user "PosixUser" OpenZFSPosixFileSystemUser,
    r#type "Type" String) {}
  OpenZFSPosixFileSystemUser (gid "Gid" f64, uid "Uid" f64)
    {secondary_gids "SecondaryGids" Vec<FileSystemGID>}
  S3AccessPoint () {alias "Alias" String, policy "Policy" Json, resource_arn "ResourceARN" String,
    vpc_configuration "VpcConfiguration" S3AccessPointVpcConfiguration}
  S3AccessPointOntapConfiguration
    (file_system_identity "FileSystemIdentity" OntapFileSystemIdentity, volume_id "VolumeId" String)
    {}
  S3AccessPointOpenZFSConfiguration
    (file_system_identity "FileSystemIdentity" OpenZFSFileSystemIdentity,
    volume_id "VolumeId" String) {}
  S3AccessPointVpcConfiguration (vpc_id "VpcId" String) {}
}

resource! {
  SnapmirrorPolicy SnapmirrorPolicyRef "AWS::FSx::SnapmirrorPolicy" (name "Name" String)
    {file_system_id "FileSystemId" String,
    network_compression_enabled "NetworkCompressionEnabled" bool,
    retention_rules "RetentionRules" Vec<snapmirror_policy::RetentionRule>,
    snapshot_copy_mode "SnapshotCopyMode" String,
    storage_virtual_machine_id "StorageVirtualMachineId" String, tags "Tags" Vec<cfn::Tag>,
    throttle_in_kbps "ThrottleInKbps" i64, transfer_schedule "TransferSchedule" String}
    {attr_lifecycle "Lifecycle" String, attr_resource_arn "ResourceARN" String,
    attr_scope "Scope" String, attr_snapmirror_policy_id "SnapmirrorPolicyId" String,
    attr_uuid "UUID" String}
}
shapes! { snapmirror_policy "AWS::FSx::SnapmirrorPolicy"
  RetentionRule (count "Count" i64, label "Label" String)
    {creation_schedule "CreationSchedule" String}
}

resource! {
  SnapmirrorRelationship SnapmirrorRelationshipRef "AWS::FSx::SnapmirrorRelationship"
    (destination "Destination" snapmirror_relationship::Destination,
    source "Source" snapmirror_relationship::Source) {policy_id "PolicyId" String,
    tags "Tags" Vec<cfn::Tag>, throttle_in_kbps "ThrottleInKbps" i64,
    transfer_schedule "TransferSchedule" String} {attr_destination_path "Destination.Path" String,
    attr_file_system_id "FileSystemId" String, attr_healthy "Healthy" bool,
    attr_lag_time_in_minutes "LagTimeInMinutes" i64, attr_lifecycle "Lifecycle" String,
    attr_resource_arn "ResourceARN" String,
    attr_snapmirror_relationship_id "SnapmirrorRelationshipId" String, attr_state "State" String,
    attr_uuid "UUID" String}
}
shapes! { snapmirror_relationship "AWS::FSx::SnapmirrorRelationship"
  Destination (volume_id "VolumeId" String) {path "Path" String}
  Source (path "Path" String) {}
}

resource! {
  Snapshot SnapshotRef "AWS::FSx::Snapshot" (name "Name" String, volume_id "VolumeId" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String, attr_resource_arn "ResourceARN" String}
}

resource! {
  SnapshotPolicy SnapshotPolicyRef "AWS::FSx::SnapshotPolicy" (name "Name" String,
    schedules "Schedules" Vec<snapshot_policy::SnapshotPolicySchedule>) {enabled "Enabled" bool,
    file_system_id "FileSystemId" String,
    storage_virtual_machine_id "StorageVirtualMachineId" String, tags "Tags" Vec<cfn::Tag>}
    {attr_lifecycle "Lifecycle" String, attr_resource_arn "ResourceARN" String,
    attr_scope "Scope" String, attr_snapshot_policy_id "SnapshotPolicyId" String,
    attr_uuid "UUID" String}
}
shapes! { snapshot_policy "AWS::FSx::SnapshotPolicy"
  SnapshotPolicyRetentionPeriod (r#type "Type" String) {value "Value" i64}
  SnapshotPolicySchedule (count "Count" i64, name "Name" String) {prefix "Prefix" String,
    retention_period "RetentionPeriod" SnapshotPolicyRetentionPeriod,
    snapmirror_label "SnapmirrorLabel" String}
}

resource! {
  StorageVirtualMachine StorageVirtualMachineRef "AWS::FSx::StorageVirtualMachine"
    (file_system_id "FileSystemId" String, name "Name" String)
    {active_directory_configuration "ActiveDirectoryConfiguration" storage_virtual_machine::ActiveDirectoryConfiguration,
    root_volume_security_style "RootVolumeSecurityStyle" String,
    svm_admin_password "SvmAdminPassword" String, tags "Tags" Vec<cfn::Tag>}
    {attr_resource_arn "ResourceARN" String,
    attr_storage_virtual_machine_id "StorageVirtualMachineId" String, attr_uuid "UUID" String}
}
shapes! { storage_virtual_machine "AWS::FSx::StorageVirtualMachine"
  ActiveDirectoryConfiguration () {net_bios_name "NetBiosName" String,
    self_managed_active_directory_configuration "SelfManagedActiveDirectoryConfiguration" SelfManagedActiveDirectoryConfiguration}
  SelfManagedActiveDirectoryConfiguration () {dns_ips "DnsIps" Vec<String>,
    domain_join_service_account_secret "DomainJoinServiceAccountSecret" String,
    domain_name "DomainName" String,
    file_system_administrators_group "FileSystemAdministratorsGroup" String,
    organizational_unit_distinguished_name "OrganizationalUnitDistinguishedName" String,
    password "Password" String, user_name "UserName" String}
}

resource! {
  StorageVirtualMachinePeer StorageVirtualMachinePeerRef "AWS::FSx::StorageVirtualMachinePeer"
    (applications "Applications" Vec<String>, peer_svm_name "PeerSvmName" String,
    storage_virtual_machine_id "StorageVirtualMachineId" String)
    {peer_cluster_name "PeerClusterName" String, peer_svm_alias "PeerSvmAlias" String,
    tags "Tags" Vec<cfn::Tag>} {attr_file_system_id "FileSystemId" String,
    attr_lifecycle "Lifecycle" String, attr_resource_arn "ResourceARN" String,
    attr_state "State" String,
    attr_storage_virtual_machine_peer_id "StorageVirtualMachinePeerId" String,
    attr_uuid "UUID" String}
}

resource! {
  Volume VolumeRef "AWS::FSx::Volume" (name "Name" String) {backup_id "BackupId" String,
    ontap_configuration "OntapConfiguration" volume::OntapConfiguration,
    open_zfs_configuration "OpenZFSConfiguration" volume::OpenZFSConfiguration,
    tags "Tags" Vec<cfn::Tag>, volume_type "VolumeType" String}
    {attr_resource_arn "ResourceARN" String, attr_uuid "UUID" String,
    attr_volume_id "VolumeId" String}
}
shapes! { volume "AWS::FSx::Volume"
  AggregateConfiguration () {aggregates "Aggregates" Vec<String>,
    constituents_per_aggregate "ConstituentsPerAggregate" i64}
  AutocommitPeriod (r#type "Type" String) {value "Value" i64}
  ClientConfigurations (clients "Clients" String, options "Options" Vec<String>) {}
  CloneConfiguration (parent_volume_id "ParentVolumeId" String) {snapshot_id "SnapshotId" String}
  NfsExports (client_configurations "ClientConfigurations" Vec<ClientConfigurations>) {}
  OntapConfiguration (storage_virtual_machine_id "StorageVirtualMachineId" String)
    {aggregate_configuration "AggregateConfiguration" AggregateConfiguration,
    clone_configuration "CloneConfiguration" CloneConfiguration,
    copy_tags_to_backups "CopyTagsToBackups" String, junction_path "JunctionPath" String,
    ontap_volume_type "OntapVolumeType" String, security_style "SecurityStyle" String,
    size_in_bytes "SizeInBytes" String, size_in_megabytes "SizeInMegabytes" String,
    snaplock_configuration "SnaplockConfiguration" SnaplockConfiguration,
    snapshot_policy "SnapshotPolicy" String,
    storage_efficiency_enabled "StorageEfficiencyEnabled" String,
    tiering_policy "TieringPolicy" TieringPolicy, volume_style "VolumeStyle" String}
  OpenZFSConfiguration (parent_volume_id "ParentVolumeId" String)
    {copy_tags_to_snapshots "CopyTagsToSnapshots" bool,
    data_compression_type "DataCompressionType" String, nfs_exports "NfsExports" Vec<NfsExports>,
    options "Options" Vec<String>, origin_snapshot "OriginSnapshot" OriginSnapshot,
    read_only "ReadOnly" bool, record_size_ki_b "RecordSizeKiB" i64,
    storage_capacity_quota_gi_b "StorageCapacityQuotaGiB" i64,
    storage_capacity_reservation_gi_b "StorageCapacityReservationGiB" i64,
    user_and_group_quotas "UserAndGroupQuotas" Vec<UserAndGroupQuotas>}
  OriginSnapshot (copy_strategy "CopyStrategy" String, snapshot_arn "SnapshotARN" String) {}
  RetentionPeriod (r#type "Type" String) {value "Value" i64}
  SnaplockConfiguration (snaplock_type "SnaplockType" String)
    {audit_log_volume "AuditLogVolume" String,
    autocommit_period "AutocommitPeriod" AutocommitPeriod,
    privileged_delete "PrivilegedDelete" String,
    retention_period "RetentionPeriod" SnaplockRetentionPeriod,
    volume_append_mode_enabled "VolumeAppendModeEnabled" String}
  SnaplockRetentionPeriod (default_retention "DefaultRetention" RetentionPeriod,
    maximum_retention "MaximumRetention" RetentionPeriod,
    minimum_retention "MinimumRetention" RetentionPeriod) {}
  TieringPolicy () {cooling_period "CoolingPeriod" i64, name "Name" String}
  UserAndGroupQuotas (id "Id" i64, storage_capacity_quota_gi_b "StorageCapacityQuotaGiB" i64,
    r#type "Type" String) {}
}
