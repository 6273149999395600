//! A ready-made assembly, deployed to an emulator through a relay.

use kumiki_testkit::*;
use serde_json::{Value, json};

/// A visibility timeout that SQS refuses, so that the queue fails at once.
pub const TOO_LONG: u32 = 999_999;

pub struct Project {
    pub aws: Emulator,
    pub relay: Relay,
    pub sandbox: Sandbox,
}

impl Project {
    pub fn new() -> Self {
        let aws = Emulator::bootstrapped();
        let relay = Relay::start(aws.url());
        let mut sandbox = Sandbox::new().using(relay.url());
        sandbox.set_env("KUMIKI_RETRY_BASE_MS", "5");
        sandbox.write_json("cdk.json", &json!({ "app": "out" }));
        Self { aws, relay, sandbox }
    }

    /// Makes these stacks the app, and forgets the requests so far.
    pub fn app(&self, stacks: impl IntoIterator<Item = StackBuilder>) -> &Self {
        let app = stacks.into_iter().fold(AssemblyBuilder::new(), AssemblyBuilder::stack);
        app.write(self.sandbox.path("out"));
        self.relay.clear();
        self
    }

    /// Makes one stack, `Shop`, the app.
    pub fn shop(&self, template: Value) -> &Self {
        self.app([StackBuilder::new("Shop", template)])
    }

    /// Runs a command line that is split at its spaces.
    #[track_caller]
    pub fn run(&self, line: &str) -> Output {
        self.command(line).run()
    }

    pub fn command(&self, line: &str) -> Run {
        self.sandbox.kumiki_command(line.split(' '))
    }

    #[track_caller]
    pub fn assert_status(&self, stack: &str, status: &str) {
        assert_eq!(self.aws.settled_status(stack).as_deref(), Some(status), "{stack}");
    }

    /// The stack named in each request for an action.
    pub fn stacks_of(&self, action: &str) -> Vec<String> {
        let names =
            self.relay.requests_for(action).into_iter().filter_map(|it| it.param("StackName"));
        names.map(|name| name.split('/').nth(1).unwrap_or(&name).to_owned()).collect()
    }

    #[track_caller]
    pub fn assert_nothing_was_started(&self) {
        for action in ["ExecuteChangeSet", "CreateStack", "UpdateStack", "DeleteStack"] {
            assert_eq!(self.relay.count(action), 0, "{action}");
        }
    }

    /// Lets the operation that [`gated`] holds go on.
    pub fn open_gate(&self, stack: &str) {
        let signal = [
            ("StackName", stack),
            ("LogicalResourceId", "Gate"),
            ("UniqueId", "test"),
            ("Status", "SUCCESS"),
        ];
        wait_until("the gate to take a signal", || {
            self.aws.try_query("cloudformation", "SignalResource", &signal).is_success()
        });
    }
}

pub fn queue(timeout: u32) -> Value {
    json!({
        "Resources": { "Queue": {
            "Type": "AWS::SQS::Queue",
            "Properties": { "VisibilityTimeout": timeout },
        } },
        "Outputs": { "Timeout": { "Value": timeout.to_string() } },
    })
}

/// `template` with a resource that stays in progress until [`Project::open_gate`].
pub fn gated(mut template: Value) -> Value {
    template["Resources"]["Gate"] = json!({
        "Type": "AWS::CloudFormation::WaitCondition",
        "CreationPolicy": { "ResourceSignal": { "Count": 1, "Timeout": "PT10M" } },
    });
    template
}
