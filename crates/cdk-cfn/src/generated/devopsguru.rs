// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DevOpsGuru`, with the feature `devopsguru`.

use crate::cfn::define::*;

resource! {
  LogAnomalyDetectionIntegration LogAnomalyDetectionIntegrationRef "AWS::DevOpsGuru::LogAnomalyDetectionIntegration"
    () {} {attr_account_id "AccountId" String}
}

resource! {
  NotificationChannel NotificationChannelRef "AWS::DevOpsGuru::NotificationChannel"
    (config "Config" notification_channel::NotificationChannelConfig) {} {attr_id "Id" String}
}
shapes! { notification_channel "AWS::DevOpsGuru::NotificationChannel"
  NotificationChannelConfig () {filters "Filters" NotificationFilterConfig,
    sns "Sns" SnsChannelConfig}
  NotificationFilterConfig () {message_types "MessageTypes" Vec<String>,
    severities "Severities" Vec<String>}
  SnsChannelConfig () {topic_arn "TopicArn" String}
}

resource! {
  ResourceCollection ResourceCollectionRef "AWS::DevOpsGuru::ResourceCollection"
    (resource_collection_filter "ResourceCollectionFilter" resource_collection::ResourceCollectionFilter)
    {} {attr_resource_collection_type "ResourceCollectionType" String}
}
shapes! { resource_collection "AWS::DevOpsGuru::ResourceCollection"
  CloudFormationCollectionFilter () {stack_names "StackNames" Vec<String>}
  ResourceCollectionFilter () {cloud_formation "CloudFormation" CloudFormationCollectionFilter,
    tags "Tags" Vec<TagCollection>}
  TagCollection () {app_boundary_key "AppBoundaryKey" String, tag_values "TagValues" Vec<String>}
}
