//! The report for a pull request, in GitHub's Markdown.
//!
//! Everything that comes from a template is inside a code span or a fence, where it cannot become
//! a link, a mention, an image or HTML.

use kumiki_diff::StackDiff;

use super::lines::{Line, Tone, outline};
use super::permissions::{self, Table};
use super::summary::{self, Concern};
use super::words::{self, Followers, one_line};
use super::{Options, Stack};

/// GitHub takes 65,536 characters in a comment. This leaves a bot room for a line of its own, and
/// is counted in bytes, of which a character has at least one.
const MAX_BYTES: usize = 65_000;
/// Longer text is cut outside the details, so that one value cannot crowd out the other rows.
const MAX_SPAN: usize = 600;
const SHORTENED: &str =
    "_This report was shortened to fit in a comment. `kumiki diff` shows all of it._";

/// What a block is, in the order in which blocks get room.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Title,
    Risks,
    Heading,
    Permissions,
    Resources,
    Unchanged,
    Details,
}

/// A paragraph, or a list or table that can do without its last rows.
struct Block {
    rank: Rank,
    head: String,
    rows: Vec<String>,
    tail: String,
}

impl Block {
    fn new(rank: Rank, head: impl Into<String>) -> Self {
        Self { rank, head: head.into(), rows: Vec::new(), tail: String::new() }
    }

    /// With the blank line after it.
    fn size(&self) -> usize {
        let rows: usize = self.rows.iter().map(|row| row.len() + 1).sum();
        self.head.len() + rows + self.tail.len() + 2
    }

    /// As much of it as fits in `room`, or nothing.
    fn within(&self, room: usize) -> Option<String> {
        let more = |count: usize| format!("\n\n_… and {count} more._");
        let is_whole = self.size() <= room;
        let mut text = self.head.clone();
        let reserved = if is_whole { 0 } else { self.tail.len() + more(self.rows.len()).len() + 2 };
        let mut shown = 0;
        for row in &self.rows {
            if text.len() + 1 + row.len() + reserved > room {
                break;
            }
            text.extend(["\n", row]);
            shown += 1;
        }
        text += &self.tail;
        if !is_whole {
            text += &more(self.rows.len() - shown);
        }
        (is_whole || shown > 0).then_some(text)
    }
}

/// The whole report, without a final newline. `compared` counts the stacks left out as well.
pub fn markdown(
    stacks: &[Stack<'_>],
    compared: usize,
    left_out: usize,
    options: &Options,
) -> String {
    let differing = stacks.iter().filter(|stack| stack.differs(options)).count();
    let mut title = format!("## Stacks with differences: {differing} of {compared}");
    if left_out > 0 {
        title += &format!("\n\nStacks in stages that were not compared: {left_out}");
    }
    let mut blocks = vec![Block::new(Rank::Title, title)];
    blocks.extend(risks(stacks, options));
    for stack in stacks {
        let environment = stack.environment.map(|it| format!(" ({})", code(it)));
        let mut heading =
            vec![format!("### {}{}", code(stack.name), environment.unwrap_or_default())];
        let tables = permissions::tables(stack);
        if options.security_only {
            heading.extend(tables.is_empty().then(|| "No security-related changes.".to_owned()));
        } else {
            heading.extend(words::action(stack.diff).map(|text| format!("**{text}.**")));
            heading.extend(stack.diff.is_empty().then(|| "No differences.".to_owned()));
        }
        let rank = if stack.diff.is_empty() { Rank::Unchanged } else { Rank::Heading };
        blocks.push(Block::new(rank, heading.join("\n\n")));
        blocks.extend(tables.into_iter().map(table));
        if !options.security_only {
            blocks.extend(resources(stack.diff, options));
            blocks.extend(details(&outline(stack, options)));
        }
        blocks.extend(stack.diff.doubts.iter().map(|doubt| {
            let text = format!("> A deploy may change more: {}", code(&doubt.to_string()));
            Block::new(Rank::Resources, text)
        }));
    }
    fit(&blocks)
}

/// Gives room to one rank after another. The blocks of the first rank that does not fit share what
/// is left, and later ranks get none.
fn fit(blocks: &[Block]) -> String {
    let mut order: Vec<usize> = (0..blocks.len()).collect();
    order.sort_by_cached_key(|at| (blocks[*at].rank, blocks[*at].size()));
    let mut texts = vec![None; blocks.len()];
    let mut room = MAX_BYTES - SHORTENED.len();
    for peers in order.chunk_by(|a, b| blocks[*a].rank == blocks[*b].rank) {
        let fits = peers.iter().map(|at| blocks[*at].size()).sum::<usize>() <= room;
        for (done, at) in peers.iter().enumerate() {
            let block = &blocks[*at];
            let share =
                if fits || block.rows.is_empty() { room } else { room / (peers.len() - done) };
            texts[*at] = block.within(share);
            room -= texts[*at].as_ref().map_or(0, |text| text.len() + 2);
        }
        if !fits {
            texts.push(Some(SHORTENED.to_owned()));
            break;
        }
    }
    texts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

/// What a reviewer must not miss, in all the stacks, worst first.
fn risks(stacks: &[Stack<'_>], options: &Options) -> Option<Block> {
    let mut all = Vec::new();
    for stack in stacks {
        let concerns = summary::concerns(stack.diff, &stack.diff.risks()).into_iter();
        let concerns = concerns.filter(|it| !options.security_only || it.0 == Concern::Access);
        all.extend(concerns.map(|(concern, text)| (concern, stack.name, text)));
    }
    all.sort_by_key(|(concern, ..)| *concern);
    let row = |(concern, stack, text): &(Concern, &str, String)| {
        format!("- **{}** in {}: {}", concern.label(), code(stack), code(text))
    };
    let rows: Vec<String> = all.iter().map(row).collect();
    (!rows.is_empty()).then(|| Block { rows, ..Block::new(Rank::Risks, "### ⚠️ Risks\n") })
}

/// More backticks than `text` has in a row, and at least `least`.
fn backticks(text: &str, least: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

fn code(text: &str) -> String {
    let mut text = one_line(text);
    if let Some((end, _)) = text.char_indices().nth(MAX_SPAN) {
        text.replace_range(end.., "…");
    }
    let ticks = backticks(&text, 1);
    let space = if text.contains('`') || text.is_empty() { " " } else { "" };
    format!("{ticks}{space}{text}{space}{ticks}")
}

/// A code span for a table, where even inside one a bar would end the cell. Backslashes in front
/// of a bar are doubled, since renderers disagree on whether `\\|` is an escape.
fn cell(text: &str) -> String {
    let mut escaped = String::new();
    for piece in code(text).split_inclusive('|') {
        match piece.strip_suffix('|') {
            Some(before) => {
                let backslashes = &before[before.trim_end_matches('\\').len()..];
                escaped.extend([before, backslashes, "\\|"]);
            }
            None => escaped += piece,
        }
    }
    escaped
}

fn grid(rank: Rank, title: &str, columns: &[&str], rows: Vec<Vec<String>>) -> Block {
    let head = format!("{title}| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
    let rows = rows.into_iter().map(|row| format!("| {} |", row.join(" | "))).collect();
    Block { rows, ..Block::new(rank, head) }
}

fn resources(root: &StackDiff, options: &Options) -> Option<Block> {
    let mut rows = Vec::new();
    for (_, diff) in root.flatten() {
        let followers = Followers::new(diff);
        for resource in diff.resources.iter().filter(|it| options.strict || !it.is_cdk_metadata()) {
            let fate = words::fate(diff, resource, &followers);
            let fate = if fate == words::impact(resource.impact) { fate } else { cell(&fate) };
            rows.push(vec![
                cell(words::name(diff, &resource.logical_id)),
                cell(&resource.resource_type),
                if resource.impact.is_destructive() { format!("⚠️ **{fate}**") } else { fate },
            ]);
        }
    }
    (!rows.is_empty()).then(|| grid(Rank::Resources, "", &["Resource", "Type", "Change"], rows))
}

fn table(mut table: Table) -> Block {
    table.rows.sort_by_key(|row| !row.broadens);
    let rows = table.rows.iter().map(|row| {
        let lines =
            |lines: &Vec<String>| lines.iter().map(|it| cell(it)).collect::<Vec<_>>().join("<br>");
        [permissions::sign(row.sign).to_owned()]
            .into_iter()
            .chain(row.cells.iter().map(lines))
            .collect()
    });
    let columns = [&[""], table.columns.as_slice()].concat();
    grid(Rank::Permissions, &format!("**{}**\n\n", table.title), &columns, rows.collect())
}

fn details(lines: &[Line]) -> Option<Block> {
    let in_diff_syntax = |line: &Line| {
        let margin = match line.tone {
            Tone::Added => '+',
            Tone::Removed => '-',
            Tone::Changed => '!',
            Tone::Heading | Tone::Plain | Tone::Note => ' ',
        };
        format!("{margin} {}{}", "    ".repeat(line.depth), line.text)
    };
    let rows: Vec<String> = lines.iter().map(in_diff_syntax).collect();
    let fence = rows.iter().map(|row| backticks(row, 3)).max()?;
    let head = format!("<details><summary>Details</summary>\n\n{fence}diff");
    Some(Block { rank: Rank::Details, head, rows, tail: format!("\n{fence}\n\n</details>") })
}
