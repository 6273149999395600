//! Seeded faults of a service that is only eventually consistent, and of a network that breaks.

use std::sync::Mutex;

use fastrand::Rng;

use crate::http::wire::Connection;
use crate::server::lock;
use crate::{Cut, Emulator, Request, Response, Verdict};

/// The most reads of one kind that lag behind one write.
const LAGGING_READS: usize = 4;

/// A [`Relay`](crate::Relay)'s hook that makes CloudFormation's reads lag and cuts replies short.
/// The same seed and the same requests give the same faults.
///
/// ```ignore
/// let faults = Unreliable::new(&emulator, seed).lagging(0.7).cutting(0.1);
/// relay.set_hook(move |request| faults.verdict(request));
/// ```
#[must_use]
pub struct Unreliable {
    emulator_url: String,
    lagging: f64,
    cutting: f64,
    random: Mutex<Rng>,
    stale: Mutex<Vec<Stale>>,
}

/// What a read gave just before a write.
struct Stale {
    action: &'static str,
    stack: String,
    /// The name and the ARN by which it can be asked for.
    names: Vec<String>,
    reply: Response,
    reads_left: usize,
    is_deleted_change_set: bool,
}

impl Unreliable {
    pub fn new(emulator: &Emulator, seed: u64) -> Self {
        Self {
            emulator_url: emulator.url().to_owned(),
            lagging: 0.0,
            cutting: 0.0,
            random: Mutex::new(Rng::with_seed(seed)),
            stale: Mutex::default(),
        }
    }

    /// After a write, each of the next few reads of the stack, of its events and of the change
    /// set has this chance of showing what was there before. So a new answer can be followed by
    /// an old one, an old status can come with a new entry in `LastOperations`, and a deleted
    /// change set can still hold its name.
    pub fn lagging(self, chance: f64) -> Self {
        Self { lagging: chance, ..self }
    }

    /// Each reply has this chance of ending at a random byte, with or without `Content-Length`.
    pub fn cutting(self, chance: f64) -> Self {
        Self { cutting: chance, ..self }
    }

    pub fn verdict(&self, request: &Request) -> Verdict {
        if self.lagging > 0.0 && request.service() == "cloudformation" {
            if let Some(reply) = self.stale_reply(request) {
                return Verdict::Reply(reply);
            }
            self.remember_before(request);
        }
        let mut random = lock(&self.random);
        if random.f64() >= self.cutting {
            return Verdict::Pass;
        }
        Verdict::Cut(if random.bool() { Cut::WithLength } else { Cut::WithoutLength }, random.f64())
    }

    fn stale_reply(&self, request: &Request) -> Option<Response> {
        let subject = request.param("ChangeSetName").or_else(|| request.param("StackName"))?;
        let stack = request.param("StackName");
        let is_creation = request.action == "CreateChangeSet";
        let mut all = lock(&self.stale);
        let stale = all.iter_mut().find(|it| {
            (it.action == request.action || (is_creation && it.is_deleted_change_set))
                && it.names.contains(&subject)
                && stack.as_deref().is_none_or(|stack| stack_name(stack) == it.stack)
                && it.reads_left > 0
        })?;
        stale.reads_left -= 1;
        (lock(&self.random).f64() < self.lagging).then(|| match is_creation {
            true => {
                let message = format!("ChangeSet [{subject}] already exists");
                Response::error(request, 400, "AlreadyExistsException", &message)
            }
            false => stale.reply.clone(),
        })
    }

    fn remember_before(&self, write: &Request) {
        let (is_operation, is_on_change_set) = match write.action.as_str() {
            "CreateStack" | "UpdateStack" | "DeleteStack" | "RollbackStack" => (true, false),
            "ExecuteChangeSet" => (true, true),
            "DeleteChangeSet" => (false, true),
            _ => return,
        };
        let mut stack = write.param("StackName");
        if is_on_change_set {
            let name = write.param("ChangeSetName").unwrap_or_default();
            let reply = self.read(write, "DescribeChangeSet", stack.as_deref(), Some(&name));
            let found = reply.value();
            let Some(id) = found["StackId"].as_str() else { return };
            stack = Some(id.to_owned());
            let names = [&found["ChangeSetName"], &found["ChangeSetId"]];
            let names = names.iter().filter_map(|name| Some(name.as_str()?.to_owned())).collect();
            self.keep(write, "DescribeChangeSet", id, names, reply);
        }
        let Some(stack) = stack.filter(|_| is_operation) else { return };
        let mut reply = self.read(write, "DescribeStacks", Some(&stack), None);
        let id = reply.value()["Stacks"][0]["StackId"].as_str().map(str::to_owned);
        let names: Vec<_> = id.into_iter().chain([stack_name(&stack).to_owned()]).collect();
        if lock(&self.random).bool() {
            reply = reply.replace("</StackStatus>", &self.new_operation(write));
        }
        self.keep(write, "DescribeStacks", &stack, names.clone(), reply);
        let events = self.read(write, "DescribeStackEvents", Some(&stack), None);
        self.keep(write, "DescribeStackEvents", &stack, names, events);
    }

    fn new_operation(&self, write: &Request) -> String {
        let kind = if write.action == "DeleteStack" { "DELETE_STACK" } else { "UPDATE_STACK" };
        let id = lock(&self.random).u128(..);
        format!(
            "</StackStatus><LastOperations><member><OperationType>{kind}</OperationType>\
             <OperationId>{id:032x}</OperationId></member></LastOperations>"
        )
    }

    fn keep(
        &self,
        write: &Request,
        action: &'static str,
        stack: &str,
        names: Vec<String>,
        reply: Response,
    ) {
        let stack = stack_name(stack).to_owned();
        let reads_left = lock(&self.random).usize(1..=LAGGING_READS);
        let is_deleted_change_set = write.action == "DeleteChangeSet";
        let mut all = lock(&self.stale);
        all.retain(|it| it.action != action || it.stack != stack);
        all.push(Stale { action, stack, names, reply, reads_left, is_deleted_change_set });
    }

    /// Reads with the credentials of `write`.
    fn read(
        &self,
        write: &Request,
        action: &str,
        stack: Option<&str>,
        change_set: Option<&str>,
    ) -> Response {
        let fields =
            [("Action", Some(action)), ("StackName", stack), ("ChangeSetName", change_set)];
        let mut form = form_urlencoded::Serializer::new(String::new());
        form.extend_pairs(fields.iter().filter_map(|(name, value)| Some((name, (*value)?))));
        let read = Request::new("POST", "/", write.headers.clone(), form.finish().into_bytes());
        let reply = Connection::open(&self.emulator_url).and_then(|mut open| open.send(&read));
        reply.unwrap_or_else(|error| panic!("the emulator did not answer {read:?}: {error}"))
    }
}

fn stack_name(name_or_arn: &str) -> &str {
    name_or_arn.split('/').nth(1).unwrap_or(name_or_arn)
}
