//! The handlers of custom resources, run by Node from the assets that an app stages.

use kumiki_cdk::App;
use kumiki_cdk::custom_resources::{AwsCustomResource, Provider, SdkCall, StackProvider};
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_testkit::{Sandbox, repository};
use serde_json::{Value, json};

use crate::{app, assert_problems, synthesized};

pub const NEVER_CREATED: &str = "AWSCDK::CustomResourceProviderFramework::CREATE_FAILED";

/// The synthesized stack `Main`, whose functions can be run.
pub struct Deployed {
    pub assembly: Sandbox,
    template: Value,
}

impl Deployed {
    pub fn of(app: &App) -> Self {
        let assembly = synthesized(app);
        Self { template: assembly.read_json("Main.template.json"), assembly }
    }

    /// The properties of the first resource that has this in its logical id, and of this type.
    pub fn properties(&self, id: &str, resource_type: &str) -> &Value {
        let mut resources = self.template["Resources"].as_object().unwrap().iter();
        let found = resources.find(|(key, body)| key.contains(id) && body["Type"] == resource_type);
        &found.unwrap().1["Properties"]
    }

    /// What `handlers.js` prints for this job, which has the `event` and may have more.
    pub fn run(&self, function: &str, mut job: Value) -> Value {
        let function = self.properties(function, "AWS::Lambda::Function");
        let hash = function["Code"]["S3Key"].as_str().unwrap().trim_end_matches(".zip");
        job["folder"] = json!(self.assembly.path(format!("asset.{hash}")));
        job["handler"] = function["Handler"].clone();
        let script = repository().join("crates/cdk/tests/behaviour/handlers.js");
        let node = self.assembly.command("node").arg(script);
        node.arg(self.assembly.write_json("job.json", &job)).run().assert_success().json()
    }
}

/// CloudFormation's event. The resource's physical id is `old`, unless it is being created.
pub fn event(request_type: &str, properties: Value) -> Value {
    let mut event = json!({
        "RequestType": request_type,
        "ResponseURL": "RESPONSE-URL",
        "StackId": "stack",
        "RequestId": "request",
        "LogicalResourceId": "Logical",
        "ResourceProperties": properties,
    });
    if request_type != "Create" {
        event["PhysicalResourceId"] = "old".into();
    }
    event
}

/// Asserts that CloudFormation got one response, with this status and physical id, and gives it.
#[track_caller]
pub fn response<'a>(seen: &'a Value, status: &str, id: &str) -> &'a Value {
    assert_eq!(seen["responses"].as_array().unwrap().len(), 1, "{seen:#}");
    let response = &seen["responses"][0];
    let got = ["Status", "PhysicalResourceId", "StackId", "RequestId", "LogicalResourceId"];
    assert_eq!(
        got.map(|key| &response[key]),
        [status, id, "stack", "request", "Logical"],
        "{seen:#}"
    );
    response
}

fn stack_provider(source: &str) -> Deployed {
    let (app, stack) = app();
    StackProvider::new("Custom::Test", source).get_or_add(&stack);
    Deployed::of(&app)
}

#[test]
fn a_handler_is_answered_for() {
    let deployed = stack_provider(
        "exports.handler = async (event) => {
            console.log(event.ResponseURL);
            const { Throw, Return } = event.ResourceProperties;
            if (Throw) throw new Error(Throw);
            return Return;
        };",
    );
    let run = |event| deployed.run("Handler", json!({ "event": event }));

    let result = json!({ "PhysicalResourceId": "new", "Data": { "A": "secret" }, "NoEcho": true });
    let seen = run(event("Create", json!({ "Return": result })));
    let made = response(&seen, "SUCCESS", "new");
    assert_eq!((&made["Data"], &made["NoEcho"]), (&result["Data"], &json!(true)));
    assert_eq!(seen["log"], "...\n");
    response(&run(event("Create", json!({}))), "SUCCESS", "request");
    response(&run(event("Update", json!({}))), "SUCCESS", "old");
    response(&run(event("Update", json!({ "Throw": "é".repeat(5_000) }))), "FAILED", "old");
    response(&run(event("Delete", json!({ "Return": result }))), "FAILED", "old");

    let failing = json!({ "Throw": "no room" });
    let seen = run(event("Create", failing.clone()));
    assert_eq!(response(&seen, "FAILED", NEVER_CREATED)["Reason"], "no room");
    let mut cleanup = event("Delete", failing);
    cleanup["PhysicalResourceId"] = NEVER_CREATED.into();
    response(&run(cleanup), "SUCCESS", NEVER_CREATED);

    let job = json!({ "event": event("Update", json!({})), "refusals": 2 });
    response(&deployed.run("Handler", job), "SUCCESS", "old");
}

#[test]
fn a_handler_that_does_not_load_fails_the_resource() {
    let job = json!({ "event": event("Update", json!({})) });
    response(&stack_provider("this is not JavaScript").run("Handler", job), "FAILED", "old");
}

fn provider() -> Deployed {
    let (app, stack) = app();
    let own = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let own = stack.add("Own", own);
    stack.add("Provider", Provider::new(&own).is_complete(&own));
    Deployed::of(&app)
}

#[test]
fn a_provider_passes_on_what_the_function_says() {
    let deployed = provider();
    let run = |request_type, replies: Value| {
        let env = json!({ "USER_ON_EVENT_FUNCTION_ARN": "own" });
        let replies = json!({ "lambda Invoke": replies });
        let event = event(request_type, json!({ "A": "1" }));
        deployed.run("onEvent", json!({ "event": event, "env": env, "replies": replies }))
    };
    let seen = run("Update", json!([{ "Payload": { "Data": { "B": 2 } } }]));
    assert_eq!(response(&seen, "SUCCESS", "old")["Data"], json!({ "B": 2 }));
    let sent: Value = seen["calls"][0]["input"]["Payload"].as_str().unwrap().parse().unwrap();
    assert_eq!(sent, event("Update", json!({ "A": "1" })));

    let seen = run(
        "Create",
        json!([{ "FunctionError": "Unhandled", "Payload": { "errorMessage": "no" } }]),
    );
    assert_eq!(response(&seen, "FAILED", NEVER_CREATED)["Reason"], "no (in own)");

    let seen =
        run("Delete", json!([{ "throws": "ResourceNotReadyException" }, { "Payload": null }]));
    response(&seen, "SUCCESS", "old");
    assert_eq!(seen["calls"][1]["call"], "lambda waitUntilFunctionActiveV2");
    response(&run("Delete", json!([{ "throws": "AccessDeniedException" }])), "FAILED", "old");
}

#[test]
fn a_provider_waits_until_the_work_is_complete() {
    let deployed = provider();
    let env = json!({
        "USER_ON_EVENT_FUNCTION_ARN": "first",
        "USER_IS_COMPLETE_FUNCTION_ARN": "second",
        "WAITER_STATE_MACHINE_ARN": "waiter",
    });
    let run = |function, event: &Value, payload: Value, start: Value| {
        let replies =
            json!({ "lambda Invoke": [{ "Payload": payload }], "sfn StartExecution": [start] });
        deployed.run(function, json!({ "event": event, "env": env, "replies": replies }))
    };
    let create = event("Create", json!({ "Password": "secret" }));
    let made = json!({ "PhysicalResourceId": "new", "Data": { "A": 1 } });
    let unstarted = run("onEvent", &create, made.clone(), json!({ "throws": "Throttling" }));
    response(&unstarted, "FAILED", "new");
    let seen = run("onEvent", &create, made, json!({}));
    assert_eq!(seen["responses"], json!([]));
    let state: Value = seen["calls"][1]["input"]["input"].as_str().unwrap().parse().unwrap();

    let seen =
        run("isComplete", &state, json!({ "IsComplete": true, "Data": { "B": 2 } }), json!({}));
    assert_eq!(response(&seen, "SUCCESS", "new")["Data"], json!({ "A": 1, "B": 2 }));
    assert_eq!(seen["calls"][0]["input"]["FunctionName"], "second");

    let seen = run("isComplete", &state, json!({ "IsComplete": false }), json!({}));
    assert_eq!(seen["responses"], json!([]));
    assert!(!seen["threw"].as_str().unwrap().contains("secret"));
    let caught = json!({ "Cause": json!({ "errorMessage": seen["threw"] }).to_string() });
    response(&run("onTimeout", &caught, json!({}), json!({})), "FAILED", "new");
}

/// The function of a resource with these calls, and the properties that it is sent.
fn calling(resource: AwsCustomResource) -> (Deployed, Value) {
    let (app, stack) = app();
    stack.set_context("@aws-cdk/customresources:installLatestAwsSdkDefault", false);
    stack.add("Call", resource.allow_calls_on(["*"]));
    let deployed = Deployed::of(&app);
    let properties = deployed.properties("Call", "Custom::AWS").clone();
    (deployed, properties)
}

#[test]
fn each_event_makes_its_call() {
    let create = SdkCall::new("CloudWatchLogs", "createThing")
        .parameters(kumiki_cdk::json!({ "Size": 1 }))
        .physical_id_from("Things.0.Id")
        .output_paths(["Things"])
        .region("eu-west-1")
        .assume_role("role")
        .external_id("x");
    let delete = SdkCall::new("@aws-sdk/client-ssm", "CancelCommand")
        .parameters(kumiki_cdk::json!({ "Ids": [SdkCall::PHYSICAL_ID] }))
        .ignore_errors("^NotFound");
    let (deployed, properties) =
        calling(AwsCustomResource::new().on_create(create).on_delete(delete));
    let run = |request_type, reply: Value| {
        let replies =
            json!({ "cloudwatch-logs CreateThing": [reply], "ssm CancelCommand": [reply] });
        let event = event(request_type, properties.clone());
        deployed.run("AWS679f", json!({ "event": event, "replies": replies }))
    };

    let seen = run("Create", json!({ "Things": [{ "Id": "a", "Payload": 1 }], "Secret": "s" }));
    let data = json!({ "Things.0.Id": "a", "Things.0.Payload": 1 });
    assert_eq!(response(&seen, "SUCCESS", "a")["Data"], data);
    let call = &seen["calls"][0];
    assert_eq!((&call["input"], &call["region"]), (&json!({ "Size": 1 }), &json!("eu-west-1")));
    assert_eq!(
        [&call["credentials"]["RoleArn"], &call["credentials"]["ExternalId"]],
        ["role", "x"]
    );
    assert_eq!(seen["log"], "");
    response(&run("Create", json!({})), "FAILED", NEVER_CREATED);

    let seen = run("Update", json!({}));
    response(&seen, "SUCCESS", "old");
    assert_eq!(seen["calls"], json!([]));

    let seen = run("Delete", json!({ "throws": "NotFoundException" }));
    response(&seen, "SUCCESS", "old");
    assert_eq!(seen["calls"][0]["input"], json!({ "Ids": ["old"] }));
    response(&run("Delete", json!({ "throws": "AccessDenied" })), "FAILED", "old");
}

#[test]
fn a_port_that_only_rewrites_the_calls_keeps_the_physical_id() {
    let take_over = |call: SdkCall, theirs: &str| {
        let (deployed, properties) = calling(AwsCustomResource::new().on_update(call));
        let mut event = event("Update", properties);
        event["OldResourceProperties"] = json!({ "Create": theirs, "Update": theirs });
        let reply = json!([{ "Id": "new", "Payload": "bytes" }]);
        let replies = json!({ "sqs CreateQueue": reply, "sqs GetQueueUrl": reply });
        deployed.run("AWS679f", json!({ "event": event, "replies": replies }))
    };
    let theirs = |action: &str| {
        format!(
            r#"{{"physicalResourceId":{{"responsePath":"Id"}},"action":"{action}","service":"SQS"}}"#
        )
    };
    let create = SdkCall::new("sqs", "CreateQueue").physical_id_from("Id");
    let seen = take_over(create.clone(), &theirs("createQueue"));
    response(&seen, "SUCCESS", "old");
    assert_eq!(seen["calls"], json!([]));

    let read = SdkCall::new("sqs", "GetQueueUrl").physical_id_from("Id");
    let seen = take_over(read, &theirs("getQueueUrl"));
    assert_eq!(response(&seen, "SUCCESS", "old")["Data"]["Payload"], "\"bytes\"");

    let changed = create.parameters(kumiki_cdk::json!({ "QueueName": "other" }));
    response(&take_over(changed, &theirs("createQueue")), "SUCCESS", "new");
}

#[test]
fn the_latest_sdk_is_installed_on_request() {
    let call = SdkCall::new("sqs", "ListQueues").physical_id("a").log_response(true);
    let (deployed, properties) =
        calling(AwsCustomResource::new().on_create(call).install_latest_sdk(true));
    let log_with = |npm: &str| {
        deployed.assembly.write_script("bin/npm", npm);
        let env = json!({ "PATH": deployed.assembly.path("bin") });
        let replies = json!({ "sqs ListQueues": [{ "Next": "shown" }] });
        let job =
            json!({ "event": event("Create", properties.clone()), "env": env, "replies": replies });
        let seen = deployed.run("AWS679f", job);
        response(&seen, "SUCCESS", "a");
        seen["log"].as_str().unwrap().to_owned()
    };
    let log = log_with("#!/bin/sh\ncase \"$*\" in install*@aws-sdk/client-sqs) ;; *) exit 1; esac");
    assert!(
        log.starts_with("loaded node_modules/@aws-sdk/client-sqs") && log.contains("shown"),
        "{log}"
    );
    assert!(log_with("#!/bin/sh\nexit 1").contains("the runtime's is used"));
}

#[test]
fn mistakes_in_custom_resources_are_named() {
    use kumiki_cdk::custom_resources::CustomResource;

    let (app, stack) = app();
    stack.add("Type", CustomResource::new("token").resource_type("Seed"));
    let own = stack.add("Own", Function::existing_named("own"));
    stack.add("Wait", Provider::new(&own).total_timeout(std::time::Duration::from_secs(7)));
    stack.add("Empty", AwsCustomResource::new());
    let call = SdkCall::new("ssm", "GetParameter").ignore_errors(".*").external_id("x");
    let read = stack.add("Read", AwsCustomResource::new().on_update(call).allow_calls_on(["*"]));
    read.response_field("Value");
    assert_problems(
        &app,
        &[
            ("Main/Type", "must be `Custom::`"),
            ("Main/Wait", "needs `is_complete`"),
            ("Main/Empty", "at least one of"),
            ("Main/Empty", "needs permissions"),
            ("Main/Read", "needs `assume_role`"),
            ("Main/Read", "needs `physical_id`"),
            ("Main/Read", "no response to take Value from"),
        ],
    );
}
