// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CustomerProfiles`, with the feature `customerprofiles`.

use crate::cfn::define::*;

resource! {
  CalculatedAttributeDefinition CalculatedAttributeDefinitionRef "AWS::CustomerProfiles::CalculatedAttributeDefinition"
    (attribute_details "AttributeDetails" calculated_attribute_definition::AttributeDetails,
    calculated_attribute_name "CalculatedAttributeName" String, domain_name "DomainName" String,
    statistic "Statistic" String)
    {conditions "Conditions" calculated_attribute_definition::Conditions,
    description "Description" String, display_name "DisplayName" String,
    filter "Filter" calculated_attribute_definition::Filter, tags "Tags" Vec<cfn::Tag>,
    use_historical_data "UseHistoricalData" bool} {attr_created_at "CreatedAt" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_readiness "Readiness" Json,
    attr_status "Status" String}
}
shapes! { calculated_attribute_definition "AWS::CustomerProfiles::CalculatedAttributeDefinition"
  AttributeDetails (attributes "Attributes" Vec<AttributeItem>, expression "Expression" String) {}
  AttributeItem (name "Name" String) {}
  Conditions () {object_count "ObjectCount" i64, range "Range" Range,
    threshold "Threshold" Threshold}
  Filter (groups "Groups" Vec<FilterGroup>, include "Include" String) {}
  FilterAttributeDimension (dimension_type "DimensionType" String, values "Values" Vec<String>) {}
  FilterDimension (attributes "Attributes" Dict<FilterAttributeDimension>) {}
  FilterGroup (dimensions "Dimensions" Vec<FilterDimension>, r#type "Type" String) {}
  Range () {timestamp_format "TimestampFormat" String, timestamp_source "TimestampSource" String,
    unit "Unit" String, value "Value" i64, value_range "ValueRange" ValueRange}
  Threshold (operator "Operator" String, value "Value" String) {}
  ValueRange (end "End" i64, start "Start" i64) {}
}

resource! {
  Domain DomainRef "AWS::CustomerProfiles::Domain"
    (default_expiration_days "DefaultExpirationDays" i64, domain_name "DomainName" String)
    {data_store "DataStore" domain::DataStore, dead_letter_queue_url "DeadLetterQueueUrl" String,
    default_encryption_key "DefaultEncryptionKey" String, matching "Matching" domain::Matching,
    rule_based_matching "RuleBasedMatching" domain::RuleBasedMatching, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_data_store_readiness "DataStore.Readiness" Json,
    attr_last_updated_at "LastUpdatedAt" String,
    attr_rule_based_matching_status "RuleBasedMatching.Status" String, attr_stats "Stats" Json}
}
shapes! { domain "AWS::CustomerProfiles::Domain"
  AttributeTypesSelector (attribute_matching_model "AttributeMatchingModel" String)
    {address "Address" Vec<String>, email_address "EmailAddress" Vec<String>,
    phone_number "PhoneNumber" Vec<String>}
  AutoMerging (enabled "Enabled" bool) {conflict_resolution "ConflictResolution" ConflictResolution,
    consolidation "Consolidation" Consolidation,
    min_allowed_confidence_score_for_merging "MinAllowedConfidenceScoreForMerging" f64}
  ConflictResolution (conflict_resolving_model "ConflictResolvingModel" String)
    {source_name "SourceName" String}
  Consolidation (matching_attributes_list "MatchingAttributesList" Vec<Vec<String>>) {}
  DataStore () {enabled "Enabled" bool, readiness "Readiness" Readiness}
  ExportingConfig () {s3_exporting "S3Exporting" S3ExportingConfig}
  JobSchedule (day_of_the_week "DayOfTheWeek" String, time "Time" String) {}
  Matching (enabled "Enabled" bool) {auto_merging "AutoMerging" AutoMerging,
    exporting_config "ExportingConfig" ExportingConfig, job_schedule "JobSchedule" JobSchedule}
  MatchingRule (rule "Rule" Vec<String>) {}
  Readiness () {message "Message" String, progress_percentage "ProgressPercentage" i64}
  RuleBasedMatching (enabled "Enabled" bool)
    {attribute_types_selector "AttributeTypesSelector" AttributeTypesSelector,
    conflict_resolution "ConflictResolution" ConflictResolution,
    exporting_config "ExportingConfig" ExportingConfig,
    matching_rules "MatchingRules" Vec<MatchingRule>,
    max_allowed_rule_level_for_matching "MaxAllowedRuleLevelForMatching" i64,
    max_allowed_rule_level_for_merging "MaxAllowedRuleLevelForMerging" i64, status "Status" String}
  S3ExportingConfig (s3_bucket_name "S3BucketName" String) {s3_key_name "S3KeyName" String}
}

resource! {
  DomainObjectType DomainObjectTypeRef "AWS::CustomerProfiles::DomainObjectType"
    (domain_name "DomainName" String,
    fields "Fields" Dict<domain_object_type::DomainObjectTypeField>,
    object_type_name "ObjectTypeName" String) {description "Description" String,
    encryption_key "EncryptionKey" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_last_updated_at "LastUpdatedAt" String}
}
shapes! { domain_object_type "AWS::CustomerProfiles::DomainObjectType"
  DomainObjectTypeField (source "Source" String, target "Target" String)
    {content_type "ContentType" String, feature_type "FeatureType" String}
}

resource! {
  EventStream EventStreamRef "AWS::CustomerProfiles::EventStream" (domain_name "DomainName" String,
    event_stream_name "EventStreamName" String, uri "Uri" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_destination_details "DestinationDetails" Json,
    attr_destination_details_status "DestinationDetails.Status" String,
    attr_destination_details_uri "DestinationDetails.Uri" String,
    attr_event_stream_arn "EventStreamArn" String, attr_state "State" String}
}

resource! {
  EventTrigger EventTriggerRef "AWS::CustomerProfiles::EventTrigger"
    (domain_name "DomainName" String,
    event_trigger_conditions "EventTriggerConditions" Vec<event_trigger::EventTriggerCondition>,
    event_trigger_name "EventTriggerName" String, object_type_name "ObjectTypeName" String)
    {description "Description" String,
    event_trigger_limits "EventTriggerLimits" event_trigger::EventTriggerLimits,
    intent_filter_definition "IntentFilterDefinition" event_trigger::IntentFilterDefinition,
    segment_filter "SegmentFilter" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_last_updated_at "LastUpdatedAt" String}
}
shapes! { event_trigger "AWS::CustomerProfiles::EventTrigger"
  EventTriggerCondition
    (event_trigger_dimensions "EventTriggerDimensions" Vec<EventTriggerDimension>,
    logical_operator "LogicalOperator" String) {}
  EventTriggerDimension (object_attributes "ObjectAttributes" Vec<ObjectAttribute>) {}
  EventTriggerLimits () {event_expiration "EventExpiration" i64, periods "Periods" Vec<Period>}
  Intent (intent_domain "IntentDomain" String, r#type "Type" String) {}
  IntentFilterCondition (comparison_operator "ComparisonOperator" String, intent "Intent" Intent,
    values "Values" Vec<String>) {}
  IntentFilterDefinition (groups "Groups" Vec<IntentFilterGroup>,
    logical_operator "LogicalOperator" String) {}
  IntentFilterGroup (conditions "Conditions" Vec<IntentFilterCondition>,
    logical_operator "LogicalOperator" String) {}
  ObjectAttribute (comparison_operator "ComparisonOperator" String, values "Values" Vec<String>)
    {field_name "FieldName" String, source "Source" String}
  Period (unit "Unit" String, value "Value" i64)
    {max_invocations_per_profile "MaxInvocationsPerProfile" i64, unlimited "Unlimited" bool}
}

resource! {
  Integration IntegrationRef "AWS::CustomerProfiles::Integration" (domain_name "DomainName" String)
    {event_trigger_names "EventTriggerNames" Vec<String>,
    flow_definition "FlowDefinition" integration::FlowDefinition,
    object_type_name "ObjectTypeName" String,
    object_type_names "ObjectTypeNames" Vec<integration::ObjectTypeMapping>, scope "Scope" String,
    tags "Tags" Vec<cfn::Tag>, uri "Uri" String} {attr_created_at "CreatedAt" String,
    attr_last_updated_at "LastUpdatedAt" String}
}
shapes! { integration "AWS::CustomerProfiles::Integration"
  ConnectorOperator () {marketo "Marketo" String, s3 "S3" String, salesforce "Salesforce" String,
    service_now "ServiceNow" String, zendesk "Zendesk" String}
  FlowDefinition (flow_name "FlowName" String, kms_arn "KmsArn" String,
    source_flow_config "SourceFlowConfig" SourceFlowConfig, tasks "Tasks" Vec<Task>,
    trigger_config "TriggerConfig" TriggerConfig) {description "Description" String}
  IncrementalPullConfig () {datetime_type_field_name "DatetimeTypeFieldName" String}
  MarketoSourceProperties (object "Object" String) {}
  ObjectTypeMapping (key "Key" String, value "Value" String) {}
  S3SourceProperties (bucket_name "BucketName" String) {bucket_prefix "BucketPrefix" String}
  SalesforceSourceProperties (object "Object" String)
    {enable_dynamic_field_update "EnableDynamicFieldUpdate" bool,
    include_deleted_records "IncludeDeletedRecords" bool}
  ScheduledTriggerProperties (schedule_expression "ScheduleExpression" String)
    {data_pull_mode "DataPullMode" String, first_execution_from "FirstExecutionFrom" f64,
    schedule_end_time "ScheduleEndTime" f64, schedule_offset "ScheduleOffset" i64,
    schedule_start_time "ScheduleStartTime" f64, timezone "Timezone" String}
  ServiceNowSourceProperties (object "Object" String) {}
  SourceConnectorProperties () {marketo "Marketo" MarketoSourceProperties,
    s3 "S3" S3SourceProperties, salesforce "Salesforce" SalesforceSourceProperties,
    service_now "ServiceNow" ServiceNowSourceProperties, zendesk "Zendesk" ZendeskSourceProperties}
  SourceFlowConfig (connector_type "ConnectorType" String,
    source_connector_properties "SourceConnectorProperties" SourceConnectorProperties)
    {connector_profile_name "ConnectorProfileName" String,
    incremental_pull_config "IncrementalPullConfig" IncrementalPullConfig}
  Task (source_fields "SourceFields" Vec<String>, task_type "TaskType" String)
    {connector_operator "ConnectorOperator" ConnectorOperator,
    destination_field "DestinationField" String,
    task_properties "TaskProperties" Vec<TaskPropertiesMap>}
  TaskPropertiesMap (operator_property_key "OperatorPropertyKey" String, property "Property" String)
    {}
  TriggerConfig (trigger_type "TriggerType" String)
    {trigger_properties "TriggerProperties" TriggerProperties}
  TriggerProperties () {scheduled "Scheduled" ScheduledTriggerProperties}
  ZendeskSourceProperties (object "Object" String) {}
}

resource! {
  ObjectType ObjectTypeRef "AWS::CustomerProfiles::ObjectType" (description "Description" String,
    domain_name "DomainName" String, object_type_name "ObjectTypeName" String)
    {allow_profile_creation "AllowProfileCreation" bool, encryption_key "EncryptionKey" String,
    expiration_days "ExpirationDays" i64, fields "Fields" Vec<object_type::FieldMap>,
    keys "Keys" Vec<object_type::KeyMap>, max_profile_object_count "MaxProfileObjectCount" i64,
    source_last_updated_timestamp_format "SourceLastUpdatedTimestampFormat" String,
    source_priority "SourcePriority" i64, tags "Tags" Vec<cfn::Tag>,
    template_id "TemplateId" String} {attr_created_at "CreatedAt" String,
    attr_last_updated_at "LastUpdatedAt" String,
    attr_max_available_profile_object_count "MaxAvailableProfileObjectCount" i64}
}
shapes! { object_type "AWS::CustomerProfiles::ObjectType"
  FieldMap () {name "Name" String, object_type_field "ObjectTypeField" ObjectTypeField}
  KeyMap () {name "Name" String, object_type_key_list "ObjectTypeKeyList" Vec<ObjectTypeKey>}
  ObjectTypeField () {content_type "ContentType" String, source "Source" String,
    target "Target" String}
  ObjectTypeKey () {field_names "FieldNames" Vec<String>,
    standard_identifiers "StandardIdentifiers" Vec<String>}
}

resource! {
  Recommender RecommenderRef "AWS::CustomerProfiles::Recommender" (domain_name "DomainName" String,
    recommender_name "RecommenderName" String,
    recommender_recipe_name "RecommenderRecipeName" String) {description "Description" String,
    recommender_config "RecommenderConfig" recommender::RecommenderConfig,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_failure_reason "FailureReason" String, attr_last_updated_at "LastUpdatedAt" String,
    attr_latest_recommender_update "LatestRecommenderUpdate" Json,
    attr_recommender_arn "RecommenderArn" String, attr_status "Status" String,
    attr_training_metrics "TrainingMetrics" Json}
}
shapes! { recommender "AWS::CustomerProfiles::Recommender"
  EventParameters (event_type "EventType" String) {event_value_threshold "EventValueThreshold" f64}
  EventsConfig (event_parameters_list "EventParametersList" Vec<EventParameters>) {}
  RecommenderConfig () {events_config "EventsConfig" EventsConfig}
}

resource! {
  RecommenderFilter RecommenderFilterRef "AWS::CustomerProfiles::RecommenderFilter"
    (domain_name "DomainName" String,
    recommender_filter_expression "RecommenderFilterExpression" String,
    recommender_filter_name "RecommenderFilterName" String) {description "Description" String,
    recommender_schema_name "RecommenderSchemaName" String,
    tags "Tags" Vec<recommender_filter::TagsItems>} {attr_created_at "CreatedAt" String,
    attr_recommender_filter_arn "RecommenderFilterArn" String, attr_status "Status" String}
}
shapes! { recommender_filter "AWS::CustomerProfiles::RecommenderFilter"
  TagsItems (key "Key" String, value "Value" String) {}
}

resource! {
  RecommenderSchema RecommenderSchemaRef "AWS::CustomerProfiles::RecommenderSchema"
    (domain_name "DomainName" String,
    fields "Fields" Dict<Vec<recommender_schema::RecommenderSchemaField>>,
    recommender_schema_name "RecommenderSchemaName" String)
    {tags "Tags" Vec<recommender_schema::TagsItems>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_status "Status" String}
}
shapes! { recommender_schema "AWS::CustomerProfiles::RecommenderSchema"
  RecommenderSchemaField (target_field_name "TargetFieldName" String)
    {content_type "ContentType" String, feature_type "FeatureType" String}
  TagsItems (key "Key" String, value "Value" String) {}
}

resource! {
  SegmentDefinition SegmentDefinitionRef "AWS::CustomerProfiles::SegmentDefinition"
    (display_name "DisplayName" String, domain_name "DomainName" String,
    segment_definition_name "SegmentDefinitionName" String) {description "Description" String,
    segment_groups "SegmentGroups" segment_definition::SegmentGroup,
    segment_sort "SegmentSort" segment_definition::SegmentSort,
    segment_sql_query "SegmentSqlQuery" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_segment_definition_arn "SegmentDefinitionArn" String,
    attr_segment_type "SegmentType" String}
}
shapes! { segment_definition "AWS::CustomerProfiles::SegmentDefinition"
  AddressDimension () {city "City" ProfileDimension, country "Country" ProfileDimension,
    county "County" ProfileDimension, postal_code "PostalCode" ProfileDimension,
    province "Province" ProfileDimension, state "State" ProfileDimension}
  AttributeDimension (dimension_type "DimensionType" String, values "Values" Vec<String>) {}
  CalculatedAttributeDimension (dimension_type "DimensionType" String, values "Values" Vec<String>)
    {condition_overrides "ConditionOverrides" ConditionOverrides}
  ConditionOverrides () {range "Range" RangeOverride}
  DateDimension (dimension_type "DimensionType" String, values "Values" Vec<String>) {}
  Dimension () {calculated_attributes "CalculatedAttributes" Dict<CalculatedAttributeDimension>,
    profile_attributes "ProfileAttributes" ProfileAttributes}
  ExtraLengthValueProfileDimension (dimension_type "DimensionType" String,
    values "Values" Vec<String>) {}
  Group () {dimensions "Dimensions" Vec<Dimension>,
    source_segments "SourceSegments" Vec<SourceSegment>, source_type "SourceType" String,
    r#type "Type" String}
  ProfileAttributes () {account_number "AccountNumber" ProfileDimension,
    additional_information "AdditionalInformation" ExtraLengthValueProfileDimension,
    address "Address" AddressDimension, attributes "Attributes" Dict<AttributeDimension>,
    billing_address "BillingAddress" AddressDimension, birth_date "BirthDate" DateDimension,
    business_email_address "BusinessEmailAddress" ProfileDimension,
    business_name "BusinessName" ProfileDimension,
    business_phone_number "BusinessPhoneNumber" ProfileDimension,
    email_address "EmailAddress" ProfileDimension, first_name "FirstName" ProfileDimension,
    gender_string "GenderString" ProfileDimension,
    home_phone_number "HomePhoneNumber" ProfileDimension, last_name "LastName" ProfileDimension,
    mailing_address "MailingAddress" AddressDimension, middle_name "MiddleName" ProfileDimension,
    mobile_phone_number "MobilePhoneNumber" ProfileDimension,
    party_type_string "PartyTypeString" ProfileDimension,
    personal_email_address "PersonalEmailAddress" ProfileDimension,
    phone_number "PhoneNumber" ProfileDimension, profile_type "ProfileType" ProfileTypeDimension,
    shipping_address "ShippingAddress" AddressDimension}
  ProfileDimension (dimension_type "DimensionType" String, values "Values" Vec<String>) {}
  ProfileTypeDimension (dimension_type "DimensionType" String, values "Values" Vec<String>) {}
  RangeOverride (start "Start" i64, unit "Unit" String) {end "End" i64}
  SegmentGroup () {groups "Groups" Vec<Group>, include "Include" String}
  SegmentSort (attributes "Attributes" Vec<SortAttribute>) {}
  SortAttribute (name "Name" String, order "Order" String) {data_type "DataType" String,
    r#type "Type" String}
  SourceSegment () {segment_definition_name "SegmentDefinitionName" String}
}
