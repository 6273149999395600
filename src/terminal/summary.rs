//! The last words of a deploy, or of one round of a watch.

use console::style;

use super::tally::Fate;
use super::{Display, Progress, json_lines};
use crate::invocation::Invocation;
use crate::ui::clean;

/// More stacks of one fate than this are only counted.
const NAMED: usize = 5;

/// `error` has been reported already.
pub fn conclude(cx: &Invocation, display: Display, error: Option<&anyhow::Error>) {
    let mut fates = cx.tally.finish(error);
    if display.progress == Some(Progress::Json) {
        return json_lines::conclude(&cx.ui, error, fates);
    }
    fates.retain(|(_, ids)| !ids.is_empty());
    let count: usize = fates.iter().map(|(_, ids)| ids.len()).sum();
    if display.is_watch {
        if matches!(fates[..], [(Fate::Unchanged, _)]) {
            cx.ui.info("No stack was changed.");
        }
    } else if count > 1 && cx.ui.bars().is_some() {
        let parts: Vec<_> = fates.iter().map(|(fate, ids)| part(*fate, ids)).collect();
        cx.ui.info(format!("\n{}\n{}", style(format!("{count} stacks")).bold(), parts.join("\n")));
    }
}

fn part(fate: Fate, ids: &[String]) -> String {
    let counted = style(format!("{} {}", ids.len(), fate.words().0));
    let counted = match fate {
        Fate::Changed | Fate::Prepared => counted.green(),
        Fate::Failed => counted.red(),
        Fate::Unfinished | Fate::NeverStarted => counted.yellow(),
        Fate::Unchanged => return format!("  {counted}"),
    };
    let more = if ids.len() > NAMED { ", ..." } else { "" };
    format!("  {counted}: {}{more}", clean(&ids[..ids.len().min(NAMED)].join(", ")))
}
