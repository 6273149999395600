// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Rbin`, with the feature `rbin`.

use crate::define::*;

resource! {
  Rule RuleRef "AWS::Rbin::Rule" (cfn "rbin-rule")
    (resource_type "ResourceType" String = "EBS_SNAPSHOT`, `EC2_IMAGE`, `EBS_VOLUME" as new,
    retention_period "RetentionPeriod" rule::RetentionPeriod) {description "Description" String,
    exclude_resource_tags "ExcludeResourceTags" Vec<rule::ResourceTag>,
    lock_configuration "LockConfiguration" rule::UnlockDelay,
    resource_tags "ResourceTags" Vec<rule::ResourceTag>, status "Status" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_identifier "Identifier" String,
    attr_lock_state "LockState" String}
  mod rule
  ResourceTag "resourcetag" (resource_tag_key "ResourceTagKey" String,
    resource_tag_value "ResourceTagValue" String) {}
  RetentionPeriod "retentionperiod" (retention_period_unit "RetentionPeriodUnit" String = "DAYS",
    retention_period_value "RetentionPeriodValue" i64) {}
  UnlockDelay "unlockdelay" () {unlock_delay_unit "UnlockDelayUnit" String = "DAYS",
    unlock_delay_value "UnlockDelayValue" i64}
}
