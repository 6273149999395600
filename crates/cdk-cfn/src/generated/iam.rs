// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IAM`, with the feature `iam`.

use crate::cfn::define::*;

resource! {
  AccessKey AccessKeyRef "AWS::IAM::AccessKey" (user_name "UserName" String) {serial "Serial" i64,
    status "Status" String} {attr_id "Id" String, attr_secret_access_key "SecretAccessKey" String}
}

resource! {
  Group GroupRef "AWS::IAM::Group" () {group_name "GroupName" String,
    managed_policy_arns "ManagedPolicyArns" Vec<String>, path "Path" String,
    policies "Policies" Vec<group::Policy>} {attr_arn "Arn" String}
}
shapes! { group "AWS::IAM::Group"
  Policy (policy_document "PolicyDocument" Json, policy_name "PolicyName" String) {}
}

resource! {
  GroupPolicy GroupPolicyRef "AWS::IAM::GroupPolicy" (group_name "GroupName" String,
    policy_name "PolicyName" String) {policy_document "PolicyDocument" Json} {}
}

resource! {
  InstanceProfile InstanceProfileRef "AWS::IAM::InstanceProfile" (roles "Roles" Vec<String>)
    {instance_profile_name "InstanceProfileName" String, path "Path" String} {attr_arn "Arn" String}
}

resource! {
  ManagedPolicy ManagedPolicyRef "AWS::IAM::ManagedPolicy" (policy_document "PolicyDocument" Json)
    {description "Description" String, groups "Groups" Vec<String>,
    managed_policy_name "ManagedPolicyName" String, path "Path" String, roles "Roles" Vec<String>,
    users "Users" Vec<String>} {attr_attachment_count "AttachmentCount" i64,
    attr_create_date "CreateDate" String, attr_default_version_id "DefaultVersionId" String,
    attr_is_attachable "IsAttachable" bool,
    attr_permissions_boundary_usage_count "PermissionsBoundaryUsageCount" i64,
    attr_policy_arn "PolicyArn" String, attr_policy_id "PolicyId" String,
    attr_update_date "UpdateDate" String}
}

resource! {
  OIDCProvider OIDCProviderRef "AWS::IAM::OIDCProvider" ()
    {client_id_list "ClientIdList" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    thumbprint_list "ThumbprintList" Vec<String>, url "Url" String} {attr_arn "Arn" String}
}

resource! {
  Policy PolicyRef "AWS::IAM::Policy" (policy_document "PolicyDocument" Json,
    policy_name "PolicyName" String) {groups "Groups" Vec<String>, roles "Roles" Vec<String>,
    users "Users" Vec<String>} {attr_id "Id" String}
}

resource! {
  Role RoleRef "AWS::IAM::Role" (assume_role_policy_document "AssumeRolePolicyDocument" Json)
    {description "Description" String, managed_policy_arns "ManagedPolicyArns" Vec<String>,
    max_session_duration "MaxSessionDuration" i64, path "Path" String,
    permissions_boundary "PermissionsBoundary" String, policies "Policies" Vec<role::Policy>,
    role_name "RoleName" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_role_id "RoleId" String}
}
shapes! { role "AWS::IAM::Role"
  Policy (policy_document "PolicyDocument" Json, policy_name "PolicyName" String) {}
}

resource! {
  RolePolicy RolePolicyRef "AWS::IAM::RolePolicy" (policy_name "PolicyName" String,
    role_name "RoleName" String) {policy_document "PolicyDocument" Json} {}
}

resource! {
  SAMLProvider SAMLProviderRef "AWS::IAM::SAMLProvider" () {add_private_key "AddPrivateKey" String,
    assertion_encryption_mode "AssertionEncryptionMode" String, name "Name" String,
    private_key_list "PrivateKeyList" Vec<saml_provider::SAMLPrivateKey>,
    remove_private_key "RemovePrivateKey" String,
    saml_metadata_document "SamlMetadataDocument" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_saml_provider_uuid "SamlProviderUUID" String}
}
shapes! { saml_provider "AWS::IAM::SAMLProvider"
  SAMLPrivateKey (key_id "KeyId" String, timestamp "Timestamp" String) {}
}

resource! {
  ServerCertificate ServerCertificateRef "AWS::IAM::ServerCertificate" ()
    {certificate_body "CertificateBody" String, certificate_chain "CertificateChain" String,
    path "Path" String, private_key "PrivateKey" String,
    server_certificate_name "ServerCertificateName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}

resource! {
  ServiceLinkedRole ServiceLinkedRoleRef "AWS::IAM::ServiceLinkedRole" ()
    {aws_service_name "AWSServiceName" String, custom_suffix "CustomSuffix" String,
    description "Description" String} {attr_role_name "RoleName" String}
}

resource! {
  User UserRef "AWS::IAM::User" () {groups "Groups" Vec<String>,
    login_profile "LoginProfile" user::LoginProfile,
    managed_policy_arns "ManagedPolicyArns" Vec<String>, path "Path" String,
    permissions_boundary "PermissionsBoundary" String, policies "Policies" Vec<user::Policy>,
    tags "Tags" Vec<cfn::Tag>, user_name "UserName" String} {attr_arn "Arn" String}
}
shapes! { user "AWS::IAM::User"
  LoginProfile (password "Password" String) {password_reset_required "PasswordResetRequired" bool}
  Policy (policy_document "PolicyDocument" Json, policy_name "PolicyName" String) {}
}

resource! {
  UserPolicy UserPolicyRef "AWS::IAM::UserPolicy" (policy_name "PolicyName" String,
    user_name "UserName" String) {policy_document "PolicyDocument" Json} {}
}

resource! {
  UserToGroupAddition UserToGroupAdditionRef "AWS::IAM::UserToGroupAddition"
    (group_name "GroupName" String, users "Users" Vec<String>) {} {attr_id "Id" String}
}

resource! {
  VirtualMFADevice VirtualMFADeviceRef "AWS::IAM::VirtualMFADevice" (users "Users" Vec<String>)
    {path "Path" String, tags "Tags" Vec<cfn::Tag>,
    virtual_mfa_device_name "VirtualMfaDeviceName" String}
    {attr_serial_number "SerialNumber" String}
}
