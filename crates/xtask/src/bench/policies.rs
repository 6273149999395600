//! How long it takes to compare large policies by their meaning.

use std::time::Duration;

use kumiki_testkit::{AssemblyBuilder, Sandbox, StackBuilder};
use serde_json::{Value, json};

use super::measure::measure_brief;
use super::report::{Report, time};
use super::rig::{Cli, Rig};

const GOAL: Duration = Duration::from_secs(1);

pub fn run(rig: &Rig, report: &mut Report) {
    let count = rig.sizes.statements;
    let project = Sandbox::new();
    project.write_json("deployed.json", &template((0..count).map(|index| statement(index, false))));
    // One statement stays as wide as it was and gains an action, and must be found among the rest.
    let mut wider = statement(0, false);
    wider["Action"] = json!(["s3:Get*", "s3:List*", "s3:PutObject", "s3:DeleteBucket"]);
    let narrowed = (1..count).rev().map(|index| statement(index, true));
    let stack = StackBuilder::new("Policies", template(narrowed.chain([wider])));
    AssemblyBuilder::new().stack(stack).write(project.path("cdk.out"));

    let sample = rig.repeat(|| {
        let args = ["diff", "-a", "cdk.out", "--template", "deployed.json", "--json"];
        let (sample, output) = measure_brief(rig.offline(Cli::Kumiki, &project, &args));
        let report = output.json();
        let changes = report["stacks"][0]["permissions"].as_array().into_iter().flatten();
        let broadening: Vec<_> = changes.filter(|it| it["broadens"] == true).collect();
        assert!(matches!(broadening[..], [it] if it["actions"] == json!(["s3:DeleteBucket"])));
        sample
    });
    let figure = format!("`diff` of {count} statements of one role, all edited");
    report.limit(&figure, &time(sample.time), "under 1 s", sample.time < GOAL);
}

/// The statements share their actions, so that no quick look tells them apart. Every tenth denies,
/// and every other one has a condition.
fn statement(index: usize, narrowed: bool) -> Value {
    let denies = index % 10 == 9;
    let (actions, keys, network) = match narrowed == denies {
        true => (["s3:Get*", "s3:List*", "s3:PutObject"], "*", "10.0.0.0/8"),
        false => (["s3:GetObject*", "s3:ListBucket", "s3:PutObject"], "in/*.json", "10.1.0.0/16"),
    };
    let bucket = format!("arn:aws:s3:::data-{index}");
    let mut statement = json!({
        "Effect": if denies { "Deny" } else { "Allow" },
        "Action": actions,
        "Resource": [format!("{bucket}/{keys}"), bucket],
    });
    if index % 2 == 1 {
        statement["Condition"] = json!({ "IpAddress": { "aws:SourceIp": network } });
    }
    statement
}

fn template(statements: impl Iterator<Item = Value>) -> Value {
    let document = json!({ "Version": "2012-10-17", "Statement": statements.collect::<Value>() });
    let properties = json!({ "Roles": ["worker"], "PolicyDocument": document });
    json!({ "Resources": { "Policy": { "Type": "AWS::IAM::Policy", "Properties": properties } } })
}
