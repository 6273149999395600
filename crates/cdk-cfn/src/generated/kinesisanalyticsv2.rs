// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::KinesisAnalyticsV2`, with the feature `kinesis`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::KinesisAnalyticsV2::Application"
    (cfn "kinesisanalyticsv2-application") (runtime_environment "RuntimeEnvironment" String as new,
    service_execution_role "ServiceExecutionRole" String)
    {application_configuration "ApplicationConfiguration" application::ApplicationConfiguration,
    application_description "ApplicationDescription" String,
    application_maintenance_configuration "ApplicationMaintenanceConfiguration" application::ApplicationMaintenanceConfiguration,
    application_mode "ApplicationMode" String = "INTERACTIVE`, `STREAMING" as new,
    application_name "ApplicationName" String as new,
    run_configuration "RunConfiguration" application::RunConfiguration, tags "Tags" Vec<cfn::Tag>}
    {}
  mod application
  ApplicationCodeConfiguration "applicationcodeconfiguration"
    (code_content "CodeContent" CodeContent,
    code_content_type "CodeContentType" String = "PLAINTEXT`, `ZIPFILE") {}
  ApplicationConfiguration "applicationconfiguration" ()
    {application_code_configuration "ApplicationCodeConfiguration" ApplicationCodeConfiguration,
    application_encryption_configuration "ApplicationEncryptionConfiguration" ApplicationEncryptionConfiguration,
    application_snapshot_configuration "ApplicationSnapshotConfiguration" ApplicationSnapshotConfiguration,
    application_system_rollback_configuration "ApplicationSystemRollbackConfiguration" ApplicationSystemRollbackConfiguration,
    environment_properties "EnvironmentProperties" EnvironmentProperties,
    flink_application_configuration "FlinkApplicationConfiguration" FlinkApplicationConfiguration,
    sql_application_configuration "SqlApplicationConfiguration" SqlApplicationConfiguration,
    vpc_configurations "VpcConfigurations" Vec<VpcConfiguration>,
    zeppelin_application_configuration "ZeppelinApplicationConfiguration" ZeppelinApplicationConfiguration}
  ApplicationEncryptionConfiguration "applicationencryptionconfiguration"
    (key_type "KeyType" String = "AWS_OWNED_KEY`, `CUSTOMER_MANAGED_KEY") {key_id "KeyId" String}
  ApplicationMaintenanceConfiguration "applicationmaintenanceconfiguration"
    (application_maintenance_window_start_time "ApplicationMaintenanceWindowStartTime" String) {}
  ApplicationRestoreConfiguration "applicationrestoreconfiguration"
    (application_restore_type "ApplicationRestoreType" String = "SKIP_RESTORE_FROM_SNAPSHOT`, `RESTORE_FROM_LATEST_SNAPSHOT`, `RESTORE_FROM_CUSTOM_SNAPSHOT")
    {snapshot_arn "SnapshotArn" String, snapshot_name "SnapshotName" String}
  ApplicationSnapshotConfiguration "applicationsnapshotconfiguration"
    (snapshots_enabled "SnapshotsEnabled" bool)
    {snapshot_mode "SnapshotMode" String = "APPLICATION_SNAPSHOTS_LEGACY`, `ENHANCED_SNAPSHOTS"}
  ApplicationSystemRollbackConfiguration "applicationsystemrollbackconfiguration"
    (rollback_enabled "RollbackEnabled" bool) {}
  CSVMappingParameters "csvmappingparameters"
    (record_column_delimiter "RecordColumnDelimiter" String,
    record_row_delimiter "RecordRowDelimiter" String) {}
  CatalogConfiguration "catalogconfiguration" ()
    {glue_data_catalog_configuration "GlueDataCatalogConfiguration" GlueDataCatalogConfiguration}
  CheckpointConfiguration "checkpointconfiguration"
    (configuration_type "ConfigurationType" String = "DEFAULT`, `CUSTOM")
    {checkpointing_enabled "CheckpointingEnabled" bool,
    checkpoint_interval "CheckpointInterval" i64,
    min_pause_between_checkpoints "MinPauseBetweenCheckpoints" i64}
  CodeContent "codecontent" () {s3_content_location "S3ContentLocation" S3ContentLocation,
    text_content "TextContent" String, zip_file_content "ZipFileContent" String}
  CustomArtifactConfiguration "customartifactconfiguration"
    (artifact_type "ArtifactType" String = "DEPENDENCY_JAR`, `UDF")
    {maven_reference "MavenReference" MavenReference,
    s3_content_location "S3ContentLocation" S3ContentLocation}
  DeployAsApplicationConfiguration "deployasapplicationconfiguration"
    (s3_content_location "S3ContentLocation" S3ContentBaseLocation) {}
  EnvironmentProperties "environmentproperties" ()
    {property_groups "PropertyGroups" Vec<PropertyGroup>}
  FlinkApplicationConfiguration "flinkapplicationconfiguration" ()
    {checkpoint_configuration "CheckpointConfiguration" CheckpointConfiguration,
    monitoring_configuration "MonitoringConfiguration" MonitoringConfiguration,
    parallelism_configuration "ParallelismConfiguration" ParallelismConfiguration}
  FlinkRunConfiguration "flinkrunconfiguration" ()
    {allow_non_restored_state "AllowNonRestoredState" bool}
  GlueDataCatalogConfiguration "gluedatacatalogconfiguration" () {database_arn "DatabaseARN" String}
  Input "input" (input_schema "InputSchema" InputSchema, name_prefix "NamePrefix" String)
    {input_parallelism "InputParallelism" InputParallelism,
    input_processing_configuration "InputProcessingConfiguration" InputProcessingConfiguration,
    kinesis_firehose_input "KinesisFirehoseInput" KinesisFirehoseInput,
    kinesis_streams_input "KinesisStreamsInput" KinesisStreamsInput}
  InputLambdaProcessor "inputlambdaprocessor" (resource_arn "ResourceARN" String) {}
  InputParallelism "inputparallelism" () {count "Count" i64}
  InputProcessingConfiguration "inputprocessingconfiguration" ()
    {input_lambda_processor "InputLambdaProcessor" InputLambdaProcessor}
  InputSchema "inputschema" (record_columns "RecordColumns" Vec<RecordColumn>,
    record_format "RecordFormat" RecordFormat) {record_encoding "RecordEncoding" String}
  JSONMappingParameters "jsonmappingparameters" (record_row_path "RecordRowPath" String) {}
  KinesisFirehoseInput "kinesisfirehoseinput" (resource_arn "ResourceARN" String) {}
  KinesisStreamsInput "kinesisstreamsinput" (resource_arn "ResourceARN" String) {}
  MappingParameters "mappingparameters" ()
    {csv_mapping_parameters "CSVMappingParameters" CSVMappingParameters,
    json_mapping_parameters "JSONMappingParameters" JSONMappingParameters}
  MavenReference "mavenreference" (artifact_id "ArtifactId" String, group_id "GroupId" String,
    version "Version" String) {}
  MonitoringConfiguration "monitoringconfiguration"
    (configuration_type "ConfigurationType" String = "DEFAULT`, `CUSTOM")
    {log_level "LogLevel" String = "DEBUG`, `INFO`, `WARN`, `ERROR",
    metrics_level "MetricsLevel" String = "APPLICATION`, `OPERATOR`, `PARALLELISM`, `TASK"}
  ParallelismConfiguration "parallelismconfiguration"
    (configuration_type "ConfigurationType" String = "CUSTOM`, `DEFAULT")
    {auto_scaling_enabled "AutoScalingEnabled" bool, parallelism "Parallelism" i64,
    parallelism_per_kpu "ParallelismPerKPU" i64}
  PropertyGroup "propertygroup" () {property_group_id "PropertyGroupId" String,
    property_map "PropertyMap" Dict<String>}
  RecordColumn "recordcolumn" (name "Name" String, sql_type "SqlType" String)
    {mapping "Mapping" String}
  RecordFormat "recordformat" (record_format_type "RecordFormatType" String)
    {mapping_parameters "MappingParameters" MappingParameters}
  RunConfiguration "runconfiguration" ()
    {application_restore_configuration "ApplicationRestoreConfiguration" ApplicationRestoreConfiguration,
    flink_run_configuration "FlinkRunConfiguration" FlinkRunConfiguration}
  S3ContentBaseLocation "s3contentbaselocation" (bucket_arn "BucketARN" String)
    {base_path "BasePath" String}
  S3ContentLocation "s3contentlocation" (bucket_arn "BucketARN" String, file_key "FileKey" String)
    {object_version "ObjectVersion" String}
  SqlApplicationConfiguration "sqlapplicationconfiguration" () {inputs "Inputs" Vec<Input>}
  VpcConfiguration "vpcconfiguration" (security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>) {}
  ZeppelinApplicationConfiguration "zeppelinapplicationconfiguration" ()
    {catalog_configuration "CatalogConfiguration" CatalogConfiguration,
    custom_artifacts_configuration "CustomArtifactsConfiguration" Vec<CustomArtifactConfiguration>,
    deploy_as_application_configuration "DeployAsApplicationConfiguration" DeployAsApplicationConfiguration,
    monitoring_configuration "MonitoringConfiguration" ZeppelinMonitoringConfiguration}
  ZeppelinMonitoringConfiguration "zeppelinmonitoringconfiguration" ()
    {log_level "LogLevel" String = "DEBUG`, `INFO`, `WARN`, `ERROR"}
}

resource! {
  ApplicationCloudWatchLoggingOption ApplicationCloudWatchLoggingOptionRef "AWS::KinesisAnalyticsV2::ApplicationCloudWatchLoggingOption"
    (cfn "kinesisanalyticsv2-applicationcloudwatchloggingoption")
    (application_name "ApplicationName" String as new,
    cloud_watch_logging_option "CloudWatchLoggingOption" application_cloud_watch_logging_option::CloudWatchLoggingOption)
    {} {attr_id "Id" String}
  mod application_cloud_watch_logging_option
  CloudWatchLoggingOption "cloudwatchloggingoption" (log_stream_arn "LogStreamARN" String) {}
}

resource! {
  ApplicationOutput ApplicationOutputRef "AWS::KinesisAnalyticsV2::ApplicationOutput"
    (cfn "kinesisanalyticsv2-applicationoutput") (application_name "ApplicationName" String as new,
    output "Output" application_output::Output) {} {attr_id "Id" String}
  mod application_output
  DestinationSchema "destinationschema" () {record_format_type "RecordFormatType" String}
  KinesisFirehoseOutput "kinesisfirehoseoutput" (resource_arn "ResourceARN" String) {}
  KinesisStreamsOutput "kinesisstreamsoutput" (resource_arn "ResourceARN" String) {}
  LambdaOutput "lambdaoutput" (resource_arn "ResourceARN" String) {}
  Output "output" (destination_schema "DestinationSchema" DestinationSchema)
    {kinesis_firehose_output "KinesisFirehoseOutput" KinesisFirehoseOutput,
    kinesis_streams_output "KinesisStreamsOutput" KinesisStreamsOutput,
    lambda_output "LambdaOutput" LambdaOutput, name "Name" String as new}
}

resource! {
  ApplicationReferenceDataSource ApplicationReferenceDataSourceRef "AWS::KinesisAnalyticsV2::ApplicationReferenceDataSource"
    (cfn "kinesisanalyticsv2-applicationreferencedatasource")
    (application_name "ApplicationName" String as new,
    reference_data_source "ReferenceDataSource" application_reference_data_source::ReferenceDataSource)
    {} {attr_id "Id" String}
  mod application_reference_data_source
  CSVMappingParameters "csvmappingparameters"
    (record_column_delimiter "RecordColumnDelimiter" String,
    record_row_delimiter "RecordRowDelimiter" String) {}
  JSONMappingParameters "jsonmappingparameters" (record_row_path "RecordRowPath" String) {}
  MappingParameters "mappingparameters" ()
    {csv_mapping_parameters "CSVMappingParameters" CSVMappingParameters,
    json_mapping_parameters "JSONMappingParameters" JSONMappingParameters}
  RecordColumn "recordcolumn" (name "Name" String, sql_type "SqlType" String)
    {mapping "Mapping" String}
  RecordFormat "recordformat" (record_format_type "RecordFormatType" String)
    {mapping_parameters "MappingParameters" MappingParameters}
  ReferenceDataSource "referencedatasource" (reference_schema "ReferenceSchema" ReferenceSchema)
    {s3_reference_data_source "S3ReferenceDataSource" S3ReferenceDataSource,
    table_name "TableName" String as new}
  ReferenceSchema "referenceschema" (record_columns "RecordColumns" Vec<RecordColumn>,
    record_format "RecordFormat" RecordFormat) {record_encoding "RecordEncoding" String}
  S3ReferenceDataSource "s3referencedatasource" (bucket_arn "BucketARN" String,
    file_key "FileKey" String) {}
}

resource! {
  Snapshot SnapshotRef "AWS::KinesisAnalyticsV2::Snapshot" (cfn "kinesisanalyticsv2-snapshot")
    (snapshot_name "SnapshotName" String as new) {application_name "ApplicationName" String as new,
    import_source_configuration "ImportSourceConfiguration" snapshot::ImportSourceConfiguration as new,
    snapshot_description "SnapshotDescription" String as new,
    snapshot_encryption_configuration_description "SnapshotEncryptionConfigurationDescription" snapshot::SnapshotEncryptionConfigurationDescription as new,
    snapshot_format "SnapshotFormat" String = "CANONICAL" as new, tags "Tags" Vec<cfn::Tag>}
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
  mod snapshot
  ImportSourceConfiguration "importsourceconfiguration"
    (import_role_arn "ImportRoleArn" String as new,
    source_s3_prefix_location "SourceS3PrefixLocation" S3PrefixLocation as new,
    source_type "SourceType" String = "S3" as new)
    {source_encryption_configuration "SourceEncryptionConfiguration" SnapshotEncryptionConfigurationDescription as new}
  S3PrefixLocation "s3prefixlocation" (bucket_arn "BucketARN" String as new,
    key_prefix "KeyPrefix" String as new) {}
  SnapshotEncryptionConfigurationDescription "snapshotencryptionconfigurationdescription"
    (key_type "KeyType" String = "AWS_OWNED_KEY`, `CUSTOMER_MANAGED_KEY" as new)
    {key_id "KeyId" String as new}
}
