// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SupportApp`, with the feature `supportapp`.

use crate::define::*;

resource! {
  AccountAlias AccountAliasRef "AWS::SupportApp::AccountAlias" (cfn "supportapp-accountalias")
    (account_alias "AccountAlias" String) {}
    {attr_account_alias_resource_id "AccountAliasResourceId" String}
}

resource! {
  SlackChannelConfiguration SlackChannelConfigurationRef "AWS::SupportApp::SlackChannelConfiguration"
    (cfn "supportapp-slackchannelconfiguration") (channel_id "ChannelId" String as new,
    channel_role_arn "ChannelRoleArn" String,
    notify_on_case_severity "NotifyOnCaseSeverity" String = "none`, `all`, `high",
    team_id "TeamId" String as new) {channel_name "ChannelName" String,
    notify_on_add_correspondence_to_case "NotifyOnAddCorrespondenceToCase" bool,
    notify_on_create_or_reopen_case "NotifyOnCreateOrReopenCase" bool,
    notify_on_resolve_case "NotifyOnResolveCase" bool} {}
}

resource! {
  SlackWorkspaceConfiguration SlackWorkspaceConfigurationRef "AWS::SupportApp::SlackWorkspaceConfiguration"
    (cfn "supportapp-slackworkspaceconfiguration") (team_id "TeamId" String as new)
    {version_id "VersionId" String} {}
}
