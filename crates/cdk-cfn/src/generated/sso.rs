// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SSO`, with the feature `sso`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::SSO::Application" (cfn "sso-application")
    (application_provider_arn "ApplicationProviderArn" String as new,
    instance_arn "InstanceArn" String as new, name "Name" String) {description "Description" String,
    portal_options "PortalOptions" application::PortalOptionsConfiguration,
    status "Status" String = "ENABLED`, `DISABLED", tags "Tags" Vec<cfn::Tag>}
    {attr_application_arn "ApplicationArn" String,
    attr_identity_store_arn "IdentityStoreArn" String}
  mod application
  PortalOptionsConfiguration "portaloptionsconfiguration" ()
    {sign_in_options "SignInOptions" SignInOptions,
    visibility "Visibility" String = "ENABLED`, `DISABLED"}
  SignInOptions "signinoptions" (origin "Origin" String = "IDENTITY_CENTER`, `APPLICATION")
    {application_url "ApplicationUrl" String}
}

resource! {
  ApplicationAssignment ApplicationAssignmentRef "AWS::SSO::ApplicationAssignment"
    (cfn "sso-applicationassignment") (application_arn "ApplicationArn" String as new,
    principal_id "PrincipalId" String as new,
    principal_type "PrincipalType" String = "USER`, `GROUP" as new) {} {}
}

resource! {
  Assignment AssignmentRef "AWS::SSO::Assignment" (cfn "sso-assignment")
    (instance_arn "InstanceArn" String as new, permission_set_arn "PermissionSetArn" String as new,
    principal_id "PrincipalId" String as new,
    principal_type "PrincipalType" String = "USER`, `GROUP" as new,
    target_id "TargetId" String as new, target_type "TargetType" String = "AWS_ACCOUNT" as new) {}
    {}
}

resource! {
  Instance InstanceRef "AWS::SSO::Instance" (cfn "sso-instance") () {name "Name" String,
    tags "Tags" Vec<cfn::Tag>} {attr_identity_store_id "IdentityStoreId" String,
    attr_instance_arn "InstanceArn" String, attr_owner_account_id "OwnerAccountId" String,
    attr_status "Status" String}
}

resource! {
  InstanceAccessControlAttributeConfiguration InstanceAccessControlAttributeConfigurationRef "AWS::SSO::InstanceAccessControlAttributeConfiguration"
    (cfn "sso-instanceaccesscontrolattributeconfiguration")
    (instance_arn "InstanceArn" String as new)
    {access_control_attributes "AccessControlAttributes" Vec<instance_access_control_attribute_configuration::AccessControlAttribute>,
    instance_access_control_attribute_configuration "InstanceAccessControlAttributeConfiguration" instance_access_control_attribute_configuration::InstanceAccessControlAttributeConfiguration}
    {}
  mod instance_access_control_attribute_configuration
  AccessControlAttribute "accesscontrolattribute" (key "Key" String,
    value "Value" AccessControlAttributeValue) {}
  AccessControlAttributeValue "accesscontrolattributevalue" (source "Source" Vec<String>) {}
  InstanceAccessControlAttributeConfiguration "instanceaccesscontrolattributeconfiguration"
    (access_control_attributes "AccessControlAttributes" Vec<AccessControlAttribute>) {}
}

resource! {
  PermissionSet PermissionSetRef "AWS::SSO::PermissionSet" (cfn "sso-permissionset")
    (instance_arn "InstanceArn" String as new, name "Name" String as new)
    {customer_managed_policy_references "CustomerManagedPolicyReferences" Vec<permission_set::CustomerManagedPolicyReference>,
    description "Description" String, inline_policy "InlinePolicy" Json,
    managed_policies "ManagedPolicies" Vec<String>,
    permissions_boundary "PermissionsBoundary" permission_set::PermissionsBoundary,
    relay_state_type "RelayStateType" String, session_duration "SessionDuration" String,
    tags "Tags" Vec<cfn::Tag>} {attr_permission_set_arn "PermissionSetArn" String}
  mod permission_set
  CustomerManagedPolicyReference "customermanagedpolicyreference" (name "Name" String)
    {path "Path" String}
  PermissionsBoundary "permissionsboundary" ()
    {customer_managed_policy_reference "CustomerManagedPolicyReference" CustomerManagedPolicyReference,
    managed_policy_arn "ManagedPolicyArn" String}
}

resource! {
  TrustedTokenIssuer TrustedTokenIssuerRef "AWS::SSO::TrustedTokenIssuer"
    (cfn "sso-trustedtokenissuer") (instance_arn "InstanceArn" String as new, name "Name" String,
    trusted_token_issuer_configuration "TrustedTokenIssuerConfiguration" trusted_token_issuer::TrustedTokenIssuerConfiguration,
    trusted_token_issuer_type "TrustedTokenIssuerType" String = "OIDC_JWT" as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_trusted_token_issuer_arn "TrustedTokenIssuerArn" String}
  mod trusted_token_issuer
  OidcJwtConfiguration "oidcjwtconfiguration" (claim_attribute_path "ClaimAttributePath" String,
    identity_store_attribute_path "IdentityStoreAttributePath" String,
    issuer_url "IssuerUrl" String as new,
    jwks_retrieval_option "JwksRetrievalOption" String = "OPEN_ID_DISCOVERY" as new) {}
  TrustedTokenIssuerConfiguration "trustedtokenissuerconfiguration"
    (oidc_jwt_configuration "OidcJwtConfiguration" OidcJwtConfiguration) {}
}
