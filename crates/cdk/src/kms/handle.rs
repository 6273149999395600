//! The handle of a key, and its grants.

use super::{Alias, AliasRef};
use crate::author::handles;
use crate::iam::{Principal, ResourcePolicy, Statement};
use crate::{Expr, Scope};

pub(crate) const ENCRYPT: &[&str] = &["kms:Encrypt", "kms:ReEncrypt*", "kms:GenerateDataKey*"];
pub(crate) const DECRYPT: &[&str] = &["kms:Decrypt"];
pub(crate) const DESCRIBE_AND_DECRYPT: &[&str] = &["kms:Decrypt", "kms:DescribeKey"];
const ADMINISTER: &[&str] = &[
    "kms:Create*",
    "kms:Describe*",
    "kms:Enable*",
    "kms:List*",
    "kms:Put*",
    "kms:Update*",
    "kms:Revoke*",
    "kms:Disable*",
    "kms:Get*",
    "kms:Delete*",
    "kms:TagResource",
    "kms:UntagResource",
    "kms:ScheduleKeyDeletion",
    "kms:CancelKeyDeletion",
];

const GRANTS_BY_ALIAS: &str = "@aws-cdk/aws-kms:applyImportedAliasPermissionsToPrincipal";

/// A handle to a key.
#[derive(Clone, Debug)]
pub struct KeyRef {
    scope: Scope,
    arn: Expr<String>,
    id: Expr<String>,
    /// The key's own scope and ARN, which are unknown behind an existing alias.
    pub(super) target: Option<(Scope, Expr<String>)>,
    policy: ResourcePolicy,
}

handles!(KeyRef);

impl KeyRef {
    pub(super) fn new(
        scope: &Scope,
        arn: Expr<String>,
        id: Expr<String>,
        policy: ResourcePolicy,
    ) -> Self {
        Self { scope: scope.clone(), target: Some((scope.clone(), arn.clone())), arn, id, policy }
    }

    /// A key as its alias names it.
    pub(super) fn aliased(scope: &Scope, name: Expr<String>, key: Option<&Self>) -> Self {
        Self {
            scope: scope.clone(),
            arn: scope.arn_of("kms", &name),
            id: name,
            target: key.and_then(|key| key.target.clone()),
            policy: key
                .map_or_else(|| ResourcePolicy::out_of_reach(scope), |key| key.policy.clone()),
        }
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Its id, which is the last part of its ARN.
    pub fn key_id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// Gives it one more name, with or without `alias/` in front.
    pub fn add_alias(&self, name: impl Into<Expr<String>>) -> AliasRef {
        let name = name.into();
        let key = self.target.as_ref().map_or(&self.scope, |(key, _)| key);
        let id = if key.child("Alias").is_none() { "Alias".into() } else { format!("Alias{name}") };
        key.part(&id, Alias::new(name, self))
    }

    /// Allows these actions on it.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        let grantee = grantee.into();
        if let Some((_, arn)) = &self.target {
            return self.policy.grant_within(&grantee, actions, [arn]);
        }
        // IAM does not take an alias for a key's ARN.
        let grantee = grantee.when("ForAnyValue:StringEquals", "kms:ResourceAliases", &self.id);
        if self.flag(GRANTS_BY_ALIAS) {
            self.policy.grant_within(&grantee, actions, [self.arn_of("kms", "key/*")]);
        } else {
            self.warn(format!(
                "nothing is granted through an existing alias until `{GRANTS_BY_ALIAS}` is set"
            ));
        }
    }

    /// Allows decrypting.
    pub fn grant_decrypt(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, DECRYPT);
    }

    /// Allows encrypting, and making data keys.
    pub fn grant_encrypt(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, ENCRYPT);
    }

    /// Allows encrypting and decrypting.
    pub fn grant_encrypt_decrypt(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, &[DECRYPT, ENCRYPT].concat());
    }

    /// Allows signing messages.
    pub fn grant_sign(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, &["kms:Sign"]);
    }

    /// Allows verifying signatures.
    pub fn grant_verify(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, &["kms:Verify"]);
    }

    /// Allows signing and verifying.
    pub fn grant_sign_verify(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, &["kms:Sign", "kms:Verify"]);
    }

    /// Allows making message authentication codes.
    pub fn grant_generate_mac(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, &["kms:GenerateMac"]);
    }

    /// Allows verifying message authentication codes.
    pub fn grant_verify_mac(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, &["kms:VerifyMac"]);
    }

    /// Allows managing and deleting the key, but not using it.
    pub fn grant_admin(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, ADMINISTER);
    }

    /// Adds a statement to the key policy, where `*` stands for the key itself.
    pub fn add_to_resource_policy(&self, statement: Statement) {
        self.policy.add(statement);
    }
}

/// Extends a grant on a resource to its key, if it has one.
pub(crate) fn grant_on(key: Option<&KeyRef>, grantee: &Principal, actions: &[&[&str]]) {
    if let Some(key) = key {
        key.grant(grantee, &actions.concat());
    }
}
