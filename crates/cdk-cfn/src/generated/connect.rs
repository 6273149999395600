// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Connect`, with the feature `connect`.

use crate::define::*;

resource! {
  AgentStatus AgentStatusRef "AWS::Connect::AgentStatus" (cfn "connect-agentstatus")
    (instance_arn "InstanceArn" String, name "Name" String,
    state "State" String = "ENABLED`, `DISABLED") {description "Description" String,
    display_order "DisplayOrder" i64, reset_order_number "ResetOrderNumber" bool,
    tags "Tags" Vec<cfn::Tag>, r#type "Type" String = "ROUTABLE`, `CUSTOM`, `OFFLINE"}
    {attr_agent_status_arn "AgentStatusArn" String,
    attr_last_modified_region "LastModifiedRegion" String,
    attr_last_modified_time "LastModifiedTime" f64}
}

resource! {
  ApprovedOrigin ApprovedOriginRef "AWS::Connect::ApprovedOrigin" (cfn "connect-approvedorigin")
    (instance_id "InstanceId" String as new, origin "Origin" String as new) {} {}
}

resource! {
  ContactFlow ContactFlowRef "AWS::Connect::ContactFlow" (cfn "connect-contactflow")
    (content "Content" String, instance_arn "InstanceArn" String, name "Name" String,
    r#type "Type" String = "CONTACT_FLOW`, `CUSTOMER_QUEUE`, `CUSTOMER_HOLD`, `CUSTOMER_WHISPER`, `AGENT_HOLD`, `AGENT_WHISPER`, `OUTBOUND_WHISPER`, `AGENT_TRANSFER`, `QUEUE_TRANSFER`, `CAMPAIGN" as new)
    {description "Description" String, state "State" String = "ACTIVE`, `ARCHIVED",
    tags "Tags" Vec<cfn::Tag>} {attr_contact_flow_arn "ContactFlowArn" String}
}

resource! {
  ContactFlowModule ContactFlowModuleRef "AWS::Connect::ContactFlowModule"
    (cfn "connect-contactflowmodule") (content "Content" String, instance_arn "InstanceArn" String,
    name "Name" String) {description "Description" String,
    external_invocation_configuration "ExternalInvocationConfiguration" contact_flow_module::ExternalInvocationConfiguration,
    settings "Settings" String, state "State" String, tags "Tags" Vec<cfn::Tag>}
    {attr_contact_flow_module_arn "ContactFlowModuleArn" String, attr_status "Status" String}
  mod contact_flow_module
  ExternalInvocationConfiguration "externalinvocationconfiguration" () {enabled "Enabled" bool}
}

resource! {
  ContactFlowModuleAlias ContactFlowModuleAliasRef "AWS::Connect::ContactFlowModuleAlias"
    (cfn "connect-contactflowmodulealias")
    (contact_flow_module_id "ContactFlowModuleId" String as new,
    contact_flow_module_version "ContactFlowModuleVersion" i64, name "Name" String)
    {description "Description" String} {attr_alias_id "AliasId" String,
    attr_contact_flow_module_alias_arn "ContactFlowModuleAliasARN" String}
}

resource! {
  ContactFlowModuleVersion ContactFlowModuleVersionRef "AWS::Connect::ContactFlowModuleVersion"
    (cfn "connect-contactflowmoduleversion")
    (contact_flow_module_id "ContactFlowModuleId" String as new)
    {description "Description" String as new}
    {attr_contact_flow_module_version_arn "ContactFlowModuleVersionARN" String,
    attr_flow_module_content_sha256 "FlowModuleContentSha256" String, attr_version "Version" i64}
}

resource! {
  ContactFlowVersion ContactFlowVersionRef "AWS::Connect::ContactFlowVersion"
    (cfn "connect-contactflowversion") (contact_flow_id "ContactFlowId" String as new)
    {description "Description" String as new}
    {attr_contact_flow_version_arn "ContactFlowVersionARN" String,
    attr_flow_content_sha256 "FlowContentSha256" String, attr_version "Version" i64}
}

resource! {
  DataLakeAssociation DataLakeAssociationRef "AWS::Connect::DataLakeAssociation"
    (cfn "connect-datalakeassociation") (data_set_id "DataSetId" String as new,
    instance_id "InstanceId" String as new) {target_account_id "TargetAccountId" String as new}
    {attr_resource_share_arn "ResourceShareArn" String,
    attr_resource_share_id "ResourceShareId" String}
}

resource! {
  DataTable DataTableRef "AWS::Connect::DataTable" (cfn "connect-datatable")
    (instance_arn "InstanceArn" String as new, name "Name" String,
    status "Status" String = "PUBLISHED" as new, time_zone "TimeZone" String,
    value_lock_level "ValueLockLevel" String = "NONE`, `DATA_TABLE`, `PRIMARY_VALUE`, `ATTRIBUTE`, `VALUE")
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" f64, attr_last_modified_region "LastModifiedRegion" String,
    attr_last_modified_time "LastModifiedTime" f64, attr_lock_version "LockVersion" Json}
}

resource! {
  DataTableAttribute DataTableAttributeRef "AWS::Connect::DataTableAttribute"
    (cfn "connect-datatableattribute") (data_table_arn "DataTableArn" String as new,
    instance_arn "InstanceArn" String as new, name "Name" String,
    value_type "ValueType" String = "TEXT`, `NUMBER`, `BOOLEAN`, `TEXT_LIST`, `NUMBER_LIST")
    {description "Description" String, primary "Primary" bool,
    validation "Validation" data_table_attribute::Validation}
    {attr_attribute_id "AttributeId" String, attr_last_modified_region "LastModifiedRegion" String,
    attr_last_modified_time "LastModifiedTime" f64, attr_lock_version "LockVersion" Json}
  mod data_table_attribute
  Enum "enum" () {strict "Strict" bool, values "Values" Vec<String>}
  Validation "validation" () {r#enum "Enum" Enum, exclusive_maximum "ExclusiveMaximum" f64,
    exclusive_minimum "ExclusiveMinimum" f64, maximum "Maximum" f64, max_length "MaxLength" i64,
    max_values "MaxValues" i64, minimum "Minimum" f64, min_length "MinLength" i64,
    min_values "MinValues" i64, multiple_of "MultipleOf" f64}
}

resource! {
  DataTableRecord DataTableRecordRef "AWS::Connect::DataTableRecord" (cfn "connect-datatablerecord")
    (data_table_arn "DataTableArn" String as new,
    data_table_record "DataTableRecord" data_table_record::DataTableRecord,
    instance_arn "InstanceArn" String as new) {} {attr_record_id "RecordId" String}
  mod data_table_record
  DataTableRecord "datatablerecord" (values "Values" Vec<Value>)
    {primary_values "PrimaryValues" Vec<Value>}
  Value "value" () {attribute_id "AttributeId" String, attribute_value "AttributeValue" String}
}

resource! {
  EmailAddress EmailAddressRef "AWS::Connect::EmailAddress" (cfn "connect-emailaddress")
    (email_address "EmailAddress" String as new, instance_arn "InstanceArn" String)
    {alias_configurations "AliasConfigurations" Vec<email_address::AliasConfiguration>,
    description "Description" String, display_name "DisplayName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_email_address_arn "EmailAddressArn" String}
  mod email_address
  AliasConfiguration "aliasconfiguration" (email_address_arn "EmailAddressArn" String) {}
}

resource! {
  EvaluationForm EvaluationFormRef "AWS::Connect::EvaluationForm" (cfn "connect-evaluationform")
    (instance_arn "InstanceArn" String, items "Items" Vec<evaluation_form::EvaluationFormBaseItem>,
    status "Status" String = "DRAFT`, `ACTIVE", title "Title" String)
    {ai_version "AIVersion" String,
    auto_evaluation_configuration "AutoEvaluationConfiguration" evaluation_form::AutoEvaluationConfiguration,
    description "Description" String,
    language_configuration "LanguageConfiguration" evaluation_form::EvaluationFormLanguageConfiguration,
    review_configuration "ReviewConfiguration" evaluation_form::EvaluationReviewConfiguration,
    scoring_strategy "ScoringStrategy" evaluation_form::ScoringStrategy, tags "Tags" Vec<cfn::Tag>,
    target_configuration "TargetConfiguration" evaluation_form::EvaluationFormTargetConfiguration}
    {attr_evaluation_form_arn "EvaluationFormArn" String}
  mod evaluation_form
  AutoEvaluationConfiguration "autoevaluationconfiguration" () {enabled "Enabled" bool}
  AutomaticFailConfiguration "automaticfailconfiguration" () {target_section "TargetSection" String}
  EvaluationFormBaseItem "evaluationformbaseitem" (section "Section" EvaluationFormSection) {}
  EvaluationFormItem "evaluationformitem" () {question "Question" EvaluationFormQuestion,
    section "Section" EvaluationFormSection}
  EvaluationFormItemEnablementCondition "evaluationformitemenablementcondition"
    (operands "Operands" Vec<EvaluationFormItemEnablementConditionOperand>)
    {operator "Operator" String = "OR`, `AND"}
  EvaluationFormItemEnablementConditionOperand "evaluationformitemenablementconditionoperand" ()
    {condition "Condition" EvaluationFormItemEnablementCondition,
    expression "Expression" EvaluationFormItemEnablementExpression}
  EvaluationFormItemEnablementConfiguration "evaluationformitemenablementconfiguration"
    (action "Action" String = "DISABLE`, `ENABLE",
    condition "Condition" EvaluationFormItemEnablementCondition)
    {default_action "DefaultAction" String = "DISABLE`, `ENABLE"}
  EvaluationFormItemEnablementExpression "evaluationformitemenablementexpression"
    (comparator "Comparator" String = "IN`, `NOT_IN`, `ALL_IN`, `EXACT`, `GREATER_THAN`, `LESS_THAN`, `GREATER_THAN_OR_EQUAL_TO`, `LESS_THAN_OR_EQUAL_TO`, `EQUAL_TO`, `NOT_EQUAL_TO",
    source "Source" EvaluationFormItemEnablementSource,
    values "Values" Vec<EvaluationFormItemEnablementSourceValue>) {}
  EvaluationFormItemEnablementSource "evaluationformitemenablementsource"
    (r#type "Type" String = "QUESTION_REF_ID`, `CONTACT`, `EVALUATION_METADATA`, `AI_METRICS")
    {ai_metrics_field "AiMetricsField" String = "AI_SESSION_IS_HANDED_OFF`, `AI_SESSION_SELF_SERVICE_DURATION`, `AI_SESSION_GOAL_SUCCESS_RATE`, `AI_SESSION_COMPLETENESS_SCORE`, `AI_SESSION_FAITHFULNESS_SCORE`, `AI_AGENT_MAX_PROMPT_LATENCY`, `AI_TOOL_MAX_LATENCY`, `AI_TOOL_SELECTION_ACCURACY`, `AI_TOOL_PARAMETER_ACCURACY`, `AI_TOOL_UTILIZATION_ACCURACY",
    contact_attribute_key "ContactAttributeKey" String,
    contact_field "ContactField" String = "CATEGORIES`, `AGENT_ARN`, `QUEUE_ARN`, `ROUTING_PROFILE_ARN`, `CHANNEL`, `INITIATION_METHOD`, `IS_QUEUED`, `OVERALL_CUSTOMER_SENTIMENT_SCORE`, `OVERALL_AGENT_SENTIMENT_SCORE`, `CUSTOMER_SENTIMENT_SCORE_WITHOUT_AGENT`, `CUSTOMER_SENTIMENT_SCORE_WITH_AGENT`, `NON_TALK_TIME`, `NON_TALK_TIME_PERCENTAGE`, `NUMBER_OF_INTERRUPTIONS`, `CONTACT_DURATION`, `AGENT_INTERACTION_DURATION`, `CUSTOMER_HOLD_TIME`, `LONGEST_HOLD_DURATION`, `NUMBER_OF_HOLDS`, `AGENT_INTERACTION_AND_HOLD_DURATION`, `RECORDING_MEDIA_STREAM_TYPES",
    evaluation_metadata_field "EvaluationMetadataField" String = "EVALUATION_TYPE",
    ref_id "RefId" String, segment_attribute_key "SegmentAttributeKey" String}
  EvaluationFormItemEnablementSourceValue "evaluationformitemenablementsourcevalue" ()
    {boolean_value "BooleanValue" bool, numeric_value "NumericValue" f64, ref_id "RefId" String,
    string_value "StringValue" String,
    r#type "Type" String = "OPTION_REF_ID`, `STRING_VALUE`, `NUMERIC_VALUE`, `BOOLEAN_VALUE"}
  EvaluationFormLanguageConfiguration "evaluationformlanguageconfiguration" ()
    {form_language "FormLanguage" String = "de-DE`, `en-US`, `es-ES`, `fr-FR`, `it-IT`, `pt-BR`, `ja-JP`, `ko-KR`, `zh-CN`, `ms-MY`, `af-ZA`, `sq-AL`, `am-ET`, `ar-AE`, `ar-SA`, `hy-AM`, `eu-ES`, `be-BY`, `bs-BA`, `bg-BG`, `ca-ES`, `ckb-IR`, `ckb-IQ`, `zh-TW`, `hr-HR`, `cs-CZ`, `da-DK`, `nl-BE`, `nl-NL`, `en-AU`, `en-IN`, `en-IE`, `en-NZ`, `en-AB`, `en-SG`, `en-ZA`, `en-GB`, `en-WL`, `fa-IR`, `fa-AF`, `fi-FI`, `fr-BE`, `fr-CA`, `ga-IE`, `gl-ES`, `ka-GE`, `de-AT`, `de-CH`, `el-GR`, `gu-IN`, `ht-HT`, `he-IL`, `hi-IN`, `hu-HU`, `is-IS`, `id-ID`, `jv-ID`, `km-KH`, `kn-IN`, `kk-KZ`, `lo-LA`, `lv-LV`, `lt-LT`, `mk-MK`, `ml-IN`, `mr-IN`, `ne-NP`, `no-NO`, `or-IN`, `ps-AF`, `pl-PL`, `pt-PT`, `pa-IN`, `ro-RO`, `ru-RU`, `sr-RS`, `si-LK`, `sk-SK`, `sl-SI`, `es-MX`, `es-US`, `su-ID`, `sw-BI`, `sw-KE`, `sw-RW`, `sw-TZ`, `sw-UG`, `sv-SE`, `tl-PH`, `ta-IN`, `te-IN`, `th-TH`, `tr-TR`, `uk-UA`, `uz-UZ`, `vi-VN`, `zu-ZA`, `my-MM`, `so-SO`, `yue-HK`, `et-EE`, `hmn`, `lg-UG`, `cy-GB`, `xh-ZA`, `bn-BD"}
  EvaluationFormMetricConfiguration "evaluationformmetricconfiguration"
    (metric_name "MetricName" String, metric_type "MetricType" String = "BUSINESS_OUTCOME") {}
  EvaluationFormMultiSelectQuestionAutomation "evaluationformmultiselectquestionautomation" ()
    {answer_source "AnswerSource" EvaluationFormQuestionAutomationAnswerSource,
    default_option_ref_ids "DefaultOptionRefIds" Vec<String>,
    options "Options" Vec<EvaluationFormMultiSelectQuestionAutomationOption>}
  EvaluationFormMultiSelectQuestionAutomationOption "evaluationformmultiselectquestionautomationoption"
    (rule_category "RuleCategory" MultiSelectQuestionRuleCategoryAutomation) {}
  EvaluationFormMultiSelectQuestionOption "evaluationformmultiselectquestionoption"
    (ref_id "RefId" String, text "Text" String) {automatic_fail "AutomaticFail" bool,
    automatic_fail_configuration "AutomaticFailConfiguration" AutomaticFailConfiguration,
    points_configuration "PointsConfiguration" QuestionOptionPointsConfiguration, score "Score" i64}
  EvaluationFormMultiSelectQuestionProperties "evaluationformmultiselectquestionproperties"
    (options "Options" Vec<EvaluationFormMultiSelectQuestionOption>)
    {automation "Automation" EvaluationFormMultiSelectQuestionAutomation,
    display_as "DisplayAs" String = "DROPDOWN`, `CHECKBOX"}
  EvaluationFormNumericQuestionAutomation "evaluationformnumericquestionautomation" ()
    {answer_source "AnswerSource" EvaluationFormQuestionAutomationAnswerSource,
    property_value "PropertyValue" NumericQuestionPropertyValueAutomation}
  EvaluationFormNumericQuestionOption "evaluationformnumericquestionoption"
    (max_value "MaxValue" i64, min_value "MinValue" i64) {automatic_fail "AutomaticFail" bool,
    automatic_fail_configuration "AutomaticFailConfiguration" AutomaticFailConfiguration,
    points_configuration "PointsConfiguration" QuestionOptionPointsConfiguration, score "Score" i64}
  EvaluationFormNumericQuestionProperties "evaluationformnumericquestionproperties"
    (max_value "MaxValue" i64, min_value "MinValue" i64)
    {automation "Automation" EvaluationFormNumericQuestionAutomation,
    options "Options" Vec<EvaluationFormNumericQuestionOption>}
  EvaluationFormQuestion "evaluationformquestion"
    (question_type "QuestionType" String = "NUMERIC`, `SINGLESELECT`, `TEXT`, `MULTISELECT`, `DATETIME",
    ref_id "RefId" String, title "Title" String)
    {enablement "Enablement" EvaluationFormItemEnablementConfiguration,
    instructions "Instructions" String,
    metric_configuration "MetricConfiguration" EvaluationFormMetricConfiguration,
    not_applicable_enabled "NotApplicableEnabled" bool,
    question_type_properties "QuestionTypeProperties" EvaluationFormQuestionTypeProperties,
    scoring_configuration "ScoringConfiguration" EvaluationFormQuestionScoringConfiguration,
    weight "Weight" f64}
  EvaluationFormQuestionAutomationAnswerSource "evaluationformquestionautomationanswersource"
    (source_type "SourceType" String = "CONTACT_LENS_DATA`, `GEN_AI") {}
  EvaluationFormQuestionScoringConfiguration "evaluationformquestionscoringconfiguration" ()
    {is_excluded_from_scoring "IsExcludedFromScoring" bool,
    points_configuration "PointsConfiguration" QuestionPointsConfiguration,
    score_thresholds "ScoreThresholds" Vec<EvaluationFormScoreThreshold>}
  EvaluationFormQuestionTypeProperties "evaluationformquestiontypeproperties" ()
    {multi_select "MultiSelect" EvaluationFormMultiSelectQuestionProperties,
    numeric "Numeric" EvaluationFormNumericQuestionProperties,
    single_select "SingleSelect" EvaluationFormSingleSelectQuestionProperties,
    text "Text" EvaluationFormTextQuestionProperties}
  EvaluationFormScoreThreshold "evaluationformscorethreshold"
    (performance_category "PerformanceCategory" String = "NEEDS_IMPROVEMENT`, `EXCEEDS_EXPECTATIONS")
    {max_score_percentage "MaxScorePercentage" f64, min_score_percentage "MinScorePercentage" f64}
  EvaluationFormSection "evaluationformsection" (ref_id "RefId" String, title "Title" String)
    {instructions "Instructions" String, is_excluded_from_scoring "IsExcludedFromScoring" bool,
    items "Items" Vec<EvaluationFormItem>,
    score_thresholds "ScoreThresholds" Vec<EvaluationFormScoreThreshold>, weight "Weight" f64}
  EvaluationFormSingleSelectQuestionAutomation "evaluationformsingleselectquestionautomation" ()
    {answer_source "AnswerSource" EvaluationFormQuestionAutomationAnswerSource,
    default_option_ref_id "DefaultOptionRefId" String,
    options "Options" Vec<EvaluationFormSingleSelectQuestionAutomationOption>}
  EvaluationFormSingleSelectQuestionAutomationOption "evaluationformsingleselectquestionautomationoption"
    (rule_category "RuleCategory" SingleSelectQuestionRuleCategoryAutomation) {}
  EvaluationFormSingleSelectQuestionOption "evaluationformsingleselectquestionoption"
    (ref_id "RefId" String, text "Text" String) {automatic_fail "AutomaticFail" bool,
    automatic_fail_configuration "AutomaticFailConfiguration" AutomaticFailConfiguration,
    points_configuration "PointsConfiguration" QuestionOptionPointsConfiguration, score "Score" i64}
  EvaluationFormSingleSelectQuestionProperties "evaluationformsingleselectquestionproperties"
    (options "Options" Vec<EvaluationFormSingleSelectQuestionOption>)
    {automation "Automation" EvaluationFormSingleSelectQuestionAutomation,
    display_as "DisplayAs" String = "DROPDOWN`, `RADIO"}
  EvaluationFormTargetConfiguration "evaluationformtargetconfiguration"
    (contact_interaction_type "ContactInteractionType" String = "AGENT`, `AUTOMATED`, `CUSTOMER") {}
  EvaluationFormTextQuestionAutomation "evaluationformtextquestionautomation" ()
    {answer_source "AnswerSource" EvaluationFormQuestionAutomationAnswerSource}
  EvaluationFormTextQuestionProperties "evaluationformtextquestionproperties" ()
    {automation "Automation" EvaluationFormTextQuestionAutomation}
  EvaluationReviewConfiguration "evaluationreviewconfiguration"
    (review_notification_recipients "ReviewNotificationRecipients" Vec<EvaluationReviewNotificationRecipient>)
    {eligibility_days "EligibilityDays" i64}
  EvaluationReviewNotificationRecipient "evaluationreviewnotificationrecipient"
    (r#type "Type" String = "USER_ID", value "Value" EvaluationReviewNotificationRecipientValue) {}
  EvaluationReviewNotificationRecipientValue "evaluationreviewnotificationrecipientvalue" ()
    {user_id "UserId" String}
  MultiSelectQuestionRuleCategoryAutomation "multiselectquestionrulecategoryautomation"
    (category "Category" String, condition "Condition" String = "PRESENT`, `NOT_PRESENT",
    option_ref_ids "OptionRefIds" Vec<String>) {}
  NumericQuestionPropertyValueAutomation "numericquestionpropertyvalueautomation"
    (label "Label" String = "OVERALL_CUSTOMER_SENTIMENT_SCORE`, `OVERALL_AGENT_SENTIMENT_SCORE`, `NON_TALK_TIME`, `NON_TALK_TIME_PERCENTAGE`, `NUMBER_OF_INTERRUPTIONS`, `CONTACT_DURATION`, `AGENT_INTERACTION_DURATION`, `CUSTOMER_HOLD_TIME`, `LONGEST_HOLD_DURATION`, `NUMBER_OF_HOLDS`, `AGENT_INTERACTION_AND_HOLD_DURATION`, `CUSTOMER_SENTIMENT_SCORE_WITHOUT_AGENT`, `CUSTOMER_SENTIMENT_SCORE_WITH_AGENT`, `AI_SESSION_SELF_SERVICE_DURATION`, `AI_SESSION_GOAL_SUCCESS_RATE`, `AI_SESSION_COMPLETENESS_SCORE`, `AI_SESSION_FAITHFULNESS_SCORE`, `AI_AGENT_MAX_PROMPT_LATENCY`, `AI_TOOL_MAX_LATENCY`, `AI_TOOL_SELECTION_ACCURACY`, `AI_TOOL_PARAMETER_ACCURACY`, `AI_TOOL_UTILIZATION_ACCURACY")
    {}
  QuestionOptionPointsConfiguration "questionoptionpointsconfiguration"
    (point_value "PointValue" i64) {is_bonus "IsBonus" bool}
  QuestionPointsConfiguration "questionpointsconfiguration" () {is_bonus "IsBonus" bool,
    max_point_value "MaxPointValue" i64, min_point_value "MinPointValue" i64}
  ScoringStrategy "scoringstrategy"
    (mode "Mode" String = "QUESTION_ONLY`, `SECTION_ONLY`, `POINTS_BASED",
    status "Status" String = "ENABLED`, `DISABLED")
    {score_thresholds "ScoreThresholds" Vec<EvaluationFormScoreThreshold>}
  SingleSelectQuestionRuleCategoryAutomation "singleselectquestionrulecategoryautomation"
    (category "Category" String, condition "Condition" String = "PRESENT`, `NOT_PRESENT",
    option_ref_id "OptionRefId" String) {}
}

resource! {
  HoursOfOperation HoursOfOperationRef "AWS::Connect::HoursOfOperation"
    (cfn "connect-hoursofoperation")
    (config "Config" Vec<hours_of_operation::HoursOfOperationConfig>,
    instance_arn "InstanceArn" String, name "Name" String, time_zone "TimeZone" String)
    {child_hours_of_operations "ChildHoursOfOperations" Vec<hours_of_operation::HoursOfOperationsIdentifier>,
    description "Description" String,
    hours_of_operation_overrides "HoursOfOperationOverrides" Vec<hours_of_operation::HoursOfOperationOverride>,
    parent_hours_of_operations "ParentHoursOfOperations" Vec<hours_of_operation::HoursOfOperationsIdentifier>,
    tags "Tags" Vec<cfn::Tag>} {attr_hours_of_operation_arn "HoursOfOperationArn" String}
  mod hours_of_operation
  HoursOfOperationConfig "hoursofoperationconfig"
    (day "Day" String = "SUNDAY`, `MONDAY`, `TUESDAY`, `WEDNESDAY`, `THURSDAY`, `FRIDAY`, `SATURDAY",
    end_time "EndTime" HoursOfOperationTimeSlice, start_time "StartTime" HoursOfOperationTimeSlice)
    {}
  HoursOfOperationOverride "hoursofoperationoverride" (effective_from "EffectiveFrom" String,
    effective_till "EffectiveTill" String,
    override_config "OverrideConfig" Vec<HoursOfOperationOverrideConfig>,
    override_name "OverrideName" String)
    {hours_of_operation_override_id "HoursOfOperationOverrideId" String,
    override_description "OverrideDescription" String,
    override_type "OverrideType" String = "STANDARD`, `OPEN`, `CLOSED",
    recurrence_config "RecurrenceConfig" RecurrenceConfig}
  HoursOfOperationOverrideConfig "hoursofoperationoverrideconfig"
    (day "Day" String = "SUNDAY`, `MONDAY`, `TUESDAY`, `WEDNESDAY`, `THURSDAY`, `FRIDAY`, `SATURDAY",
    end_time "EndTime" OverrideTimeSlice, start_time "StartTime" OverrideTimeSlice) {}
  HoursOfOperationTimeSlice "hoursofoperationtimeslice" (hours "Hours" i64, minutes "Minutes" i64)
    {}
  HoursOfOperationsIdentifier "hoursofoperationsidentifier" (id "Id" String) {name "Name" String}
  OverrideTimeSlice "overridetimeslice" (hours "Hours" i64, minutes "Minutes" i64) {}
  RecurrenceConfig "recurrenceconfig" (recurrence_pattern "RecurrencePattern" RecurrencePattern) {}
  RecurrencePattern "recurrencepattern" () {by_month "ByMonth" Vec<i64>,
    by_month_day "ByMonthDay" Vec<i64>, by_weekday_occurrence "ByWeekdayOccurrence" Vec<i64>,
    frequency "Frequency" String = "WEEKLY`, `MONTHLY`, `YEARLY", interval "Interval" i64}
}

resource! {
  Instance InstanceRef "AWS::Connect::Instance" (cfn "connect-instance")
    (attributes "Attributes" instance::Attributes,
    identity_management_type "IdentityManagementType" String = "SAML`, `CONNECT_MANAGED`, `EXISTING_DIRECTORY" as new)
    {directory_id "DirectoryId" String as new, instance_alias "InstanceAlias" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_id "Id" String, attr_instance_status "InstanceStatus" String,
    attr_service_role "ServiceRole" String}
  mod instance
  Attributes "attributes" (inbound_calls "InboundCalls" bool, outbound_calls "OutboundCalls" bool)
    {auto_mute_agent_on_hold "AutoMuteAgentOnHold" bool,
    auto_resolve_best_voices "AutoResolveBestVoices" bool, contactflow_logs "ContactflowLogs" bool,
    contact_lens "ContactLens" bool, early_media "EarlyMedia" bool,
    enhanced_chat_monitoring "EnhancedChatMonitoring" bool,
    enhanced_contact_monitoring "EnhancedContactMonitoring" bool,
    high_volume_out_bound "HighVolumeOutBound" bool, message_streaming "MessageStreaming" bool,
    multi_party_chat_conference "MultiPartyChatConference" bool,
    multi_party_conference "MultiPartyConference" bool,
    use_custom_tts_voices "UseCustomTTSVoices" bool}
}

resource! {
  InstanceStorageConfig InstanceStorageConfigRef "AWS::Connect::InstanceStorageConfig"
    (cfn "connect-instancestorageconfig") (instance_arn "InstanceArn" String as new,
    resource_type "ResourceType" String = "CHAT_TRANSCRIPTS`, `CALL_RECORDINGS`, `SCHEDULED_REPORTS`, `MEDIA_STREAMS`, `CONTACT_TRACE_RECORDS`, `AGENT_EVENTS`, `REAL_TIME_CONTACT_ANALYSIS_SEGMENTS`, `ATTACHMENTS`, `CONTACT_EVALUATIONS`, `SCREEN_RECORDINGS`, `REAL_TIME_CONTACT_ANALYSIS_CHAT_SEGMENTS`, `REAL_TIME_CONTACT_ANALYSIS_VOICE_SEGMENTS`, `EMAIL_MESSAGES" as new,
    storage_type "StorageType" String = "S3`, `KINESIS_VIDEO_STREAM`, `KINESIS_STREAM`, `KINESIS_FIREHOSE")
    {kinesis_firehose_config "KinesisFirehoseConfig" instance_storage_config::KinesisFirehoseConfig,
    kinesis_stream_config "KinesisStreamConfig" instance_storage_config::KinesisStreamConfig,
    kinesis_video_stream_config "KinesisVideoStreamConfig" instance_storage_config::KinesisVideoStreamConfig,
    s3_config "S3Config" instance_storage_config::S3Config}
    {attr_association_id "AssociationId" String}
  mod instance_storage_config
  EncryptionConfig "encryptionconfig" (encryption_type "EncryptionType" String = "KMS",
    key_id "KeyId" String) {}
  KinesisFirehoseConfig "kinesisfirehoseconfig" (firehose_arn "FirehoseArn" String) {}
  KinesisStreamConfig "kinesisstreamconfig" (stream_arn "StreamArn" String) {}
  KinesisVideoStreamConfig "kinesisvideostreamconfig"
    (encryption_config "EncryptionConfig" EncryptionConfig, prefix "Prefix" String,
    retention_period_hours "RetentionPeriodHours" f64) {}
  S3Config "s3config" (bucket_name "BucketName" String, bucket_prefix "BucketPrefix" String)
    {encryption_config "EncryptionConfig" EncryptionConfig}
}

resource! {
  IntegrationAssociation IntegrationAssociationRef "AWS::Connect::IntegrationAssociation"
    (cfn "connect-integrationassociation") (instance_id "InstanceId" String as new,
    integration_arn "IntegrationArn" String as new,
    integration_type "IntegrationType" String = "LEX_BOT`, `LAMBDA_FUNCTION`, `APPLICATION`, `CASES_DOMAIN`, `WISDOM_ASSISTANT`, `WISDOM_KNOWLEDGE_BASE`, `WISDOM_QUICK_RESPONSES`, `FILE_SCANNER`, `MESSAGE_PROCESSOR`, `Q_MESSAGE_TEMPLATES`, `SES_IDENTITY`, `EVENT" as new)
    {source_application_name "SourceApplicationName" String as new,
    source_application_url "SourceApplicationUrl" String as new,
    source_type "SourceType" String = "SALESFORCE`, `ZENDESK`, `CASES" as new,
    tags "Tags" Vec<cfn::Tag>} {attr_integration_association_id "IntegrationAssociationId" String}
}

resource! {
  Metric MetricRef "AWS::Connect::Metric" (cfn "connect-metric")
    (instance_arn "InstanceArn" String as new,
    metric_calculation "MetricCalculation" metric::MetricCalculation, name "Name" String,
    status "Status" String = "SAVED`, `PUBLISHED" as new,
    unit "Unit" String = "INTEGER`, `DOUBLE`, `PERCENT`, `SECONDS")
    {description "Description" String,
    positive_trend_indicator "PositiveTrendIndicator" String = "POSITIVE`, `NEGATIVE`, `NEUTRAL",
    tags "Tags" Vec<cfn::Tag>} {attr_category "Category" String,
    attr_created_time "CreatedTime" f64, attr_created_user "CreatedUser" Json,
    attr_creation_method "CreationMethod" String, attr_effective_time "EffectiveTime" f64,
    attr_filters "Filters" Json, attr_groupings "Groupings" Vec<String>,
    attr_last_modified_region "LastModifiedRegion" String,
    attr_last_modified_time "LastModifiedTime" f64, attr_last_modified_user "LastModifiedUser" Json,
    attr_metric_arn "MetricArn" String, attr_primary_event_source "PrimaryEventSource" String,
    attr_primary_event_source_effective_timestamp_type "PrimaryEventSourceEffectiveTimestampType" String,
    attr_refresh_rate "RefreshRate" i64, attr_supported_stats "SupportedStats" Vec<String>,
    attr_supports_custom_calculation "SupportsCustomCalculation" bool,
    attr_supports_preaggregate_calculation "SupportsPreaggregateCalculation" bool,
    attr_type "Type" String}
  mod metric
  CalculationComponent "calculationcomponent" (alias "Alias" String)
    {metric_filters "MetricFilters" Vec<MetricFilter>, metric_id "MetricId" String,
    metric_name "MetricName" String}
  MetricCalculation "metriccalculation" (calculation "Calculation" String,
    calculation_components "CalculationComponents" Vec<CalculationComponent>) {}
  MetricFilter "metricfilter" (metric_filter_key "MetricFilterKey" String)
    {boolean_condition "BooleanCondition" MetricFilterBooleanCondition, negate "Negate" bool,
    number_condition "NumberCondition" MetricFilterNumberCondition,
    string_condition "StringCondition" MetricFilterStringCondition}
  MetricFilterBooleanCondition "metricfilterbooleancondition"
    (comparison "Comparison" String = "IS_TRUE`, `IS_FALSE") {}
  MetricFilterNumberCondition "metricfilternumbercondition"
    (comparison "Comparison" String = "LESSER`, `LESSER_OR_EQUAL`, `GREATER`, `GREATER_OR_EQUAL",
    values "Values" Vec<f64>) {}
  MetricFilterStringCondition "metricfilterstringcondition"
    (comparison "Comparison" String = "MATCHES_ANY`, `MATCHES_NONE", values "Values" Vec<String>) {}
}

resource! {
  Notification NotificationRef "AWS::Connect::Notification" (cfn "connect-notification")
    (content "Content" notification::NotificationContent, instance_arn "InstanceArn" String as new)
    {expires_at "ExpiresAt" String as new, priority "Priority" String = "HIGH`, `LOW" as new,
    recipients "Recipients" Vec<String> as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_id "Id" String}
  mod notification
  NotificationContent "notificationcontent" () {de_de "DeDE" String, en_us "EnUS" String,
    es_es "EsES" String, fr_fr "FrFR" String, id_id "IdID" String, it_it "ItIT" String,
    ja_jp "JaJP" String, ko_kr "KoKR" String, pt_br "PtBR" String, zh_cn "ZhCN" String,
    zh_tw "ZhTW" String}
}

resource! {
  PhoneNumber PhoneNumberRef "AWS::Connect::PhoneNumber" (cfn "connect-phonenumber")
    (target_arn "TargetArn" String) {country_code "CountryCode" String as new,
    description "Description" String as new, prefix "Prefix" String as new,
    source_phone_number_arn "SourcePhoneNumberArn" String as new, tags "Tags" Vec<cfn::Tag>,
    r#type "Type" String as new} {attr_address "Address" String,
    attr_phone_number_arn "PhoneNumberArn" String}
}

resource! {
  PredefinedAttribute PredefinedAttributeRef "AWS::Connect::PredefinedAttribute"
    (cfn "connect-predefinedattribute") (instance_arn "InstanceArn" String as new,
    name "Name" String as new)
    {attribute_configuration "AttributeConfiguration" predefined_attribute::AttributeConfiguration,
    purposes "Purposes" Vec<String>, values "Values" predefined_attribute::Values}
    {attr_last_modified_region "LastModifiedRegion" String,
    attr_last_modified_time "LastModifiedTime" f64}
  mod predefined_attribute
  AttributeConfiguration "attributeconfiguration" ()
    {enable_value_validation_on_association "EnableValueValidationOnAssociation" bool,
    is_read_only "IsReadOnly" bool}
  Values "values" () {string_list "StringList" Vec<String>}
}

resource! {
  Prompt PromptRef "AWS::Connect::Prompt" (cfn "connect-prompt") (instance_arn "InstanceArn" String,
    name "Name" String) {description "Description" String, s3_uri "S3Uri" String,
    tags "Tags" Vec<cfn::Tag>} {attr_prompt_arn "PromptArn" String}
}

resource! {
  Queue QueueRef "AWS::Connect::Queue" (cfn "connect-queue")
    (hours_of_operation_arn "HoursOfOperationArn" String, instance_arn "InstanceArn" String,
    name "Name" String)
    {additional_email_addresses "AdditionalEmailAddresses" Vec<queue::EmailAddress>,
    description "Description" String, max_contacts "MaxContacts" i64,
    outbound_caller_config "OutboundCallerConfig" queue::OutboundCallerConfig,
    outbound_email_config "OutboundEmailConfig" queue::OutboundEmailConfig,
    quick_connect_arns "QuickConnectArns" Vec<String>,
    status "Status" String = "ENABLED`, `DISABLED", tags "Tags" Vec<cfn::Tag>}
    {attr_last_modified_region "LastModifiedRegion" String,
    attr_last_modified_time "LastModifiedTime" f64, attr_queue_arn "QueueArn" String,
    attr_type "Type" String}
  mod queue
  EmailAddress "emailaddress" (email_address_arn "EmailAddressArn" String) {}
  OutboundCallerConfig "outboundcallerconfig" ()
    {outbound_caller_id_name "OutboundCallerIdName" String,
    outbound_caller_id_number_arn "OutboundCallerIdNumberArn" String,
    outbound_flow_arn "OutboundFlowArn" String}
  OutboundEmailConfig "outboundemailconfig" ()
    {outbound_email_address_id "OutboundEmailAddressId" String}
}

resource! {
  QuickConnect QuickConnectRef "AWS::Connect::QuickConnect" (cfn "connect-quickconnect")
    (instance_arn "InstanceArn" String, name "Name" String,
    quick_connect_config "QuickConnectConfig" quick_connect::QuickConnectConfig)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_quick_connect_arn "QuickConnectArn" String,
    attr_quick_connect_type "QuickConnectType" String}
  mod quick_connect
  FlowQuickConnectConfig "flowquickconnectconfig" (contact_flow_arn "ContactFlowArn" String) {}
  PhoneNumberQuickConnectConfig "phonenumberquickconnectconfig" (phone_number "PhoneNumber" String)
    {}
  QueueQuickConnectConfig "queuequickconnectconfig" (contact_flow_arn "ContactFlowArn" String,
    queue_arn "QueueArn" String) {}
  QuickConnectConfig "quickconnectconfig"
    (quick_connect_type "QuickConnectType" String = "PHONE_NUMBER`, `QUEUE`, `USER`, `FLOW")
    {flow_config "FlowConfig" FlowQuickConnectConfig,
    phone_config "PhoneConfig" PhoneNumberQuickConnectConfig,
    queue_config "QueueConfig" QueueQuickConnectConfig,
    user_config "UserConfig" UserQuickConnectConfig}
  UserQuickConnectConfig "userquickconnectconfig" (contact_flow_arn "ContactFlowArn" String,
    user_arn "UserArn" String) {}
}

resource! {
  RoutingProfile RoutingProfileRef "AWS::Connect::RoutingProfile" (cfn "connect-routingprofile")
    (default_outbound_queue_arn "DefaultOutboundQueueArn" String, description "Description" String,
    instance_arn "InstanceArn" String,
    media_concurrencies "MediaConcurrencies" Vec<routing_profile::MediaConcurrency>,
    name "Name" String)
    {agent_availability_timer "AgentAvailabilityTimer" String = "TIME_SINCE_LAST_ACTIVITY`, `TIME_SINCE_LAST_INBOUND",
    manual_assignment_queue_configs "ManualAssignmentQueueConfigs" Vec<routing_profile::RoutingProfileManualAssignmentQueueConfig>,
    queue_configs "QueueConfigs" Vec<routing_profile::RoutingProfileQueueConfig>,
    tags "Tags" Vec<cfn::Tag>} {attr_routing_profile_arn "RoutingProfileArn" String}
  mod routing_profile
  CrossChannelBehavior "crosschannelbehavior"
    (behavior_type "BehaviorType" String = "ROUTE_CURRENT_CHANNEL_ONLY`, `ROUTE_ANY_CHANNEL") {}
  MediaConcurrency "mediaconcurrency" (channel "Channel" String = "VOICE`, `CHAT`, `TASK`, `EMAIL",
    concurrency "Concurrency" i64)
    {cross_channel_behavior "CrossChannelBehavior" CrossChannelBehavior}
  RoutingProfileManualAssignmentQueueConfig "routingprofilemanualassignmentqueueconfig"
    (queue_reference "QueueReference" RoutingProfileQueueReference) {}
  RoutingProfileQueueConfig "routingprofilequeueconfig" (delay "Delay" i64, priority "Priority" i64,
    queue_reference "QueueReference" RoutingProfileQueueReference) {}
  RoutingProfileQueueReference "routingprofilequeuereference"
    (channel "Channel" String = "VOICE`, `CHAT`, `TASK`, `EMAIL", queue_arn "QueueArn" String) {}
}

resource! {
  Rule RuleRef "AWS::Connect::Rule" (cfn "connect-rule") (actions "Actions" rule::Actions,
    function "Function" String, instance_arn "InstanceArn" String as new, name "Name" String,
    publish_status "PublishStatus" String = "DRAFT`, `PUBLISHED",
    trigger_event_source "TriggerEventSource" rule::RuleTriggerEventSource as new)
    {pre_evaluation_filters "PreEvaluationFilters" rule::PreEvaluationFilters,
    tags "Tags" Vec<cfn::Tag>} {attr_rule_arn "RuleArn" String,
    attr_rule_capability_tiers "RuleCapabilityTiers" Vec<String>}
  mod rule
  Actions "actions" () {assign_contact_category_actions "AssignContactCategoryActions" Vec<Json>,
    assign_sla_actions "AssignSlaActions" Vec<AssignSlaAction>,
    create_case_actions "CreateCaseActions" Vec<CreateCaseAction>,
    end_associated_tasks_actions "EndAssociatedTasksActions" Vec<Json>,
    event_bridge_actions "EventBridgeActions" Vec<EventBridgeAction>,
    send_in_app_notification_actions "SendInAppNotificationActions" Vec<SendInAppNotificationAction>,
    send_notification_actions "SendNotificationActions" Vec<SendNotificationAction>,
    submit_auto_evaluation_actions "SubmitAutoEvaluationActions" Vec<SubmitAutoEvaluationAction>,
    task_actions "TaskActions" Vec<TaskAction>,
    update_case_actions "UpdateCaseActions" Vec<UpdateCaseAction>}
  AssignSlaAction "assignslaaction"
    (case_sla_configuration "CaseSlaConfiguration" CaseSlaConfiguration,
    sla_assignment_type "SlaAssignmentType" String = "CASES") {}
  CaseSlaConfiguration "caseslaconfiguration" (name "Name" String,
    target_sla_minutes "TargetSlaMinutes" f64, r#type "Type" String = "CaseField")
    {field_id "FieldId" String, target_field_values "TargetFieldValues" Vec<SlaTargetFieldValue>}
  CreateCaseAction "createcaseaction" (fields "Fields" Vec<Field>, template_id "TemplateId" String)
    {}
  EventBridgeAction "eventbridgeaction" (name "Name" String) {}
  Field "field" (id "Id" String, value "Value" FieldValue) {}
  FieldValue "fieldvalue" () {boolean_value "BooleanValue" bool, double_value "DoubleValue" f64,
    empty_value "EmptyValue" Json, string_value "StringValue" String}
  InAppNotificationRecipientType "inappnotificationrecipienttype" ()
    {user_arns "UserArns" Vec<String>, user_tags "UserTags" Dict<String>}
  NotificationContent "notificationcontent" () {de_de "DeDE" String, en_us "EnUS" String,
    es_es "EsES" String, fr_fr "FrFR" String, id_id "IdID" String, it_it "ItIT" String,
    ja_jp "JaJP" String, ko_kr "KoKR" String, pt_br "PtBR" String, zh_cn "ZhCN" String,
    zh_tw "ZhTW" String}
  NotificationRecipientType "notificationrecipienttype" () {user_arns "UserArns" Vec<String>,
    user_tags "UserTags" Dict<String>}
  PreEvaluationFilter "preevaluationfilter" (filter_key "FilterKey" String,
    filter_type "FilterType" String = "TAG", filter_value "FilterValue" String,
    operator "Operator" String = "EQUALS",
    resource_type "ResourceType" String = "CONTACT`, `CONTACT_EVALUATION") {}
  PreEvaluationFilters "preevaluationfilters" ()
    {and_conditions "AndConditions" Vec<PreEvaluationFilter>}
  Reference "reference"
    (r#type "Type" String = "URL`, `ATTACHMENT`, `NUMBER`, `STRING`, `DATE`, `EMAIL",
    value "Value" String) {}
  RuleTriggerEventSource "ruletriggereventsource"
    (event_source_name "EventSourceName" String = "OnEmailAnalysisAvailable`, `OnContactEvaluationSubmit`, `OnPostCallAnalysisAvailable`, `OnRealTimeCallAnalysisAvailable`, `OnRealTimeChatAnalysisAvailable`, `OnPostChatAnalysisAvailable`, `OnZendeskTicketCreate`, `OnZendeskTicketStatusUpdate`, `OnSalesforceCaseCreate`, `OnMetricDataUpdate`, `OnCaseCreate`, `OnCaseUpdate`, `OnSlaBreach`, `OnSchedulePublish`, `OnScheduleUpdate`, `OnScheduleTimeOffRequestActivity" as new)
    {integration_association_arn "IntegrationAssociationArn" String as new}
  SendInAppNotificationAction "sendinappnotificationaction" (content "Content" NotificationContent,
    recipient "Recipient" InAppNotificationRecipientType)
    {exclusion "Exclusion" InAppNotificationRecipientType,
    priority "Priority" String = "HIGH`, `LOW"}
  SendNotificationAction "sendnotificationaction" (content "Content" String,
    content_type "ContentType" String = "PLAIN_TEXT",
    delivery_method "DeliveryMethod" String = "EMAIL",
    recipient "Recipient" NotificationRecipientType)
    {exclusion "Exclusion" NotificationRecipientType, subject "Subject" String}
  SlaTargetFieldValue "slatargetfieldvalue" () {string_value "StringValue" String}
  SubmitAutoEvaluationAction "submitautoevaluationaction"
    (evaluation_form_arn "EvaluationFormArn" String) {}
  TaskAction "taskaction" (contact_flow_arn "ContactFlowArn" String, name "Name" String)
    {description "Description" String, references "References" Dict<Reference>}
  UpdateCaseAction "updatecaseaction" (fields "Fields" Vec<Field>) {}
}

resource! {
  SecurityKey SecurityKeyRef "AWS::Connect::SecurityKey" (cfn "connect-securitykey")
    (instance_id "InstanceId" String as new, key "Key" String as new) {}
    {attr_association_id "AssociationId" String}
}

resource! {
  SecurityProfile SecurityProfileRef "AWS::Connect::SecurityProfile" (cfn "connect-securityprofile")
    (instance_arn "InstanceArn" String as new,
    security_profile_name "SecurityProfileName" String as new)
    {allowed_access_control_hierarchy_group_id "AllowedAccessControlHierarchyGroupId" String,
    allowed_access_control_tags "AllowedAccessControlTags" Vec<cfn::Tag>,
    allowed_flow_modules "AllowedFlowModules" Vec<security_profile::FlowModule>,
    applications "Applications" Vec<security_profile::Application>,
    description "Description" String,
    granular_access_control_configuration "GranularAccessControlConfiguration" security_profile::GranularAccessControlConfiguration,
    hierarchy_restricted_resources "HierarchyRestrictedResources" Vec<String>,
    permissions "Permissions" Vec<String>,
    tag_restricted_resources "TagRestrictedResources" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_last_modified_region "LastModifiedRegion" String,
    attr_last_modified_time "LastModifiedTime" f64,
    attr_security_profile_arn "SecurityProfileArn" String}
  mod security_profile
  Application "application" () {application_permissions "ApplicationPermissions" Vec<String>,
    namespace "Namespace" String, r#type "Type" String = "MCP`, `THIRD_PARTY_APPLICATION"}
  DataTableAccessControlConfiguration "datatableaccesscontrolconfiguration" ()
    {primary_attribute_access_control_configuration "PrimaryAttributeAccessControlConfiguration" PrimaryAttributeAccessControlConfigurationItem}
  FlowModule "flowmodule" () {flow_module_id "FlowModuleId" String, r#type "Type" String}
  GranularAccessControlConfiguration "granularaccesscontrolconfiguration" ()
    {data_table_access_control_configuration "DataTableAccessControlConfiguration" DataTableAccessControlConfiguration}
  PrimaryAttributeAccessControlConfigurationItem "primaryattributeaccesscontrolconfigurationitem" ()
    {primary_attribute_values "PrimaryAttributeValues" Vec<PrimaryAttributeValue>}
  PrimaryAttributeValue "primaryattributevalue" () {access_type "AccessType" String = "ALLOW",
    attribute_name "AttributeName" String, values "Values" Vec<String>}
}

resource! {
  TaskTemplate TaskTemplateRef "AWS::Connect::TaskTemplate" (cfn "connect-tasktemplate")
    (instance_arn "InstanceArn" String) {client_token "ClientToken" String,
    constraints "Constraints" task_template::Constraints, contact_flow_arn "ContactFlowArn" String,
    contact_hooks "ContactHooks" task_template::ContactHooks,
    defaults "Defaults" Vec<task_template::DefaultFieldValue>, description "Description" String,
    fields "Fields" Vec<task_template::Field>, name "Name" String,
    self_assign_contact_flow_arn "SelfAssignContactFlowArn" String,
    status "Status" String = "ACTIVE`, `INACTIVE", tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
  mod task_template
  Constraints "constraints" () {invisible_fields "InvisibleFields" Vec<InvisibleFieldInfo>,
    read_only_fields "ReadOnlyFields" Vec<ReadOnlyFieldInfo>,
    required_fields "RequiredFields" Vec<RequiredFieldInfo>}
  ContactHooks "contacthooks" () {wrap_up_flow_arn "WrapUpFlowArn" String}
  DefaultFieldValue "defaultfieldvalue" (default_value "DefaultValue" String,
    id "Id" FieldIdentifier) {}
  Field "field" (id "Id" FieldIdentifier,
    r#type "Type" String = "NAME`, `DESCRIPTION`, `SCHEDULED_TIME`, `QUICK_CONNECT`, `URL`, `NUMBER`, `TEXT`, `TEXT_AREA`, `DATE_TIME`, `BOOLEAN`, `SINGLE_SELECT`, `EMAIL`, `EXPIRY_DURATION`, `SELF_ASSIGN")
    {description "Description" String, single_select_options "SingleSelectOptions" Vec<String>}
  FieldIdentifier "fieldidentifier" (name "Name" String) {}
  InvisibleFieldInfo "invisiblefieldinfo" (id "Id" FieldIdentifier) {}
  ReadOnlyFieldInfo "readonlyfieldinfo" (id "Id" FieldIdentifier) {}
  RequiredFieldInfo "requiredfieldinfo" (id "Id" FieldIdentifier) {}
}

resource! {
  TestCase TestCaseRef "AWS::Connect::TestCase" (cfn "connect-testcase") (content "Content" String,
    instance_arn "InstanceArn" String, name "Name" String) {description "Description" String,
    entry_point "EntryPoint" test_case::EntryPoint, initialization_data "InitializationData" String,
    status "Status" String = "SAVED`, `PUBLISHED", tags "Tags" Vec<cfn::Tag>}
    {attr_last_modified_region "LastModifiedRegion" String,
    attr_last_modified_time "LastModifiedTime" f64, attr_test_case_arn "TestCaseArn" String}
  mod test_case
  ChatEntryPointParameters "chatentrypointparameters" () {flow_id "FlowId" String}
  EntryPoint "entrypoint" ()
    {chat_entry_point_parameters "ChatEntryPointParameters" ChatEntryPointParameters,
    r#type "Type" String = "VOICE_CALL`, `CHAT",
    voice_call_entry_point_parameters "VoiceCallEntryPointParameters" VoiceCallEntryPointParameters}
  VoiceCallEntryPointParameters "voicecallentrypointparameters" ()
    {destination_phone_number "DestinationPhoneNumber" String, flow_id "FlowId" String,
    source_phone_number "SourcePhoneNumber" String}
}

resource! {
  TrafficDistributionGroup TrafficDistributionGroupRef "AWS::Connect::TrafficDistributionGroup"
    (cfn "connect-trafficdistributiongroup") (instance_arn "InstanceArn" String,
    name "Name" String as new) {description "Description" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_is_default "IsDefault" bool, attr_status "Status" String,
    attr_traffic_distribution_group_arn "TrafficDistributionGroupArn" String}
}

resource! {
  UseCase UseCaseRef "AWS::Connect::UseCase" (cfn "connect-usecase")
    (instance_id "InstanceId" String as new,
    integration_association_id "IntegrationAssociationId" String as new,
    use_case_type "UseCaseType" String = "RULES_EVALUATION`, `CONNECT_CAMPAIGNS" as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_use_case_arn "UseCaseArn" String,
    attr_use_case_id "UseCaseId" String}
}

resource! {
  User UserRef "AWS::Connect::User" (cfn "connect-user") (instance_arn "InstanceArn" String,
    routing_profile_arn "RoutingProfileArn" String,
    security_profile_arns "SecurityProfileArns" Vec<String>, username "Username" String)
    {after_contact_work_configs "AfterContactWorkConfigs" Vec<user::AfterContactWorkConfigPerChannel>,
    auto_accept_configs "AutoAcceptConfigs" Vec<user::AutoAcceptConfig>,
    directory_user_id "DirectoryUserId" String, hierarchy_group_arn "HierarchyGroupArn" String,
    identity_info "IdentityInfo" user::UserIdentityInfo, password "Password" String,
    persistent_connection_configs "PersistentConnectionConfigs" Vec<user::PersistentConnectionConfig>,
    phone_config "PhoneConfig" user::UserPhoneConfig,
    phone_number_configs "PhoneNumberConfigs" Vec<user::PhoneNumberConfig>,
    tags "Tags" Vec<cfn::Tag>, user_proficiencies "UserProficiencies" Vec<user::UserProficiency>,
    voice_enhancement_configs "VoiceEnhancementConfigs" Vec<user::VoiceEnhancementConfig>}
    {attr_user_arn "UserArn" String}
  mod user
  AfterContactWorkConfig "aftercontactworkconfig" ()
    {after_contact_work_mode "AfterContactWorkMode" String = "ON`, `OFF`, `ON_DEMAND",
    after_contact_work_time_limit "AfterContactWorkTimeLimit" i64}
  AfterContactWorkConfigPerChannel "aftercontactworkconfigperchannel"
    (after_contact_work_config "AfterContactWorkConfig" AfterContactWorkConfig,
    channel "Channel" String = "VOICE`, `CHAT`, `TASK`, `EMAIL")
    {agent_first_callback_after_contact_work_config "AgentFirstCallbackAfterContactWorkConfig" AfterContactWorkConfig}
  AutoAcceptConfig "autoacceptconfig" (auto_accept "AutoAccept" bool,
    channel "Channel" String = "VOICE`, `CHAT`, `TASK`, `EMAIL")
    {agent_first_callback_auto_accept "AgentFirstCallbackAutoAccept" bool}
  PersistentConnectionConfig "persistentconnectionconfig"
    (channel "Channel" String = "VOICE`, `CHAT`, `TASK`, `EMAIL",
    persistent_connection "PersistentConnection" bool) {}
  PhoneNumberConfig "phonenumberconfig"
    (channel "Channel" String = "VOICE`, `CHAT`, `TASK`, `EMAIL",
    phone_type "PhoneType" String = "SOFT_PHONE`, `DESK_PHONE") {phone_number "PhoneNumber" String}
  UserIdentityInfo "useridentityinfo" () {email "Email" String, first_name "FirstName" String,
    last_name "LastName" String, mobile "Mobile" String, secondary_email "SecondaryEmail" String}
  UserPhoneConfig "userphoneconfig" ()
    {after_contact_work_time_limit "AfterContactWorkTimeLimit" i64, auto_accept "AutoAccept" bool,
    desk_phone_number "DeskPhoneNumber" String, persistent_connection "PersistentConnection" bool,
    phone_type "PhoneType" String = "SOFT_PHONE`, `DESK_PHONE"}
  UserProficiency "userproficiency" (attribute_name "AttributeName" String,
    attribute_value "AttributeValue" String, level "Level" f64) {}
  VoiceEnhancementConfig "voiceenhancementconfig"
    (channel "Channel" String = "VOICE`, `CHAT`, `TASK`, `EMAIL",
    voice_enhancement_mode "VoiceEnhancementMode" String = "NONE`, `VOICE_ISOLATION`, `NOISE_SUPPRESSION")
    {}
}

resource! {
  UserHierarchyGroup UserHierarchyGroupRef "AWS::Connect::UserHierarchyGroup"
    (cfn "connect-userhierarchygroup") (instance_arn "InstanceArn" String, name "Name" String)
    {parent_group_arn "ParentGroupArn" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_user_hierarchy_group_arn "UserHierarchyGroupArn" String}
}

resource! {
  UserHierarchyStructure UserHierarchyStructureRef "AWS::Connect::UserHierarchyStructure"
    (cfn "connect-userhierarchystructure") (instance_arn "InstanceArn" String as new)
    {user_hierarchy_structure "UserHierarchyStructure" user_hierarchy_structure::UserHierarchyStructure}
    {attr_user_hierarchy_structure_arn "UserHierarchyStructureArn" String}
  mod user_hierarchy_structure
  LevelFive "levelfive" (name "Name" String) {hierarchy_level_arn "HierarchyLevelArn" String,
    hierarchy_level_id "HierarchyLevelId" String}
  LevelFour "levelfour" (name "Name" String) {hierarchy_level_arn "HierarchyLevelArn" String,
    hierarchy_level_id "HierarchyLevelId" String}
  LevelOne "levelone" (name "Name" String) {hierarchy_level_arn "HierarchyLevelArn" String,
    hierarchy_level_id "HierarchyLevelId" String}
  LevelThree "levelthree" (name "Name" String) {hierarchy_level_arn "HierarchyLevelArn" String,
    hierarchy_level_id "HierarchyLevelId" String}
  LevelTwo "leveltwo" (name "Name" String) {hierarchy_level_arn "HierarchyLevelArn" String,
    hierarchy_level_id "HierarchyLevelId" String}
  UserHierarchyStructure "userhierarchystructure" () {level_five "LevelFive" LevelFive,
    level_four "LevelFour" LevelFour, level_one "LevelOne" LevelOne,
    level_three "LevelThree" LevelThree, level_two "LevelTwo" LevelTwo}
}

resource! {
  View ViewRef "AWS::Connect::View" (cfn "connect-view") (actions "Actions" Vec<String>,
    instance_arn "InstanceArn" String, name "Name" String, template "Template" Json)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_view_arn "ViewArn" String,
    attr_view_content_sha256 "ViewContentSha256" String, attr_view_id "ViewId" String}
}

resource! {
  ViewVersion ViewVersionRef "AWS::Connect::ViewVersion" (cfn "connect-viewversion")
    (view_arn "ViewArn" String as new) {version_description "VersionDescription" String as new,
    view_content_sha256 "ViewContentSha256" String as new} {attr_version "Version" i64,
    attr_view_version_arn "ViewVersionArn" String}
}

resource! {
  Vocabulary VocabularyRef "AWS::Connect::Vocabulary" (cfn "connect-vocabulary")
    (content "Content" String as new, instance_id "InstanceId" String as new,
    language_code "LanguageCode" String = "ar-AE`, `de-CH`, `de-DE`, `en-AB`, `en-AU`, `en-GB`, `en-IE`, `en-IN`, `en-US`, `en-WL`, `es-ES`, `es-US`, `fr-CA`, `fr-FR`, `hi-IN`, `it-IT`, `ja-JP`, `ko-KR`, `pt-BR`, `pt-PT`, `zh-CN`, `en-NZ`, `en-ZA`, `ca-ES`, `da-DK`, `fi-FI`, `id-ID`, `ms-MY`, `nl-NL`, `no-NO`, `pl-PL`, `sv-SE`, `tl-PH" as new,
    vocabulary_name "VocabularyName" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_last_modified_time "LastModifiedTime" String,
    attr_state "State" String, attr_vocabulary_id "VocabularyId" String}
}

resource! {
  Workspace WorkspaceRef "AWS::Connect::Workspace" (cfn "connect-workspace")
    (instance_arn "InstanceArn" String as new, name "Name" String)
    {associations "Associations" Vec<String>, description "Description" String,
    media "Media" Vec<workspace::MediaItem>, pages "Pages" Vec<workspace::WorkspacePage>,
    tags "Tags" Vec<cfn::Tag>, theme "Theme" workspace::WorkspaceTheme, title "Title" String,
    visibility "Visibility" String = "ALL`, `ASSIGNED`, `NONE"} {attr_arn "Arn" String,
    attr_id "Id" String}
  mod workspace
  FontFamily "fontfamily" ()
    {default "Default" String = "ARIAL`, `COURIER_NEW`, `GEORGIA`, `TIMES_NEW_ROMAN`, `TREBUCHET`, `VERDANA"}
  MediaItem "mediaitem"
    (r#type "Type" String = "IMAGE_LOGO_LIGHT_FAVICON`, `IMAGE_LOGO_DARK_FAVICON`, `IMAGE_LOGO_LIGHT_HORIZONTAL`, `IMAGE_LOGO_DARK_HORIZONTAL")
    {source "Source" String}
  PaletteCanvas "palettecanvas" () {active_background "ActiveBackground" String,
    container_background "ContainerBackground" String, page_background "PageBackground" String}
  PaletteHeader "paletteheader" () {background "Background" String,
    invert_actions_colors "InvertActionsColors" bool, text "Text" String,
    text_hover "TextHover" String}
  PaletteNavigation "palettenavigation" () {background "Background" String,
    invert_actions_colors "InvertActionsColors" bool, text "Text" String,
    text_active "TextActive" String, text_background_active "TextBackgroundActive" String,
    text_background_hover "TextBackgroundHover" String, text_hover "TextHover" String}
  PalettePrimary "paletteprimary" () {active "Active" String, contrast_text "ContrastText" String,
    default "Default" String}
  WorkspacePage "workspacepage" (page "Page" String, resource_arn "ResourceArn" String)
    {input_data "InputData" String, slug "Slug" String}
  WorkspaceTheme "workspacetheme" () {dark "Dark" WorkspaceThemeConfig,
    light "Light" WorkspaceThemeConfig}
  WorkspaceThemeConfig "workspacethemeconfig" () {palette "Palette" WorkspaceThemePalette,
    typography "Typography" WorkspaceThemeTypography}
  WorkspaceThemePalette "workspacethemepalette" () {canvas "Canvas" PaletteCanvas,
    header "Header" PaletteHeader, navigation "Navigation" PaletteNavigation,
    primary "Primary" PalettePrimary}
  WorkspaceThemeTypography "workspacethemetypography" () {font_family "FontFamily" FontFamily}
}
