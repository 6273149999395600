// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SupportApp`, with the feature `supportapp`.

use crate::cfn::define::*;

resource! {
  AccountAlias AccountAliasRef "AWS::SupportApp::AccountAlias" (account_alias "AccountAlias" String)
    {} {attr_account_alias_resource_id "AccountAliasResourceId" String}
}

resource! {
  SlackChannelConfiguration SlackChannelConfigurationRef "AWS::SupportApp::SlackChannelConfiguration"
    (channel_id "ChannelId" String, channel_role_arn "ChannelRoleArn" String,
    notify_on_case_severity "NotifyOnCaseSeverity" String, team_id "TeamId" String)
    {channel_name "ChannelName" String,
    notify_on_add_correspondence_to_case "NotifyOnAddCorrespondenceToCase" bool,
    notify_on_create_or_reopen_case "NotifyOnCreateOrReopenCase" bool,
    notify_on_resolve_case "NotifyOnResolveCase" bool} {}
}

resource! {
  SlackWorkspaceConfiguration SlackWorkspaceConfigurationRef "AWS::SupportApp::SlackWorkspaceConfiguration"
    (team_id "TeamId" String) {version_id "VersionId" String} {}
}
