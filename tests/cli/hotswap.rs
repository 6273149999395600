//! `deploy --hotswap` and `--hotswap-fallback`.

mod every_type;
mod planned;
mod restoring;
mod scripted;
mod waiting;

use kumiki_testkit::{AssemblyBuilder, Emulator, FileAsset, Output, Relay, Sandbox, StackBuilder};
use serde_json::{Value, json};

/// An assembly with the one stack `App`, and an emulator behind a relay.
struct Project {
    emulator: Emulator,
    relay: Relay,
    sandbox: Sandbox,
}

impl Project {
    fn new() -> Self {
        let emulator = Emulator::bootstrapped();
        let relay = Relay::start(emulator.url());
        let mut sandbox = Sandbox::new().using(relay.url());
        sandbox.set_env("KUMIKI_RETRY_BASE_MS", "1");
        sandbox.write_json("cdk.json", &json!({ "app": "cdk.out" }));
        Self { emulator, relay, sandbox }
    }

    fn deployed(stack: StackBuilder) -> Self {
        let project = Self::new();
        project.write(stack);
        project.deploy(&[]).assert_success();
        project
    }

    fn write(&self, stack: StackBuilder) {
        AssemblyBuilder::new().stack(stack).write(self.sandbox.path("cdk.out"));
    }

    /// Afterwards the relay's log holds this run's requests alone.
    fn deploy(&self, flags: &[&str]) -> Output {
        self.relay.clear();
        self.sandbox.kumiki_command(["deploy", "--require-approval", "never"]).args(flags).run()
    }

    fn hotswap(&self, stack: StackBuilder) -> Output {
        self.write(stack);
        self.deploy(&["--hotswap"])
    }

    fn greeting(&self) -> Value {
        self.emulator.invoke("greeter", &json!({}))
    }
}

fn stack(resources: Value) -> StackBuilder {
    StackBuilder::new("App", json!({ "Resources": resources }))
}

fn handler(greeting: &str) -> String {
    format!("exports.handler = async () => '{greeting}';")
}

fn greeter(greeting: &str) -> Value {
    json!({ "Type": "AWS::Lambda::Function", "Properties": {
        "FunctionName": "greeter",
        "Runtime": "nodejs22.x",
        "Handler": "index.handler",
        "Role": "arn:aws:iam::123456789012:role/greeter",
        "Code": { "ZipFile": handler(greeting) },
    } })
}

fn saying(greeting: &str) -> StackBuilder {
    stack(json!({ "Fn": greeter(greeting) }))
}

fn with(mut resource: Value, property: &str, value: Value) -> Value {
    resource["Properties"][property] = value;
    resource
}

#[test]
fn new_code_is_published_and_answers_without_a_change_set() {
    let zipped = |greeting| {
        let code = FileAsset::zip(&[("index.js", &handler(greeting))]);
        stack(json!({ "Fn": with(greeter(""), "Code", code.code()) })).asset(&code)
    };
    let project = Project::deployed(zipped("one"));

    project.hotswap(zipped("two")).assert_success().assert_stderr_contains("hotswapped 1 resource");

    assert_eq!(project.greeting(), "two");
    assert_eq!(project.relay.count("CreateChangeSet"), 0);
    project.hotswap(zipped("two")).assert_success().assert_stderr_contains("no changes");
    assert_eq!(project.relay.count("UpdateFunctionCode"), 0);
}

#[test]
fn what_cannot_be_swapped_is_listed_until_a_fallback_deploys_it() {
    let project = Project::deployed(saying("one"));
    let wider = stack(json!({ "Fn": greeter("two"), "Topic": { "Type": "AWS::SNS::Topic" } }));
    project.write(wider);

    for _ in 0..2 {
        let output = project.deploy(&["--hotswap"]).assert_success().assert_lacks("no changes");
        output.assert_stderr_contains("cannot be hotswapped").assert_stderr_contains("Topic");
    }
    assert_eq!(project.greeting(), "two");
    assert!(!project.emulator.resources("App").contains_key("Topic"));

    project.deploy(&["--hotswap-fallback"]).assert_success().assert_contains("falling back");
    assert!(project.emulator.resources("App").contains_key("Topic"));
}

#[test]
fn a_stack_that_is_not_deployed_is_created_only_by_a_fallback() {
    let project = Project::new();
    project.hotswap(saying("one")).assert_stderr_contains("it is not deployed");
    assert_eq!(project.emulator.stack_status("App"), None);

    project.deploy(&["--hotswap-fallback"]).assert_success();
    assert_eq!(project.greeting(), "one");
}
