//! The names that templates and parameters mention.
//!
//! A template can spell an asset's location in any number of ways, but not without its hash. So
//! this keeps every hash and every word, and in doubt an asset counts as used.

use std::collections::HashSet;

const HASH_LENGTH: usize = 64;

#[derive(Default)]
pub(crate) struct References(HashSet<String>);

impl References {
    pub(crate) fn add(&mut self, text: &str) {
        for name in words(text).chain(hashes(text)).chain(words_after_escapes(text)) {
            if !self.0.contains(name) {
                self.0.insert(name.to_owned());
            }
        }
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// Whether a key, tag or digest is mentioned: by a hash in it, else by its longest word.
    pub(crate) fn mention(&self, name: &str) -> bool {
        let mut hashes = hashes(name).peekable();
        if hashes.peek().is_some() {
            return hashes.any(|hash| self.0.contains(hash));
        }
        let base = name.rsplit('/').next().unwrap_or(name);
        let stem = base.split('.').next().unwrap_or(base);
        words(stem).max_by_key(|word| word.len()).is_none_or(|word| self.0.contains(word))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

/// `name` in `\nname` and in `%2Fname`.
fn words_after_escapes(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices(['\\', '%']).filter_map(|(at, mark)| {
        let after = text.get(at + if mark == "%" { 3 } else { 2 }..)?;
        after.split(|letter: char| !letter.is_ascii_alphanumeric()).next()
    })
}

/// Every 64 hex digits in a row: a prefix can run into a hash. Long runs are data, not names.
fn hashes(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|letter: char| !letter.is_ascii_hexdigit());
    runs.filter(|run| (HASH_LENGTH..=4 * HASH_LENGTH).contains(&run.len())).flat_map(|run| {
        (0..=run.len() - HASH_LENGTH).map(move |start| &run[start..start + HASH_LENGTH])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_asset_is_found_however_its_location_is_spelt() {
        let hash = "0123456789abcdef".repeat(4);
        for text in [
            format!(r#"{{"S3Key": "{hash}.zip"}}"#),
            format!(r#"{{"Fn::Join": ["", ["assets/", "{hash}", ".zip"]]}}"#),
            format!("assets/||{hash}.zip"),
            format!("https://host/cafe%2F{hash}.zip"),
        ] {
            let mut references = References::default();
            references.add(&text);
            assert!(references.mention(&format!("assets/{hash}.zip")), "{text}");
            assert!(!references.mention(&format!("assets/{}.zip", "f".repeat(64))), "{text}");
        }
    }

    #[test]
    fn a_name_without_a_hash_is_found_by_its_stem() {
        let mut references = References::default();
        references.add(r"s3://bucket/data/my-report.csv and\nsetup.sh");
        assert!(references.mention("data/my-report.csv") && references.mention("setup.sh"));
        assert!(references.mention("木.txt"));
        assert!(!references.mention("data/other.csv"));
    }
}
