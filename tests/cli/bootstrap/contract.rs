//! The built-in template against the official one, under many combinations of settings. Both
//! are reduced to what CloudFormation would create.

use std::collections::{BTreeMap, BTreeSet};

use kumiki_testkit::Sandbox;
use serde_json::{Map, Value, json};

/// Each parameter that changes the outcome, with a value other than its default.
const VARIATIONS: [(&str, &str); 11] = [
    ("TrustedAccounts", "111111111111,222222222222"),
    ("TrustedAccountsForLookup", "333333333333"),
    ("CloudFormationExecutionPolicies", "arn:one,arn:two"),
    ("DenyExternalId", "false"),
    ("InputPermissionsBoundary", "fence"),
    ("ApplyPermissionsBoundaryToAllRoles", "true"),
    ("UseExamplePermissionsBoundary", "true"),
    ("PublicAccessBlockConfiguration", "false"),
    ("FileAssetsBucketName", "my-bucket"),
    ("ContainerAssetsRepositoryName", "my-repository"),
    ("Qualifier", "other"),
];

const KEYS: [&str; 3] = ["", "AWS_MANAGED_KEY", "my-key"];

/// A template with values for its parameters. It is kept apart from Kumiki's own evaluator, so
/// that a fault there cannot hide one here.
struct Instance<'a> {
    template: &'a Value,
    values: &'a BTreeMap<&'a str, &'a str>,
}

impl Instance<'_> {
    fn parameter(&self, name: &str) -> Option<Value> {
        let declared = self.template["Parameters"].get(name)?;
        let text = self.values.get(name).copied().or(declared["Default"].as_str())?;
        Some(match declared["Type"].as_str() {
            Some("CommaDelimitedList") => text.split(',').collect(),
            _ => text.into(),
        })
    }

    fn holds(&self, condition: &Value) -> bool {
        self.resolve(&self.template["Conditions"][condition.as_str().unwrap()]) == true
    }

    /// `AWS::NoValue` becomes null, and a resource or pseudo parameter stays as `${name}`.
    fn resolve(&self, value: &Value) -> Value {
        let Some(fields) = value.as_object() else {
            let Some(items) = value.as_array() else { return value.clone() };
            return items
                .iter()
                .map(|item| self.resolve(item))
                .filter(|it| !it.is_null())
                .collect();
        };
        let only = fields.iter().next().filter(|_| fields.len() == 1);
        match only.map(|(function, argument)| (function.as_str(), argument)) {
            Some(("Ref", name)) if name == "AWS::NoValue" => Value::Null,
            Some(("Ref", Value::String(name))) => {
                self.parameter(name).unwrap_or_else(|| format!("${{{name}}}").into())
            }
            Some(("Fn::Sub", Value::String(text))) => self.substitute(text).into(),
            Some(("Fn::If", it)) => self.resolve(&it[if self.holds(&it[0]) { 1 } else { 2 }]),
            Some(("Condition", name)) => self.holds(name).into(),
            Some(("Fn::Equals", it)) => (self.resolve(&it[0]) == self.resolve(&it[1])).into(),
            Some(("Fn::Not", it)) => (self.resolve(&it[0]) == false).into(),
            Some(("Fn::And", it)) => list(&self.resolve(it)).iter().all(|it| it == true).into(),
            Some(("Fn::Join", it)) => {
                let parts = list(&self.resolve(&it[1]));
                let parts: Vec<_> = parts.iter().map(|part| part.as_str().unwrap()).collect();
                parts.join(it[0].as_str().unwrap()).into()
            }
            _ => {
                let resolved = fields.iter().map(|(key, field)| (key.clone(), self.resolve(field)));
                Value::Object(resolved.filter(|(_, field)| !field.is_null()).collect())
            }
        }
    }

    fn substitute(&self, text: &str) -> String {
        let mut pieces = text.split("${");
        let mut result = pieces.next().unwrap().to_owned();
        for (name, rest) in pieces.map(|piece| piece.split_once('}').unwrap()) {
            result += self.resolve(&json!({ "Ref": name })).as_str().unwrap();
            result += rest;
        }
        result
    }

    /// One line for each setting of each resource and output, and for each single permission.
    fn facts(&self) -> BTreeSet<String> {
        let mut facts = BTreeSet::new();
        for section in ["Resources", "Outputs"] {
            for (id, definition) in self.template[section].as_object().unwrap() {
                let mut definition = definition.as_object().unwrap().clone();
                definition.remove("Description");
                if definition.remove("Condition").is_none_or(|name| self.holds(&name)) {
                    state(id, &self.resolve(&Value::Object(definition)), &mut facts);
                }
            }
        }
        facts
    }
}

fn state(path: &str, value: &Value, facts: &mut BTreeSet<String>) {
    match value {
        Value::Object(policy) if policy.contains_key("Statement") => {
            for statement in list(&value["Statement"]) {
                facts.extend(permissions(&statement).map(|it| format!("{path}: {it}")));
            }
        }
        Value::Object(fields) => {
            for (key, field) in fields.iter().filter(|(key, _)| *key != "description") {
                state(&format!("{path}.{key}"), field, facts);
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                state(&format!("{path}.{index}"), item, facts);
            }
        }
        Value::String(text) if path.ends_with("LifecyclePolicyText") => {
            state(path, &serde_json::from_str(text).unwrap(), facts);
        }
        _ => drop(facts.insert(format!("{path} = {value}"))),
    }
}

/// A statement as single permissions, so that neither order nor grouping matters.
fn permissions(statement: &Value) -> impl Iterator<Item = String> {
    let known = ["Sid", "Effect", "Action", "Resource", "Principal", "Condition"];
    let elements: &Map<_, _> = statement.as_object().unwrap();
    assert!(elements.keys().all(|key| known.contains(&key.as_str())), "{statement}");

    let mut qualifiers = BTreeSet::new();
    for element in ["Principal", "Condition"] {
        state(element, &without_lists_of_one(&statement[element]), &mut qualifiers);
    }
    let (effect, resources) = (&statement["Effect"], list(&statement["Resource"]));
    let pairs = list(&statement["Action"]).into_iter().flat_map(move |action| {
        resources.clone().into_iter().map(move |resource| (action.clone(), resource))
    });
    pairs.map(move |(action, resource)| format!("{effect} {action} on {resource} {qualifiers:?}"))
}

fn without_lists_of_one(value: &Value) -> Value {
    match value {
        Value::Array(items) if items.len() == 1 => items[0].clone(),
        Value::Object(fields) => {
            fields.iter().map(|(key, field)| (key.clone(), without_lists_of_one(field))).collect()
        }
        _ => value.clone(),
    }
}

fn list(value: &Value) -> Vec<Value> {
    value.as_array().cloned().unwrap_or_else(|| vec![value.clone()])
}

/// The parameters without their prose.
fn interface(template: &Value) -> Value {
    let mut parameters = template["Parameters"].clone();
    for parameter in parameters.as_object_mut().unwrap().values_mut() {
        parameter.as_object_mut().unwrap().retain(|key, _| !key.ends_with("Description"));
    }
    parameters
}

#[test]
fn permissions_trust_and_names_are_neither_wider_nor_narrower_than_the_official_ones() {
    let sandbox = Sandbox::new();
    let args = ["bootstrap", "--show-template", "--json"];
    let official = sandbox.official(args).assert_success().json();
    let ours = sandbox.kumiki(args).assert_success().json();
    assert_eq!(interface(&ours), interface(&official));

    // No condition involves more than two parameters, and no property more than three.
    let mut random = fastrand::Rng::with_seed(34);
    let all = (1 << VARIATIONS.len()) - 1;
    let choices =
        [0, all].into_iter().chain(std::iter::repeat_with(|| random.u32(..=all)).take(40));
    for (chosen, key) in choices.flat_map(|chosen| KEYS.map(|key| (chosen, key))) {
        let varied = VARIATIONS.into_iter().enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1);
        let mut values: BTreeMap<_, _> = varied.map(|(_, variation)| variation).collect();
        values.insert("FileAssetsBucketKmsKeyId", key);
        let [ours, official] =
            [&ours, &official].map(|template| Instance { template, values: &values }.facts());

        assert!(official.iter().any(|fact| fact.contains("iam:PassRole")), "{official:#?}");
        let wider: Vec<_> = ours.difference(&official).collect();
        let narrower: Vec<_> = official.difference(&ours).collect();
        let same = wider.is_empty() && narrower.is_empty();
        assert!(same, "with {values:?}\nonly ours: {wider:#?}\nonly official: {narrower:#?}");
    }
}
