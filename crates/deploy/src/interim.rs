//! The template for a first pass that keeps exports alive until their importers have moved on.

use serde_json::{Value, json};

use crate::Output;
use crate::templates::section;

/// `wanted`, plus the `kept` outputs at their deployed values and every resource of `deployed`
/// that `wanted` drops. The importers go on using the exported ones until their update, and with
/// them whatever serves those, such as a topic's policy or a subnet's routes.
///
/// `None` when a part to carry over holds a `?`, which is how CloudFormation reports any
/// character outside ASCII; sending that back could change the resource.
pub(crate) fn keeping(wanted: &Value, deployed: &Value, kept: &[Output]) -> Option<Value> {
    let mut template = wanted.clone();
    let dropped = section(deployed, "Resources").map(|(name, _)| name.as_str());
    let mut needed: Vec<&str> = dropped.collect();
    for output in kept {
        if let Some(outputs) = template["Outputs"].as_object_mut() {
            outputs.retain(|_, other| other["Export"]["Name"].as_str() != output.export.as_deref());
        }
        let definition = json!({"Value": output.value, "Export": {"Name": output.export}});
        template["Outputs"][&output.key] = intact(definition)?;
    }
    while let Some(name) = needed.pop() {
        for section in ["Resources", "Parameters", "Conditions", "Mappings"] {
            let is_dropped = template[section].get(name).is_none();
            if let Some(definition) = deployed[section].get(name).filter(|_| is_dropped) {
                template[section][name] = intact(definition.clone())?;
                needed.extend(references(definition));
            }
        }
    }
    Some(template)
}

fn intact(definition: Value) -> Option<Value> {
    (!definition.to_string().contains('?')).then_some(definition)
}

/// The names of the resources, parameters, conditions and mappings that `value` mentions.
pub(crate) fn references(value: &Value) -> Vec<&str> {
    let Some(map) = value.as_object() else {
        return value.as_array().into_iter().flatten().flat_map(references).collect();
    };
    let mut names = Vec::new();
    for (key, item) in map {
        let first = item.as_str().or(item[0].as_str());
        match key.as_str() {
            "Ref" | "Condition" | "Fn::If" | "Fn::FindInMap" => names.extend(first),
            "Fn::GetAtt" => names.extend(first.and_then(|path| path.split('.').next())),
            "Fn::Sub" => {
                let variables = first.unwrap_or_default().split("${").skip(1);
                names.extend(variables.filter_map(|rest| rest.split(['.', '}']).next()));
            }
            "DependsOn" => {
                names.extend(item.as_str());
                names.extend(item.as_array().into_iter().flatten().filter_map(Value::as_str));
            }
            _ => {}
        }
        names.extend(references(item));
    }
    names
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
        assert_eq!(resources, ["New", "Policy", "Queue", "Key"]);
        assert_eq!(template["Conditions"], json!({"Open": {"Fn::Equals": [1, 1]}}));
        assert_eq!(template["Outputs"]["Out"]["Value"], "arn:queue");
    }

    #[test]
    fn text_that_may_be_mangled_is_not_sent_back() {
        assert_eq!(keeping(&json!({}), &deployed("??"), &kept()), None);
    }
}
