//! Reading and writing users' text files.

use std::io::{self, Read, Write};
use std::path::Path;

/// The largest text file that is read. CloudFormation's own limit for a template is 1 MB.
pub const MAX_TEXT_BYTES: u64 = 256 * 1024 * 1024;

/// Linux follows no longer chain of symbolic links.
const MAX_LINKS: usize = 40;

/// Reads UTF-8, or UTF-16 with a byte-order mark. Errors name the file.
pub fn read_text(path: &Path) -> io::Result<String> {
    let (text, malformed) = decode(path)?;
    let damage = if malformed { text.find('\u{fffd}') } else { text.find('\0') };
    if let Some(offset) = damage {
        let line = text[..offset].matches('\n').count() + 1;
        return Err(refusal(
            path,
            format!(":{line}: this is not UTF-8 text; save the file as UTF-8"),
        ));
    }
    Ok(text)
}

/// Like [`read_text`], for a file of other tools, whose comments may be in any encoding. Bytes that
/// are not UTF-8 become U+FFFD, as they do in Node.
pub fn read_text_lossy(path: &Path) -> io::Result<String> {
    Ok(decode(path)?.0)
}

/// The text, and whether any of it was malformed.
fn decode(path: &Path) -> io::Result<(String, bool)> {
    let file = fs_err::File::open(path)?;
    let size = file.metadata()?.len();
    if size > MAX_TEXT_BYTES {
        return Err(refusal(path, format!(" is over the limit of {} MiB", MAX_TEXT_BYTES >> 20)));
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(MAX_TEXT_BYTES).read_to_end(&mut bytes)?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    Ok((text.into_owned(), malformed))
}

fn refusal(path: &Path, why: String) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, format!("{}{why}", path.display()))
}

/// Replaces the file in one step, so that a reader sees the old bytes or the new, never a part.
///
/// An existing file keeps its permissions, and a symbolic link keeps pointing at it. What cannot be
/// replaced, such as a pipe, a device or standard output, is written to as it is.
pub fn write_atomic(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    replace(path, contents.as_ref()).map_err(|error| {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
    })
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut target = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        if let Some(stream) = crate::os::open_descriptor(&target) {
            return stream?.write_all(contents);
        }
        let Ok(next) = std::fs::read_link(&target) else { break };
        target = target.with_file_name("").join(next);
    }
    match std::fs::metadata(&target) {
        Ok(existing) if !existing.is_file() => return std::fs::write(&target, contents),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let folder = target.parent().unwrap_or(&target);
    // Opening the file ourselves gives it the user's usual mode; tempfile's own is owner-only.
    let mut file = tempfile::Builder::new()
        .prefix(".kumiki-")
        .make_in(folder, |path| std::fs::File::create_new(path))?;
    if let Ok(existing) = std::fs::metadata(&target) {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.write_all(contents)?;
    file.as_file().sync_data()?;
    match file.persist(&target) {
        // A single file that is mounted into a container cannot be renamed over.
        Err(busy) if busy.error.kind() == io::ErrorKind::ResourceBusy => {
            std::fs::write(&target, contents)
        }
        persisted => Ok(persisted.map(drop)?),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> io::Result<String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(file.path(), bytes).unwrap();
        read_text(file.path())
    }

    #[test]
    fn marked_encodings_read_alike() {
        let utf16: Vec<u8> = "\u{feff}組木".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(&utf16).unwrap(), "組木");
        assert_eq!(read("\u{feff}組木".as_bytes()).unwrap(), "組木");
    }

    #[test]
    fn other_encodings_are_refused_with_their_line() {
        let error = read(b"a\ncaf\xe9").unwrap_err().to_string();
        assert!(error.ends_with(":2: this is not UTF-8 text; save the file as UTF-8"), "{error}");
    }

    #[test]
    fn an_oversized_file_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(MAX_TEXT_BYTES + 1).unwrap();
        assert!(read_text(file.path()).unwrap_err().to_string().contains("limit of 256 MiB"));
    }

    #[cfg(unix)]
    #[test]
    fn writing_keeps_links_and_modes() {
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real"), folder.path().join("link"));
        crate::symlink(Path::new("real"), &link).unwrap();
        write_atomic(&link, "old").unwrap();
        crate::set_mode(&real, 0o640).unwrap();
        write_atomic(&link, "new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(read_text(&real).unwrap(), "new");
        assert_eq!(crate::file_mode(&real.metadata().unwrap()), 0o640);
    }
}
