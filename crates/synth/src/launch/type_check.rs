//! How `tsc` is started, where it can run beside the app.

use std::env::consts::{ARCH, OS};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use kumiki_platform::{quote, read_json};
use serde_json::Value;

use super::npx::Npx;
use super::{Step, Wishes};
use crate::tsconfig::TsConfig;

pub(crate) struct TypeCheck {
    pub step: Step,
    /// Whether it prints the files that it reads, among its messages.
    pub lists_files: bool,
}

impl TypeCheck {
    /// `None` unless `npx tsc ARGUMENTS` only checks, and can be started without `npx`.
    pub(super) fn plan(
        project: &Path,
        npx: &Npx,
        arguments: &str,
        wishes: &Wishes,
    ) -> Option<Self> {
        let mut variables =
            npx.variables_for("tsc").filter(|_| emits_nothing(project, arguments))?;
        variables.extend(without_garbage_collection());
        let native = npx.locate("tsc").and_then(|launcher| native_compiler(&launcher));
        let program = native.as_deref().and_then(Path::to_str).map_or("tsc".into(), quote);
        let lists_files = wishes.trace_reads || wishes.early_start;
        let listing = if lists_files { "--listFiles" } else { "" };
        // The list goes through a pipe, in which tsc would not colour its messages.
        let colors = if lists_files && wishes.is_colored { "--pretty" } else { "" };
        let words = [&program, arguments, listing, colors].into_iter().filter(|it| !it.is_empty());
        let line = words.collect::<Vec<_>>().join(" ");
        Some(Self { step: Step { line, variables }, lists_files })
    }

    /// Separates what the check has printed into the files that it lists and its messages.
    pub fn split(printed: &[u8]) -> (Vec<PathBuf>, String) {
        let printed = String::from_utf8_lossy(printed);
        let path = |line: &str| PathBuf::from(line.trim_end());
        let is_listed = |line: &&str| path(line).is_absolute() && path(line).is_file();
        let (files, messages): (Vec<_>, Vec<_>) =
            printed.split_inclusive('\n').partition(is_listed);
        (files.into_iter().map(path).collect(), messages.concat())
    }
}

/// TypeScript 7's `tsc` is a Node script that only starts a program from another package.
fn native_compiler(launcher: &Path) -> Option<PathBuf> {
    let launcher = launcher.canonicalize().ok().filter(|it| it.ends_with("typescript/bin/tsc"))?;
    let package = launcher.parent()?.parent()?;
    let version = |package: &Path| {
        let manifest: Value = read_json(&package.join("package.json")).ok()?;
        manifest["version"].as_str().map(str::to_owned)
    };
    let wanted = version(package).filter(|it| it.starts_with("7."))?;
    let system = if OS == "macos" { "darwin" } else { OS };
    let processor = ARCH.replace("x86_64", "x64").replace("aarch64", "arm64");
    let name = format!("node_modules/@typescript/typescript-{system}-{processor}");
    let native = package.ancestors().map(|it| it.join(&name)).find(|it| it.is_dir())?;
    Some(native.join("lib/tsc")).filter(|it| it.is_file() && version(&native) == Some(wanted))
}

/// TypeScript 7 is a Go program that frees almost nothing, and spends a third of its time trying.
fn without_garbage_collection() -> Vec<(&'static str, OsString)> {
    let settings = [("GOGC", "off"), ("GOMEMLIMIT", "2GiB")];
    let is_tuned = settings.iter().any(|(name, _)| std::env::var_os(name).is_some());
    settings.into_iter().filter(|_| !is_tuned).map(|(name, value)| (name, value.into())).collect()
}

/// Whether `tsc` with these arguments only checks, so that the app needs nothing from it.
fn emits_nothing(project: &Path, arguments: &str) -> bool {
    let by_settings = || TsConfig::read(project).is_some_and(|it| it.emits_nothing());
    arguments == "--noEmit" || (arguments.is_empty() && by_settings())
}
