// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CloudTrail`, with the feature `cloudtrail`.

use crate::define::*;

resource! {
  Channel ChannelRef "AWS::CloudTrail::Channel" (cfn "cloudtrail-channel") ()
    {destinations "Destinations" Vec<channel::Destination>, name "Name" String,
    source "Source" String as new, tags "Tags" Vec<cfn::Tag>} {attr_channel_arn "ChannelArn" String}
  mod channel
  Destination "destination" (location "Location" String, r#type "Type" String = "EVENT_DATA_STORE")
    {}
}

resource! {
  Dashboard DashboardRef "AWS::CloudTrail::Dashboard" (cfn "cloudtrail-dashboard") ()
    {name "Name" String, refresh_schedule "RefreshSchedule" dashboard::RefreshSchedule,
    tags "Tags" Vec<cfn::Tag>, termination_protection_enabled "TerminationProtectionEnabled" bool,
    widgets "Widgets" Vec<dashboard::Widget>} {attr_created_timestamp "CreatedTimestamp" String,
    attr_dashboard_arn "DashboardArn" String, attr_status "Status" String, attr_type "Type" String,
    attr_updated_timestamp "UpdatedTimestamp" String}
  mod dashboard
  Frequency "frequency" (unit "Unit" String = "HOURS`, `DAYS", value "Value" i64) {}
  RefreshSchedule "refreshschedule" () {frequency "Frequency" Frequency,
    status "Status" String = "ENABLED`, `DISABLED", time_of_day "TimeOfDay" String}
  Widget "widget" (query_statement "QueryStatement" String)
    {query_parameters "QueryParameters" Vec<String>, view_properties "ViewProperties" Dict<String>}
}

resource! {
  EventDataStore EventDataStoreRef "AWS::CloudTrail::EventDataStore"
    (cfn "cloudtrail-eventdatastore") ()
    {advanced_event_selectors "AdvancedEventSelectors" Vec<event_data_store::AdvancedEventSelector>,
    billing_mode "BillingMode" String,
    context_key_selectors "ContextKeySelectors" Vec<event_data_store::ContextKeySelector>,
    federation_enabled "FederationEnabled" bool, federation_role_arn "FederationRoleArn" String,
    ingestion_enabled "IngestionEnabled" bool, insights_destination "InsightsDestination" String,
    insight_selectors "InsightSelectors" Vec<event_data_store::InsightSelector>,
    kms_key_id "KmsKeyId" String, max_event_size "MaxEventSize" String = "Standard`, `Large",
    multi_region_enabled "MultiRegionEnabled" bool, name "Name" String,
    organization_enabled "OrganizationEnabled" bool, retention_period "RetentionPeriod" i64,
    tags "Tags" Vec<cfn::Tag>, termination_protection_enabled "TerminationProtectionEnabled" bool}
    {attr_created_timestamp "CreatedTimestamp" String,
    attr_event_data_store_arn "EventDataStoreArn" String, attr_status "Status" String,
    attr_updated_timestamp "UpdatedTimestamp" String}
  mod event_data_store
  AdvancedEventSelector "advancedeventselector"
    (field_selectors "FieldSelectors" Vec<AdvancedFieldSelector>) {name "Name" String}
  AdvancedFieldSelector "advancedfieldselector" (field "Field" String)
    {ends_with "EndsWith" Vec<String>, equals "Equals" Vec<String>,
    not_ends_with "NotEndsWith" Vec<String>, not_equals "NotEquals" Vec<String>,
    not_starts_with "NotStartsWith" Vec<String>, starts_with "StartsWith" Vec<String>}
  ContextKeySelector "contextkeyselector" (equals "Equals" Vec<String>,
    r#type "Type" String = "RequestContext`, `TagContext") {}
  InsightSelector "insightselector" () {insight_type "InsightType" String}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::CloudTrail::ResourcePolicy"
    (cfn "cloudtrail-resourcepolicy") (resource_arn "ResourceArn" String as new,
    resource_policy "ResourcePolicy" Json) {} {}
}

resource! {
  Trail TrailRef "AWS::CloudTrail::Trail" (cfn "cloudtrail-trail") (is_logging "IsLogging" bool,
    s3_bucket_name "S3BucketName" String)
    {advanced_event_selectors "AdvancedEventSelectors" Vec<trail::AdvancedEventSelector>,
    aggregation_configurations "AggregationConfigurations" Vec<trail::AggregationConfiguration>,
    cloud_watch_logs_log_group_arn "CloudWatchLogsLogGroupArn" String,
    cloud_watch_logs_role_arn "CloudWatchLogsRoleArn" String,
    enable_log_file_validation "EnableLogFileValidation" bool,
    event_selectors "EventSelectors" Vec<trail::EventSelector>,
    include_global_service_events "IncludeGlobalServiceEvents" bool,
    insight_selectors "InsightSelectors" Vec<trail::InsightSelector>,
    is_multi_region_trail "IsMultiRegionTrail" bool,
    is_organization_trail "IsOrganizationTrail" bool, kms_key_id "KMSKeyId" String,
    recursive_logging "RecursiveLogging" bool, s3_key_prefix "S3KeyPrefix" String,
    sns_topic_name "SnsTopicName" String, tags "Tags" Vec<cfn::Tag>,
    trail_name "TrailName" String as new} {attr_arn "Arn" String,
    attr_sns_topic_arn "SnsTopicArn" String}
  mod trail
  AdvancedEventSelector "advancedeventselector"
    (field_selectors "FieldSelectors" Vec<AdvancedFieldSelector>) {name "Name" String}
  AdvancedFieldSelector "advancedfieldselector" (field "Field" String)
    {ends_with "EndsWith" Vec<String>, equals "Equals" Vec<String>,
    not_ends_with "NotEndsWith" Vec<String>, not_equals "NotEquals" Vec<String>,
    not_starts_with "NotStartsWith" Vec<String>, starts_with "StartsWith" Vec<String>}
  AggregationConfiguration "aggregationconfiguration"
    (event_category "EventCategory" String = "Data",
    templates "Templates" Vec<String> = "API_ACTIVITY`, `RESOURCE_ACCESS`, `USER_ACTIONS") {}
  DataResource "dataresource" (r#type "Type" String) {values "Values" Vec<String>}
  EventSelector "eventselector" () {data_resources "DataResources" Vec<DataResource>,
    exclude_management_event_sources "ExcludeManagementEventSources" Vec<String>,
    include_management_events "IncludeManagementEvents" bool,
    read_write_type "ReadWriteType" String = "All`, `ReadOnly`, `WriteOnly"}
  InsightSelector "insightselector" ()
    {event_categories "EventCategories" Vec<String> = "Management`, `Data",
    insight_type "InsightType" String}
}
