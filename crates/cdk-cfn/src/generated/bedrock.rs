// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Bedrock`, with the feature `bedrock`.

use crate::cfn::define::*;

resource! {
  Agent AgentRef "AWS::Bedrock::Agent" (agent_name "AgentName" String)
    {action_groups "ActionGroups" Vec<agent::AgentActionGroup>,
    agent_collaboration "AgentCollaboration" String,
    agent_collaborators "AgentCollaborators" Vec<agent::AgentCollaborator>,
    agent_resource_role_arn "AgentResourceRoleArn" String, auto_prepare "AutoPrepare" bool,
    customer_encryption_key_arn "CustomerEncryptionKeyArn" String,
    custom_orchestration "CustomOrchestration" agent::CustomOrchestration,
    description "Description" String, foundation_model "FoundationModel" String,
    guardrail_configuration "GuardrailConfiguration" agent::GuardrailConfiguration,
    idle_session_ttl_in_seconds "IdleSessionTTLInSeconds" f64, instruction "Instruction" String,
    knowledge_bases "KnowledgeBases" Vec<agent::AgentKnowledgeBase>,
    memory_configuration "MemoryConfiguration" agent::MemoryConfiguration,
    orchestration_type "OrchestrationType" String,
    prompt_override_configuration "PromptOverrideConfiguration" agent::PromptOverrideConfiguration,
    skip_resource_in_use_check_on_delete "SkipResourceInUseCheckOnDelete" bool,
    tags "Tags" Dict<String>, test_alias_tags "TestAliasTags" Dict<String>}
    {attr_agent_arn "AgentArn" String, attr_agent_id "AgentId" String,
    attr_agent_status "AgentStatus" String, attr_agent_version "AgentVersion" String,
    attr_created_at "CreatedAt" String, attr_failure_reasons "FailureReasons" Vec<String>,
    attr_prepared_at "PreparedAt" String, attr_recommended_actions "RecommendedActions" Vec<String>,
    attr_updated_at "UpdatedAt" String}
}
shapes! { agent "AWS::Bedrock::Agent"
  APISchema () {payload "Payload" String, s3 "S3" S3Identifier}
  ActionGroupExecutor () {custom_control "CustomControl" String, lambda "Lambda" String}
  AgentActionGroup (action_group_name "ActionGroupName" String)
    {action_group_executor "ActionGroupExecutor" ActionGroupExecutor,
    action_group_state "ActionGroupState" String, api_schema "ApiSchema" APISchema,
    description "Description" String, function_schema "FunctionSchema" FunctionSchema,
    parent_action_group_signature "ParentActionGroupSignature" String,
    skip_resource_in_use_check_on_delete "SkipResourceInUseCheckOnDelete" bool}
  AgentCollaborator (agent_descriptor "AgentDescriptor" AgentDescriptor,
    collaboration_instruction "CollaborationInstruction" String,
    collaborator_name "CollaboratorName" String)
    {relay_conversation_history "RelayConversationHistory" String}
  AgentDescriptor () {alias_arn "AliasArn" String}
  AgentKnowledgeBase (description "Description" String, knowledge_base_id "KnowledgeBaseId" String)
    {knowledge_base_state "KnowledgeBaseState" String}
  CustomOrchestration () {executor "Executor" OrchestrationExecutor}
  Function (name "Name" String) {description "Description" String,
    parameters "Parameters" Dict<ParameterDetail>,
    require_confirmation "RequireConfirmation" String}
  FunctionSchema (functions "Functions" Vec<Function>) {}
  GuardrailConfiguration () {guardrail_identifier "GuardrailIdentifier" String,
    guardrail_version "GuardrailVersion" String}
  InferenceConfiguration () {maximum_length "MaximumLength" f64,
    stop_sequences "StopSequences" Vec<String>, temperature "Temperature" f64, top_k "TopK" f64,
    top_p "TopP" f64}
  MemoryConfiguration () {enabled_memory_types "EnabledMemoryTypes" Vec<String>,
    session_summary_configuration "SessionSummaryConfiguration" SessionSummaryConfiguration,
    storage_days "StorageDays" f64}
  OrchestrationExecutor (lambda "Lambda" String) {}
  ParameterDetail (r#type "Type" String) {description "Description" String,
    required "Required" bool}
  PromptConfiguration () {additional_model_request_fields "AdditionalModelRequestFields" Json,
    base_prompt_template "BasePromptTemplate" String, foundation_model "FoundationModel" String,
    inference_configuration "InferenceConfiguration" InferenceConfiguration,
    parser_mode "ParserMode" String, prompt_creation_mode "PromptCreationMode" String,
    prompt_state "PromptState" String, prompt_type "PromptType" String}
  PromptOverrideConfiguration
    (prompt_configurations "PromptConfigurations" Vec<PromptConfiguration>)
    {override_lambda "OverrideLambda" String}
  S3Identifier () {s3_bucket_name "S3BucketName" String, s3_object_key "S3ObjectKey" String}
  SessionSummaryConfiguration () {max_recent_sessions "MaxRecentSessions" f64}
}

resource! {
  AgentAlias AgentAliasRef "AWS::Bedrock::AgentAlias" (agent_alias_name "AgentAliasName" String,
    agent_id "AgentId" String) {description "Description" String,
    routing_configuration "RoutingConfiguration" Vec<agent_alias::AgentAliasRoutingConfigurationListItem>,
    tags "Tags" Dict<String>} {attr_agent_alias_arn "AgentAliasArn" String,
    attr_agent_alias_history_events "AgentAliasHistoryEvents" Json,
    attr_agent_alias_id "AgentAliasId" String, attr_agent_alias_status "AgentAliasStatus" String,
    attr_created_at "CreatedAt" String, attr_updated_at "UpdatedAt" String}
}
shapes! { agent_alias "AWS::Bedrock::AgentAlias"
  AgentAliasRoutingConfigurationListItem (agent_version "AgentVersion" String) {}
}

resource! {
  ApplicationInferenceProfile ApplicationInferenceProfileRef "AWS::Bedrock::ApplicationInferenceProfile"
    (inference_profile_name "InferenceProfileName" String) {description "Description" String,
    model_source "ModelSource" application_inference_profile::InferenceProfileModelSource,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_inference_profile_arn "InferenceProfileArn" String,
    attr_inference_profile_id "InferenceProfileId" String,
    attr_inference_profile_identifier "InferenceProfileIdentifier" String,
    attr_models "Models" Json, attr_status "Status" String, attr_type "Type" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { application_inference_profile "AWS::Bedrock::ApplicationInferenceProfile"
  InferenceProfileModelSource (copy_from "CopyFrom" String) {}
}

resource! {
  AutomatedReasoningPolicy AutomatedReasoningPolicyRef "AWS::Bedrock::AutomatedReasoningPolicy"
    (name "Name" String) {description "Description" String, force_delete "ForceDelete" bool,
    kms_key_id "KmsKeyId" String,
    policy_definition "PolicyDefinition" automated_reasoning_policy::PolicyDefinition,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_definition_hash "DefinitionHash" String, attr_kms_key_arn "KmsKeyArn" String,
    attr_policy_arn "PolicyArn" String, attr_policy_id "PolicyId" String,
    attr_updated_at "UpdatedAt" String, attr_version "Version" String}
}
shapes! { automated_reasoning_policy "AWS::Bedrock::AutomatedReasoningPolicy"
  PolicyDefinition () {rules "Rules" Vec<PolicyDefinitionRule>,
    types "Types" Vec<PolicyDefinitionType>, variables "Variables" Vec<PolicyDefinitionVariable>,
    version "Version" String}
  PolicyDefinitionRule (expression "Expression" String, id "Id" String)
    {alternate_expression "AlternateExpression" String}
  PolicyDefinitionType (name "Name" String, values "Values" Vec<PolicyDefinitionTypeValue>)
    {description "Description" String}
  PolicyDefinitionTypeValue (value "Value" String) {description "Description" String}
  PolicyDefinitionVariable (description "Description" String, name "Name" String,
    r#type "Type" String) {}
}

resource! {
  AutomatedReasoningPolicyVersion AutomatedReasoningPolicyVersionRef "AWS::Bedrock::AutomatedReasoningPolicyVersion"
    (policy_arn "PolicyArn" String)
    {last_updated_definition_hash "LastUpdatedDefinitionHash" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_definition_hash "DefinitionHash" String,
    attr_description "Description" String, attr_name "Name" String,
    attr_policy_id "PolicyId" String, attr_updated_at "UpdatedAt" String,
    attr_version "Version" String}
}

resource! {
  Blueprint BlueprintRef "AWS::Bedrock::Blueprint" (blueprint_name "BlueprintName" String,
    schema "Schema" Json, r#type "Type" String)
    {kms_encryption_context "KmsEncryptionContext" Dict<String>, kms_key_id "KmsKeyId" String,
    tags "Tags" Vec<cfn::Tag>} {attr_blueprint_arn "BlueprintArn" String,
    attr_blueprint_stage "BlueprintStage" String, attr_creation_time "CreationTime" String,
    attr_last_modified_time "LastModifiedTime" String}
}

resource! {
  DataAutomationLibrary DataAutomationLibraryRef "AWS::Bedrock::DataAutomationLibrary"
    (library_name "LibraryName" String)
    {encryption_configuration "EncryptionConfiguration" data_automation_library::EncryptionConfiguration,
    library_description "LibraryDescription" String, tags "Tags" Vec<cfn::Tag>}
    {attr_creation_time "CreationTime" String, attr_entity_types "EntityTypes" Json,
    attr_library_arn "LibraryArn" String, attr_status "Status" String}
}
shapes! { data_automation_library "AWS::Bedrock::DataAutomationLibrary"
  EncryptionConfiguration (kms_key_id "KmsKeyId" String)
    {kms_encryption_context "KmsEncryptionContext" Dict<String>}
}

resource! {
  DataAutomationProject DataAutomationProjectRef "AWS::Bedrock::DataAutomationProject"
    (project_name "ProjectName" String)
    {custom_output_configuration "CustomOutputConfiguration" data_automation_project::CustomOutputConfiguration,
    kms_encryption_context "KmsEncryptionContext" Dict<String>, kms_key_id "KmsKeyId" String,
    override_configuration "OverrideConfiguration" data_automation_project::OverrideConfiguration,
    project_description "ProjectDescription" String, project_type "ProjectType" String,
    standard_output_configuration "StandardOutputConfiguration" data_automation_project::StandardOutputConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_last_modified_time "LastModifiedTime" String, attr_project_arn "ProjectArn" String,
    attr_project_stage "ProjectStage" String, attr_status "Status" String}
}
shapes! { data_automation_project "AWS::Bedrock::DataAutomationProject"
  AudioExtractionCategory (state "State" String)
    {type_configuration "TypeConfiguration" AudioExtractionCategoryTypeConfiguration,
    types "Types" Vec<String>}
  AudioExtractionCategoryTypeConfiguration () {transcript "Transcript" TranscriptConfiguration}
  AudioLanguageConfiguration () {generative_output_language "GenerativeOutputLanguage" String,
    identify_multiple_languages "IdentifyMultipleLanguages" bool,
    input_languages "InputLanguages" Vec<String>}
  AudioOverrideConfiguration ()
    {language_configuration "LanguageConfiguration" AudioLanguageConfiguration,
    modality_processing "ModalityProcessing" ModalityProcessingConfiguration,
    sensitive_data_configuration "SensitiveDataConfiguration" SensitiveDataConfiguration}
  AudioStandardExtraction (category "Category" AudioExtractionCategory) {}
  AudioStandardGenerativeField (state "State" String) {types "Types" Vec<String>}
  AudioStandardOutputConfiguration () {extraction "Extraction" AudioStandardExtraction,
    generative_field "GenerativeField" AudioStandardGenerativeField}
  BlueprintItem (blueprint_arn "BlueprintArn" String) {blueprint_stage "BlueprintStage" String,
    blueprint_version "BlueprintVersion" String}
  ChannelLabelingConfiguration (state "State" String) {}
  CustomOutputConfiguration () {blueprints "Blueprints" Vec<BlueprintItem>}
  DocumentBoundingBox (state "State" String) {}
  DocumentExtractionGranularity () {types "Types" Vec<String>}
  DocumentOutputAdditionalFileFormat (state "State" String) {}
  DocumentOutputFormat
    (additional_file_format "AdditionalFileFormat" DocumentOutputAdditionalFileFormat,
    text_format "TextFormat" DocumentOutputTextFormat) {}
  DocumentOutputTextFormat () {types "Types" Vec<String>}
  DocumentOverrideConfiguration ()
    {modality_processing "ModalityProcessing" ModalityProcessingConfiguration,
    sensitive_data_configuration "SensitiveDataConfiguration" SensitiveDataConfiguration,
    splitter "Splitter" SplitterConfiguration}
  DocumentStandardExtraction (bounding_box "BoundingBox" DocumentBoundingBox,
    granularity "Granularity" DocumentExtractionGranularity) {}
  DocumentStandardGenerativeField (state "State" String) {}
  DocumentStandardOutputConfiguration () {extraction "Extraction" DocumentStandardExtraction,
    generative_field "GenerativeField" DocumentStandardGenerativeField,
    output_format "OutputFormat" DocumentOutputFormat}
  ImageBoundingBox (state "State" String) {}
  ImageExtractionCategory (state "State" String) {types "Types" Vec<String>}
  ImageOverrideConfiguration ()
    {modality_processing "ModalityProcessing" ModalityProcessingConfiguration,
    sensitive_data_configuration "SensitiveDataConfiguration" SensitiveDataConfiguration}
  ImageStandardExtraction (bounding_box "BoundingBox" ImageBoundingBox,
    category "Category" ImageExtractionCategory) {}
  ImageStandardGenerativeField (state "State" String) {types "Types" Vec<String>}
  ImageStandardOutputConfiguration () {extraction "Extraction" ImageStandardExtraction,
    generative_field "GenerativeField" ImageStandardGenerativeField}
  ModalityProcessingConfiguration () {state "State" String}
  ModalityRoutingConfiguration () {jpeg "jpeg" String, mov "mov" String, mp4 "mp4" String,
    png "png" String}
  OverrideConfiguration () {audio "Audio" AudioOverrideConfiguration,
    document "Document" DocumentOverrideConfiguration, image "Image" ImageOverrideConfiguration,
    modality_routing "ModalityRouting" ModalityRoutingConfiguration,
    video "Video" VideoOverrideConfiguration}
  PIIEntitiesConfiguration () {pii_entity_types "PiiEntityTypes" Vec<String>,
    redaction_mask_mode "RedactionMaskMode" String}
  SensitiveDataConfiguration () {detection_mode "DetectionMode" String,
    detection_scope "DetectionScope" Vec<String>,
    pii_entities_configuration "PiiEntitiesConfiguration" PIIEntitiesConfiguration}
  SpeakerLabelingConfiguration (state "State" String) {}
  SplitterConfiguration () {state "State" String}
  StandardOutputConfiguration () {audio "Audio" AudioStandardOutputConfiguration,
    document "Document" DocumentStandardOutputConfiguration,
    image "Image" ImageStandardOutputConfiguration, video "Video" VideoStandardOutputConfiguration}
  TranscriptConfiguration () {channel_labeling "ChannelLabeling" ChannelLabelingConfiguration,
    speaker_labeling "SpeakerLabeling" SpeakerLabelingConfiguration}
  VideoBoundingBox (state "State" String) {}
  VideoExtractionCategory (state "State" String) {types "Types" Vec<String>}
  VideoOverrideConfiguration ()
    {modality_processing "ModalityProcessing" ModalityProcessingConfiguration,
    sensitive_data_configuration "SensitiveDataConfiguration" SensitiveDataConfiguration}
  VideoStandardExtraction (bounding_box "BoundingBox" VideoBoundingBox,
    category "Category" VideoExtractionCategory) {}
  VideoStandardGenerativeField (state "State" String) {types "Types" Vec<String>}
  VideoStandardOutputConfiguration () {extraction "Extraction" VideoStandardExtraction,
    generative_field "GenerativeField" VideoStandardGenerativeField}
}

resource! {
  DataSource DataSourceRef "AWS::Bedrock::DataSource"
    (data_source_configuration "DataSourceConfiguration" data_source::DataSourceConfiguration,
    knowledge_base_id "KnowledgeBaseId" String, name "Name" String)
    {data_deletion_policy "DataDeletionPolicy" String, description "Description" String,
    server_side_encryption_configuration "ServerSideEncryptionConfiguration" data_source::ServerSideEncryptionConfiguration,
    vector_ingestion_configuration "VectorIngestionConfiguration" data_source::VectorIngestionConfiguration}
    {attr_created_at "CreatedAt" String,
    attr_data_source_configuration_web_configuration_crawler_configuration_user_agent_header "DataSourceConfiguration.WebConfiguration.CrawlerConfiguration.UserAgentHeader" String,
    attr_data_source_id "DataSourceId" String, attr_data_source_status "DataSourceStatus" String,
    attr_failure_reasons "FailureReasons" Vec<String>, attr_updated_at "UpdatedAt" String}
}
shapes! { data_source "AWS::Bedrock::DataSource"
  AudioExtractionConfiguration (audio_extraction_status "AudioExtractionStatus" String) {}
  BedrockDataAutomationConfiguration () {parsing_modality "ParsingModality" String}
  BedrockFoundationModelConfiguration (model_arn "ModelArn" String)
    {parsing_modality "ParsingModality" String, parsing_prompt "ParsingPrompt" ParsingPrompt}
  BedrockFoundationModelContextEnrichmentConfiguration
    (enrichment_strategy_configuration "EnrichmentStrategyConfiguration" EnrichmentStrategyConfiguration,
    model_arn "ModelArn" String) {}
  ChunkingConfiguration (chunking_strategy "ChunkingStrategy" String)
    {fixed_size_chunking_configuration "FixedSizeChunkingConfiguration" FixedSizeChunkingConfiguration,
    hierarchical_chunking_configuration "HierarchicalChunkingConfiguration" HierarchicalChunkingConfiguration,
    semantic_chunking_configuration "SemanticChunkingConfiguration" SemanticChunkingConfiguration}
  ConfluenceCrawlerConfiguration ()
    {filter_configuration "FilterConfiguration" CrawlFilterConfiguration}
  ConfluenceDataSourceConfiguration
    (source_configuration "SourceConfiguration" ConfluenceSourceConfiguration)
    {crawler_configuration "CrawlerConfiguration" ConfluenceCrawlerConfiguration}
  ConfluenceSourceConfiguration (auth_type "AuthType" String,
    credentials_secret_arn "CredentialsSecretArn" String, host_type "HostType" String,
    host_url "HostUrl" String) {}
  ContextEnrichmentConfiguration (r#type "Type" String)
    {bedrock_foundation_model_configuration "BedrockFoundationModelConfiguration" BedrockFoundationModelContextEnrichmentConfiguration}
  CrawlFilterConfiguration (r#type "Type" String)
    {pattern_object_filter "PatternObjectFilter" PatternObjectFilterConfiguration}
  CustomTransformationConfiguration (intermediate_storage "IntermediateStorage" IntermediateStorage,
    transformations "Transformations" Vec<Transformation>) {}
  DataSourceConfiguration (r#type "Type" String)
    {confluence_configuration "ConfluenceConfiguration" ConfluenceDataSourceConfiguration,
    managed_knowledge_base_connector_configuration "ManagedKnowledgeBaseConnectorConfiguration" ManagedKnowledgeBaseConnectorConfiguration,
    s3_configuration "S3Configuration" S3DataSourceConfiguration,
    salesforce_configuration "SalesforceConfiguration" SalesforceDataSourceConfiguration,
    share_point_configuration "SharePointConfiguration" SharePointDataSourceConfiguration,
    web_configuration "WebConfiguration" WebDataSourceConfiguration}
  DayOfMonth () {day_number "DayNumber" i64, last_day_of_month "LastDayOfMonth" Json}
  DeletionProtectionConfiguration (deletion_protection_status "DeletionProtectionStatus" String)
    {deletion_protection_threshold "DeletionProtectionThreshold" i64}
  EnrichmentStrategyConfiguration (method "Method" String) {}
  FixedSizeChunkingConfiguration (max_tokens "MaxTokens" i64,
    overlap_percentage "OverlapPercentage" i64) {}
  HierarchicalChunkingConfiguration
    (level_configurations "LevelConfigurations" Vec<HierarchicalChunkingLevelConfiguration>,
    overlap_tokens "OverlapTokens" i64) {}
  HierarchicalChunkingLevelConfiguration (max_tokens "MaxTokens" i64) {}
  ImageExtractionConfiguration (image_extraction_status "ImageExtractionStatus" String) {}
  IntermediateStorage (s3_location "S3Location" S3Location) {}
  ManagedKnowledgeBaseConnectorConfiguration () {connector_parameters "ConnectorParameters" Json,
    deletion_protection_configuration "DeletionProtectionConfiguration" DeletionProtectionConfiguration,
    media_extraction_configuration "MediaExtractionConfiguration" MediaExtractionConfiguration,
    sync_schedule "SyncSchedule" SyncSchedule}
  MediaExtractionConfiguration ()
    {audio_extraction_configuration "AudioExtractionConfiguration" AudioExtractionConfiguration,
    image_extraction_configuration "ImageExtractionConfiguration" ImageExtractionConfiguration,
    video_extraction_configuration "VideoExtractionConfiguration" VideoExtractionConfiguration}
  MonthlySchedule (day_of_month "DayOfMonth" DayOfMonth) {}
  ParsingConfiguration (parsing_strategy "ParsingStrategy" String)
    {bedrock_data_automation_configuration "BedrockDataAutomationConfiguration" BedrockDataAutomationConfiguration,
    bedrock_foundation_model_configuration "BedrockFoundationModelConfiguration" BedrockFoundationModelConfiguration}
  ParsingPrompt (parsing_prompt_text "ParsingPromptText" String) {}
  PatternObjectFilter (object_type "ObjectType" String)
    {exclusion_filters "ExclusionFilters" Vec<String>,
    inclusion_filters "InclusionFilters" Vec<String>}
  PatternObjectFilterConfiguration (filters "Filters" Vec<PatternObjectFilter>) {}
  S3DataSourceConfiguration (bucket_arn "BucketArn" String)
    {bucket_owner_account_id "BucketOwnerAccountId" String,
    inclusion_prefixes "InclusionPrefixes" Vec<String>}
  S3Location (uri "URI" String) {}
  SalesforceCrawlerConfiguration ()
    {filter_configuration "FilterConfiguration" CrawlFilterConfiguration}
  SalesforceDataSourceConfiguration
    (source_configuration "SourceConfiguration" SalesforceSourceConfiguration)
    {crawler_configuration "CrawlerConfiguration" SalesforceCrawlerConfiguration}
  SalesforceSourceConfiguration (auth_type "AuthType" String,
    credentials_secret_arn "CredentialsSecretArn" String, host_url "HostUrl" String) {}
  SeedUrl (url "Url" String) {}
  SemanticChunkingConfiguration
    (breakpoint_percentile_threshold "BreakpointPercentileThreshold" i64,
    buffer_size "BufferSize" i64, max_tokens "MaxTokens" i64) {}
  ServerSideEncryptionConfiguration () {kms_key_arn "KmsKeyArn" String}
  SharePointCrawlerConfiguration ()
    {filter_configuration "FilterConfiguration" CrawlFilterConfiguration}
  SharePointDataSourceConfiguration
    (source_configuration "SourceConfiguration" SharePointSourceConfiguration)
    {crawler_configuration "CrawlerConfiguration" SharePointCrawlerConfiguration}
  SharePointSourceConfiguration (auth_type "AuthType" String,
    credentials_secret_arn "CredentialsSecretArn" String, domain "Domain" String,
    host_type "HostType" String, site_urls "SiteUrls" Vec<String>) {tenant_id "TenantId" String}
  SyncSchedule () {daily "Daily" Json, monthly "Monthly" MonthlySchedule,
    weekly "Weekly" WeeklySchedule}
  Transformation (step_to_apply "StepToApply" String,
    transformation_function "TransformationFunction" TransformationFunction) {}
  TransformationFunction
    (transformation_lambda_configuration "TransformationLambdaConfiguration" TransformationLambdaConfiguration)
    {}
  TransformationLambdaConfiguration (lambda_arn "LambdaArn" String) {}
  UrlConfiguration (seed_urls "SeedUrls" Vec<SeedUrl>) {}
  VectorIngestionConfiguration ()
    {chunking_configuration "ChunkingConfiguration" ChunkingConfiguration,
    context_enrichment_configuration "ContextEnrichmentConfiguration" ContextEnrichmentConfiguration,
    custom_transformation_configuration "CustomTransformationConfiguration" CustomTransformationConfiguration,
    parsing_configuration "ParsingConfiguration" ParsingConfiguration}
  VideoExtractionConfiguration (video_extraction_status "VideoExtractionStatus" String) {}
  WebCrawlerConfiguration () {crawler_limits "CrawlerLimits" WebCrawlerLimits,
    exclusion_filters "ExclusionFilters" Vec<String>,
    inclusion_filters "InclusionFilters" Vec<String>, scope "Scope" String,
    user_agent "UserAgent" String, user_agent_header "UserAgentHeader" String}
  WebCrawlerLimits () {max_pages "MaxPages" i64, rate_limit "RateLimit" i64}
  WebDataSourceConfiguration (source_configuration "SourceConfiguration" WebSourceConfiguration)
    {crawler_configuration "CrawlerConfiguration" WebCrawlerConfiguration}
  WebSourceConfiguration (url_configuration "UrlConfiguration" UrlConfiguration) {}
  WeeklySchedule (day_of_week "DayOfWeek" String) {}
}

resource! {
  EnforcedGuardrailConfiguration EnforcedGuardrailConfigurationRef "AWS::Bedrock::EnforcedGuardrailConfiguration"
    (guardrail_identifier "GuardrailIdentifier" String, guardrail_version "GuardrailVersion" String)
    {model_enforcement "ModelEnforcement" enforced_guardrail_configuration::ModelEnforcement,
    selective_content_guarding "SelectiveContentGuarding" enforced_guardrail_configuration::SelectiveContentGuarding}
    {attr_config_id "ConfigId" String, attr_created_at "CreatedAt" String,
    attr_created_by "CreatedBy" String, attr_guardrail_arn "GuardrailArn" String,
    attr_guardrail_id "GuardrailId" String, attr_owner "Owner" String,
    attr_updated_at "UpdatedAt" String, attr_updated_by "UpdatedBy" String}
}
shapes! { enforced_guardrail_configuration "AWS::Bedrock::EnforcedGuardrailConfiguration"
  ModelEnforcement (excluded_models "ExcludedModels" Vec<String>,
    included_models "IncludedModels" Vec<String>) {}
  SelectiveContentGuarding () {messages "Messages" String, system "System" String}
}

resource! {
  Flow FlowRef "AWS::Bedrock::Flow" (execution_role_arn "ExecutionRoleArn" String,
    name "Name" String) {customer_encryption_key_arn "CustomerEncryptionKeyArn" String,
    definition "Definition" flow::FlowDefinition,
    definition_s3_location "DefinitionS3Location" flow::S3Location,
    definition_string "DefinitionString" String,
    definition_substitutions "DefinitionSubstitutions" Dict<Json>, description "Description" String,
    tags "Tags" Dict<String>, test_alias_tags "TestAliasTags" Dict<String>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_id "Id" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String, attr_validations "Validations" Json,
    attr_version "Version" String}
}
shapes! { flow "AWS::Bedrock::Flow"
  AgentFlowNodeConfiguration (agent_alias_arn "AgentAliasArn" String) {}
  ConditionFlowNodeConfiguration (conditions "Conditions" Vec<FlowCondition>) {}
  FieldForReranking (field_name "FieldName" String) {}
  FlowCondition (name "Name" String) {expression "Expression" String}
  FlowConditionalConnectionConfiguration (condition "Condition" String) {}
  FlowConnection (name "Name" String, source "Source" String, target "Target" String,
    r#type "Type" String) {configuration "Configuration" FlowConnectionConfiguration}
  FlowConnectionConfiguration () {conditional "Conditional" FlowConditionalConnectionConfiguration,
    data "Data" FlowDataConnectionConfiguration}
  FlowDataConnectionConfiguration (source_output "SourceOutput" String,
    target_input "TargetInput" String) {}
  FlowDefinition () {connections "Connections" Vec<FlowConnection>, nodes "Nodes" Vec<FlowNode>}
  FlowNode (name "Name" String, r#type "Type" String)
    {configuration "Configuration" FlowNodeConfiguration, inputs "Inputs" Vec<FlowNodeInput>,
    outputs "Outputs" Vec<FlowNodeOutput>}
  FlowNodeConfiguration () {agent "Agent" AgentFlowNodeConfiguration, collector "Collector" Json,
    condition "Condition" ConditionFlowNodeConfiguration,
    inline_code "InlineCode" InlineCodeFlowNodeConfiguration, input "Input" Json,
    iterator "Iterator" Json, knowledge_base "KnowledgeBase" KnowledgeBaseFlowNodeConfiguration,
    lambda_function "LambdaFunction" LambdaFunctionFlowNodeConfiguration,
    lex "Lex" LexFlowNodeConfiguration, r#loop "Loop" LoopFlowNodeConfiguration,
    loop_controller "LoopController" LoopControllerFlowNodeConfiguration,
    loop_input "LoopInput" Json, output "Output" Json, prompt "Prompt" PromptFlowNodeConfiguration,
    retrieval "Retrieval" RetrievalFlowNodeConfiguration,
    storage "Storage" StorageFlowNodeConfiguration}
  FlowNodeInput (expression "Expression" String, name "Name" String, r#type "Type" String)
    {category "Category" String}
  FlowNodeOutput (name "Name" String, r#type "Type" String) {}
  GuardrailConfiguration () {guardrail_identifier "GuardrailIdentifier" String,
    guardrail_version "GuardrailVersion" String}
  InlineCodeFlowNodeConfiguration (code "Code" String, language "Language" String) {}
  KnowledgeBaseFlowNodeConfiguration (knowledge_base_id "KnowledgeBaseId" String)
    {guardrail_configuration "GuardrailConfiguration" GuardrailConfiguration,
    inference_configuration "InferenceConfiguration" PromptInferenceConfiguration,
    model_id "ModelId" String, number_of_results "NumberOfResults" f64,
    orchestration_configuration "OrchestrationConfiguration" KnowledgeBaseOrchestrationConfiguration,
    prompt_template "PromptTemplate" KnowledgeBasePromptTemplate,
    reranking_configuration "RerankingConfiguration" VectorSearchRerankingConfiguration}
  KnowledgeBaseOrchestrationConfiguration ()
    {additional_model_request_fields "AdditionalModelRequestFields" Json,
    inference_config "InferenceConfig" PromptInferenceConfiguration,
    performance_config "PerformanceConfig" PerformanceConfiguration,
    prompt_template "PromptTemplate" KnowledgeBasePromptTemplate}
  KnowledgeBasePromptTemplate (text_prompt_template "TextPromptTemplate" String) {}
  LambdaFunctionFlowNodeConfiguration (lambda_arn "LambdaArn" String) {}
  LexFlowNodeConfiguration (bot_alias_arn "BotAliasArn" String, locale_id "LocaleId" String) {}
  LoopControllerFlowNodeConfiguration (continue_condition "ContinueCondition" FlowCondition)
    {max_iterations "MaxIterations" f64}
  LoopFlowNodeConfiguration (definition "Definition" FlowDefinition) {}
  MetadataConfigurationForReranking (selection_mode "SelectionMode" String)
    {selective_mode_configuration "SelectiveModeConfiguration" RerankingMetadataSelectiveModeConfiguration}
  PerformanceConfiguration () {latency "Latency" String}
  PromptFlowNodeConfiguration
    (source_configuration "SourceConfiguration" PromptFlowNodeSourceConfiguration)
    {guardrail_configuration "GuardrailConfiguration" GuardrailConfiguration}
  PromptFlowNodeInlineConfiguration (model_id "ModelId" String,
    template_configuration "TemplateConfiguration" PromptTemplateConfiguration,
    template_type "TemplateType" String)
    {inference_configuration "InferenceConfiguration" PromptInferenceConfiguration}
  PromptFlowNodeResourceConfiguration (prompt_arn "PromptArn" String) {}
  PromptFlowNodeSourceConfiguration () {inline "Inline" PromptFlowNodeInlineConfiguration,
    resource "Resource" PromptFlowNodeResourceConfiguration}
  PromptInferenceConfiguration (text "Text" PromptModelInferenceConfiguration) {}
  PromptInputVariable () {name "Name" String}
  PromptModelInferenceConfiguration () {max_tokens "MaxTokens" f64,
    stop_sequences "StopSequences" Vec<String>, temperature "Temperature" f64, top_p "TopP" f64}
  PromptTemplateConfiguration (text "Text" TextPromptTemplateConfiguration) {}
  RerankingMetadataSelectiveModeConfiguration ()
    {fields_to_exclude "FieldsToExclude" Vec<FieldForReranking>,
    fields_to_include "FieldsToInclude" Vec<FieldForReranking>}
  RetrievalFlowNodeConfiguration
    (service_configuration "ServiceConfiguration" RetrievalFlowNodeServiceConfiguration) {}
  RetrievalFlowNodeS3Configuration (bucket_name "BucketName" String) {}
  RetrievalFlowNodeServiceConfiguration () {s3 "S3" RetrievalFlowNodeS3Configuration}
  S3Location (bucket "Bucket" String, key "Key" String) {version "Version" String}
  StorageFlowNodeConfiguration
    (service_configuration "ServiceConfiguration" StorageFlowNodeServiceConfiguration) {}
  StorageFlowNodeS3Configuration (bucket_name "BucketName" String) {}
  StorageFlowNodeServiceConfiguration () {s3 "S3" StorageFlowNodeS3Configuration}
  TextPromptTemplateConfiguration (text "Text" String)
    {input_variables "InputVariables" Vec<PromptInputVariable>}
  VectorSearchBedrockRerankingConfiguration
    (model_configuration "ModelConfiguration" VectorSearchBedrockRerankingModelConfiguration)
    {metadata_configuration "MetadataConfiguration" MetadataConfigurationForReranking,
    number_of_reranked_results "NumberOfRerankedResults" f64}
  VectorSearchBedrockRerankingModelConfiguration (model_arn "ModelArn" String)
    {additional_model_request_fields "AdditionalModelRequestFields" Json}
  VectorSearchRerankingConfiguration (r#type "Type" String)
    {bedrock_reranking_configuration "BedrockRerankingConfiguration" VectorSearchBedrockRerankingConfiguration}
}

resource! {
  FlowAlias FlowAliasRef "AWS::Bedrock::FlowAlias" (flow_arn "FlowArn" String, name "Name" String,
    routing_configuration "RoutingConfiguration" Vec<flow_alias::FlowAliasRoutingConfigurationListItem>)
    {concurrency_configuration "ConcurrencyConfiguration" flow_alias::FlowAliasConcurrencyConfiguration,
    description "Description" String, tags "Tags" Dict<String>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_flow_id "FlowId" String, attr_id "Id" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { flow_alias "AWS::Bedrock::FlowAlias"
  FlowAliasConcurrencyConfiguration (r#type "Type" String) {max_concurrency "MaxConcurrency" f64}
  FlowAliasRoutingConfigurationListItem () {flow_version "FlowVersion" String}
}

resource! {
  FlowVersion FlowVersionRef "AWS::Bedrock::FlowVersion" (flow_arn "FlowArn" String)
    {description "Description" String} {attr_created_at "CreatedAt" String,
    attr_customer_encryption_key_arn "CustomerEncryptionKeyArn" String,
    attr_definition "Definition" Json, attr_execution_role_arn "ExecutionRoleArn" String,
    attr_flow_id "FlowId" String, attr_name "Name" String, attr_status "Status" String,
    attr_version "Version" String}
}

resource! {
  Guardrail GuardrailRef "AWS::Bedrock::Guardrail"
    (blocked_input_messaging "BlockedInputMessaging" String,
    blocked_outputs_messaging "BlockedOutputsMessaging" String, name "Name" String)
    {automated_reasoning_policy_config "AutomatedReasoningPolicyConfig" guardrail::AutomatedReasoningPolicyConfig,
    content_policy_config "ContentPolicyConfig" guardrail::ContentPolicyConfig,
    contextual_grounding_policy_config "ContextualGroundingPolicyConfig" guardrail::ContextualGroundingPolicyConfig,
    cross_region_config "CrossRegionConfig" guardrail::GuardrailCrossRegionConfig,
    description "Description" String, kms_key_arn "KmsKeyArn" String,
    sensitive_information_policy_config "SensitiveInformationPolicyConfig" guardrail::SensitiveInformationPolicyConfig,
    tags "Tags" Vec<cfn::Tag>, topic_policy_config "TopicPolicyConfig" guardrail::TopicPolicyConfig,
    word_policy_config "WordPolicyConfig" guardrail::WordPolicyConfig}
    {attr_created_at "CreatedAt" String,
    attr_failure_recommendations "FailureRecommendations" Vec<String>,
    attr_guardrail_arn "GuardrailArn" String, attr_guardrail_id "GuardrailId" String,
    attr_status "Status" String, attr_status_reasons "StatusReasons" Vec<String>,
    attr_updated_at "UpdatedAt" String, attr_version "Version" String}
}
shapes! { guardrail "AWS::Bedrock::Guardrail"
  AutomatedReasoningPolicyConfig (policies "Policies" Vec<String>)
    {confidence_threshold "ConfidenceThreshold" f64}
  ContentFilterConfig (input_strength "InputStrength" String,
    output_strength "OutputStrength" String, r#type "Type" String)
    {input_action "InputAction" String, input_enabled "InputEnabled" bool,
    input_modalities "InputModalities" Vec<String>, output_action "OutputAction" String,
    output_enabled "OutputEnabled" bool, output_modalities "OutputModalities" Vec<String>}
  ContentFiltersTierConfig (tier_name "TierName" String) {}
  ContentPolicyConfig (filters_config "FiltersConfig" Vec<ContentFilterConfig>)
    {content_filters_tier_config "ContentFiltersTierConfig" ContentFiltersTierConfig}
  ContextualGroundingFilterConfig (threshold "Threshold" f64, r#type "Type" String)
    {action "Action" String, enabled "Enabled" bool}
  ContextualGroundingPolicyConfig
    (filters_config "FiltersConfig" Vec<ContextualGroundingFilterConfig>) {}
  GuardrailCrossRegionConfig (guardrail_profile_arn "GuardrailProfileArn" String) {}
  ManagedWordsConfig (r#type "Type" String) {input_action "InputAction" String,
    input_enabled "InputEnabled" bool, output_action "OutputAction" String,
    output_enabled "OutputEnabled" bool}
  PiiEntityConfig (action "Action" String, r#type "Type" String) {input_action "InputAction" String,
    input_enabled "InputEnabled" bool, output_action "OutputAction" String,
    output_enabled "OutputEnabled" bool}
  RegexConfig (action "Action" String, name "Name" String, pattern "Pattern" String)
    {description "Description" String, input_action "InputAction" String,
    input_enabled "InputEnabled" bool, output_action "OutputAction" String,
    output_enabled "OutputEnabled" bool}
  SensitiveInformationPolicyConfig () {pii_entities_config "PiiEntitiesConfig" Vec<PiiEntityConfig>,
    regexes_config "RegexesConfig" Vec<RegexConfig>}
  TopicConfig (definition "Definition" String, name "Name" String, r#type "Type" String)
    {examples "Examples" Vec<String>, input_action "InputAction" String,
    input_enabled "InputEnabled" bool, output_action "OutputAction" String,
    output_enabled "OutputEnabled" bool}
  TopicPolicyConfig (topics_config "TopicsConfig" Vec<TopicConfig>)
    {topics_tier_config "TopicsTierConfig" TopicsTierConfig}
  TopicsTierConfig (tier_name "TierName" String) {}
  WordConfig (text "Text" String) {input_action "InputAction" String,
    input_enabled "InputEnabled" bool, output_action "OutputAction" String,
    output_enabled "OutputEnabled" bool}
  WordPolicyConfig () {managed_word_lists_config "ManagedWordListsConfig" Vec<ManagedWordsConfig>,
    words_config "WordsConfig" Vec<WordConfig>}
}

resource! {
  GuardrailVersion GuardrailVersionRef "AWS::Bedrock::GuardrailVersion"
    (guardrail_identifier "GuardrailIdentifier" String) {description "Description" String}
    {attr_guardrail_arn "GuardrailArn" String, attr_guardrail_id "GuardrailId" String,
    attr_version "Version" String}
}

resource! {
  IntelligentPromptRouter IntelligentPromptRouterRef "AWS::Bedrock::IntelligentPromptRouter"
    (fallback_model "FallbackModel" intelligent_prompt_router::PromptRouterTargetModel,
    models "Models" Vec<intelligent_prompt_router::PromptRouterTargetModel>,
    prompt_router_name "PromptRouterName" String,
    routing_criteria "RoutingCriteria" intelligent_prompt_router::RoutingCriteria)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_prompt_router_arn "PromptRouterArn" String,
    attr_status "Status" String, attr_type "Type" String, attr_updated_at "UpdatedAt" String}
}
shapes! { intelligent_prompt_router "AWS::Bedrock::IntelligentPromptRouter"
  PromptRouterTargetModel (model_arn "ModelArn" String) {}
  RoutingCriteria (response_quality_difference "ResponseQualityDifference" f64) {}
}

resource! {
  KnowledgeBase KnowledgeBaseRef "AWS::Bedrock::KnowledgeBase"
    (knowledge_base_configuration "KnowledgeBaseConfiguration" knowledge_base::KnowledgeBaseConfiguration,
    name "Name" String, role_arn "RoleArn" String) {description "Description" String,
    storage_configuration "StorageConfiguration" knowledge_base::StorageConfiguration,
    tags "Tags" Dict<String>} {attr_created_at "CreatedAt" String,
    attr_failure_reasons "FailureReasons" Vec<String>,
    attr_knowledge_base_arn "KnowledgeBaseArn" String,
    attr_knowledge_base_id "KnowledgeBaseId" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { knowledge_base "AWS::Bedrock::KnowledgeBase"
  AudioConfiguration
    (segmentation_configuration "SegmentationConfiguration" AudioSegmentationConfiguration) {}
  AudioSegmentationConfiguration (fixed_length_duration "FixedLengthDuration" i64) {}
  BedrockEmbeddingModelConfiguration () {audio "Audio" Vec<AudioConfiguration>,
    dimensions "Dimensions" i64, embedding_data_type "EmbeddingDataType" String,
    model_configuration "ModelConfiguration" Json, video "Video" Vec<VideoConfiguration>}
  CuratedQuery (natural_language "NaturalLanguage" String, sql "Sql" String) {}
  EmbeddingModelConfiguration ()
    {bedrock_embedding_model_configuration "BedrockEmbeddingModelConfiguration" BedrockEmbeddingModelConfiguration}
  KendraKnowledgeBaseConfiguration (kendra_index_arn "KendraIndexArn" String) {}
  KnowledgeBaseConfiguration (r#type "Type" String)
    {kendra_knowledge_base_configuration "KendraKnowledgeBaseConfiguration" KendraKnowledgeBaseConfiguration,
    managed_knowledge_base_configuration "ManagedKnowledgeBaseConfiguration" ManagedKnowledgeBaseConfiguration,
    sql_knowledge_base_configuration "SqlKnowledgeBaseConfiguration" SqlKnowledgeBaseConfiguration,
    vector_knowledge_base_configuration "VectorKnowledgeBaseConfiguration" VectorKnowledgeBaseConfiguration}
  ManagedKnowledgeBaseConfiguration () {embedding_model_arn "EmbeddingModelArn" String,
    embedding_model_configuration "EmbeddingModelConfiguration" EmbeddingModelConfiguration,
    embedding_model_type "EmbeddingModelType" String,
    server_side_encryption_configuration "ServerSideEncryptionConfiguration" ManagedKnowledgeBaseServerSideEncryptionConfiguration,
    supplemental_data_storage_configuration "SupplementalDataStorageConfiguration" SupplementalDataStorageConfiguration}
  ManagedKnowledgeBaseServerSideEncryptionConfiguration () {kms_key_arn "KmsKeyArn" String}
  MongoDbAtlasConfiguration (collection_name "CollectionName" String,
    credentials_secret_arn "CredentialsSecretArn" String, database_name "DatabaseName" String,
    endpoint "Endpoint" String, field_mapping "FieldMapping" MongoDbAtlasFieldMapping,
    vector_index_name "VectorIndexName" String) {endpoint_service_name "EndpointServiceName" String,
    text_index_name "TextIndexName" String}
  MongoDbAtlasFieldMapping (metadata_field "MetadataField" String, text_field "TextField" String,
    vector_field "VectorField" String) {}
  NeptuneAnalyticsConfiguration (field_mapping "FieldMapping" NeptuneAnalyticsFieldMapping,
    graph_arn "GraphArn" String) {}
  NeptuneAnalyticsFieldMapping (metadata_field "MetadataField" String,
    text_field "TextField" String) {}
  OpenSearchManagedClusterConfiguration (domain_arn "DomainArn" String,
    domain_endpoint "DomainEndpoint" String,
    field_mapping "FieldMapping" OpenSearchManagedClusterFieldMapping,
    vector_index_name "VectorIndexName" String) {}
  OpenSearchManagedClusterFieldMapping (metadata_field "MetadataField" String,
    text_field "TextField" String, vector_field "VectorField" String) {}
  OpenSearchServerlessConfiguration (collection_arn "CollectionArn" String,
    field_mapping "FieldMapping" OpenSearchServerlessFieldMapping,
    vector_index_name "VectorIndexName" String) {}
  OpenSearchServerlessFieldMapping (metadata_field "MetadataField" String,
    text_field "TextField" String, vector_field "VectorField" String) {}
  PineconeConfiguration (connection_string "ConnectionString" String,
    credentials_secret_arn "CredentialsSecretArn" String,
    field_mapping "FieldMapping" PineconeFieldMapping) {namespace "Namespace" String}
  PineconeFieldMapping (metadata_field "MetadataField" String, text_field "TextField" String) {}
  QueryGenerationColumn () {description "Description" String, inclusion "Inclusion" String,
    name "Name" String}
  QueryGenerationConfiguration () {execution_timeout_seconds "ExecutionTimeoutSeconds" i64,
    generation_context "GenerationContext" QueryGenerationContext}
  QueryGenerationContext () {curated_queries "CuratedQueries" Vec<CuratedQuery>,
    tables "Tables" Vec<QueryGenerationTable>}
  QueryGenerationTable (name "Name" String) {columns "Columns" Vec<QueryGenerationColumn>,
    description "Description" String, inclusion "Inclusion" String}
  RdsConfiguration (credentials_secret_arn "CredentialsSecretArn" String,
    database_name "DatabaseName" String, field_mapping "FieldMapping" RdsFieldMapping,
    resource_arn "ResourceArn" String, table_name "TableName" String) {}
  RdsFieldMapping (metadata_field "MetadataField" String,
    primary_key_field "PrimaryKeyField" String, text_field "TextField" String,
    vector_field "VectorField" String) {custom_metadata_field "CustomMetadataField" String}
  RedshiftConfiguration
    (query_engine_configuration "QueryEngineConfiguration" RedshiftQueryEngineConfiguration,
    storage_configurations "StorageConfigurations" Vec<RedshiftQueryEngineStorageConfiguration>)
    {query_generation_configuration "QueryGenerationConfiguration" QueryGenerationConfiguration}
  RedshiftProvisionedAuthConfiguration (r#type "Type" String) {database_user "DatabaseUser" String,
    username_password_secret_arn "UsernamePasswordSecretArn" String}
  RedshiftProvisionedConfiguration
    (auth_configuration "AuthConfiguration" RedshiftProvisionedAuthConfiguration,
    cluster_identifier "ClusterIdentifier" String) {}
  RedshiftQueryEngineAwsDataCatalogStorageConfiguration (table_names "TableNames" Vec<String>) {}
  RedshiftQueryEngineConfiguration (r#type "Type" String)
    {provisioned_configuration "ProvisionedConfiguration" RedshiftProvisionedConfiguration,
    serverless_configuration "ServerlessConfiguration" RedshiftServerlessConfiguration}
  RedshiftQueryEngineRedshiftStorageConfiguration (database_name "DatabaseName" String) {}
  RedshiftQueryEngineStorageConfiguration (r#type "Type" String)
    {aws_data_catalog_configuration "AwsDataCatalogConfiguration" RedshiftQueryEngineAwsDataCatalogStorageConfiguration,
    redshift_configuration "RedshiftConfiguration" RedshiftQueryEngineRedshiftStorageConfiguration}
  RedshiftServerlessAuthConfiguration (r#type "Type" String)
    {username_password_secret_arn "UsernamePasswordSecretArn" String}
  RedshiftServerlessConfiguration
    (auth_configuration "AuthConfiguration" RedshiftServerlessAuthConfiguration,
    workgroup_arn "WorkgroupArn" String) {}
  S3Location (uri "URI" String) {}
  S3VectorsConfiguration () {index_arn "IndexArn" String, index_name "IndexName" String,
    vector_bucket_arn "VectorBucketArn" String}
  SqlKnowledgeBaseConfiguration (r#type "Type" String)
    {redshift_configuration "RedshiftConfiguration" RedshiftConfiguration}
  StorageConfiguration (r#type "Type" String)
    {mongo_db_atlas_configuration "MongoDbAtlasConfiguration" MongoDbAtlasConfiguration,
    neptune_analytics_configuration "NeptuneAnalyticsConfiguration" NeptuneAnalyticsConfiguration,
    opensearch_managed_cluster_configuration "OpensearchManagedClusterConfiguration" OpenSearchManagedClusterConfiguration,
    opensearch_serverless_configuration "OpensearchServerlessConfiguration" OpenSearchServerlessConfiguration,
    pinecone_configuration "PineconeConfiguration" PineconeConfiguration,
    rds_configuration "RdsConfiguration" RdsConfiguration,
    s3_vectors_configuration "S3VectorsConfiguration" S3VectorsConfiguration}
  SupplementalDataStorageConfiguration
    (supplemental_data_storage_locations "SupplementalDataStorageLocations" Vec<SupplementalDataStorageLocation>)
    {}
  SupplementalDataStorageLocation
    (supplemental_data_storage_location_type "SupplementalDataStorageLocationType" String)
    {s3_location "S3Location" S3Location}
  VectorKnowledgeBaseConfiguration (embedding_model_arn "EmbeddingModelArn" String)
    {embedding_model_configuration "EmbeddingModelConfiguration" EmbeddingModelConfiguration,
    supplemental_data_storage_configuration "SupplementalDataStorageConfiguration" SupplementalDataStorageConfiguration}
  VideoConfiguration
    (segmentation_configuration "SegmentationConfiguration" VideoSegmentationConfiguration) {}
  VideoSegmentationConfiguration (fixed_length_duration "FixedLengthDuration" i64) {}
}

resource! {
  KnowledgeBasePolicy KnowledgeBasePolicyRef "AWS::Bedrock::KnowledgeBasePolicy"
    (knowledge_base_id "KnowledgeBaseId" String, policy_document "PolicyDocument" Json) {}
    {attr_revision_id "RevisionId" String}
}

resource! {
  Prompt PromptRef "AWS::Bedrock::Prompt" (name "Name" String)
    {customer_encryption_key_arn "CustomerEncryptionKeyArn" String,
    default_variant "DefaultVariant" String, description "Description" String,
    tags "Tags" Dict<String>, variants "Variants" Vec<prompt::PromptVariant>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_id "Id" String,
    attr_updated_at "UpdatedAt" String, attr_version "Version" String}
}
shapes! { prompt "AWS::Bedrock::Prompt"
  CachePointBlock (r#type "Type" String) {}
  ChatPromptTemplateConfiguration (messages "Messages" Vec<Message>)
    {input_variables "InputVariables" Vec<PromptInputVariable>,
    system "System" Vec<SystemContentBlock>,
    tool_configuration "ToolConfiguration" ToolConfiguration}
  ContentBlock () {cache_point "CachePoint" CachePointBlock, text "Text" String}
  Message (content "Content" Vec<ContentBlock>, role "Role" String) {}
  PromptAgentResource (agent_identifier "AgentIdentifier" String) {}
  PromptGenAiResource (agent "Agent" PromptAgentResource) {}
  PromptInferenceConfiguration (text "Text" PromptModelInferenceConfiguration) {}
  PromptInputVariable () {name "Name" String}
  PromptMetadataEntry (key "Key" String, value "Value" String) {}
  PromptModelInferenceConfiguration () {max_tokens "MaxTokens" f64,
    stop_sequences "StopSequences" Vec<String>, temperature "Temperature" f64, top_p "TopP" f64}
  PromptTemplateConfiguration () {chat "Chat" ChatPromptTemplateConfiguration,
    text "Text" TextPromptTemplateConfiguration}
  PromptVariant (name "Name" String,
    template_configuration "TemplateConfiguration" PromptTemplateConfiguration,
    template_type "TemplateType" String)
    {additional_model_request_fields "AdditionalModelRequestFields" Json,
    gen_ai_resource "GenAiResource" PromptGenAiResource,
    inference_configuration "InferenceConfiguration" PromptInferenceConfiguration,
    metadata "Metadata" Vec<PromptMetadataEntry>, model_id "ModelId" String}
  SpecificToolChoice (name "Name" String) {}
  SystemContentBlock () {cache_point "CachePoint" CachePointBlock, text "Text" String}
  TextPromptTemplateConfiguration () {cache_point "CachePoint" CachePointBlock,
    input_variables "InputVariables" Vec<PromptInputVariable>, text "Text" String,
    text_s3_location "TextS3Location" TextS3Location}
  TextS3Location (bucket "Bucket" String, key "Key" String) {version "Version" String}
  Tool () {cache_point "CachePoint" CachePointBlock, tool_spec "ToolSpec" ToolSpecification}
  ToolChoice () {any "Any" Json, auto "Auto" Json, tool "Tool" SpecificToolChoice}
  ToolConfiguration (tools "Tools" Vec<Tool>) {tool_choice "ToolChoice" ToolChoice}
  ToolInputSchema (json "Json" Json) {}
  ToolSpecification (input_schema "InputSchema" ToolInputSchema, name "Name" String)
    {description "Description" String}
}

resource! {
  PromptVersion PromptVersionRef "AWS::Bedrock::PromptVersion" (prompt_arn "PromptArn" String)
    {description "Description" String, tags "Tags" Dict<String>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String,
    attr_customer_encryption_key_arn "CustomerEncryptionKeyArn" String,
    attr_default_variant "DefaultVariant" String, attr_name "Name" String,
    attr_prompt_id "PromptId" String, attr_updated_at "UpdatedAt" String,
    attr_variants "Variants" Json, attr_version "Version" String}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::Bedrock::ResourcePolicy"
    (policy_document "PolicyDocument" Json, resource_arn "ResourceArn" String) {} {}
}

resource! {
  RetrievalInstruction RetrievalInstructionRef "AWS::Bedrock::RetrievalInstruction"
    (instruction "Instruction" retrieval_instruction::Instruction, name "Name" String)
    {customer_encryption_key_arn "CustomerEncryptionKeyArn" String,
    description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_last_transition_status "LastTransitionStatus" String,
    attr_retrieval_instruction_id "RetrievalInstructionId" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { retrieval_instruction "AWS::Bedrock::RetrievalInstruction"
  Instruction () {answer_format "AnswerFormat" String, answer_policy "AnswerPolicy" String,
    persona "Persona" String, retrieval_guidance "RetrievalGuidance" String}
}

resource! {
  Session SessionRef "AWS::Bedrock::Session" () {encryption_key_arn "EncryptionKeyArn" String,
    session_metadata "SessionMetadata" Dict<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_last_updated_at "LastUpdatedAt" String,
    attr_session_arn "SessionArn" String, attr_session_id "SessionId" String,
    attr_session_status "SessionStatus" String}
}
