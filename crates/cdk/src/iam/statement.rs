//! One statement of a policy, and whom it is about.

use super::RoleRef;
use crate::{Expr, Json, Scope};

#[derive(Clone, Debug)]
pub(crate) enum Who {
    Service(Expr<String>),
    Account(Expr<String>),
    Arn(Expr<String>),
    WebIdentity(Expr<String>),
    Anyone,
    /// `"Principal": "*"`, which SNS wants in place of `{"AWS": "*"}`.
    Star,
}

impl Who {
    /// Its key under `Principal`, and its value there.
    pub fn entry(&self, scope: &Scope) -> (&'static str, Json) {
        match self {
            Self::Service(name) => ("Service", name.into()),
            Self::Account(id) => {
                ("AWS", format!("arn:{}:iam::{id}:root", scope.partition()).into())
            }
            Self::Arn(arn) => ("AWS", arn.into()),
            Self::WebIdentity(provider) => ("Federated", provider.into()),
            Self::Anyone => ("AWS", "*".into()),
            Self::Star => ("*", "*".into()),
        }
    }
}

/// An operator, a key and a value.
type Clause = (String, String, Json);

/// Someone who can be trusted by a role or given a grant. `&RoleRef` and `&FunctionRef` convert.
#[derive(Clone, Debug)]
#[must_use]
pub struct Principal {
    pub(crate) who: Who,
    pub(crate) conditions: Vec<Clause>,
    pub(crate) role: Option<RoleRef>,
}

impl Principal {
    pub(crate) fn of(who: Who) -> Self {
        Self { who, conditions: Vec::new(), role: None }
    }

    /// An AWS service, such as `lambda.amazonaws.com`.
    pub fn service(name: impl Into<Expr<String>>) -> Self {
        Self::of(Who::Service(name.into()))
    }

    /// Whoever the policies of this account allow.
    pub fn account(id: impl Into<Expr<String>>) -> Self {
        Self::of(Who::Account(id.into()))
    }

    /// The role or user with this ARN.
    pub fn arn(arn: impl Into<Expr<String>>) -> Self {
        Self::of(Who::Arn(arn.into()))
    }

    /// Those who have a token of this OpenID Connect provider. Narrow it with [`when`](Self::when).
    pub fn web_identity(provider: impl Into<Expr<String>>) -> Self {
        Self::of(Who::WebIdentity(provider.into()))
    }

    /// Everyone, in any account or none.
    pub fn anyone() -> Self {
        Self::of(Who::Anyone)
    }

    /// Adds a condition to every statement about this principal.
    pub fn when(mut self, operator: &str, key: &str, value: impl Into<Json>) -> Self {
        self.conditions.push((operator.into(), key.into(), value.into()));
        self
    }
}

impl From<&Principal> for Principal {
    fn from(principal: &Principal) -> Self {
        principal.clone()
    }
}

impl From<&RoleRef> for Principal {
    fn from(role: &RoleRef) -> Self {
        Self { role: Some(role.clone()), ..Self::arn(role.arn()) }
    }
}

/// A statement of a policy.
///
/// ```
/// use kumiki_cdk::iam::{Principal, Statement};
///
/// let tls_only = Statement::deny(["s3:*"])
///     .by(Principal::anyone())
///     .on("arn:aws:s3:::uploads/*")
///     .when("Bool", "aws:SecureTransport", "false");
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Statement {
    pub(super) effect: &'static str,
    pub(super) sid: Option<String>,
    pub(super) actions: Vec<String>,
    pub(super) resources: Vec<Json>,
    pub(super) principals: Vec<Who>,
    pub(super) conditions: Vec<Clause>,
}

impl Statement {
    /// Allows these actions.
    pub fn allow<A: Into<String>>(actions: impl IntoIterator<Item = A>) -> Self {
        let actions = actions.into_iter().map(Into::into).collect();
        let (sid, resources, principals, conditions) = Default::default();
        Self { effect: "Allow", sid, actions, resources, principals, conditions }
    }

    /// Denies these actions.
    pub fn deny<A: Into<String>>(actions: impl IntoIterator<Item = A>) -> Self {
        Self { effect: "Deny", ..Self::allow(actions) }
    }

    /// Adds a resource, by ARN or pattern.
    pub fn on(self, resource: impl Into<Expr<String>>) -> Self {
        self.on_all([resource.into().0])
    }

    /// Adds a principal. Only the policy of a resource has them.
    pub fn by(mut self, principal: impl Into<Principal>) -> Self {
        let Principal { who, conditions, .. } = principal.into();
        self.principals.push(who);
        self.conditions.extend(conditions);
        self
    }

    /// Adds a condition.
    pub fn when(mut self, operator: &str, key: &str, value: impl Into<Json>) -> Self {
        self.conditions.push((operator.into(), key.into(), value.into()));
        self
    }

    /// Names the statement.
    pub fn sid(mut self, sid: impl Into<String>) -> Self {
        self.sid = Some(sid.into());
        self
    }

    pub(crate) fn on_all(mut self, resources: impl IntoIterator<Item = Json>) -> Self {
        self.resources.extend(resources);
        self
    }

    /// Denies what comes without TLS.
    pub(crate) fn tls_only(action: &str, who: Who) -> Self {
        Self::deny([action]).by(Principal::of(who)).when("Bool", "aws:SecureTransport", "false")
    }

    /// Reports what IAM would refuse in a role's policy.
    pub(super) fn check_for_identity(&self, scope: &Scope) {
        self.check_actions(scope);
        if self.resources.is_empty() || !self.principals.is_empty() {
            scope.error("a statement in a role's policy needs `on` and cannot have `by`");
        }
    }

    pub(super) fn check_actions(&self, scope: &Scope) {
        let is_word = |word: &str, punctuation: &str| {
            let is_allowed = |c: char| c.is_ascii_alphanumeric() || punctuation.contains(c);
            !word.is_empty() && word.chars().all(is_allowed)
        };
        for action in &self.actions {
            let parts = action.split_once(':');
            let is_sound = parts.is_some_and(|(a, b)| is_word(a, "-") && is_word(b, "*?-"));
            if !is_sound && action != "*" && !crate::json::marker::occurs_in(action) {
                scope.error(format!("the action {action:?} must be like `s3:GetObject`"));
            }
        }
        if self.actions.is_empty() {
            scope.error("a statement needs at least one action");
        }
    }
}
