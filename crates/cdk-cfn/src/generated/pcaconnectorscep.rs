// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::PCAConnectorSCEP`, with the feature `pcaconnectorscep`.

use crate::cfn::define::*;

resource! {
  Challenge ChallengeRef "AWS::PCAConnectorSCEP::Challenge" (connector_arn "ConnectorArn" String)
    {tags "Tags" Dict<String>} {attr_challenge_arn "ChallengeArn" String}
}

resource! {
  Connector ConnectorRef "AWS::PCAConnectorSCEP::Connector"
    (certificate_authority_arn "CertificateAuthorityArn" String)
    {mobile_device_management "MobileDeviceManagement" connector::MobileDeviceManagement,
    tags "Tags" Dict<String>, vpc_endpoint_id "VpcEndpointId" String}
    {attr_connector_arn "ConnectorArn" String, attr_endpoint "Endpoint" String,
    attr_open_id_configuration "OpenIdConfiguration" Json, attr_type "Type" String}
}
shapes! { connector "AWS::PCAConnectorSCEP::Connector"
  IntuneConfiguration (azure_application_id "AzureApplicationId" String, domain "Domain" String) {}
  MobileDeviceManagement (intune "Intune" IntuneConfiguration) {}
}
