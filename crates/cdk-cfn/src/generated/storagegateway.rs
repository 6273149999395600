// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::StorageGateway`, with the feature `storagegateway`.

use crate::cfn::define::*;

resource! {
  NFSFileShare NFSFileShareRef "AWS::StorageGateway::NFSFileShare" (gateway_arn "GatewayARN" String,
    location_arn "LocationARN" String, role "Role" String)
    {audit_destination_arn "AuditDestinationARN" String, bucket_region "BucketRegion" String,
    cache_attributes "CacheAttributes" nfs_file_share::CacheAttributes,
    client_list "ClientList" Vec<String>, default_storage_class "DefaultStorageClass" String,
    encryption_type "EncryptionType" String, file_share_name "FileShareName" String,
    guess_mime_type_enabled "GuessMIMETypeEnabled" bool, kms_encrypted "KMSEncrypted" bool,
    kms_key "KMSKey" String,
    nfs_file_share_defaults "NFSFileShareDefaults" nfs_file_share::NFSFileShareDefaults,
    notification_policy "NotificationPolicy" String, object_acl "ObjectACL" String,
    read_only "ReadOnly" bool, requester_pays "RequesterPays" bool, squash "Squash" String,
    tags "Tags" Vec<cfn::Tag>, vpc_endpoint_dns_name "VPCEndpointDNSName" String}
    {attr_file_share_arn "FileShareARN" String, attr_file_share_id "FileShareId" String,
    attr_file_share_status "FileShareStatus" String, attr_path "Path" String}
}
shapes! { nfs_file_share "AWS::StorageGateway::NFSFileShare"
  CacheAttributes () {cache_stale_timeout_in_seconds "CacheStaleTimeoutInSeconds" i64}
  NFSFileShareDefaults () {directory_mode "DirectoryMode" String, file_mode "FileMode" String,
    group_id "GroupId" i64, owner_id "OwnerId" i64}
}

resource! {
  SMBFileShare SMBFileShareRef "AWS::StorageGateway::SMBFileShare" (gateway_arn "GatewayARN" String,
    location_arn "LocationARN" String, role "Role" String)
    {access_based_enumeration "AccessBasedEnumeration" bool,
    admin_user_list "AdminUserList" Vec<String>, audit_destination_arn "AuditDestinationARN" String,
    authentication "Authentication" String, bucket_region "BucketRegion" String,
    cache_attributes "CacheAttributes" smb_file_share::CacheAttributes,
    case_sensitivity "CaseSensitivity" String, default_storage_class "DefaultStorageClass" String,
    encryption_type "EncryptionType" String, file_share_name "FileShareName" String,
    guess_mime_type_enabled "GuessMIMETypeEnabled" bool,
    invalid_user_list "InvalidUserList" Vec<String>, kms_encrypted "KMSEncrypted" bool,
    kms_key "KMSKey" String, notification_policy "NotificationPolicy" String,
    object_acl "ObjectACL" String, oplocks_enabled "OplocksEnabled" bool, read_only "ReadOnly" bool,
    requester_pays "RequesterPays" bool, smbacl_enabled "SMBACLEnabled" bool,
    tags "Tags" Vec<cfn::Tag>, valid_user_list "ValidUserList" Vec<String>,
    vpc_endpoint_dns_name "VPCEndpointDNSName" String} {attr_file_share_arn "FileShareARN" String,
    attr_file_share_id "FileShareId" String, attr_file_share_status "FileShareStatus" String,
    attr_path "Path" String}
}
shapes! { smb_file_share "AWS::StorageGateway::SMBFileShare"
  CacheAttributes () {cache_stale_timeout_in_seconds "CacheStaleTimeoutInSeconds" i64}
}

resource! {
  Tape TapeRef "AWS::StorageGateway::Tape" (gateway_arn "GatewayARN" String,
    tape_size_in_bytes "TapeSizeInBytes" f64) {kms_encrypted "KMSEncrypted" bool,
    kms_key "KMSKey" String, pool_id "PoolId" String, tags "Tags" Vec<cfn::Tag>,
    tape_barcode "TapeBarcode" String, worm "Worm" bool} {attr_tape_arn "TapeARN" String,
    attr_tape_created_date "TapeCreatedDate" String, attr_tape_status "TapeStatus" String,
    attr_tape_used_in_bytes "TapeUsedInBytes" f64}
}

resource! {
  TapePool TapePoolRef "AWS::StorageGateway::TapePool" (pool_name "PoolName" String,
    storage_class "StorageClass" String) {retention_lock_time_in_days "RetentionLockTimeInDays" i64,
    retention_lock_type "RetentionLockType" String, tags "Tags" Vec<cfn::Tag>}
    {attr_pool_arn "PoolARN" String, attr_pool_id "PoolId" String}
}

resource! {
  Volume VolumeRef "AWS::StorageGateway::Volume" (gateway_arn "GatewayARN" String,
    network_interface_id "NetworkInterfaceId" String, target_name "TargetName" String,
    volume_size_in_bytes "VolumeSizeInBytes" f64) {kms_encrypted "KMSEncrypted" bool,
    kms_key "KMSKey" String, snapshot_id "SnapshotId" String,
    source_volume_arn "SourceVolumeARN" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_date "CreatedDate" String, attr_target_arn "TargetARN" String,
    attr_volume_arn "VolumeARN" String,
    attr_volume_attachment_status "VolumeAttachmentStatus" String, attr_volume_id "VolumeId" String,
    attr_volume_status "VolumeStatus" String, attr_volume_type "VolumeType" String,
    attr_volume_used_in_bytes "VolumeUsedInBytes" f64}
}
