//! `kumiki diff`: what a deploy would change.

mod args;
mod assets;
mod deployed;
mod file;

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use futures_util::FutureExt;
use kumiki_assembly::Stack;
use kumiki_diff::{Level, StackDiff, find_moves};

pub use self::args::Args;
use crate::app::{self, Bundling, Selection};
use crate::invocation::Invocation;
use crate::report::{self, AssetChange};
use crate::ui::clean;

/// One stack's result.
struct Compared {
    stack: Arc<Stack>,
    /// `aws://account/region`; a comparison with a file has none.
    environment: Option<String>,
    diff: StackDiff,
    assets: BTreeMap<String, AssetChange>,
}

impl Compared {
    fn report(&self) -> report::Stack<'_> {
        report::Stack {
            environment: self.environment.as_deref(),
            assets: Some(&self.assets),
            ..report::Stack::new(&self.stack.id, &self.diff)
        }
    }
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    args.check()?;
    let baseline = args.template.as_deref().map(file::read).transpose()?;
    let bundling = Bundling::for_selection(&args.stacks, args.exclusively);
    let assembly = app::synthesize(cx, bundling).await?;
    let selection = Selection::diff(&args.stacks).exclusively(args.exclusively);
    let stacks = app::select(cx, &assembly, selection)?;
    app::report_findings(cx, &assembly, &stacks)?;
    args.warn_of_unused(cx, &stacks)?;
    let level = args.level(cx);

    let printer = Printer::new(cx, &args);
    // A move has two ends, so with that flag no stack can be shown before all are compared.
    let early = |compared: &Compared| {
        if !args.include_moves {
            printer.stack(compared);
        }
    };
    let mut all = match baseline {
        Some(baseline) => {
            let compared = file::compare(cx, &args, &baseline, &stacks).boxed_local().await?;
            early(&compared);
            vec![compared]
        }
        None => deployed::compare(cx, &args, &stacks, early).boxed_local().await?,
    };
    if args.include_moves {
        mark_moves(&mut all);
        all.iter().for_each(|compared| printer.stack(compared));
    }
    printer.finish(&all)?;
    Ok(if printer.fails(&all, level) { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn mark_moves(all: &mut [Compared]) {
    let mut by_environment: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for Compared { stack, environment, diff, .. } in all {
        by_environment.entry(&*environment).or_default().push((stack.name.as_str(), diff));
    }
    by_environment.values_mut().for_each(|stacks| find_moves(stacks));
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
        };
        Self { cx, args, options }
    }

    fn shows(&self, compared: &Compared) -> bool {
        !self.args.quiet || compared.report().differs(&self.options)
    }

    fn stack(&self, compared: &Compared) {
        if !self.args.json && !self.args.markdown && self.shows(compared) {
            self.cx.ui.info(report::text(&compared.report(), &self.options) + "\n");
        }
    }

    fn finish(&self, all: &[Compared]) -> Result<()> {
        let shown: Vec<_> = all.iter().filter(|it| self.shows(it)).map(Compared::report).collect();
        if self.args.json {
            self.cx.ui.out(format!("{:#}", report::json(&shown)))
        } else if self.args.markdown {
            self.cx.ui.out(report::markdown(&shown, all.len(), &self.options))
        } else {
            let count = shown.iter().filter(|stack| stack.differs(&self.options)).count();
            self.cx.ui.info(format!("Number of stacks with differences: {count}"));
            Ok(())
        }
    }

    /// Whether the changes reach `level`. Says which do, unless any change would.
    fn fails(&self, all: &[Compared], level: Level) -> bool {
        if level == Level::AnyChange {
            return all.iter().any(|compared| compared.report().differs(&self.options));
        }
        let mut reasons = Vec::new();
        for Compared { stack, diff, .. } in all {
            let risks = diff.risks().stopped_by(Some(level));
            let lines = match level {
                _ if risks.is_empty() => continue,
                Level::Broadening if !risks.settled().is_empty() => {
                    vec!["permissions may be broadened".to_owned()]
                }
                _ => report::risk_lines(diff, &risks),
            };
            reasons.extend(lines.iter().map(|line| format!("\n  {}: {line}", clean(&stack.id))));
        }
        if !reasons.is_empty() {
            self.cx
                .ui
                .error(format!("found {level} changes (--fail-on {level}):{}", reasons.concat()));
        }
        !reasons.is_empty()
    }
}
