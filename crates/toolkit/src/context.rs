//! `context`: reading, resetting and renewing the values that the app is given.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use futures_util::FutureExt;
use kumiki_synth::{
    Bundling, ContextFile, ContextSources, LookupFailure, LookupUsage, is_lookup_key,
};
use serde_json::{Map, Value};

use crate::{Error, Event, Notice, Toolkit};

/// The context, and where each part of it comes from.
pub struct Context {
    pub sources: ContextSources,
    /// The contents of the context file.
    pub saved: Map<String, Value>,
    /// What the app sees.
    pub merged: Map<String, Value>,
}

/// The saved lookups, compared with AWS and with the app.
#[derive(Default)]
pub struct LookupReport {
    pub repeated: Vec<RepeatedLookup>,
    /// The keys that the app does not ask for.
    pub unused: Vec<String>,
    /// The app cannot run without its SSM parameters, so all of them count as in use.
    pub kept_parameters: bool,
}

/// A saved lookup, made again.
pub struct RepeatedLookup {
    pub key: String,
    pub saved: Value,
    pub current: Result<Value, LookupFailure>,
}

impl RepeatedLookup {
    /// The new answer, if there is one and it differs.
    pub fn news(&self) -> Option<&Value> {
        self.current.as_ref().ok().filter(|current| **current != self.saved)
    }
}

impl Toolkit {
    pub fn context(&self) -> Result<Context> {
        let file = ContextFile::load(&self.project.folder)?;
        if file.is_blank {
            self.host.emit(Event::App(kumiki_synth::Event::BlankContextFile));
        }
        let sources = self.project.context.clone();
        Ok(Context { merged: sources.merge(&file.values), sources, saved: file.values })
    }

    /// Empties the context file without reading it, so that this also works when it cannot be read.
    pub fn clear_context(&self) -> Result<()> {
        Ok(ContextFile::default().save(&self.project.folder)?)
    }

    /// Saves the new answers among `repeated`, and removes the values of `removed`, in one step.
    pub fn update_context(&self, repeated: &[RepeatedLookup], removed: &[String]) -> Result<()> {
        let news = repeated.iter().filter_map(|it| Some((it.key.clone(), it.news()?.clone())));
        let removed: HashSet<_> = removed.iter().collect();
        Ok(ContextFile::update(&self.project.folder, |saved| {
            saved.extend(news);
            saved.retain(|key, _| !removed.contains(key));
        })?)
    }

    /// Finds out which saved lookups the app still makes, and repeats those that `is_wanted` picks.
    /// Saves nothing.
    pub async fn repeat_lookups(
        &self,
        context: &Context,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Result<LookupReport> {
        if !context.saved.keys().any(|key| is_lookup_key(key)) {
            return Ok(LookupReport::default());
        }
        let app = self.program(Bundling::None).await?;
        self.notice(Notice::FindingLookups);
        let LookupUsage { mut requests, unused, kept_parameters } =
            kumiki_synth::lookup_usage(&app, &context.saved, self).boxed_local().await?;
        requests.retain(|request| is_wanted(&request.key));
        ensure!(self.project.lookups || requests.is_empty(), Error::LookupsOff);

        let answers = kumiki_synth::look_up_all(self, &requests).await;
        let repeated = requests.into_iter().zip(answers).map(|(request, current)| RepeatedLookup {
            saved: context.saved[&request.key].clone(),
            key: request.key,
            current,
        });
        Ok(LookupReport { repeated: repeated.collect(), unused, kept_parameters })
    }
}
