//! `--check`, `--refresh` and `--prune`: comparing the saved lookups with AWS and with the app.

use std::collections::HashSet;
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};
use console::style;
use kumiki_platform::js_json;
use kumiki_synth::{CONTEXT_FILE, is_lookup_key};
use kumiki_toolkit::{LookupReport, RepeatedLookup, Toolkit};
use serde_json::{Value, json};

use super::{Context, one_line};
use crate::hint::Hint;
use crate::invocation::Invocation;
use crate::ui::clean;

fn show(cx: &Invocation, lookup: &RepeatedLookup) {
    let key = clean(&lookup.key);
    if let Err(failure) = &lookup.current {
        cx.ui.error(format!("could not look up {key}: {}", clean(&failure.to_string())));
    } else if let Some(current) = lookup.news() {
        cx.ui.info(style(key).bold());
        cx.ui.info(style(format!("  - {}", one_line(&lookup.saved))).red());
        cx.ui.info(style(format!("  + {}", one_line(current))).green());
    }
}

fn to_json(lookup: &RepeatedLookup) -> Value {
    let RepeatedLookup { key, saved, current } = lookup;
    match current {
        Ok(current) => {
            let status = if current == saved { "fresh" } else { "stale" };
            json!({"key": key, "status": status, "saved": saved, "current": current})
        }
        Err(why) => {
            json!({"key": key, "status": "failed", "saved": saved, "error": why.to_string()})
        }
    }
}

pub(super) async fn check(
    cx: &Invocation,
    toolkit: &Toolkit,
    context: &Context,
    json: bool,
) -> Result<ExitCode> {
    let LookupReport { repeated: lookups, unused, .. } =
        toolkit.repeat_lookups(&context.0, |_| true).await?;
    let stale = lookups.iter().filter(|lookup| lookup.news().is_some()).count();
    let failed = lookups.iter().filter(|lookup| lookup.current.is_err()).count();

    if json {
        let unused = unused
            .iter()
            .map(|key| json!({"key": key, "status": "unused", "saved": context.0.saved[key]}));
        let entries: Vec<_> = lookups.iter().map(to_json).chain(unused).collect();
        cx.ui.out(js_json(&json!({"version": 1, "lookups": entries}), 2))?;
    } else {
        lookups.iter().for_each(|lookup| show(cx, lookup));
        mention_unused(cx, &unused);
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
    toolkit: &Toolkit,
    context: &Context,
    refresh: Option<Option<String>>,
    prune: bool,
) -> Result<()> {
    let wanted = match &refresh {
        None => HashSet::new(),
        Some(selector) => saved_lookups(context, selector.as_deref())?,
    };
    let LookupReport { repeated: lookups, unused, kept_parameters } =
        toolkit.repeat_lookups(&context.0, |key| wanted.contains(key)).await?;
    lookups.iter().for_each(|lookup| show(cx, lookup));
    if lookups.iter().any(|lookup| lookup.current.is_err()) {
        let error = anyhow!("a lookup failed, so {CONTEXT_FILE} is unchanged");
        return Err(error.hint("to refresh the others, give --refresh their key or a glob"));
    }

    let news = lookups.iter().filter_map(RepeatedLookup::news).count();
    let dropped = if prune { &unused[..] } else { &[] };
    if news > 0 || !dropped.is_empty() {
        toolkit.update_context(&lookups, dropped)?;
    }

    if refresh.is_some() {
        cx.ui.info(format!("Lookups repeated: {}; changed: {news}", lookups.len()));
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
        return Ok(context.0.saved.keys().cloned().collect());
    };
    let mut keys = context.keys_for(selector)?;
    if keys.is_empty() {
        return Err(context.no_match(selector));
    }
    keys.retain(|key| is_lookup_key(key) && context.0.saved.contains_key(key));
    if keys.is_empty() {
        bail!("{selector} is not the answer to a lookup in {CONTEXT_FILE}");
    }
    Ok(keys.into_iter().collect())
}

fn mention_unused<'a>(cx: &Invocation, keys: impl IntoIterator<Item = &'a String>) {
    for key in keys {
        cx.ui
            .info(format!("Skipped, as the app does not ask for it (see --prune): {}", clean(key)));
    }
}
