//! The synth cache.

mod cleanup;
mod random;
mod reads;

use kumiki_testkit::Sandbox;
use serde_json::{Value, json};

use crate::synth::project::{Parameters, project, result, runs};

const READS_A_FILE: &str = "synth(fs.readFileSync('data/a.txt', 'utf8'))";

fn cached(script: &str, setting: Value) -> Sandbox {
    let sandbox = project(script);
    sandbox.write("data/a.txt", "one");
    sandbox.write_json("cdk.json", &json!({"app": "node app.js", "kumiki": {"cache": setting}}));
    sandbox
}

#[track_caller]
fn hits(sandbox: &Sandbox, arguments: &[&str]) {
    let before = runs(sandbox);
    sandbox.kumiki(arguments).assert_success().assert_stderr_contains("cache hit");
    assert_eq!(runs(sandbox), before);
}

#[track_caller]
fn misses(sandbox: &Sandbox, arguments: &[&str], why: &str) {
    let before = runs(sandbox);
    let output = sandbox.kumiki(arguments).assert_success().assert_stderr_contains("cache miss");
    output.assert_stderr_contains(why);
    assert!(runs(sandbox) > before);
}

#[test]
fn it_is_off_unless_asked_for() {
    let sandbox = project("synth(1)");
    sandbox.kumiki(["ls"]).assert_lacks("cache");
    misses(&sandbox, &["ls", "--cache"], "no earlier result");
    hits(&sandbox, &["ls", "--cache"]);

    let sandbox = cached("synth(1)", json!(true));
    sandbox.kumiki(["ls", "--no-cache"]).assert_lacks("cache");
    let sandbox = cached("synth(1)", json!({"input": ["../x"]}));
    sandbox.kumiki(["ls"]).assert_code(1).assert_contains("unknown field `input`");
}

#[test]
fn a_validation_counts_for_one_day() {
    // A library that validates lists this flag in its manifest.
    let script = "synth(1); const file = 'cdk.out/manifest.json';
        const flags = ['@aws-cdk/core:validateAgainstDefaultRules'];
        fs.writeFileSync(file, JSON.stringify({ ...require(`./${file}`), flags }))";
    let sandbox = cached(script, json!(true));
    misses(&sandbox, &["synth"], "no earlier result");
    let file = "cdk.out/.kumiki/synth-cache.v2.json";
    let mut record = sandbox.read_json(file);
    record["day"] = (record["day"].as_u64().unwrap() - 1).into();
    sandbox.write_json(file, &record);
    hits(&sandbox, &["ls"]);
    misses(&sandbox, &["synth"], "another day");
}

#[test]
fn a_miss_says_what_changed_and_no_value_is_stored() {
    let mut sandbox = cached(READS_A_FILE, json!(true));
    sandbox.kumiki(["synth"]).assert_success();
    sandbox.write("data/a.txt", "two");
    misses(&sandbox, &["synth"], "data/a.txt changed");
    sandbox.write(".gitignore", "node_modules");
    misses(&sandbox, &["synth"], ".gitignore was added");
    sandbox.write("node_modules/dep/index.js", "");
    misses(&sandbox, &["synth"], "node_modules was added");
    sandbox.set_env("TOKEN", "hunter2");
    misses(&sandbox, &["synth"], "the variable TOKEN changed");
    misses(&sandbox, &["synth", "-c", "password=hunter2"], "the context key password changed");
    assert!(!sandbox.read("cdk.out/.kumiki/synth-cache.v2.json").contains("hunter2"));
    misses(&sandbox, &["synth", "-c", "password=hunter2", "--region", "eu-west-1"], "REGION");
}

#[test]
fn an_assembly_without_bundling_serves_only_commands_that_need_none() {
    let sandbox = cached("synth(context['aws:cdk:bundling-stacks'])", json!(true));
    sandbox.kumiki(["ls"]).assert_success();
    misses(&sandbox, &["synth", "-e", "App"], "skipped bundling");
    misses(&sandbox, &["synth"], "skipped bundling");
    hits(&sandbox, &["synth", "-e", "App"]);
    hits(&sandbox, &["ls"]);
}

#[test]
fn a_tampered_output_is_a_miss_and_caches_of_deploys_are_not() {
    let sandbox = cached(READS_A_FILE, json!(true));
    sandbox.kumiki(["synth"]).assert_success();
    sandbox.write("cdk.out/.cache/a.zip", "");
    sandbox.write("cdk.out/.hotswap-cache/App.json", "");
    hits(&sandbox, &["synth"]);
    sandbox.write("cdk.out/App.template.json", r#"{"Result":"own"}"#);
    misses(&sandbox, &["synth"], "altered: cdk.out/App.template.json changed");
    sandbox.write("cdk.out/.kumiki/synth-cache.v2.json", "{");
    misses(&sandbox, &["synth"], "no earlier result");
}

#[test]
fn an_edit_during_the_run_is_a_miss_even_if_it_is_undone() {
    let script = "pause(); const seen = fs.readFileSync('data/a.txt', 'utf8');
        if (seen != 'one') fs.writeFileSync('data/a.txt', 'one');
        synth(seen)";
    let sandbox = cached(script, json!(true));
    let mut running = sandbox.kumiki_command(["synth"]).spawn();
    running.wait_for("paused");
    sandbox.write("data/a.txt", "two");
    sandbox.write(sandbox.home().join("go"), "");
    let output = running.wait().assert_stdout("Result: two\n\n");
    output.assert_stderr_contains("data/a.txt changed while the app ran");
    assert_eq!(result(&sandbox, &[]), "one");
}

#[test]
fn the_build_always_runs_and_may_write_the_same_bytes_again() {
    let sandbox = cached("synth(fs.readFileSync('built', 'utf8'))", json!(true));
    let source = sandbox.write(sandbox.home().join("source"), "one");
    let synth = ["synth", "--build", "cp ~/source built"];
    sandbox.kumiki(synth).assert_success();
    hits(&sandbox, &synth);
    sandbox.write(source, "two");
    misses(&sandbox, &synth, "built changed");
}

#[test]
fn inputs_and_exclusions_can_be_declared() {
    let mut sandbox = project("synth(1)");
    let outside = sandbox.home().join("shared.json");
    let cache =
        json!({"inputs": ["~/shared.json"], "exclude": ["*.log"], "ignoreEnv": ["BUILD_*"]});
    sandbox.write_json("cdk.json", &json!({"app": "node app.js", "kumiki": {"cache": cache}}));
    sandbox.kumiki(["synth"]).assert_success().assert_contains("shared.json does not exist");
    sandbox.write(&outside, "");
    misses(&sandbox, &["synth"], "no earlier result");
    sandbox.write("debug.log", "");
    sandbox.set_env("BUILD_NUMBER", "2");
    hits(&sandbox, &["synth"]);
    sandbox.write(outside, "{}");
    misses(&sandbox, &["synth"], "shared.json changed");
}

#[test]
fn an_exclusion_takes_neither_the_project_nor_a_declared_input_nor_a_neighbour() {
    let sandbox = project("");
    sandbox.write(".git/HEAD", "");
    sandbox.write("test/infra/app.js", "require('../../mini.js'); synth(1)");
    let cache = json!({"inputs": ["keep.log"], "exclude": ["test", "*.log", "/structure"]});
    sandbox
        .write_json("test/infra/cdk.json", &json!({"app": "app.js", "kumiki": {"cache": cache}}));
    let list = || sandbox.kumiki_command(["ls"]).current_dir(sandbox.path("test/infra")).run();
    for file in ["test/infra/keep.log", "test/infra/lib.js", "test/infrastructure/main.js"] {
        sandbox.write(file, "one");
        list().assert_success();
        list().assert_contains("cache hit");
        sandbox.write(file, "two");
        list().assert_success().assert_contains("cache miss");
    }
}

#[test]
fn the_code_around_an_app_outside_the_project_counts() {
    let sandbox = project("");
    sandbox.write("../elsewhere/.git/HEAD", "");
    sandbox.write("../elsewhere/mini.js", sandbox.read("mini.js"));
    sandbox
        .write("../elsewhere/bin/app.js", "require('../mini.js'); synth(require('../lib.json'))");
    for app in [
        "node ../elsewhere/bin/app.js",
        "export CDK_OUTDIR=$PWD/cdk.out; cd ../elsewhere&&node bin/app.js",
    ] {
        for value in [1, 2] {
            sandbox.write("../elsewhere/lib.json", value.to_string());
            assert_eq!(result(&sandbox, &["--cache", "--app", app]), value);
            hits(&sandbox, &["synth", "--cache", "--app", app]);
        }
    }
}

#[test]
fn a_project_in_a_submodule_watches_the_repository_around_it() {
    let sandbox = project("");
    sandbox.write(".gitmodules", "");
    sandbox.write(".git/modules/infra/HEAD", "one");
    sandbox.write("infra/.git", "gitdir: ../.git/modules/infra\n");
    sandbox.write("infra/app.js", "require('../mini.js'); synth(1)");
    let list = || {
        let run = sandbox.kumiki_command(["ls", "--cache", "-a", "app.js"]);
        run.current_dir(sandbox.path("infra")).run().assert_success()
    };
    list();
    for file in [".git/modules/infra/HEAD", "handler.js"] {
        list().assert_contains("cache hit");
        sandbox.write(file, "two");
        list().assert_contains("cache miss").assert_contains(file);
    }
}

#[test]
fn the_whole_repository_and_its_head_count() {
    let sandbox = project("");
    sandbox.write("infra/app.js", "require('../mini.js'); synth(1)");
    let git = |line: &str| {
        let identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
        sandbox.command("git").args(identity).args(line.split(' ')).run().assert_success();
    };
    let list = || {
        let run = sandbox.kumiki_command(["ls", "--cache", "-a", "app.js"]);
        run.current_dir(sandbox.path("infra")).run().assert_success()
    };
    git("init -q");
    list();
    git("add mini.js");
    list().assert_contains("cache hit");
    git("commit -qm first");
    list().assert_contains("cache miss").assert_contains(".git/refs/heads");
    sandbox.write("service/handler.js", "");
    list().assert_contains("service was added");
}

#[test]
fn answered_lookups_are_cached_and_failed_ones_are_not() {
    let store = Parameters::new(&[]);
    let sandbox = store.project("synth(parameter('/a'))");
    sandbox.kumiki(["ls", "--cache"]).assert_success().assert_contains("hold dummy values");
    store.set("/a", "found");
    assert_eq!(result(&sandbox, &["--cache"]), "found");
    hits(&sandbox, &["synth", "--cache"]);
}
