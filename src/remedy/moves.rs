//! Remedies for resources that were renamed or moved, and lines to run.

use indexmap::IndexSet;
use kumiki_deploy::Unmoved;
use kumiki_platform::quote;
use kumiki_refactor::{Blocked, Obstacle, Resource};

/// The flags that decide which app is run, how, and against which account.
const CARRIED: [(&str, &str); 8] = [
    ("--app", "-a"),
    ("--context", "-c"),
    ("--output", "-o"),
    ("--role-arn", "-r"),
    ("--build", ""),
    ("--profile", ""),
    ("--region", ""),
    ("--stack-name", ""),
];

/// A `kumiki` command for the same app and account as this run.
pub fn command_line(words: &[&str]) -> String {
    let mut line: Vec<_> = words.iter().map(|word| quote(word)).collect();
    let mut typed = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    while let Some(word) = typed.next() {
        let is_flag = |text: &str| {
            CARRIED.iter().any(|it| it.0 == text || (it.1 == text && !text.is_empty()))
        };
        if is_flag(&word) {
            line.push(word);
            line.extend(typed.next().map(|value| quote(&value)));
        } else if word.get(..2).is_some_and(is_flag) || word.split('=').next().is_some_and(is_flag)
        {
            line.push(quote(&word));
        }
    }
    format!("kumiki {}", line.join(" "))
}

/// How to keep what a deploy would replace.
pub fn of(Unmoved { stacks, proposal }: &Unmoved) -> Vec<String> {
    let pair = |old: &Resource, new: &Resource| ["--move".to_owned(), format!("{old}={new}")];
    let mut words = [&["refactor".to_owned()], &stacks[..]].concat();
    words.extend(
        proposal.moves.iter().filter(|it| it.guessed).flat_map(|it| pair(&it.from, &it.to)),
    );
    let mut ambiguities: Vec<_> = proposal.ambiguities.iter().collect();
    ambiguities.retain(|it| it.stateful || !proposal.moves_data());
    for ambiguity in &ambiguities {
        words
            .extend(ambiguity.old.iter().zip(&ambiguity.new).flat_map(|(old, new)| pair(old, new)));
    }
    let line = command_line(&words.iter().map(String::as_str).collect::<Vec<_>>());

    let matters = |it: &&Blocked| it.wanted.stateful || proposal.moves.is_empty();
    let mut hints: IndexSet<_> =
        proposal.blocked.iter().filter(matters).flat_map(way_out).collect();
    if !ambiguities.is_empty() {
        hints.insert(format!("put the right pairs in this line, and run it: {line}"));
    } else if hints.is_empty() {
        hints.insert(format!(
            "to move them and keep the data, run `{line}`; without a terminal, add --force"
        ));
    }
    hints.into_iter().collect()
}

fn way_out(Blocked { wanted, obstacle }: &Blocked) -> Vec<String> {
    let (from, to) = (&wanted.from, &wanted.to);
    let is_renamed = from.place.stack == to.place.stack && *obstacle != Obstacle::Nested;
    let first = match obstacle {
        Obstacle::TooManyStacks => Some("move the resources of a few stacks at a time".to_owned()),
        Obstacle::TextLost(_) => {
            Some("deploy the edit to that text first, and the move afterwards".to_owned())
        }
        _ if is_renamed => Some(format!(
            "to keep {from}, give {to} its logical id: `overrideLogicalId('{}')` on the CfnResource",
            from.place.logical_id
        )),
        _ => None,
    };
    let second = match obstacle {
        Obstacle::Nested => format!(
            "to keep {from}, put it back; or deploy it there with the removal policy RETAIN, deploy \
             without it, and then import it in its new place"
        ),
        _ => {
            let by_id = format!("{}/{}", from.place.stack, from.place.logical_id);
            let path = if from.path.is_some() { from.to_string() } else { by_id };
            let line = command_line(&["orphan", &path]);
            format!(
                "`{line}` takes it out of its stack, and `kumiki import` then imports it as {to}"
            )
        }
    };
    first.into_iter().chain([second]).collect()
}
