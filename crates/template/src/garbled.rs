//! CloudFormation's `GetTemplate` returns `?` for each character outside ASCII. The app's own
//! template usually shows what stood there.

use std::collections::HashMap;

use serde_json::Value;

use crate::syntax::entries;

/// Whether `old` differs from `new` only by having `?` wherever `new` is not ASCII.
pub fn is_garbled(old: &str, new: &str) -> bool {
    !new.is_ascii() && old.chars().eq(new.chars().map(garble))
}

/// `deployed` with the text and keys of `wanted` wherever they explain its question marks.
///
/// This is a guess: text that was edited into other text of the same shape looks the same.
pub fn restore_text(deployed: &Value, wanted: &Value) -> Value {
    restore(deployed, wanted, &mut Vec::new(), &mut Vec::new())
}

/// The paths, such as `/Resources/Queue/Metadata/0`, of the question marks in `deployed` that
/// `wanted` does not explain. They may or may not be real.
pub fn doubtful_text(deployed: &Value, wanted: &Value) -> Vec<String> {
    let mut doubtful = Vec::new();
    restore(deployed, wanted, &mut Vec::new(), &mut doubtful);
    doubtful
}

fn garble(character: char) -> char {
    if character.is_ascii() { character } else { '?' }
}

fn restore(
    deployed: &Value,
    wanted: &Value,
    path: &mut Vec<String>,
    doubtful: &mut Vec<String>,
) -> Value {
    let mut below = |step: String, deployed: &Value, wanted: &Value, is_doubtful: bool| {
        path.push(step);
        doubtful.extend(is_doubtful.then(|| format!("/{}", path.join("/"))));
        let restored = restore(deployed, wanted, path, doubtful);
        path.pop();
        restored
    };
    match deployed {
        Value::String(text) if text.contains('?') => {
            if wanted.as_str().is_some_and(|it| it == text || is_garbled(text, it)) {
                return wanted.clone();
            }
            doubtful.push(format!("/{}", path.join("/")));
            deployed.clone()
        }
        Value::Array(items) => {
            // An item that is added to a list moves the others away from their old positions.
            let mut originals = None;
            let items = items.iter().enumerate().map(|(index, item)| {
                let moved = has_question_mark(item).then(|| {
                    let all = wanted.as_array().into_iter().flatten();
                    let all = all.map(|it| (it.to_string(), it));
                    *originals.get_or_insert_with(|| by_garbled(all)).get(&item.to_string())?
                });
                below(index.to_string(), item, moved.flatten().unwrap_or(&wanted[index]), false)
            });
            items.collect()
        }
        Value::Object(fields) => {
            let mut originals = None;
            let fields = fields.iter().map(|(key, value)| {
                let original = key.contains('?').then(|| {
                    let all = entries(wanted).keys().map(|it| (it.clone(), it));
                    let original = *originals.get_or_insert_with(|| by_garbled(all)).get(key)?;
                    original.filter(|it| *it == key || !fields.contains_key(*it))
                });
                let key = original.flatten().unwrap_or(key);
                (key.clone(), below(key.clone(), value, &wanted[key], original == Some(None)))
            });
            fields.collect()
        }
        _ => deployed.clone(),
    }
}

/// Each item under its text as CloudFormation returns it; `None` where several read the same.
fn by_garbled<T>(items: impl Iterator<Item = (String, T)>) -> HashMap<String, Option<T>> {
    let mut all = HashMap::new();
    for (text, item) in items {
        let entry = all.entry(text.chars().map(garble).collect());
        entry.and_modify(|known| *known = None).or_insert(Some(item));
    }
    all
}

fn has_question_mark(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains('?'),
        Value::Array(items) => items.iter().any(has_question_mark),
        Value::Object(fields) => {
            fields.iter().any(|(key, it)| key.contains('?') || has_question_mark(it))
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn text_is_restored_in_values_and_keys() {
        let wanted = json!({ "Description": "注文 🙂?", "Metadata": { "名前": ["é", "why?"] } });
        let deployed = json!({ "Description": "?? ??", "Metadata": { "??": ["?", "why?"] } });
        assert_eq!(restore_text(&deployed, &wanted), wanted);
        assert_eq!(doubtful_text(&deployed, &wanted), [""; 0]);
    }

    #[test]
    fn an_item_is_found_after_its_list_has_grown() {
        let wanted = json!(["new", { "Sid": "注文" }]);
        assert_eq!(restore_text(&json!([{ "Sid": "??" }]), &wanted), json!([{ "Sid": "注文" }]));
    }

    #[test]
    fn a_question_mark_that_the_app_does_not_explain_is_doubtful() {
        let wanted = json!({ "A": "注文書", "B": { "東": 1, "西": 2 }, "C": "changed" });
        let deployed = json!({ "A": "??", "B": { "?": 1 }, "C": "old", "D": ["?"] });
        assert_eq!(restore_text(&deployed, &wanted), deployed);
        assert_eq!(doubtful_text(&deployed, &wanted), ["/A", "/B/?", "/D/0"]);
    }
}
