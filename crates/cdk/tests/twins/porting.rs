//! The table of docs/porting.md names only what exists, and only what a twin compares.

use std::collections::BTreeSet;

use kumiki_testkit::repository;
use serde_json::json;

/// The name in aws-cdk-lib and the Rust path of each row.
fn rows() -> Vec<(&'static str, &'static str)> {
    let cells = |line: &'static str| {
        let mut cells = line.strip_prefix("| `")?.split('`').step_by(2);
        cells.next().zip(cells.next())
    };
    include_str!("../../../../docs/porting.md").lines().filter_map(cells).collect()
}

/// Adds the paths that a `use` tree such as `a::{b, c::{d}}` names, and gives what follows it.
fn expand<'a>(prefix: &str, tree: &'a str, paths: &mut Vec<String>) -> &'a str {
    let end = tree.find(['{', '}', ',', ';']).unwrap();
    let (path, mut rest) = (format!("{prefix}{}", tree[..end].trim()), &tree[end..]);
    if !rest.starts_with('{') {
        paths.push(path);
        return rest;
    }
    while !rest.starts_with('}') {
        rest = expand(&path, &rest[1..], paths);
    }
    &rest[1..]
}

/// Whether this twin, which compiles, names the item: by importing it, or through its module.
fn uses(source: &str, path: &str) -> bool {
    const PRELUDE: [&str; 4] = ["App", "Asset", "Stack", "Stage"];
    let mut imports = Vec::new();
    for tree in source.split("use kumiki_cdk::").skip(1) {
        expand("", tree, &mut imports);
    }
    let has =
        |wanted: &str| imports.iter().any(|import| import.trim_end_matches("::self") == wanted);
    let words: BTreeSet<_> = source.split(|c: char| !c.is_alphanumeric()).collect();
    match path.split_once("::") {
        // An import that is not used is a warning, which the lints deny.
        _ if has(path) => true,
        Some((module, _)) => has(module) && source.contains(&format!("{path}::")),
        None => has("prelude::*") && PRELUDE.contains(&path) && words.contains(path),
    }
}

#[test]
fn a_twin_uses_every_rust_path() {
    let folder = repository().join("crates/cdk/tests/twins/rust");
    let read = |name: &str| std::fs::read_to_string(folder.join(format!("{name}.rs")));
    let twins: Vec<_> = crate::TWINS.iter().map(|twin| read(twin).unwrap()).collect();
    let is_used = |path: &str| twins.iter().any(|twin| uses(twin, path));
    assert!(is_used("s3::Bucket") && !is_used("sqs::Bucket") && !is_used("Bucket"));
    let unused: Vec<_> = rows().into_iter().filter(|(_, path)| !is_used(path)).collect();
    assert!(unused.is_empty(), "no twin uses {unused:?}");
}

#[test]
fn aws_cdk_lib_has_every_construct_once() {
    let names: Vec<_> = rows().into_iter().map(|(name, _)| name).collect();
    assert!(names.len() > 50, "the table was not read: {names:?}");
    assert_eq!(BTreeSet::from_iter(&names).len(), names.len(), "a construct has two rows");
    assert_eq!(crate::node("classes.js", &json!(names)).trim(), "[]", "these do not exist");
}
