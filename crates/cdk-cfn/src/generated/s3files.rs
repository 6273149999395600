// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::S3Files`, with the feature `s3`.

use crate::cfn::define::*;

resource! {
  AccessPoint AccessPointRef "AWS::S3Files::AccessPoint" (file_system_id "FileSystemId" String)
    {client_token "ClientToken" String, posix_user "PosixUser" access_point::PosixUser,
    root_directory "RootDirectory" access_point::RootDirectory,
    tags "Tags" Vec<access_point::AccessPointTag>} {attr_access_point_arn "AccessPointArn" String,
    attr_access_point_id "AccessPointId" String, attr_owner_id "OwnerId" String,
    attr_status "Status" String}
}
shapes! { access_point "AWS::S3Files::AccessPoint"
  AccessPointTag () {key "Key" String, value "Value" String}
  CreationPermissions (owner_gid "OwnerGid" String, owner_uid "OwnerUid" String,
    permissions "Permissions" String) {}
  PosixUser (gid "Gid" String, uid "Uid" String) {secondary_gids "SecondaryGids" Vec<String>}
  RootDirectory () {creation_permissions "CreationPermissions" CreationPermissions,
    path "Path" String}
}

resource! {
  FileSystem FileSystemRef "AWS::S3Files::FileSystem" (bucket "Bucket" String,
    role_arn "RoleArn" String) {accept_bucket_warning "AcceptBucketWarning" bool,
    client_token "ClientToken" String, kms_key_id "KmsKeyId" String, prefix "Prefix" String,
    synchronization_configuration "SynchronizationConfiguration" file_system::SynchronizationConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_file_system_arn "FileSystemArn" String, attr_file_system_id "FileSystemId" String,
    attr_owner_id "OwnerId" String, attr_status "Status" String,
    attr_status_message "StatusMessage" String,
    attr_synchronization_configuration_latest_version_number "SynchronizationConfiguration.LatestVersionNumber" i64}
}
shapes! { file_system "AWS::S3Files::FileSystem"
  ExpirationDataRule (days_after_last_access "DaysAfterLastAccess" i64) {}
  ImportDataRule (prefix "Prefix" String, size_less_than "SizeLessThan" i64,
    trigger "Trigger" String) {}
  SynchronizationConfiguration (expiration_data_rules "ExpirationDataRules" Vec<ExpirationDataRule>,
    import_data_rules "ImportDataRules" Vec<ImportDataRule>)
    {latest_version_number "LatestVersionNumber" i64}
}

resource! {
  FileSystemPolicy FileSystemPolicyRef "AWS::S3Files::FileSystemPolicy"
    (file_system_id "FileSystemId" String, policy "Policy" Json) {} {}
}

resource! {
  MountTarget MountTargetRef "AWS::S3Files::MountTarget" (file_system_id "FileSystemId" String,
    subnet_id "SubnetId" String) {ip_address_type "IpAddressType" String,
    ipv4_address "Ipv4Address" String, ipv6_address "Ipv6Address" String,
    security_groups "SecurityGroups" Vec<String>}
    {attr_availability_zone_id "AvailabilityZoneId" String,
    attr_mount_target_id "MountTargetId" String,
    attr_network_interface_id "NetworkInterfaceId" String, attr_owner_id "OwnerId" String,
    attr_status "Status" String, attr_status_message "StatusMessage" String,
    attr_vpc_id "VpcId" String}
}
