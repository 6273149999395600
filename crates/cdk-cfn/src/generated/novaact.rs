// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::NovaAct`, with the feature `novaact`.

use crate::cfn::define::*;

resource! {
  WorkflowDefinition WorkflowDefinitionRef "AWS::NovaAct::WorkflowDefinition" (name "Name" String)
    {description "Description" String,
    export_config "ExportConfig" workflow_definition::WorkflowExportConfig} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_status "Status" String}
}
shapes! { workflow_definition "AWS::NovaAct::WorkflowDefinition"
  WorkflowExportConfig (s3_bucket_name "S3BucketName" String) {s3_key_prefix "S3KeyPrefix" String}
}
