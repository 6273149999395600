//! The usual reasons for an app's command to fail, found without running it.

use std::env;
use std::path::{Path, PathBuf};

use kumiki_platform::find_program;

const SHELL_BUILTINS: [&str; 7] = [".", "call", "cd", "exec", "export", "set", "source"];
const SCRIPT_ENDINGS: [&str; 6] = [".js", ".cjs", ".mjs", ".ts", ".mts", ".py"];

pub struct Trouble {
    pub fact: String,
    pub remedy: String,
    /// False when the command may work all the same.
    pub certain: bool,
}

/// Words that only a shell can read are passed over.
pub fn of_command(command: &str) -> Option<Trouble> {
    if Path::new(command).is_file() {
        return None;
    }
    let is_plain = |word: &&str| word.chars().all(|c| c.is_alphanumeric() || "-_./\\".contains(c));
    let program = command.split_whitespace().next().filter(is_plain)?;
    if SHELL_BUILTINS.contains(&program) {
        return None;
    }
    let trouble = |certain, fact: &str, remedy: &str| {
        Some(Trouble { fact: fact.to_owned(), remedy: remedy.to_owned(), certain })
    };

    if !Path::new(program).is_file() && !is_on_path(program) {
        let remedy = format!("install {program}, or correct `app` in cdk.json");
        return trouble(true, &format!("{program} is not found"), &remedy);
    }
    let uses_node = ["node", "npm", "npx", "pnpm", "bun", "bunx"].contains(&program);
    if uses_node && Path::new("package.json").exists() && nearest("node_modules").is_none() {
        let remedy = "install the project's packages, as with `npm install`";
        return trouble(true, "there is no node_modules", remedy);
    }
    let is_inactive = Path::new(".venv").is_dir() && env::var_os("VIRTUAL_ENV").is_none();
    if program.starts_with("python") && is_inactive {
        let remedy = match cfg!(windows) {
            true => r"activate it, as with `.venv\Scripts\activate`",
            false => "activate it, as with `source .venv/bin/activate`",
        };
        return trouble(false, ".venv is not active", remedy);
    }
    let is_script = |word: &&str| SCRIPT_ENDINGS.iter().any(|ending| word.ends_with(ending));
    let mut scripts = command.split_whitespace().filter(is_plain).filter(is_script);
    let absent = scripts.find(|script| !Path::new(script).exists())?;
    let remedy = "build the project, or correct `app` in cdk.json";
    trouble(false, &format!("{absent} does not exist"), remedy)
}

fn is_on_path(program: &str) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    // `cmd` looks in the current folder first.
    let here = cfg!(windows).then(PathBuf::new);
    find_program(program, here.into_iter().chain(env::split_paths(&path))).is_some()
}

/// The nearest folder, from the current one upwards, that holds `name`.
pub fn nearest(name: &str) -> Option<PathBuf> {
    let here = env::current_dir().ok()?;
    here.ancestors().find(|folder| folder.join(name).exists()).map(Path::to_owned)
}
