//! Shows how one value changed.

use std::time::{Duration, Instant};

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

/// The lines that differ between two long values, among `context` lines that do not.
pub fn changed_lines(
    old: Option<&Value>,
    new: Option<&Value>,
    depth: usize,
    context: usize,
) -> Vec<Line> {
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
