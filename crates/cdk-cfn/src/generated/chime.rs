// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Chime`, with the feature `chime`.

use crate::define::*;

resource! {
  AppInstance AppInstanceRef "AWS::Chime::AppInstance" (cfn "chime-appinstance")
    (name "Name" String) {metadata "Metadata" String, tags "Tags" Vec<cfn::Tag>}
    {attr_app_instance_arn "AppInstanceArn" String,
    attr_created_timestamp "CreatedTimestamp" String,
    attr_last_updated_timestamp "LastUpdatedTimestamp" String}
}

resource! {
  AppInstanceBot AppInstanceBotRef "AWS::Chime::AppInstanceBot" (cfn "chime-appinstancebot")
    (app_instance_arn "AppInstanceArn" String as new,
    configuration "Configuration" app_instance_bot::Configuration) {metadata "Metadata" String,
    name "Name" String, tags "Tags" Vec<cfn::Tag>}
    {attr_app_instance_bot_arn "AppInstanceBotArn" String,
    attr_created_timestamp "CreatedTimestamp" String,
    attr_last_updated_timestamp "LastUpdatedTimestamp" String}
  mod app_instance_bot
  Configuration "configuration" (lex "Lex" LexConfiguration) {}
  InvokedBy "invokedby"
    (standard_messages "StandardMessages" String = "AUTO`, `ALL`, `MENTIONS`, `NONE",
    targeted_messages "TargetedMessages" String = "ALL`, `NONE") {}
  LexConfiguration "lexconfiguration" (lex_bot_alias_arn "LexBotAliasArn" String,
    locale_id "LocaleId" String) {invoked_by "InvokedBy" InvokedBy,
    responds_to "RespondsTo" String = "STANDARD_MESSAGES", welcome_intent "WelcomeIntent" String}
}

resource! {
  AppInstanceUser AppInstanceUserRef "AWS::Chime::AppInstanceUser" (cfn "chime-appinstanceuser")
    (app_instance_arn "AppInstanceArn" String as new,
    app_instance_user_id "AppInstanceUserId" String as new)
    {expiration_settings "ExpirationSettings" app_instance_user::ExpirationSettings,
    metadata "Metadata" String, name "Name" String, tags "Tags" Vec<cfn::Tag>}
    {attr_app_instance_user_arn "AppInstanceUserArn" String}
  mod app_instance_user
  ExpirationSettings "expirationsettings"
    (expiration_criterion "ExpirationCriterion" String = "CREATED_TIMESTAMP",
    expiration_days "ExpirationDays" i64) {}
}

resource! {
  Channel ChannelRef "AWS::Chime::Channel" (cfn "chime-channel")
    (app_instance_arn "AppInstanceArn" String as new, chime_bearer "ChimeBearer" String as new,
    name "Name" String) {channel_id "ChannelId" String as new,
    elastic_channel_configuration "ElasticChannelConfiguration" channel::ElasticChannelConfiguration as new,
    expiration_settings "ExpirationSettings" channel::ExpirationSettings,
    member_arns "MemberArns" Vec<String> as new, metadata "Metadata" String,
    mode "Mode" String = "UNRESTRICTED`, `RESTRICTED",
    moderator_arns "ModeratorArns" Vec<String> as new,
    privacy "Privacy" String = "PUBLIC`, `PRIVATE" as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_channel_flow_arn "ChannelFlowArn" String,
    attr_created_by "CreatedBy" Json, attr_created_timestamp "CreatedTimestamp" String,
    attr_last_message_timestamp "LastMessageTimestamp" String,
    attr_last_updated_timestamp "LastUpdatedTimestamp" String}
  mod channel
  ElasticChannelConfiguration "elasticchannelconfiguration"
    (maximum_sub_channels "MaximumSubChannels" i64 as new,
    minimum_membership_percentage "MinimumMembershipPercentage" i64 as new,
    target_memberships_per_sub_channel "TargetMembershipsPerSubChannel" i64 as new) {}
  ExpirationSettings "expirationsettings"
    (expiration_criterion "ExpirationCriterion" String = "CREATED_TIMESTAMP`, `LAST_MESSAGE_TIMESTAMP",
    expiration_days "ExpirationDays" i64) {}
}

resource! {
  ChannelFlow ChannelFlowRef "AWS::Chime::ChannelFlow" (cfn "chime-channelflow")
    (app_instance_arn "AppInstanceArn" String as new, name "Name" String,
    processors "Processors" Vec<channel_flow::Processor>) {tags "Tags" Vec<cfn::Tag>}
    {attr_app_instance_id "AppInstanceId" String, attr_arn "Arn" String,
    attr_channel_flow_id "ChannelFlowId" String, attr_created_timestamp "CreatedTimestamp" String,
    attr_last_updated_timestamp "LastUpdatedTimestamp" String}
  mod channel_flow
  LambdaConfiguration "lambdaconfiguration" (invocation_type "InvocationType" String = "ASYNC",
    resource_arn "ResourceArn" String) {}
  Processor "processor" (configuration "Configuration" ProcessorConfiguration,
    execution_order "ExecutionOrder" i64,
    fallback_action "FallbackAction" String = "CONTINUE`, `ABORT", name "Name" String) {}
  ProcessorConfiguration "processorconfiguration" (lambda "Lambda" LambdaConfiguration) {}
}

resource! {
  MediaInsightsPipelineConfiguration MediaInsightsPipelineConfigurationRef "AWS::Chime::MediaInsightsPipelineConfiguration"
    (cfn "chime-mediainsightspipelineconfiguration")
    (elements "Elements" Vec<media_insights_pipeline_configuration::MediaInsightsPipelineConfigurationElement>,
    media_insights_pipeline_configuration_name "MediaInsightsPipelineConfigurationName" String as new,
    resource_access_role_arn "ResourceAccessRoleArn" String)
    {real_time_alert_configuration "RealTimeAlertConfiguration" media_insights_pipeline_configuration::RealTimeAlertConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_created_timestamp "CreatedTimestamp" String,
    attr_media_insights_pipeline_configuration_arn "MediaInsightsPipelineConfigurationArn" String,
    attr_media_insights_pipeline_configuration_id "MediaInsightsPipelineConfigurationId" String,
    attr_updated_timestamp "UpdatedTimestamp" String}
  mod media_insights_pipeline_configuration
  AmazonTranscribeCallAnalyticsProcessorConfiguration "amazontranscribecallanalyticsprocessorconfiguration"
    (language_code "LanguageCode" String = "en-US`, `en-GB`, `es-US`, `fr-CA`, `fr-FR`, `en-AU`, `it-IT`, `de-DE`, `pt-BR")
    {call_analytics_stream_categories "CallAnalyticsStreamCategories" Vec<String>,
    content_identification_type "ContentIdentificationType" String = "PII",
    content_redaction_type "ContentRedactionType" String = "PII",
    enable_partial_results_stabilization "EnablePartialResultsStabilization" bool,
    filter_partial_results "FilterPartialResults" bool,
    language_model_name "LanguageModelName" String,
    partial_results_stability "PartialResultsStability" String = "high`, `medium`, `low",
    pii_entity_types "PiiEntityTypes" String,
    post_call_analytics_settings "PostCallAnalyticsSettings" PostCallAnalyticsSettings,
    vocabulary_filter_method "VocabularyFilterMethod" String = "remove`, `mask`, `tag",
    vocabulary_filter_name "VocabularyFilterName" String, vocabulary_name "VocabularyName" String}
  AmazonTranscribeProcessorConfiguration "amazontranscribeprocessorconfiguration" ()
    {content_identification_type "ContentIdentificationType" String = "PII",
    content_redaction_type "ContentRedactionType" String = "PII",
    enable_partial_results_stabilization "EnablePartialResultsStabilization" bool,
    filter_partial_results "FilterPartialResults" bool, identify_language "IdentifyLanguage" bool,
    identify_multiple_languages "IdentifyMultipleLanguages" bool,
    language_code "LanguageCode" String = "en-US`, `en-GB`, `es-US`, `fr-CA`, `fr-FR`, `en-AU`, `it-IT`, `de-DE`, `pt-BR",
    language_model_name "LanguageModelName" String, language_options "LanguageOptions" String,
    partial_results_stability "PartialResultsStability" String = "high`, `medium`, `low",
    pii_entity_types "PiiEntityTypes" String,
    preferred_language "PreferredLanguage" String = "en-US`, `en-GB`, `es-US`, `fr-CA`, `fr-FR`, `en-AU`, `it-IT`, `de-DE`, `pt-BR",
    show_speaker_label "ShowSpeakerLabel" bool,
    vocabulary_filter_method "VocabularyFilterMethod" String = "remove`, `mask`, `tag",
    vocabulary_filter_name "VocabularyFilterName" String,
    vocabulary_filter_names "VocabularyFilterNames" String, vocabulary_name "VocabularyName" String,
    vocabulary_names "VocabularyNames" String}
  IssueDetectionConfiguration "issuedetectionconfiguration" (rule_name "RuleName" String) {}
  KeywordMatchConfiguration "keywordmatchconfiguration" (keywords "Keywords" Vec<String>,
    rule_name "RuleName" String) {negate "Negate" bool}
  KinesisDataStreamSinkConfiguration "kinesisdatastreamsinkconfiguration" ()
    {insights_target "InsightsTarget" String}
  MediaInsightsPipelineConfigurationElement "mediainsightspipelineconfigurationelement"
    (r#type "Type" String = "AmazonTranscribeCallAnalyticsProcessor`, `AmazonTranscribeProcessor`, `KinesisDataStreamSink`, `S3RecordingSink")
    {amazon_transcribe_call_analytics_processor_configuration "AmazonTranscribeCallAnalyticsProcessorConfiguration" AmazonTranscribeCallAnalyticsProcessorConfiguration,
    amazon_transcribe_processor_configuration "AmazonTranscribeProcessorConfiguration" AmazonTranscribeProcessorConfiguration,
    kinesis_data_stream_sink_configuration "KinesisDataStreamSinkConfiguration" KinesisDataStreamSinkConfiguration,
    s3_recording_sink_configuration "S3RecordingSinkConfiguration" S3RecordingSinkConfiguration}
  PostCallAnalyticsSettings "postcallanalyticssettings"
    (data_access_role_arn "DataAccessRoleArn" String, output_location "OutputLocation" String)
    {content_redaction_output "ContentRedactionOutput" String = "redacted`, `redacted_and_unredacted",
    output_encryption_kms_key_id "OutputEncryptionKMSKeyId" String}
  RealTimeAlertConfiguration "realtimealertconfiguration" () {disabled "Disabled" bool,
    rules "Rules" Vec<RealTimeAlertRule>}
  RealTimeAlertRule "realtimealertrule"
    (r#type "Type" String = "KeywordMatch`, `Sentiment`, `IssueDetection")
    {issue_detection_configuration "IssueDetectionConfiguration" IssueDetectionConfiguration,
    keyword_match_configuration "KeywordMatchConfiguration" KeywordMatchConfiguration,
    sentiment_configuration "SentimentConfiguration" SentimentConfiguration}
  S3RecordingSinkConfiguration "s3recordingsinkconfiguration" () {destination "Destination" String,
    recording_file_format "RecordingFileFormat" String = "Wav`, `Opus"}
  SentimentConfiguration "sentimentconfiguration" (rule_name "RuleName" String,
    sentiment_type "SentimentType" String = "NEGATIVE", time_period "TimePeriod" i64) {}
}

resource! {
  MediaPipelineKinesisVideoStreamPool MediaPipelineKinesisVideoStreamPoolRef "AWS::Chime::MediaPipelineKinesisVideoStreamPool"
    (cfn "chime-mediapipelinekinesisvideostreampool") (pool_name "PoolName" String as new,
    stream_configuration "StreamConfiguration" media_pipeline_kinesis_video_stream_pool::StreamConfiguration)
    {tags "Tags" Vec<media_pipeline_kinesis_video_stream_pool::TagsItems>} {attr_arn "Arn" String,
    attr_created_timestamp "CreatedTimestamp" String, attr_pool_id "PoolId" String,
    attr_pool_status "PoolStatus" String, attr_updated_timestamp "UpdatedTimestamp" String}
  mod media_pipeline_kinesis_video_stream_pool
  StreamConfiguration "streamconfiguration" (region "Region" String as new)
    {data_retention_in_hours "DataRetentionInHours" i64}
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}

resource! {
  SipMediaApplication SipMediaApplicationRef "AWS::Chime::SipMediaApplication"
    (cfn "chime-sipmediaapplication") (aws_region "AwsRegion" String as new,
    endpoints "Endpoints" Vec<sip_media_application::SipMediaApplicationEndpoint>,
    name "Name" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_created_timestamp "CreatedTimestamp" String,
    attr_sip_media_application_arn "SipMediaApplicationArn" String,
    attr_sip_media_application_id "SipMediaApplicationId" String,
    attr_updated_timestamp "UpdatedTimestamp" String}
  mod sip_media_application
  SipMediaApplicationEndpoint "sipmediaapplicationendpoint" (lambda_arn "LambdaArn" String) {}
}

resource! {
  VoiceConnector VoiceConnectorRef "AWS::Chime::VoiceConnector" (cfn "chime-voiceconnector")
    (name "Name" String, require_encryption "RequireEncryption" bool)
    {aws_region "AwsRegion" String = "us-east-1`, `us-west-2`, `ca-central-1`, `eu-central-1`, `eu-west-1`, `eu-west-2`, `ap-northeast-2`, `ap-northeast-1`, `ap-southeast-1`, `ap-southeast-2" as new,
    network_type "NetworkType" String = "IPV4_ONLY`, `DUAL_STACK" as new, tags "Tags" Vec<cfn::Tag>}
    {attr_created_timestamp "CreatedTimestamp" String,
    attr_outbound_host_name "OutboundHostName" String,
    attr_updated_timestamp "UpdatedTimestamp" String,
    attr_voice_connector_arn "VoiceConnectorArn" String,
    attr_voice_connector_id "VoiceConnectorId" String}
}
