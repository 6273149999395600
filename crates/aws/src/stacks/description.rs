//! A stack as `DescribeStacks` gives it, as plain data.

use std::collections::BTreeMap;

use aws_sdk_cloudformation::types::{self, DeploymentConfigMode, OperationType};

use super::{Status, lacks};
use crate::AwsError;

/// All about a stack but its template and its resources.
#[derive(Clone, Debug, Default)]
pub struct Description {
    /// The stack's ARN.
    pub id: String,
    pub name: String,
    pub status: Status,
    pub status_reason: Option<String>,
    pub outputs: Vec<Output>,
    pub parameters: Parameters,
    pub tags: BTreeMap<String, String>,
    pub termination_protection: bool,
    pub notification_arns: Vec<String>,
    /// The alarms that roll an update back, and for how long after it they are watched.
    pub rollback_alarm_arns: Vec<String>,
    pub monitoring_minutes: Option<u32>,
    /// The role that CloudFormation works with.
    pub role_arn: Option<String>,
    /// The outermost stack's ARN, when this one is nested.
    pub root_id: Option<String>,
    /// The change set that was last executed, where CloudFormation says.
    pub change_set_id: Option<String>,
    /// Whether it was last deployed in express mode.
    pub express: bool,
    /// In milliseconds since 1970.
    pub created_at: i64,
    /// When the last update began, likewise.
    pub updated_at: Option<i64>,
    /// The result of the last drift detection, such as `DRIFTED`, and its time, if there was one.
    pub drift: Option<(String, i64)>,
    /// The latest operations. CloudFormation may list one before the status shows it.
    pub operation_ids: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    pub key: String,
    pub value: String,
    pub export: Option<String>,
}

/// The parameter values of a stack or a change set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parameters {
    /// As they were given, or [`Self::HIDDEN`].
    pub given: BTreeMap<String, String>,
    /// What those that name an SSM parameter stood for.
    pub resolved: BTreeMap<String, String>,
}

impl Parameters {
    /// CloudFormation shows this in place of a `NoEcho` parameter's value.
    pub const HIDDEN: &str = "****";

    pub fn read(parameters: &[types::Parameter]) -> Self {
        let collect = |value: fn(&types::Parameter) -> Option<&str>| {
            let pairs = parameters.iter().filter_map(|it| Some((it.parameter_key()?, value(it)?)));
            pairs.map(|(key, value)| (key.to_owned(), value.to_owned())).collect()
        };
        Self {
            given: collect(types::Parameter::parameter_value),
            resolved: collect(types::Parameter::resolved_value),
        }
    }

    /// Takes from `deployed` what each SSM parameter stood for, where the same one is named.
    #[must_use]
    pub fn resolved_as(mut self, deployed: &Self) -> Self {
        self.resolved.clone_from(&deployed.resolved);
        self.resolved.retain(|name, _| self.given.get(name) == deployed.given.get(name));
        self
    }
}

/// The tags of a stack or a change set, by key.
pub fn tag_values(tags: &[types::Tag]) -> BTreeMap<String, String> {
    tags.iter().map(|tag| (text(tag.key()), text(tag.value()))).collect()
}

impl Description {
    pub(super) fn read(stack: &types::Stack) -> Result<Self, AwsError> {
        let outputs = stack.outputs().iter().map(|output| Output {
            key: text(output.output_key()),
            value: text(output.output_value()),
            export: non_empty(output.export_name()),
        });
        // Making a change set is listed as an operation, but leaves the stack as it is.
        let operations = stack.last_operations().iter();
        let operations =
            operations.filter(|it| it.operation_type() != Some(&OperationType::CreateChangeset));
        let triggers = stack.rollback_configuration();
        let alarms = triggers.iter().flat_map(|triggers| triggers.rollback_triggers());
        let minutes = triggers.and_then(|triggers| triggers.monitoring_time_in_minutes());
        let mode = stack.deployment_config().and_then(|config| config.mode());
        Ok(Self {
            id: text(stack.stack_id()),
            name: text(stack.stack_name()),
            status: Status::new(stack.stack_status().ok_or_else(|| lacks("status"))?.as_str()),
            status_reason: non_empty(stack.stack_status_reason()),
            outputs: outputs.collect(),
            parameters: Parameters::read(stack.parameters()),
            tags: tag_values(stack.tags()),
            termination_protection: stack.enable_termination_protection() == Some(true),
            notification_arns: stack.notification_arns().to_vec(),
            rollback_alarm_arns: alarms.map(|alarm| text(alarm.arn())).collect(),
            monitoring_minutes: minutes.map(i32::unsigned_abs),
            role_arn: non_empty(stack.role_arn()),
            root_id: non_empty(stack.root_id()),
            change_set_id: non_empty(stack.change_set_id()),
            express: mode == Some(&DeploymentConfigMode::Express),
            created_at: stack.creation_time().and_then(|it| it.to_millis().ok()).unwrap_or(0),
            updated_at: stack.last_updated_time().and_then(|it| it.to_millis().ok()),
            drift: stack.drift_information().and_then(|drift| {
                let time = drift.last_check_timestamp()?.to_millis().ok()?;
                Some((drift.stack_drift_status()?.as_str().to_owned(), time))
            }),
            operation_ids: operations.map(|operation| text(operation.operation_id())).collect(),
        })
    }

    /// The value of one output.
    pub fn output(&self, key: &str) -> Option<&str> {
        self.outputs.iter().find(|output| output.key == key).map(|output| output.value.as_str())
    }

    /// When CloudFormation last began to work on the stack, in milliseconds since 1970.
    pub fn changed_at(&self) -> i64 {
        self.updated_at.unwrap_or(self.created_at)
    }

    /// Whether this shows a later state of the stack than `earlier`.
    pub fn is_newer_than(&self, earlier: &Self) -> bool {
        self.id != earlier.id
            || self.status != earlier.status
            || self.updated_at != earlier.updated_at
    }

    /// Whether there is any sign that an operation has begun or ended since `earlier` was read.
    pub fn has_moved_since(&self, earlier: &Self) -> bool {
        self.is_newer_than(earlier)
            || self.operation_ids.iter().any(|id| !earlier.operation_ids.contains(id))
    }
}

fn text(value: Option<&str>) -> String {
    value.unwrap_or_default().to_owned()
}

fn non_empty(value: Option<&str>) -> Option<String> {
    value.filter(|value| !value.is_empty()).map(str::to_owned)
}
