//! A provider whose work is done by functions of the app.

use std::time::Duration;

use super::RESPOND;
use crate::author::{Validate, handles, setters};
use crate::iam::{Principal, Role, RoleRef, Statement};
use crate::lambda::{Function, FunctionRef, LogFormat, LogLevel, Runtime};
use crate::logs::LogGroupRef;
use crate::{Asset, Construct, Expr, Maybe, Resource, Scope, intrinsics, json};

const FRAMEWORK: &str = include_str!("handlers/framework.js");
const LONGEST_CALL: Duration = Duration::from_secs(900);
const MAX_DESCRIPTION: usize = 256;

/// The provider framework, like `Provider` in aws-cdk-lib. It passes CloudFormation's events to
/// your functions, reports what they [return](super) or throw, and can wait for work that takes
/// longer than one invocation.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Provider {
    on_event: FunctionRef,
    is_complete: Option<FunctionRef>,
    query_interval: Option<Duration>,
    total_timeout: Option<Duration>,
    function_name: Option<Expr<String>>,
    role: Option<RoleRef>,
    log_group: Option<LogGroupRef>,
    subnets: Option<(Expr<String>, Expr<Vec<String>>)>,
    security_groups: Vec<Expr<String>>,
}

impl Provider {
    /// A provider that calls this function with each Create, Update and Delete.
    pub fn new(on_event: &FunctionRef) -> Self {
        Self {
            on_event: on_event.clone(),
            is_complete: None,
            query_interval: None,
            total_timeout: None,
            function_name: None,
            role: None,
            log_group: None,
            subnets: None,
            security_groups: Vec::new(),
        }
    }

    setters! {
        /// A function that is polled after `on_event` until it returns `{"IsComplete": true}`,
        /// optionally with more `Data`. It receives the event together with what `on_event`
        /// returned.
        is_complete: Handle<FunctionRef>;
        /// The time between calls of `is_complete`; five seconds by default.
        query_interval: Duration;
        /// How long `is_complete` is asked, a multiple of the interval; half an hour by default.
        total_timeout: Duration;
        /// The name of the function that CloudFormation calls. Changing it changes the token.
        function_name: Into<Expr<String>>;
        /// The role of the provider's own functions. Each has its own by default.
        role: Handle<RoleRef>;
        /// The log group of the provider's own functions.
        log_group: Handle<LogGroupRef>;
    }

    /// Runs the provider's own functions in these subnets of this VPC. From there they must reach
    /// Lambda and S3 and, with `is_complete`, Step Functions.
    pub fn subnets(
        self,
        vpc_id: impl Into<Expr<String>>,
        subnet_ids: impl Into<Expr<Vec<String>>>,
    ) -> Self {
        Self { subnets: Some((vpc_id.into(), subnet_ids.into())), ..self }
    }

    /// Adds a security group, by id, to the provider's own functions.
    pub fn security_group(mut self, id: impl Into<Expr<String>>) -> Self {
        self.security_groups.push(id.into());
        self
    }

    fn add_function(&self, scope: &Scope, entry: &str, name: Option<Expr<String>>) -> FunctionRef {
        let code = Asset::of_files([("framework.js", FRAMEWORK), RESPOND]);
        // These are aws-cdk-lib's words, so that a port changes nothing but the code.
        let about = format!("AWS CDK resource provider framework - {entry} ({})", scope.path());
        let function = Function::new(Runtime::NODEJS_LATEST, format!("framework.{entry}"), code)
            .description(about.chars().take(MAX_DESCRIPTION).collect::<String>())
            .name(name)
            .timeout(LONGEST_CALL)
            .log_format(LogFormat::Json)
            .application_log_level(LogLevel::Fatal)
            .maybe(self.log_group.as_ref(), Function::log_group)
            .maybe(self.role.as_ref(), Function::role)
            .maybe(self.subnets.clone(), |function, (vpc, subnets)| function.subnets(vpc, subnets));
        let function = self.security_groups.iter().fold(function, Function::security_group);
        let function = scope.part(format!("framework-{entry}"), function);
        let callees =
            [("ON_EVENT", Some(&self.on_event)), ("IS_COMPLETE", self.is_complete.as_ref())];
        for (purpose, callee) in callees {
            let Some(callee) = callee else { continue };
            function.set_env(&format!("USER_{purpose}_FUNCTION_ARN"), callee.arn());
            callee.grant_invoke(&function);
            function.add_to_policy(Statement::allow(["lambda:GetFunction"]).on(callee.arn()));
        }
        function
    }

    /// Adds the state machine that asks `is_complete`, and gives its ARN.
    fn add_waiter(&self, scope: &Scope) -> Expr<String> {
        let seconds = |what, time: Option<Duration>, default| {
            time.map_or(default, |time| scope.seconds(what, time, 1..=u32::MAX)).max(1)
        };
        let interval = seconds("the query interval", self.query_interval, 5);
        let total = seconds("the total timeout", self.total_timeout, 1_800);
        if total % interval != 0 {
            scope.error(format!("the total timeout must be a multiple of {interval} seconds"));
        }
        let is_complete = self.add_function(scope, "isComplete", None);
        let on_timeout = self.add_function(scope, "onTimeout", None);

        let waiter = scope.part_group("waiter-state-machine");
        let role = waiter.part("Role", Role::new(Principal::service("states.amazonaws.com")));
        is_complete.grant_invoke(&role);
        on_timeout.grant_invoke(&role);
        let retry = json!({
            "ErrorEquals": ["States.ALL"],
            "IntervalSeconds": interval,
            "MaxAttempts": total / interval,
            "BackoffRate": 1,
        });
        let definition = json!({
            "StartAt": "framework-isComplete-task",
            "States": {
                "framework-isComplete-task": {
                    "End": true,
                    "Retry": [retry],
                    "Catch": [{ "ErrorEquals": ["States.ALL"], "Next": "framework-onTimeout-task" }],
                    "Type": "Task",
                    "Resource": is_complete.arn(),
                },
                "framework-onTimeout-task": { "End": true, "Type": "Task", "Resource": on_timeout.arn() },
            },
        });
        let definition = intrinsics::to_json_string(definition);
        let properties = json!({ "DefinitionString": definition, "RoleArn": role.arn() });
        let machine = Resource::typed("AWS::StepFunctions::StateMachine", properties);
        let machine = waiter.part("Resource", machine);
        machine.depends_on(&role);
        machine.reference()
    }
}

impl Construct for Provider {
    type Ref = ProviderRef;

    fn build(self, scope: &Scope) -> ProviderRef {
        let entry = self.add_function(scope, "onEvent", self.function_name.clone());
        if self.is_complete.is_some() {
            let waiter = self.add_waiter(scope);
            entry.set_env("WAITER_STATE_MACHINE_ARN", &waiter);
            Principal::from(&entry).allow(&["states:StartExecution"], [waiter]);
        } else if self.query_interval.or(self.total_timeout).is_some() {
            scope.error("a query interval or a total timeout needs `is_complete`");
        }
        ProviderRef { scope: scope.clone(), service_token: entry.arn() }
    }
}

/// A handle to a provider.
#[derive(Clone, Debug)]
pub struct ProviderRef {
    scope: Scope,
    service_token: Expr<String>,
}

handles!(ProviderRef);

impl ProviderRef {
    /// The service token to pass to a [`CustomResource`](super::CustomResource).
    pub fn service_token(&self) -> Expr<String> {
        self.service_token.clone()
    }
}
