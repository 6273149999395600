//! Text that a template builds from pieces, and JSON that is held in such text.

use kumiki_template::{intrinsic, is_no_value, scalar_text};
use serde_json::{Map, Value, json};

/// Around the number of an expression, while the text that holds it is parsed.
const MARK: char = '\u{E000}';

/// A piece of a string.
#[derive(Clone, Debug)]
pub(crate) enum Segment {
    Literal(String),
    Expression(Value),
}

/// The pieces of a string, with every `Fn::Join` and `Fn::Sub` taken apart.
pub(crate) fn segments(value: &Value) -> Vec<Segment> {
    let mut all = Vec::new();
    collect(value, &mut all);
    all
}

fn collect(value: &Value, all: &mut Vec<Segment>) {
    match intrinsic(value) {
        Some(("Fn::Join", arguments))
            if let (Some(separator), Some(parts)) =
                (arguments[0].as_str(), arguments[1].as_array()) =>
        {
            for (index, part) in parts.iter().filter(|part| !is_no_value(part)).enumerate() {
                literal(if index == 0 { "" } else { separator }, all);
                collect(part, all);
            }
        }
        Some(("Fn::Sub", argument))
            if let Some(text) = argument.as_str().or(argument[0].as_str()) =>
        {
            substitute(text, &argument[1], all);
        }
        _ => match scalar_text(value) {
            Some(text) => literal(&text, all),
            None => all.push(Segment::Expression(value.clone())),
        },
    }
}

fn literal(text: &str, all: &mut Vec<Segment>) {
    match all.last_mut() {
        Some(Segment::Literal(last)) => last.push_str(text),
        _ if text.is_empty() => {}
        _ => all.push(Segment::Literal(text.to_owned())),
    }
}

fn substitute(mut text: &str, variables: &Value, all: &mut Vec<Segment>) {
    while let Some((before, rest)) = text.split_once("${")
        && let Some((name, after)) = rest.split_once('}')
    {
        literal(before, all);
        match (name.strip_prefix('!'), variables.get(name.trim()), name.trim().split_once('.')) {
            (Some(escaped), ..) => literal(&format!("${{{escaped}}}"), all),
            (_, Some(value), _) => collect(value, all),
            (.., Some(pair)) => collect(&json!({ "Fn::GetAtt": pair }), all),
            _ => collect(&json!({ "Ref": name.trim() }), all),
        }
        text = after;
    }
    literal(text, all);
}

/// The object or list that a value holds as JSON text, be that a string, an `Fn::Join`, an
/// `Fn::Sub` or an `Fn::ToJsonString`. References stay references.
pub fn embedded_json(value: &Value) -> Option<Value> {
    let is_structure = |text: &str| text.trim_start().starts_with(['{', '[']);
    match (value, intrinsic(value)) {
        (Value::String(text), _) if is_structure(text) => return serde_json::from_str(text).ok(),
        (_, Some(("Fn::ToJsonString", structure))) => return Some(structure.clone()),
        (_, Some(("Fn::Join" | "Fn::Sub", _))) => {}
        _ => return None,
    }
    let segments = segments(value);
    if !matches!(segments.first()?, Segment::Literal(text) if is_structure(text)) {
        return None;
    }
    let (mut text, mut quoted, mut escaped) = (String::new(), false, false);
    for (index, segment) in segments.iter().enumerate() {
        match segment {
            Segment::Literal(literal) if literal.contains(MARK) => return None,
            Segment::Literal(literal) => {
                for character in literal.chars() {
                    quoted ^= character == '"' && !escaped;
                    escaped = character == '\\' && !escaped;
                }
                text += literal;
            }
            Segment::Expression(_) if quoted => text += &format!("{MARK}{index}{MARK}"),
            Segment::Expression(_) => text += &format!("\"{MARK}{index}{MARK}\""),
        }
    }
    restore(serde_json::from_str(&text).ok()?, &segments)
}

/// Puts the expressions back. Fails where one is part of a key.
fn restore(value: Value, segments: &[Segment]) -> Option<Value> {
    Some(match value {
        Value::String(text) if text.contains(MARK) => {
            let pieces = text.split(MARK).enumerate().filter(|(_, piece)| !piece.is_empty());
            let parts = pieces.map(|(at, piece)| match at % 2 {
                0 => Some(Value::from(piece)),
                _ => match segments.get(piece.parse::<usize>().ok()?)? {
                    Segment::Expression(expression) => Some(expression.clone()),
                    Segment::Literal(_) => None,
                },
            });
            match <[Value; 1]>::try_from(parts.collect::<Option<Vec<_>>>()?) {
                Ok([only]) => only,
                Err(parts) => json!({ "Fn::Join": ["", parts] }),
            }
        }
        Value::Array(items) => {
            items.into_iter().map(|item| restore(item, segments)).collect::<Option<_>>()?
        }
        Value::Object(fields) => {
            let fields = fields.into_iter().map(|(key, value)| {
                (!key.contains(MARK)).then_some(key).zip(restore(value, segments))
            });
            Value::Object(fields.collect::<Option<Map<_, _>>>()?)
        }
        scalar => scalar,
    })
}
