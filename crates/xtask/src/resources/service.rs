//! The module of one service.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use anyhow::{Context, Result};
use serde_json::Value;

use super::frozen::{self, Signatures};
use super::replacement::{Places, Replaces};
use super::{Database, names, text};

const WIDTH: usize = 100;

/// `frozen` has the signatures to keep, and `written` gets those of this service.
pub fn generate(
    database: &Database,
    resources: &BTreeMap<&str, &Value>,
    feature: &str,
    frozen: &Signatures,
    written: &mut Signatures,
) -> Result<String> {
    let first = resources.keys().next().and_then(|name| name.rsplit_once("::"));
    let (namespace, _) = first.context("a service has no resources")?;
    let mut code =
        format!("\n//! `{namespace}`, with the feature `{feature}`.\n\nuse crate::define::*;\n");
    for (full_name, resource) in resources {
        let name = text(&resource["name"]);
        let module = names::identifier(name);
        let places = Places::new(database, resource);
        let (used, waiting) = Default::default();
        let mut types = Types { database, full_name, places, frozen, written, used, waiting };

        let mut words = vec![format!("{name} {name}Ref {full_name:?}"), page(full_name)];
        words.extend(types.properties(resource, "", &format!("{module}::"))?);
        words.extend(enclosed("{", attributes(resource), "}"));
        write!(code, "\nresource! {{\n{}", wrap(words, "  "))?;

        let mut shapes = BTreeMap::new();
        while let Some((name, shape)) = types.waiting.pop() {
            let heading = format!("{name} {:?}", text(&shape["name"]).to_lowercase());
            let words = [heading].into_iter().chain(types.properties(shape, &name, "")?);
            shapes.insert(name, wrap(words, "  "));
        }
        if !shapes.is_empty() {
            write!(code, "  mod {module}\n{}", shapes.into_values().collect::<String>())?;
        }
        code.push_str("}\n");
    }
    Ok(code)
}

/// Which of AWS's manuals has the type, and the type's part of the page's name.
fn page(full_name: &str) -> String {
    let name = full_name.to_lowercase().replace("::", "-");
    match name.strip_prefix("aws-serverless-") {
        Some(name) => format!("(sam {name:?})"),
        None => format!("(cfn {:?})", name.split_once('-').unwrap_or_default().1),
    }
}

/// Names the nested types of one resource as they are met.
struct Types<'a> {
    database: &'a Database<'a>,
    full_name: &'a str,
    places: Places<'a>,
    frozen: &'a Signatures,
    written: &'a mut Signatures,
    /// By id.
    used: BTreeMap<&'a str, String>,
    waiting: Vec<(String, &'a Value)>,
}

impl<'a> Types<'a> {
    /// `(arguments of new) {the others}`. Nested types are reached through `prefix`.
    fn properties(&mut self, owner: &'a Value, shape: &str, prefix: &str) -> Result<Vec<String>> {
        let (mut required, mut optional, mut signature) = (Vec::new(), Vec::new(), Vec::new());
        let mut taken = HashSet::new();
        for (key, property) in sorted(&owner["properties"]) {
            let name = distinct(names::identifier(key), &mut taken);
            let rust_type = self.rust_type(type_of(property), prefix)?;
            let mut item = format!("{name} {key:?} {rust_type}");
            if let Some(values) = allowed_values(type_of(property)) {
                write!(item, " = {values:?}")?;
            }
            item.push_str(match self.places.of(owner, property) {
                Replaces::Yes => " as new",
                Replaces::Maybe => " as maybe",
                Replaces::No => "",
            });
            let is_key = |argument: &String| argument.split('=').next() == Some(key);
            let is_argument = match self.frozen.get(self.full_name, shape) {
                Some(arguments) => arguments.iter().any(is_key),
                None => property["required"] == true,
            };
            signature.extend(is_argument.then(|| frozen::argument(key, &rust_type)));
            if is_argument { required.push(item) } else { optional.push(item) }
        }
        self.written.record(self.full_name, shape, signature);
        Ok([enclosed("(", required, ")"), enclosed("{", optional, "}")].concat())
    }

    fn rust_type(&mut self, kind: &'a Value, prefix: &str) -> Result<String> {
        Ok(match text(&kind["type"]) {
            "array" => format!("Vec<{}>", self.rust_type(&kind["element"], prefix)?),
            "map" => format!("Dict<{}>", self.rust_type(&kind["element"], prefix)?),
            "tag" => "cfn::Tag".into(),
            "ref" => {
                let id = text(&kind["reference"]["$ref"]);
                let shape = *self.database.shapes.get(id).context("a nested type is missing")?;
                if sorted(&shape["properties"]).is_empty() {
                    return Ok("Json".into());
                }
                if !self.used.contains_key(id) {
                    let mut taken = self.used.values().cloned().collect();
                    let name = distinct(names::type_name(text(&shape["name"])), &mut taken);
                    self.used.insert(id, name.clone());
                    self.waiting.push((name, shape));
                }
                format!("{prefix}{}", self.used[id])
            }
            other => scalar(other).into(),
        })
    }
}

/// A union has no Rust type but `Json`. Where it grew out of one type, that says more.
pub fn type_of(property: &Value) -> &Value {
    let kind = &property["type"];
    let is_union = kind["type"] == "union" || kind["element"]["type"] == "union";
    let former = property["previousTypes"].as_array().and_then(|types| types.last());
    former.filter(|_| is_union).unwrap_or(kind)
}

/// The values that a property, or each item of it, may have, as rustdoc shows them without their
/// outer backticks.
fn allowed_values(kind: &Value) -> Option<String> {
    let Some(values) = kind["allowedValues"].as_array() else {
        return allowed_values(kind.get("element")?);
    };
    let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
    let values: Vec<_> = values.iter().map(plain).collect();
    let is_fit = |value: &String| !value.contains(['`', '\n', '\t']);
    (!values.is_empty() && values.iter().all(is_fit)).then(|| values.join("`, `"))
}

fn scalar(kind: &str) -> &'static str {
    match kind {
        "string" | "date-time" => "String",
        "integer" => "i64",
        "number" => "f64",
        "boolean" => "bool",
        _ => "Json",
    }
}

fn attributes(resource: &Value) -> Vec<String> {
    let mut taken = HashSet::new();
    let item = |(key, attribute): (&String, &Value)| {
        let kind = &attribute["type"];
        let kind = match (text(&kind["type"]), text(&kind["element"]["type"])) {
            ("array", "string") => "Vec<String>",
            (other, _) => scalar(other),
        };
        let name = distinct(format!("attr_{}", names::snake_case(key)), &mut taken);
        format!("{name} {key:?} {kind}")
    };
    sorted(&resource["attributes"]).into_iter().map(item).collect()
}

fn sorted(object: &Value) -> Vec<(&String, &Value)> {
    let mut entries: Vec<_> = object.as_object().into_iter().flatten().collect();
    entries.sort_by_cached_key(|(key, _)| (key.to_lowercase(), *key));
    entries
}

/// A few names differ only in case or punctuation.
fn distinct(mut name: String, taken: &mut HashSet<String>) -> String {
    while !taken.insert(name.clone()) {
        name.push('_');
    }
    name
}

fn enclosed(open: &str, mut items: Vec<String>, close: &str) -> Vec<String> {
    let Some((last, others)) = items.split_last_mut() else {
        return vec![format!("{open}{close}")];
    };
    others.iter_mut().for_each(|item| item.push(','));
    last.push_str(close);
    items[0].insert_str(0, open);
    items
}

/// Fills lines with the words. Lines after the first are indented to at least four spaces.
pub fn wrap(words: impl IntoIterator<Item = String>, indent: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => line.extend([" ", &word]),
            Some(_) => lines.push(format!("    {word}")),
            None => lines.push(format!("{indent}{word}")),
        }
    }
    lines.join("\n") + "\n"
}
