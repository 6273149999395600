//! Makes the emulator, which finishes at once, seem to take time and to limit rates as AWS does.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use kumiki_testkit::{Relay, Request, Response, Verdict};
use serde_json::Value;

const CHANGE_SET_TAKES: Duration = Duration::from_secs(2);
const STACK_TAKES: Duration = Duration::from_secs(8);

/// The requests a second that each CloudFormation action is allowed, and the burst above that.
const RATE: f64 = 10.0;
const BURST: f64 = 20.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rates {
    Unlimited,
    Limited,
}

/// A change set's creation, or its execution.
struct Operation {
    ends: Instant,
    /// How long after its end the CLI first asked and was told so.
    noticed_after: Option<Duration>,
}

/// The operations of one kind, by stack name.
#[derive(Default)]
pub struct Operations(HashMap<String, Operation>);

impl Operations {
    fn start(&mut self, stack: String, takes: Duration) {
        self.0.insert(stack, Operation { ends: Instant::now() + takes, noticed_after: None });
    }

    fn is_running(&self, stack: &str) -> bool {
        self.0.get(stack).is_some_and(|operation| Instant::now() < operation.ends)
    }

    /// Answers the CLI's question whether it still runs, and notes when the answer is first no.
    fn poll(&mut self, stack: &str) -> bool {
        let running = self.is_running(stack);
        if let Some(operation) = self.0.get_mut(stack).filter(|_| !running) {
            operation.noticed_after.get_or_insert(operation.ends.elapsed());
        }
        running
    }

    pub fn delays(&self) -> Vec<Duration> {
        self.0.values().filter_map(|operation| operation.noticed_after).collect()
    }
}

#[derive(Default)]
pub struct State {
    pub change_sets: Operations,
    pub stacks: Operations,
    pub throttled: usize,
    /// The stack of each change set, by the latter's ARN.
    owners: HashMap<String, String>,
    /// Each action's tokens, and when they were counted.
    buckets: HashMap<String, (f64, Instant)>,
}

#[derive(Clone, Default)]
pub struct Pace(Arc<Mutex<State>>);

impl Pace {
    pub fn install(relay: &Relay, rates: Rates) -> Self {
        let pace = Self::default();
        let hook = pace.clone();
        relay.set_hook(move |request| hook.decide(request, rates));
        pace
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("no hook panicked")
    }

    fn decide(&self, request: &Request, rates: Rates) -> Verdict {
        if request.service() != "cloudformation" {
            return Verdict::Pass;
        }
        if rates == Rates::Limited && !self.state().admit(&request.action) {
            return Verdict::Reply(Response::throttled(request));
        }
        let (pace, request) = (self.clone(), request.clone());
        Verdict::rewrite(move |reply| {
            if !reply.is_success() {
                return reply;
            }
            let mut result = reply.value();
            pace.state().hold_back(&request, &mut result);
            Response::query(&request.action, &result)
        })
    }
}

impl State {
    fn admit(&mut self, action: &str) -> bool {
        let now = Instant::now();
        let (tokens, counted) = self.buckets.entry(action.to_owned()).or_insert((BURST, now));
        *tokens = BURST.min(*tokens + RATE * (now - *counted).as_secs_f64());
        *counted = now;
        if *tokens < 1.0 {
            self.throttled += 1;
            return false;
        }
        *tokens -= 1.0;
        true
    }

    /// Notes what starts, and edits out of a reply the end of what should still be running.
    fn hold_back(&mut self, request: &Request, result: &mut Value) {
        match request.action.as_str() {
            "CreateChangeSet" => {
                let stack = self.stack_of(request);
                self.owners.insert(text(result, "Id").to_owned(), stack.clone());
                self.change_sets.start(stack, CHANGE_SET_TAKES);
            }
            "ExecuteChangeSet" => self.stacks.start(self.stack_of(request), STACK_TAKES),
            "DescribeChangeSet" if self.change_sets.poll(text(result, "StackName")) => {
                result["Status"] = "CREATE_IN_PROGRESS".into();
                result["ExecutionStatus"] = "UNAVAILABLE".into();
            }
            "DescribeStacks" => self.hold_back_stacks(&mut result["Stacks"]),
            "ListStacks" => self.hold_back_stacks(&mut result["StackSummaries"]),
            "DescribeStackEvents" => {
                if let Some(events) = result["StackEvents"].as_array_mut() {
                    events.retain(|event| {
                        let is_end = event["ResourceType"] == "AWS::CloudFormation::Stack"
                            && event["ResourceStatus"] == "CREATE_COMPLETE";
                        !(is_end && self.stacks.poll(text(event, "StackName")))
                    });
                }
            }
            _ => {}
        }
    }

    fn hold_back_stacks(&mut self, stacks: &mut Value) {
        for stack in stacks.as_array_mut().into_iter().flatten() {
            if self.stacks.poll(text(stack, "StackName")) {
                stack["StackStatus"] = "CREATE_IN_PROGRESS".into();
            }
        }
    }

    /// The stack's name, which a request gives as such, as an ARN, or through a change set's ARN.
    fn stack_of(&self, request: &Request) -> String {
        let owner = request.param("ChangeSetName").and_then(|set| self.owners.get(&set).cloned());
        let stack = owner.or_else(|| request.param("StackName")).unwrap_or_default();
        stack.split('/').nth(1).unwrap_or(&stack).to_owned()
    }
}

fn text<'a>(value: &'a Value, field: &str) -> &'a str {
    value[field].as_str().unwrap_or_default()
}
