//! The command line.
//!
//! Flags are declared with clap's derive, as `bool` (off unless given), `bool` with
//! `default_value_t = true`, or `Option<bool>` (when `cdk.json` or AWS decides otherwise). This
//! module then gives them the official parser's conventions: a variable each, and for
//! switches the forms `--no-x`, `--x=false` and `--x false`.

mod levels;
mod negation;
mod spelling;
mod stray;
pub mod unsupported;
pub mod variables;

use std::any::TypeId;
use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::BoolishValueParser;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser};

pub use self::levels::levels;
use self::negation::negation;
use crate::commands::Command;
use crate::settings::GlobalFlags;
use crate::terminal::Progress;
use crate::ui::{self, Ui};

/// Synthesize, compare and deploy AWS CDK apps
#[derive(Parser)]
#[command(name = "kumiki", bin_name = "kumiki", version, max_term_width = 100)]
#[command(arg_required_else_help = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub global: GlobalFlags,
}

pub enum Parsed {
    Run {
        cli: Box<Cli>,
        warnings: Vec<String>,
    },
    /// Help, the version or a usage error was printed.
    Done(ExitCode),
}

/// Reads the arguments that follow the program's name.
pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Parsed> {
    let definition = Cli::command();
    let arguments = spelling::command_first(&definition, arguments)?;
    unsupported::refuse(&arguments)?;
    // Everywhere else `-i` is a global flag that does nothing.
    let is_flags = arguments.first().is_some_and(|command| command == "flags");
    let respelt =
        |word: String| if is_flags && word == "-i" { "--interactive".into() } else { word };
    let arguments = arguments.into_iter().map(respelt).collect();
    let (arguments, warnings) = spelling::normalize(&definition, arguments)?;
    let line = || std::iter::once("kumiki").chain(arguments.iter().map(String::as_str));

    let definition = for_each_flag(definition, with_conventions);
    let parsed =
        variables::bind(definition).mut_subcommands(variables::bind).try_get_matches_from(line());
    match parsed.and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches))) {
        Ok((mut cli, matches)) => {
            cli.global.display.prints_document = prints_document(&matches);
            Ok(Parsed::Run { cli: Box::new(cli), warnings })
        }
        Err(error) => {
            let error = match error.kind() {
                ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
                    let named = line().enumerate().filter(|(index, word)| {
                        *index < 2 || arguments[0] == "help" || ["-h", "--help"].contains(word)
                    });
                    let help = documented().try_get_matches_from(named.map(|(_, word)| word));
                    help.err().unwrap_or(error)
                }
                _ => error,
            };
            if error.use_stderr() {
                // It quotes arguments, which are data like any other.
                Ui::new(&ui::Flags::default()).alert(ui::clean(error.to_string().trim_end()));
            } else {
                let _ = error.print();
            }
            // The official CLI exits 1 on a usage error, where clap would exit 2.
            Ok(Parsed::Done(if error.use_stderr() { ExitCode::FAILURE } else { ExitCode::SUCCESS }))
        }
    }
}

/// Whether the command's stdout is a document in one of the forms that programs read.
fn prints_document(matches: &clap::ArgMatches) -> bool {
    let Some((command, flags)) = matches.subcommand() else { return false };
    let is_set = |flag: &&str| matches!(flags.try_get_one::<bool>(flag), Ok(Some(true)));
    let progress = flags.try_get_one::<Progress>("progress");
    matches!(progress, Ok(Some(Progress::Json)))
        || matches!(command, "events" | "expand" | "logs" | "outputs" | "status" | "tree")
        || ["json", "markdown"].iter().any(is_set)
}

/// The command line as help, man pages and completions show it.
pub fn documented() -> clap::Command {
    fn with_negations(command: clap::Command) -> clap::Command {
        let negations: Vec<Arg> = command.get_arguments().filter_map(negation).collect();
        let command = command.mut_args(|flag| {
            if is_switch(&flag) { flag.action(ArgAction::SetTrue).num_args(0) } else { flag }
        });
        command.args(negations)
    }
    with_negations(Cli::command()).mut_subcommands(with_negations)
}

/// A command's flags when none is typed: their variables and their defaults.
pub fn untyped<T: clap::Args>(command: &'static str) -> Result<T> {
    let definition = T::augment_args(clap::Command::new(command)).mut_args(with_conventions);
    Ok(T::from_arg_matches(&variables::bind(definition).try_get_matches_from([command])?)?)
}

fn for_each_flag(command: clap::Command, change: fn(Arg) -> Arg) -> clap::Command {
    command.mut_args(change).mut_subcommands(|subcommand| subcommand.mut_args(change))
}

fn is_switch(flag: &Arg) -> bool {
    flag.get_value_parser().type_id() == TypeId::of::<bool>()
}

fn with_conventions(mut flag: Arg) -> Arg {
    if matches!(flag.get_action(), ArgAction::Count) {
        // Its variable may be a count or a boolean.
        let count = |text: &str| text.parse().or_else(|_| text.parse::<bool>().map(u8::from));
        return flag.value_parser(count);
    }
    if !is_switch(&flag) {
        return flag;
    }
    if !flag.get_action().takes_values() && flag.get_default_values().is_empty() {
        flag = flag.default_value("false");
    }
    let id = flag.get_id().clone();
    flag.action(ArgAction::Set)
        .num_args(0..=1)
        .require_equals(true)
        .default_missing_value("true")
        .value_parser(BoolishValueParser::new())
        .overrides_with(id)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_forms_of_the_definition_are_consistent() {
        documented().debug_assert();
        for_each_flag(Cli::command(), with_conventions).debug_assert();
    }

    #[test]
    fn every_flag_that_help_shows_is_described() {
        let root = documented();
        let flags = root.get_subcommands().chain([&root]).flat_map(clap::Command::get_arguments);
        let bare = flags.filter(|flag| !flag.is_hide_set() && flag.get_help().is_none());
        let names: Vec<_> = bare.filter_map(Arg::get_long).collect();
        assert!(names.is_empty(), "no help for {names:?}");
    }
}
