//! What is moved, orphaned or deleted, and the questions about it.

use console::style;
use kumiki_assembly::Stack;
use kumiki_deploy::{Error, Orphans, Refactor};
use kumiki_diff::{Impact, ResourceChange};
use kumiki_refactor::{Blocked, Move};
use kumiki_template::table::{CDK_METADATA, NESTED_STACK};
use kumiki_toolkit::Doomed;

use crate::ui::{Ui, clean};

/// The moves of one environment, and those that are left to a deploy.
pub fn list(refactor: &Refactor) -> Option<String> {
    let proposal = &refactor.proposal;
    let line = |it: &Move| clean(&format!("  {} {} → {}", it.from.resource_type, it.from, it.to));
    let mut lines = Vec::new();
    if !proposal.moves.is_empty() {
        lines.push(
            style(format!("Renamed or moved in {}:", refactor.environment)).bold().to_string(),
        );
    }
    for wanted in &proposal.moves {
        let note = match (wanted.guessed, wanted.stateful) {
            (true, _) => " (holds data; a guess, as its properties differ too)",
            (_, true) => " (holds data)",
            _ => "",
        };
        lines.push(format!("{}{}", line(wanted), style(note).yellow()));
    }
    let blocked = proposal.blocked.iter().filter(|it| !it.wanted.stateful);
    let blocked = blocked.map(|Blocked { wanted, obstacle }| {
        format!("{}: {}", line(wanted), clean(&obstacle.to_string()))
    });
    let alike = proposal.ambiguities.iter().filter(|it| !it.stateful).flat_map(|it| &it.old);
    let alike =
        alike.map(|it| clean(&format!("  {} {it}: others are just like it", it.resource_type)));
    let left: Vec<_> = blocked.chain(alike).collect();
    if !lines.is_empty() && !left.is_empty() {
        lines.push(style("Not moved, so a deploy replaces them:").bold().to_string());
        lines.extend(left);
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// Shows the moves, unless they are on the screen already, and gives the question's words.
pub fn about_moves(ui: &Ui, refactor: &Refactor, is_shown: bool) -> String {
    list(refactor).into_iter().filter(|_| !is_shown).for_each(|list| ui.info(list));
    let count = refactor.proposal.moves.len();
    let (resources, them) =
        (super::stacks::resources(count), if count == 1 { "it" } else { "them" });
    format!("Move {resources} in {} rather than replace {them}?", refactor.environment)
}

/// Shows why data cannot be moved and the ways out, and gives the question's words.
pub fn about_unmoved(ui: &Ui, refactor: &Refactor) -> String {
    // Where nobody can answer, the error that follows says the same.
    if ui.can_confirm() {
        let unmoved = refactor.unmoved();
        let hints = crate::remedy::moves::of(&unmoved);
        ui.warn(clean(&Error::Unmoved(Box::new(unmoved)).to_string()));
        hints.iter().for_each(|hint| ui.hint(clean(hint)));
    }
    "Go on without moving them?".to_owned()
}

pub fn about_orphans(ui: &Ui, stack: &Stack, orphans: &Orphans) -> String {
    for (resource, physical_id) in &orphans.resources {
        ui.info(clean(&format!("  {} {resource} ({physical_id})", resource.resource_type)));
    }
    format!("Take these out of {}, and leave them in the account?", stack.id)
}

/// Shows what each stack's deletion loses and keeps, and gives the question's words.
pub fn about_destroying(ui: &Ui, doomed: &[Doomed]) -> String {
    for Doomed { stack, environment, fate } in doomed.iter().rev() {
        let declared = stack.account.as_ref().zip(stack.region.as_ref());
        let place = environment.as_ref().map(|it| (&it.account, &it.region)).or(declared);
        let place = place.map(|(account, region)| format!(" (aws://{account}/{region})"));
        let name = style(clean(&stack.display_name())).bold();
        ui.info(format!("{name}{}", clean(&place.unwrap_or_default())));
        let diffs = match fate {
            Ok(diff) => diff.flatten(),
            Err(error) => {
                ui.warn(clean(&format!("cannot list what {} holds: {error}", stack.id)));
                continue;
            }
        };
        let (mut lost, mut kept, mut others) = (Vec::new(), Vec::new(), 0);
        for (_, diff) in diffs {
            for change in diff.resources.iter().filter(|it| is_listed(it)) {
                let path = diff.paths.get(&change.logical_id).unwrap_or(&change.logical_id);
                let name =
                    format!("{} {}", change.resource_type, path.trim_end_matches("/Resource"));
                let policy = change.before.as_ref().map(|it| &it["DeletionPolicy"]);
                match &change.loss {
                    _ if change.impact == Impact::Orphan => kept.push(name),
                    Some(loss) => lost.push(format!("{name}, which {loss}")),
                    None if policy.is_some_and(|it| it == "Snapshot") => {
                        lost.push(format!("{name}, but for a final snapshot"))
                    }
                    None if change.stateful || change.unreadable => lost.push(name),
                    None => others += 1,
                }
            }
        }
        lost.iter()
            .for_each(|it| ui.info(format!("  {} {}", style("lost:").red().bold(), clean(it))));
        kept.iter().for_each(|it| ui.info(format!("  {} {}", style("kept:").green(), clean(it))));
        match others {
            0 if lost.is_empty() && kept.is_empty() => ui.info("  no resources are on record"),
            0 => {}
            _ => ui.info(format!("  deleted: {} without data", super::stacks::resources(others))),
        }
    }
    let names: Vec<_> = doomed.iter().rev().map(|it| it.stack.id.as_str()).collect();
    let them = if names.len() == 1 { "it" } else { "them" };
    format!("Delete {} and everything in {them} that is not retained?", names.join(", "))
}

/// A nested stack that could be read is listed by what it holds.
fn is_listed(change: &ResourceChange) -> bool {
    let is_opened = change.resource_type == NESTED_STACK
        && change.nested.is_some()
        && change.impact != Impact::Orphan;
    change.impact.is_destructive() && change.resource_type != CDK_METADATA && !is_opened
}
