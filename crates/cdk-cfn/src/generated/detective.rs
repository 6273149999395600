// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Detective`, with the feature `detective`.

use crate::cfn::define::*;

resource! {
  Graph GraphRef "AWS::Detective::Graph" () {auto_enable_members "AutoEnableMembers" bool,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  MemberInvitation MemberInvitationRef "AWS::Detective::MemberInvitation"
    (graph_arn "GraphArn" String, member_email_address "MemberEmailAddress" String,
    member_id "MemberId" String) {disable_email_notification "DisableEmailNotification" bool,
    message "Message" String} {}
}

resource! {
  OrganizationAdmin OrganizationAdminRef "AWS::Detective::OrganizationAdmin"
    (account_id "AccountId" String) {} {attr_graph_arn "GraphArn" String}
}
