//! Which transforms a template uses, and which macros it registers.

use serde_json::{Map, Value};

use crate::Evaluator;

pub const INCLUDE: &str = "AWS::Include";
pub const LANGUAGE_EXTENSIONS: &str = "AWS::LanguageExtensions";

/// One use of a transform, in the `Transform` section or in an `Fn::Transform`.
#[derive(Debug, Clone, PartialEq)]
pub struct TransformCall {
    pub name: String,
    pub parameters: Map<String, Value>,
}

impl TransformCall {
    /// Reads a name, a `{Name, Parameters}` mapping, or a list of either.
    /// Gives `None` for any other shape.
    pub fn list(declaration: &Value) -> Option<Vec<Self>> {
        one_or_many(declaration).iter().map(Self::one).collect()
    }

    fn one(declaration: &Value) -> Option<Self> {
        let name = declaration.as_str().or_else(|| declaration["Name"].as_str())?;
        let parameters = match &declaration["Parameters"] {
            Value::Null => Map::new(),
            other => other.as_object()?.clone(),
        };
        Some(Self { name: name.to_owned(), parameters })
    }
}

fn one_or_many(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(items) => items,
        single => std::slice::from_ref(single),
    }
}

/// The name of every transform that the template uses, once each: the `Transform` section's
/// first, then those of `Fn::Transform`. A malformed call is listed as its JSON text, so an empty
/// result always means that the template is deployed as it stands.
pub fn transforms(template: &Value) -> Vec<String> {
    let mut names = Vec::new();
    add_names(&template["Transform"], &mut names);
    for holder in inline_transforms(template).iter().filter_map(|at| template.pointer(at)) {
        add_names(&holder["Fn::Transform"], &mut names);
    }
    let mut seen = std::collections::HashSet::new();
    names.retain(|name| seen.insert(name.clone()));
    names
}

fn add_names(declaration: &Value, names: &mut Vec<String>) {
    for call in one_or_many(declaration) {
        names.push(TransformCall::one(call).map_or_else(|| call.to_string(), |call| call.name));
    }
}

/// The JSON pointer of each mapping that holds an `Fn::Transform`, in the order in which
/// CloudFormation processes them: the most deeply nested first, then as they are written.
pub fn inline_transforms(template: &Value) -> Vec<String> {
    let mut pointers = pointers_below(template);
    pointers.sort_by_cached_key(|pointer| std::cmp::Reverse(pointer.matches('/').count()));
    pointers
}

fn pointers_below(value: &Value) -> Vec<String> {
    let mut found = Vec::new();
    if value.get("Fn::Transform").is_some() {
        found.push(String::new());
    }
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        found.extend(pointers_below(item).into_iter().map(|rest| format!("/{index}{rest}")));
    }
    for (key, item) in value.as_object().into_iter().flatten() {
        found.extend(pointers_below(item).into_iter().map(|rest| child_pointer("", key) + &rest));
    }
    found
}

pub(crate) fn child_pointer(parent: &str, key: &str) -> String {
    format!("{parent}/{}", key.replace('~', "~0").replace('/', "~1"))
}

/// The names of the macros that the template registers, as far as its parameters' defaults tell.
pub fn defined_macros(template: &Value) -> Vec<String> {
    let evaluator = Evaluator::new(template).with_defaults();
    macro_resources(&evaluator).into_iter().map(|(name, _)| name).collect()
}

/// The name and logical id of each `AWS::CloudFormation::Macro` whose name can be evaluated.
pub fn macro_resources(evaluator: &Evaluator<'_>) -> Vec<(String, String)> {
    let resources = evaluator.template()["Resources"].as_object().into_iter().flatten();
    resources
        .filter(|(_, resource)| resource["Type"] == "AWS::CloudFormation::Macro")
        .filter_map(|(id, resource)| {
            Some((evaluator.text(&resource["Properties"]["Name"]).ok()?, id.clone()))
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn lists_each_transform_once() {
        let template = json!({
            "Transform": ["First", { "Name": "Second", "Parameters": { "A": 1 } }],
            "Resources": {
                "Fn::Transform": [{ "Name": "Third" }, { "Name": "First" }],
                "Queue": { "Properties": { "Tags": [{ "Fn::Transform": { "Name": INCLUDE } }] } },
            },
        });
        assert_eq!(transforms(&template), ["First", "Second", INCLUDE, "Third"]);
        assert!(transforms(&json!({ "Resources": {} })).is_empty());
    }

    #[test]
    fn a_malformed_call_still_counts() {
        let template = json!({ "Resources": { "Fn::Transform": { "Name": { "Ref": "Which" } } } });
        assert_eq!(transforms(&template).len(), 1);
    }

    #[test]
    fn macro_names_may_come_from_defaults() {
        let of =
            |name| json!({ "Type": "AWS::CloudFormation::Macro", "Properties": { "Name": name } });
        let template = json!({
            "Parameters": { "Prefix": { "Type": "String", "Default": "Team" } },
            "Resources": {
                "A": of(json!("Count")),
                "B": of(json!({ "Fn::Sub": "${Prefix}Tags" })),
                "C": of(json!({ "Fn::ImportValue": "Elsewhere" })),
            },
        });
        assert_eq!(defined_macros(&template), ["Count", "TeamTags"]);
    }
}
