//! Encryption keys.

use crate::author::{Validate, handles, setters};
use crate::iam::{Principal, ResourcePolicy, Statement};
use crate::{Construct, Existing, Expr, RemovalPolicy, Resource, Scope, json};

pub(crate) const ENCRYPT: &[&str] = &["kms:Encrypt", "kms:ReEncrypt*", "kms:GenerateDataKey*"];
pub(crate) const DECRYPT: &[&str] = &["kms:Decrypt"];
pub(crate) const DESCRIBE_AND_DECRYPT: &[&str] = &["kms:Decrypt", "kms:DescribeKey"];

/// A symmetric KMS key. IAM policies of its account govern its use, and it is retained when it
/// leaves its stack. A grant on a resource that it encrypts covers the key too.
#[derive(Clone, Debug, Default)]
#[must_use = "a description does nothing until it is given to `Scope::add`"]
pub struct Key {
    alias: Option<Expr<String>>,
    description: Option<Expr<String>>,
    rotation: Option<bool>,
    pending_days: Option<u32>,
    removal_policy: Option<RemovalPolicy>,
}

impl Key {
    /// A new key.
    pub fn new() -> Self {
        Self::default()
    }

    /// The key with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<KeyRef> {
        let arn: Expr<String> = arn.into();
        Existing::new(move |scope| {
            let arn = arn.clone();
            KeyRef { scope: scope.clone(), arn, policy: ResourcePolicy::out_of_reach(scope) }
        })
    }

    setters! {
        /// A name for it, with or without `alias/` in front.
        alias: Into<Expr<String>>;
        /// What it is for.
        description: Into<Expr<String>>;
        /// Whether KMS replaces its material every year.
        rotation: bool;
        /// For how many days its deletion can be cancelled: 7 to 30, the default.
        pending_days: u32;
        /// What becomes of it when it leaves its stack.
        removal_policy: RemovalPolicy;
    }
}

impl Construct for Key {
    type Ref = KeyRef;

    fn build(self, scope: &Scope) -> KeyRef {
        let pending = self.pending_days.map(|days| scope.within("the pending days", days, 7..=30));
        let properties = json!({
            "Description": self.description,
            "EnableKeyRotation": self.rotation,
            "PendingWindowInDays": pending,
        });
        let resource = scope.part("Resource", Resource::typed("AWS::KMS::Key", properties));
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Retain));
        let key = resource.clone();
        let policy = ResourcePolicy::new(scope, move |document| {
            key.set_property("KeyPolicy", document);
            key
        });
        policy.add(Statement::allow(["kms:*"]).on("*").by(Principal::account(scope.account())));

        let arn = resource.attr("Arn");
        if let Some(alias) = self.alias {
            let alias = alias.to_string();
            let name =
                Expr::from(format!("alias/{}", alias.strip_prefix("alias/").unwrap_or(&alias)));
            scope.check_name(Some(&name), 7..=256, "/_-");
            let properties = json!({ "AliasName": name, "TargetKeyId": &arn });
            scope
                .part_group("Alias")
                .part("Resource", Resource::typed("AWS::KMS::Alias", properties));
        }
        KeyRef { scope: scope.clone(), arn, policy }
    }
}

/// A key that was added.
#[derive(Clone, Debug)]
pub struct KeyRef {
    scope: Scope,
    arn: Expr<String>,
    policy: ResourcePolicy,
}

handles!(KeyRef);

impl KeyRef {
    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Allows these actions on it.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        self.policy.grant_within(&grantee.into(), actions, [self.arn()]);
    }

    /// Allows decrypting.
    pub fn grant_decrypt(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, DECRYPT);
    }

    /// Allows encrypting, and making data keys.
    pub fn grant_encrypt(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, ENCRYPT);
    }

    /// Allows both.
    pub fn grant_encrypt_decrypt(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, &[DECRYPT, ENCRYPT].concat());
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
