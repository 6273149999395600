//! Intrinsic functions as calls of the library. The library works out what is known already, so a
//! call that it would shorten is left to `json!`, and the template stays as it was.

use kumiki_template::{attribute, conditional, intrinsic};
use serde_json::Value;

use crate::code::Code;
use crate::handles::Named;
use crate::value::{Form, JSON, LIST, TEXT, Values, cast, exactly, turbofish};

const PSEUDO: [(&str, &str, &str); 7] = [
    ("AWS::AccountId", "pseudo::account_id", TEXT),
    ("AWS::NotificationARNs", "pseudo::notification_arns", LIST),
    ("AWS::Partition", "pseudo::partition", TEXT),
    ("AWS::Region", "pseudo::region", TEXT),
    ("AWS::StackId", "pseudo::stack_id", TEXT),
    ("AWS::StackName", "pseudo::stack_name", TEXT),
    ("AWS::URLSuffix", "pseudo::url_suffix", TEXT),
];

impl Values<'_> {
    /// `wanted` is the Rust type that the place takes; none inside `json!`, which takes any.
    pub fn function(&self, value: &Value, wanted: Option<&str>) -> Option<(Code, Form)> {
        let (name, argument) = intrinsic(value)?;
        if let Some((condition, yes, no)) = conditional(value) {
            let condition = Code::word(self.handles.conditions.get(condition)?);
            let (generic, branch_type) = match wanted {
                None if !(is_text(yes) && is_text(no)) => ("::<Json>", JSON),
                _ => (turbofish(wanted), wanted.unwrap_or(TEXT)),
            };
            let branches = [yes, no].map(|branch| self.typed(branch, branch_type));
            return Some((condition.method(&format!("choose{generic}"), branches), Form::Expr));
        }
        if name == "Ref" && argument == "AWS::NoValue" {
            return Some((
                Code::call(&format!("pseudo::no_value{}", turbofish(wanted)), []),
                Form::Expr,
            ));
        }
        if name == "Fn::Join"
            && wanted.is_none_or(|wanted| wanted == TEXT)
            && let Some(code) = self.format(argument)
        {
            return Some((code, Form::String));
        }
        let (code, given) = self.call(name, argument)?;
        let is_fit = wanted.is_none_or(|wanted| wanted == given);
        Some((if is_fit { code } else { cast(code, wanted) }, Form::Expr))
    }

    /// The call, and the Rust type of what it gives.
    fn call(&self, name: &str, argument: &Value) -> Option<(Code, &'static str)> {
        let library = |function: &str, arguments: Vec<Code>, gives| {
            Some((Code::call(&format!("intrinsics::{function}"), arguments), gives))
        };
        let number = |value: &Value| exactly::<u16>(&self.scalar(value, Value::is_number)?);
        let text = |value: &Value| match is_text(value) {
            true => self.typed(value, TEXT),
            false => cast(self.json(value), Some(TEXT)),
        };
        match (name, argument, argument.as_array().map_or(&[][..], Vec::as_slice)) {
            ("Ref", Value::String(name), _) => self.reference(name),
            ("Fn::GetAtt", ..) => self.attribute(attribute(argument)?),
            ("Fn::Sub", Value::String(text), _) => library("sub", vec![Code::text(text)], TEXT),
            ("Fn::Sub", _, [Value::String(text), variables]) => {
                library("sub_with", vec![Code::text(text), self.json(variables)], TEXT)
            }
            ("Fn::Base64", ..) => library("base64", vec![text(argument)], TEXT),
            ("Fn::ImportValue", ..) => library("import_value", vec![text(argument)], TEXT),
            ("Fn::GetAZs", ..) if argument == "" => library("availability_zones", Vec::new(), LIST),
            ("Fn::Join", _, [Value::String(separator), list]) if is_shortest(separator, list) => {
                library("join", vec![Code::text(separator), self.typed(list, LIST)], TEXT)
            }
            ("Fn::Split", _, [Value::String(separator), whole @ Value::Object(_)])
                if !separator.is_empty() =>
            {
                library("split", vec![Code::text(separator), text(whole)], LIST)
            }
            ("Fn::Select", _, [index, list @ Value::Object(_)]) if index.is_number() => {
                library("select", vec![Code::word(number(index)?), self.typed(list, LIST)], TEXT)
            }
            ("Fn::Cidr", _, [block, count @ Value::Number(_), Value::String(bits)]) => {
                let (count, bits) = (number(count)?, exactly::<u16>(bits)?);
                library("cidr", vec![text(block), Code::word(count), Code::word(bits)], LIST)
            }
            ("Fn::FindInMap", _, [Value::String(mapping), row, column]) => {
                let mapping = Code::word(self.handles.mappings.get(mapping)?);
                Some((mapping.method("find", [text(row), text(column)]), TEXT))
            }
            _ => None,
        }
    }

    fn reference(&self, name: &str) -> Option<(Code, &'static str)> {
        if let Some((_, function, gives)) = PSEUDO.iter().find(|(known, ..)| *known == name) {
            return Some((Code::call(function, []), gives));
        }
        Some(match self.handles.named.get(name)? {
            (handle, Named::Parameter(gives)) => (Code::word(handle).method("value", []), gives),
            (handle, Named::Resource(_)) => (Code::word(handle).method("reference", []), TEXT),
        })
    }

    fn attribute(&self, (resource, name): (&str, &str)) -> Option<(Code, &'static str)> {
        let (handle, Named::Resource(attributes)) = self.handles.named.get(resource)? else {
            return None;
        };
        let handle = Code::word(handle);
        Some(match attributes.iter().find(|known| known.key == name) {
            Some(known) => (handle.method(known.method, []), known.rust_type),
            None => (handle.method("attr", [Code::text(name)]), TEXT),
        })
    }

    /// An `Fn::Join` with no separator, as `format!`.
    fn format(&self, argument: &Value) -> Option<Code> {
        let [separator, list] = argument.as_array()?.as_slice() else { return None };
        let parts = list.as_array().filter(|_| separator == "" && is_shortest("", list))?;
        let (mut pattern, mut arguments) = (String::new(), Vec::new());
        for part in parts {
            match (part.as_str(), intrinsic(part)) {
                (Some(""), _) | (None, None) => return None,
                (Some(text), _) => pattern.push_str(&text.replace('{', "{{").replace('}', "}}")),
                (None, Some((name, argument))) => {
                    pattern.push_str("{}");
                    arguments.push(match self.call(name, argument) {
                        Some((code, TEXT | "i64")) => code,
                        _ if conditional(part)
                            .is_some_and(|it| it.1.is_string() && it.2.is_string()) =>
                        {
                            self.function(part, None)?.0
                        }
                        _ => return None,
                    });
                }
            }
        }
        Some(Code::call("format!", [Code::text(&pattern)].into_iter().chain(arguments)))
    }

    /// The body of a condition.
    pub fn test(&self, value: &Value) -> Option<Code> {
        let (name, argument) = value.as_object().filter(|it| it.len() == 1)?.iter().next()?;
        let each = |function: &str, tests: &[Value]| {
            let tests: Vec<_> = tests.iter().map(|test| self.test(test)).collect::<Option<_>>()?;
            Some(Code::call(function, [Code::group("[", tests, "]")]))
        };
        match (name.as_str(), argument.as_array().map_or(&[][..], Vec::as_slice)) {
            ("Condition", _) => Some(
                Code::word(self.handles.conditions.get(argument.as_str()?)?).method("holds", []),
            ),
            ("Fn::Equals", [a, b]) => {
                Some(Code::call("intrinsics::equals", [a, b].map(|it| self.loose(it))))
            }
            ("Fn::Not", [test]) => Some(self.test(test)?.negated()),
            ("Fn::And", tests) if (2..=10).contains(&tests.len()) => each("intrinsics::all", tests),
            ("Fn::Or", tests) if (2..=10).contains(&tests.len()) => each("intrinsics::any", tests),
            _ => None,
        }
    }
}

/// Whether taking this as text changes nothing in it, as it would a number.
fn is_text(value: &Value) -> bool {
    match conditional(value) {
        Some((_, yes, no)) => is_text(yes) && is_text(no),
        None => value.is_string() || intrinsic(value).is_some(),
    }
}

/// Whether the library leaves a join of this list as it is.
fn is_shortest(separator: &str, list: &Value) -> bool {
    let Some(parts) = list.as_array() else { return list.is_object() };
    let stays = |part: &Value| {
        part.is_string() || (intrinsic(part).is_some() && part["Fn::Join"][0] != separator)
    };
    parts.len() > 1
        && parts.iter().all(stays)
        && !parts.windows(2).any(|pair| pair.iter().all(Value::is_string))
}
