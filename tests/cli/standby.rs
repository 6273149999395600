//! The standby's life. Here a made-up validator answers with its edition and its process, since the
//! real one takes seconds to start; `random` uses the real one.

mod next_run;
mod random;
mod type_check;

use std::os::unix::fs::PermissionsExt;

use kumiki_testkit::{Sandbox, Signal, wait_until};
use serde_json::{Value, json};

use crate::synth::project::{project, result};

const PACKAGE: &str = "node_modules/@aws/cloudformation-validate";
const NONE: &str = "No standby is running\n";

const VALIDATOR: &str = "
exports.version = () => EDITION;
exports.TemplateContent = class { constructor(content) { this.content = content; } };
exports.CompositeEngine = class {
  validateTemplate({ content }) {
    if (content === 'broken') throw new Error('cannot parse this');
    return { edition: EDITION, pid: process.pid, variables: Object.keys(process.env), content };
  }
};";

const APP: &str = "
const { CompositeEngine, TemplateContent } = require('./cloudformation-validate-plugin.js');
const template = new TemplateContent((env.TEMPLATE ?? 'x').repeat(env.TIMES ?? 1));
const answer = new CompositeEngine({}).validateTemplate(template, {});
synth({ ...answer, content: answer.content.length, own: answer.pid === process.pid })";

fn validating() -> Sandbox {
    let sandbox = project(APP);
    let plugin = "module.exports = require('@aws/cloudformation-validate');";
    sandbox.write("cloudformation-validate-plugin.js", plugin);
    install(&sandbox, "1.17.1", 1);
    sandbox
}

fn install(sandbox: &Sandbox, version: &str, edition: u8) {
    sandbox.write_json(format!("{PACKAGE}/package.json"), &json!({ "version": version }));
    sandbox.write(format!("{PACKAGE}/index.js"), format!("const EDITION = {edition};{VALIDATOR}"));
}

fn with_standby(sandbox: &Sandbox) -> Value {
    result(sandbox, &["--standby"])
}

fn wait_for_the_end(sandbox: &Sandbox) {
    wait_until("the standby to end", || sandbox.kumiki(["standby"]).stdout == NONE);
}

#[test]
fn one_process_serves_each_run_until_it_is_stopped() {
    let mut sandbox = validating();
    assert_eq!(result(&sandbox, &[])["own"], true);
    sandbox.kumiki(["standby"]).assert_success().assert_stdout(NONE);

    let first = with_standby(&sandbox);
    assert_eq!(first["own"], false);
    assert!(!first["variables"].to_string().contains("AWS_"));
    sandbox.write_json("cdk.json", &json!({"app": "node app.js", "kumiki": {"standby": true}}));
    // More than a socket's buffer holds, in both directions.
    sandbox.set_env("TIMES", "3000000");
    let second = result(&sandbox, &[]);
    assert_eq!((&second["pid"], &second["content"]), (&first["pid"], &json!(3_000_000)));
    assert_eq!(result(&sandbox, &["--no-standby"])["own"], true);

    let status = sandbox.kumiki(["standby"]).assert_contains("templates validated: 2");
    status.assert_stdout_contains(&format!("Process {}: validator 1.17.1", first["pid"]));
    sandbox.kumiki(["standby", "--stop"]).assert_stdout("Stopped the standby\n");
    assert_eq!(sandbox.home().join(".cdk/kumiki-standby").read_dir().unwrap().count(), 0);
}

#[test]
fn another_validator_gets_another_process_and_an_unknown_one_none() {
    let sandbox = validating();
    assert_eq!(with_standby(&sandbox)["edition"], 1);
    install(&sandbox, "1.17.1", 2);
    assert_eq!(with_standby(&sandbox)["edition"], 2);
    install(&sandbox, "1.99.0", 3);
    let output = sandbox.kumiki(["synth", "--standby"]).assert_stdout_contains("own: true");
    output.assert_stderr_contains("does not know version 1.99.0");
    sandbox.kumiki(["standby", "--stop"]).assert_stdout("Stopped 2 standbys\n");
}

#[test]
fn an_error_is_the_apps_own_and_a_killed_standby_is_replaced() {
    let sandbox = validating();
    let broken = sandbox.kumiki_command(["synth", "--standby"]).env("TEMPLATE", "broken").run();
    broken.assert_code(1).assert_stderr_contains("cannot parse this");

    let pid = with_standby(&sandbox)["pid"].take();
    sandbox.command("sh").args(["-c", &format!("kill -9 {pid}")]).run().assert_success();
    wait_until("a new standby", || {
        let answer = with_standby(&sandbox);
        answer["own"] == false && answer["pid"] != pid
    });
}

#[test]
fn it_ends_when_idle() {
    let mut sandbox = validating();
    sandbox.set_env("KUMIKI_STANDBY_IDLE_SECONDS", "1");
    assert_eq!(with_standby(&sandbox)["own"], false);
    wait_for_the_end(&sandbox);
}

#[test]
fn a_watch_has_one_that_ends_with_it() {
    let sandbox = validating();
    sandbox.write_json("cdk.json", &json!({"app": "node app.js", "watch": {}}));
    let mut watch = sandbox.kumiki_command(["synth", "--watch"]).spawn();
    watch.wait_for("Watching for changes");
    sandbox.kumiki(["standby"]).assert_stdout_contains("templates validated: 1");
    watch.signal(Signal::INT);
    watch.wait();
    wait_for_the_end(&sandbox);
}

#[test]
fn the_app_does_without_it_where_it_cannot_serve() {
    let mut sandbox = validating();
    let alone = |sandbox: &Sandbox, app: &str, why: &str| {
        let output = sandbox.kumiki(["synth", "--standby", "--app", app]).assert_success();
        output.assert_stdout_contains("own: true").assert_stderr_contains(why);
    };
    alone(&sandbox, "true && node app.js", "only the usual Node and Python commands");
    let folder = sandbox.home().join(".cdk/kumiki-standby");
    std::fs::set_permissions(folder, PermissionsExt::from_mode(0o777)).unwrap();
    alone(&sandbox, "node app.js", "not a folder that only you can use");
    sandbox.set_env("CDK_HOME", sandbox.home().join("long".repeat(20)));
    alone(&sandbox, "node app.js", "too long for a socket");
}
