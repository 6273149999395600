// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::VerifiedPermissions`, with the feature `verifiedpermissions`.

use crate::define::*;

resource! {
  IdentitySource IdentitySourceRef "AWS::VerifiedPermissions::IdentitySource"
    (cfn "verifiedpermissions-identitysource")
    (configuration "Configuration" identity_source::IdentitySourceConfiguration,
    policy_store_id "PolicyStoreId" String as new)
    {principal_entity_type "PrincipalEntityType" String} {attr_details "Details" Json,
    attr_details_client_ids "Details.ClientIds" Vec<String>,
    attr_details_discovery_url "Details.DiscoveryUrl" String,
    attr_details_open_id_issuer "Details.OpenIdIssuer" String,
    attr_details_user_pool_arn "Details.UserPoolArn" String,
    attr_identity_source_id "IdentitySourceId" String}
  mod identity_source
  CognitoGroupConfiguration "cognitogroupconfiguration" (group_entity_type "GroupEntityType" String)
    {}
  CognitoUserPoolConfiguration "cognitouserpoolconfiguration" (user_pool_arn "UserPoolArn" String)
    {client_ids "ClientIds" Vec<String>,
    group_configuration "GroupConfiguration" CognitoGroupConfiguration}
  IdentitySourceConfiguration "identitysourceconfiguration" ()
    {cognito_user_pool_configuration "CognitoUserPoolConfiguration" CognitoUserPoolConfiguration,
    open_id_connect_configuration "OpenIdConnectConfiguration" OpenIdConnectConfiguration}
  OpenIdConnectAccessTokenConfiguration "openidconnectaccesstokenconfiguration" ()
    {audiences "Audiences" Vec<String>, principal_id_claim "PrincipalIdClaim" String}
  OpenIdConnectConfiguration "openidconnectconfiguration" (issuer "Issuer" String,
    token_selection "TokenSelection" OpenIdConnectTokenSelection)
    {entity_id_prefix "EntityIdPrefix" String,
    group_configuration "GroupConfiguration" OpenIdConnectGroupConfiguration}
  OpenIdConnectGroupConfiguration "openidconnectgroupconfiguration"
    (group_claim "GroupClaim" String, group_entity_type "GroupEntityType" String) {}
  OpenIdConnectIdentityTokenConfiguration "openidconnectidentitytokenconfiguration" ()
    {client_ids "ClientIds" Vec<String>, principal_id_claim "PrincipalIdClaim" String}
  OpenIdConnectTokenSelection "openidconnecttokenselection" ()
    {access_token_only "AccessTokenOnly" OpenIdConnectAccessTokenConfiguration,
    identity_token_only "IdentityTokenOnly" OpenIdConnectIdentityTokenConfiguration}
}

resource! {
  Policy PolicyRef "AWS::VerifiedPermissions::Policy" (cfn "verifiedpermissions-policy")
    (definition "Definition" policy::PolicyDefinition,
    policy_store_id "PolicyStoreId" String as new) {name "Name" String}
    {attr_policy_id "PolicyId" String, attr_policy_type "PolicyType" String}
  mod policy
  EntityIdentifier "entityidentifier" (entity_id "EntityId" String, entity_type "EntityType" String)
    {}
  PolicyDefinition "policydefinition" () {r#static "Static" StaticPolicyDefinition,
    template_linked "TemplateLinked" TemplateLinkedPolicyDefinition}
  StaticPolicyDefinition "staticpolicydefinition" (statement "Statement" String)
    {description "Description" String}
  TemplateLinkedPolicyDefinition "templatelinkedpolicydefinition"
    (policy_template_id "PolicyTemplateId" String) {principal "Principal" EntityIdentifier,
    resource "Resource" EntityIdentifier}
}

resource! {
  PolicyStore PolicyStoreRef "AWS::VerifiedPermissions::PolicyStore"
    (cfn "verifiedpermissions-policystore")
    (validation_settings "ValidationSettings" policy_store::ValidationSettings)
    {deletion_protection "DeletionProtection" policy_store::DeletionProtection,
    description "Description" String,
    encryption_settings "EncryptionSettings" policy_store::EncryptionSettings,
    schema "Schema" policy_store::SchemaDefinition, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_encryption_state "EncryptionState" Json,
    attr_policy_store_id "PolicyStoreId" String}
  mod policy_store
  DeletionProtection "deletionprotection" (mode "Mode" String = "ENABLED`, `DISABLED") {}
  EncryptionSettings "encryptionsettings" () {default "Default" Json,
    kms_encryption_settings "KmsEncryptionSettings" KmsEncryptionSettings}
  KmsEncryptionSettings "kmsencryptionsettings" (key "Key" String)
    {encryption_context "EncryptionContext" Dict<String>}
  SchemaDefinition "schemadefinition" () {cedar_json "CedarJson" String}
  ValidationSettings "validationsettings" (mode "Mode" String = "OFF`, `STRICT") {}
}

resource! {
  PolicyStoreAlias PolicyStoreAliasRef "AWS::VerifiedPermissions::PolicyStoreAlias"
    (cfn "verifiedpermissions-policystorealias") (alias_name "AliasName" String as new,
    policy_store_id "PolicyStoreId" String as new) {} {}
}

resource! {
  PolicyTemplate PolicyTemplateRef "AWS::VerifiedPermissions::PolicyTemplate"
    (cfn "verifiedpermissions-policytemplate") (policy_store_id "PolicyStoreId" String as new,
    statement "Statement" String) {description "Description" String, name "Name" String}
    {attr_policy_template_id "PolicyTemplateId" String}
}
