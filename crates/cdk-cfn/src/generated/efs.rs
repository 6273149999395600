// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EFS`, with the feature `efs`.

use crate::define::*;

resource! {
  AccessPoint AccessPointRef "AWS::EFS::AccessPoint" (cfn "efs-accesspoint")
    (file_system_id "FileSystemId" String as new)
    {access_point_tags "AccessPointTags" Vec<access_point::AccessPointTag>,
    client_token "ClientToken" String as new, posix_user "PosixUser" access_point::PosixUser as new,
    root_directory "RootDirectory" access_point::RootDirectory as new}
    {attr_access_point_id "AccessPointId" String, attr_arn "Arn" String}
  mod access_point
  AccessPointTag "accesspointtag" () {key "Key" String, value "Value" String}
  CreationInfo "creationinfo" (owner_gid "OwnerGid" String as new,
    owner_uid "OwnerUid" String as new, permissions "Permissions" String as new) {}
  PosixUser "posixuser" (gid "Gid" String as new, uid "Uid" String as new)
    {secondary_gids "SecondaryGids" Vec<String> as new}
  RootDirectory "rootdirectory" () {creation_info "CreationInfo" CreationInfo as new,
    path "Path" String as new}
}

resource! {
  FileSystem FileSystemRef "AWS::EFS::FileSystem" (cfn "efs-filesystem") ()
    {availability_zone_name "AvailabilityZoneName" String as new,
    backup_policy "BackupPolicy" file_system::BackupPolicy,
    bypass_policy_lockout_safety_check "BypassPolicyLockoutSafetyCheck" bool,
    encrypted "Encrypted" bool as new, file_system_policy "FileSystemPolicy" Json,
    file_system_protection "FileSystemProtection" file_system::FileSystemProtection,
    file_system_tags "FileSystemTags" Vec<file_system::ElasticFileSystemTag>,
    kms_key_id "KmsKeyId" String as new,
    lifecycle_policies "LifecyclePolicies" Vec<file_system::LifecyclePolicy>,
    performance_mode "PerformanceMode" String as new,
    provisioned_throughput_in_mibps "ProvisionedThroughputInMibps" f64,
    replication_configuration "ReplicationConfiguration" file_system::ReplicationConfiguration,
    throughput_mode "ThroughputMode" String} {attr_arn "Arn" String,
    attr_file_system_id "FileSystemId" String}
  mod file_system
  BackupPolicy "backuppolicy" (status "Status" String = "DISABLED`, `ENABLED") {}
  ElasticFileSystemTag "elasticfilesystemtag" (key "Key" String, value "Value" String) {}
  FileSystemProtection "filesystemprotection" ()
    {replication_overwrite_protection "ReplicationOverwriteProtection" String = "DISABLED`, `ENABLED"}
  LifecyclePolicy "lifecyclepolicy" () {transition_to_archive "TransitionToArchive" String,
    transition_to_ia "TransitionToIA" String,
    transition_to_primary_storage_class "TransitionToPrimaryStorageClass" String}
  ReplicationConfiguration "replicationconfiguration" ()
    {destinations "Destinations" Vec<ReplicationDestination>}
  ReplicationDestination "replicationdestination" ()
    {availability_zone_name "AvailabilityZoneName" String, file_system_id "FileSystemId" String,
    kms_key_id "KmsKeyId" String, region "Region" String, role_arn "RoleArn" String,
    status "Status" String, status_message "StatusMessage" String}
}

resource! {
  MountTarget MountTargetRef "AWS::EFS::MountTarget" (cfn "efs-mounttarget")
    (file_system_id "FileSystemId" String as new, security_groups "SecurityGroups" Vec<String>,
    subnet_id "SubnetId" String as new) {ip_address "IpAddress" String as new,
    ip_address_type "IpAddressType" String = "IPV4_ONLY`, `IPV6_ONLY`, `DUAL_STACK" as new,
    ipv6_address "Ipv6Address" String as new} {attr_id "Id" String,
    attr_ip_address "IpAddress" String}
}
