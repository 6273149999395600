//! The differences between two cloud assemblies.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::{Map, Value, json};

/// Our handler of bucket deployments needs no layer.
const THEIR_LAYER: &str = "AwsCliLayer";

/// One line for each way in which the assemblies differ.
pub fn differences(ours: &Path, theirs: &Path) -> Vec<String> {
    let mut found = Vec::new();
    compare("", &folder(ours), &folder(theirs), &mut found);
    // A template that differs changes hashes in every other file, which says nothing more.
    let is_in_template = |line: &String| line.contains(".template.json > ");
    if found.iter().any(is_in_template) {
        found.retain(is_in_template);
    }
    compare_trees(&tree(ours), &tree(theirs), &mut found);
    found
}

/// Like [`differences`], for the templates and the tree alone. Other code gives other hashes in
/// every other file.
pub fn differences_but_for_handlers(ours: &Path, theirs: &Path) -> Vec<String> {
    let templates = |assembly| {
        let mut files = folder(assembly);
        let all = files.as_object_mut().unwrap();
        all.retain(|name, _| name.ends_with(".template.json"));
        all.values_mut().for_each(mask_handlers);
        files
    };
    let mut found = Vec::new();
    compare("", &templates(ours), &templates(theirs), &mut found);
    compare_trees(&tree(ours), &tree(theirs), &mut found);
    found
}

/// Takes the code out of the functions that the libraries bring for custom resources.
pub fn mask_handlers(template: &mut Value) {
    const IN_THEIR_IDS: [&str; 6] = [
        "CustomResourceProviderHandler",
        "framework",
        "AWS679f53fac002430cb0da5b7982bd2287",
        "LogRetention",
        "DrainECSHookFunction",
        "BucketNotificationsHandler",
    ];
    let Some(resources) = template.get_mut("Resources").and_then(Value::as_object_mut) else {
        return;
    };
    resources.retain(|id, _| !id.contains(THEIR_LAYER));
    for (id, resource) in resources {
        let is_deployer = id.starts_with("CustomCDKBucketDeployment");
        let is_handler = is_deployer || IN_THEIR_IDS.iter().any(|part| id.contains(part));
        if is_deployer {
            resource["Properties"].as_object_mut().unwrap().remove("Layers");
        }
        if is_handler && resource["Type"] == "AWS::Lambda::Function" {
            resource["Properties"]["Code"].take();
            if let Some(metadata) = resource.get_mut("Metadata").and_then(Value::as_object_mut) {
                metadata.retain(|key, _| !key.starts_with("aws:asset:"));
            }
        }
    }
}

pub fn compare(place: &str, ours: &Value, theirs: &Value, found: &mut Vec<String>) {
    match (ours, theirs) {
        _ if ours == theirs => {}
        (Value::Object(a), Value::Object(b)) => {
            for key in a.keys().chain(b.keys().filter(|key| !a.contains_key(*key))) {
                compare(&format!("{place} > {key}"), &ours[key], &theirs[key], found);
            }
        }
        (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
            for (index, (a, b)) in a.iter().zip(b).enumerate() {
                compare(&format!("{place} > {index}"), a, b, found);
            }
        }
        _ => found.push(format!("{place}\n    ours:   {ours}\n    theirs: {theirs}")),
    }
}

/// By name, what must be equal of each file. A template's bytes count too, since the manifests
/// hold their hash.
fn folder(path: &Path) -> Value {
    let mut files = Map::new();
    for entry in fs::read_dir(path).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        let text = || fs::read_to_string(&path).unwrap();
        let json = || serde_json::from_str::<Value>(&text()).unwrap();
        let content = match name {
            _ if path.is_dir() => folder(&path),
            // The first is the report of aws-cdk-lib's own checks.
            "validation-report.json" | "tree.json" => continue,
            // A drawing of a pipeline, which nothing reads.
            _ if name.ends_with(".dot") => continue,
            "manifest.json" => manifest(json()),
            _ if name.ends_with(".zip") => fs::metadata(&path).unwrap().len().into(),
            _ if name.ends_with(".metadata.json") => metadata(&json()),
            _ if name.ends_with(".json") => json(),
            _ => text().into(),
        };
        files.insert(name.to_owned(), content);
    }
    files.into()
}

fn manifest(mut manifest: Value) -> Value {
    let artifacts = manifest["artifacts"].as_object_mut().unwrap();
    artifacts.retain(|_, artifact| artifact["type"] != "cdk:feature-flag-report");
    let mut missing = Map::new();
    for request in manifest["missing"].as_array().into_iter().flatten() {
        let mut request = request.clone();
        if request["provider"] == "cc-api-provider" {
            // aws-cdk-lib has a placeholder for each type, and we have one for all.
            request["props"]["dummyValue"].take();
        }
        missing.insert(request["key"].as_str().unwrap().to_owned(), request);
    }
    json!({ "version": manifest["version"], "artifacts": manifest["artifacts"], "missing": missing })
}

/// By path, the resource type of each node of `tree.json`, or null.
fn tree(assembly: &Path) -> BTreeMap<String, Value> {
    let file: Value = fs::read_to_string(assembly.join("tree.json")).unwrap().parse().unwrap();
    let mut types = BTreeMap::new();
    let mut waiting = vec![&file["tree"]];
    while let Some(node) = waiting.pop() {
        let resource_type = node["attributes"]["aws:cdk:cloudformation:type"].clone();
        types.insert(node["path"].as_str().unwrap().to_owned(), resource_type);
        waiting.extend(node["children"].as_object().into_iter().flat_map(Map::values));
    }
    types
}

/// aws-cdk-lib has more nodes, for its own machinery, and gives no type for a raw resource.
fn compare_trees(
    ours: &BTreeMap<String, Value>,
    theirs: &BTreeMap<String, Value>,
    found: &mut Vec<String>,
) {
    for path in ours.keys().filter(|path| !theirs.contains_key(*path)) {
        found.push(format!(" > tree.json: only we have {path}"));
    }
    for (path, wanted) in
        theirs.iter().filter(|(path, wanted)| !wanted.is_null() && !path.contains(THEIR_LAYER))
    {
        let place = format!(" > tree.json > {path}");
        compare(&place, ours.get(path).unwrap_or(&Value::Null), wanted, found);
    }
}

/// The entries that the app made or that a CLI acts on, by path and kind.
fn metadata(all: &Value) -> Value {
    const SHARED: [&str; 5] = ["logicalId", "stack-tags", "info", "warning", "error"];
    let mut kept = BTreeMap::<_, Vec<_>>::new();
    for (path, entries) in all.as_object().unwrap() {
        for entry in entries.as_array().unwrap() {
            let (kind, data) = (entry["type"].as_str().unwrap(), &entry["data"]);
            let is_shared = kind.strip_prefix("aws:cdk:").is_none_or(|kind| SHARED.contains(&kind));
            let is_their_advice = data.as_str().is_some_and(|text| text.contains("[ack: "));
            // aws-cdk-lib gives an included template a logical id, which names nothing.
            let is_of_include = path == "/Main/Legacy";
            if is_shared && !is_their_advice && !is_of_include {
                kept.entry(format!("{path} {kind}")).or_default().push(data);
            }
        }
    }
    json!(kept)
}
