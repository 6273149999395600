// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Chime`, with the feature `chime`.

use crate::cfn::define::*;

resource! {
  AppInstance AppInstanceRef "AWS::Chime::AppInstance" (name "Name" String)
    {metadata "Metadata" String, tags "Tags" Vec<cfn::Tag>}
    {attr_app_instance_arn "AppInstanceArn" String,
    attr_created_timestamp "CreatedTimestamp" String,
    attr_last_updated_timestamp "LastUpdatedTimestamp" String}
}

resource! {
  AppInstanceBot AppInstanceBotRef "AWS::Chime::AppInstanceBot"
    (app_instance_arn "AppInstanceArn" String,
    configuration "Configuration" app_instance_bot::Configuration) {metadata "Metadata" String,
    name "Name" String, tags "Tags" Vec<cfn::Tag>}
    {attr_app_instance_bot_arn "AppInstanceBotArn" String,
    attr_created_timestamp "CreatedTimestamp" String,
    attr_last_updated_timestamp "LastUpdatedTimestamp" String}
}
shapes! { app_instance_bot "AWS::Chime::AppInstanceBot"
  Configuration (lex "Lex" LexConfiguration) {}
  InvokedBy (standard_messages "StandardMessages" String,
    targeted_messages "TargetedMessages" String) {}
  LexConfiguration (lex_bot_alias_arn "LexBotAliasArn" String, locale_id "LocaleId" String)
    {invoked_by "InvokedBy" InvokedBy, responds_to "RespondsTo" String,
    welcome_intent "WelcomeIntent" String}
}

resource! {
  AppInstanceUser AppInstanceUserRef "AWS::Chime::AppInstanceUser"
    (app_instance_arn "AppInstanceArn" String, app_instance_user_id "AppInstanceUserId" String)
    {expiration_settings "ExpirationSettings" app_instance_user::ExpirationSettings,
    metadata "Metadata" String, name "Name" String, tags "Tags" Vec<cfn::Tag>}
    {attr_app_instance_user_arn "AppInstanceUserArn" String}
}
shapes! { app_instance_user "AWS::Chime::AppInstanceUser"
  ExpirationSettings (expiration_criterion "ExpirationCriterion" String,
    expiration_days "ExpirationDays" i64) {}
}

resource! {
  Channel ChannelRef "AWS::Chime::Channel" (app_instance_arn "AppInstanceArn" String,
    chime_bearer "ChimeBearer" String, name "Name" String) {channel_id "ChannelId" String,
    elastic_channel_configuration "ElasticChannelConfiguration" channel::ElasticChannelConfiguration,
    expiration_settings "ExpirationSettings" channel::ExpirationSettings,
    member_arns "MemberArns" Vec<String>, metadata "Metadata" String, mode "Mode" String,
    moderator_arns "ModeratorArns" Vec<String>, privacy "Privacy" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_channel_flow_arn "ChannelFlowArn" String,
    attr_created_by "CreatedBy" Json, attr_created_timestamp "CreatedTimestamp" String,
    attr_last_message_timestamp "LastMessageTimestamp" String,
    attr_last_updated_timestamp "LastUpdatedTimestamp" String}
}
shapes! { channel "AWS::Chime::Channel"
  ElasticChannelConfiguration (maximum_sub_channels "MaximumSubChannels" i64,
    minimum_membership_percentage "MinimumMembershipPercentage" i64,
    target_memberships_per_sub_channel "TargetMembershipsPerSubChannel" i64) {}
  ExpirationSettings (expiration_criterion "ExpirationCriterion" String,
    expiration_days "ExpirationDays" i64) {}
}

resource! {
  ChannelFlow ChannelFlowRef "AWS::Chime::ChannelFlow" (app_instance_arn "AppInstanceArn" String,
    name "Name" String, processors "Processors" Vec<channel_flow::Processor>)
    {tags "Tags" Vec<cfn::Tag>} {attr_app_instance_id "AppInstanceId" String, attr_arn "Arn" String,
    attr_channel_flow_id "ChannelFlowId" String, attr_created_timestamp "CreatedTimestamp" String,
    attr_last_updated_timestamp "LastUpdatedTimestamp" String}
}
shapes! { channel_flow "AWS::Chime::ChannelFlow"
  LambdaConfiguration (invocation_type "InvocationType" String, resource_arn "ResourceArn" String)
    {}
  Processor (configuration "Configuration" ProcessorConfiguration,
    execution_order "ExecutionOrder" i64, fallback_action "FallbackAction" String,
    name "Name" String) {}
  ProcessorConfiguration (lambda "Lambda" LambdaConfiguration) {}
}

resource! {
  MediaInsightsPipelineConfiguration MediaInsightsPipelineConfigurationRef "AWS::Chime::MediaInsightsPipelineConfiguration"
    (elements "Elements" Vec<media_insights_pipeline_configuration::MediaInsightsPipelineConfigurationElement>,
    media_insights_pipeline_configuration_name "MediaInsightsPipelineConfigurationName" String,
    resource_access_role_arn "ResourceAccessRoleArn" String)
    {real_time_alert_configuration "RealTimeAlertConfiguration" media_insights_pipeline_configuration::RealTimeAlertConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_created_timestamp "CreatedTimestamp" String,
    attr_media_insights_pipeline_configuration_arn "MediaInsightsPipelineConfigurationArn" String,
    attr_media_insights_pipeline_configuration_id "MediaInsightsPipelineConfigurationId" String,
    attr_updated_timestamp "UpdatedTimestamp" String}
}
shapes! { media_insights_pipeline_configuration "AWS::Chime::MediaInsightsPipelineConfiguration"
  AmazonTranscribeCallAnalyticsProcessorConfiguration (language_code "LanguageCode" String)
    {call_analytics_stream_categories "CallAnalyticsStreamCategories" Vec<String>,
    content_identification_type "ContentIdentificationType" String,
    content_redaction_type "ContentRedactionType" String,
    enable_partial_results_stabilization "EnablePartialResultsStabilization" bool,
    filter_partial_results "FilterPartialResults" bool,
    language_model_name "LanguageModelName" String,
    partial_results_stability "PartialResultsStability" String,
    pii_entity_types "PiiEntityTypes" String,
    post_call_analytics_settings "PostCallAnalyticsSettings" PostCallAnalyticsSettings,
    vocabulary_filter_method "VocabularyFilterMethod" String,
    vocabulary_filter_name "VocabularyFilterName" String, vocabulary_name "VocabularyName" String}
  AmazonTranscribeProcessorConfiguration ()
    {content_identification_type "ContentIdentificationType" String,
    content_redaction_type "ContentRedactionType" String,
    enable_partial_results_stabilization "EnablePartialResultsStabilization" bool,
    filter_partial_results "FilterPartialResults" bool, identify_language "IdentifyLanguage" bool,
    identify_multiple_languages "IdentifyMultipleLanguages" bool,
    language_code "LanguageCode" String, language_model_name "LanguageModelName" String,
    language_options "LanguageOptions" String,
    partial_results_stability "PartialResultsStability" String,
    pii_entity_types "PiiEntityTypes" String, preferred_language "PreferredLanguage" String,
    show_speaker_label "ShowSpeakerLabel" bool,
    vocabulary_filter_method "VocabularyFilterMethod" String,
    vocabulary_filter_name "VocabularyFilterName" String,
    vocabulary_filter_names "VocabularyFilterNames" String, vocabulary_name "VocabularyName" String,
    vocabulary_names "VocabularyNames" String}
  IssueDetectionConfiguration (rule_name "RuleName" String) {}
  KeywordMatchConfiguration (keywords "Keywords" Vec<String>, rule_name "RuleName" String)
    {negate "Negate" bool}
  KinesisDataStreamSinkConfiguration () {insights_target "InsightsTarget" String}
  MediaInsightsPipelineConfigurationElement (r#type "Type" String)
    {amazon_transcribe_call_analytics_processor_configuration "AmazonTranscribeCallAnalyticsProcessorConfiguration" AmazonTranscribeCallAnalyticsProcessorConfiguration,
    amazon_transcribe_processor_configuration "AmazonTranscribeProcessorConfiguration" AmazonTranscribeProcessorConfiguration,
    kinesis_data_stream_sink_configuration "KinesisDataStreamSinkConfiguration" KinesisDataStreamSinkConfiguration,
    s3_recording_sink_configuration "S3RecordingSinkConfiguration" S3RecordingSinkConfiguration}
  PostCallAnalyticsSettings (data_access_role_arn "DataAccessRoleArn" String,
    output_location "OutputLocation" String)
    {content_redaction_output "ContentRedactionOutput" String,
    output_encryption_kms_key_id "OutputEncryptionKMSKeyId" String}
  RealTimeAlertConfiguration () {disabled "Disabled" bool, rules "Rules" Vec<RealTimeAlertRule>}
  RealTimeAlertRule (r#type "Type" String)
    {issue_detection_configuration "IssueDetectionConfiguration" IssueDetectionConfiguration,
    keyword_match_configuration "KeywordMatchConfiguration" KeywordMatchConfiguration,
    sentiment_configuration "SentimentConfiguration" SentimentConfiguration}
  S3RecordingSinkConfiguration () {destination "Destination" String,
    recording_file_format "RecordingFileFormat" String}
  SentimentConfiguration (rule_name "RuleName" String, sentiment_type "SentimentType" String,
    time_period "TimePeriod" i64) {}
}

resource! {
  MediaPipelineKinesisVideoStreamPool MediaPipelineKinesisVideoStreamPoolRef "AWS::Chime::MediaPipelineKinesisVideoStreamPool"
    (pool_name "PoolName" String,
    stream_configuration "StreamConfiguration" media_pipeline_kinesis_video_stream_pool::StreamConfiguration)
    {tags "Tags" Vec<media_pipeline_kinesis_video_stream_pool::TagsItems>} {attr_arn "Arn" String,
    attr_created_timestamp "CreatedTimestamp" String, attr_pool_id "PoolId" String,
    attr_pool_status "PoolStatus" String, attr_updated_timestamp "UpdatedTimestamp" String}
}
shapes! { media_pipeline_kinesis_video_stream_pool "AWS::Chime::MediaPipelineKinesisVideoStreamPool"
  StreamConfiguration (region "Region" String) {data_retention_in_hours "DataRetentionInHours" i64}
  TagsItems (key "Key" String, value "Value" String) {}
}

resource! {
  SipMediaApplication SipMediaApplicationRef "AWS::Chime::SipMediaApplication"
    (aws_region "AwsRegion" String,
    endpoints "Endpoints" Vec<sip_media_application::SipMediaApplicationEndpoint>,
    name "Name" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_created_timestamp "CreatedTimestamp" String,
    attr_sip_media_application_arn "SipMediaApplicationArn" String,
    attr_sip_media_application_id "SipMediaApplicationId" String,
    attr_updated_timestamp "UpdatedTimestamp" String}
}
shapes! { sip_media_application "AWS::Chime::SipMediaApplication"
  SipMediaApplicationEndpoint (lambda_arn "LambdaArn" String) {}
}

resource! {
  VoiceConnector VoiceConnectorRef "AWS::Chime::VoiceConnector" (name "Name" String,
    require_encryption "RequireEncryption" bool) {aws_region "AwsRegion" String,
    network_type "NetworkType" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_timestamp "CreatedTimestamp" String,
    attr_outbound_host_name "OutboundHostName" String,
    attr_updated_timestamp "UpdatedTimestamp" String,
    attr_voice_connector_arn "VoiceConnectorArn" String,
    attr_voice_connector_id "VoiceConnectorId" String}
}
