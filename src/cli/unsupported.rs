//! Official commands and flags that Kumiki lacks. Each fails before anything is done, and gives
//! the line that runs the official CLI instead.

use anyhow::{Error, Result, anyhow};
use kumiki_platform::quote;

use crate::hint::Hint;

const COMMANDS: [&str; 2] = ["explore", "lsp"];

const FLAGS: [Flag; 6] = [
    Flag { commands: &["docs", "doc"], long: "browser", short: Some('b') },
    Flag { commands: &["init"], long: "from-path", short: None },
    Flag { commands: &["init"], long: "template-path", short: None },
    Flag { commands: &["migrate"], long: "compress", short: None },
    Flag { commands: &["migrate"], long: "filter", short: None },
    Flag { commands: &["migrate"], long: "from-scan", short: None },
];

struct Flag {
    /// The names of the command that has the flag.
    commands: &'static [&'static str],
    long: &'static str,
    short: Option<char>,
}

impl Flag {
    /// Whether `word` is this flag, as `-x`, `--long-name` or `--longName`, with a value or not.
    fn is_spelt(&self, word: &str) -> bool {
        let name = word.split_once('=').map_or(word, |(name, _)| name);
        match name.strip_prefix("--") {
            Some(long) => long.replace('-', "").eq_ignore_ascii_case(&self.long.replace('-', "")),
            None => self.short.is_some_and(|short| name.chars().eq(['-', short])),
        }
    }

    fn is_among(&self, arguments: &[String]) -> bool {
        arguments.iter().take_while(|word| *word != "--").any(|word| self.is_spelt(word))
    }

    /// The name of the flag's variable, if that is set.
    fn variable(&self) -> Option<String> {
        let name = format!("CDK_{}", self.long.replace('-', "_").to_uppercase());
        std::env::var_os(&name).filter(|value| !value.is_empty()).map(|_| name)
    }
}

/// Fails if `arguments`, which start with the command's name, ask for something that we lack.
pub fn refuse(arguments: &[String]) -> Result<()> {
    let mut words = arguments.iter().map(String::as_str);
    let Some(command) = words.find(|word| *word != "help") else { return Ok(()) };
    if COMMANDS.contains(&command) {
        return Err(lacking(&format!("the command `{command}`")));
    }
    for flag in FLAGS.iter().filter(|flag| flag.commands.contains(&command)) {
        let name = format!("`{command} --{}`", flag.long);
        if flag.is_among(arguments) {
            return Err(lacking(&name));
        }
        if let Some(variable) = flag.variable() {
            return Err(lacking(&format!("{name}, which {variable} sets")));
        }
    }
    Ok(())
}

/// The error for a run that needs `what`, with the same run spelt for the official CLI.
pub fn lacking(what: &str) -> Error {
    let advice = format!("use the official CLI: {}", official_line());
    anyhow!("Kumiki does not support {what}").hint(advice)
}

/// This run as a line for the official CLI.
pub fn official_line() -> String {
    line_for(typed_arguments())
}

fn typed_arguments() -> Vec<String> {
    std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect()
}

/// The version keeps `npx` from running Kumiki again in a project that has it as `aws-cdk`.
fn line_for(mut arguments: Vec<String>) -> String {
    if arguments.first().is_some_and(|word| word == "help") {
        arguments.remove(0);
        arguments.push("--help".into());
    }
    if let Some(gate) = closed_gate(&arguments) {
        let end = arguments.iter().position(|word| word == "--").unwrap_or(arguments.len());
        arguments.insert(end, format!("--unstable={gate}"));
    }
    let quoted: Vec<String> = arguments.iter().map(|word| quote(word)).collect();
    format!("npx aws-cdk@2 {}", quoted.join(" "))
}

/// The `--unstable` value that the official CLI would ask for, unless it is given.
fn closed_gate(arguments: &[String]) -> Option<&'static str> {
    let has = |wanted: &str| arguments.iter().any(|word| word == wanted);
    let custom_template =
        FLAGS.iter().any(|flag| flag.commands == ["init"] && flag.is_among(arguments));
    let gate = (has("init") && custom_template).then_some("init")?;
    let is_open = has(&format!("--unstable={gate}"))
        || arguments.windows(2).any(|pair| pair == ["--unstable", gate]);
    (!is_open).then_some(gate)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(typed: &str) -> String {
        line_for(typed.split(' ').map(String::from).collect())
    }

    #[test]
    fn the_gate_is_opened_once_and_before_the_end_of_flags() {
        assert_eq!(
            line("init --from-path t -- a"),
            "npx aws-cdk@2 init --from-path t --unstable=init -- a"
        );
        assert_eq!(
            line("--unstable init init --from-path"),
            "npx aws-cdk@2 --unstable init init --from-path"
        );
        assert_eq!(line("init --fromPath t"), "npx aws-cdk@2 init --fromPath t --unstable=init");
        assert_eq!(line("help migrate"), "npx aws-cdk@2 migrate --help");
    }
}
