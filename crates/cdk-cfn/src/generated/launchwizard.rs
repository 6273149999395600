// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::LaunchWizard`, with the feature `launchwizard`.

use crate::define::*;

resource! {
  Deployment DeploymentRef "AWS::LaunchWizard::Deployment" (cfn "launchwizard-deployment")
    (deployment_pattern_name "DeploymentPatternName" String as new, name "Name" String as new,
    workload_name "WorkloadName" String as new) {specifications "Specifications" Dict<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_deleted_at "DeletedAt" String, attr_deployment_id "DeploymentId" String,
    attr_resource_group "ResourceGroup" String, attr_status "Status" String}
}
