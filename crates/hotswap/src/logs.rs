//! Follows the CloudWatch logs of a stack's functions and log groups.

use std::collections::HashMap;
use std::time::{SystemTime, UNIX_EPOCH};

use indexmap::IndexMap;
use kumiki_assembly::Stack;
use kumiki_aws::{Aws, AwsError, Clients, Environment, Service};
use serde_json::json;

use crate::Error;
use crate::deployed::Deployed;
use crate::kinds::FUNCTION;
use crate::references::Users;
use crate::resolve::Resolver;
use crate::templates::{items, members, type_of};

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
pub struct LogTail {
    started: i64,
    groups: IndexMap<(Environment, String), Group>,
}

struct Group {
    clients: Clients,
    from: i64,
    /// The time of each event in the overlap, by its text.
    seen: HashMap<String, i64>,
}

impl LogTail {
    pub fn from_now() -> Self {
        Self { started: now(), groups: IndexMap::new() }
    }

    /// Adds the groups that the deployed stack has now.
    pub async fn follow(&mut self, aws: &Aws, stack: &Stack) -> Result<(), Error> {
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
        let root = Deployed::read(&clients, &stack.name).await?;
        let mut pending: Vec<&Deployed> = root.iter().collect();
        while let Some(deployed) = pending.pop() {
            pending.extend(deployed.nested.values());
            for name in group_names(&clients, deployed).await {
                let group =
                    Group { clients: clients.clone(), from: self.started, seen: HashMap::new() };
                self.groups.entry((environment.clone(), name)).or_insert(group);
            }
        }
        Ok(())
    }

    /// Passes on the new lines of every group, and gives the last failure to read one. May be
    /// abandoned at any point without losing or repeating a line.
    pub async fn poll(&mut self, on: impl Fn(LogLine)) -> Result<(), AwsError> {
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
            for event in items(&page["events"]) {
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

async fn group_names(clients: &Clients, deployed: &Deployed) -> Vec<String> {
    let users = Users::index(&deployed.template);
    let mut resolver = Resolver::new(clients, deployed, &deployed.template);
    let mut names = Vec::new();
    for (id, resource) in members(&deployed.template["Resources"]) {
        let Some(physical_id) = deployed.physical_id(id) else { continue };
        let is_noisy = || users.of(id).iter().any(|(_, user)| NOISY.contains(&type_of(user)));
        match type_of(resource) {
            "AWS::Logs::LogGroup" if !is_noisy() => names.push(physical_id.to_owned()),
            FUNCTION => {
                let chosen = resolver.text(&resource["Properties"]["LoggingConfig"]["LogGroup"]);
                names.push(chosen.await.unwrap_or_else(|_| format!("/aws/lambda/{physical_id}")));
            }
            _ => {}
        }
    }
    names
}

fn now() -> i64 {
    let elapsed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    i64::try_from(elapsed.as_millis()).unwrap_or(i64::MAX)
}
