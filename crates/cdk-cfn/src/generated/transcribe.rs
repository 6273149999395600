// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Transcribe`, with the feature `transcribe`.

use crate::define::*;

resource! {
  CallAnalyticsCategory CallAnalyticsCategoryRef "AWS::Transcribe::CallAnalyticsCategory"
    (cfn "transcribe-callanalyticscategory") (category_name "CategoryName" String as new,
    rules "Rules" Vec<call_analytics_category::Rule>)
    {input_type "InputType" String = "REAL_TIME`, `POST_CALL" as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_create_time "CreateTime" String,
    attr_last_update_time "LastUpdateTime" String}
  mod call_analytics_category
  AbsoluteTimeRange "absolutetimerange" () {end_time "EndTime" i64, first "First" i64,
    last "Last" i64, start_time "StartTime" i64}
  InterruptionFilter "interruptionfilter" ()
    {absolute_time_range "AbsoluteTimeRange" AbsoluteTimeRange, negate "Negate" bool,
    participant_role "ParticipantRole" String = "AGENT`, `CUSTOMER",
    relative_time_range "RelativeTimeRange" RelativeTimeRange, threshold "Threshold" i64}
  NonTalkTimeFilter "nontalktimefilter" ()
    {absolute_time_range "AbsoluteTimeRange" AbsoluteTimeRange, negate "Negate" bool,
    relative_time_range "RelativeTimeRange" RelativeTimeRange, threshold "Threshold" i64}
  RelativeTimeRange "relativetimerange" () {end_percentage "EndPercentage" i64, first "First" i64,
    last "Last" i64, start_percentage "StartPercentage" i64}
  Rule "rule" () {interruption_filter "InterruptionFilter" InterruptionFilter,
    non_talk_time_filter "NonTalkTimeFilter" NonTalkTimeFilter,
    sentiment_filter "SentimentFilter" SentimentFilter,
    transcript_filter "TranscriptFilter" TranscriptFilter}
  SentimentFilter "sentimentfilter"
    (sentiments "Sentiments" Vec<String> = "POSITIVE`, `NEGATIVE`, `NEUTRAL`, `MIXED")
    {absolute_time_range "AbsoluteTimeRange" AbsoluteTimeRange, negate "Negate" bool,
    participant_role "ParticipantRole" String = "AGENT`, `CUSTOMER",
    relative_time_range "RelativeTimeRange" RelativeTimeRange}
  TranscriptFilter "transcriptfilter" (targets "Targets" Vec<String>,
    transcript_filter_type "TranscriptFilterType" String = "EXACT")
    {absolute_time_range "AbsoluteTimeRange" AbsoluteTimeRange, negate "Negate" bool,
    participant_role "ParticipantRole" String = "AGENT`, `CUSTOMER",
    relative_time_range "RelativeTimeRange" RelativeTimeRange}
}

resource! {
  MedicalVocabulary MedicalVocabularyRef "AWS::Transcribe::MedicalVocabulary"
    (cfn "transcribe-medicalvocabulary")
    (language_code "LanguageCode" String = "af-ZA`, `ar-AE`, `ar-SA`, `da-DK`, `de-CH`, `de-DE`, `en-AB`, `en-AU`, `en-GB`, `en-IE`, `en-IN`, `en-US`, `en-WL`, `es-ES`, `es-US`, `fa-IR`, `fr-CA`, `fr-FR`, `he-IL`, `hi-IN`, `id-ID`, `it-IT`, `ja-JP`, `ko-KR`, `ms-MY`, `nl-NL`, `pt-BR`, `pt-PT`, `ru-RU`, `ta-IN`, `te-IN`, `tr-TR`, `zh-CN`, `zh-TW`, `th-TH`, `en-ZA`, `en-NZ`, `vi-VN`, `sv-SE" as new,
    vocabulary_name "VocabularyName" String as new) {tags "Tags" Vec<cfn::Tag>,
    vocabulary_file_uri "VocabularyFileUri" String} {attr_arn "Arn" String}
}

resource! {
  Vocabulary VocabularyRef "AWS::Transcribe::Vocabulary" (cfn "transcribe-vocabulary")
    (language_code "LanguageCode" String as new, vocabulary_name "VocabularyName" String as new)
    {data_access_role_arn "DataAccessRoleArn" String, phrases "Phrases" Vec<String>,
    tags "Tags" Vec<cfn::Tag>, vocabulary_file_uri "VocabularyFileUri" String}
    {attr_arn "Arn" String, attr_last_modified_time "LastModifiedTime" String,
    attr_vocabulary_state "VocabularyState" String}
}

resource! {
  VocabularyFilter VocabularyFilterRef "AWS::Transcribe::VocabularyFilter"
    (cfn "transcribe-vocabularyfilter") (language_code "LanguageCode" String as new,
    vocabulary_filter_name "VocabularyFilterName" String as new)
    {data_access_role_arn "DataAccessRoleArn" String, tags "Tags" Vec<cfn::Tag>,
    vocabulary_filter_file_uri "VocabularyFilterFileUri" String, words "Words" Vec<String>}
    {attr_arn "Arn" String}
}
