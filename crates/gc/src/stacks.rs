//! Reading what an environment's stacks and their pending change sets refer to.

use aws_sdk_cloudformation::types::{
    ChangeSetStatus, ChangeSetSummary, ExecutionStatus, StackStatus,
};
use futures_util::{StreamExt, TryStreamExt, stream};
use kumiki_aws::bootstrap::BootstrapStack;
use kumiki_aws::stacks::{self, Parameters, Stage};
use kumiki_aws::{AwsError, Clients, ErrorKind};

use crate::Error;
use crate::references::References;

/// How many stacks are read at once. CloudFormation's rate limits are low.
const READERS: usize = 4;

/// The states in which a stack holds resources of two templates, or may yet return to the older.
const BETWEEN_TEMPLATES: [&str; 6] = [
    "UPDATE_IN_PROGRESS",
    "UPDATE_COMPLETE_CLEANUP_IN_PROGRESS",
    "UPDATE_FAILED",
    "UPDATE_ROLLBACK_IN_PROGRESS",
    "UPDATE_ROLLBACK_COMPLETE_CLEANUP_IN_PROGRESS",
    "UPDATE_ROLLBACK_FAILED",
];

#[derive(Default)]
pub(crate) struct Usage {
    pub references: References,
    /// The name and status of each user of this bootstrap stack that is between two templates.
    pub updating: Vec<String>,
}

pub(crate) async fn read(clients: &Clients, bootstrap: &BootstrapStack) -> Result<Usage, Error> {
    let client = clients.cloudformation();
    let listed = client.list_stacks().into_paginator().items().send().try_collect().await;
    let mut listed = listed.map_err(|error| Error::call("list the stacks", error))?;
    listed.retain(|stack| stack.stack_status() != Some(&StackStatus::DeleteComplete));
    if listed.is_empty() {
        let empty = AwsError::new(ErrorKind::Network, "the answer holds no bootstrap stack");
        return Err(Error::call("list the stacks", empty));
    }
    let reads = listed.into_iter().map(|stack| async move {
        let name = stack.stack_name.unwrap_or_default();
        let id = stack.stack_id.as_deref().unwrap_or(&name);
        let usage = read_stack(clients, &name, id, bootstrap).await;
        usage.map_err(|error| Error::call(format!("read the stack {name}"), error))
    });
    let add = |mut all: Usage, one: Usage| async move {
        all.references.merge(one.references);
        all.updating.extend(one.updating);
        Ok(all)
    };
    stream::iter(reads).buffered(READERS).try_fold(Usage::default(), add).await
}

/// The order matters. A change set that is executed meanwhile turns up in the stack's template,
/// and an update that starts meanwhile turns up in its status.
async fn read_stack(
    clients: &Clients,
    name: &str,
    id: &str,
    bootstrap: &BootstrapStack,
) -> Result<Usage, AwsError> {
    let pending = read_change_sets(clients, name).await;
    let deployed = read_template(clients, id, None).await;
    let mut usage = Usage::default();
    let stack = stacks::describe(clients, id).await?;
    let Some(stack) = stack.filter(|stack| !stack.status.is_deleted()) else { return Ok(usage) };
    // A stack in review has only change sets so far.
    let mut text = if stack.status.is_in_review() { String::new() } else { deployed? };
    text += &parameter_text(&stack.parameters);
    text += &pending?;
    usage.references.add(&text);
    let names = [&bootstrap.qualifier, &bootstrap.bucket, &bootstrap.repository];
    let is_user = bootstrap.qualifier.is_none()
        || names.into_iter().flatten().any(|name| text.contains(name));
    if is_user && BETWEEN_TEMPLATES.contains(&stack.status.as_str()) {
        usage.updating.push(format!("{name} ({})", stack.status));
    }
    Ok(usage)
}

async fn read_change_sets(clients: &Clients, stack: &str) -> Result<String, AwsError> {
    let client = clients.cloudformation();
    let pages = client.list_change_sets().stack_name(stack).into_paginator();
    let mut text = String::new();
    for summary in pages.items().send().try_collect().await?.iter().filter(|it| may_run(it)) {
        let id = summary.change_set_id().or(summary.change_set_name()).unwrap_or_default();
        let read = async {
            let describe = client.describe_change_set().stack_name(stack).change_set_name(id);
            let parameters = parameter_text(&Parameters::read(describe.send().await?.parameters()));
            Ok::<_, AwsError>(read_template(clients, stack, Some(id)).await? + &parameters)
        };
        match read.await {
            Ok(found) => text += &found,
            Err(error) if error.is_absent() => {}
            Err(error) => return Err(error),
        }
    }
    Ok(text)
}

fn may_run(change_set: &ChangeSetSummary) -> bool {
    use ExecutionStatus::{ExecuteComplete, Obsolete};
    !matches!(change_set.status(), Some(ChangeSetStatus::Failed | ChangeSetStatus::DeleteComplete))
        && !matches!(change_set.execution_status(), Some(ExecuteComplete | Obsolete))
}

/// The template as submitted and, where a transform may have added to it, as processed.
async fn read_template(
    clients: &Clients,
    stack: &str,
    change_set: Option<&str>,
) -> Result<String, AwsError> {
    let read = |stage| stacks::template_text(clients, stack, change_set, stage);
    let original = read(Stage::Original).await?;
    match original.contains("Transform") {
        true => Ok(format!("{original}\n{}", read(Stage::Processed).await?)),
        false => Ok(original),
    }
}

fn parameter_text(parameters: &Parameters) -> String {
    let values = parameters.given.values().chain(parameters.resolved.values());
    values.flat_map(|value| ["\n", value, "\n"]).collect()
}
