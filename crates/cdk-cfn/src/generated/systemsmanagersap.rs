// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SystemsManagerSAP`, with the feature `systemsmanagersap`.

use crate::cfn::define::*;

resource! {
  Application ApplicationRef "AWS::SystemsManagerSAP::Application"
    (application_id "ApplicationId" String, application_type "ApplicationType" String)
    {components_info "ComponentsInfo" Vec<application::ComponentInfo>,
    credentials "Credentials" Vec<application::Credential>, database_arn "DatabaseArn" String,
    instances "Instances" Vec<String>, sap_instance_number "SapInstanceNumber" String,
    sid "Sid" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { application "AWS::SystemsManagerSAP::Application"
  ComponentInfo () {component_type "ComponentType" String, ec2_instance_id "Ec2InstanceId" String,
    sid "Sid" String}
  Credential () {credential_type "CredentialType" String, database_name "DatabaseName" String,
    secret_id "SecretId" String}
}
