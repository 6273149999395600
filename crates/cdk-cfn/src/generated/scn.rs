// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SCN`, with the feature `scn`.

use crate::define::*;

resource! {
  DataIntegrationFlow DataIntegrationFlowRef "AWS::SCN::DataIntegrationFlow"
    (cfn "scn-dataintegrationflow") (instance_id "InstanceId" String as new,
    name "Name" String as new,
    sources "Sources" Vec<data_integration_flow::DataIntegrationFlowSource>,
    target "Target" data_integration_flow::DataIntegrationFlowTarget,
    transformation "Transformation" data_integration_flow::DataIntegrationFlowTransformation)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_last_modified_time "LastModifiedTime" String}
  mod data_integration_flow
  DataIntegrationFlowSource "dataintegrationflowsource" (source_name "SourceName" String,
    source_type "SourceType" String = "S3`, `DATASET")
    {dataset_source "DatasetSource" DatasetSourceConfiguration,
    s3_source "S3Source" S3SourceConfiguration}
  DataIntegrationFlowTarget "dataintegrationflowtarget"
    (target_type "TargetType" String = "DATASET")
    {dataset_target "DatasetTarget" DatasetTargetConfiguration}
  DataIntegrationFlowTransformation "dataintegrationflowtransformation"
    (transformation_type "TransformationType" String = "SQL`, `NONE")
    {sql_transformation "SqlTransformation" SqlTransformationConfiguration}
  DatasetOptions "datasetoptions" () {dedupe_records "DedupeRecords" bool,
    dedupe_strategy "DedupeStrategy" DedupeStrategy,
    load_type "LoadType" String = "INCREMENTAL`, `REPLACE"}
  DatasetSourceConfiguration "datasetsourceconfiguration"
    (dataset_identifier "DatasetIdentifier" String) {options "Options" DatasetOptions}
  DatasetTargetConfiguration "datasettargetconfiguration"
    (dataset_identifier "DatasetIdentifier" String) {options "Options" DatasetOptions}
  DedupeStrategy "dedupestrategy" (r#type "Type" String = "FIELD_PRIORITY")
    {field_priority "FieldPriority" FieldPriorityDedupeStrategyConfiguration}
  FieldPriorityDedupeField "fieldprioritydedupefield" (name "Name" String,
    sort_order "SortOrder" String = "ASC`, `DESC") {}
  FieldPriorityDedupeStrategyConfiguration "fieldprioritydedupestrategyconfiguration"
    (fields "Fields" Vec<FieldPriorityDedupeField>) {}
  S3Options "s3options" () {file_type "FileType" String = "CSV`, `PARQUET`, `JSON"}
  S3SourceConfiguration "s3sourceconfiguration" (bucket_name "BucketName" String,
    prefix "Prefix" String) {options "Options" S3Options}
  SqlTransformationConfiguration "sqltransformationconfiguration" (query "Query" String) {}
}

resource! {
  Dataset DatasetRef "AWS::SCN::Dataset" (cfn "scn-dataset")
    (instance_id "InstanceId" String as new, name "Name" String as new,
    namespace "Namespace" String as new) {description "Description" String,
    partition_spec "PartitionSpec" dataset::PartitionSpec as new,
    schema "Schema" dataset::Schema as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_last_modified_time "LastModifiedTime" String}
  mod dataset
  DataLakeDatasetPartitionField "datalakedatasetpartitionfield" (name "Name" String as new,
    transform "Transform" Transform as new) {}
  DataLakeDatasetPrimaryKeyField "datalakedatasetprimarykeyfield" (name "Name" String as new) {}
  DataLakeDatasetSchemaField "datalakedatasetschemafield" (is_required "IsRequired" bool as new,
    name "Name" String as new,
    r#type "Type" String = "INT`, `DOUBLE`, `STRING`, `TIMESTAMP`, `LONG" as new) {}
  PartitionSpec "partitionspec" (fields "Fields" Vec<DataLakeDatasetPartitionField> as new) {}
  Schema "schema" (fields "Fields" Vec<DataLakeDatasetSchemaField> as new,
    name "Name" String as new)
    {primary_keys "PrimaryKeys" Vec<DataLakeDatasetPrimaryKeyField> as new}
  Transform "transform" (r#type "Type" String = "YEAR`, `MONTH`, `DAY`, `HOUR`, `IDENTITY" as new)
    {}
}

resource! {
  Instance InstanceRef "AWS::SCN::Instance" (cfn "scn-instance") ()
    {instance_description "InstanceDescription" String, instance_name "InstanceName" String,
    tags "Tags" Vec<cfn::Tag>, web_app_dns_domain "WebAppDnsDomain" String as new}
    {attr_arn "Arn" String, attr_aws_account_id "AwsAccountId" String,
    attr_created_time "CreatedTime" String, attr_instance_id "InstanceId" String,
    attr_last_modified_time "LastModifiedTime" String, attr_state "State" String,
    attr_version_number "VersionNumber" f64}
}

resource! {
  Namespace NamespaceRef "AWS::SCN::Namespace" (cfn "scn-namespace")
    (instance_id "InstanceId" String as new, name "Name" String as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_last_modified_time "LastModifiedTime" String}
}
