//! IAM's evaluation of identity policies.

use serde_json::Value;

use super::model::fields;

/// One action on one resource, with the condition keys that the request has.
pub(super) struct Need<'a> {
    pub(super) action: String,
    pub(super) resource: String,
    pub(super) context: &'a [(&'a str, &'a str)],
}

/// Some statement must allow it, and none may deny it.
pub(super) fn allows(statements: &[Value], need: &Need<'_>) -> bool {
    let applying: Vec<_> = statements.iter().filter(|it| applies(it, need)).collect();
    !applying.is_empty() && applying.iter().all(|statement| statement["Effect"] == "Allow")
}

fn applies(statement: &Value, need: &Need<'_>) -> bool {
    let covers = |element: &str, fits: &dyn Fn(&str) -> bool| match statement.get(element) {
        Some(patterns) => texts(patterns).any(fits),
        None => !texts(&statement[format!("Not{element}")]).any(fits),
    };
    let action = need.action.to_lowercase();
    covers("Action", &|pattern| like(&pattern.to_lowercase(), &action))
        && covers("Resource", &|pattern| like(pattern, &need.resource))
        && fields(&statement["Condition"]).all(|(operator, tests)| {
            fields(tests).all(|(key, wanted)| holds(operator, key, wanted, need))
        })
}

fn holds(operator: &str, key: &str, wanted: &Value, need: &Need<'_>) -> bool {
    let found = need.context.iter().find(|(name, _)| name.eq_ignore_ascii_case(key));
    let Some((_, actual)) = found else {
        return operator.contains("Not")
            || operator.ends_with("IfExists")
            || (operator == "Null" && texts(wanted).any(|it| it == "true"));
    };
    match operator.trim_end_matches("IfExists") {
        "StringEquals" | "ForAnyValue:StringEquals" => texts(wanted).any(|it| it == *actual),
        "StringNotEquals" => texts(wanted).all(|it| it != *actual),
        "StringLike" | "ArnLike" => texts(wanted).any(|it| like(it, actual)),
        "StringNotLike" | "ArnNotLike" => !texts(wanted).any(|it| like(it, actual)),
        "Null" => texts(wanted).any(|it| it == "false"),
        _ => panic!("the stand-in does not know the condition operator {operator}"),
    }
}

/// An element that is one value or a list of them.
pub(super) fn one_or_many(element: &Value) -> &[Value] {
    element.as_array().map_or(std::slice::from_ref(element), Vec::as_slice)
}

fn texts(element: &Value) -> impl Iterator<Item = &str> {
    one_or_many(element).iter().filter_map(Value::as_str)
}

/// Whether `text` matches a pattern in which `*` stands for any text.
fn like(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == text };
    text.strip_prefix(start).is_some_and(|text| {
        rest.is_empty() || (0..=text.len()).filter_map(|at| text.get(at..)).any(|it| like(rest, it))
    })
}
