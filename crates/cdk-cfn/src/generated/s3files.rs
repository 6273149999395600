// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::S3Files`, with the feature `s3`.

use crate::define::*;

resource! {
  AccessPoint AccessPointRef "AWS::S3Files::AccessPoint" (cfn "s3files-accesspoint")
    (file_system_id "FileSystemId" String as new) {client_token "ClientToken" String as new,
    posix_user "PosixUser" access_point::PosixUser as new,
    root_directory "RootDirectory" access_point::RootDirectory as new,
    tags "Tags" Vec<access_point::AccessPointTag>} {attr_access_point_arn "AccessPointArn" String,
    attr_access_point_id "AccessPointId" String, attr_owner_id "OwnerId" String,
    attr_status "Status" String}
  mod access_point
  AccessPointTag "accesspointtag" () {key "Key" String, value "Value" String}
  CreationPermissions "creationpermissions" (owner_gid "OwnerGid" String as new,
    owner_uid "OwnerUid" String as new, permissions "Permissions" String as new) {}
  PosixUser "posixuser" (gid "Gid" String as new, uid "Uid" String as new)
    {secondary_gids "SecondaryGids" Vec<String> as new}
  RootDirectory "rootdirectory" ()
    {creation_permissions "CreationPermissions" CreationPermissions as new,
    path "Path" String as new}
}

resource! {
  FileSystem FileSystemRef "AWS::S3Files::FileSystem" (cfn "s3files-filesystem")
    (bucket "Bucket" String as new, role_arn "RoleArn" String as new)
    {accept_bucket_warning "AcceptBucketWarning" bool as new,
    client_token "ClientToken" String as new, kms_key_id "KmsKeyId" String as new,
    prefix "Prefix" String as new,
    synchronization_configuration "SynchronizationConfiguration" file_system::SynchronizationConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_file_system_arn "FileSystemArn" String, attr_file_system_id "FileSystemId" String,
    attr_owner_id "OwnerId" String, attr_status "Status" String,
    attr_status_message "StatusMessage" String,
    attr_synchronization_configuration_latest_version_number "SynchronizationConfiguration.LatestVersionNumber" i64}
  mod file_system
  ExpirationDataRule "expirationdatarule" (days_after_last_access "DaysAfterLastAccess" i64) {}
  ImportDataRule "importdatarule" (prefix "Prefix" String, size_less_than "SizeLessThan" i64,
    trigger "Trigger" String = "ON_DIRECTORY_FIRST_ACCESS`, `ON_FILE_ACCESS") {}
  SynchronizationConfiguration "synchronizationconfiguration"
    (expiration_data_rules "ExpirationDataRules" Vec<ExpirationDataRule>,
    import_data_rules "ImportDataRules" Vec<ImportDataRule>)
    {latest_version_number "LatestVersionNumber" i64}
}

resource! {
  FileSystemPolicy FileSystemPolicyRef "AWS::S3Files::FileSystemPolicy"
    (cfn "s3files-filesystempolicy") (file_system_id "FileSystemId" String as new,
    policy "Policy" Json) {} {}
}

resource! {
  MountTarget MountTargetRef "AWS::S3Files::MountTarget" (cfn "s3files-mounttarget")
    (file_system_id "FileSystemId" String as new, subnet_id "SubnetId" String as new)
    {ip_address_type "IpAddressType" String = "IPV4_ONLY`, `IPV6_ONLY`, `DUAL_STACK" as new,
    ipv4_address "Ipv4Address" String as new, ipv6_address "Ipv6Address" String as new,
    security_groups "SecurityGroups" Vec<String>}
    {attr_availability_zone_id "AvailabilityZoneId" String,
    attr_mount_target_id "MountTargetId" String,
    attr_network_interface_id "NetworkInterfaceId" String, attr_owner_id "OwnerId" String,
    attr_status "Status" String, attr_status_message "StatusMessage" String,
    attr_vpc_id "VpcId" String}
}
