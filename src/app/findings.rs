//! Showing what the app's own checks found, and stopping for it.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use console::{Style, style};
use kumiki_assembly::{Assembly, Finding, MissingContext, Severity, Stack};
use kumiki_synth::Synthesized;

use crate::hint::Hint;
use crate::invocation::Invocation;
use crate::ui::clean;

/// The gate before anything is changed: [`report_findings`], and no template may hold a dummy.
pub fn validate(cx: &Invocation, assembly: &Synthesized, stacks: &[Arc<Stack>]) -> Result<()> {
    report_findings(cx, assembly, stacks)?;
    // A lookup that failed is among the findings, against the very stack that made it.
    let unflagged = assembly.unanswered().iter().filter(|lookup| lookup.failure.is_none());
    let keys: Vec<_> = unflagged
        .filter(|lookup| stacks.iter().any(|stack| may_have_asked(stack, &lookup.request)))
        .map(|lookup| lookup.request.key.as_str())
        .collect();
    if keys.is_empty() || cx.settings.ignore_errors {
        return Ok(());
    }
    let error = anyhow!("the templates hold dummy values in place of:\n  {}", keys.join("\n  "));
    Err(error.hint(
        "the assembly must come from a run of the app that reads these keys from its context; \
         --ignore-errors goes on regardless",
    ))
}

/// A request does not name its stack, only the environment.
fn may_have_asked(stack: &Stack, request: &MissingContext) -> bool {
    [("account", &stack.account), ("region", &stack.region)].into_iter().all(|(part, own)| {
        own.as_deref().zip(request.props[part].as_str()).is_none_or(|(own, asked)| own == asked)
    })
}

/// Prints the annotations and violations of `stacks`, and fails as `--strict` and
/// `--ignore-errors` say. This is enough for a command that only shows things.
pub fn report_findings(cx: &Invocation, assembly: &Assembly, stacks: &[Arc<Stack>]) -> Result<()> {
    let report = assembly.validate(stacks)?;
    for finding in &report.findings {
        cx.ui.alert(describe(finding));
    }
    if report.failed && (cx.settings.strict || !cx.settings.ignore_errors) {
        return Err(anyhow!("synthesis finished with errors"));
    }
    if report.has_warnings() && cx.settings.strict {
        return Err(anyhow!("synthesis finished with warnings, and --strict is on"));
    }
    Ok(())
}

fn describe(finding: &Finding) -> String {
    let (label, colour) = match finding.severity {
        Severity::Fatal => ("fatal", Style::new().red()),
        Severity::Error => ("error", Style::new().red()),
        Severity::Warning => ("warning", Style::new().yellow()),
        Severity::Info => ("info", Style::new().blue()),
        Severity::Custom => (finding.custom_severity.as_deref().unwrap_or("info"), Style::new()),
    };
    let label = colour.bold().apply_to(format!("{}:", clean(label)));
    let mut text = format!("{label} {}", clean(finding.message.trim_end()).replace('\n', "\n  "));

    let construct = match (&finding.construct_path, &finding.logical_id) {
        (Some(path), Some(logical_id)) => Some(format!("{path} ({logical_id})")),
        (path, logical_id) => path.clone().or_else(|| logical_id.clone()),
    };
    let details = [
        ("in", construct),
        ("at", finding.source.as_deref().map(near_path)),
        ("fix", finding.suggested_fix.clone()),
        ("rule", finding.rule.clone()),
        ("from", finding.plugin.clone().filter(|_| finding.rule.is_none())),
    ];
    for (name, detail) in details {
        if let Some(detail) = detail {
            text += &format!("\n  {} {}", style(name).dim(), clean(&detail));
        }
    }
    text
}

/// A source location, relative to the project if it is inside it.
fn near_path(location: &str) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let path = std::path::Path::new(location);
    path.strip_prefix(here).unwrap_or(path).display().to_string()
}
