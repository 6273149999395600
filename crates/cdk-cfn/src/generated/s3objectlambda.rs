// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::S3ObjectLambda`, with the feature `s3`.

use crate::define::*;

resource! {
  AccessPoint AccessPointRef "AWS::S3ObjectLambda::AccessPoint" (cfn "s3objectlambda-accesspoint")
    (object_lambda_configuration "ObjectLambdaConfiguration" access_point::ObjectLambdaConfiguration)
    {name "Name" String as new} {attr_alias "Alias" Json, attr_alias_status "Alias.Status" String,
    attr_alias_value "Alias.Value" String, attr_arn "Arn" String,
    attr_creation_date "CreationDate" String, attr_policy_status "PolicyStatus" Json,
    attr_policy_status_is_public "PolicyStatus.IsPublic" bool,
    attr_public_access_block_configuration "PublicAccessBlockConfiguration" Json,
    attr_public_access_block_configuration_block_public_acls "PublicAccessBlockConfiguration.BlockPublicAcls" bool,
    attr_public_access_block_configuration_block_public_policy "PublicAccessBlockConfiguration.BlockPublicPolicy" bool,
    attr_public_access_block_configuration_ignore_public_acls "PublicAccessBlockConfiguration.IgnorePublicAcls" bool,
    attr_public_access_block_configuration_restrict_public_buckets "PublicAccessBlockConfiguration.RestrictPublicBuckets" bool}
  mod access_point
  AwsLambda "awslambda" (function_arn "FunctionArn" String)
    {function_payload "FunctionPayload" String}
  ContentTransformation "contenttransformation" (aws_lambda "AwsLambda" AwsLambda) {}
  ObjectLambdaConfiguration "objectlambdaconfiguration"
    (supporting_access_point "SupportingAccessPoint" String,
    transformation_configurations "TransformationConfigurations" Vec<TransformationConfiguration>)
    {allowed_features "AllowedFeatures" Vec<String>,
    cloud_watch_metrics_enabled "CloudWatchMetricsEnabled" bool}
  TransformationConfiguration "transformationconfiguration" (actions "Actions" Vec<String>,
    content_transformation "ContentTransformation" ContentTransformation) {}
}

resource! {
  AccessPointPolicy AccessPointPolicyRef "AWS::S3ObjectLambda::AccessPointPolicy"
    (cfn "s3objectlambda-accesspointpolicy")
    (object_lambda_access_point "ObjectLambdaAccessPoint" String as new,
    policy_document "PolicyDocument" Json) {} {}
}
