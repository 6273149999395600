// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::KinesisVideo`, with the feature `kinesis`.

use crate::define::*;

resource! {
  SignalingChannel SignalingChannelRef "AWS::KinesisVideo::SignalingChannel"
    (cfn "kinesisvideo-signalingchannel") () {message_ttl_seconds "MessageTtlSeconds" i64,
    name "Name" String as new, tags "Tags" Vec<cfn::Tag>, r#type "Type" String = "SINGLE_MASTER"}
    {attr_arn "Arn" String}
}

resource! {
  Stream StreamRef "AWS::KinesisVideo::Stream" (cfn "kinesisvideo-stream") ()
    {data_retention_in_hours "DataRetentionInHours" i64, device_name "DeviceName" String,
    kms_key_id "KmsKeyId" String, media_type "MediaType" String, name "Name" String as new,
    stream_storage_configuration "StreamStorageConfiguration" stream::StreamStorageConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod stream
  StreamStorageConfiguration "streamstorageconfiguration" ()
    {default_storage_tier "DefaultStorageTier" String = "HOT`, `WARM"}
}
