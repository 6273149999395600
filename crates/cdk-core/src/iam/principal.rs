//! Whom a statement or a grant is about.

use super::{IdentityPolicy, Statement};
use crate::{Expr, Json, Scope};

/// How a policy names a [`Principal`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum PrincipalKind {
    /// An AWS service, by name.
    Service(Expr<String>),
    /// An account, by id.
    Account(Expr<String>),
    /// A role or a user, by ARN.
    Arn(Expr<String>),
    /// The users of an OpenID Connect identity provider.
    WebIdentity(Expr<String>),
    /// The users of a SAML identity provider, by its ARN.
    Saml(Expr<String>),
    /// A canonical user of S3, by id.
    CanonicalUser(Expr<String>),
    /// `{"AWS": "*"}`.
    Anyone,
    /// `"*"`.
    Star,
    /// A group or a policy, which can be granted permissions but cannot be the principal of a
    /// statement.
    Unnamed,
}

impl PrincipalKind {
    /// Its key under `Principal`, and its value there.
    pub(super) fn entry(&self, scope: &Scope) -> (&'static str, Json) {
        match self {
            Self::Service(name) => ("Service", standard_service(name).into()),
            Self::Account(id) => {
                ("AWS", format!("arn:{}:iam::{id}:root", scope.partition()).into())
            }
            Self::Arn(arn) => ("AWS", arn.into()),
            Self::WebIdentity(provider) | Self::Saml(provider) => ("Federated", provider.into()),
            Self::CanonicalUser(id) => ("CanonicalUser", id.into()),
            Self::Anyone => ("AWS", "*".into()),
            Self::Star => ("*", "*".into()),
            Self::Unnamed => {
                ("AWS", Json::invalid("IAM takes no group or policy as a statement's principal"))
            }
        }
    }
}

/// A service has one name in all partitions, though IAM once wanted others.
fn standard_service(name: &Expr<String>) -> Expr<String> {
    const SUFFIXES: [&str; 4] = ["", "amazonaws.com.cn", "c2s.ic.gov", "sc2s.sgov.gov"];
    match name.as_literal().map(|name| name.split_once('.').unwrap_or((name, ""))) {
        Some((service, suffix)) if SUFFIXES.contains(&suffix) => {
            format!("{service}.amazonaws.com").into()
        }
        _ => name.clone(),
    }
}

/// An operator, a key and a value.
pub(super) type Clause = (String, String, Json);

/// An IAM principal: someone whom a role can trust, or who can be granted permissions. A reference
/// to the handle of a role, a user, a group or a function converts into one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Principal {
    pub(super) kind: PrincipalKind,
    pub(super) conditions: Vec<Clause>,
    pub(super) policy: Option<IdentityPolicy>,
}

impl Principal {
    /// An AWS service, such as `lambda.amazonaws.com`.
    pub fn service(name: impl Into<Expr<String>>) -> Self {
        PrincipalKind::Service(name.into()).into()
    }

    /// The AWS account with this id, and so whoever its IAM policies allow.
    pub fn account(id: impl Into<Expr<String>>) -> Self {
        PrincipalKind::Account(id.into()).into()
    }

    /// The role or user with this ARN.
    pub fn arn(arn: impl Into<Expr<String>>) -> Self {
        PrincipalKind::Arn(arn.into()).into()
    }

    /// The users of this OpenID Connect identity provider. Restrict them with [`when`](Self::when).
    pub fn web_identity(provider: impl Into<Expr<String>>) -> Self {
        PrincipalKind::WebIdentity(provider.into()).into()
    }

    /// The users of the SAML identity provider with this ARN.
    pub fn saml(provider: impl Into<Expr<String>>) -> Self {
        PrincipalKind::Saml(provider.into()).into()
    }

    /// The canonical user of S3 with this id, such as a CloudFront origin access identity.
    pub fn canonical_user(id: impl Into<Expr<String>>) -> Self {
        PrincipalKind::CanonicalUser(id.into()).into()
    }

    /// Every account of the organization with this id.
    pub fn organization(id: impl Into<Expr<String>>) -> Self {
        Self::anyone().when("StringEquals", "aws:PrincipalOrgID", id.into())
    }

    /// Everyone, including anonymous users: `{"AWS": "*"}`.
    pub fn anyone() -> Self {
        PrincipalKind::Anyone.into()
    }

    /// Everyone, written `"Principal": "*"`, which some services want in place of `{"AWS": "*"}`.
    pub fn star() -> Self {
        PrincipalKind::Star.into()
    }

    /// Adds a condition to every statement about this principal.
    pub fn when(mut self, operator: &str, key: &str, value: impl Into<Json>) -> Self {
        self.conditions.push((operator.into(), key.into(), value.into()));
        self
    }
}

/// For the authors of constructs.
impl Principal {
    /// Has grants to this principal go into this policy.
    pub fn with_policy(self, policy: &IdentityPolicy) -> Self {
        Self { policy: Some(policy.clone()), ..self }
    }

    /// How a policy names it.
    pub fn kind(&self) -> &PrincipalKind {
        &self.kind
    }

    /// Its conditions, each an operator, a key and a value.
    pub fn conditions(&self) -> impl Iterator<Item = (&str, &str, &Json)> {
        self.conditions.iter().map(|(operator, key, value)| (&**operator, &**key, value))
    }

    /// The account that it is in, if it is an account or has a policy of its own.
    pub fn own_account(&self) -> Option<Expr<String>> {
        match &self.kind {
            PrincipalKind::Account(id) => Some(id.clone()),
            _ => self.policy.as_ref().map(IdentityPolicy::account),
        }
    }

    /// The construct that owns its policy, if it has one.
    pub fn construct(&self) -> Option<&Scope> {
        self.policy.as_ref().map(IdentityPolicy::owner)
    }

    /// Allows these actions in the principal's identity-based policy. Returns false if it has none,
    /// as with a service or an account. For a resource that has a policy, use
    /// [`ResourcePolicy::grant`](super::ResourcePolicy::grant).
    pub fn allow<R: Into<Expr<String>>>(
        &self,
        actions: &[&str],
        resources: impl IntoIterator<Item = R>,
    ) -> bool {
        self.add_to_policy(Statement::allow(actions.iter().copied()).on_all(resources))
    }

    /// Like [`allow`](Self::allow), for any statement. It gets the principal's conditions.
    pub fn add_to_policy(&self, mut statement: Statement) -> bool {
        statement.conditions.splice(..0, self.conditions.iter().cloned());
        self.policy.as_ref().map(|policy| policy.add(statement)).is_some()
    }
}

impl From<PrincipalKind> for Principal {
    fn from(kind: PrincipalKind) -> Self {
        Self { kind, conditions: Vec::new(), policy: None }
    }
}

impl From<&Principal> for Principal {
    fn from(principal: &Principal) -> Self {
        principal.clone()
    }
}
