//! Completion scripts: clap's, for commands and flags, with a hook that asks for names first.

use anyhow::{Context, Result};
use clap::{Arg, Command};

use super::names::Wanted;
use crate::cli;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Shell {
    Bash,
    Zsh,
    Fish,
    Powershell,
}

impl Shell {
    /// The name under which the shell looks for the script.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Bash => "kumiki.bash",
            Self::Zsh => "_kumiki",
            Self::Fish => "kumiki.fish",
            Self::Powershell => "_kumiki.ps1",
        }
    }

    /// The script, without a final newline.
    pub fn script(self) -> Result<String> {
        let definition = visible(&cli::documented()).version(env!("CARGO_PKG_VERSION"));
        let mut generated = Vec::new();
        clap_complete::generate(
            self.generator(),
            &mut definition.clone(),
            "kumiki",
            &mut generated,
        );
        let generated = String::from_utf8(generated)?;

        let script = match self {
            Self::Bash => with_function(&generated, include_str!("hook.bash"))?,
            // With two colons, zsh would complete no flag after a stack's name.
            Self::Zsh => {
                with_function(&generated.replace("\n'*::", "\n'*:"), include_str!("hook.zsh"))?
            }
            Self::Fish => generated + include_str!("hook.fish") + &fish_flags(&definition),
            Self::Powershell => {
                let opening = "$commandAst, $cursorPosition)\n";
                replace(&generated, opening, &format!("{opening}\n{}", include_str!("hook.ps1")))?
            }
        };
        Ok(script.trim().to_owned())
    }

    fn generator(self) -> clap_complete::Shell {
        match self {
            Self::Bash => clap_complete::Shell::Bash,
            Self::Zsh => clap_complete::Shell::Zsh,
            Self::Fish => clap_complete::Shell::Fish,
            Self::Powershell => clap_complete::Shell::PowerShell,
        }
    }
}

/// Defines `_kumiki_names` and has the generated function try it first.
fn with_function(generated: &str, hook: &str) -> Result<String> {
    let opening = "_kumiki() {\n";
    replace(generated, opening, &format!("{hook}\n{opening}    _kumiki_names \"$@\" && return\n"))
}

fn replace(generated: &str, anchor: &str, replacement: &str) -> Result<String> {
    let (before, after) = generated
        .split_once(anchor)
        .with_context(|| format!("the generated script lacks {anchor:?}"))?;
    Ok([before, replacement, after].concat())
}

/// For a flag's value, fish consults only the rules that name the flag.
fn fish_flags(root: &Command) -> String {
    let flags = root.get_subcommands().chain([root]).flat_map(|command| {
        let takes_names = |flag: &&Arg| Wanted::by(flag).is_some();
        command.get_arguments().filter(takes_names).map(move |flag| (command.get_name(), flag))
    });
    let mut rules = String::new();
    for (command, flag) in flags {
        let Some(long) = flag.get_long() else { continue };
        let short = flag.get_short().map(|short| format!(" -s {short}")).unwrap_or_default();
        let condition = match flag.is_global_set() {
            true => String::new(),
            false => format!(" -n '__fish_kumiki_using_subcommand {command}'"),
        };
        let names = "-x -a '(__fish_kumiki_names)'";
        rules += &format!("complete -c kumiki{condition}{short} -l {long} {names}\n");
    }
    rules
}

/// A copy without what help hides, since clap's generators would offer that too.
fn visible(command: &Command) -> Command {
    let flags = command.get_arguments().filter(|flag| !flag.is_hide_set());
    let subcommands = command.get_subcommands().filter(|subcommand| !subcommand.is_hide_set());
    Command::new(command.get_name().to_owned())
        .about(command.get_about().cloned().unwrap_or_default())
        .visible_aliases(command.get_visible_aliases().map(String::from))
        .args(flags.map(standalone))
        .subcommands(subcommands.map(visible))
}

/// A copy of the flag without its relations to others, which may be hidden.
fn standalone(flag: &Arg) -> Arg {
    let mut copy = Arg::new(flag.get_id().clone())
        .action(flag.get_action().clone())
        .global(flag.is_global_set())
        .help(flag.get_help().cloned().unwrap_or_default())
        .short(flag.get_short());
    if let Some(long) = flag.get_long() {
        copy = copy.long(long.to_owned());
    }
    if flag.get_action().takes_values() {
        copy = copy
            .value_parser(flag.get_value_parser().clone())
            .value_names(flag.get_value_names().unwrap_or_default().iter().cloned());
        if let Some(count) = flag.get_num_args() {
            copy = copy.num_args(count);
        }
    }
    copy
}
