//! Values that a state takes from its input.

use crate::{Json, json};

/// The only key of what [`at`] gives.
const MARK: &str = ".$";
const TASK_TOKEN: &str = "$$.Task.Token";

/// Stands for what is at a JSONPath when the state runs: `$.order.id` in the input,
/// `$$.Execution.Name` in the context, or a call such as `States.Format('Order {}', $.id)`. It must
/// be the value of a key, which then gets the suffix `.$`.
pub fn at(path: &str) -> Json {
    json!({ MARK: if path.starts_with("States.") { path.into() } else { checked(path) } })
}

/// The task token, which a task that waits for a callback must be sent back. It works in either
/// query language.
pub fn task_token() -> Json {
    at(TASK_TOKEN)
}

/// A path, or a value that fails synthesis if it is none.
pub(super) fn checked(path: &str) -> Json {
    match path.starts_with('$') {
        true => path.into(),
        false => Json::invalid(format!("the JSONPath {path:?} must start with `$`")),
    }
}

/// The path, if this is what [`at`] gave.
pub(super) fn path_of(value: &Json) -> Option<&Json> {
    value.get(MARK)
}

/// A value that must have no [`at`] inside, or one that fails synthesis with this advice.
pub(super) fn constant(value: Json, advice: &str) -> Json {
    fn has_path(value: &Json) -> bool {
        path_of(value).is_some()
            || value.as_list().is_some_and(|items| items.iter().any(has_path))
            || value.entries().any(|(_, inner)| has_path(inner))
    }
    if has_path(&value) {
        Json::invalid(format!("`at` is not filled in here; {advice}"))
    } else {
        value
    }
}

pub(super) fn has_task_token(value: &Json) -> bool {
    let text = value.to_string();
    ["$$.Task", "\"$$\"", "$states.context"].iter().any(|source| text.contains(source))
}

/// Writes each [`at`] inside a value as its language wants it.
pub(super) fn spell(value: &Json, is_jsonata: bool) -> Json {
    if let Some(path) = path_of(value) {
        return match (is_jsonata, path.as_str().unwrap_or_default()) {
            (true, "$") => "{% $states.input %}".into(),
            (true, context) if context.starts_with("$$.") => {
                format!("{{% $states.context{} %}}", &context[2..]).into()
            }
            (true, _) => {
                Json::invalid(format!("in JSONata, write `{{% ... %}}` for the path {path}"))
            }
            (false, _) => Json::invalid(format!(
                "the path {path} must be the value of a key; for a list, use `States.Array`"
            )),
        };
    }
    if let Some(items) = value.as_list() {
        return Json::list(items.iter().map(|item| spell(item, is_jsonata)));
    }
    if value.entries().next().is_none() {
        return value.clone();
    }
    Json::object(value.entries().map(|(key, inner)| match path_of(inner) {
        Some(path) if !is_jsonata => (format!("{key}{MARK}"), path.clone()),
        _ => (key.to_owned(), spell(inner, is_jsonata)),
    }))
}
