// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ECR`, with the feature `ecr`.

use crate::cfn::define::*;

resource! {
  PublicPremiumRepository PublicPremiumRepositoryRef "AWS::ECR::PublicPremiumRepository"
    (marketplace_products "MarketplaceProducts" Vec<String>,
    repository_name "RepositoryName" String)
    {repository_catalog_data "RepositoryCatalogData" public_premium_repository::RepositoryCatalogData,
    repository_policy_text "RepositoryPolicyText" Json, state "State" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_repository_uri "RepositoryUri" String}
}
shapes! { public_premium_repository "AWS::ECR::PublicPremiumRepository"
  RepositoryCatalogData () {about_text "AboutText" String,
    architectures "Architectures" Vec<String>, categories "Categories" Vec<String>,
    operating_systems "OperatingSystems" Vec<String>,
    repository_description "RepositoryDescription" String, usage_text "UsageText" String}
}

resource! {
  PublicRepository PublicRepositoryRef "AWS::ECR::PublicRepository" ()
    {repository_catalog_data "RepositoryCatalogData" public_repository::RepositoryCatalogData,
    repository_name "RepositoryName" String, repository_policy_text "RepositoryPolicyText" Json,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { public_repository "AWS::ECR::PublicRepository"
  RepositoryCatalogData () {about_text "AboutText" String,
    architectures "Architectures" Vec<String>, operating_systems "OperatingSystems" Vec<String>,
    repository_description "RepositoryDescription" String, usage_text "UsageText" String}
}

resource! {
  PullThroughCacheRule PullThroughCacheRuleRef "AWS::ECR::PullThroughCacheRule" ()
    {credential_arn "CredentialArn" String, custom_role_arn "CustomRoleArn" String,
    ecr_repository_prefix "EcrRepositoryPrefix" String, upstream_registry "UpstreamRegistry" String,
    upstream_registry_url "UpstreamRegistryUrl" String,
    upstream_repository_prefix "UpstreamRepositoryPrefix" String,
    upstream_role_arn "UpstreamRoleArn" String} {}
}

resource! {
  PullTimeUpdateExclusion PullTimeUpdateExclusionRef "AWS::ECR::PullTimeUpdateExclusion"
    (principal_arn "PrincipalArn" String) {} {}
}

resource! {
  RegistryPolicy RegistryPolicyRef "AWS::ECR::RegistryPolicy" (policy_text "PolicyText" Json) {}
    {attr_registry_id "RegistryId" String}
}

resource! {
  RegistryScanningConfiguration RegistryScanningConfigurationRef "AWS::ECR::RegistryScanningConfiguration"
    (rules "Rules" Vec<registry_scanning_configuration::ScanningRule>, scan_type "ScanType" String)
    {} {attr_registry_id "RegistryId" String}
}
shapes! { registry_scanning_configuration "AWS::ECR::RegistryScanningConfiguration"
  RepositoryFilter (filter "Filter" String, filter_type "FilterType" String) {}
  ScanningRule (repository_filters "RepositoryFilters" Vec<RepositoryFilter>,
    scan_frequency "ScanFrequency" String) {}
}

resource! {
  ReplicationConfiguration ReplicationConfigurationRef "AWS::ECR::ReplicationConfiguration"
    (replication_configuration "ReplicationConfiguration" replication_configuration::ReplicationConfiguration)
    {} {attr_registry_id "RegistryId" String}
}
shapes! { replication_configuration "AWS::ECR::ReplicationConfiguration"
  DeleteReplication (enabled "Enabled" bool) {}
  ReplicationConfiguration (rules "Rules" Vec<ReplicationRule>) {}
  ReplicationDestination (region "Region" String, registry_id "RegistryId" String) {}
  ReplicationRule (destinations "Destinations" Vec<ReplicationDestination>)
    {delete_replication "DeleteReplication" DeleteReplication,
    repository_filters "RepositoryFilters" Vec<RepositoryFilter>}
  RepositoryFilter (filter "Filter" String, filter_type "FilterType" String) {}
}

resource! {
  Repository RepositoryRef "AWS::ECR::Repository" () {empty_on_delete "EmptyOnDelete" bool,
    encryption_configuration "EncryptionConfiguration" repository::EncryptionConfiguration,
    image_scanning_configuration "ImageScanningConfiguration" repository::ImageScanningConfiguration,
    image_tag_mutability "ImageTagMutability" String,
    image_tag_mutability_exclusion_filters "ImageTagMutabilityExclusionFilters" Vec<repository::ImageTagMutabilityExclusionFilter>,
    lifecycle_policy "LifecyclePolicy" repository::LifecyclePolicy,
    repository_name "RepositoryName" String, repository_policy_text "RepositoryPolicyText" Json,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_repository_uri "RepositoryUri" String}
}
shapes! { repository "AWS::ECR::Repository"
  EncryptionConfiguration (encryption_type "EncryptionType" String) {kms_key "KmsKey" String}
  ImageScanningConfiguration () {scan_on_push "ScanOnPush" bool}
  ImageTagMutabilityExclusionFilter
    (image_tag_mutability_exclusion_filter_type "ImageTagMutabilityExclusionFilterType" String,
    image_tag_mutability_exclusion_filter_value "ImageTagMutabilityExclusionFilterValue" String) {}
  LifecyclePolicy () {lifecycle_policy_text "LifecyclePolicyText" String,
    registry_id "RegistryId" String}
}

resource! {
  RepositoryCreationTemplate RepositoryCreationTemplateRef "AWS::ECR::RepositoryCreationTemplate"
    (applied_for "AppliedFor" Vec<String>, prefix "Prefix" String)
    {custom_role_arn "CustomRoleArn" String, description "Description" String,
    encryption_configuration "EncryptionConfiguration" repository_creation_template::EncryptionConfiguration,
    image_tag_mutability "ImageTagMutability" String,
    image_tag_mutability_exclusion_filters "ImageTagMutabilityExclusionFilters" Vec<repository_creation_template::ImageTagMutabilityExclusionFilter>,
    lifecycle_policy "LifecyclePolicy" String, repository_policy "RepositoryPolicy" String,
    resource_tags "ResourceTags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { repository_creation_template "AWS::ECR::RepositoryCreationTemplate"
  EncryptionConfiguration (encryption_type "EncryptionType" String) {kms_key "KmsKey" String}
  ImageTagMutabilityExclusionFilter
    (image_tag_mutability_exclusion_filter_type "ImageTagMutabilityExclusionFilterType" String,
    image_tag_mutability_exclusion_filter_value "ImageTagMutabilityExclusionFilterValue" String) {}
}

resource! {
  SigningConfiguration SigningConfigurationRef "AWS::ECR::SigningConfiguration"
    (rules "Rules" Vec<signing_configuration::Rule>) {} {attr_registry_id "RegistryId" String}
}
shapes! { signing_configuration "AWS::ECR::SigningConfiguration"
  RepositoryFilter (filter "Filter" String, filter_type "FilterType" String) {}
  Rule (signing_profile_arn "SigningProfileArn" String)
    {repository_filters "RepositoryFilters" Vec<RepositoryFilter>}
}
