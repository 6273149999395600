// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IoTAnalytics`, with the feature `iot`.

use crate::define::*;

resource! {
  Channel ChannelRef "AWS::IoTAnalytics::Channel" (cfn "iotanalytics-channel") ()
    {channel_name "ChannelName" String as new,
    channel_storage "ChannelStorage" channel::ChannelStorage,
    retention_period "RetentionPeriod" channel::RetentionPeriod, tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
  mod channel
  ChannelStorage "channelstorage" () {customer_managed_s3 "CustomerManagedS3" CustomerManagedS3,
    service_managed_s3 "ServiceManagedS3" Json}
  CustomerManagedS3 "customermanageds3" (bucket "Bucket" String, role_arn "RoleArn" String)
    {key_prefix "KeyPrefix" String}
  RetentionPeriod "retentionperiod" () {number_of_days "NumberOfDays" i64,
    unlimited "Unlimited" bool}
}

resource! {
  Dataset DatasetRef "AWS::IoTAnalytics::Dataset" (cfn "iotanalytics-dataset")
    (actions "Actions" Vec<dataset::Action>)
    {content_delivery_rules "ContentDeliveryRules" Vec<dataset::DatasetContentDeliveryRule>,
    dataset_name "DatasetName" String as new,
    late_data_rules "LateDataRules" Vec<dataset::LateDataRule>,
    retention_period "RetentionPeriod" dataset::RetentionPeriod, tags "Tags" Vec<cfn::Tag>,
    triggers "Triggers" Vec<dataset::Trigger>,
    versioning_configuration "VersioningConfiguration" dataset::VersioningConfiguration}
    {attr_id "Id" String}
  mod dataset
  Action "action" (action_name "ActionName" String)
    {container_action "ContainerAction" ContainerAction, query_action "QueryAction" QueryAction}
  ContainerAction "containeraction" (execution_role_arn "ExecutionRoleArn" String,
    image "Image" String, resource_configuration "ResourceConfiguration" ResourceConfiguration)
    {variables "Variables" Vec<Variable>}
  DatasetContentDeliveryRule "datasetcontentdeliveryrule"
    (destination "Destination" DatasetContentDeliveryRuleDestination)
    {entry_name "EntryName" String}
  DatasetContentDeliveryRuleDestination "datasetcontentdeliveryruledestination" ()
    {iot_events_destination_configuration "IotEventsDestinationConfiguration" IotEventsDestinationConfiguration,
    s3_destination_configuration "S3DestinationConfiguration" S3DestinationConfiguration}
  DatasetContentVersionValue "datasetcontentversionvalue" (dataset_name "DatasetName" String) {}
  DeltaTime "deltatime" (offset_seconds "OffsetSeconds" i64,
    time_expression "TimeExpression" String) {}
  DeltaTimeSessionWindowConfiguration "deltatimesessionwindowconfiguration"
    (timeout_in_minutes "TimeoutInMinutes" i64) {}
  Filter "filter" () {delta_time "DeltaTime" DeltaTime}
  GlueConfiguration "glueconfiguration" (database_name "DatabaseName" String,
    table_name "TableName" String) {}
  IotEventsDestinationConfiguration "ioteventsdestinationconfiguration"
    (input_name "InputName" String, role_arn "RoleArn" String) {}
  LateDataRule "latedatarule" (rule_configuration "RuleConfiguration" LateDataRuleConfiguration)
    {rule_name "RuleName" String}
  LateDataRuleConfiguration "latedataruleconfiguration" ()
    {delta_time_session_window_configuration "DeltaTimeSessionWindowConfiguration" DeltaTimeSessionWindowConfiguration}
  OutputFileUriValue "outputfileurivalue" (file_name "FileName" String) {}
  QueryAction "queryaction" (sql_query "SqlQuery" String) {filters "Filters" Vec<Filter>}
  ResourceConfiguration "resourceconfiguration"
    (compute_type "ComputeType" String = "ACU_1`, `ACU_2", volume_size_in_gb "VolumeSizeInGB" i64)
    {}
  RetentionPeriod "retentionperiod" () {number_of_days "NumberOfDays" i64,
    unlimited "Unlimited" bool}
  S3DestinationConfiguration "s3destinationconfiguration" (bucket "Bucket" String, key "Key" String,
    role_arn "RoleArn" String) {glue_configuration "GlueConfiguration" GlueConfiguration}
  Schedule "schedule" (schedule_expression "ScheduleExpression" String) {}
  Trigger "trigger" () {schedule "Schedule" Schedule,
    triggering_dataset "TriggeringDataset" TriggeringDataset}
  TriggeringDataset "triggeringdataset" (dataset_name "DatasetName" String) {}
  Variable "variable" (variable_name "VariableName" String)
    {dataset_content_version_value "DatasetContentVersionValue" DatasetContentVersionValue,
    double_value "DoubleValue" f64, output_file_uri_value "OutputFileUriValue" OutputFileUriValue,
    string_value "StringValue" String}
  VersioningConfiguration "versioningconfiguration" () {max_versions "MaxVersions" i64,
    unlimited "Unlimited" bool}
}

resource! {
  Datastore DatastoreRef "AWS::IoTAnalytics::Datastore" (cfn "iotanalytics-datastore") ()
    {datastore_name "DatastoreName" String as new,
    datastore_partitions "DatastorePartitions" datastore::DatastorePartitions,
    datastore_storage "DatastoreStorage" datastore::DatastoreStorage,
    file_format_configuration "FileFormatConfiguration" datastore::FileFormatConfiguration,
    retention_period "RetentionPeriod" datastore::RetentionPeriod, tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
  mod datastore
  Column "column" (name "Name" String, r#type "Type" String) {}
  CustomerManagedS3 "customermanageds3" (bucket "Bucket" String, role_arn "RoleArn" String)
    {key_prefix "KeyPrefix" String}
  CustomerManagedS3Storage "customermanageds3storage" (bucket "Bucket" String)
    {key_prefix "KeyPrefix" String}
  DatastorePartition "datastorepartition" () {partition "Partition" Partition,
    timestamp_partition "TimestampPartition" TimestampPartition}
  DatastorePartitions "datastorepartitions" () {partitions "Partitions" Vec<DatastorePartition>}
  DatastoreStorage "datastorestorage" () {customer_managed_s3 "CustomerManagedS3" CustomerManagedS3,
    iot_site_wise_multi_layer_storage "IotSiteWiseMultiLayerStorage" IotSiteWiseMultiLayerStorage,
    service_managed_s3 "ServiceManagedS3" Json}
  FileFormatConfiguration "fileformatconfiguration" () {json_configuration "JsonConfiguration" Json,
    parquet_configuration "ParquetConfiguration" ParquetConfiguration}
  IotSiteWiseMultiLayerStorage "iotsitewisemultilayerstorage" ()
    {customer_managed_s3_storage "CustomerManagedS3Storage" CustomerManagedS3Storage}
  ParquetConfiguration "parquetconfiguration" ()
    {schema_definition "SchemaDefinition" SchemaDefinition}
  Partition "partition" (attribute_name "AttributeName" String) {}
  RetentionPeriod "retentionperiod" () {number_of_days "NumberOfDays" i64,
    unlimited "Unlimited" bool}
  SchemaDefinition "schemadefinition" () {columns "Columns" Vec<Column>}
  TimestampPartition "timestamppartition" (attribute_name "AttributeName" String)
    {timestamp_format "TimestampFormat" String}
}

resource! {
  Pipeline PipelineRef "AWS::IoTAnalytics::Pipeline" (cfn "iotanalytics-pipeline")
    (pipeline_activities "PipelineActivities" Vec<pipeline::Activity>)
    {pipeline_name "PipelineName" String as new, tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
  mod pipeline
  Activity "activity" () {add_attributes "AddAttributes" AddAttributes, channel "Channel" Channel,
    datastore "Datastore" Datastore,
    device_registry_enrich "DeviceRegistryEnrich" DeviceRegistryEnrich,
    device_shadow_enrich "DeviceShadowEnrich" DeviceShadowEnrich, filter "Filter" Filter,
    lambda "Lambda" Lambda, math "Math" Math, remove_attributes "RemoveAttributes" RemoveAttributes,
    select_attributes "SelectAttributes" SelectAttributes}
  AddAttributes "addattributes" (attributes "Attributes" Dict<String>, name "Name" String)
    {next "Next" String}
  Channel "channel" (channel_name "ChannelName" String, name "Name" String) {next "Next" String}
  Datastore "datastore" (datastore_name "DatastoreName" String, name "Name" String) {}
  DeviceRegistryEnrich "deviceregistryenrich" (attribute "Attribute" String, name "Name" String,
    role_arn "RoleArn" String, thing_name "ThingName" String) {next "Next" String}
  DeviceShadowEnrich "deviceshadowenrich" (attribute "Attribute" String, name "Name" String,
    role_arn "RoleArn" String, thing_name "ThingName" String) {next "Next" String}
  Filter "filter" (filter "Filter" String, name "Name" String) {next "Next" String}
  Lambda "lambda" (batch_size "BatchSize" i64, lambda_name "LambdaName" String, name "Name" String)
    {next "Next" String}
  Math "math" (attribute "Attribute" String, math "Math" String, name "Name" String)
    {next "Next" String}
  RemoveAttributes "removeattributes" (attributes "Attributes" Vec<String>, name "Name" String)
    {next "Next" String}
  SelectAttributes "selectattributes" (attributes "Attributes" Vec<String>, name "Name" String)
    {next "Next" String}
}
