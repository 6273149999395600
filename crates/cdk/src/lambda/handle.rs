//! The handle of anything that can be invoked.

use std::cell::{OnceCell, RefCell};
use std::fmt;
use std::rc::Rc;

use super::{LayerRef, Version, VersionRef};
use crate::author::handles;
use crate::iam::{Policy, Principal, Role, RoleRef, Statement};
use crate::logs::LogGroupRef;
use crate::{Expr, Json, ResourceRef, Scope, flags, json};

/// Lambda sets these itself, and refuses a function that does.
const RESERVED_VARIABLES: [&str; 18] = [
    "_HANDLER",
    "_X_AMZN_TRACE_ID",
    "AWS_ACCESS_KEY",
    "AWS_ACCESS_KEY_ID",
    "AWS_DEFAULT_REGION",
    "AWS_EXECUTION_ENV",
    "AWS_LAMBDA_FUNCTION_MEMORY_SIZE",
    "AWS_LAMBDA_FUNCTION_NAME",
    "AWS_LAMBDA_FUNCTION_VERSION",
    "AWS_LAMBDA_INITIALIZATION_TYPE",
    "AWS_LAMBDA_LOG_GROUP_NAME",
    "AWS_LAMBDA_LOG_STREAM_NAME",
    "AWS_LAMBDA_RUNTIME_API",
    "AWS_REGION",
    "AWS_SECRET_ACCESS_KEY",
    "AWS_SESSION_TOKEN",
    "LAMBDA_RUNTIME_DIR",
    "LAMBDA_TASK_ROOT",
];

/// A handle to a function. Permissions granted to it go to its execution role. The handles of
/// versions and aliases dereference to a `FunctionRef` for that version or alias, so they can be
/// used wherever a function can.
#[derive(Clone)]
pub struct FunctionRef {
    pub(super) scope: Scope,
    pub(super) name: Expr<String>,
    pub(super) arn: Expr<String>,
    pub(super) role: Rc<OnceCell<RoleRef>>,
    pub(super) permissions: Permissions,
    pub(super) kind: Kind,
}

#[derive(Clone)]
pub(super) enum Kind {
    Own(Rc<Own>),
    Existing,
    /// With the function, and the version's number.
    Version(Rc<FunctionRef>, Expr<String>),
    Alias {
        function: Rc<FunctionRef>,
        name: Expr<String>,
        qualifier: Expr<String>,
    },
}

/// Whether this stack can add to the function's policy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Permissions {
    Added,
    OutOfReach,
    /// Its owner sees to them.
    Skipped,
}

/// What only a function of this app has.
pub(super) struct Own {
    pub resource: ResourceRef,
    pub layers: Vec<LayerRef>,
    pub log_group: Option<LogGroupRef>,
    pub groups: Option<super::network::Groups>,
    pub variables: RefCell<Vec<(String, Json)>>,
    pub version_settings: Version,
    pub current_version: OnceCell<VersionRef>,
}

handles!(FunctionRef);

impl FunctionRef {
    pub(super) fn own(scope: &Scope, role: RoleRef, own: Own) -> Self {
        let (name, arn) = (own.resource.reference(), own.resource.attr("Arn"));
        let (role, kind) = (Rc::new(role.into()), Kind::Own(own.into()));
        Self { scope: scope.clone(), name, arn, role, permissions: Permissions::Added, kind }
    }

    /// Its name. That of a version or an alias ends with `:` and the qualifier.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Its execution role. It is an error if an existing function was given none.
    pub fn role(&self) -> &RoleRef {
        self.role.get_or_init(|| {
            self.error("the role of this existing function is not known; name it with `role`");
            self.part("UnknownRole", Role::new(Principal::service("lambda.amazonaws.com")))
        })
    }

    /// The group that it logs to, if it was given one or the feature flag `useCdkManagedLogGroup`
    /// made one.
    pub fn log_group(&self) -> Option<&LogGroupRef> {
        match &self.unqualified().kind {
            Kind::Own(own) => own.log_group.as_ref(),
            _ => None,
        }
    }

    /// Sets an environment variable.
    pub fn set_env(&self, name: &str, value: impl Into<Expr<String>>) {
        let Some(own) = self.require_own("environment variables") else { return };
        let is_word = name.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_');
        if RESERVED_VARIABLES.contains(&name) {
            self.error(format!("Lambda sets the variable {name} itself"));
        } else if name.is_empty() || !is_word {
            self.error(format!("the variable {name:?} must be named by letters, digits and `_`"));
        }
        let Some(value) = value.into().given() else { return };
        own.variables.borrow_mut().push((name.to_owned(), value.into()));
        own.write_environment();
    }

    /// Adds a statement to the policy of its role.
    pub fn add_to_policy(&self, statement: Statement) {
        self.add_to_policy_in(self, statement);
    }

    /// Where each statement gets a policy of its own, that goes below `holder`.
    pub(crate) fn add_to_policy_in(&self, holder: &Scope, statement: Statement) {
        match self.role_or_warning() {
            Some(role) => add_to_role(holder, role, statement),
            // This still reports a statement that IAM would refuse.
            None => crate::iam::IdentityPolicy::out_of_reach(self).add(statement),
        }
    }

    /// The function itself, of a version or an alias too.
    pub(super) fn unqualified(&self) -> &Self {
        match &self.kind {
            Kind::Version(function, _) | Kind::Alias { function, .. } => function,
            Kind::Own(_) | Kind::Existing => self,
        }
    }

    pub(super) fn require_own(&self, what: &str) -> Option<&Rc<Own>> {
        let Kind::Own(own) = &self.kind else {
            self.error(format!(
                "only a function that this app creates has {what}, \
                 not an existing one, a version or an alias"
            ));
            return None;
        };
        Some(own)
    }

    /// For what aws-cdk-lib lets pass on an existing function that was given no role.
    pub(super) fn role_or_warning(&self) -> Option<&RoleRef> {
        if self.role.get().is_none() {
            self.warn("this existing function was granted nothing, since its `role` was not given");
        }
        self.role.get()
    }
}

impl Own {
    pub fn write_environment(&self) {
        let mut variables = self.variables.borrow().clone();
        // Lambda refuses a new version that equals the last, so their order must not count.
        if self.current_version.get().is_some() {
            variables.sort_by(|(a, _), (b, _)| a.cmp(b));
        }
        let is_empty = variables.is_empty();
        let environment = json!({ "Variables": Json::object(variables) });
        self.resource.set_property("Environment", (!is_empty).then_some(environment));
    }
}

pub(super) fn add_to_role(function: &Scope, role: &RoleRef, statement: Statement) {
    if !function.flag(flags::POLICY_PER_STATEMENT) {
        return role.add_to_policy(statement);
    }
    let ids = (0..).map(|number| format!("inlinePolicyAddedToExecutionRole-{number}"));
    let id = ids.into_iter().find(|id| function.child(id).is_none()).unwrap_or_default();
    function.part(id, Policy::new([statement]).role(role));
}

impl From<&FunctionRef> for Principal {
    fn from(function: &FunctionRef) -> Self {
        function.role().into()
    }
}

impl fmt::Debug for FunctionRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FunctionRef({:?})", self.path())
    }
}

/// Has each of these handles stand in for the [`FunctionRef`] in its field `function`.
macro_rules! qualified {
    ($handle:ident) => {
        impl std::ops::Deref for $handle {
            type Target = FunctionRef;

            fn deref(&self) -> &FunctionRef {
                &self.function
            }
        }

        impl From<&$handle> for crate::iam::Principal {
            fn from(handle: &$handle) -> Self {
                Self::from(&handle.function)
            }
        }
    };
}

pub(super) use qualified;
