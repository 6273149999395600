//! What differs between operating systems, tested on the real binary. These tests need no Unix
//! shell: they run on Linux with the rest, and on the Windows binary under Wine in `scripts/cross`.

mod changes;
mod deploy;
#[cfg(windows)]
mod ec2;
mod input;
mod launchers;
mod processes;
mod rust_app;

use kumiki_testkit::Sandbox;
use serde_json::json;

/// A copy of `tests/apps/platforms` with this `app` command. The project, the home and the
/// temporary folder all have spaces, brackets and other scripts in their paths.
fn project(app: &str) -> Sandbox {
    let sandbox = Sandbox::named("kumiki 組木 (é) ").without_validation();
    sandbox.copy_in("tests/apps/platforms", ".");
    sandbox.write("name.txt", "Probe");
    set_app(&sandbox, app);
    sandbox
}

/// Whether `scripts/cross` runs the tests, in a Wine installation of its own.
fn is_wine() -> bool {
    std::env::var_os("KUMIKI_TEST_WINE").is_some()
}

fn set_app(sandbox: &Sandbox, app: &str) {
    sandbox.write_json("cdk.json", &json!({ "app": app }));
}

/// Writes a script for the system's shell that runs `probe.js`, and gives its path.
fn launcher(sandbox: &Sandbox, stem: &str) -> String {
    let (ending, text) = match cfg!(windows) {
        true => ("cmd", "@echo off\r\nnode probe.js %*\r\n"),
        false => ("sh", "#!/bin/sh\nexec node probe.js \"$@\"\n"),
    };
    let path = format!("{stem}.{ending}");
    sandbox.write_script(&path, text);
    path
}

/// The name and the mode of each file in a zip.
fn zip_entries(bytes: Vec<u8>) -> Vec<(String, u32)> {
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    let count = archive.len();
    let entry = |index| {
        let file = archive.by_index(index).unwrap();
        (String::from_utf8(file.name_raw().into()).unwrap(), file.unix_mode().unwrap() & 0o777)
    };
    (0..count).map(entry).collect()
}
