use std::path::Path;
use std::sync::Arc;

use kumiki_assembly::{Assembly, Expansion, LegacyAsset, Packaging, Severity, Stack};
use serde_json::{Value, json};
use tempfile::TempDir;

fn write(root: &Path, name: &str, contents: Value) {
    let file = root.join(name);
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(file, contents.to_string()).unwrap();
}

fn stack(id: &str, dependencies: &[&str]) -> Value {
    json!({
        "type": "aws:cloudformation:stack",
        "environment": "aws://unknown-account/eu-west-1",
        "displayName": id,
        "dependencies": dependencies,
        "properties": {"templateFile": "t.json"},
    })
}

fn stage(directory: &str) -> Value {
    json!({"type": "cdk:cloud-assembly", "properties": {"directoryName": directory}})
}

fn manifest(artifacts: Value) -> Value {
    json!({"version": "48.0.0", "artifacts": artifacts})
}

fn directory(manifest: Value) -> TempDir {
    let root = tempfile::tempdir().unwrap();
    write(root.path(), "manifest.json", manifest);
    root
}

fn refusal(manifest: Value) -> String {
    Assembly::load(directory(manifest).path()).unwrap_err().to_string()
}

fn ids(stacks: &[Arc<Stack>]) -> Vec<&str> {
    stacks.iter().map(|stack| stack.id.as_str()).collect()
}

#[test]
fn stages_follow_breadth_first_and_no_template_is_read() {
    let root =
        directory(manifest(json!({"a": stage("a"), "Top": stack("Top", &[]), "b": stage("b")})));
    write(
        root.path(),
        "a/manifest.json",
        manifest(json!({"c": stage("c"), "AX": stack("A/X", &[])})),
    );
    write(root.path(), "a/c/manifest.json", manifest(json!({"ACX": stack("A/C/X", &[])})));
    write(root.path(), "b/manifest.json", manifest(json!({"BX": stack("B/X", &[])})));

    let assembly = Assembly::load(root.path()).unwrap();
    assert_eq!(ids(assembly.stacks()), ["Top", "A/X", "B/X", "A/C/X"]);
    assert_eq!(ids(assembly.top_level()), ["Top"]);
    let last = &assembly.stacks()[3];
    assert_eq!((last.account.as_deref(), last.region.as_deref()), (None, Some("eu-west-1")));
    assert!(last.template().unwrap_err().to_string().contains("t.json"));
}

#[test]
fn broken_manifests_are_refused_by_name() {
    assert!(refusal(manifest(json!({"A": stack("A", &["Gone"])}))).contains("A depends on Gone"));
    assert!(refusal(manifest(json!({"s": stage(".")}))).contains("already in use"));
    let twins = json!({"A": stack("X", &[]), "B": stack("X", &[])});
    assert!(refusal(manifest(twins)).contains("two stacks have the id X"));
    assert!(refusal(json!({"artifacts": {}})).contains("missing field `version`"));
}

#[test]
fn a_newer_schema_is_accepted_only_when_all_of_it_is_known() {
    let mut newer = json!({"version": "99.0.0", "artifacts": {"A": stack("A", &[])}});
    let assembly = Assembly::load(directory(newer.clone()).path()).unwrap();
    assert_eq!(assembly.newer_schema(), Some("99.0.0"));

    newer["artifacts"]["A"]["properties"]["stackPolicy"] = json!({});
    newer["artifacts"]["S"] = json!({"type": "aws:cloudformation:stack-set"});
    let message = refusal(newer.clone());
    assert!(message.contains("artifacts.A.properties.stackPolicy"), "{message}");
    assert!(message.contains("artifacts.S.type = aws:cloudformation:stack-set"), "{message}");

    newer["version"] = json!("55.3.0");
    assert_eq!(Assembly::load(directory(newer).path()).unwrap().newer_schema(), None);
}

#[test]
fn selection_subtracts_expands_and_reports_idle_patterns() {
    let artifacts = json!({
        "Web": stack("Web", &["Api"]), "Api": stack("Api", &["Db"]),
        "Db": stack("Db", &[]), "Ops": stack("Ops", &[]),
    });
    let assembly = Assembly::load(directory(manifest(artifacts)).path()).unwrap();
    let select = |patterns: &[&str]| {
        assembly.select(&patterns.iter().map(ToString::to_string).collect::<Vec<_>>())
    };

    assert_eq!(ids(&select(&["!Api"]).stacks), ["Web", "Db", "Ops"]);
    let matches = select(&["Db", "???", "Wbe", "!Ops", "!Nope"]);
    assert_eq!(ids(&matches.stacks), ["Web", "Api", "Db"]);
    assert_eq!(matches.unmatched, ["Wbe", "!Nope"]);
    let api = select(&["Api"]).stacks;
    assert_eq!(ids(&assembly.expand(&api, Expansion::Upstream)), ["Api", "Db"]);
    assert_eq!(ids(&assembly.expand(&api, Expansion::Downstream)), ["Web", "Api"]);
}

#[test]
fn logical_ids_of_nested_stacks_stay_apart() {
    let id = |logical_id: &str| json!({"type": "aws:cdk:logicalId", "data": logical_id});
    let mut artifact = stack("A", &[]);
    artifact["additionalMetadataFile"] = json!("A.metadata.json");
    artifact["metadata"] = json!({"/A/Queue": [
        {"type": "aws:cdk:creationStack", "data": ["new A (/app/a.ts:3:1)"]},
    ]});
    let root = directory(manifest(json!({"A": artifact})));
    let side_file = json!({
        "/A/Queue": [id("Queue")],
        "/A/Child/Queue": [id("Queue")],
        "/A/Child.NestedStack/Child.NestedStackResource": [id("ChildStack")],
    });
    write(root.path(), "A.metadata.json", side_file);

    let assembly = Assembly::load(root.path()).unwrap();
    let paths = assembly.stacks()[0].construct_paths().unwrap();
    assert_eq!(paths.get("Queue").unwrap().path, "A/Queue");
    assert_eq!(paths.get("Queue").unwrap().source.as_deref(), Some("/app/a.ts:3:1"));
    assert_eq!(paths.nested("ChildStack").unwrap().get("Queue").unwrap().path, "A/Child/Queue");
}

#[test]
fn assets_of_both_synthesizers_are_typed() {
    let mut artifact = stack("A", &["A.assets"]);
    artifact["metadata"] = json!({"/A": [{"type": "aws:cdk:asset", "data": {
        "packaging": "container-image", "id": "i", "sourceHash": "h", "path": "asset.h",
        "buildArgs": {"PORT": 80}, "file": "Dockerfile.prod",
    }}]});
    let assets = json!({"type": "cdk:asset-manifest", "properties": {"file": "a.json"}});
    let root = directory(manifest(json!({"A.assets": assets, "A": artifact})));
    let file = json!({
        "source": {"path": "asset.f", "packaging": "zip"},
        "destinations": {"d": {"bucketName": "b", "objectKey": "f.zip", "assumeRoleArn": "arn:r"}},
    });
    write(root.path(), "a.json", json!({"version": "48.0.0", "files": {"f": file}}));

    let assembly = Assembly::load(root.path()).unwrap();
    let stack = &assembly.stacks()[0];
    assert!(stack.dependencies.is_empty());
    let file = &stack.asset_manifests().unwrap()[0].files["f"];
    assert_eq!(file.source.packaging, Packaging::Zip);
    assert_eq!(file.destinations["d"].role.as_ref().unwrap().arn, "arn:r");
    let LegacyAsset::Image(image) = &stack.legacy_assets().unwrap()[0] else { panic!() };
    assert_eq!(image.source.directory.as_deref(), Some("asset.h"));
    assert_eq!(image.source.docker_file.as_deref(), Some("Dockerfile.prod"));
    assert_eq!(image.source.docker_build_args["PORT"], "80");
}

#[test]
fn only_findings_about_the_given_stacks_count() {
    let mut api = stack("Api", &[]);
    api["metadata"] = json!({"/Api/Fn": [{"type": "aws:cdk:warning", "data": "Old [ack: x:y]"}]});
    let root = directory(manifest(json!({"Api": api, "Api2": stack("Api2", &[])})));
    let violation = json!({
        "ruleName": "S1", "description": "No logs", "severity": "error",
        "violatingConstructs": [{"constructPath": "Api2/Bucket"}],
    });
    let plugin =
        json!({"pluginName": "Nag Pack", "conclusion": "failure", "violations": [violation]});
    write(
        root.path(),
        "validation-report.json",
        json!({"version": "55.0.0", "pluginReports": [plugin]}),
    );
    let assembly = Assembly::load(root.path()).unwrap();

    let report = assembly.validate(&assembly.stacks()[..1]).unwrap();
    assert!(!report.failed && report.has_warnings());
    assert_eq!(report.findings[0].message, "Old");
    assert_eq!(report.findings[0].rule.as_deref(), Some("x:y"));

    let report = assembly.validate(assembly.stacks()).unwrap();
    assert!(report.failed);
    assert_eq!(report.findings[0].severity, Severity::Error);
    assert_eq!(report.findings[0].rule.as_deref(), Some("Nag-Pack::S1"));
}
