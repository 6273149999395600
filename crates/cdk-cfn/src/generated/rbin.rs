// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Rbin`, with the feature `rbin`.

use crate::cfn::define::*;

resource! {
  Rule RuleRef "AWS::Rbin::Rule" (resource_type "ResourceType" String,
    retention_period "RetentionPeriod" rule::RetentionPeriod) {description "Description" String,
    exclude_resource_tags "ExcludeResourceTags" Vec<rule::ResourceTag>,
    lock_configuration "LockConfiguration" rule::UnlockDelay,
    resource_tags "ResourceTags" Vec<rule::ResourceTag>, status "Status" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_identifier "Identifier" String,
    attr_lock_state "LockState" String}
}
shapes! { rule "AWS::Rbin::Rule"
  ResourceTag (resource_tag_key "ResourceTagKey" String,
    resource_tag_value "ResourceTagValue" String) {}
  RetentionPeriod (retention_period_unit "RetentionPeriodUnit" String,
    retention_period_value "RetentionPeriodValue" i64) {}
  UnlockDelay () {unlock_delay_unit "UnlockDelayUnit" String,
    unlock_delay_value "UnlockDelayValue" i64}
}
