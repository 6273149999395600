// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AIOps`, with the feature `aiops`.

use crate::define::*;

resource! {
  InvestigationGroup InvestigationGroupRef "AWS::AIOps::InvestigationGroup"
    (cfn "aiops-investigationgroup") (name "Name" String as new)
    {chatbot_notification_channels "ChatbotNotificationChannels" Vec<investigation_group::ChatbotNotificationChannel>,
    cross_account_configurations "CrossAccountConfigurations" Vec<investigation_group::CrossAccountConfiguration>,
    encryption_config "EncryptionConfig" investigation_group::EncryptionConfigMap,
    investigation_group_policy "InvestigationGroupPolicy" String,
    is_cloud_trail_event_history_enabled "IsCloudTrailEventHistoryEnabled" bool,
    retention_in_days "RetentionInDays" i64 as new, role_arn "RoleArn" String,
    tag_key_boundaries "TagKeyBoundaries" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_last_modified_at "LastModifiedAt" String, attr_last_modified_by "LastModifiedBy" String}
  mod investigation_group
  ChatbotNotificationChannel "chatbotnotificationchannel" ()
    {chat_configuration_arns "ChatConfigurationArns" Vec<String>,
    sns_topic_arn "SNSTopicArn" String}
  CrossAccountConfiguration "crossaccountconfiguration" () {source_role_arn "SourceRoleArn" String}
  EncryptionConfigMap "encryptionconfigmap" ()
    {encryption_configuration_type "EncryptionConfigurationType" String,
    kms_key_id "KmsKeyId" String}
}
