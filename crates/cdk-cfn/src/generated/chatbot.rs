// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Chatbot`, with the feature `chatbot`.

use crate::define::*;

resource! {
  CustomAction CustomActionRef "AWS::Chatbot::CustomAction" (cfn "chatbot-customaction")
    (action_name "ActionName" String as new,
    definition "Definition" custom_action::CustomActionDefinition) {alias_name "AliasName" String,
    attachments "Attachments" Vec<custom_action::CustomActionAttachment>, tags "Tags" Vec<cfn::Tag>}
    {attr_custom_action_arn "CustomActionArn" String}
  mod custom_action
  CustomActionAttachment "customactionattachment" () {button_text "ButtonText" String,
    criteria "Criteria" Vec<CustomActionAttachmentCriteria>,
    notification_type "NotificationType" String, variables "Variables" Dict<String>}
  CustomActionAttachmentCriteria "customactionattachmentcriteria"
    (operator "Operator" String = "HAS_VALUE`, `EQUALS", variable_name "VariableName" String)
    {value "Value" String}
  CustomActionDefinition "customactiondefinition" (command_text "CommandText" String) {}
}

resource! {
  MicrosoftTeamsChannelConfiguration MicrosoftTeamsChannelConfigurationRef "AWS::Chatbot::MicrosoftTeamsChannelConfiguration"
    (cfn "chatbot-microsoftteamschannelconfiguration")
    (configuration_name "ConfigurationName" String as new, iam_role_arn "IamRoleArn" String,
    team_id "TeamId" String as new, teams_channel_id "TeamsChannelId" String,
    teams_tenant_id "TeamsTenantId" String as new)
    {customization_resource_arns "CustomizationResourceArns" Vec<String>,
    guardrail_policies "GuardrailPolicies" Vec<String>, logging_level "LoggingLevel" String,
    sns_topic_arns "SnsTopicArns" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    teams_channel_name "TeamsChannelName" String, user_role_required "UserRoleRequired" bool}
    {attr_arn "Arn" String}
}

resource! {
  SlackChannelConfiguration SlackChannelConfigurationRef "AWS::Chatbot::SlackChannelConfiguration"
    (cfn "chatbot-slackchannelconfiguration") (configuration_name "ConfigurationName" String as new,
    iam_role_arn "IamRoleArn" String, slack_channel_id "SlackChannelId" String,
    slack_workspace_id "SlackWorkspaceId" String as new)
    {customization_resource_arns "CustomizationResourceArns" Vec<String>,
    guardrail_policies "GuardrailPolicies" Vec<String>, logging_level "LoggingLevel" String,
    sns_topic_arns "SnsTopicArns" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    user_role_required "UserRoleRequired" bool} {attr_arn "Arn" String}
}
