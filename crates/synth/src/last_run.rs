//! Keeping what an earlier or unfinished run wrote from passing for the app's assembly.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::Path;

use kumiki_assembly::{MANIFEST_FILE, VALIDATION_REPORT_FILE};
use serde::de::IgnoredAny;

pub(crate) const ERROR_FILE: &str = "error.txt";
pub(crate) const COUNTERS_FILE: &str = "performance-counters.json";

/// The folder of a run whose result has not passed its type check or been marked yet. If the run
/// fails or is stopped before that, what the app wrote must not pass for an assembly.
pub(crate) struct Unchecked<'a>(Option<&'a Path>);

impl<'a> Unchecked<'a> {
    pub fn new(output: &'a Path) -> Self {
        Self(Some(output))
    }

    pub fn keep(mut self) {
        self.0 = None;
    }
}

impl Drop for Unchecked<'_> {
    fn drop(&mut self) {
        if let Some(Err(error)) = self.0.map(forget_last_run) {
            tracing::debug!("cannot remove the unchecked assembly: {error}");
        }
    }
}

/// Removes the files of an earlier run that would pass for the result of the next. The caller
/// holds the write lock.
pub fn forget_last_run(output: &Path) -> io::Result<()> {
    let manifest = output.join(MANIFEST_FILE);
    if is_someone_elses(&manifest) {
        return Err(io::Error::other(format!(
            "{} is not a cloud assembly's manifest, and would be overwritten; choose an output \
             folder that holds nothing else",
            manifest.display()
        )));
    }
    for name in [MANIFEST_FILE, VALIDATION_REPORT_FILE, ERROR_FILE, COUNTERS_FILE] {
        match fs_err::remove_file(output.join(name)) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    Ok(())
}

/// Whether `manifest` is a JSON object with none of the keys that make an assembly's, such as a
/// template or a web app's manifest. An assembly with no stacks may have only a version.
fn is_someone_elses(manifest: &Path) -> bool {
    const KEYS: [&str; 3] = ["artifacts", "minimumCliVersion", "missing"];
    let text = kumiki_platform::read_text(manifest).unwrap_or_default();
    serde_json::from_str::<HashMap<String, IgnoredAny>>(&text).is_ok_and(|keys| {
        !KEYS.iter().any(|key| keys.contains_key(*key)) && keys.keys().any(|key| key != "version")
    })
}
