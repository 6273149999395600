//! Rust programs, for Lambda's `provided` runtimes.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use kumiki_assets::Source;
use serde_json::Value;

use super::{Cache, Failure, Target, process};
use crate::author::setters;

const GET_CARGO: &str = "install Rust from https://rustup.rs";
const GET_LINKER: &str = "building Rust for Lambda needs cargo-lambda or cargo-zigbuild, which link \
    against Lambda's C library; install one with `pip install cargo-lambda` or \
    `pip install cargo-zigbuild`, or see https://www.cargo-lambda.info/guide/installation.html";

/// A binary of a Cargo package, as the `bootstrap` of a function.
///
/// It is built with cargo-lambda or, without that, with cargo-zigbuild. Cargo runs at every
/// synthesis, and decides by itself what must be compiled again.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Cargo {
    pub(super) folder: PathBuf,
    package: Option<String>,
    bin: Option<String>,
    profile: Option<String>,
    arguments: Vec<String>,
    variables: Vec<(String, String)>,
}

impl Cargo {
    /// The package or workspace in this folder. A relative path starts at the folder of `cdk.json`.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        let (package, bin, profile, arguments, variables) = Default::default();
        Self { folder: folder.into(), package, bin, profile, arguments, variables }
    }

    setters! {
        /// Which member of the workspace to build.
        package: Into<String>;
        /// Which binary to build, if there are several.
        bin: Into<String>;
        /// Cargo's profile; `release` by default.
        profile: Into<String>;
    }

    /// Turns on these features of the package.
    pub fn features<F: Into<String>>(self, features: impl IntoIterator<Item = F>) -> Self {
        features.into_iter().fold(self, |all, name| all.arg(format!("--features={}", name.into())))
    }

    /// Adds an argument of `cargo build`, such as `--locked` or `--no-default-features`.
    pub fn arg(mut self, argument: impl Into<String>) -> Self {
        self.arguments.push(argument.into());
        self
    }

    /// Sets an environment variable for the build.
    pub fn env(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    fn cargo(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("cargo");
        command.args(arguments).current_dir(&self.folder).envs(self.variables.iter().cloned());
        command
    }

    /// The names of the package and of the binary.
    fn choose<'a>(&self, metadata: &'a Value) -> Result<(&'a str, &'a str), Failure> {
        let manifest = fs_err::canonicalize(self.folder.join("Cargo.toml"))?;
        let mut packages: Vec<_> = items(&metadata["packages"]).collect();
        let is_here = |package: &&Value| {
            Path::new(text(&package["manifest_path"])).canonicalize().is_ok_and(|it| it == manifest)
        };
        match &self.package {
            Some(name) => packages.retain(|package| package["name"] == **name),
            None if packages.iter().any(is_here) => packages.retain(is_here),
            None => {}
        }
        let binaries = |package: &'a Value| {
            let targets = items(&package["targets"]).filter(|target| target["kind"][0] == "bin");
            targets.map(|target| (text(&package["name"]), text(&target["name"])))
        };
        let all: Vec<_> = packages.into_iter().flat_map(binaries).collect();
        let mut wanted = all.iter().filter(|(_, bin)| self.bin.as_ref().is_none_or(|it| it == bin));
        if let (Some(only), None) = (wanted.next(), wanted.next()) {
            return Ok(*only);
        }
        let (folder, names) = (self.folder.display(), all.iter().map(|(_, bin)| *bin));
        Err(match (names.collect::<Vec<_>>().join(", "), &self.package) {
            (names, Some(package)) if names.is_empty() => {
                format!("{folder} has no package `{package}` with a binary")
            }
            (names, None) if names.is_empty() => format!("the package in {folder} has no binary"),
            (names, _) => {
                format!("choose a binary of {folder} with `bin` or `package`: it has {names}")
            }
        }
        .into())
    }

    pub(super) fn run(&self, target: &Target, cache: &Cache) -> Result<Source, Failure> {
        let ask = |arguments| process::ask(&mut self.cargo(arguments), "Cargo", GET_CARGO);
        let metadata = ask(&["metadata", "--no-deps", "--format-version=1"])?;
        let metadata: Value = serde_json::from_str(&metadata)?;
        let (package, bin) = self.choose(&metadata)?;
        let commands = ask(&["--list", "--color=never"])?;
        let has = |name| commands.lines().any(|line| line.split_whitespace().next() == Some(name));
        let mut build = match (has("lambda"), has("zigbuild")) {
            (true, _) => self.cargo(&["lambda", "build"]),
            (_, true) => self.cargo(&["zigbuild", "--message-format=json-render-diagnostics"]),
            _ => return Err(GET_LINKER.into()),
        };
        let glibc = if target.runtime.as_deref() == Some("provided.al2") { "2.26" } else { "2.34" };
        build.arg(format!("--target={}-unknown-linux-gnu.{glibc}", target.processor()));
        build.arg(format!("--profile={}", self.profile.as_deref().unwrap_or("release")));
        build.args([format!("--package={package}"), format!("--bin={bin}")]).args(&self.arguments);

        cache.step("output", None, |output| {
            let _turn = take_turn(Path::new(text(&metadata["target_directory"])))?;
            let what = format!("building `{bin}`");
            let program = if has("lambda") {
                let folder = cache.empty_folder("lambda")?;
                process::run(build.arg("--lambda-dir").arg(&folder), &what, GET_CARGO)?;
                folder.join(bin).join("bootstrap")
            } else {
                let messages = process::ask(&mut build, &what, GET_CARGO)?;
                executable(&messages).ok_or("Cargo did not say where it put the binary")?
            };
            fs_err::copy(program, output.join("bootstrap"))?;
            Ok(kumiki_platform::set_mode(&output.join("bootstrap"), 0o755)?)
        })
    }
}

/// Two builds of one binary with other features write the same file, so each must copy it before
/// the next starts. Cargo would have them wait for each other anyway.
fn take_turn(target_folder: &Path) -> std::io::Result<File> {
    // The lock is elsewhere, because Cargo tags its folder as a cache, which keeps `watch` out of
    // it, only if it creates the folder itself.
    let name = crate::names::sha256(&target_folder.to_string_lossy());
    let lock = std::env::temp_dir().join(format!("kumiki-cargo-{}.lock", &name[..16]));
    let lock = fs_err::OpenOptions::new().append(true).create(true).open(lock)?.into_file();
    lock.lock()?;
    Ok(lock)
}

fn executable(messages: &str) -> Option<PathBuf> {
    let mut messages = messages.lines().rev().filter_map(|line| line.parse::<Value>().ok());
    messages.find_map(|message| Some(message["executable"].as_str()?.into()))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
