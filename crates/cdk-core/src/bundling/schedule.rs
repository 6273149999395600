//! Running an app's builds side by side, each once.

use std::io::Write;
use std::path::Path;
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indexmap::IndexMap;
use kumiki_assets::Source;

use super::{BuiltAsset, Cache, Failure};
use crate::{Json, Scope, flags};

/// Builds that end sooner are not announced.
const QUIET_TIME: Duration = Duration::from_secs(1);

/// What to build, and the salt of its hash.
type Job = (BuiltAsset, String);

enum State {
    Waiting,
    Built(Rc<Source>),
    /// With the reason, until that has been reported.
    Failed(Option<String>),
}

/// The app's builds, each with the path of the first construct that wanted it.
#[derive(Default)]
pub(crate) struct Builds(IndexMap<Job, (String, State)>);

pub(super) fn add(scope: &Scope, asset: BuiltAsset) -> usize {
    let salt = scope.context(flags::HASH_SALT);
    let salt = salt.as_ref().and_then(Json::as_str).unwrap_or_default().to_owned();
    let path = scope.path();
    let tree = &mut *scope.edit();
    let entry = tree.builds.0.entry((asset, salt));
    let index = entry.index();
    entry.or_insert((path, State::Waiting));
    index
}

/// The first call runs every build that is waiting. A failure is reported once.
pub(super) fn result(scope: &Scope, build: usize) -> Option<Rc<Source>> {
    let tree = &mut *scope.edit();
    // An app with mistakes is told of them at once, not after minutes of compiling.
    if matches!(tree.builds.0[build].1, State::Waiting) && tree.problems.is_empty() {
        tree.builds.run(&tree.outdir);
    }
    match &mut tree.builds.0[build].1 {
        State::Built(source) => return Some(source.clone()),
        State::Failed(why) => why.take().into_iter().for_each(|why| tree.report(scope.node, why)),
        State::Waiting => {}
    }
    None
}

impl Builds {
    fn run(&mut self, outdir: &Path) {
        let is_waiting =
            |(_, (_, (_, state))): &(_, (_, &(_, State)))| matches!(state, State::Waiting);
        let waiting = self.0.iter().enumerate().filter(is_waiting);
        let waiting: Vec<_> =
            waiting.map(|(index, (job, (path, _)))| (index, job, &**path)).collect();
        for (index, outcome) in run_all(&waiting, outdir) {
            self.0[index].1 = match outcome {
                Ok(source) => State::Built(source.into()),
                Err(why) => State::Failed(Some(why.to_string())),
            };
        }
        super::cache::remove_idle(outdir);
    }
}

fn run_all(jobs: &[(usize, &Job, &str)], outdir: &Path) -> Vec<(usize, Result<Source, Failure>)> {
    // Builds often wait for the network or for a lock, so even one core gets two.
    let workers = std::thread::available_parallelism().map_or(1, usize::from).max(2);
    let (next, (sender, receiver)) = (AtomicUsize::new(0), mpsc::channel());
    std::thread::scope(|threads| {
        for _ in 0..workers.min(jobs.len()) {
            let (sender, next) = (sender.clone(), &next);
            threads.spawn(move || {
                while let Some((index, (asset, salt), _)) =
                    jobs.get(next.fetch_add(1, Ordering::Relaxed))
                {
                    let outcome =
                        Cache::new(outdir, asset, salt).and_then(|cache| asset.run(&cache));
                    let _ = sender.send((*index, outcome));
                }
            });
        }
        drop(sender);
        let mut done = Vec::new();
        loop {
            match receiver.recv_timeout(QUIET_TIME) {
                Ok(outcome) => done.push(outcome),
                Err(RecvTimeoutError::Disconnected) => return done,
                Err(RecvTimeoutError::Timeout) => break,
            }
        }
        if std::env::var_os("CDK_OUTDIR").is_some() {
            for (index, _, path) in jobs {
                if done.iter().all(|(finished, _)| finished != index) {
                    let _ = writeln!(std::io::stderr(), "Building {path}");
                }
            }
        }
        done.extend(receiver);
        done
    })
}
