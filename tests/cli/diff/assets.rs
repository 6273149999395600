//! `diff --assets`.

use kumiki_testkit::{ASSET_BUCKET, FileAsset, StackBuilder};
use serde_json::{Value, json};

use super::deployed::deployed;
use super::set_app;

fn with_layer(layer: &FileAsset) -> StackBuilder {
    let function = json!({
        "Type": "AWS::Lambda::Function",
        "Properties": {
            "Code": { "ZipFile": "exports.handler = () => 1" },
            "Handler": "index.handler",
            "Runtime": "nodejs22.x",
            "Role": "arn:aws:iam::123456789012:role/any",
            "Layers": [{ "Ref": "Deps" }],
        },
    });
    let deps =
        json!({ "Type": "AWS::Lambda::LayerVersion", "Properties": { "Content": layer.code() } });
    StackBuilder::new("Api", json!({ "Resources": { "Deps": deps, "Worker": function } }))
        .asset(layer)
}

/// A layer whose zip, and even whose list of files, is larger than the first read.
fn layer(more: &[(&str, &str)]) -> FileAsset {
    let mut random = fastrand::Rng::with_seed(1);
    let noise: String = (0..1_500_000).map(|_| random.alphanumeric()).collect();
    let names: Vec<String> = (0..400).map(|n| format!("{n:0>200}")).collect();
    let mut files: Vec<(&str, &str)> = names.iter().map(|name| (name.as_str(), "")).collect();
    files.push(("noise", &noise));
    FileAsset::zip(&[&files, more].concat())
}

#[test]
fn the_files_of_a_layer_are_compared_without_downloading_it() {
    let old = layer(&[("edited.js", "1"), ("gone.js", "2")]);
    let (emulator, relay, sandbox) = deployed([with_layer(&old)]);
    set_app(&sandbox, [with_layer(&layer(&[("edited.js", "9"), ("lib/組木.js", "3")]))]);

    let line = "Deps: a new version will be created; updated with it: Worker [new asset]\n";
    sandbox.kumiki(["diff", "-m", "template"]).assert_contains(line).assert_lacks("S3Key");
    assert_eq!(relay.count("GetObject"), 0);

    let files = "    Files: 1 added, 1 removed, 1 changed\n        + lib/組木.js\n        - gone.js\n        ~ edited.js\n";
    sandbox
        .kumiki(["diff", "--assets"])
        .assert_success()
        .assert_contains(&format!("{line}{files}"));
    let asked = relay.requests_for("GetObject").into_iter().map(|request| {
        let range = request.header("range").and_then(|it| it.strip_prefix("bytes=")).unwrap();
        let (start, end) = range.split_once('-').unwrap();
        end.parse::<u64>().unwrap() - start.parse().unwrap_or(0)
    });
    assert!(asked.sum::<u64>() * 5 < emulator.objects(ASSET_BUCKET)[old.key()]);

    let listed = || -> Value {
        let report = sandbox
            .kumiki(["diff", "--assets", "--json", "-m", "template"])
            .assert_success()
            .json();
        report["stacks"][0]["resources"][0]["files"].clone()
    };
    assert_eq!(
        listed(),
        json!({ "added": ["lib/組木.js"], "removed": ["gone.js"], "changed": ["edited.js"] })
    );
    emulator.put_object(ASSET_BUCKET, old.key(), "junk");
    assert!(listed()["error"].as_str().unwrap().contains("not a zip"));
    emulator.rest("s3", "DELETE", &format!("/{ASSET_BUCKET}/{}", old.key()), b"");
    assert!(listed()["error"].as_str().unwrap().contains(old.key()));
}
