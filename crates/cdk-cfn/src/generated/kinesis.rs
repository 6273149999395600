// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Kinesis`, with the feature `kinesis`.

use crate::define::*;

resource! {
  Channel ChannelRef "AWS::Kinesis::Channel" (cfn "kinesis-channel")
    (channel_name "ChannelName" String as new,
    service_execution_role_arn "ServiceExecutionRoleARN" String as new,
    stream_configuration_list "StreamConfigurationList" Vec<channel::StreamConfiguration> as new)
    {encryption_configuration "EncryptionConfiguration" channel::EncryptionConfiguration as new,
    logging_configuration "LoggingConfiguration" channel::LoggingConfiguration,
    s3_destination_configuration "S3DestinationConfiguration" channel::S3DestinationConfiguration,
    s3_tables_destination_configuration "S3TablesDestinationConfiguration" channel::S3TablesDestinationConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_channel_arn "ChannelARN" String,
    attr_channel_creation_timestamp "ChannelCreationTimestamp" String,
    attr_channel_id "ChannelId" String, attr_channel_status "ChannelStatus" String}
  mod channel
  CloudWatchLogsConfiguration "cloudwatchlogsconfiguration" (enabled "Enabled" bool)
    {log_group_name "LogGroupName" String, log_stream_name "LogStreamName" String}
  DeadLetterQueueS3Configuration "deadletterqueues3configuration"
    (bucket_arn "BucketARN" String as new,
    expected_bucket_owner "ExpectedBucketOwner" String as new)
    {error_output_prefix "ErrorOutputPrefix" String as new}
  EncryptionConfiguration "encryptionconfiguration"
    (encryption_type "EncryptionType" String = "KMS" as new, key_id "KeyId" String as new) {}
  LoggingConfiguration "loggingconfiguration"
    (cloud_watch_logs "CloudWatchLogs" CloudWatchLogsConfiguration) {}
  PartitionField "partitionfield" (source_name "SourceName" String as new,
    transform "Transform" String = "TIME_HOUR" as new) {}
  PartitionSpec "partitionspec" (partition_fields "PartitionFields" Vec<PartitionField> as new) {}
  RecordConfiguration "recordconfiguration"
    (record_format_type "RecordFormatType" String = "GSR_JSON`, `JSON`, `STRING`, `BYTE_ARRAY" as new)
    {gsr_schema_arn "GSRSchemaARN" String as new}
  S3DestinationConfiguration "s3destinationconfiguration"
    (storage_configuration "StorageConfiguration" S3StorageConfiguration as new)
    {data_freshness_in_seconds "DataFreshnessInSeconds" i64,
    dead_letter_queue_s3_configuration "DeadLetterQueueS3Configuration" DeadLetterQueueS3Configuration as new}
  S3StorageConfiguration "s3storageconfiguration" (bucket_arn "BucketARN" String as new,
    compression_type "CompressionType" String = "NONE`, `GZIP`, `ZSTD" as new,
    expected_bucket_owner "ExpectedBucketOwner" String as new)
    {output_key_template "OutputKeyTemplate" String as new,
    storage_class "StorageClass" String = "STANDARD`, `INTELLIGENT_TIERING`, `GLACIER_IR" as new}
  S3TableConfiguration "s3tableconfiguration"
    (compression_type "CompressionType" String = "NONE`, `ZSTD`, `SNAPPY" as new,
    namespace "Namespace" String as new, table_bucket_arn "TableBucketARN" String as new,
    table_name "TableName" String as new) {partition_spec "PartitionSpec" PartitionSpec as new}
  S3TablesDestinationConfiguration "s3tablesdestinationconfiguration"
    (dead_letter_queue_s3_configuration "DeadLetterQueueS3Configuration" DeadLetterQueueS3Configuration as new,
    s3_tables_configuration_list "S3TablesConfigurationList" Vec<S3TableConfiguration> as new)
    {data_freshness_in_seconds "DataFreshnessInSeconds" i64}
  StreamConfiguration "streamconfiguration"
    (record_configuration "RecordConfiguration" RecordConfiguration as new,
    stream_arn "StreamARN" String as new) {}
}

resource! {
  Queue QueueRef "AWS::Kinesis::Queue" (cfn "kinesis-queue") (queue_name "QueueName" String as new,
    stream_configuration_list "StreamConfigurationList" Vec<queue::QueueStreamConfiguration> as new)
    {queue_attributes "QueueAttributes" queue::QueueAttributes, tags "Tags" Vec<cfn::Tag>}
    {attr_queue_arn "QueueARN" String,
    attr_queue_creation_timestamp "QueueCreationTimestamp" String,
    attr_queue_status "QueueStatus" String}
  mod queue
  DeadLetterConfiguration "deadletterconfiguration"
    (target_type "TargetType" String = "BUILT_IN`, `NONE") {max_receive_count "MaxReceiveCount" i64}
  QueueAttributes "queueattributes" ()
    {dead_letter_configuration "DeadLetterConfiguration" DeadLetterConfiguration,
    visibility_timeout_seconds "VisibilityTimeoutSeconds" i64}
  QueueStartingPosition "queuestartingposition"
    (r#type "Type" String = "TRIM_HORIZON`, `LATEST`, `AT_TIMESTAMP" as new)
    {timestamp "Timestamp" String as new}
  QueueStreamConfiguration "queuestreamconfiguration" (stream_arn "StreamARN" String as new)
    {starting_position "StartingPosition" QueueStartingPosition as new}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::Kinesis::ResourcePolicy" (cfn "kinesis-resourcepolicy")
    (resource_arn "ResourceArn" String as new, resource_policy "ResourcePolicy" Json) {} {}
}

resource! {
  Stream StreamRef "AWS::Kinesis::Stream" (cfn "kinesis-stream") ()
    {desired_shard_level_metrics "DesiredShardLevelMetrics" Vec<String> = "IncomingBytes`, `IncomingRecords`, `OutgoingBytes`, `OutgoingRecords`, `WriteProvisionedThroughputExceeded`, `ReadProvisionedThroughputExceeded`, `IteratorAgeMilliseconds`, `ALL",
    max_record_size_in_ki_b "MaxRecordSizeInKiB" i64, name "Name" String as new,
    record_distribution_strategy "RecordDistributionStrategy" String = "AUTO`, `USER_PARTITION_KEY",
    retention_period_hours "RetentionPeriodHours" i64, shard_count "ShardCount" i64,
    stream_encryption "StreamEncryption" stream::StreamEncryption,
    stream_mode_details "StreamModeDetails" stream::StreamModeDetails, tags "Tags" Vec<cfn::Tag>,
    warm_throughput_mi_bps "WarmThroughputMiBps" i64} {attr_arn "Arn" String,
    attr_warm_throughput_object "WarmThroughputObject" Json}
  mod stream
  StreamEncryption "streamencryption" (encryption_type "EncryptionType" String = "KMS",
    key_id "KeyId" String) {}
  StreamModeDetails "streammodedetails"
    (stream_mode "StreamMode" String = "ON_DEMAND`, `PROVISIONED") {}
}

resource! {
  StreamConsumer StreamConsumerRef "AWS::Kinesis::StreamConsumer" (cfn "kinesis-streamconsumer")
    (consumer_name "ConsumerName" String as new, stream_arn "StreamARN" String as new)
    {tags "Tags" Vec<cfn::Tag> as new} {attr_consumer_arn "ConsumerARN" String,
    attr_consumer_creation_timestamp "ConsumerCreationTimestamp" String,
    attr_consumer_name "ConsumerName" String, attr_consumer_status "ConsumerStatus" String,
    attr_stream_arn "StreamARN" String}
}
