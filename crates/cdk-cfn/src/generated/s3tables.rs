// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::S3Tables`, with the feature `s3`.

use crate::cfn::define::*;

resource! {
  Namespace NamespaceRef "AWS::S3Tables::Namespace" (namespace "Namespace" String,
    table_bucket_arn "TableBucketARN" String) {} {}
}

resource! {
  StorageLens StorageLensRef "AWS::S3Tables::StorageLens"
    (advanced_metrics_categories "AdvancedMetricsCategories" Vec<String>,
    is_enabled "IsEnabled" bool, storage_lens_configuration_id "StorageLensConfigurationId" String)
    {aws_org "AwsOrg" storage_lens::AwsOrg, data_export "DataExport" storage_lens::DataExport,
    exclude "Exclude" storage_lens::StorageLensScope,
    include "Include" storage_lens::StorageLensScope, tags "Tags" Vec<cfn::Tag>}
    {attr_storage_lens_arn "StorageLensArn" String}
}
shapes! { storage_lens "AWS::S3Tables::StorageLens"
  AwsOrg (arn "Arn" String) {}
  CloudWatchMetrics (is_enabled "IsEnabled" bool) {}
  DataExport () {cloud_watch_metrics "CloudWatchMetrics" CloudWatchMetrics,
    s3_bucket_destination "S3BucketDestination" S3BucketDestination,
    storage_lens_table_destination "StorageLensTableDestination" StorageLensTableDestination}
  EncryptionConfiguration (sse_algorithm "SSEAlgorithm" String) {kms_key_arn "KMSKeyArn" String}
  S3BucketDestination (account_id "AccountId" String, arn "Arn" String, format "Format" String,
    output_schema_version "OutputSchemaVersion" String)
    {encryption "Encryption" EncryptionConfiguration, prefix "Prefix" String}
  StorageLensScope () {regions "Regions" Vec<String>, table_buckets "TableBuckets" Vec<String>}
  StorageLensTableDestination (is_enabled "IsEnabled" bool)
    {encryption "Encryption" EncryptionConfiguration}
}

resource! {
  Table TableRef "AWS::S3Tables::Table" (namespace "Namespace" String,
    open_table_format "OpenTableFormat" String, table_bucket_arn "TableBucketARN" String,
    table_name "TableName" String) {compaction "Compaction" table::Compaction,
    iceberg_metadata "IcebergMetadata" table::IcebergMetadata,
    snapshot_management "SnapshotManagement" table::SnapshotManagement,
    storage_class_configuration "StorageClassConfiguration" table::StorageClassConfiguration,
    tags "Tags" Vec<cfn::Tag>, without_metadata "WithoutMetadata" String}
    {attr_table_arn "TableARN" String, attr_version_token "VersionToken" String,
    attr_warehouse_location "WarehouseLocation" String}
}
shapes! { table "AWS::S3Tables::Table"
  Compaction () {status "Status" String, target_file_size_mb "TargetFileSizeMB" i64}
  IcebergMetadata () {iceberg_partition_spec "IcebergPartitionSpec" IcebergPartitionSpec,
    iceberg_schema "IcebergSchema" IcebergSchema,
    iceberg_schema_v2 "IcebergSchemaV2" IcebergSchemaV2,
    iceberg_sort_order "IcebergSortOrder" IcebergSortOrder,
    table_properties "TableProperties" Dict<String>}
  IcebergPartitionField (name "Name" String, source_id "SourceId" i64, transform "Transform" String)
    {field_id "FieldId" i64}
  IcebergPartitionSpec (fields "Fields" Vec<IcebergPartitionField>) {spec_id "SpecId" i64}
  IcebergSchema (schema_field_list "SchemaFieldList" Vec<SchemaField>) {}
  IcebergSchemaV2 (schema_v2_field_list "SchemaV2FieldList" Vec<SchemaV2Field>,
    schema_v2_field_type "SchemaV2FieldType" String)
    {identifier_field_ids "IdentifierFieldIds" Vec<i64>, schema_id "SchemaId" i64}
  IcebergSortField (direction "Direction" String, null_order "NullOrder" String,
    source_id "SourceId" i64, transform "Transform" String) {}
  IcebergSortOrder (fields "Fields" Vec<IcebergSortField>) {order_id "OrderId" i64}
  SchemaField (name "Name" String, r#type "Type" String) {id "Id" i64, required "Required" bool}
  SchemaV2Field (id "Id" i64, name "Name" String, required "Required" bool, r#type "Type" Json)
    {doc "Doc" String}
  SnapshotManagement () {max_snapshot_age_hours "MaxSnapshotAgeHours" i64,
    min_snapshots_to_keep "MinSnapshotsToKeep" i64, status "Status" String}
  StorageClassConfiguration () {storage_class "StorageClass" String}
}

resource! {
  TableBucket TableBucketRef "AWS::S3Tables::TableBucket"
    (table_bucket_name "TableBucketName" String)
    {encryption_configuration "EncryptionConfiguration" table_bucket::EncryptionConfiguration,
    logging_configuration "LoggingConfiguration" table_bucket::LoggingConfiguration,
    metrics_configuration "MetricsConfiguration" table_bucket::MetricsConfiguration,
    replication_configuration "ReplicationConfiguration" table_bucket::ReplicationConfiguration,
    storage_class_configuration "StorageClassConfiguration" table_bucket::StorageClassConfiguration,
    tags "Tags" Vec<cfn::Tag>,
    unreferenced_file_removal "UnreferencedFileRemoval" table_bucket::UnreferencedFileRemoval}
    {attr_table_bucket_arn "TableBucketARN" String}
}
shapes! { table_bucket "AWS::S3Tables::TableBucket"
  EncryptionConfiguration () {kms_key_arn "KMSKeyArn" String, sse_algorithm "SSEAlgorithm" String}
  LoggingConfiguration (target_bucket "TargetBucket" String,
    target_object_key_format "TargetObjectKeyFormat" TargetObjectKeyFormat,
    target_prefix "TargetPrefix" String) {}
  MetricsConfiguration () {status "Status" String}
  PartitionedPrefix (partition_date_source "PartitionDateSource" String) {}
  ReplicationConfiguration (role "Role" String, rules "Rules" Vec<ReplicationRule>) {}
  ReplicationDestination (destination_table_bucket_arn "DestinationTableBucketARN" String) {}
  ReplicationRule (destinations "Destinations" Vec<ReplicationDestination>) {}
  StorageClassConfiguration () {storage_class "StorageClass" String}
  TargetObjectKeyFormat (partitioned_prefix "PartitionedPrefix" PartitionedPrefix) {}
  UnreferencedFileRemoval () {noncurrent_days "NoncurrentDays" i64, status "Status" String,
    unreferenced_days "UnreferencedDays" i64}
}

resource! {
  TableBucketPolicy TableBucketPolicyRef "AWS::S3Tables::TableBucketPolicy"
    (resource_policy "ResourcePolicy" Json, table_bucket_arn "TableBucketARN" String) {} {}
}

resource! {
  TablePolicy TablePolicyRef "AWS::S3Tables::TablePolicy" (resource_policy "ResourcePolicy" Json,
    table_arn "TableARN" String) {} {attr_namespace "Namespace" String,
    attr_table_bucket_arn "TableBucketARN" String, attr_table_name "TableName" String}
}
