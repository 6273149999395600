//! Template values as CloudFormation reads them.

pub(crate) use kumiki_template::{attribute, entries, intrinsic, is_no_value};
use kumiki_template::{is_garbled, scalar_text};
use serde_json::{Map, Value};

/// The items of a list. Anything else has none.
pub(crate) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Whether the value holds no function and no dynamic reference.
pub(crate) fn is_literal(value: &Value) -> bool {
    match value {
        Value::String(text) => !text.contains("{{resolve:"),
        Value::Array(items) => items.iter().all(is_literal),
        Value::Object(all) => intrinsic(value).is_none() && all.values().all(is_literal),
        _ => true,
    }
}

/// The text of a literal scalar.
pub(crate) fn text(value: &Value) -> Option<String> {
    scalar_text(value).filter(|_| is_literal(value))
}

/// Reads a flag that is off when absent. `None` when its value is unknown.
pub(crate) fn is_true(value: &Value) -> Option<bool> {
    if value.is_null() { Some(false) } else { Some(text(value)?.eq_ignore_ascii_case("true")) }
}

/// The keys of `new`, then those that only `old` has.
pub(crate) fn all_keys<'a>(
    old: &'a Map<String, Value>,
    new: &'a Map<String, Value>,
) -> impl Iterator<Item = &'a String> {
    new.keys().chain(old.keys().filter(|key| !new.contains_key(*key)))
}

/// How two values compare, most alike first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    Same,
    /// The old text has `?` exactly where the new one is not ASCII, as `GetTemplate` returns it.
    Garbled,
    Different,
}

/// Whether `1` and `"1"` are the same value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scalars {
    /// CloudFormation converts the value to the type that the property declares.
    Converted,
    /// Free-form JSON, which a service receives as written.
    Typed,
}

pub(crate) fn likeness(old: Option<&Value>, new: Option<&Value>, scalars: Scalars) -> Likeness {
    let verdict = |same| if same { Likeness::Same } else { Likeness::Different };
    let (Some(old), Some(new)) = (old, new) else { return verdict(old.is_none() && new.is_none()) };
    if let (Some(("Fn::GetAtt", old)), Some(("Fn::GetAtt", new))) = (intrinsic(old), intrinsic(new))
        && let (Some(old), Some(new)) = (attribute(old), attribute(new))
    {
        return verdict(old == new);
    }
    match (old, new) {
        (Value::Object(old), Value::Object(new)) if old.len() == new.len() => {
            least_alike(new.iter().map(|(key, new)| likeness(old.get(key), Some(new), scalars)))
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => least_alike(
            old.iter().zip(new).map(|(old, new)| likeness(Some(old), Some(new), scalars)),
        ),
        (Value::String(old), Value::String(new)) if old != new && is_garbled(old, new) => {
            Likeness::Garbled
        }
        // JavaScript writes 1.0 as 1.
        (Value::Number(old), Value::Number(new)) if old.is_f64() || new.is_f64() => {
            verdict(old.as_f64() == new.as_f64())
        }
        (Value::String(text), other @ (Value::Number(_) | Value::Bool(_)))
        | (other @ (Value::Number(_) | Value::Bool(_)), Value::String(text)) => {
            verdict(scalars == Scalars::Converted && scalar_text(other).as_ref() == Some(text))
        }
        _ => verdict(old == new),
    }
}

fn least_alike(parts: impl Iterator<Item = Likeness>) -> Likeness {
    parts.max().unwrap_or(Likeness::Same)
}

/// Collects the values at a path in which `*` stands for any index or key. An intrinsic function
/// on the way is collected whole, since the path may lead into its result.
pub(crate) fn project<'a>(value: &'a Value, path: &[&str], found: &mut Vec<&'a Value>) {
    match (path, value) {
        ([], _) => found.push(value),
        _ if intrinsic(value).is_some() => found.push(value),
        (["*", rest @ ..], Value::Array(items)) => {
            items.iter().for_each(|item| project(item, rest, found));
        }
        (["*", rest @ ..], Value::Object(object)) => {
            object.values().for_each(|item| project(item, rest, found));
        }
        ([key, rest @ ..], _) => {
            value.get(key).into_iter().for_each(|item| project(item, rest, found));
        }
    }
}

/// A value on one line: a string as it is, references as `${Name}` or `${Name.Attribute}`, joins
/// joined, and anything else as JSON.
pub fn inline(value: &Value) -> String {
    let readable = match (value, intrinsic(value)) {
        (Value::String(text), _) | (_, Some(("Fn::Sub", Value::String(text)))) => {
            Some(text.clone())
        }
        (_, Some(("Ref", Value::String(name)))) => Some(format!("${{{name}}}")),
        (_, Some(("Fn::GetAtt", argument))) => {
            attribute(argument).map(|(resource, name)| format!("${{{resource}.{name}}}"))
        }
        (_, Some(("Fn::Join", Value::Array(arguments)))) => match arguments.as_slice() {
            [Value::String(separator), Value::Array(parts)] => {
                let parts = parts.iter().filter(|part| !is_no_value(part));
                Some(parts.map(inline).collect::<Vec<_>>().join(separator))
            }
            _ => None,
        },
        _ => None,
    };
    readable.unwrap_or_else(|| value.to_string())
}
