// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::RAM`, with the feature `ram`.

use crate::define::*;

resource! {
  Permission PermissionRef "AWS::RAM::Permission" (cfn "ram-permission") (name "Name" String as new,
    policy_template "PolicyTemplate" Json as new, resource_type "ResourceType" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_is_resource_type_default "IsResourceTypeDefault" bool,
    attr_permission_type "PermissionType" String, attr_version "Version" String}
}

resource! {
  PermissionAssociation PermissionAssociationRef "AWS::RAM::PermissionAssociation"
    (cfn "ram-permissionassociation") (permission_arn "PermissionArn" String as new,
    resource_share_arn "ResourceShareArn" String as new) {replace "Replace" bool}
    {attr_association_status "AssociationStatus" String, attr_feature_set "FeatureSet" String,
    attr_is_default "IsDefault" bool, attr_last_updated_time "LastUpdatedTime" String,
    attr_permission_version "PermissionVersion" String, attr_resource_type "ResourceType" String}
}

resource! {
  PrincipalAssociation PrincipalAssociationRef "AWS::RAM::PrincipalAssociation"
    (cfn "ram-principalassociation") (principal "Principal" String as new,
    resource_share_arn "ResourceShareArn" String as new) {}
    {attr_association_type "AssociationType" String, attr_creation_time "CreationTime" String,
    attr_external "External" bool, attr_last_updated_time "LastUpdatedTime" String,
    attr_status "Status" String}
}

resource! {
  ResourceAssociation ResourceAssociationRef "AWS::RAM::ResourceAssociation"
    (cfn "ram-resourceassociation") (resource_arn "ResourceArn" String as new,
    resource_share_arn "ResourceShareArn" String as new) {}
    {attr_association_type "AssociationType" String, attr_creation_time "CreationTime" String,
    attr_external "External" bool, attr_last_updated_time "LastUpdatedTime" String,
    attr_status "Status" String}
}

resource! {
  ResourceShare ResourceShareRef "AWS::RAM::ResourceShare" (cfn "ram-resourceshare")
    (name "Name" String) {allow_external_principals "AllowExternalPrincipals" bool,
    permission_arns "PermissionArns" Vec<String>, principals "Principals" Vec<String>,
    resource_arns "ResourceArns" Vec<String>,
    resource_share_configuration "ResourceShareConfiguration" resource_share::ResourceShareConfiguration,
    sources "Sources" Vec<String>, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_feature_set "FeatureSet" String,
    attr_last_updated_time "LastUpdatedTime" String,
    attr_owning_account_id "OwningAccountId" String, attr_status "Status" String}
  mod resource_share
  ResourceShareConfiguration "resourceshareconfiguration" ()
    {exclusive_account_access "ExclusiveAccountAccess" bool,
    retain_sharing_on_account_leave_organization "RetainSharingOnAccountLeaveOrganization" bool as new}
}

resource! {
  SourceAssociation SourceAssociationRef "AWS::RAM::SourceAssociation" (cfn "ram-sourceassociation")
    (resource_share_arn "ResourceShareArn" String as new, source_id "SourceId" String as new) {}
    {attr_creation_time "CreationTime" String, attr_last_updated_time "LastUpdatedTime" String,
    attr_source_type "SourceType" String, attr_status "Status" String}
}
