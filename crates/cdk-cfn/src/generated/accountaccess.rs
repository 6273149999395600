// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AccountAccess`, with the feature `accountaccess`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::AccountAccess::Application" (cfn "accountaccess-application")
    (identity_source "IdentitySource" application::IdentitySource as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_application_arn "ApplicationArn" String,
    attr_created_at "CreatedAt" String,
    attr_identity_source_identity_center_application_arn "IdentitySource.IdentityCenter.ApplicationArn" String,
    attr_status "Status" String, attr_tenant_id "TenantId" String,
    attr_updated_at "UpdatedAt" String}
  mod application
  IdentityCenter "identitycenter" (instance_arn "InstanceArn" String as new)
    {application_arn "ApplicationArn" String as new}
  IdentitySource "identitysource" (identity_center "IdentityCenter" IdentityCenter as new) {}
}

resource! {
  Entitlement EntitlementRef "AWS::AccountAccess::Entitlement" (cfn "accountaccess-entitlement")
    (application_arn "ApplicationArn" String as new,
    entitlement "Entitlement" entitlement::Entitlement as new) {}
    {attr_created_at "CreatedAt" String,
    attr_entitlement_principal_role_account "Entitlement.PrincipalRole.Account" String,
    attr_entitlement_id "EntitlementId" String}
  mod entitlement
  Entitlement "entitlement" (principal_role "PrincipalRole" PrincipalRoleEntitlement as new) {}
  IdentityCenterPrincipal "identitycenterprincipal" () {group_id "GroupId" String as new,
    user_id "UserId" String as new}
  Principal "principal" (identity_center "IdentityCenter" IdentityCenterPrincipal as new) {}
  PrincipalRoleEntitlement "principalroleentitlement" (principal "Principal" Principal as new,
    role_arn "RoleArn" String as new) {account "Account" String as new}
}
