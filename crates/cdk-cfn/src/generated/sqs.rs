// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SQS`, with the feature `sqs`.

use crate::define::*;

resource! {
  Queue QueueRef "AWS::SQS::Queue" (cfn "sqs-queue") ()
    {content_based_deduplication "ContentBasedDeduplication" bool,
    deduplication_scope "DeduplicationScope" String, delay_seconds "DelaySeconds" i64,
    fifo_queue "FifoQueue" bool as new, fifo_throughput_limit "FifoThroughputLimit" String,
    kms_data_key_reuse_period_seconds "KmsDataKeyReusePeriodSeconds" i64,
    kms_master_key_id "KmsMasterKeyId" String, maximum_message_size "MaximumMessageSize" i64,
    message_retention_period "MessageRetentionPeriod" i64, queue_name "QueueName" String as new,
    receive_message_wait_time_seconds "ReceiveMessageWaitTimeSeconds" i64,
    redrive_allow_policy "RedriveAllowPolicy" Json, redrive_policy "RedrivePolicy" Json,
    sqs_managed_sse_enabled "SqsManagedSseEnabled" bool, tags "Tags" Vec<cfn::Tag>,
    visibility_timeout "VisibilityTimeout" i64} {attr_arn "Arn" String,
    attr_queue_name "QueueName" String, attr_queue_url "QueueUrl" String}
}

resource! {
  QueueInlinePolicy QueueInlinePolicyRef "AWS::SQS::QueueInlinePolicy" (cfn "sqs-queueinlinepolicy")
    (policy_document "PolicyDocument" Json, queue "Queue" String as new) {} {}
}

resource! {
  QueuePolicy QueuePolicyRef "AWS::SQS::QueuePolicy" (cfn "sqs-queuepolicy")
    (policy_document "PolicyDocument" Json, queues "Queues" Vec<String>) {} {attr_id "Id" String}
}
