//! Cutting a stream of bytes into the parts of an upload.
//!
//! Parts are held in memory, so that a failed request can be sent again and no temporary file is
//! left behind. One budget bounds them across all uploads, and holds back zipping when it is spent.

use std::cell::Cell;
use std::io::{self, ErrorKind, Write};
use std::rc::Rc;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bytes::Bytes;
use sha2::{Digest, Sha256};
use tokio::runtime::Handle;
use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

const MIB: u64 = 1024 * 1024;
/// S3 refuses a smaller part, unless it is the last.
pub(super) const MIN_PART_BYTES: u64 = 5 * MIB;
/// S3 refuses an upload of more parts.
const MAX_PARTS: u64 = 10_000;
const BUDGET_BYTES: u64 = 40 * MIB;
/// The parts of a larger object would hardly fit the budget.
pub(super) const MAX_OBJECT_BYTES: u64 = 300 * 1024 * MIB;

/// The memory that parts may take.
#[derive(Clone)]
pub(super) struct Budget(Arc<Semaphore>);

impl Budget {
    pub(super) fn new() -> Self {
        Self(Arc::new(Semaphore::new(BUDGET_BYTES as usize)))
    }
}

/// Bytes, and the checksum by which S3 verifies them.
pub(super) struct Body {
    pub bytes: Bytes,
    pub sha256: String,
}

impl Body {
    pub(super) fn of(bytes: Bytes) -> Self {
        Self { sha256: STANDARD.encode(Sha256::digest(&bytes)), bytes }
    }
}

pub(super) struct Part {
    pub body: Body,
    /// How many bytes of the source it stands for.
    pub covers: u64,
    /// Only a source that was read to its end without an error has a last part.
    pub is_last: bool,
    /// Drop this once the body is gone.
    pub memory: OwnedSemaphorePermit,
}

/// Sends parts as they fill. It blocks, so it belongs on a thread of its own.
pub(super) struct PartWriter {
    parts: UnboundedSender<Part>,
    budget: Budget,
    part_bytes: usize,
    filling: Option<(Vec<u8>, OwnedSemaphorePermit)>,
    /// How much of the source has been read, where that differs from what was written.
    source_read: Option<Rc<Cell<u64>>>,
    covered: u64,
}

impl PartWriter {
    /// A writer for at most `bound` bytes.
    pub(super) fn new(bound: u64, budget: Budget, parts: UnboundedSender<Part>) -> Self {
        let part_bytes = part_bytes(bound) as usize;
        Self { parts, budget, part_bytes, filling: None, source_read: None, covered: 0 }
    }

    /// The counter in which a zip notes how much of its source it has read.
    pub(super) fn track_source(&mut self) -> Rc<Cell<u64>> {
        self.source_read.get_or_insert_default().clone()
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        let last = self.take_buffer()?;
        self.send(last, true)
    }

    fn take_buffer(&mut self) -> io::Result<(Vec<u8>, OwnedSemaphorePermit)> {
        if let Some(filling) = self.filling.take() {
            return Ok(filling);
        }
        let memory = self.budget.0.clone().acquire_many_owned(self.part_bytes as u32);
        let memory = Handle::current().block_on(memory).map_err(io::Error::other)?;
        Ok((Vec::with_capacity(self.part_bytes), memory))
    }

    fn send(&mut self, filled: (Vec<u8>, OwnedSemaphorePermit), is_last: bool) -> io::Result<()> {
        let (bytes, memory) = filled;
        let covers = match &self.source_read {
            Some(read) => read.get() - self.covered,
            None => bytes.len() as u64,
        };
        self.covered += covers;
        let part = Part { body: Body::of(bytes.into()), covers, is_last, memory };
        self.parts.send(part).map_err(|_| ErrorKind::BrokenPipe.into())
    }
}

impl Write for PartWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.parts.is_closed() {
            return Err(ErrorKind::BrokenPipe.into());
        }
        // A full part waits for the next byte, which shows that it is not the last.
        let part_bytes = self.part_bytes;
        if let Some(full) = self.filling.take_if(|(buffer, _)| buffer.len() == part_bytes) {
            self.send(full, false)?;
        }
        let (mut buffer, memory) = self.take_buffer()?;
        let taken = bytes.len().min(part_bytes - buffer.len());
        buffer.extend_from_slice(&bytes[..taken]);
        self.filling = Some((buffer, memory));
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn part_bytes(bound: u64) -> u64 {
    bound.div_ceil(MAX_PARTS).max(MIN_PART_BYTES).min(bound)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_stay_within_the_limits_of_s3_and_the_budget() {
        let most_at_least_size = MIN_PART_BYTES * MAX_PARTS;
        for size in [MIN_PART_BYTES + 1, most_at_least_size + 1, MAX_OBJECT_BYTES] {
            let part = part_bytes(size);
            assert!((MIN_PART_BYTES..=BUDGET_BYTES).contains(&part), "{size}");
            assert!(size.div_ceil(part) <= MAX_PARTS, "{size}");
        }
    }

    #[tokio::test]
    async fn only_the_final_part_is_short_or_last() {
        let full = MIN_PART_BYTES as usize;
        for (size, expected) in [
            (0, vec![(0, true)]),
            (full, vec![(full, true)]),
            (full + 1, vec![(full, false), (1, true)]),
            (2 * full, vec![(full, false), (full, true)]),
        ] {
            let (sender, mut receiver) = tokio::sync::mpsc::unbounded_channel();
            tokio::task::spawn_blocking(move || {
                let mut writer = PartWriter::new(size as u64, Budget::new(), sender);
                writer.write_all(&vec![0; size]).and_then(|()| writer.finish())
            });
            let mut found = Vec::new();
            while let Some(part) = receiver.recv().await {
                found.push((part.body.bytes.len(), part.is_last));
            }
            assert_eq!(found, expected);
        }
    }
}
