// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::LicenseManagerUserSubscriptions`, with the feature `licensemanager`.

use crate::cfn::define::*;

resource! {
  LicenseServerEndpoint LicenseServerEndpointRef "AWS::LicenseManagerUserSubscriptions::LicenseServerEndpoint"
    (identity_provider_arn "IdentityProviderArn" String)
    {license_server_settings "LicenseServerSettings" license_server_endpoint::LicenseServerSettings,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_license_server_endpoint_arn "LicenseServerEndpointArn" String,
    attr_license_server_endpoint_id "LicenseServerEndpointId" String,
    attr_license_server_endpoint_provisioning_status "LicenseServerEndpointProvisioningStatus" String,
    attr_license_servers "LicenseServers" Json, attr_server_endpoint "ServerEndpoint" Json,
    attr_server_type "ServerType" String}
}
shapes! { license_server_endpoint "AWS::LicenseManagerUserSubscriptions::LicenseServerEndpoint"
  CredentialsProvider
    (secrets_manager_credentials_provider "SecretsManagerCredentialsProvider" SecretsManagerCredentialsProvider)
    {}
  LicenseServerSettings (server_settings "ServerSettings" ServerSettings,
    server_type "ServerType" String) {}
  RdsSalSettings (rds_sal_credentials_provider "RdsSalCredentialsProvider" CredentialsProvider) {}
  SecretsManagerCredentialsProvider (secret_id "SecretId" String) {}
  ServerSettings (rds_sal_settings "RdsSalSettings" RdsSalSettings) {}
}
