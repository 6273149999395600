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
use kumiki_aws::stacks::Description;
use kumiki_diff::StackState;
use kumiki_template::entries;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Address, with_values};
use crate::Plan;

const FOLDER: &str = ".hotswap-cache";

/// Stands for a live value that is not known. It equals nothing, so both CLIs swap it again.
pub(super) const UNKNOWN: &str = "(unknown: a hotswap may have changed this)";

/// The live value of each property that differs from CloudFormation's template. These are
/// template expressions, never evaluated ones, so no secret is stored.
#[derive(Clone, Debug, Default)]
pub(crate) struct Record(IndexMap<Address, Value>);

impl Record {
    /// Notes a property's live value. `deployed` is what CloudFormation has.
    pub fn set(&mut self, deployed: &StackState, address: Address, live: Value) {
        match address.value_in(deployed) {
            Some(original) if *original != live => self.0.insert(address, live),
            _ => self.0.shift_remove(&address),
        };
    }

    pub fn forget(&mut self, address: &Address) {
        self.0.shift_remove(address);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Address, &Value)> {
        self.0.iter()
    }

    /// `state` with the live values in place of its own.
    pub fn over(&self, state: &StackState) -> StackState {
        with_values(state, &self.0)
    }

    /// `is_current` says that nothing has touched the stack since the swaps were made.
    fn adopt(&mut self, deployed: &StackState, swapped: Vec<Swapped>, is_current: bool) {
        for Swapped { address, original, live } in swapped {
            // Where CloudFormation has since set another value, the swap is gone. Elsewhere an
            // update may or may not have overwritten it.
            if address.value_in(deployed) == Some(&original) {
                self.set(deployed, address, if is_current { live } else { UNKNOWN.into() });
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Cache {
    deployed_root_template: Value,
    #[serde(default)]
    nested_stacks: IndexMap<String, CachedStack>,
    /// Absent when the official CLI made the last swap.
    #[serde(default)]
    follows_journal: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct CachedStack {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    physical_name: Option<String>,
    deployed_template: Value,
    #[serde(default)]
    nested_stacks: IndexMap<String, CachedStack>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Journal {
    stack_id: String,
    changed_at: i64,
    swapped: Vec<Swapped>,
}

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

impl Files {
    pub fn of(stack: &Stack, environment: &Environment) -> Self {
        let Environment { account, region, .. } = environment;
        let folder = stack.directory.join(FOLDER);
        let file = |ending| folder.join(format!("{}.{account}_{region}{ending}", stack.name));
        Self { cache: file(".json"), journal: file(".kumiki.json") }
    }

    pub fn exist(&self) -> bool {
        self.cache.exists() || self.journal.exists()
    }

    /// Whatever in the files can still be true of the stack, whose templates are `deployed`.
    pub fn load(&self, stack: &Description, deployed: &StackState) -> Record {
        let journal = read::<Journal>(&self.journal).filter(|it| it.stack_id == stack.id);
        let official = read::<Cache>(&self.cache).filter(|cache| !cache.follows_journal);
        let mut record = Record::default();
        if let Some(journal) = journal {
            let is_current = journal.changed_at == stack.changed_at() && official.is_none();
            record.adopt(deployed, journal.swapped, is_current);
        }
        if let Some(cache) = official {
            let mut swapped = Vec::new();
            let recorded = (&cache.deployed_root_template, &cache.nested_stacks);
            infer_swaps(deployed, recorded, &[], &mut swapped);
            record.adopt(deployed, swapped, written_at(&self.cache) >= Some(stack.changed_at()));
        }
        record
    }

    /// Stores `record` as that of the stack which `plan` has read.
    pub fn save(&self, record: &Record, plan: &Plan) -> io::Result<()> {
        let (Some(stack), Some(deployed), false) =
            (&plan.deployed, &plan.before, record.is_empty())
        else {
            return self.remove();
        };
        let swapped = record.iter().map(|(address, live)| Swapped {
            address: address.clone(),
            original: address.value_in(deployed).cloned().unwrap_or_default(),
            live: live.clone(),
        });
        let (stack_id, changed_at) = (stack.id.clone(), stack.changed_at());
        write(&self.journal, &Journal { stack_id, changed_at, swapped: swapped.collect() })?;
        let live = record.over(deployed);
        let cache = Cache {
            deployed_root_template: Value::clone(&live.template),
            nested_stacks: cached_stacks(&live, &[], plan),
            follows_journal: true,
        };
        write(&self.cache, &cache)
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

fn cached_stacks(
    state: &StackState,
    nesting: &[String],
    plan: &Plan,
) -> IndexMap<String, CachedStack> {
    let cached = |(id, child): (&String, &StackState)| {
        let nesting = [nesting, std::slice::from_ref(id)].concat();
        let name = plan.nested_ids.get(&nesting).and_then(|arn| arn.split('/').nth(1));
        let stack = CachedStack {
            physical_name: name.map(str::to_owned),
            deployed_template: Value::clone(&child.template),
            nested_stacks: cached_stacks(child, &nesting, plan),
        };
        (id.clone(), stack)
    };
    state.nested.iter().map(cached).collect()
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
    deployed: &StackState,
    (template, nested): (&Value, &IndexMap<String, CachedStack>),
    nesting: &[String],
    swapped: &mut Vec<Swapped>,
) {
    for (id, old) in entries(&deployed.template["Resources"]) {
        let new = &template["Resources"][id];
        let Some(resource_type) = old["Type"].as_str().filter(|it| new["Type"] == *it) else {
            continue;
        };
        let (original, live) = (&old["Properties"], &new["Properties"]);
        let removed = entries(original).keys().filter(|name| live.get(name).is_none());
        for name in entries(live).keys().chain(removed) {
            if original[name] != live[name] && kumiki_hotswap::can_swap(resource_type, name) {
                let (original, live) = (original[name].clone(), live[name].clone());
                swapped.push(Swapped { address: Address::new(nesting, id, name), original, live });
            }
        }
        if let (Some(child), Some(cached)) = (deployed.nested.get(id), nested.get(id)) {
            let recorded = (&cached.deployed_template, &cached.nested_stacks);
            infer_swaps(child, recorded, &[nesting, std::slice::from_ref(id)].concat(), swapped);
        }
    }
}
