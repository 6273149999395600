// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MPA`, with the feature `mpa`.

use crate::define::*;

resource! {
  ApprovalTeam ApprovalTeamRef "AWS::MPA::ApprovalTeam" (cfn "mpa-approvalteam")
    (approval_strategy "ApprovalStrategy" approval_team::ApprovalStrategy,
    approvers "Approvers" Vec<approval_team::Approver>, description "Description" String,
    name "Name" String as new, policies "Policies" Vec<approval_team::Policy> as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_last_update_time "LastUpdateTime" String, attr_number_of_approvers "NumberOfApprovers" i64,
    attr_status "Status" String, attr_status_code "StatusCode" String,
    attr_status_message "StatusMessage" String, attr_update_session_arn "UpdateSessionArn" String,
    attr_version_id "VersionId" String}
  mod approval_team
  ApprovalStrategy "approvalstrategy" (mof_n "MofN" MofNApprovalStrategy) {}
  Approver "approver" (primary_identity_id "PrimaryIdentityId" String,
    primary_identity_source_arn "PrimaryIdentitySourceArn" String) {approver_id "ApproverId" String,
    primary_identity_status "PrimaryIdentityStatus" String, response_time "ResponseTime" String}
  MofNApprovalStrategy "mofnapprovalstrategy" (min_approvals_required "MinApprovalsRequired" i64) {}
  Policy "policy" (policy_arn "PolicyArn" String as new) {}
}

resource! {
  IdentitySource IdentitySourceRef "AWS::MPA::IdentitySource" (cfn "mpa-identitysource")
    (identity_source_parameters "IdentitySourceParameters" identity_source::IdentitySourceParameters as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_identity_source_arn "IdentitySourceArn" String,
    attr_identity_source_parameters_iam_identity_center_approval_portal_url "IdentitySourceParameters.IamIdentityCenter.ApprovalPortalUrl" String,
    attr_identity_source_type "IdentitySourceType" String, attr_status "Status" String,
    attr_status_code "StatusCode" String, attr_status_message "StatusMessage" String}
  mod identity_source
  IamIdentityCenter "iamidentitycenter" (instance_arn "InstanceArn" String as new,
    region "Region" String as new) {approval_portal_url "ApprovalPortalUrl" String as new}
  IdentitySourceParameters "identitysourceparameters"
    (iam_identity_center "IamIdentityCenter" IamIdentityCenter as new) {}
}
