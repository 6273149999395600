// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MWAAServerless`, with the feature `mwaaserverless`.

use crate::cfn::define::*;

resource! {
  Workflow WorkflowRef "AWS::MWAAServerless::Workflow"
    (definition_s3_location "DefinitionS3Location" workflow::S3Location, role_arn "RoleArn" String)
    {code "Code" workflow::Code, description "Description" String,
    encryption_configuration "EncryptionConfiguration" workflow::EncryptionConfiguration,
    environment "Environment" workflow::Environment,
    logging_configuration "LoggingConfiguration" workflow::LoggingConfiguration, name "Name" String,
    network_configuration "NetworkConfiguration" workflow::NetworkConfiguration,
    tags "Tags" Dict<String>, trigger_mode "TriggerMode" String}
    {attr_code_snapshotted_at "CodeSnapshottedAt" String, attr_created_at "CreatedAt" String,
    attr_modified_at "ModifiedAt" String, attr_schedule_configuration "ScheduleConfiguration" Json,
    attr_workflow_arn "WorkflowArn" String, attr_workflow_status "WorkflowStatus" String,
    attr_workflow_version "WorkflowVersion" String}
}
shapes! { workflow "AWS::MWAAServerless::Workflow"
  Code () {s3_location "S3Location" CodeS3Location}
  CodeS3Location (bucket "Bucket" String, object_key "ObjectKey" String)
    {version_id "VersionId" String}
  EncryptionConfiguration (r#type "Type" String) {kms_key_id "KmsKeyId" String}
  Environment (variables "Variables" Dict<String>) {}
  LoggingConfiguration (log_group_name "LogGroupName" String) {}
  NetworkConfiguration () {security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>}
  S3Location (bucket "Bucket" String, object_key "ObjectKey" String) {version_id "VersionId" String}
}
