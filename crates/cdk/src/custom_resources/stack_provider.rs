//! A provider made of one function and its role, of which a stack has one.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use super::{ENTRY, RESPOND};
use crate::author::{Validate, handles, setters};
use crate::iam::{self, Principal, Role};
use crate::lambda::Runtime;
use crate::{Asset, Construct, Expr, Json, Resource, ResourceRef, Scope, intrinsics, json};

const LOGGING_POLICY: &str =
    "arn:${AWS::Partition}:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole";

/// For construct authors: a Node.js function that serves all custom resources of one kind in a
/// stack. This is `CustomResourceProvider` of aws-cdk-lib. Tags do not reach it.
///
/// ```
/// use kumiki_cdk::custom_resources::{CustomResource, StackProvider};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// const HANDLER: &str = "exports.handler = async () => ({ Data: { Now: Date.now() } });";
///
/// let stack = App::new().add("Main", Stack::new());
/// for id in ["First", "Second"] {
///     let provider = StackProvider::new("Custom::Clock", HANDLER).get_or_add(&stack);
///     stack.add(id, CustomResource::new(provider.service_token()));
/// }
/// Template::of(&stack).has_count("AWS::Lambda::Function", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until `get_or_add` is called"]
pub struct StackProvider {
    id: String,
    source: String,
    entry_point: &'static str,
    statements: Vec<Json>,
    variables: BTreeMap<String, Expr<String>>,
    description: Option<Expr<String>>,
    timeout: Option<Duration>,
    memory_mib: Option<u32>,
}

impl StackProvider {
    /// The provider that goes by this id, usually its resource type. `source` is a CommonJS module
    /// that exports [`handler`](super).
    pub fn new(id: impl Into<String>, source: impl Into<String>) -> Self {
        let (statements, variables, description, timeout, memory_mib) = Default::default();
        let (id, source) = (id.into(), source.into());
        let entry_point = "__entrypoint__";
        Self { id, source, entry_point, statements, variables, description, timeout, memory_mib }
    }

    /// Names the file that Lambda calls, where one of aws-cdk-lib's providers has another.
    pub(crate) fn entry_point(self, entry_point: &'static str) -> Self {
        Self { entry_point, ..self }
    }

    setters! {
        /// What its function does.
        description: Into<Expr<String>>;
        /// How long one event may take; 15 minutes by default.
        timeout: Duration;
        /// Its function's memory; 128 by default.
        memory_mib: u32;
    }

    /// Adds a statement, in IAM's JSON, to its role's policy.
    pub fn statement(mut self, statement: Json) -> Self {
        self.statements.push(statement);
        self
    }

    /// Sets an environment variable.
    pub fn env(mut self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.variables.insert(name.into(), value.into());
        self
    }

    /// Returns the provider of the stack that contains `scope`, adding it if necessary. Only the
    /// first builder with each id is used, so add the permissions that differ between resources
    /// with [`StackProviderRef::add_to_role_policy`].
    pub fn get_or_add(self, scope: &Scope) -> StackProviderRef {
        scope.singleton(format!("{}CustomResourceProvider", self.id), || self)
    }
}

impl Construct for StackProvider {
    type Ref = StackProviderRef;

    fn build(mut self, scope: &Scope) -> StackProviderRef {
        let entry = format!("{}.js", self.entry_point);
        let files = [(entry.as_str(), ENTRY), ("handler.js", &self.source), RESPOND];
        let code = scope.part("Staging", Asset::of_files(files));

        let statements = Rc::new(RefCell::new(self.statements));
        let all = statements.clone();
        let policies = scope.computed::<Json, _>(move || {
            let document = json!({ "Version": "2012-10-17", "Statement": all.borrow().clone() });
            let policy = json!({ "PolicyName": "Inline", "PolicyDocument": document });
            Json::from((!all.borrow().is_empty()).then_some([policy]))
        });
        let trust = json!({
            "Action": "sts:AssumeRole",
            "Effect": "Allow",
            "Principal": { "Service": "lambda.amazonaws.com" },
        });
        // Both resources are raw, with their keys in aws-cdk-lib's order, and so take no tags.
        let role = Resource::new("AWS::IAM::Role")
            .property(
                "AssumeRolePolicyDocument",
                json!({ "Version": "2012-10-17", "Statement": [trust] }),
            )
            .property("ManagedPolicyArns", [intrinsics::sub(LOGGING_POLICY)])
            .property("Policies", policies);
        let (role, role_arn) = if iam::precreated_only(scope).is_some() {
            // This finds the role that the context names for the same path.
            let role = scope.part("Role", Role::new(Principal::service("lambda.amazonaws.com")));
            (Scope::clone(&role), role.arn())
        } else {
            let role = scope.part("Role", role);
            (Scope::clone(&role), role.attr("Arn"))
        };

        let environment = (!self.variables.is_empty()).then(|| {
            self.variables.insert("AWS_STS_REGIONAL_ENDPOINTS".into(), "regional".into());
            json!({ "Variables": self.variables })
        });
        let timeout = self.timeout.map_or(900, |time| scope.seconds("the timeout", time, 1..=900));
        let memory = scope.within("the memory", self.memory_mib.unwrap_or(128), 128..=10_240);
        let handler = Resource::new("AWS::Lambda::Function")
            .property("Code", json!({ "S3Bucket": code.bucket_name(), "S3Key": code.object_key() }))
            .property("Timeout", timeout)
            .property("MemorySize", memory)
            .property("Handler", format!("{}.handler", self.entry_point))
            .property("Role", &role_arn)
            .property("Runtime", Runtime::NODEJS_LATEST.name())
            .property("Environment", environment)
            .property("Description", self.description);
        let handler = scope.part("Handler", handler);
        handler.depends_on(&role);
        code.note_on(&handler, "Code");
        StackProviderRef { scope: scope.clone(), role_arn, handler, statements }
    }
}

/// The provider that a stack has.
#[derive(Clone, Debug)]
pub struct StackProviderRef {
    scope: Scope,
    role_arn: Expr<String>,
    handler: ResourceRef,
    statements: Rc<RefCell<Vec<Json>>>,
}

handles!(StackProviderRef);

impl StackProviderRef {
    /// The service token to pass to a [`CustomResource`](super::CustomResource).
    pub fn service_token(&self) -> Expr<String> {
        self.handler.attr("Arn")
    }

    /// The ARN of its role, for the policy of a resource that it works on.
    pub fn role_arn(&self) -> Expr<String> {
        self.role_arn.clone()
    }

    /// Adds a statement, in IAM's JSON, to its role's policy.
    pub fn add_to_role_policy(&self, statement: Json) {
        self.statements.borrow_mut().push(statement);
    }
}
