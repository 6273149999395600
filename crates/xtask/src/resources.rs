//! Generates the construct library's resource types, their features and the table of tags.
//! `crates/cdk-cfn/src/define.rs` has the macros that the output calls.

mod frozen;
mod names;
mod replacement;
mod sdk;
mod service;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::spec;
use frozen::Signatures;

const FOLDER: &str = "crates/cdk-cfn/src/generated";
const TAGS: &str = "crates/cdk-core/src/synth/tags.txt";
/// Each manifest with the crate that its features are passed on to, if any.
const MANIFESTS: [(&str, Option<&str>); 2] =
    [("crates/cdk-cfn/Cargo.toml", None), ("crates/cdk/Cargo.toml", Some("kumiki-cdk-cfn"))];
/// The rest of a manifest is ours to write.
const FEATURES_MARK: &str = "# `cargo xtask resources` writes what follows.\n";

/// crates.io takes no more.
const MAX_FEATURES: usize = 300;
/// Services whose names start with one of these share a feature, to stay under that limit.
/// A feature's name is public, so a prefix may be added only for services that are new.
const FAMILIES: &[&str] = &[
    "amplify",
    "bedrock",
    "cleanrooms",
    "codestar",
    "connect",
    "emr",
    "iot",
    "kinesis",
    "licensemanager",
    "lookout",
    "opensearch",
    "route53",
    "s3",
    "ssm",
    "waf",
    "workspaces",
];

#[derive(clap::Args)]
pub struct Args {
    /// Fail if the committed code is out of date, and write nothing
    #[arg(long)]
    check: bool,
}

pub fn run(args: Args) -> Result<()> {
    let folder = crate::root().join(FOLDER);
    let frozen = Signatures::parse(&fs_err::read_to_string(crate::root().join(frozen::FILE))?);
    let mut written = Signatures::default();
    let (files, tags, features) = generate(&spec::load()?, &frozen, &mut written)?;
    frozen.check_kept_in(&written)?;
    let mut wanted: BTreeMap<_, _> =
        files.into_iter().map(|(name, text)| (folder.join(name), text)).collect();
    wanted.insert(crate::root().join(TAGS), tags);
    wanted.insert(crate::root().join(frozen::FILE), written.print());
    wanted.insert(crate::root().join(sdk::FILE), sdk::generate()?);
    for (manifest, below) in MANIFESTS {
        let manifest = crate::root().join(manifest);
        let present = fs_err::read_to_string(&manifest)?;
        let (own, _) = present.split_once(FEATURES_MARK).context("a manifest has lost its mark")?;
        let lines = feature_lines(&features, below, own);
        wanted.insert(manifest, format!("{own}{FEATURES_MARK}{lines}"));
    }
    let stale = |path: &std::path::Path| {
        format!("{} is out of date; run `cargo xtask resources`", path.display())
    };
    for entry in fs_err::read_dir(&folder)? {
        let path = entry?.path();
        if !wanted.contains_key(&path) {
            ensure!(!args.check, stale(&path));
            fs_err::remove_file(path)?;
        }
    }
    for (path, text) in wanted {
        if fs_err::read_to_string(&path).ok().as_ref() != Some(&text) {
            ensure!(!args.check, stale(&path));
            let draft = path.with_extension("new");
            fs_err::write(&draft, text)?;
            fs_err::rename(draft, path)?;
        }
    }
    Ok(())
}

/// The specification's entities, linked up.
struct Database<'a> {
    shapes: HashMap<&'a str, &'a Value>,
    /// By module, then by type name.
    services: BTreeMap<String, BTreeMap<&'a str, &'a Value>>,
}

impl<'a> Database<'a> {
    fn new(database: &'a Value) -> Result<Self> {
        let entities = |kind: &str| {
            let all = database["schema"][kind]["entities"].as_array();
            all.with_context(|| format!("the specification has no `{kind}`"))
        };
        let shapes = entities("typeDefinition")?.iter().map(|shape| (text(&shape["$id"]), shape));
        let mut services = BTreeMap::<_, BTreeMap<_, _>>::new();
        for resource in entities("resource")? {
            let name = text(&resource["cloudFormationType"]);
            let module = name.split("::").nth(1).context("a type has no service")?.to_lowercase();
            services.entry(module).or_default().insert(name, resource);
        }
        Ok(Self { shapes: shapes.collect(), services })
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// The modules' files by name, the table of tags, and the features.
fn generate(
    database: &Value,
    frozen: &Signatures,
    written: &mut Signatures,
) -> Result<(BTreeMap<String, String>, String, BTreeSet<String>)> {
    let database = Database::new(database)?;
    let credit = format!(
        "Written by `cargo xtask resources` from {} {}\n(Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.",
        spec::PACKAGE,
        spec::VERSION
    );
    let header = |mark: &str| -> String {
        credit.lines().flat_map(|line| [mark, " ", line, "\n"]).collect()
    };

    let mut files = BTreeMap::new();
    let mut features = BTreeSet::new();
    let mut modules = header("//") + "\n";
    let mut tags = header("#");
    for (module, resources) in &database.services {
        let family = FAMILIES.iter().find(|family| module.starts_with(**family));
        let feature = family.copied().unwrap_or(module);
        features.insert(feature.to_owned());
        writeln!(modules, "#[cfg(feature = \"{feature}\")]")?;
        // The names are AWS's, whatever clippy thinks of them.
        writeln!(modules, "#[allow(clippy::all)]\npub mod {module};")?;
        let code = service::generate(&database, resources, feature, frozen, written)?;
        files.insert(format!("{module}.rs"), header("//") + &code);
        tags.extend(resources.values().filter_map(|resource| tag_line(resource)));
    }
    files.insert("mod.rs".into(), modules);

    ensure!(
        features.len() + ["default", "all", "constructs"].len() <= MAX_FEATURES,
        "too many features"
    );
    Ok((files, tags, features))
}

/// Leaves out the features that `own`, the start of the manifest, defines: those that need others.
fn feature_lines(features: &BTreeSet<String>, below: Option<&str>, own: &str) -> String {
    let all = features.iter().map(|feature| format!("\"{feature}\","));
    let mut lines = format!("all = [\n{}]\n", service::wrap(all, "    "));
    let plain = features.iter().filter(|feature| !own.contains(&format!("\n{feature} = [")));
    lines.extend(plain.map(|feature| match below {
        Some(below) => format!("{feature} = [\"{below}/{feature}\"]\n"),
        None => format!("{feature} = []\n"),
    }));
    lines
}

/// The type, the property that holds its tags, and their form.
fn tag_line(resource: &Value) -> Option<String> {
    let tags = resource.get("tagInformation")?;
    let property = text(&tags["tagPropertyName"]);
    let form =
        match (text(&tags["variant"]), text(&resource["properties"][property]["type"]["type"])) {
            ("standard", "array") => "list",
            (form @ ("map" | "asg"), _) => form,
            _ => return None,
        };
    Some(format!("{} {property} {form}\n", text(&resource["cloudFormationType"])))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_committed_code_is_current() {
        super::run(super::Args { check: true }).unwrap();
    }

    /// The code of a type with these properties, whose `new` was released as `(Name, Port)`.
    fn regenerate(properties: Value) -> Result<String> {
        let resource = json!({ "name": "Thing", "cloudFormationType": "AWS::X::Thing", "properties": properties });
        let schema =
            json!({ "resource": { "entities": [resource] }, "typeDefinition": { "entities": [] } });
        let frozen = Signatures::parse("AWS::X::Thing(Name,Port=i64)");
        let mut written = Signatures::default();
        let (mut files, ..) = generate(&json!({ "schema": schema }), &frozen, &mut written)?;
        frozen.check_kept_in(&written)?;
        Ok(files.remove("x.rs").unwrap().split_whitespace().collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn a_newer_specification_changes_no_signature() {
        let of = |kind, required| json!({ "type": { "type": kind }, "required": required });
        let (name, port) = (of("string", false), of("integer", true));
        let code = regenerate(json!({ "Id": of("string", true), "Name": name, "Port": port }));
        let expected = r#"(name "Name" String, port "Port" i64) {id "Id" String}"#;
        assert!(code.as_ref().unwrap().contains(expected), "{code:?}");

        for broken in [json!({ "Name": name }), json!({ "Name": name, "Port": of("string", true) })]
        {
            assert!(regenerate(broken).unwrap_err().to_string().contains("AWS::X::Thing"));
        }
    }
}
