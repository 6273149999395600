// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EventsV2`, with the feature `eventsv2`.

use crate::define::*;

resource! {
  EventBus EventBusRef "AWS::EventsV2::EventBus" (cfn "eventsv2-eventbus")
    (name "Name" String as new) {description "Description" String,
    encryption_configuration "EncryptionConfiguration" event_bus::EncryptionConfiguration,
    storage_configuration "StorageConfiguration" event_bus::StorageConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_event_bus_arn "EventBusArn" String, attr_last_modified_time "LastModifiedTime" String,
    attr_state "State" String}
  mod event_bus
  EncryptionConfiguration "encryptionconfiguration" ()
    {kms_key_identifier "KmsKeyIdentifier" String}
  StorageConfiguration "storageconfiguration" ()
    {retention_period_in_days "RetentionPeriodInDays" i64}
}

resource! {
  EventSource EventSourceRef "AWS::EventsV2::EventSource" (cfn "eventsv2-eventsource")
    (configuration "Configuration" event_source::EventSourceConfiguration,
    event_bus_arn "EventBusArn" String as new, name "Name" String as new)
    {description "Description" String, details "Details" event_source::EventSourceDetails,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_details_webhook_details_secret_arn "Details.WebhookDetails.SecretArn" String,
    attr_details_webhook_details_webhook_url "Details.WebhookDetails.WebhookUrl" String,
    attr_event_source_arn "EventSourceArn" String,
    attr_last_modified_time "LastModifiedTime" String, attr_revoked "Revoked" bool,
    attr_state "State" String}
  mod event_source
  AwsServiceEventsConfiguration "awsserviceeventsconfiguration" (aws_service "AwsService" String)
    {on_failure_configuration "OnFailureConfiguration" OnFailureConfiguration,
    pattern "Pattern" String}
  EventSourceConfiguration "eventsourceconfiguration" ()
    {aws_service_events_configuration "AwsServiceEventsConfiguration" AwsServiceEventsConfiguration,
    partner_events_configuration "PartnerEventsConfiguration" PartnerEventsConfiguration,
    webhook_events_configuration "WebhookEventsConfiguration" WebhookEventsConfiguration}
  EventSourceDetails "eventsourcedetails" () {webhook_details "WebhookDetails" WebhookDetails}
  LogConfiguration "logconfiguration" ()
    {include_payload "IncludePayload" String = "FULL`, `ON_ERROR_ONLY",
    level "Level" String = "OFF`, `ERROR`, `INFO"}
  OnFailureConfiguration "onfailureconfiguration" () {arn "Arn" String}
  PartnerEventsConfiguration "partnereventsconfiguration"
    (partner_event_source_arn "PartnerEventSourceArn" String as new)
    {on_failure_configuration "OnFailureConfiguration" OnFailureConfiguration,
    partner_bus_kms_key_identifier "PartnerBusKmsKeyIdentifier" String, pattern "Pattern" String}
  WebhookAuthConfiguration "webhookauthconfiguration" ()
    {basic_http_auth_configuration "BasicHttpAuthConfiguration" WebhookBasicHttpAuthConfiguration,
    hmac_auth_configuration "HmacAuthConfiguration" WebhookHmacAuthConfiguration,
    static_token_auth_configuration "StaticTokenAuthConfiguration" WebhookStaticTokenAuthConfiguration}
  WebhookBasicHttpAuthConfiguration "webhookbasichttpauthconfiguration" ()
    {password "Password" String, username "Username" String as new}
  WebhookDeduplicationConfiguration "webhookdeduplicationconfiguration"
    (deduplication_type "DeduplicationType" String = "CONTENT_BASED") {}
  WebhookDetails "webhookdetails" () {secret_arn "SecretArn" String,
    webhook_url "WebhookUrl" String}
  WebhookEventsConfiguration "webhookeventsconfiguration"
    (auth_configuration "AuthConfiguration" WebhookAuthConfiguration, role_arn "RoleArn" String)
    {deduplication_configuration "DeduplicationConfiguration" WebhookDeduplicationConfiguration,
    kms_key_identifier "KmsKeyIdentifier" String,
    log_configuration "LogConfiguration" LogConfiguration,
    metadata_http_headers "MetadataHttpHeaders" Vec<String>}
  WebhookHmacAuthConfiguration "webhookhmacauthconfiguration"
    (algorithm "Algorithm" String = "SHA256`, `SHA1", encoding "Encoding" String = "HEX`, `BASE64",
    signature_http_header "SignatureHttpHeader" String,
    signed_message_composition "SignedMessageComposition" String = "BODY`, `TIMESTAMP_DOT_BODY`, `MESSAGE_ID_DOT_TIMESTAMP_DOT_BODY")
    {delimiter "Delimiter" String, message_id_http_header "MessageIdHttpHeader" String,
    secret_encoding "SecretEncoding" String = "RAW`, `BASE64" as new,
    secret_value "SecretValue" String, signature_prefix "SignaturePrefix" String,
    timestamp_http_header "TimestampHttpHeader" String, timestamp_prefix "TimestampPrefix" String,
    timestamp_tolerance_in_seconds "TimestampToleranceInSeconds" i64}
  WebhookStaticTokenAuthConfiguration "webhookstatictokenauthconfiguration"
    (token_http_header "TokenHttpHeader" String) {secret_value "SecretValue" String}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::EventsV2::ResourcePolicy" (cfn "eventsv2-resourcepolicy")
    (event_bus_arn "EventBusArn" String as new, policy_document "PolicyDocument" Json) {}
    {attr_revision_id "RevisionId" String}
}

resource! {
  Subscriber SubscriberRef "AWS::EventsV2::Subscriber" (cfn "eventsv2-subscriber")
    (event_bus_arn "EventBusArn" String as new,
    invoke_configuration "InvokeConfiguration" subscriber::InvokeConfiguration,
    name "Name" String as new)
    {batch_configuration "BatchConfiguration" subscriber::BatchConfiguration,
    description "Description" String,
    filter_configuration "FilterConfiguration" subscriber::FilterConfiguration,
    log_configuration "LogConfiguration" subscriber::LogConfiguration,
    on_failure_configuration "OnFailureConfiguration" subscriber::OnFailureConfiguration,
    point_in_time_configuration "PointInTimeConfiguration" subscriber::PointInTimeConfiguration as new,
    resume_position "ResumePosition" String = "LAST_PROCESSED`, `LATEST",
    retry_policy "RetryPolicy" subscriber::RetryPolicy,
    starting_position "StartingPosition" String = "LATEST`, `POINT_IN_TIME" as new,
    state "State" String = "RUNNING`, `STOPPED", tags "Tags" Vec<cfn::Tag>,
    transformer "Transformer" subscriber::Transformer,
    r#type "Type" String = "FIFO`, `UNORDERED" as new} {attr_bus_name "BusName" String,
    attr_creation_time "CreationTime" String, attr_last_modified_time "LastModifiedTime" String,
    attr_subscriber_arn "SubscriberArn" String}
  mod subscriber
  BatchConfiguration "batchconfiguration" () {max_batch_size "MaxBatchSize" i64,
    max_batch_window_in_seconds "MaxBatchWindowInSeconds" i64}
  DeduplicationConfiguration "deduplicationconfiguration"
    (deduplication_type "DeduplicationType" String = "CONTENT_BASED") {}
  EventBusV2Parameters "eventbusv2parameters" ()
    {deduplication_configuration "DeduplicationConfiguration" DeduplicationConfiguration,
    metadata "Metadata" Dict<String>, system_metadata "SystemMetadata" EventBusV2SystemMetadata}
  EventBusV2SystemMetadata "eventbusv2systemmetadata" () {deduplication_id "DeduplicationId" String,
    event_group_id "EventGroupId" String}
  Filter "filter" (pattern "Pattern" String,
    scope "Scope" String = "DATA`, `METADATA`, `SYSTEM_METADATA") {}
  FilterConfiguration "filterconfiguration" (filters "Filters" Vec<Filter>)
    {language "Language" String = "EVENT_BRIDGE_PATTERN"}
  HttpParameters "httpparameters" () {header_parameters "HeaderParameters" Dict<String>,
    invocation_timeout_seconds "InvocationTimeoutSeconds" String,
    path_parameter_values "PathParameterValues" Vec<String>,
    query_string_parameters "QueryStringParameters" Dict<String>}
  InvokeConfiguration "invokeconfiguration" (role_arn "RoleArn" String,
    target_arn "TargetArn" String as new)
    {event_bus_v2_parameters "EventBusV2Parameters" EventBusV2Parameters,
    http_parameters "HttpParameters" HttpParameters,
    kinesis_parameters "KinesisParameters" KinesisParameters,
    lambda_parameters "LambdaParameters" LambdaParameters,
    msk_parameters "MskParameters" MskParameters, sns_parameters "SnsParameters" SnsParameters,
    sqs_parameters "SqsParameters" SqsParameters,
    step_functions_parameters "StepFunctionsParameters" StepFunctionsParameters,
    universal_target_parameters "UniversalTargetParameters" UniversalTargetParameters}
  JsonataConfiguration "jsonataconfiguration" (expression "Expression" String) {}
  KinesisParameters "kinesisparameters" () {explicit_hash_key "ExplicitHashKey" String,
    partition_key "PartitionKey" String}
  LambdaParameters "lambdaparameters" () {durable_execution_name "DurableExecutionName" String,
    invocation_timeout_seconds "InvocationTimeoutSeconds" String,
    invocation_type "InvocationType" String, qualifier "Qualifier" String,
    tenant_id "TenantId" String}
  LogConfiguration "logconfiguration" ()
    {include_payload "IncludePayload" String = "FULL`, `ON_ERROR_ONLY",
    level "Level" String = "OFF`, `ERROR`, `INFO"}
  MessageAttributeValue "messageattributevalue" (data_type "DataType" String)
    {binary_value "BinaryValue" String, string_value "StringValue" String}
  MskHeader "mskheader" (key "Key" String) {value "Value" String}
  MskParameters "mskparameters" (connectivity "Connectivity" String = "PUBLIC`, `PRIVATE",
    topic_name "TopicName" String) {acks "Acks" String = "ALL`, `LEADER",
    client_id "ClientId" String,
    compression "Compression" String = "NONE`, `GZIP`, `SNAPPY`, `LZ4`, `ZSTD",
    headers "Headers" Vec<MskHeader>, partition_key "PartitionKey" String}
  OnFailureConfiguration "onfailureconfiguration" () {arn "Arn" String}
  PointInTimeConfiguration "pointintimeconfiguration"
    (point_type "PointType" String = "HORIZON`, `TIMESTAMP" as new)
    {end_point "EndPoint" i64 as new, starting_point "StartingPoint" i64 as new}
  RetryPolicy "retrypolicy" () {max_event_age_in_seconds "MaxEventAgeInSeconds" i64,
    max_retry_attempts "MaxRetryAttempts" i64, retry_strategy "RetryStrategy" String = "ALL"}
  SnsParameters "snsparameters" ()
    {message_attributes "MessageAttributes" Dict<MessageAttributeValue>,
    message_deduplication_id "MessageDeduplicationId" String,
    message_group_id "MessageGroupId" String, message_structure "MessageStructure" String,
    subject "Subject" String}
  SqsParameters "sqsparameters" () {delay_seconds "DelaySeconds" String,
    message_attributes "MessageAttributes" Dict<MessageAttributeValue>,
    message_deduplication_id "MessageDeduplicationId" String,
    message_group_id "MessageGroupId" String,
    message_system_attributes "MessageSystemAttributes" Dict<MessageAttributeValue>}
  StepFunctionsParameters "stepfunctionsparameters" ()
    {invocation_timeout_seconds "InvocationTimeoutSeconds" String,
    invocation_type "InvocationType" String, name "Name" String, trace_header "TraceHeader" String}
  Transformer "transformer" () {jsonata_configuration "JsonataConfiguration" JsonataConfiguration,
    r#type "Type" String = "RAW`, `WITH_METADATA`, `JSONATA"}
  UniversalTargetParameters "universaltargetparameters" (input "Input" String)
    {invocation_timeout_seconds "InvocationTimeoutSeconds" String}
}
