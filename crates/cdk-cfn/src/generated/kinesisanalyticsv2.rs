// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::KinesisAnalyticsV2`, with the feature `kinesis`.

use crate::cfn::define::*;

resource! {
  Application ApplicationRef "AWS::KinesisAnalyticsV2::Application"
    (runtime_environment "RuntimeEnvironment" String,
    service_execution_role "ServiceExecutionRole" String)
    {application_configuration "ApplicationConfiguration" application::ApplicationConfiguration,
    application_description "ApplicationDescription" String,
    application_maintenance_configuration "ApplicationMaintenanceConfiguration" application::ApplicationMaintenanceConfiguration,
    application_mode "ApplicationMode" String, application_name "ApplicationName" String,
    run_configuration "RunConfiguration" application::RunConfiguration, tags "Tags" Vec<cfn::Tag>}
    {}
}
shapes! { application "AWS::KinesisAnalyticsV2::Application"
  ApplicationCodeConfiguration (code_content "CodeContent" CodeContent,
    code_content_type "CodeContentType" String) {}
  ApplicationConfiguration ()
    {application_code_configuration "ApplicationCodeConfiguration" ApplicationCodeConfiguration,
    application_encryption_configuration "ApplicationEncryptionConfiguration" ApplicationEncryptionConfiguration,
    application_snapshot_configuration "ApplicationSnapshotConfiguration" ApplicationSnapshotConfiguration,
    application_system_rollback_configuration "ApplicationSystemRollbackConfiguration" ApplicationSystemRollbackConfiguration,
    environment_properties "EnvironmentProperties" EnvironmentProperties,
    flink_application_configuration "FlinkApplicationConfiguration" FlinkApplicationConfiguration,
    sql_application_configuration "SqlApplicationConfiguration" SqlApplicationConfiguration,
    vpc_configurations "VpcConfigurations" Vec<VpcConfiguration>,
    zeppelin_application_configuration "ZeppelinApplicationConfiguration" ZeppelinApplicationConfiguration}
  ApplicationEncryptionConfiguration (key_type "KeyType" String) {key_id "KeyId" String}
  ApplicationMaintenanceConfiguration
    (application_maintenance_window_start_time "ApplicationMaintenanceWindowStartTime" String) {}
  ApplicationRestoreConfiguration (application_restore_type "ApplicationRestoreType" String)
    {snapshot_arn "SnapshotArn" String, snapshot_name "SnapshotName" String}
  ApplicationSnapshotConfiguration (snapshots_enabled "SnapshotsEnabled" bool)
    {snapshot_mode "SnapshotMode" String}
  ApplicationSystemRollbackConfiguration (rollback_enabled "RollbackEnabled" bool) {}
  CSVMappingParameters (record_column_delimiter "RecordColumnDelimiter" String,
    record_row_delimiter "RecordRowDelimiter" String) {}
  CatalogConfiguration ()
    {glue_data_catalog_configuration "GlueDataCatalogConfiguration" GlueDataCatalogConfiguration}
  CheckpointConfiguration (configuration_type "ConfigurationType" String)
    {checkpointing_enabled "CheckpointingEnabled" bool,
    checkpoint_interval "CheckpointInterval" i64,
    min_pause_between_checkpoints "MinPauseBetweenCheckpoints" i64}
  CodeContent () {s3_content_location "S3ContentLocation" S3ContentLocation,
    text_content "TextContent" String, zip_file_content "ZipFileContent" String}
  CustomArtifactConfiguration (artifact_type "ArtifactType" String)
    {maven_reference "MavenReference" MavenReference,
    s3_content_location "S3ContentLocation" S3ContentLocation}
  DeployAsApplicationConfiguration (s3_content_location "S3ContentLocation" S3ContentBaseLocation)
    {}
  EnvironmentProperties () {property_groups "PropertyGroups" Vec<PropertyGroup>}
  FlinkApplicationConfiguration ()
    {checkpoint_configuration "CheckpointConfiguration" CheckpointConfiguration,
    monitoring_configuration "MonitoringConfiguration" MonitoringConfiguration,
    parallelism_configuration "ParallelismConfiguration" ParallelismConfiguration}
  FlinkRunConfiguration () {allow_non_restored_state "AllowNonRestoredState" bool}
  GlueDataCatalogConfiguration () {database_arn "DatabaseARN" String}
  Input (input_schema "InputSchema" InputSchema, name_prefix "NamePrefix" String)
    {input_parallelism "InputParallelism" InputParallelism,
    input_processing_configuration "InputProcessingConfiguration" InputProcessingConfiguration,
    kinesis_firehose_input "KinesisFirehoseInput" KinesisFirehoseInput,
    kinesis_streams_input "KinesisStreamsInput" KinesisStreamsInput}
  InputLambdaProcessor (resource_arn "ResourceARN" String) {}
  InputParallelism () {count "Count" i64}
  InputProcessingConfiguration ()
    {input_lambda_processor "InputLambdaProcessor" InputLambdaProcessor}
  InputSchema (record_columns "RecordColumns" Vec<RecordColumn>,
    record_format "RecordFormat" RecordFormat) {record_encoding "RecordEncoding" String}
  JSONMappingParameters (record_row_path "RecordRowPath" String) {}
  KinesisFirehoseInput (resource_arn "ResourceARN" String) {}
  KinesisStreamsInput (resource_arn "ResourceARN" String) {}
  MappingParameters () {csv_mapping_parameters "CSVMappingParameters" CSVMappingParameters,
    json_mapping_parameters "JSONMappingParameters" JSONMappingParameters}
  MavenReference (artifact_id "ArtifactId" String, group_id "GroupId" String,
    version "Version" String) {}
  MonitoringConfiguration (configuration_type "ConfigurationType" String)
    {log_level "LogLevel" String, metrics_level "MetricsLevel" String}
  ParallelismConfiguration (configuration_type "ConfigurationType" String)
    {auto_scaling_enabled "AutoScalingEnabled" bool, parallelism "Parallelism" i64,
    parallelism_per_kpu "ParallelismPerKPU" i64}
  PropertyGroup () {property_group_id "PropertyGroupId" String,
    property_map "PropertyMap" Dict<String>}
  RecordColumn (name "Name" String, sql_type "SqlType" String) {mapping "Mapping" String}
  RecordFormat (record_format_type "RecordFormatType" String)
    {mapping_parameters "MappingParameters" MappingParameters}
  RunConfiguration ()
    {application_restore_configuration "ApplicationRestoreConfiguration" ApplicationRestoreConfiguration,
    flink_run_configuration "FlinkRunConfiguration" FlinkRunConfiguration}
  S3ContentBaseLocation (bucket_arn "BucketARN" String) {base_path "BasePath" String}
  S3ContentLocation (bucket_arn "BucketARN" String, file_key "FileKey" String)
    {object_version "ObjectVersion" String}
  SqlApplicationConfiguration () {inputs "Inputs" Vec<Input>}
  VpcConfiguration (security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>) {}
  ZeppelinApplicationConfiguration ()
    {catalog_configuration "CatalogConfiguration" CatalogConfiguration,
    custom_artifacts_configuration "CustomArtifactsConfiguration" Vec<CustomArtifactConfiguration>,
    deploy_as_application_configuration "DeployAsApplicationConfiguration" DeployAsApplicationConfiguration,
    monitoring_configuration "MonitoringConfiguration" ZeppelinMonitoringConfiguration}
  ZeppelinMonitoringConfiguration () {log_level "LogLevel" String}
}

resource! {
  ApplicationCloudWatchLoggingOption ApplicationCloudWatchLoggingOptionRef "AWS::KinesisAnalyticsV2::ApplicationCloudWatchLoggingOption"
    (application_name "ApplicationName" String,
    cloud_watch_logging_option "CloudWatchLoggingOption" application_cloud_watch_logging_option::CloudWatchLoggingOption)
    {} {attr_id "Id" String}
}
shapes! { application_cloud_watch_logging_option "AWS::KinesisAnalyticsV2::ApplicationCloudWatchLoggingOption"
  CloudWatchLoggingOption (log_stream_arn "LogStreamARN" String) {}
}

resource! {
  ApplicationOutput ApplicationOutputRef "AWS::KinesisAnalyticsV2::ApplicationOutput"
    (application_name "ApplicationName" String, output "Output" application_output::Output) {}
    {attr_id "Id" String}
}
shapes! { application_output "AWS::KinesisAnalyticsV2::ApplicationOutput"
  DestinationSchema () {record_format_type "RecordFormatType" String}
  KinesisFirehoseOutput (resource_arn "ResourceARN" String) {}
  KinesisStreamsOutput (resource_arn "ResourceARN" String) {}
  LambdaOutput (resource_arn "ResourceARN" String) {}
  Output (destination_schema "DestinationSchema" DestinationSchema)
    {kinesis_firehose_output "KinesisFirehoseOutput" KinesisFirehoseOutput,
    kinesis_streams_output "KinesisStreamsOutput" KinesisStreamsOutput,
    lambda_output "LambdaOutput" LambdaOutput, name "Name" String}
}

resource! {
  ApplicationReferenceDataSource ApplicationReferenceDataSourceRef "AWS::KinesisAnalyticsV2::ApplicationReferenceDataSource"
    (application_name "ApplicationName" String,
    reference_data_source "ReferenceDataSource" application_reference_data_source::ReferenceDataSource)
    {} {attr_id "Id" String}
}
shapes! { application_reference_data_source "AWS::KinesisAnalyticsV2::ApplicationReferenceDataSource"
  CSVMappingParameters (record_column_delimiter "RecordColumnDelimiter" String,
    record_row_delimiter "RecordRowDelimiter" String) {}
  JSONMappingParameters (record_row_path "RecordRowPath" String) {}
  MappingParameters () {csv_mapping_parameters "CSVMappingParameters" CSVMappingParameters,
    json_mapping_parameters "JSONMappingParameters" JSONMappingParameters}
  RecordColumn (name "Name" String, sql_type "SqlType" String) {mapping "Mapping" String}
  RecordFormat (record_format_type "RecordFormatType" String)
    {mapping_parameters "MappingParameters" MappingParameters}
  ReferenceDataSource (reference_schema "ReferenceSchema" ReferenceSchema)
    {s3_reference_data_source "S3ReferenceDataSource" S3ReferenceDataSource,
    table_name "TableName" String}
  ReferenceSchema (record_columns "RecordColumns" Vec<RecordColumn>,
    record_format "RecordFormat" RecordFormat) {record_encoding "RecordEncoding" String}
  S3ReferenceDataSource (bucket_arn "BucketARN" String, file_key "FileKey" String) {}
}

resource! {
  Snapshot SnapshotRef "AWS::KinesisAnalyticsV2::Snapshot" (snapshot_name "SnapshotName" String)
    {application_name "ApplicationName" String,
    import_source_configuration "ImportSourceConfiguration" snapshot::ImportSourceConfiguration,
    snapshot_description "SnapshotDescription" String,
    snapshot_encryption_configuration_description "SnapshotEncryptionConfigurationDescription" snapshot::SnapshotEncryptionConfigurationDescription,
    snapshot_format "SnapshotFormat" String, tags "Tags" Vec<cfn::Tag>}
    {attr_runtime_environment "RuntimeEnvironment" String, attr_snapshot_arn "SnapshotArn" String,
    attr_snapshot_creation_timestamp "SnapshotCreationTimestamp" String,
    attr_snapshot_initiator "SnapshotInitiator" String,
    attr_snapshot_initiator_operation "SnapshotInitiatorOperation" String,
    attr_snapshot_size_in_bytes "SnapshotSizeInBytes" i64,
    attr_snapshot_source_description "SnapshotSourceDescription" Json,
    attr_snapshot_source_description_s3_prefix_location_bucket_arn "SnapshotSourceDescription.S3PrefixLocation.BucketARN" String,
    attr_snapshot_source_description_s3_prefix_location_key_prefix "SnapshotSourceDescription.S3PrefixLocation.KeyPrefix" String,
    attr_snapshot_source_description_source_application_description_application_creation_timestamp "SnapshotSourceDescription.SourceApplicationDescription.ApplicationCreationTimestamp" String,
    attr_snapshot_source_description_source_application_description_application_name "SnapshotSourceDescription.SourceApplicationDescription.ApplicationName" String,
    attr_snapshot_source_description_source_application_description_application_version_id "SnapshotSourceDescription.SourceApplicationDescription.ApplicationVersionId" i64,
    attr_snapshot_status "SnapshotStatus" String}
}
shapes! { snapshot "AWS::KinesisAnalyticsV2::Snapshot"
  ImportSourceConfiguration (import_role_arn "ImportRoleArn" String,
    source_s3_prefix_location "SourceS3PrefixLocation" S3PrefixLocation,
    source_type "SourceType" String)
    {source_encryption_configuration "SourceEncryptionConfiguration" SnapshotEncryptionConfigurationDescription}
  S3PrefixLocation (bucket_arn "BucketARN" String, key_prefix "KeyPrefix" String) {}
  SnapshotEncryptionConfigurationDescription (key_type "KeyType" String) {key_id "KeyId" String}
}
