// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Synthetics`, with the feature `synthetics`.

use crate::define::*;

resource! {
  Canary CanaryRef "AWS::Synthetics::Canary" (cfn "synthetics-canary")
    (artifact_s3_location "ArtifactS3Location" String, code "Code" canary::Code,
    execution_role_arn "ExecutionRoleArn" String, name "Name" String as new,
    runtime_version "RuntimeVersion" String, schedule "Schedule" canary::Schedule)
    {artifact_config "ArtifactConfig" canary::ArtifactConfig,
    browser_configs "BrowserConfigs" Vec<canary::BrowserConfig>,
    delete_lambda_resources_on_canary_deletion "DeleteLambdaResourcesOnCanaryDeletion" bool,
    dry_run_and_update "DryRunAndUpdate" bool,
    failure_retention_period "FailureRetentionPeriod" i64, kms_key_arn "KmsKeyArn" String,
    provisioned_resource_cleanup "ProvisionedResourceCleanup" String = "AUTOMATIC`, `OFF",
    replicas "Replicas" Vec<canary::Replica>,
    resources_to_replicate_tags "ResourcesToReplicateTags" Vec<String> = "lambda-function",
    run_config "RunConfig" canary::RunConfig,
    start_canary_after_creation "StartCanaryAfterCreation" bool,
    success_retention_period "SuccessRetentionPeriod" i64, tags "Tags" Vec<cfn::Tag>,
    visual_reference "VisualReference" canary::VisualReference,
    visual_references "VisualReferences" Vec<canary::VisualReference>,
    vpc_config "VPCConfig" canary::VPCConfig}
    {attr_code_source_location_arn "Code.SourceLocationArn" String, attr_id "Id" String,
    attr_state "State" String}
  mod canary
  ArtifactConfig "artifactconfig" () {s3_encryption "S3Encryption" S3Encryption}
  BaseScreenshot "basescreenshot" (screenshot_name "ScreenshotName" String)
    {ignore_coordinates "IgnoreCoordinates" Vec<String>}
  BrowserConfig "browserconfig" (browser_type "BrowserType" String = "CHROME`, `FIREFOX") {}
  Code "code" () {blueprint_types "BlueprintTypes" Vec<String>,
    dependencies "Dependencies" Vec<Dependency>, handler "Handler" String,
    s3_bucket "S3Bucket" String, s3_key "S3Key" String, s3_object_version "S3ObjectVersion" String,
    script "Script" String, source_location_arn "SourceLocationArn" String}
  Dependency "dependency" (reference "Reference" String) {r#type "Type" String = "LambdaLayer"}
  Replica "replica" (location "Location" String) {canary_state "CanaryState" String,
    kms_key_arn "KmsKeyArn" String, last_modified "LastModified" f64,
    replication_status "ReplicationStatus" ReplicaReplicationStatus,
    resources_to_replicate_tags "ResourcesToReplicateTags" Vec<String> = "lambda-function",
    tags "Tags" Vec<cfn::Tag>, vpc_config "VpcConfig" VPCConfig}
  ReplicaReplicationStatus "replicareplicationstatus" () {state "State" String}
  RetryConfig "retryconfig" (max_retries "MaxRetries" i64) {}
  RunConfig "runconfig" () {active_tracing "ActiveTracing" bool,
    environment_variables "EnvironmentVariables" Dict<String>,
    ephemeral_storage "EphemeralStorage" i64, memory_in_mb "MemoryInMB" i64,
    timeout_in_seconds "TimeoutInSeconds" i64}
  S3Encryption "s3encryption" () {encryption_mode "EncryptionMode" String,
    kms_key_arn "KmsKeyArn" String}
  Schedule "schedule" (expression "Expression" String)
    {duration_in_seconds "DurationInSeconds" String, retry_config "RetryConfig" RetryConfig}
  VPCConfig "vpcconfig" (security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>) {ipv6_allowed_for_dual_stack "Ipv6AllowedForDualStack" bool,
    vpc_id "VpcId" String}
  VisualReference "visualreference" (base_canary_run_id "BaseCanaryRunId" String)
    {base_screenshots "BaseScreenshots" Vec<BaseScreenshot>,
    browser_type "BrowserType" String = "CHROME`, `FIREFOX"}
}

resource! {
  Group GroupRef "AWS::Synthetics::Group" (cfn "synthetics-group") (name "Name" String as new)
    {resource_arns "ResourceArns" Vec<String>, tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}
