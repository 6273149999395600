// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IoTEvents`, with the feature `iot`.

use crate::define::*;

resource! {
  AlarmModel AlarmModelRef "AWS::IoTEvents::AlarmModel" (cfn "iotevents-alarmmodel")
    (alarm_rule "AlarmRule" alarm_model::AlarmRule, role_arn "RoleArn" String)
    {alarm_capabilities "AlarmCapabilities" alarm_model::AlarmCapabilities,
    alarm_event_actions "AlarmEventActions" alarm_model::AlarmEventActions,
    alarm_model_description "AlarmModelDescription" String,
    alarm_model_name "AlarmModelName" String as new, key "Key" String as new,
    severity "Severity" i64, tags "Tags" Vec<cfn::Tag>} {}
  mod alarm_model
  AcknowledgeFlow "acknowledgeflow" () {enabled "Enabled" bool}
  AlarmAction "alarmaction" () {dynamo_db "DynamoDB" DynamoDB, dynamo_d_bv2 "DynamoDBv2" DynamoDBv2,
    firehose "Firehose" Firehose, iot_events "IotEvents" IotEvents,
    iot_site_wise "IotSiteWise" IotSiteWise, iot_topic_publish "IotTopicPublish" IotTopicPublish,
    lambda "Lambda" Lambda, sns "Sns" Sns, sqs "Sqs" Sqs}
  AlarmCapabilities "alarmcapabilities" () {acknowledge_flow "AcknowledgeFlow" AcknowledgeFlow,
    initialization_configuration "InitializationConfiguration" InitializationConfiguration}
  AlarmEventActions "alarmeventactions" () {alarm_actions "AlarmActions" Vec<AlarmAction>}
  AlarmRule "alarmrule" () {simple_rule "SimpleRule" SimpleRule}
  AssetPropertyTimestamp "assetpropertytimestamp" (time_in_seconds "TimeInSeconds" String)
    {offset_in_nanos "OffsetInNanos" String}
  AssetPropertyValue "assetpropertyvalue" (value "Value" AssetPropertyVariant)
    {quality "Quality" String, timestamp "Timestamp" AssetPropertyTimestamp}
  AssetPropertyVariant "assetpropertyvariant" () {boolean_value "BooleanValue" String,
    double_value "DoubleValue" String, integer_value "IntegerValue" String,
    string_value "StringValue" String}
  DynamoDB "dynamodb" (hash_key_field "HashKeyField" String, hash_key_value "HashKeyValue" String,
    table_name "TableName" String) {hash_key_type "HashKeyType" String,
    operation "Operation" String, payload "Payload" Payload, payload_field "PayloadField" String,
    range_key_field "RangeKeyField" String, range_key_type "RangeKeyType" String,
    range_key_value "RangeKeyValue" String}
  DynamoDBv2 "dynamodbv2" (table_name "TableName" String) {payload "Payload" Payload}
  Firehose "firehose" (delivery_stream_name "DeliveryStreamName" String) {payload "Payload" Payload,
    separator "Separator" String}
  InitializationConfiguration "initializationconfiguration"
    (disabled_on_initialization "DisabledOnInitialization" bool) {}
  IotEvents "iotevents" (input_name "InputName" String) {payload "Payload" Payload}
  IotSiteWise "iotsitewise" () {asset_id "AssetId" String, entry_id "EntryId" String,
    property_alias "PropertyAlias" String, property_id "PropertyId" String,
    property_value "PropertyValue" AssetPropertyValue}
  IotTopicPublish "iottopicpublish" (mqtt_topic "MqttTopic" String) {payload "Payload" Payload}
  Lambda "lambda" (function_arn "FunctionArn" String) {payload "Payload" Payload}
  Payload "payload" (content_expression "ContentExpression" String, r#type "Type" String) {}
  SimpleRule "simplerule" (comparison_operator "ComparisonOperator" String,
    input_property "InputProperty" String, threshold "Threshold" String) {}
  Sns "sns" (target_arn "TargetArn" String) {payload "Payload" Payload}
  Sqs "sqs" (queue_url "QueueUrl" String) {payload "Payload" Payload, use_base64 "UseBase64" bool}
}

resource! {
  DetectorModel DetectorModelRef "AWS::IoTEvents::DetectorModel" (cfn "iotevents-detectormodel")
    (detector_model_definition "DetectorModelDefinition" detector_model::DetectorModelDefinition,
    role_arn "RoleArn" String) {detector_model_description "DetectorModelDescription" String,
    detector_model_name "DetectorModelName" String as new,
    evaluation_method "EvaluationMethod" String, key "Key" String as new, tags "Tags" Vec<cfn::Tag>}
    {}
  mod detector_model
  Action "action" () {clear_timer "ClearTimer" ClearTimer, dynamo_db "DynamoDB" DynamoDB,
    dynamo_d_bv2 "DynamoDBv2" DynamoDBv2, firehose "Firehose" Firehose,
    iot_events "IotEvents" IotEvents, iot_site_wise "IotSiteWise" IotSiteWise,
    iot_topic_publish "IotTopicPublish" IotTopicPublish, lambda "Lambda" Lambda,
    reset_timer "ResetTimer" ResetTimer, set_timer "SetTimer" SetTimer,
    set_variable "SetVariable" SetVariable, sns "Sns" Sns, sqs "Sqs" Sqs}
  AssetPropertyTimestamp "assetpropertytimestamp" (time_in_seconds "TimeInSeconds" String)
    {offset_in_nanos "OffsetInNanos" String}
  AssetPropertyValue "assetpropertyvalue" (value "Value" AssetPropertyVariant)
    {quality "Quality" String, timestamp "Timestamp" AssetPropertyTimestamp}
  AssetPropertyVariant "assetpropertyvariant" () {boolean_value "BooleanValue" String,
    double_value "DoubleValue" String, integer_value "IntegerValue" String,
    string_value "StringValue" String}
  ClearTimer "cleartimer" (timer_name "TimerName" String) {}
  DetectorModelDefinition "detectormodeldefinition" (initial_state_name "InitialStateName" String,
    states "States" Vec<State>) {}
  DynamoDB "dynamodb" (hash_key_field "HashKeyField" String, hash_key_value "HashKeyValue" String,
    table_name "TableName" String) {hash_key_type "HashKeyType" String,
    operation "Operation" String, payload "Payload" Payload, payload_field "PayloadField" String,
    range_key_field "RangeKeyField" String, range_key_type "RangeKeyType" String,
    range_key_value "RangeKeyValue" String}
  DynamoDBv2 "dynamodbv2" (table_name "TableName" String) {payload "Payload" Payload}
  Event "event" (event_name "EventName" String) {actions "Actions" Vec<Action>,
    condition "Condition" String}
  Firehose "firehose" (delivery_stream_name "DeliveryStreamName" String) {payload "Payload" Payload,
    separator "Separator" String}
  IotEvents "iotevents" (input_name "InputName" String) {payload "Payload" Payload}
  IotSiteWise "iotsitewise" (property_value "PropertyValue" AssetPropertyValue)
    {asset_id "AssetId" String, entry_id "EntryId" String, property_alias "PropertyAlias" String,
    property_id "PropertyId" String}
  IotTopicPublish "iottopicpublish" (mqtt_topic "MqttTopic" String) {payload "Payload" Payload}
  Lambda "lambda" (function_arn "FunctionArn" String) {payload "Payload" Payload}
  OnEnter "onenter" () {events "Events" Vec<Event>}
  OnExit "onexit" () {events "Events" Vec<Event>}
  OnInput "oninput" () {events "Events" Vec<Event>,
    transition_events "TransitionEvents" Vec<TransitionEvent>}
  Payload "payload" (content_expression "ContentExpression" String, r#type "Type" String) {}
  ResetTimer "resettimer" (timer_name "TimerName" String) {}
  SetTimer "settimer" (timer_name "TimerName" String)
    {duration_expression "DurationExpression" String, seconds "Seconds" i64}
  SetVariable "setvariable" (value "Value" String, variable_name "VariableName" String) {}
  Sns "sns" (target_arn "TargetArn" String) {payload "Payload" Payload}
  Sqs "sqs" (queue_url "QueueUrl" String) {payload "Payload" Payload, use_base64 "UseBase64" bool}
  State "state" (state_name "StateName" String) {on_enter "OnEnter" OnEnter,
    on_exit "OnExit" OnExit, on_input "OnInput" OnInput}
  TransitionEvent "transitionevent" (condition "Condition" String, event_name "EventName" String,
    next_state "NextState" String) {actions "Actions" Vec<Action>}
}

resource! {
  Input InputRef "AWS::IoTEvents::Input" (cfn "iotevents-input")
    (input_definition "InputDefinition" input::InputDefinition)
    {input_description "InputDescription" String, input_name "InputName" String as new,
    tags "Tags" Vec<cfn::Tag>} {}
  mod input
  Attribute "attribute" (json_path "JsonPath" String) {}
  InputDefinition "inputdefinition" (attributes "Attributes" Vec<Attribute>) {}
}
