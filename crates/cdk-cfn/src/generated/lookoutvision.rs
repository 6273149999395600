// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::LookoutVision`, with the feature `lookout`.

use crate::cfn::define::*;

resource! {
  Project ProjectRef "AWS::LookoutVision::Project" (project_name "ProjectName" String) {}
    {attr_arn "Arn" String}
}
