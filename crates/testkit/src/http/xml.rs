//! AWS's XML as JSON, and back.

use roxmltree::{Document, Node};
use serde_json::{Map, Value};

/// The document's content: what is in `<…Result>` if the root has one, or else in the root.
pub(super) fn read(text: &str) -> Option<Value> {
    let document = Document::parse(text).ok()?;
    let root = document.root_element();
    let result = root.children().find(|child| child.tag_name().name().ends_with("Result"));
    Some(read_element(result.unwrap_or(root)))
}

fn read_element(element: Node<'_, '_>) -> Value {
    let children: Vec<_> = element.children().filter(Node::is_element).collect();
    if children.is_empty() {
        return element.text().unwrap_or_default().into();
    }
    if children.iter().all(|child| matches!(child.tag_name().name(), "member" | "item")) {
        return children.into_iter().map(read_element).collect();
    }
    let mut fields = Map::new();
    for child in children {
        let value = read_element(child);
        match fields.entry(child.tag_name().name()).or_insert(Value::Null) {
            slot @ Value::Null => *slot = value,
            Value::Array(earlier) => earlier.push(value),
            first => *first = Value::Array(vec![first.take(), value]),
        }
    }
    Value::Object(fields)
}

/// An element called `name`. Null is left out.
pub(super) fn write(name: &str, value: &Value) -> String {
    let content: String = match value {
        Value::Null => return String::new(),
        Value::Object(fields) => fields.iter().map(|(key, value)| write(key, value)).collect(),
        Value::Array(items) => items.iter().map(|item| write("member", item)).collect(),
        Value::String(text) => text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    };
    format!("<{name}>{content}</{name}>")
}
