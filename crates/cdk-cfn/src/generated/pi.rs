// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::PI`, with the feature `pi`.

use crate::cfn::define::*;

resource! {
  PerfReports PerfReportsRef "AWS::PI::PerfReports" (end_time "EndTime" String,
    identifier "Identifier" String, service_type "ServiceType" String,
    start_time "StartTime" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_analysis_report_id "AnalysisReportId" String, attr_arn "Arn" String,
    attr_create_time "CreateTime" String, attr_status "Status" String}
}
