//! The settings that say what stops a deploy or fails a diff.

use anyhow::{Context, Result};
use kumiki_diff::{AcceptedRisk, Levels};
use serde::Deserialize;

use super::Settings;

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a level or a list of levels")]
enum Written {
    One(String),
    Many(Vec<String>),
}

impl Settings {
    /// The levels at a key of the settings files.
    pub fn levels(&self, key: &str) -> Result<Option<Levels>> {
        let text = self.files.get(key)?.map(|written| match written {
            Written::One(text) => text,
            Written::Many(words) => words.join(","),
        });
        let levels = text.map(|text| text.parse()).transpose();
        levels.with_context(|| format!("the setting `{key}` is wrong"))
    }

    /// Those of the settings files, and those that were `given` by flag.
    pub fn accepted_risks(&self, given: &[AcceptedRisk]) -> Result<Vec<AcceptedRisk>> {
        const KEY: &str = "kumiki.acceptRisks";
        let written: Vec<String> = self.files.get(KEY)?.unwrap_or_default();
        let stored = written.iter().map(|text| text.parse());
        let all = stored.chain(given.iter().cloned().map(Ok)).collect::<Result<_, _>>();
        all.with_context(|| format!("the setting `{KEY}` is wrong"))
    }
}
