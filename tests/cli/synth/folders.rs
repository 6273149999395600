//! Output folders and projects that are laid out in unusual ways.

use std::fs::File;
use std::os::unix::fs::symlink;
use std::time::SystemTime;

use kumiki_testkit::Sandbox;
use serde_json::json;

use super::project::project;

#[test]
fn an_assembly_never_overwrites_what_it_is_made_from() {
    let sandbox = Sandbox::new();
    let text = r#"{"Resources": {"Topic": {"Type": "AWS::SNS::Topic"}}}"#;
    let parent = "Resources:
  Inner: { Type: AWS::CloudFormation::Stack, Properties: { TemplateURL: shop.template.json } }";
    sandbox.write("shop.yaml", parent);
    for (source, line) in [
        ("shop.template.json", "synth -a shop.template.json -o ."),
        ("shop.template.json", "synth -a shop.yaml -o ."),
        ("cdk.out/shop.template.json", "synth -a cdk.out/shop.template.json"),
        ("manifest.json", "synth -a manifest.json -o ."),
    ] {
        sandbox.write(source, text);
        sandbox.kumiki(line.split(' ')).assert_failure().assert_contains("overwrit");
        assert_eq!(sandbox.read(source), text);
    }
}

#[test]
fn clean_up_follows_no_link() {
    let sandbox = project("synth(1)");
    let hash = "a".repeat(64);
    let files = [format!("shared/{hash}.zip"), "shared/trash/notes".to_owned()];
    for file in files.iter().chain([&format!("cdk.out/asset.{hash}")]) {
        let file = File::open(sandbox.write(file, "")).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    for link in ["cdk.out/.cache", "cdk.out/.kumiki"] {
        symlink(sandbox.path("shared"), sandbox.path(link)).unwrap();
    }
    sandbox.kumiki(["synth"]).assert_success().assert_contains("is a link");
    assert!(files.iter().all(|file| sandbox.exists(file)));
}

#[test]
fn the_cache_has_a_limit_on_nesting() {
    let sandbox = project("synth(1)");
    sandbox.write("d/".repeat(100) + "file", "");
    sandbox.kumiki(["ls", "--cache"]).assert_success();
    sandbox.kumiki(["ls", "--cache"]).assert_success().assert_contains("cache hit");
    sandbox.write("d/".repeat(500) + "file", "");
    sandbox.kumiki(["ls", "--cache"]).assert_success().assert_contains("limit of 100 levels");
}

#[test]
fn templates_that_multiply_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.write_json("t18.json", &json!({ "Resources": { "T": { "Type": "AWS::SNS::Topic" } } }));
    for level in 0..18 {
        let properties = json!({ "TemplateURL": format!("t{}.json", level + 1) });
        let nested = json!({ "Type": "AWS::CloudFormation::Stack", "Properties": properties });
        let template = json!({ "Resources": { "A": nested, "B": nested } });
        sandbox.write_json(format!("t{level}.json"), &template);
    }
    sandbox.kumiki(["ls", "-a", "t0.json"]).assert_failure().assert_contains("2500 nested stacks");

    let tenfold = |inner, _| json!({ "Fn::Sub": ["${V}".repeat(10), { "V": inner }] });
    let value = json!({ "Fn::Split": [",", (0..6).fold(json!("a,a,a,a,a,"), tenfold)] });
    let topic = json!({ "Type": "AWS::SNS::Topic", "Properties": { "Tags": value } });
    sandbox.write_json("split.json", &json!({ "Resources": { "T": topic } }));
    sandbox.kumiki(["ls", "-a", "split.json"]).assert_failure().assert_contains("limit of 16 MiB");
}
