//! `--check`, `--refresh` and `--prune`.

use kumiki_testkit::{Emulator, Sandbox};
use serde_json::json;

use super::FILE;
use crate::synth::project::{Parameters, key, result, set_app};

fn synthesized(store: &Parameters, script: &str) -> Sandbox {
    let sandbox = store.project(script);
    sandbox.write_json(FILE, &json!({"mine": 1, "ssm:mine": 2}));
    sandbox.kumiki(["synth"]).assert_success();
    sandbox
}

#[test]
fn check_shows_stale_values_and_changes_nothing() {
    let store = Parameters::new(&[("/a", "old"), ("/b", "same")]);
    let sandbox = synthesized(&store, "synth([parameter('/a'), parameter('/b')])");
    sandbox.kumiki(["context", "--check"]).assert_success().assert_contains("2 fresh, 0 stale");

    store.set("/a", "new");
    let files = || [FILE, "cdk.out/App.template.json"].map(|file| sandbox.read(file));
    let before = files();
    let output = sandbox.kumiki(["context", "--check"]).assert_code(1).assert_lacks("/b");
    output.assert_contains(&format!("{}\n  - \"old\"\n  + \"new\"\n", key("/a")));
    let report = sandbox.kumiki(["context", "--check", "--json"]).assert_code(1).json();
    let stale = json!({"key": key("/a"), "status": "stale", "saved": "old", "current": "new"});
    assert_eq!(report["lookups"][0], stale);
    assert_eq!(files(), before);

    store.remove("/b");
    store.set("/a", "old");
    sandbox.kumiki(["context", "--check"]).assert_code(1).assert_contains("1 failed");
}

#[test]
fn refresh_takes_a_glob_and_saves_all_or_nothing() {
    let store = Parameters::new(&[("a", "1"), ("b", "1"), ("c", "1")]);
    let sandbox = synthesized(&store, "synth(['a', 'b', 'c'].map(parameter).join(''))");
    for name in ["a", "b", "c"] {
        store.set(name, "2");
    }
    sandbox.kumiki(["context", "--refresh", "ssm:*=a:*"]).assert_success();
    assert_eq!(result(&sandbox, &[]), "211");

    store.remove("c");
    let before = sandbox.read(FILE);
    sandbox.kumiki(["context", "--refresh"]).assert_code(1).assert_contains("is unchanged");
    assert_eq!(sandbox.read(FILE), before);

    store.set("c", "3");
    sandbox.kumiki(["context", "--refresh"]).assert_success();
    assert_eq!(result(&sandbox, &[]), "223");
    sandbox
        .kumiki(["context", "--refresh", "mine"])
        .assert_code(1)
        .assert_contains("not the answer");
}

#[test]
fn prune_keeps_chained_lookups_and_the_users_keys_and_looks_nothing_up() {
    let store = Parameters::new(&[("/which", "/next"), ("/next", "x"), ("/dropped", "y")]);
    let chain =
        "const which = parameter('/which'); synth(which.startsWith('/') && parameter(which))";
    let sandbox = synthesized(&store, &format!("parameter('/dropped'); {chain}"));
    set_app(&sandbox, chain);
    store.server.clear();

    sandbox.kumiki(["context", "--prune"]).assert_success().assert_contains(&key("/dropped"));
    let kept = json!({"mine": 1, "ssm:mine": 2, key("/which"): "/next", key("/next"): "x"});
    assert_eq!(sandbox.read_json(FILE), kept);
    assert!(store.server.requests().is_empty());

    set_app(&sandbox, "throw new Error('broken app')");
    sandbox.kumiki(["context", "--prune"]).assert_code(1).assert_contains("broken app");
    assert_eq!(sandbox.read_json(FILE), kept);
}

#[test]
fn an_app_that_cannot_run_on_dummies_is_still_refreshed() {
    let store = Parameters::new(&[("/config", "[2]")]);
    let sandbox = store.project("synth(JSON.parse(parameter('/config')))");
    sandbox.write_json(FILE, &json!({key("/config"): "[1]"}));
    let output = sandbox.kumiki(["context", "--refresh", "--prune"]).assert_success();
    output.assert_lacks("SyntaxError").assert_contains("every SSM parameter was kept");
    assert_eq!(result(&sandbox, &[]), json!([2]));
}

#[test]
fn without_credentials_the_zones_of_the_default_account_do_not_pass_for_unused() {
    let sandbox = Sandbox::new().without_credentials();
    let app = "const cdk = require('aws-cdk-lib');
        const env = { account: process.env.CDK_DEFAULT_ACCOUNT, region: 'us-east-1' };
        new cdk.Stack(new cdk.App(), 'Net', { env }).availabilityZones;";
    sandbox.write("app.js", app);
    let saved = json!({"availability-zones:account=123456789012:region=us-east-1": ["a", "b"]});
    sandbox.write_json(FILE, &saved);
    let output = sandbox.kumiki(["context", "--prune", "-a", "app.js"]).assert_code(1);
    output.assert_stderr_contains("without a default account");
    assert_eq!(sandbox.read_json(FILE), saved);
}

#[test]
fn a_real_app_is_refreshed_from_the_emulator() {
    let emulator = Emulator::start();
    let sandbox = Sandbox::with_app("lookups/ssm").without_validation().using(emulator.url());
    emulator.put_parameter("/seeded/value", "new");
    sandbox.write_json(FILE, &json!({key("/seeded/value"): "old", key("/unused"): "x"}));
    sandbox.kumiki(["context", "--refresh", "--prune"]).assert_success();
    assert_eq!(sandbox.read_json(FILE), json!({key("/seeded/value"): "new"}));
}
