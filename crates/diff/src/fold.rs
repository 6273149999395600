//! Recognises edits that a report may shorten.

use serde_json::Value;

use crate::edit::{Edit, Fold};
use crate::table::NESTED_STACK;
use crate::value::{entries, inline};

/// The length of a SHA-256 digest in hexadecimal, by which assets are named.
const HASH_LENGTH: usize = 64;

pub(crate) fn of_resource(edit: &Edit, resource_type: &str) -> Option<Fold> {
    if edit.path.key(0) == Some("Metadata") {
        return edit.path.key(1).filter(|key| is_bookkeeping(key)).map(|_| Fold::CdkMetadata);
    }
    let (old, new) = (inline(edit.old.as_ref()?), inline(edit.new.as_ref()?));
    if edit.indirect || old == new || without_hashes(&old) != without_hashes(&new) {
        return None;
    }
    let nested = resource_type == NESTED_STACK && edit.property() == Some("TemplateURL");
    Some(if nested { Fold::NestedTemplate } else { Fold::AssetHash })
}

pub(crate) fn of_section(edit: &Edit) -> Option<Fold> {
    let bookkeeping = matches!(
        (edit.path.key(0)?, edit.path.key(1)?),
        ("Conditions", "CDKMetadataAvailable")
            | ("Rules", "CheckBootstrapVersion")
            | ("Parameters", "BootstrapVersion")
    );
    bookkeeping.then_some(Fold::CdkMetadata)
}

fn is_bookkeeping(key: &str) -> bool {
    key.starts_with("aws:cdk:") || key.starts_with("aws:asset:")
}

/// The construct path that the library leaves in a resource's metadata.
pub(crate) fn recorded_path(resource: &Value) -> Option<&str> {
    entries(&resource["Metadata"]).get("aws:cdk:path")?.as_str()
}

fn is_hash_digit(c: char) -> bool {
    matches!(c, '0'..='9' | 'a'..='f')
}

fn without_hashes(text: &str) -> String {
    let pieces = text.split_inclusive(|c| !is_hash_digit(c)).map(|piece| {
        let rest = piece.trim_start_matches(is_hash_digit);
        if piece.len() - rest.len() == HASH_LENGTH { rest } else { piece }
    });
    pieces.collect()
}
