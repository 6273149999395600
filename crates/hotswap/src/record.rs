//! The record of what has been swapped since CloudFormation last had its way.
//!
//! It is two files. The official CLI's cache holds the live templates, and is kept up so that both
//! CLIs can take turns. That file cannot tell when it has gone stale, and the official CLI deletes
//! it even in a deployment that undoes nothing. So a journal beside it lists each swapped
//! property, with which stack it is about and when that last changed.

use std::io;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use indexmap::IndexMap;
use kumiki_assembly::Stack;
use kumiki_aws::Environment;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::deployed::Deployed;
use crate::kinds;
use crate::templates::{Address, Templates, changed_keys, members, type_of};

/// Stands for a live value that is not known. It equals nothing, so both CLIs swap it again.
pub(crate) const UNKNOWN: &str = "(unknown: a hotswap may have changed this)";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Cache {
    deployed_root_template: Value,
    #[serde(default)]
    nested_stacks: IndexMap<String, Templates>,
    /// Absent when the official CLI made the last swap.
    #[serde(default)]
    follows_journal: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Journal {
    stack_id: String,
    changed_at: i64,
    swapped: Vec<Swapped>,
}

/// Both values are template expressions, never evaluated ones, so no secret is stored.
#[derive(Serialize, Deserialize)]
struct Swapped {
    address: Address,
    /// What CloudFormation's template said at the time.
    original: Value,
    live: Value,
}

/// Where one stack's record is.
pub(crate) struct Files {
    cache: PathBuf,
    journal: PathBuf,
}

pub(crate) fn folder(stack: &Stack) -> PathBuf {
    stack.directory.join(".hotswap-cache")
}

impl Files {
    pub fn of(stack: &Stack, environment: &Environment) -> Self {
        let Environment { account, region, .. } = environment;
        let file =
            |ending| folder(stack).join(format!("{}.{account}_{region}{ending}", stack.name));
        Self { cache: file(".json"), journal: file(".kumiki.json") }
    }

    pub fn exist(&self) -> bool {
        self.cache.exists() || self.journal.exists()
    }

    pub fn remove(&self) -> io::Result<()> {
        for path in [&self.cache, &self.journal] {
            match fs_err::remove_file(path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                result => result?,
            }
        }
        Ok(())
    }
}

pub(crate) struct Record {
    files: Files,
    /// CloudFormation's templates.
    deployed: Templates,
    stack_id: String,
    changed_at: i64,
    swapped: IndexMap<Address, Value>,
}

impl Record {
    /// Reads the files, and keeps whatever in them can still be true of the deployed stack.
    pub fn load(files: Files, deployed: &Deployed) -> Self {
        let journal = read::<Journal>(&files.journal).filter(|it| it.stack_id == deployed.id());
        let official = read::<Cache>(&files.cache).filter(|cache| !cache.follows_journal);
        let is_cache_current = written_at(&files.cache) >= Some(deployed.changed_at());
        let mut record = Self {
            files,
            deployed: deployed.templates(),
            stack_id: deployed.id().to_owned(),
            changed_at: deployed.changed_at(),
            swapped: IndexMap::new(),
        };
        if let Some(journal) = journal {
            let is_current = journal.changed_at == record.changed_at && official.is_none();
            record.adopt(journal.swapped, is_current);
        }
        if let Some(Cache { deployed_root_template: template, nested_stacks: nested, .. }) =
            official
        {
            let recorded = Templates { physical_name: None, template, nested };
            let mut swapped = Vec::new();
            infer_swaps(&record.deployed, &recorded, &[], &mut swapped);
            record.adopt(swapped, is_cache_current);
        }
        record
    }

    /// `is_current` says that nothing has touched the stack since the swaps were made.
    fn adopt(&mut self, swapped: Vec<Swapped>, is_current: bool) {
        for Swapped { address, original, live } in swapped {
            // Where CloudFormation has since set another value, the swap is gone. Elsewhere an
            // update may or may not have overwritten it.
            if self.deployed.get(&address) == Some(&original) {
                self.set(address, if is_current { live } else { UNKNOWN.into() });
            }
        }
    }

    /// Notes a property's live value.
    pub fn set(&mut self, address: Address, live: Value) {
        match self.deployed.get(&address) {
            Some(original) if *original != live => self.swapped.insert(address, live),
            _ => self.swapped.swap_remove(&address),
        };
    }

    pub fn addresses(&self) -> impl Iterator<Item = &Address> {
        self.swapped.keys()
    }

    /// The templates that describe what is really running.
    pub fn live(&self) -> Templates {
        let mut live = self.deployed.clone();
        for (address, value) in &self.swapped {
            live.set(address, value.clone());
        }
        live
    }

    pub fn save(&self) -> io::Result<()> {
        if self.swapped.is_empty() {
            return self.remove();
        }
        let swapped = self.swapped.iter().map(|(address, live)| Swapped {
            address: address.clone(),
            original: self.deployed.get(address).cloned().unwrap_or_default(),
            live: live.clone(),
        });
        let (stack_id, changed_at) = (self.stack_id.clone(), self.changed_at);
        write(&self.files.journal, &Journal { stack_id, changed_at, swapped: swapped.collect() })?;
        let Templates { template, nested, .. } = self.live();
        let cache = Cache {
            deployed_root_template: template,
            nested_stacks: nested,
            follows_journal: true,
        };
        write(&self.files.cache, &cache)
    }

    pub fn remove(&self) -> io::Result<()> {
        self.files.remove()
    }
}

fn read<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_value(kumiki_platform::read_json(path).ok()?).ok()
}

fn write(path: &Path, contents: &impl Serialize) -> io::Result<()> {
    path.parent().map(fs_err::create_dir_all).transpose()?;
    kumiki_platform::write_atomic(path, serde_json::to_string_pretty(contents)? + "\n")
}

/// In milliseconds since 1970.
fn written_at(path: &Path) -> Option<i64> {
    let elapsed = path.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
    elapsed.as_millis().try_into().ok()
}

/// The official CLI records the whole template that it was given, including what it could not
/// swap. Only the differences that it could have swapped are believed.
fn infer_swaps(
    deployed: &Templates,
    recorded: &Templates,
    nesting: &[String],
    swapped: &mut Vec<Swapped>,
) {
    for (id, old) in members(&deployed.template["Resources"]) {
        let new = &recorded.template["Resources"][id];
        if old["Type"] != new["Type"] {
            continue;
        }
        let (original, live) = (&old["Properties"], &new["Properties"]);
        for name in changed_keys(original, live) {
            if kinds::can_swap(type_of(old), name) {
                let (resource, property) = (id.clone(), name.to_owned());
                swapped.push(Swapped {
                    address: Address { nesting: nesting.to_vec(), resource, property },
                    original: original[name].clone(),
                    live: live[name].clone(),
                });
            }
        }
        if let (Some(child), Some(recorded)) = (deployed.nested.get(id), recorded.nested.get(id)) {
            infer_swaps(child, recorded, &[nesting, std::slice::from_ref(id)].concat(), swapped);
        }
    }
}
