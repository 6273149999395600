// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IVSChat`, with the feature `ivschat`.

use crate::define::*;

resource! {
  LoggingConfiguration LoggingConfigurationRef "AWS::IVSChat::LoggingConfiguration"
    (cfn "ivschat-loggingconfiguration")
    (destination_configuration "DestinationConfiguration" logging_configuration::DestinationConfiguration)
    {name "Name" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String,
    attr_state "State" String}
  mod logging_configuration
  CloudWatchLogsDestinationConfiguration "cloudwatchlogsdestinationconfiguration"
    (log_group_name "LogGroupName" String) {}
  DestinationConfiguration "destinationconfiguration" ()
    {cloud_watch_logs "CloudWatchLogs" CloudWatchLogsDestinationConfiguration,
    firehose "Firehose" FirehoseDestinationConfiguration, s3 "S3" S3DestinationConfiguration}
  FirehoseDestinationConfiguration "firehosedestinationconfiguration"
    (delivery_stream_name "DeliveryStreamName" String) {}
  S3DestinationConfiguration "s3destinationconfiguration" (bucket_name "BucketName" String) {}
}

resource! {
  Room RoomRef "AWS::IVSChat::Room" (cfn "ivschat-room") ()
    {logging_configuration_identifiers "LoggingConfigurationIdentifiers" Vec<String>,
    maximum_message_length "MaximumMessageLength" i64,
    maximum_message_rate_per_second "MaximumMessageRatePerSecond" i64,
    message_review_handler "MessageReviewHandler" room::MessageReviewHandler, name "Name" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String}
  mod room
  MessageReviewHandler "messagereviewhandler" ()
    {fallback_result "FallbackResult" String = "ALLOW`, `DENY", uri "Uri" String}
}
