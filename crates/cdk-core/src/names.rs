//! Names made from construct paths. They must be aws-cdk-lib's to the letter: a resource whose
//! logical id changes is replaced.

use std::cmp::Ordering;

use md5::{Digest, Md5};
use sha2::Sha256;

/// An id that is left out of every name, so that a construct can be wrapped in another.
pub const TRANSPARENT: &str = "Default";
/// The id of a construct's main resource, which counts in the hash only.
pub const MAIN: &str = "Resource";

const HASH_LENGTH: usize = 8;
pub const MAX_LOGICAL_ID: usize = 255;
const MAX_READABLE: usize = 240;
pub const MAX_STACK_NAME: usize = 128;

/// The logical id for these ids below a stack; empty if they are all transparent.
pub fn unique_id(ids: &[&str]) -> String {
    let ids = visible(ids);
    match ids[..] {
        [] => return String::new(),
        [only] if cleaned(only, "").len() <= MAX_LOGICAL_ID => return cleaned(only, ""),
        _ => {}
    }
    let mut name = readable(&ids, "").concat();
    name.truncate(MAX_READABLE);
    name + &path_hash(&ids)
}

/// A physical name of at most `limit` characters. A long one loses its middle. Of the
/// punctuation in the ids, it has only what is in `kept`.
pub fn resource_name(
    ids: &[&str],
    prefix: &str,
    separator: &str,
    kept: &str,
    limit: usize,
) -> String {
    let ids = visible(ids);
    match ids[..] {
        [] => return String::new(),
        [only] if prefix.len() + cleaned(only, kept).len() <= limit => {
            return format!("{prefix}{}", cleaned(only, kept));
        }
        _ => {}
    }
    let name = format!("{prefix}{}{separator}", readable(&ids, kept).join(separator));
    let mut name: Vec<char> = name.chars().collect();
    let room = limit.saturating_sub(HASH_LENGTH);
    if name.len() > room {
        name.drain(room / 2..name.len() - room / 2);
    }
    String::from_iter(name) + &path_hash(&ids)
}

/// A stack's name or artifact id. Unlike other names it keeps a lone id as it is.
pub fn stack_name(ids: &[&str], prefix: &str) -> String {
    match ids {
        [only] if prefix.len() + only.len() <= MAX_STACK_NAME => format!("{prefix}{only}"),
        _ => resource_name(ids, prefix, "", "", MAX_STACK_NAME),
    }
}

/// The `addr` of the `constructs` package, for the ids below the app.
pub fn address(ids: &[&str]) -> String {
    let lines: String = visible(ids).iter().map(|id| format!("{id}\n")).collect();
    format!("c8{}", hex::encode(sha1::Sha1::digest(format!("\n{lines}"))))
}

pub fn sha256(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

fn visible<'a>(ids: &[&'a str]) -> Vec<&'a str> {
    ids.iter().copied().filter(|id| *id != TRANSPARENT).collect()
}

/// The parts that people read: without repetitions (`MyQueue/Queue`) or the main resource's id.
fn readable(ids: &[&str], punctuation: &str) -> Vec<String> {
    let mut ids = ids.to_vec();
    ids.dedup_by(|id, kept| kept.ends_with(*id));
    let parts = ids.into_iter().filter(|id| *id != MAIN).map(|id| cleaned(id, punctuation));
    parts.filter(|part| !part.is_empty()).collect()
}

fn cleaned(id: &str, kept: &str) -> String {
    id.chars().filter(|c| c.is_ascii_alphanumeric() || kept.contains(*c)).collect()
}

fn path_hash(ids: &[&str]) -> String {
    hex::encode_upper(&Md5::digest(ids.join("/"))[..HASH_LENGTH / 2])
}

/// JavaScript's `localeCompare`, by which aws-cdk-lib sorts tags and `DependsOn`. It is exact for
/// ASCII. Other characters sort after it by code point, which can only change an order that means
/// nothing to CloudFormation.
pub fn collate(a: &str, b: &str) -> Ordering {
    const PUNCTUATION: &str = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$";
    let rank = |c: char| {
        let punctuation = if c.is_ascii_alphanumeric() { None } else { PUNCTUATION.find(c) };
        punctuation.unwrap_or(PUNCTUATION.len() + c.to_ascii_lowercase() as usize)
    };
    // Only case is left to differ after the first comparison, and lower case goes first.
    a.chars().map(rank).cmp(b.chars().map(rank)).then_with(|| b.cmp(a))
}
