//! Shows how one value changed.

use std::time::{Duration, Instant};

use kumiki_diff::{embedded_json, inline};
use kumiki_template::{entries, intrinsic};
use serde_json::Value;
use similar::{Algorithm, ChangeTag, capture_diff_slices_deadline, group_diff_ops};

use super::lines::{Line, Tone};

/// The longest value that shares a line with its name.
const INLINE_WIDTH: usize = 60;
/// After this, the search for common lines settles for a longer diff that is still correct.
const SEARCH_TIME: Duration = Duration::from_secs(1);

/// The value as JSON, if that is short. An absent value is short too.
pub fn short(value: Option<&Value>) -> Option<String> {
    let Some(value) = value else { return Some("(none)".to_owned()) };
    Some(value.to_string()).filter(|text| text.chars().count() <= INLINE_WIDTH)
}

/// The value with the JSON that it holds as text, as a state machine or a dashboard does, parsed.
fn opened(value: &Value) -> Value {
    match (embedded_json(value), value) {
        (Some(parsed), _) => readable(&parsed),
        (None, Value::Array(items)) => items.iter().map(opened).collect(),
        (None, Value::Object(fields)) if intrinsic(value).is_none() => {
            fields.iter().map(|(key, value)| (key.clone(), opened(value))).collect()
        }
        _ => value.clone(),
    }
}

/// Parsed text with its references as the text that they are part of.
fn readable(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(readable).collect(),
        Value::Object(fields) if intrinsic(value).is_none() => {
            fields.iter().map(|(key, value)| (key.clone(), readable(value))).collect()
        }
        Value::Object(_) => inline(value).into(),
        scalar => scalar.clone(),
    }
}

/// `new` with the keys that `old` has too in the order that they have there, so that an object
/// whose keys were only reordered shows no difference.
fn in_order_of(old: &Value, new: Value) -> Value {
    match new {
        Value::Array(items) => {
            items.into_iter().enumerate().map(|(at, item)| in_order_of(&old[at], item)).collect()
        }
        Value::Object(mut fields) => {
            let shared: Vec<&String> =
                entries(old).keys().filter(|it| fields.contains_key(*it)).collect();
            let mut shared = shared.into_iter();
            let mut keys: Vec<String> = fields.keys().cloned().collect();
            for key in keys.iter_mut().filter(|key| old.get(key.as_str()).is_some()) {
                shared.next().into_iter().for_each(|next| key.clone_from(next));
            }
            let field = |key: String| (key.clone(), in_order_of(&old[&key], fields[&key].take()));
            keys.into_iter().map(field).collect()
        }
        scalar => scalar,
    }
}

/// Two `Fn::Join`s as the texts that they make, such as `${Bucket.Arn}/*`, if those show the change.
pub fn joined(old: Option<&Value>, new: Option<&Value>) -> Option<[Value; 2]> {
    let text = |value: &Value| {
        let is_join = matches!(intrinsic(value), Some(("Fn::Join", _)));
        (is_join && embedded_json(value).is_none()).then(|| Value::from(inline(value)))
    };
    Some([text(old?)?, text(new?)?]).filter(|[old, new]| old != new)
}

/// Whether two values are texts that hold the same JSON.
pub fn is_same_json(old: Option<&Value>, new: Option<&Value>) -> bool {
    let [old, new] = [old, new].map(|value| embedded_json(value?));
    old.is_some() && old == new
}

/// The lines that differ between two long values, among `context` lines that do not.
pub fn changed_lines(
    old: Option<&Value>,
    new: Option<&Value>,
    depth: usize,
    context: usize,
) -> Vec<Line> {
    let before = old.map(opened);
    let after = new.map(|new| in_order_of(before.as_ref().unwrap_or(&Value::Null), opened(new)));
    let opened = [before, after];
    // Where the difference is lost in parsing, the text itself must show it.
    let [old, new] =
        if opened[0] == opened[1] { [old, new] } else { opened.each_ref().map(Option::as_ref) };
    let texts = [old, new].iter().flatten().all(|value| value.is_string());
    let [old, new] = [old, new].map(|value| match value {
        None => Vec::new(),
        Some(Value::String(text)) if texts => text.split('\n').map(str::to_owned).collect(),
        Some(other) => format!("{other:#}").lines().map(str::to_owned).collect(),
    });
    let deadline = Some(Instant::now() + SEARCH_TIME);
    let operations = capture_diff_slices_deadline(Algorithm::Myers, &old, &new, deadline);

    let mut lines = Vec::new();
    for group in group_diff_ops(operations, context.min(old.len())) {
        if !lines.is_empty() {
            lines.push(Line::new(Tone::Note, depth, "..."));
        }
        for change in group.iter().flat_map(|operation| operation.iter_changes(&old, &new)) {
            let (tone, sign) = match change.tag() {
                ChangeTag::Equal => (Tone::Note, ' '),
                ChangeTag::Delete => (Tone::Removed, '-'),
                ChangeTag::Insert => (Tone::Added, '+'),
            };
            lines.push(Line::new(tone, depth, format!("{sign} {}", change.value())));
        }
    }
    lines
}
