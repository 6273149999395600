//! The one reader of deployed stacks: their descriptions, templates, resources and exports.
//!
//! The SDK reads some broken answers as empty ones. An empty answer would pass for "no such stack"
//! or "nothing is used", so whatever lacks a part that CloudFormation always sends is an error.

mod description;
mod status;

use std::collections::HashMap;

use aws_sdk_cloudformation::types::TemplateStage;
use indexmap::IndexMap;
use serde_json::Value;

pub use self::description::{Description, Output, Parameters, tag_values};
pub use self::status::Status;
use crate::{AwsError, Clients, ErrorKind};

/// Which of a stack's two templates to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// As it was submitted.
    Original,
    /// As its transforms left it.
    Processed,
}

/// A resource as its stack lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resource {
    pub resource_type: String,
    /// `None` when the resource was never created.
    pub physical_id: Option<String>,
}

impl AwsError {
    /// Whether CloudFormation says that the stack, or its resource or change set, is not there.
    /// Only the last has an error code of its own.
    pub fn is_absent(&self) -> bool {
        self.code().starts_with("ChangeSetNotFound")
            || (self.code() == "ValidationError" && self.message().contains("does not exist"))
    }
}

/// The stack with this name or ARN; `None` when there is none. By ARN, a deleted one is still found.
pub async fn describe(clients: &Clients, stack: &str) -> Result<Option<Description>, AwsError> {
    let answer = clients.cloudformation().describe_stacks().stack_name(stack).send();
    match Box::pin(answer).await.map_err(AwsError::from) {
        Ok(answer) => {
            let found = answer.stacks().first().ok_or_else(|| lacks("stack"))?;
            Description::read(found).map(Some)
        }
        Err(error) if error.is_absent() => Ok(None),
        Err(error) => Err(error),
    }
}

/// Like [`describe`], and `None` too for a stack that holds nothing: one that is only proposed,
/// whose creation failed, or that is deleted.
pub async fn describe_established(
    clients: &Clients,
    stack: &str,
) -> Result<Option<Description>, AwsError> {
    Ok(describe(clients, stack).await?.filter(|found| found.status.is_established()))
}

/// Every stack of the environment that is not deleted, nested ones included.
pub async fn describe_all(clients: &Clients) -> Result<Vec<Description>, AwsError> {
    let pages = clients.cloudformation().describe_stacks().into_paginator().items().send();
    let mut all: Vec<_> = Box::pin(pages.try_collect())
        .await?
        .iter()
        .map(Description::read)
        .collect::<Result<_, _>>()?;
    all.retain(|stack| !stack.status.is_deleted());
    Ok(all)
}

/// The text of the template of a stack, or of one of its change sets. CloudFormation returns `?`
/// for each character outside ASCII.
pub async fn template_text(
    clients: &Clients,
    stack: &str,
    change_set: Option<&str>,
    stage: Stage,
) -> Result<String, AwsError> {
    let call = clients.cloudformation().get_template().stack_name(stack);
    let call =
        call.set_change_set_name(change_set.map(str::to_owned)).template_stage(match stage {
            Stage::Original => TemplateStage::Original,
            Stage::Processed => TemplateStage::Processed,
        });
    let text = Box::pin(call.send()).await?.template_body;
    text.filter(|text| !text.is_empty()).ok_or_else(|| lacks("template"))
}

/// Like [`template_text`], parsed.
pub async fn template(
    clients: &Clients,
    stack: &str,
    change_set: Option<&str>,
    stage: Stage,
) -> Result<Value, AwsError> {
    let text = template_text(clients, stack, change_set, stage).await?;
    let problem = match kumiki_template::parse_deployed(&text) {
        Ok(template) if template.is_object() => return Ok(template),
        Ok(_) => "CloudFormation returned no template".to_owned(),
        Err(error) => error.to_string(),
    };
    let message = format!("the deployed template of {stack} is unreadable: {problem}");
    Err(AwsError::new(ErrorKind::Service, message))
}

/// A stack's resources by logical id, without those inside its nested stacks.
pub async fn resources(
    clients: &Clients,
    stack: &str,
) -> Result<IndexMap<String, Resource>, AwsError> {
    let pages = clients.cloudformation().list_stack_resources().stack_name(stack).into_paginator();
    let summaries = Box::pin(pages.items().send().try_collect()).await?;
    let read = summaries.into_iter().map(|summary| {
        let resource = Resource {
            resource_type: summary.resource_type.unwrap_or_default(),
            physical_id: summary.physical_resource_id.filter(|id| !id.is_empty()),
        };
        Ok((summary.logical_resource_id.ok_or_else(|| lacks("logical id"))?, resource))
    });
    read.collect()
}

/// The physical id of one resource; `None` when it was never created.
pub async fn physical_id(
    clients: &Clients,
    stack: &str,
    logical_id: &str,
) -> Result<Option<String>, AwsError> {
    let call = clients.cloudformation().describe_stack_resource().stack_name(stack);
    match Box::pin(call.logical_resource_id(logical_id).send()).await.map_err(AwsError::from) {
        Ok(answer) => {
            let detail = answer.stack_resource_detail.ok_or_else(|| lacks("resource"))?;
            Ok(detail.physical_resource_id.filter(|id| !id.is_empty()))
        }
        Err(error) if error.is_absent() => Ok(None),
        Err(error) => Err(error),
    }
}

/// The value of every export in the environment, by name.
pub async fn exports(clients: &Clients) -> Result<HashMap<String, String>, AwsError> {
    let pages = clients.cloudformation().list_exports().into_paginator().items().send();
    let all = Box::pin(pages.try_collect()).await?;
    Ok(all.into_iter().filter_map(|export| export.name.zip(export.value)).collect())
}

/// The names of the stacks that import an export.
pub async fn importers(clients: &Clients, export: &str) -> Result<Vec<String>, AwsError> {
    let pages = clients.cloudformation().list_imports().export_name(export).into_paginator();
    match Box::pin(pages.items().send().try_collect()).await.map_err(AwsError::from) {
        Err(error) if error.message().contains("is not imported by any stack") => Ok(Vec::new()),
        listed => listed,
    }
}

fn lacks(what: &str) -> AwsError {
    AwsError::malformed(format!("it holds no {what}"))
}
