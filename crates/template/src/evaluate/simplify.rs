//! Partial evaluation: replaces what is known and leaves the rest as functions.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::functions::{Piece, pieces, sub_arguments};
use super::{Evaluator, Scope, as_call};

impl Evaluator<'_> {
    /// An expression with the same meaning in which every function with a known value is replaced
    /// by it, and every decided `Fn::If` by its branch. `Fn::Base64` stays, as its text is what a
    /// person can read and may hold a dynamic reference.
    pub fn simplify(&self, expression: &Value) -> Value {
        self.scope().simplify(expression)
    }
}

impl Scope<'_> {
    fn simplify(self, expression: &Value) -> Value {
        if let Some((function, argument)) = as_call(expression) {
            let known = (function != "Fn::Base64").then(|| self.call(function, argument).ok());
            return known.flatten().unwrap_or_else(|| self.simplify_call(function, argument));
        }
        let member = |item: &Value| {
            Some(self.simplify(item)).filter(|value| item.is_null() || !value.is_null())
        };
        match expression {
            Value::Array(items) => items.iter().filter_map(member).collect(),
            Value::Object(entries) => entries
                .iter()
                .filter_map(|(key, item)| Some((key.clone(), member(item)?)))
                .collect(),
            literal => literal.clone(),
        }
    }

    fn simplify_call(self, function: &str, argument: &Value) -> Value {
        let argument = match (function, argument) {
            ("Fn::If", _) if let Ok(branch) = self.branch(argument) => {
                return self.simplify(branch);
            }
            ("Fn::Sub", _) => self.simplify_sub(argument).unwrap_or_else(|| argument.clone()),
            ("Fn::Select", Value::Array(parts)) => {
                parts.iter().map(|part| self.simplify_in_place(part)).collect()
            }
            _ => self.simplify_in_place(argument),
        };
        json!({ function: argument })
    }

    /// For arguments, whose positions matter: `AWS::NoValue` stays where it is.
    fn simplify_in_place(self, argument: &Value) -> Value {
        let keep = |item: &Value| match self.simplify(item) {
            Value::Null if !item.is_null() => json!({ "Ref": "AWS::NoValue" }),
            value => value,
        };
        match argument {
            Value::Array(items) => items.iter().map(keep).collect(),
            single => keep(single),
        }
    }

    fn simplify_sub(self, argument: &Value) -> Option<Value> {
        let (pattern, variables) = sub_arguments(argument).ok()?;
        let pieces = pieces(pattern.as_str()?);
        let mut values = HashMap::new();
        let mut remaining = serde_json::Map::new();
        for piece in &pieces {
            let Piece::Variable(name) = piece else { continue };
            values.entry(name.trim()).or_insert_with(|| {
                let value = self.variable(name, variables).ok();
                if let (None, Some(expression)) = (&value, variables.get(name.trim())) {
                    remaining.insert(name.trim().to_owned(), self.simplify(expression));
                }
                value.map(|value| value.replace("${", "${!"))
            });
        }
        let parts = pieces.iter().flat_map(|piece| match piece {
            Piece::Text(literal) => [*literal, "", ""],
            Piece::Variable(name) => match &values[name.trim()] {
                Some(value) => [value.as_str(), "", ""],
                None => ["${", *name, "}"],
            },
        });
        let text = self.known.budget.concat(&parts.collect::<Vec<_>>()).ok()?;
        Some(if remaining.is_empty() { text.into() } else { json!([text, remaining]) })
    }
}
