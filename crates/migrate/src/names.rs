//! Variables and construct ids for a template's logical ids.

use std::collections::HashSet;

/// Rust's keywords, and the variables that the stack's function has already.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut null override \
    priv pub ref return scope self stack static struct super trait true try type typeof unsafe \
    unsized use virtual where while yield";
const HASH_LENGTH: usize = 8;

pub struct Names {
    variables: HashSet<String>,
    ids: HashSet<String>,
}

impl Default for Names {
    fn default() -> Self {
        // The library leaves the id `Default` out of logical ids.
        let ids = HashSet::from(["Default".to_owned()]);
        Self { variables: RESERVED.split(' ').map(String::from).collect(), ids }
    }
}

impl Names {
    /// Whether a construct can have this logical id.
    pub fn allows(logical_id: &str) -> bool {
        (1..=255).contains(&logical_id.len())
            && logical_id.chars().all(|c| c.is_ascii_alphanumeric())
    }

    /// Sections may share a logical id, but constructs not their id. Logical ids omit punctuation.
    pub fn id(&mut self, logical_id: &str) -> String {
        let mut id = logical_id.to_owned();
        while !self.ids.insert(id.clone()) {
            id.push('_');
        }
        id
    }

    /// `ApiVPCEndpoint5E5E9B64` is `api_vpc_endpoint`.
    pub fn variable(&mut self, logical_id: &str) -> String {
        let (start, end) = logical_id.split_at(logical_id.len().saturating_sub(HASH_LENGTH));
        let is_hash = !start.is_empty() && end.chars().all(|c| matches!(c, '0'..='9' | 'A'..='F'));
        let letters = if is_hash { start } else { logical_id }.as_bytes();
        let mut name = String::from(if letters[0].is_ascii_digit() { "id_" } else { "" });
        for (index, letter) in letters.iter().enumerate() {
            let ends_acronym = || letters.get(index + 1).is_some_and(u8::is_ascii_lowercase);
            if index > 0
                && letter.is_ascii_uppercase()
                && (!letters[index - 1].is_ascii_uppercase() || ends_acronym())
            {
                name.push('_');
            }
            name.push(letter.to_ascii_lowercase().into());
        }
        let (mut variable, mut number) = (name.clone(), 1);
        while !self.variables.insert(variable.clone()) {
            number += 1;
            variable = format!("{name}_{number}");
        }
        variable
    }
}
