//! Whether the edit of a property replaces its resource.

use serde_json::Value;

use crate::edit::Certainty;
use crate::reference::Reference;
use crate::replacement_rules::{Case, Rule, rule};
use crate::resource::type_of;
use crate::table;
use crate::value::{
    Likeness, Scalars, all_keys, attribute, intrinsic, is_literal, likeness, project,
};
use crate::walk::Pair;
use crate::{names, serverless};

/// What the edit of one property does to its resource.
#[derive(Clone, Copy, Default)]
pub(crate) struct Verdict {
    pub replaces: Option<Certainty>,
    /// A documented condition decided, which is more than a change set knows.
    pub documented: bool,
    /// The value that replaces the resource is different for sure, not only written differently.
    pub proven: bool,
}

/// One top-level property, the unit in which the specification gives its rules.
pub(crate) struct Property<'a> {
    pub pair: &'a Pair<'a>,
    /// The resource as the app wants it.
    pub resource: &'a Value,
    pub name: &'a str,
    pub scalars: Scalars,
}

impl Property<'_> {
    pub fn judge(&self, old: Option<&Value>, new: Option<&Value>) -> Verdict {
        // The text may change while the value stays, as in a branch that is not taken.
        let (old, new) = self.pair.settle(old, new);
        let values = (old.as_ref(), new.as_ref());
        let whole = self.at(values, "");
        if whole.replaces.is_none() {
            return Verdict::default();
        }
        let resource_type = type_of(self.resource);
        let possible = Verdict { replaces: Some(Certainty::Possible), ..Verdict::default() };
        match rule(resource_type, self.name).map(|rule| self.apply(rule, values, whole)) {
            Some(Some(verdict)) => return Verdict { documented: true, ..verdict },
            Some(None) => return possible,
            None => {}
        }
        if table::is_custom(resource_type) {
            return if self.name == "ServiceToken" { whole } else { Verdict::default() };
        }
        let row = table::lookup(resource_type);
        if resource_type == table::CDK_METADATA
            || (row.is_none() && serverless::is_serverless(resource_type))
        {
            return Verdict::default();
        }
        // Nothing is known of this type, or of the properties that a function here stands for.
        let Some(row) = row.filter(|_| !self.name.starts_with("Fn::")) else { return possible };
        if row.create_only().any(|name| name == self.name) {
            return whole;
        }
        let touched = row.maybe_create_only().any(|marked| {
            let (property, below) = marked.split_once('.').unwrap_or((marked, ""));
            property == self.name && self.at(values, below).replaces.is_some()
        });
        if touched { possible } else { Verdict::default() }
    }

    fn apply(&self, rule: Rule, values: Values<'_>, whole: Verdict) -> Option<Verdict> {
        match rule {
            Rule::InPlace => Some(Verdict::default()),
            Rule::Below(paths) => {
                let each = paths.iter().map(|path| self.at(values, path));
                each.max_by_key(|verdict| (verdict.replaces, verdict.proven))
            }
            Rule::When(replaces) => {
                let resource = self.pair.new.settle(self.resource)?;
                let [old, new] = [values.0, values.1].map(|it| it.unwrap_or(&Value::Null));
                let replaces = replaces(&Case { old, new, resource: &resource })?;
                Some(if replaces { whole } else { Verdict::default() })
            }
        }
    }

    /// The verdict if the values at a dotted path below the property cannot be updated.
    fn at(&self, (old, new): Values<'_>, path: &str) -> Verdict {
        let steps: Vec<&str> = path.split('.').filter(|step| !step.is_empty()).collect();
        let [old, new] = [old, new].map(|value| {
            let mut found = Vec::new();
            value.into_iter().for_each(|value| project(value, &steps, &mut found));
            found.into_iter().cloned().collect::<Value>()
        });
        let replaces = self.pair.shift(Some(&old), Some(&new), self.scalars);
        let proven = replaces == Some(Certainty::Certain)
            && !path.contains('*')
            && surely_differ(self.pair, &old[0], &new[0]);
        Verdict { replaces, documented: false, proven }
    }
}

type Values<'a> = (Option<&'a Value>, Option<&'a Value>);

/// Whether two settled values are different for sure. Two texts are no proof of that: an import
/// may give what a `Ref` gave, and a default may be written out.
pub(crate) fn surely_differ(pair: &Pair<'_>, old: &Value, new: &Value) -> bool {
    let same = |old, new| likeness(Some(old), Some(new), Scalars::Converted) != Likeness::Different;
    match (old, new) {
        (Value::Null, other) | (other, Value::Null) => match other {
            Value::Array(items) => items.iter().any(|it| surely_differ(pair, it, &Value::Null)),
            Value::Object(_) if intrinsic(other).is_some() => {
                let id = identity(other).and_then(|it| it.logical_id());
                id.is_some_and(|id| {
                    pair.old.resource(id).is_some() || pair.new.resource(id).is_some()
                })
            }
            Value::Object(all) => all.values().any(|it| surely_differ(pair, it, &Value::Null)),
            // Any literal may be the default.
            _ => false,
        },
        _ if intrinsic(old).or(intrinsic(new)).is_some() => are_other_resources(pair, old, new),
        (Value::Array(old), Value::Array(new)) => {
            // Many lists are sets, in which another order is no change.
            let none = [Value::Null];
            let [old, new] = [old, new].map(|it| if it.is_empty() { &none } else { it.as_slice() });
            let differ = |a, b| surely_differ(pair, a, b);
            old.len().max(new.len()) <= LONGEST_LIST
                && match old.len() >= new.len() {
                    true => old.iter().any(|a| new.iter().all(|b| differ(a, b))),
                    false => new.iter().any(|b| old.iter().all(|a| differ(a, b))),
                }
        }
        (Value::Object(before), Value::Object(after)) => {
            all_keys(before, after).any(|key| surely_differ(pair, &old[key], &new[key]))
        }
        _ => is_literal(old) && is_literal(new) && !same(old, new),
    }
}

/// Longer lists are not compared item by item, which takes quadratic time.
const LONGEST_LIST: usize = 32;

/// What a `Ref` or an `Fn::GetAtt` reads.
fn identity(value: &Value) -> Option<Reference<'_>> {
    match intrinsic(value)? {
        ("Ref", Value::String(name)) => Some(Reference::Name(name)),
        ("Fn::GetAtt", argument) => {
            attribute(argument).map(|(id, it)| Reference::Attribute(id, it))
        }
        _ => None,
    }
}

/// Whether both values identify a resource, and it is not the same one.
fn are_other_resources(pair: &Pair<'_>, old: &Value, new: &Value) -> bool {
    let (Some(old), Some(new)) = (identity(old), identity(new)) else { return false };
    let (Some(old_id), Some(new_id)) = (old.logical_id(), new.logical_id()) else { return false };
    let (Some(before), Some(after)) = (pair.old.resource(old_id), pair.new.resource(new_id)) else {
        return false;
    };
    let (old_name, new_name) = (names::of(&pair.old, before), names::of(&pair.new, after));
    identifies(before, old)
        && identifies(after, new)
        && (old_id != new_id || pair.changing.replaced_for_sure.contains(new_id))
        && (old_name.is_none() || old_name != new_name)
}

/// Whether the reference gives something that no other resource has.
fn identifies(resource: &Value, reference: Reference<'_>) -> bool {
    let resource_type = type_of(resource);
    let Some(row) = table::lookup(resource_type) else { return false };
    let noun = resource_type.rsplit("::").next().unwrap_or_default();
    let stands_for_another = ["Attachment", "Association", "Policy"];
    row.primary_identifier().count() == 1
        && !stands_for_another.iter().any(|ending| noun.ends_with(ending))
        && (names::has_unique_names(resource_type)
            || row.primary_identifier().all(|name| resource["Properties"][name].is_null()))
        && match reference {
            Reference::Attribute(_, name) => {
                matches!(name.strip_prefix(noun).unwrap_or(name), "Arn" | "Id" | "Name")
                    || matches!(name, "GroupId" | "StreamArn")
            }
            _ => true,
        }
}
