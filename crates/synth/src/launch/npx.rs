//! What `npx` does for a tool that the project has installed.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use kumiki_platform::{canonicalize, find_program};
use serde_json::Value;

/// Settings of npm that change how or where a tool is started.
const STARTING_SETTINGS: [&str; 4] = ["node-options", "script-shell", "workspace", "package"];

pub(super) struct Npx<'a> {
    project: &'a Path,
    manifest: Value,
    /// Where tools are installed, the nearest first.
    folders: Vec<PathBuf>,
}

impl<'a> Npx<'a> {
    /// `None` if `npx` might do more in `project` than start a tool.
    pub fn at(project: &'a Path) -> Option<Self> {
        let manifest = kumiki_platform::read_json(&project.join("package.json")).ok()?;
        let folders = project.ancestors().map(|it| it.join("node_modules").join(".bin")).collect();
        (!is_configured(project)).then_some(Self { project, manifest, folders })
    }

    /// The launcher of a tool that is installed.
    pub fn locate(&self, tool: &str) -> Option<PathBuf> {
        find_program(tool, &self.folders)
    }

    /// The variables with which the bare name of `tool` starts it as `npx` would. `None` if `npx`
    /// would have to download it, or would take a program of the project's own.
    pub fn variables_for(&self, tool: &str) -> Option<Vec<(&'static str, OsString)>> {
        let is_own = self.manifest["bin"].get(tool).is_some() || self.manifest["name"] == tool;
        if is_own || self.locate(tool).is_none() {
            return None;
        }
        let inherited = env::var_os("PATH")?;
        let path = self.folders.iter().cloned().chain(env::split_paths(&inherited));
        let mut variables = vec![
            ("PATH", env::join_paths(path).ok()?),
            ("INIT_CWD", self.project.into()),
            ("npm_command", "exec".into()),
            ("npm_lifecycle_event", "npx".into()),
            ("npm_lifecycle_script", kumiki_platform::quote(tool).into()),
            ("npm_package_json", self.project.join("package.json").into()),
        ];
        for (name, key) in [("npm_package_name", "name"), ("npm_package_version", "version")] {
            variables.extend(self.manifest[key].as_str().map(|value| (name, value.into())));
        }
        Some(variables)
    }
}

/// Whether a variable or an `.npmrc` holds one of [`STARTING_SETTINGS`].
fn is_configured(project: &Path) -> bool {
    let is_starting = |key: &str| STARTING_SETTINGS.contains(&key.trim().trim_end_matches("[]"));
    let folders = project.ancestors().map(Path::to_owned).chain(kumiki_platform::home());
    let mut files: Vec<_> = folders.map(|folder| folder.join(".npmrc")).collect();
    files.extend(global_prefixes().into_iter().map(|prefix| prefix.join("etc/npmrc")));
    for (name, value) in env::vars_os().filter(|(_, value)| !value.is_empty()) {
        let name = name.to_string_lossy().to_lowercase().replace('_', "-");
        match name.strip_prefix("npm-config-") {
            Some("userconfig" | "globalconfig") => files.push(value.into()),
            Some(key) if is_starting(key) => return true,
            _ => {}
        }
    }
    let texts = files.iter().filter_map(|file| kumiki_platform::read_text(file).ok());
    texts
        .into_iter()
        .any(|text| text.lines().filter_map(|it| it.split('=').next()).any(is_starting))
}

/// Where npm keeps what is global: where Node is installed, or where its Windows installer says.
fn global_prefixes() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let node = find_program("node", env::split_paths(&path)).and_then(|it| canonicalize(it).ok());
    let levels = if cfg!(windows) { 1 } else { 2 };
    let of_node = node.and_then(|node| Some(node.ancestors().nth(levels)?.to_owned()));
    let of_installer = env::var_os("APPDATA").map(|folder| Path::new(&folder).join("npm"));
    of_node.into_iter().chain(of_installer).collect()
}
