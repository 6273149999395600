// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::S3Outposts`, with the feature `s3`.

use crate::define::*;

resource! {
  AccessPoint AccessPointRef "AWS::S3Outposts::AccessPoint" (cfn "s3outposts-accesspoint")
    (bucket "Bucket" String as new, name "Name" String as new,
    vpc_configuration "VpcConfiguration" access_point::VpcConfiguration as new)
    {policy "Policy" Json} {attr_arn "Arn" String}
  mod access_point
  VpcConfiguration "vpcconfiguration" () {vpc_id "VpcId" String as new}
}

resource! {
  Bucket BucketRef "AWS::S3Outposts::Bucket" (cfn "s3outposts-bucket")
    (bucket_name "BucketName" String as new, outpost_id "OutpostId" String as new)
    {lifecycle_configuration "LifecycleConfiguration" bucket::LifecycleConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod bucket
  AbortIncompleteMultipartUpload "abortincompletemultipartupload"
    (days_after_initiation "DaysAfterInitiation" i64) {}
  Filter "filter" () {and_operator "AndOperator" FilterAndOperator, prefix "Prefix" String,
    tag "Tag" FilterTag}
  FilterAndOperator "filterandoperator" (tags "Tags" Vec<FilterTag>) {prefix "Prefix" String}
  FilterTag "filtertag" (key "Key" String, value "Value" String) {}
  LifecycleConfiguration "lifecycleconfiguration" (rules "Rules" Vec<Rule>) {}
  Rule "rule" (status "Status" String = "Enabled`, `Disabled")
    {abort_incomplete_multipart_upload "AbortIncompleteMultipartUpload" AbortIncompleteMultipartUpload,
    expiration_date "ExpirationDate" String, expiration_in_days "ExpirationInDays" i64,
    filter "Filter" Filter, id "Id" String}
}

resource! {
  BucketPolicy BucketPolicyRef "AWS::S3Outposts::BucketPolicy" (cfn "s3outposts-bucketpolicy")
    (bucket "Bucket" String as new, policy_document "PolicyDocument" Json) {} {}
}

resource! {
  Endpoint EndpointRef "AWS::S3Outposts::Endpoint" (cfn "s3outposts-endpoint")
    (outpost_id "OutpostId" String as new, security_group_id "SecurityGroupId" String as new,
    subnet_id "SubnetId" String as new)
    {access_type "AccessType" String = "CustomerOwnedIp`, `Private" as new,
    customer_owned_ipv4_pool "CustomerOwnedIpv4Pool" String as new,
    failed_reason "FailedReason" endpoint::FailedReason} {attr_arn "Arn" String,
    attr_cidr_block "CidrBlock" String, attr_creation_time "CreationTime" String,
    attr_id "Id" String, attr_network_interfaces "NetworkInterfaces" Json,
    attr_status "Status" String}
  mod endpoint
  FailedReason "failedreason" () {error_code "ErrorCode" String, message "Message" String}
}
