//! What constructs record about themselves: logical ids, annotations, legacy assets.

use std::path::PathBuf;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::error::{Error, read_json};

pub(crate) const ASSET: &str = "aws:cdk:asset";
pub(crate) const LOGICAL_ID: &str = "aws:cdk:logicalId";
pub(crate) const CREATION_STACK: &str = "aws:cdk:creationStack";

/// Entries by construct path. Paths begin with `/`.
pub type Metadata = IndexMap<String, Vec<MetadataEntry>>;

/// One entry, kept as written so that it can be shown as written.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(transparent)]
pub struct MetadataEntry(Map<String, Value>);

impl MetadataEntry {
    /// The entry's `type`, such as `aws:cdk:warning`.
    pub fn kind(&self) -> &str {
        self.0.get("type").and_then(Value::as_str).unwrap_or_default()
    }

    pub fn data(&self) -> &Value {
        self.0.get("data").unwrap_or(&Value::Null)
    }

    /// The call stack that added the entry, innermost frame first.
    pub fn trace(&self) -> impl Iterator<Item = &str> {
        self.0.get("trace").into_iter().flat_map(strings)
    }
}

/// The strings in a JSON array.
pub(crate) fn strings(array: &Value) -> impl Iterator<Item = &str> {
    array.as_array().into_iter().flatten().filter_map(Value::as_str)
}

pub(crate) fn of_kind<'a>(
    metadata: &'a Metadata,
    kind: &'a str,
) -> impl Iterator<Item = (&'a str, &'a MetadataEntry)> {
    metadata
        .iter()
        .flat_map(|(path, entries)| entries.iter().map(move |entry| (path.as_str(), entry)))
        .filter(move |(_, entry)| entry.kind() == kind)
}

/// Where a stack's metadata is, before anyone has asked for it.
#[derive(Clone, Debug, Default)]
pub(crate) struct MetadataSource {
    pub manifest: PathBuf,
    pub inline: Option<Box<RawValue>>,
    pub side_file: Option<PathBuf>,
}

impl MetadataSource {
    pub fn read(&self) -> Result<Metadata, Error> {
        let mut metadata = match &self.side_file {
            Some(file) => read_json(file)?,
            None => Metadata::new(),
        };
        if let Some(inline) = &self.inline {
            let inline: Metadata = serde_json::from_str(inline.get()).map_err(|error| {
                Error::invalid(&self.manifest, format!("a stack's metadata is unusable: {error}"))
            })?;
            for (path, entries) in inline {
                metadata.entry(path).or_default().extend(entries);
            }
        }
        Ok(metadata)
    }
}
