// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::LicenseManagerUserSubscriptions`, with the feature `licensemanager`.

use crate::define::*;

resource! {
  LicenseServerEndpoint LicenseServerEndpointRef "AWS::LicenseManagerUserSubscriptions::LicenseServerEndpoint"
    (cfn "licensemanagerusersubscriptions-licenseserverendpoint")
    (identity_provider_arn "IdentityProviderArn" String as new)
    {license_server_settings "LicenseServerSettings" license_server_endpoint::LicenseServerSettings as new,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_license_server_endpoint_arn "LicenseServerEndpointArn" String,
    attr_license_server_endpoint_id "LicenseServerEndpointId" String,
    attr_license_server_endpoint_provisioning_status "LicenseServerEndpointProvisioningStatus" String,
    attr_license_servers "LicenseServers" Json, attr_server_endpoint "ServerEndpoint" Json,
    attr_server_type "ServerType" String}
  mod license_server_endpoint
  CredentialsProvider "credentialsprovider"
    (secrets_manager_credentials_provider "SecretsManagerCredentialsProvider" SecretsManagerCredentialsProvider as new)
    {}
  LicenseServerSettings "licenseserversettings"
    (server_settings "ServerSettings" ServerSettings as new,
    server_type "ServerType" String = "RDS_SAL" as new) {}
  RdsSalSettings "rdssalsettings"
    (rds_sal_credentials_provider "RdsSalCredentialsProvider" CredentialsProvider as new) {}
  SecretsManagerCredentialsProvider "secretsmanagercredentialsprovider"
    (secret_id "SecretId" String as new) {}
  ServerSettings "serversettings" (rds_sal_settings "RdsSalSettings" RdsSalSettings as new) {}
}
