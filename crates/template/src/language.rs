//! The `AWS::LanguageExtensions` transform.

use serde_json::{Map, Value, json};

use crate::evaluate::{as_call, scalar_text};
use crate::{Evaluator, ForEachError, OverBudget, Unknown};

/// Why the language extensions of a template could not be applied.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LanguageError {
    #[error(transparent)]
    Loop(#[from] ForEachError),
    #[error(transparent)]
    Budget(#[from] OverBudget),
    #[error("{function} in {entry} cannot be evaluated: {reason}")]
    Unresolved { entry: String, function: String, reason: Unknown },
}

impl LanguageError {
    /// What would have to be known for the transform to go further.
    pub fn missing(&self) -> Option<&Unknown> {
        match self {
            Self::Loop(ForEachError::UnknownCollection { reason, .. })
            | Self::Unresolved { reason, .. } => Some(reason),
            Self::Loop(_) | Self::Budget(_) => None,
        }
    }
}

/// Rewrites the evaluator's template so that it needs no language extension: loops are written
/// out and known values are filled in. Parameters marked `NoEcho` stay references.
pub fn apply_language_extensions(evaluator: &Evaluator<'_>) -> Result<Value, LanguageError> {
    let looped = evaluator.expand_for_each()?;
    let mut evaluator = evaluator.for_template(&looped);
    for (name, declaration) in looped["Parameters"].as_object().into_iter().flatten() {
        if scalar_text(&declaration["NoEcho"]).is_some_and(|flag| flag.eq_ignore_ascii_case("true"))
        {
            evaluator.forget(name);
        }
    }
    let mut template = looped.clone();
    for section in ["Conditions", "Resources", "Outputs"] {
        let entries = template.get_mut(section).and_then(Value::as_object_mut);
        for (name, entry) in entries.into_iter().flatten() {
            let rewriter = Rewriter { evaluator: &evaluator, entry: name };
            *entry = match section {
                "Conditions" => rewriter.condition(entry)?,
                _ => rewriter.entry(entry)?,
            };
            evaluator.check_budget()?;
        }
    }
    Ok(template)
}

struct Rewriter<'a> {
    evaluator: &'a Evaluator<'a>,
    entry: &'a str,
}

impl Rewriter<'_> {
    /// A condition must stay a call of a logical function, so only its operands are filled in.
    fn condition(&self, expression: &Value) -> Result<Value, LanguageError> {
        match as_call(expression) {
            Some((
                function @ ("Fn::And" | "Fn::Or" | "Fn::Not" | "Fn::Equals"),
                Value::Array(operands),
            )) => {
                let operands = operands.iter().map(|operand| self.condition(operand));
                Ok(json!({ function: operands.collect::<Result<Value, _>>()? }))
            }
            _ => match self.evaluator.simplify(expression) {
                Value::Null => Ok(expression.clone()),
                simplified => self.lower(simplified),
            },
        }
    }

    fn entry(&self, entry: &Value) -> Result<Value, LanguageError> {
        let simplified = self.evaluator.simplify(entry);
        // What is never created may look up values that do not exist.
        if self.evaluator.exists(entry) == Ok(false) {
            return Ok(self.lower(simplified.clone()).unwrap_or(simplified));
        }
        for attribute in ["DeletionPolicy", "UpdateReplacePolicy"] {
            self.require(attribute, &simplified[attribute])?;
        }
        self.lower(simplified)
    }

    fn require(&self, function: &str, expression: &Value) -> Result<Value, LanguageError> {
        self.evaluator.evaluate(expression).map_err(|reason| LanguageError::Unresolved {
            entry: self.entry.to_owned(),
            function: function.to_owned(),
            reason,
        })
    }

    /// Removes the extensions that simplifying left, since plain CloudFormation refuses them.
    fn lower(&self, expression: Value) -> Result<Value, LanguageError> {
        match as_call(&expression) {
            Some(("Fn::ToJsonString", argument)) => {
                return self.json_string(&self.lower(argument.clone())?);
            }
            Some((function @ "Fn::Length", _)) => return self.require(function, &expression),
            Some((function @ "Fn::FindInMap", argument)) if argument.get(3).is_some() => {
                return self.require(function, &expression);
            }
            Some((function @ "Ref", name)) if !name.is_string() => {
                return Ok(json!({ function: self.require(function, name)? }));
            }
            _ => {}
        }
        match expression {
            Value::Array(items) => items.into_iter().map(|item| self.lower(item)).collect(),
            Value::Object(entries) => {
                let lowered = entries.into_iter().map(|(key, item)| Ok((key, self.lower(item)?)));
                lowered.collect::<Result<Map<_, _>, _>>().map(Value::Object)
            }
            literal => Ok(literal),
        }
    }

    /// JSON text with values that only a deployment knows, as an `Fn::Join` around them.
    fn json_string(&self, document: &Value) -> Result<Value, LanguageError> {
        let mut parts = Vec::new();
        self.add_json(document, &mut parts)?;
        Ok(json!({ "Fn::Join": ["", parts] }))
    }

    fn add_json(&self, value: &Value, parts: &mut Vec<Value>) -> Result<(), LanguageError> {
        match (as_call(value), value) {
            // A branch may be a list or a mapping, so it cannot simply be put in quotes.
            (Some(("Fn::If", _)), _) => {
                add_text(parts, &self.require("Fn::ToJsonString", value)?.to_string());
            }
            (Some(_), _) => {
                add_text(parts, "\"");
                parts.push(value.clone());
                add_text(parts, "\"");
            }
            (None, Value::Array(items)) => {
                add_text(parts, "[");
                for (position, item) in items.iter().enumerate() {
                    add_text(parts, if position == 0 { "" } else { "," });
                    self.add_json(item, parts)?;
                }
                add_text(parts, "]");
            }
            (None, Value::Object(entries)) => {
                add_text(parts, "{");
                for (position, (key, item)) in entries.iter().enumerate() {
                    add_text(parts, if position == 0 { "" } else { "," });
                    add_text(parts, &format!("{}:", json!(key)));
                    self.add_json(item, parts)?;
                }
                add_text(parts, "}");
            }
            (None, literal) => add_text(parts, &literal.to_string()),
        }
        Ok(())
    }
}

fn add_text(parts: &mut Vec<Value>, text: &str) {
    match parts.last_mut() {
        Some(Value::String(last)) => last.push_str(text),
        _ => parts.push(text.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parse;

    fn apply(yaml: &str) -> Result<Value, LanguageError> {
        let template = parse(yaml).unwrap();
        apply_language_extensions(&Evaluator::new(&template).with_defaults())
    }

    #[test]
    fn extensions_become_plain_cloudformation() {
        let template = apply(
            "
Parameters:
  Stage: { Type: String, Default: prod }
  Zones: { Type: CommaDelimitedList, Default: 'a,b,c' }
  Password: { Type: String, Default: hunter2, NoEcho: true }
Mappings:
  Sizes: { dev: { Delay: 1 } }
Conditions:
  Prod: !Equals [!Ref Stage, prod]
Resources:
  Queue:
    DeletionPolicy: !If [Prod, Retain, Delete]
    Properties:
      Count: !Length [1, !Ref Other]
      Zones: { Fn::Length: !Ref Zones }
      Delay: !FindInMap [Sizes, !Ref Stage, Delay, DefaultValue: 5]
      Known: !ToJsonString { stage: !Ref Stage }
      Late: !ToJsonString { arns: [!GetAtt Other.Arn], n: 1 }
      Secret: !Ref Password
      Script: !Base64 { Fn::Sub: 'run ${Stage}' }
",
        )
        .unwrap();
        assert_eq!(template["Conditions"]["Prod"], json!({ "Fn::Equals": ["prod", "prod"] }));
        let late = json!(["{\"arns\":[\"", { "Fn::GetAtt": ["Other", "Arn"] }, "\"],\"n\":1}"]);
        let properties = json!({
            "Count": 2,
            "Zones": 3,
            "Delay": 5,
            "Known": "{\"stage\":\"prod\"}",
            "Late": { "Fn::Join": ["", late] },
            "Secret": { "Ref": "Password" },
            "Script": { "Fn::Base64": "run prod" },
        });
        assert_eq!(
            template["Resources"]["Queue"],
            json!({ "DeletionPolicy": "Retain", "Properties": properties })
        );
    }

    #[test]
    fn an_unknown_policy_names_what_is_missing() {
        let error = apply("Resources: { Table: { DeletionPolicy: !Ref Policy } }").unwrap_err();
        assert_eq!(error.missing(), Some(&Unknown::Ref("Policy".to_owned())));
        assert!(error.to_string().starts_with("DeletionPolicy in Table"));
    }
}
