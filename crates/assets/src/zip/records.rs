//! The records of the zip format (PKWARE APPNOTE 6.3), for a writer that never seeks.

/// The most that the records of one entry take, without its name.
pub(super) const ENTRY_OVERHEAD: u64 = 30 + 20 + 24 + 46 + 28;
/// The most that the closing records take.
pub(super) const END_OVERHEAD: u64 = 56 + 20 + 22;

/// A 32-bit field with this value says that the real one is in a ZIP64 record.
const SEE_ZIP64: u64 = u32::MAX as u64;
/// From this size on, a file or its slightly larger deflated form may not fit 32 bits.
const WIDE_FILE: u64 = SEE_ZIP64 - (SEE_ZIP64 >> 6);

const VERSION_DEFLATE: u16 = 20;
const VERSION_ZIP64: u16 = 45;
const MADE_ON_UNIX: u16 = 3 << 8;
const FLAG_TRAILER: u16 = 1 << 3;
const FLAG_UTF8: u16 = 1 << 11;
const METHOD_DEFLATE: u16 = 8;
/// 1 January 1980, the earliest date there is.
const DATE: u16 = (1 << 5) | 1;
const REGULAR_FILE: u32 = 0o100_000;

/// One file in a zip.
pub(super) struct Record<'a> {
    pub name: &'a str,
    pub mode: u32,
    pub size: u64,
    pub deflated_size: u64,
    pub crc: u32,
    /// Where the file's header starts.
    pub offset: u64,
    /// Whether the header was written before the sizes were known, so that a trailer has them.
    pub streamed: bool,
}

impl Record<'_> {
    pub(super) fn header(&self) -> Vec<u8> {
        let mut out = Fields::starting(0x0403_4b50);
        self.describe(&mut out);
        let mut extra = Vec::new();
        if self.is_wide() {
            out.u32(0).narrow(SEE_ZIP64).narrow(SEE_ZIP64);
            extra = zip64_extra(&[0, 0]);
        } else if self.streamed {
            out.u32(0).u32(0).u32(0);
        } else {
            out.u32(self.crc).narrow(self.deflated_size).narrow(self.size);
        }
        out.u16(self.name.len() as u16).u16(extra.len() as u16);
        out.bytes(self.name.as_bytes()).bytes(&extra);
        out.0
    }

    pub(super) fn trailer(&self) -> Vec<u8> {
        let mut out = Fields::starting(0x0807_4b50);
        out.u32(self.crc);
        if self.is_wide() {
            out.u64(self.deflated_size).u64(self.size);
        } else {
            out.narrow(self.deflated_size).narrow(self.size);
        }
        out.0
    }

    pub(super) fn directory_entry(&self) -> Vec<u8> {
        let mut out = Fields::starting(0x0201_4b50);
        out.u16(MADE_ON_UNIX | VERSION_ZIP64);
        self.describe(&mut out);
        let mut numbers = [self.size, self.deflated_size, self.offset];
        let mut extra = Vec::new();
        if self.needs_zip64() {
            extra = zip64_extra(&numbers);
            numbers = [SEE_ZIP64; 3];
        }
        let [size, deflated_size, offset] = numbers;
        out.u32(self.crc).narrow(deflated_size).narrow(size);
        out.u16(self.name.len() as u16).u16(extra.len() as u16);
        // No comment, the first disk, no internal attributes.
        out.u16(0).u16(0).u16(0);
        out.u32((REGULAR_FILE | self.mode) << 16).narrow(offset);
        out.bytes(self.name.as_bytes()).bytes(&extra);
        out.0
    }

    fn describe(&self, out: &mut Fields) {
        out.u16(if self.needs_zip64() { VERSION_ZIP64 } else { VERSION_DEFLATE });
        out.u16(if self.streamed { FLAG_UTF8 | FLAG_TRAILER } else { FLAG_UTF8 });
        out.u16(METHOD_DEFLATE).u16(0).u16(DATE);
    }

    fn is_wide(&self) -> bool {
        self.size >= WIDE_FILE
    }

    fn needs_zip64(&self) -> bool {
        self.is_wide() || self.offset >= SEE_ZIP64
    }
}

/// The closing records, after a directory of `count` entries that spans `start..end`.
pub(super) fn end(count: u64, start: u64, end: u64) -> Vec<u8> {
    let mut out = Fields(Vec::new());
    let narrow_count = u16::try_from(count).unwrap_or(u16::MAX);
    if narrow_count == u16::MAX || end >= SEE_ZIP64 {
        out.u32(0x0606_4b50).u64(44).u16(MADE_ON_UNIX | VERSION_ZIP64).u16(VERSION_ZIP64);
        out.u32(0).u32(0).u64(count).u64(count).u64(end - start).u64(start);
        out.u32(0x0706_4b50).u32(0).u64(end).u32(1);
    }
    out.u32(0x0605_4b50).u16(0).u16(0).u16(narrow_count).u16(narrow_count);
    out.narrow(end - start).narrow(start).u16(0);
    out.0
}

fn zip64_extra(numbers: &[u64]) -> Vec<u8> {
    let mut out = Fields(Vec::new());
    out.u16(1).u16(8 * numbers.len() as u16);
    for number in numbers {
        out.u64(*number);
    }
    out.0
}

/// Little-endian fields in a row.
struct Fields(Vec<u8>);

impl Fields {
    fn starting(signature: u32) -> Self {
        Self(signature.to_le_bytes().to_vec())
    }

    fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    fn u16(&mut self, value: u16) -> &mut Self {
        self.bytes(&value.to_le_bytes())
    }

    fn u32(&mut self, value: u32) -> &mut Self {
        self.bytes(&value.to_le_bytes())
    }

    fn u64(&mut self, value: u64) -> &mut Self {
        self.bytes(&value.to_le_bytes())
    }

    /// A 32-bit field that points to the ZIP64 record when the value does not fit.
    fn narrow(&mut self, value: u64) -> &mut Self {
        self.u32(u32::try_from(value).unwrap_or(u32::MAX))
    }
}
