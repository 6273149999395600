// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Kinesis`, with the feature `kinesis`.

use crate::cfn::define::*;

resource! {
  Channel ChannelRef "AWS::Kinesis::Channel" (channel_name "ChannelName" String,
    service_execution_role_arn "ServiceExecutionRoleARN" String,
    stream_configuration_list "StreamConfigurationList" Vec<channel::StreamConfiguration>)
    {encryption_configuration "EncryptionConfiguration" channel::EncryptionConfiguration,
    logging_configuration "LoggingConfiguration" channel::LoggingConfiguration,
    s3_destination_configuration "S3DestinationConfiguration" channel::S3DestinationConfiguration,
    s3_tables_destination_configuration "S3TablesDestinationConfiguration" channel::S3TablesDestinationConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_channel_arn "ChannelARN" String,
    attr_channel_creation_timestamp "ChannelCreationTimestamp" String,
    attr_channel_id "ChannelId" String, attr_channel_status "ChannelStatus" String}
}
shapes! { channel "AWS::Kinesis::Channel"
  CloudWatchLogsConfiguration (enabled "Enabled" bool) {log_group_name "LogGroupName" String,
    log_stream_name "LogStreamName" String}
  DeadLetterQueueS3Configuration (bucket_arn "BucketARN" String,
    expected_bucket_owner "ExpectedBucketOwner" String)
    {error_output_prefix "ErrorOutputPrefix" String}
  EncryptionConfiguration (encryption_type "EncryptionType" String, key_id "KeyId" String) {}
  LoggingConfiguration (cloud_watch_logs "CloudWatchLogs" CloudWatchLogsConfiguration) {}
  PartitionField (source_name "SourceName" String, transform "Transform" String) {}
  PartitionSpec (partition_fields "PartitionFields" Vec<PartitionField>) {}
  RecordConfiguration (record_format_type "RecordFormatType" String)
    {gsr_schema_arn "GSRSchemaARN" String}
  S3DestinationConfiguration (storage_configuration "StorageConfiguration" S3StorageConfiguration)
    {data_freshness_in_seconds "DataFreshnessInSeconds" i64,
    dead_letter_queue_s3_configuration "DeadLetterQueueS3Configuration" DeadLetterQueueS3Configuration}
  S3StorageConfiguration (bucket_arn "BucketARN" String, compression_type "CompressionType" String,
    expected_bucket_owner "ExpectedBucketOwner" String)
    {output_key_template "OutputKeyTemplate" String, storage_class "StorageClass" String}
  S3TableConfiguration (compression_type "CompressionType" String, namespace "Namespace" String,
    table_bucket_arn "TableBucketARN" String, table_name "TableName" String)
    {partition_spec "PartitionSpec" PartitionSpec}
  S3TablesDestinationConfiguration
    (dead_letter_queue_s3_configuration "DeadLetterQueueS3Configuration" DeadLetterQueueS3Configuration,
    s3_tables_configuration_list "S3TablesConfigurationList" Vec<S3TableConfiguration>)
    {data_freshness_in_seconds "DataFreshnessInSeconds" i64}
  StreamConfiguration (record_configuration "RecordConfiguration" RecordConfiguration,
    stream_arn "StreamARN" String) {}
}

resource! {
  Queue QueueRef "AWS::Kinesis::Queue" (queue_name "QueueName" String,
    stream_configuration_list "StreamConfigurationList" Vec<queue::QueueStreamConfiguration>)
    {queue_attributes "QueueAttributes" queue::QueueAttributes, tags "Tags" Vec<cfn::Tag>}
    {attr_queue_arn "QueueARN" String,
    attr_queue_creation_timestamp "QueueCreationTimestamp" String,
    attr_queue_status "QueueStatus" String}
}
shapes! { queue "AWS::Kinesis::Queue"
  DeadLetterConfiguration (target_type "TargetType" String)
    {max_receive_count "MaxReceiveCount" i64}
  QueueAttributes () {dead_letter_configuration "DeadLetterConfiguration" DeadLetterConfiguration,
    visibility_timeout_seconds "VisibilityTimeoutSeconds" i64}
  QueueStartingPosition (r#type "Type" String) {timestamp "Timestamp" String}
  QueueStreamConfiguration (stream_arn "StreamARN" String)
    {starting_position "StartingPosition" QueueStartingPosition}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::Kinesis::ResourcePolicy"
    (resource_arn "ResourceArn" String, resource_policy "ResourcePolicy" Json) {} {}
}

resource! {
  Stream StreamRef "AWS::Kinesis::Stream" ()
    {desired_shard_level_metrics "DesiredShardLevelMetrics" Vec<String>,
    max_record_size_in_ki_b "MaxRecordSizeInKiB" i64, name "Name" String,
    record_distribution_strategy "RecordDistributionStrategy" String,
    retention_period_hours "RetentionPeriodHours" i64, shard_count "ShardCount" i64,
    stream_encryption "StreamEncryption" stream::StreamEncryption,
    stream_mode_details "StreamModeDetails" stream::StreamModeDetails, tags "Tags" Vec<cfn::Tag>,
    warm_throughput_mi_bps "WarmThroughputMiBps" i64} {attr_arn "Arn" String,
    attr_warm_throughput_object "WarmThroughputObject" Json}
}
shapes! { stream "AWS::Kinesis::Stream"
  StreamEncryption (encryption_type "EncryptionType" String, key_id "KeyId" String) {}
  StreamModeDetails (stream_mode "StreamMode" String) {}
}

resource! {
  StreamConsumer StreamConsumerRef "AWS::Kinesis::StreamConsumer"
    (consumer_name "ConsumerName" String, stream_arn "StreamARN" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_consumer_arn "ConsumerARN" String,
    attr_consumer_creation_timestamp "ConsumerCreationTimestamp" String,
    attr_consumer_name "ConsumerName" String, attr_consumer_status "ConsumerStatus" String,
    attr_stream_arn "StreamARN" String}
}
