// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Lex`, with the feature `lex`.

use crate::define::*;

resource! {
  Bot BotRef "AWS::Lex::Bot" (cfn "lex-bot") (data_privacy "DataPrivacy" bot::DataPrivacy,
    idle_session_ttl_in_seconds "IdleSessionTTLInSeconds" i64, name "Name" String,
    role_arn "RoleArn" String) {auto_build_bot_locales "AutoBuildBotLocales" bool,
    bot_file_s3_location "BotFileS3Location" bot::S3Location,
    bot_locales "BotLocales" Vec<bot::BotLocale>, bot_members "BotMembers" Vec<bot::BotMember>,
    bot_tags "BotTags" Vec<cfn::Tag>, bot_type "BotType" String = "Bot`, `BotNetwork" as new,
    description "Description" String, error_log_settings "ErrorLogSettings" bot::ErrorLogSettings,
    replication "Replication" bot::Replication,
    test_bot_alias_settings "TestBotAliasSettings" bot::TestBotAliasSettings,
    test_bot_alias_tags "TestBotAliasTags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String}
  mod bot
  AdvancedRecognitionSetting "advancedrecognitionsetting" ()
    {audio_recognition_strategy "AudioRecognitionStrategy" String = "UseSlotValuesAsCustomVocabulary"}
  AllowedInputTypes "allowedinputtypes" (allow_audio_input "AllowAudioInput" bool,
    allow_dtmf_input "AllowDTMFInput" bool) {}
  AudioAndDTMFInputSpecification "audioanddtmfinputspecification"
    (start_timeout_ms "StartTimeoutMs" i64)
    {audio_specification "AudioSpecification" AudioSpecification,
    dtmf_specification "DTMFSpecification" DTMFSpecification}
  AudioFillerSettings "audiofillersettings" (enabled "Enabled" bool)
    {audio_type "AudioType" String = "MELODY_CHIPPER_CHIME`, `MELODY_CURIOUS_CRAWL`, `MELODY_RISING_RIPPLE`, `MELODY_PATIENT_PING`, `MELODY_PONDERING_PONG`, `TYPING_KINETIC_KEYS`, `TYPING_QUIET_QWERTY",
    minimum_play_duration_in_milliseconds "MinimumPlayDurationInMilliseconds" i64,
    response_delivery_delay_in_milliseconds "ResponseDeliveryDelayInMilliseconds" i64,
    start_delay_in_milliseconds "StartDelayInMilliseconds" i64}
  AudioLogDestination "audiologdestination" (s3_bucket "S3Bucket" S3BucketLogDestination) {}
  AudioLogSetting "audiologsetting" (destination "Destination" AudioLogDestination,
    enabled "Enabled" bool) {}
  AudioSpecification "audiospecification" (end_timeout_ms "EndTimeoutMs" i64,
    max_length_ms "MaxLengthMs" i64) {}
  BKBExactResponseFields "bkbexactresponsefields" () {answer_field "AnswerField" String}
  BedrockAgentConfiguration "bedrockagentconfiguration" ()
    {bedrock_agent_alias_id "BedrockAgentAliasId" String, bedrock_agent_id "BedrockAgentId" String}
  BedrockAgentIntentConfiguration "bedrockagentintentconfiguration" ()
    {bedrock_agent_configuration "BedrockAgentConfiguration" BedrockAgentConfiguration,
    bedrock_agent_intent_knowledge_base_configuration "BedrockAgentIntentKnowledgeBaseConfiguration" BedrockAgentIntentKnowledgeBaseConfiguration}
  BedrockAgentIntentKnowledgeBaseConfiguration "bedrockagentintentknowledgebaseconfiguration"
    (bedrock_knowledge_base_arn "BedrockKnowledgeBaseArn" String,
    bedrock_model_configuration "BedrockModelConfiguration" BedrockModelSpecification) {}
  BedrockGuardrailConfiguration "bedrockguardrailconfiguration" ()
    {bedrock_guardrail_identifier "BedrockGuardrailIdentifier" String,
    bedrock_guardrail_version "BedrockGuardrailVersion" String}
  BedrockKnowledgeStoreConfiguration "bedrockknowledgestoreconfiguration" ()
    {bedrock_knowledge_base_arn "BedrockKnowledgeBaseArn" String,
    bkb_exact_response_fields "BKBExactResponseFields" BKBExactResponseFields,
    exact_response "ExactResponse" bool}
  BedrockModelSpecification "bedrockmodelspecification" (model_arn "ModelArn" String)
    {bedrock_guardrail_configuration "BedrockGuardrailConfiguration" BedrockGuardrailConfiguration,
    bedrock_model_custom_prompt "BedrockModelCustomPrompt" String,
    bedrock_trace_status "BedrockTraceStatus" String = "ENABLED`, `DISABLED"}
  BotAliasLocaleSettings "botaliaslocalesettings" (enabled "Enabled" bool)
    {code_hook_specification "CodeHookSpecification" CodeHookSpecification}
  BotAliasLocaleSettingsItem "botaliaslocalesettingsitem"
    (bot_alias_locale_setting "BotAliasLocaleSetting" BotAliasLocaleSettings,
    locale_id "LocaleId" String) {}
  BotLocale "botlocale" (locale_id "LocaleId" String,
    nlu_confidence_threshold "NluConfidenceThreshold" f64)
    {audio_filler_settings "AudioFillerSettings" AudioFillerSettings,
    custom_vocabulary "CustomVocabulary" CustomVocabulary, description "Description" String,
    generative_ai_settings "GenerativeAISettings" GenerativeAISettings,
    intents "Intents" Vec<Intent>, slot_types "SlotTypes" Vec<SlotType>,
    speech_detection_sensitivity "SpeechDetectionSensitivity" String = "Default`, `HighNoiseTolerance`, `MaximumNoiseTolerance",
    speech_recognition_settings "SpeechRecognitionSettings" SpeechRecognitionSettings,
    unified_speech_settings "UnifiedSpeechSettings" UnifiedSpeechSettings,
    voice_settings "VoiceSettings" VoiceSettings}
  BotMember "botmember" (bot_member_alias_id "BotMemberAliasId" String,
    bot_member_alias_name "BotMemberAliasName" String, bot_member_id "BotMemberId" String,
    bot_member_name "BotMemberName" String, bot_member_version "BotMemberVersion" String) {}
  BuildtimeSettings "buildtimesettings" ()
    {descriptive_bot_builder_specification "DescriptiveBotBuilderSpecification" DescriptiveBotBuilderSpecification,
    sample_utterance_generation_specification "SampleUtteranceGenerationSpecification" SampleUtteranceGenerationSpecification}
  Button "button" (text "Text" String, value "Value" String) {}
  CloudWatchLogGroupLogDestination "cloudwatchloggrouplogdestination"
    (cloud_watch_log_group_arn "CloudWatchLogGroupArn" String, log_prefix "LogPrefix" String) {}
  CodeHookSpecification "codehookspecification" (lambda_code_hook "LambdaCodeHook" LambdaCodeHook)
    {}
  CompositeSlotTypeSetting "compositeslottypesetting" ()
    {sub_slots "SubSlots" Vec<SubSlotTypeComposition>}
  Condition "condition" (expression_string "ExpressionString" String) {}
  ConditionalBranch "conditionalbranch" (condition "Condition" Condition, name "Name" String,
    next_step "NextStep" DialogState) {response "Response" ResponseSpecification}
  ConditionalSpecification "conditionalspecification"
    (conditional_branches "ConditionalBranches" Vec<ConditionalBranch>,
    default_branch "DefaultBranch" DefaultConditionalBranch, is_active "IsActive" bool) {}
  ConversationLogSettings "conversationlogsettings" ()
    {audio_log_settings "AudioLogSettings" Vec<AudioLogSetting>,
    text_log_settings "TextLogSettings" Vec<TextLogSetting>}
  CustomPayload "custompayload" (value "Value" String) {}
  CustomVocabulary "customvocabulary"
    (custom_vocabulary_items "CustomVocabularyItems" Vec<CustomVocabularyItem>) {}
  CustomVocabularyItem "customvocabularyitem" (phrase "Phrase" String)
    {display_as "DisplayAs" String, weight "Weight" i64}
  DTMFSpecification "dtmfspecification" (deletion_character "DeletionCharacter" String,
    end_character "EndCharacter" String, end_timeout_ms "EndTimeoutMs" i64,
    max_length "MaxLength" i64) {}
  DataPrivacy "dataprivacy" (child_directed "ChildDirected" bool) {}
  DataSourceConfiguration "datasourceconfiguration" ()
    {bedrock_knowledge_store_configuration "BedrockKnowledgeStoreConfiguration" BedrockKnowledgeStoreConfiguration,
    kendra_configuration "KendraConfiguration" QnAKendraConfiguration,
    opensearch_configuration "OpensearchConfiguration" OpensearchConfiguration}
  DeepgramSpeechModelConfig "deepgramspeechmodelconfig"
    (api_token_secret_arn "ApiTokenSecretArn" String) {model_id "ModelId" String}
  DefaultConditionalBranch "defaultconditionalbranch" () {next_step "NextStep" DialogState,
    response "Response" ResponseSpecification}
  DescriptiveBotBuilderSpecification "descriptivebotbuilderspecification" (enabled "Enabled" bool)
    {bedrock_model_specification "BedrockModelSpecification" BedrockModelSpecification}
  DialogAction "dialogaction"
    (r#type "Type" String = "CloseIntent`, `ConfirmIntent`, `ElicitIntent`, `ElicitSlot`, `StartIntent`, `FulfillIntent`, `EndConversation`, `EvaluateConditional`, `InvokeDialogCodeHook")
    {slot_to_elicit "SlotToElicit" String, suppress_next_message "SuppressNextMessage" bool}
  DialogCodeHookInvocationSetting "dialogcodehookinvocationsetting"
    (enable_code_hook_invocation "EnableCodeHookInvocation" bool, is_active "IsActive" bool,
    post_code_hook_specification "PostCodeHookSpecification" PostDialogCodeHookInvocationSpecification)
    {invocation_label "InvocationLabel" String}
  DialogCodeHookSetting "dialogcodehooksetting" (enabled "Enabled" bool) {}
  DialogState "dialogstate" () {dialog_action "DialogAction" DialogAction,
    intent "Intent" IntentOverride, session_attributes "SessionAttributes" Vec<SessionAttribute>}
  ElicitationCodeHookInvocationSetting "elicitationcodehookinvocationsetting"
    (enable_code_hook_invocation "EnableCodeHookInvocation" bool)
    {invocation_label "InvocationLabel" String}
  ErrorLogSettings "errorlogsettings" (enabled "Enabled" bool) {}
  ExactResponseFields "exactresponsefields" () {answer_field "AnswerField" String,
    question_field "QuestionField" String}
  ExternalSourceSetting "externalsourcesetting" ()
    {grammar_slot_type_setting "GrammarSlotTypeSetting" GrammarSlotTypeSetting}
  FulfillmentCodeHookSetting "fulfillmentcodehooksetting" (enabled "Enabled" bool)
    {fulfillment_updates_specification "FulfillmentUpdatesSpecification" FulfillmentUpdatesSpecification,
    is_active "IsActive" bool,
    post_fulfillment_status_specification "PostFulfillmentStatusSpecification" PostFulfillmentStatusSpecification}
  FulfillmentStartResponseSpecification "fulfillmentstartresponsespecification"
    (delay_in_seconds "DelayInSeconds" i64, message_groups "MessageGroups" Vec<MessageGroup>)
    {allow_interrupt "AllowInterrupt" bool}
  FulfillmentUpdateResponseSpecification "fulfillmentupdateresponsespecification"
    (frequency_in_seconds "FrequencyInSeconds" i64,
    message_groups "MessageGroups" Vec<MessageGroup>) {allow_interrupt "AllowInterrupt" bool}
  FulfillmentUpdatesSpecification "fulfillmentupdatesspecification" (active "Active" bool)
    {start_response "StartResponse" FulfillmentStartResponseSpecification,
    timeout_in_seconds "TimeoutInSeconds" i64,
    update_response "UpdateResponse" FulfillmentUpdateResponseSpecification}
  GenerativeAISettings "generativeaisettings" ()
    {buildtime_settings "BuildtimeSettings" BuildtimeSettings,
    runtime_settings "RuntimeSettings" RuntimeSettings}
  GrammarSlotTypeSetting "grammarslottypesetting" () {source "Source" GrammarSlotTypeSource}
  GrammarSlotTypeSource "grammarslottypesource" (s3_bucket_name "S3BucketName" String,
    s3_object_key "S3ObjectKey" String) {kms_key_arn "KmsKeyArn" String}
  ImageResponseCard "imageresponsecard" (title "Title" String) {buttons "Buttons" Vec<Button>,
    image_url "ImageUrl" String, subtitle "Subtitle" String}
  InitialResponseSetting "initialresponsesetting" ()
    {code_hook "CodeHook" DialogCodeHookInvocationSetting,
    conditional "Conditional" ConditionalSpecification,
    initial_response "InitialResponse" ResponseSpecification, next_step "NextStep" DialogState}
  InputContext "inputcontext" (name "Name" String) {}
  Intent "intent" (name "Name" String)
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
  IntentClosingSetting "intentclosingsetting" ()
    {closing_response "ClosingResponse" ResponseSpecification,
    conditional "Conditional" ConditionalSpecification, is_active "IsActive" bool,
    next_step "NextStep" DialogState}
  IntentConfirmationSetting "intentconfirmationsetting" ()
    {code_hook "CodeHook" DialogCodeHookInvocationSetting,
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
  IntentDisambiguationSettings "intentdisambiguationsettings" (enabled "Enabled" bool)
    {custom_disambiguation_message "CustomDisambiguationMessage" String,
    max_disambiguation_intents "MaxDisambiguationIntents" i64}
  IntentOverride "intentoverride" () {name "Name" String, slots "Slots" Vec<SlotValueOverrideMap>}
  KendraConfiguration "kendraconfiguration" (kendra_index "KendraIndex" String)
    {query_filter_string "QueryFilterString" String,
    query_filter_string_enabled "QueryFilterStringEnabled" bool}
  LambdaCodeHook "lambdacodehook" (code_hook_interface_version "CodeHookInterfaceVersion" String,
    lambda_arn "LambdaArn" String) {}
  Message "message" () {custom_payload "CustomPayload" CustomPayload,
    image_response_card "ImageResponseCard" ImageResponseCard,
    plain_text_message "PlainTextMessage" PlainTextMessage, ssml_message "SSMLMessage" SSMLMessage}
  MessageGroup "messagegroup" (message "Message" Message) {variations "Variations" Vec<Message>}
  MultipleValuesSetting "multiplevaluessetting" ()
    {allow_multiple_values "AllowMultipleValues" bool}
  NluImprovementSpecification "nluimprovementspecification" (enabled "Enabled" bool)
    {assisted_nlu_mode "AssistedNluMode" String = "Primary`, `Fallback`, `DialogManager",
    intent_disambiguation_settings "IntentDisambiguationSettings" IntentDisambiguationSettings}
  ObfuscationSetting "obfuscationsetting"
    (obfuscation_setting_type "ObfuscationSettingType" String = "None`, `DefaultObfuscation") {}
  OpensearchConfiguration "opensearchconfiguration" () {domain_endpoint "DomainEndpoint" String,
    exact_response "ExactResponse" bool,
    exact_response_fields "ExactResponseFields" ExactResponseFields,
    include_fields "IncludeFields" Vec<String>, index_name "IndexName" String}
  OutputContext "outputcontext" (name "Name" String,
    time_to_live_in_seconds "TimeToLiveInSeconds" i64, turns_to_live "TurnsToLive" i64) {}
  PlainTextMessage "plaintextmessage" (value "Value" String) {}
  PostDialogCodeHookInvocationSpecification "postdialogcodehookinvocationspecification" ()
    {failure_conditional "FailureConditional" ConditionalSpecification,
    failure_next_step "FailureNextStep" DialogState,
    failure_response "FailureResponse" ResponseSpecification,
    success_conditional "SuccessConditional" ConditionalSpecification,
    success_next_step "SuccessNextStep" DialogState,
    success_response "SuccessResponse" ResponseSpecification,
    timeout_conditional "TimeoutConditional" ConditionalSpecification,
    timeout_next_step "TimeoutNextStep" DialogState,
    timeout_response "TimeoutResponse" ResponseSpecification}
  PostFulfillmentStatusSpecification "postfulfillmentstatusspecification" ()
    {failure_conditional "FailureConditional" ConditionalSpecification,
    failure_next_step "FailureNextStep" DialogState,
    failure_response "FailureResponse" ResponseSpecification,
    success_conditional "SuccessConditional" ConditionalSpecification,
    success_next_step "SuccessNextStep" DialogState,
    success_response "SuccessResponse" ResponseSpecification,
    timeout_conditional "TimeoutConditional" ConditionalSpecification,
    timeout_next_step "TimeoutNextStep" DialogState,
    timeout_response "TimeoutResponse" ResponseSpecification}
  PromptAttemptSpecification "promptattemptspecification"
    (allowed_input_types "AllowedInputTypes" AllowedInputTypes)
    {allow_interrupt "AllowInterrupt" bool,
    audio_and_dtmf_input_specification "AudioAndDTMFInputSpecification" AudioAndDTMFInputSpecification,
    text_input_specification "TextInputSpecification" TextInputSpecification}
  PromptSpecification "promptspecification" (max_retries "MaxRetries" i64,
    message_groups_list "MessageGroupsList" Vec<MessageGroup>)
    {allow_interrupt "AllowInterrupt" bool,
    message_selection_strategy "MessageSelectionStrategy" String = "Random`, `Ordered",
    prompt_attempts_specification "PromptAttemptsSpecification" Dict<PromptAttemptSpecification>}
  QInConnectAssistantConfiguration "qinconnectassistantconfiguration"
    (assistant_arn "AssistantArn" String) {}
  QInConnectIntentConfiguration "qinconnectintentconfiguration" ()
    {q_in_connect_assistant_configuration "QInConnectAssistantConfiguration" QInConnectAssistantConfiguration}
  QnAIntentConfiguration "qnaintentconfiguration"
    (bedrock_model_configuration "BedrockModelConfiguration" BedrockModelSpecification,
    data_source_configuration "DataSourceConfiguration" DataSourceConfiguration) {}
  QnAKendraConfiguration "qnakendraconfiguration" (exact_response "ExactResponse" bool,
    kendra_index "KendraIndex" String, query_filter_string_enabled "QueryFilterStringEnabled" bool)
    {query_filter_string "QueryFilterString" String}
  Replication "replication" (replica_regions "ReplicaRegions" Vec<String>) {}
  ResponseSpecification "responsespecification"
    (message_groups_list "MessageGroupsList" Vec<MessageGroup>)
    {allow_interrupt "AllowInterrupt" bool}
  RuntimeSettings "runtimesettings" ()
    {nlu_improvement_specification "NluImprovementSpecification" NluImprovementSpecification,
    slot_resolution_improvement_specification "SlotResolutionImprovementSpecification" SlotResolutionImprovementSpecification}
  S3BucketLogDestination "s3bucketlogdestination" (log_prefix "LogPrefix" String,
    s3_bucket_arn "S3BucketArn" String) {kms_key_arn "KmsKeyArn" String}
  S3Location "s3location" (s3_bucket "S3Bucket" String, s3_object_key "S3ObjectKey" String)
    {s3_object_version "S3ObjectVersion" String}
  SSMLMessage "ssmlmessage" (value "Value" String) {}
  SampleUtterance "sampleutterance" (utterance "Utterance" String) {}
  SampleUtteranceGenerationSpecification "sampleutterancegenerationspecification"
    (enabled "Enabled" bool)
    {bedrock_model_specification "BedrockModelSpecification" BedrockModelSpecification}
  SampleValue "samplevalue" (value "Value" String) {}
  SentimentAnalysisSettings "sentimentanalysissettings" (detect_sentiment "DetectSentiment" bool) {}
  SessionAttribute "sessionattribute" (key "Key" String) {value "Value" String}
  Slot "slot" (name "Name" String, slot_type_name "SlotTypeName" String,
    value_elicitation_setting "ValueElicitationSetting" SlotValueElicitationSetting)
    {description "Description" String,
    multiple_values_setting "MultipleValuesSetting" MultipleValuesSetting,
    obfuscation_setting "ObfuscationSetting" ObfuscationSetting,
    sub_slot_setting "SubSlotSetting" SubSlotSetting}
  SlotCaptureSetting "slotcapturesetting" ()
    {capture_conditional "CaptureConditional" ConditionalSpecification,
    capture_next_step "CaptureNextStep" DialogState,
    capture_response "CaptureResponse" ResponseSpecification,
    code_hook "CodeHook" DialogCodeHookInvocationSetting,
    elicitation_code_hook "ElicitationCodeHook" ElicitationCodeHookInvocationSetting,
    failure_conditional "FailureConditional" ConditionalSpecification,
    failure_next_step "FailureNextStep" DialogState,
    failure_response "FailureResponse" ResponseSpecification}
  SlotDefaultValue "slotdefaultvalue" (default_value "DefaultValue" String) {}
  SlotDefaultValueSpecification "slotdefaultvaluespecification"
    (default_value_list "DefaultValueList" Vec<SlotDefaultValue>) {}
  SlotPriority "slotpriority" (priority "Priority" i64, slot_name "SlotName" String) {}
  SlotResolutionImprovementSpecification "slotresolutionimprovementspecification"
    (enabled "Enabled" bool)
    {bedrock_model_specification "BedrockModelSpecification" BedrockModelSpecification}
  SlotType "slottype" (name "Name" String)
    {composite_slot_type_setting "CompositeSlotTypeSetting" CompositeSlotTypeSetting,
    description "Description" String,
    external_source_setting "ExternalSourceSetting" ExternalSourceSetting,
    parent_slot_type_signature "ParentSlotTypeSignature" String,
    slot_type_values "SlotTypeValues" Vec<SlotTypeValue>,
    value_selection_setting "ValueSelectionSetting" SlotValueSelectionSetting}
  SlotTypeValue "slottypevalue" (sample_value "SampleValue" SampleValue)
    {synonyms "Synonyms" Vec<SampleValue>}
  SlotValue "slotvalue" () {interpreted_value "InterpretedValue" String}
  SlotValueElicitationSetting "slotvalueelicitationsetting"
    (slot_constraint "SlotConstraint" String = "Required`, `Optional")
    {default_value_specification "DefaultValueSpecification" SlotDefaultValueSpecification,
    prompt_specification "PromptSpecification" PromptSpecification,
    sample_utterances "SampleUtterances" Vec<SampleUtterance>,
    slot_capture_setting "SlotCaptureSetting" SlotCaptureSetting,
    wait_and_continue_specification "WaitAndContinueSpecification" WaitAndContinueSpecification}
  SlotValueOverride "slotvalueoverride" () {shape "Shape" String = "Scalar`, `List",
    value "Value" SlotValue, values "Values" Vec<SlotValueOverride>}
  SlotValueOverrideMap "slotvalueoverridemap" () {slot_name "SlotName" String,
    slot_value_override "SlotValueOverride" SlotValueOverride}
  SlotValueRegexFilter "slotvalueregexfilter" (pattern "Pattern" String) {}
  SlotValueSelectionSetting "slotvalueselectionsetting"
    (resolution_strategy "ResolutionStrategy" String = "ORIGINAL_VALUE`, `TOP_RESOLUTION`, `CONCATENATION")
    {advanced_recognition_setting "AdvancedRecognitionSetting" AdvancedRecognitionSetting,
    regex_filter "RegexFilter" SlotValueRegexFilter}
  Specifications "specifications"
    (value_elicitation_setting "ValueElicitationSetting" SubSlotValueElicitationSetting)
    {slot_type_id "SlotTypeId" String, slot_type_name "SlotTypeName" String}
  SpeechFoundationModel "speechfoundationmodel" (model_arn "ModelArn" String)
    {voice_id "VoiceId" String}
  SpeechModelConfig "speechmodelconfig" ()
    {deepgram_config "DeepgramConfig" DeepgramSpeechModelConfig}
  SpeechRecognitionSettings "speechrecognitionsettings" ()
    {speech_model_config "SpeechModelConfig" SpeechModelConfig,
    speech_model_preference "SpeechModelPreference" String = "Standard`, `Neural`, `Deepgram`, `Advanced"}
  StillWaitingResponseSpecification "stillwaitingresponsespecification"
    (frequency_in_seconds "FrequencyInSeconds" i64,
    message_groups_list "MessageGroupsList" Vec<MessageGroup>,
    timeout_in_seconds "TimeoutInSeconds" i64) {allow_interrupt "AllowInterrupt" bool}
  SubSlotSetting "subslotsetting" () {expression "Expression" String,
    slot_specifications "SlotSpecifications" Dict<Specifications>}
  SubSlotTypeComposition "subslottypecomposition" (name "Name" String)
    {slot_type_id "SlotTypeId" String, slot_type_name "SlotTypeName" String}
  SubSlotValueElicitationSetting "subslotvalueelicitationsetting" ()
    {default_value_specification "DefaultValueSpecification" SlotDefaultValueSpecification,
    prompt_specification "PromptSpecification" PromptSpecification,
    sample_utterances "SampleUtterances" Vec<SampleUtterance>,
    wait_and_continue_specification "WaitAndContinueSpecification" WaitAndContinueSpecification}
  TestBotAliasSettings "testbotaliassettings" ()
    {bot_alias_locale_settings "BotAliasLocaleSettings" Vec<BotAliasLocaleSettingsItem>,
    conversation_log_settings "ConversationLogSettings" ConversationLogSettings,
    description "Description" String,
    sentiment_analysis_settings "SentimentAnalysisSettings" SentimentAnalysisSettings}
  TextInputSpecification "textinputspecification" (start_timeout_ms "StartTimeoutMs" i64) {}
  TextLogDestination "textlogdestination"
    (cloud_watch "CloudWatch" CloudWatchLogGroupLogDestination) {}
  TextLogSetting "textlogsetting" (destination "Destination" TextLogDestination,
    enabled "Enabled" bool) {}
  UnifiedSpeechSettings "unifiedspeechsettings"
    (speech_foundation_model "SpeechFoundationModel" SpeechFoundationModel) {}
  VoiceSettings "voicesettings" (voice_id "VoiceId" String)
    {engine "Engine" String = "standard`, `neural`, `long-form`, `generative"}
  WaitAndContinueSpecification "waitandcontinuespecification" ()
    {continue_response "ContinueResponse" ResponseSpecification, is_active "IsActive" bool,
    still_waiting_response "StillWaitingResponse" StillWaitingResponseSpecification,
    waiting_response "WaitingResponse" ResponseSpecification}
}

resource! {
  BotAlias BotAliasRef "AWS::Lex::BotAlias" (cfn "lex-botalias")
    (bot_alias_name "BotAliasName" String, bot_id "BotId" String as new)
    {bot_alias_locale_settings "BotAliasLocaleSettings" Vec<bot_alias::BotAliasLocaleSettingsItem>,
    bot_alias_tags "BotAliasTags" Vec<cfn::Tag>, bot_version "BotVersion" String,
    conversation_log_settings "ConversationLogSettings" bot_alias::ConversationLogSettings,
    description "Description" String,
    sentiment_analysis_settings "SentimentAnalysisSettings" bot_alias::SentimentAnalysisSettings}
    {attr_arn "Arn" String, attr_bot_alias_id "BotAliasId" String,
    attr_bot_alias_status "BotAliasStatus" String}
  mod bot_alias
  AudioLogDestination "audiologdestination" (s3_bucket "S3Bucket" S3BucketLogDestination) {}
  AudioLogSetting "audiologsetting" (destination "Destination" AudioLogDestination,
    enabled "Enabled" bool) {}
  BotAliasLocaleSettings "botaliaslocalesettings" (enabled "Enabled" bool)
    {code_hook_specification "CodeHookSpecification" CodeHookSpecification}
  BotAliasLocaleSettingsItem "botaliaslocalesettingsitem"
    (bot_alias_locale_setting "BotAliasLocaleSetting" BotAliasLocaleSettings,
    locale_id "LocaleId" String) {}
  CloudWatchLogGroupLogDestination "cloudwatchloggrouplogdestination"
    (cloud_watch_log_group_arn "CloudWatchLogGroupArn" String, log_prefix "LogPrefix" String) {}
  CodeHookSpecification "codehookspecification" (lambda_code_hook "LambdaCodeHook" LambdaCodeHook)
    {}
  ConversationLogSettings "conversationlogsettings" ()
    {audio_log_settings "AudioLogSettings" Vec<AudioLogSetting>,
    text_log_settings "TextLogSettings" Vec<TextLogSetting>}
  LambdaCodeHook "lambdacodehook" (code_hook_interface_version "CodeHookInterfaceVersion" String,
    lambda_arn "LambdaArn" String) {}
  S3BucketLogDestination "s3bucketlogdestination" (log_prefix "LogPrefix" String,
    s3_bucket_arn "S3BucketArn" String) {kms_key_arn "KmsKeyArn" String}
  SentimentAnalysisSettings "sentimentanalysissettings" (detect_sentiment "DetectSentiment" bool) {}
  TextLogDestination "textlogdestination"
    (cloud_watch "CloudWatch" CloudWatchLogGroupLogDestination) {}
  TextLogSetting "textlogsetting" (destination "Destination" TextLogDestination,
    enabled "Enabled" bool) {}
}

resource! {
  BotVersion BotVersionRef "AWS::Lex::BotVersion" (cfn "lex-botversion")
    (bot_id "BotId" String as new,
    bot_version_locale_specification "BotVersionLocaleSpecification" Vec<bot_version::BotVersionLocaleSpecification>)
    {description "Description" String} {attr_bot_version "BotVersion" String}
  mod bot_version
  BotVersionLocaleDetails "botversionlocaledetails" (source_bot_version "SourceBotVersion" String)
    {}
  BotVersionLocaleSpecification "botversionlocalespecification"
    (bot_version_locale_details "BotVersionLocaleDetails" BotVersionLocaleDetails,
    locale_id "LocaleId" String) {}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::Lex::ResourcePolicy" (cfn "lex-resourcepolicy")
    (policy "Policy" Json, resource_arn "ResourceArn" String as new) {} {attr_id "Id" String,
    attr_revision_id "RevisionId" String}
}
