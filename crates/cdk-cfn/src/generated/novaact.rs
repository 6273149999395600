// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::NovaAct`, with the feature `novaact`.

use crate::define::*;

resource! {
  WorkflowDefinition WorkflowDefinitionRef "AWS::NovaAct::WorkflowDefinition"
    (cfn "novaact-workflowdefinition") (name "Name" String as new)
    {description "Description" String as new,
    export_config "ExportConfig" workflow_definition::WorkflowExportConfig as new}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_status "Status" String}
  mod workflow_definition
  WorkflowExportConfig "workflowexportconfig" (s3_bucket_name "S3BucketName" String as new)
    {s3_key_prefix "S3KeyPrefix" String as new}
}
