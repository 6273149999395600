//! The context providers, beside the official CLI's.

pub mod app;
mod scripted;

use kumiki_testkit::{Emulator, Relay, Sandbox};
use serde_json::json;

/// Seeds an emulator for the app, and lets each CLI look up its context there.
fn both_write_the_same_context(provider: &str) {
    let emulator = Emulator::bootstrapped();
    let project = || {
        Sandbox::with_app(&format!("lookups/{provider}")).without_validation().using(emulator.url())
    };
    let (ours, official) = (project(), project());
    ours.command("python").arg("seed.py").run().assert_success();

    let expected = official.official(["synth"]).assert_success();
    ours.kumiki(["synth"]).assert_success().assert_stdout(&expected.stdout);

    assert_eq!(ours.read("cdk.context.json"), official.read("cdk.context.json"));
}

macro_rules! providers {
    ($($test:ident: $provider:literal,)*) => {$(
        #[test]
        fn $test() {
            both_write_the_same_context($provider);
        }
    )*};
}

providers! {
    an_image: "ami",
    availability_zones: "availability-zones",
    a_cloud_control_resource: "cc-api-provider",
    an_endpoint_services_zones: "endpoint-service-availability-zones",
    a_hosted_zone: "hosted-zone",
    a_key: "key-provider",
    a_load_balancer: "load-balancer",
    a_listener: "load-balancer-listener",
    a_security_group: "security-group",
    a_parameter: "ssm",
    a_vpc: "vpc-provider",
}

#[test]
fn the_answers_that_succeed_are_kept_when_another_fails() {
    let emulator = Emulator::start();
    emulator.put_parameter("/present", "here");
    let relay = Relay::start(emulator.url());
    let role = "arn:aws:iam::123456789012:role/lookup";
    let parameter = |name| ("ssm", json!({ "parameterName": name, "lookupRoleArn": role }));
    let sandbox = app::asking(&[parameter("/present"), parameter("/absent")]).using(relay.url());

    sandbox.kumiki(["list"]).assert_stderr_contains("q0");

    assert_eq!(sandbox.read_json("cdk.context.json"), json!({ "q0": "here" }));
    assert!(app::failure(&sandbox, 1).contains("/absent"));
    assert_eq!(relay.count("AssumeRole"), 1);
}
