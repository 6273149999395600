//! Finds the places where two templates give different values.

use serde_json::Value;

use crate::deploy_time::DeployTimeValues;
use crate::edit::{Certainty, Edit, Path, Step};
use crate::reference::{Changing, Reference, dependency_order};
use crate::side::Side;
use crate::value::{Likeness, Scalars, all_keys, entries, intrinsic, likeness};

/// The two sides of one stack, and what is known so far to change between them.
pub(crate) struct Pair<'a> {
    pub old: Side<'a>,
    pub new: Side<'a>,
    /// The old template as CloudFormation returned it, if `old` has text restored.
    pub garbled: Option<&'a Value>,
    pub changing: Changing,
    pub deploy_time: DeployTimeValues,
}

/// A difference in the text as a prediction.
fn textual(likeness: Likeness) -> Option<Certainty> {
    match likeness {
        Likeness::Same => None,
        Likeness::Garbled => Some(Certainty::Possible),
        Likeness::Different => Some(Certainty::Certain),
    }
}

impl<'a> Pair<'a> {
    /// Works out which mappings and conditions change, given the parameters that do.
    pub fn new(
        old: Side<'a>,
        new: Side<'a>,
        changing: Changing,
        deploy_time: DeployTimeValues,
    ) -> Self {
        let mut pair = Self { old, new, garbled: None, changing, deploy_time };
        let edited = |old: Option<&Value>, new: &Value| {
            likeness(old, Some(new), Scalars::Converted) != Likeness::Same
        };

        for (name, mapping) in entries(&pair.new.template["Mappings"]) {
            if edited(pair.old.template["Mappings"].get(name), mapping) {
                pair.changing.mappings.insert(name.clone(), Certainty::Possible);
            }
        }

        let conditions = entries(&pair.new.template["Conditions"]);
        let conditions: Vec<_> = conditions.iter().map(|(name, it)| (name.as_str(), it)).collect();
        let order = dependency_order(&conditions, |reference| match reference {
            Reference::Condition(name) => Some(name),
            _ => None,
        });
        for (name, definition) in order.into_iter().map(|position| conditions[position]) {
            let change = match (pair.old.condition(name), pair.new.condition(name)) {
                (Some(old), Some(new)) => (old != new).then_some(Certainty::Certain),
                _ => {
                    let stirred = edited(pair.old.template["Conditions"].get(name), definition)
                        || pair.changing.read_by(definition).1.is_some();
                    stirred.then_some(Certainty::Possible)
                }
            };
            pair.changing.conditions.extend(change.map(|certainty| (name.to_owned(), certainty)));
        }
        pair
    }

    /// Both values with everything known filled in.
    pub fn settle(
        &self,
        old: Option<&Value>,
        new: Option<&Value>,
    ) -> (Option<Value>, Option<Value>) {
        (old.and_then(|value| self.old.settle(value)), new.and_then(|value| self.new.settle(value)))
    }

    /// Whether two settled values come out differently in a deploy.
    pub fn shift(
        &self,
        old: Option<&Value>,
        new: Option<&Value>,
        scalars: Scalars,
    ) -> Option<Certainty> {
        let read = new.and_then(|value| self.changing.read_by(value).1);
        textual(likeness(old, new, scalars)).max(read)
    }
}

/// One descent through a pair of values.
pub(crate) struct Walk<'a> {
    /// Without it, only the text is compared.
    pub pair: Option<&'a Pair<'a>>,
    pub scalars: Scalars,
    pub path: Path,
    pub edits: &'a mut Vec<Edit>,
}

impl Walk<'_> {
    pub fn values(&mut self, old: Option<&Value>, new: Option<&Value>) {
        let plain = |value: &Value| intrinsic(value).is_none();
        match (old, new) {
            (Some(old @ Value::Object(_)), Some(new @ Value::Object(_)))
                if plain(old) && plain(new) =>
            {
                self.entries(old, new);
            }
            (Some(Value::Array(old)), Some(Value::Array(new))) if old.len() == new.len() => {
                for (index, (old, new)) in old.iter().zip(new).enumerate() {
                    self.step(Step::Index(index), Some(old), Some(new));
                }
            }
            _ => self.leaf(old, new),
        }
    }

    /// Compares two objects key by key. An absent object is like an empty one.
    pub fn entries(&mut self, old: &Value, new: &Value) {
        if [old, new].iter().any(|value| !value.is_object() && !value.is_null()) {
            return self.leaf(Some(old), Some(new));
        }
        for key in all_keys(entries(old), entries(new)) {
            self.step(Step::Key(key.clone()), old.get(key), new.get(key));
        }
    }

    fn step(&mut self, step: Step, old: Option<&Value>, new: Option<&Value>) {
        self.path.0.push(step);
        self.values(old, new);
        self.path.0.pop();
    }

    fn leaf(&mut self, old: Option<&Value>, new: Option<&Value>) {
        let causes = match (self.pair, old, new) {
            (Some(pair), Some(_), Some(new)) => pair.changing.read_by(new).0,
            _ => Vec::new(),
        };
        let text = textual(likeness(old, new, self.scalars));
        if let Some(pair) = self.pair.filter(|_| !causes.is_empty() && text.is_none()) {
            let (old, new) = pair.settle(old, new);
            if let Some(certainty) = pair.shift(old.as_ref(), new.as_ref(), self.scalars) {
                let edit = Edit::new(self.path.clone(), old, new);
                self.edits.push(Edit { causes, certainty, indirect: true, ..edit });
            }
        } else if let Some(certainty) = text {
            let edit = Edit::new(self.path.clone(), old.cloned(), new.cloned());
            self.edits.push(Edit { causes, certainty, ..edit });
        }
    }
}
