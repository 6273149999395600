//! Functions that are there already: outside the app, or elsewhere in the stack.

use std::cell::OnceCell;
use std::rc::Rc;

use super::handle::{Kind, Permissions};
use super::{Function, FunctionRef};
use crate::author::{arn_field, setters};
use crate::iam::RoleRef;
use crate::intrinsics::{select, split};
use crate::{Construct, Expr, Scope};

#[derive(Clone, Debug)]
enum Identity {
    Arn(Expr<String>),
    Name(Expr<String>),
}

/// A function that exists outside the app. Adding it returns the usual handle and creates nothing.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct ExistingFunction {
    identity: Identity,
    role: Option<RoleRef>,
    same_environment: Option<bool>,
    skip_permissions: Option<bool>,
}

impl Function {
    /// The function with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> ExistingFunction {
        let identity = Identity::Arn(arn.into());
        ExistingFunction { identity, role: None, same_environment: None, skip_permissions: None }
    }

    /// The function with this name, which exists in the stack's account and region.
    pub fn existing_named(name: impl Into<Expr<String>>) -> ExistingFunction {
        let identity = Identity::Name(name.into());
        ExistingFunction { identity, ..Self::existing("").same_environment(true) }
    }
}

impl ExistingFunction {
    setters! {
        /// Its execution role. Without this, granting the function a permission only gives a
        /// warning.
        role: Handle<RoleRef>;
        /// Whether it is in the stack's account and region, so that the stack can let services
        /// invoke it. By default, that holds if the ARN and the stack name the same account.
        same_environment: bool;
        /// Whether to skip adding invoke permissions, because the function's owner has set them up
        /// already.
        skip_permissions: bool;
    }
}

impl Construct for ExistingFunction {
    type Ref = FunctionRef;

    fn build(self, scope: &Scope) -> FunctionRef {
        let arn = match self.identity {
            Identity::Arn(arn) => arn,
            Identity::Name(name) => {
                if name.as_literal().is_some_and(|name| name.starts_with("arn:")) {
                    scope.error("this is an ARN, not a name; call `Function::existing`");
                }
                scope.arn_of("lambda", format!("function:{name}"))
            }
        };
        let permissions = match self.same_environment.unwrap_or_else(|| is_local(scope, &arn)) {
            true => Permissions::Added,
            false if self.skip_permissions == Some(true) => Permissions::Skipped,
            false => Permissions::OutOfReach,
        };
        FunctionRef {
            scope: scope.clone(),
            name: field(scope, &arn, 6, "function"),
            arn,
            role: Rc::new(self.role.map_or_else(OnceCell::new, OnceCell::from)),
            permissions,
            kind: Kind::Existing,
        }
    }
}

/// Whether the ARN is known to be in the stack's account.
pub(super) fn is_local(scope: &Scope, arn: &Expr<String>) -> bool {
    let account = arn.as_literal().and_then(|arn| arn.split(':').nth(4));
    account.is_some() && account == scope.account().as_literal()
}

/// A field of the ARN of a function or a version. A literal that lacks it is reported.
pub(super) fn field(scope: &Scope, arn: &Expr<String>, index: usize, of: &str) -> Expr<String> {
    let Some(text) = arn.as_literal() else { return select(index, split(":", arn)) };
    let fields: Vec<_> = text.split(':').collect();
    if fields.len() > index && (fields[2], fields[5]) == ("lambda", "function") {
        return arn_field(scope, arn, index);
    }
    scope.error(format!("{text:?} is not the ARN of a Lambda {of}"));
    arn.clone()
}

/// A function that a stack has only once, however many constructs add it. The first one to be added
/// supplies the settings.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct SingletonFunction {
    uuid: String,
    function: Function,
    purpose: Option<String>,
}

impl SingletonFunction {
    /// A singleton function that `uuid`, which can be any string, identifies in every stack.
    pub fn new(uuid: impl Into<String>, function: Function) -> Self {
        Self { uuid: uuid.into(), function, purpose: None }
    }

    setters! {
        /// The prefix of its construct id; `SingletonLambda` by default.
        purpose: Into<String>;
    }
}

impl Construct for SingletonFunction {
    type Ref = FunctionRef;

    fn build(self, scope: &Scope) -> FunctionRef {
        let mut id = self.purpose.unwrap_or_else(|| "SingletonLambda".into());
        id.extend(self.uuid.chars().filter(char::is_ascii_alphanumeric));
        scope.singleton(id, || self.function)
    }
}
