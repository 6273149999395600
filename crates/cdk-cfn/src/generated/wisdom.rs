// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Wisdom`, with the feature `wisdom`.

use crate::cfn::define::*;

resource! {
  AIAgent AIAgentRef "AWS::Wisdom::AIAgent" (assistant_id "AssistantId" String,
    configuration "Configuration" ai_agent::AIAgentConfiguration, r#type "Type" String)
    {description "Description" String, name "Name" String, tags "Tags" Dict<String>}
    {attr_ai_agent_arn "AIAgentArn" String, attr_ai_agent_id "AIAgentId" String,
    attr_assistant_arn "AssistantArn" String, attr_modified_time_seconds "ModifiedTimeSeconds" f64}
}
shapes! { ai_agent "AWS::Wisdom::AIAgent"
  AIAgentConfiguration ()
    {answer_recommendation_ai_agent_configuration "AnswerRecommendationAIAgentConfiguration" AnswerRecommendationAIAgentConfiguration,
    case_summarization_ai_agent_configuration "CaseSummarizationAIAgentConfiguration" CaseSummarizationAIAgentConfiguration,
    email_generative_answer_ai_agent_configuration "EmailGenerativeAnswerAIAgentConfiguration" EmailGenerativeAnswerAIAgentConfiguration,
    email_overview_ai_agent_configuration "EmailOverviewAIAgentConfiguration" EmailOverviewAIAgentConfiguration,
    email_response_ai_agent_configuration "EmailResponseAIAgentConfiguration" EmailResponseAIAgentConfiguration,
    manual_search_ai_agent_configuration "ManualSearchAIAgentConfiguration" ManualSearchAIAgentConfiguration,
    note_taking_ai_agent_configuration "NoteTakingAIAgentConfiguration" NoteTakingAIAgentConfiguration,
    orchestration_ai_agent_configuration "OrchestrationAIAgentConfiguration" OrchestrationAIAgentConfiguration,
    self_service_ai_agent_configuration "SelfServiceAIAgentConfiguration" SelfServiceAIAgentConfiguration}
  AgentTarget () {ai_agent_id "AIAgentId" String, application_id "ApplicationId" String}
  AnswerRecommendationAIAgentConfiguration ()
    {answer_generation_ai_guardrail_id "AnswerGenerationAIGuardrailId" String,
    answer_generation_ai_prompt_id "AnswerGenerationAIPromptId" String,
    association_configurations "AssociationConfigurations" Vec<AssociationConfiguration>,
    intent_labeling_generation_ai_prompt_id "IntentLabelingGenerationAIPromptId" String,
    locale "Locale" String, query_reformulation_ai_prompt_id "QueryReformulationAIPromptId" String}
  AssociationConfiguration ()
    {association_configuration_data "AssociationConfigurationData" AssociationConfigurationData,
    association_id "AssociationId" String, association_type "AssociationType" String}
  AssociationConfigurationData
    (knowledge_base_association_configuration_data "KnowledgeBaseAssociationConfigurationData" KnowledgeBaseAssociationConfigurationData)
    {}
  CaseSummarizationAIAgentConfiguration ()
    {case_summarization_ai_guardrail_id "CaseSummarizationAIGuardrailId" String,
    case_summarization_ai_prompt_id "CaseSummarizationAIPromptId" String, locale "Locale" String}
  DelegateAgentConfiguration (agent_target "AgentTarget" AgentTarget)
    {instruction "Instruction" MultiAgentInstruction}
  EmailGenerativeAnswerAIAgentConfiguration ()
    {association_configurations "AssociationConfigurations" Vec<AssociationConfiguration>,
    email_generative_answer_ai_prompt_id "EmailGenerativeAnswerAIPromptId" String,
    email_query_reformulation_ai_prompt_id "EmailQueryReformulationAIPromptId" String,
    locale "Locale" String}
  EmailOverviewAIAgentConfiguration ()
    {email_overview_ai_prompt_id "EmailOverviewAIPromptId" String, locale "Locale" String}
  EmailResponseAIAgentConfiguration ()
    {association_configurations "AssociationConfigurations" Vec<AssociationConfiguration>,
    email_query_reformulation_ai_prompt_id "EmailQueryReformulationAIPromptId" String,
    email_response_ai_prompt_id "EmailResponseAIPromptId" String, locale "Locale" String}
  HandoffAgentConfiguration (agent_target "AgentTarget" AgentTarget)
    {audio_streaming_enabled "AudioStreamingEnabled" bool,
    immediate_handoff "ImmediateHandoff" bool, instruction "Instruction" MultiAgentInstruction}
  KnowledgeBaseAssociationConfigurationData () {content_tag_filter "ContentTagFilter" TagFilter,
    max_results "MaxResults" f64,
    override_knowledge_base_search_type "OverrideKnowledgeBaseSearchType" String}
  ManualSearchAIAgentConfiguration ()
    {answer_generation_ai_guardrail_id "AnswerGenerationAIGuardrailId" String,
    answer_generation_ai_prompt_id "AnswerGenerationAIPromptId" String,
    association_configurations "AssociationConfigurations" Vec<AssociationConfiguration>,
    locale "Locale" String}
  MultiAgentConfiguration ()
    {delegate_agent_configuration "DelegateAgentConfiguration" DelegateAgentConfiguration,
    handoff_agent_configuration "HandoffAgentConfiguration" HandoffAgentConfiguration}
  MultiAgentInstruction () {examples "Examples" Vec<String>, instruction "Instruction" String}
  NoteTakingAIAgentConfiguration () {locale "Locale" String,
    note_taking_ai_guardrail_id "NoteTakingAIGuardrailId" String,
    note_taking_ai_prompt_id "NoteTakingAIPromptId" String}
  OrCondition () {and_conditions "AndConditions" Vec<TagCondition>,
    tag_condition "TagCondition" TagCondition}
  OrchestrationAIAgentConfiguration () {connect_instance_arn "ConnectInstanceArn" String,
    input_schemas "InputSchemas" Vec<Json>, locale "Locale" String,
    multi_agent_configurations "MultiAgentConfigurations" Vec<MultiAgentConfiguration>,
    orchestration_ai_guardrail_id "OrchestrationAIGuardrailId" String,
    orchestration_ai_prompt_id "OrchestrationAIPromptId" String,
    output_schemas "OutputSchemas" Vec<Json>,
    tool_configurations "ToolConfigurations" Vec<ToolConfiguration>}
  SelfServiceAIAgentConfiguration ()
    {association_configurations "AssociationConfigurations" Vec<AssociationConfiguration>,
    self_service_ai_guardrail_id "SelfServiceAIGuardrailId" String,
    self_service_answer_generation_ai_prompt_id "SelfServiceAnswerGenerationAIPromptId" String,
    self_service_pre_processing_ai_prompt_id "SelfServicePreProcessingAIPromptId" String}
  TagCondition (key "Key" String) {value "Value" String}
  TagFilter () {and_conditions "AndConditions" Vec<TagCondition>,
    or_conditions "OrConditions" Vec<OrCondition>, tag_condition "TagCondition" TagCondition}
  ToolConfiguration (tool_name "ToolName" String, tool_type "ToolType" String)
    {annotations "Annotations" Json, description "Description" String,
    input_schema "InputSchema" Json, instruction "Instruction" ToolInstruction,
    output_filters "OutputFilters" Vec<ToolOutputFilter>, output_schema "OutputSchema" Json,
    override_input_values "OverrideInputValues" Vec<ToolOverrideInputValue>, title "Title" String,
    tool_id "ToolId" String,
    user_interaction_configuration "UserInteractionConfiguration" UserInteractionConfiguration}
  ToolInstruction () {examples "Examples" Vec<String>, instruction "Instruction" String}
  ToolOutputConfiguration () {output_variable_name_override "OutputVariableNameOverride" String,
    session_data_namespace "SessionDataNamespace" String}
  ToolOutputFilter (json_path "JsonPath" String)
    {output_configuration "OutputConfiguration" ToolOutputConfiguration}
  ToolOverrideConstantInputValue (r#type "Type" String, value "Value" String) {}
  ToolOverrideInputValue (json_path "JsonPath" String,
    value "Value" ToolOverrideInputValueConfiguration) {}
  ToolOverrideInputValueConfiguration (constant "Constant" ToolOverrideConstantInputValue) {}
  UserInteractionConfiguration () {is_user_confirmation_required "IsUserConfirmationRequired" bool}
}

resource! {
  AIAgentVersion AIAgentVersionRef "AWS::Wisdom::AIAgentVersion" (ai_agent_id "AIAgentId" String,
    assistant_id "AssistantId" String) {modified_time_seconds "ModifiedTimeSeconds" f64}
    {attr_ai_agent_arn "AIAgentArn" String, attr_ai_agent_version_id "AIAgentVersionId" String,
    attr_assistant_arn "AssistantArn" String, attr_version_number "VersionNumber" f64}
}

resource! {
  AIGuardrail AIGuardrailRef "AWS::Wisdom::AIGuardrail" (assistant_id "AssistantId" String,
    blocked_input_messaging "BlockedInputMessaging" String,
    blocked_outputs_messaging "BlockedOutputsMessaging" String)
    {content_policy_config "ContentPolicyConfig" ai_guardrail::AIGuardrailContentPolicyConfig,
    contextual_grounding_policy_config "ContextualGroundingPolicyConfig" ai_guardrail::AIGuardrailContextualGroundingPolicyConfig,
    description "Description" String, name "Name" String,
    sensitive_information_policy_config "SensitiveInformationPolicyConfig" ai_guardrail::AIGuardrailSensitiveInformationPolicyConfig,
    tags "Tags" Dict<String>,
    topic_policy_config "TopicPolicyConfig" ai_guardrail::AIGuardrailTopicPolicyConfig,
    word_policy_config "WordPolicyConfig" ai_guardrail::AIGuardrailWordPolicyConfig}
    {attr_ai_guardrail_arn "AIGuardrailArn" String, attr_ai_guardrail_id "AIGuardrailId" String,
    attr_assistant_arn "AssistantArn" String, attr_modified_time_seconds "ModifiedTimeSeconds" f64}
}
shapes! { ai_guardrail "AWS::Wisdom::AIGuardrail"
  AIGuardrailContentPolicyConfig (filters_config "FiltersConfig" Vec<GuardrailContentFilterConfig>)
    {}
  AIGuardrailContextualGroundingPolicyConfig
    (filters_config "FiltersConfig" Vec<GuardrailContextualGroundingFilterConfig>) {}
  AIGuardrailSensitiveInformationPolicyConfig ()
    {pii_entities_config "PiiEntitiesConfig" Vec<GuardrailPiiEntityConfig>,
    regexes_config "RegexesConfig" Vec<GuardrailRegexConfig>}
  AIGuardrailTopicPolicyConfig (topics_config "TopicsConfig" Vec<GuardrailTopicConfig>) {}
  AIGuardrailWordPolicyConfig ()
    {managed_word_lists_config "ManagedWordListsConfig" Vec<GuardrailManagedWordsConfig>,
    words_config "WordsConfig" Vec<GuardrailWordConfig>}
  GuardrailContentFilterConfig (input_strength "InputStrength" String,
    output_strength "OutputStrength" String, r#type "Type" String) {}
  GuardrailContextualGroundingFilterConfig (threshold "Threshold" f64, r#type "Type" String) {}
  GuardrailManagedWordsConfig (r#type "Type" String) {}
  GuardrailPiiEntityConfig (action "Action" String, r#type "Type" String) {}
  GuardrailRegexConfig (action "Action" String, name "Name" String, pattern "Pattern" String)
    {description "Description" String}
  GuardrailTopicConfig (definition "Definition" String, name "Name" String, r#type "Type" String)
    {examples "Examples" Vec<String>}
  GuardrailWordConfig (text "Text" String) {}
}

resource! {
  AIGuardrailVersion AIGuardrailVersionRef "AWS::Wisdom::AIGuardrailVersion"
    (ai_guardrail_id "AIGuardrailId" String, assistant_id "AssistantId" String)
    {modified_time_seconds "ModifiedTimeSeconds" f64}
    {attr_ai_guardrail_arn "AIGuardrailArn" String,
    attr_ai_guardrail_version_id "AIGuardrailVersionId" String,
    attr_assistant_arn "AssistantArn" String, attr_version_number "VersionNumber" f64}
}

resource! {
  AIPrompt AIPromptRef "AWS::Wisdom::AIPrompt" (api_format "ApiFormat" String,
    model_id "ModelId" String,
    template_configuration "TemplateConfiguration" ai_prompt::AIPromptTemplateConfiguration,
    template_type "TemplateType" String, r#type "Type" String) {assistant_id "AssistantId" String,
    description "Description" String,
    inference_configuration "InferenceConfiguration" ai_prompt::AIPromptInferenceConfiguration,
    name "Name" String, tags "Tags" Dict<String>} {attr_ai_prompt_arn "AIPromptArn" String,
    attr_ai_prompt_id "AIPromptId" String, attr_assistant_arn "AssistantArn" String,
    attr_modified_time_seconds "ModifiedTimeSeconds" f64}
}
shapes! { ai_prompt "AWS::Wisdom::AIPrompt"
  AIPromptInferenceConfiguration () {max_tokens_to_sample "MaxTokensToSample" i64,
    temperature "Temperature" f64, top_k "TopK" i64, top_p "TopP" f64}
  AIPromptTemplateConfiguration
    (text_full_ai_prompt_edit_template_configuration "TextFullAIPromptEditTemplateConfiguration" TextFullAIPromptEditTemplateConfiguration)
    {}
  TextFullAIPromptEditTemplateConfiguration (text "Text" String) {}
}

resource! {
  AIPromptVersion AIPromptVersionRef "AWS::Wisdom::AIPromptVersion"
    (ai_prompt_id "AIPromptId" String, assistant_id "AssistantId" String)
    {modified_time_seconds "ModifiedTimeSeconds" f64} {attr_ai_prompt_arn "AIPromptArn" String,
    attr_ai_prompt_version_id "AIPromptVersionId" String, attr_assistant_arn "AssistantArn" String,
    attr_version_number "VersionNumber" f64}
}

resource! {
  Assistant AssistantRef "AWS::Wisdom::Assistant" (name "Name" String, r#type "Type" String)
    {description "Description" String,
    server_side_encryption_configuration "ServerSideEncryptionConfiguration" assistant::ServerSideEncryptionConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_assistant_arn "AssistantArn" String,
    attr_assistant_id "AssistantId" String}
}
shapes! { assistant "AWS::Wisdom::Assistant"
  ServerSideEncryptionConfiguration () {kms_key_id "KmsKeyId" String}
}

resource! {
  AssistantAssociation AssistantAssociationRef "AWS::Wisdom::AssistantAssociation"
    (assistant_id "AssistantId" String,
    association "Association" assistant_association::AssociationData,
    association_type "AssociationType" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_assistant_arn "AssistantArn" String,
    attr_assistant_association_arn "AssistantAssociationArn" String,
    attr_assistant_association_id "AssistantAssociationId" String}
}
shapes! { assistant_association "AWS::Wisdom::AssistantAssociation"
  AssociationData ()
    {external_bedrock_knowledge_base_config "ExternalBedrockKnowledgeBaseConfig" ExternalBedrockKnowledgeBaseConfig,
    knowledge_base_id "KnowledgeBaseId" String}
  ExternalBedrockKnowledgeBaseConfig (access_role_arn "AccessRoleArn" String,
    bedrock_knowledge_base_arn "BedrockKnowledgeBaseArn" String) {}
}

resource! {
  Content ContentRef "AWS::Wisdom::Content" (knowledge_base_id "KnowledgeBaseId" String,
    name "Name" String) {metadata "Metadata" Dict<String>,
    override_link_out_uri "OverrideLinkOutUri" String, tags "Tags" Vec<cfn::Tag>,
    title "Title" String, upload_id "UploadId" String} {attr_content_arn "ContentArn" String,
    attr_content_id "ContentId" String, attr_content_type "ContentType" String,
    attr_knowledge_base_arn "KnowledgeBaseArn" String, attr_link_out_uri "LinkOutUri" String,
    attr_revision_id "RevisionId" String, attr_status "Status" String}
}

resource! {
  ContentAssociation ContentAssociationRef "AWS::Wisdom::ContentAssociation"
    (association "Association" content_association::ContentAssociationContents,
    association_type "AssociationType" String, content_id "ContentId" String,
    knowledge_base_id "KnowledgeBaseId" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_content_arn "ContentArn" String,
    attr_content_association_arn "ContentAssociationArn" String,
    attr_content_association_id "ContentAssociationId" String,
    attr_knowledge_base_arn "KnowledgeBaseArn" String}
}
shapes! { content_association "AWS::Wisdom::ContentAssociation"
  AmazonConnectGuideAssociationData () {flow_id "FlowId" String}
  ContentAssociationContents
    (amazon_connect_guide_association "AmazonConnectGuideAssociation" AmazonConnectGuideAssociationData)
    {}
}

resource! {
  KnowledgeBase KnowledgeBaseRef "AWS::Wisdom::KnowledgeBase"
    (knowledge_base_type "KnowledgeBaseType" String, name "Name" String)
    {description "Description" String,
    rendering_configuration "RenderingConfiguration" knowledge_base::RenderingConfiguration,
    server_side_encryption_configuration "ServerSideEncryptionConfiguration" knowledge_base::ServerSideEncryptionConfiguration,
    source_configuration "SourceConfiguration" knowledge_base::SourceConfiguration,
    tags "Tags" Vec<cfn::Tag>,
    vector_ingestion_configuration "VectorIngestionConfiguration" knowledge_base::VectorIngestionConfiguration}
    {attr_knowledge_base_arn "KnowledgeBaseArn" String,
    attr_knowledge_base_id "KnowledgeBaseId" String}
}
shapes! { knowledge_base "AWS::Wisdom::KnowledgeBase"
  AppIntegrationsConfiguration (app_integration_arn "AppIntegrationArn" String)
    {object_fields "ObjectFields" Vec<String>}
  BedrockFoundationModelConfiguration (model_arn "ModelArn" String)
    {parsing_prompt "ParsingPrompt" ParsingPrompt}
  ChunkingConfiguration (chunking_strategy "ChunkingStrategy" String)
    {fixed_size_chunking_configuration "FixedSizeChunkingConfiguration" FixedSizeChunkingConfiguration,
    hierarchical_chunking_configuration "HierarchicalChunkingConfiguration" HierarchicalChunkingConfiguration,
    semantic_chunking_configuration "SemanticChunkingConfiguration" SemanticChunkingConfiguration}
  CrawlerLimits () {rate_limit "RateLimit" f64}
  FixedSizeChunkingConfiguration (max_tokens "MaxTokens" f64,
    overlap_percentage "OverlapPercentage" f64) {}
  HierarchicalChunkingConfiguration
    (level_configurations "LevelConfigurations" Vec<HierarchicalChunkingLevelConfiguration>,
    overlap_tokens "OverlapTokens" f64) {}
  HierarchicalChunkingLevelConfiguration (max_tokens "MaxTokens" f64) {}
  ManagedSourceConfiguration
    (web_crawler_configuration "WebCrawlerConfiguration" WebCrawlerConfiguration) {}
  ParsingConfiguration (parsing_strategy "ParsingStrategy" String)
    {bedrock_foundation_model_configuration "BedrockFoundationModelConfiguration" BedrockFoundationModelConfiguration}
  ParsingPrompt (parsing_prompt_text "ParsingPromptText" String) {}
  RenderingConfiguration () {template_uri "TemplateUri" String}
  SeedUrl () {url "Url" String}
  SemanticChunkingConfiguration
    (breakpoint_percentile_threshold "BreakpointPercentileThreshold" f64,
    buffer_size "BufferSize" f64, max_tokens "MaxTokens" f64) {}
  ServerSideEncryptionConfiguration () {kms_key_id "KmsKeyId" String}
  SourceConfiguration () {app_integrations "AppIntegrations" AppIntegrationsConfiguration,
    managed_source_configuration "ManagedSourceConfiguration" ManagedSourceConfiguration}
  UrlConfiguration () {seed_urls "SeedUrls" Vec<SeedUrl>}
  VectorIngestionConfiguration ()
    {chunking_configuration "ChunkingConfiguration" ChunkingConfiguration,
    parsing_configuration "ParsingConfiguration" ParsingConfiguration}
  WebCrawlerConfiguration (url_configuration "UrlConfiguration" UrlConfiguration)
    {crawler_limits "CrawlerLimits" CrawlerLimits, exclusion_filters "ExclusionFilters" Vec<String>,
    inclusion_filters "InclusionFilters" Vec<String>, scope "Scope" String}
}

resource! {
  MessageTemplate MessageTemplateRef "AWS::Wisdom::MessageTemplate"
    (channel_subtype "ChannelSubtype" String, content "Content" message_template::Content,
    knowledge_base_arn "KnowledgeBaseArn" String, name "Name" String)
    {default_attributes "DefaultAttributes" message_template::MessageTemplateAttributes,
    description "Description" String,
    grouping_configuration "GroupingConfiguration" message_template::GroupingConfiguration,
    language "Language" String,
    message_template_attachments "MessageTemplateAttachments" Vec<message_template::MessageTemplateAttachment>,
    tags "Tags" Vec<cfn::Tag>} {attr_message_template_arn "MessageTemplateArn" String,
    attr_message_template_content_sha256 "MessageTemplateContentSha256" String,
    attr_message_template_id "MessageTemplateId" String}
}
shapes! { message_template "AWS::Wisdom::MessageTemplate"
  AgentAttributes () {first_name "FirstName" String, last_name "LastName" String}
  Content ()
    {email_message_template_content "EmailMessageTemplateContent" EmailMessageTemplateContent,
    sms_message_template_content "SmsMessageTemplateContent" SmsMessageTemplateContent}
  CustomerProfileAttributes () {account_number "AccountNumber" String,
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
  EmailMessageTemplateContent (body "Body" EmailMessageTemplateContentBody,
    headers "Headers" Vec<EmailMessageTemplateHeader>, subject "Subject" String) {}
  EmailMessageTemplateContentBody () {html "Html" MessageTemplateBodyContentProvider,
    plain_text "PlainText" MessageTemplateBodyContentProvider}
  EmailMessageTemplateHeader () {name "Name" String, value "Value" String}
  GroupingConfiguration (criteria "Criteria" String, values "Values" Vec<String>) {}
  MessageTemplateAttachment (attachment_name "AttachmentName" String,
    s3_presigned_url "S3PresignedUrl" String) {attachment_id "AttachmentId" String}
  MessageTemplateAttributes () {agent_attributes "AgentAttributes" AgentAttributes,
    custom_attributes "CustomAttributes" Dict<String>,
    customer_profile_attributes "CustomerProfileAttributes" CustomerProfileAttributes,
    system_attributes "SystemAttributes" SystemAttributes}
  MessageTemplateBodyContentProvider () {content "Content" String}
  SmsMessageTemplateContent (body "Body" SmsMessageTemplateContentBody) {}
  SmsMessageTemplateContentBody () {plain_text "PlainText" MessageTemplateBodyContentProvider}
  SystemAttributes () {customer_endpoint "CustomerEndpoint" SystemEndpointAttributes,
    name "Name" String, system_endpoint "SystemEndpoint" SystemEndpointAttributes}
  SystemEndpointAttributes () {address "Address" String}
}

resource! {
  MessageTemplateVersion MessageTemplateVersionRef "AWS::Wisdom::MessageTemplateVersion"
    (message_template_arn "MessageTemplateArn" String)
    {message_template_content_sha256 "MessageTemplateContentSha256" String}
    {attr_message_template_version_arn "MessageTemplateVersionArn" String,
    attr_message_template_version_number "MessageTemplateVersionNumber" f64}
}

resource! {
  QuickResponse QuickResponseRef "AWS::Wisdom::QuickResponse"
    (content "Content" quick_response::QuickResponseContentProvider,
    knowledge_base_arn "KnowledgeBaseArn" String, name "Name" String)
    {channels "Channels" Vec<String>, content_type "ContentType" String,
    description "Description" String,
    grouping_configuration "GroupingConfiguration" quick_response::GroupingConfiguration,
    is_active "IsActive" bool, language "Language" String, shortcut_key "ShortcutKey" String,
    tags "Tags" Vec<cfn::Tag>} {attr_contents "Contents" Json,
    attr_quick_response_arn "QuickResponseArn" String,
    attr_quick_response_id "QuickResponseId" String, attr_status "Status" String}
}
shapes! { quick_response "AWS::Wisdom::QuickResponse"
  GroupingConfiguration (criteria "Criteria" String, values "Values" Vec<String>) {}
  QuickResponseContentProvider () {content "Content" String}
}
