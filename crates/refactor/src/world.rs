//! The stacks of one environment, either as deployed or as the app wants them.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use kumiki_template::{Reference, direct_reference, entries, intrinsic, replace_references};
use serde_json::Value;

/// Both sides of one stack.
#[derive(Clone, Debug, Default)]
pub struct Stack {
    /// The name in CloudFormation.
    pub name: String,
    /// Null when the stack does not exist.
    pub deployed: Value,
    pub wanted: Value,
    /// The construct path of each wanted resource, by logical id.
    pub paths: BTreeMap<String, String>,
}

/// A logical id in a stack. Displays as `Stack.LogicalId`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place {
    pub stack: String,
    pub logical_id: String,
}

impl Place {
    pub fn new(stack: &str, logical_id: &str) -> Self {
        Self { stack: stack.to_owned(), logical_id: logical_id.to_owned() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.stack, self.logical_id)
    }
}

/// One end of a move. Displays as its construct, or else as its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resource {
    pub place: Place,
    pub resource_type: String,
    pub path: Option<String>,
}

impl Resource {
    /// Whether `name` is this resource's place, its construct path or the way it is displayed.
    pub fn is_named(&self, name: &str) -> bool {
        let name = name.trim_start_matches('/');
        self.path.as_deref() == Some(name)
            || self.place.to_string() == name
            || self.to_string() == name
    }
}

impl fmt::Display for Resource {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.path {
            Some(path) => formatter.write_str(path.strip_suffix("/Resource").unwrap_or(path)),
            None => self.place.fmt(formatter),
        }
    }
}

/// A resource, and the attribute of it that is read; `None` is its `Ref`.
pub(crate) type Read = (Place, Option<String>);

pub(crate) struct World<'a> {
    pub templates: BTreeMap<&'a str, &'a Value>,
    /// The exports that are simply a resource's `Ref` or attribute, by name.
    exports: HashMap<&'a str, Read>,
}

impl<'a> World<'a> {
    pub fn new(templates: impl IntoIterator<Item = (&'a str, &'a Value)>) -> Self {
        let mut world =
            Self { templates: templates.into_iter().collect(), exports: HashMap::new() };
        for (stack, template) in world.templates.clone() {
            for output in entries(&template["Outputs"]).values() {
                let read = direct_reference(&output["Value"]).and_then(|it| world.read(stack, it));
                world.exports.extend(export_name(output).zip(read));
            }
        }
        world
    }

    pub fn template(&self, stack: &str) -> &'a Value {
        self.templates.get(stack).copied().unwrap_or(&Value::Null)
    }

    /// Null if there is no such resource.
    pub fn definition(&self, place: &Place) -> &'a Value {
        &self.template(&place.stack)["Resources"][&place.logical_id]
    }

    pub fn resource_type(&self, place: &Place) -> &'a str {
        self.definition(place)["Type"].as_str().unwrap_or_default()
    }

    pub fn has(&self, place: &Place) -> bool {
        !self.resource_type(place).is_empty()
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.templates.iter().flat_map(|(stack, template)| {
            entries(&template["Resources"]).keys().map(|id| Place::new(stack, id))
        })
    }

    pub fn export(&self, name: &str) -> Option<&Read> {
        self.exports.get(name)
    }

    /// `None` unless the reference, made in `stack`, is to a resource.
    pub fn read(&self, stack: &str, reference: Reference<'_>) -> Option<Read> {
        let place = Some(Place::new(stack, reference.logical_id()?)).filter(|it| self.has(it))?;
        Some(match reference {
            Reference::Attribute(_, name) => (place, Some(name.to_owned())),
            _ => (place, None),
        })
    }

    /// `value`, which stands in `stack`, with each use of a resource exchanged for what `replace`
    /// gives. An import counts as a use of the resource that is exported, and `replace` is told
    /// whether the use is one.
    pub fn replace(
        &self,
        stack: &str,
        value: &Value,
        replace: &mut dyn FnMut(&Read, bool) -> Option<Value>,
    ) -> Value {
        let mut value = replace_references(value, &mut |it| replace(&self.read(stack, it)?, false));
        replace_imports(&mut value, &mut |name| replace(self.export(name)?, true));
        value
    }

    /// The resources that `value` uses.
    pub fn uses(&self, stack: &str, value: &Value) -> Vec<Place> {
        let mut used = Vec::new();
        self.replace(stack, value, &mut |(place, _), _| {
            used.push(place.clone());
            None
        });
        used
    }
}

pub(crate) fn export_name(output: &Value) -> Option<&str> {
    output["Export"]["Name"].as_str()
}

/// The names of the exports that `value` imports, where they are plain text.
pub(crate) fn imports(value: &Value) -> Vec<String> {
    let mut names = Vec::new();
    replace_imports(&mut value.clone(), &mut |name| {
        names.push(name.to_owned());
        None
    });
    names
}

fn replace_imports(value: &mut Value, replace: &mut dyn FnMut(&str) -> Option<Value>) {
    if let Some(("Fn::ImportValue", Value::String(name))) = intrinsic(value) {
        if let Some(replaced) = replace(name) {
            *value = replaced;
        }
    } else if let Value::Array(items) = value {
        items.iter_mut().for_each(|item| replace_imports(item, replace));
    } else if let Value::Object(fields) = value {
        fields.values_mut().for_each(|item| replace_imports(item, replace));
    }
}
