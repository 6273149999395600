// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::OpenSearch`, with the feature `opensearch`.

use crate::cfn::define::*;

resource! {
  DataSource DataSourceRef "AWS::OpenSearch::DataSource"
    (data_source_type "DataSourceType" data_source::DataSourceType, domain_name "DomainName" String,
    name "Name" String) {description "Description" String} {attr_arn "Arn" String,
    attr_status "Status" String}
}
shapes! { data_source "AWS::OpenSearch::DataSource"
  DataSourceType () {s3_glue_data_catalog "S3GlueDataCatalog" S3GlueDataCatalog}
  S3GlueDataCatalog (role_arn "RoleArn" String) {}
}
