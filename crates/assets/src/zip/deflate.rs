//! Deflating pieces of files independently, so that the results can be joined.

use std::io::{self, ErrorKind, Read, Seek, SeekFrom};

use flate2::{Compress, Compression, FlushCompress, Status};

use crate::Error;
use crate::walk::File;

/// The fastest level that keeps zips of code within 5% of those at zlib's default level.
const LEVEL: u32 = 3;
/// How far back deflate can refer. A piece is primed with this much of what precedes it.
const HISTORY: u64 = 32 * 1024;
const SAMPLE: usize = 2048;

/// A run of bytes of one file.
pub(super) struct Piece<'a> {
    pub name: &'a str,
    pub file: &'a File,
    pub start: u64,
    pub length: u64,
}

impl Piece<'_> {
    pub(super) fn is_last(&self) -> bool {
        self.start + self.length == self.file.size
    }
}

pub(super) struct Deflated {
    pub bytes: Vec<u8>,
    pub crc: crc32fast::Hasher,
    /// Whether the bytes begin as a script or a Linux program does.
    pub is_program: bool,
}

/// The most that `length` bytes deflate to.
pub(super) fn bound(length: u64) -> u64 {
    length + length / 256 + 64
}

/// Deflates a batch with one compressor, which is costly to set up for each small file.
pub(super) fn batch(pieces: &[Piece<'_>]) -> Result<Vec<Deflated>, Error> {
    let mut compressor = Compress::new(Compression::new(LEVEL), false);
    let mut input = Vec::new();
    let mut results = Vec::with_capacity(pieces.len());
    for piece in pieces {
        let (history, content) = read(piece, &mut input)?;
        let mut crc = crc32fast::Hasher::new();
        crc.update(content);
        compressor.reset();
        let bytes = if is_incompressible(content, &mut compressor)? {
            store(content, piece.is_last())
        } else {
            if !history.is_empty() {
                compressor.set_dictionary(history).map_err(io::Error::other)?;
            }
            deflate(&mut compressor, content, piece.is_last())?
        };
        let is_program = content.starts_with(b"#!") || content.starts_with(b"\x7fELF");
        results.push(Deflated { bytes, crc, is_program });
    }
    Ok(results)
}

/// Reads a piece into `buffer`, and returns the bytes before it and its own.
fn read<'a>(piece: &Piece<'_>, buffer: &'a mut Vec<u8>) -> Result<(&'a [u8], &'a [u8]), Error> {
    let history = piece.start.min(HISTORY);
    let mut file = fs_err::File::open(&piece.file.path)?;
    if piece.start > 0 {
        file.seek(SeekFrom::Start(piece.start - history))?;
    }
    buffer.resize((history + piece.length) as usize, 0);
    file.read_exact(buffer).map_err(|error| match error.kind() {
        ErrorKind::UnexpectedEof => Error::Changed(piece.file.path.clone()),
        _ => error.into(),
    })?;
    if piece.is_last() {
        piece.file.check_unchanged()?;
    }
    Ok(buffer.split_at(history as usize))
}

/// Whether samples from all over a large piece fail to shrink. Deflate is at its slowest on
/// archives and media, where it gains nothing.
fn is_incompressible(content: &[u8], compressor: &mut Compress) -> io::Result<bool> {
    const STRIDE: usize = 16 * SAMPLE;
    if content.len() < 4 * STRIDE {
        return Ok(false);
    }
    let samples: Vec<_> = content.chunks(STRIDE).map(|run| &run[..run.len().min(SAMPLE)]).collect();
    let samples = samples.concat();
    let deflated = deflate(compressor, &samples, true)?;
    compressor.reset();
    Ok(deflated.len() * 100 > samples.len() * 99)
}

/// A piece that is not the last ends on a byte boundary and leaves the stream open.
fn deflate(compressor: &mut Compress, content: &[u8], last: bool) -> io::Result<Vec<u8>> {
    let flush = if last { FlushCompress::Finish } else { FlushCompress::Sync };
    let mut bytes = Vec::with_capacity(bound(content.len() as u64) as usize);
    let status = compressor.compress_vec(content, &mut bytes, flush).map_err(io::Error::other)?;
    let complete = if last { status == Status::StreamEnd } else { bytes.len() < bytes.capacity() };
    if !complete {
        return Ok(store(content, last));
    }
    bytes.shrink_to_fit();
    Ok(bytes)
}

/// The content as deflate's uncompressed blocks.
fn store(content: &[u8], last: bool) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(bound(content.len() as u64) as usize);
    let mut blocks = content.chunks(usize::from(u16::MAX)).peekable();
    while let Some(block) = blocks.next() {
        let length = block.len() as u16;
        bytes.push(u8::from(last && blocks.peek().is_none()));
        bytes.extend_from_slice(&length.to_le_bytes());
        bytes.extend_from_slice(&(!length).to_le_bytes());
        bytes.extend_from_slice(block);
    }
    bytes
}
