//! Holding a call's parameters to the types and limits in its service's model.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use regex_lite::Regex;
use serde_json::Value;

use super::model::{Model, Operation, Protocol, fields, required};
use crate::server::lock;

/// What is wrong with the parameters, if anything. Like AWS, it passes over unknown members.
pub(super) fn check(model: &Model, operation: &Operation, input: &Value) -> Option<String> {
    let mut checker = Checker { model, problems: Vec::new() };
    checker.value(&operation.input, input, "");
    let count = checker.problems.len();
    let errors = if count == 1 { "error" } else { "errors" };
    (count > 0)
        .then(|| format!("{count} validation {errors} detected: {}", checker.problems.join("; ")))
}

struct Checker<'a> {
    model: &'a Model,
    problems: Vec<String>,
}

impl Checker<'_> {
    fn fail(&mut self, path: &str, rule: &str) {
        let path = path.trim_start_matches('.');
        self.problems
            .push(format!("Value at '{path}' failed to satisfy constraint: Member must {rule}"));
    }

    fn value(&mut self, reference: &Value, value: &Value, path: &str) {
        let shape = self.model.shape(reference);
        let Some(kind) = shape["type"].as_str().filter(|_| shape["document"] != true) else {
            return;
        };
        match (kind, value) {
            ("structure", Value::Object(_)) => self.structure(shape, value, path),
            ("list", Value::Array(items)) => {
                self.range(shape, items.len() as f64, "length", path);
                for (index, item) in items.iter().enumerate() {
                    self.value(&shape["member"], item, &format!("{path}.{}", index + 1));
                }
            }
            ("map", Value::Object(entries)) => {
                self.range(shape, entries.len() as f64, "length", path);
                for (key, entry) in entries {
                    self.value(&shape["key"], &key.as_str().into(), path);
                    self.value(&shape["value"], entry, &format!("{path}.{key}"));
                }
            }
            ("string", Value::String(text)) => self.text(shape, text, path),
            ("integer" | "long", Value::Number(number)) if number.is_f64() => {
                self.fail(path, "be an integer");
            }
            ("integer" | "long" | "float" | "double", Value::Number(number)) => {
                self.range(shape, number.as_f64().unwrap_or_default(), "value", path);
            }
            ("boolean", Value::Bool(_))
            | ("blob" | "timestamp", Value::String(_))
            | ("timestamp", Value::Number(_)) => {}
            _ => self.fail(path, &format!("be of type {kind}")),
        }
    }

    fn structure(&mut self, shape: &Value, value: &Value, path: &str) {
        for (name, member) in fields(&shape["members"]) {
            let given = value.get(name).or_else(|| value.get(member["locationName"].as_str()?));
            let is_unread = member["location"].is_null()
                && (self.model.protocol == Protocol::RestXml || shape["payload"] == **name);
            match given.filter(|given| !given.is_null()) {
                Some(given) => self.value(member, given, &format!("{path}.{name}")),
                None if !is_unread && required(shape).any(|it| it == name) => {
                    self.fail(&format!("{path}.{name}"), "not be null");
                }
                None => {}
            }
        }
    }

    fn text(&mut self, shape: &Value, text: &str, path: &str) {
        self.range(shape, text.chars().count() as f64, "length", path);
        if shape["enum"].as_array().is_some_and(|all| all.iter().all(|choice| choice != text)) {
            self.fail(path, &format!("satisfy enum value set: {}", shape["enum"]));
        }
        if let Some(pattern) = shape["pattern"].as_str()
            && compiled(pattern).is_some_and(|regex| !regex.is_match(text))
        {
            self.fail(path, &format!("satisfy regular expression pattern: {pattern}"));
        }
    }

    fn range(&mut self, shape: &Value, size: f64, what: &str, path: &str) {
        if let Some(least) = shape["min"].as_f64().filter(|least| size < *least) {
            self.fail(path, &format!("have {what} greater than or equal to {least}"));
        }
        if let Some(most) = shape["max"].as_f64().filter(|most| size > *most) {
            self.fail(path, &format!("have {what} less than or equal to {most}"));
        }
    }
}

/// The patterns are Java's, and must match the whole text. Unicode's classes are widened to
/// everything outside ASCII, and a pattern that still cannot be read, as with a look-ahead, is
/// `None`.
fn compiled(pattern: &str) -> Option<Arc<Regex>> {
    const CLASSES: [(&str, &str); 3] =
        [(r"\p{L}", r"a-zA-Z\x{80}-\x{10FFFF}"), (r"\p{N}", "0-9"), (r"\p{Z}", " ")];
    static PATTERNS: LazyLock<Mutex<HashMap<String, Option<Arc<Regex>>>>> =
        LazyLock::new(Mutex::default);
    let compile = || {
        let whole = format!("^(?:{pattern})$");
        let plain = CLASSES.iter().fold(whole, |text, (class, range)| text.replace(class, range));
        Regex::new(&plain).ok().map(Arc::new)
    };
    lock(&PATTERNS).entry(pattern.to_owned()).or_insert_with(compile).clone()
}
