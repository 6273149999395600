//! The template of an import: the deployed one with the new resources, and no other change,
//! since CloudFormation refuses an import that does anything else.

use std::collections::BTreeSet;

use serde_json::{Value, json};

/// The sections that a new resource may need entries of.
const SUPPORTING_SECTIONS: [&str; 3] = ["Parameters", "Conditions", "Mappings"];

/// CloudFormation returns a template with `?` for each character outside ASCII. This puts back
/// the text that the app's template has in the same place, and gives the paths of the question
/// marks that it cannot account for: those may or may not be real.
pub fn restore_text(deployed: &mut Value, wanted: &Value) -> Vec<String> {
    let mut doubtful = Vec::new();
    restore(deployed, wanted, "", &mut doubtful);
    doubtful
}

fn restore(deployed: &mut Value, wanted: &Value, path: &str, doubtful: &mut Vec<String>) {
    match deployed {
        Value::String(text) if text.contains('?') => match wanted.as_str() {
            Some(original) if reads_as(original, text) => original.clone_into(text),
            _ => doubtful.push(path.to_owned()),
        },
        Value::Array(items) => {
            for (index, item) in items.iter_mut().enumerate() {
                restore(item, &wanted[index], &format!("{path}/{index}"), doubtful);
            }
        }
        Value::Object(fields) => {
            for (mut key, mut value) in std::mem::take(fields) {
                if key.contains('?') {
                    match original_key(&key, wanted) {
                        Some(original) => key = original.to_owned(),
                        None => doubtful.push(format!("{path}/{key}")),
                    }
                }
                restore(&mut value, &wanted[&key], &format!("{path}/{key}"), doubtful);
                fields.insert(key, value);
            }
        }
        _ => {}
    }
}

/// The one key of `wanted` that comes back as `key`.
fn original_key<'a>(key: &str, wanted: &'a Value) -> Option<&'a str> {
    let mut candidates = wanted.as_object()?.keys().filter(|original| reads_as(original, key));
    candidates.next().filter(|_| candidates.next().is_none()).map(String::as_str)
}

fn reads_as(original: &str, returned: &str) -> bool {
    let mangled =
        original.chars().map(|character| if character.is_ascii() { character } else { '?' });
    original == returned || mangled.eq(returned.chars())
}

/// Adds the chosen resources of `wanted`, with any parameter, condition or mapping that they
/// need and `deployed` lacks.
pub fn with_resources<'a>(
    mut deployed: Value,
    wanted: &Value,
    logical_ids: impl IntoIterator<Item = &'a str>,
) -> Value {
    let mut unread = Vec::new();
    for id in logical_ids {
        let mut resource = wanted["Resources"][id].clone();
        // CloudFormation requires one, and a failed import must not delete anything.
        if resource.get("DeletionPolicy").is_none() {
            resource["DeletionPolicy"] = json!("Retain");
        }
        deployed["Resources"][id] = resource;
        unread.push(&wanted["Resources"][id]);
    }
    while let Some(definition) = unread.pop() {
        let mut names = BTreeSet::new();
        collect_words(definition, &mut names);
        for section in SUPPORTING_SECTIONS {
            for &name in &names {
                let is_missing = deployed.get(section).and_then(|all| all.get(name)).is_none();
                if let Some(entry) = wanted[section].get(name).filter(|_| is_missing) {
                    deployed[section][name] = entry.clone();
                    unread.push(entry);
                }
            }
        }
    }
    deployed
}

/// Every word that could name something. Taking too many only declares an unused entry early.
fn collect_words<'a>(value: &'a Value, words: &mut BTreeSet<&'a str>) {
    match value {
        Value::String(text) => words.extend(text.split(|c: char| !c.is_ascii_alphanumeric())),
        Value::Array(items) => items.iter().for_each(|item| collect_words(item, words)),
        Value::Object(fields) => fields.values().for_each(|field| collect_words(field, words)),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_restored_in_values_and_keys() {
        let wanted = json!({ "Description": "注文 🙂?", "Metadata": { "名前": ["é", "why?"] } });
        let mut deployed = json!({ "Description": "?? ??", "Metadata": { "??": ["?", "why?"] } });
        assert_eq!(restore_text(&mut deployed, &wanted), [""; 0]);
        assert_eq!(deployed, wanted);
    }

    #[test]
    fn a_question_mark_that_the_app_does_not_explain_is_doubtful() {
        let wanted = json!({ "A": "注文書", "B": { "東": 1, "西": 2 }, "C": "changed" });
        let mut deployed = json!({ "A": "??", "B": { "?": 1 }, "C": "old", "D": ["?"] });
        assert_eq!(restore_text(&mut deployed, &wanted), ["/A", "/B/?", "/D/0"]);
    }

    #[test]
    fn a_resource_brings_what_it_needs_and_nothing_else() {
        let wanted = json!({
            "Parameters": { "Stage": { "Type": "String" }, "Other": { "Type": "String" } },
            "Conditions": { "Live": { "Fn::Equals": [{ "Fn::Sub": "${Stage}" }, "live"] } },
            "Resources": { "New": { "Condition": "Live" }, "Skipped": {} },
            "Outputs": { "Name": { "Value": { "Ref": "New" } } },
        });
        let expected = json!({
            "Parameters": { "Stage": { "Type": "String" } },
            "Conditions": wanted["Conditions"],
            "Resources": { "New": { "Condition": "Live", "DeletionPolicy": "Retain" } },
        });
        assert_eq!(with_resources(json!({}), &wanted, ["New"]), expected);
    }
}
