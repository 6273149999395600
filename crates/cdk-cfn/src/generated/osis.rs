// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::OSIS`, with the feature `osis`.

use crate::define::*;

resource! {
  Pipeline PipelineRef "AWS::OSIS::Pipeline" (cfn "osis-pipeline") (max_units "MaxUnits" i64,
    min_units "MinUnits" i64, pipeline_configuration_body "PipelineConfigurationBody" String,
    pipeline_name "PipelineName" String as new)
    {buffer_options "BufferOptions" pipeline::BufferOptions,
    encryption_at_rest_options "EncryptionAtRestOptions" pipeline::EncryptionAtRestOptions,
    log_publishing_options "LogPublishingOptions" pipeline::LogPublishingOptions,
    pipeline_role_arn "PipelineRoleArn" String,
    resource_policy "ResourcePolicy" pipeline::ResourcePolicy, tags "Tags" Vec<cfn::Tag>,
    vpc_options "VpcOptions" pipeline::VpcOptions}
    {attr_ingest_endpoint_urls "IngestEndpointUrls" Vec<String>,
    attr_pipeline_arn "PipelineArn" String, attr_vpc_endpoints "VpcEndpoints" Json,
    attr_vpc_endpoint_service "VpcEndpointService" String}
  mod pipeline
  BufferOptions "bufferoptions" (persistent_buffer_enabled "PersistentBufferEnabled" bool) {}
  CloudWatchLogDestination "cloudwatchlogdestination" (log_group "LogGroup" String) {}
  EncryptionAtRestOptions "encryptionatrestoptions" (kms_key_arn "KmsKeyArn" String) {}
  LogPublishingOptions "logpublishingoptions" ()
    {cloud_watch_log_destination "CloudWatchLogDestination" CloudWatchLogDestination,
    is_logging_enabled "IsLoggingEnabled" bool}
  ResourcePolicy "resourcepolicy" (policy "Policy" Json) {}
  VpcAttachmentOptions "vpcattachmentoptions" (attach_to_vpc "AttachToVpc" bool,
    cidr_block "CidrBlock" String) {}
  VpcOptions "vpcoptions" (subnet_ids "SubnetIds" Vec<String>)
    {security_group_ids "SecurityGroupIds" Vec<String>,
    vpc_attachment_options "VpcAttachmentOptions" VpcAttachmentOptions,
    vpc_endpoint_management "VpcEndpointManagement" String = "CUSTOMER`, `SERVICE"}
}

resource! {
  PipelineEndpoint PipelineEndpointRef "AWS::OSIS::PipelineEndpoint" (cfn "osis-pipelineendpoint")
    (pipeline_arn "PipelineArn" String as new,
    vpc_options "VpcOptions" pipeline_endpoint::VpcOptions as new) {} {attr_arn "Arn" String,
    attr_endpoint_id "EndpointId" String, attr_ingest_endpoint_url "IngestEndpointUrl" String,
    attr_status "Status" String, attr_vpc_id "VpcId" String}
  mod pipeline_endpoint
  VpcOptions "vpcoptions" () {security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnet_ids "SubnetIds" Vec<String> as new}
}
