// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MPA`, with the feature `mpa`.

use crate::cfn::define::*;

resource! {
  ApprovalTeam ApprovalTeamRef "AWS::MPA::ApprovalTeam"
    (approval_strategy "ApprovalStrategy" approval_team::ApprovalStrategy,
    approvers "Approvers" Vec<approval_team::Approver>, description "Description" String,
    name "Name" String, policies "Policies" Vec<approval_team::Policy>) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_last_update_time "LastUpdateTime" String, attr_number_of_approvers "NumberOfApprovers" i64,
    attr_status "Status" String, attr_status_code "StatusCode" String,
    attr_status_message "StatusMessage" String, attr_update_session_arn "UpdateSessionArn" String,
    attr_version_id "VersionId" String}
}
shapes! { approval_team "AWS::MPA::ApprovalTeam"
  ApprovalStrategy (mof_n "MofN" MofNApprovalStrategy) {}
  Approver (primary_identity_id "PrimaryIdentityId" String,
    primary_identity_source_arn "PrimaryIdentitySourceArn" String) {approver_id "ApproverId" String,
    primary_identity_status "PrimaryIdentityStatus" String, response_time "ResponseTime" String}
  MofNApprovalStrategy (min_approvals_required "MinApprovalsRequired" i64) {}
  Policy (policy_arn "PolicyArn" String) {}
}

resource! {
  IdentitySource IdentitySourceRef "AWS::MPA::IdentitySource"
    (identity_source_parameters "IdentitySourceParameters" identity_source::IdentitySourceParameters)
    {tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_identity_source_arn "IdentitySourceArn" String,
    attr_identity_source_parameters_iam_identity_center_approval_portal_url "IdentitySourceParameters.IamIdentityCenter.ApprovalPortalUrl" String,
    attr_identity_source_type "IdentitySourceType" String, attr_status "Status" String,
    attr_status_code "StatusCode" String, attr_status_message "StatusMessage" String}
}
shapes! { identity_source "AWS::MPA::IdentitySource"
  IamIdentityCenter (instance_arn "InstanceArn" String, region "Region" String)
    {approval_portal_url "ApprovalPortalUrl" String}
  IdentitySourceParameters (iam_identity_center "IamIdentityCenter" IamIdentityCenter) {}
}
