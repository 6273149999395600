// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Shield`, with the feature `shield`.

use crate::cfn::define::*;

resource! {
  DRTAccess DRTAccessRef "AWS::Shield::DRTAccess" (role_arn "RoleArn" String)
    {log_bucket_list "LogBucketList" Vec<String>} {attr_account_id "AccountId" String}
}

resource! {
  ProactiveEngagement ProactiveEngagementRef "AWS::Shield::ProactiveEngagement"
    (emergency_contact_list "EmergencyContactList" Vec<proactive_engagement::EmergencyContact>,
    proactive_engagement_status "ProactiveEngagementStatus" String) {}
    {attr_account_id "AccountId" String}
}
shapes! { proactive_engagement "AWS::Shield::ProactiveEngagement"
  EmergencyContact (email_address "EmailAddress" String) {contact_notes "ContactNotes" String,
    phone_number "PhoneNumber" String}
}

resource! {
  Protection ProtectionRef "AWS::Shield::Protection" (name "Name" String,
    resource_arn "ResourceArn" String)
    {application_layer_automatic_response_configuration "ApplicationLayerAutomaticResponseConfiguration" protection::ApplicationLayerAutomaticResponseConfiguration,
    health_check_arns "HealthCheckArns" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_protection_arn "ProtectionArn" String, attr_protection_id "ProtectionId" String}
}
shapes! { protection "AWS::Shield::Protection"
  Action () {block "Block" Json, count "Count" Json}
  ApplicationLayerAutomaticResponseConfiguration (action "Action" Action, status "Status" String) {}
}

resource! {
  ProtectionGroup ProtectionGroupRef "AWS::Shield::ProtectionGroup"
    (aggregation "Aggregation" String, pattern "Pattern" String,
    protection_group_id "ProtectionGroupId" String) {members "Members" Vec<String>,
    resource_type "ResourceType" String, tags "Tags" Vec<cfn::Tag>}
    {attr_protection_group_arn "ProtectionGroupArn" String}
}
