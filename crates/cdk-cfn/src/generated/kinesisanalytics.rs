// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::KinesisAnalytics`, with the feature `kinesis`.

use crate::cfn::define::*;

resource! {
  Application ApplicationRef "AWS::KinesisAnalytics::Application"
    (inputs "Inputs" Vec<application::Input>) {application_code "ApplicationCode" String,
    application_description "ApplicationDescription" String,
    application_name "ApplicationName" String} {attr_id "Id" String}
}
shapes! { application "AWS::KinesisAnalytics::Application"
  CSVMappingParameters (record_column_delimiter "RecordColumnDelimiter" String,
    record_row_delimiter "RecordRowDelimiter" String) {}
  Input (input_schema "InputSchema" InputSchema, name_prefix "NamePrefix" String)
    {input_parallelism "InputParallelism" InputParallelism,
    input_processing_configuration "InputProcessingConfiguration" InputProcessingConfiguration,
    kinesis_firehose_input "KinesisFirehoseInput" KinesisFirehoseInput,
    kinesis_streams_input "KinesisStreamsInput" KinesisStreamsInput}
  InputLambdaProcessor (resource_arn "ResourceARN" String, role_arn "RoleARN" String) {}
  InputParallelism () {count "Count" i64}
  InputProcessingConfiguration ()
    {input_lambda_processor "InputLambdaProcessor" InputLambdaProcessor}
  InputSchema (record_columns "RecordColumns" Vec<RecordColumn>,
    record_format "RecordFormat" RecordFormat) {record_encoding "RecordEncoding" String}
  JSONMappingParameters (record_row_path "RecordRowPath" String) {}
  KinesisFirehoseInput (resource_arn "ResourceARN" String, role_arn "RoleARN" String) {}
  KinesisStreamsInput (resource_arn "ResourceARN" String, role_arn "RoleARN" String) {}
  MappingParameters () {csv_mapping_parameters "CSVMappingParameters" CSVMappingParameters,
    json_mapping_parameters "JSONMappingParameters" JSONMappingParameters}
  RecordColumn (name "Name" String, sql_type "SqlType" String) {mapping "Mapping" String}
  RecordFormat (record_format_type "RecordFormatType" String)
    {mapping_parameters "MappingParameters" MappingParameters}
}

resource! {
  ApplicationOutput ApplicationOutputRef "AWS::KinesisAnalytics::ApplicationOutput"
    (application_name "ApplicationName" String, output "Output" application_output::Output) {}
    {attr_id "Id" String}
}
shapes! { application_output "AWS::KinesisAnalytics::ApplicationOutput"
  DestinationSchema () {record_format_type "RecordFormatType" String}
  KinesisFirehoseOutput (resource_arn "ResourceARN" String, role_arn "RoleARN" String) {}
  KinesisStreamsOutput (resource_arn "ResourceARN" String, role_arn "RoleARN" String) {}
  LambdaOutput (resource_arn "ResourceARN" String, role_arn "RoleARN" String) {}
  Output (destination_schema "DestinationSchema" DestinationSchema)
    {kinesis_firehose_output "KinesisFirehoseOutput" KinesisFirehoseOutput,
    kinesis_streams_output "KinesisStreamsOutput" KinesisStreamsOutput,
    lambda_output "LambdaOutput" LambdaOutput, name "Name" String}
}

resource! {
  ApplicationReferenceDataSource ApplicationReferenceDataSourceRef "AWS::KinesisAnalytics::ApplicationReferenceDataSource"
    (application_name "ApplicationName" String,
    reference_data_source "ReferenceDataSource" application_reference_data_source::ReferenceDataSource)
    {} {attr_id "Id" String}
}
shapes! { application_reference_data_source "AWS::KinesisAnalytics::ApplicationReferenceDataSource"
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
  S3ReferenceDataSource (bucket_arn "BucketARN" String, file_key "FileKey" String,
    reference_role_arn "ReferenceRoleARN" String) {}
}
