// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::S3Outposts`, with the feature `s3`.

use crate::cfn::define::*;

resource! {
  AccessPoint AccessPointRef "AWS::S3Outposts::AccessPoint" (bucket "Bucket" String,
    name "Name" String, vpc_configuration "VpcConfiguration" access_point::VpcConfiguration)
    {policy "Policy" Json} {attr_arn "Arn" String}
}
shapes! { access_point "AWS::S3Outposts::AccessPoint"
  VpcConfiguration () {vpc_id "VpcId" String}
}

resource! {
  Bucket BucketRef "AWS::S3Outposts::Bucket" (bucket_name "BucketName" String,
    outpost_id "OutpostId" String)
    {lifecycle_configuration "LifecycleConfiguration" bucket::LifecycleConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { bucket "AWS::S3Outposts::Bucket"
  AbortIncompleteMultipartUpload (days_after_initiation "DaysAfterInitiation" i64) {}
  Filter () {and_operator "AndOperator" FilterAndOperator, prefix "Prefix" String,
    tag "Tag" FilterTag}
  FilterAndOperator (tags "Tags" Vec<FilterTag>) {prefix "Prefix" String}
  FilterTag (key "Key" String, value "Value" String) {}
  LifecycleConfiguration (rules "Rules" Vec<Rule>) {}
  Rule (status "Status" String)
    {abort_incomplete_multipart_upload "AbortIncompleteMultipartUpload" AbortIncompleteMultipartUpload,
    expiration_date "ExpirationDate" String, expiration_in_days "ExpirationInDays" i64,
    filter "Filter" Filter, id "Id" String}
}

resource! {
  BucketPolicy BucketPolicyRef "AWS::S3Outposts::BucketPolicy" (bucket "Bucket" String,
    policy_document "PolicyDocument" Json) {} {}
}

resource! {
  Endpoint EndpointRef "AWS::S3Outposts::Endpoint" (outpost_id "OutpostId" String,
    security_group_id "SecurityGroupId" String, subnet_id "SubnetId" String)
    {access_type "AccessType" String, customer_owned_ipv4_pool "CustomerOwnedIpv4Pool" String,
    failed_reason "FailedReason" endpoint::FailedReason} {attr_arn "Arn" String,
    attr_cidr_block "CidrBlock" String, attr_creation_time "CreationTime" String,
    attr_id "Id" String, attr_network_interfaces "NetworkInterfaces" Json,
    attr_status "Status" String}
}
shapes! { endpoint "AWS::S3Outposts::Endpoint"
  FailedReason () {error_code "ErrorCode" String, message "Message" String}
}
