//! Running the app until it has all the context that it asks for.

use std::collections::HashSet;
use std::ops::{Deref, DerefMut};
use std::path::Path;

use indexmap::IndexMap;
use kumiki_assembly::{Assembly, MissingContext};
use serde_json::{Map, Value};

use crate::app::{Extras, Run};
use crate::cache::Cache;
use crate::context::provider_error;
use crate::{
    App, Bundling, CacheOptions, ContextFile, Driver, Error, Event, Lock, LookupFailure, cleanup,
    look_up_all, unvalidated,
};

/// Each round is one lookup that depends on the answer to another; real apps need two or three.
pub(crate) const MAX_ROUNDS: usize = 10;

#[derive(Clone, Debug)]
pub struct Options {
    /// Whether missing context may be looked up.
    pub lookups: bool,
    /// `None` when the cache is off.
    pub cache: Option<CacheOptions>,
}

/// An assembly that no other run will overwrite while this lives.
#[derive(Debug)]
pub struct Synthesized {
    assembly: Assembly,
    unanswered: Vec<Unanswered>,
    _locks: Vec<Lock>,
}

/// A lookup for which the templates still hold a dummy value.
#[derive(Clone, Debug)]
pub struct Unanswered {
    pub request: MissingContext,
    /// Why the lookup failed. The app was told, and marks the stack that asked with an error.
    /// Without a failure, nothing but this says that the value is a dummy.
    pub failure: Option<String>,
}

impl Synthesized {
    /// Takes the assembly that is already in `directory`.
    pub async fn open(directory: &Path, driver: &impl Driver) -> Result<Self, Error> {
        Self::load(directory, Lock::read_with_parents(directory, driver).await?)
    }

    /// Takes the complete assembly that the caller has just written, under its write lock.
    pub fn adopt(directory: &Path, lock: Lock, driver: &impl Driver) -> Result<Self, Error> {
        let assembly = Assembly::load(directory)?;
        tidy(&assembly, driver);
        Ok(Self::new(assembly, vec![lock.downgrade(directory)?], &Asked::default()))
    }

    /// Takes the assembly in `directory`, on which the caller has a read lock.
    fn load(directory: &Path, locks: Vec<Lock>) -> Result<Self, Error> {
        Ok(Self::new(Assembly::load(directory)?, locks, &Asked::default()))
    }

    fn new(assembly: Assembly, locks: Vec<Lock>, asked: &Asked) -> Self {
        let unanswered = distinct(assembly.missing())
            .map(|request| Unanswered {
                request: request.clone(),
                failure: asked.0.get(&request.key).and_then(|answer| answer.clone().err()),
            })
            .collect();
        Self { assembly, unanswered, _locks: locks }
    }

    /// Whether the command that wrote the assembly skipped its validation unasked.
    pub fn lacks_validation(&self) -> bool {
        unvalidated::is_marked(self.directory())
    }

    pub fn unanswered(&self) -> &[Unanswered] {
        &self.unanswered
    }
}

impl DerefMut for Synthesized {
    fn deref_mut(&mut self) -> &mut Assembly {
        &mut self.assembly
    }
}

impl Deref for Synthesized {
    type Target = Assembly;

    fn deref(&self) -> &Assembly {
        &self.assembly
    }
}

/// Runs `app`, looks up what it lacks, and runs it again, until it asks for nothing new.
pub async fn synthesize(
    app: &App,
    options: &Options,
    driver: &impl Driver,
) -> Result<Synthesized, Error> {
    let output = app.output_folder();
    if ContextFile::load(&app.project)?.is_blank {
        driver.emit(Event::BlankContextFile);
    }
    let cache = options.cache.as_ref().map(|options| Cache::new(app, options)).transpose()?;
    if cache.is_none() {
        tracing::debug!("the synth cache is off, so the app has to run");
    }
    let mut asked = Asked::default();
    let mut rounds = 0;
    loop {
        app.build(driver).await?;
        if let Some(cache) = cache.as_ref().filter(|_| rounds == 0) {
            let lock = Lock::read(&output, driver).await?;
            match cache.check(&asked.context(app)?) {
                Ok(unwatched) => {
                    let watched = cache.watched();
                    driver.emit(Event::CacheHit { watched });
                    if let Some(asset) = &unwatched {
                        driver.emit(Event::UnwatchedAsset { asset, watched });
                    }
                    return Synthesized::load(&output, vec![lock]);
                }
                Err(miss) => driver.emit(Event::CacheMiss(&miss)),
            }
        }

        let lock = Lock::write(&output, driver).await?;
        // Read under the lock: the run that we waited for may have done our lookups.
        let context = asked.context(app)?;
        let recording = cache.as_ref().map(|cache| cache.begin(&context));
        let extras = Extras { trace_reads: cache.is_some(), is_repeated: true };
        let (requests, app_failed) = match app.run(context, extras, driver).await? {
            Run::Failed { error, partial } => {
                let requests = partial.map(|assembly| asked.new_in(&assembly)).unwrap_or_default();
                if requests.is_empty() {
                    return Err(error);
                }
                (requests, true)
            }
            Run::Succeeded(assembly, report) => {
                let requests = asked.new_in(&assembly);
                if requests.is_empty() {
                    // Any other assembly lacks assets that the app does still use.
                    if app.bundling == Bundling::All && assembly.missing().is_empty() {
                        tidy(&assembly, driver);
                    }
                    if let Some(Err(miss)) = recording.map(|r| r?.finish(&assembly, &report)) {
                        driver.emit(Event::NotCached(&miss));
                    }
                    return Ok(Synthesized::new(assembly, vec![lock.downgrade(&output)?], &asked));
                }
                (requests, false)
            }
        };
        drop(lock);

        let keys = || requests.iter().map(|request| request.key.clone()).collect();
        if !options.lookups {
            return Err(Error::LookupsOff { keys: keys() });
        }
        if rounds == MAX_ROUNDS {
            return Err(Error::EndlessLookups { rounds, keys: keys() });
        }
        rounds += 1;
        driver.emit(Event::LookingUp { requests: &requests, app_failed });
        asked.look_up(&app.project, &requests, driver).await?;
    }
}

fn tidy(assembly: &Assembly, driver: &impl Driver) {
    match cleanup::remove_unused(assembly) {
        Ok(0) => {}
        Ok(count) => driver.emit(Event::CleanedUp(count)),
        Err(error) => driver.emit(Event::CleanUpFailed(&error)),
    }
}

/// The lookups of this synthesis, by key, each with its answer or why it failed.
#[derive(Default)]
struct Asked(IndexMap<String, Result<Value, String>>);

impl Asked {
    fn context(&self, app: &App) -> Result<Map<String, Value>, Error> {
        let mut saved = ContextFile::load(&app.project)?.values;
        for (key, answer) in &self.0 {
            saved.insert(key.clone(), answer.clone().unwrap_or_else(|why| provider_error(&why)));
        }
        Ok(app.context.merge(&saved))
    }

    fn new_in(&self, assembly: &Assembly) -> Vec<MissingContext> {
        let is_new = |request: &&MissingContext| !self.0.contains_key(&request.key);
        distinct(assembly.missing()).filter(is_new).cloned().collect()
    }

    /// Saves the answers that arrive, whatever becomes of the others.
    async fn look_up(
        &mut self,
        project: &Path,
        requests: &[MissingContext],
        driver: &impl Driver,
    ) -> Result<(), Error> {
        let mut answers = Map::new();
        let mut unsupported = None;
        for (request, outcome) in requests.iter().zip(look_up_all(driver, requests).await) {
            let key = request.key.clone();
            let result = if outcome.is_ok() { "has an answer" } else { "failed" };
            tracing::debug!("the lookup {key} {result}");
            match outcome {
                Ok(value) => {
                    answers.insert(key.clone(), value.clone());
                    self.0.insert(key, Ok(value));
                }
                Err(LookupFailure::Failed(why)) => drop(self.0.insert(key, Err(why))),
                Err(LookupFailure::Unsupported(reason)) => {
                    unsupported.get_or_insert(Error::UnsupportedLookup { key, reason });
                }
            }
        }
        ContextFile::update(project, |saved| saved.extend(answers))?;
        unsupported.map_or(Ok(()), Err)
    }
}

fn distinct(requests: &[MissingContext]) -> impl Iterator<Item = &MissingContext> {
    let mut seen = HashSet::new();
    requests.iter().filter(move |request| seen.insert(&request.key))
}
