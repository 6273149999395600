// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Omics`, with the feature `omics`.

use crate::define::*;

resource! {
  AnnotationStore AnnotationStoreRef "AWS::Omics::AnnotationStore" (cfn "omics-annotationstore")
    (name "Name" String as new, store_format "StoreFormat" String = "GFF`, `TSV`, `VCF" as new)
    {description "Description" String, reference "Reference" annotation_store::ReferenceItem as new,
    sse_config "SseConfig" annotation_store::SseConfig as new,
    store_options "StoreOptions" annotation_store::StoreOptions as new,
    tags "Tags" Dict<String> as new} {attr_creation_time "CreationTime" String, attr_id "Id" String,
    attr_status "Status" String, attr_status_message "StatusMessage" String,
    attr_store_arn "StoreArn" String, attr_store_size_bytes "StoreSizeBytes" f64,
    attr_update_time "UpdateTime" String}
  mod annotation_store
  ReferenceItem "referenceitem" (reference_arn "ReferenceArn" String as new) {}
  SseConfig "sseconfig" (r#type "Type" String = "KMS" as new) {key_arn "KeyArn" String as new}
  StoreOptions "storeoptions" (tsv_store_options "TsvStoreOptions" TsvStoreOptions as new) {}
  TsvStoreOptions "tsvstoreoptions" ()
    {annotation_type "AnnotationType" String = "GENERIC`, `CHR_POS`, `CHR_POS_REF_ALT`, `CHR_START_END_ONE_BASE`, `CHR_START_END_REF_ALT_ONE_BASE`, `CHR_START_END_ZERO_BASE`, `CHR_START_END_REF_ALT_ZERO_BASE" as new,
    format_to_header "FormatToHeader" Dict<String> as new,
    schema "Schema" Vec<Dict<String>> = "LONG`, `INT`, `STRING`, `FLOAT`, `DOUBLE`, `BOOLEAN" as new}
}

resource! {
  Configuration ConfigurationRef "AWS::Omics::Configuration" (cfn "omics-configuration")
    (name "Name" String as new,
    run_configurations "RunConfigurations" configuration::RunConfigurations as new)
    {description "Description" String, tags "Tags" Dict<String>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_status "Status" String, attr_uuid "Uuid" String}
  mod configuration
  RunConfigurations "runconfigurations" () {vpc_config "VpcConfig" VpcConfig as new}
  VpcConfig "vpcconfig" () {security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnet_ids "SubnetIds" Vec<String> as new,
    vpc_owner_account_id "VpcOwnerAccountId" String as new}
}

resource! {
  ReferenceStore ReferenceStoreRef "AWS::Omics::ReferenceStore" (cfn "omics-referencestore")
    (name "Name" String as new) {description "Description" String as new,
    sse_config "SseConfig" reference_store::SseConfig as new, tags "Tags" Dict<String> as new}
    {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_reference_store_id "ReferenceStoreId" String}
  mod reference_store
  SseConfig "sseconfig" (r#type "Type" String = "KMS" as new) {key_arn "KeyArn" String as new}
}

resource! {
  RunCache RunCacheRef "AWS::Omics::RunCache" (cfn "omics-runcache") ()
    {cache_behavior "CacheBehavior" String = "CACHE_ON_FAILURE`, `CACHE_ALWAYS",
    cache_bucket_owner_id "CacheBucketOwnerId" String as new,
    cache_s3_location "CacheS3Location" String as new, description "Description" String,
    name "Name" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_id "Id" String, attr_status "Status" String}
}

resource! {
  RunGroup RunGroupRef "AWS::Omics::RunGroup" (cfn "omics-rungroup") () {max_cpus "MaxCpus" f64,
    max_duration "MaxDuration" f64, max_gpus "MaxGpus" f64, max_runs "MaxRuns" f64,
    name "Name" String, tags "Tags" Dict<String>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_id "Id" String}
}

resource! {
  SequenceStore SequenceStoreRef "AWS::Omics::SequenceStore" (cfn "omics-sequencestore")
    (name "Name" String as new) {access_log_location "AccessLogLocation" String,
    description "Description" String as new,
    e_tag_algorithm_family "ETagAlgorithmFamily" String = "MD5up`, `SHA256up`, `SHA512up" as new,
    fallback_location "FallbackLocation" String as new,
    propagated_set_level_tags "PropagatedSetLevelTags" Vec<String>,
    s3_access_policy "S3AccessPolicy" Json, sse_config "SseConfig" sequence_store::SseConfig as new,
    tags "Tags" Dict<String> as new} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_s3_access_point_arn "S3AccessPointArn" String,
    attr_s3_uri "S3Uri" String, attr_sequence_store_id "SequenceStoreId" String,
    attr_status "Status" String, attr_status_message "StatusMessage" String,
    attr_update_time "UpdateTime" String}
  mod sequence_store
  SseConfig "sseconfig" (r#type "Type" String = "KMS" as new) {key_arn "KeyArn" String as new}
}

resource! {
  VariantStore VariantStoreRef "AWS::Omics::VariantStore" (cfn "omics-variantstore")
    (name "Name" String as new, reference "Reference" variant_store::ReferenceItem as new)
    {description "Description" String, sse_config "SseConfig" variant_store::SseConfig as new,
    tags "Tags" Dict<String> as new} {attr_creation_time "CreationTime" String, attr_id "Id" String,
    attr_status "Status" String, attr_status_message "StatusMessage" String,
    attr_store_arn "StoreArn" String, attr_store_size_bytes "StoreSizeBytes" f64,
    attr_update_time "UpdateTime" String}
  mod variant_store
  ReferenceItem "referenceitem" (reference_arn "ReferenceArn" String as new) {}
  SseConfig "sseconfig" (r#type "Type" String = "KMS" as new) {key_arn "KeyArn" String as new}
}

resource! {
  Workflow WorkflowRef "AWS::Omics::Workflow" (cfn "omics-workflow") ()
    {accelerators "Accelerators" String = "GPU" as new,
    container_registry_map "ContainerRegistryMap" workflow::ContainerRegistryMap as new,
    container_registry_map_uri "ContainerRegistryMapUri" String as new,
    definition_repository "DefinitionRepository" workflow::DefinitionRepository as new,
    definition_uri "DefinitionUri" String as new, description "Description" String,
    engine "Engine" String = "WDL`, `NEXTFLOW`, `CWL" as new, main "Main" String as new,
    name "Name" String,
    parameter_template "ParameterTemplate" Dict<workflow::WorkflowParameter> as new,
    parameter_template_path "ParameterTemplatePath" String as new,
    readme_markdown "readmeMarkdown" String, readme_path "readmePath" String as new,
    readme_uri "readmeUri" String as new, storage_capacity "StorageCapacity" f64 as new,
    storage_type "StorageType" String = "STATIC`, `DYNAMIC", tags "Tags" Dict<String>,
    workflow_bucket_owner_id "WorkflowBucketOwnerId" String as new} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_id "Id" String, attr_status "Status" String,
    attr_type "Type" String, attr_uuid "Uuid" String}
  mod workflow
  ContainerRegistryMap "containerregistrymap" ()
    {image_mappings "ImageMappings" Vec<ImageMapping> as new,
    registry_mappings "RegistryMappings" Vec<RegistryMapping> as new}
  DefinitionRepository "definitionrepository" () {connection_arn "connectionArn" String as new,
    exclude_file_patterns "excludeFilePatterns" Vec<String> as new,
    full_repository_id "fullRepositoryId" String as new,
    source_reference "sourceReference" SourceReference as new}
  ImageMapping "imagemapping" () {destination_image "DestinationImage" String as new,
    source_image "SourceImage" String as new}
  RegistryMapping "registrymapping" () {ecr_account_id "EcrAccountId" String as new,
    ecr_repository_prefix "EcrRepositoryPrefix" String as new,
    upstream_registry_url "UpstreamRegistryUrl" String as new,
    upstream_repository_prefix "UpstreamRepositoryPrefix" String as new}
  SourceReference "sourcereference" () {r#type "type" String = "BRANCH`, `TAG`, `COMMIT" as new,
    value "value" String as new}
  WorkflowParameter "workflowparameter" () {description "Description" String as new,
    optional "Optional" bool as new}
}

resource! {
  WorkflowVersion WorkflowVersionRef "AWS::Omics::WorkflowVersion" (cfn "omics-workflowversion")
    (version_name "VersionName" String as new, workflow_id "WorkflowId" String as new)
    {accelerators "Accelerators" String = "GPU" as new,
    container_registry_map "ContainerRegistryMap" workflow_version::ContainerRegistryMap as new,
    container_registry_map_uri "ContainerRegistryMapUri" String as new,
    definition_repository "DefinitionRepository" workflow_version::DefinitionRepository as new,
    definition_uri "DefinitionUri" String as new, description "Description" String,
    engine "Engine" String = "WDL`, `NEXTFLOW`, `CWL" as new, main "Main" String as new,
    parameter_template "ParameterTemplate" Dict<workflow_version::WorkflowParameter> as new,
    parameter_template_path "ParameterTemplatePath" String as new,
    readme_markdown "readmeMarkdown" String, readme_path "readmePath" String as new,
    readme_uri "readmeUri" String as new, storage_capacity "StorageCapacity" f64,
    storage_type "StorageType" String = "STATIC`, `DYNAMIC", tags "Tags" Dict<String>,
    workflow_bucket_owner_id "WorkflowBucketOwnerId" String as new} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_status "Status" String, attr_type "Type" String,
    attr_uuid "Uuid" String}
  mod workflow_version
  ContainerRegistryMap "containerregistrymap" ()
    {image_mappings "ImageMappings" Vec<ImageMapping> as new,
    registry_mappings "RegistryMappings" Vec<RegistryMapping> as new}
  DefinitionRepository "definitionrepository" () {connection_arn "connectionArn" String as new,
    exclude_file_patterns "excludeFilePatterns" Vec<String> as new,
    full_repository_id "fullRepositoryId" String as new,
    source_reference "sourceReference" SourceReference as new}
  ImageMapping "imagemapping" () {destination_image "DestinationImage" String as new,
    source_image "SourceImage" String as new}
  RegistryMapping "registrymapping" () {ecr_account_id "EcrAccountId" String as new,
    ecr_repository_prefix "EcrRepositoryPrefix" String as new,
    upstream_registry_url "UpstreamRegistryUrl" String as new,
    upstream_repository_prefix "UpstreamRepositoryPrefix" String as new}
  SourceReference "sourcereference" () {r#type "type" String = "BRANCH`, `TAG`, `COMMIT" as new,
    value "value" String as new}
  WorkflowParameter "workflowparameter" () {description "Description" String as new,
    optional "Optional" bool as new}
}
