// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EFS`, with the feature `efs`.

use crate::cfn::define::*;

resource! {
  AccessPoint AccessPointRef "AWS::EFS::AccessPoint" (file_system_id "FileSystemId" String)
    {access_point_tags "AccessPointTags" Vec<access_point::AccessPointTag>,
    client_token "ClientToken" String, posix_user "PosixUser" access_point::PosixUser,
    root_directory "RootDirectory" access_point::RootDirectory}
    {attr_access_point_id "AccessPointId" String, attr_arn "Arn" String}
}
shapes! { access_point "AWS::EFS::AccessPoint"
  AccessPointTag () {key "Key" String, value "Value" String}
  CreationInfo (owner_gid "OwnerGid" String, owner_uid "OwnerUid" String,
    permissions "Permissions" String) {}
  PosixUser (gid "Gid" String, uid "Uid" String) {secondary_gids "SecondaryGids" Vec<String>}
  RootDirectory () {creation_info "CreationInfo" CreationInfo, path "Path" String}
}

resource! {
  FileSystem FileSystemRef "AWS::EFS::FileSystem" ()
    {availability_zone_name "AvailabilityZoneName" String,
    backup_policy "BackupPolicy" file_system::BackupPolicy,
    bypass_policy_lockout_safety_check "BypassPolicyLockoutSafetyCheck" bool,
    encrypted "Encrypted" bool, file_system_policy "FileSystemPolicy" Json,
    file_system_protection "FileSystemProtection" file_system::FileSystemProtection,
    file_system_tags "FileSystemTags" Vec<file_system::ElasticFileSystemTag>,
    kms_key_id "KmsKeyId" String,
    lifecycle_policies "LifecyclePolicies" Vec<file_system::LifecyclePolicy>,
    performance_mode "PerformanceMode" String,
    provisioned_throughput_in_mibps "ProvisionedThroughputInMibps" f64,
    replication_configuration "ReplicationConfiguration" file_system::ReplicationConfiguration,
    throughput_mode "ThroughputMode" String} {attr_arn "Arn" String,
    attr_file_system_id "FileSystemId" String}
}
shapes! { file_system "AWS::EFS::FileSystem"
  BackupPolicy (status "Status" String) {}
  ElasticFileSystemTag (key "Key" String, value "Value" String) {}
  FileSystemProtection () {replication_overwrite_protection "ReplicationOverwriteProtection" String}
  LifecyclePolicy () {transition_to_archive "TransitionToArchive" String,
    transition_to_ia "TransitionToIA" String,
    transition_to_primary_storage_class "TransitionToPrimaryStorageClass" String}
  ReplicationConfiguration () {destinations "Destinations" Vec<ReplicationDestination>}
  ReplicationDestination () {availability_zone_name "AvailabilityZoneName" String,
    file_system_id "FileSystemId" String, kms_key_id "KmsKeyId" String, region "Region" String,
    role_arn "RoleArn" String, status "Status" String, status_message "StatusMessage" String}
}

resource! {
  MountTarget MountTargetRef "AWS::EFS::MountTarget" (file_system_id "FileSystemId" String,
    security_groups "SecurityGroups" Vec<String>, subnet_id "SubnetId" String)
    {ip_address "IpAddress" String, ip_address_type "IpAddressType" String,
    ipv6_address "Ipv6Address" String} {attr_id "Id" String, attr_ip_address "IpAddress" String}
}
