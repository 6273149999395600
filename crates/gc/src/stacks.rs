//! Reading what an environment's stacks and their pending change sets refer to.

use aws_sdk_cloudformation::Client;
use aws_sdk_cloudformation::types::{
    ChangeSetStatus, ChangeSetSummary, ExecutionStatus, Parameter, StackStatus, TemplateStage,
};
use futures_util::{StreamExt, TryStreamExt, stream};
use kumiki_aws::bootstrap::{BootstrapStack, is_absent};
use kumiki_aws::{AwsError, Clients, ErrorKind};

use crate::Error;
use crate::references::References;

/// How many stacks are read at once. CloudFormation's rate limits are low.
const READERS: usize = 4;

/// The states in which a stack holds resources of two templates, or may yet return to the older.
const BETWEEN_TEMPLATES: [StackStatus; 6] = [
    StackStatus::UpdateInProgress,
    StackStatus::UpdateCompleteCleanupInProgress,
    StackStatus::UpdateFailed,
    StackStatus::UpdateRollbackInProgress,
    StackStatus::UpdateRollbackCompleteCleanupInProgress,
    StackStatus::UpdateRollbackFailed,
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
        return Err(Error::call("list the stacks", lacks("bootstrap stack")));
    }
    let reads = listed.into_iter().map(|stack| async move {
        let name = stack.stack_name.unwrap_or_default();
        let id = stack.stack_id.as_deref().unwrap_or(&name);
        let usage = read_stack(client, &name, id, bootstrap).await;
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
    client: &Client,
    name: &str,
    id: &str,
    bootstrap: &BootstrapStack,
) -> Result<Usage, AwsError> {
    let pending = read_change_sets(client, name).await;
    let deployed = read_template(client, id, None).await;
    let mut usage = Usage::default();
    let stack = match client.describe_stacks().stack_name(id).send().await.map_err(AwsError::from) {
        Ok(answer) => answer.stacks.unwrap_or_default().pop().ok_or_else(|| lacks("stack"))?,
        Err(error) if is_absent(&error) => return Ok(usage),
        Err(error) => return Err(error),
    };
    let status = stack.stack_status();
    let mut text = match (status, deployed) {
        (Some(StackStatus::DeleteComplete), _) => return Ok(usage),
        // Such a stack has only change sets so far.
        (Some(StackStatus::ReviewInProgress), _) => String::new(),
        (_, deployed) => deployed?,
    };
    text += &parameter_text(stack.parameters());
    text += &pending?;
    usage.references.add(&text);
    let names = [&bootstrap.qualifier, &bootstrap.bucket, &bootstrap.repository];
    let is_user = bootstrap.qualifier.is_none()
        || names.into_iter().flatten().any(|name| text.contains(name));
    if let Some(status) = status.filter(|status| is_user && BETWEEN_TEMPLATES.contains(status)) {
        usage.updating.push(format!("{name} ({status})"));
    }
    Ok(usage)
}

async fn read_change_sets(client: &Client, stack: &str) -> Result<String, AwsError> {
    let pages = client.list_change_sets().stack_name(stack).into_paginator();
    let mut text = String::new();
    for summary in pages.items().send().try_collect().await?.iter().filter(|it| may_run(it)) {
        let id = summary.change_set_id().or(summary.change_set_name()).unwrap_or_default();
        let read = async {
            let describe = client.describe_change_set().stack_name(stack).change_set_name(id);
            let parameters = parameter_text(describe.send().await?.parameters());
            Ok::<_, AwsError>(read_template(client, stack, Some(id)).await? + &parameters)
        };
        match read.await {
            Ok(found) => text += &found,
            Err(error) if error.code().starts_with("ChangeSetNotFound") => {}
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
    client: &Client,
    stack: &str,
    change_set: Option<&str>,
) -> Result<String, AwsError> {
    let request = client.get_template().stack_name(stack);
    let request = request.set_change_set_name(change_set.map(str::to_owned));
    let original = request.clone().template_stage(TemplateStage::Original).send().await?;
    let text = original.template_body.filter(|text| !text.is_empty());
    let mut text = text.ok_or_else(|| lacks("template"))?;
    if text.contains("Transform") {
        let processed = request.template_stage(TemplateStage::Processed).send().await?;
        text = format!("{text}\n{}", processed.template_body().unwrap_or_default());
    }
    Ok(text)
}

/// The SDK reads some broken answers as empty ones, which here would mean that nothing is used.
fn lacks(what: &str) -> AwsError {
    AwsError::new(ErrorKind::Network, format!("the answer holds no {what}"))
}

fn parameter_text(parameters: &[Parameter]) -> String {
    let values = parameters.iter().flat_map(|it| [it.parameter_value(), it.resolved_value()]);
    values.flatten().flat_map(|value| ["\n", value, "\n"]).collect()
}
