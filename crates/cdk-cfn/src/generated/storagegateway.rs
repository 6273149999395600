// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::StorageGateway`, with the feature `storagegateway`.

use crate::define::*;

resource! {
  NFSFileShare NFSFileShareRef "AWS::StorageGateway::NFSFileShare"
    (cfn "storagegateway-nfsfileshare") (gateway_arn "GatewayARN" String as new,
    location_arn "LocationARN" String as new, role "Role" String as new)
    {audit_destination_arn "AuditDestinationARN" String, bucket_region "BucketRegion" String as new,
    cache_attributes "CacheAttributes" nfs_file_share::CacheAttributes,
    client_list "ClientList" Vec<String>, default_storage_class "DefaultStorageClass" String,
    encryption_type "EncryptionType" String = "SseS3`, `SseKms`, `DsseKms",
    file_share_name "FileShareName" String, guess_mime_type_enabled "GuessMIMETypeEnabled" bool,
    kms_encrypted "KMSEncrypted" bool, kms_key "KMSKey" String,
    nfs_file_share_defaults "NFSFileShareDefaults" nfs_file_share::NFSFileShareDefaults,
    notification_policy "NotificationPolicy" String,
    object_acl "ObjectACL" String = "private`, `public-read`, `public-read-write`, `authenticated-read`, `bucket-owner-read`, `bucket-owner-full-control`, `aws-exec-read",
    read_only "ReadOnly" bool, requester_pays "RequesterPays" bool, squash "Squash" String,
    tags "Tags" Vec<cfn::Tag>, vpc_endpoint_dns_name "VPCEndpointDNSName" String as new}
    {attr_file_share_arn "FileShareARN" String, attr_file_share_id "FileShareId" String,
    attr_file_share_status "FileShareStatus" String, attr_path "Path" String}
  mod nfs_file_share
  CacheAttributes "cacheattributes" ()
    {cache_stale_timeout_in_seconds "CacheStaleTimeoutInSeconds" i64}
  NFSFileShareDefaults "nfsfilesharedefaults" () {directory_mode "DirectoryMode" String,
    file_mode "FileMode" String, group_id "GroupId" i64, owner_id "OwnerId" i64}
}

resource! {
  SMBFileShare SMBFileShareRef "AWS::StorageGateway::SMBFileShare"
    (cfn "storagegateway-smbfileshare") (gateway_arn "GatewayARN" String as new,
    location_arn "LocationARN" String as new, role "Role" String as new)
    {access_based_enumeration "AccessBasedEnumeration" bool,
    admin_user_list "AdminUserList" Vec<String>, audit_destination_arn "AuditDestinationARN" String,
    authentication "Authentication" String as new, bucket_region "BucketRegion" String as new,
    cache_attributes "CacheAttributes" smb_file_share::CacheAttributes,
    case_sensitivity "CaseSensitivity" String = "ClientSpecified`, `CaseSensitive",
    default_storage_class "DefaultStorageClass" String,
    encryption_type "EncryptionType" String = "SseS3`, `SseKms`, `DsseKms",
    file_share_name "FileShareName" String, guess_mime_type_enabled "GuessMIMETypeEnabled" bool,
    invalid_user_list "InvalidUserList" Vec<String>, kms_encrypted "KMSEncrypted" bool,
    kms_key "KMSKey" String, notification_policy "NotificationPolicy" String,
    object_acl "ObjectACL" String = "private`, `public-read`, `public-read-write`, `authenticated-read`, `bucket-owner-read`, `bucket-owner-full-control`, `aws-exec-read",
    oplocks_enabled "OplocksEnabled" bool, read_only "ReadOnly" bool,
    requester_pays "RequesterPays" bool, smbacl_enabled "SMBACLEnabled" bool,
    tags "Tags" Vec<cfn::Tag>, valid_user_list "ValidUserList" Vec<String>,
    vpc_endpoint_dns_name "VPCEndpointDNSName" String as new}
    {attr_file_share_arn "FileShareARN" String, attr_file_share_id "FileShareId" String,
    attr_file_share_status "FileShareStatus" String, attr_path "Path" String}
  mod smb_file_share
  CacheAttributes "cacheattributes" ()
    {cache_stale_timeout_in_seconds "CacheStaleTimeoutInSeconds" i64}
}

resource! {
  Tape TapeRef "AWS::StorageGateway::Tape" (cfn "storagegateway-tape")
    (gateway_arn "GatewayARN" String as new, tape_size_in_bytes "TapeSizeInBytes" f64 as new)
    {kms_encrypted "KMSEncrypted" bool as new, kms_key "KMSKey" String as new,
    pool_id "PoolId" String as new, tags "Tags" Vec<cfn::Tag>,
    tape_barcode "TapeBarcode" String as new, worm "Worm" bool as new}
    {attr_tape_arn "TapeARN" String, attr_tape_created_date "TapeCreatedDate" String,
    attr_tape_status "TapeStatus" String, attr_tape_used_in_bytes "TapeUsedInBytes" f64}
}

resource! {
  TapePool TapePoolRef "AWS::StorageGateway::TapePool" (cfn "storagegateway-tapepool")
    (pool_name "PoolName" String as new,
    storage_class "StorageClass" String = "DEEP_ARCHIVE`, `GLACIER" as new)
    {retention_lock_time_in_days "RetentionLockTimeInDays" i64 as new,
    retention_lock_type "RetentionLockType" String = "COMPLIANCE`, `GOVERNANCE`, `NONE" as new,
    tags "Tags" Vec<cfn::Tag>} {attr_pool_arn "PoolARN" String, attr_pool_id "PoolId" String}
}

resource! {
  Volume VolumeRef "AWS::StorageGateway::Volume" (cfn "storagegateway-volume")
    (gateway_arn "GatewayARN" String as new,
    network_interface_id "NetworkInterfaceId" String as new, target_name "TargetName" String as new,
    volume_size_in_bytes "VolumeSizeInBytes" f64 as new) {kms_encrypted "KMSEncrypted" bool as new,
    kms_key "KMSKey" String as new, snapshot_id "SnapshotId" String as new,
    source_volume_arn "SourceVolumeARN" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_created_date "CreatedDate" String, attr_target_arn "TargetARN" String,
    attr_volume_arn "VolumeARN" String,
    attr_volume_attachment_status "VolumeAttachmentStatus" String, attr_volume_id "VolumeId" String,
    attr_volume_status "VolumeStatus" String, attr_volume_type "VolumeType" String,
    attr_volume_used_in_bytes "VolumeUsedInBytes" f64}
}
