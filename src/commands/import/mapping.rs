//! Which existing resource each new logical id stands for: from a mapping, or by asking.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use indexmap::IndexMap;
use kumiki_platform::{closest, js_json, write_atomic};
use serde_json::{Value, json};

use crate::hint::Hint;
use crate::ui::{Ui, clean};

/// The properties that identify a resource, such as `BucketName`, with their values.
pub type Identifier = IndexMap<String, String>;

/// Identifiers by logical id.
pub type Mapping = IndexMap<String, Identifier>;

/// A resource that the app declares and the stack lacks.
pub struct Candidate<'a> {
    pub logical_id: &'a str,
    /// The construct path, or else the logical id.
    pub name: &'a str,
    pub definition: &'a Value,
}

impl Candidate<'_> {
    pub fn resource_type(&self) -> &str {
        self.definition["Type"].as_str().unwrap_or_default()
    }

    fn label(&self) -> String {
        clean(&format!("{} ({})", self.name, self.resource_type()))
    }
}

/// Checks the shape of a mapping. `source` says where it came from.
pub fn parse(mapping: &Value, source: &str) -> Result<Mapping> {
    let malformed = |place: &str| {
        anyhow!("{source}: {place} is not an object of the right form")
            .hint(r#"a mapping looks like {"MyBucket": {"BucketName": "my-bucket"}}"#)
    };
    let entries = mapping.as_object().ok_or_else(|| malformed("the mapping"))?;
    let mut parsed = Mapping::new();
    for (logical_id, identifier) in entries {
        let identifier = serde_json::from_value::<Identifier>(identifier.clone()).ok();
        let identifier = identifier.filter(|identifier| !identifier.is_empty());
        let identifier =
            identifier.ok_or_else(|| malformed(&format!("the entry `{logical_id}`")))?;
        parsed.insert(logical_id.clone(), identifier);
    }
    Ok(parsed)
}

pub fn write(path: &Path, mapping: &Mapping) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs_err::create_dir_all(folder)?;
    }
    write_atomic(path, js_json(&json!(mapping), 2) + "\n").context("cannot record the mapping")
}

/// The entries of `mapping` that name a candidate. An entry for a resource that is already in
/// the stack is no mistake, so that an import can be run again; `declared` has those too.
pub fn select(
    ui: &Ui,
    mut mapping: Mapping,
    candidates: &[Candidate],
    declared: &Value,
) -> Result<Mapping> {
    let mut chosen = Mapping::new();
    for candidate in candidates {
        match mapping.swap_remove(candidate.logical_id) {
            Some(identifier) => {
                ui.info(format!("{}: importing {}", candidate.label(), describe(&identifier)));
                chosen.insert(candidate.logical_id.to_owned(), identifier);
            }
            None => ui.info(format!("{}: not in the mapping, skipped", candidate.label())),
        }
    }
    let unknown: Vec<_> = mapping.keys().filter(|id| declared.get(id).is_none()).collect();
    for id in &unknown {
        let near = closest(id, candidates.iter().map(|candidate| candidate.logical_id));
        let advice = near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
        ui.warn(clean(&format!("the mapping names `{id}`, which the stack lacks{advice}")));
    }
    if chosen.is_empty() && !unknown.is_empty() {
        bail!("the mapping names none of the stack's new resources");
    }
    Ok(chosen)
}

/// Asks about each candidate in turn.
pub async fn ask(ui: &Ui, candidates: &[Candidate<'_>]) -> Result<Mapping> {
    let mut chosen = Mapping::new();
    for candidate in candidates {
        match ask_about(ui, candidate).await? {
            Some(identifier) => drop(chosen.insert(candidate.logical_id.to_owned(), identifier)),
            None => ui.info(format!("{}: skipped", candidate.label())),
        }
    }
    Ok(chosen)
}

async fn ask_about(ui: &Ui, candidate: &Candidate<'_>) -> Result<Option<Identifier>> {
    let label = candidate.label();
    let row = kumiki_diff::table::lookup(candidate.resource_type());
    let properties: Vec<&str> = row.iter().flat_map(|row| row.primary_identifier()).collect();
    if properties.is_empty() {
        ui.warn(format!(
            "{label}: this type's identifier is unknown; give it in --resource-mapping"
        ));
        return Ok(None);
    }
    let declared = |property: &str| candidate.definition["Properties"][property].as_str();
    let from_app =
        properties.iter().map(|&name| Some((name.to_owned(), declared(name)?.to_owned())));
    if let Some(identifier) = from_app.collect::<Option<Identifier>>() {
        let wanted = ui.confirm(&format!("{label}: import {}?", describe(&identifier))).await?;
        return Ok(wanted.then_some(identifier));
    }

    let mut identifier = Identifier::new();
    for property in properties {
        let if_empty = declared(property).map_or("skip".to_owned(), |value| format!("use {value}"));
        let answer = ui.input(&format!("{label}: enter {property} (empty to {if_empty}):")).await?;
        let answer = Some(answer.as_str()).filter(|answer| !answer.is_empty());
        let Some(value) = answer.or(declared(property)) else { return Ok(None) };
        identifier.insert(property.to_owned(), value.to_owned());
    }
    Ok(Some(identifier))
}

fn describe(identifier: &Identifier) -> String {
    let pairs: Vec<_> = identifier.iter().map(|(name, value)| format!("{name}={value}")).collect();
    clean(&pairs.join(", "))
}
