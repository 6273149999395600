//! The report for a terminal or a log.

use console::{Style, style};
use kumiki_diff::{RiskKind, Risks, StackDiff};

use super::lines::{Line, Tone, outline};
use super::words::{self, one_line};
use super::{Options, Stack, grid, permissions};

/// One stack's changes, without a final newline.
pub fn text(stack: &Stack<'_>, options: &Options) -> String {
    let mut heading = format!("Stack {}", style(one_line(stack.name)).bold());
    if let Some(environment) = stack.environment {
        heading += &format!(" {}", style(format!("({})", one_line(environment))).dim());
    }
    let mut parts = vec![heading];
    let tables = permissions::tables(stack);

    if options.security_only {
        parts.extend(tables.iter().map(|table| grid::draw(table, options.width)));
        if tables.is_empty() {
            parts.push(style("There were no security-related changes").green().to_string());
        }
    } else {
        parts.extend(words::action(stack.diff).map(|text| style(text).bold().to_string()));
        parts.extend(tables.iter().map(|table| grid::draw(table, options.width)));
        parts.extend(outline(stack, options).iter().map(line));
        if stack.diff.is_empty() {
            parts.push(style("There were no differences").green().to_string());
        }
    }
    for doubt in &stack.diff.doubts {
        let text = format!("A deploy may change more: {}", one_line(&doubt.to_string()));
        parts.push(style(text).yellow().to_string());
    }
    parts.join("\n")
}

fn line(line: &Line) -> String {
    let style = match line.tone {
        Tone::Heading => Style::new().bold(),
        Tone::Added => Style::new().green(),
        Tone::Removed => Style::new().red(),
        Tone::Changed => Style::new().yellow(),
        Tone::Plain => Style::new(),
        Tone::Note => Style::new().dim(),
    };
    format!("{}{}", "    ".repeat(line.depth), style.apply_to(&line.text))
}

/// A line for each of `risks` that replaces or removes something, such as
/// `AWS::DynamoDB::Table Jobs will be destroyed, and holds data`.
pub fn risk_lines(diff: &StackDiff, risks: &Risks) -> Vec<String> {
    let mut lines = Vec::new();
    let mut at_risk = std::collections::HashSet::new();
    let mut unsettled = false;
    for risk in risks.iter() {
        match risk.kind {
            RiskKind::StackDeletion | RiskKind::Takeover => {
                lines.extend(words::action(diff).map(str::to_owned))
            }
            RiskKind::Destructive { .. } | RiskKind::Unreadable => {
                at_risk.insert(risk.resource.as_str());
            }
            RiskKind::Unsettled(_) => unsettled = true,
            RiskKind::Failure { ref reason, certain } => {
                lines.push(words::failure(diff, &risk.resource, reason, certain));
            }
            RiskKind::Change | RiskKind::Broadening(_) => {}
        }
    }
    if unsettled {
        let doubts = diff.doubts.iter().map(|doubt| format!(": {doubt}")).next();
        let reason = doubts.unwrap_or_default();
        lines.push(one_line(&format!("only a change set can show all that changes{reason}")));
    }
    for (trail, diff) in diff.flatten() {
        let followers = words::Followers::new(diff);
        for resource in &diff.resources {
            let logical_id = resource.logical_id.as_str();
            if at_risk.contains([trail.as_slice(), &[logical_id]].concat().join("/").as_str()) {
                let (name, fate) =
                    (words::name(diff, logical_id), words::fate(diff, resource, &followers));
                lines.push(one_line(&format!("{} {name} {fate}", resource.resource_type)));
            }
        }
    }
    lines
}
