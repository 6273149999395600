//! `cdk.json`, `cdk.context.json` and `~/.cdk.json` as people save them, and slips in settings.

use std::path::PathBuf;

use kumiki_testkit::Sandbox;
use serde_json::json;

use crate::synth::project::{project, result};

/// Each file that can hold context, with what goes before and after the context in it.
fn files(sandbox: &Sandbox) -> [(PathBuf, &'static str, &'static str); 3] {
    [
        (sandbox.path("cdk.json"), "{\"context\": ", "}"),
        (sandbox.home().join(".cdk.json"), "{\"context\": ", "}"),
        (sandbox.path("cdk.context.json"), "", ""),
    ]
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

#[test]
fn every_form_of_every_file_reads_alike() {
    let sandbox = Sandbox::new();
    let context = json!({"名前": "組木", "مفتاح": ["Ключ", "🪵"], "e\u{301}": {"é": "a\r\nb"}});
    for (file, before, after) in files(&sandbox) {
        let plain = format!("{before}{context:#}{after}");
        let windows = format!("\u{feff}{}\r\n", plain.replace('\n', "\r\n").replace("  ", "\t"));
        let forms = [
            plain.replace('\n', "\r").into_bytes(),
            plain.replace('🪵', r"\ud83e\udeb5").into_bytes(),
            plain.into_bytes(),
            utf16(&windows, u16::to_le_bytes),
            utf16(&windows, u16::to_be_bytes),
            windows.into_bytes(),
        ];
        for bytes in forms {
            sandbox.write(&file, &bytes);
            let output = sandbox.kumiki(["context", "--json"]).assert_success();
            assert_eq!((output.json(), &*output.stderr), (context.clone(), ""));
            assert_eq!(std::fs::read(&file).unwrap(), bytes);
        }
        std::fs::remove_file(file).unwrap();
    }
}

#[test]
fn an_app_runs_from_files_saved_as_utf16() {
    let sandbox = project("synth([context['名前'], context.saved])");
    let settings = "\u{feff}{\"app\": \"node app.js\",\r\n\"context\": {\"名前\": \"組木\"}}\r\n";
    sandbox.write("cdk.json", utf16(settings, u16::to_le_bytes));
    sandbox.write("cdk.context.json", utf16("\u{feff}{\"saved\": \"é\"}", u16::to_le_bytes));
    assert_eq!(result(&sandbox, &[]), json!(["組木", "é"]));
}

#[test]
fn a_file_that_is_not_json_is_refused_with_the_place_and_the_cause() {
    let sandbox = Sandbox::new();
    let unmarked = utf16("{}", u16::to_le_bytes);
    let cases: [(&[u8], &str); 8] = [
        (b"{\r\n  // why\r\n}", ":2:3: JSON allows no comments"),
        (b"{\n  \"a\": 1,\n}", ":3:1: JSON allows no trailing comma"),
        (b"{\n<<<<<<< HEAD\n", ":2:1: unresolved merge conflict"),
        ("{“a”: 1}".as_bytes(), ":1:2: JSON strings need straight double quotes"),
        (br#"{"a": "C:\work"}"#, ":1:11: invalid escape"),
        (b"{\n\"a\": \"caf\xe9\"}", ":2: this is not UTF-8 text"),
        (&unmarked, ":1: this is not UTF-8 text"),
        (b"[]", " must hold an object"),
    ];
    for (file, ..) in files(&sandbox) {
        let name = file.file_name().unwrap().display();
        for (bytes, message) in cases {
            sandbox.write(&file, bytes);
            let output = sandbox.kumiki(["context"]).assert_code(1);
            output.assert_stderr_contains(&format!("{name}{message}"));
        }
        std::fs::remove_file(file).unwrap();
    }
}

#[test]
fn nesting_and_size_are_limited() {
    let sandbox = Sandbox::new();
    for (file, before, after) in files(&sandbox) {
        let read = |depth: usize| {
            let lists = depth - 1 - after.len();
            let (open, close) = ("[".repeat(lists), "]".repeat(lists));
            sandbox.write(&file, format!("{before}{{\"a\": {open}{close}}}{after}"));
            sandbox.kumiki(["context"])
        };
        read(127).assert_success();
        read(128).assert_code(1).assert_stderr_contains("limit of 127 levels");
        read(1_000_000).assert_code(1).assert_stderr_contains("limit of 127 levels");

        std::fs::File::create(&file).unwrap().set_len((256 << 20) + 1).unwrap();
        sandbox.kumiki(["context"]).assert_code(1).assert_stderr_contains("limit of 256 MiB");
        std::fs::remove_file(file).unwrap();
    }
}

#[test]
fn a_flag_beats_its_variable_and_that_the_project_and_that_the_user() {
    let mut sandbox = project("synth(env.CDK_OUTDIR)");
    assert_eq!(result(&sandbox, &[]), "cdk.out");
    sandbox.write_json(sandbox.home().join(".cdk.json"), &json!({"output": "user"}));
    assert_eq!(result(&sandbox, &[]), "user");
    sandbox.write_json("cdk.json", &json!({"app": ["node", "app.js"], "output": "project"}));
    assert_eq!(result(&sandbox, &[]), "project");
    sandbox.set_env("CDK_OUTPUT", "variable");
    assert_eq!(result(&sandbox, &[]), "variable");
    assert_eq!(result(&sandbox, &["-o", "flag"]), "flag");
}

#[test]
fn a_key_that_is_nearly_a_setting_is_pointed_out() {
    let sandbox = Sandbox::new();
    let cases = [
        (json!({"requireAproval": "never"}), "did you mean `requireApproval`?"),
        (json!({"require-approval": "never"}), "did you mean `requireApproval`?"),
        (json!({"Context": {}}), "did you mean `context`?"),
        (json!({"watch": {"excludes": []}}), "did you mean `exclude`?"),
        (json!({"kumiki": {"cahce": true}}), "did you mean `cache`?"),
        (json!({"cache": true}), r#"write "kumiki": {"cache": true}"#),
        (json!({"lookups": false}), "has no effect, here or in cdk; pass --no-lookups"),
    ];
    for (settings, message) in cases {
        sandbox.write_json("cdk.json", &settings);
        let output = sandbox.kumiki(["context", "--json"]).assert_stdout("{}\n");
        output.assert_stderr_contains("warning: cdk.json: ").assert_stderr_contains(message);
    }

    let others = json!({"//": "generated", "$schema": "x", "projen": {}, "lookups": true});
    sandbox.write_json("cdk.json", &others);
    assert_eq!(sandbox.kumiki(["context", "--json"]).stderr, "");
}

#[test]
fn a_setting_that_cannot_be_obeyed_is_named() {
    let sandbox = Sandbox::new();
    let cases = [
        (json!({"pathMetadata": "false"}), "cdk.json: `pathMetadata` has the wrong form"),
        (json!({"app": {}}), "expected a string or a list of strings"),
        (json!({"context": {"default-region": "x"}}), "`default-region` is no longer supported"),
    ];
    for (settings, message) in cases {
        sandbox.write_json("cdk.json", &settings);
        sandbox.kumiki(["context"]).assert_code(1).assert_stderr_contains(message);
    }

    sandbox.write("cdk.json", "{}");
    sandbox.kumiki(["context", "-c", "aws:x=1"]).assert_code(1).assert_contains("reserved");
    let output = sandbox.kumiki(["context", "-j", "-c", "stage"]).assert_stdout("{}\n");
    output.assert_stderr_contains("it has no `=`");
    sandbox.write_json(sandbox.home().join(".cdk.json"), &json!({"build": "make"}));
    sandbox.kumiki(["context"]).assert_code(1).assert_contains("`build` is not allowed");
}

#[test]
fn a_misspelt_flag_is_a_warning_unless_the_command_changes_things() {
    let sandbox = project("synth(1)");
    let output = sandbox.kumiki(["ls", "--lnog"]).assert_success().assert_stdout("App\n");
    output.assert_stderr_contains("did you mean --long?");

    let output = sandbox.kumiki(["deploy", "--require-aproval", "never"]).assert_code(1);
    output.assert_stderr_contains("did you mean --require-approval?");
    sandbox.kumiki(["context", "--claer"]).assert_code(1).assert_contains("did you mean --clear?");
    assert!(sandbox.stray_requests().is_empty());
}
