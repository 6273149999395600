//! Conditions, in three-valued logic: `false AND unknown` is false, `true OR unknown` is true.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::{Evaluator, Outcome, Scope, Unknown, arguments, as_call, malformed, scalar_text};

/// Decides every condition once, each after those that it names.
///
/// The walk keeps its own stack, so a long chain of conditions cannot overflow the real one.
pub(super) fn decide(known: &Evaluator<'_>) -> HashMap<String, Outcome<bool>> {
    let mut decided = HashMap::new();
    let Some(definitions) = known.template["Conditions"].as_object() else { return decided };
    let mut entered = HashSet::new();
    let mut pending: Vec<&str> = definitions.keys().map(String::as_str).collect();
    while let Some(name) = pending.pop() {
        let Some(definition) = definitions.get(name) else { continue };
        if entered.insert(name) {
            pending.push(name);
            add_named_conditions(definition, &mut pending);
        } else if !decided.contains_key(name) {
            let outcome = Scope { known, conditions: &decided }.truth(definition);
            decided.insert(name.to_owned(), outcome);
        }
    }
    decided
}

fn add_named_conditions<'v>(expression: &'v Value, names: &mut Vec<&'v str>) {
    names.extend(expression["Condition"].as_str().or_else(|| expression["Fn::If"][0].as_str()));
    match expression {
        Value::Array(items) => items.iter().for_each(|item| add_named_conditions(item, names)),
        Value::Object(map) => map.values().for_each(|item| add_named_conditions(item, names)),
        _ => {}
    }
}

impl Scope<'_> {
    pub(super) fn truth(self, expression: &Value) -> Outcome<bool> {
        if let Some(name) = expression["Condition"].as_str() {
            return self.condition(name);
        }
        match as_call(expression) {
            Some((function @ ("Fn::And" | "Fn::Or" | "Fn::Not" | "Fn::Equals"), argument)) => {
                self.logic(function, argument)
            }
            _ => {
                let text = self.name(expression)?;
                text.parse().map_err(|_| Unknown::Invalid(format!("{text:?} is not true or false")))
            }
        }
    }

    pub(super) fn logic(self, function: &str, argument: &Value) -> Outcome<bool> {
        match function {
            "Fn::Not" => Ok(!self.truth(&arguments::<1>(function, argument)?[0])?),
            "Fn::Equals" => {
                let [left, right] = arguments(function, argument)?;
                let (left, right) = (self.evaluate(left)?, self.evaluate(right)?);
                Ok(match (scalar_text(&left), scalar_text(&right)) {
                    (Some(left), Some(right)) => left == right,
                    _ => left == right,
                })
            }
            _ => {
                let decisive = function == "Fn::Or";
                let mut outcome = Ok(!decisive);
                for operand in argument.as_array().ok_or_else(|| malformed(function))? {
                    match self.truth(operand) {
                        Ok(truth) if truth == decisive => return Ok(decisive),
                        Err(unknown) if outcome.is_ok() => outcome = Err(unknown),
                        _ => {}
                    }
                }
                outcome
            }
        }
    }
}
