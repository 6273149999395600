// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::PaymentCryptography`, with the feature `paymentcryptography`.

use crate::cfn::define::*;

resource! {
  Alias AliasRef "AWS::PaymentCryptography::Alias" (alias_name "AliasName" String)
    {key_arn "KeyArn" String} {}
}

resource! {
  Key KeyRef "AWS::PaymentCryptography::Key" (exportable "Exportable" bool,
    key_attributes "KeyAttributes" key::KeyAttributes) {derive_key_usage "DeriveKeyUsage" String,
    enabled "Enabled" bool, key_check_value_algorithm "KeyCheckValueAlgorithm" String,
    policy "Policy" String, replication_regions "ReplicationRegions" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_key_identifier "KeyIdentifier" String,
    attr_key_origin "KeyOrigin" String, attr_key_state "KeyState" String,
    attr_replication_status "ReplicationStatus" Json}
}
shapes! { key "AWS::PaymentCryptography::Key"
  KeyAttributes (key_algorithm "KeyAlgorithm" String, key_class "KeyClass" String,
    key_modes_of_use "KeyModesOfUse" KeyModesOfUse, key_usage "KeyUsage" String) {}
  KeyModesOfUse () {decrypt "Decrypt" bool, derive_key "DeriveKey" bool, encrypt "Encrypt" bool,
    generate "Generate" bool, no_restrictions "NoRestrictions" bool, sign "Sign" bool,
    unwrap "Unwrap" bool, verify "Verify" bool, wrap "Wrap" bool}
}
