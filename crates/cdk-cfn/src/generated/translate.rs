// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Translate`, with the feature `translate`.

use crate::define::*;

resource! {
  ParallelData ParallelDataRef "AWS::Translate::ParallelData" (cfn "translate-paralleldata")
    (name "Name" String as new,
    parallel_data_config "ParallelDataConfig" parallel_data::ParallelDataConfig)
    {description "Description" String as new,
    encryption_key "EncryptionKey" parallel_data::EncryptionKey as new,
    tags "Tags" Vec<parallel_data::TagsItems>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_failed_record_count "FailedRecordCount" i64,
    attr_imported_data_size "ImportedDataSize" i64,
    attr_imported_record_count "ImportedRecordCount" i64,
    attr_last_updated_at "LastUpdatedAt" String, attr_skipped_record_count "SkippedRecordCount" i64,
    attr_source_language_code "SourceLanguageCode" String, attr_status "Status" String,
    attr_target_language_codes "TargetLanguageCodes" Vec<String>}
  mod parallel_data
  EncryptionKey "encryptionkey" (id "Id" String as new, r#type "Type" String = "KMS" as new) {}
  ParallelDataConfig "paralleldataconfig" (format "Format" String = "TSV`, `CSV`, `TMX",
    s3_uri "S3Uri" String) {}
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}

resource! {
  Terminology TerminologyRef "AWS::Translate::Terminology" (cfn "translate-terminology")
    (name "Name" String as new) {description "Description" String,
    encryption_key "EncryptionKey" terminology::EncryptionKey as new,
    merge_strategy "MergeStrategy" String = "OVERWRITE", tags "Tags" Vec<terminology::TagsItems>,
    terminology_data "TerminologyData" terminology::TerminologyData} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_directionality "Directionality" String,
    attr_format "Format" String, attr_last_updated_at "LastUpdatedAt" String,
    attr_size_bytes "SizeBytes" i64, attr_source_language_code "SourceLanguageCode" String,
    attr_target_language_codes "TargetLanguageCodes" Vec<String>, attr_term_count "TermCount" i64}
  mod terminology
  EncryptionKey "encryptionkey" (id "Id" String as new, r#type "Type" String = "KMS" as new) {}
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
  TerminologyData "terminologydata" (file "File" String,
    format "Format" String = "CSV`, `TMX`, `TSV")
    {directionality "Directionality" String = "UNI`, `MULTI"}
}
