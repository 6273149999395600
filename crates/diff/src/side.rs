//! One of the two templates, with what is known about its values.

use std::borrow::Cow;
use std::collections::BTreeMap;

use kumiki_template::{Evaluator, is_loop};
use serde_json::{Map, Value, json};

use crate::value::entries;

/// The key under which a resource of a loop that cannot be written out keeps the loop's lists.
pub(crate) const LOOP: &str = "Fn::ForEach";
/// The type given to an entry of `Resources` that stands for resources which cannot be seen.
pub(crate) const UNREADABLE: &str = "(unknown resources)";

pub(crate) struct Side<'a> {
    pub template: &'a Value,
    evaluator: Evaluator<'a>,
    /// Also knows `NoEcho` values, and so only decides what exists: its results are never shown.
    with_secrets: Option<Evaluator<'a>>,
}

impl<'a> Side<'a> {
    pub fn new(
        template: &'a Value,
        parameters: &BTreeMap<String, String>,
        pseudo_parameters: &BTreeMap<String, String>,
    ) -> Self {
        let mut evaluator = Evaluator::new(template).with_parameters(parameters);
        for (name, value) in parameters {
            // The evaluator takes the value of such a parameter for a name, but ours is resolved.
            if template["Parameters"][name]["Type"] == "AWS::SSM::Parameter::Value<String>" {
                evaluator.set_ref(name, value.as_str());
            }
        }
        for (name, value) in pseudo_parameters {
            evaluator.set_ref(name, value.as_str());
        }
        Self { template, evaluator, with_secrets: None }
    }

    pub fn knowing(mut self, secrets: &BTreeMap<String, String>) -> Self {
        self.with_secrets =
            (!secrets.is_empty()).then(|| self.evaluator.clone().with_parameters(secrets));
        self
    }

    /// Whether evaluation ran into its limit, so that some values were compared as written.
    pub fn is_exhausted(&self) -> bool {
        self.evaluator.check_budget().is_err()
    }

    pub fn resources(&self) -> &'a Map<String, Value> {
        entries(&self.template["Resources"])
    }

    pub fn resource(&self, logical_id: &str) -> Option<&'a Value> {
        self.resources().get(logical_id)
    }

    pub fn condition(&self, name: &str) -> Option<bool> {
        self.evaluator.condition(name).ok()
    }

    /// Whether a resource with this definition is in the stack, if that can be known.
    pub fn exists(&self, resource: Option<&Value>) -> Option<bool> {
        let Some(resource) = resource else { return Some(false) };
        let exists = self.with_secrets.as_ref().unwrap_or(&self.evaluator).exists(resource).ok()?;
        (!exists || resource.get(LOOP).is_none()).then_some(exists)
    }

    /// The value with everything known filled in, or `None` if it comes to no value.
    pub fn settle(&self, value: &Value) -> Option<Value> {
        Some(self.evaluator.simplify(value)).filter(|settled| !settled.is_null())
    }

    /// The template with its loops written out, so that each entry of `Resources` is a resource.
    /// Where a list is unknown, the loop's body stands for all of its copies.
    pub fn expanded(&self) -> Cow<'a, Value> {
        let is_function = |key: &String| key.starts_with("Fn::");
        if self.template.get("Transform").is_none() && !self.resources().keys().any(is_function) {
            return Cow::Borrowed(self.template);
        }
        let mut template =
            self.evaluator.expand_for_each().unwrap_or_else(|_| self.template.clone());
        if let Some(Value::Object(resources)) = template.get_mut("Resources") {
            let written = std::mem::take(resources);
            flatten(&written, "", &[], resources);
        }
        Cow::Owned(template)
    }
}

fn flatten(
    body: &Map<String, Value>,
    prefix: &str,
    lists: &[Value],
    into: &mut Map<String, Value>,
) {
    for (key, value) in body {
        let name = format!("{prefix}{key}");
        let mut resource = match value.as_array().map(Vec::as_slice) {
            Some([_, list, Value::Object(body)]) if is_loop(key) => {
                let lists = [lists, std::slice::from_ref(list)].concat();
                flatten(body, &format!("{name}/"), &lists, into);
                continue;
            }
            _ if key.starts_with("Fn::") => {
                json!({ "Type": UNREADABLE, "Properties": { key: value } })
            }
            _ => value.clone(),
        };
        if let Some(resource) = resource.as_object_mut().filter(|_| !lists.is_empty()) {
            resource.insert(LOOP.to_owned(), Value::from(lists));
        }
        into.insert(name, resource);
    }
}
