//! Flags that a command does not have: another command's, or slips.
//!
//! Nothing here repeats a flag's value, since that of a mistyped `--parameters` may be a secret.

use std::iter::Peekable;

use anyhow::{Result, anyhow};
use clap::{Arg, Command};
use kumiki_platform::closest;

use super::spelling::{is_boolean, is_spelt, takes_value};
use crate::hint::Hint;

/// Commands that change nothing, and so go on after any unknown flag as the official CLI does.
const HARMLESS: [&str; 6] = ["diff", "doctor", "drift", "list", "metadata", "synth"];

/// Flags that hold a command back, or point it at something else. To ignore one would be to do
/// what the user took care to prevent.
const RESTRAINTS: &str = "action check dry-run exclusively fail fail-on generate-only \
    list method move override-file record-resource-mapping removed resource-mapping \
    resource-mapping-inline revert security-only show-template template type";

/// What word processors make of `--`.
const DASHES: [char; 2] = ['–', '—'];

pub struct Line<'a> {
    pub root: &'a Command,
    pub command: &'a Command,
    /// The command's flags, and the global ones.
    pub flags: &'a [&'a Arg],
}

impl<'a> Line<'a> {
    /// Whether `word` was meant as a flag, and is none of the command's.
    pub fn is_stray(&self, word: &str) -> bool {
        match word.strip_prefix('-') {
            _ if ["--help", "--version", "-h", "-V"].contains(&word) => false,
            _ if self.flags.iter().any(|flag| is_spelt(flag, word)) => false,
            Some(rest) if rest.starts_with('-') => true,
            Some(rest) if rest.len() == 1 => self.elsewhere(word).is_some(),
            // `-paramters`, as opposed to `-vv` or `-ckey=value`.
            Some(rest) => rest.len() > 4 && !rest.contains('=') && self.nearest(rest).is_some(),
            None => word.starts_with(DASHES),
        }
    }

    /// Drops the flag `word` and takes its value from `rest`. Gives a warning, or an error if the
    /// command must not go on without the flag.
    pub fn drop_flag(
        &self,
        word: &str,
        rest: &mut Peekable<impl Iterator<Item = String>>,
    ) -> Result<String> {
        let is_in_name = |c: char| c.is_alphanumeric() || "-_".contains(c) || DASHES.contains(&c);
        let (name, attached) = word.split_at(word.find(|c| !is_in_name(c)).unwrap_or(word.len()));
        let real = self.elsewhere(name);
        let is_value = |next: &String| match real {
            _ if !attached.is_empty() => false,
            Some(flag) if !takes_value(flag) => is_boolean(next),
            _ => !next.starts_with('-'),
        };
        let following = rest.next_if(is_value);
        let value = following.as_deref().or(attached.get(1..));
        // `--paramters A=1 B=2` would leave the second to be quoted as a stack that is not found.
        let is_pair = |next: &String| next.contains('=') && !next.starts_with('-');
        while rest.next_if(is_pair).is_some() {}

        let command = self.command.get_name();
        let fact = format!("`kumiki {command}` has no flag {name}");
        let suggestion = self.suggest(name).filter(|_| real.is_none());
        let can_ignore = |flag: &Arg| !is_dangerous_to_ignore(command, flag, name, value);
        if !HARMLESS.contains(&command) && !real.is_some_and(can_ignore) {
            let help = format!("see `kumiki {command} --help`");
            return Err(anyhow!(fact).hint(suggestion.unwrap_or(help)));
        }
        let ignored = if value.is_some() { "it and its value" } else { "it" };
        let suggestion = suggestion.map(|text| format!(" ({text})")).unwrap_or_default();
        Ok(format!("{fact}; ignoring {ignored}{suggestion}"))
    }

    /// The flag of another command that `name` spells. A letter must mean the same in all of them.
    fn elsewhere(&self, name: &str) -> Option<&'a Arg> {
        let positive = name.strip_prefix("--no-").map(|rest| format!("--{rest}"));
        let flags = self.root.get_subcommands().flat_map(Command::get_arguments);
        let mut found = flags.filter(|flag| is_spelt(flag, positive.as_deref().unwrap_or(name)));
        let first = found.next()?;
        (name.starts_with("--") || found.all(|it| it.get_long() == first.get_long()))
            .then_some(first)
    }

    fn suggest(&self, name: &str) -> Option<String> {
        let typed = name.trim_start_matches(|c| c == '-' || DASHES.contains(&c));
        let (prefix, typed) = typed.strip_prefix("no-").map_or(("", typed), |rest| ("no-", rest));
        Some(format!("did you mean --{prefix}{}?", self.nearest(typed)?))
    }

    fn nearest(&self, typed: &str) -> Option<&'a str> {
        closest(typed, self.flags.iter().filter_map(|flag| flag.get_long()))
    }
}

/// `name` is the flag as it was typed.
fn is_dangerous_to_ignore(command: &str, flag: &Arg, name: &str, value: Option<&str>) -> bool {
    let is_off = name.starts_with("--no-") != (value == Some("false"));
    match flag.get_long().unwrap_or_default() {
        "require-approval" => value != Some("never"),
        "execute" => is_off,
        "confirm" => !is_off,
        // The assets of another bootstrap stack than was meant would be deleted.
        "qualifier" | "bootstrap-bucket-name" => command == "gc",
        long => RESTRAINTS.split(' ').any(|restraint| restraint == long),
    }
}
