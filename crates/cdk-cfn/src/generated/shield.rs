// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Shield`, with the feature `shield`.

use crate::define::*;

resource! {
  DRTAccess DRTAccessRef "AWS::Shield::DRTAccess" (cfn "shield-drtaccess")
    (role_arn "RoleArn" String) {log_bucket_list "LogBucketList" Vec<String>}
    {attr_account_id "AccountId" String}
}

resource! {
  ProactiveEngagement ProactiveEngagementRef "AWS::Shield::ProactiveEngagement"
    (cfn "shield-proactiveengagement")
    (emergency_contact_list "EmergencyContactList" Vec<proactive_engagement::EmergencyContact>,
    proactive_engagement_status "ProactiveEngagementStatus" String = "ENABLED`, `DISABLED") {}
    {attr_account_id "AccountId" String}
  mod proactive_engagement
  EmergencyContact "emergencycontact" (email_address "EmailAddress" String)
    {contact_notes "ContactNotes" String, phone_number "PhoneNumber" String}
}

resource! {
  Protection ProtectionRef "AWS::Shield::Protection" (cfn "shield-protection")
    (name "Name" String as new, resource_arn "ResourceArn" String as new)
    {application_layer_automatic_response_configuration "ApplicationLayerAutomaticResponseConfiguration" protection::ApplicationLayerAutomaticResponseConfiguration,
    health_check_arns "HealthCheckArns" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_protection_arn "ProtectionArn" String, attr_protection_id "ProtectionId" String}
  mod protection
  Action "action" () {block "Block" Json, count "Count" Json}
  ApplicationLayerAutomaticResponseConfiguration "applicationlayerautomaticresponseconfiguration"
    (action "Action" Action, status "Status" String = "ENABLED`, `DISABLED") {}
}

resource! {
  ProtectionGroup ProtectionGroupRef "AWS::Shield::ProtectionGroup" (cfn "shield-protectiongroup")
    (aggregation "Aggregation" String = "SUM`, `MEAN`, `MAX",
    pattern "Pattern" String = "ALL`, `ARBITRARY`, `BY_RESOURCE_TYPE",
    protection_group_id "ProtectionGroupId" String as new) {members "Members" Vec<String>,
    resource_type "ResourceType" String = "CLOUDFRONT_DISTRIBUTION`, `ROUTE_53_HOSTED_ZONE`, `ELASTIC_IP_ALLOCATION`, `CLASSIC_LOAD_BALANCER`, `APPLICATION_LOAD_BALANCER`, `GLOBAL_ACCELERATOR",
    tags "Tags" Vec<cfn::Tag>} {attr_protection_group_arn "ProtectionGroupArn" String}
}
