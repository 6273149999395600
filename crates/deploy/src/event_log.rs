//! Reading an operation's events, from the stack and from its nested stacks.

use std::collections::HashSet;

use aws_sdk_cloudformation::primitives::DateTime;
use aws_sdk_cloudformation::types::{HookFailureMode, StackEvent};
use kumiki_assembly::{Construct, Stack};
use kumiki_aws::AwsError;
use kumiki_aws::stacks::Status;
use kumiki_template::table::NESTED_STACK;
use serde_json::Value;

use crate::deployer::text;
use crate::{Evidence, Target, Token};

/// Something that happened to a resource, or to the stack itself.
#[derive(Clone, Debug, Default)]
pub struct ResourceEvent {
    /// Seconds since the Unix epoch.
    pub time: f64,
    /// The logical ids of the nested stacks that hold the resource, outermost first.
    pub parents: Vec<String>,
    pub logical_id: String,
    pub resource_type: String,
    /// The construct path, else the logical ids that lead to the resource.
    pub name: String,
    /// Where the app declares it.
    pub source: Option<String>,
    pub status: Status,
    pub reason: Option<String>,
    /// It is about the stack that is being deployed, not one of its resources.
    pub is_stack: bool,
    pub physical_id: Option<String>,
    /// The ARN of the stack that holds the resource.
    pub(crate) stack_id: String,
    /// For a custom resource. Its other properties may be secrets, and are not kept.
    pub(crate) service_token: Option<String>,
    /// The ids of the invocations of hooks that failed it.
    pub(crate) hook_results: Vec<String>,
    pub(crate) evidence: Vec<Evidence>,
}

impl ResourceEvent {
    pub(crate) fn is_nested_stack(&self) -> bool {
        self.resource_type == NESTED_STACK && !self.is_stack
    }

    /// In seconds.
    pub(crate) fn age(&self) -> f64 {
        DateTime::from(std::time::SystemTime::now()).as_secs_f64() - self.time
    }
}

/// The construct behind a logical id, when the assembly has it.
pub(crate) fn construct<'s>(
    stack: &'s Stack,
    parents: &[String],
    id: &str,
) -> Option<&'s Construct> {
    let outermost = stack.construct_paths().ok()?;
    parents.iter().try_fold(outermost, |paths, parent| paths.nested(parent))?.get(id)
}

/// Where in a stack's history the operation begins.
#[derive(Clone)]
enum Beginning {
    /// At the oldest event that carries our request's token.
    Token(Token),
    /// At the newest event that opens an operation.
    Latest,
    /// At this moment: for a nested stack, the beginning of the outermost one's operation.
    Time(DateTime),
}

struct Source {
    stack_id: String,
    parents: Vec<String>,
    beginning: Beginning,
    /// The id and the time of the newest event that has been read.
    newest_seen: Option<(String, DateTime)>,
    /// A nested stack is read only while its parent says that it is at work, and once after.
    active: bool,
    due: bool,
}

pub(crate) struct EventLog<'a> {
    target: &'a Target,
    sources: Vec<Source>,
    began: Option<DateTime>,
    /// By logical id, hooks' reasons for failing a resource and the ids of those invocations. They
    /// come in events of their own.
    hook_reasons: Vec<(String, String, Option<String>)>,
    /// Everything read so far; each stack's events are oldest first.
    pub events: Vec<ResourceEvent>,
}

impl<'a> EventLog<'a> {
    /// Follows the operation that has this token, or else the latest.
    pub fn new(target: &'a Target, stack_id: &str, token: Option<&Token>) -> Self {
        let beginning = token.map_or(Beginning::Latest, |token| Beginning::Token(token.clone()));
        let root = Source::new(stack_id, Vec::new(), beginning);
        Self {
            target,
            sources: vec![root],
            began: None,
            hook_reasons: Vec::new(),
            events: Vec::new(),
        }
    }

    /// Adds what has happened since the last call. Nothing is lost if this fails or is dropped.
    pub async fn catch_up(&mut self) -> Result<(), AwsError> {
        self.read(false).await
    }

    /// Like [`Self::catch_up`], for a caller that will not simply look again after a failure.
    pub async fn catch_up_with_retries(&mut self) -> Result<(), AwsError> {
        self.read(true).await
    }

    async fn read(&mut self, retries: bool) -> Result<(), AwsError> {
        let mut index = 0;
        while let Some(source) = self.sources.get(index) {
            if source.active || source.due {
                let fresh = source.read(self.target, retries).await?;
                self.sources[index].due = false;
                fresh.iter().rev().for_each(|event| self.add(index, event));
            }
            index += 1;
        }
        Ok(())
    }

    /// The event with which the operation ended, if that has been read. Events of a later
    /// operation do not count.
    pub fn own_end(&self) -> Option<&ResourceEvent> {
        let mut own: Option<&ResourceEvent> = None;
        for event in self.events.iter().filter(|it| it.is_stack && !it.status.is_in_review()) {
            if event.status.is_opening() && own.is_some_and(|last| !last.status.is_busy()) {
                break;
            }
            own = Some(event);
        }
        own.filter(|last| !last.status.is_busy())
    }

    fn add(&mut self, index: usize, raw: &StackEvent) {
        let time = raw.timestamp.unwrap_or(DateTime::from_secs(0));
        self.sources[index].newest_seen = Some((text(raw.event_id()), time));
        let began = *self.began.get_or_insert(time);
        let parents = self.sources[index].parents.clone();
        let logical_id = text(raw.logical_resource_id());
        let status = Status::new(raw.resource_status().map_or("", |status| status.as_str()));

        if let Some(hook) = raw.hook_status() {
            let is_warning = raw.hook_failure_mode() == Some(&HookFailureMode::Warn);
            if let Some(reason) = raw
                .hook_status_reason()
                .filter(|_| hook.as_str().ends_with("FAILED") && !is_warning)
            {
                let reason = format!("{}: {reason}", text(raw.hook_type()));
                self.hook_reasons.push((logical_id, reason, raw.hook_invocation_id.clone()));
            }
            return;
        }
        // A nested stack's own events repeat those in its parent.
        if is_about_stack(raw) && index > 0 {
            return;
        }
        let nested = raw.physical_resource_id().filter(|id| id.starts_with("arn:"));
        let is_nested = raw.resource_type() == Some(NESTED_STACK) && !is_about_stack(raw);
        if let Some(id) = nested.filter(|_| is_nested) {
            let known = self.sources.iter().position(|source| source.stack_id == id);
            let position = known.unwrap_or_else(|| {
                let parents = [&parents[..], std::slice::from_ref(&logical_id)].concat();
                self.sources.push(Source::new(id, parents, Beginning::Time(began)));
                self.sources.len() - 1
            });
            (self.sources[position].active, self.sources[position].due) = (status.is_busy(), true);
        }

        let mut reasons: Vec<_> = raw.resource_status_reason.iter().cloned().collect();
        let mut hook_results = Vec::new();
        // A hook on the stack as a whole makes it roll back with no resource failed.
        if status.is_failed() || (is_about_stack(raw) && status.is_rollback()) {
            for (_, reason, id) in self.hook_reasons.extract_if(.., |it| it.0 == logical_id) {
                reasons.push(reason);
                hook_results.extend(id);
            }
        }
        let properties = raw.resource_properties().filter(|_| status.is_failed());
        let properties: Value = properties.and_then(|it| it.parse().ok()).unwrap_or_default();
        let construct = construct(&self.target.stack, &parents, &logical_id);
        let trail = || [&parents[..], std::slice::from_ref(&logical_id)].concat().join("/");
        self.events.push(ResourceEvent {
            time: time.as_secs_f64(),
            name: construct.map_or_else(trail, |construct| construct.path.clone()),
            source: construct.and_then(|construct| construct.source.clone()),
            resource_type: text(raw.resource_type()),
            reason: Some(reasons.join("; ")).filter(|reason| !reason.is_empty()),
            is_stack: is_about_stack(raw),
            physical_id: raw.physical_resource_id.clone().filter(|id| !id.is_empty()),
            stack_id: raw.stack_id().unwrap_or(&self.sources[index].stack_id).to_owned(),
            service_token: properties["ServiceToken"].as_str().map(str::to_owned),
            hook_results,
            evidence: Vec::new(),
            parents,
            logical_id,
            status,
        });
    }
}

fn is_about_stack(event: &StackEvent) -> bool {
    event.physical_resource_id() == event.stack_id()
}

impl Source {
    fn new(stack_id: &str, parents: Vec<String>, beginning: Beginning) -> Self {
        let stack_id = stack_id.to_owned();
        Self { stack_id, parents, beginning, newest_seen: None, active: true, due: true }
    }

    /// The events that have not been seen, newest first.
    async fn read(&self, target: &Target, retries: bool) -> Result<Vec<StackEvent>, AwsError> {
        let mut events: Vec<StackEvent> = Vec::new();
        let mut ids = HashSet::new();
        let mut next_token = None;
        loop {
            let call = target.cloudformation().describe_stack_events().stack_name(&self.stack_id);
            let call = call.set_next_token(next_token).customize();
            let call = if retries { call } else { call.config_override(Target::single_attempt()) };
            let page = call.send().await?;
            // New events shift the pages, so one may come twice.
            let unique = page.stack_events.into_iter().flatten();
            events.extend(unique.filter(|event| ids.insert(event.event_id.clone())));
            next_token = page.next_token.filter(|token| !token.is_empty());
            if let Some(count) = self.count_fresh(&events, next_token.is_none()) {
                events.truncate(count);
                return Ok(events);
            }
        }
    }

    /// How many of the events are new and belong to the operation; `None` if older pages may too.
    fn count_fresh(&self, events: &[StackEvent], is_last: bool) -> Option<usize> {
        let reaches_before = |time| events.last().is_some_and(|it| it.timestamp < Some(time));
        let count = match (&self.newest_seen, &self.beginning) {
            (Some((seen, time)), _) => {
                // An answer that lags behind an earlier one lacks that event, and holds nothing new.
                let lags = is_last || reaches_before(*time);
                return events
                    .iter()
                    .position(|it| it.event_id() == Some(seen))
                    .or(lags.then_some(0));
            }
            (None, Beginning::Time(time)) => {
                events.iter().position(|it| it.timestamp < Some(*time))
            }
            (None, Beginning::Latest) => {
                let opens = |event: &StackEvent| {
                    let status = event.resource_status().map(|it| Status::new(it.as_str()));
                    is_about_stack(event) && status.is_some_and(|status| status.is_opening())
                };
                events.iter().position(opens).map(|index| index + 1)
            }
            (None, Beginning::Token(token)) => {
                match events
                    .iter()
                    .rposition(|it| it.client_request_token() == Some(token.as_str()))
                {
                    Some(oldest) => Some(oldest + 1).filter(|count| *count < events.len()),
                    None => {
                        let is_absent =
                            is_last || reaches_before(DateTime::from_secs(token.not_before()));
                        return is_absent.then_some(0);
                    }
                }
            }
        };
        count.or(is_last.then_some(events.len()))
    }
}
