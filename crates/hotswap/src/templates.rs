//! A stack's template together with those of its nested stacks.

use std::path::Path;

use indexmap::IndexMap;
use kumiki_assembly::Stack;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Error;

pub(crate) const NESTED_STACK: &str = "AWS::CloudFormation::Stack";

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

    fn properties_mut(&mut self, address: &Address) -> Option<&mut Map<String, Value>> {
        let stack = address.nesting.iter().try_fold(self, |stack, id| stack.nested.get_mut(id))?;
        let resource = stack.template.get_mut("Resources")?.get_mut(&address.resource)?;
        resource.as_object_mut()?.entry("Properties").or_insert(Map::new().into()).as_object_mut()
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
