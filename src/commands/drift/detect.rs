//! Asking CloudFormation how a stack's resources differ from what it deployed.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use kumiki_aws::{AwsError, Clients};
use kumiki_diff::table::{CDK_METADATA, NESTED_STACK};

/// AWS says that detection takes "up to several minutes".
const TIME_LIMIT: Duration = Duration::from_secs(20 * 60);

/// What was found in one stack.
pub struct Findings {
    pub resources: Vec<Resource>,
    /// Why CloudFormation could not check everything that it should have.
    pub failure: Option<String>,
}

pub struct Resource {
    pub logical_id: String,
    pub resource_type: String,
    pub state: State,
    /// For a nested stack, what was found inside it.
    pub nested: Option<Findings>,
}

pub enum State {
    InSync,
    Modified(Vec<Difference>),
    Deleted,
    /// CloudFormation cannot check this type.
    Unsupported,
    /// It tried and failed, for this reason.
    Unknown(String),
}

/// One property. A side that lacks it is `None`.
pub struct Difference {
    pub path: String,
    pub expected: Option<String>,
    pub actual: Option<String>,
}

/// A resource as the stack lists it.
struct Listed {
    logical_id: String,
    resource_type: String,
    physical_id: Option<String>,
}

/// Checks a stack and its nested stacks, which CloudFormation does not enter by itself.
pub async fn detect(clients: &Clients, stack: &str) -> Result<Findings> {
    let (failure, listed) = tokio::try_join!(run_detection(clients, stack), list(clients, stack))?;
    let mut states = states(clients, stack).await?;
    let mut resources = Vec::new();
    for Listed { logical_id, resource_type, physical_id } in listed {
        let state = states.remove(&logical_id).unwrap_or(State::Unsupported);
        let is_nested = resource_type == NESTED_STACK && !matches!(state, State::Deleted);
        let nested = match physical_id.filter(|_| is_nested) {
            Some(arn) => {
                let findings = Box::pin(detect(clients, &arn)).await;
                Some(findings.with_context(|| format!("in the nested stack {logical_id}"))?)
            }
            None => None,
        };
        resources.push(Resource { logical_id, resource_type, state, nested });
    }
    Ok(Findings { resources, failure })
}

/// Waits for a detection, and gives its reason if it failed. Even then there are results for
/// the resources that could be checked.
async fn run_detection(clients: &Clients, stack: &str) -> Result<Option<String>> {
    let cloudformation = clients.cloudformation();
    let started = cloudformation.detect_stack_drift().stack_name(stack).send().await;
    let id = started.map_err(AwsError::from)?.stack_drift_detection_id;
    let start = Instant::now();
    while start.elapsed() < TIME_LIMIT {
        let call = cloudformation.describe_stack_drift_detection_status();
        let call = call.set_stack_drift_detection_id(id.clone());
        let progress = call.send().await.map_err(AwsError::from)?;
        match progress.detection_status().map_or("", |status| status.as_str()) {
            "DETECTION_IN_PROGRESS" => {}
            "DETECTION_COMPLETE" => return Ok(None),
            other => return Ok(Some(progress.detection_status_reason().unwrap_or(other).into())),
        }
        let pause = (start.elapsed() / 4).clamp(Duration::from_millis(500), Duration::from_secs(5));
        tokio::time::sleep(pause).await;
    }
    bail!("drift detection was still running after {} minutes", TIME_LIMIT.as_secs() / 60)
}

/// The deployed resources, which need not be the ones that the app now declares.
async fn list(clients: &Clients, stack: &str) -> Result<Vec<Listed>> {
    let call = clients.cloudformation().list_stack_resources().stack_name(stack);
    let summaries = call.into_paginator().items().send().try_collect().await;
    let listed = summaries.map_err(AwsError::from)?.into_iter().map(|summary| Listed {
        logical_id: summary.logical_resource_id.unwrap_or_default(),
        resource_type: summary.resource_type.unwrap_or_default(),
        physical_id: summary.physical_resource_id,
    });
    Ok(listed.filter(|resource| resource.resource_type != CDK_METADATA).collect())
}

/// The state of each resource that was checked, by logical id.
async fn states(clients: &Clients, stack: &str) -> Result<HashMap<String, State>> {
    let call = clients.cloudformation().describe_stack_resource_drifts().stack_name(stack);
    let pages = call.into_paginator().send().try_collect().await.map_err(AwsError::from)?;
    let drifts = pages.iter().flat_map(|page| page.stack_resource_drifts());
    let states = drifts.map(|drift| {
        let differences = drift.property_differences().iter().map(|difference| {
            let kind = difference.difference_type().map_or("", |kind| kind.as_str());
            Difference {
                path: difference.property_path().unwrap_or_default().to_owned(),
                expected: difference.expected_value.clone().filter(|_| kind != "ADD"),
                actual: difference.actual_value.clone().filter(|_| kind != "REMOVE"),
            }
        });
        let state = match drift.stack_resource_drift_status().map_or("", |status| status.as_str()) {
            "IN_SYNC" => State::InSync,
            "MODIFIED" => State::Modified(differences.collect()),
            "DELETED" => State::Deleted,
            "NOT_CHECKED" | "UNSUPPORTED" => State::Unsupported,
            other => State::Unknown(drift.drift_status_reason().unwrap_or(other).to_owned()),
        };
        (drift.logical_resource_id().unwrap_or_default().to_owned(), state)
    });
    Ok(states.collect())
}
