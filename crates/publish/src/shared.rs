//! What all of a publisher's work shares: limits, results that are computed once, and stopping.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use futures_util::future::{self, BoxFuture};
use kumiki_aws::Aws;
use tokio::sync::{OwnedRwLockReadGuard, RwLock, Semaphore, SemaphorePermit};
use tokio::task::JoinError;
use tokio_util::sync::CancellationToken;

use crate::templates::Templates;
use crate::{Error, OnEvent, Options, bootstrap, files, images};

/// How many destinations are looked up at once.
const CHECKS: usize = 32;
/// How long a stop waits for AWS to confirm that open uploads are gone.
const CLEAN_UP_LIMIT: Duration = Duration::from_secs(30);

pub(crate) struct Shared {
    pub aws: Aws,
    pub options: Options,
    pub on_event: OnEvent,
    pub stop: Stop,
    pub checks: Limit,
    pub transfers: Limit,
    pub bootstraps: bootstrap::State,
    pub templates: Templates,
    /// When each stack's assets were found or put in place, by its id.
    pub published: Mutex<HashMap<String, Instant>>,
    pub files: files::State,
    pub images: images::State,
}

impl Shared {
    pub(crate) fn new(aws: Aws, options: Options, on_event: OnEvent) -> Self {
        let stop = Stop::default();
        Self {
            aws,
            on_event,
            checks: Limit::new(CHECKS),
            transfers: Limit::new(options.transfers),
            bootstraps: bootstrap::State::new(&stop),
            templates: Templates::default(),
            published: Mutex::default(),
            files: files::State::new(&stop),
            images: images::State::new(&stop, options.builds),
            options,
            stop,
        }
    }
}

/// A number of things that may happen at once.
pub(crate) struct Limit(Semaphore);

impl Limit {
    pub(crate) fn new(count: usize) -> Self {
        Self(Semaphore::new(count.clamp(1, Semaphore::MAX_PERMITS)))
    }

    pub(crate) async fn enter(&self) -> Result<SemaphorePermit<'_>, Error> {
        self.0.acquire().await.map_err(|_| Error::Stopped)
    }
}

/// Ends all work, and waits for the part of it that must tidy up in AWS.
#[derive(Clone, Default)]
pub(crate) struct Stop {
    requested: CancellationToken,
    /// Read-locked by each multipart upload that may be open.
    untidy: Arc<RwLock<()>>,
}

impl Stop {
    pub(crate) async fn now(&self) {
        self.requested.cancel();
        let _ = tokio::time::timeout(CLEAN_UP_LIMIT, self.untidy.write()).await;
    }

    /// Makes a stop wait until the result is dropped.
    pub(crate) async fn delay(&self) -> Result<OwnedRwLockReadGuard<()>, Error> {
        let guard = self.untidy.clone().read_owned().await;
        if self.requested.is_cancelled() { Err(Error::Stopped) } else { Ok(guard) }
    }

    /// Runs `work` until it ends or a stop drops it.
    pub(crate) async fn or<T>(
        &self,
        work: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        self.requested.run_until_cancelled(work).await.unwrap_or(Err(Error::Stopped))
    }
}

type Outcome<V> = future::Shared<BoxFuture<'static, Result<V, Error>>>;

/// Work that is done once for each key, failures included.
///
/// It runs as a task of its own, so a caller that stops polling holds up nobody else.
pub(crate) struct Once<K, V> {
    stop: Stop,
    outcomes: Mutex<HashMap<K, Outcome<V>>>,
}

impl<K: Eq + Hash, V: Clone + Send + Sync + 'static> Once<K, V> {
    pub(crate) fn new(stop: &Stop) -> Self {
        Self { stop: stop.clone(), outcomes: Mutex::default() }
    }

    pub(crate) fn get(
        &self,
        key: K,
        work: impl Future<Output = Result<V, Error>> + Send + 'static,
    ) -> Outcome<V> {
        let mut outcomes = self.outcomes.lock().unwrap_or_else(PoisonError::into_inner);
        let outcome = outcomes.entry(key).or_insert_with(|| {
            let (stop, work) = (self.stop.clone(), work.boxed());
            tokio::spawn(async move { stop.or(work).await }).map(joined).boxed().shared()
        });
        outcome.clone()
    }
}

/// The result of a spawned task, whose panic becomes the caller's.
pub(crate) fn joined<T>(result: Result<Result<T, Error>, JoinError>) -> Result<T, Error> {
    result.unwrap_or_else(|error| match error.try_into_panic() {
        Ok(panic) => std::panic::resume_unwind(panic),
        Err(_) => Err(Error::Stopped),
    })
}
