//! The intrinsic functions.

use std::collections::HashMap;

use base64::Engine;
use serde_json::Value;

use super::budget::VALUE_BYTES;
use super::{Outcome, Scope, Unknown, arguments, check_name, malformed, require_text, unexpected};

/// A part of an `Fn::Sub` string.
pub(super) enum Piece<'a> {
    /// Text as it is written, escapes included.
    Text(&'a str),
    Variable(&'a str),
}

/// Cuts an `Fn::Sub` string at its `${variables}`. `${!text}` is an escape, not a variable.
pub(super) fn pieces(pattern: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut rest = pattern;
    while let Some((before, opened)) = rest.split_once("${") {
        if let Some(escaped) = opened.strip_prefix('!') {
            pieces.extend([Piece::Text(before), Piece::Text("${!")]);
            rest = escaped;
        } else if let Some((name, after)) = opened.split_once('}') {
            pieces.extend([Piece::Text(before), Piece::Variable(name)]);
            rest = after;
        } else {
            break;
        }
    }
    pieces.push(Piece::Text(rest));
    pieces
}

/// The string and the variables of an `Fn::Sub`, in either of its forms.
pub(super) fn sub_arguments(argument: &Value) -> Outcome<(&Value, &Value)> {
    match argument.as_array().map(Vec::as_slice) {
        None => Ok((argument, &Value::Null)),
        Some([pattern]) => Ok((pattern, &Value::Null)),
        Some([pattern, variables]) => Ok((pattern, variables)),
        Some(_) => Err(malformed("Fn::Sub")),
    }
}

impl Scope<'_> {
    pub(super) fn call(self, function: &str, argument: &Value) -> Outcome {
        match function {
            "Ref" => self.reference(&self.name(argument)?),
            "Fn::GetAtt" => self.get_att(argument),
            "Fn::ImportValue" => {
                let name = self.name(argument)?;
                self.copy(self.known.exports.get(&name).ok_or(Unknown::Export(name))?)
            }
            "Fn::If" => self.evaluate(self.branch(argument)?),
            "Fn::And" | "Fn::Or" | "Fn::Not" | "Fn::Equals" => {
                self.logic(function, argument).map(Value::Bool)
            }
            "Fn::FindInMap" => self.find_in_map(argument),
            "Fn::Sub" => self.sub(argument),
            "Fn::Select" => self.select(argument),
            "Fn::Join" => {
                let [separator, list] = arguments(function, argument)?;
                let (separator, items) = (self.text(separator)?, self.list(list)?);
                let items = items.iter().map(require_text).collect::<Outcome<Vec<_>>>()?;
                let parts = items.iter().flat_map(|item| [separator.as_str(), item]).skip(1);
                Ok(self.known.budget.concat(&parts.collect::<Vec<_>>())?.into())
            }
            "Fn::Split" => {
                let [separator, text] = arguments(function, argument)?;
                let separator = Some(self.text(separator)?).filter(|text| !text.is_empty());
                let separator = separator.ok_or_else(|| malformed(function))?;
                let text = self.text(text)?;
                let count = text.matches(&separator).count() + 1;
                self.known.budget.spend(text.len() + count * VALUE_BYTES)?;
                Ok(text.split(&separator).collect())
            }
            "Fn::Base64" => {
                let encoded =
                    base64::engine::general_purpose::STANDARD.encode(self.text(argument)?);
                self.counted(encoded)
            }
            "Fn::Length" => match argument {
                // The members need not be known to be counted.
                Value::Array(items) => Ok(items.len().into()),
                _ => Ok(self.list(argument)?.len().into()),
            },
            "Fn::ToJsonString" => self.counted(self.evaluate(argument)?.to_string()),
            _ => Err(Unknown::Function(function.to_owned())),
        }
    }

    /// The branch of an `Fn::If` that applies, not yet evaluated.
    pub(super) fn branch(self, argument: &Value) -> Outcome<&Value> {
        let [name, when_true, when_false] = arguments("Fn::If", argument)?;
        Ok(if self.condition(&self.name(name)?)? { when_true } else { when_false })
    }

    /// The value of `${name}` in an `Fn::Sub` with these variables. Callers ask once for each name:
    /// asking at each use would multiply the work at each level of nesting.
    pub(super) fn variable(self, name: &str, variables: &Value) -> Outcome<String> {
        let name = name.trim();
        check_name(name)?;
        let value = match (variables.get(name), name.split_once('.')) {
            (Some(expression), _) => self.evaluate(expression)?,
            (None, Some((resource, attribute))) => self.attribute(resource, attribute)?,
            (None, None) => self.reference(name)?,
        };
        if value.is_null() { Ok(String::new()) } else { require_text(&value) }
    }

    fn list(self, expression: &Value) -> Outcome<Vec<Value>> {
        match self.evaluate(expression)? {
            Value::Array(items) => Ok(items),
            other => Err(unexpected("a list", &other)),
        }
    }

    fn reference(self, name: &str) -> Outcome {
        if name == "AWS::NoValue" {
            return Ok(Value::Null);
        }
        self.copy(self.known.refs.get(name).ok_or_else(|| Unknown::Ref(name.to_owned()))?)
    }

    fn get_att(self, argument: &Value) -> Outcome {
        let path = match argument {
            Value::Array(parts) => {
                parts.iter().map(|part| self.name(part)).collect::<Outcome<Vec<_>>>()?.join(".")
            }
            dotted => self.name(dotted)?,
        };
        check_name(&path)?;
        let (resource, attribute) = path.split_once('.').ok_or_else(|| malformed("Fn::GetAtt"))?;
        self.attribute(resource, attribute)
    }

    fn attribute(self, resource: &str, attribute: &str) -> Outcome {
        let key = (resource.to_owned(), attribute.to_owned());
        let value = self.known.attributes.get(&key);
        self.copy(value.ok_or(Unknown::Attribute { resource: key.0, attribute: key.1 })?)
    }

    fn find_in_map(self, argument: &Value) -> Outcome {
        let (keys, default) = match argument.as_array().map(Vec::as_slice) {
            Some(keys @ [_, _, _]) => (keys, None),
            Some([keys @ .., options]) if keys.len() == 3 => (keys, options.get("DefaultValue")),
            _ => return Err(malformed("Fn::FindInMap")),
        };
        let keys = keys.iter().map(|key| self.name(key)).collect::<Outcome<Vec<_>>>()?;
        let mappings = &self.known.template["Mappings"];
        let mut found = mappings;
        for key in &keys {
            // What a transform will add to the mapping cannot be seen yet.
            if found.get("Fn::Transform").is_some() {
                return Err(Unknown::Function("Fn::Transform".to_owned()));
            }
            found = &found[key];
        }
        match (found, default) {
            (Value::Null, Some(default)) => self.evaluate(default),
            (Value::Null, None) => {
                Err(Unknown::Invalid(format!("the mappings have no {}", keys.join("::"))))
            }
            (value, _) => self.copy(value),
        }
    }

    fn select(self, argument: &Value) -> Outcome {
        let [index, list] = arguments("Fn::Select", argument)?;
        let index: usize = self.text(index)?.parse().map_err(|_| malformed("Fn::Select"))?;
        let selected = match list {
            // The other members of a literal list need not be known.
            Value::Array(items) => items.get(index).map(|item| self.evaluate(item)),
            _ => self.list(list)?.into_iter().nth(index).map(Ok),
        };
        selected.ok_or_else(|| Unknown::Invalid(format!("Fn::Select finds no item {index}")))?
    }

    fn sub(self, argument: &Value) -> Outcome {
        let (pattern, variables) = sub_arguments(argument)?;
        let pattern = self.text(pattern)?;
        self.known.budget.spend(pattern.matches("${").count() * VALUE_BYTES)?;
        let pieces = pieces(&pattern);
        let mut values = HashMap::new();
        for piece in &pieces {
            if let Piece::Variable(name) = piece
                && !values.contains_key(name.trim())
            {
                values.insert(name.trim(), self.variable(name, variables)?);
            }
        }
        let parts = pieces.iter().map(|piece| match piece {
            Piece::Text("${!") => "${",
            Piece::Text(literal) => literal,
            Piece::Variable(name) => values[name.trim()].as_str(),
        });
        Ok(self.known.budget.concat(&parts.collect::<Vec<_>>())?.into())
    }

    fn copy(self, value: &Value) -> Outcome {
        Ok(self.known.budget.copy(value)?)
    }

    /// For text that is at most a few times the size of what it was made from.
    fn counted(self, text: String) -> Outcome {
        self.known.budget.spend(text.len())?;
        Ok(text.into())
    }
}
