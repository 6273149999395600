// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DevOpsGuru`, with the feature `devopsguru`.

use crate::define::*;

resource! {
  LogAnomalyDetectionIntegration LogAnomalyDetectionIntegrationRef "AWS::DevOpsGuru::LogAnomalyDetectionIntegration"
    (cfn "devopsguru-loganomalydetectionintegration") () {} {attr_account_id "AccountId" String}
}

resource! {
  NotificationChannel NotificationChannelRef "AWS::DevOpsGuru::NotificationChannel"
    (cfn "devopsguru-notificationchannel")
    (config "Config" notification_channel::NotificationChannelConfig as new) {}
    {attr_id "Id" String}
  mod notification_channel
  NotificationChannelConfig "notificationchannelconfig" ()
    {filters "Filters" NotificationFilterConfig as new, sns "Sns" SnsChannelConfig as new}
  NotificationFilterConfig "notificationfilterconfig" ()
    {message_types "MessageTypes" Vec<String> as new, severities "Severities" Vec<String> as new}
  SnsChannelConfig "snschannelconfig" () {topic_arn "TopicArn" String as new}
}

resource! {
  ResourceCollection ResourceCollectionRef "AWS::DevOpsGuru::ResourceCollection"
    (cfn "devopsguru-resourcecollection")
    (resource_collection_filter "ResourceCollectionFilter" resource_collection::ResourceCollectionFilter)
    {} {attr_resource_collection_type "ResourceCollectionType" String}
  mod resource_collection
  CloudFormationCollectionFilter "cloudformationcollectionfilter" ()
    {stack_names "StackNames" Vec<String>}
  ResourceCollectionFilter "resourcecollectionfilter" ()
    {cloud_formation "CloudFormation" CloudFormationCollectionFilter,
    tags "Tags" Vec<TagCollection>}
  TagCollection "tagcollection" () {app_boundary_key "AppBoundaryKey" String,
    tag_values "TagValues" Vec<String>}
}
