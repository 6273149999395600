// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IAM`, with the feature `iam`.

use crate::define::*;

resource! {
  AccessKey AccessKeyRef "AWS::IAM::AccessKey" (cfn "iam-accesskey")
    (user_name "UserName" String as new) {serial "Serial" i64 as new, status "Status" String}
    {attr_id "Id" String, attr_secret_access_key "SecretAccessKey" String}
}

resource! {
  Group GroupRef "AWS::IAM::Group" (cfn "iam-group") () {group_name "GroupName" String as new,
    managed_policy_arns "ManagedPolicyArns" Vec<String>, path "Path" String,
    policies "Policies" Vec<group::Policy>} {attr_arn "Arn" String}
  mod group
  Policy "policy" (policy_document "PolicyDocument" Json, policy_name "PolicyName" String) {}
}

resource! {
  GroupPolicy GroupPolicyRef "AWS::IAM::GroupPolicy" (cfn "iam-grouppolicy")
    (group_name "GroupName" String as new, policy_name "PolicyName" String as new)
    {policy_document "PolicyDocument" Json} {}
}

resource! {
  InstanceProfile InstanceProfileRef "AWS::IAM::InstanceProfile" (cfn "iam-instanceprofile")
    (roles "Roles" Vec<String>) {instance_profile_name "InstanceProfileName" String as new,
    path "Path" String as new} {attr_arn "Arn" String}
}

resource! {
  ManagedPolicy ManagedPolicyRef "AWS::IAM::ManagedPolicy" (cfn "iam-managedpolicy")
    (policy_document "PolicyDocument" Json) {description "Description" String as new,
    groups "Groups" Vec<String>, managed_policy_name "ManagedPolicyName" String as new,
    path "Path" String as new, roles "Roles" Vec<String>, users "Users" Vec<String>}
    {attr_attachment_count "AttachmentCount" i64, attr_create_date "CreateDate" String,
    attr_default_version_id "DefaultVersionId" String, attr_is_attachable "IsAttachable" bool,
    attr_permissions_boundary_usage_count "PermissionsBoundaryUsageCount" i64,
    attr_policy_arn "PolicyArn" String, attr_policy_id "PolicyId" String,
    attr_update_date "UpdateDate" String}
}

resource! {
  OIDCProvider OIDCProviderRef "AWS::IAM::OIDCProvider" (cfn "iam-oidcprovider") ()
    {client_id_list "ClientIdList" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    thumbprint_list "ThumbprintList" Vec<String>, url "Url" String as new} {attr_arn "Arn" String}
}

resource! {
  Policy PolicyRef "AWS::IAM::Policy" (cfn "iam-policy") (policy_document "PolicyDocument" Json,
    policy_name "PolicyName" String) {groups "Groups" Vec<String>, roles "Roles" Vec<String>,
    users "Users" Vec<String>} {attr_id "Id" String}
}

resource! {
  Role RoleRef "AWS::IAM::Role" (cfn "iam-role")
    (assume_role_policy_document "AssumeRolePolicyDocument" Json) {description "Description" String,
    managed_policy_arns "ManagedPolicyArns" Vec<String>,
    max_session_duration "MaxSessionDuration" i64, path "Path" String as new,
    permissions_boundary "PermissionsBoundary" String, policies "Policies" Vec<role::Policy>,
    role_name "RoleName" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_role_id "RoleId" String}
  mod role
  Policy "policy" (policy_document "PolicyDocument" Json, policy_name "PolicyName" String) {}
}

resource! {
  RolePolicy RolePolicyRef "AWS::IAM::RolePolicy" (cfn "iam-rolepolicy")
    (policy_name "PolicyName" String as new, role_name "RoleName" String as new)
    {policy_document "PolicyDocument" Json} {}
}

resource! {
  SAMLProvider SAMLProviderRef "AWS::IAM::SAMLProvider" (cfn "iam-samlprovider") ()
    {add_private_key "AddPrivateKey" String as new,
    assertion_encryption_mode "AssertionEncryptionMode" String = "Allowed`, `Required",
    name "Name" String as new, private_key_list "PrivateKeyList" Vec<saml_provider::SAMLPrivateKey>,
    remove_private_key "RemovePrivateKey" String as new,
    saml_metadata_document "SamlMetadataDocument" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_saml_provider_uuid "SamlProviderUUID" String}
  mod saml_provider
  SAMLPrivateKey "samlprivatekey" (key_id "KeyId" String, timestamp "Timestamp" String) {}
}

resource! {
  ServerCertificate ServerCertificateRef "AWS::IAM::ServerCertificate" (cfn "iam-servercertificate")
    () {certificate_body "CertificateBody" String as new,
    certificate_chain "CertificateChain" String as new, path "Path" String,
    private_key "PrivateKey" String as new,
    server_certificate_name "ServerCertificateName" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}

resource! {
  ServiceLinkedRole ServiceLinkedRoleRef "AWS::IAM::ServiceLinkedRole" (cfn "iam-servicelinkedrole")
    () {aws_service_name "AWSServiceName" String as new, custom_suffix "CustomSuffix" String as new,
    description "Description" String} {attr_role_name "RoleName" String}
}

resource! {
  User UserRef "AWS::IAM::User" (cfn "iam-user") () {groups "Groups" Vec<String>,
    login_profile "LoginProfile" user::LoginProfile,
    managed_policy_arns "ManagedPolicyArns" Vec<String>, path "Path" String,
    permissions_boundary "PermissionsBoundary" String, policies "Policies" Vec<user::Policy>,
    tags "Tags" Vec<cfn::Tag>, user_name "UserName" String as new} {attr_arn "Arn" String}
  mod user
  LoginProfile "loginprofile" (password "Password" String)
    {password_reset_required "PasswordResetRequired" bool}
  Policy "policy" (policy_document "PolicyDocument" Json, policy_name "PolicyName" String) {}
}

resource! {
  UserPolicy UserPolicyRef "AWS::IAM::UserPolicy" (cfn "iam-userpolicy")
    (policy_name "PolicyName" String as new, user_name "UserName" String as new)
    {policy_document "PolicyDocument" Json} {}
}

resource! {
  UserToGroupAddition UserToGroupAdditionRef "AWS::IAM::UserToGroupAddition"
    (cfn "iam-usertogroupaddition") (group_name "GroupName" String, users "Users" Vec<String>) {}
    {attr_id "Id" String}
}

resource! {
  VirtualMFADevice VirtualMFADeviceRef "AWS::IAM::VirtualMFADevice" (cfn "iam-virtualmfadevice")
    (users "Users" Vec<String>) {path "Path" String as new, tags "Tags" Vec<cfn::Tag>,
    virtual_mfa_device_name "VirtualMfaDeviceName" String as new}
    {attr_serial_number "SerialNumber" String}
}
