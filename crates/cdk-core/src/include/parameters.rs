//! Puts values in the place of an included template's parameters.

use indexmap::IndexMap;

use crate::json::Value;
use crate::{Json, json};

type Values = IndexMap<String, Json>;

pub(super) fn substitute(part: &mut Json, values: &Values) {
    match &mut part.0 {
        Value::List(items) => items.iter_mut().for_each(|item| substitute(item, values)),
        Value::Map(map) => {
            map.as_mut_slice().iter_mut().for_each(|(_, item)| substitute(item, values));
        }
        _ => return,
    }
    if !part.is_intrinsic() {
        return;
    }
    if let Some(value) = part["Ref"].as_str().and_then(|name| values.get(name)) {
        *part = value.clone();
    } else if let Some(call) = part.get("Fn::Sub").and_then(|call| in_sub(call, values)) {
        *part = Json::call("Fn::Sub", call);
    }
}

/// Literals go into the text, and other values become variables. `None` if nothing changes.
fn in_sub(call: &Json, values: &Values) -> Option<Json> {
    let text = call.as_str().or_else(|| call[0].as_str())?;
    let mut variables = call[1].clone().into_map();
    let mut pieces = text.split("${");
    let mut result = pieces.next()?.to_owned();
    let mut is_changed = false;
    for piece in pieces {
        let (name, rest) = piece.split_once('}').unwrap_or_default();
        let value = values.get(name).filter(|_| call[1].get(name).is_none());
        is_changed |= value.is_some();
        match value.map(|value| (value, &value.0)) {
            Some((_, Value::Text(literal))) => result.extend([&literal.replace("${", "${!"), rest]),
            Some((literal, Value::Int(_) | Value::Float(_) | Value::Bool(_))) => {
                result.extend([&literal.print(0), rest]);
            }
            other => {
                other.inspect(|(value, _)| *variables.slot(name) = (*value).clone());
                result.extend(["${", piece]);
            }
        }
    }
    let text = Json::text(result);
    is_changed.then(|| if variables.is_empty() { text } else { json!([text, variables]) })
}
