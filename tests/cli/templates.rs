//! A plain template as the app.

mod assets;
mod sam_config;
mod sam_package;
mod stacks;

use kumiki_testkit::{AssemblyBuilder, Emulator, Sandbox, StackBuilder, corpus};
use serde_json::{Value, json};

const PARAMETER: &str = "\
Parameters:
  Stage: { Type: String, Default: dev }
Resources:
  Version:
    Type: AWS::SSM::Parameter
    Properties:
      Type: String
      Name: !Sub /${Stage}/version
      Value: '1.10'
";

fn synth_json(sandbox: &Sandbox, file: &str) -> Value {
    sandbox.kumiki(["synth", "-j", "--app", file]).assert_success().json()
}

#[test]
fn the_stack_is_named_after_the_file_or_by_the_flag() {
    let sandbox = Sandbox::new();
    for file in ["my infra/app_config.yaml", "本番.yml"] {
        sandbox.write(file, PARAMETER);
    }
    sandbox.kumiki(["ls", "--app", "my infra/app_config.yaml"]).assert_stdout("app-config\n");
    sandbox.kumiki(["ls", "--app", "本番.yml", "--stack-name", "Prod"]).assert_stdout("Prod\n");
    sandbox
        .kumiki(["ls", "--app", "本番.yml"])
        .assert_failure()
        .assert_stderr_contains("--stack-name");
    sandbox
        .kumiki(["ls", "--app", "本番.yml", "--stack-name", "../up"])
        .assert_failure()
        .assert_stderr_contains("cannot be a stack's name");
    assert!(sandbox.stray_requests().is_empty());
}

#[test]
fn a_number_that_loses_a_zero_is_pointed_out() {
    let sandbox = Sandbox::new();
    sandbox.write("app.yaml", format!("{PARAMETER}Metadata: {{ Old: 8.0, New: 8.10 }}\n"));
    sandbox
        .kumiki(["synth", "--app", "app.yaml"])
        .assert_stdout_contains("Old: 8.0\n  New: 8.1\n")
        .assert_contains("app.yaml:10: 8.10 is read as the number 8.1");
    sandbox.kumiki(["synth", "--app", "app.yaml", "--strict"]).assert_code(1);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let sandbox = Sandbox::new();
    let clean = format!("Description: |\n  Größe\n  日本語\n{PARAMETER}");
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    sandbox.write("clean.yaml", &clean);
    sandbox.write("windows.template", &windows);
    sandbox
        .write("wide.YML", windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let expected = synth_json(&sandbox, "clean.yaml");
    assert_eq!(expected["Description"], "Größe\n日本語\n");
    sandbox.write_json("twin.json", &expected);
    for file in ["windows.template", "wide.YML", "twin.json"] {
        assert_eq!(synth_json(&sandbox, file), expected, "{file}");
    }
}

#[test]
fn a_bad_template_is_an_error_and_never_the_previous_result() {
    let sandbox = Sandbox::new();
    sandbox.write("app.yaml", PARAMETER);
    synth_json(&sandbox, "app.yaml");
    for (text, message) in [
        (
            format!("{PARAMETER}  Version: {{}}\n"),
            "app.yaml, line 10, column 3: the key \"Version\"",
        ),
        (String::new(), "app.yaml is not a CloudFormation template: it is empty"),
        ("Resources:\n".to_owned(), "no `Resources` section"),
        ("- a list\n".to_owned(), "not a mapping"),
    ] {
        sandbox.write("app.yaml", text);
        let output = sandbox.kumiki(["synth", "--app", "app.yaml"]).assert_code(1);
        output.assert_stdout("").assert_stderr_contains(message);
    }
    sandbox
        .kumiki(["synth", "--app", "gone.yaml"])
        .assert_code(1)
        .assert_stderr_contains("gone.yaml");
}

#[test]
fn public_templates_read_as_their_json_twins() {
    let Some(corpus) = corpus() else { return };
    let sandbox = Sandbox::new();
    let mut compared = 0;
    for entry in std::fs::read_dir(corpus.join("templates")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "yaml") {
            let twin = sandbox.read_json(path.with_extension("json"));
            assert_eq!(synth_json(&sandbox, path.to_str().unwrap()), twin, "{}", path.display());
            compared += 1;
        }
    }
    assert!(compared > 0);
}

#[test]
fn odd_strings_print_as_the_official_cli_prints_them() {
    let parts = [
        " ",
        " ",
        "\n",
        "\n",
        "\r",
        "a\t",
        "#",
        ":",
        "-",
        "?",
        "\"",
        "'",
        "\\",
        "0",
        "1",
        ".",
        "e",
        "_",
        "no",
        "é",
        "---",
        "|",
        ",",
        "\u{1}",
        "2012-1-1",
        "a run of words that is long enough to matter",
    ];
    let mut random = fastrand::Rng::with_seed(3);
    let mut texts = serde_json::Map::new();
    while texts.len() < 1500 {
        let text: String =
            (0..random.usize(0..7)).map(|_| parts[random.usize(..parts.len())]).collect();
        // The official CLI prints a line of spaces alone as something that reads back differently.
        if !text.split('\n').any(|line| !line.is_empty() && line.trim_matches(' ').is_empty()) {
            texts.insert(text.clone(), json!([text, { "key": text }]));
        }
    }
    let template =
        json!({ "Metadata": texts, "Mappings": { "n": [1e21, 8.0, 1.5e-7, {}, [], null] } });
    let sandbox = Sandbox::new();
    AssemblyBuilder::new().stack(StackBuilder::new("Odd", template)).write(sandbox.path("out"));
    let official = sandbox.official(["synth", "--app", "out"]).assert_success();
    sandbox.kumiki(["synth", "--app", "out"]).assert_stdout(&official.stdout);
}

#[test]
fn a_small_template_deploys_without_bootstrap() {
    let emulator = Emulator::start();
    let sandbox = Sandbox::new().using(emulator.url());
    sandbox.write("config.yaml", PARAMETER);
    sandbox.write_json("cdk.json", &json!({ "app": "config.yaml" }));
    sandbox.kumiki(["deploy", "--parameters", "Stage=prod"]).assert_success();
    assert_eq!(emulator.parameter("/prod/version").as_deref(), Some("1.10"));
    sandbox.kumiki(["diff", "--fail"]).assert_success();

    sandbox.write("config.yaml", PARAMETER.replace("1.10", "1.1"));
    sandbox.kumiki(["diff", "--fail"]).assert_code(1).assert_contains("Version");
    sandbox.kumiki(["destroy", "--force"]).assert_success();
    assert_eq!(emulator.parameter("/prod/version"), None);
}

#[test]
fn a_template_too_large_to_send_inline_needs_the_bootstrap_bucket() {
    let emulator = Emulator::start();
    let sandbox = Sandbox::new().using(emulator.url());
    let padded = |length| format!("Metadata: {{ Padding: {} }}\n{PARAMETER}", "x".repeat(length));
    sandbox.write("config.yaml", padded(0).replace("Padding: ", "Padding: ''"));
    let spare = 51_200 - synth_json(&sandbox, "config.yaml").to_string().len();

    sandbox.write("config.yaml", padded(spare));
    sandbox.kumiki(["deploy", "--app", "config.yaml"]).assert_success();
    sandbox.write("config.yaml", padded(spare + 1));
    sandbox
        .kumiki(["deploy", "--app", "config.yaml"])
        .assert_failure()
        .assert_contains("bootstrap");
    emulator.bootstrap();
    sandbox.kumiki(["destroy", "--force", "--app", "config.yaml"]).assert_success();
    sandbox.kumiki(["deploy", "--app", "config.yaml"]).assert_success();
    assert!(emulator.template("config").contains(&"x".repeat(spare + 1)));
}
