//! Files as Windows editors save them, and input that is larger than a system's limits.

use serde_json::{Map, Value, json};

use crate::project;

#[test]
fn files_with_crlf_and_a_byte_order_mark_are_read() {
    let mut sandbox = project("").without_credentials();
    let saved = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let app = "const { shop, size } = JSON.parse(process.env.CDK_CONTEXT_JSON);
        const { CDK_DEFAULT_ACCOUNT: account, CDK_DEFAULT_REGION: region } = process.env;
        console.error(JSON.stringify([shop, size, account, region]));
        require('./probe.js');";
    sandbox.write("told.js", saved(app));
    sandbox
        .write("cdk.json", saved("{\n\"app\": \"told.js\",\n\"context\": {\"shop\": \"組木\"}\n}"));
    sandbox.write("cdk.context.json", saved("{\n\"size\": 3\n}\n"));
    let profile = "[default]\nregion = eu-west-1\nsource_profile = keys\n\
        role_arn = arn:aws:iam::111122223333:role/admin\n";
    sandbox.write(sandbox.home().join(".aws/config"), saved(profile));
    let keys = "[keys]\naws_access_key_id = test\naws_secret_access_key = test\n";
    sandbox.write(sandbox.home().join(".aws/credentials"), saved(keys));
    sandbox.remove_env("AWS_REGION");

    let output = sandbox.kumiki(["list"]).assert_success().assert_stdout("Probe\n");

    output.assert_stderr_contains(r#"["組木",3,"111122223333","eu-west-1"]"#);
}

#[test]
fn context_past_the_size_of_the_environment_reaches_the_app() {
    let sandbox = project("node large.js");
    let value = |n| Value::from(format!("{n} \"é\" %PATH% & {}", "x".repeat(1000)));
    let context: Map<_, _> = (0..200).map(|n| (format!("key{n}"), value(n))).collect();
    sandbox.write_json("cdk.context.json", &context.clone().into());
    let app = "const cdk = require('aws-cdk-lib/core');
        const app = new cdk.App();
        require('node:fs').writeFileSync('told.json', JSON.stringify(app.node.getAllContext()));
        new cdk.Stack(app, 'Large');";
    sandbox.write("large.js", app);

    sandbox.kumiki(["list"]).assert_success().assert_stdout("Large\n");

    let told = sandbox.read_json("told.json");
    assert_eq!(context.iter().find(|(key, value)| told[key] != **value), None);
}

/// Windows gives a program a smaller stack than other systems do, unless it asks for more.
#[test]
fn a_template_as_deep_as_the_limit_is_compared() {
    let sandbox = project("");
    for (file, leaf) in [("old.json", "before"), ("new.json", "after")] {
        let name = (0..31).fold(json!(leaf), |inner, _| json!({ "Fn::Join": ["-", [inner, "x"]] }));
        let topic = json!({ "Type": "AWS::SNS::Topic", "Properties": { "DisplayName": name } });
        sandbox.write_json(file, &json!({ "Resources": { "Topic": topic } }));
    }

    let output = sandbox.kumiki(["diff", "--app", "new.json", "--template", "old.json"]);

    output.assert_success().assert_contains("before").assert_contains("after");
}
