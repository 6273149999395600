//! Local paths that cannot be packaged, and would reach CloudFormation as they are.

use std::path::Path;

use kumiki_template::{Evaluator, LocalPath, computed_paths, local_paths};
use serde_json::{Value, json};

use crate::package::Packaged;

/// Adds an error for each path that is of no use in the bootstrap bucket, and a warning for each
/// function that seems to give a path on this machine.
pub(crate) fn report(locals: &[LocalPath], template: &mut Packaged) {
    let value = &template.document.value;
    for id in locals.iter().filter_map(LocalPath::logical_id) {
        if value["Resources"][id]["Type"] == "AWS::Serverless::WebFunction" {
            template.errors.push(format!(
                "{}: the code of {id} must be in a bucket whose policy lets Lambda read it; run `sam package`, and deploy its output",
                template.place(Some(id))
            ));
        }
    }

    let evaluator = Evaluator::new(value).with_defaults();
    let mut warnings = Vec::new();
    for pointer in computed_paths(value) {
        let function = value.pointer(&pointer).unwrap_or(&Value::Null);
        let mut candidates = Vec::from_iter(evaluator.text(function).ok());
        spelt_out(function, &mut candidates);
        let is_local = |path: &&String| !path.is_empty() && template.folder.join(path).exists();
        if let Some(path) = candidates.iter().find(is_local) {
            warnings.push(format!(
                "{}: {} is worked out by a function, so the local path {path:?} is not uploaded; write the path itself",
                template.place(pointer.strip_prefix("/Resources/").and_then(|it| it.split('/').next())),
                pointer[1..].replace('/', "."),
            ));
        }
    }
    template.warnings.extend(warnings);
}

/// The paths, or their first folders, that a function spells out whatever its inputs are.
fn spelt_out(function: &Value, paths: &mut Vec<String>) {
    if let Some([_, branches @ ..]) = function["Fn::If"].as_array().map(Vec::as_slice) {
        return branches.iter().for_each(|branch| spelt_out(branch, paths));
    }
    let text =
        [function, &function["Fn::Sub"], &function["Fn::Sub"][0], &function["Fn::Join"][1][0]];
    paths.extend(text.into_iter().find_map(Value::as_str).map(
        |text| match text.split_once("${") {
            Some((start, _)) => start.rsplit_once('/').map_or("", |(folder, _)| folder).to_owned(),
            None => text.to_owned(),
        },
    ));
}

/// A warning for each path in the snippet of an `AWS::Include`, which may be sections of a template,
/// some resources, or one resource.
pub(crate) fn in_snippet(file: &Path, snippet: &Value) -> Vec<String> {
    let readings = [
        snippet.clone(),
        json!({ "Resources": snippet }),
        json!({ "Resources": { "It": snippet } }),
    ];
    let mut paths: Vec<_> = readings.iter().flat_map(local_paths).map(|local| local.path).collect();
    paths.sort();
    paths.dedup();
    let warning = |path| {
        format!(
            "{}: the local path {path:?} is not uploaded, as it is inside an included snippet; move its resource into the template",
            file.display()
        )
    };
    paths.into_iter().map(warning).collect()
}
