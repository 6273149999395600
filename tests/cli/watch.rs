//! `watch` and `deploy --watch`.

use kumiki_testkit::{Emulator, Running, Sandbox, Signal};
use serde_json::{Value, json};

const IDLE: &str = "Watching for changes";

const APP: &str = "
const cdk = require('aws-cdk-lib');
const lambda = require('aws-cdk-lib/aws-lambda');
new lambda.Function(new cdk.Stack(new cdk.App(), 'App'), 'Fn', {
  functionName: 'greeter',
  runtime: lambda.Runtime.NODEJS_22_X,
  handler: 'index.handler',
  code: lambda.Code.fromAsset('handler'),
});
";

fn save_handler(sandbox: &Sandbox, greeting: &str) {
    let body = format!("console.log('saying {greeting}'); return '{greeting}';");
    sandbox.write("handler/index.js", format!("exports.handler = async () => {{ {body} }};"));
}

#[test]
fn a_saved_handler_is_swapped_in_and_its_log_is_shown() {
    let emulator = Emulator::bootstrapped();
    let sandbox = Sandbox::new().without_validation().using(emulator.url());
    sandbox.write_json("cdk.json", &json!({ "app": "node app.js", "watch": {} }));
    sandbox.write("app.js", APP);
    save_handler(&sandbox, "one");
    let mut watch = sandbox.kumiki_command(["watch", "--hotswap-fallback"]).spawn();
    watch.wait_for(IDLE);
    assert_eq!(emulator.invoke("greeter", &json!({})), "one");

    save_handler(&sandbox, "two");
    watch.wait_for_count(IDLE, 2);

    assert_eq!(emulator.invoke("greeter", &json!({})), "two");
    watch.wait_for("saying two");
    watch.signal(Signal::INT);
    let output = watch.wait().assert_code(130);
    output.assert_contains("handler/index.js changed").assert_contains("hotswapped 1 resource");
}

/// Watches an app that counts its runs and fails while `src/broken` exists. While `hold` exists,
/// a run does not end.
fn counting(watch: Value) -> (Sandbox, Running) {
    let sandbox = crate::lookups::app::asking(&[]);
    let app = "echo >> .runs; while [ -e .hold ]; do sleep 0.02; done; \
               [ ! -e src/broken ] && sh app.sh";
    sandbox.write_json("cdk.json", &json!({ "app": app, "watch": watch }));
    sandbox.write("src/first", "");
    let mut running = sandbox.kumiki_command(["synth", "--watch", "--quiet"]).spawn();
    running.wait_for(IDLE);
    (sandbox, running)
}

fn runs(sandbox: &Sandbox) -> usize {
    sandbox.read(".runs").len()
}

#[test]
fn only_included_files_start_a_round_and_new_folders_are_watched() {
    let (sandbox, mut watch) = counting(json!({ "include": "src", "exclude": ["**/*.md"] }));

    for ignored in ["other.txt", "src/notes.md", "src/.swap", "src/node_modules/a/index.js"] {
        sandbox.write(ignored, "");
    }
    std::fs::create_dir_all(sandbox.path("staged/deep")).unwrap();
    sandbox.write("staged/deep/file", "1");
    std::fs::rename(sandbox.path("staged"), sandbox.path("src/new")).unwrap();
    watch.wait_for_count(IDLE, 2);
    assert!(watch.output().contains("\nsrc/new/deep/file changed"), "{}", watch.output());

    sandbox.write("src/new/deep/file", "2");
    watch.wait_for_count("src/new/deep/file changed", 2);
}

#[test]
fn changes_made_during_a_round_lead_to_one_more() {
    let (sandbox, mut watch) = counting(json!({ "include": ["src/**"] }));
    sandbox.write(".hold", "");
    std::fs::remove_file(sandbox.path("src/first")).unwrap();
    kumiki_testkit::wait_until("the second run", || runs(&sandbox) == 2);

    for name in ["a", "b", "c"] {
        sandbox.write(format!("src/{name}"), name);
    }
    std::fs::remove_file(sandbox.path(".hold")).unwrap();

    watch.wait_for_count(IDLE, 3);
    assert!(watch.output().contains("src/a and 2 more changed"), "{}", watch.output());
    assert_eq!(runs(&sandbox), 3);
}

#[test]
fn a_failed_round_is_reported_and_watching_goes_on() {
    let (sandbox, mut watch) = counting(json!({ "include": ["src/**"] }));
    sandbox.write("src/broken", "");
    watch.wait_for_count(IDLE, 2);
    assert_eq!(watch.output().matches("error").count(), 1, "{}", watch.output());

    std::fs::remove_file(sandbox.path("src/broken")).unwrap();
    watch.wait_for_count(IDLE, 3);
    assert_eq!(watch.output().matches("error").count(), 1, "{}", watch.output());
}

#[test]
fn a_project_must_say_what_to_watch() {
    let sandbox = crate::lookups::app::asking(&[]);
    sandbox.kumiki(["deploy", "--watch"]).assert_failure().assert_stderr_contains("\"watch\"");
}

#[test]
fn a_file_outside_the_project_is_watched_and_an_idle_pattern_is_named() {
    let sandbox = crate::lookups::app::asking(&[]);
    let watch = json!({ "include": ["../services/**/*.+(ts|js)", "srcc/**"] });
    sandbox.write_json("cdk.json", &json!({ "app": "sh app.sh", "watch": watch }));
    sandbox.write("../services/api/main.ts", "1");
    let mut running = sandbox.kumiki_command(["synth", "--watch", "--quiet"]).spawn();
    running.wait_for(IDLE);
    sandbox.write("../services/api/main.ts", "2");
    running.wait_for("main.ts changed");
    running.signal(Signal::INT);
    running.wait().assert_contains("`srcc/**` in watch.include").assert_lacks("`../services");
}
