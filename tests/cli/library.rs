//! The examples that are written in Rust, built by Cargo and run by both CLIs.

mod bundling;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod pipeline;
mod serverless;
mod static_site;
mod takeover;
mod web_service;

use std::fs;

use kumiki_testkit::{ASSET_BUCKET, Emulator, Sandbox, repository};
use serde_json::{Value, json};

const DEPLOY: [&str; 4] = ["deploy", "--all", "--require-approval", "never"];

/// A copy of the package in `examples/<folder>`. All copies share one build of the library, so
/// each needs a package name of its own.
fn example(folder: &str, name: &str) -> Sandbox {
    let source = repository().join("examples").join(folder);
    let mut sandbox = Sandbox::new();
    sandbox.copy_in(source.join("src"), "src");
    if source.join("cdk.json").exists() {
        sandbox.write("cdk.json", sandbox.read(source.join("cdk.json")));
    }
    let library = repository().join("crates/cdk");
    let relocate = |line: &str| match line.split_once(" = ") {
        Some(("name", _)) => format!("name = {name:?}\n"),
        Some(("kumiki-cdk", value)) => {
            let [_, path, rest] = value.splitn(3, '"').collect::<Vec<_>>()[..] else { panic!() };
            assert_eq!(source.join(path).canonicalize().unwrap(), library.canonicalize().unwrap());
            format!("kumiki-cdk = {{ path = {library:?}{rest}\n")
        }
        _ => format!("{line}\n"),
    };
    let manifest: String = sandbox.read(source.join("Cargo.toml")).lines().map(relocate).collect();
    sandbox.write("Cargo.toml", manifest);
    // The versions that are downloaded already, and a build that outlives the sandbox.
    fs::copy(repository().join("Cargo.lock"), sandbox.path("Cargo.lock")).unwrap();
    sandbox.set_env("CARGO_NET_OFFLINE", "true");
    sandbox.set_env("CARGO_TARGET_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/init"));
    sandbox
}

fn with_counter_assets(sandbox: Sandbox) -> Sandbox {
    for folder in ["handler", "layer"] {
        sandbox.copy_in(format!("examples/hit-counter/{folder}"), folder);
    }
    sandbox
}

fn hit_counter(name: &str, emulator: &Emulator) -> Sandbox {
    with_counter_assets(example("hit-counter", name)).using(emulator.url())
}

/// Asserts that the function counts, with its layer, in the table that the other stack names.
fn assert_counts(sandbox: &Sandbox, emulator: &Emulator) {
    let function = &emulator.outputs("Site")["FunctionName"];
    let call = || emulator.invoke(function, &json!({ "path": "/home" }));
    assert_eq!(call()["message"], "Hello! /home was hit once.");
    let answer = call();
    assert_eq!(answer["hits"], 2, "{answer}");

    let zones = "availability-zones:account=123456789012:region=us-east-1";
    assert_eq!(answer["zones"], sandbox.read_json("cdk.context.json")[zones]);
    assert_eq!(answer["zones"][0], "us-east-1a");

    let table = &emulator.outputs("Reports")["TableName"];
    assert_eq!(table, &emulator.resources("Site")["CounterHitsE412CF51"]);
}

#[test]
fn kumiki_deploys_the_hit_counter() {
    let emulator = Emulator::bootstrapped();
    let sandbox = hit_counter("counter-by-kumiki", &emulator);
    sandbox.kumiki(DEPLOY).assert_success();
    assert_counts(&sandbox, &emulator);

    let template = sandbox.read_json("cdk.out/Site.template.json");
    let mut resources = template["Resources"].as_object().unwrap().values();
    let key = resources.find_map(|resource| resource["Properties"]["Content"]["S3Key"].as_str());
    let layer = emulator.get_object(ASSET_BUCKET, key.unwrap()).unwrap();
    let layer = zip::ZipArchive::new(std::io::Cursor::new(layer)).unwrap();
    let names: Vec<_> = layer.file_names().map(Result::unwrap).collect();
    assert_eq!(names, ["python/wording.py"]);

    sandbox.write("layer/README.md", "This file is excluded.");
    sandbox.kumiki(["diff", "--method", "template", "--fail"]).assert_success();
}

#[test]
fn the_official_cli_deploys_the_hit_counter() {
    let emulator = Emulator::bootstrapped();
    let sandbox = hit_counter("counter-by-cdk", &emulator);
    sandbox.official(DEPLOY).assert_success();
    assert_counts(&sandbox, &emulator);
}

#[test]
fn the_hit_counter_equals_its_typescript_twin() {
    let emulator = Emulator::bootstrapped();
    let rust = hit_counter("counter-as-twin", &emulator);
    rust.kumiki(["synth", "--quiet"]).assert_success();

    let twin = with_counter_assets(Sandbox::with_app("bench/hit-counter").without_validation())
        .using(emulator.url());
    twin.link_node_modules();
    twin.write("cdk.context.json", rust.read("cdk.context.json"));
    twin.kumiki(["synth", "--quiet", "--no-version-reporting", "--app", "tsx app.ts"])
        .assert_success();
    for file in ["cdk.out/Site.template.json", "cdk.out/Reports.template.json"] {
        assert_eq!(rust.read_json(file), twin.read_json(file));
    }
}

#[test]
fn the_crate_of_constructs_passes_its_own_tests() {
    let sandbox = example("construct-crate", "secure-parameter");
    sandbox.copy_in("examples/construct-crate/tests", "tests");
    let tests = sandbox.command("cargo").args(["test", "--tests"]).run();
    tests.assert_success().assert_contains("3 passed");
}

#[test]
fn a_service_that_is_off_names_its_feature() {
    let sandbox = example("hit-counter", "feature-off");
    sandbox.write(
        "src/main.rs",
        "fn main() { let _ = kumiki_cdk::cfn::route53resolver::FirewallDomainList::new(); }",
    );
    let build = sandbox.command("cargo").args(["build", "--quiet"]).run();
    build.assert_code(101).assert_contains("gated behind the `route53` feature");
}

#[test]
fn a_failed_resource_cites_its_line() {
    let emulator = Emulator::bootstrapped();
    let sandbox = example("hit-counter", "failing-queue").using(emulator.url());
    let source = r#"use kumiki_cdk::{prelude::*, sqs};
        fn main() -> ExitCode {
            App::run(|app| {
                let shop = app.add("Shop", Stack::new());
                let jobs = shop.add("Jobs", sqs::Queue::new());
                jobs.resource().override_property("VisibilityTimeout", 999_999);
                Ok(())
            })
        }"#;
    sandbox.write("src/main.rs", source);

    let failed = sandbox.kumiki(DEPLOY).assert_failure();
    failed.assert_stderr_contains("Shop/Jobs/Resource").assert_stderr_contains("src/main.rs:5:33");
}

#[test]
fn the_count_macro_deploys_what_it_previews_without_aws() {
    let mut sandbox = example("count-macro/rust", "count-macro");
    sandbox.copy_in("examples/count-macro/handler", "../handler");
    let previewed = sandbox.kumiki(["expand", "-j", "Buckets"]).assert_success().json();
    let actions = sandbox.stray_requests().into_iter().map(|request| request.action);
    assert!(actions.into_iter().all(|action| action == "GetCallerIdentity"));
    let resources = previewed["Resources"].as_object().unwrap();
    let names: Vec<&Value> = resources
        .values()
        .filter_map(|resource| resource["Properties"].get("BucketName"))
        .collect();
    assert_eq!(names, ["count-demo-logs", "count-demo-media", "count-demo-backups"]);

    let emulator = Emulator::bootstrapped();
    sandbox.set_endpoint(emulator.url());
    sandbox.kumiki(DEPLOY).assert_success();

    let created = emulator.resources("Buckets");
    assert_eq!((created.len(), resources.len()), (5, 5), "{created:?}");
    for (id, resource) in resources {
        let properties = &resource["Properties"];
        let name = properties["BucketName"].as_str().or(properties["QueueName"].as_str());
        assert!(created[id].ends_with(name.unwrap()), "{created:?}");
    }
}
