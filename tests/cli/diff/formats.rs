//! JSON and Markdown, and users' text in every format.

use serde_json::json;

use super::{CONDITIONAL_GRANT, TABLE, TOPIC, against_file, set_app, stack};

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
            "cdkMetadata": false, "unreadable": false, "condition": null, "moved": null, "successor": null,
            "changes": changes, "files": null, "nested": null,
        })
    };
    let change = |path, old, new, replaces: &str| json!([{ "path": path, "old": old, "new": new, "certain": true, "replaces": replaces, "causes": [], "fold": null }]);
    let renamed = change(json!(["Properties", "TopicName"]), json!("first"), json!("x"), "yes");
    let expected = json!({
        "name": "Api", "environment": null, "action": "update", "method": "template",
        "empty": false, "broadening": true, "destructive": true, "losesData": true,
        "doubts": [], "failures": [], "settings": [], "parameters": [],
        "template": change(json!(["Conditions", "Always"]), json!(null), json!({ "Fn::Equals": ["a", "a"] }), "no"),
        "resources": [
            resource("Topic", "AWS::SNS::Topic", json!("Api/Topic"), "replace", renamed),
            resource("Policy", "AWS::IAM::ManagedPolicy", json!("Api/Policy"), "create", json!([])),
            resource("Table", "AWS::DynamoDB::Table", json!("Api/Jobs/Resource"), "destroy", json!([])),
        ],
        "permissions": [{
            "change": "added", "logicalId": "Policy", "broadens": true, "when": "Always", "reason": null,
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
        .assert_stdout_contains("## Stacks with differences: 1 of 1\n")
        .assert_stdout_contains("\n### `Api`\n")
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

/// A policy for [`TOPIC`]'s template with one statement.
fn granting(actions: &str, resource: &str) -> String {
    format!(
        "{TOPIC}  Policy:
    Type: AWS::IAM::Policy
    Properties:
      Roles: [worker]
      PolicyDocument: {{ Statement: {{ Effect: Allow, Action: [{actions}], Resource: {resource} }} }}"
    )
}

const LONG_ARN: &str = "arn:aws:dynamodb:eu-central-1:123456789012:table/orders/index/by-customer";

#[test]
fn a_log_has_the_official_cells_and_only_what_comes_or_goes() {
    let sandbox = against_file(&granting("a:Keep, a:Drop", "x"), &granting("a:Keep, a:Add", "x"));
    sandbox
        .kumiki(["diff", "--template", "old.yaml", "--security-only"])
        .assert_contains("│ + │ x        │ Allow  │ a:Add  │ AWS:worker │")
        .assert_contains("│ - │ x        │ Allow  │ a:Drop │ AWS:worker │")
        .assert_lacks("a:Keep");
}

#[test]
fn a_narrow_terminal_gets_a_list_with_no_word_broken() {
    let actions = "dynamodb:BatchGetItem, dynamodb:ConditionCheckItem, dynamodb:DescribeTable, dynamodb:Query";
    let sandbox = against_file(TOPIC, &granting(actions, &format!("'{LONG_ARN}'")));
    let command =
        sandbox.kumiki_command(["diff", "--template", "old.yaml", "--security-only", "--no-color"]);
    let narrow = command.under(["sh", "-c", "stty cols 80; exec \"$@\"", "sh"]);
    let screen = narrow.terminal().wait().assert_success().all();
    assert!(screen.lines().all(|line| line.trim_end().chars().count() <= 80), "{screen}");
    assert!(
        actions.split(", ").chain([LONG_ARN, "+ Effect"]).all(|it| screen.contains(it)),
        "{screen}"
    );
}

#[test]
fn an_import_is_named_by_the_construct_that_is_exported() {
    let exporter = "
Resources: { Orders1A2B: { Type: AWS::DynamoDB::Table, Metadata: { aws:cdk:path: Data/Store/Orders/Resource } } }
Outputs: { Out: { Value: !GetAtt Orders1A2B.Arn, Export: { Name: 'Data:Out' } } }";
    let sandbox = against_file(TOPIC, TOPIC);
    let importer = granting("a:a", "[!ImportValue 'Data:Out', !ImportValue Elsewhere]");
    set_app(&sandbox, [stack("Data", exporter), stack("Api", &importer)]);
    sandbox
        .kumiki(["diff", "Api", "--template", "old.yaml"])
        .assert_contains("${Data/Store/Orders.Arn}")
        .assert_contains("${import:Elsewhere}");
}

#[test]
fn joined_text_is_shown_as_text() {
    let with =
        |end: &str| TOPIC.replace("first", &format!("!Join ['', [!GetAtt Other.Arn, {end}]]"));
    against_file(&with("/a"), &with("/b"))
        .kumiki(["diff", "--template", "old.yaml"])
        .assert_contains(r#"DisplayName: "${Other.Arn}/a" → "${Other.Arn}/b""#);
}

#[test]
fn json_in_a_string_is_compared_as_json() {
    let machine = |states: &str| {
        let text = format!(r#"{{"StartAt":"Publish","States":{{"Publish":{{{states}}}}}}}"#);
        format!(
            "{TOPIC}  Flow:\n    Type: AWS::StepFunctions::StateMachine\n    Properties:\n      DefinitionString: !Sub '{text}'"
        )
    };
    let old = machine(r#""Type":"Task","Topic":"${Topic}","TimeoutSeconds":30,"End":true"#);
    let edited = machine(r#""End":true,"Type":"Task","Topic":"${Topic}","TimeoutSeconds":60"#);
    let text = against_file(&old, &edited).kumiki(["diff", "--template", "old.yaml"]).all();
    let changed: Vec<&str> =
        text.lines().map(str::trim).filter(|it| it.starts_with(['+', '-'])).collect();
    assert_eq!(changed, [r#"-       "TimeoutSeconds": 30,"#, r#"+       "TimeoutSeconds": 60,"#]);

    against_file(&old, &old.replace("\",\"", "\", \""))
        .kumiki(["diff", "--template", "old.yaml", "--fail"])
        .assert_failure()
        .assert_contains("DefinitionString: the same JSON, written differently");
}

#[test]
fn markdown_leads_with_the_risks_and_drops_detail_to_fit_a_comment() {
    let report = |count: usize, size: usize| {
        let topics = |text: &str| -> String {
            let name = text.repeat(size);
            let topic = |at| {
                format!(
                    "  T{at}: {{ Type: AWS::SNS::Topic, Properties: {{ DisplayName: {name} }} }}\n"
                )
            };
            (0..count).map(topic).collect()
        };
        let old = format!("{TOPIC}{}{TABLE}", topics("a"));
        let sandbox = against_file(&old, &format!("{TOPIC}{}{CONDITIONAL_GRANT}", topics("語")));
        let text = sandbox.kumiki(["diff", "--template", "old.yaml", "--markdown"]).stdout;
        let head: Vec<&str> =
            text.lines().filter(|line| !line.is_empty()).skip(1).take(3).collect();
        assert!(
            head[0].ends_with("Risks") && head[1].starts_with("- **Data loss** in `Api`"),
            "{head:?}"
        );
        assert!(head[2].starts_with("- **Broader access**") && text.contains("| `s3:*` |"));
        assert!(text.len() <= 65_536);
        assert_eq!(text.matches("<details>").count(), text.matches("```\n\n</details>").count());
        (
            text.contains("shortened"),
            text.contains("<details>"),
            text.contains(&format!("| `T{}` |", count - 1)),
        )
    };
    assert_eq!(report(3, 10), (false, true, true));
    assert_eq!(report(300, 200), (true, true, true));
    assert_eq!(report(2000, 1), (true, false, false));
}

#[test]
fn one_run_writes_both_reports_and_nothing_that_the_app_prints() {
    let sandbox = against_file(TOPIC, &format!("{TOPIC}{CONDITIONAL_GRANT}"));
    let app = "echo chatter; echo chatter >&2; cp -R out/. \"$CDK_OUTDIR\"";
    sandbox.write_json("cdk.json", &json!({ "app": app, "build": "echo chatter" }));
    let run = |args: &[&str]| sandbox.kumiki_command(args).env("CI", "true").run().assert_success();

    let diff = ["diff", "--template", "old.yaml", "--verbose"];
    let files = ["--json-file", "reports/diff.json", "--markdown-file", "reports/diff.md"];
    run(&[&diff[..], &files].concat()).assert_contains("│ + │").assert_contains("chatter");
    for (flag, file) in [("-j", files[1]), ("--markdown", files[3])] {
        let printed = run(&[&diff[..], &[flag]].concat()).assert_stderr_contains("chatter").stdout;
        assert!(printed == sandbox.read(file) && !printed.contains("chatter"), "{printed}");
    }
    assert_eq!(run(&["tree", "--json", "--verbose"]).json()["version"], 1);
}
