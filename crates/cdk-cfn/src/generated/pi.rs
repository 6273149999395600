// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::PI`, with the feature `pi`.

use crate::define::*;

resource! {
  PerfReports PerfReportsRef "AWS::PI::PerfReports" (cfn "pi-perfreports")
    (end_time "EndTime" String as new, identifier "Identifier" String as new,
    service_type "ServiceType" String = "RDS`, `DOCDB" as new, start_time "StartTime" String as new)
    {tags "Tags" Vec<cfn::Tag> as new} {attr_analysis_report_id "AnalysisReportId" String,
    attr_arn "Arn" String, attr_create_time "CreateTime" String, attr_status "Status" String}
}
