//! A template's values as Rust: typed where the types can say them exactly, else as `json!`.

use std::cell::Cell;

use kumiki_template::{entries, intrinsic};
use serde_json::Value;

use crate::catalog::{Member, ResourceType};
use crate::code::Code;
use crate::handles::Handles;

pub const TEXT: &str = "String";
pub const LIST: &str = "Vec<String>";
pub const JSON: &str = "Json";

/// The Rust type of a piece of code, as far as the items of one array must agree.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Str,
    String,
    Expr,
    /// A number, a truth value, a `Json` or a nested type.
    Plain,
    /// Its length is part of its type.
    Array,
}

pub struct Values<'a> {
    pub handles: &'a Handles,
    /// The type of the resource that the values belong to.
    owner: Option<&'a ResourceType>,
    /// Whether something was met that the library's check of the specification would object to.
    pub is_unspecified: Cell<bool>,
}

impl<'a> Values<'a> {
    pub fn new(handles: &'a Handles, owner: Option<&'a ResourceType>) -> Self {
        Self { handles, owner, is_unspecified: Cell::new(false) }
    }

    /// An argument for an `impl Into<Expr<rust_type>>`.
    pub fn typed(&self, value: &Value, rust_type: &str) -> Code {
        self.formed(value, rust_type).0
    }

    /// An argument for an `impl Into<Json>`.
    pub fn loose(&self, value: &Value) -> Code {
        match self.inside_json(value) {
            Code::Word(word) if word == "null" => self.json(value),
            Code::Group { open, .. } if open == "[" || open == "{" => self.json(value),
            code => code,
        }
    }

    pub fn json(&self, value: &Value) -> Code {
        Code::call("json!", [self.inside_json(value)])
    }

    fn inside_json(&self, value: &Value) -> Code {
        if let Some((code, _)) = self.function(value, None) {
            return code;
        }
        match value {
            Value::String(text) => Code::text(text),
            Value::Number(number) if number.as_i64().is_none() => {
                Code::word(format!("{:?}", number.as_f64().unwrap_or_default()))
            }
            Value::Number(number) => integer(number.as_i64().unwrap_or_default()),
            Value::Array(items) => {
                Code::group("[", items.iter().map(|it| self.inside_json(it)), "]")
            }
            Value::Object(fields) => {
                let entry = |(key, value): (&String, _)| {
                    Code::Entry(Box::new([Code::text(key), self.inside_json(value)]))
                };
                Code::group("{", fields.iter().map(entry), "}")
            }
            other => Code::word(other),
        }
    }

    /// A type's `new` and setters, with those of `fields` that it has.
    pub fn builder(&self, path: &str, members: &[Member], fields: &Value) -> Code {
        let argument = |member: &Member| self.typed(&fields[member.key], member.rust_type);
        let required: Vec<_> = members.iter().filter(|member| member.is_argument).collect();
        let is_complete = required.iter().all(|member| fields.get(member.key).is_some());
        self.is_unspecified.set(self.is_unspecified.get() || !is_complete);
        // Several arguments are easier to read by name.
        let by_position = is_complete && required.len() <= 1;
        let start = match by_position {
            true => Code::call(&format!("{path}::new"), required.into_iter().map(argument)),
            false => Code::call(&format!("{path}::named"), []),
        };
        let given =
            entries(fields).keys().filter_map(|key| members.iter().find(|it| it.key == key));
        let setters = given.filter(|member| !(by_position && member.is_argument));
        setters.fold(start, |code, member| code.method(member.method, [argument(member)]))
    }

    fn formed(&self, value: &Value, rust_type: &str) -> (Code, Form) {
        let exact = match intrinsic(value) {
            Some(_) => self.function(value, Some(rust_type)),
            None if rust_type == JSON => None,
            None => self.literal(value, rust_type),
        };
        exact.unwrap_or_else(|| {
            if rust_type == JSON {
                return (self.json(value), Form::Plain);
            }
            let is_free = intrinsic(value).is_some() || value.as_array().is_some_and(Vec::is_empty);
            if !is_free && (value.is_object() || value.is_array()) {
                self.is_unspecified.set(true);
            }
            (cast(self.json(value), Some(rust_type)), Form::Expr)
        })
    }

    fn literal(&self, value: &Value, rust_type: &str) -> Option<(Code, Form)> {
        let inner = |outer: &str| rust_type.strip_prefix(outer)?.strip_suffix('>');
        if let Some(item_type) = inner("Vec<") {
            let items = value.as_array().filter(|items| !items.is_empty())?;
            let items = alike(items.iter().map(|item| self.formed(item, item_type)).collect());
            return Some((Code::group("[", items, "]"), Form::Array));
        }
        if let Some(item_type) = inner("Dict<") {
            let fields = value.as_object().filter(|fields| !fields.is_empty())?;
            let items = alike(fields.values().map(|item| self.formed(item, item_type)).collect());
            let pair = |(key, item): (&String, _)| Code::group("(", [Code::text(key), item], ")");
            return Some((Code::group("[", fields.keys().zip(items).map(pair), "]"), Form::Array));
        }
        let code = match rust_type {
            TEXT => return Some((Code::text(&self.scalar(value, Value::is_string)?), Form::Str)),
            "i64" => integer(exactly(&self.scalar(value, Value::is_number)?)?),
            "f64" => {
                let number: f64 = exactly(&self.scalar(value, Value::is_number)?)?;
                number.is_finite().then(|| Code::word(format!("{number:?}")))?
            }
            "bool" => Code::word(exactly::<bool>(&self.scalar(value, Value::is_boolean)?)?),
            "cfn::Tag" => {
                let parts = [value.get("Key")?, value.get("Value")?];
                let parts = (entries(value).len() == 2).then_some(parts)?;
                Code::call("Tag::new", parts.map(|part| self.typed(part, TEXT)))
            }
            _ => {
                let (owner, shape) = (self.owner?, rust_type.rsplit("::").next()?);
                let members = owner.properties(shape);
                let is_known = |key: &String| members.iter().any(|member| member.key == key);
                let is_fit = value.as_object()?.keys().all(is_known);
                is_fit.then(|| self.builder(&owner.path(shape), members, value))?
            }
        };
        Some((code, Form::Plain))
    }

    /// The text of a scalar. CloudFormation takes `80` and `"80"` alike, but a macro may not.
    pub fn scalar(&self, value: &Value, is_wanted: fn(&Value) -> bool) -> Option<String> {
        match value {
            _ if self.handles.has_macros && !is_wanted(value) => None,
            Value::String(text) => Some(text.clone()),
            Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
            _ => None,
        }
    }
}

/// What `text` spells, if that is how it is written out again.
pub fn exactly<T: std::str::FromStr + ToString>(text: &str) -> Option<T> {
    text.parse().ok().filter(|parsed: &T| parsed.to_string() == text)
}

pub fn integer(number: i64) -> Code {
    Code::word(format!("{number}{}", if i32::try_from(number).is_ok() { "" } else { "_i64" }))
}

/// Rust cannot tell which `Expr` becomes an `Expr<f64>`, nor which one becomes JSON.
pub fn turbofish(wanted: Option<&str>) -> &'static str {
    match wanted {
        None => "::<String>",
        Some("f64") => "::<f64>",
        Some(_) => "",
    }
}

pub fn cast(code: Code, wanted: Option<&str>) -> Code {
    code.method(&format!("cast{}", turbofish(wanted)), [])
}

/// Converts items of several Rust types to one.
fn alike(items: Vec<(Code, Form)>) -> Vec<Code> {
    let has = |wanted: &[Form]| items.iter().any(|(_, form)| wanted.contains(form));
    let is_uniform = items.iter().all(|(_, form)| *form == items[0].1 && *form != Form::Array);
    let common = match items.as_slice() {
        [(_, form), rest @ ..] if is_uniform || rest.is_empty() => *form,
        _ if has(&[Form::Expr, Form::Plain, Form::Array]) => Form::Expr,
        _ => Form::String,
    };
    let convert = |(code, form): (Code, Form)| match form {
        _ if form == common => code,
        Form::Str | Form::String => code.method("into", []),
        _ => Code::call("Expr::from", [code]),
    };
    items.into_iter().map(convert).collect()
}
