//! The build script. Records the git repository that the binary was built from, if it was built
//! from one, so that `kumiki init --language rust` can name the library there.

// Cargo reads a build script's standard output.
#![allow(clippy::print_stdout)]

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=packaging/origin.rs");
    println!("cargo::rerun-if-env-changed=KUMIKI_GIT_URL");
    set_stack_size();
    // A packager's own variables reach the compiler without our help.
    if env::var_os("KUMIKI_GIT_URL").is_some() {
        return;
    }
    if let Some((url, commit)) = cargo_checkout() {
        println!("cargo::rustc-env=KUMIKI_GIT_URL={}", without_password(&url));
        println!("cargo::rustc-env=KUMIKI_GIT_REV={commit}");
    }
}

/// Gives the main thread on Windows the 8 MiB that it has elsewhere, which the limits on the depth
/// of templates count on.
fn set_stack_size() {
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc");
        let option = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
        println!("cargo::rustc-link-arg-bins={option}{}", 8 << 20);
    }
}

/// The URL and commit, when `cargo install --git` is building.
///
/// Cargo tells a build script neither. It builds in a clone of its private copy of the repository,
/// and that copy's `FETCH_HEAD` ends with the URL. Git itself may not be installed.
fn cargo_checkout() -> Option<(String, String)> {
    let checkout = env::current_dir().ok().filter(|folder| folder.join(".cargo-ok").exists())?;
    let repository = checkout.parent()?;
    let copy = repository.ancestors().nth(2)?.join("db").join(repository.file_name()?);
    let fetched = fs::read_to_string(copy.join("FETCH_HEAD")).ok()?;
    let url = fetched.split_whitespace().next_back()?;

    let head = fs::read_to_string(".git/HEAD").ok()?;
    let commit = match head.trim().strip_prefix("ref: ") {
        Some(branch) => fs::read_to_string(Path::new(".git").join(branch)).ok()?,
        None => head,
    };
    Some((url.to_owned(), commit.trim().to_owned()))
}

/// The URL ends up in users' projects, so a token in it must not. SSH needs its user name.
fn without_password(url: &str) -> String {
    let Some((scheme @ ("http" | "https"), rest)) = url.split_once("://") else {
        return url.to_owned();
    };
    let authority = rest.split('/').next().unwrap_or(rest);
    let host = authority.rfind('@').map_or(0, |at| at + 1);
    format!("{scheme}://{}", &rest[host..])
}
