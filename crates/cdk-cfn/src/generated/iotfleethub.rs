// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IoTFleetHub`, with the feature `iot`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::IoTFleetHub::Application" (cfn "iotfleethub-application")
    (application_name "ApplicationName" String, role_arn "RoleArn" String)
    {application_description "ApplicationDescription" String, tags "Tags" Vec<cfn::Tag>}
    {attr_application_arn "ApplicationArn" String,
    attr_application_creation_date "ApplicationCreationDate" i64,
    attr_application_id "ApplicationId" String,
    attr_application_last_update_date "ApplicationLastUpdateDate" i64,
    attr_application_state "ApplicationState" String, attr_application_url "ApplicationUrl" String,
    attr_error_message "ErrorMessage" String, attr_sso_client_id "SsoClientId" String}
}
