//! `diff --template`, and the flags that need no AWS.

use kumiki_testkit::{AssemblyBuilder, Output, Sandbox};
use serde_json::json;

use super::{CONDITIONAL_GRANT, TABLE, TOPIC, against_file, set_app, stack};

fn diff(sandbox: &Sandbox, flags: &[&str]) -> Output {
    let output = sandbox.kumiki([&["diff", "--template", "old.yaml"], flags].concat());
    assert!(sandbox.stray_requests().is_empty(), "a comparison with a file called AWS");
    output
}

#[test]
fn a_version_that_only_looks_like_the_same_number_differs() {
    let sandbox =
        against_file(&TOPIC.replace("first", "'16.1'"), &TOPIC.replace("first", "'16.10'"));
    let output = diff(&sandbox, &[]).assert_success().assert_stdout("");
    let expected = "Stack Api\nResources\n[~] AWS::SNS::Topic Topic\n    DisplayName: \"16.1\" → \"16.10\"\n\n\
                    Number of stacks with differences: 1\n";
    assert_eq!(output.stderr, expected);
    diff(&sandbox, &["--fail"]).assert_failure();
}

#[test]
fn each_level_fails_on_its_own_kind_of_change() {
    let renamed = TOPIC.replace("first", "second");
    for (old, new, failing) in [
        (TOPIC.to_owned(), TOPIC.to_owned(), vec![]),
        (TOPIC.to_owned(), renamed, vec!["any-change"]),
        (TOPIC.to_owned(), format!("{TOPIC}{CONDITIONAL_GRANT}"), vec!["any-change", "broadening"]),
        (format!("{TOPIC}{TABLE}"), TOPIC.to_owned(), vec!["any-change", "destructive"]),
    ] {
        let sandbox = against_file(&old, &new);
        for level in ["never", "any-change", "broadening", "destructive"] {
            diff(&sandbox, &["--fail-on", level]).assert_code(failing.contains(&level).into());
        }
    }
}

#[test]
fn the_feature_flag_decides_when_no_flag_does() {
    let sandbox = against_file(TOPIC, &format!("{TOPIC}{TABLE}"));
    let context = json!({ "aws-cdk:enableDiffNoFail": false });
    sandbox.write_json("cdk.json", &json!({ "app": "out", "context": context }));
    diff(&sandbox, &[]).assert_failure();
    diff(&sandbox, &["--no-fail"]).assert_success();
}

#[test]
fn security_only_shows_and_counts_nothing_else() {
    let sandbox = against_file(&format!("{TOPIC}{TABLE}"), &format!("{TOPIC}{CONDITIONAL_GRANT}"));
    diff(&sandbox, &["--security-only", "--fail"])
        .assert_failure()
        .assert_contains("Allow  │ s3:*   │ AWS:${Policy} │ Always")
        .assert_lacks("DynamoDB");
    diff(&against_file(TOPIC, &format!("{TOPIC}{TABLE}")), &["--security-only", "--fail"])
        .assert_success()
        .assert_contains("no security-related changes");
}

#[test]
fn a_loop_shows_each_resource_and_losing_an_item_is_destructive() {
    let looped = |names: &str| {
        let body = "{ 'Table${Name}': { Type: AWS::DynamoDB::Table } }";
        format!(
            "Transform: AWS::LanguageExtensions{TOPIC}  Fn::ForEach::Tables: [Name, [{names}], {body}]"
        )
    };
    diff(&against_file(TOPIC, &looped("Users, Orders")), &[]).assert_contains(
        "[+] AWS::DynamoDB::Table TableUsers\n[+] AWS::DynamoDB::Table TableOrders\n",
    );
    diff(&against_file(&looped("Users, Orders"), &looped("Users")), &["--fail-on=destructive"])
        .assert_failure()
        .assert_contains("Api: AWS::DynamoDB::Table TableOrders will be destroyed, and holds data");
}

#[test]
fn question_marks_for_other_scripts_are_uncertain_and_not_hidden() {
    let sandbox = against_file(&TOPIC.replace("first", "'??'"), &TOPIC.replace("first", "組木"));
    diff(&sandbox, &["--fail"]).assert_failure().assert_contains("\"??\" → \"組木\" (uncertain");
}

#[test]
fn reordered_dependencies_are_no_difference() {
    let with = |order: &str| {
        format!("{TOPIC}{TABLE}  Last: {{ Type: AWS::SNS::Topic, DependsOn: [{order}] }}")
    };
    let sandbox = against_file(&with("Topic, Table"), &with("Table, Topic"));
    diff(&sandbox, &["--fail"]).assert_success().assert_contains("There were no differences");
    diff(&sandbox, &["--quiet"]).assert_lacks("Api");
}

#[test]
fn strict_spells_out_what_is_folded() {
    let with = |analytics: &str| {
        format!(
            "{TOPIC}  CDKMetadata: {{ Type: AWS::CDK::Metadata, Properties: {{ Analytics: {analytics} }} }}"
        )
    };
    let sandbox = against_file(&with("v1"), &with("v2"));
    diff(&sandbox, &["--fail"])
        .assert_failure()
        .assert_contains("CDK metadata changes: 1")
        .assert_lacks("v2");
    diff(&sandbox, &["--strict"]).assert_contains("Analytics: \"v1\" → \"v2\"");
}

#[test]
fn context_lines_bound_what_is_shown_of_a_long_value() {
    let text = (0..30).map(|n| format!("line {n}.")).collect::<Vec<_>>().join("\\n");
    let old = TOPIC.replace("first", &format!("\"{text}\""));
    let sandbox = against_file(&old, &old.replace("line 15", "edited"));
    diff(&sandbox, &[])
        .assert_contains("- line 15.")
        .assert_contains("line 12.")
        .assert_lacks("line 11.");
    diff(&sandbox, &["--context-lines", "1"]).assert_contains("line 14.").assert_lacks("line 13.");
}

#[test]
fn include_moves_names_the_other_end() {
    let old = format!("{TOPIC}{TABLE}");
    let sandbox = against_file(&old, &old.replace("  Table:", "  Renamed:"));
    diff(&sandbox, &[]).assert_lacks("moved");
    diff(&sandbox, &["--include-moves"])
        .assert_contains("(moved to Api.Renamed)")
        .assert_contains("(moved from Api.Table)");
}

#[test]
fn the_file_reads_alike_however_it_was_saved() {
    let template = TOPIC.replace("first", "組木");
    let sandbox = against_file("", &template);
    let windows = format!("\u{feff}{}", template.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let json = super::yaml(&template).to_string();
    for saved in [windows.as_bytes(), &utf16, json.as_bytes()] {
        sandbox.write("old.yaml", saved);
        diff(&sandbox, &["--fail"]).assert_success();
    }
}

#[test]
fn a_bad_file_is_named() {
    let sandbox = against_file("", TOPIC);
    for bad in ["", "just words", "Resources: [unclosed"] {
        sandbox.write("old.yaml", bad);
        diff(&sandbox, &[]).assert_failure().assert_contains("cannot read the template old.yaml");
    }
    sandbox
        .kumiki(["diff", "--template", "absent.json"])
        .assert_failure()
        .assert_contains("absent.json");
}

#[test]
fn contradictory_flags_and_selections_are_refused() {
    let sandbox = against_file(TOPIC, TOPIC);
    for flags in [
        &["--fail", "--fail-on", "never"][..],
        &["--json", "--markdown"],
        &["--method", "change-set"],
        &["--change-set-name", "mine"],
        &["--import-existing-resources"],
    ] {
        diff(&sandbox, flags).assert_failure().assert_contains("cannot be used with");
    }
    diff(&sandbox, &["--parameters", "Nope=1"])
        .assert_contains("no selected stack takes the parameter Nope");
    set_app(&sandbox, [stack("Api", TOPIC), stack("Web", TOPIC)]);
    diff(&sandbox, &[]).assert_failure().assert_contains("exactly one stack");
}

#[test]
fn selecting_no_stack_is_never_a_quiet_success() {
    let sandbox = Sandbox::new();
    let stage = AssemblyBuilder::new().stack(stack("Api", TOPIC));
    AssemblyBuilder::new().stage("Prod", stage).write(sandbox.path("out"));
    sandbox.kumiki(["diff", "-a", "out"]).assert_failure().assert_contains("Prod/**");
    sandbox
        .kumiki(["diff", "-a", "out", "Nope"])
        .assert_failure()
        .assert_contains("no stack matches");
}
