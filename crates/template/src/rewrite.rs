//! Pointing references somewhere else: the writing counterpart of [`references`](crate::references).

use serde_json::{Value, json};

use crate::references::Reference;
use crate::syntax::{attribute, entries, intrinsic};

/// `value` with each `Ref`, `Fn::GetAtt` and name inside `Fn::Sub` exchanged for the expression
/// that `replace` gives, if it gives one. Conditions and mappings are not offered.
pub fn replace_references(
    value: &Value,
    replace: &mut dyn FnMut(Reference<'_>) -> Option<Value>,
) -> Value {
    if let Some(replaced) = direct_reference(value).and_then(&mut *replace) {
        return replaced;
    }
    match (value, intrinsic(value)) {
        (_, Some(("Fn::Sub", argument))) if argument.is_string() || argument[0].is_string() => {
            json!({ "Fn::Sub": substitution(argument, replace) })
        }
        (Value::Array(items), _) => {
            items.iter().map(|it| replace_references(it, replace)).collect()
        }
        (Value::Object(object), _) => {
            object.iter().map(|(key, it)| (key.clone(), replace_references(it, replace))).collect()
        }
        _ => value.clone(),
    }
}

/// What `value` reads, if it is nothing but a `Ref` or an `Fn::GetAtt`.
pub fn direct_reference(value: &Value) -> Option<Reference<'_>> {
    match intrinsic(value)? {
        ("Ref", Value::String(name)) => Some(Reference::Name(name)),
        ("Fn::GetAtt", argument) => {
            attribute(argument).map(|(id, it)| Reference::Attribute(id, it))
        }
        _ => None,
    }
}

fn substitution(
    argument: &Value,
    replace: &mut dyn FnMut(Reference<'_>) -> Option<Value>,
) -> Value {
    let mut variables = entries(&argument[1]).clone();
    variables.values_mut().for_each(|value| *value = replace_references(value, replace));
    let original = argument.as_str().or(argument[0].as_str()).unwrap_or_default();
    let mut parts = original.split("${");
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let named = part.split_once('}');
        let named = named.filter(|(name, _)| !name.starts_with('!') && argument[1][name].is_null());
        let replaced = named.and_then(|(name, rest)| {
            let parts = name.split_once('.');
            let read = parts.map_or(Reference::Name(name), |(id, it)| Reference::Attribute(id, it));
            Some((replace(read)?, rest))
        });
        let Some((new, rest)) = replaced else {
            text += &format!("${{{part}");
            continue;
        };
        text += &match (direct_reference(&new), new.as_str()) {
            (Some(Reference::Name(id)), _) if !variables.contains_key(id) => format!("${{{id}}}"),
            (Some(Reference::Attribute(id, name)), _) => format!("${{{id}.{name}}}"),
            (_, Some(literal)) => literal.replace("${", "${!"),
            _ => {
                let mut names = (variables.len()..).map(|number| format!("Value{number}"));
                let is_free = |it: &String| !variables.contains_key(it) && !original.contains(it);
                let name = names.find(is_free).unwrap_or_default();
                variables.insert(name.clone(), new.clone());
                format!("${{{name}}}")
            }
        };
        text += rest;
    }
    if variables.is_empty() && argument.is_string() {
        text.into()
    } else {
        json!([text, variables])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_inside_text_are_replaced_by_names_text_or_variables() {
        let text = "${A} ${A.Arn} ${B} ${C} ${!A} ${Own} ${AWS::Region}";
        let value = json!([{ "Ref": "A" }, { "Fn::Sub": [text, { "Own": { "Ref": "B" } }] }]);
        let replaced = replace_references(&value, &mut |reference| match reference {
            Reference::Name("A") => Some(json!({ "Ref": "Z" })),
            Reference::Attribute("A", name) => Some(json!({ "Fn::GetAtt": ["Z", name] })),
            Reference::Name("B") => Some(json!("${b}")),
            Reference::Name("C" | "Own") => Some(json!({ "Fn::ImportValue": "c" })),
            _ => None,
        });
        let text = "${Z} ${Z.Arn} ${!b} ${Value1} ${!A} ${Own} ${AWS::Region}";
        let variables = json!({ "Own": "${b}", "Value1": { "Fn::ImportValue": "c" } });
        assert_eq!(replaced, json!([{ "Ref": "Z" }, { "Fn::Sub": [text, variables] }]));
    }
}
