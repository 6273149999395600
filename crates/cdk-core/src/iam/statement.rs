//! One statement of a policy, and what IAM would refuse in it.

use super::principal::Clause;
use super::{Principal, PrincipalKind};
use crate::json::marker;
use crate::{Expr, Json, Scope};

/// An IAM policy statement: `PolicyStatement` in aws-cdk-lib.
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
    /// Each with its own conditions.
    pub(super) principals: Vec<(PrincipalKind, Vec<Clause>)>,
    /// With those of the principals.
    pub(super) conditions: Vec<Clause>,
    /// Whether it is about all but the actions, the resources and the principals.
    pub(super) negated: [bool; 3],
    /// Whether one of those lists has both kinds of entry.
    is_mixed: bool,
}

const RESOURCES: usize = 1;
const PRINCIPALS: usize = 2;

impl Statement {
    /// Allows these actions.
    pub fn allow<A: Into<String>>(actions: impl IntoIterator<Item = A>) -> Self {
        let actions = actions.into_iter().map(Into::into).collect();
        let (sid, resources, principals, conditions, negated, is_mixed) = Default::default();
        Self { effect: "Allow", sid, actions, resources, principals, conditions, negated, is_mixed }
    }

    /// Denies these actions.
    pub fn deny<A: Into<String>>(actions: impl IntoIterator<Item = A>) -> Self {
        Self { effect: "Deny", ..Self::allow(actions) }
    }

    /// Allows every action but these: `NotAction`.
    pub fn allow_all_but<A: Into<String>>(actions: impl IntoIterator<Item = A>) -> Self {
        Self { negated: [true, false, false], ..Self::allow(actions) }
    }

    /// Denies every action but these: `NotAction`.
    pub fn deny_all_but<A: Into<String>>(actions: impl IntoIterator<Item = A>) -> Self {
        Self { effect: "Deny", ..Self::allow_all_but(actions) }
    }

    /// Adds a resource, by ARN or pattern.
    pub fn on(self, resource: impl Into<Expr<String>>) -> Self {
        self.with_resource(resource.into(), false)
    }

    /// Adds several resources.
    pub fn on_all<R: Into<Expr<String>>>(self, resources: impl IntoIterator<Item = R>) -> Self {
        resources.into_iter().fold(self, Self::on)
    }

    /// Adds a `NotResource` entry: the statement covers every resource except those listed.
    pub fn not_on(self, resource: impl Into<Expr<String>>) -> Self {
        self.with_resource(resource.into(), true)
    }

    /// Adds a principal. Only the policy of a resource has them. A statement has one set of
    /// conditions, so it is an error if its principals differ in theirs.
    pub fn by(self, principal: impl Into<Principal>) -> Self {
        self.with_principal(principal.into(), false)
    }

    /// Adds a `NotPrincipal` entry: the statement covers every principal except those listed.
    pub fn not_by(self, principal: impl Into<Principal>) -> Self {
        self.with_principal(principal.into(), true)
    }

    /// Adds a condition. All must hold. To accept any of several values, give a list: a second
    /// value for the same operator and key is an error.
    pub fn when(mut self, operator: &str, key: &str, value: impl Into<Json>) -> Self {
        self.conditions.push((operator.into(), key.into(), value.into()));
        self
    }

    /// Sets the statement's `Sid`.
    pub fn sid(mut self, sid: impl Into<String>) -> Self {
        self.sid = Some(sid.into());
        self
    }

    /// For construct authors: the same statement without these actions.
    pub fn without_actions(mut self, actions: &[&str]) -> Self {
        self.actions.retain(|action| !actions.contains(&action.as_str()));
        self
    }

    /// For construct authors: the statement as JSON, for a service that keeps each one in a
    /// resource of its own. What IAM would refuse is reported to `scope`.
    pub fn to_json(&self, scope: &Scope) -> Json {
        self.check(scope);
        super::document::verbatim(scope, vec![self.clone()])["Statement"][0].clone()
    }

    /// For construct authors: how it names its principals.
    pub fn principals(&self) -> impl Iterator<Item = &PrincipalKind> {
        self.principals.iter().map(|(kind, _)| kind)
    }

    /// For construct authors: names each principal in another way, and keeps the conditions.
    pub fn map_principals(mut self, change: impl Fn(PrincipalKind) -> PrincipalKind) -> Self {
        self.principals = self.principals.into_iter().map(|(who, of)| (change(who), of)).collect();
        self
    }

    fn with_resource(mut self, resource: Expr<String>, is_negated: bool) -> Self {
        self.is_mixed |= !self.resources.is_empty() && self.negated[RESOURCES] != is_negated;
        self.negated[RESOURCES] = is_negated;
        // `None` keeps its place, so that a list of one stays a list as it does in aws-cdk-lib.
        self.resources.push(resource.given().into());
        self
    }

    fn with_principal(mut self, principal: Principal, is_negated: bool) -> Self {
        self.is_mixed |= !self.principals.is_empty() && self.negated[PRINCIPALS] != is_negated;
        self.negated[PRINCIPALS] = is_negated;
        self.conditions.extend(principal.conditions.iter().cloned());
        self.principals.push((principal.kind, principal.conditions));
        self
    }

    pub(super) fn has_resource(&self) -> bool {
        self.resources.iter().any(|resource| !resource.is_absent())
    }

    /// Reports what IAM would refuse in the policy of a role, a user or a group.
    pub(super) fn check_for_identity(&self, scope: &Scope) {
        self.check(scope);
        if !self.has_resource() || !self.principals.is_empty() {
            scope.error(
                "a statement in the policy of a role, user or group needs `on` and cannot have `by`",
            );
        }
        let is_sound = |sid: &&String| {
            marker::occurs_in(sid) || sid.bytes().all(|c| c.is_ascii_alphanumeric())
        };
        if let Some(sid) = self.sid.as_ref().filter(|sid| !is_sound(sid)) {
            scope.error(format!("the sid {sid:?} must be ASCII letters and digits only"));
        }
    }

    /// Reports what no policy can say as it was written.
    pub(super) fn check(&self, scope: &Scope) {
        self.check_actions(scope);
        self.check_conditions(scope);
        if self.is_mixed {
            scope.error("a statement cannot have both `on` and `not_on`, or `by` and `not_by`");
        }
        if !self.resources.is_empty() && !self.has_resource() {
            scope.error("a statement's only resource is `None`");
        }
        let stars = self.principals().filter(|who| matches!(who, PrincipalKind::Star)).count();
        if stars > 0 && stars < self.principals.len() {
            scope.error("`Principal::star` must be the only principal of its statement");
        }
    }

    fn check_conditions(&self, scope: &Scope) {
        let covers = |a: &[Clause], b: &[Clause]| a.iter().all(|clause| b.contains(clause));
        let mut own = self.principals.iter().map(|(_, conditions)| conditions);
        if let Some(first) = own.next()
            && !own.all(|other| covers(first, other) && covers(other, first))
        {
            scope.error(
                "the principals of a statement have different conditions, which would apply to \
                 all of them; write one statement for each",
            );
            return;
        }
        for (index, (operator, key, value)) in self.conditions.iter().enumerate() {
            // IAM ignores the case of a key.
            let clashes = |(other_operator, other_key, other): &Clause| {
                other_operator == operator && other_key.eq_ignore_ascii_case(key) && other != value
            };
            if value.is_absent() {
                scope.error(format!("the condition {operator} on {key} has `None` for a value"));
            } else if self.conditions[..index].iter().any(clashes) {
                scope.error(format!(
                    "the condition {operator} on {key} is set twice, and IAM keeps one; \
                     to accept either value, give one `when` a list of both"
                ));
            }
        }
    }

    fn check_actions(&self, scope: &Scope) {
        let is_word = |word: &str, punctuation: &str| {
            let is_allowed = |c: char| c.is_ascii_alphanumeric() || punctuation.contains(c);
            !word.is_empty() && word.chars().all(is_allowed)
        };
        for action in &self.actions {
            let parts = action.split_once(':');
            let is_sound = parts.is_some_and(|(a, b)| is_word(a, "-") && is_word(b, "*?-"));
            if !is_sound && action != "*" && !marker::occurs_in(action) {
                scope.error(format!("the action {action:?} must be like `s3:GetObject`"));
            }
        }
        if self.actions.is_empty() {
            scope.error("a statement needs at least one action");
        }
    }
}
