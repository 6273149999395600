//! Stack names and context keys for the completion scripts.
//!
//! This runs at a key press, so it only reads what the last run left: it starts no app, takes no
//! lock and calls no service. Whatever cannot be read offers nothing.

use std::collections::BTreeSet;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Arg, Command};
use kumiki_assembly::Assembly;
use kumiki_synth::ContextFile;

use crate::cli;
use crate::invocation::Invocation;
use crate::settings::Settings;
use crate::ui::clean;

#[derive(clap::Args)]
pub struct Args {
    /// The start of the word at the cursor
    #[arg(long, default_value = "")]
    typed: String,
    /// The words between the program's name and that word
    #[arg(last = true)]
    words: Vec<String>,
}

/// The kind of name that a place in the line takes.
#[derive(Clone, Copy)]
pub enum Wanted {
    Stack,
    /// A key of `cdk.context.json`.
    CachedKey,
    /// `KEY=` for `--context`.
    Assignment,
}

impl Wanted {
    pub fn by(argument: &Arg) -> Option<Self> {
        if argument.get_long() == Some("context") {
            return Some(Self::Assignment);
        }
        match argument.get_value_names()?.first()?.as_str() {
            "STACK" | "STACKS" => Some(Self::Stack),
            "KEY" => Some(Self::CachedKey),
            _ => None,
        }
    }
}

/// Prints each word that the typed one can become, one a line.
pub fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let root = cli::documented();
    let line = Line::read(&root, &args.words);
    let (lead, argument) = match args.typed.split_once('=') {
        Some((name, _)) if name.starts_with("--") => (format!("{name}="), line.flag(name)),
        _ => (String::new(), line.pending.or_else(|| line.positional())),
    };
    let Some(wanted) = argument.and_then(Wanted::by) else { return Ok(ExitCode::SUCCESS) };

    let assembly = line.assembly(cx);
    for name in names(wanted, &cx.settings, assembly.as_ref()) {
        let word = format!("{lead}{name}");
        let is_plain_line = !word.contains(['\n', '\t']) && clean(&word) == word;
        if word.starts_with(&args.typed) && is_plain_line {
            cx.ui.out(word)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn names(wanted: Wanted, settings: &Settings, assembly: Option<&Assembly>) -> BTreeSet<String> {
    match wanted {
        Wanted::Stack => {
            assembly.into_iter().flat_map(Assembly::stacks).map(|stack| stack.id.clone()).collect()
        }
        Wanted::CachedKey => cached_keys(settings),
        Wanted::Assignment => {
            let mut keys = cached_keys(settings);
            keys.extend(settings.project_context.keys().cloned());
            keys.extend(settings.user_context.keys().cloned());
            let missing = assembly.into_iter().flat_map(Assembly::missing);
            keys.extend(missing.map(|lookup| lookup.key.clone()));
            // `--context` ends the key at the first `=`.
            keys.into_iter().filter(|key| !key.contains('=')).map(|key| key + "=").collect()
        }
    }
}

fn cached_keys(settings: &Settings) -> BTreeSet<String> {
    ContextFile::load(&settings.project)
        .unwrap_or_default()
        .values
        .into_iter()
        .map(|(key, _)| key)
        .collect()
}

/// What the words before the cursor amount to. Clap would refuse a line that is half written.
struct Line<'a> {
    root: &'a Command,
    command: Option<&'a Command>,
    /// The flag whose value comes next.
    pending: Option<&'a Arg>,
    app: Option<&'a str>,
    output: Option<&'a str>,
}

impl<'a> Line<'a> {
    fn read(root: &'a Command, words: &'a [String]) -> Self {
        let mut line = Self { root, command: None, pending: None, app: None, output: None };
        for word in words {
            if let Some(flag) = line.pending.take() {
                line.set(flag, word);
            } else if !word.starts_with('-') {
                line.command = line.command.or_else(|| root.find_subcommand(word));
            } else if let Some((name, value)) = word.split_once('=') {
                if let Some(flag) = line.flag(name) {
                    line.set(flag, value);
                }
            } else {
                line.pending = line.flag(word).filter(|flag| flag.get_action().takes_values());
            }
        }
        line
    }

    fn set(&mut self, flag: &Arg, value: &'a str) {
        match flag.get_long() {
            Some("app") => self.app = Some(value),
            Some("output") => self.output = Some(value),
            _ => {}
        }
    }

    fn flag(&self, name: &str) -> Option<&'a Arg> {
        let mut flags =
            self.command.into_iter().chain([self.root]).flat_map(Command::get_arguments);
        match name.strip_prefix("--") {
            Some(long) => flags.find(|flag| flag.get_long() == Some(long)),
            None => flags.find(|flag| flag.get_short().is_some_and(|c| name == format!("-{c}"))),
        }
    }

    fn positional(&self) -> Option<&'a Arg> {
        self.command?.get_positionals().next()
    }

    fn assembly(&self, cx: &Invocation) -> Option<Assembly> {
        let mut project = cx.project().ok()?;
        project.app = self.app.map(str::to_owned).or(project.app);
        project.output = self.output.map_or(project.output, Into::into);
        project.last_assembly()
    }
}
