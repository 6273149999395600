//! Compares two zips by their central directories, which name every file and give its checksum.
//!
//! The caller does the reading: the last [`TAIL_BYTES`] for [`locate`], then the range that it
//! gives for [`Listing::parse`].

use std::collections::BTreeMap;
use std::ops::Range;

/// Enough of a zip's end to hold its closing records and the longest comment.
pub const TAIL_BYTES: u64 = 66 * 1024;
/// The largest directory that is read: about two million files.
pub const MAX_DIRECTORY_BYTES: u64 = 256 * 1024 * 1024;

const END: &[u8] = b"PK\x05\x06";
const END_LENGTH: usize = 22;
const LOCATOR_64: &[u8] = b"PK\x06\x07";
const LOCATOR_64_LENGTH: usize = 20;
const END_64: &[u8] = b"PK\x06\x06";
const ENTRY: &[u8] = b"PK\x01\x02";
const ENTRY_LENGTH: usize = 46;
const EXTRA_64: u64 = 1;

/// Why a zip cannot be listed.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("it is not a zip file, or is damaged")]
    Damaged,
    #[error("its list of files is larger than the limit of {} MiB", MAX_DIRECTORY_BYTES >> 20)]
    TooLarge,
}

/// The little-endian number of `width` bytes at `offset`.
fn number(bytes: &[u8], offset: usize, width: usize) -> Result<u64, Error> {
    let field = bytes.get(offset..offset + width).ok_or(Error::Damaged)?;
    Ok(field.iter().rev().fold(0, |number, byte| number << 8 | u64::from(*byte)))
}

fn length(bytes: &[u8], offset: usize) -> Result<usize, Error> {
    Ok(number(bytes, offset, 2)? as usize)
}

/// Where the central directory is in a zip of `size` bytes that ends with `tail`.
pub fn locate(tail: &[u8], size: u64) -> Result<Range<u64>, Error> {
    let tail_start = size.checked_sub(tail.len() as u64).ok_or(Error::Damaged)?;
    // The comment may hold the signature too; the real record's comment reaches the end.
    let is_end = |at: &usize| {
        tail[*at..].starts_with(END)
            && length(tail, at + 20).is_ok_and(|comment| at + END_LENGTH + comment == tail.len())
    };
    let end = (0..tail.len()).rev().find(is_end).ok_or(Error::Damaged)?;

    let locator = end.checked_sub(LOCATOR_64_LENGTH).map(|at| &tail[at..]);
    let (bytes, start) = match locator.filter(|record| record.starts_with(LOCATOR_64)) {
        Some(locator) => {
            let at = number(locator, 8, 8)?.checked_sub(tail_start).ok_or(Error::Damaged)?;
            let record = usize::try_from(at).ok().and_then(|at| tail.get(at..));
            let record = record.filter(|it| it.starts_with(END_64)).ok_or(Error::Damaged)?;
            (number(record, 40, 8)?, number(record, 48, 8)?)
        }
        None => (number(tail, end + 12, 4)?, number(tail, end + 16, 4)?),
    };
    let stop = start.checked_add(bytes).filter(|stop| *stop <= size).ok_or(Error::Damaged)?;
    if bytes > MAX_DIRECTORY_BYTES { Err(Error::TooLarge) } else { Ok(start..stop) }
}

#[derive(Debug, PartialEq, Eq)]
struct Content {
    size: u64,
    crc32: u64,
}

/// The files of a zip.
#[derive(Debug)]
pub struct Listing(BTreeMap<String, Content>);

/// The names, sorted, by which one zip differs from another.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct FileChanges {
    pub added: Vec<String>,
    pub removed: Vec<String>,
    pub changed: Vec<String>,
}

impl Listing {
    /// Reads a central directory. Entries for folders are left out.
    pub fn parse(mut directory: &[u8]) -> Result<Self, Error> {
        let mut files = BTreeMap::new();
        while !directory.is_empty() {
            let name_end = ENTRY_LENGTH + length(directory, 28)?;
            let extra_end = name_end + length(directory, 30)?;
            let (entry, rest) = directory
                .split_at_checked(extra_end + length(directory, 32)?)
                .filter(|(entry, _)| entry.starts_with(ENTRY))
                .ok_or(Error::Damaged)?;
            let size = match number(entry, 24, 4)? {
                0xFFFF_FFFF => large_size(&entry[name_end..extra_end])?,
                size => size,
            };
            let name = String::from_utf8_lossy(&entry[ENTRY_LENGTH..name_end]);
            if !name.ends_with('/') {
                files.insert(name.into_owned(), Content { size, crc32: number(entry, 16, 4)? });
            }
            directory = rest;
        }
        Ok(Self(files))
    }

    /// What differs in `new`, going by each file's size and CRC-32.
    pub fn changes_to(&self, new: &Self) -> FileChanges {
        let mut changes = FileChanges::default();
        for (name, content) in &new.0 {
            match self.0.get(name) {
                None => changes.added.push(name.clone()),
                Some(old) if old != content => changes.changed.push(name.clone()),
                Some(_) => {}
            }
        }
        changes.removed.extend(self.0.keys().filter(|name| !new.0.contains_key(*name)).cloned());
        changes
    }
}

/// The size of a file of 4 GiB or more, which comes first in its ZIP64 field.
fn large_size(mut extra: &[u8]) -> Result<u64, Error> {
    while number(extra, 0, 2)? != EXTRA_64 {
        extra = extra.get(4 + length(extra, 2)?..).ok_or(Error::Damaged)?;
    }
    number(extra, 4, 8)
}
