//! `context`: show, reset and renew the values that the app is given.

mod freshness;

use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};
use console::style;
use kumiki_assembly::Pattern;
use kumiki_platform::{closest, js_json};
use kumiki_synth::CONTEXT_FILE;
use kumiki_toolkit::Toolkit;
use serde_json::Value;

use crate::hint::Hint;
use crate::invocation::Invocation;
use crate::ui::clean;

#[derive(clap::Args)]
pub struct Args {
    /// Remove a value from cdk.context.json, by key, number in the listing or glob pattern
    #[arg(long, short = 'e', value_name = "KEY")]
    reset: Option<String>,
    /// Do not fail when --reset finds nothing to remove
    #[arg(long, short)]
    force: bool,
    /// Remove every value from cdk.context.json
    #[arg(long)]
    clear: bool,
    /// Print the values, or the result of --check, as JSON
    #[arg(long, short)]
    json: bool,
    /// Repeat the saved lookups without saving the results, and exit with 1 if one differs or fails
    #[arg(long)]
    check: bool,
    /// Repeat the saved lookups and save the results: all of them, or those that match a key,
    /// number or glob pattern
    #[arg(long, value_name = "KEY", num_args = 0..=1)]
    refresh: Option<Option<String>>,
    /// Remove the saved lookups that the app no longer makes
    #[arg(long)]
    prune: bool,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let renews = args.refresh.is_some() || args.prune;
    let removes = args.clear || args.reset.is_some();
    if [renews, removes, args.check].into_iter().filter(|given| *given).count() > 1 {
        bail!("use one at a time of --check, --refresh or --prune, and --reset or --clear");
    }
    let toolkit = &cx.toolkit()?;
    if args.clear {
        toolkit.clear_context()?;
        cx.ui.info("All context values cleared.");
        return Ok(ExitCode::SUCCESS);
    }

    let context = Context(toolkit.context()?);
    if args.check {
        return freshness::check(cx, toolkit, &context, args.json).await;
    } else if renews {
        freshness::renew(cx, toolkit, &context, args.refresh, args.prune).await?;
    } else if let Some(selector) = &args.reset {
        reset(cx, toolkit, &context, selector, args.force)?;
    } else if args.json {
        cx.ui.out(js_json(&context.0.merged.into(), 2))?;
    } else {
        show(cx, &context);
    }
    Ok(ExitCode::SUCCESS)
}

/// The context, with the ways in which the command line names its keys.
struct Context(kumiki_toolkit::Context);

impl Context {
    /// In JavaScript's order, so that a key has the same number in both CLIs.
    fn numbered_keys(&self) -> Vec<&str> {
        let mut keys: Vec<_> = self.0.merged.keys().map(String::as_str).collect();
        keys.sort_by(|a, b| a.encode_utf16().cmp(b.encode_utf16()));
        keys
    }

    /// The keys that `selector` means: it is a row's number, else a key, else a glob.
    fn keys_for(&self, selector: &str) -> Result<Vec<String>> {
        let keys = self.numbered_keys();
        if let Some(number) = selector.parse::<i64>().ok().filter(|n| n.to_string() == selector) {
            let row = usize::try_from(number).ok().and_then(|n| keys.get(n.checked_sub(1)?));
            let key = row.ok_or_else(|| {
                anyhow!("no context key has the number {number}")
                    .hint("`kumiki context` lists them")
            })?;
            return Ok(vec![(*key).to_owned()]);
        }
        if self.0.merged.contains_key(selector) {
            return Ok(vec![selector.to_owned()]);
        }
        let pattern = Pattern::new(selector);
        Ok(keys.into_iter().filter(|key| pattern.matches(key)).map(str::to_owned).collect())
    }

    fn no_match(&self, selector: &str) -> anyhow::Error {
        let error = anyhow!("no context key matches {selector}");
        error.hint(match closest(selector, self.numbered_keys()) {
            Some(key) => format!("did you mean {key}?"),
            None => {
                "`kumiki context` lists the keys; in a glob, * stops at / and ** does not".into()
            }
        })
    }

    fn source_of(&self, key: &str) -> &'static str {
        let sources = [
            (&self.0.sources.command_line, "--context"),
            (&self.0.sources.project, "cdk.json"),
            (&self.0.saved, CONTEXT_FILE),
        ];
        let found = sources.into_iter().find(|(values, _)| values.contains_key(key));
        found.map_or("~/.cdk.json", |(_, name)| name)
    }
}

/// Keys and values are far too long for columns, and are no use when cut or wrapped.
fn show(cx: &Invocation, context: &Context) {
    let keys = context.numbered_keys();
    if keys.is_empty() {
        cx.ui.info(format!("There is no context yet. Lookups save theirs in {CONTEXT_FILE}."));
        return;
    }
    let width = keys.len().to_string().len();
    for (number, key) in (1..).zip(keys) {
        let source = style(format!("({})", context.source_of(key))).dim();
        cx.ui.info(format!("{number:>width$}  {}  {source}", style(clean(key)).bold()));
        cx.ui.info(format!("{:width$}  {}", "", one_line(&context.0.merged[key])));
    }
    cx.ui.info("\nRemove a value with `kumiki context --reset KEY_OR_NUMBER`.");
}

fn one_line(value: &Value) -> String {
    clean(&js_json(value, 0))
}

fn reset(
    cx: &Invocation,
    toolkit: &Toolkit,
    context: &Context,
    selector: &str,
    force: bool,
) -> Result<()> {
    let keys = context.keys_for(selector)?;
    if keys.is_empty() && !force {
        return Err(context.no_match(selector));
    }
    let (fixed, removed): (Vec<_>, Vec<_>) =
        keys.iter().partition(|k| context.0.sources.contains(k));
    for key in fixed {
        let source = context.source_of(key);
        cx.ui.warn(format!("{} is set by {source}, and so stays set", clean(key)));
    }
    if removed.is_empty() && !force {
        bail!("only values that come from {CONTEXT_FILE} can be reset");
    }
    toolkit.update_context(&[], &keys)?;
    for key in removed {
        cx.ui.info(format!("Reset {}; the next synth looks it up again if needed", clean(key)));
    }
    Ok(())
}
