// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::OpenSearchMemory`, with the feature `opensearch`.

use crate::define::*;

resource! {
  Space SpaceRef "AWS::OpenSearchMemory::Space" (cfn "opensearchmemory-space")
    (name "Name" String as new)
    {encryption_configuration "EncryptionConfiguration" space::EncryptionConfiguration as new,
    event_expiry_days "EventExpiryDays" i64, extraction_model_id "ExtractionModelId" String,
    memory_expiry_days "MemoryExpiryDays" i64,
    memory_strategies "MemoryStrategies" Vec<space::MemoryStrategy>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_space_id "SpaceId" String,
    attr_status "Status" String}
  mod space
  EncryptionConfiguration "encryptionconfiguration" () {kms_key_arn "KmsKeyArn" String as new}
  MemoryStrategy "memorystrategy" (name "Name" String,
    r#type "Type" String = "SEMANTIC`, `SUMMARY`, `CUSTOM")
    {configuration "Configuration" MemoryStrategyConfiguration, description "Description" String}
  MemoryStrategyConfiguration "memorystrategyconfiguration" ()
    {consolidation_enabled "ConsolidationEnabled" bool,
    extract_every_n_messages "ExtractEveryNMessages" i64,
    extract_every_n_tokens "ExtractEveryNTokens" i64, extraction_prompt "ExtractionPrompt" String,
    extraction_seed_recent_n "ExtractionSeedRecentN" i64,
    extraction_seed_top_k "ExtractionSeedTopK" i64, idle_timeout_seconds "IdleTimeoutSeconds" i64}
}
