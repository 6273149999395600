//! `context`.

mod freshness;

use kumiki_testkit::Sandbox;
use serde_json::json;

use crate::synth::project::project;

const FILE: &str = "cdk.context.json";

fn with_context() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write_json("cdk.json", &json!({"context": {"fixed": 1, "both": {"a": 1}}}));
    let saved = json!({"ssm:/b": "b", "ssm:a": "a", "both": {"b": 2}, "😀": 1, "～": 2, "01": 3});
    sandbox.write_json(FILE, &saved);
    sandbox
}

#[test]
fn json_and_resets_agree_with_the_official_cli() {
    let cases: [&[&str]; 7] = [
        &["--json", "-c", "flag=1"],
        &["--reset", "6"],
        &["--reset", "ssm:*"],
        &["--reset", "both"],
        &["--reset", "both", "--force"],
        &["--reset", "99", "--force"],
        &["--clear", "--reset", "x"],
    ];
    for flags in cases {
        let arguments = [&["context"], flags].concat();
        let (ours, theirs) = (with_context(), with_context());
        let official = theirs.official(&arguments);
        ours.kumiki(&arguments).assert_code(official.code).assert_stdout(&official.stdout);
        assert_eq!(ours.read(FILE), theirs.read(FILE), "{flags:?}");
        assert!(ours.stray_requests().is_empty());
    }
}

#[test]
fn the_listing_numbers_the_keys_and_names_their_sources() {
    let output = with_context().kumiki(["context"]).assert_success().assert_stdout("");
    output
        .assert_stderr_contains("2  both  (cdk.json)\n   {\"b\":2,\"a\":1}\n")
        .assert_stderr_contains("4  ssm:/b  (cdk.context.json)\n   \"b\"\n");
}

#[test]
fn a_key_is_reset_by_name_and_a_slip_gets_a_suggestion() {
    let sandbox = with_context();
    sandbox
        .kumiki(["context", "-e", "smm:a"])
        .assert_code(1)
        .assert_contains("did you mean ssm:a?");
    sandbox.kumiki(["context", "-e", "smm:a", "-f"]).assert_success();
    sandbox.kumiki(["context", "-e", "01"]).assert_success();
    assert_eq!(sandbox.read_json(FILE).get("01"), None);
    assert_eq!(sandbox.read_json(FILE)["ssm:a"], "a");
}

#[test]
fn a_blank_file_counts_as_empty_with_a_warning() {
    let sandbox = project("synth('ok')");
    sandbox.write(FILE, "\n");
    sandbox.kumiki(["synth"]).assert_success().assert_stderr_contains("cdk.context.json is empty");
}

#[test]
fn an_unreadable_file_is_explained_and_left_alone_and_can_be_cleared() {
    let sandbox = project("synth('ok')");
    let conflict = "{\n<<<<<<< HEAD\n  \"a\": 1\n=======\n  \"a\": 2\n>>>>>>> main\n}\n";
    let cases = [
        (conflict, "cdk.context.json:2:1: unresolved merge conflict"),
        ("[]", "must hold an object"),
    ];
    for (text, message) in cases {
        sandbox.write(FILE, text);
        for command in [&["synth"][..], &["context", "--reset", "a", "--force"]] {
            let output = sandbox.kumiki(command).assert_code(1);
            output.assert_stderr_contains(message).assert_stderr_contains("context --clear");
        }
        assert_eq!(sandbox.read(FILE), text);
        sandbox.kumiki(["context", "--clear"]).assert_success();
        assert_eq!(sandbox.read(FILE), "{}\n");
    }
}
