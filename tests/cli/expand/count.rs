//! The example in `examples/count-macro`.

use kumiki_testkit::{Emulator, Output, Sandbox};
use serde_json::{Value, json};

const LOCAL_MACRO: &str = "Count=python3 -B handler/count.py";

fn example() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy_in("examples/count-macro/handler", "handler");
    for file in ["macro.yaml", "buckets.yaml"] {
        let source = kumiki_testkit::repository().join("examples/count-macro").join(file);
        sandbox.write(file, sandbox.read(source));
    }
    sandbox
}

fn preview(sandbox: &Sandbox, file: &str) -> Output {
    sandbox.kumiki(["expand", "-j", "--app", file, "--macro", LOCAL_MACRO])
}

fn preview_resources(resources: &str) -> Output {
    let sandbox = example();
    let parameters = "Parameters: { Copies: { Type: Number, Default: 2 } }";
    sandbox
        .write("app.yaml", format!("Transform: Count\n{parameters}\nResources: {{ {resources} }}"));
    preview(&sandbox, "app.yaml")
}

#[test]
fn deploy_creates_exactly_what_was_previewed_without_aws() {
    let mut sandbox = example();
    let previewed = preview(&sandbox, "buckets.yaml").assert_success().json();
    assert!(sandbox.stray_requests().is_empty());
    let resources = previewed["Resources"].as_object().unwrap();
    let versioned = json!({ "BucketName": "count-demo-logs", "VersioningConfiguration": { "Status": "Enabled" } });
    assert_eq!(
        resources["BucketCountDemoLogs"],
        json!({ "Type": "AWS::S3::Bucket", "Properties": versioned })
    );
    assert_eq!(resources["Queue2"]["Properties"]["QueueName"], "count-demo-jobs-2");

    let emulator = Emulator::bootstrapped();
    sandbox.set_endpoint(emulator.url());
    sandbox
        .kumiki(["deploy", "--app", "macro.yaml", "--require-approval", "never"])
        .assert_success();
    assert_eq!(super::expand_json(&sandbox, &["--app", "buckets.yaml"]), previewed);
    sandbox.kumiki(["deploy", "--app", "buckets.yaml"]).assert_success();

    let created = emulator.resources("buckets");
    let mut ids: Vec<_> = resources.keys().collect();
    ids.sort();
    assert_eq!(created.keys().collect::<Vec<_>>(), ids);
    let script = "import boto3, json\n\
        names = [bucket['Name'] for bucket in boto3.client('s3').list_buckets()['Buckets']]\n\
        print(json.dumps(sorted(name for name in names if not name.startswith('cdk-'))))";
    let names = ids.iter().filter_map(|id| resources[*id]["Properties"].get("BucketName").cloned());
    assert_eq!(emulator.python(script).json(), names.collect::<Value>());
}

#[test]
fn any_type_gets_its_own_name_property() {
    let output = preview_resources(
        "Table: { Type: AWS::DynamoDB::GlobalTable, Names: [a, b, c], DeletionPolicy: Retain },
         Stream: { Type: AWS::Kinesis::Stream, Names: [in] },
         Own: { Type: Custom::Thing, Names: [x], NameProperty: Title },
         Topic: { Type: AWS::SNS::Topic, Count: !Ref Copies },
         Last: { Type: AWS::SQS::Queue, DependsOn: Topic }",
    );
    let resources = output.assert_success().json()["Resources"].take();
    assert_eq!(resources.as_object().unwrap().len(), 8);
    assert_eq!(resources["TableC"]["Properties"], json!({ "TableName": "c" }));
    assert_eq!(resources["TableC"]["DeletionPolicy"], "Retain");
    assert_eq!(resources["StreamIn"]["Properties"], json!({ "Name": "in" }));
    assert_eq!(
        resources["OwnX"],
        json!({ "Type": "Custom::Thing", "Properties": { "Title": "x" } })
    );
    assert_eq!(resources["Topic2"], json!({ "Type": "AWS::SNS::Topic" }));
    assert_eq!(resources["Last"]["DependsOn"], json!(["Topic1", "Topic2"]));
}

#[test]
fn mistakes_fail_with_a_message() {
    for (resources, message) in [
        ("B: { Type: T, Names: [a] }, BA: { Type: T }", "needs the logical id BA"),
        ("B: { Type: T, Names: [a-b, a.b] }", "needs the logical id BAB"),
        ("B: { Type: T, Count: -1 }", "Count of B must be a whole number"),
        ("B: { Type: T, Names: a }", "Names of B must be a list"),
        ("B: { Type: T, Count: 1 }, C: { Properties: { Of: !Ref B } }", "refer to one of [\"B1\"]"),
        ("B: { Type: T, Count: 1 }, C: { Properties: { Of: !Sub '${B.Arn}' } }", "refer to one of"),
        ("B: { Type: AWS::EC2::VPC, Names: [a] }", "no property is known to name B"),
    ] {
        preview_resources(resources).assert_code(1).assert_stderr_contains(message);
    }
}
