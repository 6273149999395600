//! Log streams.

use super::LogGroupRef;
use crate::author::{handles, setters};
use crate::{Construct, Existing, Expr, RemovalPolicy, Scope, cfn};

/// A log stream, for a writer that cannot make its own. It is retained when it is removed from the
/// stack.
///
/// ```
/// use kumiki_cdk::logs::{LogGroup, LogStream};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let group = stack.add("Delivery", LogGroup::new());
/// stack.add("Errors", LogStream::new(&group).name("errors"));
///
/// Template::of(&stack).has_count("AWS::Logs::LogStream", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct LogStream {
    group: Expr<String>,
    name: Option<Expr<String>>,
    removal_policy: Option<RemovalPolicy>,
}

impl LogStream {
    /// A new stream in this group.
    pub fn new(group: &LogGroupRef) -> Self {
        Self { group: group.name(), name: None, removal_policy: None }
    }

    /// The stream of this name, which exists outside the app.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<LogStreamRef> {
        let name = name.into();
        Existing::new(move |scope| LogStreamRef { scope: scope.clone(), name: name.clone() })
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// The removal policy: what happens to it when it is removed from the stack. It is retained
        /// by default.
        removal_policy: RemovalPolicy;
    }
}

impl Construct for LogStream {
    type Ref = LogStreamRef;

    fn build(self, scope: &Scope) -> LogStreamRef {
        let resource = cfn::logs::LogStream::new(self.group).log_stream_name(self.name);
        let resource = scope.part("Resource", resource);
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Retain));
        LogStreamRef { scope: scope.clone(), name: resource.reference() }
    }
}

/// A handle to a log stream.
#[derive(Clone, Debug)]
pub struct LogStreamRef {
    scope: Scope,
    name: Expr<String>,
}

handles!(LogStreamRef);

impl LogStreamRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }
}
