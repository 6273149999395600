// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::S3Express`, with the feature `s3`.

use crate::cfn::define::*;

resource! {
  AccessPoint AccessPointRef "AWS::S3Express::AccessPoint" (bucket "Bucket" String)
    {bucket_account_id "BucketAccountId" String, name "Name" String, policy "Policy" Json,
    public_access_block_configuration "PublicAccessBlockConfiguration" access_point::PublicAccessBlockConfiguration,
    scope "Scope" access_point::Scope, tags "Tags" Vec<cfn::Tag>,
    vpc_configuration "VpcConfiguration" access_point::VpcConfiguration} {attr_arn "Arn" String,
    attr_network_origin "NetworkOrigin" String}
}
shapes! { access_point "AWS::S3Express::AccessPoint"
  PublicAccessBlockConfiguration () {block_public_acls "BlockPublicAcls" bool,
    block_public_policy "BlockPublicPolicy" bool, ignore_public_acls "IgnorePublicAcls" bool,
    restrict_public_buckets "RestrictPublicBuckets" bool}
  Scope () {permissions "Permissions" Vec<String>, prefixes "Prefixes" Vec<String>}
  VpcConfiguration () {vpc_id "VpcId" String}
}

resource! {
  BucketPolicy BucketPolicyRef "AWS::S3Express::BucketPolicy" (bucket "Bucket" String,
    policy_document "PolicyDocument" Json) {} {}
}

resource! {
  DirectoryBucket DirectoryBucketRef "AWS::S3Express::DirectoryBucket"
    (data_redundancy "DataRedundancy" String, location_name "LocationName" String)
    {bucket_encryption "BucketEncryption" directory_bucket::BucketEncryption,
    bucket_name "BucketName" String,
    inventory_configurations "InventoryConfigurations" Vec<directory_bucket::InventoryConfiguration>,
    lifecycle_configuration "LifecycleConfiguration" directory_bucket::LifecycleConfiguration,
    metrics_configurations "MetricsConfigurations" Vec<directory_bucket::MetricsConfiguration>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_availability_zone_name "AvailabilityZoneName" String}
}
shapes! { directory_bucket "AWS::S3Express::DirectoryBucket"
  AbortIncompleteMultipartUpload (days_after_initiation "DaysAfterInitiation" i64) {}
  BucketEncryption
    (server_side_encryption_configuration "ServerSideEncryptionConfiguration" Vec<ServerSideEncryptionRule>)
    {}
  Destination (bucket_arn "BucketArn" String, format "Format" String)
    {bucket_account_id "BucketAccountId" String, prefix "Prefix" String}
  InventoryConfiguration (destination "Destination" Destination, enabled "Enabled" bool,
    id "Id" String, included_object_versions "IncludedObjectVersions" String,
    schedule_frequency "ScheduleFrequency" String) {optional_fields "OptionalFields" Vec<String>,
    prefix "Prefix" String}
  LifecycleConfiguration (rules "Rules" Vec<Rule>) {}
  MetricsConfiguration (id "Id" String) {access_point_arn "AccessPointArn" String,
    prefix "Prefix" String}
  Rule (status "Status" String)
    {abort_incomplete_multipart_upload "AbortIncompleteMultipartUpload" AbortIncompleteMultipartUpload,
    expiration_in_days "ExpirationInDays" i64, id "Id" String,
    object_size_greater_than "ObjectSizeGreaterThan" String,
    object_size_less_than "ObjectSizeLessThan" String, prefix "Prefix" String}
  ServerSideEncryptionByDefault (sse_algorithm "SSEAlgorithm" String)
    {kms_master_key_id "KMSMasterKeyID" String}
  ServerSideEncryptionRule () {bucket_key_enabled "BucketKeyEnabled" bool,
    server_side_encryption_by_default "ServerSideEncryptionByDefault" ServerSideEncryptionByDefault}
}
