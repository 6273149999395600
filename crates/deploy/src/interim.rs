//! The template for a first pass that keeps exports alive until their importers have moved on.

use kumiki_aws::stacks::Output;
use kumiki_template::{ANY_NAME, Reference, dependencies, entries, references};
use serde_json::{Value, json};

/// `wanted`, plus the `kept` outputs at their deployed values and every resource of `deployed`
/// that `wanted` drops. The importers go on using the exported ones until their update, and with
/// them whatever serves those, such as a topic's policy or a subnet's routes.
///
/// `None` when a part to carry over holds a `?`, which is how CloudFormation reports any
/// character outside ASCII; sending that back could change the resource.
pub(crate) fn keeping(wanted: &Value, deployed: &Value, kept: &[Output]) -> Option<Value> {
    let mut template = wanted.clone();
    for output in kept {
        if let Some(outputs) = template["Outputs"].as_object_mut() {
            outputs.retain(|_, other| other["Export"]["Name"].as_str() != output.export.as_deref());
        }
        let definition = json!({"Value": output.value, "Export": {"Name": output.export}});
        template["Outputs"][&output.key] = Some(definition).filter(is_intact)?;
    }
    let mut dropped = Vec::new();
    for (name, definition) in entries(&deployed["Resources"]) {
        if wanted["Resources"].get(name).is_none() {
            template["Resources"][name] = definition.clone();
            dropped.push(definition);
        }
    }
    let carried = add_missing(&mut template, deployed, dropped);
    carried.into_iter().all(is_intact).then_some(template)
}

fn is_intact(definition: &Value) -> bool {
    !definition.to_string().contains('?')
}

/// Copies from `source` the parameters, conditions and mappings that the `added` definitions need,
/// directly or not, and that `template` lacks. Gives `added` and all that was copied.
pub(crate) fn add_missing<'s>(
    template: &mut Value,
    source: &'s Value,
    mut added: Vec<&'s Value>,
) -> Vec<&'s Value> {
    let mut next = 0;
    while let Some(&definition) = added.get(next) {
        let mut needed = Vec::new();
        dependencies(definition, &mut |reference| needed.push(reference));
        // A condition is itself a function, where a resource only holds some.
        references(definition, &mut |reference| needed.push(reference));
        for reference in needed {
            let (section, name) = match reference {
                Reference::Name(name) | Reference::Attribute(name, _) => ("Parameters", name),
                Reference::Condition(name) => ("Conditions", name),
                Reference::Mapping(name) => ("Mappings", name),
            };
            let mut found = Vec::from_iter(entries(&source[section]).get_key_value(name));
            if name == ANY_NAME {
                found.extend(entries(&source[section]));
            }
            for (name, entry) in found {
                if template.get(section).and_then(|all| all.get(name)).is_none() {
                    template[section][name] = entry.clone();
                    added.push(entry);
                }
            }
        }
        next += 1;
    }
    added
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept() -> [Output; 1] {
        [Output { key: "Out".into(), value: "arn:queue".into(), export: Some("A:Out".into()) }]
    }

    fn deployed(key_description: &str) -> Value {
        json!({
            "Resources": {
                "Queue": {"Type": "Q", "Properties": {"Key": {"Fn::Sub": "${Key.Arn}"}}},
                "Key": {"Type": "K", "Properties": {"Description": key_description}},
                "Policy": {"Type": "P", "Condition": "Open", "Properties": {"Queue": {"Ref": "Queue"}}},
            },
            "Conditions": {"Open": {"Fn::Equals": [1, 1]}, "Unused": {"Fn::Equals": [1, 2]}},
            "Outputs": {"Out": {"Value": {"Fn::GetAtt": ["Queue", "Arn"]}, "Export": {"Name": "A:Out"}}},
        })
    }

    #[test]
    fn dropped_resources_stay_with_what_they_read() {
        let wanted = json!({"Resources": {"New": {"Type": "N"}}});
        let template = keeping(&wanted, &deployed("key"), &kept()).unwrap();
        let resources: Vec<_> = template["Resources"].as_object().unwrap().keys().collect();
        assert_eq!(resources, ["New", "Queue", "Key", "Policy"]);
        assert_eq!(template["Conditions"], json!({"Open": {"Fn::Equals": [1, 1]}}));
        assert_eq!(template["Outputs"]["Out"]["Value"], "arn:queue");
    }

    #[test]
    fn text_that_may_be_mangled_is_not_sent_back() {
        assert_eq!(keeping(&json!({}), &deployed("??"), &kept()), None);
    }
}
