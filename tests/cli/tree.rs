//! `tree`.

use kumiki_testkit::{AssemblyBuilder, FileAsset, Sandbox, StackBuilder};
use serde_json::json;

#[test]
fn shows_a_real_app_through_its_nested_stacks() {
    let sandbox = Sandbox::new().without_credentials();
    let app = "const cdk = require('aws-cdk-lib');
        const stack = new cdk.Stack(new cdk.Stage(new cdk.App(), 'Prod'), 'Api');
        new cdk.aws_sqs.Queue(stack, 'Jobs');
        new cdk.aws_sns.CfnTopic(new cdk.NestedStack(stack, 'Child'), 'Topic');";
    sandbox.write("app.js", app);
    let expected = "\
Prod/Api (Prod-Api)  aws://unknown-account/unknown-region
├── Jobs
│   └── Resource  AWS::SQS::Queue  JobsDF1CC2D4
├── Child.NestedStack
│   └── Child.NestedStackResource  AWS::CloudFormation::Stack  ChildNestedStackChildNestedStackResourceC40294CA
└── Child
    └── Topic  AWS::SNS::Topic  Topic
";
    sandbox.kumiki(["tree", "-a", "app.js", "--no-version-reporting"]).assert_stdout(expected);

    let tree = sandbox.kumiki(["tree", "-a", "cdk.out", "--json"]).json();
    let topic = &tree["stacks"][0]["children"][2]["children"][0];
    assert_eq!(topic["path"], "Prod/Api/Child/Topic");
    assert_eq!(topic["type"], "AWS::SNS::Topic");
    assert!(topic["source"].as_str().unwrap().contains("app.js:4:"), "{topic}");
}

fn two_stacks_and_a_shared_asset() -> Sandbox {
    let sandbox = Sandbox::new();
    let code = FileAsset::at("code", "code", "zip");
    AssemblyBuilder::new()
        .stack(StackBuilder::new("Data", json!({})).asset(&code))
        .stack(StackBuilder::new("Api", json!({})).asset(&code).depends_on("Data"))
        .write(sandbox.path("out"));
    let mut manifest = sandbox.read_json("out/manifest.json");
    manifest["artifacts"]["Api"]["displayName"] = json!(r#"A"] <b>\"#);
    sandbox.write_json("out/manifest.json", &manifest);
    sandbox
}

#[test]
fn draws_for_mermaid_with_names_kept_as_text() {
    let expected = r#"flowchart LR
  s0["Data"]
  s1["A#34;#93; #60;b#62;#92;"]
  a0(["file: code"])
  s1 --> s0
  s0 -.-> a0
  s1 -.-> a0
"#;
    let sandbox = two_stacks_and_a_shared_asset();
    sandbox.kumiki(["tree", "-a", "out", "--format", "mermaid"]).assert_stdout(expected);
}

#[test]
fn draws_for_graphviz_with_the_dependencies_of_the_selection() {
    let expected = r#"digraph stacks {
  rankdir=LR;
  s0 [shape=box, label="A\"] <b>\\"];
  s1 [shape=box, label="Data"];
  a0 [shape=ellipse, label="file: code"];
  s0 -> s1;
  s0 -> a0 [style=dashed];
}
"#;
    let sandbox = two_stacks_and_a_shared_asset();
    sandbox.kumiki(["tree", "-a", "out", "--format", "dot", "A*"]).assert_stdout(expected);
}
