// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SNS`, with the feature `sns`.

use crate::define::*;

resource! {
  Subscription SubscriptionRef "AWS::SNS::Subscription" (cfn "sns-subscription")
    (protocol "Protocol" String as new, topic_arn "TopicArn" String as new)
    {delivery_policy "DeliveryPolicy" Json, endpoint "Endpoint" String as new,
    filter_policy "FilterPolicy" Json, filter_policy_scope "FilterPolicyScope" String,
    raw_message_delivery "RawMessageDelivery" bool, redrive_policy "RedrivePolicy" Json,
    region "Region" String, replay_policy "ReplayPolicy" Json,
    subscription_role_arn "SubscriptionRoleArn" String} {attr_arn "Arn" String}
}

resource! {
  Topic TopicRef "AWS::SNS::Topic" (cfn "sns-topic") () {archive_policy "ArchivePolicy" Json,
    content_based_deduplication "ContentBasedDeduplication" bool,
    data_protection_policy "DataProtectionPolicy" Json,
    delivery_status_logging "DeliveryStatusLogging" Vec<topic::LoggingConfig>,
    display_name "DisplayName" String, fifo_throughput_scope "FifoThroughputScope" String,
    fifo_topic "FifoTopic" bool as new, kms_master_key_id "KmsMasterKeyId" String,
    maximum_message_size "MaximumMessageSize" i64, signature_version "SignatureVersion" String,
    subscription "Subscription" Vec<topic::Subscription>, tags "Tags" Vec<cfn::Tag>,
    topic_name "TopicName" String as new, tracing_config "TracingConfig" String}
    {attr_topic_arn "TopicArn" String, attr_topic_name "TopicName" String}
  mod topic
  LoggingConfig "loggingconfig"
    (protocol "Protocol" String = "http/s`, `sqs`, `lambda`, `firehose`, `application")
    {failure_feedback_role_arn "FailureFeedbackRoleArn" String,
    success_feedback_role_arn "SuccessFeedbackRoleArn" String,
    success_feedback_sample_rate "SuccessFeedbackSampleRate" String}
  Subscription "subscription" (endpoint "Endpoint" String, protocol "Protocol" String) {}
}

resource! {
  TopicInlinePolicy TopicInlinePolicyRef "AWS::SNS::TopicInlinePolicy" (cfn "sns-topicinlinepolicy")
    (policy_document "PolicyDocument" Json, topic_arn "TopicArn" String as new) {} {}
}

resource! {
  TopicPolicy TopicPolicyRef "AWS::SNS::TopicPolicy" (cfn "sns-topicpolicy")
    (policy_document "PolicyDocument" Json, topics "Topics" Vec<String>) {} {attr_id "Id" String}
}
