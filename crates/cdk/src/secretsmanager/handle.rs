//! The handle of a secret, its grants, and its attachment to a database.

use crate::author::{Encrypted, handles};
use crate::cfn::secretsmanager as cfn;
use crate::iam::{Principal, ResourcePolicy, Statement};
use crate::kms::KeyRef;
use crate::properties::named_values;
use crate::{Expr, Scope, SecretValue, policies};

const READ: &[&str] = &["secretsmanager:GetSecretValue", "secretsmanager:DescribeSecret"];
const WRITE: &[&str] = &[
    "secretsmanager:PutSecretValue",
    "secretsmanager:UpdateSecret",
    "secretsmanager:UpdateSecretVersionStage",
];

const ATTACHMENT_SHARES_POLICY: &str =
    "@aws-cdk/aws-secretsmanager:useAttachedSecretResourcePolicyForSecretTargetAttachments";

named_values! {
    /// The kind of database that a secret is [attached](SecretRef::attach) to.
    pub enum AttachmentTarget {
        /// An instance of RDS.
        RdsInstance = "AWS::RDS::DBInstance",
        /// A cluster of RDS.
        RdsCluster = "AWS::RDS::DBCluster",
        /// A proxy of RDS.
        RdsProxy = "AWS::RDS::DBProxy",
        /// A cluster of Redshift.
        RedshiftCluster = "AWS::Redshift::Cluster",
        /// An instance of DocumentDB.
        DocumentDbInstance = "AWS::DocDB::DBInstance",
        /// A cluster of DocumentDB.
        DocumentDbCluster = "AWS::DocDB::DBCluster",
    }
}

/// A handle to a secret.
#[derive(Clone, Debug)]
pub struct SecretRef {
    pub(super) scope: Scope,
    pub(super) arn: Expr<String>,
    pub(super) name: Expr<String>,
    pub(super) has_full_arn: bool,
    pub(super) key: Option<KeyRef>,
    pub(super) policy: ResourcePolicy,
    /// Whether this is the handle of a `Secret` itself, whose key is known for certain.
    pub(super) is_own: bool,
    pub(super) excluded_characters: Option<String>,
}

handles!(SecretRef);

impl Encrypted for SecretRef {
    type Key = KeyRef;

    fn with_key(self, key: KeyRef) -> Self {
        Self { key: Some(key), ..self }
    }
}

impl SecretRef {
    pub(super) fn outside(
        scope: &Scope,
        arn: Expr<String>,
        name: Expr<String>,
        has_full_arn: bool,
    ) -> Self {
        Self {
            scope: scope.clone(),
            arn,
            name,
            has_full_arn,
            key: None,
            policy: ResourcePolicy::out_of_reach(scope),
            is_own: false,
            excluded_characters: None,
        }
    }

    /// Its ARN, which lacks the random ending if the secret was given by name or by a partial ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Its ARN with the random ending, if that is known.
    pub fn full_arn(&self) -> Option<Expr<String>> {
        self.has_full_arn.then(|| self.arn())
    }

    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// The KMS key that encrypts it, if the app knows of one.
    pub fn encryption_key(&self) -> Option<&KeyRef> {
        self.key.as_ref()
    }

    /// Its whole text, as CloudFormation fetches it at deployment.
    pub fn value(&self) -> SecretValue {
        SecretValue::secrets_manager(&self.arn)
    }

    /// One key of it, if it is a JSON object.
    pub fn field(&self, key: &str) -> SecretValue {
        SecretValue::secrets_manager_field(&self.arn, key)
    }

    /// Allows reading its value.
    pub fn grant_read(&self, grantee: impl Into<Principal>) {
        let grantee = grantee.into();
        self.policy.grant(&grantee, READ, [self.arn_pattern()]);
        let (here, there) = (self.account(), grantee.own_account().unwrap_or_else(|| "".into()));
        let accounts = here.as_literal().zip(there.as_literal());
        match &self.key {
            Some(key) => key.grant_decrypt(through_secrets_manager(self, &grantee)),
            None if accounts.is_some_and(|(here, there)| here != there) => self.require_key(),
            None => {}
        }
    }

    /// Allows changing its value and its settings.
    pub fn grant_write(&self, grantee: impl Into<Principal>) {
        let grantee = grantee.into();
        self.policy.grant(&grantee, WRITE, [self.arn_pattern()]);
        let account = grantee.construct().and(grantee.own_account());
        let is_local = account.is_some_and(|it| it.as_literal() == self.account().as_literal());
        match &self.key {
            Some(key) => key.grant_encrypt(through_secrets_manager(self, &grantee)),
            None if !is_local => self.require_key(),
            None => {}
        }
    }

    /// Adds a statement to its resource policy.
    pub fn add_to_resource_policy(&self, statement: Statement) {
        self.policy.add(statement);
    }

    /// Attaches the secret to the database with this id, which adds the database's host, port and
    /// engine to it. Use the handle that this returns, so that whatever refers to the secret
    /// depends on the attachment.
    pub fn attach(&self, target_id: impl Into<Expr<String>>, target: AttachmentTarget) -> Self {
        if self.child("Attachment").is_some() {
            self.error("a secret can be attached to only one database");
            return self.clone();
        }
        let scope = self.part_group("Attachment");
        let attachment = cfn::SecretTargetAttachment::new(&self.arn, target_id, target);
        let arn = scope.part("Resource", attachment).reference();
        let shares_policy = self.flag(ATTACHMENT_SHARES_POLICY);
        Self {
            key: self.key.clone(),
            policy: if shares_policy { self.policy.clone() } else { policy_of(&scope, &arn) },
            ..Self::outside(&scope, arn, self.name(), true)
        }
    }

    /// The ARN for a policy, which must match the random ending.
    pub(crate) fn arn_pattern(&self) -> Expr<String> {
        self.full_arn().unwrap_or_else(|| format!("{}-??????", self.arn).into())
    }

    /// Keeps the account from deleting a secret that rotation depends on. A secret outside the app
    /// is for its owner to protect.
    pub(crate) fn deny_deletion(&self) {
        if self.child("Resource").is_some() {
            let deny = Statement::deny(["secretsmanager:DeleteSecret"]).on("*");
            self.policy.add(deny.by(Principal::account(self.account())));
        }
    }

    fn require_key(&self) {
        if self.is_own {
            self.error(
                "only the roles and users of its own account can use a secret that has the \
                 default key; call `encryption_key`",
            );
        }
    }
}

pub(super) fn policy_of(owner: &Scope, arn: &Expr<String>) -> ResourcePolicy {
    let arn = arn.clone();
    policies::beside(owner, move |document| cfn::ResourcePolicy::new(document, arn))
}

/// The grantee as a key's policy names it, for the requests that Secrets Manager makes for it.
pub(super) fn through_secrets_manager(scope: &Scope, grantee: &Principal) -> Principal {
    let service = format!("secretsmanager.{}.amazonaws.com", scope.region());
    let named = Principal::from(grantee.kind().clone());
    let named = named.when("StringEquals", "kms:ViaService", service);
    grantee.conditions().fold(named, |named, (test, key, value)| named.when(test, key, value))
}
