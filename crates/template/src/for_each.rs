//! `Fn::ForEach`, the loop of the `AWS::LanguageExtensions` transform.

use serde_json::{Map, Value};

use crate::evaluate::{as_call, scalar_text};
use crate::{Evaluator, MAX_BYTES, Unknown};

/// What each generated value counts against the limit, besides its text.
const VALUE_WEIGHT: usize = 16;

/// Why a loop could not be written out.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ForEachError {
    #[error("{0} must be a list of an identifier, a collection of strings and a mapping")]
    Malformed(String),
    /// The only error that more knowledge can cure.
    #[error("the collection of {name} cannot be listed: {reason}")]
    UnknownCollection { name: String, reason: Unknown },
    #[error("a loop produces the key {0:?}, which exists already")]
    Clash(String),
    #[error("the loops expand to more than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
}

/// Whether a mapping's key is that of a loop.
pub fn is_loop(key: &str) -> bool {
    key.starts_with("Fn::ForEach::")
}

/// Writes out every loop of `Conditions`, `Resources` and `Outputs`, and changes nothing else.
/// A collection may depend on `parameters`, on the defaults of other parameters and on mappings.
pub fn expand_for_each(
    template: &Value,
    parameters: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
) -> Result<Value, ForEachError> {
    Evaluator::new(template).with_parameters(parameters).with_defaults().expand_for_each()
}

impl Evaluator<'_> {
    /// Like [`expand_for_each`], with exactly the values that this evaluator knows.
    pub fn expand_for_each(&self) -> Result<Value, ForEachError> {
        let mut template = self.template().clone();
        let mut loops = Loops { evaluator: self, bindings: Vec::new(), produced: 0 };
        for name in ["Conditions", "Resources", "Outputs"] {
            if let Some(section) = template.get_mut(name) {
                *section = loops.value(section)?;
            }
        }
        Ok(template)
    }
}

struct Binding {
    identifier: String,
    item: String,
}

struct Loops<'a> {
    evaluator: &'a Evaluator<'a>,
    /// The current item of each enclosing loop, outermost first.
    bindings: Vec<Binding>,
    produced: usize,
}

impl Loops<'_> {
    fn value(&mut self, value: &Value) -> Result<Value, ForEachError> {
        self.charge(VALUE_WEIGHT)?;
        match value {
            Value::String(text) => self.text(text).map(Value::String),
            Value::Array(items) => items.iter().map(|item| self.value(item)).collect(),
            Value::Object(entries) => {
                let mut expanded = Map::new();
                self.add_entries(entries, &mut expanded)?;
                Ok(self.settle(Value::Object(expanded)))
            }
            literal => Ok(literal.clone()),
        }
    }

    /// Inside a loop, turns a `Ref` to an identifier into its item, and an `Fn::Sub` with no
    /// variable left into its text, which may then name a resource in a `Ref` or an `Fn::GetAtt`.
    fn settle(&self, expression: Value) -> Value {
        match as_call(&expression) {
            Some(("Ref", Value::String(name))) if let Some(item) = self.item(name) => item.into(),
            Some(("Fn::Sub", Value::String(text)))
                if !self.bindings.is_empty() && !text.contains("${") =>
            {
                text.as_str().into()
            }
            _ => expression,
        }
    }

    fn add_entries(
        &mut self,
        entries: &Map<String, Value>,
        into: &mut Map<String, Value>,
    ) -> Result<(), ForEachError> {
        for (key, value) in entries {
            if is_loop(key) {
                self.add_loop(key, value, into)?;
                continue;
            }
            let key = self.text(key)?;
            if into.contains_key(&key) {
                return Err(ForEachError::Clash(key));
            }
            into.insert(key, self.value(value)?);
        }
        Ok(())
    }

    fn add_loop(
        &mut self,
        name: &str,
        arguments: &Value,
        into: &mut Map<String, Value>,
    ) -> Result<(), ForEachError> {
        let malformed = || ForEachError::Malformed(name.to_owned());
        let Some([Value::String(identifier), collection, Value::Object(body)]) =
            arguments.as_array().map(Vec::as_slice)
        else {
            return Err(malformed());
        };
        let collection = self
            .evaluator
            .evaluate(&self.value(collection)?)
            .map_err(|reason| ForEachError::UnknownCollection { name: name.to_owned(), reason })?;
        for item in collection.as_array().ok_or_else(malformed)? {
            let item = scalar_text(item).ok_or_else(malformed)?;
            self.bindings.push(Binding { identifier: identifier.clone(), item });
            self.charge(VALUE_WEIGHT)?;
            self.add_entries(body, into)?;
            self.bindings.pop();
        }
        Ok(())
    }

    /// Replaces `${Identifier}` by the item, and `&{Identifier}` by its letters and digits.
    fn text(&mut self, text: &str) -> Result<String, ForEachError> {
        let mut replaced = String::new();
        for part in text.split_inclusive('}') {
            let start = replaced.len();
            match self.placeholder(part) {
                Some((before, item)) => replaced.extend([before, &item]),
                None => replaced += part,
            }
            self.charge(replaced.len() - start)?;
        }
        Ok(replaced)
    }

    /// If `part` ends in a placeholder: the text before it, and what replaces it.
    fn placeholder<'p>(&self, part: &'p str) -> Option<(&'p str, String)> {
        let (opening, identifier) = part.strip_suffix('}')?.rsplit_once('{')?;
        let item = self.item(identifier)?;
        match opening.strip_suffix('&') {
            Some(before) => Some((before, item.replace(|c: char| !c.is_ascii_alphanumeric(), ""))),
            None => Some((opening.strip_suffix('$')?, item.to_owned())),
        }
    }

    fn item(&self, identifier: &str) -> Option<&str> {
        let binding = self.bindings.iter().rfind(|binding| binding.identifier == identifier)?;
        Some(&binding.item)
    }

    /// Counts only what loops produce, so a large template without them is never refused.
    fn charge(&mut self, weight: usize) -> Result<(), ForEachError> {
        if !self.bindings.is_empty() {
            self.produced += weight;
        }
        if self.produced > MAX_BYTES { Err(ForEachError::TooLarge) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::parse;

    fn expand(yaml: &str, parameters: &[(&str, &str)]) -> Result<Value, ForEachError> {
        expand_for_each(&parse(yaml).unwrap(), parameters.iter().copied())
    }

    #[test]
    fn nested_loops_fill_keys_refs_and_subs() {
        let template = "
Outputs:
  Fn::ForEach::Nets:
    - Net
    - [10.0.0.0/8]
    - Fn::ForEach::Fields:
        - Field
        - [Arn, Id]
        - 'Net&{Net}${Field}':
            Description: !Sub ${Net} in ${AWS::Region}
            Value: !GetAtt [!Sub 'Vpc&{Net}', !Ref Field]
";
        let output = |field| {
            json!({
                "Description": { "Fn::Sub": "10.0.0.0/8 in ${AWS::Region}" },
                "Value": { "Fn::GetAtt": ["Vpc100008", field] },
            })
        };
        assert_eq!(
            expand(template, &[]).unwrap()["Outputs"],
            json!({ "Net100008Arn": output("Arn"), "Net100008Id": output("Id") })
        );
    }

    const BY_PARAMETER: &str = "
Parameters:
  Names: { Type: CommaDelimitedList }
Resources:
  TopicTaken: { Type: AWS::SNS::Topic }
  Fn::ForEach::Topics: [Name, !Ref Names, { 'Topic${Name}': { Type: AWS::SNS::Topic } }]
";

    #[test]
    fn a_collection_may_be_a_parameter() {
        let expanded = expand(BY_PARAMETER, &[("Names", "A, B")]).unwrap();
        let ids: Vec<_> = expanded["Resources"].as_object().unwrap().keys().collect();
        assert_eq!(ids, ["TopicTaken", "TopicA", "TopicB"]);
        assert!(matches!(expand(BY_PARAMETER, &[]), Err(ForEachError::UnknownCollection { .. })));
    }

    #[test]
    fn a_clash_is_an_error() {
        let clash = ForEachError::Clash("TopicTaken".to_owned());
        assert_eq!(expand(BY_PARAMETER, &[("Names", "Taken")]), Err(clash));
    }

    #[test]
    fn runaway_loops_are_refused() {
        let items: Vec<_> = (0..100).map(|item| item.to_string()).collect();
        let mut body = json!({ "R${A}x${B}x${C}x${D}": "x".repeat(10_000) });
        for identifier in ["A", "B", "C", "D"] {
            body = json!({ format!("Fn::ForEach::{identifier}"): [identifier, items, body] });
        }
        let result = Evaluator::new(&json!({ "Resources": body })).expand_for_each();
        assert_eq!(result, Err(ForEachError::TooLarge));
    }
}
