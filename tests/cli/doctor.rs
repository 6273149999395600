//! `kumiki doctor`.

use kumiki_testkit::{
    ACCOUNT, AssemblyBuilder, Emulator, Output, Response, Sandbox, Server, StackBuilder,
};
use serde_json::json;

/// A project with a sound app and a container program that ends with `engine`.
fn project(engine: &str) -> Sandbox {
    let mut sandbox = Sandbox::new();
    sandbox.write_json("cdk.json", &json!({"app": "touch ran"}));
    let program = sandbox.write_script("engine", &format!("#!/bin/sh\n{engine}\n"));
    sandbox.set_env("CDK_DOCKER", program);
    sandbox
}

/// Asserts that the report has a line with this mark and topic, followed by `text`.
#[track_caller]
fn assert_finding(report: &Output, start: &str, text: &str) {
    let found = report.stdout.replace("\n   ", "").lines().any(|line| {
        line.starts_with(start)
            && line.split_whitespace().collect::<Vec<_>>().join(" ").contains(text)
    });
    assert!(found, "expected {start} ... {text}\n{report}");
}

#[test]
fn follows_an_account_from_bare_to_ready() {
    let emulator = Emulator::start();
    let sandbox = project("true").using(emulator.url());
    let here = format!("aws://{ACCOUNT}/us-east-1");

    let bare = sandbox.kumiki(["doctor"]).assert_success().assert_stdout_contains("\n1 problem.");
    assert_finding(&bare, "✘ Bootstrap", &format!("→ run `kumiki bootstrap {here}`"));
    sandbox.kumiki(["doctor", "--fail"]).assert_failure();

    emulator.bootstrap();
    let ready = sandbox.kumiki(["doctor", "--fail"]).assert_success();
    assert_finding(&ready, "✔ App", "touch ran");
    assert_finding(&ready, "✔ Credentials", "environment variables");
    assert_finding(&ready, "✔ Account", ACCOUNT);
    assert_finding(&ready, "✔ Region", "us-east-1");
    assert_finding(&ready, "✔ Bootstrap", &format!("{here} has version 34"));
    assert_finding(&ready, "✔ Containers", "works");
    assert!(!sandbox.exists("ran"));

    // From here on, the environments are those of the app's stacks.
    let stack = |id, region| StackBuilder::new(id, json!({})).env(ACCOUNT, region);
    AssemblyBuilder::new()
        .stack(stack("A", "us-east-1"))
        .stack(stack("B", "us-east-1"))
        .stack(stack("C", "eu-west-1"))
        .write(sandbox.path("cdk.out"));
    let spread = sandbox.kumiki(["doctor", "--fail"]).assert_failure();
    assert_eq!(spread.stdout.matches("✔ Bootstrap").count(), 1, "{spread}");
    assert_finding(&spread, "✘ Bootstrap", "eu-west-1 is not bootstrapped");

    emulator.put_parameter("/cdk-bootstrap/hnb659fds/version", "3");
    assert_finding(&sandbox.kumiki(["doctor"]), "✘ Bootstrap", "has bootstrap version 3");
}

#[test]
fn names_the_source_of_credentials_that_do_not_work() {
    let server = Server::start(|request| Response::error(request, 403, "ExpiredToken", "too old"));
    let sandbox = project("true").using(server.url()).without_credentials();
    assert_finding(&sandbox.kumiki(["doctor"]), "✘ Credentials", "no AWS credentials were found");

    let profile = "[dev]\naws_access_key_id = key\naws_secret_access_key = hush\n";
    sandbox.write(sandbox.home().join(".aws/credentials"), profile);
    let report = sandbox.kumiki(["doctor", "--profile", "dev"]).assert_lacks("hush");
    assert_finding(&report, "✘ Credentials", "profile dev: access keys");
    assert_finding(&report, "✘ Credentials", "too old → sign in again");
}

#[test]
fn finds_why_an_app_would_not_run() {
    let sandbox = project("true").without_credentials();
    sandbox.write("package.json", "{}");
    sandbox.write(".venv/pyvenv.cfg", "");
    for (app, start, text) in [
        ("no-such-program app", "✘ App", "→ install no-such-program"),
        ("npx tsx app.ts", "✘ App", "npm install"),
        ("python3 app.py", "! App", ".venv is not active"),
        ("sh app.js", "! App", "app.js does not exist"),
        ("stack.yaml", "✘ App", "stack.yaml does not exist"),
        (".venv", "✘ App", "manifest.json"),
        ("cd infra && sh app.js", "✔ App", "cd infra"),
        ("STAGE=dev sh app", "✔ App", "STAGE=dev"),
    ] {
        assert_finding(&sandbox.kumiki(["doctor", "--app", app]), start, text);
    }
    let below = sandbox.kumiki_command(["doctor"]).current_dir(sandbox.path(".venv")).run();
    assert_finding(&below, "✘ App", &format!("run this in {}", sandbox.dir().display()));
}

#[test]
fn reports_plugins_and_a_damaged_context_file_together() {
    let sandbox = project("true").without_credentials();
    sandbox.write_json("cdk.json", &json!({"app": "true", "plugin": ["sso"]}));
    sandbox.write("cdk.context.json", "{\n<<<<<<< HEAD\n");
    let report = sandbox.kumiki(["doctor"]).assert_stdout_contains("\n3 problems.");
    assert_finding(&report, "✘ Plugins", "cannot load the plugin sso");
    assert_finding(&report, "✘ Context", "merge conflict");
}

#[test]
fn a_stopped_engine_is_a_problem_only_for_an_app_with_images() {
    let mut sandbox = project("echo 'no daemon' >&2; exit 1").without_credentials();
    assert_finding(&sandbox.kumiki(["doctor"]), "! Containers", "no daemon");

    let stack = StackBuilder::new("A", json!({})).image("image", json!({"directory": "."}));
    AssemblyBuilder::new().stack(stack).write(sandbox.path("cdk.out"));
    assert_finding(&sandbox.kumiki(["doctor"]), "✘ Containers", "no daemon → start its engine");
    sandbox.set_env("CDK_DOCKER", "no-such-program");
    assert_finding(&sandbox.kumiki(["doctor"]), "✘ Containers", "CDK_DOCKER");
}
