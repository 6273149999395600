//! What a value, a resource or an output refers to.

use serde_json::Value;

use crate::syntax::{attribute, conditional, entries, intrinsic};

/// Stands for any name, where an expression computes the name.
pub const ANY_NAME: &str = "*";

/// Something that an expression reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference<'a> {
    /// A parameter, a pseudo parameter or a resource.
    Name(&'a str),
    /// A resource and one of its attributes.
    Attribute(&'a str, &'a str),
    Condition(&'a str),
    Mapping(&'a str),
}

impl<'a> Reference<'a> {
    /// The logical id of the parameter or resource that is read.
    pub fn logical_id(self) -> Option<&'a str> {
        match self {
            Self::Name(name) | Self::Attribute(name, _) => Some(name),
            Self::Condition(_) | Self::Mapping(_) => None,
        }
    }
}

/// Calls `visit` with everything that a resource or an output needs: what its values read, its
/// `Condition`, and each entry of its `DependsOn` as a [`Reference::Name`].
pub fn dependencies<'a>(definition: &'a Value, visit: &mut impl FnMut(Reference<'a>)) {
    entries(definition).values().for_each(|value| references(value, visit));
    definition["Condition"].as_str().into_iter().for_each(|name| visit(Reference::Condition(name)));
    let after = &definition["DependsOn"];
    let after = after.as_array().map_or(std::slice::from_ref(after), Vec::as_slice);
    after.iter().filter_map(Value::as_str).for_each(|name| visit(Reference::Name(name)));
}

/// Calls `visit` with everything that `value` reads, at any depth.
pub fn references<'a>(value: &'a Value, visit: &mut impl FnMut(Reference<'a>)) {
    match intrinsic(value) {
        Some(("Ref", Value::String(name))) => visit(Reference::Name(name)),
        Some(("Fn::GetAtt", argument)) => {
            let computed = argument[0].as_str().map(|resource| (resource, ANY_NAME));
            if let Some((resource, name)) = attribute(argument).or(computed) {
                visit(Reference::Attribute(resource, name));
            }
        }
        Some(("Fn::FindInMap", arguments)) => {
            visit(Reference::Mapping(arguments[0].as_str().unwrap_or(ANY_NAME)));
        }
        Some(("Fn::Sub", argument)) => substitutions(argument, visit),
        _ => {
            conditional(value).into_iter().for_each(|(name, ..)| visit(Reference::Condition(name)))
        }
    }
    match value {
        Value::Array(items) => items.iter().for_each(|item| references(item, visit)),
        Value::Object(object) => {
            // How one condition names another.
            if let (1, Some(Value::String(name))) = (object.len(), object.get("Condition")) {
                visit(Reference::Condition(name));
            }
            object.values().for_each(|item| references(item, visit));
        }
        _ => {}
    }
}

fn substitutions<'a>(argument: &'a Value, visit: &mut impl FnMut(Reference<'a>)) {
    let text = argument.as_str().or(argument[0].as_str()).unwrap_or_default();
    for (name, _) in text.split("${").skip(1).filter_map(|rest| rest.split_once('}')) {
        if name.starts_with('!') || argument[1].get(name).is_some() {
            continue;
        }
        visit(match name.split_once('.') {
            Some((resource, attribute)) => Reference::Attribute(resource, attribute),
            None => Reference::Name(name),
        });
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_resource_needs_what_it_reads_its_condition_and_what_it_waits_for() {
        let text = "${Queue.Arn} ${Stage} ${!Literal} ${Local}";
        let resource = json!({
            "Condition": "Live",
            "DependsOn": "Role",
            "Properties": { "Name": { "Fn::Sub": [text, { "Local": { "Ref": "Topic" } }] } },
        });
        let mut found = Vec::new();
        dependencies(&resource, &mut |reference| found.push(reference));
        let expected = [
            Reference::Attribute("Queue", "Arn"),
            Reference::Name("Stage"),
            Reference::Name("Topic"),
            Reference::Condition("Live"),
            Reference::Name("Role"),
        ];
        assert_eq!(found, expected);
    }
}
