//! The source hash of an asset, bit for bit as aws-cdk-lib computes it.

use std::io::{BufReader, Read};
use std::path::Path;

use rayon::prelude::*;
use sha2::{Digest, Sha256};

use crate::walk::{Entry, Kind, Link, Tree};
use crate::{Error, Follow, IgnoreMode, Options};

/// aws-cdk-lib decodes text in pieces of this size, each on its own, so the size shapes the hash.
const PIECE: usize = 8192;

/// The hash of a file or folder, in lower-case hex. Files are read in parallel.
///
/// A file named `.is_custom_resource` is left out, as it is from every asset of aws-cdk-lib.
pub fn fingerprint(path: &Path, options: &Options) -> Result<String, Error> {
    of_tree(&Tree::of_source(path, options, None)?, options, false)
}

/// With `is_exact`, every file is hashed as it is, where aws-cdk-lib takes some for text.
pub(crate) fn of_tree(tree: &Tree, options: &Options, is_exact: bool) -> Result<String, Error> {
    let mut hash = Sha256::new();
    let mut field = |name: &str, value: &str| {
        for part in ["\u{1}", name, "\u{2}", value, "\u{3}"] {
            hash.update(part);
        }
    };
    field("options.extra", &options.extra_hash);
    let follow = match options.follow {
        Follow::External => "external",
        Follow::Never => "never",
        Follow::Always => "always",
        Follow::InternalOnly => "internal-only",
    };
    field("options.follow", follow);
    match options.ignore_mode {
        IgnoreMode::Glob => {}
        IgnoreMode::Git => field("options.ignoreMode", "git"),
        IgnoreMode::Docker => field("options.ignoreMode", "docker"),
    }
    let value_of = |entry| value_of(entry, is_exact);
    let values: Vec<_> = tree.entries.par_iter().map(value_of).collect::<Result<_, _>>()?;
    for (entry, value) in tree.entries.iter().zip(values) {
        let name = entry.name.replace('\\', "/");
        match &entry.kind {
            Kind::Folder => {}
            Kind::Link(_) => field(&format!("link:{name}"), &value),
            Kind::File(file) => {
                field(&format!("file:{name}"), &value);
                // Only this bit: the others follow each machine's umask.
                if options.hash_modes && file.mode & 0o100 != 0 {
                    field(&format!("mode:{name}"), "executable");
                }
            }
        }
    }
    Ok(hex::encode(hash.finalize()))
}

fn value_of(entry: &Entry, is_exact: bool) -> Result<String, Error> {
    Ok(match &entry.kind {
        Kind::Folder => String::new(),
        Kind::File(file) => content_hash(fs_err::File::open(&file.path)?, is_exact)?,
        Kind::Link(Link { text, inside: Some(inside) }) if text.is_absolute() => {
            inside.to_string_lossy().replace('\\', "/")
        }
        Kind::Link(link) => link.text.to_string_lossy().into_owned(),
    })
}

/// `<size>:<hash>` of a file's content, with CRLF read as LF unless the file is binary.
fn content_hash(file: impl Read, is_exact: bool) -> std::io::Result<String> {
    let mut file = BufReader::with_capacity(8 * PIECE, file);
    let mut hash = Sha256::new();
    let (mut size, mut binary) = (0, false);
    let mut piece = Vec::with_capacity(PIECE);
    // Text whose last CR may yet be followed by LF.
    let mut held = String::new();
    while file.by_ref().take(PIECE as u64).read_to_end(&mut piece)? > 0 {
        if size == 0 {
            binary = is_exact || piece.contains(&0);
        }
        if binary || (held.is_empty() && piece.is_ascii() && !piece.contains(&b'\r')) {
            size += piece.len() as u64;
            hash.update(&piece);
        } else {
            held.push_str(&String::from_utf8_lossy(&piece));
            if !held.ends_with('\r') {
                let text = held.replace("\r\n", "\n");
                size += text.len() as u64;
                hash.update(text);
                held.clear();
            }
        }
        piece.clear();
    }
    // aws-cdk-lib neither normalises nor counts what it still holds at the end.
    hash.update(held);
    Ok(format!("{size}:{}", hex::encode(hash.finalize())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hash(path: &Path) -> String {
        fingerprint(path, &Options::default()).unwrap()
    }

    #[test]
    fn folders_hash_as_in_aws_cdk_lib() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        fs_err::create_dir(root.join("sub")).unwrap();
        fs_err::write(root.join("a.txt"), "hello\r\n").unwrap();
        fs_err::write(root.join("sub/b.bin"), [0, 1, 13, 10]).unwrap();
        assert_eq!(hash(root), "ccd5e2fd79917fbf6e27389e3b2b2588d43301d26ce3f4b6a7a9161b52ecc188");
        kumiki_platform::symlink(Path::new("a.txt"), &root.join("l")).unwrap();
        assert_eq!(hash(root), "6a54347a2e33c24aa6be2628cdedb12b76849f26a41fed08ed273aea9f7fb702");
    }

    #[test]
    fn lone_files_hash_as_in_aws_cdk_lib() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("file");
        let split_letter = format!("{}é", "a".repeat(8191));
        for (content, expected) in [
            ("hello\r\n", "549b144eccd7807d632712b653e30c42e8747617c2d8d4d083a75a701b0837b9"),
            ("a\r\nb\r", "85dfbc62a50ef1089e252cc0ea7b84679b3579b9d848a9f90e3a7b8daf512024"),
            (&split_letter, "6665c9f8bde51d98903404c880bc153667b4074fb801fba1b9c5517696c1ba46"),
        ] {
            fs_err::write(&file, content).unwrap();
            assert_eq!(hash(&file), expected);
        }
    }

    #[test]
    #[cfg(unix)]
    fn modes_count_only_on_request() {
        let folder = tempfile::tempdir().unwrap();
        let script = folder.path().join("run");
        fs_err::write(&script, "true").unwrap();
        let with_modes = Options { hash_modes: true, ..Options::default() };
        let before = hash(folder.path());
        assert_eq!(fingerprint(folder.path(), &with_modes).unwrap(), before);
        kumiki_platform::set_mode(&script, 0o755).unwrap();
        assert_eq!(hash(folder.path()), before);
        assert_ne!(fingerprint(folder.path(), &with_modes).unwrap(), before);
    }
}
