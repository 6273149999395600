//! Entries for KMS.

use kumiki_cdk::kms::{Alias, AliasRef, Key, KeyRef, KeySpec, KeyUsage};

use super::case::Case;
use super::choices::*;

pub fn key(case: &Case) -> Both<KeyRef> {
    let specs = [
        (KeySpec::Symmetric, "SYMMETRIC_DEFAULT"),
        (KeySpec::Rsa2048, "RSA_2048"),
        (KeySpec::EccNistP256, "ECC_NIST_P256"),
        (KeySpec::Hmac256, "HMAC_256"),
        (KeySpec::MlDsa65, "ML_DSA_65"),
    ];
    let usages = [
        (KeyUsage::EncryptDecrypt, "ENCRYPT_DECRYPT"),
        (KeyUsage::SignVerify, "SIGN_VERIFY"),
        (KeyUsage::GenerateVerifyMac, "GENERATE_VERIFY_MAC"),
        (KeyUsage::KeyAgreement, "KEY_AGREEMENT"),
    ];
    let policy =
        || case.statement("kms:*").within("new aws_iam.PolicyDocument({ statements: [$] })");
    case.describe(Key::new())
        .set(
            "alias",
            plain(["data", "alias/data"]).or_wrong(plain(["aws/s3", "a b", ""])),
            Key::alias,
        )
        .set("description", || case.text(plain(["For data"])), Key::description)
        .set("enableKeyRotation", flag(), Key::rotation)
        .set("pendingWindow", days([7, 30]).or_wrong(days([6])), Key::pending_days)
        .set("removalPolicy", removal(), Key::removal_policy)
        .odds(10)
        .set("rotationPeriod", days([90, 2_560]).or_wrong(days([89])), Key::rotation_days)
        .set("enabled", flag(), Key::enabled)
        .set("multiRegion", flag(), Key::multi_region)
        .set("policy", policy, |key, statement| key.policy([statement]))
        .odds(if case.one_in(12) { 1 } else { 1_000 })
        .set("keySpec", members("aws_kms.KeySpec", specs), Key::spec)
        .set("keyUsage", members("aws_kms.KeyUsage", usages), Key::usage)
        .add("aws_kms.Key")
}

pub fn existing_key(case: &Case) -> Both<KeyRef> {
    let arn = case.arn("kms", "key/1234");
    let key = case.add(Key::existing(arn.rust), &format!("aws_kms.Key.fromKeyArn($, {})", arn.js));
    case.output(&key, &[("keyId", KeyRef::key_id)]);
    key
}

pub fn alias(case: &Case) -> Both<KeyRef> {
    let name = case.text(plain(["current", "alias/next"]));
    // aws-cdk-lib would point an alias at another alias, which KMS refuses.
    let key = if case.one_in(3) { existing_key(case) } else { key(case) };
    let alias = case
        .describe(Alias::new(name.rust, &key.rust))
        .with(format!("aliasName: {}, targetKey: {}", name.js, key.js))
        .set("removalPolicy", removal(), Alias::removal_policy)
        .add("aws_kms.Alias");
    case.output(&alias, &[("aliasName", AliasRef::name)]);
    alias.map(|alias| KeyRef::clone(&alias))
}

pub fn existing_alias(case: &Case) -> Both<KeyRef> {
    let alias =
        case.add(Alias::existing("alias/old"), "aws_kms.Alias.fromAliasName($, 'alias/old')");
    alias.map(|alias| KeyRef::clone(&alias))
}

pub fn added_alias(case: &Case) {
    let (key, name) = (key(case), case.draw(plain(["second", "alias/third"])));
    key.rust.add_alias(name.rust);
    case.write(format!("{}.addAlias({})", key.js, name.js));
}

pub fn key_grant(case: &Case) {
    case.grant::<KeyRef>(&[
        ("grantDecrypt($)", |key, to| key.grant_decrypt(to)),
        ("grantEncrypt($)", |key, to| key.grant_encrypt(to)),
        ("grantEncryptDecrypt($)", |key, to| key.grant_encrypt_decrypt(to)),
        ("grantSign($)", |key, to| key.grant_sign(to)),
        ("grantVerify($)", |key, to| key.grant_verify(to)),
        ("grantSignVerify($)", |key, to| key.grant_sign_verify(to)),
        ("grantGenerateMac($)", |key, to| key.grant_generate_mac(to)),
        ("grantVerifyMac($)", |key, to| key.grant_verify_mac(to)),
    ]);
}

pub fn key_statement(case: &Case) {
    case.resource_statement("kms:Decrypt", KeyRef::add_to_resource_policy);
}
