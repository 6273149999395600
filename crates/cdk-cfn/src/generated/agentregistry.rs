// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AgentRegistry`, with the feature `agentregistry`.

use crate::define::*;

resource! {
  Publisher PublisherRef "AWS::AgentRegistry::Publisher" (cfn "agentregistry-publisher")
    (value "Value" publisher::Identifier as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_publisher_arn "PublisherArn" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
  mod publisher
  Identifier "identifier" (domain "Domain" String as new) {}
}

resource! {
  Registry RegistryRef "AWS::AgentRegistry::Registry" (cfn "agentregistry-registry")
    (name "Name" String)
    {approval_configuration "ApprovalConfiguration" registry::ApprovalConfiguration,
    authorizer_type "AuthorizerType" String = "CUSTOM_JWT`, `AWS_IAM" as new,
    auto_detection_enabled "AutoDetectionEnabled" bool,
    auto_detection_scope "AutoDetectionScope" String = "ORGANIZATION",
    custom_metadata_schema_configuration "CustomMetadataSchemaConfiguration" registry::CustomMetadataSchemaConfiguration,
    description "Description" String,
    discovery_configuration "DiscoveryConfiguration" registry::DiscoveryConfiguration,
    encryption_configuration "EncryptionConfiguration" registry::EncryptionConfiguration as new,
    tags "Tags" Vec<cfn::Tag>} {attr_auto_detection_status "AutoDetectionStatus" String,
    attr_created_at "CreatedAt" String, attr_registry_arn "RegistryArn" String,
    attr_registry_id "RegistryId" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
  mod registry
  ApprovalConfiguration "approvalconfiguration" ()
    {auto_approval_rules "AutoApprovalRules" Vec<String> = "APPROVE_ALL"}
  AuthorizerConfiguration "authorizerconfiguration"
    (custom_jwt_authorizer "CustomJWTAuthorizer" CustomJWTAuthorizerConfiguration) {}
  AuthorizingClaimMatchValueType "authorizingclaimmatchvaluetype"
    (claim_match_operator "ClaimMatchOperator" String = "EQUALS`, `CONTAINS`, `CONTAINS_ANY",
    claim_match_value "ClaimMatchValue" ClaimMatchValueType) {}
  ClaimMatchValueType "claimmatchvaluetype" () {match_value_string "MatchValueString" String,
    match_value_string_list "MatchValueStringList" Vec<String>}
  CustomClaimValidationType "customclaimvalidationtype"
    (authorizing_claim_match_value "AuthorizingClaimMatchValue" AuthorizingClaimMatchValueType,
    inbound_token_claim_name "InboundTokenClaimName" String,
    inbound_token_claim_value_type "InboundTokenClaimValueType" String = "STRING`, `STRING_ARRAY")
    {}
  CustomJWTAuthorizerConfiguration "customjwtauthorizerconfiguration"
    (discovery_url "DiscoveryUrl" String) {allowed_audience "AllowedAudience" Vec<String>,
    allowed_clients "AllowedClients" Vec<String>, allowed_scopes "AllowedScopes" Vec<String>,
    custom_claims "CustomClaims" Vec<CustomClaimValidationType>}
  CustomMetadataSchemaConfiguration "custommetadataschemaconfiguration" ()
    {default_schema "DefaultSchema" String,
    record_type_schema_overrides "RecordTypeSchemaOverrides" Vec<RecordTypeSchemaOverride>}
  DiscoveryConfiguration "discoveryconfiguration" ()
    {authorizer_configuration "AuthorizerConfiguration" AuthorizerConfiguration}
  EncryptionConfiguration "encryptionconfiguration" (kms_key_arn "KmsKeyArn" String as new) {}
  RecordTypeSchemaOverride "recordtypeschemaoverride"
    (record_type "RecordType" String = "MCP`, `AGENT`, `SKILL`, `GATEWAY`, `CUSTOM",
    schema "Schema" String) {}
}

resource! {
  RegistryRecord RegistryRecordRef "AWS::AgentRegistry::RegistryRecord"
    (cfn "agentregistry-registryrecord") (descriptors "Descriptors" registry_record::Descriptors,
    name "Name" String,
    record_type "RecordType" String = "MCP`, `AGENT`, `SKILL`, `CUSTOM`, `GATEWAY" as new)
    {custom_metadata "CustomMetadata" Json, description "Description" String,
    display_name "DisplayName" String, record_version "RecordVersion" String,
    registry_id "RegistryId" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_artifact "Artifact" Json, attr_created_at "CreatedAt" String,
    attr_created_by "CreatedBy" String, attr_record_arn "RecordArn" String,
    attr_record_id "RecordId" String, attr_registry_arn "RegistryArn" String,
    attr_status "Status" String, attr_synchronized_source "SynchronizedSource" Json,
    attr_updated_at "UpdatedAt" String}
  mod registry_record
  A2aAgentCardDescriptor "a2aagentcarddescriptor" () {data "Data" String,
    data_schema_version "DataSchemaVersion" String, source "Source" DescriptorSource}
  AgUiDescriptor "aguidescriptor" () {source "Source" SourceOnlyDescriptorSource}
  AgentSkillsAdditionalData "agentskillsadditionaldata" ()
    {skill_md "SkillMd" AgentSkillsMdDescriptor,
    skill_package "SkillPackage" AgentSkillsPackageDescriptor,
    source_configuration "SourceConfiguration" AgentSkillsSourceConfiguration}
  AgentSkillsDefinitionDescriptor "agentskillsdefinitiondescriptor" ()
    {additional_data "AdditionalData" AgentSkillsAdditionalData, data "Data" String,
    data_schema_version "DataSchemaVersion" String}
  AgentSkillsMdDescriptor "agentskillsmddescriptor" () {data "Data" String,
    data_schema_version "DataSchemaVersion" String, source "Source" SkillMdSource}
  AgentSkillsPackageDescriptor "agentskillspackagedescriptor" () {source "Source" SkillMdSource}
  AgentSkillsSourceConfiguration "agentskillssourceconfiguration" (s3 "S3" S3SourceConfiguration) {}
  CustomDescriptor "customdescriptor" () {data "Data" String}
  DescriptorSource "descriptorsource" () {from_url "FromUrl" DescriptorSourceFromUrl}
  DescriptorSourceFromUrl "descriptorsourcefromurl" (url "Url" String)
    {credential_provider_configurations "CredentialProviderConfigurations" Vec<RegistryRecordCredentialProviderConfiguration>}
  Descriptors "descriptors" () {a2a_agent_card "A2aAgentCard" A2aAgentCardDescriptor,
    agent_skills_definition "AgentSkillsDefinition" AgentSkillsDefinitionDescriptor,
    agui "Agui" AgUiDescriptor, custom "Custom" CustomDescriptor, http "Http" HttpDescriptor,
    mcp_server "McpServer" McpServerDescriptor}
  HttpDescriptor "httpdescriptor" () {source "Source" SourceOnlyDescriptorSource}
  McpServerAdditionalData "mcpserveradditionaldata" () {tools "Tools" McpToolsDescriptor}
  McpServerDescriptor "mcpserverdescriptor" ()
    {additional_data "AdditionalData" McpServerAdditionalData, data "Data" String,
    data_schema_version "DataSchemaVersion" String, source "Source" DescriptorSource}
  McpToolsDescriptor "mcptoolsdescriptor" () {data "Data" String,
    data_schema_version "DataSchemaVersion" String}
  RegistryRecordCredentialProviderConfiguration "registryrecordcredentialproviderconfiguration"
    (credential_provider "CredentialProvider" RegistryRecordCredentialProviderUnion,
    credential_provider_type "CredentialProviderType" String = "OAUTH`, `IAM") {}
  RegistryRecordCredentialProviderUnion "registryrecordcredentialproviderunion" ()
    {iam_credential_provider "IamCredentialProvider" RegistryRecordIamCredentialProvider,
    oauth_credential_provider "OauthCredentialProvider" RegistryRecordOAuthCredentialProvider}
  RegistryRecordIamCredentialProvider "registryrecordiamcredentialprovider" ()
    {region "Region" String, role_arn "RoleArn" String, service "Service" String}
  RegistryRecordOAuthCredentialProvider "registryrecordoauthcredentialprovider"
    (provider_arn "ProviderArn" String) {custom_parameters "CustomParameters" Dict<String>,
    grant_type "GrantType" String = "CLIENT_CREDENTIALS", scopes "Scopes" Vec<String>}
  S3SourceConfiguration "s3sourceconfiguration" ()
    {bucket_owner_account_id "BucketOwnerAccountId" String}
  SkillMdSource "skillmdsource" () {from_url "FromUrl" SkillMdSourceFromUrl}
  SkillMdSourceFromUrl "skillmdsourcefromurl" (url "Url" String)
    {credential_provider_configurations "CredentialProviderConfigurations" Vec<SkillSourceCredentialProviderConfiguration>}
  SkillSourceCredentialProviderConfiguration "skillsourcecredentialproviderconfiguration"
    (credential_provider "CredentialProvider" SkillSourceCredentialProviderUnion,
    credential_provider_type "CredentialProviderType" String = "IAM") {}
  SkillSourceCredentialProviderUnion "skillsourcecredentialproviderunion" ()
    {iam_credential_provider "IamCredentialProvider" RegistryRecordIamCredentialProvider}
  SourceOnlyDescriptorSource "sourceonlydescriptorsource" ()
    {from_url "FromUrl" SourceOnlyDescriptorSourceFromUrl}
  SourceOnlyDescriptorSourceFromUrl "sourceonlydescriptorsourcefromurl" (url "Url" String) {}
}
