use std::path::{Path, PathBuf};

use kumiki_platform::JsonError;
use serde::de::DeserializeOwned;

use crate::SCHEMA_MAJOR;

/// Why an assembly, or a part of it that is read on demand, cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{} holds no cloud assembly: it has no manifest.json", .directory.display())]
    NoManifest { directory: PathBuf },

    /// A file is absent, or is not JSON.
    #[error(transparent)]
    Read(#[from] JsonError),

    #[error("{}: {problem}", .file.display())]
    Invalid { file: PathBuf, problem: String },

    #[error(
        "{} has schema version {version} and uses what version {SCHEMA_MAJOR} does not define: {}",
        .file.display(),
        .unknown.join(", ")
    )]
    NewerSchema { file: PathBuf, version: String, unknown: Vec<String> },
}

impl Error {
    pub(crate) fn invalid(file: &Path, problem: impl Into<String>) -> Self {
        Self::Invalid { file: file.to_owned(), problem: problem.into() }
    }
}

pub(crate) fn read_json<T: DeserializeOwned>(file: &Path) -> Result<T, Error> {
    let text = kumiki_platform::read_text(file).map_err(JsonError::from)?;
    serde_json::from_str(&text).map_err(|error| match kumiki_platform::parse_json(&text, file) {
        Err(syntax) => syntax.into(),
        Ok(_) => Error::invalid(file, error.to_string()),
    })
}
