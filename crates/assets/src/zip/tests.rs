use std::collections::BTreeMap;
use std::io::{Cursor, Read, Seek, SeekFrom};

use fs_err as fs;
use kumiki_platform::{set_mode, symlink};

use super::*;

fn zip(folder: &Path) -> (Vec<u8>, Vec<Warning>) {
    let mut bytes = Vec::new();
    let warnings = zip_directory(folder, &mut bytes).unwrap();
    assert!(bytes.len() as u64 <= Archive::of(folder).unwrap().size_bound());
    (bytes, warnings)
}

/// Reads a zip with another implementation, which verifies the checksums.
fn unzip(bytes: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let mut archive = ::zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let count = archive.len();
    let read = |index| {
        let mut file = archive.by_index(index).unwrap();
        let mut content = Vec::new();
        file.read_to_end(&mut content).unwrap();
        (String::from_utf8(file.name_raw().to_vec()).unwrap(), content)
    };
    (0..count).map(read).collect()
}

#[test]
fn files_of_any_size_and_kind_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    let mut expected = BTreeMap::new();
    let piece = BATCH_BYTES as usize;
    for size in [0, 1, 70_000, piece - 1, piece, piece + 1, 3 * piece, 35 * piece + 7] {
        let mut content = b"some text that repeats ".repeat(size / 23 + 1)[..size].to_vec();
        // Noise in the middle, so that stored and deflated pieces meet in one file.
        random.fill(&mut content[size / 3..size - size / 3]);
        fs::write(folder.path().join(size.to_string()), &content).unwrap();
        expected.insert(size.to_string(), content);
    }
    let (bytes, _) = zip(folder.path());
    assert!(unzip(&bytes) == expected);
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    assert!(one_thread.install(|| zip(folder.path()).0) == bytes);
}

#[test]
fn times_leave_no_trace_and_modes_do() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("bootstrap");
    fs::write(&script, "#!/bin/sh").unwrap();
    set_mode(&script, 0o755).unwrap();
    let (before, _) = zip(folder.path());
    std::fs::File::open(&script).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!(zip(folder.path()).0, before);
    let mut archive = ::zip::ZipArchive::new(Cursor::new(before)).unwrap();
    assert_eq!(archive.by_index(0).unwrap().unix_mode(), Some(0o100_755));
}

#[test]
fn links_become_copies_and_bad_ones_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    fs::create_dir_all(root.join("lib/empty")).unwrap();
    fs::write(root.join("lib/木.txt"), "wood").unwrap();
    let links = [("file", "lib/木.txt"), ("dir", "lib"), ("gone", "nowhere"), ("self", ".")];
    for (name, target) in links.into_iter().chain([("ping", "pong"), ("pong", "ping")]) {
        symlink(Path::new(target), &root.join(name)).unwrap();
    }
    let (bytes, warnings) = zip(root);
    let files = unzip(&bytes);
    assert_eq!(files.keys().collect::<Vec<_>>(), ["dir/木.txt", "file", "lib/木.txt"]);
    assert!(files.values().all(|content| content == b"wood"));
    let broken = Warning::BrokenLinks(["gone", "ping", "pong"].map(String::from).to_vec());
    assert_eq!(warnings, [broken, Warning::Cycles(vec!["self".into()])]);
}

#[test]
fn a_link_reached_through_links_gives_what_opening_it_gives() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::create_dir_all(path("store/package")).unwrap();
    fs::create_dir(path("code")).unwrap();
    fs::write(path("store/data"), "right").unwrap();
    fs::write(path("data"), "wrong").unwrap();
    let links =
        [("code/lib", "../alias"), ("alias", "store/package"), ("store/package/data", "../data")];
    for (name, target) in links {
        symlink(Path::new(target), &path(name)).unwrap();
    }
    assert_eq!(unzip(&zip(&path("code")).0)["lib/data"], b"right");
}

#[test]
fn only_a_folder_can_be_zipped() {
    let folder = tempfile::tempdir().unwrap();
    assert!(Archive::of(folder.path()).unwrap().is_empty());
    let file = folder.path().join("file");
    assert!(matches!(Archive::of(&file), Err(Error::Missing(_))));
    fs::write(&file, "").unwrap();
    assert!(matches!(Archive::of(&file), Err(Error::NotAFolder(_))));
}

#[test]
fn a_file_that_changes_midway_fails_the_zip() {
    let folder = tempfile::tempdir().unwrap();
    for later in ["s", "longer than before"] {
        fs::write(folder.path().join("file"), "before").unwrap();
        let archive = Archive::of(folder.path()).unwrap();
        fs::write(folder.path().join("file"), later).unwrap();
        assert!(matches!(archive.write(Vec::new(), |_| {}), Err(Error::Changed(_))));
    }
}

/// The records alone, in a sparse file: deflating this much would take too long for a test.
#[test]
fn sizes_offsets_and_counts_past_the_classic_limits_use_zip64() {
    const HUGE: u64 = 5 << 30;
    let record = |name, size, offset| Record {
        name,
        mode: 0o644,
        size,
        deflated_size: size,
        crc: 0,
        offset,
        streamed: true,
    };
    let names: Vec<String> = (0..70_000).map(|number| number.to_string()).collect();
    let mut file = std::io::BufWriter::new(tempfile::tempfile().unwrap());
    let mut records = vec![record("huge", HUGE, 0)];
    file.write_all(&records[0].header()).unwrap();
    let position = file.seek(SeekFrom::Current(HUGE as i64)).unwrap();
    let mut writer = Writer { out: &mut file, position, records: vec![], crc: Default::default() };
    writer.put(&records[0].trailer()).unwrap();
    for name in &names {
        let small = record(name, 0, writer.position);
        writer.put(&[small.header(), small.trailer()].concat()).unwrap();
        records.push(small);
    }
    writer.records = records;
    writer.finish().unwrap();

    let reader = std::io::BufReader::new(file.into_inner().unwrap());
    let mut archive = ::zip::ZipArchive::new(reader).unwrap();
    assert_eq!(archive.len(), 70_001);
    assert_eq!(archive.by_index_raw(0).unwrap().size(), HUGE);
    assert!(archive.by_index_raw(70_000).unwrap().header_start() > HUGE);
}
