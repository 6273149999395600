//! Someone who does what a page says, and compares what they see with it.

use std::fs;
use std::os::unix::fs::symlink;

use kumiki_testkit::{Sandbox, kumiki_binary, repository};
use similar::TextDiff;

use super::mask::masked;
use super::page::{self, Action, Step};
use super::shell::Shell;
use super::workflow::run_job;

/// When this variable is set, the pages are rewritten with what the commands print.
const REWRITE: &str = "KUMIKI_REWRITE_OUTPUT";

pub struct Reader {
    shell: Shell,
    sandbox: Sandbox,
}

impl Reader {
    pub fn new(sandbox: Sandbox) -> Self {
        // Besides being slow, the validator has rules that read the date.
        let mut sandbox = sandbox.without_validation();
        let programs = sandbox.home().join("bin");
        fs::create_dir(&programs).unwrap();
        symlink(kumiki_binary(), programs.join("kumiki")).unwrap();
        let path = sandbox.command("printenv").arg("PATH").run().stdout;
        sandbox.set_env("PATH", format!("{}:{}", programs.display(), path.trim_end()));
        sandbox.set_env("CHECKOUT", repository());
        sandbox.set_env("APPS", repository().join("tests/apps/guides"));
        sandbox.set_env("npm_config_offline", "true");
        Self { shell: Shell::start(&sandbox), sandbox }
    }

    /// Goes through these pages in one shell, and then fails if any of them is wrong.
    pub fn follow(mut self, pages: &[&str]) {
        let problems: Vec<_> = pages.iter().flat_map(|page| self.follow_page(page)).collect();
        assert!(problems.is_empty(), "\n{}", problems.join("\n"));
    }

    fn follow_page(&mut self, name: &str) -> Vec<String> {
        let path = repository().join(name);
        let shown = fs::read_to_string(&path).unwrap();
        let steps = page::steps(&shown).unwrap_or_else(|error| panic!("{name}:{error}"));
        let (mut seen, mut copied, mut problems) = (String::new(), 0, Vec::new());
        for step in steps {
            match self.take(&step) {
                Ok(None) => {}
                Ok(Some(text)) => {
                    seen.extend([&shown[copied..step.span.start], &text]);
                    copied = step.span.end;
                }
                Err(problem) => problems.push(format!("{name}:{}: {problem}", step.line)),
            }
        }
        seen += &shown[copied..];

        if seen != shown {
            if std::env::var_os(REWRITE).is_some() {
                fs::write(path, seen).unwrap();
            } else {
                let diff = TextDiff::from_lines(&shown, &seen).unified_diff().to_string();
                problems.push(format!("{name} is out of date; {REWRITE}=1 rewrites it:\n{diff}"));
            }
        }
        problems
    }

    /// Gives the text that the step's block should have, if it shows output.
    fn take(&mut self, step: &Step) -> Result<Option<String>, String> {
        let Self { shell, sandbox } = self;
        let seen = |what: &str, (code, screen): (i32, String), fails: bool| {
            let screen = masked(sandbox, &screen);
            match code == i32::from(fails) {
                true => Ok(screen),
                false => Err(format!("`{what}` ended with exit code {code}:\n{screen}")),
            }
        };
        match step.action {
            Action::Write(file) => {
                sandbox.write(shell.folder.join(file), step.text);
            }
            Action::Edit(file) => {
                let file = shell.folder.join(file);
                sandbox.write(&file, page::edited(sandbox.read(&file), step.text)?);
            }
            Action::Run => {
                for command in step.text.lines() {
                    seen(command, shell.run(command, ""), false)?;
                }
            }
            Action::HiddenJob => {
                seen(step.text, run_job(sandbox, &shell.folder, step.text), false)?;
            }
            Action::Job { name, fails } => {
                let log = seen(name, run_job(sandbox, &shell.folder, name), fails)?;
                return Ok(Some(page::shortened_like(step.text, log)));
            }
            Action::Console { fails } => {
                let (commands, mut block) = (page::commands(step.text), String::new());
                for (number, (command, shown)) in (1..).zip(&commands) {
                    let fails = fails && number == commands.len();
                    let screen = seen(command, shell.run(command, shown), fails)?;
                    block += &format!("$ {command}\n{}", page::shortened_like(shown, screen));
                }
                return Ok(Some(block));
            }
        }
        Ok(None)
    }
}
