//! A macro that is run from its handler in the app.

use kumiki_testkit::{AssemblyBuilder, FileAsset, Sandbox, StackBuilder};
use serde_json::{Value, json};

use super::expand_json;

/// An app in `out` with the macro `Word` behind `function`, and a stack `User` that calls it.
fn app(function: Value, layer: Option<&FileAsset>, assets: &[&FileAsset]) -> Sandbox {
    let alias = json!({ "FunctionName": { "Fn::GetAtt": ["Function", "Arn"] } });
    let mut template = json!({ "Resources": {
        "Function": { "Type": "AWS::Lambda::Function", "Properties": function },
        "Live": { "Type": "AWS::Lambda::Alias", "Properties": alias },
        "Macro": {
            "Type": "AWS::CloudFormation::Macro",
            "Properties": { "Name": "Word", "FunctionName": { "Ref": "Live" } },
        },
    } });
    template["Resources"]["Function"]["Properties"]["Timeout"] = 300.into();
    if let Some(layer) = layer {
        template["Resources"]["Layer"] = json!({ "Type": "AWS::Lambda::LayerVersion", "Properties": { "Content": layer.code() } });
    }
    let definer = assets
        .iter()
        .fold(StackBuilder::new("Definer", template), |stack, asset| stack.asset(asset));
    let user = json!({ "Description": { "Fn::Transform": { "Name": "Word" } } });
    let sandbox = Sandbox::new();
    AssemblyBuilder::new()
        .stack(definer)
        .stack(StackBuilder::new("User", user))
        .write(sandbox.path("out"));
    sandbox
}

fn word(sandbox: &Sandbox, flags: &[&str]) -> Value {
    let word = expand_json(sandbox, &[&["--app", "out"], flags].concat())["Description"].take();
    assert!(sandbox.stray_requests().is_empty());
    word
}

fn inline(runtime: &str, source: &str) -> Sandbox {
    let function =
        json!({ "Runtime": runtime, "Handler": "index.handler", "Code": { "ZipFile": source } });
    app(function, None, &[])
}

#[test]
fn python_runs_with_its_layer_and_variables_and_may_print() {
    let source = "import os, shared\ndef run(event, context):\n    print('a log')\n    \
        assert context.get_remaining_time_in_millis() > 0\n    \
        return dict(requestId=event['requestId'], status='success', fragment=shared.WORD + os.environ['TAIL'])";
    let code = FileAsset::zip(&[("src/main.py", source)]);
    let layer = FileAsset::zip(&[("python/shared.py", "WORD = 'größe'")]);
    let function = json!({
        "Runtime": "python3.13",
        "Handler": "src/main.run",
        "Code": code.code(),
        "Layers": [{ "Ref": "Layer" }],
        "Environment": { "Variables": { "TAIL": { "Fn::Sub": "-${AWS::StackName}" }, "LATE": { "Ref": "Layer" } } },
    });
    let sandbox = app(function, Some(&layer), &[&code, &layer]);
    assert_eq!(word(&sandbox, &[]), "größe-Definer");
    sandbox
        .kumiki(["expand", "--app", "out"])
        .assert_stderr_contains("runs without the variable LATE");
    assert!(!sandbox.exists(format!("out/{}/src/__pycache__", code.path())));
}

#[test]
fn node_runs_callbacks_and_modules() {
    let reply = "{ requestId: event.requestId, status: 'success', fragment: 'node' }";
    let source = format!(
        "exports.handler = (event, _, done) => {{ console.log('a log'); done(null, {reply}); }}"
    );
    assert_eq!(word(&inline("nodejs22.x", &source), &[]), "node");

    let code = FileAsset::zip(&[(
        "index.mjs",
        &format!("export const handler = async (event) => ({reply});"),
    )]);
    let function =
        json!({ "Runtime": "nodejs22.x", "Handler": "index.handler", "Code": code.code() });
    assert_eq!(word(&app(function, None, &[&code]), &[]), "node");
}

#[test]
fn node_code_is_not_governed_by_the_project_around_it() {
    let source = "exports.handler = async (event) => \
        ({ requestId: event.requestId, status: 'success', fragment: require('sdk') });";
    let code = FileAsset::zip(&[("index.js", source)]);
    let function =
        json!({ "Runtime": "nodejs22.x", "Handler": "index.handler", "Code": code.code() });
    let sandbox = app(function, None, &[&code]);
    sandbox.write_json("package.json", &json!({ "type": "module" }));
    sandbox.write("node_modules/sdk/index.js", "module.exports = 'installed';");
    assert_eq!(word(&sandbox, &[]), "installed");
}

#[test]
fn an_exception_is_shown_and_a_command_takes_precedence() {
    for (runtime, source) in [
        ("python3.13", "def handler(event, context):\n    raise ValueError('bad ' + 'luck')"),
        ("nodejs22.x", "exports.handler = async () => { throw new Error('bad ' + 'luck'); }"),
    ] {
        let sandbox = inline(runtime, source);
        sandbox
            .kumiki(["expand", "--app", "out"])
            .assert_code(1)
            .assert_stderr_contains("the macro Word crashed")
            .assert_stderr_contains("bad luck");
        let script = "import json, sys\n\
            json.dump(json.load(sys.stdin) | {'status': 'success', 'fragment': 'command'}, sys.stdout)";
        sandbox.write("word.py", script);
        assert_eq!(word(&sandbox, &["--macro", "Word=python3 word.py"]), "command");
    }
}

#[test]
fn another_runtime_falls_back_to_the_deployed_function() {
    inline("java21", "")
        .kumiki(["expand", "--app", "out"])
        .assert_code(1)
        .assert_stderr_contains("neither Python nor Node")
        .assert_stderr_contains("cannot find the macro Word")
        .assert_stderr_contains("--macro Word=COMMAND");
}

#[test]
fn the_macro_of_a_real_app_runs_from_its_assembly() {
    let sandbox = Sandbox::with_app("transforms").without_validation();
    let stacks = expand_json(&sandbox, &["MacroTop", "MacroFn", "LangExt"]);
    let value = |stack: &str| stacks[stack]["Resources"]["Param"]["Properties"]["Value"].clone();
    assert_eq!(["MacroTop", "MacroFn", "LangExt"].map(value), ["AFTER", "BEFORE", "{\"a\":[1,2]}"]);
}
