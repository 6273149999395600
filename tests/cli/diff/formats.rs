//! JSON and Markdown, and users' text in every format.

use serde_json::json;

use super::{CONDITIONAL_GRANT, TABLE, TOPIC, against_file};

#[test]
fn json_has_the_documented_shape_and_is_alone_on_stdout() {
    let new = format!("{}{CONDITIONAL_GRANT}", TOPIC.replace("DisplayName: first", "TopicName: x"));
    let sandbox =
        against_file(&format!("{}{TABLE}", TOPIC.replace("DisplayName", "TopicName")), &new);
    let command = sandbox.kumiki_command(["diff", "--template", "old.yaml", "--json"]);
    let report = command.env("CI", "true").run().assert_success().json();

    let resource = |id: &str, kind: &str, path, impact: &str, changes| {
        json!({
            "logicalId": id, "type": kind, "path": path, "impact": impact, "losesData": id == "Table",
            "cdkMetadata": false, "unreadable": false, "condition": null, "moved": null,
            "changes": changes, "files": null, "nested": null,
        })
    };
    let change = |path, old, new, replaces: &str| json!([{ "path": path, "old": old, "new": new, "certain": true, "replaces": replaces, "causes": [], "fold": null }]);
    let renamed = change(json!(["Properties", "TopicName"]), json!("first"), json!("x"), "yes");
    let expected = json!({
        "name": "Api", "environment": null, "action": "update", "method": "template",
        "empty": false, "broadening": true, "destructive": true, "losesData": true,
        "doubts": [], "settings": [], "parameters": [],
        "template": change(json!(["Conditions", "Always"]), json!(null), json!({ "Fn::Equals": ["a", "a"] }), "no"),
        "resources": [
            resource("Topic", "AWS::SNS::Topic", json!("Api/Topic"), "replace", renamed),
            resource("Policy", "AWS::IAM::ManagedPolicy", json!("Api/Policy"), "create", json!([])),
            resource("Table", "AWS::DynamoDB::Table", json!("Api/Jobs/Resource"), "destroy", json!([])),
        ],
        "permissions": [{
            "change": "added", "logicalId": "Policy", "broadens": true, "when": "Always",
            "kind": "statement", "sid": null, "effect": "Allow", "actions": ["s3:*"],
            "resources": ["*"], "principals": ["AWS:${Policy}"], "condition": null,
        }],
    });
    assert_eq!(report, json!({ "version": 1, "stacks": [expected] }));
}

#[test]
fn markdown_has_tables_and_the_details() {
    let sandbox = against_file(&format!("{TOPIC}{TABLE}"), &format!("{TOPIC}{CONDITIONAL_GRANT}"));
    sandbox
        .kumiki(["diff", "--template", "old.yaml", "--markdown"])
        .assert_stdout_contains("## Stacks with differences: 1 of 1\n\n### `Api`\n")
        .assert_stdout_contains(
            "| `Jobs` | `AWS::DynamoDB::Table` | ⚠️ **`will be destroyed, and holds data`** |",
        )
        .assert_stdout_contains("| + | `*` | `Allow` | `s3:*` | `AWS:${Policy}` | `Always` |")
        .assert_stdout_contains("\n- [-] AWS::DynamoDB::Table Jobs (Table): will be destroyed");
}

#[test]
fn text_from_a_template_stays_text() {
    let odd = r#""a|b ``` <b> @team \e[31m\nThere were no differences""#;
    let new = format!("{TOPIC}{CONDITIONAL_GRANT}").replace("first", odd).replace("'s3:*'", odd);
    let sandbox = against_file(TOPIC, &new);

    let text = sandbox.kumiki(["diff", "--template", "old.yaml"]).assert_lacks("\x1b");
    assert!(!text.stderr.lines().any(|line| line.trim().starts_with("There were no")), "{text}");
    sandbox
        .kumiki(["diff", "--template", "old.yaml", "--markdown"])
        .assert_lacks("\x1b")
        .assert_stdout_contains(
            r"| ```` a\|b ``` <b> @team \u{1b}[31m\nThere were no differences ```` |",
        )
        .assert_stdout_contains("\n````diff\n");
}
