//! Keeping the output directory from growing.

use std::fs::File;
use std::time::{Duration, SystemTime};

use kumiki_testkit::{AssemblyBuilder, FileAsset, Sandbox, StackBuilder};
use serde_json::json;

fn age(sandbox: &Sandbox, name: &str, hours: u64) {
    let then = SystemTime::now() - Duration::from_secs(hours * 60 * 60);
    File::open(sandbox.path("cdk.out").join(name)).unwrap().set_modified(then).unwrap();
}

#[test]
fn only_long_unused_staged_assets_and_zips_are_removed() {
    let sandbox = Sandbox::new().without_credentials();
    let used = FileAsset::zip(&[("index.js", "1")]);
    let stack = StackBuilder::new("A", json!({})).asset(&used);
    let stage = AssemblyBuilder::new().stack(stack);
    AssemblyBuilder::new().stage("Prod", stage).write(sandbox.path("made"));
    sandbox.write("cdk.json", r#"{"app": "cp -R made/. cdk.out"}"#);

    let [old, recent, linked] = ["a", "b", "c"].map(|digit| digit.repeat(64));
    let doomed = [
        format!("asset.{old}"),
        format!("asset.{old}.tar.gz"),
        format!(".cache/{old}.zip"),
        format!("assembly-Prod/.cache/{old}.zip"),
    ];
    let spared = [
        format!("asset.{}", used.id()),
        format!(".cache/{}.zip", used.id()),
        format!("asset.{old}-backup"),
        "asset.notes".to_owned(),
        "Gone.template.json".to_owned(),
    ];
    for (index, name) in doomed.iter().chain(&spared).enumerate() {
        let inside = if index == 0 { "/index.js" } else { "" };
        sandbox.write(format!("cdk.out/{name}{inside}"), "");
        age(&sandbox, name, 48);
    }
    let (recent, linked) = (format!("asset.{recent}"), format!("asset.{linked}"));
    sandbox.write(format!("cdk.out/{recent}"), "");
    age(&sandbox, &recent, 12);
    let source = sandbox.write("source/keep", "");
    std::os::unix::fs::symlink(&source, sandbox.path("cdk.out").join(&linked)).unwrap();
    age(&sandbox, &linked, 48);
    let exists = |name: &String| sandbox.exists(format!("cdk.out/{name}"));

    sandbox.kumiki(["ls"]).assert_success();
    assert!(doomed.iter().all(exists), "without bundling, what is in use is not known");
    sandbox.kumiki(["synth"]).assert_success().assert_contains("unused staged assets: 4");
    assert!(!doomed.iter().any(exists));
    assert!(spared.iter().chain([&recent, &linked]).all(exists));
    let last_use = sandbox.path("cdk.out").join(&spared[0]).metadata().unwrap().modified().unwrap();
    assert!(last_use.elapsed().unwrap() < Duration::from_secs(60 * 60));
}
