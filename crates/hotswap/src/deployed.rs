//! A stack as CloudFormation knows it.

use std::collections::HashMap;

use aws_sdk_cloudformation::types::{Stack, TemplateStage};
use futures_util::future::{BoxFuture, try_join_all};
use indexmap::IndexMap;
use kumiki_aws::{AwsError, Clients};
use kumiki_diff::table::NESTED_STACK;
use serde_json::Value;

use crate::Error;
use crate::templates::Templates;

/// How many nested stacks of one parent are read at once.
const PARALLEL_READS: usize = 4;

pub(crate) struct Deployed {
    pub description: Stack,
    pub template: Value,
    pub resources: HashMap<String, Resource>,
    pub nested: IndexMap<String, Deployed>,
}

pub(crate) struct Resource {
    pub kind: String,
    pub physical_id: String,
}

impl Deployed {
    /// `None` when there is no such stack. All of a stack is read in one round trip.
    pub fn read<'a>(
        clients: &'a Clients,
        name: &'a str,
    ) -> BoxFuture<'a, Result<Option<Self>, Error>> {
        Box::pin(async move {
            let (description, body, resources) = tokio::join!(
                Box::pin(describe(clients, name)),
                Box::pin(template_body(clients, name)),
                Box::pin(resources(clients, name)),
            );
            let Some(description) = description? else { return Ok(None) };
            let template = kumiki_template::parse_deployed(&body?).map_err(|error| {
                Error::Unreadable(format!("the deployed template of {name} is unreadable: {error}"))
            })?;
            let resources = resources?;

            let children: Vec<_> =
                resources.iter().filter(|(_, resource)| resource.kind == NESTED_STACK).collect();
            let mut nested = IndexMap::new();
            for batch in children.chunks(PARALLEL_READS) {
                let reads = batch.iter().map(|(_, child)| Self::read(clients, &child.physical_id));
                for ((id, _), child) in batch.iter().zip(try_join_all(reads).await?) {
                    nested.extend(child.map(|child| ((*id).clone(), child)));
                }
            }
            nested.sort_keys();
            Ok(Some(Self { description, template, resources, nested }))
        })
    }

    pub fn id(&self) -> &str {
        self.description.stack_id().unwrap_or_default()
    }

    pub fn name(&self) -> &str {
        self.description.stack_name().unwrap_or_default()
    }

    pub fn status(&self) -> &str {
        self.description.stack_status().map_or("", |status| status.as_str())
    }

    /// When CloudFormation last worked on the stack, in milliseconds since 1970.
    pub fn changed_at(&self) -> i64 {
        let time = self.description.last_updated_time().or(self.description.creation_time());
        time.and_then(|time| time.to_millis().ok()).unwrap_or_default()
    }

    pub fn outputs(&self) -> impl Iterator<Item = (&str, &str)> {
        let outputs = self.description.outputs().iter();
        outputs.filter_map(|output| Some((output.output_key()?, output.output_value()?)))
    }

    pub fn physical_id(&self, logical_id: &str) -> Option<&str> {
        self.resources.get(logical_id).map(|resource| resource.physical_id.as_str())
    }

    pub fn templates(&self) -> Templates {
        Templates {
            physical_name: Some(self.name().to_owned()),
            template: self.template.clone(),
            nested: self.nested.iter().map(|(id, child)| (id.clone(), child.templates())).collect(),
        }
    }
}

/// A stack that was only ever proposed, or whose creation failed, holds nothing to swap.
async fn describe(clients: &Clients, name: &str) -> Result<Option<Stack>, AwsError> {
    const EMPTY: [&str; 3] = ["REVIEW_IN_PROGRESS", "ROLLBACK_COMPLETE", "DELETE_COMPLETE"];
    let answer = clients.cloudformation().describe_stacks().stack_name(name).send().await;
    let stacks = match answer.map_err(AwsError::from) {
        Err(error) if error.message().contains("does not exist") => return Ok(None),
        answer => answer?.stacks.unwrap_or_default(),
    };
    let is_empty = |stack: &Stack| stack.stack_status().is_none_or(|s| EMPTY.contains(&s.as_str()));
    Ok(stacks.into_iter().find(|stack| !is_empty(stack)))
}

async fn template_body(clients: &Clients, name: &str) -> Result<String, AwsError> {
    let request = clients.cloudformation().get_template().stack_name(name);
    let answer = request.template_stage(TemplateStage::Original).send().await?;
    Ok(answer.template_body.unwrap_or_default())
}

async fn resources(clients: &Clients, name: &str) -> Result<HashMap<String, Resource>, AwsError> {
    let request = clients.cloudformation().list_stack_resources().stack_name(name);
    let summaries = request.into_paginator().items().send().try_collect().await?;
    let existing = summaries.into_iter().filter_map(|summary| {
        let physical_id = summary.physical_resource_id.filter(|id| !id.is_empty())?;
        Some((summary.logical_resource_id?, Resource { kind: summary.resource_type?, physical_id }))
    });
    Ok(existing.collect())
}
