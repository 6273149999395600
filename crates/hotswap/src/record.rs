//! The record of what has been swapped since CloudFormation last had its way.
//!
//! The file is the official CLI's: the live template under `deployedRootTemplate` and
//! `nestedStacks`. That alone cannot tell when it has gone stale, so the key `kumiki` adds which
//! stack it is about, when that last changed, and each swapped property.

use std::io;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use indexmap::IndexMap;
use kumiki_assembly::Stack;
use kumiki_aws::Environment;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::deployed::Deployed;
use crate::kinds;
use crate::templates::{Address, Templates, changed_keys, members, type_of};

const VERSION: u32 = 1;

/// Stands for a live value that is not known. It equals nothing, so both CLIs swap it again.
pub(crate) const UNKNOWN: &str = "(unknown: a hotswap may have changed this)";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    deployed_root_template: Value,
    #[serde(default)]
    nested_stacks: IndexMap<String, Templates>,
    /// Parsed separately, so that a later version is treated as absent.
    #[serde(default)]
    kumiki: Value,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Details {
    version: u32,
    stack_id: String,
    changed_at: i64,
    swapped: Vec<Swapped>,
}

/// Both values are template expressions, never evaluated ones, so no secret is stored.
#[derive(Clone, Serialize, Deserialize)]
struct Swapped {
    address: Address,
    /// What CloudFormation's template said at the time.
    original: Value,
    live: Value,
}

pub(crate) struct Record {
    path: PathBuf,
    /// CloudFormation's templates.
    deployed: Templates,
    stack_id: String,
    changed_at: i64,
    swapped: IndexMap<Address, Value>,
}

pub(crate) fn folder(stack: &Stack) -> PathBuf {
    stack.directory.join(".hotswap-cache")
}

pub(crate) fn path(stack: &Stack, environment: &Environment) -> PathBuf {
    let Environment { account, region, .. } = environment;
    folder(stack).join(format!("{}.{account}_{region}.json", stack.name))
}

impl Record {
    /// Reads the file, and keeps whatever in it can still be true of the deployed stack.
    pub fn load(path: PathBuf, deployed: &Deployed) -> Self {
        let mut record = Self {
            path,
            deployed: deployed.templates(),
            stack_id: deployed.id().to_owned(),
            changed_at: deployed.changed_at(),
            swapped: IndexMap::new(),
        };
        let (swapped, is_current) = record.read().unwrap_or_default();
        for Swapped { address, original, live } in swapped {
            // Where CloudFormation has since set another value, the swap is gone. Elsewhere an
            // update may or may not have overwritten it.
            if record.deployed.get(&address) == Some(&original) {
                record.set(address, if is_current { live } else { UNKNOWN.into() });
            }
        }
        record
    }

    /// The swaps in the file, and whether the stack has been left alone since they were made.
    fn read(&self) -> Option<(Vec<Swapped>, bool)> {
        let file: File =
            serde_json::from_value(kumiki_platform::read_json(&self.path).ok()?).ok()?;
        let details = serde_json::from_value::<Details>(file.kumiki).ok();
        if let Some(details) = details.filter(|details| details.version == VERSION) {
            let is_current = details.changed_at == self.changed_at;
            return (details.stack_id == self.stack_id).then_some((details.swapped, is_current));
        }
        let (template, nested) = (file.deployed_root_template, file.nested_stacks);
        let recorded = Templates { physical_name: None, template, nested };
        let mut swapped = Vec::new();
        infer_swaps(&self.deployed, &recorded, &[], &mut swapped);
        let written =
            self.path.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
        Some((swapped, i64::try_from(written.as_millis()).ok()? >= self.changed_at))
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
        let details = Details {
            version: VERSION,
            stack_id: self.stack_id.clone(),
            changed_at: self.changed_at,
            swapped: swapped.collect(),
        };
        let Templates { template, nested, .. } = self.live();
        let kumiki = serde_json::to_value(details)?;
        let file = File { deployed_root_template: template, nested_stacks: nested, kumiki };
        self.path.parent().map(fs_err::create_dir_all).transpose()?;
        kumiki_platform::write_atomic(&self.path, serde_json::to_string_pretty(&file)? + "\n")
    }

    pub fn remove(&self) -> io::Result<()> {
        match fs_err::remove_file(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }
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
