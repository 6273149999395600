// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CodeStarNotifications`, with the feature `codestar`.

use crate::cfn::define::*;

resource! {
  NotificationRule NotificationRuleRef "AWS::CodeStarNotifications::NotificationRule"
    (detail_type "DetailType" String, event_type_ids "EventTypeIds" Vec<String>, name "Name" String,
    resource "Resource" String, targets "Targets" Vec<notification_rule::Target>)
    {created_by "CreatedBy" String, event_type_id "EventTypeId" String, status "Status" String,
    tags "Tags" Dict<String>, target_address "TargetAddress" String} {attr_arn "Arn" String}
}
shapes! { notification_rule "AWS::CodeStarNotifications::NotificationRule"
  Target (target_address "TargetAddress" String, target_type "TargetType" String) {}
}
