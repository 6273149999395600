// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Logs`, with the feature `logs`.

use crate::define::*;

resource! {
  AccountPolicy AccountPolicyRef "AWS::Logs::AccountPolicy" (cfn "logs-accountpolicy")
    (policy_document "PolicyDocument" String, policy_name "PolicyName" String as new,
    policy_type "PolicyType" String = "DATA_PROTECTION_POLICY`, `SUBSCRIPTION_FILTER_POLICY`, `FIELD_INDEX_POLICY`, `TRANSFORMER_POLICY`, `METRIC_EXTRACTION_POLICY" as new)
    {scope "Scope" String = "ALL", selection_criteria "SelectionCriteria" String}
    {attr_account_id "AccountId" String}
}

resource! {
  Delivery DeliveryRef "AWS::Logs::Delivery" (cfn "logs-delivery")
    (delivery_destination_arn "DeliveryDestinationArn" String as new,
    delivery_source_name "DeliverySourceName" String as new)
    {field_delimiter "FieldDelimiter" String, record_fields "RecordFields" Vec<String>,
    s3_enable_hive_compatible_path "S3EnableHiveCompatiblePath" bool,
    s3_suffix_path "S3SuffixPath" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_delivery_destination_type "DeliveryDestinationType" String,
    attr_delivery_id "DeliveryId" String}
}

resource! {
  DeliveryDestination DeliveryDestinationRef "AWS::Logs::DeliveryDestination"
    (cfn "logs-deliverydestination") (name "Name" String as new)
    {delivery_destination_policy "DeliveryDestinationPolicy" delivery_destination::DestinationPolicy,
    delivery_destination_type "DeliveryDestinationType" String as new,
    destination_resource_arn "DestinationResourceArn" String as new,
    output_format "OutputFormat" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod delivery_destination
  DestinationPolicy "destinationpolicy" ()
    {delivery_destination_name "DeliveryDestinationName" String,
    delivery_destination_policy "DeliveryDestinationPolicy" Json}
}

resource! {
  DeliverySource DeliverySourceRef "AWS::Logs::DeliverySource" (cfn "logs-deliverysource")
    (name "Name" String as new)
    {delivery_source_configuration "DeliverySourceConfiguration" Dict<String>,
    log_type "LogType" String, resource_arn "ResourceArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_resource_arns "ResourceArns" Vec<String>,
    attr_service "Service" String, attr_status "Status" String,
    attr_status_reason "StatusReason" String}
}

resource! {
  Destination DestinationRef "AWS::Logs::Destination" (cfn "logs-destination")
    (destination_name "DestinationName" String as new, role_arn "RoleArn" String,
    target_arn "TargetArn" String) {destination_policy "DestinationPolicy" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  Integration IntegrationRef "AWS::Logs::Integration" (cfn "logs-integration")
    (integration_name "IntegrationName" String as new,
    integration_type "IntegrationType" String = "OPENSEARCH" as new,
    resource_config "ResourceConfig" integration::ResourceConfig as new) {}
    {attr_integration_status "IntegrationStatus" String}
  mod integration
  OpenSearchResourceConfig "opensearchresourceconfig"
    (dashboard_viewer_principals "DashboardViewerPrincipals" Vec<String> as new,
    data_source_role_arn "DataSourceRoleArn" String as new)
    {application_arn "ApplicationARN" String as new, kms_key_arn "KmsKeyArn" String as new,
    retention_days "RetentionDays" i64 as new}
  ResourceConfig "resourceconfig" ()
    {open_search_resource_config "OpenSearchResourceConfig" OpenSearchResourceConfig as new}
}

resource! {
  LogAnomalyDetector LogAnomalyDetectorRef "AWS::Logs::LogAnomalyDetector"
    (cfn "logs-loganomalydetector") () {account_id "AccountId" String,
    anomaly_visibility_time "AnomalyVisibilityTime" f64, detector_name "DetectorName" String,
    evaluation_frequency "EvaluationFrequency" String = "FIVE_MIN`, `TEN_MIN`, `FIFTEEN_MIN`, `THIRTY_MIN`, `ONE_HOUR",
    filter_pattern "FilterPattern" String, kms_key_id "KmsKeyId" String,
    log_group_arn_list "LogGroupArnList" Vec<String>}
    {attr_anomaly_detector_arn "AnomalyDetectorArn" String,
    attr_anomaly_detector_status "AnomalyDetectorStatus" String,
    attr_creation_time_stamp "CreationTimeStamp" f64,
    attr_last_modified_time_stamp "LastModifiedTimeStamp" f64}
}

resource! {
  LogGroup LogGroupRef "AWS::Logs::LogGroup" (cfn "logs-loggroup") ()
    {bearer_token_authentication_enabled "BearerTokenAuthenticationEnabled" bool,
    data_protection_policy "DataProtectionPolicy" Json,
    deletion_protection_enabled "DeletionProtectionEnabled" bool,
    field_index_policies "FieldIndexPolicies" Vec<Json>, kms_key_id "KmsKeyId" String,
    log_group_class "LogGroupClass" String = "STANDARD`, `INFREQUENT_ACCESS`, `DELIVERY",
    log_group_name "LogGroupName" String as new,
    resource_policy_document "ResourcePolicyDocument" Json,
    retention_in_days "RetentionInDays" i64 = "1`, `3`, `5`, `7`, `14`, `30`, `60`, `90`, `120`, `150`, `180`, `365`, `400`, `545`, `731`, `1096`, `1827`, `2192`, `2557`, `2922`, `3288`, `3653",
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  LogStream LogStreamRef "AWS::Logs::LogStream" (cfn "logs-logstream")
    (log_group_name "LogGroupName" String as new) {log_stream_name "LogStreamName" String as new} {}
}

resource! {
  MetricFilter MetricFilterRef "AWS::Logs::MetricFilter" (cfn "logs-metricfilter")
    (filter_pattern "FilterPattern" String, log_group_name "LogGroupName" String as new,
    metric_transformations "MetricTransformations" Vec<metric_filter::MetricTransformation>)
    {apply_on_transformed_logs "ApplyOnTransformedLogs" bool,
    emit_system_field_dimensions "EmitSystemFieldDimensions" Vec<String>,
    field_selection_criteria "FieldSelectionCriteria" String,
    filter_name "FilterName" String as new} {}
  mod metric_filter
  Dimension "dimension" (key "Key" String, value "Value" String) {}
  MetricTransformation "metrictransformation" (metric_name "MetricName" String,
    metric_namespace "MetricNamespace" String, metric_value "MetricValue" String)
    {default_value "DefaultValue" f64, dimensions "Dimensions" Vec<Dimension>,
    unit "Unit" String = "Seconds`, `Microseconds`, `Milliseconds`, `Bytes`, `Kilobytes`, `Megabytes`, `Gigabytes`, `Terabytes`, `Bits`, `Kilobits`, `Megabits`, `Gigabits`, `Terabits`, `Percent`, `Count`, `Bytes/Second`, `Kilobytes/Second`, `Megabytes/Second`, `Gigabytes/Second`, `Terabytes/Second`, `Bits/Second`, `Kilobits/Second`, `Megabits/Second`, `Gigabits/Second`, `Terabits/Second`, `Count/Second`, `None"}
}

resource! {
  QueryDefinition QueryDefinitionRef "AWS::Logs::QueryDefinition" (cfn "logs-querydefinition")
    (name "Name" String, query_string "QueryString" String)
    {log_group_names "LogGroupNames" Vec<String>,
    parameters "Parameters" Vec<query_definition::QueryParameter>,
    query_language "QueryLanguage" String = "CWLI`, `SQL`, `PPL"}
    {attr_query_definition_id "QueryDefinitionId" String}
  mod query_definition
  QueryParameter "queryparameter" (name "Name" String) {default_value "DefaultValue" String,
    description "Description" String}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::Logs::ResourcePolicy" (cfn "logs-resourcepolicy")
    (policy_document "PolicyDocument" String, policy_name "PolicyName" String as new) {} {}
}

resource! {
  ScheduledQuery ScheduledQueryRef "AWS::Logs::ScheduledQuery" (cfn "logs-scheduledquery")
    (execution_role_arn "ExecutionRoleArn" String, name "Name" String as new,
    query_language "QueryLanguage" String, query_string "QueryString" String,
    schedule_expression "ScheduleExpression" String) {description "Description" String,
    destination_configuration "DestinationConfiguration" scheduled_query::DestinationConfiguration,
    log_group_identifiers "LogGroupIdentifiers" Vec<String>,
    schedule_end_time "ScheduleEndTime" f64, schedule_start_time "ScheduleStartTime" f64,
    start_time_offset "StartTimeOffset" i64, state "State" String = "ENABLED`, `DISABLED",
    tags "Tags" Vec<scheduled_query::TagsItems>, timezone "Timezone" String}
    {attr_creation_time "CreationTime" f64, attr_last_execution_status "LastExecutionStatus" String,
    attr_last_triggered_time "LastTriggeredTime" f64, attr_last_updated_time "LastUpdatedTime" f64,
    attr_scheduled_query_arn "ScheduledQueryArn" String}
  mod scheduled_query
  DestinationConfiguration "destinationconfiguration" ()
    {s3_configuration "S3Configuration" S3Configuration}
  S3Configuration "s3configuration" (destination_identifier "DestinationIdentifier" String,
    role_arn "RoleArn" String) {}
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}

resource! {
  StorageTierPolicy StorageTierPolicyRef "AWS::Logs::StorageTierPolicy"
    (cfn "logs-storagetierpolicy") (storage_tier "StorageTier" String = "INTELLIGENT_TIERING") {}
    {attr_account_id "AccountId" String, attr_last_updated_time "LastUpdatedTime" f64}
}

resource! {
  SubscriptionFilter SubscriptionFilterRef "AWS::Logs::SubscriptionFilter"
    (cfn "logs-subscriptionfilter") (destination_arn "DestinationArn" String,
    filter_pattern "FilterPattern" String, log_group_name "LogGroupName" String as new)
    {apply_on_transformed_logs "ApplyOnTransformedLogs" bool,
    distribution "Distribution" String = "Random`, `ByLogStream",
    emit_system_fields "EmitSystemFields" Vec<String>,
    field_selection_criteria "FieldSelectionCriteria" String,
    filter_name "FilterName" String as new, role_arn "RoleArn" String} {}
}

resource! {
  Transformer TransformerRef "AWS::Logs::Transformer" (cfn "logs-transformer")
    (log_group_identifier "LogGroupIdentifier" String as new,
    transformer_config "TransformerConfig" Vec<transformer::Processor>) {} {}
  mod transformer
  AddKeyEntry "addkeyentry" (key "Key" String, value "Value" String)
    {overwrite_if_exists "OverwriteIfExists" bool}
  AddKeys "addkeys" (entries "Entries" Vec<AddKeyEntry>) {}
  CopyValue "copyvalue" (entries "Entries" Vec<CopyValueEntry>) {}
  CopyValueEntry "copyvalueentry" (source "Source" String, target "Target" String)
    {overwrite_if_exists "OverwriteIfExists" bool}
  Csv "csv" () {columns "Columns" Vec<String>, delimiter "Delimiter" String,
    quote_character "QuoteCharacter" String, source "Source" String}
  DateTimeConverter "datetimeconverter" (match_patterns "MatchPatterns" Vec<String>,
    source "Source" String, target "Target" String) {locale "Locale" String,
    source_timezone "SourceTimezone" String, target_format "TargetFormat" String,
    target_timezone "TargetTimezone" String}
  DeleteKeys "deletekeys" (with_keys "WithKeys" Vec<String>) {}
  Grok "grok" (r#match "Match" String) {source "Source" String}
  ListToMap "listtomap" (key "Key" String, source "Source" String) {flatten "Flatten" bool,
    flattened_element "FlattenedElement" String = "first`, `last", target "Target" String,
    value_key "ValueKey" String}
  LowerCaseString "lowercasestring" (with_keys "WithKeys" Vec<String>) {}
  MoveKeyEntry "movekeyentry" (source "Source" String, target "Target" String)
    {overwrite_if_exists "OverwriteIfExists" bool}
  MoveKeys "movekeys" (entries "Entries" Vec<MoveKeyEntry>) {}
  ParseCloudfront "parsecloudfront" () {source "Source" String}
  ParseJSON "parsejson" () {destination "Destination" String, source "Source" String}
  ParseKeyValue "parsekeyvalue" () {destination "Destination" String,
    field_delimiter "FieldDelimiter" String, key_prefix "KeyPrefix" String,
    key_value_delimiter "KeyValueDelimiter" String, non_match_value "NonMatchValue" String,
    overwrite_if_exists "OverwriteIfExists" bool, source "Source" String}
  ParsePostgres "parsepostgres" () {source "Source" String}
  ParseRoute53 "parseroute53" () {source "Source" String}
  ParseToOCSF "parsetoocsf"
    (event_source "EventSource" String = "CloudTrail`, `Route53Resolver`, `VPCFlow`, `EKSAudit`, `AWSWAF",
    ocsf_version "OcsfVersion" String = "V1.1`, `V1.5") {mapping_version "MappingVersion" String,
    source "Source" String}
  ParseVPC "parsevpc" () {source "Source" String}
  ParseWAF "parsewaf" () {source "Source" String}
  Processor "processor" () {add_keys "AddKeys" AddKeys, copy_value "CopyValue" CopyValue,
    csv "Csv" Csv, date_time_converter "DateTimeConverter" DateTimeConverter,
    delete_keys "DeleteKeys" DeleteKeys, grok "Grok" Grok, list_to_map "ListToMap" ListToMap,
    lower_case_string "LowerCaseString" LowerCaseString, move_keys "MoveKeys" MoveKeys,
    parse_cloudfront "ParseCloudfront" ParseCloudfront, parse_json "ParseJSON" ParseJSON,
    parse_key_value "ParseKeyValue" ParseKeyValue, parse_postgres "ParsePostgres" ParsePostgres,
    parse_route53 "ParseRoute53" ParseRoute53, parse_to_ocsf "ParseToOCSF" ParseToOCSF,
    parse_vpc "ParseVPC" ParseVPC, parse_waf "ParseWAF" ParseWAF,
    rename_keys "RenameKeys" RenameKeys, split_string "SplitString" SplitString,
    substitute_string "SubstituteString" SubstituteString, trim_string "TrimString" TrimString,
    type_converter "TypeConverter" TypeConverter,
    upper_case_string "UpperCaseString" UpperCaseString}
  RenameKeyEntry "renamekeyentry" (key "Key" String, rename_to "RenameTo" String)
    {overwrite_if_exists "OverwriteIfExists" bool}
  RenameKeys "renamekeys" (entries "Entries" Vec<RenameKeyEntry>) {}
  SplitString "splitstring" (entries "Entries" Vec<SplitStringEntry>) {}
  SplitStringEntry "splitstringentry" (delimiter "Delimiter" String, source "Source" String) {}
  SubstituteString "substitutestring" (entries "Entries" Vec<SubstituteStringEntry>) {}
  SubstituteStringEntry "substitutestringentry" (from "From" String, source "Source" String,
    to "To" String) {}
  TrimString "trimstring" (with_keys "WithKeys" Vec<String>) {}
  TypeConverter "typeconverter" (entries "Entries" Vec<TypeConverterEntry>) {}
  TypeConverterEntry "typeconverterentry" (key "Key" String,
    r#type "Type" String = "boolean`, `integer`, `double`, `string") {}
  UpperCaseString "uppercasestring" (with_keys "WithKeys" Vec<String>) {}
}
