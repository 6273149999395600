// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Proton`, with the feature `proton`.

use crate::define::*;

resource! {
  EnvironmentAccountConnection EnvironmentAccountConnectionRef "AWS::Proton::EnvironmentAccountConnection"
    (cfn "proton-environmentaccountconnection") () {codebuild_role_arn "CodebuildRoleArn" String,
    component_role_arn "ComponentRoleArn" String,
    environment_account_id "EnvironmentAccountId" String, environment_name "EnvironmentName" String,
    management_account_id "ManagementAccountId" String, role_arn "RoleArn" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String,
    attr_status "Status" String}
}

resource! {
  EnvironmentTemplate EnvironmentTemplateRef "AWS::Proton::EnvironmentTemplate"
    (cfn "proton-environmenttemplate") () {description "Description" String,
    display_name "DisplayName" String, encryption_key "EncryptionKey" String as new,
    name "Name" String as new, provisioning "Provisioning" String = "CUSTOMER_MANAGED" as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  ServiceTemplate ServiceTemplateRef "AWS::Proton::ServiceTemplate" (cfn "proton-servicetemplate")
    () {description "Description" String, display_name "DisplayName" String,
    encryption_key "EncryptionKey" String as new, name "Name" String as new,
    pipeline_provisioning "PipelineProvisioning" String = "CUSTOMER_MANAGED" as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
