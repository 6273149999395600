// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Lex`, with the feature `lex`.

use crate::cfn::define::*;

resource! {
  Bot BotRef "AWS::Lex::Bot" (data_privacy "DataPrivacy" bot::DataPrivacy,
    idle_session_ttl_in_seconds "IdleSessionTTLInSeconds" i64, name "Name" String,
    role_arn "RoleArn" String) {auto_build_bot_locales "AutoBuildBotLocales" bool,
    bot_file_s3_location "BotFileS3Location" bot::S3Location,
    bot_locales "BotLocales" Vec<bot::BotLocale>, bot_members "BotMembers" Vec<bot::BotMember>,
    bot_tags "BotTags" Vec<cfn::Tag>, bot_type "BotType" String, description "Description" String,
    error_log_settings "ErrorLogSettings" bot::ErrorLogSettings,
    replication "Replication" bot::Replication,
    test_bot_alias_settings "TestBotAliasSettings" bot::TestBotAliasSettings,
    test_bot_alias_tags "TestBotAliasTags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String}
}
shapes! { bot "AWS::Lex::Bot"
  AdvancedRecognitionSetting () {audio_recognition_strategy "AudioRecognitionStrategy" String}
  AllowedInputTypes (allow_audio_input "AllowAudioInput" bool,
    allow_dtmf_input "AllowDTMFInput" bool) {}
  AudioAndDTMFInputSpecification (start_timeout_ms "StartTimeoutMs" i64)
    {audio_specification "AudioSpecification" AudioSpecification,
    dtmf_specification "DTMFSpecification" DTMFSpecification}
  AudioFillerSettings (enabled "Enabled" bool) {audio_type "AudioType" String,
    minimum_play_duration_in_milliseconds "MinimumPlayDurationInMilliseconds" i64,
    response_delivery_delay_in_milliseconds "ResponseDeliveryDelayInMilliseconds" i64,
    start_delay_in_milliseconds "StartDelayInMilliseconds" i64}
  AudioLogDestination (s3_bucket "S3Bucket" S3BucketLogDestination) {}
  AudioLogSetting (destination "Destination" AudioLogDestination, enabled "Enabled" bool) {}
  AudioSpecification (end_timeout_ms "EndTimeoutMs" i64, max_length_ms "MaxLengthMs" i64) {}
  BKBExactResponseFields () {answer_field "AnswerField" String}
  BedrockAgentConfiguration () {bedrock_agent_alias_id "BedrockAgentAliasId" String,
    bedrock_agent_id "BedrockAgentId" String}
  BedrockAgentIntentConfiguration ()
    {bedrock_agent_configuration "BedrockAgentConfiguration" BedrockAgentConfiguration,
    bedrock_agent_intent_knowledge_base_configuration "BedrockAgentIntentKnowledgeBaseConfiguration" BedrockAgentIntentKnowledgeBaseConfiguration}
  BedrockAgentIntentKnowledgeBaseConfiguration
    (bedrock_knowledge_base_arn "BedrockKnowledgeBaseArn" String,
    bedrock_model_configuration "BedrockModelConfiguration" BedrockModelSpecification) {}
  BedrockGuardrailConfiguration ()
    {bedrock_guardrail_identifier "BedrockGuardrailIdentifier" String,
    bedrock_guardrail_version "BedrockGuardrailVersion" String}
  BedrockKnowledgeStoreConfiguration ()
    {bedrock_knowledge_base_arn "BedrockKnowledgeBaseArn" String,
    bkb_exact_response_fields "BKBExactResponseFields" BKBExactResponseFields,
    exact_response "ExactResponse" bool}
  BedrockModelSpecification (model_arn "ModelArn" String)
    {bedrock_guardrail_configuration "BedrockGuardrailConfiguration" BedrockGuardrailConfiguration,
    bedrock_model_custom_prompt "BedrockModelCustomPrompt" String,
    bedrock_trace_status "BedrockTraceStatus" String}
  BotAliasLocaleSettings (enabled "Enabled" bool)
    {code_hook_specification "CodeHookSpecification" CodeHookSpecification}
  BotAliasLocaleSettingsItem
    (bot_alias_locale_setting "BotAliasLocaleSetting" BotAliasLocaleSettings,
    locale_id "LocaleId" String) {}
  BotLocale (locale_id "LocaleId" String, nlu_confidence_threshold "NluConfidenceThreshold" f64)
    {audio_filler_settings "AudioFillerSettings" AudioFillerSettings,
    custom_vocabulary "CustomVocabulary" CustomVocabulary, description "Description" String,
    generative_ai_settings "GenerativeAISettings" GenerativeAISettings,
    intents "Intents" Vec<Intent>, slot_types "SlotTypes" Vec<SlotType>,
    speech_detection_sensitivity "SpeechDetectionSensitivity" String,
    speech_recognition_settings "SpeechRecognitionSettings" SpeechRecognitionSettings,
    unified_speech_settings "UnifiedSpeechSettings" UnifiedSpeechSettings,
    voice_settings "VoiceSettings" VoiceSettings}
  BotMember (bot_member_alias_id "BotMemberAliasId" String,
    bot_member_alias_name "BotMemberAliasName" String, bot_member_id "BotMemberId" String,
    bot_member_name "BotMemberName" String, bot_member_version "BotMemberVersion" String) {}
  BuildtimeSettings ()
    {descriptive_bot_builder_specification "DescriptiveBotBuilderSpecification" DescriptiveBotBuilderSpecification,
    sample_utterance_generation_specification "SampleUtteranceGenerationSpecification" SampleUtteranceGenerationSpecification}
  Button (text "Text" String, value "Value" String) {}
  CloudWatchLogGroupLogDestination (cloud_watch_log_group_arn "CloudWatchLogGroupArn" String,
    log_prefix "LogPrefix" String) {}
  CodeHookSpecification (lambda_code_hook "LambdaCodeHook" LambdaCodeHook) {}
  CompositeSlotTypeSetting () {sub_slots "SubSlots" Vec<SubSlotTypeComposition>}
  Condition (expression_string "ExpressionString" String) {}
  ConditionalBranch (condition "Condition" Condition, name "Name" String,
    next_step "NextStep" DialogState) {response "Response" ResponseSpecification}
  ConditionalSpecification (conditional_branches "ConditionalBranches" Vec<ConditionalBranch>,
    default_branch "DefaultBranch" DefaultConditionalBranch, is_active "IsActive" bool) {}
  ConversationLogSettings () {audio_log_settings "AudioLogSettings" Vec<AudioLogSetting>,
    text_log_settings "TextLogSettings" Vec<TextLogSetting>}
  CustomPayload (value "Value" String) {}
  CustomVocabulary (custom_vocabulary_items "CustomVocabularyItems" Vec<CustomVocabularyItem>) {}
  CustomVocabularyItem (phrase "Phrase" String) {display_as "DisplayAs" String, weight "Weight" i64}
  DTMFSpecification (deletion_character "DeletionCharacter" String,
    end_character "EndCharacter" String, end_timeout_ms "EndTimeoutMs" i64,
    max_length "MaxLength" i64) {}
  DataPrivacy (child_directed "ChildDirected" bool) {}
  DataSourceConfiguration ()
    {bedrock_knowledge_store_configuration "BedrockKnowledgeStoreConfiguration" BedrockKnowledgeStoreConfiguration,
    kendra_configuration "KendraConfiguration" QnAKendraConfiguration,
    opensearch_configuration "OpensearchConfiguration" OpensearchConfiguration}
  DeepgramSpeechModelConfig (api_token_secret_arn "ApiTokenSecretArn" String)
    {model_id "ModelId" String}
  DefaultConditionalBranch () {next_step "NextStep" DialogState,
    response "Response" ResponseSpecification}
  DescriptiveBotBuilderSpecification (enabled "Enabled" bool)
    {bedrock_model_specification "BedrockModelSpecification" BedrockModelSpecification}
  DialogAction (r#type "Type" String) {slot_to_elicit "SlotToElicit" String,
    suppress_next_message "SuppressNextMessage" bool}
  DialogCodeHookInvocationSetting (enable_code_hook_invocation "EnableCodeHookInvocation" bool,
    is_active "IsActive" bool,
    post_code_hook_specification "PostCodeHookSpecification" PostDialogCodeHookInvocationSpecification)
    {invocation_label "InvocationLabel" String}
  DialogCodeHookSetting (enabled "Enabled" bool) {}
  DialogState () {dialog_action "DialogAction" DialogAction, intent "Intent" IntentOverride,
    session_attributes "SessionAttributes" Vec<SessionAttribute>}
  ElicitationCodeHookInvocationSetting (enable_code_hook_invocation "EnableCodeHookInvocation" bool)
    {invocation_label "InvocationLabel" String}
  ErrorLogSettings (enabled "Enabled" bool) {}
  ExactResponseFields () {answer_field "AnswerField" String, question_field "QuestionField" String}
  ExternalSourceSetting ()
    {grammar_slot_type_setting "GrammarSlotTypeSetting" GrammarSlotTypeSetting}
  FulfillmentCodeHookSetting (enabled "Enabled" bool)
    {fulfillment_updates_specification "FulfillmentUpdatesSpecification" FulfillmentUpdatesSpecification,
    is_active "IsActive" bool,
    post_fulfillment_status_specification "PostFulfillmentStatusSpecification" PostFulfillmentStatusSpecification}
  FulfillmentStartResponseSpecification (delay_in_seconds "DelayInSeconds" i64,
    message_groups "MessageGroups" Vec<MessageGroup>) {allow_interrupt "AllowInterrupt" bool}
  FulfillmentUpdateResponseSpecification (frequency_in_seconds "FrequencyInSeconds" i64,
    message_groups "MessageGroups" Vec<MessageGroup>) {allow_interrupt "AllowInterrupt" bool}
  FulfillmentUpdatesSpecification (active "Active" bool)
    {start_response "StartResponse" FulfillmentStartResponseSpecification,
    timeout_in_seconds "TimeoutInSeconds" i64,
    update_response "UpdateResponse" FulfillmentUpdateResponseSpecification}
  GenerativeAISettings () {buildtime_settings "BuildtimeSettings" BuildtimeSettings,
    runtime_settings "RuntimeSettings" RuntimeSettings}
  GrammarSlotTypeSetting () {source "Source" GrammarSlotTypeSource}
  GrammarSlotTypeSource (s3_bucket_name "S3BucketName" String, s3_object_key "S3ObjectKey" String)
    {kms_key_arn "KmsKeyArn" String}
  ImageResponseCard (title "Title" String) {buttons "Buttons" Vec<Button>,
    image_url "ImageUrl" String, subtitle "Subtitle" String}
  InitialResponseSetting () {code_hook "CodeHook" DialogCodeHookInvocationSetting,
    conditional "Conditional" ConditionalSpecification,
    initial_response "InitialResponse" ResponseSpecification, next_step "NextStep" DialogState}
  InputContext (name "Name" String) {}
  Intent (name "Name" String)
    {bedrock_agent_intent_configuration "BedrockAgentIntentConfiguration" BedrockAgentIntentConfiguration,
    description "Description" String, dialog_code_hook "DialogCodeHook" DialogCodeHookSetting,
    display_name "DisplayName" String,
    fulfillment_code_hook "FulfillmentCodeHook" FulfillmentCodeHookSetting,
    initial_response_setting "InitialResponseSetting" InitialResponseSetting,
    input_contexts "InputContexts" Vec<InputContext>,
    intent_closing_setting "IntentClosingSetting" IntentClosingSetting,
    intent_confirmation_setting "IntentConfirmationSetting" IntentConfirmationSetting,
    kendra_configuration "KendraConfiguration" KendraConfiguration,
    output_contexts "OutputContexts" Vec<OutputContext>,
    parent_intent_signature "ParentIntentSignature" String,
    q_in_connect_intent_configuration "QInConnectIntentConfiguration" QInConnectIntentConfiguration,
    qn_a_intent_configuration "QnAIntentConfiguration" QnAIntentConfiguration,
    sample_utterances "SampleUtterances" Vec<SampleUtterance>,
    slot_priorities "SlotPriorities" Vec<SlotPriority>, slots "Slots" Vec<Slot>}
  IntentClosingSetting () {closing_response "ClosingResponse" ResponseSpecification,
    conditional "Conditional" ConditionalSpecification, is_active "IsActive" bool,
    next_step "NextStep" DialogState}
  IntentConfirmationSetting () {code_hook "CodeHook" DialogCodeHookInvocationSetting,
    confirmation_conditional "ConfirmationConditional" ConditionalSpecification,
    confirmation_next_step "ConfirmationNextStep" DialogState,
    confirmation_response "ConfirmationResponse" ResponseSpecification,
    declination_conditional "DeclinationConditional" ConditionalSpecification,
    declination_next_step "DeclinationNextStep" DialogState,
    declination_response "DeclinationResponse" ResponseSpecification,
    elicitation_code_hook "ElicitationCodeHook" ElicitationCodeHookInvocationSetting,
    failure_conditional "FailureConditional" ConditionalSpecification,
    failure_next_step "FailureNextStep" DialogState,
    failure_response "FailureResponse" ResponseSpecification, is_active "IsActive" bool,
    prompt_specification "PromptSpecification" PromptSpecification}
  IntentDisambiguationSettings (enabled "Enabled" bool)
    {custom_disambiguation_message "CustomDisambiguationMessage" String,
    max_disambiguation_intents "MaxDisambiguationIntents" i64}
  IntentOverride () {name "Name" String, slots "Slots" Vec<SlotValueOverrideMap>}
  KendraConfiguration (kendra_index "KendraIndex" String)
    {query_filter_string "QueryFilterString" String,
    query_filter_string_enabled "QueryFilterStringEnabled" bool}
  LambdaCodeHook (code_hook_interface_version "CodeHookInterfaceVersion" String,
    lambda_arn "LambdaArn" String) {}
  Message () {custom_payload "CustomPayload" CustomPayload,
    image_response_card "ImageResponseCard" ImageResponseCard,
    plain_text_message "PlainTextMessage" PlainTextMessage, ssml_message "SSMLMessage" SSMLMessage}
  MessageGroup (message "Message" Message) {variations "Variations" Vec<Message>}
  MultipleValuesSetting () {allow_multiple_values "AllowMultipleValues" bool}
  NluImprovementSpecification (enabled "Enabled" bool) {assisted_nlu_mode "AssistedNluMode" String,
    intent_disambiguation_settings "IntentDisambiguationSettings" IntentDisambiguationSettings}
  ObfuscationSetting (obfuscation_setting_type "ObfuscationSettingType" String) {}
  OpensearchConfiguration () {domain_endpoint "DomainEndpoint" String,
    exact_response "ExactResponse" bool,
    exact_response_fields "ExactResponseFields" ExactResponseFields,
    include_fields "IncludeFields" Vec<String>, index_name "IndexName" String}
  OutputContext (name "Name" String, time_to_live_in_seconds "TimeToLiveInSeconds" i64,
    turns_to_live "TurnsToLive" i64) {}
  PlainTextMessage (value "Value" String) {}
  PostDialogCodeHookInvocationSpecification ()
    {failure_conditional "FailureConditional" ConditionalSpecification,
    failure_next_step "FailureNextStep" DialogState,
    failure_response "FailureResponse" ResponseSpecification,
    success_conditional "SuccessConditional" ConditionalSpecification,
    success_next_step "SuccessNextStep" DialogState,
    success_response "SuccessResponse" ResponseSpecification,
    timeout_conditional "TimeoutConditional" ConditionalSpecification,
    timeout_next_step "TimeoutNextStep" DialogState,
    timeout_response "TimeoutResponse" ResponseSpecification}
  PostFulfillmentStatusSpecification ()
    {failure_conditional "FailureConditional" ConditionalSpecification,
    failure_next_step "FailureNextStep" DialogState,
    failure_response "FailureResponse" ResponseSpecification,
    success_conditional "SuccessConditional" ConditionalSpecification,
    success_next_step "SuccessNextStep" DialogState,
    success_response "SuccessResponse" ResponseSpecification,
    timeout_conditional "TimeoutConditional" ConditionalSpecification,
    timeout_next_step "TimeoutNextStep" DialogState,
    timeout_response "TimeoutResponse" ResponseSpecification}
  PromptAttemptSpecification (allowed_input_types "AllowedInputTypes" AllowedInputTypes)
    {allow_interrupt "AllowInterrupt" bool,
    audio_and_dtmf_input_specification "AudioAndDTMFInputSpecification" AudioAndDTMFInputSpecification,
    text_input_specification "TextInputSpecification" TextInputSpecification}
  PromptSpecification (max_retries "MaxRetries" i64,
    message_groups_list "MessageGroupsList" Vec<MessageGroup>)
    {allow_interrupt "AllowInterrupt" bool,
    message_selection_strategy "MessageSelectionStrategy" String,
    prompt_attempts_specification "PromptAttemptsSpecification" Dict<PromptAttemptSpecification>}
  QInConnectAssistantConfiguration (assistant_arn "AssistantArn" String) {}
  QInConnectIntentConfiguration ()
    {q_in_connect_assistant_configuration "QInConnectAssistantConfiguration" QInConnectAssistantConfiguration}
  QnAIntentConfiguration
    (bedrock_model_configuration "BedrockModelConfiguration" BedrockModelSpecification,
    data_source_configuration "DataSourceConfiguration" DataSourceConfiguration) {}
  QnAKendraConfiguration (exact_response "ExactResponse" bool, kendra_index "KendraIndex" String,
    query_filter_string_enabled "QueryFilterStringEnabled" bool)
    {query_filter_string "QueryFilterString" String}
  Replication (replica_regions "ReplicaRegions" Vec<String>) {}
  ResponseSpecification (message_groups_list "MessageGroupsList" Vec<MessageGroup>)
    {allow_interrupt "AllowInterrupt" bool}
  RuntimeSettings ()
    {nlu_improvement_specification "NluImprovementSpecification" NluImprovementSpecification,
    slot_resolution_improvement_specification "SlotResolutionImprovementSpecification" SlotResolutionImprovementSpecification}
  S3BucketLogDestination (log_prefix "LogPrefix" String, s3_bucket_arn "S3BucketArn" String)
    {kms_key_arn "KmsKeyArn" String}
  S3Location (s3_bucket "S3Bucket" String, s3_object_key "S3ObjectKey" String)
    {s3_object_version "S3ObjectVersion" String}
  SSMLMessage (value "Value" String) {}
  SampleUtterance (utterance "Utterance" String) {}
  SampleUtteranceGenerationSpecification (enabled "Enabled" bool)
    {bedrock_model_specification "BedrockModelSpecification" BedrockModelSpecification}
  SampleValue (value "Value" String) {}
  SentimentAnalysisSettings (detect_sentiment "DetectSentiment" bool) {}
  SessionAttribute (key "Key" String) {value "Value" String}
  Slot (name "Name" String, slot_type_name "SlotTypeName" String,
    value_elicitation_setting "ValueElicitationSetting" SlotValueElicitationSetting)
    {description "Description" String,
    multiple_values_setting "MultipleValuesSetting" MultipleValuesSetting,
    obfuscation_setting "ObfuscationSetting" ObfuscationSetting,
    sub_slot_setting "SubSlotSetting" SubSlotSetting}
  SlotCaptureSetting () {capture_conditional "CaptureConditional" ConditionalSpecification,
    capture_next_step "CaptureNextStep" DialogState,
    capture_response "CaptureResponse" ResponseSpecification,
    code_hook "CodeHook" DialogCodeHookInvocationSetting,
    elicitation_code_hook "ElicitationCodeHook" ElicitationCodeHookInvocationSetting,
    failure_conditional "FailureConditional" ConditionalSpecification,
    failure_next_step "FailureNextStep" DialogState,
    failure_response "FailureResponse" ResponseSpecification}
  SlotDefaultValue (default_value "DefaultValue" String) {}
  SlotDefaultValueSpecification (default_value_list "DefaultValueList" Vec<SlotDefaultValue>) {}
  SlotPriority (priority "Priority" i64, slot_name "SlotName" String) {}
  SlotResolutionImprovementSpecification (enabled "Enabled" bool)
    {bedrock_model_specification "BedrockModelSpecification" BedrockModelSpecification}
  SlotType (name "Name" String)
    {composite_slot_type_setting "CompositeSlotTypeSetting" CompositeSlotTypeSetting,
    description "Description" String,
    external_source_setting "ExternalSourceSetting" ExternalSourceSetting,
    parent_slot_type_signature "ParentSlotTypeSignature" String,
    slot_type_values "SlotTypeValues" Vec<SlotTypeValue>,
    value_selection_setting "ValueSelectionSetting" SlotValueSelectionSetting}
  SlotTypeValue (sample_value "SampleValue" SampleValue) {synonyms "Synonyms" Vec<SampleValue>}
  SlotValue () {interpreted_value "InterpretedValue" String}
  SlotValueElicitationSetting (slot_constraint "SlotConstraint" String)
    {default_value_specification "DefaultValueSpecification" SlotDefaultValueSpecification,
    prompt_specification "PromptSpecification" PromptSpecification,
    sample_utterances "SampleUtterances" Vec<SampleUtterance>,
    slot_capture_setting "SlotCaptureSetting" SlotCaptureSetting,
    wait_and_continue_specification "WaitAndContinueSpecification" WaitAndContinueSpecification}
  SlotValueOverride () {shape "Shape" String, value "Value" SlotValue,
    values "Values" Vec<SlotValueOverride>}
  SlotValueOverrideMap () {slot_name "SlotName" String,
    slot_value_override "SlotValueOverride" SlotValueOverride}
  SlotValueRegexFilter (pattern "Pattern" String) {}
  SlotValueSelectionSetting (resolution_strategy "ResolutionStrategy" String)
    {advanced_recognition_setting "AdvancedRecognitionSetting" AdvancedRecognitionSetting,
    regex_filter "RegexFilter" SlotValueRegexFilter}
  Specifications
    (value_elicitation_setting "ValueElicitationSetting" SubSlotValueElicitationSetting)
    {slot_type_id "SlotTypeId" String, slot_type_name "SlotTypeName" String}
  SpeechFoundationModel (model_arn "ModelArn" String) {voice_id "VoiceId" String}
  SpeechModelConfig () {deepgram_config "DeepgramConfig" DeepgramSpeechModelConfig}
  SpeechRecognitionSettings () {speech_model_config "SpeechModelConfig" SpeechModelConfig,
    speech_model_preference "SpeechModelPreference" String}
  StillWaitingResponseSpecification (frequency_in_seconds "FrequencyInSeconds" i64,
    message_groups_list "MessageGroupsList" Vec<MessageGroup>,
    timeout_in_seconds "TimeoutInSeconds" i64) {allow_interrupt "AllowInterrupt" bool}
  SubSlotSetting () {expression "Expression" String,
    slot_specifications "SlotSpecifications" Dict<Specifications>}
  SubSlotTypeComposition (name "Name" String) {slot_type_id "SlotTypeId" String,
    slot_type_name "SlotTypeName" String}
  SubSlotValueElicitationSetting ()
    {default_value_specification "DefaultValueSpecification" SlotDefaultValueSpecification,
    prompt_specification "PromptSpecification" PromptSpecification,
    sample_utterances "SampleUtterances" Vec<SampleUtterance>,
    wait_and_continue_specification "WaitAndContinueSpecification" WaitAndContinueSpecification}
  TestBotAliasSettings ()
    {bot_alias_locale_settings "BotAliasLocaleSettings" Vec<BotAliasLocaleSettingsItem>,
    conversation_log_settings "ConversationLogSettings" ConversationLogSettings,
    description "Description" String,
    sentiment_analysis_settings "SentimentAnalysisSettings" SentimentAnalysisSettings}
  TextInputSpecification (start_timeout_ms "StartTimeoutMs" i64) {}
  TextLogDestination (cloud_watch "CloudWatch" CloudWatchLogGroupLogDestination) {}
  TextLogSetting (destination "Destination" TextLogDestination, enabled "Enabled" bool) {}
  UnifiedSpeechSettings (speech_foundation_model "SpeechFoundationModel" SpeechFoundationModel) {}
  VoiceSettings (voice_id "VoiceId" String) {engine "Engine" String}
  WaitAndContinueSpecification () {continue_response "ContinueResponse" ResponseSpecification,
    is_active "IsActive" bool,
    still_waiting_response "StillWaitingResponse" StillWaitingResponseSpecification,
    waiting_response "WaitingResponse" ResponseSpecification}
}

resource! {
  BotAlias BotAliasRef "AWS::Lex::BotAlias" (bot_alias_name "BotAliasName" String,
    bot_id "BotId" String)
    {bot_alias_locale_settings "BotAliasLocaleSettings" Vec<bot_alias::BotAliasLocaleSettingsItem>,
    bot_alias_tags "BotAliasTags" Vec<cfn::Tag>, bot_version "BotVersion" String,
    conversation_log_settings "ConversationLogSettings" bot_alias::ConversationLogSettings,
    description "Description" String,
    sentiment_analysis_settings "SentimentAnalysisSettings" bot_alias::SentimentAnalysisSettings}
    {attr_arn "Arn" String, attr_bot_alias_id "BotAliasId" String,
    attr_bot_alias_status "BotAliasStatus" String}
}
shapes! { bot_alias "AWS::Lex::BotAlias"
  AudioLogDestination (s3_bucket "S3Bucket" S3BucketLogDestination) {}
  AudioLogSetting (destination "Destination" AudioLogDestination, enabled "Enabled" bool) {}
  BotAliasLocaleSettings (enabled "Enabled" bool)
    {code_hook_specification "CodeHookSpecification" CodeHookSpecification}
  BotAliasLocaleSettingsItem
    (bot_alias_locale_setting "BotAliasLocaleSetting" BotAliasLocaleSettings,
    locale_id "LocaleId" String) {}
  CloudWatchLogGroupLogDestination (cloud_watch_log_group_arn "CloudWatchLogGroupArn" String,
    log_prefix "LogPrefix" String) {}
  CodeHookSpecification (lambda_code_hook "LambdaCodeHook" LambdaCodeHook) {}
  ConversationLogSettings () {audio_log_settings "AudioLogSettings" Vec<AudioLogSetting>,
    text_log_settings "TextLogSettings" Vec<TextLogSetting>}
  LambdaCodeHook (code_hook_interface_version "CodeHookInterfaceVersion" String,
    lambda_arn "LambdaArn" String) {}
  S3BucketLogDestination (log_prefix "LogPrefix" String, s3_bucket_arn "S3BucketArn" String)
    {kms_key_arn "KmsKeyArn" String}
  SentimentAnalysisSettings (detect_sentiment "DetectSentiment" bool) {}
  TextLogDestination (cloud_watch "CloudWatch" CloudWatchLogGroupLogDestination) {}
  TextLogSetting (destination "Destination" TextLogDestination, enabled "Enabled" bool) {}
}

resource! {
  BotVersion BotVersionRef "AWS::Lex::BotVersion" (bot_id "BotId" String,
    bot_version_locale_specification "BotVersionLocaleSpecification" Vec<bot_version::BotVersionLocaleSpecification>)
    {description "Description" String} {attr_bot_version "BotVersion" String}
}
shapes! { bot_version "AWS::Lex::BotVersion"
  BotVersionLocaleDetails (source_bot_version "SourceBotVersion" String) {}
  BotVersionLocaleSpecification
    (bot_version_locale_details "BotVersionLocaleDetails" BotVersionLocaleDetails,
    locale_id "LocaleId" String) {}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::Lex::ResourcePolicy" (policy "Policy" Json,
    resource_arn "ResourceArn" String) {} {attr_id "Id" String,
    attr_revision_id "RevisionId" String}
}
