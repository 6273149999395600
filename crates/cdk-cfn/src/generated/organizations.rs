// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Organizations`, with the feature `organizations`.

use crate::define::*;

resource! {
  Account AccountRef "AWS::Organizations::Account" (cfn "organizations-account")
    (account_name "AccountName" String, email "Email" String) {parent_ids "ParentIds" Vec<String>,
    role_name "RoleName" String, tags "Tags" Vec<cfn::Tag>} {attr_account_id "AccountId" String,
    attr_arn "Arn" String, attr_joined_method "JoinedMethod" String,
    attr_joined_timestamp "JoinedTimestamp" String, attr_paths "Paths" Vec<String>,
    attr_state "State" String, attr_status "Status" String}
}

resource! {
  Organization OrganizationRef "AWS::Organizations::Organization" (cfn "organizations-organization")
    () {feature_set "FeatureSet" String = "ALL`, `CONSOLIDATED_BILLING"} {attr_arn "Arn" String,
    attr_id "Id" String, attr_management_account_arn "ManagementAccountArn" String,
    attr_management_account_email "ManagementAccountEmail" String,
    attr_management_account_id "ManagementAccountId" String, attr_root_id "RootId" String}
}

resource! {
  OrganizationalUnit OrganizationalUnitRef "AWS::Organizations::OrganizationalUnit"
    (cfn "organizations-organizationalunit") (name "Name" String,
    parent_id "ParentId" String as new) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String, attr_path "Path" String}
}

resource! {
  Policy PolicyRef "AWS::Organizations::Policy" (cfn "organizations-policy")
    (content "Content" Json, name "Name" String,
    r#type "Type" String = "AISERVICES_OPT_OUT_POLICY`, `BACKUP_POLICY`, `BEDROCK_POLICY`, `CHATBOT_POLICY`, `DECLARATIVE_POLICY_EC2`, `GUARDDUTY_POLICY`, `INSPECTOR_POLICY`, `NETWORK_SECURITY_DIRECTOR_POLICY`, `RESOURCE_CONTROL_POLICY`, `S3_POLICY`, `SECURITYHUB_POLICY`, `SERVICE_CONTROL_POLICY`, `TAG_POLICY`, `UPGRADE_ROLLOUT_POLICY" as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>,
    target_ids "TargetIds" Vec<String>} {attr_arn "Arn" String, attr_aws_managed "AwsManaged" bool,
    attr_id "Id" String}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::Organizations::ResourcePolicy"
    (cfn "organizations-resourcepolicy") (content "Content" Json) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
}
