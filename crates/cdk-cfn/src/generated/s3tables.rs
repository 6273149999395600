// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::S3Tables`, with the feature `s3`.

use crate::define::*;

resource! {
  Namespace NamespaceRef "AWS::S3Tables::Namespace" (cfn "s3tables-namespace")
    (namespace "Namespace" String as new, table_bucket_arn "TableBucketARN" String as new) {} {}
}

resource! {
  StorageLens StorageLensRef "AWS::S3Tables::StorageLens" (cfn "s3tables-storagelens")
    (advanced_metrics_categories "AdvancedMetricsCategories" Vec<String> = "ActivityMetrics`, `MaintenanceMetrics`, `StorageMetrics",
    is_enabled "IsEnabled" bool,
    storage_lens_configuration_id "StorageLensConfigurationId" String as new)
    {aws_org "AwsOrg" storage_lens::AwsOrg, data_export "DataExport" storage_lens::DataExport,
    exclude "Exclude" storage_lens::StorageLensScope,
    include "Include" storage_lens::StorageLensScope, tags "Tags" Vec<cfn::Tag>}
    {attr_storage_lens_arn "StorageLensArn" String}
  mod storage_lens
  AwsOrg "awsorg" (arn "Arn" String) {}
  CloudWatchMetrics "cloudwatchmetrics" (is_enabled "IsEnabled" bool) {}
  DataExport "dataexport" () {cloud_watch_metrics "CloudWatchMetrics" CloudWatchMetrics,
    s3_bucket_destination "S3BucketDestination" S3BucketDestination,
    storage_lens_table_destination "StorageLensTableDestination" StorageLensTableDestination}
  EncryptionConfiguration "encryptionconfiguration"
    (sse_algorithm "SSEAlgorithm" String = "AES256`, `aws:kms") {kms_key_arn "KMSKeyArn" String}
  S3BucketDestination "s3bucketdestination" (account_id "AccountId" String, arn "Arn" String,
    format "Format" String = "CSV`, `Parquet",
    output_schema_version "OutputSchemaVersion" String = "V_1")
    {encryption "Encryption" EncryptionConfiguration, prefix "Prefix" String}
  StorageLensScope "storagelensscope" () {regions "Regions" Vec<String>,
    table_buckets "TableBuckets" Vec<String>}
  StorageLensTableDestination "storagelenstabledestination" (is_enabled "IsEnabled" bool)
    {encryption "Encryption" EncryptionConfiguration}
}

resource! {
  Table TableRef "AWS::S3Tables::Table" (cfn "s3tables-table") (namespace "Namespace" String,
    open_table_format "OpenTableFormat" String = "ICEBERG" as new,
    table_bucket_arn "TableBucketARN" String as new, table_name "TableName" String)
    {compaction "Compaction" table::Compaction,
    iceberg_metadata "IcebergMetadata" table::IcebergMetadata as new,
    snapshot_management "SnapshotManagement" table::SnapshotManagement,
    storage_class_configuration "StorageClassConfiguration" table::StorageClassConfiguration as new,
    tags "Tags" Vec<cfn::Tag>, without_metadata "WithoutMetadata" String = "Yes" as new}
    {attr_table_arn "TableARN" String, attr_version_token "VersionToken" String,
    attr_warehouse_location "WarehouseLocation" String}
  mod table
  Compaction "compaction" () {status "Status" String = "enabled`, `disabled",
    target_file_size_mb "TargetFileSizeMB" i64}
  IcebergMetadata "icebergmetadata" ()
    {iceberg_partition_spec "IcebergPartitionSpec" IcebergPartitionSpec as new,
    iceberg_schema "IcebergSchema" IcebergSchema as new,
    iceberg_schema_v2 "IcebergSchemaV2" IcebergSchemaV2 as new,
    iceberg_sort_order "IcebergSortOrder" IcebergSortOrder as new,
    table_properties "TableProperties" Dict<String> as new}
  IcebergPartitionField "icebergpartitionfield" (name "Name" String as new,
    source_id "SourceId" i64 as new, transform "Transform" String as new)
    {field_id "FieldId" i64 as new}
  IcebergPartitionSpec "icebergpartitionspec" (fields "Fields" Vec<IcebergPartitionField> as new)
    {spec_id "SpecId" i64 as new}
  IcebergSchema "icebergschema" (schema_field_list "SchemaFieldList" Vec<SchemaField> as new) {}
  IcebergSchemaV2 "icebergschemav2"
    (schema_v2_field_list "SchemaV2FieldList" Vec<SchemaV2Field> as new,
    schema_v2_field_type "SchemaV2FieldType" String = "struct" as new)
    {identifier_field_ids "IdentifierFieldIds" Vec<i64> as new, schema_id "SchemaId" i64 as new}
  IcebergSortField "icebergsortfield" (direction "Direction" String = "asc`, `desc" as new,
    null_order "NullOrder" String = "nulls-first`, `nulls-last" as new,
    source_id "SourceId" i64 as new, transform "Transform" String as new) {}
  IcebergSortOrder "icebergsortorder" (fields "Fields" Vec<IcebergSortField> as new)
    {order_id "OrderId" i64 as new}
  SchemaField "schemafield" (name "Name" String as new, r#type "Type" String as new)
    {id "Id" i64 as new, required "Required" bool as new}
  SchemaV2Field "schemav2field" (id "Id" i64 as new, name "Name" String as new,
    required "Required" bool as new, r#type "Type" Json as new) {doc "Doc" String as new}
  SnapshotManagement "snapshotmanagement" () {max_snapshot_age_hours "MaxSnapshotAgeHours" i64,
    min_snapshots_to_keep "MinSnapshotsToKeep" i64, status "Status" String = "enabled`, `disabled"}
  StorageClassConfiguration "storageclassconfiguration" ()
    {storage_class "StorageClass" String = "STANDARD`, `INTELLIGENT_TIERING" as new}
}

resource! {
  TableBucket TableBucketRef "AWS::S3Tables::TableBucket" (cfn "s3tables-tablebucket")
    (table_bucket_name "TableBucketName" String as new)
    {encryption_configuration "EncryptionConfiguration" table_bucket::EncryptionConfiguration,
    logging_configuration "LoggingConfiguration" table_bucket::LoggingConfiguration,
    metrics_configuration "MetricsConfiguration" table_bucket::MetricsConfiguration,
    replication_configuration "ReplicationConfiguration" table_bucket::ReplicationConfiguration,
    storage_class_configuration "StorageClassConfiguration" table_bucket::StorageClassConfiguration,
    tags "Tags" Vec<cfn::Tag>,
    unreferenced_file_removal "UnreferencedFileRemoval" table_bucket::UnreferencedFileRemoval}
    {attr_table_bucket_arn "TableBucketARN" String}
  mod table_bucket
  EncryptionConfiguration "encryptionconfiguration" () {kms_key_arn "KMSKeyArn" String,
    sse_algorithm "SSEAlgorithm" String = "AES256`, `aws:kms"}
  LoggingConfiguration "loggingconfiguration" (target_bucket "TargetBucket" String,
    target_object_key_format "TargetObjectKeyFormat" TargetObjectKeyFormat,
    target_prefix "TargetPrefix" String) {}
  MetricsConfiguration "metricsconfiguration" () {status "Status" String = "Enabled`, `Disabled"}
  PartitionedPrefix "partitionedprefix"
    (partition_date_source "PartitionDateSource" String = "EventTime`, `DeliveryTime") {}
  ReplicationConfiguration "replicationconfiguration" (role "Role" String,
    rules "Rules" Vec<ReplicationRule>) {}
  ReplicationDestination "replicationdestination"
    (destination_table_bucket_arn "DestinationTableBucketARN" String) {}
  ReplicationRule "replicationrule" (destinations "Destinations" Vec<ReplicationDestination>) {}
  StorageClassConfiguration "storageclassconfiguration" ()
    {storage_class "StorageClass" String = "STANDARD`, `INTELLIGENT_TIERING"}
  TargetObjectKeyFormat "targetobjectkeyformat"
    (partitioned_prefix "PartitionedPrefix" PartitionedPrefix) {}
  UnreferencedFileRemoval "unreferencedfileremoval" () {noncurrent_days "NoncurrentDays" i64,
    status "Status" String = "Enabled`, `Disabled", unreferenced_days "UnreferencedDays" i64}
}

resource! {
  TableBucketPolicy TableBucketPolicyRef "AWS::S3Tables::TableBucketPolicy"
    (cfn "s3tables-tablebucketpolicy") (resource_policy "ResourcePolicy" Json,
    table_bucket_arn "TableBucketARN" String as new) {} {}
}

resource! {
  TablePolicy TablePolicyRef "AWS::S3Tables::TablePolicy" (cfn "s3tables-tablepolicy")
    (resource_policy "ResourcePolicy" Json, table_arn "TableARN" String as new) {}
    {attr_namespace "Namespace" String, attr_table_bucket_arn "TableBucketARN" String,
    attr_table_name "TableName" String}
}
