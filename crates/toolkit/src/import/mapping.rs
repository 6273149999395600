//! Which existing resource each new logical id stands for: from a mapping, or by asking.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use kumiki_deploy::{Candidate, Identifier, Mapping};
use kumiki_platform::{closest, js_json, write_atomic};
use serde_json::{Value, json};

use crate::{Error, Notice, Question, Toolkit};

/// Checks the shape of a mapping. `from` says where it came from.
pub fn parse_mapping(mapping: &Value, from: &str) -> Result<Mapping, Error> {
    let malformed = |place: String| Error::BadMapping { from: from.to_owned(), place };
    let entries = mapping.as_object().ok_or_else(|| malformed("the mapping".to_owned()))?;
    let mut parsed = Mapping::new();
    for (logical_id, identifier) in entries {
        let identifier = serde_json::from_value::<Identifier>(identifier.clone()).ok();
        let identifier = identifier.filter(|identifier| !identifier.is_empty());
        let identifier =
            identifier.ok_or_else(|| malformed(format!("the entry `{logical_id}`")))?;
        parsed.insert(logical_id.clone(), identifier);
    }
    Ok(parsed)
}

pub(super) fn write(path: &Path, mapping: &Mapping) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs_err::create_dir_all(folder)?;
    }
    write_atomic(path, js_json(&json!(mapping), 2) + "\n").context("cannot record the mapping")
}

impl Toolkit {
    /// The entries of `mapping` that name a candidate. An entry for a resource that is already in
    /// the stack is no mistake, so that an import can be run again; `declared` has those too.
    pub(super) fn pick_mapped(
        &self,
        mapping: &Mapping,
        candidates: &[Candidate],
        declared: &Value,
    ) -> Result<Mapping> {
        let mut chosen = Mapping::new();
        for candidate in candidates {
            match mapping.get(candidate.logical_id) {
                Some(identifier) => {
                    self.notice(Notice::Importing(candidate, identifier));
                    chosen.insert(candidate.logical_id.to_owned(), identifier.clone());
                }
                None => self.notice(Notice::NotInMapping(candidate)),
            }
        }
        let unknown: Vec<_> = mapping.keys().filter(|id| declared.get(id).is_none()).collect();
        for id in &unknown {
            let meant = closest(id, candidates.iter().map(|candidate| candidate.logical_id));
            let meant = meant.map(|meant| format!("`{meant}`"));
            self.notice(Notice::UnknownLogicalId { id, meant: meant.as_deref() });
        }
        ensure!(
            !chosen.is_empty() || unknown.is_empty(),
            "the mapping names none of the stack's new resources"
        );
        Ok(chosen)
    }

    /// Asks about each candidate in turn.
    pub(super) async fn ask_for_mapping(&self, candidates: &[Candidate<'_>]) -> Result<Mapping> {
        let mut chosen = Mapping::new();
        for candidate in candidates {
            match self.ask_about(candidate).await? {
                Some(identifier) => {
                    drop(chosen.insert(candidate.logical_id.to_owned(), identifier))
                }
                None => self.notice(Notice::NotImported(candidate)),
            }
        }
        Ok(chosen)
    }

    async fn ask_about(&self, candidate: &Candidate<'_>) -> Result<Option<Identifier>> {
        let row = kumiki_template::table::lookup(candidate.resource_type());
        let properties: Vec<&str> = row.iter().flat_map(|row| row.primary_identifier()).collect();
        if properties.is_empty() {
            self.notice(Notice::UnknownIdentifier(candidate));
            return Ok(None);
        }
        let declared = |property: &str| candidate.definition["Properties"][property].as_str();
        let from_app =
            properties.iter().map(|&name| Some((name.to_owned(), declared(name)?.to_owned())));
        if let Some(identifier) = from_app.collect::<Option<Identifier>>() {
            return Ok(self
                .confirm(Question::Import(candidate, &identifier))
                .await?
                .then_some(identifier));
        }

        let mut identifier = Identifier::new();
        for property in properties {
            let default = declared(property);
            let answer = self
                .host
                .ask(Question::Identifier { candidate, property, default })
                .await?
                .into_text();
            let Some(value) = Some(answer.as_str()).filter(|it| !it.is_empty()).or(default) else {
                return Ok(None);
            };
            identifier.insert(property.to_owned(), value.to_owned());
        }
        Ok(Some(identifier))
    }
}
