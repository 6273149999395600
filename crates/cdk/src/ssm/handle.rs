//! The handle of a parameter, and its grants.

use std::cell::LazyCell;
use std::fmt;
use std::ops::Deref;
use std::rc::Rc;

use crate::author::Encrypted;
use crate::iam::Principal;
use crate::kms::{self, KeyRef};
use crate::{Expr, Json, Scope};

const READ: &[&str] =
    &["ssm:DescribeParameters", "ssm:GetParameters", "ssm:GetParameter", "ssm:GetParameterHistory"];

type Reading<T> = LazyCell<Expr<T>, Box<dyn FnOnce() -> Expr<T>>>;

/// The handle of a [`StringParameter`](super::StringParameter).
pub type StringParameterRef = ParameterRef<String>;

/// The handle of a [`StringListParameter`](super::StringListParameter).
pub type StringListParameterRef = ParameterRef<Vec<String>>;

/// A parameter that was added, whose value is a `T`.
#[derive(Clone)]
pub struct ParameterRef<T> {
    scope: Scope,
    name: Expr<String>,
    pub(super) arn: Expr<String>,
    /// Reading an existing parameter adds to the template, so it waits until someone asks.
    value: Rc<Reading<T>>,
    key: Option<KeyRef>,
}

impl<T> ParameterRef<T> {
    /// `given` is the name as the user wrote it, which tells how the ARN is spelt.
    pub(super) fn new(
        scope: &Scope,
        name: Expr<String>,
        given: Option<&Expr<String>>,
        read: impl FnOnce() -> Expr<T> + 'static,
    ) -> Self {
        let start = given.and_then(|given| given.to_string().chars().next());
        let arn = match start {
            Some('/') => scope.arn_of("ssm", format!("parameter{name}")),
            Some(start) if !start.is_ascii_alphanumeric() && !"_.-".contains(start) => {
                Json::invalid(
                    "a parameter's ARN depends on whether its name starts with `/`; \
                     make the start of the name literal",
                )
                .cast()
            }
            _ => scope.arn_of("ssm", format!("parameter/{name}")),
        };
        let value = Rc::new(Reading::new(Box::new(read)));
        Self { scope: scope.clone(), name, arn, value, key: None }
    }

    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Its value at deployment.
    pub fn value(&self) -> Expr<T> {
        Expr::clone(&self.value)
    }

    /// The KMS key that encrypts it, if the app knows of one.
    pub fn encryption_key(&self) -> Option<&KeyRef> {
        self.key.as_ref()
    }

    /// Allows reading it and its history.
    pub fn grant_read(&self, grantee: impl Into<Principal>) {
        self.grant(&grantee.into(), READ, kms::DECRYPT);
    }

    /// Allows changing its value.
    pub fn grant_write(&self, grantee: impl Into<Principal>) {
        self.grant(&grantee.into(), &["ssm:PutParameter"], kms::ENCRYPT);
    }

    fn grant(&self, grantee: &Principal, actions: &[&str], on_key: &[&str]) {
        kms::grant_on(self.encryption_key(), grantee, &[on_key]);
        if !grantee.allow(actions, [self.arn()]) {
            self.warn(
                "nothing was granted: a parameter can be granted only to a role, user or group",
            );
        }
    }
}

impl Encrypted for StringParameterRef {
    type Key = KeyRef;

    fn with_key(self, key: KeyRef) -> Self {
        Self { key: Some(key), ..self }
    }
}

impl<T> Deref for ParameterRef<T> {
    type Target = Scope;

    fn deref(&self) -> &Scope {
        &self.scope
    }
}

impl<T> fmt::Debug for ParameterRef<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ParameterRef({:?})", self.path())
    }
}
