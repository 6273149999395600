use std::io::{Cursor, Write};

use kumiki_diff::archive::{Error, FileChanges, Listing, TAIL_BYTES, locate};
use zip::CompressionMethod;
use zip::write::{SimpleFileOptions, ZipWriter};

fn zip(files: &[(&str, &str)], large: bool) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, text) in files {
        writer.start_file(*name, stored.large_file(large)).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn list(zip: &[u8]) -> Result<Listing, Error> {
    let range = locate(&zip[zip.len().saturating_sub(TAIL_BYTES as usize)..], zip.len() as u64)?;
    Listing::parse(&zip[range.start as usize..range.end as usize])
}

#[test]
fn files_are_compared_by_content_in_either_format() {
    let old = list(&zip(&[("same", "1"), ("組木", "2"), ("gone", "3")], false)).unwrap();
    let new = list(&zip(&[("same", "1"), ("組木", "9"), ("new", "3")], true)).unwrap();
    let one = |name: &str| vec![name.to_owned()];
    let expected = FileChanges { added: one("new"), removed: one("gone"), changed: one("組木") };
    assert_eq!(old.changes_to(&new), expected);
}

#[test]
fn more_files_than_the_old_format_can_count_are_listed() {
    let names: Vec<String> = (0..66_000).map(|n| n.to_string()).collect();
    let files: Vec<(&str, &str)> = names.iter().map(|name| (name.as_str(), "")).collect();
    let (none, all) = (list(&zip(&[], false)).unwrap(), list(&zip(&files, false)).unwrap());
    assert_eq!(none.changes_to(&all).added.len(), names.len());
}

#[test]
fn damage_is_an_error_and_never_a_panic() {
    assert_eq!(list(b"not a zip").unwrap_err(), Error::Damaged);
    let sound = zip(&[("a", "1"), ("b", "2")], true);
    let mut random = fastrand::Rng::with_seed(7);
    let mut refused = 0;
    for _ in 0..2000 {
        let mut damaged = sound.clone();
        damaged[random.usize(..sound.len())] = random.u8(..);
        refused += usize::from(list(&damaged).is_err());
    }
    assert!(refused > 0);
}
