// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Detective`, with the feature `detective`.

use crate::define::*;

resource! {
  Graph GraphRef "AWS::Detective::Graph" (cfn "detective-graph") ()
    {auto_enable_members "AutoEnableMembers" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}

resource! {
  MemberInvitation MemberInvitationRef "AWS::Detective::MemberInvitation"
    (cfn "detective-memberinvitation") (graph_arn "GraphArn" String as new,
    member_email_address "MemberEmailAddress" String, member_id "MemberId" String as new)
    {disable_email_notification "DisableEmailNotification" bool, message "Message" String} {}
}

resource! {
  OrganizationAdmin OrganizationAdminRef "AWS::Detective::OrganizationAdmin"
    (cfn "detective-organizationadmin") (account_id "AccountId" String as new) {}
    {attr_graph_arn "GraphArn" String}
}
