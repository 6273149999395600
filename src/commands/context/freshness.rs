//! `--check`, `--refresh` and `--prune`: comparing the saved lookups with AWS and with the app.

use std::collections::HashSet;
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};
use console::style;
use kumiki_assembly::MissingContext;
use kumiki_platform::js_json;
use kumiki_synth::{
    CONTEXT_FILE, ContextFile, LookupFailure, LookupUsage, is_lookup_key, look_up_all,
};
use serde_json::{Value, json};

use super::{Context, one_line};
use crate::app::{self, Bundling, Terminal};
use crate::hint::Hint;
use crate::invocation::Invocation;
use crate::ui::clean;

/// A saved lookup, made again.
struct Repeated<'a> {
    key: &'a str,
    saved: &'a Value,
    current: Result<Value, LookupFailure>,
}

impl Repeated<'_> {
    /// The new answer, if there is one and it differs.
    fn news(&self) -> Option<&Value> {
        self.current.as_ref().ok().filter(|current| *current != self.saved)
    }

    fn show(&self, cx: &Invocation) {
        let key = clean(self.key);
        if let Err(failure) = &self.current {
            cx.ui.error(format!("could not look up {key}: {}", clean(&failure.to_string())));
        } else if let Some(current) = self.news() {
            cx.ui.info(style(key).bold());
            cx.ui.info(style(format!("  - {}", one_line(self.saved))).red());
            cx.ui.info(style(format!("  + {}", one_line(current))).green());
        }
    }

    fn to_json(&self) -> Value {
        let Self { key, saved, current } = self;
        match current {
            Ok(current) => {
                let status = if current == *saved { "fresh" } else { "stale" };
                json!({"key": key, "status": status, "saved": saved, "current": current})
            }
            Err(why) => {
                json!({"key": key, "status": "failed", "saved": saved, "error": why.to_string()})
            }
        }
    }
}

pub(super) async fn check(cx: &Invocation, context: &Context, json: bool) -> Result<ExitCode> {
    let usage = usage(cx, context).await?;
    let lookups = repeat(cx, context, &usage.requests).await?;
    let stale = lookups.iter().filter(|lookup| lookup.news().is_some()).count();
    let failed = lookups.iter().filter(|lookup| lookup.current.is_err()).count();

    if json {
        let unused = usage
            .unused
            .iter()
            .map(|key| json!({"key": key, "status": "unused", "saved": context.file.values[key]}));
        let entries: Vec<_> = lookups.iter().map(Repeated::to_json).chain(unused).collect();
        cx.ui.out(js_json(&json!({"version": 1, "lookups": entries}), 2))?;
    } else {
        lookups.iter().for_each(|lookup| lookup.show(cx));
        mention_unused(cx, &usage.unused);
        let fresh = lookups.len() - stale - failed;
        cx.ui.info(format!("Saved lookups: {fresh} fresh, {stale} stale, {failed} failed"));
    }
    if stale > 0 {
        cx.ui.hint("`kumiki context --refresh` saves the new values");
    }
    Ok(if stale + failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Writes the file once, at the end, and only if everything worked.
pub(super) async fn renew(
    cx: &Invocation,
    context: &Context,
    refresh: Option<Option<String>>,
    prune: bool,
) -> Result<()> {
    let wanted = match &refresh {
        None => HashSet::new(),
        Some(selector) => saved_lookups(context, selector.as_deref())?,
    };
    let LookupUsage { mut requests, unused, kept_parameters } = usage(cx, context).await?;
    requests.retain(|request| wanted.contains(&request.key));
    let lookups = repeat(cx, context, &requests).await?;
    lookups.iter().for_each(|lookup| lookup.show(cx));
    if lookups.iter().any(|lookup| lookup.current.is_err()) {
        let error = anyhow!("a lookup failed, so {CONTEXT_FILE} is unchanged");
        return Err(error.hint("to refresh the others, give --refresh their key or a glob"));
    }

    let news: Vec<_> =
        lookups.iter().filter_map(|lookup| Some((lookup.key, lookup.news()?))).collect();
    let dropped: HashSet<_> = unused.iter().filter(|_| prune).collect();
    if !news.is_empty() || !dropped.is_empty() {
        ContextFile::update(&cx.settings.project, |saved| {
            saved.extend(news.iter().map(|&(key, value)| (key.to_owned(), value.clone())));
            saved.retain(|key, _| !dropped.contains(key));
        })?;
    }

    if refresh.is_some() {
        cx.ui.info(format!("Lookups repeated: {}; changed: {}", lookups.len(), news.len()));
    }
    if !prune {
        mention_unused(cx, unused.iter().filter(|key| wanted.contains(*key)));
        return Ok(());
    }
    unused.iter().for_each(|key| cx.ui.info(format!("Removed {}", clean(key))));
    cx.ui.info(format!("Unused lookups removed: {}", unused.len()));
    if kept_parameters {
        cx.ui.warn("every SSM parameter was kept, as the app does not run without them");
    }
    Ok(())
}

fn saved_lookups(context: &Context, selector: Option<&str>) -> Result<HashSet<String>> {
    let Some(selector) = selector else {
        return Ok(context.file.values.keys().cloned().collect());
    };
    let mut keys = context.keys_for(selector)?;
    if keys.is_empty() {
        return Err(context.no_match(selector));
    }
    keys.retain(|key| is_lookup_key(key) && context.file.values.contains_key(key));
    if keys.is_empty() {
        bail!("{selector} is not the answer to a lookup in {CONTEXT_FILE}");
    }
    Ok(keys.into_iter().collect())
}

async fn usage(cx: &Invocation, context: &Context) -> Result<LookupUsage> {
    if !context.file.values.keys().any(|key| is_lookup_key(key)) {
        return Ok(LookupUsage::default());
    }
    let app = app::program(cx, Bundling::None).await?;
    cx.ui.alert("Running the app without its saved lookups, to learn which it makes");
    kumiki_synth::lookup_usage(&app, &context.file.values, &Terminal(cx))
        .await
        .map_err(app::explain)
}

async fn repeat<'a>(
    cx: &Invocation,
    context: &'a Context,
    requests: &'a [MissingContext],
) -> Result<Vec<Repeated<'a>>> {
    if !cx.settings.lookups && !requests.is_empty() {
        bail!("the lookups cannot be repeated with --no-lookups");
    }
    let answers = look_up_all(&Terminal(cx), requests).await;
    let repeated = requests.iter().zip(answers).map(|(MissingContext { key, .. }, current)| {
        Repeated { key, saved: &context.file.values[key], current }
    });
    Ok(repeated.collect())
}

fn mention_unused<'a>(cx: &Invocation, keys: impl IntoIterator<Item = &'a String>) {
    for key in keys {
        cx.ui
            .info(format!("Skipped, as the app does not ask for it (see --prune): {}", clean(key)));
    }
}
