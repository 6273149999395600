//! Single properties in a stack and its nested stacks, and what changing only those comes to.

use std::collections::HashSet;
use std::sync::Arc;

use kumiki_diff::{Options, StackDiff, StackState, compare};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// One top-level property of one resource.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Address {
    /// The logical ids of the nested stacks on the way to it.
    pub nesting: Vec<String>,
    pub resource: String,
    pub property: String,
}

impl Address {
    pub fn new(nesting: &[String], resource: &str, property: &str) -> Self {
        Self { nesting: nesting.to_vec(), resource: resource.into(), property: property.into() }
    }

    /// The resource's definition, if `state` has it.
    pub fn resource_in<'s>(&self, state: &'s StackState) -> Option<&'s Value> {
        nested(state, &self.nesting)?.template["Resources"].get(&self.resource)
    }

    /// The property's value, which is null if it is unset; `None` if there is no such resource.
    pub fn value_in<'s>(&self, state: &'s StackState) -> Option<&'s Value> {
        Some(&self.resource_in(state)?["Properties"][&self.property])
    }

    fn properties_in<'s>(&self, state: &'s mut StackState) -> Option<&'s mut Map<String, Value>> {
        let stack = self.nesting.iter().try_fold(state, |stack, id| stack.nested.get_mut(id))?;
        let resources = Arc::make_mut(&mut stack.template).get_mut("Resources")?;
        let resource = resources.get_mut(&self.resource)?.as_object_mut()?;
        resource.entry("Properties").or_insert(Map::new().into()).as_object_mut()
    }
}

pub(super) fn nested<'s>(state: &'s StackState, nesting: &[String]) -> Option<&'s StackState> {
    nesting.iter().try_fold(state, |stack, id| stack.nested.get(id))
}

/// `state` with these properties of its resources set; null unsets one.
pub(crate) fn with_values<'v>(
    state: &StackState,
    values: impl IntoIterator<Item = (&'v Address, &'v Value)>,
) -> StackState {
    let mut state = state.clone();
    for (address, value) in values {
        let Some(properties) = address.properties_in(&mut state) else { continue };
        match value {
            Value::Null => properties.shift_remove(&address.property),
            value => properties.insert(address.property.clone(), value.clone()),
        };
    }
    state
}

/// What changes when the properties at `addresses` get their wanted values, and all else in the
/// resources stays as `from` has it.
pub(crate) fn effect(
    from: &StackState,
    wanted: &StackState,
    addresses: &HashSet<Address>,
    options: &Options,
) -> StackDiff {
    if addresses.is_empty() {
        return StackDiff::default();
    }
    let values = addresses.iter().filter_map(|it| Some((it, it.value_in(wanted)?)));
    let to = with_values(&with_resources_of(from, wanted), values);
    compare(Some(from), &to, options).only_properties(&|nesting, resource, property| {
        addresses.contains(&Address::new(nesting, resource, property))
    })
}

/// `wanted` with the resources of `from`. Parameters, conditions and what nested stacks are given
/// stay as they are wanted, since the new values read them.
fn with_resources_of(from: &StackState, wanted: &StackState) -> StackState {
    let mut state = wanted.clone();
    let mut resources = from.template["Resources"].clone();
    for (id, child) in &mut state.nested {
        if let (Some(old), Some(resource)) = (from.nested.get(id), resources.get_mut(id)) {
            *resource = wanted.template["Resources"][id].clone();
            *child = with_resources_of(old, child);
        }
    }
    if let Some(sections) = Arc::make_mut(&mut state.template).as_object_mut() {
        sections.insert("Resources".to_owned(), resources);
    }
    state
}
