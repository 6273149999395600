//! The example whose function is Rust too, behind an HTTP API.

use std::fs;
use std::time::Duration;

use kumiki_testkit::{Emulator, Sandbox, repository, wait_until};
use serde_json::{Value, json};

use super::{DEPLOY, example};

/// An order goes from the API through the queue into the table, and the schedule's event counts it.
fn assert_takes_orders(emulator: &Emulator) {
    let url = &emulator.outputs("RustApiStack")["Url"];
    let call = |method, path: &str, body: &str| {
        let reply = emulator.call_api(url, method, path, body.as_bytes());
        (reply.status, reply.value())
    };
    assert_eq!(call("POST", "/orders", "tea").0, 400);
    assert_eq!(call("GET", "/orders/none", "").1["error"], "there is no such order, or not yet");
    let (status, order) = call("POST", "/orders", r#"{"item": "tea"}"#);
    assert_eq!((status, &order["item"]), (202, &json!("tea")), "{order}");
    let path = format!("/orders/{}", order["id"].as_str().unwrap());
    wait_until("the order is stored", || call("GET", &path, "") == (200, order.clone()));

    let resources = emulator.resources("RustApiStack");
    let named = |start| {
        resources
            .iter()
            .find(|(id, _)| id.strip_prefix(start).is_some_and(|hash: &str| hash.len() == 8))
    };
    let rule = json!({ "Rule": named("Report").unwrap().1 });
    let targets = emulator.json("events", "AWSEvents.ListTargetsByRule", &rule);
    let function = targets["Targets"][0]["Arn"].as_str().unwrap().rsplit(':').next().unwrap();
    let report: Value = emulator.invoke(function, &json!({ "source": "aws.events" }));
    assert_eq!(report, json!({ "orders": 1 }));
    assert!(named("Stuck").is_some(), "{resources:?}");
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn both_clis_deploy_the_rust_api() {
    let mut sandbox = example("rust-api", "rust-api-app");
    sandbox.copy_in("examples/rust-api/handler", "handler");
    // `scripts/setup` downloads the versions that this names.
    sandbox.write("Cargo.lock", sandbox.read(repository().join("examples/rust-api/Cargo.lock")));
    sandbox.command("cargo").args(["build", "--quiet"]).run().assert_success();
    let app = ["--app", concat!("'", env!("CARGO_TARGET_TMPDIR"), "/init/debug/rust-api-app'")];

    // A first build of the handler takes minutes, so it has a folder that no other test waits for.
    sandbox.set_env("CARGO_TARGET_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/rust-api"));
    sandbox.set_env("XDG_CACHE_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/zig"));
    sandbox.set_env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
    let mut synth = sandbox.kumiki_command(["synth", "--quiet"]).args(app).spawn();
    assert!(synth.exits_within(Duration::from_secs(1_800)), "the handler's build hangs");
    synth.wait().assert_success();

    for cli in [Sandbox::kumiki, Sandbox::official] {
        let emulator = Emulator::bootstrapped();
        sandbox.set_endpoint(emulator.url());
        cli(&sandbox, [&DEPLOY[..], &app].concat()).assert_success();
        assert_takes_orders(&emulator);
    }
}

#[test]
fn every_example_that_is_an_app_has_its_settings() {
    let folders = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let examples: Vec<_> = folders(repository().join("examples")).collect();
    let inner = examples.iter().cloned().flat_map(folders);
    let is_app = |folder: &std::path::PathBuf| {
        fs::read_to_string(folder.join("src/main.rs")).is_ok_and(|main| main.contains("App::run"))
    };
    let apps: Vec<_> = examples.iter().cloned().chain(inner).filter(is_app).collect();
    assert!(apps.len() >= 3, "{apps:?}");
    for app in apps {
        let settings = fs::read_to_string(app.join("cdk.json")).unwrap_or_default();
        assert!(settings.contains(r#""app": "cargo run"#), "{} needs a cdk.json", app.display());
    }
}
