//! Everyday edits to aws-cdk-lib apps, each with the verdict that AWS's behaviour calls for.

use kumiki_testkit::Sandbox;
use serde_json::Value;

use super::items;

fn verdict(stacks: &[&Value]) -> Vec<&'static str> {
    let any = |holds: fn(&Value) -> bool| stacks.iter().any(|stack| holds(stack));
    let levels = [
        ("broadening", any(|it| it["broadening"] == true)),
        ("data-loss", any(|it| it["losesData"] == true)),
        ("will-fail", any(|it| !items(&it["failures"]).is_empty())),
    ];
    levels.into_iter().filter_map(|(level, stops)| stops.then_some(level)).collect()
}

#[test]
fn everyday_edits_get_their_verdicts() {
    let mut sandbox = Sandbox::new();
    sandbox.copy_in(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/catalogue"), ".");
    sandbox.link_node_modules();
    sandbox.set_env("CDK_VALIDATION", "false");
    sandbox.command("node").arg("synth.js").run().assert_success();

    let output = sandbox.kumiki(["diff", "--app=after", "--against=before", "--json"]);
    let report = output.assert_success().json();
    let edits = sandbox.read_json("verdicts.json");
    assert!(items(&edits).len() >= 100);

    let mut wrong = Vec::new();
    for edit in items(&edits) {
        let environment = format!("aws://{}/us-east-1", edit["account"].as_str().unwrap());
        let stacks = items(&report["stacks"]).iter().filter(|it| it["environment"] == environment);
        let stacks: Vec<_> = stacks.collect();
        assert!(stacks.iter().any(|it| it["empty"] == false), "{} changes nothing", edit["name"]);
        let found = verdict(&stacks);
        if edit["verdict"] != Value::from(found.clone()) {
            wrong.push(format!("{}: {found:?}, not {}", edit["name"], edit["verdict"]));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(sandbox.stray_requests().is_empty());
}
