//! What CloudFormation reads or runs afresh in each deploy, and what may hang on it.

use std::collections::{BTreeSet, HashMap, HashSet};

use kumiki_template::LANGUAGE_EXTENSIONS;
use serde_json::Value;

use crate::change::{Doubt, DoubtKind, Impact, StackDiff};
use crate::permission;
use crate::reference::{Reference, references};
use crate::replacement_rules::{Rule, rule};
use crate::resource::type_of;
use crate::serverless;
use crate::table::{self, NESTED_STACK};
use crate::value::{entries, inline, intrinsic};

/// What a deploy may affect in a way that only a change set shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stake {
    Permissions,
    /// A resource may be replaced or removed.
    Resource,
    /// That resource may be a stateful one.
    Data,
}

impl Stake {
    pub(crate) const ALL: [Self; 3] = [Self::Permissions, Self::Resource, Self::Data];
}

/// The values of one template that are not known before the deploy.
#[derive(Debug, Default)]
pub(crate) struct DeployTimeValues {
    parameters: HashSet<String>,
    /// Some condition reads one. That is rare, so all conditions then count.
    conditions: bool,
    /// The attributes (`Outputs.Name`) that hand one on, by nested stack.
    outputs: HashMap<String, HashSet<String>>,
}

/// Where deploy-time values end up.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reach {
    /// In this stack and those nested in it.
    pub stakes: BTreeSet<Stake>,
    /// Whether an output of this stack, or of one nested in it, reads one.
    pub outputs: bool,
    /// Those of this stack, as its parent names them: `Outputs.Name`.
    pub own_outputs: HashSet<String>,
    /// The properties that read one, by logical id.
    pub properties: HashMap<String, Vec<String>>,
}

impl Reach {
    pub fn absorb(&mut self, nested: &Self) {
        self.stakes.extend(&nested.stakes);
        self.outputs |= nested.outputs;
    }
}

impl DeployTimeValues {
    pub fn new(template: &Value, parameters: HashSet<String>) -> Self {
        let mut values = Self { parameters, ..Self::default() };
        values.conditions = values.is_read_by(&template["Conditions"]);
        values
    }

    pub fn decides_conditions(&self) -> bool {
        self.conditions
    }

    pub fn add_outputs(&mut self, nested_stack: &str, attributes: HashSet<String>) {
        self.outputs.insert(nested_stack.to_owned(), attributes);
    }

    pub fn is_read_by(&self, value: &Value) -> bool {
        let mut found = reads_latest(value) || reads_stack_output(value);
        references(value, &mut |reference| match reference {
            Reference::Name(name) => found |= self.parameters.contains(name),
            Reference::Condition(_) => found |= self.conditions,
            Reference::Attribute(stack, name) => {
                found |= self.outputs.get(stack).is_some_and(|names| names.contains(name));
            }
            Reference::Mapping(_) => {}
        });
        found
    }

    /// Adds the places where `template` uses these values to `diff`.
    pub fn trace(&self, template: &Value, diff: &mut StackDiff) {
        if diff.doubts.is_empty() && self.parameters.is_empty() {
            return;
        }
        let created = diff.resources.iter().filter(|it| it.impact == Impact::Create);
        let created: HashSet<&str> = created.map(|it| it.logical_id.as_str()).collect();
        let reach = &mut diff.reach;
        let outputs = entries(&template["Outputs"]).iter().filter(|(_, it)| self.is_read_by(it));
        reach.own_outputs = outputs.map(|(name, _)| format!("Outputs.{name}")).collect();
        reach.outputs |= !reach.own_outputs.is_empty();
        for (logical_id, resource) in entries(&template["Resources"]) {
            if self.conditions && resource.get("Condition").is_some() {
                reach.stakes.extend(Stake::ALL);
            }
            // A nested stack's own template says where its parameters go.
            let properties = entries(&resource["Properties"]).iter().filter(|(name, value)| {
                (type_of(resource), name.as_str()) != (NESTED_STACK, "Parameters")
                    && self.is_read_by(value)
            });
            let properties: Vec<String> = properties.map(|(name, _)| name.clone()).collect();
            // All that a new resource grants is listed anyway, and nothing of it can be lost.
            if !properties.is_empty() && !created.contains(logical_id.as_str()) {
                reach.stakes.extend(properties.iter().flat_map(|it| stakes(resource, it)));
                reach.properties.insert(logical_id.clone(), properties);
            }
        }
    }
}

fn stakes(resource: &Value, property: &str) -> Vec<Stake> {
    let resource_type = type_of(resource);
    let Some(row) = table::lookup(resource_type) else {
        return Vec::from_iter((!table::is_custom(resource_type)).then_some(Stake::Resource));
    };
    let grants = permission::depends_on(resource_type, property, &resource["Properties"][property]);
    let mut paths = row.create_only().chain(row.maybe_create_only());
    let replaces = match rule(resource_type, property) {
        Some(rule) => !matches!(rule, Rule::InPlace),
        None => paths.any(|path| path.split('.').next() == Some(property)),
    };
    let applies = [grants, replaces, replaces && row.is_stateful()];
    Stake::ALL.into_iter().zip(applies).filter_map(|(stake, yes)| yes.then_some(stake)).collect()
}

/// What the transforms and the unread nested templates among the doubts of `diff` may do.
pub(crate) fn stakes_of_unread(diff: &StackDiff) -> BTreeSet<Stake> {
    let mut stakes = BTreeSet::new();
    for Doubt { kind, subject } in &diff.doubts {
        match kind {
            DoubtKind::Transform if subject == LANGUAGE_EXTENSIONS => {}
            // It makes roles and permissions out of its resources' properties, and reads no more.
            DoubtKind::Transform if serverless::is_serverless(subject) => {
                stakes.extend(serverless::may_grant_more(diff).then_some(Stake::Permissions));
            }
            DoubtKind::Transform | DoubtKind::NestedTemplate => stakes.extend(Stake::ALL),
            _ => {}
        }
    }
    stakes
}

/// The reasons why the same template may mean something new.
pub(crate) fn doubts(template: &Value) -> Vec<Doubt> {
    let transforms = kumiki_template::transforms(template).into_iter();
    let mut doubts: Vec<Doubt> =
        transforms.map(|subject| Doubt { kind: DoubtKind::Transform, subject }).collect();
    for (name, entry) in entries(&template["Resources"]).iter().chain(entries(&template["Outputs"]))
    {
        if reads_latest(entry) {
            doubts.push(Doubt { kind: DoubtKind::DynamicReference, subject: name.clone() });
        }
        if reads_stack_output(entry) {
            doubts.push(Doubt { kind: DoubtKind::StackOutput, subject: name.clone() });
        }
    }
    doubts
}

/// Unlike an export, an output read this way may change while it is in use.
fn reads_stack_output(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(reads_stack_output),
        Value::Object(object) => {
            object.contains_key("Fn::GetStackOutput") || object.values().any(reads_stack_output)
        }
        _ => false,
    }
}

/// Whether the value holds a `{{resolve:ssm:name}}` with no version. Secrets are different: they
/// are read again only when their resource changes.
fn reads_latest(value: &Value) -> bool {
    let unversioned = |text: &str| {
        text.split("{{resolve:ssm:").skip(1).any(|rest| {
            let reference = rest.split("}}").next().unwrap_or_default();
            reference.rsplit_once(':').is_none_or(|(_, version)| version.parse::<u64>().is_err())
        })
    };
    match value {
        Value::String(text) => unversioned(text),
        _ if matches!(intrinsic(value), Some(("Fn::Join", _))) => unversioned(&inline(value)),
        Value::Array(items) => items.iter().any(reads_latest),
        Value::Object(object) => object.values().any(reads_latest),
        _ => false,
    }
}
