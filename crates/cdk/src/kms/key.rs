//! The description of a key.

use super::KeyRef;
use crate::author::{Validate, arn_name, setters};
use crate::iam::{Principal, ResourcePolicy, Statement};
use crate::properties::{Properties, named_values, properties};
use crate::{Construct, Existing, Expr, RemovalPolicy, Scope, cfn, policies};

named_values! {
    /// The key spec: the type of a key's material.
    pub enum KeySpec {
        /// A 256-bit AES key, which is the only kind that AWS services encrypt with.
        Symmetric = "SYMMETRIC_DEFAULT",
        /// An RSA key pair of 2048 bits.
        Rsa2048 = "RSA_2048",
        /// An RSA key pair of 3072 bits.
        Rsa3072 = "RSA_3072",
        /// An RSA key pair of 4096 bits.
        Rsa4096 = "RSA_4096",
        /// A key pair on the curve P-256.
        EccNistP256 = "ECC_NIST_P256",
        /// A key pair on the curve P-384.
        EccNistP384 = "ECC_NIST_P384",
        /// A key pair on the curve P-521.
        EccNistP521 = "ECC_NIST_P521",
        /// A key pair on the curve secp256k1.
        EccSecgP256k1 = "ECC_SECG_P256K1",
        /// An Ed25519 key pair.
        Ed25519 = "ECC_NIST_EDWARDS25519",
        /// An HMAC key for SHA-224.
        Hmac224 = "HMAC_224",
        /// An HMAC key for SHA-256.
        Hmac256 = "HMAC_256",
        /// An HMAC key for SHA-384.
        Hmac384 = "HMAC_384",
        /// An HMAC key for SHA-512.
        Hmac512 = "HMAC_512",
        /// An ML-DSA-44 key pair.
        MlDsa44 = "ML_DSA_44",
        /// An ML-DSA-65 key pair.
        MlDsa65 = "ML_DSA_65",
        /// An ML-DSA-87 key pair.
        MlDsa87 = "ML_DSA_87",
        /// An SM2 key pair, in the regions of China only.
        Sm2 = "SM2",
    }

    /// What a key can be used for.
    pub enum KeyUsage {
        /// Encrypting and decrypting.
        EncryptDecrypt = "ENCRYPT_DECRYPT",
        /// Signing messages and verifying signatures.
        SignVerify = "SIGN_VERIFY",
        /// Making and verifying message authentication codes.
        GenerateVerifyMac = "GENERATE_VERIFY_MAC",
        /// Deriving shared secrets.
        KeyAgreement = "KEY_AGREEMENT",
    }
}

impl KeySpec {
    fn usages(self) -> &'static [KeyUsage] {
        use KeyUsage::{EncryptDecrypt, GenerateVerifyMac, KeyAgreement, SignVerify};
        match self {
            Self::Symmetric => &[EncryptDecrypt],
            Self::Rsa2048 | Self::Rsa3072 | Self::Rsa4096 => &[EncryptDecrypt, SignVerify],
            Self::EccNistP256 | Self::EccNistP384 | Self::EccNistP521 => {
                &[SignVerify, KeyAgreement]
            }
            Self::Hmac224 | Self::Hmac256 | Self::Hmac384 | Self::Hmac512 => &[GenerateVerifyMac],
            Self::Sm2 => &[EncryptDecrypt, SignVerify, KeyAgreement],
            Self::EccSecgP256k1 | Self::Ed25519 | Self::MlDsa44 | Self::MlDsa65 | Self::MlDsa87 => {
                &[SignVerify]
            }
        }
    }
}

/// A KMS key, which is symmetric by default. IAM policies of its account govern its use, and it is
/// retained when it is removed from the stack. A grant on a resource that it encrypts covers the
/// key too.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Key {
    properties: Properties<cfn::kms::Key>,
    alias: Option<Expr<String>>,
    rotation: Option<bool>,
    spec: Option<KeySpec>,
    usage: Option<KeyUsage>,
    policy: Option<Vec<Statement>>,
    removal_policy: Option<RemovalPolicy>,
}

impl Key {
    /// A new key.
    pub fn new() -> Self {
        Self::default()
    }

    /// The key with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<KeyRef> {
        let arn = arn.into();
        Existing::new(move |scope| {
            let id = arn_name(scope, &arn);
            KeyRef::new(scope, arn.clone(), id, ResourcePolicy::out_of_reach(scope))
        })
    }

    properties! {
        /// Its description.
        description: Into<Expr<String>> => description;
        /// Whether it can be used; true by default.
        enabled: bool => enabled;
        /// Whether it can have replicas in other regions. A change replaces the key.
        multi_region: bool => multi_region;
        /// Enables automatic key rotation at this interval: 90 to 2,560 days.
        rotation_days: u32 => rotation_period_in_days,
            |scope| scope.within("the days between rotations", rotation_days, 90..=2_560);
        /// The waiting period before it is deleted, in which deletion can be cancelled: from 7 days
        /// to 30, the default.
        pending_days: u32 => pending_window_in_days,
            |scope| scope.within("the pending days", pending_days, 7..=30);
    }

    setters! {
        /// A name for it, with or without `alias/` in front.
        alias: Into<Expr<String>>;
        /// Whether automatic key rotation is enabled, which is yearly by default.
        rotation: bool;
        /// Its key spec; symmetric by default.
        spec: KeySpec;
        /// What it can be used for; encrypting and decrypting by default.
        usage: KeyUsage;
        /// The removal policy: what happens to it when it is removed from the stack. It is retained
        /// by default.
        removal_policy: RemovalPolicy;
    }

    /// Starts the key policy with these statements, in place of the one that trusts the account.
    /// Grants to the account's roles then work only if a statement lets IAM policies decide.
    pub fn policy(self, statements: impl IntoIterator<Item = Statement>) -> Self {
        Self { policy: Some(statements.into_iter().collect()), ..self }
    }

    fn checked_rotation(&self, scope: &Scope) -> Option<bool> {
        let has_period = self.properties.has("rotation_days");
        let rotation = self.rotation.or(has_period.then_some(true));
        if has_period && rotation == Some(false) {
            scope.error("`rotation_days` needs rotation, which is turned off");
        }
        if rotation == Some(true) && self.spec.is_some_and(|spec| spec != KeySpec::Symmetric) {
            scope.error("only a symmetric key can be rotated");
        }
        rotation
    }
}

impl Construct for Key {
    type Ref = KeyRef;

    fn build(self, scope: &Scope) -> KeyRef {
        let spec = self.spec.unwrap_or(KeySpec::Symmetric);
        if !spec.usages().contains(&self.usage.unwrap_or(KeyUsage::EncryptDecrypt)) {
            scope.error(format!("the usage of a {spec:?} key must be one of {:?}", spec.usages()));
        }
        let resource = cfn::kms::Key::new()
            .enable_key_rotation(self.checked_rotation(scope))
            .key_spec(self.spec)
            .key_usage(self.usage);
        let resource = scope.part("Resource", self.properties.apply(resource, scope));
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Retain));

        let policy = policies::within(scope, "KeyPolicy");
        let trust = Statement::allow(["kms:*"]).on("*").by(Principal::account(scope.account()));
        let statements = self.policy.unwrap_or_else(|| vec![trust]);
        if statements.is_empty() {
            scope.error("a key policy needs at least one statement");
        }
        statements.into_iter().for_each(|statement| policy.add(statement));

        let key = KeyRef::new(scope, resource.attr_arn(), resource.reference(), policy);
        if let Some(alias) = self.alias {
            let alias = alias.to_string();
            key.add_alias(format!("alias/{}", alias.strip_prefix("alias/").unwrap_or(&alias)));
        }
        key
    }
}
