//! Draws a table of permissions, and never breaks a word.

use comfy_table::{ContentLineStyle, LineStyle, TableStyle};
use console::{Style, measure_text_width, style};
use kumiki_diff::Sign;

use super::permissions::{self, Row, Table};

/// The lines of the official CLI, whose `│ + │` and `│ - │` bots look for.
const LINES: TableStyle = TableStyle::new()
    .top_border(LineStyle::new('┌', '─', '┬', '┐'))
    .header_lines(ContentLineStyle::new('│', '│', '│'))
    .header_separator(LineStyle::new('├', '─', '┼', '┤'))
    .content_lines(ContentLineStyle::new('│', '│', '│'))
    .row_separator(LineStyle::new('├', '─', '┼', '┤'))
    .bottom_border(LineStyle::new('└', '─', '┴', '┘'));

/// A sentence in a cell is wrapped at this width, if the table is too wide otherwise.
const CELL_WIDTH: usize = 28;

/// A grid where one fits in `width`, and otherwise a list. In a log, which has no width, nothing is
/// wrapped, so that a search finds a whole line.
pub fn draw(table: &Table, width: Option<usize>) -> String {
    let fits = |grid: &String| {
        width.is_none_or(|width| grid.lines().take(1).all(|it| measure_text_width(it) <= width))
    };
    let fitting = [usize::MAX, CELL_WIDTH].into_iter().map(|it| grid(table, it)).find(fits);
    let body = fitting.unwrap_or_else(|| list(table, width.unwrap_or(usize::MAX)));
    format!("{}\n{body}", style(table.title).bold())
}

fn grid(table: &Table, cell_width: usize) -> String {
    let mut grid = comfy_table::Table::new();
    grid.load_style(LINES);
    grid.set_header([&[""], table.columns.as_slice()].concat());
    for row in &table.rows {
        let cell = |lines: &Vec<String>| {
            let lines = lines.iter().flat_map(|line| wrap(line.split(' '), " ", cell_width));
            lines.collect::<Vec<_>>().join("\n")
        };
        let sign = permissions::sign(row.sign).to_owned();
        grid.add_row([sign].into_iter().chain(row.cells.iter().map(cell)));
    }
    grid.to_string()
}

/// Each row as a few lines, one or more for each cell, with the name of its column in front.
fn list(table: &Table, width: usize) -> String {
    let labels = table.columns.iter().map(|name| name.len()).max().unwrap_or(0) + 2;
    let rows = table.rows.iter().map(|row| entry(table, row, labels, width));
    rows.collect::<Vec<_>>().join("\n")
}

fn entry(table: &Table, row: &Row, labels: usize, width: usize) -> String {
    let room = width.saturating_sub(2 + labels);
    let mut cells: Vec<_> = table.columns.iter().zip(&row.cells).collect();
    // A statement reads best as: allow whom to do what to which.
    cells.sort_by_key(|(name, _)| {
        ["Effect", "Principal", "Action"].iter().position(|it| it == *name).unwrap_or(3)
    });
    let mut lines = Vec::new();
    for (name, cell) in cells {
        let wrapped = match cell.iter().any(|line| line.contains(' ')) {
            true => cell.iter().flat_map(|line| wrap(line.split(' '), " ", room)).collect(),
            false => wrap(cell.iter().map(String::as_str), "  ", room),
        };
        for (at, line) in wrapped.into_iter().enumerate() {
            let label = if at == 0 { name } else { "" };
            // A word that is too long for its place moves to the left, on a line of its own.
            let excess = measure_text_width(&line).saturating_sub(room);
            if excess > 0 && at == 0 {
                lines.push(style(label).dim().to_string());
            }
            lines.push(match excess {
                0 => format!("{}{line}", style(format!("{label:labels$}")).dim()),
                _ => format!("{}{line}", " ".repeat(labels.saturating_sub(excess))),
            });
        }
    }
    let tone = if row.sign == Sign::Added { Style::new().green() } else { Style::new().red() };
    format!("{} {}", tone.bold().apply_to(permissions::sign(row.sign)), lines.join("\n  "))
}

/// The words in lines of at most `width`. A longer word has a line to itself.
pub fn wrap<'a>(words: impl Iterator<Item = &'a str>, gap: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut used = 0;
    for word in words {
        let size = measure_text_width(word);
        match lines.last_mut().filter(|_| used + gap.len() + size <= width) {
            Some(line) => {
                line.extend([gap, word]);
                used += gap.len() + size;
            }
            None => {
                lines.push(word.to_owned());
                used = size;
            }
        }
    }
    lines
}
