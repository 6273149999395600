// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MWAAServerless`, with the feature `mwaaserverless`.

use crate::define::*;

resource! {
  Workflow WorkflowRef "AWS::MWAAServerless::Workflow" (cfn "mwaaserverless-workflow")
    (definition_s3_location "DefinitionS3Location" workflow::S3Location, role_arn "RoleArn" String)
    {code "Code" workflow::Code, description "Description" String,
    encryption_configuration "EncryptionConfiguration" workflow::EncryptionConfiguration as new,
    environment "Environment" workflow::Environment,
    logging_configuration "LoggingConfiguration" workflow::LoggingConfiguration,
    name "Name" String as new,
    network_configuration "NetworkConfiguration" workflow::NetworkConfiguration,
    tags "Tags" Dict<String>, trigger_mode "TriggerMode" String}
    {attr_code_snapshotted_at "CodeSnapshottedAt" String, attr_created_at "CreatedAt" String,
    attr_modified_at "ModifiedAt" String, attr_schedule_configuration "ScheduleConfiguration" Json,
    attr_workflow_arn "WorkflowArn" String, attr_workflow_status "WorkflowStatus" String,
    attr_workflow_version "WorkflowVersion" String}
  mod workflow
  Code "code" () {s3_location "S3Location" CodeS3Location}
  CodeS3Location "codes3location" (bucket "Bucket" String, object_key "ObjectKey" String)
    {version_id "VersionId" String}
  EncryptionConfiguration "encryptionconfiguration"
    (r#type "Type" String = "AWS_MANAGED_KEY`, `CUSTOMER_MANAGED_KEY" as new)
    {kms_key_id "KmsKeyId" String as new}
  Environment "environment" (variables "Variables" Dict<String>) {}
  LoggingConfiguration "loggingconfiguration" (log_group_name "LogGroupName" String) {}
  NetworkConfiguration "networkconfiguration" () {security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>}
  S3Location "s3location" (bucket "Bucket" String, object_key "ObjectKey" String)
    {version_id "VersionId" String}
}
