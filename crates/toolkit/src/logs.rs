//! Reads and follows the CloudWatch logs of a stack's functions and log groups.

use std::cell::RefCell;
use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, ensure};
use futures_util::FutureExt;
use indexmap::IndexMap;
use kumiki_assembly::{ConstructPaths, Stack};
use kumiki_aws::stacks::{self, Stage};
use kumiki_aws::{Aws, AwsError, Clients, Environment, Service};
use kumiki_hotswap::{FUNCTION, Resolver, Users};
use kumiki_template::entries;
use kumiki_template::table::NESTED_STACK;
use serde_json::{Value, json};

use crate::{Error, Event, Notice, Selection, Toolkit};

/// Logs never end, so they are read at a steady rate.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// The log groups of these are not the app's own words, and are far too busy.
const NOISY: [&str; 3] = ["AWS::CloudTrail::Trail", "AWS::CodeBuild::Project", "AWS::EC2::FlowLog"];

/// Streams deliver out of order, so each poll reads again this far behind the newest line.
const OVERLAP_MILLISECONDS: i64 = 15_000;

/// The most pages read from one group in one poll. A busier group is skipped forward.
const MAX_PAGES: usize = 5;

/// The same for what was logged before the command began.
const MAX_PAGES_OF_HISTORY: usize = 100;

pub struct LogsRequest {
    /// A construct's path, or any run of its ids; without one, all of the app's stacks.
    pub construct: Option<String>,
    /// How far back to begin.
    pub since: Duration,
    pub follow: bool,
}

impl Toolkit {
    /// Reports the lines so far in the order of their times, and then perhaps new ones for ever.
    pub async fn logs(&self, request: &LogsRequest) -> Result<()> {
        let wanted = request.construct.as_deref().map(|path| path.trim_matches('/'));
        self.project.source()?;
        let mut stacks = self.stacks_or_names(Selection::inspect(&[])).await?;
        stacks.retain(|stack| wanted.is_none_or(|wanted| may_hold(stack, wanted)));
        let mut tail = LogTail::since(request.since);
        let mut found = Ok(());
        for stack in &stacks {
            let added = tail.add_groups(&self.aws, stack, wanted).boxed_local().await;
            found =
                found.and(added.with_context(|| format!("cannot find the logs of {}", stack.id)));
        }
        let place = wanted.map_or("is in the app".into(), |it| format!("is at or below {it}"));
        ensure!(!tail.groups.is_empty() || found.is_err(), Error::NoLogs(place));

        let history = RefCell::new(Vec::new());
        let read = tail.poll(MAX_PAGES_OF_HISTORY, |line| history.borrow_mut().push(line)).await;
        let mut history = history.into_inner();
        history.sort_by_key(|line| line.time);
        history.iter().for_each(|line| self.host.emit(Event::Log(line)));
        let read = found.and(read.map_err(Into::into));
        if request.follow {
            read.unwrap_or_else(|error| self.host.emit(Event::Failure(&error)));
            match tail.report(self).boxed_local().await {}
        }
        read
    }
}

/// Whether `wanted` is a run of whole ids in `path`.
fn is_within(path: &str, wanted: &str) -> bool {
    format!("/{path}/").contains(&format!("/{wanted}/"))
}

fn may_hold(stack: &Stack, wanted: &str) -> bool {
    fn holds(paths: &ConstructPaths, wanted: &str) -> bool {
        paths.iter().any(|(id, construct)| {
            is_within(&construct.path, wanted)
                || paths.nested(id).is_some_and(|it| holds(it, wanted))
        })
    }
    is_within(&stack.id, wanted) || stack.construct_paths().is_ok_and(|paths| holds(paths, wanted))
}

pub struct LogLine {
    /// The path of the function or the log group.
    pub construct: String,
    /// The name of the log group.
    pub group: String,
    /// Milliseconds since 1970.
    pub time: i64,
    pub message: String,
}

/// Gives each line once, from the time that it was given.
pub(crate) struct LogTail {
    started: i64,
    groups: IndexMap<(Environment, String), Group>,
    /// Their log groups are looked for between rounds, so that no round waits for it.
    unread: Vec<Arc<Stack>>,
    /// A failure that lasts is reported once.
    last_failure: Option<String>,
}

struct Group {
    /// Where the search goes on, if the last poll did not finish it.
    next_token: Option<Value>,
    construct: String,
    clients: Clients,
    from: i64,
    /// The time of each event in the overlap, by its text.
    seen: HashMap<String, i64>,
}

impl LogTail {
    pub fn since(ago: Duration) -> Self {
        let started = (now() - i64::try_from(ago.as_millis()).unwrap_or(i64::MAX)).max(0);
        Self { started, groups: IndexMap::new(), unread: Vec::new(), last_failure: None }
    }

    pub fn follow(&mut self, stacks: Vec<Arc<Stack>>) {
        self.unread = stacks;
    }

    /// Reports new lines until it is dropped.
    pub async fn report(&mut self, toolkit: &Toolkit) -> Infallible {
        while let Some(stack) = self.unread.last().cloned() {
            if let Err(error) = self.add_groups(&toolkit.aws, &stack, None).await {
                self.warn(toolkit, format!("cannot find the logs of {}: {error}", stack.id));
            }
            self.unread.pop();
        }
        loop {
            if let Err(error) =
                self.poll(MAX_PAGES, |line| toolkit.host.emit(Event::Log(&line))).await
            {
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

    /// Adds the groups that the deployed stack has now: those of the `wanted` construct, or else
    /// all that are not noisy.
    async fn add_groups(
        &mut self,
        aws: &Aws,
        stack: &Stack,
        wanted: Option<&str>,
    ) -> Result<(), AwsError> {
        let environment =
            aws.environment(stack.account.as_deref(), stack.region.as_deref()).await?;
        let clients = aws.reader(&environment, stack.lookup_role.as_ref()).await?;
        let mut pending = vec![(stack.name.clone(), stack.construct_paths().ok())];
        while let Some((name, paths)) = pending.pop() {
            for (id, source) in sources(&clients, &name).await? {
                let known = paths.and_then(|paths| paths.get(&id));
                let construct = known.map_or(format!("{}/{id}", stack.id), |it| it.path.clone());
                let is_wanted = |is_noisy: bool| match wanted.filter(|it| !is_within(&stack.id, it))
                {
                    Some(wanted) => is_within(&construct, wanted),
                    None => !is_noisy,
                };
                match source {
                    Source::Stack(arn) => pending.push((arn, paths.and_then(|it| it.nested(&id)))),
                    Source::Group { name, is_noisy } if is_wanted(is_noisy) => {
                        let construct = construct.trim_end_matches("/Resource").to_owned();
                        let (clients, seen) = (clients.clone(), HashMap::new());
                        let group = Group {
                            next_token: None,
                            construct,
                            clients,
                            from: self.started,
                            seen,
                        };
                        self.groups.entry((environment.clone(), name)).or_insert(group);
                    }
                    Source::Group { .. } => {}
                }
            }
        }
        Ok(())
    }

    /// Passes on the new lines of every group, and gives the last failure to read one. May be
    /// abandoned at any point without losing or repeating a line.
    async fn poll(&mut self, pages: usize, on: impl Fn(LogLine)) -> Result<(), AwsError> {
        let mut outcome = Ok(());
        // One at a time, as the account's rate limit for this call is low.
        for ((_, name), group) in &mut self.groups {
            match group.poll(name, pages, &on).await {
                // A function has no log group until it first runs.
                Err(error) if error.code() != "ResourceNotFoundException" => outcome = Err(error),
                _ => {}
            }
        }
        outcome
    }
}

impl Group {
    async fn poll(
        &mut self,
        name: &str,
        pages: usize,
        on: &impl Fn(LogLine),
    ) -> Result<(), AwsError> {
        let mut request = json!({ "logGroupName": name, "startTime": self.from, "limit": 1000 });
        for _ in 0..pages {
            // A token that is refused must not be tried for ever.
            self.next_token.take().into_iter().for_each(|token| request["nextToken"] = token);
            let page = self.clients.json(Service::Logs, "FilterLogEvents", request.clone()).await?;
            for event in page["events"].as_array().into_iter().flatten() {
                let time = event["timestamp"].as_i64().unwrap_or(self.from);
                if self.seen.insert(event.to_string(), time).is_none() {
                    let message = event["message"].as_str().unwrap_or_default().trim_end();
                    on(self.line(name, time, message));
                }
            }
            if page["nextToken"].is_null() {
                let newest = self.seen.values().max().copied().unwrap_or_default();
                self.advance(newest - OVERLAP_MILLISECONDS);
                return Ok(());
            }
            self.next_token = Some(page["nextToken"].clone());
        }
        // Pages may also be empty while the search goes on, and then nothing is to be skipped.
        if self.seen.len() >= 1000 {
            on(self.line(name, now(), "(too many lines; skipping ahead)"));
            self.next_token = None;
            self.advance(now());
        } else if pages == MAX_PAGES_OF_HISTORY {
            on(self.line(name, now(), "(the search is not finished; later lines are missing)"));
        }
        Ok(())
    }

    fn line(&self, group: &str, time: i64, message: &str) -> LogLine {
        LogLine {
            construct: self.construct.clone(),
            group: group.into(),
            time,
            message: message.into(),
        }
    }

    fn advance(&mut self, from: i64) {
        self.from = self.from.max(from);
        self.seen.retain(|_, time| *time >= self.from);
    }
}

/// A resource that leads to logs.
enum Source {
    Group {
        name: String,
        is_noisy: bool,
    },
    /// A nested stack, by its ARN.
    Stack(String),
}

/// Those of one stack, by logical id. Functions come first, to give a group that is theirs its name.
async fn sources(clients: &Clients, stack: &str) -> Result<Vec<(String, Source)>, AwsError> {
    let Some(stack) = stacks::describe_established(clients, stack).await? else {
        return Ok(Vec::new());
    };
    let (template, resources) = tokio::try_join!(
        stacks::template(clients, &stack.id, None, Stage::Processed),
        stacks::resources(clients, &stack.id),
    )?;
    let users = Users::index(&template);
    let mut resolver = Resolver::new(clients, &stack, &resources, &template, &stack.parameters);
    let (mut functions, mut others) = (Vec::new(), Vec::new());
    for (id, resource) in entries(&template["Resources"]) {
        let Ok(name) = resolver.physical_id(id).map(str::to_owned) else { continue };
        match resource["Type"].as_str().unwrap_or_default() {
            NESTED_STACK => others.push((id.clone(), Source::Stack(name))),
            "AWS::Logs::LogGroup" => {
                let is_noisy =
                    users.of(id).iter().any(|(_, user)| NOISY.iter().any(|it| user["Type"] == *it));
                others.push((id.clone(), Source::Group { name, is_noisy }));
            }
            FUNCTION | "AWS::Serverless::Function" => {
                let chosen = resolver.text(&resource["Properties"]["LoggingConfig"]["LogGroup"]);
                let name = chosen.await.unwrap_or_else(|_| format!("/aws/lambda/{name}"));
                functions.push((id.clone(), Source::Group { name, is_noisy: false }));
            }
            _ => {}
        }
    }
    functions.append(&mut others);
    Ok(functions)
}

fn now() -> i64 {
    let elapsed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    i64::try_from(elapsed.as_millis()).unwrap_or(i64::MAX)
}
