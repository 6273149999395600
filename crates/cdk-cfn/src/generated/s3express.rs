// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::S3Express`, with the feature `s3`.

use crate::define::*;

resource! {
  AccessPoint AccessPointRef "AWS::S3Express::AccessPoint" (cfn "s3express-accesspoint")
    (bucket "Bucket" String as new) {bucket_account_id "BucketAccountId" String as new,
    name "Name" String as new, policy "Policy" Json,
    public_access_block_configuration "PublicAccessBlockConfiguration" access_point::PublicAccessBlockConfiguration,
    scope "Scope" access_point::Scope, tags "Tags" Vec<cfn::Tag>,
    vpc_configuration "VpcConfiguration" access_point::VpcConfiguration as new}
    {attr_arn "Arn" String, attr_network_origin "NetworkOrigin" String}
  mod access_point
  PublicAccessBlockConfiguration "publicaccessblockconfiguration" ()
    {block_public_acls "BlockPublicAcls" bool, block_public_policy "BlockPublicPolicy" bool,
    ignore_public_acls "IgnorePublicAcls" bool,
    restrict_public_buckets "RestrictPublicBuckets" bool}
  Scope "scope" ()
    {permissions "Permissions" Vec<String> = "GetObject`, `GetObjectAttributes`, `ListMultipartUploadParts`, `ListBucket`, `ListBucketMultipartUploads`, `PutObject`, `DeleteObject`, `AbortMultipartUpload",
    prefixes "Prefixes" Vec<String>}
  VpcConfiguration "vpcconfiguration" () {vpc_id "VpcId" String as new}
}

resource! {
  BucketPolicy BucketPolicyRef "AWS::S3Express::BucketPolicy" (cfn "s3express-bucketpolicy")
    (bucket "Bucket" String as new, policy_document "PolicyDocument" Json) {} {}
}

resource! {
  DirectoryBucket DirectoryBucketRef "AWS::S3Express::DirectoryBucket"
    (cfn "s3express-directorybucket")
    (data_redundancy "DataRedundancy" String = "SingleAvailabilityZone`, `SingleLocalZone" as new,
    location_name "LocationName" String as new)
    {bucket_encryption "BucketEncryption" directory_bucket::BucketEncryption,
    bucket_name "BucketName" String as new,
    inventory_configurations "InventoryConfigurations" Vec<directory_bucket::InventoryConfiguration>,
    lifecycle_configuration "LifecycleConfiguration" directory_bucket::LifecycleConfiguration,
    metrics_configurations "MetricsConfigurations" Vec<directory_bucket::MetricsConfiguration>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_availability_zone_name "AvailabilityZoneName" String}
  mod directory_bucket
  AbortIncompleteMultipartUpload "abortincompletemultipartupload"
    (days_after_initiation "DaysAfterInitiation" i64) {}
  BucketEncryption "bucketencryption"
    (server_side_encryption_configuration "ServerSideEncryptionConfiguration" Vec<ServerSideEncryptionRule>)
    {}
  Destination "destination" (bucket_arn "BucketArn" String,
    format "Format" String = "CSV`, `ORC`, `Parquet") {bucket_account_id "BucketAccountId" String,
    prefix "Prefix" String}
  InventoryConfiguration "inventoryconfiguration" (destination "Destination" Destination,
    enabled "Enabled" bool, id "Id" String,
    included_object_versions "IncludedObjectVersions" String = "All`, `Current",
    schedule_frequency "ScheduleFrequency" String = "Daily`, `Weekly")
    {optional_fields "OptionalFields" Vec<String> = "Size`, `LastModifiedDate`, `StorageClass`, `ETag`, `IsMultipartUploaded`, `EncryptionStatus`, `BucketKeyStatus`, `ChecksumAlgorithm`, `LifecycleExpirationDate",
    prefix "Prefix" String}
  LifecycleConfiguration "lifecycleconfiguration" (rules "Rules" Vec<Rule>) {}
  MetricsConfiguration "metricsconfiguration" (id "Id" String)
    {access_point_arn "AccessPointArn" String, prefix "Prefix" String}
  Rule "rule" (status "Status" String = "Enabled`, `Disabled")
    {abort_incomplete_multipart_upload "AbortIncompleteMultipartUpload" AbortIncompleteMultipartUpload,
    expiration_in_days "ExpirationInDays" i64, id "Id" String,
    object_size_greater_than "ObjectSizeGreaterThan" String,
    object_size_less_than "ObjectSizeLessThan" String, prefix "Prefix" String}
  ServerSideEncryptionByDefault "serversideencryptionbydefault"
    (sse_algorithm "SSEAlgorithm" String = "aws:kms`, `AES256")
    {kms_master_key_id "KMSMasterKeyID" String}
  ServerSideEncryptionRule "serversideencryptionrule" ()
    {bucket_key_enabled "BucketKeyEnabled" bool,
    server_side_encryption_by_default "ServerSideEncryptionByDefault" ServerSideEncryptionByDefault}
}
