//! The module of one service.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use anyhow::{Context, Result};
use serde_json::Value;

use super::{Database, names, text};

const WIDTH: usize = 100;

pub fn generate(
    database: &Database,
    resources: &BTreeMap<&str, &Value>,
    feature: &str,
) -> Result<String> {
    let first = resources.keys().next().and_then(|name| name.rsplit_once("::"));
    let (namespace, _) = first.context("a service has no resources")?;
    let mut code = format!(
        "\n//! `{namespace}`, with the feature `{feature}`.\n\nuse crate::cfn::define::*;\n"
    );
    for (full_name, resource) in resources {
        let name = text(&resource["name"]);
        let module = names::identifier(name);
        let mut types = Types { database, used: BTreeMap::new(), waiting: Vec::new() };

        let mut words = vec![format!("{name} {name}Ref {full_name:?}")];
        words.extend(types.properties(resource, &format!("{module}::"))?);
        words.extend(enclosed("{", attributes(resource), "}"));
        write!(code, "\nresource! {{\n{}}}\n", wrap(words, "  "))?;

        let mut shapes = BTreeMap::new();
        while let Some((name, shape)) = types.waiting.pop() {
            let words = [name.clone()].into_iter().chain(types.properties(shape, "")?);
            shapes.insert(name, wrap(words, "  "));
        }
        if !shapes.is_empty() {
            let shapes: String = shapes.into_values().collect();
            writeln!(code, "shapes! {{ {module} {full_name:?}\n{shapes}}}")?;
        }
    }
    Ok(code)
}

/// Names the nested types of one resource as they are met.
struct Types<'a> {
    database: &'a Database<'a>,
    /// By id.
    used: BTreeMap<&'a str, String>,
    waiting: Vec<(String, &'a Value)>,
}

impl<'a> Types<'a> {
    /// `(required) {optional}`. Nested types are reached through `prefix`.
    fn properties(&mut self, owner: &'a Value, prefix: &str) -> Result<Vec<String>> {
        let (mut required, mut optional) = (Vec::new(), Vec::new());
        let mut taken = HashSet::new();
        for (key, property) in sorted(&owner["properties"]) {
            let name = distinct(names::identifier(key), &mut taken);
            let item = format!("{name} {key:?} {}", self.rust_type(type_of(property), prefix)?);
            if property["required"] == true { required.push(item) } else { optional.push(item) }
        }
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
fn type_of(property: &Value) -> &Value {
    let kind = &property["type"];
    let is_union = kind["type"] == "union" || kind["element"]["type"] == "union";
    let former = property["previousTypes"].as_array().and_then(|types| types.last());
    former.filter(|_| is_union).unwrap_or(kind)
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
