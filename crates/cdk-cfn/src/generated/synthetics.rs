// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Synthetics`, with the feature `synthetics`.

use crate::cfn::define::*;

resource! {
  Canary CanaryRef "AWS::Synthetics::Canary" (artifact_s3_location "ArtifactS3Location" String,
    code "Code" canary::Code, execution_role_arn "ExecutionRoleArn" String, name "Name" String,
    runtime_version "RuntimeVersion" String, schedule "Schedule" canary::Schedule)
    {artifact_config "ArtifactConfig" canary::ArtifactConfig,
    browser_configs "BrowserConfigs" Vec<canary::BrowserConfig>,
    delete_lambda_resources_on_canary_deletion "DeleteLambdaResourcesOnCanaryDeletion" bool,
    dry_run_and_update "DryRunAndUpdate" bool,
    failure_retention_period "FailureRetentionPeriod" i64, kms_key_arn "KmsKeyArn" String,
    provisioned_resource_cleanup "ProvisionedResourceCleanup" String,
    replicas "Replicas" Vec<canary::Replica>,
    resources_to_replicate_tags "ResourcesToReplicateTags" Vec<String>,
    run_config "RunConfig" canary::RunConfig,
    start_canary_after_creation "StartCanaryAfterCreation" bool,
    success_retention_period "SuccessRetentionPeriod" i64, tags "Tags" Vec<cfn::Tag>,
    visual_reference "VisualReference" canary::VisualReference,
    visual_references "VisualReferences" Vec<canary::VisualReference>,
    vpc_config "VPCConfig" canary::VPCConfig}
    {attr_code_source_location_arn "Code.SourceLocationArn" String, attr_id "Id" String,
    attr_state "State" String}
}
shapes! { canary "AWS::Synthetics::Canary"
  ArtifactConfig () {s3_encryption "S3Encryption" S3Encryption}
  BaseScreenshot (screenshot_name "ScreenshotName" String)
    {ignore_coordinates "IgnoreCoordinates" Vec<String>}
  BrowserConfig (browser_type "BrowserType" String) {}
  Code () {blueprint_types "BlueprintTypes" Vec<String>,
    dependencies "Dependencies" Vec<Dependency>, handler "Handler" String,
    s3_bucket "S3Bucket" String, s3_key "S3Key" String, s3_object_version "S3ObjectVersion" String,
    script "Script" String, source_location_arn "SourceLocationArn" String}
  Dependency (reference "Reference" String) {r#type "Type" String}
  Replica (location "Location" String) {canary_state "CanaryState" String,
    kms_key_arn "KmsKeyArn" String, last_modified "LastModified" f64,
    replication_status "ReplicationStatus" ReplicaReplicationStatus,
    resources_to_replicate_tags "ResourcesToReplicateTags" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    vpc_config "VpcConfig" VPCConfig}
  ReplicaReplicationStatus () {state "State" String}
  RetryConfig (max_retries "MaxRetries" i64) {}
  RunConfig () {active_tracing "ActiveTracing" bool,
    environment_variables "EnvironmentVariables" Dict<String>,
    ephemeral_storage "EphemeralStorage" i64, memory_in_mb "MemoryInMB" i64,
    timeout_in_seconds "TimeoutInSeconds" i64}
  S3Encryption () {encryption_mode "EncryptionMode" String, kms_key_arn "KmsKeyArn" String}
  Schedule (expression "Expression" String) {duration_in_seconds "DurationInSeconds" String,
    retry_config "RetryConfig" RetryConfig}
  VPCConfig (security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>)
    {ipv6_allowed_for_dual_stack "Ipv6AllowedForDualStack" bool, vpc_id "VpcId" String}
  VisualReference (base_canary_run_id "BaseCanaryRunId" String)
    {base_screenshots "BaseScreenshots" Vec<BaseScreenshot>, browser_type "BrowserType" String}
}

resource! {
  Group GroupRef "AWS::Synthetics::Group" (name "Name" String)
    {resource_arns "ResourceArns" Vec<String>, tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}
