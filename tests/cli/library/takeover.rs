//! A port to Rust of a stack with custom resources that aws-cdk-lib deployed.

use kumiki_testkit::Emulator;

use super::{DEPLOY, example};

/// Notes each event in a file, and names a new resource after the file's length.
const HANDLER: &str = "const fs = require('node:fs');
    exports.handler = async ({ RequestType, ResourceProperties: { Log, Name } }) => {
      fs.appendFileSync(Log, `${RequestType} ${Name}\\n`);
      return { Data: { Seen: RequestType }, ...(RequestType === 'Create' && { PhysicalResourceId: Name }) };
    };";

const THEIRS: &str = "const cdk = require('aws-cdk-lib');
    const { aws_lambda: lambda, custom_resources: cr } = cdk;
    const stack = new cdk.Stack(new cdk.App(), 'Shop');
    const code = lambda.Code.fromAsset('handler');
    const onEventHandler = new lambda.Function(stack, 'Own', { runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code });
    const runtime = cdk.CustomResourceProviderRuntime.NODEJS_24_X;
    const tokens = {
      Framed: new cr.Provider(stack, 'Provider', { onEventHandler }).serviceToken,
      Shared: cdk.CustomResourceProvider.getOrCreate(stack, 'Custom::Note', { codeDirectory: 'handler', runtime }),
    };
    for (const [Name, serviceToken] of Object.entries(tokens)) {
      const properties = { Log: process.env.LOG, Name, Revision: '1' };
      new cdk.CustomResource(stack, Name, { serviceToken, properties, serviceTimeout: cdk.Duration.seconds(90) });
    }";

const OURS: &str = r#"use kumiki_cdk::custom_resources::{CustomResource, Provider, StackProvider};
    use kumiki_cdk::{lambda::{Function, Runtime}, prelude::*};
    fn main() -> ExitCode {
        App::run(|app| {
            let stack = app.add("Shop", Stack::new());
            let own = Function::new(Runtime::NODEJS_22_X, "index.handler", Asset::new("handler"));
            let own = stack.add("Own", own);
            let shared = StackProvider::new("Custom::Note", std::fs::read_to_string("handler/index.js")?);
            let tokens = [
                ("Framed", stack.add("Provider", Provider::new(&own)).service_token()),
                ("Shared", shared.get_or_add(&stack).service_token()),
            ];
            for (name, token) in tokens {
                let resource = CustomResource::new(token)
                    .service_timeout(Duration::from_secs(90))
                    .property("Log", std::env::var("LOG")?)
                    .property("Name", name)
                    .property("Revision", app.context("revision").unwrap_or("1".into()));
                stack.output(format!("{name}Seen"), stack.add(name, resource).attr("Seen"));
            }
            stack.child("Own").unwrap().resource().override_property("Memory", app.context("typo"));
            Ok(())
        })
    }"#;

#[test]
fn a_port_deletes_no_custom_resource() {
    let emulator = Emulator::bootstrapped();
    let mut sandbox = example("hit-counter", "takeover").using(emulator.url());
    sandbox.set_env("LOG", sandbox.write(sandbox.tmp().join("events"), ""));
    sandbox.write("handler/index.js", HANDLER);
    sandbox.write("app.js", THEIRS);
    sandbox.write("src/main.rs", OURS);
    let events = || {
        let log = sandbox.read(sandbox.tmp().join("events"));
        sandbox.write(sandbox.tmp().join("events"), "");
        let mut events: Vec<_> = log.lines().map(String::from).collect();
        events.sort();
        events
    };
    let deploy = |more: &[&str]| sandbox.kumiki([&DEPLOY, more].concat());

    let first = sandbox.kumiki_command(DEPLOY).env("CDK_VALIDATION", "false");
    first.args(["--app", "node app.js", "--no-version-reporting"]).run().assert_success();
    assert_eq!(events(), ["Create Framed", "Create Shared"]);
    let resources = emulator.resources("Shop");

    deploy(&["--strict"]).assert_success();
    assert!(events().iter().all(|event| event.starts_with("Update")));
    deploy(&["-c", "revision=2"]).assert_success();
    assert_eq!(events(), ["Update Framed", "Update Shared"]);
    assert_eq!(emulator.resources("Shop"), resources);
    assert!(emulator.outputs("Shop").values().all(|seen| seen == "Update"));

    let typo = ["synth", "--quiet", "-c", "typo=1"];
    sandbox.kumiki(typo).assert_success().assert_contains("has no property `Memory`");
    sandbox.kumiki([&typo[..], &["--strict"]].concat()).assert_failure();

    sandbox.kumiki(["destroy", "--force"]).assert_success();
    assert_eq!(events(), ["Delete Framed", "Delete Shared"]);
}
