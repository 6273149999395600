//! The description of a state machine.

use std::time::Duration;

use super::graph::Machine;
use super::{Chain, StateMachineRef};
use crate::author::{Validate, setters};
use crate::cfn::stepfunctions::{self as cfn, state_machine as shape};
use crate::iam::{Principal, Role, RoleRef, Statement};
use crate::intrinsics::to_json_string;
use crate::logs::LogGroupRef;
use crate::properties::{Properties, named_values, properties, unless_empty};
use crate::{Asset, Construct, Existing, Expr, RemovalPolicy, Scope};

const DELIVER_LOGS: [&str; 8] = [
    "logs:CreateLogDelivery",
    "logs:GetLogDelivery",
    "logs:UpdateLogDelivery",
    "logs:DeleteLogDelivery",
    "logs:ListLogDeliveries",
    "logs:PutResourcePolicy",
    "logs:DescribeResourcePolicies",
    "logs:DescribeLogGroups",
];
const TRACE: [&str; 4] = [
    "xray:PutTraceSegments",
    "xray:PutTelemetryRecords",
    "xray:GetSamplingRules",
    "xray:GetSamplingTargets",
];

named_values! {
    /// The workflow type, standard or express. Changing it replaces the state machine.
    pub enum MachineType {
        /// Exactly once, for up to a year, with a history. This is the default.
        Standard = "STANDARD",
        /// At least once, for up to five minutes, at a high rate.
        Express = "EXPRESS",
    }

    /// Which events of its executions a machine logs.
    pub enum LogLevel {
        /// All of them.
        All = "ALL",
        /// Every failure, which is the default.
        Error = "ERROR",
        /// The failures that end an execution.
        Fatal = "FATAL",
        /// None.
        Off = "OFF",
    }
}

#[derive(Clone, Debug)]
enum Definition {
    States(Chain),
    Text(Expr<String>),
    File(Box<Asset>),
}

/// A state machine. It is deleted when it is removed from the stack. See the [module](super).
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct StateMachine {
    properties: Properties<cfn::StateMachine>,
    definition: Definition,
    substitutions: Vec<(String, Expr<String>)>,
    is_jsonata: bool,
    name: Option<Expr<String>>,
    role: Option<RoleRef>,
    timeout: Option<Duration>,
    comment: Option<Expr<String>>,
    log_group: Option<LogGroupRef>,
    log_level: Option<LogLevel>,
    log_data: Option<bool>,
    tracing: Option<bool>,
    removal_policy: Option<RemovalPolicy>,
}

impl StateMachine {
    /// Runs this state or chain, and all that it leads to.
    pub fn new(states: impl Into<Chain>) -> Self {
        Self::of(Definition::States(states.into()))
    }

    /// Runs a definition in the Amazon States Language. No permissions are added to its role for
    /// the tasks in it.
    pub fn from_text(definition: impl Into<Expr<String>>) -> Self {
        Self::of(Definition::Text(definition.into()))
    }

    /// Like [`from_text`](Self::from_text), for a file of JSON or YAML.
    pub fn from_file(file: Asset) -> Self {
        Self::of(Definition::File(file.into()))
    }

    /// The machine with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<StateMachineRef> {
        let arn = arn.into();
        Existing::new(move |scope| StateMachineRef::existing(scope, arn.clone()))
    }

    /// The machine of this name, which exists outside the app.
    pub fn existing_named(name: impl Into<Expr<String>>) -> Existing<StateMachineRef> {
        let resource = format!("stateMachine:{}", name.into());
        Existing::new(move |scope| {
            StateMachineRef::existing(scope, scope.arn_of("states", &resource))
        })
    }

    fn of(definition: Definition) -> Self {
        let (properties, substitutions, is_jsonata, name, role, timeout) = Default::default();
        let (comment, log_group, log_level, log_data, tracing, removal_policy) = Default::default();
        Self {
            properties,
            definition,
            substitutions,
            is_jsonata,
            name,
            role,
            timeout,
            comment,
            log_group,
            log_level,
            log_data,
            tracing,
            removal_policy,
        }
    }

    properties! {
        /// Its workflow type; standard by default.
        machine_type: MachineType => state_machine_type;
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// The role that it runs as, in place of one of its own.
        role: Handle<RoleRef>;
        /// How long an execution may take.
        timeout: Duration;
        /// Its comment.
        comment: Into<Expr<String>>;
        /// Logs its executions to this group.
        log_group: Handle<LogGroupRef>;
        /// Which events it logs.
        log_level: LogLevel;
        /// Whether the logs have the input and the output of states.
        log_data: bool;
        /// Whether X-Ray traces its executions.
        tracing: bool;
        /// The removal policy: what happens to it when it is removed from the stack. It is deleted
        /// by default.
        removal_policy: RemovalPolicy;
    }

    /// Has all its states use JSONata.
    pub fn jsonata(self) -> Self {
        Self { is_jsonata: true, ..self }
    }

    /// Puts this value in place of each `${name}` in its definition.
    pub fn substitute(mut self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.substitutions.push((name.into(), value.into()));
        self
    }

    fn define(&self, scope: &Scope, role: &RoleRef) -> cfn::StateMachine {
        let resource = cfn::StateMachine::new(role.arn());
        let has_header = self.timeout.is_some() || self.comment.is_some() || self.is_jsonata;
        match &self.definition {
            Definition::States(chain) => {
                let mut machine = Machine { role, is_jsonata: self.is_jsonata, names: [].into() };
                let mut all = machine.render(&chain.first, false);
                let timeout =
                    self.timeout.map(|it| scope.seconds("the timeout", it, 1..=99_999_999));
                all.set("TimeoutSeconds", timeout);
                all.set("Comment", self.comment.as_ref());
                all.set("QueryLanguage", self.is_jsonata.then_some("JSONata"));
                resource.definition_string(to_json_string(all.in_order("")))
            }
            _ if has_header => {
                scope.error(
                    "`timeout`, `comment` and `jsonata` belong inside a definition that is text",
                );
                resource
            }
            Definition::Text(text) => resource.definition_string(text),
            Definition::File(file) => {
                let file = scope.part("DefinitionBody", Asset::clone(file));
                if file.is_archive() {
                    scope.error("the definition must be one file of JSON or YAML");
                }
                let location = shape::S3Location::new(file.bucket_name(), file.object_key());
                resource.definition_s3_location(location)
            }
        }
    }

    fn logging(&self, scope: &Scope, role: &RoleRef) -> Option<shape::LoggingConfiguration> {
        if self.log_group.is_none() && self.log_level.is_none() && self.log_data.is_none() {
            return None;
        }
        if self.log_group.is_none() && self.log_level != Some(LogLevel::Off) {
            scope.error("a machine that logs needs a `log_group`");
        }
        let destinations = self.log_group.as_ref().map(|group| {
            // IAM cannot limit these to one group.
            role.add_to_policy(Statement::allow(DELIVER_LOGS).on("*"));
            let group = shape::CloudWatchLogsLogGroup::new().log_group_arn(group.arn());
            [shape::LogDestination::new().cloud_watch_logs_log_group(group)]
        });
        let logging = shape::LoggingConfiguration::new().destinations(destinations);
        Some(
            logging
                .include_execution_data(self.log_data)
                .level(self.log_level.unwrap_or(LogLevel::Error)),
        )
    }
}

impl Construct for StateMachine {
    type Ref = StateMachineRef;

    fn build(self, scope: &Scope) -> StateMachineRef {
        scope.check_name(self.name.as_ref(), 1..=80, "+!@.()-=_'");
        let role = self.role.clone().unwrap_or_else(|| {
            let service = Principal::service("states.amazonaws.com")
                .when("ArnLike", "aws:SourceArn", scope.arn_of("states", "stateMachine:*"))
                .when("StringEquals", "aws:SourceAccount", scope.account());
            scope.part("Role", Role::new(service))
        });
        let resource = self.define(scope, &role).logging_configuration(self.logging(scope, &role));
        if self.tracing == Some(true) {
            role.add_to_policy(Statement::allow(TRACE).on("*"));
        }
        let resource = resource
            .tracing_configuration(
                self.tracing.map(|on| shape::TracingConfiguration::new().enabled(on)),
            )
            .definition_substitutions(unless_empty(self.substitutions))
            .state_machine_name(self.name);
        let resource = scope.part("Resource", self.properties.apply(resource, scope));
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Destroy));
        resource.depends_on(&role);
        StateMachineRef::own(scope, &resource, role)
    }
}
