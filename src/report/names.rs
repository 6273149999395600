//! Names what a permission refers to by its construct path.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::Arc;

use kumiki_assembly::Stack;
use kumiki_diff::{StackDiff, inline};
use kumiki_template::{entries, intrinsic};
use serde_json::Value;

use super::words;

/// The names in one stack, which may be a nested one.
pub struct Names<'a> {
    /// The outermost stack first, each with the logical id that leads on from it.
    parents: Vec<(&'a StackDiff, &'a str)>,
    diff: &'a StackDiff,
}

impl<'a> Names<'a> {
    /// `trail` has the logical ids of the nested stacks that lead from `root` to the stack.
    pub fn new(root: &'a StackDiff, trail: &[&'a str]) -> Self {
        let mut names = Self { parents: Vec::new(), diff: root };
        for logical_id in trail {
            let resource = names.diff.resources.iter().find(|it| it.logical_id == *logical_id);
            names.parents.push((names.diff, logical_id));
            names.diff = resource.and_then(|it| it.nested.as_deref()).unwrap_or(names.diff);
        }
        names
    }

    pub fn nested_stack(&self) -> Option<String> {
        let (parent, logical_id) = self.parents.last()?;
        let name = words::name(parent, logical_id);
        // The CDK puts the resource of the stack `Data` at `Data.NestedStack/Data.NestedStackResource`.
        Some(name.rsplit_once(".NestedStack/").map_or(name, |(stack, _)| stack).to_owned())
    }

    /// The text with each `${LogicalId}`, `${LogicalId.Attribute}` and import naming the construct.
    pub fn put_into(&self, text: &str, outputs: &Outputs<'_>) -> String {
        let text = references(&self.parents, self.diff, text);
        let (mut named, mut rest) = (String::new(), text.as_str());
        while let Some(start) = rest.find("{\"Fn::") {
            let mut values =
                serde_json::Deserializer::from_str(&rest[start..]).into_iter::<Value>();
            let name = values.next().and_then(Result::ok).and_then(|it| outputs.name(&it));
            let end = start + name.as_ref().map_or(1, |_| values.byte_offset());
            named.extend([&rest[..start], name.as_deref().unwrap_or("{")]);
            rest = &rest[end..];
        }
        named + rest
    }
}

/// What the app's stacks hand to each other.
pub struct Outputs<'a> {
    app: &'a [Arc<Stack>],
    /// By the name of the export, and by that of the stack and the output with a space between.
    values: OnceCell<HashMap<String, String>>,
}

impl<'a> Outputs<'a> {
    pub fn new(app: &'a [Arc<Stack>]) -> Self {
        Self { app, values: OnceCell::new() }
    }

    /// Words for a function that reads a value of another stack.
    fn name(&self, function: &Value) -> Option<String> {
        let key = match intrinsic(function)? {
            ("Fn::ImportValue", export) => inline(export),
            ("Fn::GetStackOutput", it) => {
                format!("{} {}", inline(&it["StackName"]), inline(&it["OutputName"]))
            }
            _ => return None,
        };
        let known =
            self.values.get_or_init(|| self.app.iter().flat_map(|it| outputs(it)).collect());
        Some(known.get(&key).cloned().unwrap_or_else(|| format!("${{import:{key}}}")))
    }
}

/// The outputs that are a reference to a construct.
fn outputs(stack: &Stack) -> Vec<(String, String)> {
    let (Ok(template), Ok(paths)) = (stack.template(), stack.construct_paths()) else {
        return Vec::new();
    };
    let mut all = Vec::new();
    for (name, output) in entries(&template["Outputs"]) {
        let value = inline(&output["Value"]);
        let Some(reference) = value.strip_prefix("${") else { continue };
        let (logical_id, rest) = reference.split_at(reference.find(['.', '}']).unwrap_or(0));
        let Some(path) = paths.get(logical_id).map(|it| &it.path) else { continue };
        let value = format!("${{{}{rest}", words::without_default_child(path));
        all.extend(
            output["Export"]["Name"].as_str().map(|export| (export.to_owned(), value.clone())),
        );
        all.push((format!("{} {name}", stack.name), value));
    }
    all
}

fn references(parents: &[(&StackDiff, &str)], diff: &StackDiff, text: &str) -> String {
    let mut pieces = text.split("${");
    let mut named = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (logical_id, rest) = piece.split_at(piece.find(['.', '}']).unwrap_or(0));
        match passed(parents, logical_id).zip(rest.strip_prefix('}')) {
            Some((value, rest)) => named.extend([&value, rest]),
            None => named.extend(["${", words::name(diff, logical_id), rest]),
        }
    }
    named
}

/// What the parent gives a parameter through which the CDK hands a reference to a nested stack.
fn passed(parents: &[(&StackDiff, &str)], parameter: &str) -> Option<String> {
    let ((parent, logical_id), above) = parents.split_last()?;
    let parameter = Some(parameter).filter(|name| name.starts_with("referenceto"))?;
    let resource = parent.resources.iter().find(|it| it.logical_id == *logical_id)?;
    let mut definitions = resource.after.iter().chain(&resource.before);
    let value = definitions.find_map(|it| it["Properties"]["Parameters"].get(parameter))?;
    Some(references(above, parent, &inline(value)))
}
