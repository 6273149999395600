//! The function that sets a bucket's notifications. It runs with the real boto3, against a server
//! that keeps one configuration as S3 does.

use std::sync::{Arc, Mutex};

use kumiki_cdk::s3::Bucket;
use kumiki_testkit::{Response, Sandbox, Server, node_modules, python};
use serde_json::{Value, json};

use crate::app;
use crate::handlers::Deployed;

const INVOKE: &str = "import json, sys, types, index
index.handler(json.loads(sys.argv[1]), types.SimpleNamespace(log_stream_name='log'))";
const THEIRS: &str =
    "aws-cdk-lib/custom-resource-handlers/dist/aws-s3/notifications-resource-handler";

/// One that somebody else gave the bucket.
const FOREIGN: &str = "<TopicConfiguration><Id>foreign</Id><Topic>arn:topic</Topic>\
    <Event>s3:ObjectRemoved:*</Event></TopicConfiguration>";

struct Scene {
    ours: Sandbox,
    s3: Server,
    configuration: Arc<Mutex<String>>,
}

impl Scene {
    /// S3 refuses the first changes with these codes.
    fn new(refusals: &'static [&'static str]) -> Self {
        let start = format!("<NotificationConfiguration>{FOREIGN}</NotificationConfiguration>");
        let configuration = Arc::new(Mutex::new(start));
        let kept = configuration.clone();
        let s3 = Server::start(move |request| {
            if request.method == "GET" {
                // S3 gives the names of rules back with a capital.
                let text = kept.lock().unwrap();
                return Response::xml(
                    text.replace(">prefix<", ">Prefix<").replace(">suffix<", ">Suffix<"),
                );
            }
            if let Some(code) = refusals.get(request.nth - 1) {
                return Response::new(409, format!("<Error><Code>{code}</Code></Error>"));
            }
            *kept.lock().unwrap() = request.text();
            Response::new(200, "")
        });
        let (app, stack) = app();
        stack.add("Data", Bucket::new().event_bridge(true));
        let (ours, deployed) = (Sandbox::new(), Deployed::of(&app));
        let function = deployed.properties("BucketNotificationsHandler", "AWS::Lambda::Function");
        ours.write("index.py", function["Code"]["ZipFile"].as_str().unwrap());
        Self { ours: ours.using(s3.url()), s3, configuration }
    }

    fn run(&self, folder: &std::path::Path, mut event: Value) -> Value {
        let cloudformation = Server::start(|_| Response::new(200, ""));
        event["ResponseURL"] = format!("{}/answer?signature=1", cloudformation.url()).into();
        let python = self.ours.command(python()).current_dir(folder).args(["-B", "-c", INVOKE]);
        python.arg(event.to_string()).run().assert_success();
        let [answer] = &cloudformation.requests()[..] else { panic!("there must be one answer") };
        assert_eq!((&*answer.method, answer.header("content-type").unwrap_or("")), ("PUT", ""));
        answer.json()
    }

    /// Runs our handler, and gives the status and the id that it answers with.
    fn invoke(&self, event: Value) -> [String; 2] {
        let answer = self.run(self.ours.dir(), event);
        ["Status", "PhysicalResourceId"].map(|key| answer[key].as_str().unwrap().to_owned())
    }

    /// The destinations that the bucket has.
    fn destinations(&self) -> Vec<String> {
        let text = self.configuration.lock().unwrap();
        let arns = text.split(['<', '>']).filter(|part| part.starts_with("arn:"));
        let mut arns: Vec<_> = arns.map(str::to_owned).collect();
        arns.sort();
        arns
    }
}

fn event(request_type: &str, id: Option<&str>, properties: &Value, old: Option<&Value>) -> Value {
    let mut event = crate::handlers::event(request_type, properties.clone());
    id.inspect(|id| event["PhysicalResourceId"] = json!(id));
    old.inspect(|old| event["OldResourceProperties"] = json!(old));
    event
}

fn properties(queue: &str, is_managed: bool) -> Value {
    let rules =
        json!([{ "Name": "suffix", "Value": ".jpg" }, { "Name": "prefix", "Value": "in/" }]);
    let filter = json!({ "Key": { "FilterRules": rules } });
    let entry = json!({ "Events": ["s3:ObjectCreated:*"], "QueueArn": queue, "Filter": filter });
    json!({
        "BucketName": "data",
        "Managed": is_managed.to_string(),
        "SkipDestinationValidation": "false",
        "NotificationConfiguration": { "QueueConfigurations": [entry] },
    })
}

#[test]
fn what_aws_cdk_lib_made_on_a_shared_bucket_is_taken_over() {
    let scene = Scene::new(&[]);
    let [first, second, sibling] =
        ["arn:first", "arn:second", "arn:sibling"].map(|arn| properties(arn, false));
    let made = scene.run(&node_modules().join(THEIRS), event("Create", None, &first, None));
    let id = made["PhysicalResourceId"].as_str().unwrap();
    // Another resource of the same stack has entries in the bucket too.
    assert_eq!(scene.invoke(event("Create", None, &sibling, None)), ["SUCCESS", "Logical"]);
    assert_eq!(scene.destinations(), ["arn:first", "arn:sibling", "arn:topic"]);

    assert_eq!(scene.invoke(event("Update", Some(id), &second, Some(&first))), ["SUCCESS", id]);
    assert_eq!(scene.destinations(), ["arn:second", "arn:sibling", "arn:topic"]);
    assert_eq!(scene.invoke(event("Delete", Some(id), &second, None)), ["SUCCESS", id]);
    assert_eq!(scene.destinations(), ["arn:sibling", "arn:topic"]);
}

#[test]
fn the_own_bucket_gets_just_what_the_stack_says() {
    let scene = Scene::new(&["OperationAborted"]);
    let [own, shared] = [true, false].map(|is_managed| properties("arn:queue", is_managed));
    assert_eq!(scene.invoke(event("Create", None, &own, None))[0], "SUCCESS");
    assert_eq!(scene.destinations(), ["arn:queue"]);
    // The function of a bucket that is the stack's own may not read.
    assert!(scene.s3.requests().iter().all(|request| request.method == "PUT"));
    // A feature flag makes it a shared one, which must not double its entries.
    assert_eq!(scene.invoke(event("Update", Some("id"), &shared, Some(&own))), ["SUCCESS", "id"]);
    assert_eq!(scene.destinations(), ["arn:queue"]);
}

#[test]
fn a_failed_create_is_rolled_back_without_a_change() {
    let scene = Scene::new(&["InvalidArgument", "NoSuchBucket"]);
    let own = properties("arn:queue", true);
    let [status, id] = scene.invoke(event("Create", None, &own, None));
    assert_eq!(status, "FAILED");
    assert_eq!(scene.invoke(event("Delete", Some(&id), &own, None))[0], "SUCCESS");
    assert_eq!(scene.s3.requests().len(), 1);
    // Nor does a bucket that is gone keep its stack from being deleted.
    assert_eq!(scene.invoke(event("Delete", Some("id"), &own, None))[0], "SUCCESS");
}
