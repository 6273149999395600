// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::KMS`, with the feature `kms`.

use crate::define::*;

resource! {
  Alias AliasRef "AWS::KMS::Alias" (cfn "kms-alias") (alias_name "AliasName" String as new,
    target_key_id "TargetKeyId" String) {} {}
}

resource! {
  Key KeyRef "AWS::KMS::Key" (cfn "kms-key") ()
    {bypass_policy_lockout_safety_check "BypassPolicyLockoutSafetyCheck" bool,
    description "Description" String, enabled "Enabled" bool,
    enable_key_rotation "EnableKeyRotation" bool, key_policy "KeyPolicy" Json,
    key_spec "KeySpec" String = "SYMMETRIC_DEFAULT`, `RSA_2048`, `RSA_3072`, `RSA_4096`, `ECC_NIST_P256`, `ECC_NIST_P384`, `ECC_NIST_P521`, `ECC_SECG_P256K1`, `HMAC_224`, `HMAC_256`, `HMAC_384`, `HMAC_512`, `SM2`, `ML_DSA_44`, `ML_DSA_65`, `ML_DSA_87`, `ECC_NIST_EDWARDS25519`, `ML_KEM_512`, `ML_KEM_768`, `ML_KEM_1024",
    key_usage "KeyUsage" String = "ENCRYPT_DECRYPT`, `SIGN_VERIFY`, `GENERATE_VERIFY_MAC`, `KEY_AGREEMENT`, `ENCAPSULATE_DECAPSULATE",
    multi_region "MultiRegion" bool, origin "Origin" String = "AWS_KMS`, `EXTERNAL",
    pending_window_in_days "PendingWindowInDays" i64,
    rotation_period_in_days "RotationPeriodInDays" i64, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_key_id "KeyId" String}
}

resource! {
  ReplicaKey ReplicaKeyRef "AWS::KMS::ReplicaKey" (cfn "kms-replicakey")
    (key_policy "KeyPolicy" Json, primary_key_arn "PrimaryKeyArn" String as new)
    {description "Description" String, enabled "Enabled" bool,
    pending_window_in_days "PendingWindowInDays" i64, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_key_id "KeyId" String}
}
