//! How an app's command is started.
//!
//! The commands that `init` has written over the years are understood, and started in a faster way
//! with the same result. Any other command, or one of those at any doubt, runs as written.

mod early;
mod hooks;
mod npx;
mod type_check;

use std::ffi::OsString;
use std::io;
use std::path::Path;

use kumiki_platform::quote;
use serde_json::{Value, json};

pub(crate) use self::early::EarlyStart;
pub(crate) use self::hooks::{Access, Hooks, Report};
use self::npx::Npx;
pub(crate) use self::type_check::TypeCheck;
use crate::standby::StandbySettings;

/// The programs that run a Node app, each of which takes `--require`.
const RUNNERS: [&str; 3] = ["node", "tsx", "ts-node"];
/// With one of these in it, only a shell can say what a command does.
const SHELL_SYNTAX: [char; 14] =
    [';', '&', '|', '<', '>', '$', '`', '(', ')', '\n', '%', '^', '#', '!'];
/// Files that mark a Python project, whatever its command is.
const PYTHON_FILES: [&str; 5] =
    ["requirements.txt", "pyproject.toml", "Pipfile", "environment.yml", "app.py"];

/// A shell command and the variables that it gets beside the app's.
pub(crate) struct Step {
    pub line: String,
    pub variables: Vec<(&'static str, OsString)>,
}

/// What is wanted from inside the app's process.
pub(crate) struct Wishes {
    pub trace_reads: bool,
    /// The standby, if it is to validate.
    pub standby: Option<StandbySettings>,
    /// Whether runs are to be started before they are needed.
    pub early_start: bool,
    pub is_colored: bool,
}

pub(crate) struct Launch {
    pub app: Step,
    /// Runs beside the app, whose result counts only if this succeeds.
    pub type_check: Option<TypeCheck>,
    pub early_start: Option<EarlyStart>,
    hooks: Option<Hooks>,
}

/// `[npx tsc && ][npx ]RUNNER ARGUMENTS`
#[derive(Debug, PartialEq)]
struct NodeCommand<'a> {
    /// The arguments of `tsc`.
    compile: Option<&'a str>,
    through_npx: bool,
    runner: &'a str,
    arguments: &'a str,
}

impl Launch {
    pub fn plan(project: &Path, line: &str, wishes: &Wishes) -> Self {
        let planned = match NodeCommand::parse(line) {
            Some(command) => Self::of_node(project, &command, wishes),
            None => Self::of_python(project, line, wishes),
        };
        let planned = planned.inspect_err(|error| tracing::debug!("cannot write hooks: {error}"));
        planned.ok().flatten().unwrap_or_else(|| Self {
            app: Step { line: line.to_owned(), variables: Vec::new() },
            type_check: None,
            early_start: None,
            hooks: None,
        })
    }

    /// What the hooks have reported. Call it when the app has ended.
    pub fn report(&self) -> Report {
        self.hooks.as_ref().and_then(Hooks::report).unwrap_or_default()
    }

    fn of_node(project: &Path, command: &NodeCommand, wishes: &Wishes) -> io::Result<Option<Self>> {
        let NodeCommand { compile, through_npx, runner, arguments } = *command;
        let npx = Npx::at(project);
        let direct = |tool| npx.as_ref().and_then(|npx| npx.variables_for(tool));
        let variables = through_npx.then(|| direct(runner)).flatten();
        let skips_npx = variables.is_some();
        let direct_esbuild = cfg!(unix) && direct("esbuild").is_some();
        let type_check =
            compile.and_then(|words| TypeCheck::plan(project, npx.as_ref()?, words, wishes));
        if !(skips_npx || direct_esbuild || type_check.is_some() || wishes.wants_hooks()) {
            return Ok(None);
        }

        let settings = wishes.settings(skips_npx, direct_esbuild);
        let is_alone = skips_npx == through_npx && compile.is_some() == type_check.is_some();
        let early_start = (wishes.early_start && is_alone && runner == "tsx").then(|| {
            let own = variables.iter().flatten().find(|(name, _)| *name == "PATH");
            let path = own.map(|(_, path)| path.clone()).or_else(|| std::env::var_os("PATH"))?;
            EarlyStart::of_tsx(project, arguments, &path, settings.clone())
        });
        let early_start = early_start.flatten();
        let hooks = wishes.write_hooks(settings, early_start.as_ref())?;
        let mut line = String::new();
        if let Some(words) = compile.filter(|_| type_check.is_none()) {
            let has_tsc = skips_npx && direct("tsc").is_some();
            line = format!("{}tsc {words} && ", if has_tsc { "" } else { "npx " });
        }
        let through = if through_npx && !skips_npx { "npx " } else { "" };
        let preload = quote(&hooks.script("preload.cjs")?);
        line += &format!("{through}{runner} --require {preload} {arguments}");
        let app = Step { line, variables: variables.unwrap_or_default() };
        Ok(Some(Self { app, type_check, early_start, hooks: Some(hooks) }))
    }

    /// The command stays as it is: Python finds the hooks through its path.
    fn of_python(project: &Path, line: &str, wishes: &Wishes) -> io::Result<Option<Self>> {
        let is_python = || {
            let names_python = line.contains("python") || line.contains(".py");
            names_python || PYTHON_FILES.iter().any(|file| project.join(file).exists())
        };
        if !wishes.wants_hooks() || !is_python() {
            return Ok(None);
        }
        let settings = wishes.settings(false, false);
        let early_start = wishes.early_start.then(|| settings.clone());
        let early_start = early_start.and_then(|it| EarlyStart::of_python(project, line, it));
        let hooks = wishes.write_hooks(settings, early_start.as_ref())?;
        let variables = vec![("PYTHONPATH", hooks.python_path()?)];
        let app = Step { line: line.to_owned(), variables };
        Ok(Some(Self { app, type_check: None, early_start, hooks: Some(hooks) }))
    }
}

impl Wishes {
    fn wants_hooks(&self) -> bool {
        self.trace_reads || self.standby.is_some() || self.early_start
    }

    fn settings(&self, skips_npx: bool, direct_esbuild: bool) -> Value {
        json!({ "standby": self.standby, "skipsNpx": skips_npx, "directEsbuild": direct_esbuild })
    }

    /// The report also tells whether the next run can do without a terminal.
    fn write_hooks(&self, mut settings: Value, early: Option<&EarlyStart>) -> io::Result<Hooks> {
        settings["traceReads"] = (self.trace_reads || early.is_some()).into();
        Hooks::write(&settings)
    }
}

impl<'a> NodeCommand<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let after = |text: &'a str, word: &str| {
            let rest = text.trim().strip_prefix(word)?;
            (rest.is_empty() || rest.starts_with(' ')).then(|| rest.trim())
        };
        let (compile, run) = match line.split_once("&&") {
            Some((first, run)) => (Some(after(after(first, "npx")?, "tsc")?), run),
            None => (None, line),
        };
        if run.contains(SHELL_SYNTAX) || compile.is_some_and(|it| it.contains(SHELL_SYNTAX)) {
            return None;
        }
        let (through_npx, run) = after(run, "npx").map_or((false, run), |rest| (true, rest));
        let (runner, arguments) = RUNNERS.iter().find_map(|it| Some((*it, after(run, it)?)))?;
        // A subcommand must come first, and so before the hook.
        let is_subcommand = ["watch", "inspect"].iter().any(|it| after(arguments, it).is_some());
        (!is_subcommand).then_some(Self { compile, through_npx, runner, arguments })
    }
}

#[cfg(test)]
mod tests {
    use super::NodeCommand;

    #[test]
    fn the_commands_of_init_are_understood() {
        let parse = |line| {
            let it = NodeCommand::parse(line).unwrap();
            (it.compile, it.through_npx, it.runner, it.arguments)
        };
        assert_eq!(parse("node 'bin/my app.js'"), (None, false, "node", "'bin/my app.js'"));
        assert_eq!(parse("npx tsc && npx tsx a.ts"), (Some(""), true, "tsx", "a.ts"));
        assert_eq!(
            parse("npx ts-node --prefer-ts-exts a.ts"),
            (None, true, "ts-node", "--prefer-ts-exts a.ts")
        );
    }

    #[test]
    fn no_other_command_is() {
        for line in [
            "npx -y tsx a.ts",
            "npx tsx@4 a.ts",
            "npx tsx watch a.ts",
            "npx tsx a.ts > log",
            "npx tsx $APP",
            "A=1 npx tsx a.ts",
            "npx tsc && npx tsx a.ts && echo",
            "npx tsc || true && npx tsx a.ts",
            "npm run build && node a.js",
            "nodemon a.js",
        ] {
            assert_eq!(NodeCommand::parse(line), None, "{line}");
        }
    }
}
