// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CodeStarNotifications`, with the feature `codestar`.

use crate::define::*;

resource! {
  NotificationRule NotificationRuleRef "AWS::CodeStarNotifications::NotificationRule"
    (cfn "codestarnotifications-notificationrule")
    (detail_type "DetailType" String = "BASIC`, `FULL", event_type_ids "EventTypeIds" Vec<String>,
    name "Name" String, resource "Resource" String as new,
    targets "Targets" Vec<notification_rule::Target>) {created_by "CreatedBy" String,
    event_type_id "EventTypeId" String, status "Status" String = "ENABLED`, `DISABLED",
    tags "Tags" Dict<String>, target_address "TargetAddress" String} {attr_arn "Arn" String}
  mod notification_rule
  Target "target" (target_address "TargetAddress" String, target_type "TargetType" String) {}
}
