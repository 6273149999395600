//! What explains a resource's failure beyond CloudFormation's reason for it.
//!
//! All of it is extra. Each search is bounded in time, and one that fails finds nothing.

mod cloud_trail;
mod custom_resource;
mod ecs;
mod hook;
mod logs;

use std::collections::HashSet;
use std::fmt;
use std::time::Duration;

use kumiki_aws::{AwsError, Clients};
use tokio::task::JoinSet;

use crate::cause::is_own_failure;
use crate::{ResourceEvent, Target};

/// How long one search may take. They run side by side.
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Further failures are most likely the same mistake again.
const MOST_SEARCHED: usize = 3;

/// Lines from one place, such as a log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evidence {
    pub title: String,
    pub lines: Vec<String>,
    /// Where the console shows more.
    pub link: Option<String>,
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n    {}{}", self.title, if self.lines.is_empty() { "" } else { ":" })?;
        let lines = self.lines.iter().flat_map(|line| line.lines());
        lines.chain(self.link.as_deref()).try_for_each(|line| write!(f, "\n      {line}"))
    }
}

/// The searches for one operation. Each begins as soon as its failure is seen, since a rollback
/// deletes log groups and tasks.
#[derive(Default)]
pub(crate) struct Searches {
    running: JoinSet<(usize, Vec<Evidence>)>,
    /// The positions of the events that have been taken up.
    begun: HashSet<usize>,
}

impl Searches {
    /// Takes up the failures among `events` that are new.
    pub fn begin(&mut self, target: &Target, events: &[ResourceEvent]) {
        let failures = events.iter().enumerate().filter(|(_, event)| is_own_failure(event));
        let failures = failures.filter(|(_, event)| !event.is_nested_stack()).take(MOST_SEARCHED);
        for (position, failure) in failures {
            if self.begun.insert(position) {
                let (target, failure, events) = (target.clone(), failure.clone(), events.to_vec());
                let is_first = self.begun.len() == 1;
                self.running.spawn(async move {
                    (position, Box::pin(search(&target, &failure, &events, is_first)).await)
                });
            }
        }
    }

    /// Waits for the searches, and puts what they found with each failure.
    pub async fn finish(self, events: &mut [ResourceEvent]) {
        for (position, evidence) in self.running.join_all().await {
            events[position].evidence = evidence;
        }
    }
}

/// CloudTrail is searched for the whole operation, and so only with its first failure.
async fn search(
    target: &Target,
    failure: &ResourceEvent,
    events: &[ResourceEvent],
    is_first: bool,
) -> Vec<Evidence> {
    let reader = || target.aws.reader(&target.environment, target.stack.lookup_role.as_ref());
    let of_resource = bounded("the resource", async {
        match failure.resource_type.as_str() {
            "AWS::ECS::Service" => ecs::evidence(&reader().await?, failure).await,
            kind if kind.starts_with("Custom::") || kind.ends_with("::CustomResource") => {
                custom_resource::evidence(&reader().await?, failure, events).await
            }
            _ => Ok(Vec::new()),
        }
    });
    let of_calls = bounded("CloudTrail", async {
        match is_first {
            true => cloud_trail::evidence(&reader().await?, failure, events).await,
            false => Ok(Vec::new()),
        }
    });
    let (hooks, resource, calls) =
        tokio::join!(target.hook_evidence(&failure.hook_results), of_resource, of_calls);
    [hooks, resource, calls].concat()
}

async fn bounded(
    place: &str,
    search: impl Future<Output = Result<Vec<Evidence>, AwsError>>,
) -> Vec<Evidence> {
    match tokio::time::timeout(TIME_LIMIT, Box::pin(search)).await {
        Ok(Ok(found)) => return found,
        Ok(Err(error)) => tracing::debug!("no more on the failure from {place}: {error}"),
        Err(_) => tracing::debug!("no more on the failure from {place}: it took too long"),
    }
    Vec::new()
}

/// The physical id of a resource beside the failed one. The events know it even after a rollback.
async fn physical_id(
    clients: &Clients,
    failure: &ResourceEvent,
    events: &[ResourceEvent],
    logical_id: &str,
) -> Result<Option<String>, AwsError> {
    let same =
        events.iter().filter(|it| it.parents == failure.parents && it.logical_id == logical_id);
    match same.filter_map(|event| event.physical_id.clone()).next_back() {
        Some(id) => Ok(Some(id)),
        None => kumiki_aws::stacks::physical_id(clients, &failure.stack_id, logical_id).await,
    }
}

fn items(array: &serde_json::Value) -> impl DoubleEndedIterator<Item = &serde_json::Value> {
    array.as_array().into_iter().flatten()
}

fn text(value: &serde_json::Value) -> &str {
    value.as_str().unwrap_or_default()
}
