// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::BCMDataExports`, with the feature `bcmdataexports`.

use crate::define::*;

resource! {
  Export ExportRef "AWS::BCMDataExports::Export" (cfn "bcmdataexports-export")
    (export "Export" export::Export) {tags "Tags" Vec<export::ResourceTag>}
    {attr_export_export_arn "Export.ExportArn" String, attr_export_arn "ExportArn" String}
  mod export
  DataQuery "dataquery" (query_statement "QueryStatement" String)
    {table_configurations "TableConfigurations" Dict<Dict<String>>}
  DestinationConfigurations "destinationconfigurations"
    (s3_destination "S3Destination" S3Destination) {}
  Export "export" (data_query "DataQuery" DataQuery,
    destination_configurations "DestinationConfigurations" DestinationConfigurations,
    name "Name" String as new, refresh_cadence "RefreshCadence" RefreshCadence as new)
    {description "Description" String, export_arn "ExportArn" String}
  RefreshCadence "refreshcadence" (frequency "Frequency" String = "SYNCHRONOUS" as new) {}
  ResourceTag "resourcetag" (key "Key" String, value "Value" String) {}
  S3Destination "s3destination" (s3_bucket "S3Bucket" String,
    s3_output_configurations "S3OutputConfigurations" S3OutputConfigurations,
    s3_prefix "S3Prefix" String, s3_region "S3Region" String)
    {s3_bucket_owner "S3BucketOwner" String}
  S3OutputConfigurations "s3outputconfigurations"
    (compression "Compression" String = "GZIP`, `PARQUET`, `ZIP",
    format "Format" String = "TEXT_OR_CSV`, `PARQUET",
    output_type "OutputType" String = "CUSTOM`, `ATHENA`, `REDSHIFT",
    overwrite "Overwrite" String = "CREATE_NEW_REPORT`, `OVERWRITE_REPORT") {}
}
