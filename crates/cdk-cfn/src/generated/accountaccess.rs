// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AccountAccess`, with the feature `accountaccess`.

use crate::cfn::define::*;

resource! {
  Application ApplicationRef "AWS::AccountAccess::Application"
    (identity_source "IdentitySource" application::IdentitySource) {tags "Tags" Vec<cfn::Tag>}
    {attr_application_arn "ApplicationArn" String, attr_created_at "CreatedAt" String,
    attr_identity_source_identity_center_application_arn "IdentitySource.IdentityCenter.ApplicationArn" String,
    attr_status "Status" String, attr_tenant_id "TenantId" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { application "AWS::AccountAccess::Application"
  IdentityCenter (instance_arn "InstanceArn" String) {application_arn "ApplicationArn" String}
  IdentitySource (identity_center "IdentityCenter" IdentityCenter) {}
}

resource! {
  Entitlement EntitlementRef "AWS::AccountAccess::Entitlement"
    (application_arn "ApplicationArn" String, entitlement "Entitlement" entitlement::Entitlement) {}
    {attr_created_at "CreatedAt" String,
    attr_entitlement_principal_role_account "Entitlement.PrincipalRole.Account" String,
    attr_entitlement_id "EntitlementId" String}
}
shapes! { entitlement "AWS::AccountAccess::Entitlement"
  Entitlement (principal_role "PrincipalRole" PrincipalRoleEntitlement) {}
  IdentityCenterPrincipal () {group_id "GroupId" String, user_id "UserId" String}
  Principal (identity_center "IdentityCenter" IdentityCenterPrincipal) {}
  PrincipalRoleEntitlement (principal "Principal" Principal, role_arn "RoleArn" String)
    {account "Account" String}
}
