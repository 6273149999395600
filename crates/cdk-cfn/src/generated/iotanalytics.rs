// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IoTAnalytics`, with the feature `iot`.

use crate::cfn::define::*;

resource! {
  Channel ChannelRef "AWS::IoTAnalytics::Channel" () {channel_name "ChannelName" String,
    channel_storage "ChannelStorage" channel::ChannelStorage,
    retention_period "RetentionPeriod" channel::RetentionPeriod, tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
}
shapes! { channel "AWS::IoTAnalytics::Channel"
  ChannelStorage () {customer_managed_s3 "CustomerManagedS3" CustomerManagedS3,
    service_managed_s3 "ServiceManagedS3" Json}
  CustomerManagedS3 (bucket "Bucket" String, role_arn "RoleArn" String)
    {key_prefix "KeyPrefix" String}
  RetentionPeriod () {number_of_days "NumberOfDays" i64, unlimited "Unlimited" bool}
}

resource! {
  Dataset DatasetRef "AWS::IoTAnalytics::Dataset" (actions "Actions" Vec<dataset::Action>)
    {content_delivery_rules "ContentDeliveryRules" Vec<dataset::DatasetContentDeliveryRule>,
    dataset_name "DatasetName" String, late_data_rules "LateDataRules" Vec<dataset::LateDataRule>,
    retention_period "RetentionPeriod" dataset::RetentionPeriod, tags "Tags" Vec<cfn::Tag>,
    triggers "Triggers" Vec<dataset::Trigger>,
    versioning_configuration "VersioningConfiguration" dataset::VersioningConfiguration}
    {attr_id "Id" String}
}
shapes! { dataset "AWS::IoTAnalytics::Dataset"
  Action (action_name "ActionName" String) {container_action "ContainerAction" ContainerAction,
    query_action "QueryAction" QueryAction}
  ContainerAction (execution_role_arn "ExecutionRoleArn" String, image "Image" String,
    resource_configuration "ResourceConfiguration" ResourceConfiguration)
    {variables "Variables" Vec<Variable>}
  DatasetContentDeliveryRule (destination "Destination" DatasetContentDeliveryRuleDestination)
    {entry_name "EntryName" String}
  DatasetContentDeliveryRuleDestination ()
    {iot_events_destination_configuration "IotEventsDestinationConfiguration" IotEventsDestinationConfiguration,
    s3_destination_configuration "S3DestinationConfiguration" S3DestinationConfiguration}
  DatasetContentVersionValue (dataset_name "DatasetName" String) {}
  DeltaTime (offset_seconds "OffsetSeconds" i64, time_expression "TimeExpression" String) {}
  DeltaTimeSessionWindowConfiguration (timeout_in_minutes "TimeoutInMinutes" i64) {}
  Filter () {delta_time "DeltaTime" DeltaTime}
  GlueConfiguration (database_name "DatabaseName" String, table_name "TableName" String) {}
  IotEventsDestinationConfiguration (input_name "InputName" String, role_arn "RoleArn" String) {}
  LateDataRule (rule_configuration "RuleConfiguration" LateDataRuleConfiguration)
    {rule_name "RuleName" String}
  LateDataRuleConfiguration ()
    {delta_time_session_window_configuration "DeltaTimeSessionWindowConfiguration" DeltaTimeSessionWindowConfiguration}
  OutputFileUriValue (file_name "FileName" String) {}
  QueryAction (sql_query "SqlQuery" String) {filters "Filters" Vec<Filter>}
  ResourceConfiguration (compute_type "ComputeType" String, volume_size_in_gb "VolumeSizeInGB" i64)
    {}
  RetentionPeriod () {number_of_days "NumberOfDays" i64, unlimited "Unlimited" bool}
  S3DestinationConfiguration (bucket "Bucket" String, key "Key" String, role_arn "RoleArn" String)
    {glue_configuration "GlueConfiguration" GlueConfiguration}
  Schedule (schedule_expression "ScheduleExpression" String) {}
  Trigger () {schedule "Schedule" Schedule,
    triggering_dataset "TriggeringDataset" TriggeringDataset}
  TriggeringDataset (dataset_name "DatasetName" String) {}
  Variable (variable_name "VariableName" String)
    {dataset_content_version_value "DatasetContentVersionValue" DatasetContentVersionValue,
    double_value "DoubleValue" f64, output_file_uri_value "OutputFileUriValue" OutputFileUriValue,
    string_value "StringValue" String}
  VersioningConfiguration () {max_versions "MaxVersions" i64, unlimited "Unlimited" bool}
}

resource! {
  Datastore DatastoreRef "AWS::IoTAnalytics::Datastore" () {datastore_name "DatastoreName" String,
    datastore_partitions "DatastorePartitions" datastore::DatastorePartitions,
    datastore_storage "DatastoreStorage" datastore::DatastoreStorage,
    file_format_configuration "FileFormatConfiguration" datastore::FileFormatConfiguration,
    retention_period "RetentionPeriod" datastore::RetentionPeriod, tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
}
shapes! { datastore "AWS::IoTAnalytics::Datastore"
  Column (name "Name" String, r#type "Type" String) {}
  CustomerManagedS3 (bucket "Bucket" String, role_arn "RoleArn" String)
    {key_prefix "KeyPrefix" String}
  CustomerManagedS3Storage (bucket "Bucket" String) {key_prefix "KeyPrefix" String}
  DatastorePartition () {partition "Partition" Partition,
    timestamp_partition "TimestampPartition" TimestampPartition}
  DatastorePartitions () {partitions "Partitions" Vec<DatastorePartition>}
  DatastoreStorage () {customer_managed_s3 "CustomerManagedS3" CustomerManagedS3,
    iot_site_wise_multi_layer_storage "IotSiteWiseMultiLayerStorage" IotSiteWiseMultiLayerStorage,
    service_managed_s3 "ServiceManagedS3" Json}
  FileFormatConfiguration () {json_configuration "JsonConfiguration" Json,
    parquet_configuration "ParquetConfiguration" ParquetConfiguration}
  IotSiteWiseMultiLayerStorage ()
    {customer_managed_s3_storage "CustomerManagedS3Storage" CustomerManagedS3Storage}
  ParquetConfiguration () {schema_definition "SchemaDefinition" SchemaDefinition}
  Partition (attribute_name "AttributeName" String) {}
  RetentionPeriod () {number_of_days "NumberOfDays" i64, unlimited "Unlimited" bool}
  SchemaDefinition () {columns "Columns" Vec<Column>}
  TimestampPartition (attribute_name "AttributeName" String)
    {timestamp_format "TimestampFormat" String}
}

resource! {
  Pipeline PipelineRef "AWS::IoTAnalytics::Pipeline"
    (pipeline_activities "PipelineActivities" Vec<pipeline::Activity>)
    {pipeline_name "PipelineName" String, tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}
shapes! { pipeline "AWS::IoTAnalytics::Pipeline"
  Activity () {add_attributes "AddAttributes" AddAttributes, channel "Channel" Channel,
    datastore "Datastore" Datastore,
    device_registry_enrich "DeviceRegistryEnrich" DeviceRegistryEnrich,
    device_shadow_enrich "DeviceShadowEnrich" DeviceShadowEnrich, filter "Filter" Filter,
    lambda "Lambda" Lambda, math "Math" Math, remove_attributes "RemoveAttributes" RemoveAttributes,
    select_attributes "SelectAttributes" SelectAttributes}
  AddAttributes (attributes "Attributes" Dict<String>, name "Name" String) {next "Next" String}
  Channel (channel_name "ChannelName" String, name "Name" String) {next "Next" String}
  Datastore (datastore_name "DatastoreName" String, name "Name" String) {}
  DeviceRegistryEnrich (attribute "Attribute" String, name "Name" String, role_arn "RoleArn" String,
    thing_name "ThingName" String) {next "Next" String}
  DeviceShadowEnrich (attribute "Attribute" String, name "Name" String, role_arn "RoleArn" String,
    thing_name "ThingName" String) {next "Next" String}
  Filter (filter "Filter" String, name "Name" String) {next "Next" String}
  Lambda (batch_size "BatchSize" i64, lambda_name "LambdaName" String, name "Name" String)
    {next "Next" String}
  Math (attribute "Attribute" String, math "Math" String, name "Name" String) {next "Next" String}
  RemoveAttributes (attributes "Attributes" Vec<String>, name "Name" String) {next "Next" String}
  SelectAttributes (attributes "Attributes" Vec<String>, name "Name" String) {next "Next" String}
}
