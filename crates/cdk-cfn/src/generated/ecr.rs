// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ECR`, with the feature `ecr`.

use crate::define::*;

resource! {
  PublicPremiumRepository PublicPremiumRepositoryRef "AWS::ECR::PublicPremiumRepository"
    (cfn "ecr-publicpremiumrepository") (marketplace_products "MarketplaceProducts" Vec<String>,
    repository_name "RepositoryName" String as new)
    {repository_catalog_data "RepositoryCatalogData" public_premium_repository::RepositoryCatalogData,
    repository_policy_text "RepositoryPolicyText" Json,
    state "State" String = "DRAFT`, `AVAILABLE`, `HIDDEN", tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_repository_uri "RepositoryUri" String}
  mod public_premium_repository
  RepositoryCatalogData "repositorycatalogdata" () {about_text "AboutText" String,
    architectures "Architectures" Vec<String>,
    categories "Categories" Vec<String> = "BASE_IMAGES`, `APPLICATION_RUNTIMES`, `DATABASES`, `AI_ML`, `NETWORKING`, `SECURITY`, `MONITORING`, `CI_CD_TOOLS`, `KUBERNETES_EXTENSIONS`, `WEB_SERVERS`, `STREAMING",
    operating_systems "OperatingSystems" Vec<String>,
    repository_description "RepositoryDescription" String, usage_text "UsageText" String}
}

resource! {
  PublicRepository PublicRepositoryRef "AWS::ECR::PublicRepository" (cfn "ecr-publicrepository") ()
    {repository_catalog_data "RepositoryCatalogData" public_repository::RepositoryCatalogData,
    repository_name "RepositoryName" String as new,
    repository_policy_text "RepositoryPolicyText" Json, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
  mod public_repository
  RepositoryCatalogData "repositorycatalogdata" () {about_text "AboutText" String,
    architectures "Architectures" Vec<String>, operating_systems "OperatingSystems" Vec<String>,
    repository_description "RepositoryDescription" String, usage_text "UsageText" String}
}

resource! {
  PullThroughCacheRule PullThroughCacheRuleRef "AWS::ECR::PullThroughCacheRule"
    (cfn "ecr-pullthroughcacherule") () {credential_arn "CredentialArn" String as new,
    custom_role_arn "CustomRoleArn" String as new,
    ecr_repository_prefix "EcrRepositoryPrefix" String as new,
    upstream_registry "UpstreamRegistry" String as new,
    upstream_registry_url "UpstreamRegistryUrl" String as new,
    upstream_repository_prefix "UpstreamRepositoryPrefix" String as new,
    upstream_role_arn "UpstreamRoleArn" String as new} {}
}

resource! {
  PullTimeUpdateExclusion PullTimeUpdateExclusionRef "AWS::ECR::PullTimeUpdateExclusion"
    (cfn "ecr-pulltimeupdateexclusion") (principal_arn "PrincipalArn" String as new) {} {}
}

resource! {
  RegistryPolicy RegistryPolicyRef "AWS::ECR::RegistryPolicy" (cfn "ecr-registrypolicy")
    (policy_text "PolicyText" Json) {} {attr_registry_id "RegistryId" String}
}

resource! {
  RegistryScanningConfiguration RegistryScanningConfigurationRef "AWS::ECR::RegistryScanningConfiguration"
    (cfn "ecr-registryscanningconfiguration")
    (rules "Rules" Vec<registry_scanning_configuration::ScanningRule>,
    scan_type "ScanType" String = "BASIC`, `ENHANCED") {} {attr_registry_id "RegistryId" String}
  mod registry_scanning_configuration
  RepositoryFilter "repositoryfilter" (filter "Filter" String,
    filter_type "FilterType" String = "WILDCARD") {}
  ScanningRule "scanningrule" (repository_filters "RepositoryFilters" Vec<RepositoryFilter>,
    scan_frequency "ScanFrequency" String = "SCAN_ON_PUSH`, `CONTINUOUS_SCAN") {}
}

resource! {
  ReplicationConfiguration ReplicationConfigurationRef "AWS::ECR::ReplicationConfiguration"
    (cfn "ecr-replicationconfiguration")
    (replication_configuration "ReplicationConfiguration" replication_configuration::ReplicationConfiguration)
    {} {attr_registry_id "RegistryId" String}
  mod replication_configuration
  DeleteReplication "deletereplication" (enabled "Enabled" bool) {}
  ReplicationConfiguration "replicationconfiguration" (rules "Rules" Vec<ReplicationRule>) {}
  ReplicationDestination "replicationdestination" (region "Region" String,
    registry_id "RegistryId" String) {}
  ReplicationRule "replicationrule" (destinations "Destinations" Vec<ReplicationDestination>)
    {delete_replication "DeleteReplication" DeleteReplication,
    repository_filters "RepositoryFilters" Vec<RepositoryFilter>}
  RepositoryFilter "repositoryfilter" (filter "Filter" String,
    filter_type "FilterType" String = "PREFIX_MATCH") {}
}

resource! {
  Repository RepositoryRef "AWS::ECR::Repository" (cfn "ecr-repository") ()
    {empty_on_delete "EmptyOnDelete" bool,
    encryption_configuration "EncryptionConfiguration" repository::EncryptionConfiguration as new,
    image_scanning_configuration "ImageScanningConfiguration" repository::ImageScanningConfiguration,
    image_tag_mutability "ImageTagMutability" String = "MUTABLE`, `IMMUTABLE`, `MUTABLE_WITH_EXCLUSION`, `IMMUTABLE_WITH_EXCLUSION",
    image_tag_mutability_exclusion_filters "ImageTagMutabilityExclusionFilters" Vec<repository::ImageTagMutabilityExclusionFilter>,
    lifecycle_policy "LifecyclePolicy" repository::LifecyclePolicy,
    repository_name "RepositoryName" String as new,
    repository_policy_text "RepositoryPolicyText" Json, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_repository_uri "RepositoryUri" String}
  mod repository
  EncryptionConfiguration "encryptionconfiguration"
    (encryption_type "EncryptionType" String = "AES256`, `KMS`, `KMS_DSSE" as new)
    {kms_key "KmsKey" String as new}
  ImageScanningConfiguration "imagescanningconfiguration" () {scan_on_push "ScanOnPush" bool}
  ImageTagMutabilityExclusionFilter "imagetagmutabilityexclusionfilter"
    (image_tag_mutability_exclusion_filter_type "ImageTagMutabilityExclusionFilterType" String = "WILDCARD",
    image_tag_mutability_exclusion_filter_value "ImageTagMutabilityExclusionFilterValue" String) {}
  LifecyclePolicy "lifecyclepolicy" () {lifecycle_policy_text "LifecyclePolicyText" String,
    registry_id "RegistryId" String}
}

resource! {
  RepositoryCreationTemplate RepositoryCreationTemplateRef "AWS::ECR::RepositoryCreationTemplate"
    (cfn "ecr-repositorycreationtemplate")
    (applied_for "AppliedFor" Vec<String> = "REPLICATION`, `PULL_THROUGH_CACHE`, `CREATE_ON_PUSH",
    prefix "Prefix" String as new) {custom_role_arn "CustomRoleArn" String,
    description "Description" String,
    encryption_configuration "EncryptionConfiguration" repository_creation_template::EncryptionConfiguration,
    image_tag_mutability "ImageTagMutability" String = "MUTABLE`, `IMMUTABLE`, `IMMUTABLE_WITH_EXCLUSION`, `MUTABLE_WITH_EXCLUSION",
    image_tag_mutability_exclusion_filters "ImageTagMutabilityExclusionFilters" Vec<repository_creation_template::ImageTagMutabilityExclusionFilter>,
    lifecycle_policy "LifecyclePolicy" String, repository_policy "RepositoryPolicy" String,
    resource_tags "ResourceTags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_updated_at "UpdatedAt" String}
  mod repository_creation_template
  EncryptionConfiguration "encryptionconfiguration"
    (encryption_type "EncryptionType" String = "AES256`, `KMS`, `KMS_DSSE")
    {kms_key "KmsKey" String}
  ImageTagMutabilityExclusionFilter "imagetagmutabilityexclusionfilter"
    (image_tag_mutability_exclusion_filter_type "ImageTagMutabilityExclusionFilterType" String = "WILDCARD",
    image_tag_mutability_exclusion_filter_value "ImageTagMutabilityExclusionFilterValue" String) {}
}

resource! {
  SigningConfiguration SigningConfigurationRef "AWS::ECR::SigningConfiguration"
    (cfn "ecr-signingconfiguration") (rules "Rules" Vec<signing_configuration::Rule>) {}
    {attr_registry_id "RegistryId" String}
  mod signing_configuration
  RepositoryFilter "repositoryfilter" (filter "Filter" String,
    filter_type "FilterType" String = "WILDCARD_MATCH") {}
  Rule "rule" (signing_profile_arn "SigningProfileArn" String)
    {repository_filters "RepositoryFilters" Vec<RepositoryFilter>}
}
