// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::LookoutVision`, with the feature `lookout`.

use crate::define::*;

resource! {
  Project ProjectRef "AWS::LookoutVision::Project" (cfn "lookoutvision-project")
    (project_name "ProjectName" String as new) {} {attr_arn "Arn" String}
}
