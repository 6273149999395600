//! `App::run` as a CLI sees it. The app is this very program, started again to run one test.

use std::error::Error;

use kumiki_cdk::{Resource, lookup, prelude::*};
use kumiki_testkit::{Output, Sandbox};
use serde_json::json;

/// Set for the run in which the calling test is to be the app.
const AS_APP: &str = "KUMIKI_TEST_AS_APP";
const KEY: &str = "ssm:account=111111111111:parameterName=/count:region=us-east-1";

type Build = fn(&App) -> Result<(), Box<dyn Error>>;

/// Gives a way to run `build` as a program in the project, with more variables.
fn program(project: &Sandbox, build: Build) -> impl Fn(&[(&str, &str)]) -> Output {
    if std::env::var_os(AS_APP).is_some() {
        std::process::exit(i32::from(App::run(build) != ExitCode::SUCCESS));
    }
    let test = std::thread::current().name().expect("a test's thread has its name").to_owned();
    let run = project.command(std::env::current_exe().unwrap());
    let run = run.args([&test, "--exact", "--nocapture"]).env(AS_APP, "1").env("CDK_OUTDIR", "out");
    let run = run.env("CDK_DEFAULT_ACCOUNT", "111111111111").env("CDK_DEFAULT_REGION", "us-east-1");
    move |variables| {
        variables.iter().fold(run.clone(), |run, (name, value)| run.env(name, value)).run()
    }
}

/// Asserts that an app which cannot use the placeholder still asks a CLI for the real value.
fn assert_asks(build: Build) {
    let project = Sandbox::new();
    let run = program(&project, build);
    let cli = ("CDK_CLI_ASM_VERSION", "55.0.0");

    run(&[cli]).assert_success();
    assert_eq!(project.read_json("out/manifest.json")["missing"][0]["key"], KEY);

    run(&[cli, ("CDK_CONTEXT_JSON", &json!({ KEY: "3" }).to_string())]).assert_success();
    assert_eq!(project.read_json("out/Main.template.json")["Outputs"]["Count"]["Value"], "3");

    let denied = json!({ KEY: { "$providerError": "access denied" } }).to_string();
    run(&[cli, ("CDK_CONTEXT_JSON", &denied)]).assert_failure().assert_contains("access denied");
    run(&[]).assert_failure().assert_stderr_contains("it has not been made yet");
    assert!(!project.exists("out/manifest.json"));
}

#[test]
fn a_lookup_is_recorded_when_the_app_then_fails() {
    assert_asks(|app| {
        let stack = app.add("Main", Stack::new().env(Env::from_cli()));
        let count: u32 = stack.lookup(lookup::parameter("/count")).parse()?;
        stack.output("Count", count.to_string());
        Ok(())
    });
}

#[test]
fn a_lookup_is_recorded_when_the_app_then_panics() {
    assert_asks(|app| {
        let stack = app.add("Main", Stack::new().env(Env::from_cli()));
        let count: u32 = stack.lookup(lookup::parameter("/count")).parse().unwrap();
        stack.output("Count", count.to_string());
        Ok(())
    });
}

#[test]
fn context_comes_from_the_variable_and_the_overflow_file() {
    let project = Sandbox::new();
    let run = program(&project, |app| {
        let seen = Resource::new("Custom::Seen").property("A", app.context("a"));
        app.add("Main", Stack::new()).add("Seen", seen.property("B", app.context("b")));
        Ok(())
    });
    project.write("more.json", r#"{"b": [2]}"#);
    let overflow = ("CONTEXT_OVERFLOW_LOCATION_ENV", "more.json");

    run(&[("CDK_CONTEXT_JSON", r#"{"a": 1, "b": 1}"#), overflow]).assert_success();
    let seen = &project.read_json("out/Main.template.json")["Resources"]["Seen"];
    assert_eq!(seen["Properties"], json!({ "A": 1, "B": [2] }));

    run(&[("CDK_CONTEXT_JSON", "{")]).assert_failure().assert_stderr_contains("CDK_CONTEXT_JSON");
    assert!(!project.exists("out/manifest.json"));
}

#[test]
fn the_apps_own_error_is_printed_after_the_problems_so_far() {
    let project = Sandbox::new();
    let run = program(&project, |app| {
        app.add("Main", Stack::new());
        app.add("Main", Stack::new());
        Err("no settings were found".into())
    });
    let stderr = run(&[]).assert_failure().stderr;
    assert!(stderr.starts_with("error: Main: the id `Main` is already taken"), "{stderr}");
    assert!(stderr.ends_with("error: no settings were found\n"), "{stderr}");
}

#[test]
fn the_assembly_holds_the_line_of_each_resource() {
    let app = kumiki_cdk::App::new();
    let stack = app.add("Main", kumiki_cdk::Stack::new());
    let line = line!() + 1;
    stack.add("Jobs", kumiki_cdk::sqs::Queue::new());

    let metadata = crate::synthesized(&app).read_json("Main.metadata.json");
    let frame = format!("{}:{line}:11", file!());
    let cited = json!({ "type": "aws:cdk:creationStack", "data": [frame] });
    assert!(metadata["/Main/Jobs/Resource"].as_array().unwrap().contains(&cited), "{metadata}");
}
