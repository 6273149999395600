// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IoTFleetWise`, with the feature `iot`.

use crate::define::*;

resource! {
  Campaign CampaignRef "AWS::IoTFleetWise::Campaign" (cfn "iotfleetwise-campaign")
    (collection_scheme "CollectionScheme" campaign::CollectionScheme as new,
    name "Name" String as new, signal_catalog_arn "SignalCatalogArn" String as new,
    target_arn "TargetArn" String as new)
    {action "Action" String = "APPROVE`, `SUSPEND`, `RESUME`, `UPDATE",
    compression "Compression" String = "OFF`, `SNAPPY" as new,
    data_destination_configs "DataDestinationConfigs" Vec<campaign::DataDestinationConfig> as new,
    data_extra_dimensions "DataExtraDimensions" Vec<String>,
    data_partitions "DataPartitions" Vec<campaign::DataPartition> as new,
    description "Description" String,
    diagnostics_mode "DiagnosticsMode" String = "OFF`, `SEND_ACTIVE_DTCS" as new,
    expiry_time "ExpiryTime" String as new,
    post_trigger_collection_duration "PostTriggerCollectionDuration" f64 as new,
    priority "Priority" i64 as new,
    signals_to_collect "SignalsToCollect" Vec<campaign::SignalInformation> as new,
    signals_to_fetch "SignalsToFetch" Vec<campaign::SignalFetchInformation> as new,
    spooling_mode "SpoolingMode" String = "OFF`, `TO_DISK" as new,
    start_time "StartTime" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String,
    attr_last_modification_time "LastModificationTime" String, attr_status "Status" String}
  mod campaign
  CollectionScheme "collectionscheme" ()
    {condition_based_collection_scheme "ConditionBasedCollectionScheme" ConditionBasedCollectionScheme as new,
    time_based_collection_scheme "TimeBasedCollectionScheme" TimeBasedCollectionScheme as new}
  ConditionBasedCollectionScheme "conditionbasedcollectionscheme"
    (expression "Expression" String as new)
    {condition_language_version "ConditionLanguageVersion" i64 as new,
    minimum_trigger_interval_ms "MinimumTriggerIntervalMs" f64 as new,
    trigger_mode "TriggerMode" String = "ALWAYS`, `RISING_EDGE" as new}
  ConditionBasedSignalFetchConfig "conditionbasedsignalfetchconfig"
    (condition_expression "ConditionExpression" String as new,
    trigger_mode "TriggerMode" String = "ALWAYS`, `RISING_EDGE" as new) {}
  DataDestinationConfig "datadestinationconfig" ()
    {mqtt_topic_config "MqttTopicConfig" MqttTopicConfig as new,
    s3_config "S3Config" S3Config as new,
    timestream_config "TimestreamConfig" TimestreamConfig as new}
  DataPartition "datapartition" (id "Id" String as new,
    storage_options "StorageOptions" DataPartitionStorageOptions as new)
    {upload_options "UploadOptions" DataPartitionUploadOptions as new}
  DataPartitionStorageOptions "datapartitionstorageoptions"
    (maximum_size "MaximumSize" StorageMaximumSize as new,
    minimum_time_to_live "MinimumTimeToLive" StorageMinimumTimeToLive as new,
    storage_location "StorageLocation" String as new) {}
  DataPartitionUploadOptions "datapartitionuploadoptions" (expression "Expression" String as new)
    {condition_language_version "ConditionLanguageVersion" i64 as new}
  MqttTopicConfig "mqtttopicconfig" (execution_role_arn "ExecutionRoleArn" String as new,
    mqtt_topic_arn "MqttTopicArn" String as new) {}
  S3Config "s3config" (bucket_arn "BucketArn" String as new)
    {data_format "DataFormat" String = "JSON`, `PARQUET" as new, prefix "Prefix" String as new,
    storage_compression_format "StorageCompressionFormat" String = "NONE`, `GZIP" as new}
  SignalFetchConfig "signalfetchconfig" ()
    {condition_based "ConditionBased" ConditionBasedSignalFetchConfig as new,
    time_based "TimeBased" TimeBasedSignalFetchConfig as new}
  SignalFetchInformation "signalfetchinformation" (actions "Actions" Vec<String> as new,
    fully_qualified_name "FullyQualifiedName" String as new,
    signal_fetch_config "SignalFetchConfig" SignalFetchConfig as new)
    {condition_language_version "ConditionLanguageVersion" f64 as new}
  SignalInformation "signalinformation" (name "Name" String as new)
    {data_partition_id "DataPartitionId" String as new,
    max_sample_count "MaxSampleCount" f64 as new,
    minimum_sampling_interval_ms "MinimumSamplingIntervalMs" f64 as new}
  StorageMaximumSize "storagemaximumsize" (unit "Unit" String = "MB`, `GB`, `TB" as new,
    value "Value" i64 as new) {}
  StorageMinimumTimeToLive "storageminimumtimetolive"
    (unit "Unit" String = "HOURS`, `DAYS`, `WEEKS" as new, value "Value" i64 as new) {}
  TimeBasedCollectionScheme "timebasedcollectionscheme" (period_ms "PeriodMs" f64 as new) {}
  TimeBasedSignalFetchConfig "timebasedsignalfetchconfig"
    (execution_frequency_ms "ExecutionFrequencyMs" f64 as new) {}
  TimestreamConfig "timestreamconfig" (execution_role_arn "ExecutionRoleArn" String as new,
    timestream_table_arn "TimestreamTableArn" String as new) {}
}

resource! {
  DecoderManifest DecoderManifestRef "AWS::IoTFleetWise::DecoderManifest"
    (cfn "iotfleetwise-decodermanifest") (model_manifest_arn "ModelManifestArn" String as new,
    name "Name" String as new)
    {default_for_unmapped_signals "DefaultForUnmappedSignals" String = "CUSTOM_DECODING",
    description "Description" String,
    network_interfaces "NetworkInterfaces" Vec<decoder_manifest::NetworkInterfacesItems>,
    signal_decoders "SignalDecoders" Vec<decoder_manifest::SignalDecodersItems>,
    status "Status" String = "ACTIVE`, `DRAFT", tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String,
    attr_last_modification_time "LastModificationTime" String}
  mod decoder_manifest
  CanInterface "caninterface" (name "Name" String) {protocol_name "ProtocolName" String,
    protocol_version "ProtocolVersion" String}
  CanSignal "cansignal" (factor "Factor" String, is_big_endian "IsBigEndian" String,
    is_signed "IsSigned" String, length "Length" String, message_id "MessageId" String,
    offset "Offset" String, start_bit "StartBit" String) {name "Name" String,
    signal_value_type "SignalValueType" String = "INTEGER`, `FLOATING_POINT"}
  NetworkInterfacesItems "networkinterfacesitems" (interface_id "InterfaceId" String,
    r#type "Type" String) {can_interface "CanInterface" CanInterface,
    obd_interface "ObdInterface" ObdInterface}
  ObdInterface "obdinterface" (name "Name" String, request_message_id "RequestMessageId" String)
    {dtc_request_interval_seconds "DtcRequestIntervalSeconds" String,
    has_transmission_ecu "HasTransmissionEcu" String, obd_standard "ObdStandard" String,
    pid_request_interval_seconds "PidRequestIntervalSeconds" String,
    use_extended_ids "UseExtendedIds" String}
  ObdSignal "obdsignal" (byte_length "ByteLength" String, offset "Offset" String, pid "Pid" String,
    pid_response_length "PidResponseLength" String, scaling "Scaling" String,
    service_mode "ServiceMode" String, start_byte "StartByte" String)
    {bit_mask_length "BitMaskLength" String, bit_right_shift "BitRightShift" String,
    is_signed "IsSigned" Json,
    signal_value_type "SignalValueType" String = "INTEGER`, `FLOATING_POINT"}
  SignalDecodersItems "signaldecodersitems" (fully_qualified_name "FullyQualifiedName" String,
    interface_id "InterfaceId" String, r#type "Type" String) {can_signal "CanSignal" CanSignal,
    obd_signal "ObdSignal" ObdSignal}
}

resource! {
  Fleet FleetRef "AWS::IoTFleetWise::Fleet" (cfn "iotfleetwise-fleet") (id "Id" String as new,
    signal_catalog_arn "SignalCatalogArn" String as new) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_last_modification_time "LastModificationTime" String}
}

resource! {
  ModelManifest ModelManifestRef "AWS::IoTFleetWise::ModelManifest"
    (cfn "iotfleetwise-modelmanifest") (name "Name" String as new,
    signal_catalog_arn "SignalCatalogArn" String as new) {description "Description" String,
    nodes "Nodes" Vec<String>, status "Status" String = "ACTIVE`, `DRAFT",
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_last_modification_time "LastModificationTime" String}
}

resource! {
  SignalCatalog SignalCatalogRef "AWS::IoTFleetWise::SignalCatalog"
    (cfn "iotfleetwise-signalcatalog") () {description "Description" String,
    name "Name" String as new, node_counts "NodeCounts" signal_catalog::NodeCounts,
    nodes "Nodes" Vec<signal_catalog::Node>, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String,
    attr_last_modification_time "LastModificationTime" String,
    attr_node_counts_total_actuators "NodeCounts.TotalActuators" f64,
    attr_node_counts_total_attributes "NodeCounts.TotalAttributes" f64,
    attr_node_counts_total_branches "NodeCounts.TotalBranches" f64,
    attr_node_counts_total_nodes "NodeCounts.TotalNodes" f64,
    attr_node_counts_total_sensors "NodeCounts.TotalSensors" f64}
  mod signal_catalog
  Actuator "actuator"
    (data_type "DataType" String = "INT8`, `UINT8`, `INT16`, `UINT16`, `INT32`, `UINT32`, `INT64`, `UINT64`, `BOOLEAN`, `FLOAT`, `DOUBLE`, `STRING`, `UNIX_TIMESTAMP`, `INT8_ARRAY`, `UINT8_ARRAY`, `INT16_ARRAY`, `UINT16_ARRAY`, `INT32_ARRAY`, `UINT32_ARRAY`, `INT64_ARRAY`, `UINT64_ARRAY`, `BOOLEAN_ARRAY`, `FLOAT_ARRAY`, `DOUBLE_ARRAY`, `STRING_ARRAY`, `UNIX_TIMESTAMP_ARRAY`, `UNKNOWN",
    fully_qualified_name "FullyQualifiedName" String) {allowed_values "AllowedValues" Vec<String>,
    assigned_value "AssignedValue" String, description "Description" String, max "Max" f64,
    min "Min" f64, unit "Unit" String}
  Attribute "attribute"
    (data_type "DataType" String = "INT8`, `UINT8`, `INT16`, `UINT16`, `INT32`, `UINT32`, `INT64`, `UINT64`, `BOOLEAN`, `FLOAT`, `DOUBLE`, `STRING`, `UNIX_TIMESTAMP`, `INT8_ARRAY`, `UINT8_ARRAY`, `INT16_ARRAY`, `UINT16_ARRAY`, `INT32_ARRAY`, `UINT32_ARRAY`, `INT64_ARRAY`, `UINT64_ARRAY`, `BOOLEAN_ARRAY`, `FLOAT_ARRAY`, `DOUBLE_ARRAY`, `STRING_ARRAY`, `UNIX_TIMESTAMP_ARRAY`, `UNKNOWN",
    fully_qualified_name "FullyQualifiedName" String) {allowed_values "AllowedValues" Vec<String>,
    assigned_value "AssignedValue" String, default_value "DefaultValue" String,
    description "Description" String, max "Max" f64, min "Min" f64, unit "Unit" String}
  Branch "branch" (fully_qualified_name "FullyQualifiedName" String)
    {description "Description" String}
  Node "node" () {actuator "Actuator" Actuator, attribute "Attribute" Attribute,
    branch "Branch" Branch, sensor "Sensor" Sensor}
  NodeCounts "nodecounts" () {total_actuators "TotalActuators" f64,
    total_attributes "TotalAttributes" f64, total_branches "TotalBranches" f64,
    total_nodes "TotalNodes" f64, total_sensors "TotalSensors" f64}
  Sensor "sensor"
    (data_type "DataType" String = "INT8`, `UINT8`, `INT16`, `UINT16`, `INT32`, `UINT32`, `INT64`, `UINT64`, `BOOLEAN`, `FLOAT`, `DOUBLE`, `STRING`, `UNIX_TIMESTAMP`, `INT8_ARRAY`, `UINT8_ARRAY`, `INT16_ARRAY`, `UINT16_ARRAY`, `INT32_ARRAY`, `UINT32_ARRAY`, `INT64_ARRAY`, `UINT64_ARRAY`, `BOOLEAN_ARRAY`, `FLOAT_ARRAY`, `DOUBLE_ARRAY`, `STRING_ARRAY`, `UNIX_TIMESTAMP_ARRAY`, `UNKNOWN",
    fully_qualified_name "FullyQualifiedName" String) {allowed_values "AllowedValues" Vec<String>,
    description "Description" String, max "Max" f64, min "Min" f64, unit "Unit" String}
}

resource! {
  StateTemplate StateTemplateRef "AWS::IoTFleetWise::StateTemplate"
    (cfn "iotfleetwise-statetemplate") (name "Name" String as new,
    signal_catalog_arn "SignalCatalogArn" String as new,
    state_template_properties "StateTemplateProperties" Vec<String>)
    {data_extra_dimensions "DataExtraDimensions" Vec<String>, description "Description" String,
    metadata_extra_dimensions "MetadataExtraDimensions" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_creation_time "CreationTime" String, attr_id "Id" String,
    attr_last_modification_time "LastModificationTime" String}
}

resource! {
  Vehicle VehicleRef "AWS::IoTFleetWise::Vehicle" (cfn "iotfleetwise-vehicle")
    (decoder_manifest_arn "DecoderManifestArn" String, model_manifest_arn "ModelManifestArn" String,
    name "Name" String as new)
    {association_behavior "AssociationBehavior" String = "CreateIotThing`, `ValidateIotThingExists",
    attributes "Attributes" Dict<String>,
    state_templates "StateTemplates" Vec<vehicle::StateTemplateAssociation>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_last_modification_time "LastModificationTime" String}
  mod vehicle
  PeriodicStateTemplateUpdateStrategy "periodicstatetemplateupdatestrategy"
    (state_template_update_rate "StateTemplateUpdateRate" TimePeriod) {}
  StateTemplateAssociation "statetemplateassociation" (identifier "Identifier" String,
    state_template_update_strategy "StateTemplateUpdateStrategy" StateTemplateUpdateStrategy) {}
  StateTemplateUpdateStrategy "statetemplateupdatestrategy" () {on_change "OnChange" Json,
    periodic "Periodic" PeriodicStateTemplateUpdateStrategy}
  TimePeriod "timeperiod" (unit "Unit" String = "MILLISECOND`, `SECOND`, `MINUTE`, `HOUR",
    value "Value" f64) {}
}
