// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Connect`, with the feature `connect`.

use crate::cfn::define::*;

resource! {
  AgentStatus AgentStatusRef "AWS::Connect::AgentStatus" (instance_arn "InstanceArn" String,
    name "Name" String, state "State" String) {description "Description" String,
    display_order "DisplayOrder" i64, reset_order_number "ResetOrderNumber" bool,
    tags "Tags" Vec<cfn::Tag>, r#type "Type" String} {attr_agent_status_arn "AgentStatusArn" String,
    attr_last_modified_region "LastModifiedRegion" String,
    attr_last_modified_time "LastModifiedTime" f64}
}

resource! {
  ApprovedOrigin ApprovedOriginRef "AWS::Connect::ApprovedOrigin" (instance_id "InstanceId" String,
    origin "Origin" String) {} {}
}

resource! {
  ContactFlow ContactFlowRef "AWS::Connect::ContactFlow" (content "Content" String,
    instance_arn "InstanceArn" String, name "Name" String, r#type "Type" String)
    {description "Description" String, state "State" String, tags "Tags" Vec<cfn::Tag>}
    {attr_contact_flow_arn "ContactFlowArn" String}
}

resource! {
  ContactFlowModule ContactFlowModuleRef "AWS::Connect::ContactFlowModule"
    (content "Content" String, instance_arn "InstanceArn" String, name "Name" String)
    {description "Description" String,
    external_invocation_configuration "ExternalInvocationConfiguration" contact_flow_module::ExternalInvocationConfiguration,
    settings "Settings" String, state "State" String, tags "Tags" Vec<cfn::Tag>}
    {attr_contact_flow_module_arn "ContactFlowModuleArn" String, attr_status "Status" String}
}
shapes! { contact_flow_module "AWS::Connect::ContactFlowModule"
  ExternalInvocationConfiguration () {enabled "Enabled" bool}
}

resource! {
  ContactFlowModuleAlias ContactFlowModuleAliasRef "AWS::Connect::ContactFlowModuleAlias"
    (contact_flow_module_id "ContactFlowModuleId" String,
    contact_flow_module_version "ContactFlowModuleVersion" i64, name "Name" String)
    {description "Description" String} {attr_alias_id "AliasId" String,
    attr_contact_flow_module_alias_arn "ContactFlowModuleAliasARN" String}
}

resource! {
  ContactFlowModuleVersion ContactFlowModuleVersionRef "AWS::Connect::ContactFlowModuleVersion"
    (contact_flow_module_id "ContactFlowModuleId" String) {description "Description" String}
    {attr_contact_flow_module_version_arn "ContactFlowModuleVersionARN" String,
    attr_flow_module_content_sha256 "FlowModuleContentSha256" String, attr_version "Version" i64}
}

resource! {
  ContactFlowVersion ContactFlowVersionRef "AWS::Connect::ContactFlowVersion"
    (contact_flow_id "ContactFlowId" String) {description "Description" String}
    {attr_contact_flow_version_arn "ContactFlowVersionARN" String,
    attr_flow_content_sha256 "FlowContentSha256" String, attr_version "Version" i64}
}

resource! {
  DataLakeAssociation DataLakeAssociationRef "AWS::Connect::DataLakeAssociation"
    (data_set_id "DataSetId" String, instance_id "InstanceId" String)
    {target_account_id "TargetAccountId" String} {attr_resource_share_arn "ResourceShareArn" String,
    attr_resource_share_id "ResourceShareId" String}
}

resource! {
  DataTable DataTableRef "AWS::Connect::DataTable" (instance_arn "InstanceArn" String,
    name "Name" String, status "Status" String, time_zone "TimeZone" String,
    value_lock_level "ValueLockLevel" String) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_time "CreatedTime" f64,
    attr_last_modified_region "LastModifiedRegion" String,
    attr_last_modified_time "LastModifiedTime" f64, attr_lock_version "LockVersion" Json}
}

resource! {
  DataTableAttribute DataTableAttributeRef "AWS::Connect::DataTableAttribute"
    (data_table_arn "DataTableArn" String, instance_arn "InstanceArn" String, name "Name" String,
    value_type "ValueType" String) {description "Description" String, primary "Primary" bool,
    validation "Validation" data_table_attribute::Validation}
    {attr_attribute_id "AttributeId" String, attr_last_modified_region "LastModifiedRegion" String,
    attr_last_modified_time "LastModifiedTime" f64, attr_lock_version "LockVersion" Json}
}
shapes! { data_table_attribute "AWS::Connect::DataTableAttribute"
  Enum () {strict "Strict" bool, values "Values" Vec<String>}
  Validation () {r#enum "Enum" Enum, exclusive_maximum "ExclusiveMaximum" f64,
    exclusive_minimum "ExclusiveMinimum" f64, maximum "Maximum" f64, max_length "MaxLength" i64,
    max_values "MaxValues" i64, minimum "Minimum" f64, min_length "MinLength" i64,
    min_values "MinValues" i64, multiple_of "MultipleOf" f64}
}

resource! {
  DataTableRecord DataTableRecordRef "AWS::Connect::DataTableRecord"
    (data_table_arn "DataTableArn" String,
    data_table_record "DataTableRecord" data_table_record::DataTableRecord,
    instance_arn "InstanceArn" String) {} {attr_record_id "RecordId" String}
}
shapes! { data_table_record "AWS::Connect::DataTableRecord"
  DataTableRecord (values "Values" Vec<Value>) {primary_values "PrimaryValues" Vec<Value>}
  Value () {attribute_id "AttributeId" String, attribute_value "AttributeValue" String}
}

resource! {
  EmailAddress EmailAddressRef "AWS::Connect::EmailAddress" (email_address "EmailAddress" String,
    instance_arn "InstanceArn" String)
    {alias_configurations "AliasConfigurations" Vec<email_address::AliasConfiguration>,
    description "Description" String, display_name "DisplayName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_email_address_arn "EmailAddressArn" String}
}
shapes! { email_address "AWS::Connect::EmailAddress"
  AliasConfiguration (email_address_arn "EmailAddressArn" String) {}
}

resource! {
  EvaluationForm EvaluationFormRef "AWS::Connect::EvaluationForm"
    (instance_arn "InstanceArn" String, items "Items" Vec<evaluation_form::EvaluationFormBaseItem>,
    status "Status" String, title "Title" String) {ai_version "AIVersion" String,
    auto_evaluation_configuration "AutoEvaluationConfiguration" evaluation_form::AutoEvaluationConfiguration,
    description "Description" String,
    language_configuration "LanguageConfiguration" evaluation_form::EvaluationFormLanguageConfiguration,
    review_configuration "ReviewConfiguration" evaluation_form::EvaluationReviewConfiguration,
    scoring_strategy "ScoringStrategy" evaluation_form::ScoringStrategy, tags "Tags" Vec<cfn::Tag>,
    target_configuration "TargetConfiguration" evaluation_form::EvaluationFormTargetConfiguration}
    {attr_evaluation_form_arn "EvaluationFormArn" String}
}
shapes! { evaluation_form "AWS::Connect::EvaluationForm"
  AutoEvaluationConfiguration () {enabled "Enabled" bool}
  AutomaticFailConfiguration () {target_section "TargetSection" String}
  EvaluationFormBaseItem (section "Section" EvaluationFormSection) {}
  EvaluationFormItem () {question "Question" EvaluationFormQuestion,
    section "Section" EvaluationFormSection}
  EvaluationFormItemEnablementCondition
    (operands "Operands" Vec<EvaluationFormItemEnablementConditionOperand>)
    {operator "Operator" String}
  EvaluationFormItemEnablementConditionOperand ()
    {condition "Condition" EvaluationFormItemEnablementCondition,
    expression "Expression" EvaluationFormItemEnablementExpression}
  EvaluationFormItemEnablementConfiguration (action "Action" String,
    condition "Condition" EvaluationFormItemEnablementCondition)
    {default_action "DefaultAction" String}
  EvaluationFormItemEnablementExpression (comparator "Comparator" String,
    source "Source" EvaluationFormItemEnablementSource,
    values "Values" Vec<EvaluationFormItemEnablementSourceValue>) {}
  EvaluationFormItemEnablementSource (r#type "Type" String)
    {ai_metrics_field "AiMetricsField" String, contact_attribute_key "ContactAttributeKey" String,
    contact_field "ContactField" String, evaluation_metadata_field "EvaluationMetadataField" String,
    ref_id "RefId" String, segment_attribute_key "SegmentAttributeKey" String}
  EvaluationFormItemEnablementSourceValue () {boolean_value "BooleanValue" bool,
    numeric_value "NumericValue" f64, ref_id "RefId" String, string_value "StringValue" String,
    r#type "Type" String}
  EvaluationFormLanguageConfiguration () {form_language "FormLanguage" String}
  EvaluationFormMetricConfiguration (metric_name "MetricName" String,
    metric_type "MetricType" String) {}
  EvaluationFormMultiSelectQuestionAutomation ()
    {answer_source "AnswerSource" EvaluationFormQuestionAutomationAnswerSource,
    default_option_ref_ids "DefaultOptionRefIds" Vec<String>,
    options "Options" Vec<EvaluationFormMultiSelectQuestionAutomationOption>}
  EvaluationFormMultiSelectQuestionAutomationOption
    (rule_category "RuleCategory" MultiSelectQuestionRuleCategoryAutomation) {}
  EvaluationFormMultiSelectQuestionOption (ref_id "RefId" String, text "Text" String)
    {automatic_fail "AutomaticFail" bool,
    automatic_fail_configuration "AutomaticFailConfiguration" AutomaticFailConfiguration,
    points_configuration "PointsConfiguration" QuestionOptionPointsConfiguration, score "Score" i64}
  EvaluationFormMultiSelectQuestionProperties
    (options "Options" Vec<EvaluationFormMultiSelectQuestionOption>)
    {automation "Automation" EvaluationFormMultiSelectQuestionAutomation,
    display_as "DisplayAs" String}
  EvaluationFormNumericQuestionAutomation ()
    {answer_source "AnswerSource" EvaluationFormQuestionAutomationAnswerSource,
    property_value "PropertyValue" NumericQuestionPropertyValueAutomation}
  EvaluationFormNumericQuestionOption (max_value "MaxValue" i64, min_value "MinValue" i64)
    {automatic_fail "AutomaticFail" bool,
    automatic_fail_configuration "AutomaticFailConfiguration" AutomaticFailConfiguration,
    points_configuration "PointsConfiguration" QuestionOptionPointsConfiguration, score "Score" i64}
  EvaluationFormNumericQuestionProperties (max_value "MaxValue" i64, min_value "MinValue" i64)
    {automation "Automation" EvaluationFormNumericQuestionAutomation,
    options "Options" Vec<EvaluationFormNumericQuestionOption>}
  EvaluationFormQuestion (question_type "QuestionType" String, ref_id "RefId" String,
    title "Title" String) {enablement "Enablement" EvaluationFormItemEnablementConfiguration,
    instructions "Instructions" String,
    metric_configuration "MetricConfiguration" EvaluationFormMetricConfiguration,
    not_applicable_enabled "NotApplicableEnabled" bool,
    question_type_properties "QuestionTypeProperties" EvaluationFormQuestionTypeProperties,
    scoring_configuration "ScoringConfiguration" EvaluationFormQuestionScoringConfiguration,
    weight "Weight" f64}
  EvaluationFormQuestionAutomationAnswerSource (source_type "SourceType" String) {}
  EvaluationFormQuestionScoringConfiguration ()
    {is_excluded_from_scoring "IsExcludedFromScoring" bool,
    points_configuration "PointsConfiguration" QuestionPointsConfiguration,
    score_thresholds "ScoreThresholds" Vec<EvaluationFormScoreThreshold>}
  EvaluationFormQuestionTypeProperties ()
    {multi_select "MultiSelect" EvaluationFormMultiSelectQuestionProperties,
    numeric "Numeric" EvaluationFormNumericQuestionProperties,
    single_select "SingleSelect" EvaluationFormSingleSelectQuestionProperties,
    text "Text" EvaluationFormTextQuestionProperties}
  EvaluationFormScoreThreshold (performance_category "PerformanceCategory" String)
    {max_score_percentage "MaxScorePercentage" f64, min_score_percentage "MinScorePercentage" f64}
  EvaluationFormSection (ref_id "RefId" String, title "Title" String)
    {instructions "Instructions" String, is_excluded_from_scoring "IsExcludedFromScoring" bool,
    items "Items" Vec<EvaluationFormItem>,
    score_thresholds "ScoreThresholds" Vec<EvaluationFormScoreThreshold>, weight "Weight" f64}
  EvaluationFormSingleSelectQuestionAutomation ()
    {answer_source "AnswerSource" EvaluationFormQuestionAutomationAnswerSource,
    default_option_ref_id "DefaultOptionRefId" String,
    options "Options" Vec<EvaluationFormSingleSelectQuestionAutomationOption>}
  EvaluationFormSingleSelectQuestionAutomationOption
    (rule_category "RuleCategory" SingleSelectQuestionRuleCategoryAutomation) {}
  EvaluationFormSingleSelectQuestionOption (ref_id "RefId" String, text "Text" String)
    {automatic_fail "AutomaticFail" bool,
    automatic_fail_configuration "AutomaticFailConfiguration" AutomaticFailConfiguration,
    points_configuration "PointsConfiguration" QuestionOptionPointsConfiguration, score "Score" i64}
  EvaluationFormSingleSelectQuestionProperties
    (options "Options" Vec<EvaluationFormSingleSelectQuestionOption>)
    {automation "Automation" EvaluationFormSingleSelectQuestionAutomation,
    display_as "DisplayAs" String}
  EvaluationFormTargetConfiguration (contact_interaction_type "ContactInteractionType" String) {}
  EvaluationFormTextQuestionAutomation ()
    {answer_source "AnswerSource" EvaluationFormQuestionAutomationAnswerSource}
  EvaluationFormTextQuestionProperties ()
    {automation "Automation" EvaluationFormTextQuestionAutomation}
  EvaluationReviewConfiguration
    (review_notification_recipients "ReviewNotificationRecipients" Vec<EvaluationReviewNotificationRecipient>)
    {eligibility_days "EligibilityDays" i64}
  EvaluationReviewNotificationRecipient (r#type "Type" String,
    value "Value" EvaluationReviewNotificationRecipientValue) {}
  EvaluationReviewNotificationRecipientValue () {user_id "UserId" String}
  MultiSelectQuestionRuleCategoryAutomation (category "Category" String,
    condition "Condition" String, option_ref_ids "OptionRefIds" Vec<String>) {}
  NumericQuestionPropertyValueAutomation (label "Label" String) {}
  QuestionOptionPointsConfiguration (point_value "PointValue" i64) {is_bonus "IsBonus" bool}
  QuestionPointsConfiguration () {is_bonus "IsBonus" bool, max_point_value "MaxPointValue" i64,
    min_point_value "MinPointValue" i64}
  ScoringStrategy (mode "Mode" String, status "Status" String)
    {score_thresholds "ScoreThresholds" Vec<EvaluationFormScoreThreshold>}
  SingleSelectQuestionRuleCategoryAutomation (category "Category" String,
    condition "Condition" String, option_ref_id "OptionRefId" String) {}
}

resource! {
  HoursOfOperation HoursOfOperationRef "AWS::Connect::HoursOfOperation"
    (config "Config" Vec<hours_of_operation::HoursOfOperationConfig>,
    instance_arn "InstanceArn" String, name "Name" String, time_zone "TimeZone" String)
    {child_hours_of_operations "ChildHoursOfOperations" Vec<hours_of_operation::HoursOfOperationsIdentifier>,
    description "Description" String,
    hours_of_operation_overrides "HoursOfOperationOverrides" Vec<hours_of_operation::HoursOfOperationOverride>,
    parent_hours_of_operations "ParentHoursOfOperations" Vec<hours_of_operation::HoursOfOperationsIdentifier>,
    tags "Tags" Vec<cfn::Tag>} {attr_hours_of_operation_arn "HoursOfOperationArn" String}
}
shapes! { hours_of_operation "AWS::Connect::HoursOfOperation"
  HoursOfOperationConfig (day "Day" String, end_time "EndTime" HoursOfOperationTimeSlice,
    start_time "StartTime" HoursOfOperationTimeSlice) {}
  HoursOfOperationOverride (effective_from "EffectiveFrom" String,
    effective_till "EffectiveTill" String,
    override_config "OverrideConfig" Vec<HoursOfOperationOverrideConfig>,
    override_name "OverrideName" String)
    {hours_of_operation_override_id "HoursOfOperationOverrideId" String,
    override_description "OverrideDescription" String, override_type "OverrideType" String,
    recurrence_config "RecurrenceConfig" RecurrenceConfig}
  HoursOfOperationOverrideConfig (day "Day" String, end_time "EndTime" OverrideTimeSlice,
    start_time "StartTime" OverrideTimeSlice) {}
  HoursOfOperationTimeSlice (hours "Hours" i64, minutes "Minutes" i64) {}
  HoursOfOperationsIdentifier (id "Id" String) {name "Name" String}
  OverrideTimeSlice (hours "Hours" i64, minutes "Minutes" i64) {}
  RecurrenceConfig (recurrence_pattern "RecurrencePattern" RecurrencePattern) {}
  RecurrencePattern () {by_month "ByMonth" Vec<i64>, by_month_day "ByMonthDay" Vec<i64>,
    by_weekday_occurrence "ByWeekdayOccurrence" Vec<i64>, frequency "Frequency" String,
    interval "Interval" i64}
}

resource! {
  Instance InstanceRef "AWS::Connect::Instance" (attributes "Attributes" instance::Attributes,
    identity_management_type "IdentityManagementType" String) {directory_id "DirectoryId" String,
    instance_alias "InstanceAlias" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_id "Id" String,
    attr_instance_status "InstanceStatus" String, attr_service_role "ServiceRole" String}
}
shapes! { instance "AWS::Connect::Instance"
  Attributes (inbound_calls "InboundCalls" bool, outbound_calls "OutboundCalls" bool)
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
    (instance_arn "InstanceArn" String, resource_type "ResourceType" String,
    storage_type "StorageType" String)
    {kinesis_firehose_config "KinesisFirehoseConfig" instance_storage_config::KinesisFirehoseConfig,
    kinesis_stream_config "KinesisStreamConfig" instance_storage_config::KinesisStreamConfig,
    kinesis_video_stream_config "KinesisVideoStreamConfig" instance_storage_config::KinesisVideoStreamConfig,
    s3_config "S3Config" instance_storage_config::S3Config}
    {attr_association_id "AssociationId" String}
}
shapes! { instance_storage_config "AWS::Connect::InstanceStorageConfig"
  EncryptionConfig (encryption_type "EncryptionType" String, key_id "KeyId" String) {}
  KinesisFirehoseConfig (firehose_arn "FirehoseArn" String) {}
  KinesisStreamConfig (stream_arn "StreamArn" String) {}
  KinesisVideoStreamConfig (encryption_config "EncryptionConfig" EncryptionConfig,
    prefix "Prefix" String, retention_period_hours "RetentionPeriodHours" f64) {}
  S3Config (bucket_name "BucketName" String, bucket_prefix "BucketPrefix" String)
    {encryption_config "EncryptionConfig" EncryptionConfig}
}

resource! {
  IntegrationAssociation IntegrationAssociationRef "AWS::Connect::IntegrationAssociation"
    (instance_id "InstanceId" String, integration_arn "IntegrationArn" String,
    integration_type "IntegrationType" String)
    {source_application_name "SourceApplicationName" String,
    source_application_url "SourceApplicationUrl" String, source_type "SourceType" String,
    tags "Tags" Vec<cfn::Tag>} {attr_integration_association_id "IntegrationAssociationId" String}
}

resource! {
  Metric MetricRef "AWS::Connect::Metric" (instance_arn "InstanceArn" String,
    metric_calculation "MetricCalculation" metric::MetricCalculation, name "Name" String,
    status "Status" String, unit "Unit" String) {description "Description" String,
    positive_trend_indicator "PositiveTrendIndicator" String, tags "Tags" Vec<cfn::Tag>}
    {attr_category "Category" String, attr_created_time "CreatedTime" f64,
    attr_created_user "CreatedUser" Json, attr_creation_method "CreationMethod" String,
    attr_effective_time "EffectiveTime" f64, attr_filters "Filters" Json,
    attr_groupings "Groupings" Vec<String>, attr_last_modified_region "LastModifiedRegion" String,
    attr_last_modified_time "LastModifiedTime" f64, attr_last_modified_user "LastModifiedUser" Json,
    attr_metric_arn "MetricArn" String, attr_primary_event_source "PrimaryEventSource" String,
    attr_primary_event_source_effective_timestamp_type "PrimaryEventSourceEffectiveTimestampType" String,
    attr_refresh_rate "RefreshRate" i64, attr_supported_stats "SupportedStats" Vec<String>,
    attr_supports_custom_calculation "SupportsCustomCalculation" bool,
    attr_supports_preaggregate_calculation "SupportsPreaggregateCalculation" bool,
    attr_type "Type" String}
}
shapes! { metric "AWS::Connect::Metric"
  CalculationComponent (alias "Alias" String) {metric_filters "MetricFilters" Vec<MetricFilter>,
    metric_id "MetricId" String, metric_name "MetricName" String}
  MetricCalculation (calculation "Calculation" String,
    calculation_components "CalculationComponents" Vec<CalculationComponent>) {}
  MetricFilter (metric_filter_key "MetricFilterKey" String)
    {boolean_condition "BooleanCondition" MetricFilterBooleanCondition, negate "Negate" bool,
    number_condition "NumberCondition" MetricFilterNumberCondition,
    string_condition "StringCondition" MetricFilterStringCondition}
  MetricFilterBooleanCondition (comparison "Comparison" String) {}
  MetricFilterNumberCondition (comparison "Comparison" String, values "Values" Vec<f64>) {}
  MetricFilterStringCondition (comparison "Comparison" String, values "Values" Vec<String>) {}
}

resource! {
  Notification NotificationRef "AWS::Connect::Notification"
    (content "Content" notification::NotificationContent, instance_arn "InstanceArn" String)
    {expires_at "ExpiresAt" String, priority "Priority" String, recipients "Recipients" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_id "Id" String}
}
shapes! { notification "AWS::Connect::Notification"
  NotificationContent () {de_de "DeDE" String, en_us "EnUS" String, es_es "EsES" String,
    fr_fr "FrFR" String, id_id "IdID" String, it_it "ItIT" String, ja_jp "JaJP" String,
    ko_kr "KoKR" String, pt_br "PtBR" String, zh_cn "ZhCN" String, zh_tw "ZhTW" String}
}

resource! {
  PhoneNumber PhoneNumberRef "AWS::Connect::PhoneNumber" (target_arn "TargetArn" String)
    {country_code "CountryCode" String, description "Description" String, prefix "Prefix" String,
    source_phone_number_arn "SourcePhoneNumberArn" String, tags "Tags" Vec<cfn::Tag>,
    r#type "Type" String} {attr_address "Address" String,
    attr_phone_number_arn "PhoneNumberArn" String}
}

resource! {
  PredefinedAttribute PredefinedAttributeRef "AWS::Connect::PredefinedAttribute"
    (instance_arn "InstanceArn" String, name "Name" String)
    {attribute_configuration "AttributeConfiguration" predefined_attribute::AttributeConfiguration,
    purposes "Purposes" Vec<String>, values "Values" predefined_attribute::Values}
    {attr_last_modified_region "LastModifiedRegion" String,
    attr_last_modified_time "LastModifiedTime" f64}
}
shapes! { predefined_attribute "AWS::Connect::PredefinedAttribute"
  AttributeConfiguration ()
    {enable_value_validation_on_association "EnableValueValidationOnAssociation" bool,
    is_read_only "IsReadOnly" bool}
  Values () {string_list "StringList" Vec<String>}
}

resource! {
  Prompt PromptRef "AWS::Connect::Prompt" (instance_arn "InstanceArn" String, name "Name" String)
    {description "Description" String, s3_uri "S3Uri" String, tags "Tags" Vec<cfn::Tag>}
    {attr_prompt_arn "PromptArn" String}
}

resource! {
  Queue QueueRef "AWS::Connect::Queue" (hours_of_operation_arn "HoursOfOperationArn" String,
    instance_arn "InstanceArn" String, name "Name" String)
    {additional_email_addresses "AdditionalEmailAddresses" Vec<queue::EmailAddress>,
    description "Description" String, max_contacts "MaxContacts" i64,
    outbound_caller_config "OutboundCallerConfig" queue::OutboundCallerConfig,
    outbound_email_config "OutboundEmailConfig" queue::OutboundEmailConfig,
    quick_connect_arns "QuickConnectArns" Vec<String>, status "Status" String,
    tags "Tags" Vec<cfn::Tag>} {attr_last_modified_region "LastModifiedRegion" String,
    attr_last_modified_time "LastModifiedTime" f64, attr_queue_arn "QueueArn" String,
    attr_type "Type" String}
}
shapes! { queue "AWS::Connect::Queue"
  EmailAddress (email_address_arn "EmailAddressArn" String) {}
  OutboundCallerConfig () {outbound_caller_id_name "OutboundCallerIdName" String,
    outbound_caller_id_number_arn "OutboundCallerIdNumberArn" String,
    outbound_flow_arn "OutboundFlowArn" String}
  OutboundEmailConfig () {outbound_email_address_id "OutboundEmailAddressId" String}
}

resource! {
  QuickConnect QuickConnectRef "AWS::Connect::QuickConnect" (instance_arn "InstanceArn" String,
    name "Name" String, quick_connect_config "QuickConnectConfig" quick_connect::QuickConnectConfig)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_quick_connect_arn "QuickConnectArn" String,
    attr_quick_connect_type "QuickConnectType" String}
}
shapes! { quick_connect "AWS::Connect::QuickConnect"
  FlowQuickConnectConfig (contact_flow_arn "ContactFlowArn" String) {}
  PhoneNumberQuickConnectConfig (phone_number "PhoneNumber" String) {}
  QueueQuickConnectConfig (contact_flow_arn "ContactFlowArn" String, queue_arn "QueueArn" String) {}
  QuickConnectConfig (quick_connect_type "QuickConnectType" String)
    {flow_config "FlowConfig" FlowQuickConnectConfig,
    phone_config "PhoneConfig" PhoneNumberQuickConnectConfig,
    queue_config "QueueConfig" QueueQuickConnectConfig,
    user_config "UserConfig" UserQuickConnectConfig}
  UserQuickConnectConfig (contact_flow_arn "ContactFlowArn" String, user_arn "UserArn" String) {}
}

resource! {
  RoutingProfile RoutingProfileRef "AWS::Connect::RoutingProfile"
    (default_outbound_queue_arn "DefaultOutboundQueueArn" String, description "Description" String,
    instance_arn "InstanceArn" String,
    media_concurrencies "MediaConcurrencies" Vec<routing_profile::MediaConcurrency>,
    name "Name" String) {agent_availability_timer "AgentAvailabilityTimer" String,
    manual_assignment_queue_configs "ManualAssignmentQueueConfigs" Vec<routing_profile::RoutingProfileManualAssignmentQueueConfig>,
    queue_configs "QueueConfigs" Vec<routing_profile::RoutingProfileQueueConfig>,
    tags "Tags" Vec<cfn::Tag>} {attr_routing_profile_arn "RoutingProfileArn" String}
}
shapes! { routing_profile "AWS::Connect::RoutingProfile"
  CrossChannelBehavior (behavior_type "BehaviorType" String) {}
  MediaConcurrency (channel "Channel" String, concurrency "Concurrency" i64)
    {cross_channel_behavior "CrossChannelBehavior" CrossChannelBehavior}
  RoutingProfileManualAssignmentQueueConfig
    (queue_reference "QueueReference" RoutingProfileQueueReference) {}
  RoutingProfileQueueConfig (delay "Delay" i64, priority "Priority" i64,
    queue_reference "QueueReference" RoutingProfileQueueReference) {}
  RoutingProfileQueueReference (channel "Channel" String, queue_arn "QueueArn" String) {}
}

resource! {
  Rule RuleRef "AWS::Connect::Rule" (actions "Actions" rule::Actions, function "Function" String,
    instance_arn "InstanceArn" String, name "Name" String, publish_status "PublishStatus" String,
    trigger_event_source "TriggerEventSource" rule::RuleTriggerEventSource)
    {pre_evaluation_filters "PreEvaluationFilters" rule::PreEvaluationFilters,
    tags "Tags" Vec<cfn::Tag>} {attr_rule_arn "RuleArn" String,
    attr_rule_capability_tiers "RuleCapabilityTiers" Vec<String>}
}
shapes! { rule "AWS::Connect::Rule"
  Actions () {assign_contact_category_actions "AssignContactCategoryActions" Vec<Json>,
    assign_sla_actions "AssignSlaActions" Vec<AssignSlaAction>,
    create_case_actions "CreateCaseActions" Vec<CreateCaseAction>,
    end_associated_tasks_actions "EndAssociatedTasksActions" Vec<Json>,
    event_bridge_actions "EventBridgeActions" Vec<EventBridgeAction>,
    send_in_app_notification_actions "SendInAppNotificationActions" Vec<SendInAppNotificationAction>,
    send_notification_actions "SendNotificationActions" Vec<SendNotificationAction>,
    submit_auto_evaluation_actions "SubmitAutoEvaluationActions" Vec<SubmitAutoEvaluationAction>,
    task_actions "TaskActions" Vec<TaskAction>,
    update_case_actions "UpdateCaseActions" Vec<UpdateCaseAction>}
  AssignSlaAction (case_sla_configuration "CaseSlaConfiguration" CaseSlaConfiguration,
    sla_assignment_type "SlaAssignmentType" String) {}
  CaseSlaConfiguration (name "Name" String, target_sla_minutes "TargetSlaMinutes" f64,
    r#type "Type" String) {field_id "FieldId" String,
    target_field_values "TargetFieldValues" Vec<SlaTargetFieldValue>}
  CreateCaseAction (fields "Fields" Vec<Field>, template_id "TemplateId" String) {}
  EventBridgeAction (name "Name" String) {}
  Field (id "Id" String, value "Value" FieldValue) {}
  FieldValue () {boolean_value "BooleanValue" bool, double_value "DoubleValue" f64,
    empty_value "EmptyValue" Json, string_value "StringValue" String}
  InAppNotificationRecipientType () {user_arns "UserArns" Vec<String>,
    user_tags "UserTags" Dict<String>}
  NotificationContent () {de_de "DeDE" String, en_us "EnUS" String, es_es "EsES" String,
    fr_fr "FrFR" String, id_id "IdID" String, it_it "ItIT" String, ja_jp "JaJP" String,
    ko_kr "KoKR" String, pt_br "PtBR" String, zh_cn "ZhCN" String, zh_tw "ZhTW" String}
  NotificationRecipientType () {user_arns "UserArns" Vec<String>, user_tags "UserTags" Dict<String>}
  PreEvaluationFilter (filter_key "FilterKey" String, filter_type "FilterType" String,
    filter_value "FilterValue" String, operator "Operator" String,
    resource_type "ResourceType" String) {}
  PreEvaluationFilters () {and_conditions "AndConditions" Vec<PreEvaluationFilter>}
  Reference (r#type "Type" String, value "Value" String) {}
  RuleTriggerEventSource (event_source_name "EventSourceName" String)
    {integration_association_arn "IntegrationAssociationArn" String}
  SendInAppNotificationAction (content "Content" NotificationContent,
    recipient "Recipient" InAppNotificationRecipientType)
    {exclusion "Exclusion" InAppNotificationRecipientType, priority "Priority" String}
  SendNotificationAction (content "Content" String, content_type "ContentType" String,
    delivery_method "DeliveryMethod" String, recipient "Recipient" NotificationRecipientType)
    {exclusion "Exclusion" NotificationRecipientType, subject "Subject" String}
  SlaTargetFieldValue () {string_value "StringValue" String}
  SubmitAutoEvaluationAction (evaluation_form_arn "EvaluationFormArn" String) {}
  TaskAction (contact_flow_arn "ContactFlowArn" String, name "Name" String)
    {description "Description" String, references "References" Dict<Reference>}
  UpdateCaseAction (fields "Fields" Vec<Field>) {}
}

resource! {
  SecurityKey SecurityKeyRef "AWS::Connect::SecurityKey" (instance_id "InstanceId" String,
    key "Key" String) {} {attr_association_id "AssociationId" String}
}

resource! {
  SecurityProfile SecurityProfileRef "AWS::Connect::SecurityProfile"
    (instance_arn "InstanceArn" String, security_profile_name "SecurityProfileName" String)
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
}
shapes! { security_profile "AWS::Connect::SecurityProfile"
  Application () {application_permissions "ApplicationPermissions" Vec<String>,
    namespace "Namespace" String, r#type "Type" String}
  DataTableAccessControlConfiguration ()
    {primary_attribute_access_control_configuration "PrimaryAttributeAccessControlConfiguration" PrimaryAttributeAccessControlConfigurationItem}
  FlowModule () {flow_module_id "FlowModuleId" String, r#type "Type" String}
  GranularAccessControlConfiguration ()
    {data_table_access_control_configuration "DataTableAccessControlConfiguration" DataTableAccessControlConfiguration}
  PrimaryAttributeAccessControlConfigurationItem ()
    {primary_attribute_values "PrimaryAttributeValues" Vec<PrimaryAttributeValue>}
  PrimaryAttributeValue () {access_type "AccessType" String, attribute_name "AttributeName" String,
    values "Values" Vec<String>}
}

resource! {
  TaskTemplate TaskTemplateRef "AWS::Connect::TaskTemplate" (instance_arn "InstanceArn" String)
    {client_token "ClientToken" String, constraints "Constraints" task_template::Constraints,
    contact_flow_arn "ContactFlowArn" String,
    contact_hooks "ContactHooks" task_template::ContactHooks,
    defaults "Defaults" Vec<task_template::DefaultFieldValue>, description "Description" String,
    fields "Fields" Vec<task_template::Field>, name "Name" String,
    self_assign_contact_flow_arn "SelfAssignContactFlowArn" String, status "Status" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { task_template "AWS::Connect::TaskTemplate"
  Constraints () {invisible_fields "InvisibleFields" Vec<InvisibleFieldInfo>,
    read_only_fields "ReadOnlyFields" Vec<ReadOnlyFieldInfo>,
    required_fields "RequiredFields" Vec<RequiredFieldInfo>}
  ContactHooks () {wrap_up_flow_arn "WrapUpFlowArn" String}
  DefaultFieldValue (default_value "DefaultValue" String, id "Id" FieldIdentifier) {}
  Field (id "Id" FieldIdentifier, r#type "Type" String) {description "Description" String,
    single_select_options "SingleSelectOptions" Vec<String>}
  FieldIdentifier (name "Name" String) {}
  InvisibleFieldInfo (id "Id" FieldIdentifier) {}
  ReadOnlyFieldInfo (id "Id" FieldIdentifier) {}
  RequiredFieldInfo (id "Id" FieldIdentifier) {}
}

resource! {
  TestCase TestCaseRef "AWS::Connect::TestCase" (content "Content" String,
    instance_arn "InstanceArn" String, name "Name" String) {description "Description" String,
    entry_point "EntryPoint" test_case::EntryPoint, initialization_data "InitializationData" String,
    status "Status" String, tags "Tags" Vec<cfn::Tag>}
    {attr_last_modified_region "LastModifiedRegion" String,
    attr_last_modified_time "LastModifiedTime" f64, attr_test_case_arn "TestCaseArn" String}
}
shapes! { test_case "AWS::Connect::TestCase"
  ChatEntryPointParameters () {flow_id "FlowId" String}
  EntryPoint () {chat_entry_point_parameters "ChatEntryPointParameters" ChatEntryPointParameters,
    r#type "Type" String,
    voice_call_entry_point_parameters "VoiceCallEntryPointParameters" VoiceCallEntryPointParameters}
  VoiceCallEntryPointParameters () {destination_phone_number "DestinationPhoneNumber" String,
    flow_id "FlowId" String, source_phone_number "SourcePhoneNumber" String}
}

resource! {
  TrafficDistributionGroup TrafficDistributionGroupRef "AWS::Connect::TrafficDistributionGroup"
    (instance_arn "InstanceArn" String, name "Name" String) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_is_default "IsDefault" bool, attr_status "Status" String,
    attr_traffic_distribution_group_arn "TrafficDistributionGroupArn" String}
}

resource! {
  UseCase UseCaseRef "AWS::Connect::UseCase" (instance_id "InstanceId" String,
    integration_association_id "IntegrationAssociationId" String,
    use_case_type "UseCaseType" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_use_case_arn "UseCaseArn" String, attr_use_case_id "UseCaseId" String}
}

resource! {
  User UserRef "AWS::Connect::User" (instance_arn "InstanceArn" String,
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
}
shapes! { user "AWS::Connect::User"
  AfterContactWorkConfig () {after_contact_work_mode "AfterContactWorkMode" String,
    after_contact_work_time_limit "AfterContactWorkTimeLimit" i64}
  AfterContactWorkConfigPerChannel
    (after_contact_work_config "AfterContactWorkConfig" AfterContactWorkConfig,
    channel "Channel" String)
    {agent_first_callback_after_contact_work_config "AgentFirstCallbackAfterContactWorkConfig" AfterContactWorkConfig}
  AutoAcceptConfig (auto_accept "AutoAccept" bool, channel "Channel" String)
    {agent_first_callback_auto_accept "AgentFirstCallbackAutoAccept" bool}
  PersistentConnectionConfig (channel "Channel" String,
    persistent_connection "PersistentConnection" bool) {}
  PhoneNumberConfig (channel "Channel" String, phone_type "PhoneType" String)
    {phone_number "PhoneNumber" String}
  UserIdentityInfo () {email "Email" String, first_name "FirstName" String,
    last_name "LastName" String, mobile "Mobile" String, secondary_email "SecondaryEmail" String}
  UserPhoneConfig () {after_contact_work_time_limit "AfterContactWorkTimeLimit" i64,
    auto_accept "AutoAccept" bool, desk_phone_number "DeskPhoneNumber" String,
    persistent_connection "PersistentConnection" bool, phone_type "PhoneType" String}
  UserProficiency (attribute_name "AttributeName" String, attribute_value "AttributeValue" String,
    level "Level" f64) {}
  VoiceEnhancementConfig (channel "Channel" String,
    voice_enhancement_mode "VoiceEnhancementMode" String) {}
}

resource! {
  UserHierarchyGroup UserHierarchyGroupRef "AWS::Connect::UserHierarchyGroup"
    (instance_arn "InstanceArn" String, name "Name" String)
    {parent_group_arn "ParentGroupArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_user_hierarchy_group_arn "UserHierarchyGroupArn" String}
}

resource! {
  UserHierarchyStructure UserHierarchyStructureRef "AWS::Connect::UserHierarchyStructure"
    (instance_arn "InstanceArn" String)
    {user_hierarchy_structure "UserHierarchyStructure" user_hierarchy_structure::UserHierarchyStructure}
    {attr_user_hierarchy_structure_arn "UserHierarchyStructureArn" String}
}
shapes! { user_hierarchy_structure "AWS::Connect::UserHierarchyStructure"
  LevelFive (name "Name" String) {hierarchy_level_arn "HierarchyLevelArn" String,
    hierarchy_level_id "HierarchyLevelId" String}
  LevelFour (name "Name" String) {hierarchy_level_arn "HierarchyLevelArn" String,
    hierarchy_level_id "HierarchyLevelId" String}
  LevelOne (name "Name" String) {hierarchy_level_arn "HierarchyLevelArn" String,
    hierarchy_level_id "HierarchyLevelId" String}
  LevelThree (name "Name" String) {hierarchy_level_arn "HierarchyLevelArn" String,
    hierarchy_level_id "HierarchyLevelId" String}
  LevelTwo (name "Name" String) {hierarchy_level_arn "HierarchyLevelArn" String,
    hierarchy_level_id "HierarchyLevelId" String}
  UserHierarchyStructure () {level_five "LevelFive" LevelFive, level_four "LevelFour" LevelFour,
    level_one "LevelOne" LevelOne, level_three "LevelThree" LevelThree,
    level_two "LevelTwo" LevelTwo}
}

resource! {
  View ViewRef "AWS::Connect::View" (actions "Actions" Vec<String>,
    instance_arn "InstanceArn" String, name "Name" String, template "Template" Json)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_view_arn "ViewArn" String,
    attr_view_content_sha256 "ViewContentSha256" String, attr_view_id "ViewId" String}
}

resource! {
  ViewVersion ViewVersionRef "AWS::Connect::ViewVersion" (view_arn "ViewArn" String)
    {version_description "VersionDescription" String,
    view_content_sha256 "ViewContentSha256" String} {attr_version "Version" i64,
    attr_view_version_arn "ViewVersionArn" String}
}

resource! {
  Vocabulary VocabularyRef "AWS::Connect::Vocabulary" (content "Content" String,
    instance_id "InstanceId" String, language_code "LanguageCode" String,
    vocabulary_name "VocabularyName" String) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_last_modified_time "LastModifiedTime" String, attr_state "State" String,
    attr_vocabulary_id "VocabularyId" String}
}

resource! {
  Workspace WorkspaceRef "AWS::Connect::Workspace" (instance_arn "InstanceArn" String,
    name "Name" String) {associations "Associations" Vec<String>, description "Description" String,
    media "Media" Vec<workspace::MediaItem>, pages "Pages" Vec<workspace::WorkspacePage>,
    tags "Tags" Vec<cfn::Tag>, theme "Theme" workspace::WorkspaceTheme, title "Title" String,
    visibility "Visibility" String} {attr_arn "Arn" String, attr_id "Id" String}
}
shapes! { workspace "AWS::Connect::Workspace"
  FontFamily () {default "Default" String}
  MediaItem (r#type "Type" String) {source "Source" String}
  PaletteCanvas () {active_background "ActiveBackground" String,
    container_background "ContainerBackground" String, page_background "PageBackground" String}
  PaletteHeader () {background "Background" String,
    invert_actions_colors "InvertActionsColors" bool, text "Text" String,
    text_hover "TextHover" String}
  PaletteNavigation () {background "Background" String,
    invert_actions_colors "InvertActionsColors" bool, text "Text" String,
    text_active "TextActive" String, text_background_active "TextBackgroundActive" String,
    text_background_hover "TextBackgroundHover" String, text_hover "TextHover" String}
  PalettePrimary () {active "Active" String, contrast_text "ContrastText" String,
    default "Default" String}
  WorkspacePage (page "Page" String, resource_arn "ResourceArn" String)
    {input_data "InputData" String, slug "Slug" String}
  WorkspaceTheme () {dark "Dark" WorkspaceThemeConfig, light "Light" WorkspaceThemeConfig}
  WorkspaceThemeConfig () {palette "Palette" WorkspaceThemePalette,
    typography "Typography" WorkspaceThemeTypography}
  WorkspaceThemePalette () {canvas "Canvas" PaletteCanvas, header "Header" PaletteHeader,
    navigation "Navigation" PaletteNavigation, primary "Primary" PalettePrimary}
  WorkspaceThemeTypography () {font_family "FontFamily" FontFamily}
}
