// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CredentialBroker`, with the feature `credentialbroker`.

use crate::cfn::define::*;

resource! {
  CredentialProvider CredentialProviderRef "AWS::CredentialBroker::CredentialProvider"
    (credential_provider_pool_identifier "CredentialProviderPoolIdentifier" String,
    name "Name" String,
    provider_configuration_input "ProviderConfigurationInput" credential_provider::CredentialProviderConfigurationInput)
    {tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_credential_provider_arn "CredentialProviderArn" String,
    attr_credential_provider_identifier "CredentialProviderIdentifier" String,
    attr_provider_configuration "ProviderConfiguration" Json,
    attr_provider_type "ProviderType" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { credential_provider "AWS::CredentialBroker::CredentialProvider"
  ApiKeyCredentialProviderConfigurationInput ()
    {api_key_secret_input "ApiKeySecretInput" ApiKeySecretInput}
  ApiKeySecretInput () {api_key "ApiKey" String,
    api_key_secret_reference "ApiKeySecretReference" SecretReference}
  AtlassianOAuthConfigurationInput ()
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput}
  AuthorizationServerMetadata (issuer "Issuer" String, token_endpoint "TokenEndpoint" String)
    {authorization_endpoint "AuthorizationEndpoint" String}
  ClientAuthenticationConfigurationInput (client_id "ClientId" String)
    {client_authentication_method "ClientAuthenticationMethod" String,
    client_secret "ClientSecret" ClientSecretInput}
  ClientSecretInput () {client_secret "ClientSecret" String,
    client_secret_reference "ClientSecretReference" SecretReference}
  CognitoOAuthConfigurationInput (user_pool_id "UserPoolId" String)
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput,
    cognito_region "CognitoRegion" String,
    on_behalf_of_token_exchange_configuration "OnBehalfOfTokenExchangeConfiguration" OnBehalfOfTokenExchangeConfigurationInput}
  CredentialProviderConfigurationInput ()
    {api_key_configuration "ApiKeyConfiguration" ApiKeyCredentialProviderConfigurationInput,
    oauth_configuration "OauthConfiguration" OAuthCredentialProviderConfigurationInput}
  CustomOAuthConfigurationInput (oauth_discovery "OauthDiscovery" OAuthDiscovery)
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput,
    on_behalf_of_token_exchange_configuration "OnBehalfOfTokenExchangeConfiguration" OnBehalfOfTokenExchangeConfigurationInput}
  CustomerManagedEncryption (kms_key_identifier "KmsKeyIdentifier" String) {}
  GithubOAuthConfigurationInput ()
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput}
  GoogleOAuthConfigurationInput ()
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput}
  LinkedinOAuthConfigurationInput ()
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput}
  MicrosoftOAuthConfigurationInput ()
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput,
    on_behalf_of_token_exchange_configuration "OnBehalfOfTokenExchangeConfiguration" OnBehalfOfTokenExchangeConfigurationInput,
    tenant_id "TenantId" String}
  OAuthCredentialProviderConfigurationInput () {allowed_grant_types "AllowedGrantTypes" Vec<String>,
    allowed_session_binding_urls "AllowedSessionBindingUrls" Vec<String>,
    provider_encryption_configuration "ProviderEncryptionConfiguration" ProviderEncryptionConfiguration,
    vendor_configuration_input "VendorConfigurationInput" OAuthVendorConfigurationInput}
  OAuthDiscovery ()
    {authorization_server_metadata "AuthorizationServerMetadata" AuthorizationServerMetadata,
    discovery_url "DiscoveryUrl" String}
  OAuthVendorConfigurationInput ()
    {atlassian_configuration "AtlassianConfiguration" AtlassianOAuthConfigurationInput,
    cognito_configuration "CognitoConfiguration" CognitoOAuthConfigurationInput,
    custom_configuration "CustomConfiguration" CustomOAuthConfigurationInput,
    github_configuration "GithubConfiguration" GithubOAuthConfigurationInput,
    google_configuration "GoogleConfiguration" GoogleOAuthConfigurationInput,
    linkedin_configuration "LinkedinConfiguration" LinkedinOAuthConfigurationInput,
    microsoft_configuration "MicrosoftConfiguration" MicrosoftOAuthConfigurationInput,
    okta_configuration "OktaConfiguration" OktaOAuthConfigurationInput,
    salesforce_configuration "SalesforceConfiguration" SalesforceOAuthConfigurationInput,
    slack_configuration "SlackConfiguration" SlackOAuthConfigurationInput}
  OktaOAuthConfigurationInput (okta_domain "OktaDomain" String)
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput,
    on_behalf_of_token_exchange_configuration "OnBehalfOfTokenExchangeConfiguration" OnBehalfOfTokenExchangeConfigurationInput}
  OnBehalfOfTokenExchangeConfigurationInput
    (subject_token_source "SubjectTokenSource" SubjectTokenSourceConfiguration)
    {token_exchange_actor_configuration "TokenExchangeActorConfiguration" TokenExchangeActorConfigurationInput,
    token_exchange_requester_configuration "TokenExchangeRequesterConfiguration" TokenExchangeRequesterConfigurationInput}
  ProviderEncryptionConfiguration () {customer_managed "CustomerManaged" CustomerManagedEncryption,
    inherit_from_pool "InheritFromPool" Json}
  SalesforceOAuthConfigurationInput (instance_url "InstanceUrl" String)
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput,
    on_behalf_of_token_exchange_configuration "OnBehalfOfTokenExchangeConfiguration" OnBehalfOfTokenExchangeConfigurationInput}
  SecretReference (json_key "JsonKey" String, secret_id "SecretId" String) {}
  SlackOAuthConfigurationInput ()
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput}
  SubjectTokenSourceConfiguration () {credential_provider "CredentialProvider" String,
    credential_provider_self "CredentialProviderSelf" Json,
    iam_identity_center "IamIdentityCenter" Json}
  TokenExchangeActorConfigurationInput (actor_token_content "ActorTokenContent" String)
    {actor_token_scopes "ActorTokenScopes" Vec<String>}
  TokenExchangeRequesterConfigurationInput () {no_client "NoClient" Json,
    requester_client_authentication_configuration "RequesterClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput}
}

resource! {
  CredentialProviderPool CredentialProviderPoolRef "AWS::CredentialBroker::CredentialProviderPool"
    (name "Name" String)
    {encryption_configuration "EncryptionConfiguration" credential_provider_pool::EncryptionConfiguration,
    identity_center_configuration "IdentityCenterConfiguration" credential_provider_pool::IdentityCenterConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_credential_provider_pool_arn "CredentialProviderPoolArn" String,
    attr_credential_provider_pool_identifier "CredentialProviderPoolIdentifier" String,
    attr_identity_center_application_arn "IdentityCenterApplicationArn" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
}
shapes! { credential_provider_pool "AWS::CredentialBroker::CredentialProviderPool"
  CustomerManagedEncryption (kms_key_identifier "KmsKeyIdentifier" String) {}
  EncryptionConfiguration () {customer_managed "CustomerManaged" CustomerManagedEncryption,
    service_managed "ServiceManaged" Json}
  IdentityCenterConfiguration (idc_instance_arn "IdcInstanceArn" String) {}
}
