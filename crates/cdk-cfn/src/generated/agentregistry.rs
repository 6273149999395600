// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AgentRegistry`, with the feature `agentregistry`.

use crate::cfn::define::*;

resource! {
  Publisher PublisherRef "AWS::AgentRegistry::Publisher" (value "Value" publisher::Identifier)
    {tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_publisher_arn "PublisherArn" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { publisher "AWS::AgentRegistry::Publisher"
  Identifier (domain "Domain" String) {}
}

resource! {
  Registry RegistryRef "AWS::AgentRegistry::Registry" (name "Name" String)
    {approval_configuration "ApprovalConfiguration" registry::ApprovalConfiguration,
    authorizer_type "AuthorizerType" String, auto_detection_enabled "AutoDetectionEnabled" bool,
    auto_detection_scope "AutoDetectionScope" String,
    custom_metadata_schema_configuration "CustomMetadataSchemaConfiguration" registry::CustomMetadataSchemaConfiguration,
    description "Description" String,
    discovery_configuration "DiscoveryConfiguration" registry::DiscoveryConfiguration,
    encryption_configuration "EncryptionConfiguration" registry::EncryptionConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_auto_detection_status "AutoDetectionStatus" String,
    attr_created_at "CreatedAt" String, attr_registry_arn "RegistryArn" String,
    attr_registry_id "RegistryId" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { registry "AWS::AgentRegistry::Registry"
  ApprovalConfiguration () {auto_approval_rules "AutoApprovalRules" Vec<String>}
  AuthorizerConfiguration
    (custom_jwt_authorizer "CustomJWTAuthorizer" CustomJWTAuthorizerConfiguration) {}
  AuthorizingClaimMatchValueType (claim_match_operator "ClaimMatchOperator" String,
    claim_match_value "ClaimMatchValue" ClaimMatchValueType) {}
  ClaimMatchValueType () {match_value_string "MatchValueString" String,
    match_value_string_list "MatchValueStringList" Vec<String>}
  CustomClaimValidationType
    (authorizing_claim_match_value "AuthorizingClaimMatchValue" AuthorizingClaimMatchValueType,
    inbound_token_claim_name "InboundTokenClaimName" String,
    inbound_token_claim_value_type "InboundTokenClaimValueType" String) {}
  CustomJWTAuthorizerConfiguration (discovery_url "DiscoveryUrl" String)
    {allowed_audience "AllowedAudience" Vec<String>, allowed_clients "AllowedClients" Vec<String>,
    allowed_scopes "AllowedScopes" Vec<String>,
    custom_claims "CustomClaims" Vec<CustomClaimValidationType>}
  CustomMetadataSchemaConfiguration () {default_schema "DefaultSchema" String,
    record_type_schema_overrides "RecordTypeSchemaOverrides" Vec<RecordTypeSchemaOverride>}
  DiscoveryConfiguration ()
    {authorizer_configuration "AuthorizerConfiguration" AuthorizerConfiguration}
  EncryptionConfiguration (kms_key_arn "KmsKeyArn" String) {}
  RecordTypeSchemaOverride (record_type "RecordType" String, schema "Schema" String) {}
}

resource! {
  RegistryRecord RegistryRecordRef "AWS::AgentRegistry::RegistryRecord"
    (descriptors "Descriptors" registry_record::Descriptors, name "Name" String,
    record_type "RecordType" String) {custom_metadata "CustomMetadata" Json,
    description "Description" String, display_name "DisplayName" String,
    record_version "RecordVersion" String, registry_id "RegistryId" String,
    tags "Tags" Vec<cfn::Tag>} {attr_artifact "Artifact" Json, attr_created_at "CreatedAt" String,
    attr_created_by "CreatedBy" String, attr_record_arn "RecordArn" String,
    attr_record_id "RecordId" String, attr_registry_arn "RegistryArn" String,
    attr_status "Status" String, attr_synchronized_source "SynchronizedSource" Json,
    attr_updated_at "UpdatedAt" String}
}
shapes! { registry_record "AWS::AgentRegistry::RegistryRecord"
  A2aAgentCardDescriptor () {data "Data" String, data_schema_version "DataSchemaVersion" String,
    source "Source" DescriptorSource}
  AgUiDescriptor () {source "Source" SourceOnlyDescriptorSource}
  AgentSkillsAdditionalData () {skill_md "SkillMd" AgentSkillsMdDescriptor,
    skill_package "SkillPackage" AgentSkillsPackageDescriptor,
    source_configuration "SourceConfiguration" AgentSkillsSourceConfiguration}
  AgentSkillsDefinitionDescriptor () {additional_data "AdditionalData" AgentSkillsAdditionalData,
    data "Data" String, data_schema_version "DataSchemaVersion" String}
  AgentSkillsMdDescriptor () {data "Data" String, data_schema_version "DataSchemaVersion" String,
    source "Source" SkillMdSource}
  AgentSkillsPackageDescriptor () {source "Source" SkillMdSource}
  AgentSkillsSourceConfiguration (s3 "S3" S3SourceConfiguration) {}
  CustomDescriptor () {data "Data" String}
  DescriptorSource () {from_url "FromUrl" DescriptorSourceFromUrl}
  DescriptorSourceFromUrl (url "Url" String)
    {credential_provider_configurations "CredentialProviderConfigurations" Vec<RegistryRecordCredentialProviderConfiguration>}
  Descriptors () {a2a_agent_card "A2aAgentCard" A2aAgentCardDescriptor,
    agent_skills_definition "AgentSkillsDefinition" AgentSkillsDefinitionDescriptor,
    agui "Agui" AgUiDescriptor, custom "Custom" CustomDescriptor, http "Http" HttpDescriptor,
    mcp_server "McpServer" McpServerDescriptor}
  HttpDescriptor () {source "Source" SourceOnlyDescriptorSource}
  McpServerAdditionalData () {tools "Tools" McpToolsDescriptor}
  McpServerDescriptor () {additional_data "AdditionalData" McpServerAdditionalData,
    data "Data" String, data_schema_version "DataSchemaVersion" String,
    source "Source" DescriptorSource}
  McpToolsDescriptor () {data "Data" String, data_schema_version "DataSchemaVersion" String}
  RegistryRecordCredentialProviderConfiguration
    (credential_provider "CredentialProvider" RegistryRecordCredentialProviderUnion,
    credential_provider_type "CredentialProviderType" String) {}
  RegistryRecordCredentialProviderUnion ()
    {iam_credential_provider "IamCredentialProvider" RegistryRecordIamCredentialProvider,
    oauth_credential_provider "OauthCredentialProvider" RegistryRecordOAuthCredentialProvider}
  RegistryRecordIamCredentialProvider () {region "Region" String, role_arn "RoleArn" String,
    service "Service" String}
  RegistryRecordOAuthCredentialProvider (provider_arn "ProviderArn" String)
    {custom_parameters "CustomParameters" Dict<String>, grant_type "GrantType" String,
    scopes "Scopes" Vec<String>}
  S3SourceConfiguration () {bucket_owner_account_id "BucketOwnerAccountId" String}
  SkillMdSource () {from_url "FromUrl" SkillMdSourceFromUrl}
  SkillMdSourceFromUrl (url "Url" String)
    {credential_provider_configurations "CredentialProviderConfigurations" Vec<SkillSourceCredentialProviderConfiguration>}
  SkillSourceCredentialProviderConfiguration
    (credential_provider "CredentialProvider" SkillSourceCredentialProviderUnion,
    credential_provider_type "CredentialProviderType" String) {}
  SkillSourceCredentialProviderUnion ()
    {iam_credential_provider "IamCredentialProvider" RegistryRecordIamCredentialProvider}
  SourceOnlyDescriptorSource () {from_url "FromUrl" SourceOnlyDescriptorSourceFromUrl}
  SourceOnlyDescriptorSourceFromUrl (url "Url" String) {}
}
