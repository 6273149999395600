//! `kumiki diff`: what a deploy would change.

mod args;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use kumiki_diff::{Gate, Level, RiskKind};
use kumiki_toolkit::Compared;

pub use self::args::Args;
use crate::invocation::Invocation;
use crate::report;
use crate::terminal::Display;
use crate::ui::clean;

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    args.check()?;
    args.warn_of_unused(cx);
    let printer = Printer::new(cx, &args);
    let comparisons = (!args.json && !args.markdown).then_some(printer.options);
    let toolkit =
        cx.toolkit_with(None, Display { hides_assets: true, comparisons, ..Display::default() })?;
    let gate = args.gate(&cx.settings, toolkit.project())?;
    let all = toolkit.diff(&args.request(&cx.settings)?).await?;
    printer.finish(&all)?;
    Ok(if printer.fails(&all, &gate) { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn save(file: Option<&Path>, report: impl Fn() -> String) -> Result<()> {
    let Some(file) = file else { return Ok(()) };
    file.parent().map(fs_err::create_dir_all).transpose()?;
    Ok(kumiki_platform::write_atomic(file, report() + "\n")?)
}

/// Puts the results on the screen in the form that the flags ask for.
struct Printer<'a> {
    cx: &'a Invocation,
    args: &'a Args,
    options: report::Options,
}

impl<'a> Printer<'a> {
    fn new(cx: &'a Invocation, args: &'a Args) -> Self {
        let options = report::Options {
            strict: cx.settings.strict,
            security_only: args.security_only,
            context_lines: args.context_lines,
            quiet: args.quiet,
            width: cx.ui.width(),
        };
        Self { cx, args, options }
    }

    fn finish(&self, all: &[Compared]) -> Result<()> {
        let app = self.cx.app.stacks();
        let stacks = all.iter().map(|compared| report::Stack::of(compared).within(&app));
        let shown: Vec<_> = stacks.filter(|it| it.is_shown(&self.options)).collect();
        let json = || format!("{:#}", report::json(&shown));
        let is_compared = |id: &str| all.iter().any(|compared| compared.stack.id == id);
        let left_out = app.iter().filter(|it| self.args.stacks.is_empty() && !is_compared(&it.id));
        let left_out = left_out.count();
        let markdown = || report::markdown(&shown, all.len(), left_out, &self.options);
        save(self.args.json_file.as_deref(), json)?;
        save(self.args.markdown_file.as_deref(), markdown)?;
        if self.args.json {
            self.cx.ui.out(json())
        } else if self.args.markdown {
            self.cx.ui.out(markdown())
        } else {
            let count = shown.iter().filter(|stack| stack.differs(&self.options)).count();
            self.cx.ui.info(format!("Number of stacks with differences: {count}"));
            Ok(())
        }
    }

    /// Whether the gate stops the changes. Says which it stops, unless it would stop any.
    fn fails(&self, all: &[Compared], gate: &Gate) -> bool {
        if gate.has(Level::AnyChange) {
            return all.iter().any(|compared| report::Stack::of(compared).differs(&self.options));
        }
        let mut reasons = Vec::new();
        for Compared { stack, diff, .. } in all {
            let risks = gate.stops(&stack.id, diff);
            let mut lines = report::risk_lines(diff, &risks);
            let broadens =
                |kind: &_| matches!(kind, RiskKind::Broadening(_) | RiskKind::Unreadable);
            if gate.has(Level::Broadening) && risks.iter().any(|risk| broadens(&risk.kind)) {
                lines.push("permissions may be broadened".to_owned());
            }
            reasons.extend(lines.iter().map(|line| format!("\n  {}: {line}", clean(&stack.id))));
        }
        if let Some(levels) = gate.levels.filter(|_| !reasons.is_empty()) {
            let kinds = levels.to_string().replace(',', " or ");
            self.cx
                .ui
                .error(format!("found {kinds} changes (--fail-on {levels}):{}", reasons.concat()));
        }
        !reasons.is_empty()
    }
}
