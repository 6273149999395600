// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::KMS`, with the feature `kms`.

use crate::cfn::define::*;

resource! {
  Alias AliasRef "AWS::KMS::Alias" (alias_name "AliasName" String,
    target_key_id "TargetKeyId" String) {} {}
}

resource! {
  Key KeyRef "AWS::KMS::Key" ()
    {bypass_policy_lockout_safety_check "BypassPolicyLockoutSafetyCheck" bool,
    description "Description" String, enabled "Enabled" bool,
    enable_key_rotation "EnableKeyRotation" bool, key_policy "KeyPolicy" Json,
    key_spec "KeySpec" String, key_usage "KeyUsage" String, multi_region "MultiRegion" bool,
    origin "Origin" String, pending_window_in_days "PendingWindowInDays" i64,
    rotation_period_in_days "RotationPeriodInDays" i64, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_key_id "KeyId" String}
}

resource! {
  ReplicaKey ReplicaKeyRef "AWS::KMS::ReplicaKey" (key_policy "KeyPolicy" Json,
    primary_key_arn "PrimaryKeyArn" String) {description "Description" String,
    enabled "Enabled" bool, pending_window_in_days "PendingWindowInDays" i64,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_key_id "KeyId" String}
}
