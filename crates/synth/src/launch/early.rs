//! The commands whose process can be started before it is needed, and how.
#![cfg_attr(windows, allow(dead_code))]

use std::env;
use std::ffi::OsStr;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use kumiki_platform::{find_program, quote};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Hooks, SHELL_SYNTAX, Step};

/// With one of these set, code or settings that we do not know of take part in the start-up.
const STARTING_VARIABLES: [&str; 4] = ["NODE_OPTIONS", "JSII_NODE", "JSII_RUNTIME", "JSII_DEBUG"];

/// A command that runs no code of the project before its script.
#[derive(Serialize, Deserialize)]
pub(crate) struct EarlyStart {
    runtime: Runtime,
    /// What the hooks of a run that is not started early are told.
    settings: Value,
    /// The programs that the command's names stand for now.
    pub programs: Vec<PathBuf>,
}

#[derive(Serialize, Deserialize)]
enum Runtime {
    Tsx { arguments: String },
    Python { line: String },
}

impl EarlyStart {
    /// For `tsx SCRIPT ARGUMENTS`, with `path` as its `PATH`.
    pub(super) fn of_tsx(
        project: &Path,
        arguments: &str,
        path: &OsStr,
        settings: Value,
    ) -> Option<Self> {
        let script = shlex::split(arguments)?.into_iter().next()?;
        (!script.starts_with('-') && project.join(script).is_file()).then_some(())?;
        let programs = vec![interpreter(project, "node", path)?, find(project, "tsx", path)?];
        Self::new(Runtime::Tsx { arguments: arguments.into() }, settings, programs)
    }

    /// For `PYTHON SCRIPT ARGUMENTS`.
    pub(super) fn of_python(project: &Path, line: &str, settings: Value) -> Option<Self> {
        let words = shlex::split(line).filter(|_| !line.contains(SHELL_SYNTAX))?;
        let [python, script, ..] = &words[..] else { return None };
        (!script.starts_with('-') && script.ends_with(".py")).then_some(())?;
        let path = env::var_os("PATH")?;
        let programs = [python, "node"].map(|name| interpreter(project, name, &path));
        let programs = programs.into_iter().collect::<Option<_>>()?;
        Self::new(Runtime::Python { line: line.into() }, settings, programs)
    }

    fn new(runtime: Runtime, settings: Value, programs: Vec<PathBuf>) -> Option<Self> {
        let is_plain = STARTING_VARIABLES.iter().all(|name| env::var_os(name).is_none());
        is_plain.then_some(Self { runtime, settings, programs })
    }

    /// The command that starts, reports what it has read, and waits. Under Node it compiles the
    /// files of `library` meanwhile.
    pub fn prepare(&self, library: &[PathBuf]) -> io::Result<(Step, Hooks)> {
        let mut settings = self.settings.clone();
        settings["traceReads"] = true.into();
        settings["library"] = serde_json::to_value(library)?;
        settings["holds"] = true.into();
        let hooks = Hooks::write(&settings)?;
        let step = match &self.runtime {
            Runtime::Python { line } => {
                Step { line: line.clone(), variables: vec![("PYTHONPATH", hooks.python_path()?)] }
            }
            Runtime::Tsx { arguments } => {
                let preload = quote(&hooks.script("preload.cjs")?);
                let hold = quote(&format!("--import={}", hooks.script("hold.mjs")?));
                // Only this comes before tsx's own start-up, which reads tsconfig.json.
                let trace = format!("--require {}", Value::from(hooks.script("reads.cjs")?));
                Step {
                    line: format!("tsx --require {preload} {hold} {arguments}"),
                    variables: vec![("NODE_OPTIONS", trace.into())],
                }
            }
        };
        Ok((step, hooks))
    }
}

fn find(project: &Path, name: &str, path: &OsStr) -> Option<PathBuf> {
    if name.contains('/') {
        return find_program(name, [project]);
    }
    find_program(name, env::split_paths(path).map(|folder| project.join(folder)))
}

/// Node or Python itself. A version manager's shim may start another one next time.
fn interpreter(project: &Path, name: &str, path: &OsStr) -> Option<PathBuf> {
    let file = find(project, name, path)?;
    let real = file.canonicalize().ok()?;
    let real_name = real.file_name()?.to_str()?;
    let mut start = [0; 2];
    std::fs::File::open(&real).ok()?.read_exact(&mut start).ok()?;
    let is_known = real_name.starts_with(if name == "node" { "node" } else { "python" });
    (is_known && &start != b"#!").then_some(file)
}
