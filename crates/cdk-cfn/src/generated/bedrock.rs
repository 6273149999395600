// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Bedrock`, with the feature `bedrock`.

use crate::define::*;

resource! {
  Agent AgentRef "AWS::Bedrock::Agent" (cfn "bedrock-agent") (agent_name "AgentName" String)
    {action_groups "ActionGroups" Vec<agent::AgentActionGroup>,
    agent_collaboration "AgentCollaboration" String = "DISABLED`, `SUPERVISOR`, `SUPERVISOR_ROUTER",
    agent_collaborators "AgentCollaborators" Vec<agent::AgentCollaborator>,
    agent_resource_role_arn "AgentResourceRoleArn" String, auto_prepare "AutoPrepare" bool,
    customer_encryption_key_arn "CustomerEncryptionKeyArn" String,
    custom_orchestration "CustomOrchestration" agent::CustomOrchestration,
    description "Description" String, foundation_model "FoundationModel" String,
    guardrail_configuration "GuardrailConfiguration" agent::GuardrailConfiguration,
    idle_session_ttl_in_seconds "IdleSessionTTLInSeconds" f64, instruction "Instruction" String,
    knowledge_bases "KnowledgeBases" Vec<agent::AgentKnowledgeBase>,
    memory_configuration "MemoryConfiguration" agent::MemoryConfiguration,
    orchestration_type "OrchestrationType" String = "DEFAULT`, `CUSTOM_ORCHESTRATION",
    prompt_override_configuration "PromptOverrideConfiguration" agent::PromptOverrideConfiguration,
    skip_resource_in_use_check_on_delete "SkipResourceInUseCheckOnDelete" bool,
    tags "Tags" Dict<String>, test_alias_tags "TestAliasTags" Dict<String>}
    {attr_agent_arn "AgentArn" String, attr_agent_id "AgentId" String,
    attr_agent_status "AgentStatus" String, attr_agent_version "AgentVersion" String,
    attr_created_at "CreatedAt" String, attr_failure_reasons "FailureReasons" Vec<String>,
    attr_prepared_at "PreparedAt" String, attr_recommended_actions "RecommendedActions" Vec<String>,
    attr_updated_at "UpdatedAt" String}
  mod agent
  APISchema "apischema" () {payload "Payload" String, s3 "S3" S3Identifier}
  ActionGroupExecutor "actiongroupexecutor" ()
    {custom_control "CustomControl" String = "RETURN_CONTROL", lambda "Lambda" String}
  AgentActionGroup "agentactiongroup" (action_group_name "ActionGroupName" String)
    {action_group_executor "ActionGroupExecutor" ActionGroupExecutor,
    action_group_state "ActionGroupState" String = "ENABLED`, `DISABLED",
    api_schema "ApiSchema" APISchema, description "Description" String,
    function_schema "FunctionSchema" FunctionSchema,
    parent_action_group_signature "ParentActionGroupSignature" String = "AMAZON.UserInput`, `AMAZON.CodeInterpreter",
    skip_resource_in_use_check_on_delete "SkipResourceInUseCheckOnDelete" bool}
  AgentCollaborator "agentcollaborator" (agent_descriptor "AgentDescriptor" AgentDescriptor,
    collaboration_instruction "CollaborationInstruction" String,
    collaborator_name "CollaboratorName" String)
    {relay_conversation_history "RelayConversationHistory" String = "TO_COLLABORATOR`, `DISABLED"}
  AgentDescriptor "agentdescriptor" () {alias_arn "AliasArn" String}
  AgentKnowledgeBase "agentknowledgebase" (description "Description" String,
    knowledge_base_id "KnowledgeBaseId" String)
    {knowledge_base_state "KnowledgeBaseState" String = "ENABLED`, `DISABLED"}
  CustomOrchestration "customorchestration" () {executor "Executor" OrchestrationExecutor}
  Function "function" (name "Name" String) {description "Description" String,
    parameters "Parameters" Dict<ParameterDetail>,
    require_confirmation "RequireConfirmation" String = "ENABLED`, `DISABLED"}
  FunctionSchema "functionschema" (functions "Functions" Vec<Function>) {}
  GuardrailConfiguration "guardrailconfiguration" ()
    {guardrail_identifier "GuardrailIdentifier" String, guardrail_version "GuardrailVersion" String}
  InferenceConfiguration "inferenceconfiguration" () {maximum_length "MaximumLength" f64,
    stop_sequences "StopSequences" Vec<String>, temperature "Temperature" f64, top_k "TopK" f64,
    top_p "TopP" f64}
  MemoryConfiguration "memoryconfiguration" ()
    {enabled_memory_types "EnabledMemoryTypes" Vec<String> = "SESSION_SUMMARY",
    session_summary_configuration "SessionSummaryConfiguration" SessionSummaryConfiguration,
    storage_days "StorageDays" f64}
  OrchestrationExecutor "orchestrationexecutor" (lambda "Lambda" String) {}
  ParameterDetail "parameterdetail"
    (r#type "Type" String = "string`, `number`, `integer`, `boolean`, `array")
    {description "Description" String, required "Required" bool}
  PromptConfiguration "promptconfiguration" ()
    {additional_model_request_fields "AdditionalModelRequestFields" Json,
    base_prompt_template "BasePromptTemplate" String, foundation_model "FoundationModel" String,
    inference_configuration "InferenceConfiguration" InferenceConfiguration,
    parser_mode "ParserMode" String = "DEFAULT`, `OVERRIDDEN",
    prompt_creation_mode "PromptCreationMode" String = "DEFAULT`, `OVERRIDDEN",
    prompt_state "PromptState" String = "ENABLED`, `DISABLED",
    prompt_type "PromptType" String = "PRE_PROCESSING`, `ORCHESTRATION`, `POST_PROCESSING`, `ROUTING_CLASSIFIER`, `MEMORY_SUMMARIZATION`, `KNOWLEDGE_BASE_RESPONSE_GENERATION"}
  PromptOverrideConfiguration "promptoverrideconfiguration"
    (prompt_configurations "PromptConfigurations" Vec<PromptConfiguration>)
    {override_lambda "OverrideLambda" String}
  S3Identifier "s3identifier" () {s3_bucket_name "S3BucketName" String,
    s3_object_key "S3ObjectKey" String}
  SessionSummaryConfiguration "sessionsummaryconfiguration" ()
    {max_recent_sessions "MaxRecentSessions" f64}
}

resource! {
  AgentAlias AgentAliasRef "AWS::Bedrock::AgentAlias" (cfn "bedrock-agentalias")
    (agent_alias_name "AgentAliasName" String, agent_id "AgentId" String as new)
    {description "Description" String,
    routing_configuration "RoutingConfiguration" Vec<agent_alias::AgentAliasRoutingConfigurationListItem>,
    tags "Tags" Dict<String>} {attr_agent_alias_arn "AgentAliasArn" String,
    attr_agent_alias_history_events "AgentAliasHistoryEvents" Json,
    attr_agent_alias_id "AgentAliasId" String, attr_agent_alias_status "AgentAliasStatus" String,
    attr_created_at "CreatedAt" String, attr_updated_at "UpdatedAt" String}
  mod agent_alias
  AgentAliasRoutingConfigurationListItem "agentaliasroutingconfigurationlistitem"
    (agent_version "AgentVersion" String) {}
}

resource! {
  ApplicationInferenceProfile ApplicationInferenceProfileRef "AWS::Bedrock::ApplicationInferenceProfile"
    (cfn "bedrock-applicationinferenceprofile")
    (inference_profile_name "InferenceProfileName" String as new)
    {description "Description" String as new,
    model_source "ModelSource" application_inference_profile::InferenceProfileModelSource as new,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_inference_profile_arn "InferenceProfileArn" String,
    attr_inference_profile_id "InferenceProfileId" String,
    attr_inference_profile_identifier "InferenceProfileIdentifier" String,
    attr_models "Models" Json, attr_status "Status" String, attr_type "Type" String,
    attr_updated_at "UpdatedAt" String}
  mod application_inference_profile
  InferenceProfileModelSource "inferenceprofilemodelsource" (copy_from "CopyFrom" String as new) {}
}

resource! {
  AutomatedReasoningPolicy AutomatedReasoningPolicyRef "AWS::Bedrock::AutomatedReasoningPolicy"
    (cfn "bedrock-automatedreasoningpolicy") (name "Name" String) {description "Description" String,
    force_delete "ForceDelete" bool, kms_key_id "KmsKeyId" String as new,
    policy_definition "PolicyDefinition" automated_reasoning_policy::PolicyDefinition,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_definition_hash "DefinitionHash" String, attr_kms_key_arn "KmsKeyArn" String,
    attr_policy_arn "PolicyArn" String, attr_policy_id "PolicyId" String,
    attr_updated_at "UpdatedAt" String, attr_version "Version" String}
  mod automated_reasoning_policy
  PolicyDefinition "policydefinition" () {rules "Rules" Vec<PolicyDefinitionRule>,
    types "Types" Vec<PolicyDefinitionType>, variables "Variables" Vec<PolicyDefinitionVariable>,
    version "Version" String}
  PolicyDefinitionRule "policydefinitionrule" (expression "Expression" String, id "Id" String)
    {alternate_expression "AlternateExpression" String}
  PolicyDefinitionType "policydefinitiontype" (name "Name" String,
    values "Values" Vec<PolicyDefinitionTypeValue>) {description "Description" String}
  PolicyDefinitionTypeValue "policydefinitiontypevalue" (value "Value" String)
    {description "Description" String}
  PolicyDefinitionVariable "policydefinitionvariable" (description "Description" String,
    name "Name" String, r#type "Type" String) {}
}

resource! {
  AutomatedReasoningPolicyVersion AutomatedReasoningPolicyVersionRef "AWS::Bedrock::AutomatedReasoningPolicyVersion"
    (cfn "bedrock-automatedreasoningpolicyversion") (policy_arn "PolicyArn" String as new)
    {last_updated_definition_hash "LastUpdatedDefinitionHash" String as new,
    tags "Tags" Vec<cfn::Tag> as new} {attr_created_at "CreatedAt" String,
    attr_definition_hash "DefinitionHash" String, attr_description "Description" String,
    attr_name "Name" String, attr_policy_id "PolicyId" String, attr_updated_at "UpdatedAt" String,
    attr_version "Version" String}
}

resource! {
  Blueprint BlueprintRef "AWS::Bedrock::Blueprint" (cfn "bedrock-blueprint")
    (blueprint_name "BlueprintName" String as new, schema "Schema" Json,
    r#type "Type" String = "DOCUMENT`, `IMAGE`, `AUDIO`, `VIDEO" as new)
    {kms_encryption_context "KmsEncryptionContext" Dict<String>, kms_key_id "KmsKeyId" String,
    tags "Tags" Vec<cfn::Tag>} {attr_blueprint_arn "BlueprintArn" String,
    attr_blueprint_stage "BlueprintStage" String, attr_creation_time "CreationTime" String,
    attr_last_modified_time "LastModifiedTime" String}
}

resource! {
  DataAutomationLibrary DataAutomationLibraryRef "AWS::Bedrock::DataAutomationLibrary"
    (cfn "bedrock-dataautomationlibrary") (library_name "LibraryName" String as new)
    {encryption_configuration "EncryptionConfiguration" data_automation_library::EncryptionConfiguration as new,
    library_description "LibraryDescription" String, tags "Tags" Vec<cfn::Tag>}
    {attr_creation_time "CreationTime" String, attr_entity_types "EntityTypes" Json,
    attr_library_arn "LibraryArn" String, attr_status "Status" String}
  mod data_automation_library
  EncryptionConfiguration "encryptionconfiguration" (kms_key_id "KmsKeyId" String as new)
    {kms_encryption_context "KmsEncryptionContext" Dict<String> as new}
}

resource! {
  DataAutomationProject DataAutomationProjectRef "AWS::Bedrock::DataAutomationProject"
    (cfn "bedrock-dataautomationproject") (project_name "ProjectName" String as new)
    {custom_output_configuration "CustomOutputConfiguration" data_automation_project::CustomOutputConfiguration,
    kms_encryption_context "KmsEncryptionContext" Dict<String>, kms_key_id "KmsKeyId" String,
    override_configuration "OverrideConfiguration" data_automation_project::OverrideConfiguration,
    project_description "ProjectDescription" String,
    project_type "ProjectType" String = "ASYNC`, `SYNC" as new,
    standard_output_configuration "StandardOutputConfiguration" data_automation_project::StandardOutputConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_last_modified_time "LastModifiedTime" String, attr_project_arn "ProjectArn" String,
    attr_project_stage "ProjectStage" String, attr_status "Status" String}
  mod data_automation_project
  AudioExtractionCategory "audioextractioncategory" (state "State" String = "ENABLED`, `DISABLED")
    {type_configuration "TypeConfiguration" AudioExtractionCategoryTypeConfiguration,
    types "Types" Vec<String> = "AUDIO_CONTENT_MODERATION`, `TRANSCRIPT`, `TOPIC_CONTENT_MODERATION"}
  AudioExtractionCategoryTypeConfiguration "audioextractioncategorytypeconfiguration" ()
    {transcript "Transcript" TranscriptConfiguration}
  AudioLanguageConfiguration "audiolanguageconfiguration" ()
    {generative_output_language "GenerativeOutputLanguage" String = "DEFAULT`, `EN",
    identify_multiple_languages "IdentifyMultipleLanguages" bool,
    input_languages "InputLanguages" Vec<String> = "EN`, `DE`, `ES`, `FR`, `IT`, `PT`, `JA`, `KO`, `CN`, `TW`, `HK"}
  AudioOverrideConfiguration "audiooverrideconfiguration" ()
    {language_configuration "LanguageConfiguration" AudioLanguageConfiguration,
    modality_processing "ModalityProcessing" ModalityProcessingConfiguration,
    sensitive_data_configuration "SensitiveDataConfiguration" SensitiveDataConfiguration}
  AudioStandardExtraction "audiostandardextraction" (category "Category" AudioExtractionCategory) {}
  AudioStandardGenerativeField "audiostandardgenerativefield"
    (state "State" String = "ENABLED`, `DISABLED")
    {types "Types" Vec<String> = "AUDIO_SUMMARY`, `IAB`, `TOPIC_SUMMARY"}
  AudioStandardOutputConfiguration "audiostandardoutputconfiguration" ()
    {extraction "Extraction" AudioStandardExtraction,
    generative_field "GenerativeField" AudioStandardGenerativeField}
  BlueprintItem "blueprintitem" (blueprint_arn "BlueprintArn" String)
    {blueprint_stage "BlueprintStage" String = "DEVELOPMENT`, `LIVE",
    blueprint_version "BlueprintVersion" String}
  ChannelLabelingConfiguration "channellabelingconfiguration"
    (state "State" String = "ENABLED`, `DISABLED") {}
  CustomOutputConfiguration "customoutputconfiguration" ()
    {blueprints "Blueprints" Vec<BlueprintItem>}
  DocumentBoundingBox "documentboundingbox" (state "State" String = "ENABLED`, `DISABLED") {}
  DocumentExtractionGranularity "documentextractiongranularity" ()
    {types "Types" Vec<String> = "DOCUMENT`, `PAGE`, `ELEMENT`, `WORD`, `LINE"}
  DocumentOutputAdditionalFileFormat "documentoutputadditionalfileformat"
    (state "State" String = "ENABLED`, `DISABLED") {}
  DocumentOutputFormat "documentoutputformat"
    (additional_file_format "AdditionalFileFormat" DocumentOutputAdditionalFileFormat,
    text_format "TextFormat" DocumentOutputTextFormat) {}
  DocumentOutputTextFormat "documentoutputtextformat" ()
    {types "Types" Vec<String> = "PLAIN_TEXT`, `MARKDOWN`, `HTML`, `CSV"}
  DocumentOverrideConfiguration "documentoverrideconfiguration" ()
    {modality_processing "ModalityProcessing" ModalityProcessingConfiguration,
    sensitive_data_configuration "SensitiveDataConfiguration" SensitiveDataConfiguration,
    splitter "Splitter" SplitterConfiguration}
  DocumentStandardExtraction "documentstandardextraction"
    (bounding_box "BoundingBox" DocumentBoundingBox,
    granularity "Granularity" DocumentExtractionGranularity) {}
  DocumentStandardGenerativeField "documentstandardgenerativefield"
    (state "State" String = "ENABLED`, `DISABLED") {}
  DocumentStandardOutputConfiguration "documentstandardoutputconfiguration" ()
    {extraction "Extraction" DocumentStandardExtraction,
    generative_field "GenerativeField" DocumentStandardGenerativeField,
    output_format "OutputFormat" DocumentOutputFormat}
  ImageBoundingBox "imageboundingbox" (state "State" String = "ENABLED`, `DISABLED") {}
  ImageExtractionCategory "imageextractioncategory" (state "State" String = "ENABLED`, `DISABLED")
    {types "Types" Vec<String> = "CONTENT_MODERATION`, `TEXT_DETECTION`, `LOGOS"}
  ImageOverrideConfiguration "imageoverrideconfiguration" ()
    {modality_processing "ModalityProcessing" ModalityProcessingConfiguration,
    sensitive_data_configuration "SensitiveDataConfiguration" SensitiveDataConfiguration}
  ImageStandardExtraction "imagestandardextraction" (bounding_box "BoundingBox" ImageBoundingBox,
    category "Category" ImageExtractionCategory) {}
  ImageStandardGenerativeField "imagestandardgenerativefield"
    (state "State" String = "ENABLED`, `DISABLED")
    {types "Types" Vec<String> = "IMAGE_SUMMARY`, `IAB"}
  ImageStandardOutputConfiguration "imagestandardoutputconfiguration" ()
    {extraction "Extraction" ImageStandardExtraction,
    generative_field "GenerativeField" ImageStandardGenerativeField}
  ModalityProcessingConfiguration "modalityprocessingconfiguration" ()
    {state "State" String = "ENABLED`, `DISABLED"}
  ModalityRoutingConfiguration "modalityroutingconfiguration" ()
    {jpeg "jpeg" String = "DOCUMENT`, `IMAGE`, `VIDEO`, `AUDIO",
    mov "mov" String = "DOCUMENT`, `IMAGE`, `VIDEO`, `AUDIO",
    mp4 "mp4" String = "DOCUMENT`, `IMAGE`, `VIDEO`, `AUDIO",
    png "png" String = "DOCUMENT`, `IMAGE`, `VIDEO`, `AUDIO"}
  OverrideConfiguration "overrideconfiguration" () {audio "Audio" AudioOverrideConfiguration,
    document "Document" DocumentOverrideConfiguration, image "Image" ImageOverrideConfiguration,
    modality_routing "ModalityRouting" ModalityRoutingConfiguration,
    video "Video" VideoOverrideConfiguration}
  PIIEntitiesConfiguration "piientitiesconfiguration" ()
    {pii_entity_types "PiiEntityTypes" Vec<String> = "ALL`, `ADDRESS`, `AGE`, `NAME`, `EMAIL`, `PHONE`, `USERNAME`, `PASSWORD`, `DRIVER_ID`, `LICENSE_PLATE`, `VEHICLE_IDENTIFICATION_NUMBER`, `CREDIT_DEBIT_CARD_CVV`, `CREDIT_DEBIT_CARD_EXPIRY`, `CREDIT_DEBIT_CARD_NUMBER`, `PIN`, `INTERNATIONAL_BANK_ACCOUNT_NUMBER`, `SWIFT_CODE`, `IP_ADDRESS`, `MAC_ADDRESS`, `URL`, `AWS_ACCESS_KEY`, `AWS_SECRET_KEY`, `US_BANK_ACCOUNT_NUMBER`, `US_BANK_ROUTING_NUMBER`, `US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER`, `US_PASSPORT_NUMBER`, `US_SOCIAL_SECURITY_NUMBER`, `CA_HEALTH_NUMBER`, `CA_SOCIAL_INSURANCE_NUMBER`, `UK_NATIONAL_HEALTH_SERVICE_NUMBER`, `UK_NATIONAL_INSURANCE_NUMBER`, `UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER",
    redaction_mask_mode "RedactionMaskMode" String = "PII`, `ENTITY_TYPE"}
  SensitiveDataConfiguration "sensitivedataconfiguration" ()
    {detection_mode "DetectionMode" String = "DETECTION`, `DETECTION_AND_REDACTION",
    detection_scope "DetectionScope" Vec<String> = "STANDARD`, `CUSTOM",
    pii_entities_configuration "PiiEntitiesConfiguration" PIIEntitiesConfiguration}
  SpeakerLabelingConfiguration "speakerlabelingconfiguration"
    (state "State" String = "ENABLED`, `DISABLED") {}
  SplitterConfiguration "splitterconfiguration" () {state "State" String = "ENABLED`, `DISABLED"}
  StandardOutputConfiguration "standardoutputconfiguration" ()
    {audio "Audio" AudioStandardOutputConfiguration,
    document "Document" DocumentStandardOutputConfiguration,
    image "Image" ImageStandardOutputConfiguration, video "Video" VideoStandardOutputConfiguration}
  TranscriptConfiguration "transcriptconfiguration" ()
    {channel_labeling "ChannelLabeling" ChannelLabelingConfiguration,
    speaker_labeling "SpeakerLabeling" SpeakerLabelingConfiguration}
  VideoBoundingBox "videoboundingbox" (state "State" String = "ENABLED`, `DISABLED") {}
  VideoExtractionCategory "videoextractioncategory" (state "State" String = "ENABLED`, `DISABLED")
    {types "Types" Vec<String> = "CONTENT_MODERATION`, `TEXT_DETECTION`, `TRANSCRIPT`, `LOGOS"}
  VideoOverrideConfiguration "videooverrideconfiguration" ()
    {modality_processing "ModalityProcessing" ModalityProcessingConfiguration,
    sensitive_data_configuration "SensitiveDataConfiguration" SensitiveDataConfiguration}
  VideoStandardExtraction "videostandardextraction" (bounding_box "BoundingBox" VideoBoundingBox,
    category "Category" VideoExtractionCategory) {}
  VideoStandardGenerativeField "videostandardgenerativefield"
    (state "State" String = "ENABLED`, `DISABLED")
    {types "Types" Vec<String> = "VIDEO_SUMMARY`, `IAB`, `CHAPTER_SUMMARY"}
  VideoStandardOutputConfiguration "videostandardoutputconfiguration" ()
    {extraction "Extraction" VideoStandardExtraction,
    generative_field "GenerativeField" VideoStandardGenerativeField}
}

resource! {
  DataSource DataSourceRef "AWS::Bedrock::DataSource" (cfn "bedrock-datasource")
    (data_source_configuration "DataSourceConfiguration" data_source::DataSourceConfiguration,
    knowledge_base_id "KnowledgeBaseId" String as new, name "Name" String)
    {data_deletion_policy "DataDeletionPolicy" String = "RETAIN`, `DELETE",
    description "Description" String,
    server_side_encryption_configuration "ServerSideEncryptionConfiguration" data_source::ServerSideEncryptionConfiguration,
    vector_ingestion_configuration "VectorIngestionConfiguration" data_source::VectorIngestionConfiguration}
    {attr_created_at "CreatedAt" String,
    attr_data_source_configuration_web_configuration_crawler_configuration_user_agent_header "DataSourceConfiguration.WebConfiguration.CrawlerConfiguration.UserAgentHeader" String,
    attr_data_source_id "DataSourceId" String, attr_data_source_status "DataSourceStatus" String,
    attr_failure_reasons "FailureReasons" Vec<String>, attr_updated_at "UpdatedAt" String}
  mod data_source
  AudioExtractionConfiguration "audioextractionconfiguration"
    (audio_extraction_status "AudioExtractionStatus" String = "ENABLED`, `DISABLED") {}
  BedrockDataAutomationConfiguration "bedrockdataautomationconfiguration" ()
    {parsing_modality "ParsingModality" String = "MULTIMODAL" as new}
  BedrockFoundationModelConfiguration "bedrockfoundationmodelconfiguration"
    (model_arn "ModelArn" String as new)
    {parsing_modality "ParsingModality" String = "MULTIMODAL" as new,
    parsing_prompt "ParsingPrompt" ParsingPrompt as new}
  BedrockFoundationModelContextEnrichmentConfiguration "bedrockfoundationmodelcontextenrichmentconfiguration"
    (enrichment_strategy_configuration "EnrichmentStrategyConfiguration" EnrichmentStrategyConfiguration,
    model_arn "ModelArn" String) {}
  ChunkingConfiguration "chunkingconfiguration"
    (chunking_strategy "ChunkingStrategy" String = "FIXED_SIZE`, `NONE`, `HIERARCHICAL`, `SEMANTIC" as new)
    {fixed_size_chunking_configuration "FixedSizeChunkingConfiguration" FixedSizeChunkingConfiguration as new,
    hierarchical_chunking_configuration "HierarchicalChunkingConfiguration" HierarchicalChunkingConfiguration as new,
    semantic_chunking_configuration "SemanticChunkingConfiguration" SemanticChunkingConfiguration as new}
  ConfluenceCrawlerConfiguration "confluencecrawlerconfiguration" ()
    {filter_configuration "FilterConfiguration" CrawlFilterConfiguration}
  ConfluenceDataSourceConfiguration "confluencedatasourceconfiguration"
    (source_configuration "SourceConfiguration" ConfluenceSourceConfiguration)
    {crawler_configuration "CrawlerConfiguration" ConfluenceCrawlerConfiguration}
  ConfluenceSourceConfiguration "confluencesourceconfiguration"
    (auth_type "AuthType" String = "BASIC`, `OAUTH2_CLIENT_CREDENTIALS",
    credentials_secret_arn "CredentialsSecretArn" String, host_type "HostType" String = "SAAS",
    host_url "HostUrl" String) {}
  ContextEnrichmentConfiguration "contextenrichmentconfiguration"
    (r#type "Type" String = "BEDROCK_FOUNDATION_MODEL")
    {bedrock_foundation_model_configuration "BedrockFoundationModelConfiguration" BedrockFoundationModelContextEnrichmentConfiguration}
  CrawlFilterConfiguration "crawlfilterconfiguration" (r#type "Type" String = "PATTERN")
    {pattern_object_filter "PatternObjectFilter" PatternObjectFilterConfiguration}
  CustomTransformationConfiguration "customtransformationconfiguration"
    (intermediate_storage "IntermediateStorage" IntermediateStorage,
    transformations "Transformations" Vec<Transformation>) {}
  DataSourceConfiguration "datasourceconfiguration"
    (r#type "Type" String = "S3`, `CONFLUENCE`, `SALESFORCE`, `SHAREPOINT`, `WEB`, `CUSTOM`, `REDSHIFT_METADATA`, `MANAGED_KNOWLEDGE_BASE_CONNECTOR" as new)
    {confluence_configuration "ConfluenceConfiguration" ConfluenceDataSourceConfiguration,
    managed_knowledge_base_connector_configuration "ManagedKnowledgeBaseConnectorConfiguration" ManagedKnowledgeBaseConnectorConfiguration,
    s3_configuration "S3Configuration" S3DataSourceConfiguration,
    salesforce_configuration "SalesforceConfiguration" SalesforceDataSourceConfiguration,
    share_point_configuration "SharePointConfiguration" SharePointDataSourceConfiguration,
    web_configuration "WebConfiguration" WebDataSourceConfiguration}
  DayOfMonth "dayofmonth" () {day_number "DayNumber" i64, last_day_of_month "LastDayOfMonth" Json}
  DeletionProtectionConfiguration "deletionprotectionconfiguration"
    (deletion_protection_status "DeletionProtectionStatus" String = "ENABLED`, `DISABLED")
    {deletion_protection_threshold "DeletionProtectionThreshold" i64}
  EnrichmentStrategyConfiguration "enrichmentstrategyconfiguration"
    (method "Method" String = "CHUNK_ENTITY_EXTRACTION") {}
  FixedSizeChunkingConfiguration "fixedsizechunkingconfiguration"
    (max_tokens "MaxTokens" i64 as new, overlap_percentage "OverlapPercentage" i64 as new) {}
  HierarchicalChunkingConfiguration "hierarchicalchunkingconfiguration"
    (level_configurations "LevelConfigurations" Vec<HierarchicalChunkingLevelConfiguration> as new,
    overlap_tokens "OverlapTokens" i64 as new) {}
  HierarchicalChunkingLevelConfiguration "hierarchicalchunkinglevelconfiguration"
    (max_tokens "MaxTokens" i64 as new) {}
  ImageExtractionConfiguration "imageextractionconfiguration"
    (image_extraction_status "ImageExtractionStatus" String = "ENABLED`, `DISABLED") {}
  IntermediateStorage "intermediatestorage" (s3_location "S3Location" S3Location) {}
  ManagedKnowledgeBaseConnectorConfiguration "managedknowledgebaseconnectorconfiguration" ()
    {connector_parameters "ConnectorParameters" Json,
    deletion_protection_configuration "DeletionProtectionConfiguration" DeletionProtectionConfiguration,
    media_extraction_configuration "MediaExtractionConfiguration" MediaExtractionConfiguration,
    sync_schedule "SyncSchedule" SyncSchedule}
  MediaExtractionConfiguration "mediaextractionconfiguration" ()
    {audio_extraction_configuration "AudioExtractionConfiguration" AudioExtractionConfiguration,
    image_extraction_configuration "ImageExtractionConfiguration" ImageExtractionConfiguration,
    video_extraction_configuration "VideoExtractionConfiguration" VideoExtractionConfiguration}
  MonthlySchedule "monthlyschedule" (day_of_month "DayOfMonth" DayOfMonth) {}
  ParsingConfiguration "parsingconfiguration"
    (parsing_strategy "ParsingStrategy" String = "BEDROCK_FOUNDATION_MODEL`, `BEDROCK_DATA_AUTOMATION`, `SMART_PARSING`, `MULTI_MODAL_EMBEDDINGS" as new)
    {bedrock_data_automation_configuration "BedrockDataAutomationConfiguration" BedrockDataAutomationConfiguration as new,
    bedrock_foundation_model_configuration "BedrockFoundationModelConfiguration" BedrockFoundationModelConfiguration as new}
  ParsingPrompt "parsingprompt" (parsing_prompt_text "ParsingPromptText" String as new) {}
  PatternObjectFilter "patternobjectfilter" (object_type "ObjectType" String)
    {exclusion_filters "ExclusionFilters" Vec<String>,
    inclusion_filters "InclusionFilters" Vec<String>}
  PatternObjectFilterConfiguration "patternobjectfilterconfiguration"
    (filters "Filters" Vec<PatternObjectFilter>) {}
  S3DataSourceConfiguration "s3datasourceconfiguration" (bucket_arn "BucketArn" String)
    {bucket_owner_account_id "BucketOwnerAccountId" String,
    inclusion_prefixes "InclusionPrefixes" Vec<String>}
  S3Location "s3location" (uri "URI" String) {}
  SalesforceCrawlerConfiguration "salesforcecrawlerconfiguration" ()
    {filter_configuration "FilterConfiguration" CrawlFilterConfiguration}
  SalesforceDataSourceConfiguration "salesforcedatasourceconfiguration"
    (source_configuration "SourceConfiguration" SalesforceSourceConfiguration)
    {crawler_configuration "CrawlerConfiguration" SalesforceCrawlerConfiguration}
  SalesforceSourceConfiguration "salesforcesourceconfiguration"
    (auth_type "AuthType" String = "OAUTH2_CLIENT_CREDENTIALS",
    credentials_secret_arn "CredentialsSecretArn" String, host_url "HostUrl" String) {}
  SeedUrl "seedurl" (url "Url" String) {}
  SemanticChunkingConfiguration "semanticchunkingconfiguration"
    (breakpoint_percentile_threshold "BreakpointPercentileThreshold" i64 as new,
    buffer_size "BufferSize" i64 as new, max_tokens "MaxTokens" i64 as new) {}
  ServerSideEncryptionConfiguration "serversideencryptionconfiguration" ()
    {kms_key_arn "KmsKeyArn" String}
  SharePointCrawlerConfiguration "sharepointcrawlerconfiguration" ()
    {filter_configuration "FilterConfiguration" CrawlFilterConfiguration}
  SharePointDataSourceConfiguration "sharepointdatasourceconfiguration"
    (source_configuration "SourceConfiguration" SharePointSourceConfiguration)
    {crawler_configuration "CrawlerConfiguration" SharePointCrawlerConfiguration}
  SharePointSourceConfiguration "sharepointsourceconfiguration"
    (auth_type "AuthType" String = "OAUTH2_CLIENT_CREDENTIALS`, `OAUTH2_SHAREPOINT_APP_ONLY_CLIENT_CREDENTIALS",
    credentials_secret_arn "CredentialsSecretArn" String, domain "Domain" String,
    host_type "HostType" String = "ONLINE", site_urls "SiteUrls" Vec<String>)
    {tenant_id "TenantId" String}
  SyncSchedule "syncschedule" () {daily "Daily" Json, monthly "Monthly" MonthlySchedule,
    weekly "Weekly" WeeklySchedule}
  Transformation "transformation" (step_to_apply "StepToApply" String = "POST_CHUNKING",
    transformation_function "TransformationFunction" TransformationFunction) {}
  TransformationFunction "transformationfunction"
    (transformation_lambda_configuration "TransformationLambdaConfiguration" TransformationLambdaConfiguration)
    {}
  TransformationLambdaConfiguration "transformationlambdaconfiguration"
    (lambda_arn "LambdaArn" String) {}
  UrlConfiguration "urlconfiguration" (seed_urls "SeedUrls" Vec<SeedUrl>) {}
  VectorIngestionConfiguration "vectoringestionconfiguration" ()
    {chunking_configuration "ChunkingConfiguration" ChunkingConfiguration as new,
    context_enrichment_configuration "ContextEnrichmentConfiguration" ContextEnrichmentConfiguration,
    custom_transformation_configuration "CustomTransformationConfiguration" CustomTransformationConfiguration,
    parsing_configuration "ParsingConfiguration" ParsingConfiguration as new}
  VideoExtractionConfiguration "videoextractionconfiguration"
    (video_extraction_status "VideoExtractionStatus" String = "ENABLED`, `DISABLED") {}
  WebCrawlerConfiguration "webcrawlerconfiguration" ()
    {crawler_limits "CrawlerLimits" WebCrawlerLimits,
    exclusion_filters "ExclusionFilters" Vec<String>,
    inclusion_filters "InclusionFilters" Vec<String>,
    scope "Scope" String = "HOST_ONLY`, `SUBDOMAINS", user_agent "UserAgent" String,
    user_agent_header "UserAgentHeader" String}
  WebCrawlerLimits "webcrawlerlimits" () {max_pages "MaxPages" i64, rate_limit "RateLimit" i64}
  WebDataSourceConfiguration "webdatasourceconfiguration"
    (source_configuration "SourceConfiguration" WebSourceConfiguration)
    {crawler_configuration "CrawlerConfiguration" WebCrawlerConfiguration}
  WebSourceConfiguration "websourceconfiguration"
    (url_configuration "UrlConfiguration" UrlConfiguration) {}
  WeeklySchedule "weeklyschedule"
    (day_of_week "DayOfWeek" String = "SUNDAY`, `MONDAY`, `TUESDAY`, `WEDNESDAY`, `THURSDAY`, `FRIDAY`, `SATURDAY")
    {}
}

resource! {
  EnforcedGuardrailConfiguration EnforcedGuardrailConfigurationRef "AWS::Bedrock::EnforcedGuardrailConfiguration"
    (cfn "bedrock-enforcedguardrailconfiguration")
    (guardrail_identifier "GuardrailIdentifier" String, guardrail_version "GuardrailVersion" String)
    {model_enforcement "ModelEnforcement" enforced_guardrail_configuration::ModelEnforcement,
    selective_content_guarding "SelectiveContentGuarding" enforced_guardrail_configuration::SelectiveContentGuarding}
    {attr_config_id "ConfigId" String, attr_created_at "CreatedAt" String,
    attr_created_by "CreatedBy" String, attr_guardrail_arn "GuardrailArn" String,
    attr_guardrail_id "GuardrailId" String, attr_owner "Owner" String,
    attr_updated_at "UpdatedAt" String, attr_updated_by "UpdatedBy" String}
  mod enforced_guardrail_configuration
  ModelEnforcement "modelenforcement" (excluded_models "ExcludedModels" Vec<String>,
    included_models "IncludedModels" Vec<String>) {}
  SelectiveContentGuarding "selectivecontentguarding" ()
    {messages "Messages" String = "SELECTIVE`, `COMPREHENSIVE",
    system "System" String = "SELECTIVE`, `COMPREHENSIVE"}
}

resource! {
  Flow FlowRef "AWS::Bedrock::Flow" (cfn "bedrock-flow")
    (execution_role_arn "ExecutionRoleArn" String, name "Name" String)
    {customer_encryption_key_arn "CustomerEncryptionKeyArn" String,
    definition "Definition" flow::FlowDefinition,
    definition_s3_location "DefinitionS3Location" flow::S3Location,
    definition_string "DefinitionString" String,
    definition_substitutions "DefinitionSubstitutions" Dict<Json>, description "Description" String,
    tags "Tags" Dict<String>, test_alias_tags "TestAliasTags" Dict<String>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_id "Id" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String, attr_validations "Validations" Json,
    attr_version "Version" String}
  mod flow
  AgentFlowNodeConfiguration "agentflownodeconfiguration" (agent_alias_arn "AgentAliasArn" String)
    {}
  ConditionFlowNodeConfiguration "conditionflownodeconfiguration"
    (conditions "Conditions" Vec<FlowCondition>) {}
  FieldForReranking "fieldforreranking" (field_name "FieldName" String) {}
  FlowCondition "flowcondition" (name "Name" String) {expression "Expression" String}
  FlowConditionalConnectionConfiguration "flowconditionalconnectionconfiguration"
    (condition "Condition" String) {}
  FlowConnection "flowconnection" (name "Name" String, source "Source" String,
    target "Target" String, r#type "Type" String = "Data`, `Conditional")
    {configuration "Configuration" FlowConnectionConfiguration}
  FlowConnectionConfiguration "flowconnectionconfiguration" ()
    {conditional "Conditional" FlowConditionalConnectionConfiguration,
    data "Data" FlowDataConnectionConfiguration}
  FlowDataConnectionConfiguration "flowdataconnectionconfiguration"
    (source_output "SourceOutput" String, target_input "TargetInput" String) {}
  FlowDefinition "flowdefinition" () {connections "Connections" Vec<FlowConnection>,
    nodes "Nodes" Vec<FlowNode>}
  FlowNode "flownode" (name "Name" String,
    r#type "Type" String = "Input`, `Output`, `KnowledgeBase`, `Condition`, `Lex`, `Prompt`, `LambdaFunction`, `Agent`, `Storage`, `Retrieval`, `Iterator`, `Collector`, `InlineCode`, `Loop`, `LoopInput`, `LoopController")
    {configuration "Configuration" FlowNodeConfiguration, inputs "Inputs" Vec<FlowNodeInput>,
    outputs "Outputs" Vec<FlowNodeOutput>}
  FlowNodeConfiguration "flownodeconfiguration" () {agent "Agent" AgentFlowNodeConfiguration,
    collector "Collector" Json, condition "Condition" ConditionFlowNodeConfiguration,
    inline_code "InlineCode" InlineCodeFlowNodeConfiguration, input "Input" Json,
    iterator "Iterator" Json, knowledge_base "KnowledgeBase" KnowledgeBaseFlowNodeConfiguration,
    lambda_function "LambdaFunction" LambdaFunctionFlowNodeConfiguration,
    lex "Lex" LexFlowNodeConfiguration, r#loop "Loop" LoopFlowNodeConfiguration,
    loop_controller "LoopController" LoopControllerFlowNodeConfiguration,
    loop_input "LoopInput" Json, output "Output" Json, prompt "Prompt" PromptFlowNodeConfiguration,
    retrieval "Retrieval" RetrievalFlowNodeConfiguration,
    storage "Storage" StorageFlowNodeConfiguration}
  FlowNodeInput "flownodeinput" (expression "Expression" String, name "Name" String,
    r#type "Type" String = "String`, `Number`, `Boolean`, `Object`, `Array")
    {category "Category" String = "LoopCondition`, `ReturnValueToLoopStart`, `ExitLoop"}
  FlowNodeOutput "flownodeoutput" (name "Name" String,
    r#type "Type" String = "String`, `Number`, `Boolean`, `Object`, `Array") {}
  GuardrailConfiguration "guardrailconfiguration" ()
    {guardrail_identifier "GuardrailIdentifier" String, guardrail_version "GuardrailVersion" String}
  InlineCodeFlowNodeConfiguration "inlinecodeflownodeconfiguration" (code "Code" String,
    language "Language" String = "Python_3") {}
  KnowledgeBaseFlowNodeConfiguration "knowledgebaseflownodeconfiguration"
    (knowledge_base_id "KnowledgeBaseId" String)
    {guardrail_configuration "GuardrailConfiguration" GuardrailConfiguration,
    inference_configuration "InferenceConfiguration" PromptInferenceConfiguration,
    model_id "ModelId" String, number_of_results "NumberOfResults" f64,
    orchestration_configuration "OrchestrationConfiguration" KnowledgeBaseOrchestrationConfiguration,
    prompt_template "PromptTemplate" KnowledgeBasePromptTemplate,
    reranking_configuration "RerankingConfiguration" VectorSearchRerankingConfiguration}
  KnowledgeBaseOrchestrationConfiguration "knowledgebaseorchestrationconfiguration" ()
    {additional_model_request_fields "AdditionalModelRequestFields" Json,
    inference_config "InferenceConfig" PromptInferenceConfiguration,
    performance_config "PerformanceConfig" PerformanceConfiguration,
    prompt_template "PromptTemplate" KnowledgeBasePromptTemplate}
  KnowledgeBasePromptTemplate "knowledgebaseprompttemplate"
    (text_prompt_template "TextPromptTemplate" String) {}
  LambdaFunctionFlowNodeConfiguration "lambdafunctionflownodeconfiguration"
    (lambda_arn "LambdaArn" String) {}
  LexFlowNodeConfiguration "lexflownodeconfiguration" (bot_alias_arn "BotAliasArn" String,
    locale_id "LocaleId" String) {}
  LoopControllerFlowNodeConfiguration "loopcontrollerflownodeconfiguration"
    (continue_condition "ContinueCondition" FlowCondition) {max_iterations "MaxIterations" f64}
  LoopFlowNodeConfiguration "loopflownodeconfiguration" (definition "Definition" FlowDefinition) {}
  MetadataConfigurationForReranking "metadataconfigurationforreranking"
    (selection_mode "SelectionMode" String = "SELECTIVE`, `ALL")
    {selective_mode_configuration "SelectiveModeConfiguration" RerankingMetadataSelectiveModeConfiguration}
  PerformanceConfiguration "performanceconfiguration" ()
    {latency "Latency" String = "standard`, `optimized"}
  PromptFlowNodeConfiguration "promptflownodeconfiguration"
    (source_configuration "SourceConfiguration" PromptFlowNodeSourceConfiguration)
    {guardrail_configuration "GuardrailConfiguration" GuardrailConfiguration}
  PromptFlowNodeInlineConfiguration "promptflownodeinlineconfiguration" (model_id "ModelId" String,
    template_configuration "TemplateConfiguration" PromptTemplateConfiguration,
    template_type "TemplateType" String = "TEXT")
    {inference_configuration "InferenceConfiguration" PromptInferenceConfiguration}
  PromptFlowNodeResourceConfiguration "promptflownoderesourceconfiguration"
    (prompt_arn "PromptArn" String) {}
  PromptFlowNodeSourceConfiguration "promptflownodesourceconfiguration" ()
    {inline "Inline" PromptFlowNodeInlineConfiguration,
    resource "Resource" PromptFlowNodeResourceConfiguration}
  PromptInferenceConfiguration "promptinferenceconfiguration"
    (text "Text" PromptModelInferenceConfiguration) {}
  PromptInputVariable "promptinputvariable" () {name "Name" String}
  PromptModelInferenceConfiguration "promptmodelinferenceconfiguration" ()
    {max_tokens "MaxTokens" f64, stop_sequences "StopSequences" Vec<String>,
    temperature "Temperature" f64, top_p "TopP" f64}
  PromptTemplateConfiguration "prompttemplateconfiguration"
    (text "Text" TextPromptTemplateConfiguration) {}
  RerankingMetadataSelectiveModeConfiguration "rerankingmetadataselectivemodeconfiguration" ()
    {fields_to_exclude "FieldsToExclude" Vec<FieldForReranking>,
    fields_to_include "FieldsToInclude" Vec<FieldForReranking>}
  RetrievalFlowNodeConfiguration "retrievalflownodeconfiguration"
    (service_configuration "ServiceConfiguration" RetrievalFlowNodeServiceConfiguration) {}
  RetrievalFlowNodeS3Configuration "retrievalflownodes3configuration"
    (bucket_name "BucketName" String) {}
  RetrievalFlowNodeServiceConfiguration "retrievalflownodeserviceconfiguration" ()
    {s3 "S3" RetrievalFlowNodeS3Configuration}
  S3Location "s3location" (bucket "Bucket" String, key "Key" String) {version "Version" String}
  StorageFlowNodeConfiguration "storageflownodeconfiguration"
    (service_configuration "ServiceConfiguration" StorageFlowNodeServiceConfiguration) {}
  StorageFlowNodeS3Configuration "storageflownodes3configuration" (bucket_name "BucketName" String)
    {}
  StorageFlowNodeServiceConfiguration "storageflownodeserviceconfiguration" ()
    {s3 "S3" StorageFlowNodeS3Configuration}
  TextPromptTemplateConfiguration "textprompttemplateconfiguration" (text "Text" String)
    {input_variables "InputVariables" Vec<PromptInputVariable>}
  VectorSearchBedrockRerankingConfiguration "vectorsearchbedrockrerankingconfiguration"
    (model_configuration "ModelConfiguration" VectorSearchBedrockRerankingModelConfiguration)
    {metadata_configuration "MetadataConfiguration" MetadataConfigurationForReranking,
    number_of_reranked_results "NumberOfRerankedResults" f64}
  VectorSearchBedrockRerankingModelConfiguration "vectorsearchbedrockrerankingmodelconfiguration"
    (model_arn "ModelArn" String)
    {additional_model_request_fields "AdditionalModelRequestFields" Json}
  VectorSearchRerankingConfiguration "vectorsearchrerankingconfiguration"
    (r#type "Type" String = "BEDROCK_RERANKING_MODEL")
    {bedrock_reranking_configuration "BedrockRerankingConfiguration" VectorSearchBedrockRerankingConfiguration}
}

resource! {
  FlowAlias FlowAliasRef "AWS::Bedrock::FlowAlias" (cfn "bedrock-flowalias")
    (flow_arn "FlowArn" String as new, name "Name" String,
    routing_configuration "RoutingConfiguration" Vec<flow_alias::FlowAliasRoutingConfigurationListItem>)
    {concurrency_configuration "ConcurrencyConfiguration" flow_alias::FlowAliasConcurrencyConfiguration,
    description "Description" String, tags "Tags" Dict<String>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_flow_id "FlowId" String, attr_id "Id" String,
    attr_updated_at "UpdatedAt" String}
  mod flow_alias
  FlowAliasConcurrencyConfiguration "flowaliasconcurrencyconfiguration"
    (r#type "Type" String = "Automatic`, `Manual") {max_concurrency "MaxConcurrency" f64}
  FlowAliasRoutingConfigurationListItem "flowaliasroutingconfigurationlistitem" ()
    {flow_version "FlowVersion" String}
}

resource! {
  FlowVersion FlowVersionRef "AWS::Bedrock::FlowVersion" (cfn "bedrock-flowversion")
    (flow_arn "FlowArn" String as new) {description "Description" String as new}
    {attr_created_at "CreatedAt" String,
    attr_customer_encryption_key_arn "CustomerEncryptionKeyArn" String,
    attr_definition "Definition" Json, attr_execution_role_arn "ExecutionRoleArn" String,
    attr_flow_id "FlowId" String, attr_name "Name" String, attr_status "Status" String,
    attr_version "Version" String}
}

resource! {
  Guardrail GuardrailRef "AWS::Bedrock::Guardrail" (cfn "bedrock-guardrail")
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
  mod guardrail
  AutomatedReasoningPolicyConfig "automatedreasoningpolicyconfig" (policies "Policies" Vec<String>)
    {confidence_threshold "ConfidenceThreshold" f64}
  ContentFilterConfig "contentfilterconfig"
    (input_strength "InputStrength" String = "NONE`, `LOW`, `MEDIUM`, `HIGH",
    output_strength "OutputStrength" String = "NONE`, `LOW`, `MEDIUM`, `HIGH",
    r#type "Type" String = "SEXUAL`, `VIOLENCE`, `HATE`, `INSULTS`, `MISCONDUCT`, `PROMPT_ATTACK")
    {input_action "InputAction" String = "BLOCK`, `NONE", input_enabled "InputEnabled" bool,
    input_modalities "InputModalities" Vec<String> = "TEXT`, `IMAGE",
    output_action "OutputAction" String = "BLOCK`, `NONE", output_enabled "OutputEnabled" bool,
    output_modalities "OutputModalities" Vec<String> = "TEXT`, `IMAGE"}
  ContentFiltersTierConfig "contentfilterstierconfig"
    (tier_name "TierName" String = "CLASSIC`, `STANDARD") {}
  ContentPolicyConfig "contentpolicyconfig"
    (filters_config "FiltersConfig" Vec<ContentFilterConfig>)
    {content_filters_tier_config "ContentFiltersTierConfig" ContentFiltersTierConfig}
  ContextualGroundingFilterConfig "contextualgroundingfilterconfig" (threshold "Threshold" f64,
    r#type "Type" String = "GROUNDING`, `RELEVANCE") {action "Action" String = "BLOCK`, `NONE",
    enabled "Enabled" bool}
  ContextualGroundingPolicyConfig "contextualgroundingpolicyconfig"
    (filters_config "FiltersConfig" Vec<ContextualGroundingFilterConfig>) {}
  GuardrailCrossRegionConfig "guardrailcrossregionconfig"
    (guardrail_profile_arn "GuardrailProfileArn" String) {}
  ManagedWordsConfig "managedwordsconfig" (r#type "Type" String = "PROFANITY")
    {input_action "InputAction" String = "BLOCK`, `NONE", input_enabled "InputEnabled" bool,
    output_action "OutputAction" String = "BLOCK`, `NONE", output_enabled "OutputEnabled" bool}
  PiiEntityConfig "piientityconfig" (action "Action" String = "BLOCK`, `ANONYMIZE`, `NONE",
    r#type "Type" String = "ADDRESS`, `AGE`, `AWS_ACCESS_KEY`, `AWS_SECRET_KEY`, `CA_HEALTH_NUMBER`, `CA_SOCIAL_INSURANCE_NUMBER`, `CREDIT_DEBIT_CARD_CVV`, `CREDIT_DEBIT_CARD_EXPIRY`, `CREDIT_DEBIT_CARD_NUMBER`, `DRIVER_ID`, `EMAIL`, `INTERNATIONAL_BANK_ACCOUNT_NUMBER`, `IP_ADDRESS`, `LICENSE_PLATE`, `MAC_ADDRESS`, `NAME`, `PASSWORD`, `PHONE`, `PIN`, `SWIFT_CODE`, `UK_NATIONAL_HEALTH_SERVICE_NUMBER`, `UK_NATIONAL_INSURANCE_NUMBER`, `UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER`, `URL`, `USERNAME`, `US_BANK_ACCOUNT_NUMBER`, `US_BANK_ROUTING_NUMBER`, `US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER`, `US_PASSPORT_NUMBER`, `US_SOCIAL_SECURITY_NUMBER`, `VEHICLE_IDENTIFICATION_NUMBER")
    {input_action "InputAction" String = "BLOCK`, `ANONYMIZE`, `NONE",
    input_enabled "InputEnabled" bool,
    output_action "OutputAction" String = "BLOCK`, `ANONYMIZE`, `NONE",
    output_enabled "OutputEnabled" bool}
  RegexConfig "regexconfig" (action "Action" String = "BLOCK`, `ANONYMIZE`, `NONE",
    name "Name" String, pattern "Pattern" String) {description "Description" String,
    input_action "InputAction" String = "BLOCK`, `ANONYMIZE`, `NONE",
    input_enabled "InputEnabled" bool,
    output_action "OutputAction" String = "BLOCK`, `ANONYMIZE`, `NONE",
    output_enabled "OutputEnabled" bool}
  SensitiveInformationPolicyConfig "sensitiveinformationpolicyconfig" ()
    {pii_entities_config "PiiEntitiesConfig" Vec<PiiEntityConfig>,
    regexes_config "RegexesConfig" Vec<RegexConfig>}
  TopicConfig "topicconfig" (definition "Definition" String, name "Name" String,
    r#type "Type" String = "DENY") {examples "Examples" Vec<String>,
    input_action "InputAction" String = "BLOCK`, `NONE", input_enabled "InputEnabled" bool,
    output_action "OutputAction" String = "BLOCK`, `NONE", output_enabled "OutputEnabled" bool}
  TopicPolicyConfig "topicpolicyconfig" (topics_config "TopicsConfig" Vec<TopicConfig>)
    {topics_tier_config "TopicsTierConfig" TopicsTierConfig}
  TopicsTierConfig "topicstierconfig" (tier_name "TierName" String = "CLASSIC`, `STANDARD") {}
  WordConfig "wordconfig" (text "Text" String) {input_action "InputAction" String = "BLOCK`, `NONE",
    input_enabled "InputEnabled" bool, output_action "OutputAction" String = "BLOCK`, `NONE",
    output_enabled "OutputEnabled" bool}
  WordPolicyConfig "wordpolicyconfig" ()
    {managed_word_lists_config "ManagedWordListsConfig" Vec<ManagedWordsConfig>,
    words_config "WordsConfig" Vec<WordConfig>}
}

resource! {
  GuardrailVersion GuardrailVersionRef "AWS::Bedrock::GuardrailVersion"
    (cfn "bedrock-guardrailversion") (guardrail_identifier "GuardrailIdentifier" String as new)
    {description "Description" String as new} {attr_guardrail_arn "GuardrailArn" String,
    attr_guardrail_id "GuardrailId" String, attr_version "Version" String}
}

resource! {
  IntelligentPromptRouter IntelligentPromptRouterRef "AWS::Bedrock::IntelligentPromptRouter"
    (cfn "bedrock-intelligentpromptrouter")
    (fallback_model "FallbackModel" intelligent_prompt_router::PromptRouterTargetModel as new,
    models "Models" Vec<intelligent_prompt_router::PromptRouterTargetModel> as new,
    prompt_router_name "PromptRouterName" String as new,
    routing_criteria "RoutingCriteria" intelligent_prompt_router::RoutingCriteria as new)
    {description "Description" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_prompt_router_arn "PromptRouterArn" String,
    attr_status "Status" String, attr_type "Type" String, attr_updated_at "UpdatedAt" String}
  mod intelligent_prompt_router
  PromptRouterTargetModel "promptroutertargetmodel" (model_arn "ModelArn" String as new) {}
  RoutingCriteria "routingcriteria"
    (response_quality_difference "ResponseQualityDifference" f64 as new) {}
}

resource! {
  KnowledgeBase KnowledgeBaseRef "AWS::Bedrock::KnowledgeBase" (cfn "bedrock-knowledgebase")
    (knowledge_base_configuration "KnowledgeBaseConfiguration" knowledge_base::KnowledgeBaseConfiguration,
    name "Name" String, role_arn "RoleArn" String) {description "Description" String,
    storage_configuration "StorageConfiguration" knowledge_base::StorageConfiguration as new,
    tags "Tags" Dict<String>} {attr_created_at "CreatedAt" String,
    attr_failure_reasons "FailureReasons" Vec<String>,
    attr_knowledge_base_arn "KnowledgeBaseArn" String,
    attr_knowledge_base_id "KnowledgeBaseId" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
  mod knowledge_base
  AudioConfiguration "audioconfiguration"
    (segmentation_configuration "SegmentationConfiguration" AudioSegmentationConfiguration as new)
    {}
  AudioSegmentationConfiguration "audiosegmentationconfiguration"
    (fixed_length_duration "FixedLengthDuration" i64 as new) {}
  BedrockEmbeddingModelConfiguration "bedrockembeddingmodelconfiguration" ()
    {audio "Audio" Vec<AudioConfiguration> as new, dimensions "Dimensions" i64 as new,
    embedding_data_type "EmbeddingDataType" String = "FLOAT32`, `BINARY" as new,
    model_configuration "ModelConfiguration" Json as new,
    video "Video" Vec<VideoConfiguration> as new}
  CuratedQuery "curatedquery" (natural_language "NaturalLanguage" String, sql "Sql" String) {}
  EmbeddingModelConfiguration "embeddingmodelconfiguration" ()
    {bedrock_embedding_model_configuration "BedrockEmbeddingModelConfiguration" BedrockEmbeddingModelConfiguration as new}
  KendraKnowledgeBaseConfiguration "kendraknowledgebaseconfiguration"
    (kendra_index_arn "KendraIndexArn" String as new) {}
  KnowledgeBaseConfiguration "knowledgebaseconfiguration"
    (r#type "Type" String = "VECTOR`, `KENDRA`, `SQL`, `MANAGED" as new)
    {kendra_knowledge_base_configuration "KendraKnowledgeBaseConfiguration" KendraKnowledgeBaseConfiguration as new,
    managed_knowledge_base_configuration "ManagedKnowledgeBaseConfiguration" ManagedKnowledgeBaseConfiguration as new,
    sql_knowledge_base_configuration "SqlKnowledgeBaseConfiguration" SqlKnowledgeBaseConfiguration,
    vector_knowledge_base_configuration "VectorKnowledgeBaseConfiguration" VectorKnowledgeBaseConfiguration as new}
  ManagedKnowledgeBaseConfiguration "managedknowledgebaseconfiguration" ()
    {embedding_model_arn "EmbeddingModelArn" String as new,
    embedding_model_configuration "EmbeddingModelConfiguration" EmbeddingModelConfiguration as new,
    embedding_model_type "EmbeddingModelType" String = "CUSTOM`, `MANAGED" as new,
    server_side_encryption_configuration "ServerSideEncryptionConfiguration" ManagedKnowledgeBaseServerSideEncryptionConfiguration as new,
    supplemental_data_storage_configuration "SupplementalDataStorageConfiguration" SupplementalDataStorageConfiguration as new}
  ManagedKnowledgeBaseServerSideEncryptionConfiguration "managedknowledgebaseserversideencryptionconfiguration"
    () {kms_key_arn "KmsKeyArn" String as new}
  MongoDbAtlasConfiguration "mongodbatlasconfiguration"
    (collection_name "CollectionName" String as new,
    credentials_secret_arn "CredentialsSecretArn" String as new,
    database_name "DatabaseName" String as new, endpoint "Endpoint" String as new,
    field_mapping "FieldMapping" MongoDbAtlasFieldMapping as new,
    vector_index_name "VectorIndexName" String as new)
    {endpoint_service_name "EndpointServiceName" String as new,
    text_index_name "TextIndexName" String as new}
  MongoDbAtlasFieldMapping "mongodbatlasfieldmapping" (metadata_field "MetadataField" String as new,
    text_field "TextField" String as new, vector_field "VectorField" String as new) {}
  NeptuneAnalyticsConfiguration "neptuneanalyticsconfiguration"
    (field_mapping "FieldMapping" NeptuneAnalyticsFieldMapping as new,
    graph_arn "GraphArn" String as new) {}
  NeptuneAnalyticsFieldMapping "neptuneanalyticsfieldmapping"
    (metadata_field "MetadataField" String as new, text_field "TextField" String as new) {}
  OpenSearchManagedClusterConfiguration "opensearchmanagedclusterconfiguration"
    (domain_arn "DomainArn" String as new, domain_endpoint "DomainEndpoint" String as new,
    field_mapping "FieldMapping" OpenSearchManagedClusterFieldMapping as new,
    vector_index_name "VectorIndexName" String as new) {}
  OpenSearchManagedClusterFieldMapping "opensearchmanagedclusterfieldmapping"
    (metadata_field "MetadataField" String as new, text_field "TextField" String as new,
    vector_field "VectorField" String as new) {}
  OpenSearchServerlessConfiguration "opensearchserverlessconfiguration"
    (collection_arn "CollectionArn" String as new,
    field_mapping "FieldMapping" OpenSearchServerlessFieldMapping as new,
    vector_index_name "VectorIndexName" String as new) {}
  OpenSearchServerlessFieldMapping "opensearchserverlessfieldmapping"
    (metadata_field "MetadataField" String as new, text_field "TextField" String as new,
    vector_field "VectorField" String as new) {}
  PineconeConfiguration "pineconeconfiguration" (connection_string "ConnectionString" String as new,
    credentials_secret_arn "CredentialsSecretArn" String as new,
    field_mapping "FieldMapping" PineconeFieldMapping as new) {namespace "Namespace" String as new}
  PineconeFieldMapping "pineconefieldmapping" (metadata_field "MetadataField" String as new,
    text_field "TextField" String as new) {}
  QueryGenerationColumn "querygenerationcolumn" () {description "Description" String,
    inclusion "Inclusion" String = "INCLUDE`, `EXCLUDE", name "Name" String}
  QueryGenerationConfiguration "querygenerationconfiguration" ()
    {execution_timeout_seconds "ExecutionTimeoutSeconds" i64,
    generation_context "GenerationContext" QueryGenerationContext}
  QueryGenerationContext "querygenerationcontext" ()
    {curated_queries "CuratedQueries" Vec<CuratedQuery>, tables "Tables" Vec<QueryGenerationTable>}
  QueryGenerationTable "querygenerationtable" (name "Name" String)
    {columns "Columns" Vec<QueryGenerationColumn>, description "Description" String,
    inclusion "Inclusion" String = "INCLUDE`, `EXCLUDE"}
  RdsConfiguration "rdsconfiguration" (credentials_secret_arn "CredentialsSecretArn" String as new,
    database_name "DatabaseName" String as new, field_mapping "FieldMapping" RdsFieldMapping as new,
    resource_arn "ResourceArn" String as new, table_name "TableName" String as new) {}
  RdsFieldMapping "rdsfieldmapping" (metadata_field "MetadataField" String as new,
    primary_key_field "PrimaryKeyField" String as new, text_field "TextField" String as new,
    vector_field "VectorField" String as new)
    {custom_metadata_field "CustomMetadataField" String as new}
  RedshiftConfiguration "redshiftconfiguration"
    (query_engine_configuration "QueryEngineConfiguration" RedshiftQueryEngineConfiguration as new,
    storage_configurations "StorageConfigurations" Vec<RedshiftQueryEngineStorageConfiguration> as new)
    {query_generation_configuration "QueryGenerationConfiguration" QueryGenerationConfiguration}
  RedshiftProvisionedAuthConfiguration "redshiftprovisionedauthconfiguration"
    (r#type "Type" String = "IAM`, `USERNAME_PASSWORD`, `USERNAME" as new)
    {database_user "DatabaseUser" String as new,
    username_password_secret_arn "UsernamePasswordSecretArn" String as new}
  RedshiftProvisionedConfiguration "redshiftprovisionedconfiguration"
    (auth_configuration "AuthConfiguration" RedshiftProvisionedAuthConfiguration as new,
    cluster_identifier "ClusterIdentifier" String as new) {}
  RedshiftQueryEngineAwsDataCatalogStorageConfiguration "redshiftqueryengineawsdatacatalogstorageconfiguration"
    (table_names "TableNames" Vec<String> as new) {}
  RedshiftQueryEngineConfiguration "redshiftqueryengineconfiguration"
    (r#type "Type" String = "SERVERLESS`, `PROVISIONED" as new)
    {provisioned_configuration "ProvisionedConfiguration" RedshiftProvisionedConfiguration as new,
    serverless_configuration "ServerlessConfiguration" RedshiftServerlessConfiguration as new}
  RedshiftQueryEngineRedshiftStorageConfiguration "redshiftqueryengineredshiftstorageconfiguration"
    (database_name "DatabaseName" String as new) {}
  RedshiftQueryEngineStorageConfiguration "redshiftqueryenginestorageconfiguration"
    (r#type "Type" String = "REDSHIFT`, `AWS_DATA_CATALOG" as new)
    {aws_data_catalog_configuration "AwsDataCatalogConfiguration" RedshiftQueryEngineAwsDataCatalogStorageConfiguration as new,
    redshift_configuration "RedshiftConfiguration" RedshiftQueryEngineRedshiftStorageConfiguration as new}
  RedshiftServerlessAuthConfiguration "redshiftserverlessauthconfiguration"
    (r#type "Type" String = "IAM`, `USERNAME_PASSWORD" as new)
    {username_password_secret_arn "UsernamePasswordSecretArn" String as new}
  RedshiftServerlessConfiguration "redshiftserverlessconfiguration"
    (auth_configuration "AuthConfiguration" RedshiftServerlessAuthConfiguration as new,
    workgroup_arn "WorkgroupArn" String as new) {}
  S3Location "s3location" (uri "URI" String as new) {}
  S3VectorsConfiguration "s3vectorsconfiguration" () {index_arn "IndexArn" String as new,
    index_name "IndexName" String as new, vector_bucket_arn "VectorBucketArn" String as new}
  SqlKnowledgeBaseConfiguration "sqlknowledgebaseconfiguration"
    (r#type "Type" String = "REDSHIFT" as new)
    {redshift_configuration "RedshiftConfiguration" RedshiftConfiguration}
  StorageConfiguration "storageconfiguration"
    (r#type "Type" String = "OPENSEARCH_SERVERLESS`, `PINECONE`, `RDS`, `MONGO_DB_ATLAS`, `NEPTUNE_ANALYTICS`, `S3_VECTORS`, `OPENSEARCH_MANAGED_CLUSTER" as new)
    {mongo_db_atlas_configuration "MongoDbAtlasConfiguration" MongoDbAtlasConfiguration as new,
    neptune_analytics_configuration "NeptuneAnalyticsConfiguration" NeptuneAnalyticsConfiguration as new,
    opensearch_managed_cluster_configuration "OpensearchManagedClusterConfiguration" OpenSearchManagedClusterConfiguration as new,
    opensearch_serverless_configuration "OpensearchServerlessConfiguration" OpenSearchServerlessConfiguration as new,
    pinecone_configuration "PineconeConfiguration" PineconeConfiguration as new,
    rds_configuration "RdsConfiguration" RdsConfiguration as new,
    s3_vectors_configuration "S3VectorsConfiguration" S3VectorsConfiguration as new}
  SupplementalDataStorageConfiguration "supplementaldatastorageconfiguration"
    (supplemental_data_storage_locations "SupplementalDataStorageLocations" Vec<SupplementalDataStorageLocation> as new)
    {}
  SupplementalDataStorageLocation "supplementaldatastoragelocation"
    (supplemental_data_storage_location_type "SupplementalDataStorageLocationType" String = "S3" as new)
    {s3_location "S3Location" S3Location as new}
  VectorKnowledgeBaseConfiguration "vectorknowledgebaseconfiguration"
    (embedding_model_arn "EmbeddingModelArn" String as new)
    {embedding_model_configuration "EmbeddingModelConfiguration" EmbeddingModelConfiguration as new,
    supplemental_data_storage_configuration "SupplementalDataStorageConfiguration" SupplementalDataStorageConfiguration as new}
  VideoConfiguration "videoconfiguration"
    (segmentation_configuration "SegmentationConfiguration" VideoSegmentationConfiguration as new)
    {}
  VideoSegmentationConfiguration "videosegmentationconfiguration"
    (fixed_length_duration "FixedLengthDuration" i64 as new) {}
}

resource! {
  KnowledgeBasePolicy KnowledgeBasePolicyRef "AWS::Bedrock::KnowledgeBasePolicy"
    (cfn "bedrock-knowledgebasepolicy") (knowledge_base_id "KnowledgeBaseId" String as new,
    policy_document "PolicyDocument" Json) {} {attr_revision_id "RevisionId" String}
}

resource! {
  Prompt PromptRef "AWS::Bedrock::Prompt" (cfn "bedrock-prompt") (name "Name" String)
    {customer_encryption_key_arn "CustomerEncryptionKeyArn" String,
    default_variant "DefaultVariant" String, description "Description" String,
    tags "Tags" Dict<String>, variants "Variants" Vec<prompt::PromptVariant>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_id "Id" String,
    attr_updated_at "UpdatedAt" String, attr_version "Version" String}
  mod prompt
  CachePointBlock "cachepointblock" (r#type "Type" String = "default") {}
  ChatPromptTemplateConfiguration "chatprompttemplateconfiguration"
    (messages "Messages" Vec<Message>) {input_variables "InputVariables" Vec<PromptInputVariable>,
    system "System" Vec<SystemContentBlock>,
    tool_configuration "ToolConfiguration" ToolConfiguration}
  ContentBlock "contentblock" () {cache_point "CachePoint" CachePointBlock, text "Text" String}
  Message "message" (content "Content" Vec<ContentBlock>, role "Role" String = "user`, `assistant")
    {}
  PromptAgentResource "promptagentresource" (agent_identifier "AgentIdentifier" String) {}
  PromptGenAiResource "promptgenairesource" (agent "Agent" PromptAgentResource) {}
  PromptInferenceConfiguration "promptinferenceconfiguration"
    (text "Text" PromptModelInferenceConfiguration) {}
  PromptInputVariable "promptinputvariable" () {name "Name" String}
  PromptMetadataEntry "promptmetadataentry" (key "Key" String, value "Value" String) {}
  PromptModelInferenceConfiguration "promptmodelinferenceconfiguration" ()
    {max_tokens "MaxTokens" f64, stop_sequences "StopSequences" Vec<String>,
    temperature "Temperature" f64, top_p "TopP" f64}
  PromptTemplateConfiguration "prompttemplateconfiguration" ()
    {chat "Chat" ChatPromptTemplateConfiguration, text "Text" TextPromptTemplateConfiguration}
  PromptVariant "promptvariant" (name "Name" String,
    template_configuration "TemplateConfiguration" PromptTemplateConfiguration,
    template_type "TemplateType" String = "TEXT`, `CHAT")
    {additional_model_request_fields "AdditionalModelRequestFields" Json,
    gen_ai_resource "GenAiResource" PromptGenAiResource,
    inference_configuration "InferenceConfiguration" PromptInferenceConfiguration,
    metadata "Metadata" Vec<PromptMetadataEntry>, model_id "ModelId" String}
  SpecificToolChoice "specifictoolchoice" (name "Name" String) {}
  SystemContentBlock "systemcontentblock" () {cache_point "CachePoint" CachePointBlock,
    text "Text" String}
  TextPromptTemplateConfiguration "textprompttemplateconfiguration" ()
    {cache_point "CachePoint" CachePointBlock,
    input_variables "InputVariables" Vec<PromptInputVariable>, text "Text" String,
    text_s3_location "TextS3Location" TextS3Location}
  TextS3Location "texts3location" (bucket "Bucket" String, key "Key" String)
    {version "Version" String}
  Tool "tool" () {cache_point "CachePoint" CachePointBlock, tool_spec "ToolSpec" ToolSpecification}
  ToolChoice "toolchoice" () {any "Any" Json, auto "Auto" Json, tool "Tool" SpecificToolChoice}
  ToolConfiguration "toolconfiguration" (tools "Tools" Vec<Tool>)
    {tool_choice "ToolChoice" ToolChoice}
  ToolInputSchema "toolinputschema" (json "Json" Json) {}
  ToolSpecification "toolspecification" (input_schema "InputSchema" ToolInputSchema,
    name "Name" String) {description "Description" String}
}

resource! {
  PromptVersion PromptVersionRef "AWS::Bedrock::PromptVersion" (cfn "bedrock-promptversion")
    (prompt_arn "PromptArn" String as new) {description "Description" String as new,
    tags "Tags" Dict<String> as new} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_customer_encryption_key_arn "CustomerEncryptionKeyArn" String,
    attr_default_variant "DefaultVariant" String, attr_name "Name" String,
    attr_prompt_id "PromptId" String, attr_updated_at "UpdatedAt" String,
    attr_variants "Variants" Json, attr_version "Version" String}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::Bedrock::ResourcePolicy" (cfn "bedrock-resourcepolicy")
    (policy_document "PolicyDocument" Json, resource_arn "ResourceArn" String as new) {} {}
}

resource! {
  RetrievalInstruction RetrievalInstructionRef "AWS::Bedrock::RetrievalInstruction"
    (cfn "bedrock-retrievalinstruction")
    (instruction "Instruction" retrieval_instruction::Instruction, name "Name" String as new)
    {customer_encryption_key_arn "CustomerEncryptionKeyArn" String as new,
    description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_last_transition_status "LastTransitionStatus" String,
    attr_retrieval_instruction_id "RetrievalInstructionId" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
  mod retrieval_instruction
  Instruction "instruction" () {answer_format "AnswerFormat" String,
    answer_policy "AnswerPolicy" String, persona "Persona" String,
    retrieval_guidance "RetrievalGuidance" String}
}

resource! {
  Session SessionRef "AWS::Bedrock::Session" (cfn "bedrock-session") ()
    {encryption_key_arn "EncryptionKeyArn" String as new,
    session_metadata "SessionMetadata" Dict<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_last_updated_at "LastUpdatedAt" String,
    attr_session_arn "SessionArn" String, attr_session_id "SessionId" String,
    attr_session_status "SessionStatus" String}
}
