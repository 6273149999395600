// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IoTFleetWise`, with the feature `iot`.

use crate::cfn::define::*;

resource! {
  Campaign CampaignRef "AWS::IoTFleetWise::Campaign"
    (collection_scheme "CollectionScheme" campaign::CollectionScheme, name "Name" String,
    signal_catalog_arn "SignalCatalogArn" String, target_arn "TargetArn" String)
    {action "Action" String, compression "Compression" String,
    data_destination_configs "DataDestinationConfigs" Vec<campaign::DataDestinationConfig>,
    data_extra_dimensions "DataExtraDimensions" Vec<String>,
    data_partitions "DataPartitions" Vec<campaign::DataPartition>, description "Description" String,
    diagnostics_mode "DiagnosticsMode" String, expiry_time "ExpiryTime" String,
    post_trigger_collection_duration "PostTriggerCollectionDuration" f64, priority "Priority" i64,
    signals_to_collect "SignalsToCollect" Vec<campaign::SignalInformation>,
    signals_to_fetch "SignalsToFetch" Vec<campaign::SignalFetchInformation>,
    spooling_mode "SpoolingMode" String, start_time "StartTime" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_last_modification_time "LastModificationTime" String, attr_status "Status" String}
}
shapes! { campaign "AWS::IoTFleetWise::Campaign"
  CollectionScheme ()
    {condition_based_collection_scheme "ConditionBasedCollectionScheme" ConditionBasedCollectionScheme,
    time_based_collection_scheme "TimeBasedCollectionScheme" TimeBasedCollectionScheme}
  ConditionBasedCollectionScheme (expression "Expression" String)
    {condition_language_version "ConditionLanguageVersion" i64,
    minimum_trigger_interval_ms "MinimumTriggerIntervalMs" f64, trigger_mode "TriggerMode" String}
  ConditionBasedSignalFetchConfig (condition_expression "ConditionExpression" String,
    trigger_mode "TriggerMode" String) {}
  DataDestinationConfig () {mqtt_topic_config "MqttTopicConfig" MqttTopicConfig,
    s3_config "S3Config" S3Config, timestream_config "TimestreamConfig" TimestreamConfig}
  DataPartition (id "Id" String, storage_options "StorageOptions" DataPartitionStorageOptions)
    {upload_options "UploadOptions" DataPartitionUploadOptions}
  DataPartitionStorageOptions (maximum_size "MaximumSize" StorageMaximumSize,
    minimum_time_to_live "MinimumTimeToLive" StorageMinimumTimeToLive,
    storage_location "StorageLocation" String) {}
  DataPartitionUploadOptions (expression "Expression" String)
    {condition_language_version "ConditionLanguageVersion" i64}
  MqttTopicConfig (execution_role_arn "ExecutionRoleArn" String,
    mqtt_topic_arn "MqttTopicArn" String) {}
  S3Config (bucket_arn "BucketArn" String) {data_format "DataFormat" String, prefix "Prefix" String,
    storage_compression_format "StorageCompressionFormat" String}
  SignalFetchConfig () {condition_based "ConditionBased" ConditionBasedSignalFetchConfig,
    time_based "TimeBased" TimeBasedSignalFetchConfig}
  SignalFetchInformation (actions "Actions" Vec<String>,
    fully_qualified_name "FullyQualifiedName" String,
    signal_fetch_config "SignalFetchConfig" SignalFetchConfig)
    {condition_language_version "ConditionLanguageVersion" f64}
  SignalInformation (name "Name" String) {data_partition_id "DataPartitionId" String,
    max_sample_count "MaxSampleCount" f64,
    minimum_sampling_interval_ms "MinimumSamplingIntervalMs" f64}
  StorageMaximumSize (unit "Unit" String, value "Value" i64) {}
  StorageMinimumTimeToLive (unit "Unit" String, value "Value" i64) {}
  TimeBasedCollectionScheme (period_ms "PeriodMs" f64) {}
  TimeBasedSignalFetchConfig (execution_frequency_ms "ExecutionFrequencyMs" f64) {}
  TimestreamConfig (execution_role_arn "ExecutionRoleArn" String,
    timestream_table_arn "TimestreamTableArn" String) {}
}

resource! {
  DecoderManifest DecoderManifestRef "AWS::IoTFleetWise::DecoderManifest"
    (model_manifest_arn "ModelManifestArn" String, name "Name" String)
    {default_for_unmapped_signals "DefaultForUnmappedSignals" String,
    description "Description" String,
    network_interfaces "NetworkInterfaces" Vec<decoder_manifest::NetworkInterfacesItems>,
    signal_decoders "SignalDecoders" Vec<decoder_manifest::SignalDecodersItems>,
    status "Status" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String,
    attr_last_modification_time "LastModificationTime" String}
}
shapes! { decoder_manifest "AWS::IoTFleetWise::DecoderManifest"
  CanInterface (name "Name" String) {protocol_name "ProtocolName" String,
    protocol_version "ProtocolVersion" String}
  CanSignal (factor "Factor" String, is_big_endian "IsBigEndian" String,
    is_signed "IsSigned" String, length "Length" String, message_id "MessageId" String,
    offset "Offset" String, start_bit "StartBit" String) {name "Name" String,
    signal_value_type "SignalValueType" String}
  NetworkInterfacesItems (interface_id "InterfaceId" String, r#type "Type" String)
    {can_interface "CanInterface" CanInterface, obd_interface "ObdInterface" ObdInterface}
  ObdInterface (name "Name" String, request_message_id "RequestMessageId" String)
    {dtc_request_interval_seconds "DtcRequestIntervalSeconds" String,
    has_transmission_ecu "HasTransmissionEcu" String, obd_standard "ObdStandard" String,
    pid_request_interval_seconds "PidRequestIntervalSeconds" String,
    use_extended_ids "UseExtendedIds" String}
  ObdSignal (byte_length "ByteLength" String, offset "Offset" String, pid "Pid" String,
    pid_response_length "PidResponseLength" String, scaling "Scaling" String,
    service_mode "ServiceMode" String, start_byte "StartByte" String)
    {bit_mask_length "BitMaskLength" String, bit_right_shift "BitRightShift" String,
    is_signed "IsSigned" Json, signal_value_type "SignalValueType" String}
  SignalDecodersItems (fully_qualified_name "FullyQualifiedName" String,
    interface_id "InterfaceId" String, r#type "Type" String) {can_signal "CanSignal" CanSignal,
    obd_signal "ObdSignal" ObdSignal}
}

resource! {
  Fleet FleetRef "AWS::IoTFleetWise::Fleet" (id "Id" String,
    signal_catalog_arn "SignalCatalogArn" String) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_last_modification_time "LastModificationTime" String}
}

resource! {
  ModelManifest ModelManifestRef "AWS::IoTFleetWise::ModelManifest" (name "Name" String,
    signal_catalog_arn "SignalCatalogArn" String) {description "Description" String,
    nodes "Nodes" Vec<String>, status "Status" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_last_modification_time "LastModificationTime" String}
}

resource! {
  SignalCatalog SignalCatalogRef "AWS::IoTFleetWise::SignalCatalog" ()
    {description "Description" String, name "Name" String,
    node_counts "NodeCounts" signal_catalog::NodeCounts, nodes "Nodes" Vec<signal_catalog::Node>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_last_modification_time "LastModificationTime" String,
    attr_node_counts_total_actuators "NodeCounts.TotalActuators" f64,
    attr_node_counts_total_attributes "NodeCounts.TotalAttributes" f64,
    attr_node_counts_total_branches "NodeCounts.TotalBranches" f64,
    attr_node_counts_total_nodes "NodeCounts.TotalNodes" f64,
    attr_node_counts_total_sensors "NodeCounts.TotalSensors" f64}
}
shapes! { signal_catalog "AWS::IoTFleetWise::SignalCatalog"
  Actuator (data_type "DataType" String, fully_qualified_name "FullyQualifiedName" String)
    {allowed_values "AllowedValues" Vec<String>, assigned_value "AssignedValue" String,
    description "Description" String, max "Max" f64, min "Min" f64, unit "Unit" String}
  Attribute (data_type "DataType" String, fully_qualified_name "FullyQualifiedName" String)
    {allowed_values "AllowedValues" Vec<String>, assigned_value "AssignedValue" String,
    default_value "DefaultValue" String, description "Description" String, max "Max" f64,
    min "Min" f64, unit "Unit" String}
  Branch (fully_qualified_name "FullyQualifiedName" String) {description "Description" String}
  Node () {actuator "Actuator" Actuator, attribute "Attribute" Attribute, branch "Branch" Branch,
    sensor "Sensor" Sensor}
  NodeCounts () {total_actuators "TotalActuators" f64, total_attributes "TotalAttributes" f64,
    total_branches "TotalBranches" f64, total_nodes "TotalNodes" f64,
    total_sensors "TotalSensors" f64}
  Sensor (data_type "DataType" String, fully_qualified_name "FullyQualifiedName" String)
    {allowed_values "AllowedValues" Vec<String>, description "Description" String, max "Max" f64,
    min "Min" f64, unit "Unit" String}
}

resource! {
  StateTemplate StateTemplateRef "AWS::IoTFleetWise::StateTemplate" (name "Name" String,
    signal_catalog_arn "SignalCatalogArn" String,
    state_template_properties "StateTemplateProperties" Vec<String>)
    {data_extra_dimensions "DataExtraDimensions" Vec<String>, description "Description" String,
    metadata_extra_dimensions "MetadataExtraDimensions" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_creation_time "CreationTime" String, attr_id "Id" String,
    attr_last_modification_time "LastModificationTime" String}
}

resource! {
  Vehicle VehicleRef "AWS::IoTFleetWise::Vehicle" (decoder_manifest_arn "DecoderManifestArn" String,
    model_manifest_arn "ModelManifestArn" String, name "Name" String)
    {association_behavior "AssociationBehavior" String, attributes "Attributes" Dict<String>,
    state_templates "StateTemplates" Vec<vehicle::StateTemplateAssociation>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_last_modification_time "LastModificationTime" String}
}
shapes! { vehicle "AWS::IoTFleetWise::Vehicle"
  PeriodicStateTemplateUpdateStrategy
    (state_template_update_rate "StateTemplateUpdateRate" TimePeriod) {}
  StateTemplateAssociation (identifier "Identifier" String,
    state_template_update_strategy "StateTemplateUpdateStrategy" StateTemplateUpdateStrategy) {}
  StateTemplateUpdateStrategy () {on_change "OnChange" Json,
    periodic "Periodic" PeriodicStateTemplateUpdateStrategy}
  TimePeriod (unit "Unit" String, value "Value" f64) {}
}
