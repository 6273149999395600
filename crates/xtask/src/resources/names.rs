//! Rust names for the specification's.

const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub \
    ref return static struct trait true try type typeof unsafe unsized use virtual where while yield";

/// Keywords that have no raw form, and the names that the generated code uses itself.
const TAKEN: [&str; 6] = ["crate", "self", "super", "new", "named", "cfn"];
const TAKEN_TYPES: [&str; 5] = ["Self", "String", "Vec", "Dict", "Json"];

/// `KMSMasterKeyID` is `kms_master_key_id`, and `NotificationARNs` is `notification_arns`.
pub fn snake_case(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    let is_small = |index: usize| letters.get(index).is_some_and(char::is_ascii_lowercase);
    let mut spaced = String::new();
    for (index, letter) in letters.iter().enumerate() {
        if index > 0 && letter.is_ascii_uppercase() {
            let is_plural = letters.get(index + 1) == Some(&'s') && !is_small(index + 2);
            if !letters[index - 1].is_ascii_uppercase() || (is_small(index + 1) && !is_plural) {
                spaced.push(' ');
            }
        }
        spaced.push(if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { ' ' });
    }
    spaced.split_whitespace().collect::<Vec<_>>().join("_")
}

/// The name of a method, an argument or a module.
pub fn identifier(name: &str) -> String {
    let name = snake_case(name);
    if TAKEN.contains(&name.as_str()) {
        format!("{name}_")
    } else if KEYWORDS.split(' ').any(|keyword| keyword == name) {
        format!("r#{name}")
    } else {
        name
    }
}

pub fn type_name(name: &str) -> String {
    if TAKEN_TYPES.contains(&name) { format!("{name}Property") } else { name.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::identifier;

    #[test]
    fn splits_at_humps_and_keeps_acronyms_whole() {
        let cases = [
            ("KMSMasterKeyID", "kms_master_key_id"),
            ("NotificationARNs", "notification_arns"),
            ("S3Key", "s3_key"),
            ("Endpoint.Address", "endpoint_address"),
            ("Type", "r#type"),
            ("Self", "self_"),
        ];
        for (name, expected) in cases {
            assert_eq!(identifier(name), expected);
        }
    }
}
