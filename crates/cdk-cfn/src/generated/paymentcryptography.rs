// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::PaymentCryptography`, with the feature `paymentcryptography`.

use crate::define::*;

resource! {
  Alias AliasRef "AWS::PaymentCryptography::Alias" (cfn "paymentcryptography-alias")
    (alias_name "AliasName" String as new) {key_arn "KeyArn" String} {}
}

resource! {
  Key KeyRef "AWS::PaymentCryptography::Key" (cfn "paymentcryptography-key")
    (exportable "Exportable" bool, key_attributes "KeyAttributes" key::KeyAttributes)
    {derive_key_usage "DeriveKeyUsage" String = "TR31_B0_BASE_DERIVATION_KEY`, `TR31_C0_CARD_VERIFICATION_KEY`, `TR31_D0_SYMMETRIC_DATA_ENCRYPTION_KEY`, `TR31_E0_EMV_MKEY_APP_CRYPTOGRAMS`, `TR31_E1_EMV_MKEY_CONFIDENTIALITY`, `TR31_E2_EMV_MKEY_INTEGRITY`, `TR31_E4_EMV_MKEY_DYNAMIC_NUMBERS`, `TR31_E5_EMV_MKEY_CARD_PERSONALIZATION`, `TR31_E6_EMV_MKEY_OTHER`, `TR31_K0_KEY_ENCRYPTION_KEY`, `TR31_K1_KEY_BLOCK_PROTECTION_KEY`, `TR31_M3_ISO_9797_3_MAC_KEY`, `TR31_M1_ISO_9797_1_MAC_KEY`, `TR31_M6_ISO_9797_5_CMAC_KEY`, `TR31_M7_HMAC_KEY`, `TR31_P0_PIN_ENCRYPTION_KEY`, `TR31_P1_PIN_GENERATION_KEY`, `TR31_V1_IBM3624_PIN_VERIFICATION_KEY`, `TR31_V2_VISA_PIN_VERIFICATION_KEY",
    enabled "Enabled" bool,
    key_check_value_algorithm "KeyCheckValueAlgorithm" String = "CMAC`, `ANSI_X9_24`, `HMAC`, `SHA_1",
    policy "Policy" String, replication_regions "ReplicationRegions" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_key_identifier "KeyIdentifier" String,
    attr_key_origin "KeyOrigin" String, attr_key_state "KeyState" String,
    attr_replication_status "ReplicationStatus" Json}
  mod key
  KeyAttributes "keyattributes"
    (key_algorithm "KeyAlgorithm" String = "TDES_2KEY`, `TDES_3KEY`, `AES_128`, `AES_192`, `AES_256`, `HMAC_SHA256`, `HMAC_SHA384`, `HMAC_SHA512`, `HMAC_SHA224`, `RSA_2048`, `RSA_3072`, `RSA_4096`, `ECC_NIST_P256`, `ECC_NIST_P384`, `ECC_NIST_P521",
    key_class "KeyClass" String = "SYMMETRIC_KEY`, `ASYMMETRIC_KEY_PAIR`, `PRIVATE_KEY`, `PUBLIC_KEY",
    key_modes_of_use "KeyModesOfUse" KeyModesOfUse,
    key_usage "KeyUsage" String = "TR31_B0_BASE_DERIVATION_KEY`, `TR31_C0_CARD_VERIFICATION_KEY`, `TR31_D0_SYMMETRIC_DATA_ENCRYPTION_KEY`, `TR31_D1_ASYMMETRIC_KEY_FOR_DATA_ENCRYPTION`, `TR31_E0_EMV_MKEY_APP_CRYPTOGRAMS`, `TR31_E1_EMV_MKEY_CONFIDENTIALITY`, `TR31_E2_EMV_MKEY_INTEGRITY`, `TR31_E4_EMV_MKEY_DYNAMIC_NUMBERS`, `TR31_E5_EMV_MKEY_CARD_PERSONALIZATION`, `TR31_E6_EMV_MKEY_OTHER`, `TR31_K0_KEY_ENCRYPTION_KEY`, `TR31_K1_KEY_BLOCK_PROTECTION_KEY`, `TR31_K3_ASYMMETRIC_KEY_FOR_KEY_AGREEMENT`, `TR31_M0_ISO_16609_MAC_KEY`, `TR31_M3_ISO_9797_3_MAC_KEY`, `TR31_M1_ISO_9797_1_MAC_KEY`, `TR31_M6_ISO_9797_5_CMAC_KEY`, `TR31_M7_HMAC_KEY`, `TR31_P0_PIN_ENCRYPTION_KEY`, `TR31_P1_PIN_GENERATION_KEY`, `TR31_S0_ASYMMETRIC_KEY_FOR_DIGITAL_SIGNATURE`, `TR31_V1_IBM3624_PIN_VERIFICATION_KEY`, `TR31_V2_VISA_PIN_VERIFICATION_KEY`, `TR31_K2_TR34_ASYMMETRIC_KEY")
    {}
  KeyModesOfUse "keymodesofuse" () {decrypt "Decrypt" bool, derive_key "DeriveKey" bool,
    encrypt "Encrypt" bool, generate "Generate" bool, no_restrictions "NoRestrictions" bool,
    sign "Sign" bool, unwrap "Unwrap" bool, verify "Verify" bool, wrap "Wrap" bool}
}
