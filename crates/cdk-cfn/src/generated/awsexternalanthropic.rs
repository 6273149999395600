// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AWSExternalAnthropic`, with the feature `awsexternalanthropic`.

use crate::define::*;

resource! {
  Workspace WorkspaceRef "AWS::AWSExternalAnthropic::Workspace"
    (cfn "awsexternalanthropic-workspace") (name "Name" String)
    {data_residency "DataResidency" workspace::DataResidency as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_id "Id" String}
  mod workspace
  DataResidency "dataresidency" ()
    {allowed_inference_geos "AllowedInferenceGeos" Vec<String> as new,
    default_inference_geo "DefaultInferenceGeo" String as new,
    workspace_geo "WorkspaceGeo" String as new}
}
