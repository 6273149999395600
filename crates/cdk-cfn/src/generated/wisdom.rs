// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Wisdom`, with the feature `wisdom`.

use crate::define::*;

resource! {
  AIAgent AIAgentRef "AWS::Wisdom::AIAgent" (cfn "wisdom-aiagent")
    (assistant_id "AssistantId" String as new,
    configuration "Configuration" ai_agent::AIAgentConfiguration,
    r#type "Type" String = "MANUAL_SEARCH`, `ANSWER_RECOMMENDATION`, `SELF_SERVICE`, `EMAIL_RESPONSE`, `EMAIL_OVERVIEW`, `EMAIL_GENERATIVE_ANSWER`, `ORCHESTRATION`, `NOTE_TAKING`, `CASE_SUMMARIZATION" as new)
    {description "Description" String, name "Name" String as new, tags "Tags" Dict<String> as new}
    {attr_ai_agent_arn "AIAgentArn" String, attr_ai_agent_id "AIAgentId" String,
    attr_assistant_arn "AssistantArn" String, attr_modified_time_seconds "ModifiedTimeSeconds" f64}
  mod ai_agent
  AIAgentConfiguration "aiagentconfiguration" ()
    {answer_recommendation_ai_agent_configuration "AnswerRecommendationAIAgentConfiguration" AnswerRecommendationAIAgentConfiguration,
    case_summarization_ai_agent_configuration "CaseSummarizationAIAgentConfiguration" CaseSummarizationAIAgentConfiguration,
    email_generative_answer_ai_agent_configuration "EmailGenerativeAnswerAIAgentConfiguration" EmailGenerativeAnswerAIAgentConfiguration,
    email_overview_ai_agent_configuration "EmailOverviewAIAgentConfiguration" EmailOverviewAIAgentConfiguration,
    email_response_ai_agent_configuration "EmailResponseAIAgentConfiguration" EmailResponseAIAgentConfiguration,
    manual_search_ai_agent_configuration "ManualSearchAIAgentConfiguration" ManualSearchAIAgentConfiguration,
    note_taking_ai_agent_configuration "NoteTakingAIAgentConfiguration" NoteTakingAIAgentConfiguration,
    orchestration_ai_agent_configuration "OrchestrationAIAgentConfiguration" OrchestrationAIAgentConfiguration,
    self_service_ai_agent_configuration "SelfServiceAIAgentConfiguration" SelfServiceAIAgentConfiguration}
  AgentTarget "agenttarget" () {ai_agent_id "AIAgentId" String,
    application_id "ApplicationId" String}
  AnswerRecommendationAIAgentConfiguration "answerrecommendationaiagentconfiguration" ()
    {answer_generation_ai_guardrail_id "AnswerGenerationAIGuardrailId" String,
    answer_generation_ai_prompt_id "AnswerGenerationAIPromptId" String,
    association_configurations "AssociationConfigurations" Vec<AssociationConfiguration>,
    intent_labeling_generation_ai_prompt_id "IntentLabelingGenerationAIPromptId" String,
    locale "Locale" String, query_reformulation_ai_prompt_id "QueryReformulationAIPromptId" String}
  AssociationConfiguration "associationconfiguration" ()
    {association_configuration_data "AssociationConfigurationData" AssociationConfigurationData,
    association_id "AssociationId" String,
    association_type "AssociationType" String = "KNOWLEDGE_BASE"}
  AssociationConfigurationData "associationconfigurationdata"
    (knowledge_base_association_configuration_data "KnowledgeBaseAssociationConfigurationData" KnowledgeBaseAssociationConfigurationData)
    {}
  CaseSummarizationAIAgentConfiguration "casesummarizationaiagentconfiguration" ()
    {case_summarization_ai_guardrail_id "CaseSummarizationAIGuardrailId" String,
    case_summarization_ai_prompt_id "CaseSummarizationAIPromptId" String, locale "Locale" String}
  DelegateAgentConfiguration "delegateagentconfiguration" (agent_target "AgentTarget" AgentTarget)
    {instruction "Instruction" MultiAgentInstruction}
  EmailGenerativeAnswerAIAgentConfiguration "emailgenerativeansweraiagentconfiguration" ()
    {association_configurations "AssociationConfigurations" Vec<AssociationConfiguration>,
    email_generative_answer_ai_prompt_id "EmailGenerativeAnswerAIPromptId" String,
    email_query_reformulation_ai_prompt_id "EmailQueryReformulationAIPromptId" String,
    locale "Locale" String}
  EmailOverviewAIAgentConfiguration "emailoverviewaiagentconfiguration" ()
    {email_overview_ai_prompt_id "EmailOverviewAIPromptId" String, locale "Locale" String}
  EmailResponseAIAgentConfiguration "emailresponseaiagentconfiguration" ()
    {association_configurations "AssociationConfigurations" Vec<AssociationConfiguration>,
    email_query_reformulation_ai_prompt_id "EmailQueryReformulationAIPromptId" String,
    email_response_ai_prompt_id "EmailResponseAIPromptId" String, locale "Locale" String}
  HandoffAgentConfiguration "handoffagentconfiguration" (agent_target "AgentTarget" AgentTarget)
    {audio_streaming_enabled "AudioStreamingEnabled" bool,
    immediate_handoff "ImmediateHandoff" bool, instruction "Instruction" MultiAgentInstruction}
  KnowledgeBaseAssociationConfigurationData "knowledgebaseassociationconfigurationdata" ()
    {content_tag_filter "ContentTagFilter" TagFilter, max_results "MaxResults" f64,
    override_knowledge_base_search_type "OverrideKnowledgeBaseSearchType" String = "HYBRID`, `SEMANTIC"}
  ManualSearchAIAgentConfiguration "manualsearchaiagentconfiguration" ()
    {answer_generation_ai_guardrail_id "AnswerGenerationAIGuardrailId" String,
    answer_generation_ai_prompt_id "AnswerGenerationAIPromptId" String,
    association_configurations "AssociationConfigurations" Vec<AssociationConfiguration>,
    locale "Locale" String}
  MultiAgentConfiguration "multiagentconfiguration" ()
    {delegate_agent_configuration "DelegateAgentConfiguration" DelegateAgentConfiguration,
    handoff_agent_configuration "HandoffAgentConfiguration" HandoffAgentConfiguration}
  MultiAgentInstruction "multiagentinstruction" () {examples "Examples" Vec<String>,
    instruction "Instruction" String}
  NoteTakingAIAgentConfiguration "notetakingaiagentconfiguration" () {locale "Locale" String,
    note_taking_ai_guardrail_id "NoteTakingAIGuardrailId" String,
    note_taking_ai_prompt_id "NoteTakingAIPromptId" String}
  OrCondition "orcondition" () {and_conditions "AndConditions" Vec<TagCondition>,
    tag_condition "TagCondition" TagCondition}
  OrchestrationAIAgentConfiguration "orchestrationaiagentconfiguration" ()
    {connect_instance_arn "ConnectInstanceArn" String, input_schemas "InputSchemas" Vec<Json>,
    locale "Locale" String,
    multi_agent_configurations "MultiAgentConfigurations" Vec<MultiAgentConfiguration>,
    orchestration_ai_guardrail_id "OrchestrationAIGuardrailId" String,
    orchestration_ai_prompt_id "OrchestrationAIPromptId" String,
    output_schemas "OutputSchemas" Vec<Json>,
    tool_configurations "ToolConfigurations" Vec<ToolConfiguration>}
  SelfServiceAIAgentConfiguration "selfserviceaiagentconfiguration" ()
    {association_configurations "AssociationConfigurations" Vec<AssociationConfiguration>,
    self_service_ai_guardrail_id "SelfServiceAIGuardrailId" String,
    self_service_answer_generation_ai_prompt_id "SelfServiceAnswerGenerationAIPromptId" String,
    self_service_pre_processing_ai_prompt_id "SelfServicePreProcessingAIPromptId" String}
  TagCondition "tagcondition" (key "Key" String) {value "Value" String}
  TagFilter "tagfilter" () {and_conditions "AndConditions" Vec<TagCondition>,
    or_conditions "OrConditions" Vec<OrCondition>, tag_condition "TagCondition" TagCondition}
  ToolConfiguration "toolconfiguration" (tool_name "ToolName" String,
    tool_type "ToolType" String = "MODEL_CONTEXT_PROTOCOL`, `RETURN_TO_CONTROL`, `CONSTANT")
    {annotations "Annotations" Json, description "Description" String,
    input_schema "InputSchema" Json, instruction "Instruction" ToolInstruction,
    output_filters "OutputFilters" Vec<ToolOutputFilter>, output_schema "OutputSchema" Json,
    override_input_values "OverrideInputValues" Vec<ToolOverrideInputValue>, title "Title" String,
    tool_id "ToolId" String,
    user_interaction_configuration "UserInteractionConfiguration" UserInteractionConfiguration}
  ToolInstruction "toolinstruction" () {examples "Examples" Vec<String>,
    instruction "Instruction" String}
  ToolOutputConfiguration "tooloutputconfiguration" ()
    {output_variable_name_override "OutputVariableNameOverride" String,
    session_data_namespace "SessionDataNamespace" String}
  ToolOutputFilter "tooloutputfilter" (json_path "JsonPath" String)
    {output_configuration "OutputConfiguration" ToolOutputConfiguration}
  ToolOverrideConstantInputValue "tooloverrideconstantinputvalue"
    (r#type "Type" String = "STRING`, `NUMBER`, `JSON_STRING", value "Value" String) {}
  ToolOverrideInputValue "tooloverrideinputvalue" (json_path "JsonPath" String,
    value "Value" ToolOverrideInputValueConfiguration) {}
  ToolOverrideInputValueConfiguration "tooloverrideinputvalueconfiguration"
    (constant "Constant" ToolOverrideConstantInputValue) {}
  UserInteractionConfiguration "userinteractionconfiguration" ()
    {is_user_confirmation_required "IsUserConfirmationRequired" bool}
}

resource! {
  AIAgentVersion AIAgentVersionRef "AWS::Wisdom::AIAgentVersion" (cfn "wisdom-aiagentversion")
    (ai_agent_id "AIAgentId" String as new, assistant_id "AssistantId" String as new)
    {modified_time_seconds "ModifiedTimeSeconds" f64 as new} {attr_ai_agent_arn "AIAgentArn" String,
    attr_ai_agent_version_id "AIAgentVersionId" String, attr_assistant_arn "AssistantArn" String,
    attr_version_number "VersionNumber" f64}
}

resource! {
  AIGuardrail AIGuardrailRef "AWS::Wisdom::AIGuardrail" (cfn "wisdom-aiguardrail")
    (assistant_id "AssistantId" String as new,
    blocked_input_messaging "BlockedInputMessaging" String,
    blocked_outputs_messaging "BlockedOutputsMessaging" String)
    {content_policy_config "ContentPolicyConfig" ai_guardrail::AIGuardrailContentPolicyConfig,
    contextual_grounding_policy_config "ContextualGroundingPolicyConfig" ai_guardrail::AIGuardrailContextualGroundingPolicyConfig,
    description "Description" String, name "Name" String as new,
    sensitive_information_policy_config "SensitiveInformationPolicyConfig" ai_guardrail::AIGuardrailSensitiveInformationPolicyConfig,
    tags "Tags" Dict<String> as new,
    topic_policy_config "TopicPolicyConfig" ai_guardrail::AIGuardrailTopicPolicyConfig,
    word_policy_config "WordPolicyConfig" ai_guardrail::AIGuardrailWordPolicyConfig}
    {attr_ai_guardrail_arn "AIGuardrailArn" String, attr_ai_guardrail_id "AIGuardrailId" String,
    attr_assistant_arn "AssistantArn" String, attr_modified_time_seconds "ModifiedTimeSeconds" f64}
  mod ai_guardrail
  AIGuardrailContentPolicyConfig "aiguardrailcontentpolicyconfig"
    (filters_config "FiltersConfig" Vec<GuardrailContentFilterConfig>) {}
  AIGuardrailContextualGroundingPolicyConfig "aiguardrailcontextualgroundingpolicyconfig"
    (filters_config "FiltersConfig" Vec<GuardrailContextualGroundingFilterConfig>) {}
  AIGuardrailSensitiveInformationPolicyConfig "aiguardrailsensitiveinformationpolicyconfig" ()
    {pii_entities_config "PiiEntitiesConfig" Vec<GuardrailPiiEntityConfig>,
    regexes_config "RegexesConfig" Vec<GuardrailRegexConfig>}
  AIGuardrailTopicPolicyConfig "aiguardrailtopicpolicyconfig"
    (topics_config "TopicsConfig" Vec<GuardrailTopicConfig>) {}
  AIGuardrailWordPolicyConfig "aiguardrailwordpolicyconfig" ()
    {managed_word_lists_config "ManagedWordListsConfig" Vec<GuardrailManagedWordsConfig>,
    words_config "WordsConfig" Vec<GuardrailWordConfig>}
  GuardrailContentFilterConfig "guardrailcontentfilterconfig"
    (input_strength "InputStrength" String = "NONE`, `LOW`, `MEDIUM`, `HIGH",
    output_strength "OutputStrength" String = "NONE`, `LOW`, `MEDIUM`, `HIGH",
    r#type "Type" String = "SEXUAL`, `VIOLENCE`, `HATE`, `INSULTS`, `MISCONDUCT`, `PROMPT_ATTACK")
    {}
  GuardrailContextualGroundingFilterConfig "guardrailcontextualgroundingfilterconfig"
    (threshold "Threshold" f64, r#type "Type" String = "GROUNDING`, `RELEVANCE") {}
  GuardrailManagedWordsConfig "guardrailmanagedwordsconfig" (r#type "Type" String = "PROFANITY") {}
  GuardrailPiiEntityConfig "guardrailpiientityconfig"
    (action "Action" String = "BLOCK`, `ANONYMIZE",
    r#type "Type" String = "ADDRESS`, `AGE`, `AWS_ACCESS_KEY`, `AWS_SECRET_KEY`, `CA_HEALTH_NUMBER`, `CA_SOCIAL_INSURANCE_NUMBER`, `CREDIT_DEBIT_CARD_CVV`, `CREDIT_DEBIT_CARD_EXPIRY`, `CREDIT_DEBIT_CARD_NUMBER`, `DRIVER_ID`, `EMAIL`, `INTERNATIONAL_BANK_ACCOUNT_NUMBER`, `IP_ADDRESS`, `LICENSE_PLATE`, `MAC_ADDRESS`, `NAME`, `PASSWORD`, `PHONE`, `PIN`, `SWIFT_CODE`, `UK_NATIONAL_HEALTH_SERVICE_NUMBER`, `UK_NATIONAL_INSURANCE_NUMBER`, `UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER`, `URL`, `USERNAME`, `US_BANK_ACCOUNT_NUMBER`, `US_BANK_ROUTING_NUMBER`, `US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER`, `US_PASSPORT_NUMBER`, `US_SOCIAL_SECURITY_NUMBER`, `VEHICLE_IDENTIFICATION_NUMBER")
    {}
  GuardrailRegexConfig "guardrailregexconfig" (action "Action" String = "BLOCK`, `ANONYMIZE",
    name "Name" String, pattern "Pattern" String) {description "Description" String}
  GuardrailTopicConfig "guardrailtopicconfig" (definition "Definition" String, name "Name" String,
    r#type "Type" String = "DENY") {examples "Examples" Vec<String>}
  GuardrailWordConfig "guardrailwordconfig" (text "Text" String) {}
}

resource! {
  AIGuardrailVersion AIGuardrailVersionRef "AWS::Wisdom::AIGuardrailVersion"
    (cfn "wisdom-aiguardrailversion") (ai_guardrail_id "AIGuardrailId" String as new,
    assistant_id "AssistantId" String as new)
    {modified_time_seconds "ModifiedTimeSeconds" f64 as new}
    {attr_ai_guardrail_arn "AIGuardrailArn" String,
    attr_ai_guardrail_version_id "AIGuardrailVersionId" String,
    attr_assistant_arn "AssistantArn" String, attr_version_number "VersionNumber" f64}
}

resource! {
  AIPrompt AIPromptRef "AWS::Wisdom::AIPrompt" (cfn "wisdom-aiprompt")
    (api_format "ApiFormat" String = "ANTHROPIC_CLAUDE_MESSAGES`, `ANTHROPIC_CLAUDE_TEXT_COMPLETIONS`, `MESSAGES`, `TEXT_COMPLETIONS" as new,
    model_id "ModelId" String,
    template_configuration "TemplateConfiguration" ai_prompt::AIPromptTemplateConfiguration,
    template_type "TemplateType" String = "TEXT" as new,
    r#type "Type" String = "ANSWER_GENERATION`, `INTENT_LABELING_GENERATION`, `QUERY_REFORMULATION`, `SELF_SERVICE_PRE_PROCESSING`, `SELF_SERVICE_ANSWER_GENERATION`, `EMAIL_RESPONSE`, `EMAIL_OVERVIEW`, `EMAIL_GENERATIVE_ANSWER`, `EMAIL_QUERY_REFORMULATION`, `ORCHESTRATION`, `NOTE_TAKING`, `CASE_SUMMARIZATION" as new)
    {assistant_id "AssistantId" String as new, description "Description" String,
    inference_configuration "InferenceConfiguration" ai_prompt::AIPromptInferenceConfiguration,
    name "Name" String as new, tags "Tags" Dict<String> as new}
    {attr_ai_prompt_arn "AIPromptArn" String, attr_ai_prompt_id "AIPromptId" String,
    attr_assistant_arn "AssistantArn" String, attr_modified_time_seconds "ModifiedTimeSeconds" f64}
  mod ai_prompt
  AIPromptInferenceConfiguration "aipromptinferenceconfiguration" ()
    {max_tokens_to_sample "MaxTokensToSample" i64, temperature "Temperature" f64, top_k "TopK" i64,
    top_p "TopP" f64}
  AIPromptTemplateConfiguration "aiprompttemplateconfiguration"
    (text_full_ai_prompt_edit_template_configuration "TextFullAIPromptEditTemplateConfiguration" TextFullAIPromptEditTemplateConfiguration)
    {}
  TextFullAIPromptEditTemplateConfiguration "textfullaipromptedittemplateconfiguration"
    (text "Text" String) {}
}

resource! {
  AIPromptVersion AIPromptVersionRef "AWS::Wisdom::AIPromptVersion" (cfn "wisdom-aipromptversion")
    (ai_prompt_id "AIPromptId" String as new, assistant_id "AssistantId" String as new)
    {modified_time_seconds "ModifiedTimeSeconds" f64 as new}
    {attr_ai_prompt_arn "AIPromptArn" String, attr_ai_prompt_version_id "AIPromptVersionId" String,
    attr_assistant_arn "AssistantArn" String, attr_version_number "VersionNumber" f64}
}

resource! {
  Assistant AssistantRef "AWS::Wisdom::Assistant" (cfn "wisdom-assistant")
    (name "Name" String as new, r#type "Type" String = "AGENT" as new)
    {description "Description" String as new,
    server_side_encryption_configuration "ServerSideEncryptionConfiguration" assistant::ServerSideEncryptionConfiguration as new,
    tags "Tags" Vec<cfn::Tag> as new} {attr_assistant_arn "AssistantArn" String,
    attr_assistant_id "AssistantId" String}
  mod assistant
  ServerSideEncryptionConfiguration "serversideencryptionconfiguration" ()
    {kms_key_id "KmsKeyId" String as new}
}

resource! {
  AssistantAssociation AssistantAssociationRef "AWS::Wisdom::AssistantAssociation"
    (cfn "wisdom-assistantassociation") (assistant_id "AssistantId" String as new,
    association "Association" assistant_association::AssociationData as new,
    association_type "AssociationType" String = "KNOWLEDGE_BASE`, `EXTERNAL_BEDROCK_KNOWLEDGE_BASE" as new)
    {tags "Tags" Vec<cfn::Tag> as new} {attr_assistant_arn "AssistantArn" String,
    attr_assistant_association_arn "AssistantAssociationArn" String,
    attr_assistant_association_id "AssistantAssociationId" String}
  mod assistant_association
  AssociationData "associationdata" ()
    {external_bedrock_knowledge_base_config "ExternalBedrockKnowledgeBaseConfig" ExternalBedrockKnowledgeBaseConfig as new,
    knowledge_base_id "KnowledgeBaseId" String as new}
  ExternalBedrockKnowledgeBaseConfig "externalbedrockknowledgebaseconfig"
    (access_role_arn "AccessRoleArn" String as new,
    bedrock_knowledge_base_arn "BedrockKnowledgeBaseArn" String as new) {}
}

resource! {
  Content ContentRef "AWS::Wisdom::Content" (cfn "wisdom-content")
    (knowledge_base_id "KnowledgeBaseId" String as new, name "Name" String as new)
    {metadata "Metadata" Dict<String>, override_link_out_uri "OverrideLinkOutUri" String,
    tags "Tags" Vec<cfn::Tag>, title "Title" String, upload_id "UploadId" String}
    {attr_content_arn "ContentArn" String, attr_content_id "ContentId" String,
    attr_content_type "ContentType" String, attr_knowledge_base_arn "KnowledgeBaseArn" String,
    attr_link_out_uri "LinkOutUri" String, attr_revision_id "RevisionId" String,
    attr_status "Status" String}
}

resource! {
  ContentAssociation ContentAssociationRef "AWS::Wisdom::ContentAssociation"
    (cfn "wisdom-contentassociation")
    (association "Association" content_association::ContentAssociationContents as new,
    association_type "AssociationType" String = "AMAZON_CONNECT_GUIDE" as new,
    content_id "ContentId" String as new, knowledge_base_id "KnowledgeBaseId" String as new)
    {tags "Tags" Vec<cfn::Tag> as new} {attr_content_arn "ContentArn" String,
    attr_content_association_arn "ContentAssociationArn" String,
    attr_content_association_id "ContentAssociationId" String,
    attr_knowledge_base_arn "KnowledgeBaseArn" String}
  mod content_association
  AmazonConnectGuideAssociationData "amazonconnectguideassociationdata" ()
    {flow_id "FlowId" String as new}
  ContentAssociationContents "contentassociationcontents"
    (amazon_connect_guide_association "AmazonConnectGuideAssociation" AmazonConnectGuideAssociationData as new)
    {}
}

resource! {
  KnowledgeBase KnowledgeBaseRef "AWS::Wisdom::KnowledgeBase" (cfn "wisdom-knowledgebase")
    (knowledge_base_type "KnowledgeBaseType" String = "EXTERNAL`, `CUSTOM`, `MESSAGE_TEMPLATES`, `MANAGED`, `QUICK_RESPONSES" as new,
    name "Name" String as new) {description "Description" String as new,
    rendering_configuration "RenderingConfiguration" knowledge_base::RenderingConfiguration,
    server_side_encryption_configuration "ServerSideEncryptionConfiguration" knowledge_base::ServerSideEncryptionConfiguration as new,
    source_configuration "SourceConfiguration" knowledge_base::SourceConfiguration as new,
    tags "Tags" Vec<cfn::Tag> as new,
    vector_ingestion_configuration "VectorIngestionConfiguration" knowledge_base::VectorIngestionConfiguration}
    {attr_knowledge_base_arn "KnowledgeBaseArn" String,
    attr_knowledge_base_id "KnowledgeBaseId" String}
  mod knowledge_base
  AppIntegrationsConfiguration "appintegrationsconfiguration"
    (app_integration_arn "AppIntegrationArn" String as new)
    {object_fields "ObjectFields" Vec<String> as new}
  BedrockFoundationModelConfiguration "bedrockfoundationmodelconfiguration"
    (model_arn "ModelArn" String) {parsing_prompt "ParsingPrompt" ParsingPrompt}
  ChunkingConfiguration "chunkingconfiguration"
    (chunking_strategy "ChunkingStrategy" String = "FIXED_SIZE`, `NONE`, `HIERARCHICAL`, `SEMANTIC")
    {fixed_size_chunking_configuration "FixedSizeChunkingConfiguration" FixedSizeChunkingConfiguration,
    hierarchical_chunking_configuration "HierarchicalChunkingConfiguration" HierarchicalChunkingConfiguration,
    semantic_chunking_configuration "SemanticChunkingConfiguration" SemanticChunkingConfiguration}
  CrawlerLimits "crawlerlimits" () {rate_limit "RateLimit" f64 as new}
  FixedSizeChunkingConfiguration "fixedsizechunkingconfiguration" (max_tokens "MaxTokens" f64,
    overlap_percentage "OverlapPercentage" f64) {}
  HierarchicalChunkingConfiguration "hierarchicalchunkingconfiguration"
    (level_configurations "LevelConfigurations" Vec<HierarchicalChunkingLevelConfiguration>,
    overlap_tokens "OverlapTokens" f64) {}
  HierarchicalChunkingLevelConfiguration "hierarchicalchunkinglevelconfiguration"
    (max_tokens "MaxTokens" f64) {}
  ManagedSourceConfiguration "managedsourceconfiguration"
    (web_crawler_configuration "WebCrawlerConfiguration" WebCrawlerConfiguration as new) {}
  ParsingConfiguration "parsingconfiguration"
    (parsing_strategy "ParsingStrategy" String = "BEDROCK_FOUNDATION_MODEL")
    {bedrock_foundation_model_configuration "BedrockFoundationModelConfiguration" BedrockFoundationModelConfiguration}
  ParsingPrompt "parsingprompt" (parsing_prompt_text "ParsingPromptText" String) {}
  RenderingConfiguration "renderingconfiguration" () {template_uri "TemplateUri" String}
  SeedUrl "seedurl" () {url "Url" String as new}
  SemanticChunkingConfiguration "semanticchunkingconfiguration"
    (breakpoint_percentile_threshold "BreakpointPercentileThreshold" f64,
    buffer_size "BufferSize" f64, max_tokens "MaxTokens" f64) {}
  ServerSideEncryptionConfiguration "serversideencryptionconfiguration" ()
    {kms_key_id "KmsKeyId" String as new}
  SourceConfiguration "sourceconfiguration" ()
    {app_integrations "AppIntegrations" AppIntegrationsConfiguration as new,
    managed_source_configuration "ManagedSourceConfiguration" ManagedSourceConfiguration as new}
  UrlConfiguration "urlconfiguration" () {seed_urls "SeedUrls" Vec<SeedUrl> as new}
  VectorIngestionConfiguration "vectoringestionconfiguration" ()
    {chunking_configuration "ChunkingConfiguration" ChunkingConfiguration,
    parsing_configuration "ParsingConfiguration" ParsingConfiguration}
  WebCrawlerConfiguration "webcrawlerconfiguration"
    (url_configuration "UrlConfiguration" UrlConfiguration as new)
    {crawler_limits "CrawlerLimits" CrawlerLimits as new,
    exclusion_filters "ExclusionFilters" Vec<String> as new,
    inclusion_filters "InclusionFilters" Vec<String> as new,
    scope "Scope" String = "HOST_ONLY`, `SUBDOMAINS" as new}
}

resource! {
  MessageTemplate MessageTemplateRef "AWS::Wisdom::MessageTemplate" (cfn "wisdom-messagetemplate")
    (channel_subtype "ChannelSubtype" String = "EMAIL`, `SMS" as new,
    content "Content" message_template::Content,
    knowledge_base_arn "KnowledgeBaseArn" String as new, name "Name" String)
    {default_attributes "DefaultAttributes" message_template::MessageTemplateAttributes,
    description "Description" String,
    grouping_configuration "GroupingConfiguration" message_template::GroupingConfiguration,
    language "Language" String,
    message_template_attachments "MessageTemplateAttachments" Vec<message_template::MessageTemplateAttachment>,
    tags "Tags" Vec<cfn::Tag>} {attr_message_template_arn "MessageTemplateArn" String,
    attr_message_template_content_sha256 "MessageTemplateContentSha256" String,
    attr_message_template_id "MessageTemplateId" String}
  mod message_template
  AgentAttributes "agentattributes" () {first_name "FirstName" String, last_name "LastName" String}
  Content "content" ()
    {email_message_template_content "EmailMessageTemplateContent" EmailMessageTemplateContent,
    sms_message_template_content "SmsMessageTemplateContent" SmsMessageTemplateContent}
  CustomerProfileAttributes "customerprofileattributes" () {account_number "AccountNumber" String,
    additional_information "AdditionalInformation" String, address1 "Address1" String,
    address2 "Address2" String, address3 "Address3" String, address4 "Address4" String,
    billing_address1 "BillingAddress1" String, billing_address2 "BillingAddress2" String,
    billing_address3 "BillingAddress3" String, billing_address4 "BillingAddress4" String,
    billing_city "BillingCity" String, billing_country "BillingCountry" String,
    billing_county "BillingCounty" String, billing_postal_code "BillingPostalCode" String,
    billing_province "BillingProvince" String, billing_state "BillingState" String,
    birth_date "BirthDate" String, business_email_address "BusinessEmailAddress" String,
    business_name "BusinessName" String, business_phone_number "BusinessPhoneNumber" String,
    city "City" String, country "Country" String, county "County" String,
    custom "Custom" Dict<String>, email_address "EmailAddress" String,
    first_name "FirstName" String, gender "Gender" String,
    home_phone_number "HomePhoneNumber" String, last_name "LastName" String,
    mailing_address1 "MailingAddress1" String, mailing_address2 "MailingAddress2" String,
    mailing_address3 "MailingAddress3" String, mailing_address4 "MailingAddress4" String,
    mailing_city "MailingCity" String, mailing_country "MailingCountry" String,
    mailing_county "MailingCounty" String, mailing_postal_code "MailingPostalCode" String,
    mailing_province "MailingProvince" String, mailing_state "MailingState" String,
    middle_name "MiddleName" String, mobile_phone_number "MobilePhoneNumber" String,
    party_type "PartyType" String, phone_number "PhoneNumber" String,
    postal_code "PostalCode" String, profile_arn "ProfileARN" String, profile_id "ProfileId" String,
    province "Province" String, shipping_address1 "ShippingAddress1" String,
    shipping_address2 "ShippingAddress2" String, shipping_address3 "ShippingAddress3" String,
    shipping_address4 "ShippingAddress4" String, shipping_city "ShippingCity" String,
    shipping_country "ShippingCountry" String, shipping_county "ShippingCounty" String,
    shipping_postal_code "ShippingPostalCode" String, shipping_province "ShippingProvince" String,
    shipping_state "ShippingState" String, state "State" String}
  EmailMessageTemplateContent "emailmessagetemplatecontent"
    (body "Body" EmailMessageTemplateContentBody, headers "Headers" Vec<EmailMessageTemplateHeader>,
    subject "Subject" String) {}
  EmailMessageTemplateContentBody "emailmessagetemplatecontentbody" ()
    {html "Html" MessageTemplateBodyContentProvider,
    plain_text "PlainText" MessageTemplateBodyContentProvider}
  EmailMessageTemplateHeader "emailmessagetemplateheader" () {name "Name" String,
    value "Value" String}
  GroupingConfiguration "groupingconfiguration" (criteria "Criteria" String,
    values "Values" Vec<String>) {}
  MessageTemplateAttachment "messagetemplateattachment" (attachment_name "AttachmentName" String,
    s3_presigned_url "S3PresignedUrl" String) {attachment_id "AttachmentId" String}
  MessageTemplateAttributes "messagetemplateattributes" ()
    {agent_attributes "AgentAttributes" AgentAttributes,
    custom_attributes "CustomAttributes" Dict<String>,
    customer_profile_attributes "CustomerProfileAttributes" CustomerProfileAttributes,
    system_attributes "SystemAttributes" SystemAttributes}
  MessageTemplateBodyContentProvider "messagetemplatebodycontentprovider" ()
    {content "Content" String}
  SmsMessageTemplateContent "smsmessagetemplatecontent" (body "Body" SmsMessageTemplateContentBody)
    {}
  SmsMessageTemplateContentBody "smsmessagetemplatecontentbody" ()
    {plain_text "PlainText" MessageTemplateBodyContentProvider}
  SystemAttributes "systemattributes" ()
    {customer_endpoint "CustomerEndpoint" SystemEndpointAttributes, name "Name" String,
    system_endpoint "SystemEndpoint" SystemEndpointAttributes}
  SystemEndpointAttributes "systemendpointattributes" () {address "Address" String}
}

resource! {
  MessageTemplateVersion MessageTemplateVersionRef "AWS::Wisdom::MessageTemplateVersion"
    (cfn "wisdom-messagetemplateversion") (message_template_arn "MessageTemplateArn" String as new)
    {message_template_content_sha256 "MessageTemplateContentSha256" String}
    {attr_message_template_version_arn "MessageTemplateVersionArn" String,
    attr_message_template_version_number "MessageTemplateVersionNumber" f64}
}

resource! {
  QuickResponse QuickResponseRef "AWS::Wisdom::QuickResponse" (cfn "wisdom-quickresponse")
    (content "Content" quick_response::QuickResponseContentProvider,
    knowledge_base_arn "KnowledgeBaseArn" String as new, name "Name" String)
    {channels "Channels" Vec<String> = "Chat`, `Email", content_type "ContentType" String,
    description "Description" String,
    grouping_configuration "GroupingConfiguration" quick_response::GroupingConfiguration,
    is_active "IsActive" bool, language "Language" String, shortcut_key "ShortcutKey" String,
    tags "Tags" Vec<cfn::Tag>} {attr_contents "Contents" Json,
    attr_quick_response_arn "QuickResponseArn" String,
    attr_quick_response_id "QuickResponseId" String, attr_status "Status" String}
  mod quick_response
  GroupingConfiguration "groupingconfiguration" (criteria "Criteria" String,
    values "Values" Vec<String>) {}
  QuickResponseContentProvider "quickresponsecontentprovider" () {content "Content" String}
}
