//! A stack as CloudFormation describes it.

use std::collections::BTreeMap;

use aws_sdk_cloudformation::primitives::DateTime;
use aws_sdk_cloudformation::types::{self, DeploymentConfigMode};
use kumiki_aws::AwsError;
use kumiki_diff::{RollbackTriggers, StackState};

use crate::deployer::text;
use crate::error::Sent;
use crate::{Status, Target};

#[derive(Clone, Debug)]
pub struct Deployed {
    /// The stack's ARN.
    pub id: String,
    pub status: Status,
    pub status_reason: Option<String>,
    pub outputs: Vec<Output>,
    /// Parameters, tags and the other settings. The template is read separately.
    pub settings: StackState,
    /// The outermost stack's ARN, when this one is nested.
    pub(crate) root_id: Option<String>,
    /// The change set that was last executed, where CloudFormation says.
    pub(crate) change_set_id: Option<String>,
    pub(crate) express: bool,
    updated: Option<DateTime>,
    operation_ids: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    pub key: String,
    pub value: String,
    pub export: Option<String>,
}

impl Deployed {
    fn new(stack: &types::Stack) -> Self {
        let outputs = stack.outputs().iter().map(|output| Output {
            key: text(output.output_key()),
            value: text(output.output_value()),
            export: output.export_name().filter(|name| !name.is_empty()).map(str::to_owned),
        });
        // Making a change set is listed as an operation, but leaves the stack as it is.
        let operations = stack.last_operations().iter().filter(|operation| {
            operation.operation_type() != Some(&types::OperationType::CreateChangeset)
        });
        Self {
            id: text(stack.stack_id()),
            status: Status::new(stack.stack_status().map_or("", |status| status.as_str())),
            status_reason: stack.stack_status_reason.clone().filter(|reason| !reason.is_empty()),
            outputs: outputs.collect(),
            settings: settings(stack),
            root_id: stack.root_id.clone(),
            change_set_id: stack.change_set_id.clone().filter(|id| !id.is_empty()),
            express: stack.deployment_config().and_then(|config| config.mode())
                == Some(&DeploymentConfigMode::Express),
            updated: stack.last_updated_time,
            operation_ids: operations.map(|operation| text(operation.operation_id())).collect(),
        }
    }

    /// The empty stack that a first change set makes.
    pub(crate) fn in_review(id: &str) -> Self {
        let status = types::StackStatus::ReviewInProgress;
        Self::new(&types::Stack::builder().stack_id(id).stack_status(status).build())
    }

    /// Whether there is anything to update: not so before the first creation has succeeded or paused.
    pub fn is_established(&self) -> bool {
        !self.status.is_in_review() && !self.status.is_failed_creation()
    }

    pub fn is_protected(&self) -> bool {
        self.settings.termination_protection == Some(true)
    }

    /// Whether an operation has begun or ended since `earlier` was read.
    pub(crate) fn has_moved_since(&self, earlier: &Self) -> bool {
        self.id != earlier.id
            || self.status != earlier.status
            || self.updated != earlier.updated
            || self.operation_ids.iter().any(|id| !earlier.operation_ids.contains(id))
    }
}

fn settings(stack: &types::Stack) -> StackState {
    let (parameters, resolved_parameters) = parameter_values(stack.parameters());
    let triggers = stack.rollback_configuration();
    let alarms = triggers.iter().flat_map(|triggers| triggers.rollback_triggers());
    StackState {
        parameters,
        resolved_parameters,
        tags: Some(tag_values(stack.tags())),
        termination_protection: Some(stack.enable_termination_protection() == Some(true)),
        notification_arns: Some(stack.notification_arns().to_vec()),
        rollback_triggers: Some(RollbackTriggers {
            alarm_arns: alarms.map(|alarm| text(alarm.arn())).collect(),
            monitoring_minutes: triggers
                .and_then(|triggers| triggers.monitoring_time_in_minutes())
                .map(i32::unsigned_abs),
        }),
        ..StackState::default()
    }
}

/// The values as given, and what those that name an SSM parameter stood for.
pub(crate) fn parameter_values(
    parameters: &[types::Parameter],
) -> (BTreeMap<String, String>, BTreeMap<String, String>) {
    let collect = |value: fn(&types::Parameter) -> Option<&str>| {
        let pairs = parameters.iter().filter_map(|it| Some((it.parameter_key()?, value(it)?)));
        pairs.map(|(key, value)| (key.to_owned(), value.to_owned())).collect()
    };
    (collect(types::Parameter::parameter_value), collect(types::Parameter::resolved_value))
}

pub(crate) fn tag_values(tags: &[types::Tag]) -> BTreeMap<String, String> {
    tags.iter().map(|tag| (text(tag.key()), text(tag.value()))).collect()
}

/// CloudFormation has no error code for a stack or a resource that is not there.
pub(crate) fn is_absence(error: &AwsError) -> bool {
    error.code() == "ValidationError" && error.message().contains("does not exist")
}

impl Target {
    /// The stack as it is now; `None` when there is none by that name.
    pub async fn describe(&self) -> Result<Option<Deployed>, AwsError> {
        let found = self.describe_other(&self.stack.name).await?;
        Ok(found.filter(|deployed| !deployed.status.is_deleted()))
    }

    /// Any stack of the environment. By ARN, a deleted one is still found.
    pub(crate) async fn describe_other(&self, name: &str) -> Result<Option<Deployed>, AwsError> {
        match self.cloudformation().describe_stacks().stack_name(name).send().await.aws() {
            Ok(answer) => Ok(answer.stacks().first().map(Deployed::new)),
            Err(error) if is_absence(&error) => Ok(None),
            Err(error) => Err(error),
        }
    }
}
