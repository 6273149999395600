// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Transcribe`, with the feature `transcribe`.

use crate::cfn::define::*;

resource! {
  CallAnalyticsCategory CallAnalyticsCategoryRef "AWS::Transcribe::CallAnalyticsCategory"
    (category_name "CategoryName" String, rules "Rules" Vec<call_analytics_category::Rule>)
    {input_type "InputType" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_create_time "CreateTime" String, attr_last_update_time "LastUpdateTime" String}
}
shapes! { call_analytics_category "AWS::Transcribe::CallAnalyticsCategory"
  AbsoluteTimeRange () {end_time "EndTime" i64, first "First" i64, last "Last" i64,
    start_time "StartTime" i64}
  InterruptionFilter () {absolute_time_range "AbsoluteTimeRange" AbsoluteTimeRange,
    negate "Negate" bool, participant_role "ParticipantRole" String,
    relative_time_range "RelativeTimeRange" RelativeTimeRange, threshold "Threshold" i64}
  NonTalkTimeFilter () {absolute_time_range "AbsoluteTimeRange" AbsoluteTimeRange,
    negate "Negate" bool, relative_time_range "RelativeTimeRange" RelativeTimeRange,
    threshold "Threshold" i64}
  RelativeTimeRange () {end_percentage "EndPercentage" i64, first "First" i64, last "Last" i64,
    start_percentage "StartPercentage" i64}
  Rule () {interruption_filter "InterruptionFilter" InterruptionFilter,
    non_talk_time_filter "NonTalkTimeFilter" NonTalkTimeFilter,
    sentiment_filter "SentimentFilter" SentimentFilter,
    transcript_filter "TranscriptFilter" TranscriptFilter}
  SentimentFilter (sentiments "Sentiments" Vec<String>)
    {absolute_time_range "AbsoluteTimeRange" AbsoluteTimeRange, negate "Negate" bool,
    participant_role "ParticipantRole" String,
    relative_time_range "RelativeTimeRange" RelativeTimeRange}
  TranscriptFilter (targets "Targets" Vec<String>,
    transcript_filter_type "TranscriptFilterType" String)
    {absolute_time_range "AbsoluteTimeRange" AbsoluteTimeRange, negate "Negate" bool,
    participant_role "ParticipantRole" String,
    relative_time_range "RelativeTimeRange" RelativeTimeRange}
}

resource! {
  MedicalVocabulary MedicalVocabularyRef "AWS::Transcribe::MedicalVocabulary"
    (language_code "LanguageCode" String, vocabulary_name "VocabularyName" String)
    {tags "Tags" Vec<cfn::Tag>, vocabulary_file_uri "VocabularyFileUri" String}
    {attr_arn "Arn" String}
}

resource! {
  Vocabulary VocabularyRef "AWS::Transcribe::Vocabulary" (language_code "LanguageCode" String,
    vocabulary_name "VocabularyName" String) {data_access_role_arn "DataAccessRoleArn" String,
    phrases "Phrases" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    vocabulary_file_uri "VocabularyFileUri" String} {attr_arn "Arn" String,
    attr_last_modified_time "LastModifiedTime" String,
    attr_vocabulary_state "VocabularyState" String}
}

resource! {
  VocabularyFilter VocabularyFilterRef "AWS::Transcribe::VocabularyFilter"
    (language_code "LanguageCode" String, vocabulary_filter_name "VocabularyFilterName" String)
    {data_access_role_arn "DataAccessRoleArn" String, tags "Tags" Vec<cfn::Tag>,
    vocabulary_filter_file_uri "VocabularyFilterFileUri" String, words "Words" Vec<String>}
    {attr_arn "Arn" String}
}
