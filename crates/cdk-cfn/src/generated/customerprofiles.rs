// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CustomerProfiles`, with the feature `customerprofiles`.

use crate::define::*;

resource! {
  CalculatedAttributeDefinition CalculatedAttributeDefinitionRef "AWS::CustomerProfiles::CalculatedAttributeDefinition"
    (cfn "customerprofiles-calculatedattributedefinition")
    (attribute_details "AttributeDetails" calculated_attribute_definition::AttributeDetails as new,
    calculated_attribute_name "CalculatedAttributeName" String as new,
    domain_name "DomainName" String as new,
    statistic "Statistic" String = "FIRST_OCCURRENCE`, `LAST_OCCURRENCE`, `COUNT`, `SUM`, `MINIMUM`, `MAXIMUM`, `AVERAGE`, `MAX_OCCURRENCE" as new)
    {conditions "Conditions" calculated_attribute_definition::Conditions,
    description "Description" String, display_name "DisplayName" String,
    filter "Filter" calculated_attribute_definition::Filter as new, tags "Tags" Vec<cfn::Tag>,
    use_historical_data "UseHistoricalData" bool as new} {attr_created_at "CreatedAt" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_readiness "Readiness" Json,
    attr_status "Status" String}
  mod calculated_attribute_definition
  AttributeDetails "attributedetails" (attributes "Attributes" Vec<AttributeItem> as new,
    expression "Expression" String as new) {}
  AttributeItem "attributeitem" (name "Name" String as new) {}
  Conditions "conditions" () {object_count "ObjectCount" i64, range "Range" Range,
    threshold "Threshold" Threshold}
  Filter "filter" (groups "Groups" Vec<FilterGroup> as new,
    include "Include" String = "ALL`, `ANY`, `NONE" as new) {}
  FilterAttributeDimension "filterattributedimension"
    (dimension_type "DimensionType" String = "INCLUSIVE`, `EXCLUSIVE`, `CONTAINS`, `BEGINS_WITH`, `ENDS_WITH`, `BEFORE`, `AFTER`, `BETWEEN`, `NOT_BETWEEN`, `ON`, `GREATER_THAN`, `LESS_THAN`, `GREATER_THAN_OR_EQUAL`, `LESS_THAN_OR_EQUAL`, `EQUAL" as new,
    values "Values" Vec<String> as new) {}
  FilterDimension "filterdimension" (attributes "Attributes" Dict<FilterAttributeDimension> as new)
    {}
  FilterGroup "filtergroup" (dimensions "Dimensions" Vec<FilterDimension> as new,
    r#type "Type" String = "ALL`, `ANY`, `NONE" as new) {}
  Range "range" () {timestamp_format "TimestampFormat" String as new,
    timestamp_source "TimestampSource" String as new, unit "Unit" String = "DAYS",
    value "Value" i64, value_range "ValueRange" ValueRange}
  Threshold "threshold"
    (operator "Operator" String = "EQUAL_TO`, `GREATER_THAN`, `LESS_THAN`, `NOT_EQUAL_TO",
    value "Value" String) {}
  ValueRange "valuerange" (end "End" i64, start "Start" i64) {}
}

resource! {
  Domain DomainRef "AWS::CustomerProfiles::Domain" (cfn "customerprofiles-domain")
    (default_expiration_days "DefaultExpirationDays" i64, domain_name "DomainName" String as new)
    {data_store "DataStore" domain::DataStore, dead_letter_queue_url "DeadLetterQueueUrl" String,
    default_encryption_key "DefaultEncryptionKey" String, matching "Matching" domain::Matching,
    rule_based_matching "RuleBasedMatching" domain::RuleBasedMatching, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_data_store_readiness "DataStore.Readiness" Json,
    attr_last_updated_at "LastUpdatedAt" String,
    attr_rule_based_matching_status "RuleBasedMatching.Status" String, attr_stats "Stats" Json}
  mod domain
  AttributeTypesSelector "attributetypesselector"
    (attribute_matching_model "AttributeMatchingModel" String = "ONE_TO_ONE`, `MANY_TO_MANY")
    {address "Address" Vec<String>, email_address "EmailAddress" Vec<String>,
    phone_number "PhoneNumber" Vec<String>}
  AutoMerging "automerging" (enabled "Enabled" bool)
    {conflict_resolution "ConflictResolution" ConflictResolution,
    consolidation "Consolidation" Consolidation,
    min_allowed_confidence_score_for_merging "MinAllowedConfidenceScoreForMerging" f64}
  ConflictResolution "conflictresolution"
    (conflict_resolving_model "ConflictResolvingModel" String = "RECENCY`, `SOURCE")
    {source_name "SourceName" String}
  Consolidation "consolidation" (matching_attributes_list "MatchingAttributesList" Vec<Vec<String>>)
    {}
  DataStore "datastore" () {enabled "Enabled" bool, readiness "Readiness" Readiness}
  ExportingConfig "exportingconfig" () {s3_exporting "S3Exporting" S3ExportingConfig}
  JobSchedule "jobschedule"
    (day_of_the_week "DayOfTheWeek" String = "SUNDAY`, `MONDAY`, `TUESDAY`, `WEDNESDAY`, `THURSDAY`, `FRIDAY`, `SATURDAY",
    time "Time" String) {}
  Matching "matching" (enabled "Enabled" bool) {auto_merging "AutoMerging" AutoMerging,
    exporting_config "ExportingConfig" ExportingConfig, job_schedule "JobSchedule" JobSchedule}
  MatchingRule "matchingrule" (rule "Rule" Vec<String>) {}
  Readiness "readiness" () {message "Message" String, progress_percentage "ProgressPercentage" i64}
  RuleBasedMatching "rulebasedmatching" (enabled "Enabled" bool)
    {attribute_types_selector "AttributeTypesSelector" AttributeTypesSelector,
    conflict_resolution "ConflictResolution" ConflictResolution,
    exporting_config "ExportingConfig" ExportingConfig,
    matching_rules "MatchingRules" Vec<MatchingRule>,
    max_allowed_rule_level_for_matching "MaxAllowedRuleLevelForMatching" i64,
    max_allowed_rule_level_for_merging "MaxAllowedRuleLevelForMerging" i64,
    status "Status" String = "PENDING`, `IN_PROGRESS`, `ACTIVE"}
  S3ExportingConfig "s3exportingconfig" (s3_bucket_name "S3BucketName" String)
    {s3_key_name "S3KeyName" String}
}

resource! {
  DomainObjectType DomainObjectTypeRef "AWS::CustomerProfiles::DomainObjectType"
    (cfn "customerprofiles-domainobjecttype") (domain_name "DomainName" String as new,
    fields "Fields" Dict<domain_object_type::DomainObjectTypeField> as new,
    object_type_name "ObjectTypeName" String as new) {description "Description" String,
    encryption_key "EncryptionKey" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_last_updated_at "LastUpdatedAt" String}
  mod domain_object_type
  DomainObjectTypeField "domainobjecttypefield" (source "Source" String as new,
    target "Target" String as new) {content_type "ContentType" String = "STRING`, `NUMBER" as new,
    feature_type "FeatureType" String = "TEXTUAL`, `CATEGORICAL" as new}
}

resource! {
  EventStream EventStreamRef "AWS::CustomerProfiles::EventStream"
    (cfn "customerprofiles-eventstream") (domain_name "DomainName" String as new,
    event_stream_name "EventStreamName" String as new, uri "Uri" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_destination_details "DestinationDetails" Json,
    attr_destination_details_status "DestinationDetails.Status" String,
    attr_destination_details_uri "DestinationDetails.Uri" String,
    attr_event_stream_arn "EventStreamArn" String, attr_state "State" String}
}

resource! {
  EventTrigger EventTriggerRef "AWS::CustomerProfiles::EventTrigger"
    (cfn "customerprofiles-eventtrigger") (domain_name "DomainName" String as new,
    event_trigger_conditions "EventTriggerConditions" Vec<event_trigger::EventTriggerCondition>,
    event_trigger_name "EventTriggerName" String as new, object_type_name "ObjectTypeName" String)
    {description "Description" String,
    event_trigger_limits "EventTriggerLimits" event_trigger::EventTriggerLimits,
    intent_filter_definition "IntentFilterDefinition" event_trigger::IntentFilterDefinition,
    segment_filter "SegmentFilter" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_last_updated_at "LastUpdatedAt" String}
  mod event_trigger
  EventTriggerCondition "eventtriggercondition"
    (event_trigger_dimensions "EventTriggerDimensions" Vec<EventTriggerDimension>,
    logical_operator "LogicalOperator" String = "ANY`, `ALL`, `NONE") {}
  EventTriggerDimension "eventtriggerdimension"
    (object_attributes "ObjectAttributes" Vec<ObjectAttribute>) {}
  EventTriggerLimits "eventtriggerlimits" () {event_expiration "EventExpiration" i64,
    periods "Periods" Vec<Period>}
  Intent "intent" (intent_domain "IntentDomain" String = "DEFAULT",
    r#type "Type" String = "PRICE_SENSITIVITY`, `UPGRADE_UPSELL_PROPENSITY`, `LAST_SEARCH_INTENT")
    {}
  IntentFilterCondition "intentfiltercondition"
    (comparison_operator "ComparisonOperator" String = "INCLUSIVE`, `EXCLUSIVE`, `CONTAINS`, `GREATER_THAN`, `LESS_THAN`, `GREATER_THAN_OR_EQUAL`, `LESS_THAN_OR_EQUAL`, `EQUAL",
    intent "Intent" Intent, values "Values" Vec<String>) {}
  IntentFilterDefinition "intentfilterdefinition" (groups "Groups" Vec<IntentFilterGroup>,
    logical_operator "LogicalOperator" String = "ANY`, `ALL`, `NONE") {}
  IntentFilterGroup "intentfiltergroup" (conditions "Conditions" Vec<IntentFilterCondition>,
    logical_operator "LogicalOperator" String = "ANY`, `ALL`, `NONE") {}
  ObjectAttribute "objectattribute"
    (comparison_operator "ComparisonOperator" String = "INCLUSIVE`, `EXCLUSIVE`, `CONTAINS`, `BEGINS_WITH`, `ENDS_WITH`, `GREATER_THAN`, `LESS_THAN`, `GREATER_THAN_OR_EQUAL`, `LESS_THAN_OR_EQUAL`, `EQUAL`, `BEFORE`, `AFTER`, `ON`, `BETWEEN`, `NOT_BETWEEN",
    values "Values" Vec<String>) {field_name "FieldName" String, source "Source" String}
  Period "period" (unit "Unit" String = "MINUTES`, `HOURS`, `DAYS`, `WEEKS`, `MONTHS",
    value "Value" i64) {max_invocations_per_profile "MaxInvocationsPerProfile" i64,
    unlimited "Unlimited" bool}
}

resource! {
  Integration IntegrationRef "AWS::CustomerProfiles::Integration"
    (cfn "customerprofiles-integration") (domain_name "DomainName" String as new)
    {event_trigger_names "EventTriggerNames" Vec<String>,
    flow_definition "FlowDefinition" integration::FlowDefinition,
    object_type_name "ObjectTypeName" String,
    object_type_names "ObjectTypeNames" Vec<integration::ObjectTypeMapping>,
    scope "Scope" String = "PROFILE`, `DOMAIN", tags "Tags" Vec<cfn::Tag>, uri "Uri" String as new}
    {attr_created_at "CreatedAt" String, attr_last_updated_at "LastUpdatedAt" String}
  mod integration
  ConnectorOperator "connectoroperator" ()
    {marketo "Marketo" String = "PROJECTION`, `LESS_THAN`, `GREATER_THAN`, `BETWEEN`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP",
    s3 "S3" String = "PROJECTION`, `LESS_THAN`, `GREATER_THAN`, `BETWEEN`, `LESS_THAN_OR_EQUAL_TO`, `GREATER_THAN_OR_EQUAL_TO`, `EQUAL_TO`, `NOT_EQUAL_TO`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP",
    salesforce "Salesforce" String = "PROJECTION`, `LESS_THAN`, `GREATER_THAN`, `CONTAINS`, `BETWEEN`, `LESS_THAN_OR_EQUAL_TO`, `GREATER_THAN_OR_EQUAL_TO`, `EQUAL_TO`, `NOT_EQUAL_TO`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP",
    service_now "ServiceNow" String = "PROJECTION`, `LESS_THAN`, `GREATER_THAN`, `CONTAINS`, `BETWEEN`, `LESS_THAN_OR_EQUAL_TO`, `GREATER_THAN_OR_EQUAL_TO`, `EQUAL_TO`, `NOT_EQUAL_TO`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP",
    zendesk "Zendesk" String = "PROJECTION`, `GREATER_THAN`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP"}
  FlowDefinition "flowdefinition" (flow_name "FlowName" String, kms_arn "KmsArn" String,
    source_flow_config "SourceFlowConfig" SourceFlowConfig, tasks "Tasks" Vec<Task>,
    trigger_config "TriggerConfig" TriggerConfig) {description "Description" String}
  IncrementalPullConfig "incrementalpullconfig" ()
    {datetime_type_field_name "DatetimeTypeFieldName" String}
  MarketoSourceProperties "marketosourceproperties" (object "Object" String) {}
  ObjectTypeMapping "objecttypemapping" (key "Key" String, value "Value" String) {}
  S3SourceProperties "s3sourceproperties" (bucket_name "BucketName" String)
    {bucket_prefix "BucketPrefix" String}
  SalesforceSourceProperties "salesforcesourceproperties" (object "Object" String)
    {enable_dynamic_field_update "EnableDynamicFieldUpdate" bool,
    include_deleted_records "IncludeDeletedRecords" bool}
  ScheduledTriggerProperties "scheduledtriggerproperties"
    (schedule_expression "ScheduleExpression" String)
    {data_pull_mode "DataPullMode" String = "Incremental`, `Complete",
    first_execution_from "FirstExecutionFrom" f64, schedule_end_time "ScheduleEndTime" f64,
    schedule_offset "ScheduleOffset" i64, schedule_start_time "ScheduleStartTime" f64,
    timezone "Timezone" String}
  ServiceNowSourceProperties "servicenowsourceproperties" (object "Object" String) {}
  SourceConnectorProperties "sourceconnectorproperties" ()
    {marketo "Marketo" MarketoSourceProperties, s3 "S3" S3SourceProperties,
    salesforce "Salesforce" SalesforceSourceProperties,
    service_now "ServiceNow" ServiceNowSourceProperties, zendesk "Zendesk" ZendeskSourceProperties}
  SourceFlowConfig "sourceflowconfig"
    (connector_type "ConnectorType" String = "Salesforce`, `Marketo`, `ServiceNow`, `Zendesk`, `S3",
    source_connector_properties "SourceConnectorProperties" SourceConnectorProperties)
    {connector_profile_name "ConnectorProfileName" String,
    incremental_pull_config "IncrementalPullConfig" IncrementalPullConfig}
  Task "task" (source_fields "SourceFields" Vec<String>,
    task_type "TaskType" String = "Arithmetic`, `Filter`, `Map`, `Mask`, `Merge`, `Truncate`, `Validate")
    {connector_operator "ConnectorOperator" ConnectorOperator,
    destination_field "DestinationField" String,
    task_properties "TaskProperties" Vec<TaskPropertiesMap>}
  TaskPropertiesMap "taskpropertiesmap"
    (operator_property_key "OperatorPropertyKey" String = "VALUE`, `VALUES`, `DATA_TYPE`, `UPPER_BOUND`, `LOWER_BOUND`, `SOURCE_DATA_TYPE`, `DESTINATION_DATA_TYPE`, `VALIDATION_ACTION`, `MASK_VALUE`, `MASK_LENGTH`, `TRUNCATE_LENGTH`, `MATH_OPERATION_FIELDS_ORDER`, `CONCAT_FORMAT`, `SUBFIELD_CATEGORY_MAP",
    property "Property" String) {}
  TriggerConfig "triggerconfig"
    (trigger_type "TriggerType" String = "Scheduled`, `Event`, `OnDemand")
    {trigger_properties "TriggerProperties" TriggerProperties}
  TriggerProperties "triggerproperties" () {scheduled "Scheduled" ScheduledTriggerProperties}
  ZendeskSourceProperties "zendesksourceproperties" (object "Object" String) {}
}

resource! {
  ObjectType ObjectTypeRef "AWS::CustomerProfiles::ObjectType" (cfn "customerprofiles-objecttype")
    (description "Description" String, domain_name "DomainName" String as new,
    object_type_name "ObjectTypeName" String as new)
    {allow_profile_creation "AllowProfileCreation" bool, encryption_key "EncryptionKey" String,
    expiration_days "ExpirationDays" i64, fields "Fields" Vec<object_type::FieldMap>,
    keys "Keys" Vec<object_type::KeyMap>, max_profile_object_count "MaxProfileObjectCount" i64,
    source_last_updated_timestamp_format "SourceLastUpdatedTimestampFormat" String,
    source_priority "SourcePriority" i64, tags "Tags" Vec<cfn::Tag>,
    template_id "TemplateId" String} {attr_created_at "CreatedAt" String,
    attr_last_updated_at "LastUpdatedAt" String,
    attr_max_available_profile_object_count "MaxAvailableProfileObjectCount" i64}
  mod object_type
  FieldMap "fieldmap" () {name "Name" String, object_type_field "ObjectTypeField" ObjectTypeField}
  KeyMap "keymap" () {name "Name" String,
    object_type_key_list "ObjectTypeKeyList" Vec<ObjectTypeKey>}
  ObjectTypeField "objecttypefield" ()
    {content_type "ContentType" String = "STRING`, `NUMBER`, `PHONE_NUMBER`, `EMAIL_ADDRESS`, `NAME",
    source "Source" String, target "Target" String}
  ObjectTypeKey "objecttypekey" () {field_names "FieldNames" Vec<String>,
    standard_identifiers "StandardIdentifiers" Vec<String>}
}

resource! {
  Recommender RecommenderRef "AWS::CustomerProfiles::Recommender"
    (cfn "customerprofiles-recommender") (domain_name "DomainName" String as new,
    recommender_name "RecommenderName" String as new,
    recommender_recipe_name "RecommenderRecipeName" String as new)
    {description "Description" String,
    recommender_config "RecommenderConfig" recommender::RecommenderConfig,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_failure_reason "FailureReason" String, attr_last_updated_at "LastUpdatedAt" String,
    attr_latest_recommender_update "LatestRecommenderUpdate" Json,
    attr_recommender_arn "RecommenderArn" String, attr_status "Status" String,
    attr_training_metrics "TrainingMetrics" Json}
  mod recommender
  EventParameters "eventparameters" (event_type "EventType" String)
    {event_value_threshold "EventValueThreshold" f64}
  EventsConfig "eventsconfig" (event_parameters_list "EventParametersList" Vec<EventParameters>) {}
  RecommenderConfig "recommenderconfig" () {events_config "EventsConfig" EventsConfig}
}

resource! {
  RecommenderFilter RecommenderFilterRef "AWS::CustomerProfiles::RecommenderFilter"
    (cfn "customerprofiles-recommenderfilter") (domain_name "DomainName" String as new,
    recommender_filter_expression "RecommenderFilterExpression" String as new,
    recommender_filter_name "RecommenderFilterName" String as new)
    {description "Description" String as new,
    recommender_schema_name "RecommenderSchemaName" String as new,
    tags "Tags" Vec<recommender_filter::TagsItems>} {attr_created_at "CreatedAt" String,
    attr_recommender_filter_arn "RecommenderFilterArn" String, attr_status "Status" String}
  mod recommender_filter
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}

resource! {
  RecommenderSchema RecommenderSchemaRef "AWS::CustomerProfiles::RecommenderSchema"
    (cfn "customerprofiles-recommenderschema") (domain_name "DomainName" String as new,
    fields "Fields" Dict<Vec<recommender_schema::RecommenderSchemaField>> as new,
    recommender_schema_name "RecommenderSchemaName" String as new)
    {tags "Tags" Vec<recommender_schema::TagsItems>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_status "Status" String}
  mod recommender_schema
  RecommenderSchemaField "recommenderschemafield"
    (target_field_name "TargetFieldName" String as new)
    {content_type "ContentType" String = "STRING`, `NUMBER" as new,
    feature_type "FeatureType" String = "TEXTUAL`, `CATEGORICAL" as new}
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}

resource! {
  SegmentDefinition SegmentDefinitionRef "AWS::CustomerProfiles::SegmentDefinition"
    (cfn "customerprofiles-segmentdefinition") (display_name "DisplayName" String as new,
    domain_name "DomainName" String as new,
    segment_definition_name "SegmentDefinitionName" String as new)
    {description "Description" String,
    segment_groups "SegmentGroups" segment_definition::SegmentGroup as new,
    segment_sort "SegmentSort" segment_definition::SegmentSort,
    segment_sql_query "SegmentSqlQuery" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_segment_definition_arn "SegmentDefinitionArn" String,
    attr_segment_type "SegmentType" String}
  mod segment_definition
  AddressDimension "addressdimension" () {city "City" ProfileDimension as new,
    country "Country" ProfileDimension as new, county "County" ProfileDimension as new,
    postal_code "PostalCode" ProfileDimension as new, province "Province" ProfileDimension as new,
    state "State" ProfileDimension as new}
  AttributeDimension "attributedimension"
    (dimension_type "DimensionType" String = "INCLUSIVE`, `EXCLUSIVE`, `CONTAINS`, `BEGINS_WITH`, `ENDS_WITH`, `BEFORE`, `AFTER`, `BETWEEN`, `NOT_BETWEEN`, `ON`, `GREATER_THAN`, `LESS_THAN`, `GREATER_THAN_OR_EQUAL`, `LESS_THAN_OR_EQUAL`, `EQUAL" as new,
    values "Values" Vec<String> as new) {}
  CalculatedAttributeDimension "calculatedattributedimension"
    (dimension_type "DimensionType" String = "INCLUSIVE`, `EXCLUSIVE`, `CONTAINS`, `BEGINS_WITH`, `ENDS_WITH`, `BEFORE`, `AFTER`, `BETWEEN`, `NOT_BETWEEN`, `ON`, `GREATER_THAN`, `LESS_THAN`, `GREATER_THAN_OR_EQUAL`, `LESS_THAN_OR_EQUAL`, `EQUAL" as new,
    values "Values" Vec<String> as new)
    {condition_overrides "ConditionOverrides" ConditionOverrides as new}
  ConditionOverrides "conditionoverrides" () {range "Range" RangeOverride as new}
  DateDimension "datedimension"
    (dimension_type "DimensionType" String = "BEFORE`, `AFTER`, `BETWEEN`, `NOT_BETWEEN`, `ON" as new,
    values "Values" Vec<String> as new) {}
  Dimension "dimension" ()
    {calculated_attributes "CalculatedAttributes" Dict<CalculatedAttributeDimension> as new,
    profile_attributes "ProfileAttributes" ProfileAttributes as new}
  ExtraLengthValueProfileDimension "extralengthvalueprofiledimension"
    (dimension_type "DimensionType" String = "INCLUSIVE`, `EXCLUSIVE`, `CONTAINS`, `BEGINS_WITH`, `ENDS_WITH" as new,
    values "Values" Vec<String> as new) {}
  Group "group" () {dimensions "Dimensions" Vec<Dimension> as new,
    source_segments "SourceSegments" Vec<SourceSegment> as new,
    source_type "SourceType" String = "ALL`, `ANY`, `NONE" as new,
    r#type "Type" String = "ALL`, `ANY`, `NONE" as new}
  ProfileAttributes "profileattributes" () {account_number "AccountNumber" ProfileDimension as new,
    additional_information "AdditionalInformation" ExtraLengthValueProfileDimension as new,
    address "Address" AddressDimension as new,
    attributes "Attributes" Dict<AttributeDimension> as new,
    billing_address "BillingAddress" AddressDimension as new,
    birth_date "BirthDate" DateDimension as new,
    business_email_address "BusinessEmailAddress" ProfileDimension as new,
    business_name "BusinessName" ProfileDimension as new,
    business_phone_number "BusinessPhoneNumber" ProfileDimension as new,
    email_address "EmailAddress" ProfileDimension as new,
    first_name "FirstName" ProfileDimension as new,
    gender_string "GenderString" ProfileDimension as new,
    home_phone_number "HomePhoneNumber" ProfileDimension as new,
    last_name "LastName" ProfileDimension as new,
    mailing_address "MailingAddress" AddressDimension as new,
    middle_name "MiddleName" ProfileDimension as new,
    mobile_phone_number "MobilePhoneNumber" ProfileDimension as new,
    party_type_string "PartyTypeString" ProfileDimension as new,
    personal_email_address "PersonalEmailAddress" ProfileDimension as new,
    phone_number "PhoneNumber" ProfileDimension as new,
    profile_type "ProfileType" ProfileTypeDimension as new,
    shipping_address "ShippingAddress" AddressDimension as new}
  ProfileDimension "profiledimension"
    (dimension_type "DimensionType" String = "INCLUSIVE`, `EXCLUSIVE`, `CONTAINS`, `BEGINS_WITH`, `ENDS_WITH" as new,
    values "Values" Vec<String> as new) {}
  ProfileTypeDimension "profiletypedimension"
    (dimension_type "DimensionType" String = "INCLUSIVE`, `EXCLUSIVE" as new,
    values "Values" Vec<String> = "ACCOUNT_PROFILE`, `PROFILE" as new) {}
  RangeOverride "rangeoverride" (start "Start" i64 as new, unit "Unit" String = "DAYS" as new)
    {end "End" i64 as new}
  SegmentGroup "segmentgroup" () {groups "Groups" Vec<Group> as new,
    include "Include" String = "ALL`, `ANY`, `NONE" as new}
  SegmentSort "segmentsort" (attributes "Attributes" Vec<SortAttribute>) {}
  SortAttribute "sortattribute" (name "Name" String, order "Order" String = "ASC`, `DESC")
    {data_type "DataType" String = "STRING`, `NUMBER`, `DATE",
    r#type "Type" String = "PROFILE`, `CALCULATED"}
  SourceSegment "sourcesegment" () {segment_definition_name "SegmentDefinitionName" String as new}
}
