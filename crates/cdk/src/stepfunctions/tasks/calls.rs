//! Tasks that call a function, another machine or any API.

use std::time::Duration;

use super::task_setters;
use crate::fields::{Fields, fields};
use crate::iam::Statement;
use crate::lambda::FunctionRef;
use crate::properties::named_values;
use crate::stepfunctions::paths::path_of;
use crate::stepfunctions::state::{State, state_setters};
use crate::stepfunctions::{Retry, StateMachineRef, StateRef, at};
use crate::{Construct, Expr, Json, Scope, json};

const LAMBDA_ERRORS: [&str; 4] = [
    "Lambda.ClientExecutionTimeoutException",
    "Lambda.ServiceException",
    "Lambda.AWSLambdaException",
    "Lambda.SdkClientException",
];
const WAIT_FOR_EXECUTION: &str = ".sync:2";

/// The services whose actions have another prefix in IAM than their name in the SDK.
const IAM_PREFIXES: [(&str, &str); 7] = [
    ("bedrockagent", "bedrock"),
    ("cloudwatchlogs", "logs"),
    ("efs", "elasticfilesystem"),
    ("elasticloadbalancingv2", "elasticloadbalancing"),
    ("mediapackagevod", "mediapackage-vod"),
    ("mwaa", "airflow"),
    ("sfn", "states"),
];

named_values! {
    /// How a function is called.
    pub enum InvocationType {
        /// The task waits for its answer, which is the default.
        RequestResponse = "RequestResponse",
        /// The task does not wait.
        Event = "Event",
        /// Only the permission is checked.
        DryRun = "DryRun",
    }
}

/// Invokes a function, a version or an alias. Its result has the function's response under
/// `Payload`. It retries up to six times after an error of Lambda itself. See the [module](super).
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct LambdaInvoke {
    state: State,
    suffix: &'static str,
    function: FunctionRef,
    parameters: Fields,
    is_direct: bool,
    retries_service_errors: bool,
}

impl LambdaInvoke {
    /// Calls the function with the state's input.
    pub fn new(function: &FunctionRef) -> Self {
        let (state, function, parameters) = (State::task(), function.clone(), Fields::default());
        Self {
            state,
            suffix: "",
            function,
            parameters,
            is_direct: false,
            retries_service_errors: true,
        }
    }

    fields! { parameters;
        /// What the function is given.
        payload: Into<Json> => "Payload";
        /// How it is called.
        invocation_type: InvocationType => "InvocationType", Expr::from(invocation_type);
        /// Data for the function's context, in Base64.
        client_context: Into<Json> => "ClientContext";
    }

    /// Has the function's answer as its result, with nothing around it.
    pub fn payload_response_only(self) -> Self {
        Self { is_direct: true, ..self }
    }

    /// Whether it retries after an error of Lambda itself; true by default.
    pub fn retry_on_service_errors(self, retries_service_errors: bool) -> Self {
        Self { retries_service_errors, ..self }
    }

    task_setters!(waits);
}

impl Construct for LambdaInvoke {
    type Ref = StateRef;

    fn build(self, scope: &Scope) -> StateRef {
        let Self { mut state, suffix, function, mut parameters, .. } = self;
        if self.retries_service_errors {
            let retry = Retry::on(LAMBDA_ERRORS).interval(Duration::from_secs(2));
            state.retries.insert(0, retry.max_attempts(6).backoff_rate(2));
        }
        let (arn, payload) = (function.arn(), parameters.get("Payload").cloned());
        let invoke = Statement::allow(["lambda:InvokeFunction"]).on_all(function.arns_to_invoke());
        let mut state = state.allowing([invoke]);
        if !self.is_direct {
            parameters.set("FunctionName", arn);
            parameters.set("Payload", payload.unwrap_or_else(|| at("$")));
            let parameters = parameters.in_order("FunctionName Payload InvocationType");
            return state.call(scope, "lambda:invoke", suffix, parameters);
        }
        if !suffix.is_empty()
            || parameters.get("InvocationType").or(parameters.get("ClientContext")).is_some()
        {
            scope.error(
                "`payload_response_only` cannot go with `wait_for_task_token`, `invocation_type` \
                 or `client_context`",
            );
        }
        state.fields.set("Resource", arn);
        state.fields.set("Parameters", payload);
        state.add_to(scope)
    }
}

/// Starts an execution of another machine.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct StartExecution {
    state: State,
    suffix: &'static str,
    machine: StateMachineRef,
    parameters: Fields,
    is_associated: bool,
}

impl StartExecution {
    /// Starts the machine with the state's input, and does not wait for it.
    pub fn new(machine: &StateMachineRef) -> Self {
        let (state, machine, parameters) = (State::task(), machine.clone(), Fields::default());
        Self { state, suffix: "", machine, parameters, is_associated: false }
    }

    fields! { parameters;
        /// What the execution is given.
        input: Into<Json> => "Input";
        /// The name of the execution.
        execution_name: Into<Json> => "Name";
    }

    /// Waits for the execution to end. The result has its output, as JSON, under `Output`.
    pub fn wait_for_completion(self) -> Self {
        Self { suffix: WAIT_FOR_EXECUTION, ..self }
    }

    /// Adds this execution's id to the `input`, so that the console links the two. Without an
    /// `input`, that id is all that the execution is given.
    pub fn associate_with_parent(self) -> Self {
        Self { is_associated: true, ..self }
    }

    task_setters!(waits);
}

impl Construct for StartExecution {
    type Ref = StateRef;

    fn build(self, scope: &Scope) -> StateRef {
        let Self { state, suffix, machine, mut parameters, is_associated } = self;
        let mut input = parameters.get("Input").cloned();
        if is_associated {
            let own = input.unwrap_or(json!({}));
            if path_of(&own).is_some() || (own.entries().next().is_none() && own != json!({})) {
                scope.error("with `associate_with_parent`, the `input` must be an object");
            }
            let id = at("$$.Execution.Id");
            let parent = [("AWS_STEP_FUNCTIONS_STARTED_BY_EXECUTION_ID", &id)];
            input = Some(Json::object(own.entries().chain(parent)));
        }
        parameters.set("Input", input.unwrap_or_else(|| at("$")));
        parameters.set("StateMachineArn", machine.arn());
        let mut statements = vec![Statement::allow(["states:StartExecution"]).on(machine.arn())];
        if suffix == WAIT_FOR_EXECUTION {
            // Step Functions learns of the end through a rule that it manages.
            let rule =
                scope.arn_of("events", "rule/StepFunctionsGetEventsForStepFunctionsExecutionRule");
            let watch = Statement::allow(["states:DescribeExecution", "states:StopExecution"]);
            let manage =
                Statement::allow(["events:PutTargets", "events:PutRule", "events:DescribeRule"]);
            statements.extend([watch.on(machine.executions(scope, "*")), manage.on(rule)]);
        }
        let parameters = parameters.in_order("Input StateMachineArn");
        state.allowing(statements).call(scope, "states:startExecution", suffix, parameters)
    }
}

/// Calls any action of an AWS service.
///
/// ```
/// use kumiki_cdk::stepfunctions::{StateMachine, at, tasks::CallAwsService};
/// use kumiki_cdk::{assertions::Template, prelude::*, s3};
///
/// let stack = App::new().add("Main", Stack::new());
/// let bucket = stack.add("Orders", s3::Bucket::new());
/// let read = CallAwsService::new("s3", "getObject", [format!("{}/*", bucket.arn())])
///     .parameters(json!({ "Bucket": bucket.name(), "Key": at("$.key") }));
/// stack.add("Reader", StateMachine::new(stack.add("Read", read)));
///
/// Template::of(&stack).has_count("AWS::IAM::Policy", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct CallAwsService {
    state: State,
    suffix: &'static str,
    service: String,
    action: String,
    resources: Vec<Expr<String>>,
    parameters: Json,
    iam_action: Option<String>,
    statements: Vec<Statement>,
}

impl CallAwsService {
    /// Calls an action such as `getObject` of a service such as `s3`. The machine's role is allowed
    /// the action of that name on these ARNs.
    pub fn new<R: Into<Expr<String>>>(
        service: &str,
        action: &str,
        resources: impl IntoIterator<Item = R>,
    ) -> Self {
        Self {
            state: State::task(),
            suffix: "",
            service: service.into(),
            action: action.into(),
            resources: resources.into_iter().map(Into::into).collect(),
            parameters: json!({}),
            iam_action: None,
            statements: Vec::new(),
        }
    }

    /// The parameters of the call, whose names start with a capital letter.
    pub fn parameters(self, parameters: Json) -> Self {
        Self { parameters, ..self }
    }

    /// The action that the role is allowed, where IAM has another name for it: `s3:ListBucket`.
    pub fn iam_action(self, action: impl Into<String>) -> Self {
        Self { iam_action: Some(action.into()), ..self }
    }

    /// Adds a statement to the role's policy, for a call that needs more than one action.
    pub fn statement(mut self, statement: Statement) -> Self {
        self.statements.push(statement);
        self
    }

    task_setters!(waits);
}

impl Construct for CallAwsService {
    type Ref = StateRef;

    fn build(self, scope: &Scope) -> StateRef {
        let Self { state, service, action, parameters, .. } = self;
        if !action.starts_with(char::is_lowercase) {
            scope.error(format!("the action {action:?} must start with a small letter"));
        }
        for (name, _) in
            parameters.entries().filter(|(name, _)| name.starts_with(char::is_lowercase))
        {
            scope.error(format!("the parameter {name:?} must start with a capital letter"));
        }
        let prefix =
            IAM_PREFIXES.iter().find(|(name, _)| *name == service).map_or(&*service, |it| it.1);
        let allowed = self.iam_action.unwrap_or(format!("{prefix}:{action}"));
        let own = Statement::allow([allowed]).on_all(self.resources);
        let api = format!("aws-sdk:{}:{action}", service.to_lowercase());
        state.allowing([own].into_iter().chain(self.statements)).call(
            scope,
            &api,
            self.suffix,
            parameters,
        )
    }
}
