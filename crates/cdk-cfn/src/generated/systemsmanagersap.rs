// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SystemsManagerSAP`, with the feature `systemsmanagersap`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::SystemsManagerSAP::Application"
    (cfn "systemsmanagersap-application") (application_id "ApplicationId" String,
    application_type "ApplicationType" String = "HANA`, `SAP_ABAP")
    {components_info "ComponentsInfo" Vec<application::ComponentInfo> as new,
    credentials "Credentials" Vec<application::Credential> as new,
    database_arn "DatabaseArn" String as new, instances "Instances" Vec<String> as new,
    sap_instance_number "SapInstanceNumber" String as new, sid "Sid" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod application
  ComponentInfo "componentinfo" ()
    {component_type "ComponentType" String = "HANA`, `HANA_NODE`, `ABAP`, `ASCS`, `DIALOG`, `WEBDISP`, `WD`, `ERS" as new,
    ec2_instance_id "Ec2InstanceId" String as new, sid "Sid" String as new}
  Credential "credential" () {credential_type "CredentialType" String = "ADMIN" as new,
    database_name "DatabaseName" String as new, secret_id "SecretId" String as new}
}
