// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SCN`, with the feature `scn`.

use crate::cfn::define::*;

resource! {
  DataIntegrationFlow DataIntegrationFlowRef "AWS::SCN::DataIntegrationFlow"
    (instance_id "InstanceId" String, name "Name" String,
    sources "Sources" Vec<data_integration_flow::DataIntegrationFlowSource>,
    target "Target" data_integration_flow::DataIntegrationFlowTarget,
    transformation "Transformation" data_integration_flow::DataIntegrationFlowTransformation)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_last_modified_time "LastModifiedTime" String}
}
shapes! { data_integration_flow "AWS::SCN::DataIntegrationFlow"
  DataIntegrationFlowSource (source_name "SourceName" String, source_type "SourceType" String)
    {dataset_source "DatasetSource" DatasetSourceConfiguration,
    s3_source "S3Source" S3SourceConfiguration}
  DataIntegrationFlowTarget (target_type "TargetType" String)
    {dataset_target "DatasetTarget" DatasetTargetConfiguration}
  DataIntegrationFlowTransformation (transformation_type "TransformationType" String)
    {sql_transformation "SqlTransformation" SqlTransformationConfiguration}
  DatasetOptions () {dedupe_records "DedupeRecords" bool,
    dedupe_strategy "DedupeStrategy" DedupeStrategy, load_type "LoadType" String}
  DatasetSourceConfiguration (dataset_identifier "DatasetIdentifier" String)
    {options "Options" DatasetOptions}
  DatasetTargetConfiguration (dataset_identifier "DatasetIdentifier" String)
    {options "Options" DatasetOptions}
  DedupeStrategy (r#type "Type" String)
    {field_priority "FieldPriority" FieldPriorityDedupeStrategyConfiguration}
  FieldPriorityDedupeField (name "Name" String, sort_order "SortOrder" String) {}
  FieldPriorityDedupeStrategyConfiguration (fields "Fields" Vec<FieldPriorityDedupeField>) {}
  S3Options () {file_type "FileType" String}
  S3SourceConfiguration (bucket_name "BucketName" String, prefix "Prefix" String)
    {options "Options" S3Options}
  SqlTransformationConfiguration (query "Query" String) {}
}

resource! {
  Dataset DatasetRef "AWS::SCN::Dataset" (instance_id "InstanceId" String, name "Name" String,
    namespace "Namespace" String) {description "Description" String,
    partition_spec "PartitionSpec" dataset::PartitionSpec, schema "Schema" dataset::Schema,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_last_modified_time "LastModifiedTime" String}
}
shapes! { dataset "AWS::SCN::Dataset"
  DataLakeDatasetPartitionField (name "Name" String, transform "Transform" Transform) {}
  DataLakeDatasetPrimaryKeyField (name "Name" String) {}
  DataLakeDatasetSchemaField (is_required "IsRequired" bool, name "Name" String,
    r#type "Type" String) {}
  PartitionSpec (fields "Fields" Vec<DataLakeDatasetPartitionField>) {}
  Schema (fields "Fields" Vec<DataLakeDatasetSchemaField>, name "Name" String)
    {primary_keys "PrimaryKeys" Vec<DataLakeDatasetPrimaryKeyField>}
  Transform (r#type "Type" String) {}
}

resource! {
  Instance InstanceRef "AWS::SCN::Instance" () {instance_description "InstanceDescription" String,
    instance_name "InstanceName" String, tags "Tags" Vec<cfn::Tag>,
    web_app_dns_domain "WebAppDnsDomain" String} {attr_arn "Arn" String,
    attr_aws_account_id "AwsAccountId" String, attr_created_time "CreatedTime" String,
    attr_instance_id "InstanceId" String, attr_last_modified_time "LastModifiedTime" String,
    attr_state "State" String, attr_version_number "VersionNumber" f64}
}

resource! {
  Namespace NamespaceRef "AWS::SCN::Namespace" (instance_id "InstanceId" String, name "Name" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_last_modified_time "LastModifiedTime" String}
}
