//! Zipping a folder: the same bytes for the same files, on all cores, in bounded memory.
//!
//! Large files are cut into pieces and small ones gathered into batches, so the work is even.
//! The output is never sought, so it can go straight to the network.

mod deflate;
mod records;

use std::io::Write;
use std::path::Path;

use rayon::prelude::*;

use crate::walk::{Kind, Tree};
use crate::{Error, Warning};
use deflate::{Deflated, Piece};
use records::Record;

/// The input of one task, and the largest piece of a file.
const BATCH_BYTES: u64 = 256 * 1024;
/// What opening a file costs, in bytes of deflating.
const FILE_COST: u64 = 1024;
/// How many batches are deflated before they are written. This bounds memory.
const WINDOW: usize = 32;

/// Writes the zip of a folder to `out`, and returns what its author should know.
pub fn zip_directory(folder: &Path, out: impl Write) -> Result<Vec<Warning>, Error> {
    let archive = Archive::of(folder)?;
    archive.write(out, |_| {})?;
    Ok(archive.warnings())
}

/// The files that go into a folder's zip.
///
/// Links are stored as what they point to. Folders get no entries, dates are fixed and modes kept.
#[derive(Debug)]
pub struct Archive(Tree);

impl Archive {
    /// Lists a folder, without reading its files yet.
    pub fn of(folder: &Path) -> Result<Self, Error> {
        let tree = Tree::of_targets(folder)?;
        if tree.is_folder { Ok(Self(tree)) } else { Err(Error::NotAFolder(folder.to_owned())) }
    }

    pub fn is_empty(&self) -> bool {
        self.0.files().next().is_none()
    }

    /// The size of the files before compression.
    pub fn content_size(&self) -> u64 {
        self.0.files().map(|(_, file)| file.size).sum()
    }

    /// A size that the zip will not exceed.
    pub fn size_bound(&self) -> u64 {
        let entries = self.0.files().map(|(name, file)| {
            let framing = deflate::bound(0) * (file.size / BATCH_BYTES);
            deflate::bound(file.size) + framing + records::ENTRY_OVERHEAD + 2 * name.len() as u64
        });
        entries.sum::<u64>() + records::END_OVERHEAD
    }

    pub fn warnings(&self) -> Vec<Warning> {
        // Every link that has a target was followed.
        let broken = self.0.entries.iter().filter(|entry| matches!(entry.kind, Kind::Link(_)));
        let broken: Vec<String> = broken.map(|entry| entry.name.clone()).collect();
        let mut warnings = self.0.warnings();
        if !broken.is_empty() {
            warnings.insert(0, Warning::BrokenLinks(broken));
        }
        warnings
    }

    /// Writes the zip. `progress` is told how much of [`Self::content_size`] has been written.
    pub fn write(&self, out: impl Write, mut progress: impl FnMut(u64)) -> Result<(), Error> {
        let mut writer = Writer { out, position: 0, records: Vec::new(), crc: Default::default() };
        let mut done = 0;
        for window in self.batches().chunks(WINDOW) {
            let deflated: Result<Vec<_>, Error> = match window {
                // Most assets are small, and not worth waking other threads for.
                [only] => deflate::batch(only).map(|deflated| vec![deflated]),
                _ => window.par_iter().with_max_len(1).map(|it| deflate::batch(it)).collect(),
            };
            for (piece, deflated) in window.iter().flatten().zip(deflated?.into_iter().flatten()) {
                writer.append(piece, &deflated)?;
                done += piece.length;
                progress(done);
            }
        }
        Ok(writer.finish()?)
    }

    fn batches(&self) -> Vec<Vec<Piece<'_>>> {
        let mut batches = Vec::new();
        let mut batch = Vec::new();
        let mut cost = 0;
        for (name, file) in self.0.files() {
            for start in (0..file.size.max(1)).step_by(BATCH_BYTES as usize) {
                let length = (file.size - start).min(BATCH_BYTES);
                batch.push(Piece { name, file, start, length });
                cost += length + FILE_COST;
                if cost >= BATCH_BYTES {
                    batches.push(std::mem::take(&mut batch));
                    cost = 0;
                }
            }
        }
        batches.extend((!batch.is_empty()).then_some(batch));
        batches
    }
}

struct Writer<'a, W> {
    out: W,
    position: u64,
    records: Vec<Record<'a>>,
    /// The checksum so far of the file being written.
    crc: crc32fast::Hasher,
}

impl<'a, W: Write> Writer<'a, W> {
    fn append(&mut self, piece: &Piece<'a>, deflated: &Deflated) -> std::io::Result<()> {
        let mut record = match self.records.pop_if(|_| piece.start > 0) {
            Some(begun) => begun,
            None => {
                self.crc.reset();
                // Windows has no executable bit, and Lambda starts no `bootstrap` without it.
                let executable = if cfg!(windows) && deflated.is_program { 0o111 } else { 0 };
                Record {
                    name: piece.name,
                    mode: piece.file.mode | executable,
                    size: piece.file.size,
                    deflated_size: 0,
                    crc: 0,
                    offset: self.position,
                    streamed: !piece.is_last(),
                }
            }
        };
        self.crc.combine(&deflated.crc);
        record.crc = self.crc.clone().finalize();
        record.deflated_size += deflated.bytes.len() as u64;
        if piece.start == 0 {
            self.put(&record.header())?;
        }
        self.put(&deflated.bytes)?;
        if record.streamed && piece.is_last() {
            self.put(&record.trailer())?;
        }
        self.records.push(record);
        Ok(())
    }

    fn finish(mut self) -> std::io::Result<()> {
        let start = self.position;
        let records = std::mem::take(&mut self.records);
        for record in &records {
            self.put(&record.directory_entry())?;
        }
        self.put(&records::end(records.len() as u64, start, self.position))?;
        self.out.flush()
    }

    fn put(&mut self, bytes: &[u8]) -> std::io::Result<()> {
        self.position += bytes.len() as u64;
        self.out.write_all(bytes)
    }
}

#[cfg(all(test, unix))]
mod tests;
