// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::KinesisAnalytics`, with the feature `kinesis`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::KinesisAnalytics::Application"
    (cfn "kinesisanalytics-application") (inputs "Inputs" Vec<application::Input>)
    {application_code "ApplicationCode" String,
    application_description "ApplicationDescription" String,
    application_name "ApplicationName" String as new} {attr_id "Id" String}
  mod application
  CSVMappingParameters "csvmappingparameters"
    (record_column_delimiter "RecordColumnDelimiter" String,
    record_row_delimiter "RecordRowDelimiter" String) {}
  Input "input" (input_schema "InputSchema" InputSchema, name_prefix "NamePrefix" String)
    {input_parallelism "InputParallelism" InputParallelism,
    input_processing_configuration "InputProcessingConfiguration" InputProcessingConfiguration,
    kinesis_firehose_input "KinesisFirehoseInput" KinesisFirehoseInput,
    kinesis_streams_input "KinesisStreamsInput" KinesisStreamsInput}
  InputLambdaProcessor "inputlambdaprocessor" (resource_arn "ResourceARN" String,
    role_arn "RoleARN" String) {}
  InputParallelism "inputparallelism" () {count "Count" i64}
  InputProcessingConfiguration "inputprocessingconfiguration" ()
    {input_lambda_processor "InputLambdaProcessor" InputLambdaProcessor}
  InputSchema "inputschema" (record_columns "RecordColumns" Vec<RecordColumn>,
    record_format "RecordFormat" RecordFormat) {record_encoding "RecordEncoding" String}
  JSONMappingParameters "jsonmappingparameters" (record_row_path "RecordRowPath" String) {}
  KinesisFirehoseInput "kinesisfirehoseinput" (resource_arn "ResourceARN" String,
    role_arn "RoleARN" String) {}
  KinesisStreamsInput "kinesisstreamsinput" (resource_arn "ResourceARN" String,
    role_arn "RoleARN" String) {}
  MappingParameters "mappingparameters" ()
    {csv_mapping_parameters "CSVMappingParameters" CSVMappingParameters,
    json_mapping_parameters "JSONMappingParameters" JSONMappingParameters}
  RecordColumn "recordcolumn" (name "Name" String, sql_type "SqlType" String)
    {mapping "Mapping" String}
  RecordFormat "recordformat" (record_format_type "RecordFormatType" String)
    {mapping_parameters "MappingParameters" MappingParameters}
}

resource! {
  ApplicationOutput ApplicationOutputRef "AWS::KinesisAnalytics::ApplicationOutput"
    (cfn "kinesisanalytics-applicationoutput") (application_name "ApplicationName" String as new,
    output "Output" application_output::Output) {} {attr_id "Id" String}
  mod application_output
  DestinationSchema "destinationschema" () {record_format_type "RecordFormatType" String}
  KinesisFirehoseOutput "kinesisfirehoseoutput" (resource_arn "ResourceARN" String,
    role_arn "RoleARN" String) {}
  KinesisStreamsOutput "kinesisstreamsoutput" (resource_arn "ResourceARN" String,
    role_arn "RoleARN" String) {}
  LambdaOutput "lambdaoutput" (resource_arn "ResourceARN" String, role_arn "RoleARN" String) {}
  Output "output" (destination_schema "DestinationSchema" DestinationSchema)
    {kinesis_firehose_output "KinesisFirehoseOutput" KinesisFirehoseOutput,
    kinesis_streams_output "KinesisStreamsOutput" KinesisStreamsOutput,
    lambda_output "LambdaOutput" LambdaOutput, name "Name" String as new}
}

resource! {
  ApplicationReferenceDataSource ApplicationReferenceDataSourceRef "AWS::KinesisAnalytics::ApplicationReferenceDataSource"
    (cfn "kinesisanalytics-applicationreferencedatasource")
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
    table_name "TableName" String}
  ReferenceSchema "referenceschema" (record_columns "RecordColumns" Vec<RecordColumn>,
    record_format "RecordFormat" RecordFormat) {record_encoding "RecordEncoding" String}
  S3ReferenceDataSource "s3referencedatasource" (bucket_arn "BucketARN" String,
    file_key "FileKey" String, reference_role_arn "ReferenceRoleARN" String) {}
}
