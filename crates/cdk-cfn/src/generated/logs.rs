// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Logs`, with the feature `logs`.

use crate::cfn::define::*;

resource! {
  AccountPolicy AccountPolicyRef "AWS::Logs::AccountPolicy"
    (policy_document "PolicyDocument" String, policy_name "PolicyName" String,
    policy_type "PolicyType" String) {scope "Scope" String,
    selection_criteria "SelectionCriteria" String} {attr_account_id "AccountId" String}
}

resource! {
  Delivery DeliveryRef "AWS::Logs::Delivery"
    (delivery_destination_arn "DeliveryDestinationArn" String,
    delivery_source_name "DeliverySourceName" String) {field_delimiter "FieldDelimiter" String,
    record_fields "RecordFields" Vec<String>,
    s3_enable_hive_compatible_path "S3EnableHiveCompatiblePath" bool,
    s3_suffix_path "S3SuffixPath" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_delivery_destination_type "DeliveryDestinationType" String,
    attr_delivery_id "DeliveryId" String}
}

resource! {
  DeliveryDestination DeliveryDestinationRef "AWS::Logs::DeliveryDestination" (name "Name" String)
    {delivery_destination_policy "DeliveryDestinationPolicy" delivery_destination::DestinationPolicy,
    delivery_destination_type "DeliveryDestinationType" String,
    destination_resource_arn "DestinationResourceArn" String, output_format "OutputFormat" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { delivery_destination "AWS::Logs::DeliveryDestination"
  DestinationPolicy () {delivery_destination_name "DeliveryDestinationName" String,
    delivery_destination_policy "DeliveryDestinationPolicy" Json}
}

resource! {
  DeliverySource DeliverySourceRef "AWS::Logs::DeliverySource" (name "Name" String)
    {delivery_source_configuration "DeliverySourceConfiguration" Dict<String>,
    log_type "LogType" String, resource_arn "ResourceArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_resource_arns "ResourceArns" Vec<String>,
    attr_service "Service" String, attr_status "Status" String,
    attr_status_reason "StatusReason" String}
}

resource! {
  Destination DestinationRef "AWS::Logs::Destination" (destination_name "DestinationName" String,
    role_arn "RoleArn" String, target_arn "TargetArn" String)
    {destination_policy "DestinationPolicy" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}

resource! {
  Integration IntegrationRef "AWS::Logs::Integration" (integration_name "IntegrationName" String,
    integration_type "IntegrationType" String,
    resource_config "ResourceConfig" integration::ResourceConfig) {}
    {attr_integration_status "IntegrationStatus" String}
}
shapes! { integration "AWS::Logs::Integration"
  OpenSearchResourceConfig (dashboard_viewer_principals "DashboardViewerPrincipals" Vec<String>,
    data_source_role_arn "DataSourceRoleArn" String) {application_arn "ApplicationARN" String,
    kms_key_arn "KmsKeyArn" String, retention_days "RetentionDays" i64}
  ResourceConfig ()
    {open_search_resource_config "OpenSearchResourceConfig" OpenSearchResourceConfig}
}

resource! {
  LogAnomalyDetector LogAnomalyDetectorRef "AWS::Logs::LogAnomalyDetector" ()
    {account_id "AccountId" String, anomaly_visibility_time "AnomalyVisibilityTime" f64,
    detector_name "DetectorName" String, evaluation_frequency "EvaluationFrequency" String,
    filter_pattern "FilterPattern" String, kms_key_id "KmsKeyId" String,
    log_group_arn_list "LogGroupArnList" Vec<String>}
    {attr_anomaly_detector_arn "AnomalyDetectorArn" String,
    attr_anomaly_detector_status "AnomalyDetectorStatus" String,
    attr_creation_time_stamp "CreationTimeStamp" f64,
    attr_last_modified_time_stamp "LastModifiedTimeStamp" f64}
}

resource! {
  LogGroup LogGroupRef "AWS::Logs::LogGroup" ()
    {bearer_token_authentication_enabled "BearerTokenAuthenticationEnabled" bool,
    data_protection_policy "DataProtectionPolicy" Json,
    deletion_protection_enabled "DeletionProtectionEnabled" bool,
    field_index_policies "FieldIndexPolicies" Vec<Json>, kms_key_id "KmsKeyId" String,
    log_group_class "LogGroupClass" String, log_group_name "LogGroupName" String,
    resource_policy_document "ResourcePolicyDocument" Json, retention_in_days "RetentionInDays" i64,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  LogStream LogStreamRef "AWS::Logs::LogStream" (log_group_name "LogGroupName" String)
    {log_stream_name "LogStreamName" String} {}
}

resource! {
  MetricFilter MetricFilterRef "AWS::Logs::MetricFilter" (filter_pattern "FilterPattern" String,
    log_group_name "LogGroupName" String,
    metric_transformations "MetricTransformations" Vec<metric_filter::MetricTransformation>)
    {apply_on_transformed_logs "ApplyOnTransformedLogs" bool,
    emit_system_field_dimensions "EmitSystemFieldDimensions" Vec<String>,
    field_selection_criteria "FieldSelectionCriteria" String, filter_name "FilterName" String} {}
}
shapes! { metric_filter "AWS::Logs::MetricFilter"
  Dimension (key "Key" String, value "Value" String) {}
  MetricTransformation (metric_name "MetricName" String, metric_namespace "MetricNamespace" String,
    metric_value "MetricValue" String) {default_value "DefaultValue" f64,
    dimensions "Dimensions" Vec<Dimension>, unit "Unit" String}
}

resource! {
  QueryDefinition QueryDefinitionRef "AWS::Logs::QueryDefinition" (name "Name" String,
    query_string "QueryString" String) {log_group_names "LogGroupNames" Vec<String>,
    parameters "Parameters" Vec<query_definition::QueryParameter>,
    query_language "QueryLanguage" String} {attr_query_definition_id "QueryDefinitionId" String}
}
shapes! { query_definition "AWS::Logs::QueryDefinition"
  QueryParameter (name "Name" String) {default_value "DefaultValue" String,
    description "Description" String}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::Logs::ResourcePolicy"
    (policy_document "PolicyDocument" String, policy_name "PolicyName" String) {} {}
}

resource! {
  ScheduledQuery ScheduledQueryRef "AWS::Logs::ScheduledQuery"
    (execution_role_arn "ExecutionRoleArn" String, name "Name" String,
    query_language "QueryLanguage" String, query_string "QueryString" String,
    schedule_expression "ScheduleExpression" String) {description "Description" String,
    destination_configuration "DestinationConfiguration" scheduled_query::DestinationConfiguration,
    log_group_identifiers "LogGroupIdentifiers" Vec<String>,
    schedule_end_time "ScheduleEndTime" f64, schedule_start_time "ScheduleStartTime" f64,
    start_time_offset "StartTimeOffset" i64, state "State" String,
    tags "Tags" Vec<scheduled_query::TagsItems>, timezone "Timezone" String}
    {attr_creation_time "CreationTime" f64, attr_last_execution_status "LastExecutionStatus" String,
    attr_last_triggered_time "LastTriggeredTime" f64, attr_last_updated_time "LastUpdatedTime" f64,
    attr_scheduled_query_arn "ScheduledQueryArn" String}
}
shapes! { scheduled_query "AWS::Logs::ScheduledQuery"
  DestinationConfiguration () {s3_configuration "S3Configuration" S3Configuration}
  S3Configuration (destination_identifier "DestinationIdentifier" String, role_arn "RoleArn" String)
    {}
  TagsItems (key "Key" String, value "Value" String) {}
}

resource! {
  StorageTierPolicy StorageTierPolicyRef "AWS::Logs::StorageTierPolicy"
    (storage_tier "StorageTier" String) {} {attr_account_id "AccountId" String,
    attr_last_updated_time "LastUpdatedTime" f64}
}

resource! {
  SubscriptionFilter SubscriptionFilterRef "AWS::Logs::SubscriptionFilter"
    (destination_arn "DestinationArn" String, filter_pattern "FilterPattern" String,
    log_group_name "LogGroupName" String) {apply_on_transformed_logs "ApplyOnTransformedLogs" bool,
    distribution "Distribution" String, emit_system_fields "EmitSystemFields" Vec<String>,
    field_selection_criteria "FieldSelectionCriteria" String, filter_name "FilterName" String,
    role_arn "RoleArn" String} {}
}

resource! {
  Transformer TransformerRef "AWS::Logs::Transformer"
    (log_group_identifier "LogGroupIdentifier" String,
    transformer_config "TransformerConfig" Vec<transformer::Processor>) {} {}
}
shapes! { transformer "AWS::Logs::Transformer"
  AddKeyEntry (key "Key" String, value "Value" String)
    {overwrite_if_exists "OverwriteIfExists" bool}
  AddKeys (entries "Entries" Vec<AddKeyEntry>) {}
  CopyValue (entries "Entries" Vec<CopyValueEntry>) {}
  CopyValueEntry (source "Source" String, target "Target" String)
    {overwrite_if_exists "OverwriteIfExists" bool}
  Csv () {columns "Columns" Vec<String>, delimiter "Delimiter" String,
    quote_character "QuoteCharacter" String, source "Source" String}
  DateTimeConverter (match_patterns "MatchPatterns" Vec<String>, source "Source" String,
    target "Target" String) {locale "Locale" String, source_timezone "SourceTimezone" String,
    target_format "TargetFormat" String, target_timezone "TargetTimezone" String}
  DeleteKeys (with_keys "WithKeys" Vec<String>) {}
  Grok (r#match "Match" String) {source "Source" String}
  ListToMap (key "Key" String, source "Source" String) {flatten "Flatten" bool,
    flattened_element "FlattenedElement" String, target "Target" String,
    value_key "ValueKey" String}
  LowerCaseString (with_keys "WithKeys" Vec<String>) {}
  MoveKeyEntry (source "Source" String, target "Target" String)
    {overwrite_if_exists "OverwriteIfExists" bool}
  MoveKeys (entries "Entries" Vec<MoveKeyEntry>) {}
  ParseCloudfront () {source "Source" String}
  ParseJSON () {destination "Destination" String, source "Source" String}
  ParseKeyValue () {destination "Destination" String, field_delimiter "FieldDelimiter" String,
    key_prefix "KeyPrefix" String, key_value_delimiter "KeyValueDelimiter" String,
    non_match_value "NonMatchValue" String, overwrite_if_exists "OverwriteIfExists" bool,
    source "Source" String}
  ParsePostgres () {source "Source" String}
  ParseRoute53 () {source "Source" String}
  ParseToOCSF (event_source "EventSource" String, ocsf_version "OcsfVersion" String)
    {mapping_version "MappingVersion" String, source "Source" String}
  ParseVPC () {source "Source" String}
  ParseWAF () {source "Source" String}
  Processor () {add_keys "AddKeys" AddKeys, copy_value "CopyValue" CopyValue, csv "Csv" Csv,
    date_time_converter "DateTimeConverter" DateTimeConverter, delete_keys "DeleteKeys" DeleteKeys,
    grok "Grok" Grok, list_to_map "ListToMap" ListToMap,
    lower_case_string "LowerCaseString" LowerCaseString, move_keys "MoveKeys" MoveKeys,
    parse_cloudfront "ParseCloudfront" ParseCloudfront, parse_json "ParseJSON" ParseJSON,
    parse_key_value "ParseKeyValue" ParseKeyValue, parse_postgres "ParsePostgres" ParsePostgres,
    parse_route53 "ParseRoute53" ParseRoute53, parse_to_ocsf "ParseToOCSF" ParseToOCSF,
    parse_vpc "ParseVPC" ParseVPC, parse_waf "ParseWAF" ParseWAF,
    rename_keys "RenameKeys" RenameKeys, split_string "SplitString" SplitString,
    substitute_string "SubstituteString" SubstituteString, trim_string "TrimString" TrimString,
    type_converter "TypeConverter" TypeConverter,
    upper_case_string "UpperCaseString" UpperCaseString}
  RenameKeyEntry (key "Key" String, rename_to "RenameTo" String)
    {overwrite_if_exists "OverwriteIfExists" bool}
  RenameKeys (entries "Entries" Vec<RenameKeyEntry>) {}
  SplitString (entries "Entries" Vec<SplitStringEntry>) {}
  SplitStringEntry (delimiter "Delimiter" String, source "Source" String) {}
  SubstituteString (entries "Entries" Vec<SubstituteStringEntry>) {}
  SubstituteStringEntry (from "From" String, source "Source" String, to "To" String) {}
  TrimString (with_keys "WithKeys" Vec<String>) {}
  TypeConverter (entries "Entries" Vec<TypeConverterEntry>) {}
  TypeConverterEntry (key "Key" String, r#type "Type" String) {}
  UpperCaseString (with_keys "WithKeys" Vec<String>) {}
}
