//! Marking an assembly whose validation Kumiki skipped, so that it is never taken for a checked one.
//!
//! The mark is white space at the end of the manifest. Every reader ignores it, it goes along
//! when the folder is copied, and the next synthesis by any CLI removes it.

use std::io::{self, Write};
use std::path::Path;

use kumiki_assembly::MANIFEST_FILE;

const MARK: &str = "\n\t\n\t\n";
/// A library that validates by default lists this feature flag in its manifest.
const FLAG: &str = "@aws-cdk/core:validateAgainstDefaultRules";

/// The caller holds the write lock.
pub(crate) fn mark(output: &Path) -> io::Result<()> {
    let manifest = output.join(MANIFEST_FILE);
    if !kumiki_platform::read_text(&manifest)?.contains(FLAG) {
        return Ok(());
    }
    fs_err::OpenOptions::new().append(true).open(manifest)?.write_all(MARK.as_bytes())
}

pub(crate) fn is_marked(output: &Path) -> bool {
    std::fs::read(output.join(MANIFEST_FILE)).is_ok_and(|text| text.ends_with(MARK.as_bytes()))
}
