//! Marking an assembly whose validation Kumiki skipped, so that it is never taken for a checked
//! one, and validating it when a later command needs the report.
//!
//! The mark is white space at the end of the manifest. Every reader ignores it, it goes along
//! when the folder is copied, and the next synthesis by any CLI removes it.

use std::io::{self, Write};
use std::path::Path;

use kumiki_assembly::{Assembly, MANIFEST_FILE, VALIDATION_REPORT_FILE};
use kumiki_platform::{read_text, write_atomic};

use crate::app::{Extras, Run};
use crate::{App, Bundling, ContextFile, Driver, Error, Validation};

const MARK: &str = "\n\t\n\t\n";
/// A library that validates by default lists this feature flag in its manifest.
const FLAG: &str = "@aws-cdk/core:validateAgainstDefaultRules";

/// Whether the library that wrote the assembly has a validation of its own.
pub(crate) fn can_validate(output: &Path) -> io::Result<bool> {
    Ok(read_text(&output.join(MANIFEST_FILE))?.contains(FLAG))
}

/// The caller holds the write lock.
pub(crate) fn mark(output: &Path) -> io::Result<()> {
    if !can_validate(output)? {
        return Ok(());
    }
    let mut manifest = fs_err::OpenOptions::new().append(true).open(output.join(MANIFEST_FILE))?;
    manifest.write_all(MARK.as_bytes())
}

pub(crate) fn is_marked(output: &Path) -> bool {
    std::fs::read(output.join(MANIFEST_FILE)).is_ok_and(|text| text.ends_with(MARK.as_bytes()))
}

/// Gives a marked `assembly` its report, by running `app` into another folder. The report counts
/// only if that run writes the very same templates; otherwise the mark stays.
pub async fn validate_late(
    assembly: &Assembly,
    app: &App,
    driver: &impl Driver,
) -> Result<(), Error> {
    let scratch = tempfile::Builder::new().prefix("kumiki-validation").tempdir()?;
    let (output, validation) = (scratch.path().into(), Validation::Needed);
    let app = App { output, bundling: Bundling::None, validation, ..app.clone() };
    let context = app.context.merge(&ContextFile::load(&app.project)?.values);
    let Run::Succeeded(again, _) = app.run(context, Extras::default(), driver).await? else {
        return Ok(());
    };
    if templates(&again)? != templates(assembly)? {
        return Ok(());
    }
    // The report comes first, so that no other reader finds neither it nor the mark.
    let (report, folder) = (scratch.path().join(VALIDATION_REPORT_FILE), assembly.directory());
    if report.exists() {
        write_atomic(&folder.join(VALIDATION_REPORT_FILE), fs_err::read(report)?)?;
    }
    let manifest = folder.join(MANIFEST_FILE);
    Ok(write_atomic(&manifest, read_text(&manifest)?.trim_end_matches(MARK))?)
}

fn templates(assembly: &Assembly) -> Result<Vec<(&str, &serde_json::Value)>, Error> {
    assembly.stacks().iter().map(|stack| Ok((&*stack.id, stack.template()?))).collect()
}
