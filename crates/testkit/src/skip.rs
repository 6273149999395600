//! Tests that cannot run on this machine, which must never pass unnoticed.

use std::env;
use std::fs::OpenOptions;
use std::io::Write;
use std::panic::Location;

/// What `.ci/run` installs. Each package has a program that is named after its first word.
const PACKAGES: &str = include_str!("../../../.ci/packages");

/// Reports that the calling test is about to return without checking anything.
///
/// Test runners hide what a passing test prints. So `scripts/test` names a file in `KUMIKI_SKIPS`
/// and prints it at the end, and without that the report goes past Rust's capture of output.
#[track_caller]
pub fn skip(reason: &str) {
    let line = format!("skipped {}: {reason}\n", Location::caller());
    let written = match env::var_os("KUMIKI_SKIPS") {
        Some(path) => {
            let file = OpenOptions::new().create(true).append(true).open(path);
            file.and_then(|mut file| file.write_all(line.as_bytes()))
        }
        None => std::io::stderr().write_all(line.as_bytes()),
    };
    written.expect("the skip can be reported");
}

/// Whether a program is on `PATH`. If it is not, the calling test is reported as [skipped](skip).
/// On Linux under `CI` the test fails instead, if the program is one that `.ci/run` installs.
#[track_caller]
pub fn has_program(name: &str) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    if env::split_paths(&path).any(|folder| folder.join(name).is_file()) {
        return true;
    }
    let in_ci = cfg!(target_os = "linux") && env::var_os("CI").is_some_and(|it| !it.is_empty());
    let is_promised = PACKAGES.lines().any(|package| package.split('-').next() == Some(name));
    assert!(!(in_ci && is_promised), "{name} is not installed, but CI needs all of .ci/packages");
    skip(&format!("{name} is not installed"));
    false
}

/// Whether podman can build and push images here. If it cannot, this is like [`has_program`].
#[cfg(unix)]
#[track_caller]
pub fn has_podman() -> bool {
    if !has_program("podman") {
        return false;
    }
    let is_root = rustix::process::geteuid().is_root();
    if !is_root {
        skip("the tests run podman only as root");
    }
    is_root
}
