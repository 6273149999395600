//! Reading an operation's events, from the stack and from its nested stacks.

use std::collections::HashSet;

use aws_sdk_cloudformation::primitives::DateTime;
use aws_sdk_cloudformation::types::StackEvent;
use kumiki_assembly::{Construct, Stack};
use kumiki_aws::AwsError;
use kumiki_diff::table::NESTED_STACK;

use crate::deployer::text;
use crate::{Status, Target};

/// Something that happened to a resource, or to the stack itself.
#[derive(Clone, Debug)]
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
    Token(String),
    /// At the newest event that opens an operation.
    Latest,
    /// At this moment: for a nested stack, the beginning of the outermost one's operation.
    Time(DateTime),
}

struct Source {
    stack_id: String,
    parents: Vec<String>,
    beginning: Beginning,
    newest_seen: Option<String>,
    /// A nested stack is read only while its parent says that it is at work, and once after.
    active: bool,
    due: bool,
}

pub(crate) struct EventLog<'a> {
    target: &'a Target,
    sources: Vec<Source>,
    began: Option<DateTime>,
    /// Hooks' reasons for failing a resource, which come in events of their own.
    hook_reasons: Vec<(String, String)>,
    /// Everything read so far; each stack's events are oldest first.
    pub events: Vec<ResourceEvent>,
}

impl<'a> EventLog<'a> {
    /// Follows the operation that has this token, or else the latest.
    pub fn new(target: &'a Target, stack_id: &str, token: Option<&str>) -> Self {
        let beginning = token.map_or(Beginning::Latest, |token| Beginning::Token(token.to_owned()));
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
        let mut index = 0;
        while let Some(source) = self.sources.get(index) {
            if source.active || source.due {
                let fresh = source.read(self.target).await?;
                self.sources[index].due = false;
                fresh.iter().rev().for_each(|event| self.add(index, event));
            }
            index += 1;
        }
        Ok(())
    }

    /// Whether the stack's own last event has been read.
    pub fn is_complete(&self) -> bool {
        self.events.iter().rfind(|event| event.is_stack).is_some_and(|it| !it.status.is_busy())
    }

    fn add(&mut self, index: usize, raw: &StackEvent) {
        self.sources[index].newest_seen.clone_from(&raw.event_id);
        let time = raw.timestamp.unwrap_or(DateTime::from_secs(0));
        let began = *self.began.get_or_insert(time);
        let parents = self.sources[index].parents.clone();
        let logical_id = text(raw.logical_resource_id());
        let status = Status::new(raw.resource_status().map_or("", |status| status.as_str()));

        if let Some(hook) = raw.hook_status() {
            if let Some(reason) =
                raw.hook_status_reason().filter(|_| hook.as_str().ends_with("FAILED"))
            {
                self.hook_reasons
                    .push((logical_id, format!("{}: {reason}", text(raw.hook_type()))));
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
        if status.is_failed() {
            reasons
                .extend(self.hook_reasons.extract_if(.., |it| it.0 == logical_id).map(|it| it.1));
        }
        let construct = construct(&self.target.stack, &parents, &logical_id);
        let trail = || [&parents[..], std::slice::from_ref(&logical_id)].concat().join("/");
        self.events.push(ResourceEvent {
            time: time.as_secs_f64(),
            name: construct.map_or_else(trail, |construct| construct.path.clone()),
            source: construct.and_then(|construct| construct.source.clone()),
            resource_type: text(raw.resource_type()),
            reason: Some(reasons.join("; ")).filter(|reason| !reason.is_empty()),
            is_stack: is_about_stack(raw),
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
    async fn read(&self, target: &Target) -> Result<Vec<StackEvent>, AwsError> {
        let mut events: Vec<StackEvent> = Vec::new();
        let mut ids = HashSet::new();
        let mut next_token = None;
        loop {
            let call = target.cloudformation().describe_stack_events().stack_name(&self.stack_id);
            let call = call.set_next_token(next_token).customize();
            let page = call.config_override(Target::single_attempt()).send().await?;
            let searched = events.len();
            // New events shift the pages, so one may come twice.
            let unique = page.stack_events.into_iter().flatten();
            events.extend(unique.filter(|event| ids.insert(event.event_id.clone())));
            next_token = page.next_token.filter(|token| !token.is_empty());
            if let Some(count) = self.count_fresh(&events[searched..], next_token.is_none()) {
                events.truncate(searched + count);
                return Ok(events);
            }
        }
    }

    /// How many of a page's events are new and belong to the operation; `None` if older pages may too.
    fn count_fresh(&self, page: &[StackEvent], is_last: bool) -> Option<usize> {
        let count = match (&self.newest_seen, &self.beginning) {
            (Some(seen), _) => page.iter().position(|event| event.event_id() == Some(seen)),
            (None, Beginning::Time(time)) => page.iter().position(|it| it.timestamp < Some(*time)),
            (None, Beginning::Latest) => {
                let opens = |event: &StackEvent| {
                    let status = event.resource_status().map(|it| Status::new(it.as_str()));
                    is_about_stack(event) && status.is_some_and(|status| status.is_opening())
                };
                page.iter().position(opens).map(|index| index + 1)
            }
            (None, Beginning::Token(token)) => {
                let oldest = page.iter().rposition(|it| it.client_request_token() == Some(token));
                Some(oldest.map_or(0, |index| index + 1)).filter(|count| *count < page.len())
            }
        };
        count.or(is_last.then_some(page.len()))
    }
}
