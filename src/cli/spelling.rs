//! Rewrites the spellings that the official parser takes into those that clap does.

use std::ffi::OsString;

use anyhow::{Result, anyhow};
use clap::{Arg, Command};

use super::is_switch;
use super::stray::Line;

/// Moves the command's name to the front, since flags of any kind may precede it.
pub fn command_first(
    root: &Command,
    arguments: impl Iterator<Item = OsString>,
) -> Result<Vec<String>> {
    let mut arguments = arguments
        .map(|word| word.into_string().map_err(|word| anyhow!("{word:?} is not valid Unicode")))
        .collect::<Result<Vec<_>>>()?;
    let everywhere = || root.get_subcommands().chain([root]).flat_map(Command::get_arguments);
    let is_command = |word: &String| root.find_subcommand(word).is_some();
    let (mut index, mut after_unknown_flag) = (0, false);
    while let Some(word) = arguments.get(index).filter(|word| *word != "--") {
        if word.starts_with('-') {
            let flag = root.get_arguments().chain(everywhere()).find(|flag| is_spelt(flag, word));
            let has_value = flag.is_some_and(takes_value)
                || arguments.get(index + 1).is_some_and(|next| is_boolean(next));
            after_unknown_flag = flag.is_none();
            index += 1 + usize::from(has_value);
        } else if after_unknown_flag
            && !is_command(word)
            && arguments[index..].iter().any(is_command)
        {
            // It is that flag's value, and must not be quoted as a command that is not known.
            index += 1;
        } else {
            arguments[..=index].rotate_right(1);
            break;
        }
    }
    Ok(arguments)
}

/// Gives the arguments in clap's spelling, and a warning for each unknown flag that was dropped.
pub fn normalize(root: &Command, arguments: Vec<String>) -> Result<(Vec<String>, Vec<String>)> {
    let Some(command) = arguments.first().and_then(|name| root.find_subcommand(name)) else {
        return Ok((arguments, Vec::new()));
    };
    let flags: Vec<&Arg> = command.get_arguments().chain(root.get_arguments()).collect();
    let find = |word: &str| flags.iter().copied().find(|flag| is_spelt(flag, word));
    let line = Line { root, command, flags: &flags };
    let (mut output, mut warnings) = (Vec::new(), Vec::new());
    let mut words = arguments.into_iter().peekable();

    while let Some(word) = words.next() {
        if word == "--" {
            output.push(word);
            output.extend(words.by_ref());
            break;
        }
        let (name, value) = word.split_once('=').map_or((&*word, None), |(n, v)| (n, Some(v)));
        let negated = name.strip_prefix("--no-").and_then(|rest| find(&format!("--{rest}")));
        if let Some((flag, long)) = find(name).and_then(|flag| Some((flag, flag.get_long()?))) {
            let value = value.map(str::to_owned).or_else(|| {
                words.next_if(|next| match is_switch(flag) {
                    true => is_boolean(next),
                    false => takes_value(flag) && !next.starts_with("--"),
                })
            });
            output.push(value.map_or(format!("--{long}"), |value| format!("--{long}={value}")));
        } else if let Some(long) = negated.filter(|flag| is_switch(flag)).and_then(Arg::get_long) {
            let on = value == Some("false");
            output.push(format!("--{long}={on}"));
        } else if line.is_stray(&word) {
            warnings.push(line.drop_flag(&word, &mut words)?);
        } else {
            output.push(word);
        }
    }
    Ok((output, warnings))
}

/// Whether `word` names `flag`: `-x`, `--long-name`, `--longName` or an alias.
pub(super) fn is_spelt(flag: &Arg, word: &str) -> bool {
    let Some(typed) = word.strip_prefix("--") else {
        return flag.get_short().is_some_and(|short| word.chars().eq(['-', short]));
    };
    let kebab = typed.chars().flat_map(|letter| {
        letter.is_ascii_uppercase().then_some('-').into_iter().chain([letter.to_ascii_lowercase()])
    });
    let mut names = flag.get_long().into_iter().chain(flag.get_all_aliases().unwrap_or_default());
    names.any(|name| name.chars().eq(kebab.clone()))
}

pub(super) fn takes_value(flag: &Arg) -> bool {
    !is_switch(flag) && flag.get_action().takes_values()
}

pub(super) fn is_boolean(word: &str) -> bool {
    word == "true" || word == "false"
}
