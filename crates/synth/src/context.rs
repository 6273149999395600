//! The sources of context, and the one file among them that is written.

use std::path::Path;

use kumiki_platform::{JsonError, js_json, lock_folder, parse_json, read_text, write_atomic};
use serde_json::{Map, Value, json};

use crate::Error;

/// Where answers to lookups are kept, in the project's directory.
pub const CONTEXT_FILE: &str = "cdk.context.json";

/// Marks a value that the app should see but that must not reach the file.
const TRANSIENT: &str = "$dontSaveContext";

/// The context that people write themselves.
#[derive(Clone, Debug, Default)]
pub struct ContextSources {
    pub command_line: Map<String, Value>,
    pub project: Map<String, Value>,
    pub user: Map<String, Value>,
}

impl ContextSources {
    /// What the app sees. The command line wins over the project, that over `saved`, and that
    /// over the user's defaults; objects under one key are combined.
    pub fn merge(&self, saved: &Map<String, Value>) -> Map<String, Value> {
        let mut merged = self.user.clone();
        for source in [saved, &self.project, &self.command_line] {
            merge_into(&mut merged, source);
        }
        merged
    }

    /// Whether removing `key` from the context file would still leave it set.
    pub fn contains(&self, key: &str) -> bool {
        [&self.command_line, &self.project, &self.user].iter().any(|map| map.contains_key(key))
    }
}

fn merge_into(target: &mut Map<String, Value>, source: &Map<String, Value>) {
    for (key, value) in source {
        match (target.get_mut(key), value) {
            (Some(Value::Object(below)), Value::Object(above)) => merge_into(below, above),
            _ => drop(target.insert(key.clone(), value.clone())),
        }
    }
}

/// The contents of [`CONTEXT_FILE`].
#[derive(Clone, Debug, Default)]
pub struct ContextFile {
    /// In the file's order, which new keys extend.
    pub values: Map<String, Value>,
    /// The file exists and holds only white space, as after an interrupted write or a `touch`.
    pub is_blank: bool,
}

impl ContextFile {
    /// An absent or blank file holds nothing.
    pub fn load(project: &Path) -> Result<Self, Error> {
        let file = &project.join(CONTEXT_FILE);
        let text = match read_text(file).map_err(JsonError::from) {
            Err(error) if error.is_not_found() => return Ok(Self::default()),
            text => text?,
        };
        if text.trim().is_empty() {
            return Ok(Self { values: Map::new(), is_blank: true });
        }
        match parse_json(&text, file)? {
            Value::Object(values) => Ok(Self { values, is_blank: false }),
            _ => Err(Error::ContextNotAnObject { file: file.to_owned() }),
        }
    }

    /// Replaces the file, whatever it holds.
    pub fn save(self, project: &Path) -> Result<(), Error> {
        let _turn = lock(project);
        self.write(project)
    }

    /// Changes the file as it is now, so that what others wrote during a slow lookup is kept.
    pub fn update(
        project: &Path,
        change: impl FnOnce(&mut Map<String, Value>),
    ) -> Result<(), Error> {
        let _turn = lock(project);
        let mut file = Self::load(project)?;
        change(&mut file.values);
        file.write(project)
    }

    /// Writes in one step, with the bytes that the official CLI would write.
    fn write(mut self, project: &Path) -> Result<(), Error> {
        self.values.retain(|_, value| value[TRANSIENT] != true);
        let text = js_json(&Value::Object(self.values), 2) + "\n";
        Ok(write_atomic(&project.join(CONTEXT_FILE), text)?)
    }
}

/// Makes writers take turns. Each write replaces the file, so the lock is on its real folder.
fn lock(project: &Path) -> Option<std::fs::File> {
    let file = project.join(CONTEXT_FILE);
    lock_folder(file.canonicalize().unwrap_or(file).parent()?)
}

/// What the app is given in place of the answer to a lookup that failed.
pub(crate) fn provider_error(message: &str) -> Value {
    json!({"$providerError": message, TRANSIENT: true})
}
