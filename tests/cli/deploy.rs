//! `kumiki deploy`, on an aws-cdk-lib app and beside the official CLI.

pub mod exports;
mod failures;
mod inputs;
mod methods;
mod order;
pub mod project;
mod refusals;
mod results;

use kumiki_testkit::*;
use serde_json::json;

/// Synthesizes a revision of the app into `rev<N>`.
fn synthesize(sandbox: &Sandbox, revision: u32) -> String {
    let folder = format!("rev{revision}");
    let synth = sandbox.kumiki_command(["synth", "--quiet", "--output", &folder]);
    synth.env("REV", revision.to_string()).run().assert_success();
    folder
}

#[test]
fn a_function_answers_with_its_layer_which_is_renewed_only_when_it_changes() {
    let emulator = Emulator::start();
    let relay = Relay::start(emulator.url());
    let sandbox =
        Sandbox::with_app("stacks").without_validation().using(relay.url()).without_credentials();
    let keys = "[team]\naws_access_key_id = test\naws_secret_access_key = test\n";
    sandbox.write(sandbox.home().join(".aws/credentials"), keys);
    let environment = format!("aws://{ACCOUNT}/{REGION}");
    sandbox.kumiki(["bootstrap", &environment, "--profile", "team"]).assert_success();
    let deploy = |revision: &str| {
        relay.clear();
        let run = sandbox.kumiki_command(["deploy", "Core", "--profile", "team", "--yes"]);
        run.env("REV", revision).run().assert_success();
        let outputs = emulator.outputs("Core");
        let uploads = relay.requests_for("PutObject");
        let zips = uploads.iter().filter(|upload| upload.path().ends_with(".zip")).count();
        (emulator.invoke(&outputs["FnName"], &json!({})), outputs["LayerArn"].clone(), zips)
    };

    let (answer, first_layer, zips) = deploy("2");
    assert_eq!((answer, zips), (json!({ "code": "a", "layer": "a" }), 2));

    let (answer, second_layer, zips) = deploy("3");
    assert_eq!((answer, zips), (json!({ "code": "a", "layer": "b" }), 1));
    assert_ne!(second_layer, first_layer);

    let (answer, layer, zips) = deploy("4");
    assert_eq!((answer, zips), (json!({ "code": "b", "layer": "b" }), 1));
    assert_eq!(layer, second_layer);
}

#[test]
fn the_two_clis_take_turns() {
    let emulator = Emulator::bootstrapped();
    let sandbox = Sandbox::with_app("stacks").without_validation().using(emulator.url());
    let (first, second) = (synthesize(&sandbox, 1), synthesize(&sandbox, 2));
    let line = |app: &str, file: &str| {
        let stacks = "Core Parent Big Consumer Protected";
        let line =
            format!("deploy {stacks} -a {app} -O {file} -t team=red --require-approval never");
        line.split(' ').map(str::to_owned).collect::<Vec<_>>()
    };
    let sorted = |text: &str| {
        let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
        lines.sort();
        lines
    };

    let ours = sandbox.kumiki(line(&first, "ours.json")).assert_success();
    let theirs = sandbox.official(line(&first, "theirs.json")).assert_success();
    assert_eq!(theirs.stderr.matches("(no changes)").count(), 6, "{theirs}");
    assert_eq!(sorted(&ours.stdout), sorted(&theirs.stdout));
    assert_eq!(sandbox.read_json("ours.json"), sandbox.read_json("theirs.json"));

    sandbox.official(line(&second, "theirs.json")).assert_success();
    let ours = sandbox.kumiki(line(&second, "ours.json")).assert_success();
    assert_eq!(ours.stderr.matches("no changes").count(), 6, "{ours}");
    assert_eq!(sandbox.read_json("ours.json"), sandbox.read_json("theirs.json"));
}

#[test]
fn a_stack_goes_to_its_own_account_and_region() {
    let emulator = Emulator::start();
    let other = emulator.environment("222222222222", "eu-west-1");
    let sandbox = Sandbox::with_app("stacks").without_validation().using(emulator.url());
    let app = synthesize(&sandbox, 1);
    let deploy = || sandbox.kumiki(["deploy", "OtherEnv", "--app", &app]);

    deploy().assert_failure().assert_contains("kumiki bootstrap aws://222222222222/eu-west-1");

    other.bootstrap();
    deploy().assert_success();
    assert!(other.outputs("OtherEnv")["Arn"].contains(":eu-west-1:222222222222:"));
    assert_eq!(emulator.stack_status("OtherEnv"), None);
}
