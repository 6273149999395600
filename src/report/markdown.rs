//! The report for a pull request, in GitHub's Markdown.
//!
//! Everything that comes from a template is inside a code span or a fence, where it cannot become
//! a link, a mention, an image or HTML.

use kumiki_diff::StackDiff;

use super::lines::{Line, Tone, outline};
use super::permissions::{self, Table};
use super::words::{self, Followers, one_line};
use super::{Options, Stack};

/// The whole report, without a final newline. `compared` counts the stacks left out as well.
pub fn markdown(stacks: &[Stack<'_>], compared: usize, options: &Options) -> String {
    let differing = stacks.iter().filter(|stack| stack.differs(options)).count();
    let mut blocks = vec![format!("## Stacks with differences: {differing} of {compared}")];
    for stack in stacks {
        let environment =
            stack.environment.map(|it| format!(" ({})", code(it))).unwrap_or_default();
        blocks.push(format!("### {}{environment}", code(stack.name)));
        let tables = permissions::tables(stack.diff);
        if options.security_only {
            blocks.extend(tables.is_empty().then(|| "No security-related changes.".to_owned()));
            blocks.extend(tables.iter().map(table));
        } else {
            blocks.extend(words::action(stack.diff.action).map(|text| format!("**{text}.**")));
            blocks.extend(stack.diff.is_empty().then(|| "No differences.".to_owned()));
            blocks.extend(resources(stack.diff, options));
            blocks.extend(tables.iter().map(table));
            blocks.extend(details(&outline(stack, options)));
        }
        let doubts = stack.diff.doubts.iter();
        blocks.extend(
            doubts.map(|it| format!("> A deploy may change more: {}", code(&it.to_string()))),
        );
    }
    blocks.join("\n\n")
}

/// More backticks than `text` has in a row, and at least `least`.
fn backticks(text: &str, least: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

fn code(text: &str) -> String {
    let text = one_line(text);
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

fn grid(columns: &[&str], rows: Vec<Vec<String>>) -> String {
    let mut lines = vec![columns.join(" | "), vec!["---"; columns.len()].join(" | ")];
    lines.extend(rows.into_iter().map(|row| row.join(" | ")));
    lines.iter().map(|line| format!("| {line} |")).collect::<Vec<_>>().join("\n")
}

fn resources(root: &StackDiff, options: &Options) -> Option<String> {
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
    (!rows.is_empty()).then(|| grid(&["Resource", "Type", "Change"], rows))
}

fn table(table: &Table) -> String {
    let rows = table.rows.iter().map(|row| {
        let lines =
            |lines: &Vec<String>| lines.iter().map(|it| cell(it)).collect::<Vec<_>>().join("<br>");
        [permissions::sign(row.sign).to_owned()]
            .into_iter()
            .chain(row.cells.iter().map(lines))
            .collect()
    });
    let columns = [&[""], table.columns.as_slice()].concat();
    format!("**{}**\n\n{}", table.title, grid(&columns, rows.collect()))
}

fn details(lines: &[Line]) -> Option<String> {
    let in_diff_syntax = |line: &Line| {
        let margin = match line.tone {
            Tone::Added => '+',
            Tone::Removed => '-',
            Tone::Changed => '!',
            Tone::Heading | Tone::Plain | Tone::Note => ' ',
        };
        format!("{margin} {}{}", "    ".repeat(line.depth), line.text)
    };
    let body = lines.iter().map(in_diff_syntax).reduce(|body, line| body + "\n" + &line)?;
    let fence = backticks(&body, 3);
    Some(format!(
        "<details><summary>Details</summary>\n\n{fence}diff\n{body}\n{fence}\n\n</details>"
    ))
}
