// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CUR`, with the feature `cur`.

use crate::define::*;

resource! {
  ReportDefinition ReportDefinitionRef "AWS::CUR::ReportDefinition" (cfn "cur-reportdefinition")
    (compression "Compression" String = "ZIP`, `GZIP`, `Parquet",
    format "Format" String = "textORcsv`, `Parquet",
    refresh_closed_reports "RefreshClosedReports" bool, report_name "ReportName" String as new,
    report_versioning "ReportVersioning" String = "CREATE_NEW_REPORT`, `OVERWRITE_REPORT" as new,
    s3_bucket "S3Bucket" String, s3_prefix "S3Prefix" String, s3_region "S3Region" String,
    time_unit "TimeUnit" String = "HOURLY`, `DAILY`, `MONTHLY" as new)
    {additional_artifacts "AdditionalArtifacts" Vec<String>,
    additional_schema_elements "AdditionalSchemaElements" Vec<String> as new,
    billing_view_arn "BillingViewArn" String as new, tags "Tags" Vec<cfn::Tag>} {}
}
