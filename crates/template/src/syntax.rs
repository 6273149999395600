//! The shapes that values take in a template.

use std::sync::LazyLock;

use serde_json::{Map, Value};

/// The name and argument of an intrinsic function.
pub fn intrinsic(value: &Value) -> Option<(&str, &Value)> {
    let object = value.as_object().filter(|object| object.len() == 1)?;
    let (name, argument) = object.iter().next()?;
    (name == "Ref" || name.starts_with("Fn::")).then_some((name, argument))
}

/// The condition's name and the two branches of an `Fn::If`.
pub fn conditional(value: &Value) -> Option<(&str, &Value, &Value)> {
    match intrinsic(value)? {
        ("Fn::If", Value::Array(arguments)) => match arguments.as_slice() {
            [Value::String(name), then, otherwise] => Some((name, then, otherwise)),
            _ => None,
        },
        _ => None,
    }
}

/// Whether this is `{"Ref": "AWS::NoValue"}`.
pub fn is_no_value(value: &Value) -> bool {
    intrinsic(value).is_some_and(|(name, target)| name == "Ref" && target == "AWS::NoValue")
}

/// The resource and attribute of an `Fn::GetAtt`, in either of its forms.
pub fn attribute(argument: &Value) -> Option<(&str, &str)> {
    match argument {
        Value::String(dotted) => dotted.split_once('.'),
        Value::Array(parts) if parts.len() == 2 => Some((parts[0].as_str()?, parts[1].as_str()?)),
        _ => None,
    }
}

/// The entries of an object. Anything else has none.
pub fn entries(value: &Value) -> &Map<String, Value> {
    static EMPTY: LazyLock<Map<String, Value>> = LazyLock::new(Map::new);
    value.as_object().unwrap_or(&EMPTY)
}

/// The length of a SHA-256 digest in hexadecimal, by which assets are named.
const HASH_LENGTH: usize = 64;

/// Whether a URL or key holds a SHA-256, so that the same text means the same content.
pub fn is_content_addressed(text: &str) -> bool {
    text.split(|c| !matches!(c, '0'..='9' | 'a'..='f')).any(|run| run.len() == HASH_LENGTH)
}
