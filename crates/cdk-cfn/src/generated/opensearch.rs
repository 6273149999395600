// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::OpenSearch`, with the feature `opensearch`.

use crate::define::*;

resource! {
  DataSource DataSourceRef "AWS::OpenSearch::DataSource" (cfn "opensearch-datasource")
    (data_source_type "DataSourceType" data_source::DataSourceType,
    domain_name "DomainName" String as new, name "Name" String as new)
    {description "Description" String} {attr_arn "Arn" String, attr_status "Status" String}
  mod data_source
  DataSourceType "datasourcetype" () {s3_glue_data_catalog "S3GlueDataCatalog" S3GlueDataCatalog}
  S3GlueDataCatalog "s3gluedatacatalog" (role_arn "RoleArn" String) {}
}
