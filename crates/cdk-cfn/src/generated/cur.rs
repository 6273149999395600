// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CUR`, with the feature `cur`.

use crate::cfn::define::*;

resource! {
  ReportDefinition ReportDefinitionRef "AWS::CUR::ReportDefinition"
    (compression "Compression" String, format "Format" String,
    refresh_closed_reports "RefreshClosedReports" bool, report_name "ReportName" String,
    report_versioning "ReportVersioning" String, s3_bucket "S3Bucket" String,
    s3_prefix "S3Prefix" String, s3_region "S3Region" String, time_unit "TimeUnit" String)
    {additional_artifacts "AdditionalArtifacts" Vec<String>,
    additional_schema_elements "AdditionalSchemaElements" Vec<String>,
    billing_view_arn "BillingViewArn" String, tags "Tags" Vec<cfn::Tag>} {}
}
