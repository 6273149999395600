//! Follows the CloudWatch logs of a stack's functions and log groups.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use indexmap::IndexMap;
use kumiki_assembly::Stack;
use kumiki_aws::stacks::{self, Stage};
use kumiki_aws::{Aws, AwsError, Clients, Environment, Service};
use kumiki_hotswap::{FUNCTION, Resolver, Users};
use kumiki_template::entries;
use kumiki_template::table::NESTED_STACK;
use serde_json::json;

use crate::{Event, Notice, Toolkit};

/// Logs never end, so they are read at a steady rate.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// The log groups of these are not the app's own words, and are far too busy.
const NOISY: [&str; 3] = ["AWS::CloudTrail::Trail", "AWS::CodeBuild::Project", "AWS::EC2::FlowLog"];

/// Streams deliver out of order, so each poll reads again this far behind the newest line.
const OVERLAP_MILLISECONDS: i64 = 15_000;

/// The most pages read from one group in one poll. A busier group is skipped forward.
const MAX_PAGES: usize = 5;

pub struct LogLine {
    /// The name of the log group.
    pub group: String,
    /// Milliseconds since 1970.
    pub time: i64,
    pub message: String,
}

/// Gives each line once, from the moment that it was created.
pub(super) struct LogTail {
    started: i64,
    groups: IndexMap<(Environment, String), Group>,
    /// Their log groups are looked for between rounds, so that no round waits for it.
    unread: Vec<Arc<Stack>>,
    /// A failure that lasts is reported once.
    last_failure: Option<String>,
}

struct Group {
    clients: Clients,
    from: i64,
    /// The time of each event in the overlap, by its text.
    seen: HashMap<String, i64>,
}

impl LogTail {
    pub fn from_now() -> Self {
        Self { started: now(), groups: IndexMap::new(), unread: Vec::new(), last_failure: None }
    }

    pub fn follow(&mut self, stacks: Vec<Arc<Stack>>) {
        self.unread = stacks;
    }

    /// Reports new lines until it is dropped.
    pub async fn report(&mut self, toolkit: &Toolkit) -> Infallible {
        while let Some(stack) = self.unread.last().cloned() {
            if let Err(error) = self.add_groups(&toolkit.aws, &stack).await {
                self.warn(toolkit, format!("cannot find the logs of {}: {error}", stack.id));
            }
            self.unread.pop();
        }
        loop {
            if let Err(error) = self.poll(|line| toolkit.host.emit(Event::Log(&line))).await {
                self.warn(toolkit, format!("cannot read logs: {error}"));
            }
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }

    fn warn(&mut self, toolkit: &Toolkit, failure: String) {
        if self.last_failure.as_ref() != Some(&failure) {
            toolkit.notice(Notice::LogsUnreadable(self.last_failure.insert(failure)));
        }
    }

    /// Adds the groups that the deployed stack has now.
    async fn add_groups(&mut self, aws: &Aws, stack: &Stack) -> Result<(), AwsError> {
        let environment =
            aws.environment(stack.account.as_deref(), stack.region.as_deref()).await?;
        let reader = match &stack.lookup_role {
            Some(role) => aws.assume(&environment, role).await.ok(),
            None => None,
        };
        let clients = match reader {
            Some(clients) => clients,
            None => aws.clients(&environment, None).await?,
        };
        let mut pending = vec![stack.name.clone()];
        while let Some(stack) = pending.pop() {
            for name in group_names(&clients, &stack, &mut pending).await? {
                let group =
                    Group { clients: clients.clone(), from: self.started, seen: HashMap::new() };
                self.groups.entry((environment.clone(), name)).or_insert(group);
            }
        }
        Ok(())
    }

    /// Passes on the new lines of every group, and gives the last failure to read one. May be
    /// abandoned at any point without losing or repeating a line.
    async fn poll(&mut self, on: impl Fn(LogLine)) -> Result<(), AwsError> {
        let mut outcome = Ok(());
        // One at a time, as the account's rate limit for this call is low.
        for ((_, name), group) in &mut self.groups {
            match group.poll(name, &on).await {
                // A function has no log group until it first runs.
                Err(error) if error.code() != "ResourceNotFoundException" => outcome = Err(error),
                _ => {}
            }
        }
        outcome
    }
}

impl Group {
    async fn poll(&mut self, name: &str, on: &impl Fn(LogLine)) -> Result<(), AwsError> {
        let mut request = json!({ "logGroupName": name, "startTime": self.from, "limit": 1000 });
        for _ in 0..MAX_PAGES {
            let page = self.clients.json(Service::Logs, "FilterLogEvents", request.clone()).await?;
            for event in page["events"].as_array().into_iter().flatten() {
                let time = event["timestamp"].as_i64().unwrap_or(self.from);
                if self.seen.insert(event.to_string(), time).is_none() {
                    let message = event["message"].as_str().unwrap_or_default().trim_end();
                    on(LogLine { group: name.to_owned(), time, message: message.to_owned() });
                }
            }
            if page["nextToken"].is_null() {
                let newest = self.seen.values().max().copied().unwrap_or_default();
                self.advance(newest - OVERLAP_MILLISECONDS);
                return Ok(());
            }
            request["nextToken"] = page["nextToken"].clone();
        }
        // Pages may also be empty while the search goes on, and then nothing is to be skipped.
        if self.seen.len() >= 1000 {
            let message = "(too many lines; skipping ahead)".to_owned();
            on(LogLine { group: name.to_owned(), time: now(), message });
            self.advance(now());
        }
        Ok(())
    }

    fn advance(&mut self, from: i64) {
        self.from = self.from.max(from);
        self.seen.retain(|_, time| *time >= self.from);
    }
}

/// The log groups of one stack. Its nested stacks are added to `nested`.
async fn group_names(
    clients: &Clients,
    stack: &str,
    nested: &mut Vec<String>,
) -> Result<Vec<String>, AwsError> {
    let Some(stack) = stacks::describe_established(clients, stack).await? else {
        return Ok(Vec::new());
    };
    let (template, resources) = tokio::try_join!(
        stacks::template(clients, &stack.id, None, Stage::Original),
        stacks::resources(clients, &stack.id),
    )?;
    let users = Users::index(&template);
    let mut resolver = Resolver::new(clients, &stack, &resources, &template, &stack.parameters);
    let mut names = Vec::new();
    for (id, resource) in entries(&template["Resources"]) {
        let Ok(physical_id) = resolver.physical_id(id) else { continue };
        let is_noisy =
            || users.of(id).iter().any(|(_, user)| NOISY.iter().any(|it| user["Type"] == *it));
        match resource["Type"].as_str().unwrap_or_default() {
            NESTED_STACK => nested.push(physical_id.to_owned()),
            "AWS::Logs::LogGroup" if !is_noisy() => names.push(physical_id.to_owned()),
            FUNCTION => {
                let chosen = resolver.text(&resource["Properties"]["LoggingConfig"]["LogGroup"]);
                names.push(chosen.await.unwrap_or_else(|_| format!("/aws/lambda/{physical_id}")));
            }
            _ => {}
        }
    }
    Ok(names)
}

fn now() -> i64 {
    let elapsed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    i64::try_from(elapsed.as_millis()).unwrap_or(i64::MAX)
}
