// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Omics`, with the feature `omics`.

use crate::cfn::define::*;

resource! {
  AnnotationStore AnnotationStoreRef "AWS::Omics::AnnotationStore" (name "Name" String,
    store_format "StoreFormat" String) {description "Description" String,
    reference "Reference" annotation_store::ReferenceItem,
    sse_config "SseConfig" annotation_store::SseConfig,
    store_options "StoreOptions" annotation_store::StoreOptions, tags "Tags" Dict<String>}
    {attr_creation_time "CreationTime" String, attr_id "Id" String, attr_status "Status" String,
    attr_status_message "StatusMessage" String, attr_store_arn "StoreArn" String,
    attr_store_size_bytes "StoreSizeBytes" f64, attr_update_time "UpdateTime" String}
}
shapes! { annotation_store "AWS::Omics::AnnotationStore"
  ReferenceItem (reference_arn "ReferenceArn" String) {}
  SseConfig (r#type "Type" String) {key_arn "KeyArn" String}
  StoreOptions (tsv_store_options "TsvStoreOptions" TsvStoreOptions) {}
  TsvStoreOptions () {annotation_type "AnnotationType" String,
    format_to_header "FormatToHeader" Dict<String>, schema "Schema" Vec<Dict<String>>}
}

resource! {
  Configuration ConfigurationRef "AWS::Omics::Configuration" (name "Name" String,
    run_configurations "RunConfigurations" configuration::RunConfigurations)
    {description "Description" String, tags "Tags" Dict<String>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_status "Status" String, attr_uuid "Uuid" String}
}
shapes! { configuration "AWS::Omics::Configuration"
  RunConfigurations () {vpc_config "VpcConfig" VpcConfig}
  VpcConfig () {security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>, vpc_owner_account_id "VpcOwnerAccountId" String}
}

resource! {
  ReferenceStore ReferenceStoreRef "AWS::Omics::ReferenceStore" (name "Name" String)
    {description "Description" String, sse_config "SseConfig" reference_store::SseConfig,
    tags "Tags" Dict<String>} {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_reference_store_id "ReferenceStoreId" String}
}
shapes! { reference_store "AWS::Omics::ReferenceStore"
  SseConfig (r#type "Type" String) {key_arn "KeyArn" String}
}

resource! {
  RunCache RunCacheRef "AWS::Omics::RunCache" () {cache_behavior "CacheBehavior" String,
    cache_bucket_owner_id "CacheBucketOwnerId" String, cache_s3_location "CacheS3Location" String,
    description "Description" String, name "Name" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_creation_time "CreationTime" String, attr_id "Id" String,
    attr_status "Status" String}
}

resource! {
  RunGroup RunGroupRef "AWS::Omics::RunGroup" () {max_cpus "MaxCpus" f64,
    max_duration "MaxDuration" f64, max_gpus "MaxGpus" f64, max_runs "MaxRuns" f64,
    name "Name" String, tags "Tags" Dict<String>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_id "Id" String}
}

resource! {
  SequenceStore SequenceStoreRef "AWS::Omics::SequenceStore" (name "Name" String)
    {access_log_location "AccessLogLocation" String, description "Description" String,
    e_tag_algorithm_family "ETagAlgorithmFamily" String,
    fallback_location "FallbackLocation" String,
    propagated_set_level_tags "PropagatedSetLevelTags" Vec<String>,
    s3_access_policy "S3AccessPolicy" Json, sse_config "SseConfig" sequence_store::SseConfig,
    tags "Tags" Dict<String>} {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_s3_access_point_arn "S3AccessPointArn" String, attr_s3_uri "S3Uri" String,
    attr_sequence_store_id "SequenceStoreId" String, attr_status "Status" String,
    attr_status_message "StatusMessage" String, attr_update_time "UpdateTime" String}
}
shapes! { sequence_store "AWS::Omics::SequenceStore"
  SseConfig (r#type "Type" String) {key_arn "KeyArn" String}
}

resource! {
  VariantStore VariantStoreRef "AWS::Omics::VariantStore" (name "Name" String,
    reference "Reference" variant_store::ReferenceItem) {description "Description" String,
    sse_config "SseConfig" variant_store::SseConfig, tags "Tags" Dict<String>}
    {attr_creation_time "CreationTime" String, attr_id "Id" String, attr_status "Status" String,
    attr_status_message "StatusMessage" String, attr_store_arn "StoreArn" String,
    attr_store_size_bytes "StoreSizeBytes" f64, attr_update_time "UpdateTime" String}
}
shapes! { variant_store "AWS::Omics::VariantStore"
  ReferenceItem (reference_arn "ReferenceArn" String) {}
  SseConfig (r#type "Type" String) {key_arn "KeyArn" String}
}

resource! {
  Workflow WorkflowRef "AWS::Omics::Workflow" () {accelerators "Accelerators" String,
    container_registry_map "ContainerRegistryMap" workflow::ContainerRegistryMap,
    container_registry_map_uri "ContainerRegistryMapUri" String,
    definition_repository "DefinitionRepository" workflow::DefinitionRepository,
    definition_uri "DefinitionUri" String, description "Description" String, engine "Engine" String,
    main "Main" String, name "Name" String,
    parameter_template "ParameterTemplate" Dict<workflow::WorkflowParameter>,
    parameter_template_path "ParameterTemplatePath" String, readme_markdown "readmeMarkdown" String,
    readme_path "readmePath" String, readme_uri "readmeUri" String,
    storage_capacity "StorageCapacity" f64, storage_type "StorageType" String,
    tags "Tags" Dict<String>, workflow_bucket_owner_id "WorkflowBucketOwnerId" String}
    {attr_arn "Arn" String, attr_creation_time "CreationTime" String, attr_id "Id" String,
    attr_status "Status" String, attr_type "Type" String, attr_uuid "Uuid" String}
}
shapes! { workflow "AWS::Omics::Workflow"
  ContainerRegistryMap () {image_mappings "ImageMappings" Vec<ImageMapping>,
    registry_mappings "RegistryMappings" Vec<RegistryMapping>}
  DefinitionRepository () {connection_arn "connectionArn" String,
    exclude_file_patterns "excludeFilePatterns" Vec<String>,
    full_repository_id "fullRepositoryId" String,
    source_reference "sourceReference" SourceReference}
  ImageMapping () {destination_image "DestinationImage" String, source_image "SourceImage" String}
  RegistryMapping () {ecr_account_id "EcrAccountId" String,
    ecr_repository_prefix "EcrRepositoryPrefix" String,
    upstream_registry_url "UpstreamRegistryUrl" String,
    upstream_repository_prefix "UpstreamRepositoryPrefix" String}
  SourceReference () {r#type "type" String, value "value" String}
  WorkflowParameter () {description "Description" String, optional "Optional" bool}
}

resource! {
  WorkflowVersion WorkflowVersionRef "AWS::Omics::WorkflowVersion"
    (version_name "VersionName" String, workflow_id "WorkflowId" String)
    {accelerators "Accelerators" String,
    container_registry_map "ContainerRegistryMap" workflow_version::ContainerRegistryMap,
    container_registry_map_uri "ContainerRegistryMapUri" String,
    definition_repository "DefinitionRepository" workflow_version::DefinitionRepository,
    definition_uri "DefinitionUri" String, description "Description" String, engine "Engine" String,
    main "Main" String,
    parameter_template "ParameterTemplate" Dict<workflow_version::WorkflowParameter>,
    parameter_template_path "ParameterTemplatePath" String, readme_markdown "readmeMarkdown" String,
    readme_path "readmePath" String, readme_uri "readmeUri" String,
    storage_capacity "StorageCapacity" f64, storage_type "StorageType" String,
    tags "Tags" Dict<String>, workflow_bucket_owner_id "WorkflowBucketOwnerId" String}
    {attr_arn "Arn" String, attr_creation_time "CreationTime" String, attr_status "Status" String,
    attr_type "Type" String, attr_uuid "Uuid" String}
}
shapes! { workflow_version "AWS::Omics::WorkflowVersion"
  ContainerRegistryMap () {image_mappings "ImageMappings" Vec<ImageMapping>,
    registry_mappings "RegistryMappings" Vec<RegistryMapping>}
  DefinitionRepository () {connection_arn "connectionArn" String,
    exclude_file_patterns "excludeFilePatterns" Vec<String>,
    full_repository_id "fullRepositoryId" String,
    source_reference "sourceReference" SourceReference}
  ImageMapping () {destination_image "DestinationImage" String, source_image "SourceImage" String}
  RegistryMapping () {ecr_account_id "EcrAccountId" String,
    ecr_repository_prefix "EcrRepositoryPrefix" String,
    upstream_registry_url "UpstreamRegistryUrl" String,
    upstream_repository_prefix "UpstreamRepositoryPrefix" String}
  SourceReference () {r#type "type" String, value "value" String}
  WorkflowParameter () {description "Description" String, optional "Optional" bool}
}
