//! Checks of the project's files. The app is not run: it may build, bundle and look things up.

use std::env;
use std::path::{Path, PathBuf};

use kumiki_assembly::Assembly;
use kumiki_macros::is_template_app;
use kumiki_platform::is_executable;
use kumiki_synth::ContextFile;

use super::finding::Finding;
use crate::commands::unsupported::plugin_source;
use crate::settings::Settings;

const APP: &str = "App";
const SHELL_BUILTINS: [&str; 7] = [".", "call", "cd", "exec", "export", "set", "source"];
const SCRIPT_ENDINGS: [&str; 6] = [".js", ".cjs", ".mjs", ".ts", ".mts", ".py"];
/// What Windows adds to a program's name.
const PROGRAM_ENDINGS: [&str; 4] = ["", ".exe", ".cmd", ".bat"];

pub fn check(settings: &Settings) -> Vec<Finding> {
    let mut findings = vec![settings.app.as_deref().map_or_else(no_app, app)];
    if let Err(error) = ContextFile::load() {
        let remedy = "mend the file, or start again with `kumiki context --clear`";
        findings.push(Finding::problem("Context", error, remedy));
    }
    let remedy = "remove the setting, or use `npx aws-cdk` in this project";
    findings.extend(match plugin_source(settings) {
        Ok(None) => None,
        Ok(Some(source)) => {
            let fact = format!("{source} asks for Node plugins, which Kumiki cannot load");
            Some(Finding::problem("Plugins", fact, remedy))
        }
        Err(error) => Some(Finding::problem("Plugins", error, remedy)),
    });
    findings
}

fn no_app() -> Finding {
    let remedy = match nearest("cdk.json").filter(|_| !Path::new("cdk.json").exists()) {
        Some(project) => format!("run this in {}", project.display()),
        None => "set `app` in cdk.json, pass --app, or start a project with `kumiki init`".into(),
    };
    Finding::problem(APP, "none is set", remedy)
}

fn app(app: &str) -> Finding {
    if Path::new(app).is_dir() {
        return match Assembly::load(app) {
            Ok(_) => Finding::fine(APP, format!("the cloud assembly in {app}")),
            Err(error) => Finding::problem(APP, error, "synthesize into that folder again"),
        };
    }
    if is_template_app(app) {
        return match Path::new(app).is_file() {
            true => Finding::fine(APP, format!("the template {app}")),
            false => Finding::problem(APP, format!("{app} does not exist"), "correct `app`"),
        };
    }
    command_trouble(app).unwrap_or_else(|| Finding::fine(APP, app))
}

/// The usual reasons for a command to fail. Words that only a shell can read are passed over.
fn command_trouble(command: &str) -> Option<Finding> {
    if Path::new(command).is_file() {
        return None;
    }
    let is_plain = |word: &&str| word.chars().all(|c| c.is_alphanumeric() || "-_./\\".contains(c));
    let program = command.split_whitespace().next().filter(is_plain)?;
    if SHELL_BUILTINS.contains(&program) {
        return None;
    }
    let fact = |trouble: &str| format!("{command}: {trouble}");

    if !Path::new(program).is_file() && !is_on_path(program) {
        let remedy = format!("install {program}, or correct `app` in cdk.json");
        return Some(Finding::problem(APP, fact(&format!("{program} is not found")), remedy));
    }
    let uses_node = ["node", "npm", "npx", "pnpm", "bun", "bunx"].contains(&program);
    if uses_node && Path::new("package.json").exists() && nearest("node_modules").is_none() {
        let remedy = "install the project's packages, as with `npm install`";
        return Some(Finding::problem(APP, fact("there is no node_modules"), remedy));
    }
    let is_inactive = Path::new(".venv").is_dir() && env::var_os("VIRTUAL_ENV").is_none();
    if program.starts_with("python") && is_inactive {
        let remedy = "activate it, as with `source .venv/bin/activate`";
        return Some(Finding::doubt(APP, fact(".venv is not active"), remedy));
    }
    let is_script = |word: &&str| SCRIPT_ENDINGS.iter().any(|ending| word.ends_with(ending));
    let mut scripts = command.split_whitespace().filter(is_plain).filter(is_script);
    let absent = scripts.find(|script| !Path::new(script).exists())?;
    let remedy = "build the project, or correct `app` in cdk.json";
    Some(Finding::doubt(APP, fact(&format!("{absent} does not exist")), remedy))
}

fn is_on_path(program: &str) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path)
        .flat_map(|folder| PROGRAM_ENDINGS.map(|ending| folder.join(format!("{program}{ending}"))))
        .filter_map(|file| file.metadata().ok())
        .any(|file| file.is_file() && (cfg!(windows) || is_executable(&file)))
}

/// The nearest folder, from the current one upwards, that holds `name`.
fn nearest(name: &str) -> Option<PathBuf> {
    let here = env::current_dir().ok()?;
    here.ancestors().find(|folder| folder.join(name).exists()).map(Path::to_owned)
}
