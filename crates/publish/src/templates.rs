//! Making sure that the template that is uploaded is the one that was planned and approved.
//!
//! An object is never uploaded twice, so the wrong bytes under a template's hash would be deployed
//! by everyone from then on. A template is therefore read once, checked, and sent from memory.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use kumiki_assembly::{AssetManifest, NestedTemplates, Stack};
use kumiki_platform::{js_json, parse_json, read_text};
use kumiki_template::parse_deployed;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::Error;

/// A template's text, as it was when it was checked.
#[derive(Debug)]
pub(crate) struct Template {
    pub text: String,
    /// The hash that its key must hold, if that is not the one in the manifest.
    true_hash: Option<String>,
}

impl Template {
    /// `location`, a key or a URL that holds the asset's `id`, as it is for this text.
    pub(crate) fn locate(&self, location: &str, id: &str) -> String {
        location.replace(id, self.true_hash.as_deref().unwrap_or(id))
    }
}

/// The templates that have been checked, by file and asset id.
#[derive(Default)]
pub(crate) struct Templates(Mutex<HashMap<(PathBuf, String), Arc<Template>>>);

impl Templates {
    /// The asset `id`, which is at `file`, if that is a template. A legacy asset has no manifest.
    pub(crate) fn get(
        &self,
        stack: &Stack,
        manifest: Option<&AssetManifest>,
        id: &str,
        file: &Path,
    ) -> Result<Option<Arc<Template>>, Error> {
        // One that is missing is reported as any asset is, and only if it has to be uploaded.
        if !is_template(file) || !file.is_file() {
            return Ok(None);
        }
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (file.to_owned(), id.to_owned());
        if let Some(template) = known().get(&key) {
            return Ok(Some(template.clone()));
        }
        let template = Arc::new(check(stack, manifest, id, file)?);
        Ok(Some(known().entry(key).or_insert(template).clone()))
    }
}

pub(crate) fn is_template(file: &Path) -> bool {
    file.to_string_lossy().ends_with(".template.json")
}

fn check(
    stack: &Stack,
    manifest: Option<&AssetManifest>,
    id: &str,
    file: &Path,
) -> Result<Template, Error> {
    let text = read_text(file)?;
    let value = parse_json(&text, file).ok();
    let is_root = stack.template_file.as_deref() == Some(file);
    // The stack keeps each template as it was first read, which is by the plan.
    let has_changed = match is_root {
        true => value.as_ref() != Some(stack.template()?),
        false => (stack.nested_templates().ok().and_then(|nested| find(nested, file)))
            .is_some_and(|planned| parse_deployed(&text).ok().as_ref() != Some(planned)),
    };
    if has_changed {
        return Err(Error::TemplateChanged(file.to_owned()));
    }
    let is_hash = id.len() == 64 && id.bytes().all(|digit| digit.is_ascii_hexdigit());
    let Some(manifest) = manifest.filter(|_| is_hash && !has_hash(&text, value.as_ref(), id))
    else {
        return Ok(Template { text, true_hash: None });
    };
    // A script that edits the assembly leaves the old hash in the manifest. Only we give
    // CloudFormation the key of a stack's own template, so that can go under its true hash.
    if is_root {
        let true_hash = sha256(&text);
        tracing::debug!("{} was edited, so its key holds {true_hash}, not {id}", file.display());
        return Ok(Template { text, true_hash: Some(true_hash) });
    }
    // The parent names a nested template's key. The library takes that hash before it is done with
    // the template, so another hash is no proof of a change; a later write is.
    let modified = |file: &Path| fs_err::metadata(file)?.modified();
    if modified(file)? > modified(&manifest.file)? || !read_text(&manifest.file)?.contains(id) {
        return Err(Error::TemplateChanged(file.to_owned()));
    }
    Ok(Template { text, true_hash: None })
}

fn find<'a>(nested: &'a NestedTemplates, file: &Path) -> Option<&'a Value> {
    nested
        .values()
        .find_map(|it| if it.file == file { Some(&*it.template) } else { find(&it.nested, file) })
}

/// aws-cdk-lib hashes a nested template without indentation, and a stack's own as it writes it,
/// with one space. Printing the value again also undoes a change of line endings.
fn has_hash(text: &str, value: Option<&Value>, hash: &str) -> bool {
    sha256(text) == hash
        || value.is_some_and(|value| [0, 1].iter().any(|it| sha256(&js_json(value, *it)) == hash))
}

fn sha256(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}
