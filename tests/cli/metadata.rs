//! `metadata`.

use kumiki_testkit::{AssemblyBuilder, Sandbox, StackBuilder};
use serde_json::json;

#[test]
fn prints_the_side_file_and_the_manifest_together_as_the_official_cli_does() {
    let sandbox = Sandbox::new();
    let template = json!({"Resources": {"Queue": {"Type": "AWS::SQS::Queue"}}});
    let note = json!({"trace": ["f (app.js:1:1)"], "type": "mine", "data": {"on": "2012-10-17"}});
    AssemblyBuilder::new()
        .stack(StackBuilder::new("A", template).metadata("/A/Queue", note))
        .stack(StackBuilder::new("B", json!({})))
        .write(sandbox.path("out"));
    let mut manifest = sandbox.read_json("out/manifest.json");
    manifest["artifacts"]["A"]["metadata"] = json!({"/A/Queue": [{"type": "inline"}], "/A": []});
    sandbox.write_json("out/manifest.json", &manifest);

    for flags in [&["A"][..], &["A", "--json"]] {
        let arguments = [&["metadata", "-a", "out"], flags].concat();
        let official = sandbox.official(&arguments).assert_success().assert_contains("inline");
        sandbox.kumiki(&arguments).assert_success().assert_stdout(&official.stdout);
    }
    sandbox.kumiki(["metadata", "-a", "out", "*"]).assert_code(1).assert_contains("one of A, B");
}
