//! The loop of running the app and looking up what it lacks.

use serde_json::json;

use super::project::{Parameters, key, project, result, runs};

#[test]
fn lookups_that_depend_on_each_other_take_a_round_each_and_are_saved_in_order() {
    let store = Parameters::new(&[("/which", "/next"), ("/next", "組木")]);
    let sandbox = store.project(
        "const which = parameter('/which'); synth(which.startsWith('/') && parameter(which))",
    );
    sandbox.write("cdk.context.json", "\u{feff}{\r\n\"zebra\": 1.0}");
    let output = sandbox.kumiki(["synth", "--ci"]).assert_stdout("Result: 組木\n\n");
    output.assert_stderr_contains(&key("/which")).assert_stderr_contains(&key("/next"));
    let (first, second) = (key("/which"), key("/next"));
    let expected =
        format!("{{\n  \"zebra\": 1,\n  \"{first}\": \"/next\",\n  \"{second}\": \"組木\"\n}}\n");
    assert_eq!(sandbox.read("cdk.context.json"), expected);
    assert_eq!(runs(&sandbox), 3);

    store.server.clear();
    assert_eq!(result(&sandbox, &["--no-lookups"]), "組木");
    assert!(store.server.requests().is_empty());
}

#[test]
fn answers_are_kept_when_another_lookup_fails() {
    let store = Parameters::new(&[("/there", "yes")]);
    let sandbox = store.project("synth([parameter('/gone'), parameter('/there')])");
    let output = sandbox.kumiki(["synth"]).assert_code(1).assert_stdout("");
    output.assert_stderr_contains(&format!("could not look up {}", key("/gone")));
    assert_eq!(sandbox.read_json("cdk.context.json"), json!({key("/there"): "yes"}));
    assert_eq!(runs(&sandbox), 2);
}

#[test]
fn without_lookups_the_missing_keys_are_named() {
    let sandbox = project("synth(parameter('/a'))");
    sandbox.kumiki(["ls", "--no-lookups"]).assert_code(1).assert_stderr_contains(&key("/a"));
    assert!(!sandbox.exists("cdk.context.json"));
}

#[test]
fn an_unknown_provider_ends_the_synth() {
    let sandbox = project("lack('k', 'plugin', {pluginName: 'vault'}); synth(1)");
    sandbox.kumiki(["synth"]).assert_code(1).assert_stderr_contains("npx aws-cdk@2 synth");
    assert_eq!(runs(&sandbox), 1);
}

#[test]
fn a_key_that_stays_missing_is_a_warning_for_synth_and_stops_a_publish() {
    let store = Parameters::new(&[]);
    let sandbox = store.project("lack('stuck', 'ssm', {parameterName: '/any/a'}); synth('dummy')");
    let output = sandbox.kumiki(["synth"]).assert_success().assert_stdout("Result: dummy\n\n");
    output.assert_stderr_contains("still reports stuck as missing");
    assert_eq!(runs(&sandbox), 2);

    for app in ["node app.js", "cdk.out"] {
        let output = sandbox.kumiki(["publish-assets", "--app", app]).assert_code(1);
        output.assert_stderr_contains("dummy values in place of:\n  stuck");
    }
}

#[test]
fn an_app_that_always_asks_for_something_new_is_stopped() {
    let store = Parameters::new(&[]);
    let sandbox = store.project("synth(parameter('/any/' + Object.keys(context).length))");
    let output = sandbox.kumiki(["synth"]).assert_code(1).assert_stdout("");
    output.assert_stderr_contains("after 10 rounds").assert_stderr_contains("parameterName=/any/");
    assert_eq!(runs(&sandbox), 11);
}

#[test]
fn a_crash_on_a_dummy_value_is_explained() {
    let sandbox = project("synth(JSON.parse(parameter('/app/config')))");
    let output = sandbox.kumiki(["synth"]).assert_code(1);
    output.assert_stderr_contains("failed on `dummy-valu").assert_stderr_contains("a default");
}

#[test]
fn an_app_that_fails_but_records_its_lookups_gets_them() {
    let store = Parameters::new(&[("/config", r#"{"size": 3}"#)]);
    let sandbox = store.project(
        "let size; try { size = JSON.parse(parameter('/config')).size } finally { synth(size) }",
    );
    assert_eq!(result(&sandbox, &[]), 3);
}

#[test]
fn an_app_that_fails_beside_an_inactive_environment_gets_a_hint() {
    let sandbox = kumiki_testkit::Sandbox::new().without_credentials();
    sandbox.write("app.py", "import absent_package");
    sandbox.write(".venv/pyvenv.cfg", "");
    let output = sandbox.kumiki(["ls", "--app", "python3 app.py"]).assert_code(1);
    output.assert_stderr_contains("hint: .venv is not active");
}
