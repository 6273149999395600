// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EventsV2`, with the feature `eventsv2`.

use crate::cfn::define::*;

resource! {
  EventBus EventBusRef "AWS::EventsV2::EventBus" (name "Name" String)
    {description "Description" String,
    encryption_configuration "EncryptionConfiguration" event_bus::EncryptionConfiguration,
    storage_configuration "StorageConfiguration" event_bus::StorageConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_event_bus_arn "EventBusArn" String, attr_last_modified_time "LastModifiedTime" String,
    attr_state "State" String}
}
shapes! { event_bus "AWS::EventsV2::EventBus"
  EncryptionConfiguration () {kms_key_identifier "KmsKeyIdentifier" String}
  StorageConfiguration () {retention_period_in_days "RetentionPeriodInDays" i64}
}

resource! {
  EventSource EventSourceRef "AWS::EventsV2::EventSource"
    (configuration "Configuration" event_source::EventSourceConfiguration,
    event_bus_arn "EventBusArn" String, name "Name" String) {description "Description" String,
    details "Details" event_source::EventSourceDetails, tags "Tags" Vec<cfn::Tag>}
    {attr_creation_time "CreationTime" String,
    attr_details_webhook_details_secret_arn "Details.WebhookDetails.SecretArn" String,
    attr_details_webhook_details_webhook_url "Details.WebhookDetails.WebhookUrl" String,
    attr_event_source_arn "EventSourceArn" String,
    attr_last_modified_time "LastModifiedTime" String, attr_revoked "Revoked" bool,
    attr_state "State" String}
}
shapes! { event_source "AWS::EventsV2::EventSource"
  AwsServiceEventsConfiguration (aws_service "AwsService" String)
    {on_failure_configuration "OnFailureConfiguration" OnFailureConfiguration,
    pattern "Pattern" String}
  EventSourceConfiguration ()
    {aws_service_events_configuration "AwsServiceEventsConfiguration" AwsServiceEventsConfiguration,
    partner_events_configuration "PartnerEventsConfiguration" PartnerEventsConfiguration,
    webhook_events_configuration "WebhookEventsConfiguration" WebhookEventsConfiguration}
  EventSourceDetails () {webhook_details "WebhookDetails" WebhookDetails}
  LogConfiguration () {include_payload "IncludePayload" String, level "Level" String}
  OnFailureConfiguration () {arn "Arn" String}
  PartnerEventsConfiguration (partner_event_source_arn "PartnerEventSourceArn" String)
    {on_failure_configuration "OnFailureConfiguration" OnFailureConfiguration,
    partner_bus_kms_key_identifier "PartnerBusKmsKeyIdentifier" String, pattern "Pattern" String}
  WebhookAuthConfiguration ()
    {basic_http_auth_configuration "BasicHttpAuthConfiguration" WebhookBasicHttpAuthConfiguration,
    hmac_auth_configuration "HmacAuthConfiguration" WebhookHmacAuthConfiguration,
    static_token_auth_configuration "StaticTokenAuthConfiguration" WebhookStaticTokenAuthConfiguration}
  WebhookBasicHttpAuthConfiguration () {password "Password" String, username "Username" String}
  WebhookDeduplicationConfiguration (deduplication_type "DeduplicationType" String) {}
  WebhookDetails () {secret_arn "SecretArn" String, webhook_url "WebhookUrl" String}
  WebhookEventsConfiguration (auth_configuration "AuthConfiguration" WebhookAuthConfiguration,
    role_arn "RoleArn" String)
    {deduplication_configuration "DeduplicationConfiguration" WebhookDeduplicationConfiguration,
    kms_key_identifier "KmsKeyIdentifier" String,
    log_configuration "LogConfiguration" LogConfiguration,
    metadata_http_headers "MetadataHttpHeaders" Vec<String>}
  WebhookHmacAuthConfiguration (algorithm "Algorithm" String, encoding "Encoding" String,
    signature_http_header "SignatureHttpHeader" String,
    signed_message_composition "SignedMessageComposition" String) {delimiter "Delimiter" String,
    message_id_http_header "MessageIdHttpHeader" String, secret_encoding "SecretEncoding" String,
    secret_value "SecretValue" String, signature_prefix "SignaturePrefix" String,
    timestamp_http_header "TimestampHttpHeader" String, timestamp_prefix "TimestampPrefix" String,
    timestamp_tolerance_in_seconds "TimestampToleranceInSeconds" i64}
  WebhookStaticTokenAuthConfiguration (token_http_header "TokenHttpHeader" String)
    {secret_value "SecretValue" String}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::EventsV2::ResourcePolicy"
    (event_bus_arn "EventBusArn" String, policy_document "PolicyDocument" Json) {}
    {attr_revision_id "RevisionId" String}
}

resource! {
  Subscriber SubscriberRef "AWS::EventsV2::Subscriber" (event_bus_arn "EventBusArn" String,
    invoke_configuration "InvokeConfiguration" subscriber::InvokeConfiguration, name "Name" String)
    {batch_configuration "BatchConfiguration" subscriber::BatchConfiguration,
    description "Description" String,
    filter_configuration "FilterConfiguration" subscriber::FilterConfiguration,
    log_configuration "LogConfiguration" subscriber::LogConfiguration,
    on_failure_configuration "OnFailureConfiguration" subscriber::OnFailureConfiguration,
    point_in_time_configuration "PointInTimeConfiguration" subscriber::PointInTimeConfiguration,
    resume_position "ResumePosition" String, retry_policy "RetryPolicy" subscriber::RetryPolicy,
    starting_position "StartingPosition" String, state "State" String, tags "Tags" Vec<cfn::Tag>,
    transformer "Transformer" subscriber::Transformer, r#type "Type" String}
    {attr_bus_name "BusName" String, attr_creation_time "CreationTime" String,
    attr_last_modified_time "LastModifiedTime" String, attr_subscriber_arn "SubscriberArn" String}
}
shapes! { subscriber "AWS::EventsV2::Subscriber"
  BatchConfiguration () {max_batch_size "MaxBatchSize" i64,
    max_batch_window_in_seconds "MaxBatchWindowInSeconds" i64}
  DeduplicationConfiguration (deduplication_type "DeduplicationType" String) {}
  EventBusV2Parameters ()
    {deduplication_configuration "DeduplicationConfiguration" DeduplicationConfiguration,
    metadata "Metadata" Dict<String>, system_metadata "SystemMetadata" EventBusV2SystemMetadata}
  EventBusV2SystemMetadata () {deduplication_id "DeduplicationId" String,
    event_group_id "EventGroupId" String}
  Filter (pattern "Pattern" String, scope "Scope" String) {}
  FilterConfiguration (filters "Filters" Vec<Filter>) {language "Language" String}
  HttpParameters () {header_parameters "HeaderParameters" Dict<String>,
    invocation_timeout_seconds "InvocationTimeoutSeconds" String,
    path_parameter_values "PathParameterValues" Vec<String>,
    query_string_parameters "QueryStringParameters" Dict<String>}
  InvokeConfiguration (role_arn "RoleArn" String, target_arn "TargetArn" String)
    {event_bus_v2_parameters "EventBusV2Parameters" EventBusV2Parameters,
    http_parameters "HttpParameters" HttpParameters,
    kinesis_parameters "KinesisParameters" KinesisParameters,
    lambda_parameters "LambdaParameters" LambdaParameters,
    msk_parameters "MskParameters" MskParameters, sns_parameters "SnsParameters" SnsParameters,
    sqs_parameters "SqsParameters" SqsParameters,
    step_functions_parameters "StepFunctionsParameters" StepFunctionsParameters,
    universal_target_parameters "UniversalTargetParameters" UniversalTargetParameters}
  JsonataConfiguration (expression "Expression" String) {}
  KinesisParameters () {explicit_hash_key "ExplicitHashKey" String,
    partition_key "PartitionKey" String}
  LambdaParameters () {durable_execution_name "DurableExecutionName" String,
    invocation_timeout_seconds "InvocationTimeoutSeconds" String,
    invocation_type "InvocationType" String, qualifier "Qualifier" String,
    tenant_id "TenantId" String}
  LogConfiguration () {include_payload "IncludePayload" String, level "Level" String}
  MessageAttributeValue (data_type "DataType" String) {binary_value "BinaryValue" String,
    string_value "StringValue" String}
  MskHeader (key "Key" String) {value "Value" String}
  MskParameters (connectivity "Connectivity" String, topic_name "TopicName" String)
    {acks "Acks" String, client_id "ClientId" String, compression "Compression" String,
    headers "Headers" Vec<MskHeader>, partition_key "PartitionKey" String}
  OnFailureConfiguration () {arn "Arn" String}
  PointInTimeConfiguration (point_type "PointType" String) {end_point "EndPoint" i64,
    starting_point "StartingPoint" i64}
  RetryPolicy () {max_event_age_in_seconds "MaxEventAgeInSeconds" i64,
    max_retry_attempts "MaxRetryAttempts" i64, retry_strategy "RetryStrategy" String}
  SnsParameters () {message_attributes "MessageAttributes" Dict<MessageAttributeValue>,
    message_deduplication_id "MessageDeduplicationId" String,
    message_group_id "MessageGroupId" String, message_structure "MessageStructure" String,
    subject "Subject" String}
  SqsParameters () {delay_seconds "DelaySeconds" String,
    message_attributes "MessageAttributes" Dict<MessageAttributeValue>,
    message_deduplication_id "MessageDeduplicationId" String,
    message_group_id "MessageGroupId" String,
    message_system_attributes "MessageSystemAttributes" Dict<MessageAttributeValue>}
  StepFunctionsParameters () {invocation_timeout_seconds "InvocationTimeoutSeconds" String,
    invocation_type "InvocationType" String, name "Name" String, trace_header "TraceHeader" String}
  Transformer () {jsonata_configuration "JsonataConfiguration" JsonataConfiguration,
    r#type "Type" String}
  UniversalTargetParameters (input "Input" String)
    {invocation_timeout_seconds "InvocationTimeoutSeconds" String}
}
