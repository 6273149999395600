//! A shell app that asks for lookups and notes what it is told.

use kumiki_testkit::{ACCOUNT, AssemblyBuilder, REGION, Sandbox, StackBuilder};
use serde_json::{Value, json};

const SCRIPT: &str = r#"#!/bin/sh
printf '%s' "$CDK_CONTEXT_JSON" > told.json
printf '%s' "$CDK_DEFAULT_ACCOUNT/$CDK_DEFAULT_REGION" > defaults.txt
case "$CDK_CONTEXT_JSON" in
  *'"q0"'*) assembly=answered ;;
  *) assembly=asking ;;
esac
mkdir -p "$CDK_OUTDIR" && cp "$assembly"/* "$CDK_OUTDIR"
"#;

/// A project whose lookups, given as provider and properties, have the keys `q0`, `q1` and so on.
pub fn asking(lookups: &[(&str, Value)]) -> Sandbox {
    let sandbox = Sandbox::new();
    let template = json!({ "Resources": { "Topic": { "Type": "AWS::SNS::Topic" } } });
    let assembly = || AssemblyBuilder::new().stack(StackBuilder::new("App", template.clone()));
    let mut asking = assembly();
    for (n, (provider, props)) in lookups.iter().enumerate() {
        let mut all = json!({ "account": ACCOUNT, "region": REGION });
        all.as_object_mut().unwrap().extend(props.as_object().unwrap().clone());
        asking = asking.missing(&format!("q{n}"), provider, all);
    }
    asking.write(sandbox.path("asking"));
    assembly().write(sandbox.path("answered"));
    sandbox.write_script("app.sh", SCRIPT);
    sandbox.write_json("cdk.json", &json!({ "app": "sh app.sh", "kumiki": { "cache": false } }));
    sandbox
}

/// The answer to the nth lookup, as the app last saw it.
pub fn answer(sandbox: &Sandbox, n: usize) -> Value {
    sandbox.read_json("told.json")[format!("q{n}")].clone()
}

/// Why the nth lookup failed, as the app was told.
#[track_caller]
pub fn failure(sandbox: &Sandbox, n: usize) -> String {
    let answer = answer(sandbox, n);
    answer["$providerError"].as_str().unwrap_or_else(|| panic!("it gave {answer}")).to_owned()
}
