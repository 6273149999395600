// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CredentialBroker`, with the feature `credentialbroker`.

use crate::define::*;

resource! {
  CredentialProvider CredentialProviderRef "AWS::CredentialBroker::CredentialProvider"
    (cfn "credentialbroker-credentialprovider")
    (credential_provider_pool_identifier "CredentialProviderPoolIdentifier" String as new,
    name "Name" String,
    provider_configuration_input "ProviderConfigurationInput" credential_provider::CredentialProviderConfigurationInput)
    {tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_credential_provider_arn "CredentialProviderArn" String,
    attr_credential_provider_identifier "CredentialProviderIdentifier" String,
    attr_provider_configuration "ProviderConfiguration" Json,
    attr_provider_type "ProviderType" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
  mod credential_provider
  ApiKeyCredentialProviderConfigurationInput "apikeycredentialproviderconfigurationinput" ()
    {api_key_secret_input "ApiKeySecretInput" ApiKeySecretInput}
  ApiKeySecretInput "apikeysecretinput" () {api_key "ApiKey" String,
    api_key_secret_reference "ApiKeySecretReference" SecretReference}
  AtlassianOAuthConfigurationInput "atlassianoauthconfigurationinput" ()
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput}
  AuthorizationServerMetadata "authorizationservermetadata" (issuer "Issuer" String,
    token_endpoint "TokenEndpoint" String) {authorization_endpoint "AuthorizationEndpoint" String}
  ClientAuthenticationConfigurationInput "clientauthenticationconfigurationinput"
    (client_id "ClientId" String)
    {client_authentication_method "ClientAuthenticationMethod" String = "CLIENT_SECRET_BASIC`, `CLIENT_SECRET_POST`, `NONE",
    client_secret "ClientSecret" ClientSecretInput}
  ClientSecretInput "clientsecretinput" () {client_secret "ClientSecret" String,
    client_secret_reference "ClientSecretReference" SecretReference}
  CognitoOAuthConfigurationInput "cognitooauthconfigurationinput" (user_pool_id "UserPoolId" String)
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput,
    cognito_region "CognitoRegion" String,
    on_behalf_of_token_exchange_configuration "OnBehalfOfTokenExchangeConfiguration" OnBehalfOfTokenExchangeConfigurationInput}
  CredentialProviderConfigurationInput "credentialproviderconfigurationinput" ()
    {api_key_configuration "ApiKeyConfiguration" ApiKeyCredentialProviderConfigurationInput,
    oauth_configuration "OauthConfiguration" OAuthCredentialProviderConfigurationInput}
  CustomOAuthConfigurationInput "customoauthconfigurationinput"
    (oauth_discovery "OauthDiscovery" OAuthDiscovery)
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput,
    on_behalf_of_token_exchange_configuration "OnBehalfOfTokenExchangeConfiguration" OnBehalfOfTokenExchangeConfigurationInput}
  CustomerManagedEncryption "customermanagedencryption"
    (kms_key_identifier "KmsKeyIdentifier" String) {}
  GithubOAuthConfigurationInput "githuboauthconfigurationinput" ()
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput}
  GoogleOAuthConfigurationInput "googleoauthconfigurationinput" ()
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput}
  LinkedinOAuthConfigurationInput "linkedinoauthconfigurationinput" ()
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput}
  MicrosoftOAuthConfigurationInput "microsoftoauthconfigurationinput" ()
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput,
    on_behalf_of_token_exchange_configuration "OnBehalfOfTokenExchangeConfiguration" OnBehalfOfTokenExchangeConfigurationInput,
    tenant_id "TenantId" String}
  OAuthCredentialProviderConfigurationInput "oauthcredentialproviderconfigurationinput" ()
    {allowed_grant_types "AllowedGrantTypes" Vec<String> = "CLIENT_CREDENTIALS`, `TOKEN_EXCHANGE`, `JWT_AUTHORIZATION_GRANT`, `AUTHORIZATION_CODE",
    allowed_session_binding_urls "AllowedSessionBindingUrls" Vec<String>,
    provider_encryption_configuration "ProviderEncryptionConfiguration" ProviderEncryptionConfiguration,
    vendor_configuration_input "VendorConfigurationInput" OAuthVendorConfigurationInput}
  OAuthDiscovery "oauthdiscovery" ()
    {authorization_server_metadata "AuthorizationServerMetadata" AuthorizationServerMetadata,
    discovery_url "DiscoveryUrl" String}
  OAuthVendorConfigurationInput "oauthvendorconfigurationinput" ()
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
  OktaOAuthConfigurationInput "oktaoauthconfigurationinput" (okta_domain "OktaDomain" String)
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput,
    on_behalf_of_token_exchange_configuration "OnBehalfOfTokenExchangeConfiguration" OnBehalfOfTokenExchangeConfigurationInput}
  OnBehalfOfTokenExchangeConfigurationInput "onbehalfoftokenexchangeconfigurationinput"
    (subject_token_source "SubjectTokenSource" SubjectTokenSourceConfiguration)
    {token_exchange_actor_configuration "TokenExchangeActorConfiguration" TokenExchangeActorConfigurationInput,
    token_exchange_requester_configuration "TokenExchangeRequesterConfiguration" TokenExchangeRequesterConfigurationInput}
  ProviderEncryptionConfiguration "providerencryptionconfiguration" ()
    {customer_managed "CustomerManaged" CustomerManagedEncryption,
    inherit_from_pool "InheritFromPool" Json}
  SalesforceOAuthConfigurationInput "salesforceoauthconfigurationinput"
    (instance_url "InstanceUrl" String)
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput,
    on_behalf_of_token_exchange_configuration "OnBehalfOfTokenExchangeConfiguration" OnBehalfOfTokenExchangeConfigurationInput}
  SecretReference "secretreference" (json_key "JsonKey" String, secret_id "SecretId" String) {}
  SlackOAuthConfigurationInput "slackoauthconfigurationinput" ()
    {client_authentication_configuration "ClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput}
  SubjectTokenSourceConfiguration "subjecttokensourceconfiguration" ()
    {credential_provider "CredentialProvider" String,
    credential_provider_self "CredentialProviderSelf" Json,
    iam_identity_center "IamIdentityCenter" Json}
  TokenExchangeActorConfigurationInput "tokenexchangeactorconfigurationinput"
    (actor_token_content "ActorTokenContent" String = "NONE`, `M2M")
    {actor_token_scopes "ActorTokenScopes" Vec<String>}
  TokenExchangeRequesterConfigurationInput "tokenexchangerequesterconfigurationinput" ()
    {no_client "NoClient" Json,
    requester_client_authentication_configuration "RequesterClientAuthenticationConfiguration" ClientAuthenticationConfigurationInput}
}

resource! {
  CredentialProviderPool CredentialProviderPoolRef "AWS::CredentialBroker::CredentialProviderPool"
    (cfn "credentialbroker-credentialproviderpool") (name "Name" String)
    {encryption_configuration "EncryptionConfiguration" credential_provider_pool::EncryptionConfiguration,
    identity_center_configuration "IdentityCenterConfiguration" credential_provider_pool::IdentityCenterConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_credential_provider_pool_arn "CredentialProviderPoolArn" String,
    attr_credential_provider_pool_identifier "CredentialProviderPoolIdentifier" String,
    attr_identity_center_application_arn "IdentityCenterApplicationArn" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
  mod credential_provider_pool
  CustomerManagedEncryption "customermanagedencryption"
    (kms_key_identifier "KmsKeyIdentifier" String) {}
  EncryptionConfiguration "encryptionconfiguration" ()
    {customer_managed "CustomerManaged" CustomerManagedEncryption,
    service_managed "ServiceManaged" Json}
  IdentityCenterConfiguration "identitycenterconfiguration"
    (idc_instance_arn "IdcInstanceArn" String) {}
}
