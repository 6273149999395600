// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CloudTrail`, with the feature `cloudtrail`.

use crate::cfn::define::*;

resource! {
  Channel ChannelRef "AWS::CloudTrail::Channel" ()
    {destinations "Destinations" Vec<channel::Destination>, name "Name" String,
    source "Source" String, tags "Tags" Vec<cfn::Tag>} {attr_channel_arn "ChannelArn" String}
}
shapes! { channel "AWS::CloudTrail::Channel"
  Destination (location "Location" String, r#type "Type" String) {}
}

resource! {
  Dashboard DashboardRef "AWS::CloudTrail::Dashboard" () {name "Name" String,
    refresh_schedule "RefreshSchedule" dashboard::RefreshSchedule, tags "Tags" Vec<cfn::Tag>,
    termination_protection_enabled "TerminationProtectionEnabled" bool,
    widgets "Widgets" Vec<dashboard::Widget>} {attr_created_timestamp "CreatedTimestamp" String,
    attr_dashboard_arn "DashboardArn" String, attr_status "Status" String, attr_type "Type" String,
    attr_updated_timestamp "UpdatedTimestamp" String}
}
shapes! { dashboard "AWS::CloudTrail::Dashboard"
  Frequency (unit "Unit" String, value "Value" i64) {}
  RefreshSchedule () {frequency "Frequency" Frequency, status "Status" String,
    time_of_day "TimeOfDay" String}
  Widget (query_statement "QueryStatement" String) {query_parameters "QueryParameters" Vec<String>,
    view_properties "ViewProperties" Dict<String>}
}

resource! {
  EventDataStore EventDataStoreRef "AWS::CloudTrail::EventDataStore" ()
    {advanced_event_selectors "AdvancedEventSelectors" Vec<event_data_store::AdvancedEventSelector>,
    billing_mode "BillingMode" String,
    context_key_selectors "ContextKeySelectors" Vec<event_data_store::ContextKeySelector>,
    federation_enabled "FederationEnabled" bool, federation_role_arn "FederationRoleArn" String,
    ingestion_enabled "IngestionEnabled" bool, insights_destination "InsightsDestination" String,
    insight_selectors "InsightSelectors" Vec<event_data_store::InsightSelector>,
    kms_key_id "KmsKeyId" String, max_event_size "MaxEventSize" String,
    multi_region_enabled "MultiRegionEnabled" bool, name "Name" String,
    organization_enabled "OrganizationEnabled" bool, retention_period "RetentionPeriod" i64,
    tags "Tags" Vec<cfn::Tag>, termination_protection_enabled "TerminationProtectionEnabled" bool}
    {attr_created_timestamp "CreatedTimestamp" String,
    attr_event_data_store_arn "EventDataStoreArn" String, attr_status "Status" String,
    attr_updated_timestamp "UpdatedTimestamp" String}
}
shapes! { event_data_store "AWS::CloudTrail::EventDataStore"
  AdvancedEventSelector (field_selectors "FieldSelectors" Vec<AdvancedFieldSelector>)
    {name "Name" String}
  AdvancedFieldSelector (field "Field" String) {ends_with "EndsWith" Vec<String>,
    equals "Equals" Vec<String>, not_ends_with "NotEndsWith" Vec<String>,
    not_equals "NotEquals" Vec<String>, not_starts_with "NotStartsWith" Vec<String>,
    starts_with "StartsWith" Vec<String>}
  ContextKeySelector (equals "Equals" Vec<String>, r#type "Type" String) {}
  InsightSelector () {insight_type "InsightType" String}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::CloudTrail::ResourcePolicy"
    (resource_arn "ResourceArn" String, resource_policy "ResourcePolicy" Json) {} {}
}

resource! {
  Trail TrailRef "AWS::CloudTrail::Trail" (is_logging "IsLogging" bool,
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
    sns_topic_name "SnsTopicName" String, tags "Tags" Vec<cfn::Tag>, trail_name "TrailName" String}
    {attr_arn "Arn" String, attr_sns_topic_arn "SnsTopicArn" String}
}
shapes! { trail "AWS::CloudTrail::Trail"
  AdvancedEventSelector (field_selectors "FieldSelectors" Vec<AdvancedFieldSelector>)
    {name "Name" String}
  AdvancedFieldSelector (field "Field" String) {ends_with "EndsWith" Vec<String>,
    equals "Equals" Vec<String>, not_ends_with "NotEndsWith" Vec<String>,
    not_equals "NotEquals" Vec<String>, not_starts_with "NotStartsWith" Vec<String>,
    starts_with "StartsWith" Vec<String>}
  AggregationConfiguration (event_category "EventCategory" String,
    templates "Templates" Vec<String>) {}
  DataResource (r#type "Type" String) {values "Values" Vec<String>}
  EventSelector () {data_resources "DataResources" Vec<DataResource>,
    exclude_management_event_sources "ExcludeManagementEventSources" Vec<String>,
    include_management_events "IncludeManagementEvents" bool,
    read_write_type "ReadWriteType" String}
  InsightSelector () {event_categories "EventCategories" Vec<String>,
    insight_type "InsightType" String}
}
