// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SSO`, with the feature `sso`.

use crate::cfn::define::*;

resource! {
  Application ApplicationRef "AWS::SSO::Application"
    (application_provider_arn "ApplicationProviderArn" String, instance_arn "InstanceArn" String,
    name "Name" String) {description "Description" String,
    portal_options "PortalOptions" application::PortalOptionsConfiguration, status "Status" String,
    tags "Tags" Vec<cfn::Tag>} {attr_application_arn "ApplicationArn" String,
    attr_identity_store_arn "IdentityStoreArn" String}
}
shapes! { application "AWS::SSO::Application"
  PortalOptionsConfiguration () {sign_in_options "SignInOptions" SignInOptions,
    visibility "Visibility" String}
  SignInOptions (origin "Origin" String) {application_url "ApplicationUrl" String}
}

resource! {
  ApplicationAssignment ApplicationAssignmentRef "AWS::SSO::ApplicationAssignment"
    (application_arn "ApplicationArn" String, principal_id "PrincipalId" String,
    principal_type "PrincipalType" String) {} {}
}

resource! {
  Assignment AssignmentRef "AWS::SSO::Assignment" (instance_arn "InstanceArn" String,
    permission_set_arn "PermissionSetArn" String, principal_id "PrincipalId" String,
    principal_type "PrincipalType" String, target_id "TargetId" String,
    target_type "TargetType" String) {} {}
}

resource! {
  Instance InstanceRef "AWS::SSO::Instance" () {name "Name" String, tags "Tags" Vec<cfn::Tag>}
    {attr_identity_store_id "IdentityStoreId" String, attr_instance_arn "InstanceArn" String,
    attr_owner_account_id "OwnerAccountId" String, attr_status "Status" String}
}

resource! {
  InstanceAccessControlAttributeConfiguration InstanceAccessControlAttributeConfigurationRef "AWS::SSO::InstanceAccessControlAttributeConfiguration"
    (instance_arn "InstanceArn" String)
    {access_control_attributes "AccessControlAttributes" Vec<instance_access_control_attribute_configuration::AccessControlAttribute>,
    instance_access_control_attribute_configuration "InstanceAccessControlAttributeConfiguration" instance_access_control_attribute_configuration::InstanceAccessControlAttributeConfiguration}
    {}
}
shapes! { instance_access_control_attribute_configuration "AWS::SSO::InstanceAccessControlAttributeConfiguration"
  AccessControlAttribute (key "Key" String, value "Value" AccessControlAttributeValue) {}
  AccessControlAttributeValue (source "Source" Vec<String>) {}
  InstanceAccessControlAttributeConfiguration
    (access_control_attributes "AccessControlAttributes" Vec<AccessControlAttribute>) {}
}

resource! {
  PermissionSet PermissionSetRef "AWS::SSO::PermissionSet" (instance_arn "InstanceArn" String,
    name "Name" String)
    {customer_managed_policy_references "CustomerManagedPolicyReferences" Vec<permission_set::CustomerManagedPolicyReference>,
    description "Description" String, inline_policy "InlinePolicy" Json,
    managed_policies "ManagedPolicies" Vec<String>,
    permissions_boundary "PermissionsBoundary" permission_set::PermissionsBoundary,
    relay_state_type "RelayStateType" String, session_duration "SessionDuration" String,
    tags "Tags" Vec<cfn::Tag>} {attr_permission_set_arn "PermissionSetArn" String}
}
shapes! { permission_set "AWS::SSO::PermissionSet"
  CustomerManagedPolicyReference (name "Name" String) {path "Path" String}
  PermissionsBoundary ()
    {customer_managed_policy_reference "CustomerManagedPolicyReference" CustomerManagedPolicyReference,
    managed_policy_arn "ManagedPolicyArn" String}
}

resource! {
  TrustedTokenIssuer TrustedTokenIssuerRef "AWS::SSO::TrustedTokenIssuer"
    (instance_arn "InstanceArn" String, name "Name" String,
    trusted_token_issuer_configuration "TrustedTokenIssuerConfiguration" trusted_token_issuer::TrustedTokenIssuerConfiguration,
    trusted_token_issuer_type "TrustedTokenIssuerType" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_trusted_token_issuer_arn "TrustedTokenIssuerArn" String}
}
shapes! { trusted_token_issuer "AWS::SSO::TrustedTokenIssuer"
  OidcJwtConfiguration (claim_attribute_path "ClaimAttributePath" String,
    identity_store_attribute_path "IdentityStoreAttributePath" String,
    issuer_url "IssuerUrl" String, jwks_retrieval_option "JwksRetrievalOption" String) {}
  TrustedTokenIssuerConfiguration
    (oidc_jwt_configuration "OidcJwtConfiguration" OidcJwtConfiguration) {}
}
