// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SecurityLake`, with the feature `securitylake`.

use crate::define::*;

resource! {
  AwsLogSource AwsLogSourceRef "AWS::SecurityLake::AwsLogSource" (cfn "securitylake-awslogsource")
    (data_lake_arn "DataLakeArn" String as new, source_name "SourceName" String as new,
    source_version "SourceVersion" String as new) {accounts "Accounts" Vec<String>} {}
}

resource! {
  DataLake DataLakeRef "AWS::SecurityLake::DataLake" (cfn "securitylake-datalake") ()
    {encryption_configuration "EncryptionConfiguration" data_lake::EncryptionConfiguration,
    lifecycle_configuration "LifecycleConfiguration" data_lake::LifecycleConfiguration,
    meta_store_manager_role_arn "MetaStoreManagerRoleArn" String,
    replication_configuration "ReplicationConfiguration" data_lake::ReplicationConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_s3_bucket_arn "S3BucketArn" String}
  mod data_lake
  EncryptionConfiguration "encryptionconfiguration" () {kms_key_id "KmsKeyId" String}
  Expiration "expiration" () {days "Days" i64}
  LifecycleConfiguration "lifecycleconfiguration" () {expiration "Expiration" Expiration,
    transitions "Transitions" Vec<Transitions>}
  ReplicationConfiguration "replicationconfiguration" () {regions "Regions" Vec<String>,
    role_arn "RoleArn" String}
  Transitions "transitions" () {days "Days" i64, storage_class "StorageClass" String}
}

resource! {
  Subscriber SubscriberRef "AWS::SecurityLake::Subscriber" (cfn "securitylake-subscriber")
    (access_types "AccessTypes" Vec<String> = "LAKEFORMATION`, `S3",
    data_lake_arn "DataLakeArn" String as new, sources "Sources" Vec<subscriber::Source>,
    subscriber_identity "SubscriberIdentity" subscriber::SubscriberIdentity,
    subscriber_name "SubscriberName" String) {subscriber_description "SubscriberDescription" String,
    tags "Tags" Vec<cfn::Tag>} {attr_resource_share_arn "ResourceShareArn" String,
    attr_resource_share_name "ResourceShareName" String, attr_s3_bucket_arn "S3BucketArn" String,
    attr_subscriber_arn "SubscriberArn" String, attr_subscriber_role_arn "SubscriberRoleArn" String}
  mod subscriber
  AwsLogSource "awslogsource" () {source_name "SourceName" String,
    source_version "SourceVersion" String}
  CustomLogSource "customlogsource" () {source_name "SourceName" String,
    source_version "SourceVersion" String}
  Source "source" () {aws_log_source "AwsLogSource" AwsLogSource,
    custom_log_source "CustomLogSource" CustomLogSource}
  SubscriberIdentity "subscriberidentity" (external_id "ExternalId" String,
    principal "Principal" String) {}
}

resource! {
  SubscriberNotification SubscriberNotificationRef "AWS::SecurityLake::SubscriberNotification"
    (cfn "securitylake-subscribernotification")
    (notification_configuration "NotificationConfiguration" subscriber_notification::NotificationConfiguration,
    subscriber_arn "SubscriberArn" String as new) {}
    {attr_subscriber_endpoint "SubscriberEndpoint" String}
  mod subscriber_notification
  HttpsNotificationConfiguration "httpsnotificationconfiguration" (endpoint "Endpoint" String,
    target_role_arn "TargetRoleArn" String)
    {authorization_api_key_name "AuthorizationApiKeyName" String,
    authorization_api_key_value "AuthorizationApiKeyValue" String,
    http_method "HttpMethod" String = "POST`, `PUT"}
  NotificationConfiguration "notificationconfiguration" ()
    {https_notification_configuration "HttpsNotificationConfiguration" HttpsNotificationConfiguration,
    sqs_notification_configuration "SqsNotificationConfiguration" Json}
}
