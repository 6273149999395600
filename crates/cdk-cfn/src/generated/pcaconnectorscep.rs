// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::PCAConnectorSCEP`, with the feature `pcaconnectorscep`.

use crate::define::*;

resource! {
  Challenge ChallengeRef "AWS::PCAConnectorSCEP::Challenge" (cfn "pcaconnectorscep-challenge")
    (connector_arn "ConnectorArn" String as new) {tags "Tags" Dict<String>}
    {attr_challenge_arn "ChallengeArn" String}
}

resource! {
  Connector ConnectorRef "AWS::PCAConnectorSCEP::Connector" (cfn "pcaconnectorscep-connector")
    (certificate_authority_arn "CertificateAuthorityArn" String as new)
    {mobile_device_management "MobileDeviceManagement" connector::MobileDeviceManagement as new,
    tags "Tags" Dict<String>, vpc_endpoint_id "VpcEndpointId" String as new}
    {attr_connector_arn "ConnectorArn" String, attr_endpoint "Endpoint" String,
    attr_open_id_configuration "OpenIdConfiguration" Json, attr_type "Type" String}
  mod connector
  IntuneConfiguration "intuneconfiguration"
    (azure_application_id "AzureApplicationId" String as new, domain "Domain" String as new) {}
  MobileDeviceManagement "mobiledevicemanagement" (intune "Intune" IntuneConfiguration as new) {}
}
