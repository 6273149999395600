//! Asking CloudFormation how a stack's resources differ from what it deployed.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::{FutureExt, StreamExt, stream};
use kumiki_assembly::Stack;
use kumiki_aws::{AwsError, Clients, Wait, stacks};
use kumiki_template::table::{CDK_METADATA, NESTED_STACK};

use crate::{Event, Selection, Toolkit};

/// Detection reads every resource through its own service, whose rate limits it shares.
const STACKS_AT_ONCE: usize = 4;

/// AWS says that detection takes "up to several minutes".
const TIME_LIMIT: Duration = Duration::from_secs(20 * 60);

/// What was found in one stack.
pub struct Drift {
    pub resources: Vec<ResourceDrift>,
    /// Why CloudFormation could not check everything that it should have.
    pub failure: Option<String>,
}

pub struct ResourceDrift {
    pub logical_id: String,
    pub resource_type: String,
    pub state: DriftState,
    /// For a nested stack, what was found inside it.
    pub nested: Option<Drift>,
}

pub enum DriftState {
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

impl Drift {
    /// Every resource, those of nested stacks too.
    fn all(&self) -> Vec<&ResourceDrift> {
        let nested = self.resources.iter().flat_map(|it| &it.nested).flat_map(Self::all);
        self.resources.iter().chain(nested).collect()
    }

    /// How many resources differ.
    pub fn drifted(&self) -> usize {
        let differs =
            |it: &&ResourceDrift| matches!(it.state, DriftState::Modified(_) | DriftState::Deleted);
        self.all().into_iter().filter(differs).count()
    }

    pub fn unchecked(&self) -> usize {
        let is_unchecked = |it: &&ResourceDrift| match it.state {
            DriftState::Unsupported => it.nested.is_none(),
            DriftState::Unknown(_) => true,
            _ => false,
        };
        self.all().into_iter().filter(is_unchecked).count()
    }

    /// How many stacks, this one and the nested ones, CloudFormation could not finish checking.
    pub fn failures(&self) -> usize {
        let nested = self.resources.iter().flat_map(|it| &it.nested).map(Self::failures);
        usize::from(self.failure.is_some()) + nested.sum::<usize>()
    }
}

impl Toolkit {
    /// Checks each selected stack, whatever becomes of the others, and reports them in order.
    pub async fn drift(
        &self,
        selection: Selection<'_>,
    ) -> Result<Vec<(Arc<Stack>, Result<Drift>)>> {
        self.prepare_aws();
        let (_assembly, stacks) = self.stacks(selection).await?;
        let checks = stacks.iter().map(async |stack| {
            let found = self.drift_of(stack).boxed_local().await;
            (stack, found.with_context(|| format!("cannot check {} for drift", stack.id)))
        });
        let reported = stream::iter(checks).buffered(STACKS_AT_ONCE).map(|(stack, found)| {
            // Read while the assembly is locked, for whoever names the constructs later.
            let _ = stack.construct_paths();
            self.host.emit(Event::Drift(stack, &found));
            (stack.clone(), found)
        });
        Ok(reported.collect().await)
    }

    async fn drift_of(&self, stack: &Stack) -> Result<Drift> {
        let aws = &self.aws.for_reading();
        let environment =
            aws.environment(stack.account.as_deref(), stack.region.as_deref()).await?;
        // Detection reads with the caller's permissions, which the deploy role lacks.
        let is_elsewhere = aws.account().await.is_ok_and(|own| own != environment.account);
        let role = stack.lookup_role.as_ref().filter(|_| is_elsewhere);
        detect(&aws.clients(&environment, role).await?, &stack.name).await
    }
}

/// Checks a stack and its nested stacks, which CloudFormation does not enter by itself.
async fn detect(clients: &Clients, stack: &str) -> Result<Drift> {
    // The deployed resources need not be the ones that the app now declares.
    let list = async { Ok(stacks::resources(clients, stack).await?) };
    let (failure, mut listed) = tokio::try_join!(run_detection(clients, stack), list)?;
    listed.retain(|_, resource| resource.resource_type != CDK_METADATA);
    let mut states = states(clients, stack).await?;
    let mut resources = Vec::new();
    for (logical_id, stacks::Resource { resource_type, physical_id }) in listed {
        let state = states.remove(&logical_id).unwrap_or(DriftState::Unsupported);
        let is_nested = resource_type == NESTED_STACK && !matches!(state, DriftState::Deleted);
        let nested = match physical_id.filter(|_| is_nested) {
            Some(arn) => {
                let findings = Box::pin(detect(clients, &arn)).await;
                Some(findings.with_context(|| format!("in the nested stack {logical_id}"))?)
            }
            None => None,
        };
        resources.push(ResourceDrift { logical_id, resource_type, state, nested });
    }
    Ok(Drift { resources, failure })
}

/// Waits for a detection, and gives its reason if it failed. Even then there are results for
/// the resources that could be checked.
async fn run_detection(clients: &Clients, stack: &str) -> Result<Option<String>> {
    let cloudformation = clients.cloudformation();
    let started = cloudformation.detect_stack_drift().stack_name(stack).send().await;
    let id = started.map_err(AwsError::from)?.stack_drift_detection_id;
    let wait = Wait::start().at_least(Duration::from_millis(500)).up_to(TIME_LIMIT);
    loop {
        let call = cloudformation.describe_stack_drift_detection_status();
        let call = call.set_stack_drift_detection_id(id.clone());
        let progress = call.send().await.map_err(AwsError::from)?;
        match progress.detection_status().map_or("", |status| status.as_str()) {
            "DETECTION_IN_PROGRESS" => {}
            "DETECTION_COMPLETE" => return Ok(None),
            other => return Ok(Some(progress.detection_status_reason().unwrap_or(other).into())),
        }
        wait.pause_or_give_up().await.context("drift detection was still running")?;
    }
}

/// The state of each resource that was checked, by logical id.
async fn states(clients: &Clients, stack: &str) -> Result<HashMap<String, DriftState>> {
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
            "IN_SYNC" => DriftState::InSync,
            "MODIFIED" => DriftState::Modified(differences.collect()),
            "DELETED" => DriftState::Deleted,
            "NOT_CHECKED" | "UNSUPPORTED" => DriftState::Unsupported,
            other => DriftState::Unknown(drift.drift_status_reason().unwrap_or(other).to_owned()),
        };
        (drift.logical_resource_id().unwrap_or_default().to_owned(), state)
    });
    Ok(states.collect())
}
