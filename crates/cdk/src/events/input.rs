//! What a target is sent in place of the event.

use indexmap::IndexMap;

use crate::cfn::events::rule::{InputTransformer, Target};
use crate::intrinsics::to_json_string;
use crate::{Expr, Json, Scope};

/// Stands in an [`Input`] for the field of the event at this path, such as `$.detail.id`. It is the
/// path in angle brackets, which may also be written by hand.
pub fn field(path: &str) -> String {
    format!("<{path}>")
}

/// What a target is sent in place of the whole event.
#[derive(Clone, Debug)]
#[must_use]
pub struct Input(Form);

#[derive(Clone, Debug)]
enum Form {
    Json(Json),
    Lines(Vec<String>),
    Path(Expr<String>),
}

impl Input {
    /// This JSON. A value that is no more than a [`field`] keeps the field's type.
    pub fn json(value: Json) -> Self {
        Self(Form::Json(value))
    }

    /// This text, which may have [`field`]s in it, as a JSON string.
    pub fn text(text: impl Into<Expr<String>>) -> Self {
        Self(Form::Lines(vec![text.into().into()]))
    }

    /// Like [`text`](Self::text), with each line a string of its own, so that an email shows lines.
    pub fn lines(text: impl Into<Expr<String>>) -> Self {
        Self(Form::Lines(text.into().to_string().split('\n').map(str::to_owned).collect()))
    }

    /// The part of the event at this path, such as `$.detail`.
    pub fn path(path: impl Into<Expr<String>>) -> Self {
        Self(Form::Path(path.into()))
    }

    /// Whether it is the one form that a log group takes.
    pub(super) fn is_log_event(&self) -> bool {
        let Form::Json(value) = &self.0 else { return false };
        let has_keys = ["timestamp", "message"].iter().all(|key| value.get(key).is_some());
        has_keys && value.entries().count() == 2 && has_fields(value)
    }

    pub(super) fn apply(self, rule: &Scope, target: Target) -> Target {
        let mut fields = Fields { rule, paths: IndexMap::new() };
        let text = match self.0 {
            Form::Path(path) => return target.input_path(path),
            Form::Json(value) => fields.template(&value),
            Form::Lines(lines) => {
                let quoted = lines.iter().map(|line| quoted(fields.name_all(line)));
                quoted.collect::<Vec<_>>().join("\n")
            }
        };
        if fields.paths.is_empty() {
            return target.input(text);
        }
        let paths = Vec::from_iter(fields.paths);
        target.input_transformer(InputTransformer::new(text).input_paths_map(paths))
    }
}

fn quoted(value: impl Into<Json>) -> String {
    to_json_string(value).into()
}

/// A value that has no parts, with markers for what is known only at deployment.
fn as_text(value: &Json) -> String {
    value.clone().cast::<String>().into()
}

/// What comes before the first field, the field's path, and what follows.
fn split_at_field(text: &str) -> Option<(&str, &str, &str)> {
    let is_path = |at: &usize| text[at + 2..].starts_with(['.', '[', '>']);
    let start = text.match_indices("<$").map(|(at, _)| at).find(is_path)?;
    let (path, rest) = text[start + 1..].split_once('>')?;
    Some((&text[..start], path, rest))
}

fn has_fields(value: &Json) -> bool {
    value.as_list().is_some_and(|items| items.iter().any(has_fields))
        || value.entries().any(|(_, inner)| has_fields(inner))
        || split_at_field(&as_text(value)).is_some()
}

/// The fields that an input uses, by the names that its template has for them.
struct Fields<'a> {
    rule: &'a Scope,
    paths: IndexMap<String, String>,
}

impl Fields<'_> {
    /// JSON text, but for the fields that stand in it without quotes.
    fn template(&mut self, value: &Json) -> String {
        if !has_fields(value) {
            return quoted(value);
        }
        if let Some(items) = value.as_list() {
            let items: Vec<_> = items.iter().map(|item| self.template(item)).collect();
            return format!("[{}]", items.join(","));
        }
        let entry = |(key, inner)| format!("{}:{}", quoted(key), self.template(inner));
        let entries: Vec<_> = value.entries().map(entry).collect();
        if !entries.is_empty() {
            return format!("{{{}}}", entries.join(","));
        }
        let text = as_text(value);
        match split_at_field(&text) {
            Some(("", _, "")) => self.name_all(&text),
            _ => quoted(self.name_all(&text)),
        }
    }

    /// Puts its name in place of each field's path.
    fn name_all(&mut self, text: &str) -> String {
        let Some((before, path, rest)) = split_at_field(text) else { return text.to_owned() };
        let name = self.name(path);
        format!("{before}<{name}>{}", self.name_all(rest))
    }

    fn name(&mut self, path: &str) -> String {
        if let Some((name, _)) = self.paths.iter().find(|(_, known)| *known == path) {
            return name.clone();
        }
        let is_foreign = |c: char| !c.is_ascii_alphanumeric() && !"_-".contains(c);
        let mut name = path.trim_start_matches(is_foreign).replace(is_foreign, "-");
        if name.is_empty() {
            name = format!("f{}", self.paths.len() + 1);
        }
        if let Some(other) = self.paths.insert(name.clone(), path.to_owned()) {
            self.rule.error(format!("the fields {other} and {path} cannot be in one input"));
        }
        name
    }
}
