//! What stands directly above the question whether to deploy. The reports before it may have
//! scrolled away, so this has all that must be seen, with the losses of data last.

use std::collections::BTreeSet;

use console::{Style, measure_text_width, style};
use indexmap::IndexMap;
use kumiki_deploy::Review;
use kumiki_diff::{Action, Impact, StackDiff};

use super::grid::wrap;
use super::summary::{Concern, concerns};
use super::words::one_line;

/// More stacks than this share their lines, and their counts are added up.
const STACKS_LISTED: usize = 6;
/// The most lines for the risks that are not losses of data.
const OTHER_RISKS: usize = 5;

/// `reviews` are all the stacks that change, with or without risks.
pub fn approval(reviews: &[Review<'_>], width: Option<usize>) -> String {
    let width = width.unwrap_or(usize::MAX);
    let mut environments: IndexMap<_, Vec<&Review<'_>>> = IndexMap::new();
    for review in reviews {
        environments.entry(review.environment).or_default().push(review);
    }
    let mut lines = Vec::new();
    for (environment, stacks) in environments {
        let heading = format!("Account {}, region {}", environment.account, environment.region);
        lines.push(style(one_line(&heading)).bold().to_string());
        let names: Vec<String> = stacks.iter().map(|it| one_line(&it.stack.id)).collect();
        if reviews.len() > STACKS_LISTED {
            let counts = counts(stacks.iter().map(|it| &*it.diff));
            lines.extend(hanging("  ", &format!("{}: {counts}", names.join(", ")), width));
            continue;
        }
        let column = names.iter().map(|name| measure_text_width(name)).max().unwrap_or(0);
        for (name, review) in names.iter().zip(stacks) {
            lines.extend(hanging(&format!("  {name:column$}  "), &counts([&*review.diff]), width));
        }
    }
    lines.extend(risks(reviews, width));
    lines.join("\n")
}

fn risks(reviews: &[Review<'_>], width: usize) -> Vec<String> {
    let (mut losses, mut others) = (Vec::new(), Vec::new());
    for Review { stack, diff, risks, .. } in reviews {
        // A loss is shown even if the level lets it through.
        let asked: BTreeSet<_> = risks.iter().collect();
        let shown = diff.risks().filter(|risk| risk.is_loss() || asked.contains(risk));
        for (concern, text) in concerns(diff, &shown) {
            let line = (concern, one_line(&format!("{}: {text}", stack.id)));
            if concern == Concern::Loss { losses.push(line) } else { others.push(line) }
        }
    }
    others.sort_by_key(|(concern, _)| *concern);
    if others.len() > OTHER_RISKS {
        let more = others.split_off(OTHER_RISKS - 1).len();
        others.push((Concern::Other, format!("{more} more risks are in the reports above")));
    }
    let lines = others.iter().chain(&losses).flat_map(|(concern, text)| {
        let (tone, text) = match concern {
            Concern::Loss => (Style::new().red().bold(), format!("Data loss in {text}")),
            _ => (Style::new().yellow(), text.clone()),
        };
        hanging("! ", &text, width).into_iter().map(move |line| tone.apply_to(line).to_string())
    });
    lines.collect()
}

/// The text after `lead`, with its further lines indented as far.
fn hanging(lead: &str, text: &str, width: usize) -> Vec<String> {
    let indent = " ".repeat(measure_text_width(lead));
    let lines = wrap(text.split(' '), " ", width.saturating_sub(indent.len())).into_iter();
    lines
        .enumerate()
        .map(|(at, line)| format!("{}{line}", if at == 0 { lead } else { &indent }))
        .collect()
}

/// How many resources each fate awaits, nested stacks included.
fn counts<'a>(diffs: impl IntoIterator<Item = &'a StackDiff>) -> String {
    let diffs: Vec<&StackDiff> = diffs.into_iter().collect();
    let stacks = diffs.iter().flat_map(|diff| diff.flatten()).map(|(_, diff)| diff);
    let resources = stacks.flat_map(|diff| &diff.resources).filter(|it| !it.is_cdk_metadata());
    let impacts: Vec<Impact> = resources.map(|resource| resource.impact).collect();
    let fates = [
        (Impact::Create, "to create"),
        (Impact::Import, "to import"),
        (Impact::Update, "to update"),
        (Impact::MayReplace, "that may be replaced"),
        (Impact::Replace, "to replace"),
        (Impact::Orphan, "to orphan"),
        (Impact::MayDestroy, "that may be destroyed"),
        (Impact::Destroy, "to destroy"),
    ];
    let counted = fates.iter().filter_map(|(impact, words)| {
        let count = impacts.iter().filter(|it| *it == impact).count();
        (count > 0).then(|| format!("{count} {words}"))
    });
    let counted = counted.collect::<Vec<_>>().join(", ");
    match diffs.as_slice() {
        [diff] if diff.action == Action::Create => format!("new stack: {counted}"),
        [diff] if diff.action == Action::Delete => format!("deleted: {counted}"),
        _ if !counted.is_empty() => counted,
        _ if diffs.iter().all(|diff| diff.doubts.is_empty()) => "no resource changes".to_owned(),
        _ => "may change during the deploy".to_owned(),
    }
}
