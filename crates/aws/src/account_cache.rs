//! The account of each access key seen before, in the file that the official CLI keeps.
//!
//! A key never moves to another account, so an entry cannot go stale. The file only saves a call:
//! when it cannot be read or written, nothing is lost.

use std::path::PathBuf;

use serde_json::{Map, Value, json};

use crate::Identity;

/// Temporary keys pile up, so the file starts again at this size.
const MAX_ENTRIES: usize = 1000;

fn path() -> Option<PathBuf> {
    Some(kumiki_platform::cdk_home()?.join("cache").join("accounts_partitions.json"))
}

fn entries() -> Map<String, Value> {
    let bytes = path().and_then(|path| std::fs::read(path).ok()).unwrap_or_default();
    serde_json::from_slice(&bytes).unwrap_or_default()
}

pub(crate) fn get(access_key_id: &str) -> Option<String> {
    Some(entries().get(access_key_id)?["accountId"].as_str()?.to_owned())
}

pub(crate) fn put(access_key_id: &str, identity: &Identity) {
    let mut entries = entries();
    if entries.len() >= MAX_ENTRIES {
        entries.clear();
    }
    let partition = identity.arn.split(':').nth(1).unwrap_or("aws");
    let entry = json!({ "accountId": identity.account, "partition": partition });
    entries.insert(access_key_id.to_owned(), entry);
    let text = format!("{:#}\n", Value::Object(entries));
    if let Some(path) = path() {
        let _ = path.parent().map(std::fs::create_dir_all);
        let _ = kumiki_platform::write_atomic(&path, text);
    }
}
