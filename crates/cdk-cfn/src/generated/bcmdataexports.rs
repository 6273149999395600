// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::BCMDataExports`, with the feature `bcmdataexports`.

use crate::cfn::define::*;

resource! {
  Export ExportRef "AWS::BCMDataExports::Export" (export "Export" export::Export)
    {tags "Tags" Vec<export::ResourceTag>} {attr_export_export_arn "Export.ExportArn" String,
    attr_export_arn "ExportArn" String}
}
shapes! { export "AWS::BCMDataExports::Export"
  DataQuery (query_statement "QueryStatement" String)
    {table_configurations "TableConfigurations" Dict<Dict<String>>}
  DestinationConfigurations (s3_destination "S3Destination" S3Destination) {}
  Export (data_query "DataQuery" DataQuery,
    destination_configurations "DestinationConfigurations" DestinationConfigurations,
    name "Name" String, refresh_cadence "RefreshCadence" RefreshCadence)
    {description "Description" String, export_arn "ExportArn" String}
  RefreshCadence (frequency "Frequency" String) {}
  ResourceTag (key "Key" String, value "Value" String) {}
  S3Destination (s3_bucket "S3Bucket" String,
    s3_output_configurations "S3OutputConfigurations" S3OutputConfigurations,
    s3_prefix "S3Prefix" String, s3_region "S3Region" String)
    {s3_bucket_owner "S3BucketOwner" String}
  S3OutputConfigurations (compression "Compression" String, format "Format" String,
    output_type "OutputType" String, overwrite "Overwrite" String) {}
}
