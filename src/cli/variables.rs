//! The environment variable of each flag.
//!
//! The official CLI reads `CDK_<FLAG>` for each of its flags, so apps know to avoid those names.
//! Other names with that prefix, such as `CDK_STACK_NAME`, they set for their own purposes. So the
//! flags that only Kumiki has are set by `KUMIKI_<FLAG>`.

use std::ffi::{OsStr, OsString};

use clap::{Arg, Command};

/// The flags that only Kumiki has, by command; the root's name stands for global ones.
const OWN_FLAGS: [(&str, &str); 12] = [
    ("kumiki", "cache config-env config-file sam-config stack-name standby"),
    ("context", "check prune refresh"),
    ("deploy", "accept-risk"),
    ("watch", "accept-risk"),
    ("diff", "accept-risk against assets hotswap json json-file markdown markdown-file"),
    ("drift", "json"),
    ("gc", "json"),
    ("destroy", "removed"),
    ("refactor", "move"),
    ("doctor", "fail toolkit-stack-name"),
    ("init", "lib-git lib-path"),
    ("migrate", "generate-only lib-git lib-path lib-version"),
];

/// Apps are likely to use the `CDK_` variables of these for something else.
const NEVER_CDK: [&str; 5] = ["config-env", "config-file", "sam-config", "stack-name", "standby"];

/// Commands that only Kumiki has, with all their flags.
const OWN_COMMANDS: [&str; 9] =
    ["attach", "completions", "events", "expand", "logs", "outputs", "standby", "status", "tree"];

/// Has each flag of `command` read its variable, if that is set.
pub fn bind(command: Command) -> Command {
    let name = command.get_name().to_owned();
    command.mut_args(|flag| match variable_of(&name, &flag) {
        Some(variable) => flag.env(variable),
        None => flag,
    })
}

/// The value of a variable. An empty one is how CI systems spell an unset one.
pub fn value_of(variable: &str) -> Option<OsString> {
    std::env::var_os(variable).filter(|value| !value.is_empty())
}

fn variable_of(command: &str, flag: &Arg) -> Option<String> {
    let long = flag.get_long()?;
    let name = |prefix: &str| format!("{prefix}_{}", long.replace('-', "_").to_uppercase());
    let (own, official) = (name("KUMIKI"), name("CDK"));
    if !is_own(command, long) {
        return value_of(&official).map(|_| official);
    }
    if value_of(&own).is_some() {
        return Some(own);
    }
    // The `CDK_` spelling is still read, unless it was evidently meant for something else. Whether
    // a stack's name applies depends on the app, so the settings decide that.
    let applies = |value: &OsString| !NEVER_CDK.contains(&long) && parses(flag, value);
    value_of(&official).filter(applies).map(|_| official)
}

fn is_own(command: &str, long: &str) -> bool {
    let mut listed = OWN_FLAGS.iter().filter(|(owner, _)| *owner == command);
    OWN_COMMANDS.contains(&command)
        || listed.any(|(_, flags)| flags.split(' ').any(|it| it == long))
}

fn parses(flag: &Arg, value: &OsStr) -> bool {
    let alone = Arg::new("value").value_parser(flag.get_value_parser().clone());
    let line = [OsStr::new("kumiki"), OsStr::new("--"), value];
    Command::new("kumiki").arg(alone).try_get_matches_from(line).is_ok()
}
