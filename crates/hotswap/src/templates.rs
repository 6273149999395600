//! A stack's template together with those of its nested stacks.

use std::fmt;
use std::path::Path;

use indexmap::IndexMap;
use kumiki_assembly::Stack;
use kumiki_diff::table::NESTED_STACK;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Error;

/// Deeper than CloudFormation users go; it stops a template that names itself.
const MAX_NESTING: usize = 32;

/// Serialises as a nested stack does in the official CLI's hotswap cache.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Templates {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub physical_name: Option<String>,
    #[serde(rename = "deployedTemplate")]
    pub template: Value,
    #[serde(default, rename = "nestedStacks")]
    pub nested: IndexMap<String, Templates>,
}

/// One top-level property of one resource.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Address {
    /// The logical ids of the nested stacks on the way to it.
    pub nesting: Vec<String>,
    pub resource: String,
    pub property: String,
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let nesting: String = self.nesting.iter().map(|id| format!("{id}/")).collect();
        write!(f, "{} of {nesting}{}", self.property, self.resource)
    }
}

impl Templates {
    /// What the app wants.
    pub fn of(stack: &Stack) -> Result<Self, Error> {
        Self::with_nested(stack.template()?.clone(), &stack.directory, 0)
    }

    fn with_nested(template: Value, directory: &Path, depth: usize) -> Result<Self, Error> {
        if depth > MAX_NESTING {
            return Err(Error::Unreadable(format!("stacks nest more than {MAX_NESTING} deep")));
        }
        let mut nested = IndexMap::new();
        for (id, resource) in members(&template["Resources"]) {
            let file = resource["Metadata"]["aws:asset:path"].as_str();
            if let Some(file) = file.filter(|_| resource["Type"] == NESTED_STACK) {
                let child = kumiki_platform::read_json(&directory.join(file))?;
                nested.insert(id.clone(), Self::with_nested(child, directory, depth + 1)?);
            }
        }
        Ok(Self { physical_name: None, template, nested })
    }

    /// The property's value, which is null if it is unset; `None` if there is no such resource.
    pub fn get(&self, address: &Address) -> Option<&Value> {
        let stack = address.nesting.iter().try_fold(self, |stack, id| stack.nested.get(id))?;
        Some(&stack.template["Resources"].get(&address.resource)?["Properties"][&address.property])
    }

    /// Sets a property of an existing resource; null unsets it.
    pub fn set(&mut self, address: &Address, value: Value) {
        let Some(properties) = self.properties_mut(address) else { return };
        match value {
            Value::Null => properties.shift_remove(&address.property),
            value => properties.insert(address.property.clone(), value),
        };
    }

    /// Takes from `wanted` the text that CloudFormation has returned with question marks.
    pub fn mend(&mut self, wanted: &Self) {
        self.template = mended(&self.template, &wanted.template);
        for (id, child) in &mut self.nested {
            if let Some(wanted) = wanted.nested.get(id) {
                child.mend(wanted);
            }
        }
    }

    fn properties_mut(&mut self, address: &Address) -> Option<&mut Map<String, Value>> {
        let stack = address.nesting.iter().try_fold(self, |stack, id| stack.nested.get_mut(id))?;
        let resource = stack.template.get_mut("Resources")?.get_mut(&address.resource)?;
        resource.as_object_mut()?.entry("Properties").or_insert(Map::new().into()).as_object_mut()
    }
}

/// CloudFormation returns `?` for each character outside ASCII. This is `deployed`, with the text
/// of `wanted` wherever that would explain the difference.
pub(crate) fn mended(deployed: &Value, wanted: &Value) -> Value {
    let garble = |letter: char| if letter.is_ascii() { letter } else { '?' };
    match (deployed, wanted) {
        (Value::String(old), Value::String(new)) if old.chars().eq(new.chars().map(garble)) => {
            wanted.clone()
        }
        (Value::Array(items), _) => {
            items.iter().enumerate().map(|(n, item)| mended(item, &wanted[n])).collect()
        }
        (Value::Object(members), _) => {
            members.iter().map(|(key, value)| (key.clone(), mended(value, &wanted[key]))).collect()
        }
        _ => deployed.clone(),
    }
}

/// The members of an object; anything else has none.
pub(crate) fn members(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// The items of a list; anything else has none.
pub(crate) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The keys under which two objects differ. A key that is null counts as absent.
pub(crate) fn changed_keys<'a>(old: &'a Value, new: &'a Value) -> Vec<&'a str> {
    let removed = members(old).filter(|(key, _)| new.get(key).is_none());
    let keys = members(new).chain(removed).map(|(key, _)| key.as_str());
    keys.filter(|&key| old[key] != new[key]).collect()
}

pub(crate) fn type_of(resource: &Value) -> &str {
    resource["Type"].as_str().unwrap_or_default()
}
