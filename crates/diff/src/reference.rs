//! What a value depends on, and which of those things change.

use std::collections::{HashMap, HashSet};

pub(crate) use kumiki_template::{ANY_NAME as ANY, Reference, references};
use serde_json::Value;

use crate::edit::{Cause, Certainty};

/// The things whose values change in this deploy.
#[derive(Debug, Default)]
pub(crate) struct Changing {
    pub parameters: HashMap<String, Certainty>,
    pub conditions: HashMap<String, Certainty>,
    pub mappings: HashMap<String, Certainty>,
    /// Resources that get a new physical id, and with it new attributes.
    pub resources: HashMap<String, Certainty>,
    /// Those of `resources` that are custom ones, whose id and attributes may be anything.
    pub custom: HashSet<String>,
    /// Those of `resources` that are replaced for a value which is different for sure.
    pub replaced_for_sure: HashSet<String>,
    /// The parameters, and the outputs of nested stacks as `Stack.Outputs.Name`, that change only
    /// because the resource which they name is replaced.
    pub same_things: HashSet<String>,
    /// Attributes that change with a property or an output, by resource and name.
    pub attributes: HashMap<String, HashMap<String, Certainty>>,
}

impl Changing {
    /// The changing things that `value` reads, sorted, and how surely the first of them changes.
    pub fn read_by(&self, value: &Value) -> (Vec<Cause>, Option<Certainty>) {
        let (mut causes, mut surest) = (Vec::new(), None);
        references(value, &mut |reference| {
            if let Some((cause, certainty)) = self.find(reference) {
                causes.push(cause);
                surest = surest.max(Some(certainty));
            }
        });
        causes.sort();
        causes.dedup();
        (causes, surest)
    }

    /// Whether the same text may now mean something else. A replaced resource is still the same
    /// thing to the person who grants access to it.
    pub fn alters_meaning(&self, value: &Value) -> bool {
        let mut altered = false;
        references(value, &mut |reference| {
            altered |= match (self.find(reference), reference) {
                (None, _) => false,
                (_, Reference::Name(name)) if self.same_things.contains(name) => false,
                (_, Reference::Attribute(stack, name))
                    if self.same_things.contains(&format!("{stack}.{name}")) =>
                {
                    false
                }
                (Some((Cause::Resource(id), _)), _) if self.custom.contains(&id) => true,
                (_, Reference::Attribute(resource, name)) => {
                    self.attribute(resource, name).is_some()
                }
                (Some((cause, _)), _) => !matches!(cause, Cause::Resource(_)),
            };
        });
        altered
    }

    fn attribute(&self, resource: &str, name: &str) -> Option<Certainty> {
        let changed = self.attributes.get(resource)?;
        let computed = (name == ANY && !changed.is_empty()).then_some(&Certainty::Possible);
        changed.get(name).or(changed.get(ANY)).or(computed).copied()
    }

    fn find(&self, reference: Reference<'_>) -> Option<(Cause, Certainty)> {
        let within = |map: &HashMap<String, Certainty>, name: &str, cause: fn(String) -> Cause| {
            map.get(name).map(|certainty| (cause(name.to_owned()), *certainty))
        };
        match reference {
            Reference::Name(name) => within(&self.parameters, name, Cause::Parameter)
                .or_else(|| within(&self.resources, name, Cause::Resource)),
            Reference::Condition(name) => within(&self.conditions, name, Cause::Condition),
            Reference::Mapping(ANY) => {
                within(&self.mappings, self.mappings.keys().min()?, Cause::Mapping)
            }
            Reference::Mapping(name) => within(&self.mappings, name, Cause::Mapping),
            Reference::Attribute(resource, name) => {
                within(&self.resources, resource, Cause::Resource).or_else(|| {
                    Some((Cause::Resource(resource.to_owned()), self.attribute(resource, name)?))
                })
            }
        }
    }
}

/// The positions of `nodes`, each after the nodes that it reads. Nodes on a cycle, which
/// CloudFormation refuses, come last.
pub(crate) fn dependency_order<'a>(
    nodes: &[(&'a str, &'a Value)],
    target: impl Fn(Reference<'a>) -> Option<&'a str>,
) -> Vec<usize> {
    let positions: HashMap<&str, usize> =
        nodes.iter().enumerate().map(|(position, (name, _))| (*name, position)).collect();
    let mut waiting = vec![0_usize; nodes.len()];
    let mut readers = vec![Vec::new(); nodes.len()];
    for (reader, (_, value)) in nodes.iter().enumerate() {
        references(value, &mut |reference| {
            if let Some(read) = target(reference).and_then(|name| positions.get(name)) {
                readers[*read].push(reader);
                waiting[reader] += 1;
            }
        });
    }

    let mut order: Vec<usize> = (0..nodes.len()).filter(|node| waiting[*node] == 0).collect();
    let mut next = 0;
    while let Some(&done) = order.get(next) {
        for &reader in &readers[done] {
            waiting[reader] -= 1;
            if waiting[reader] == 0 {
                order.push(reader);
            }
        }
        next += 1;
    }
    order.extend((0..nodes.len()).filter(|node| waiting[*node] > 0));
    order
}
