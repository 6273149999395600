//! Which job may start next: a plain state machine, and the loop that drives it.

use std::collections::BTreeSet;
use std::sync::Arc;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use kumiki_assembly::Stack;

use crate::Error;

/// Jobs are numbers. Of those that may start, the lowest goes first.
#[derive(Clone)]
pub(crate) struct Schedule {
    /// For each job, the unfinished ones that it waits for.
    awaited: Vec<BTreeSet<usize>>,
    followers: Vec<Vec<usize>>,
    ready: BTreeSet<usize>,
}

impl Schedule {
    pub fn new(jobs: usize) -> Self {
        Self {
            awaited: vec![BTreeSet::new(); jobs],
            followers: vec![Vec::new(); jobs],
            ready: (0..jobs).collect(),
        }
    }

    pub fn add_job(&mut self) -> usize {
        let job = self.awaited.len();
        self.awaited.push(BTreeSet::new());
        self.followers.push(Vec::new());
        self.ready.insert(job);
        job
    }

    /// `job` starts only when `earlier` has finished.
    pub fn require(&mut self, job: usize, earlier: usize) {
        if job != earlier && self.awaited[job].insert(earlier) {
            self.followers[earlier].push(job);
            self.ready.remove(&job);
        }
    }

    /// Whether `job` waits for `earlier`, directly or through others.
    pub fn waits_for(&self, job: usize, earlier: usize) -> bool {
        let mut seen = BTreeSet::new();
        let mut open = vec![job];
        while let Some(next) = open.pop() {
            open.extend(self.awaited[next].iter().filter(|awaited| seen.insert(**awaited)));
        }
        seen.contains(&earlier)
    }

    fn next_ready(&mut self) -> Option<usize> {
        self.ready.pop_first()
    }

    fn finish(&mut self, job: usize) {
        for follower in std::mem::take(&mut self.followers[job]) {
            self.awaited[follower].remove(&job);
            if self.awaited[follower].is_empty() {
                self.ready.insert(follower);
            }
        }
    }

    /// Fails if some jobs could never start. `stacks` names each job's stack.
    pub fn check(&self, stacks: &[Arc<Stack>]) -> Result<(), Error> {
        let mut trial = self.clone();
        while let Some(job) = trial.next_ready() {
            trial.finish(job);
        }
        let blocked = (0..stacks.len()).filter(|job| !trial.awaited[*job].is_empty());
        let in_cycle = blocked.filter(|job| trial.waits_for(*job, *job));
        let names: Vec<_> = in_cycle.map(|job| stacks[job].id.clone()).collect();
        if names.is_empty() { Ok(()) } else { Err(Error::Cycle(names)) }
    }
}

/// Runs the jobs, `limit` at a time, and gives their results in the order they ended. After a
/// failure nothing more starts, and what is running is seen to its end.
pub(crate) async fn drive<T>(
    mut schedule: Schedule,
    stacks: &[Arc<Stack>],
    limit: usize,
    work: impl AsyncFn(usize) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let (mut results, mut failures) = (Vec::new(), Vec::new());
    let mut unstarted: BTreeSet<usize> = (0..stacks.len()).collect();
    let mut running = FuturesUnordered::new();
    let numbered = async |job| (job, work(job).await);
    loop {
        while failures.is_empty() && running.len() < limit.max(1) {
            let Some(job) = schedule.next_ready() else { break };
            unstarted.remove(&job);
            running.push(numbered(job));
        }
        match running.next().await {
            Some((job, Ok(result))) => {
                schedule.finish(job);
                results.push(result);
            }
            Some((job, Err(error))) => failures.push((stacks[job].id.clone(), error)),
            None if failures.is_empty() => return Ok(results),
            None => {
                let not_started = unstarted.iter().map(|job| stacks[*job].id.clone()).collect();
                return Err(Error::Stacks { failures, not_started });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_order_of_endings_runs_each_job_once_and_after_its_needs() {
        for seed in 0..300 {
            let mut random = fastrand::Rng::with_seed(seed);
            let mut rank: Vec<usize> = (0..random.usize(1..12)).collect();
            random.shuffle(&mut rank);
            let mut schedule = Schedule::new(rank.len());
            let mut edges = Vec::new();
            for later in 1..rank.len() {
                for _ in 0..random.usize(0..3) {
                    let edge = (rank[later], rank[random.usize(0..later)]);
                    schedule.require(edge.0, edge.1);
                    edges.push(edge);
                }
            }
            let (mut running, mut finished) = (Vec::new(), Vec::new());
            loop {
                while let Some(job) = schedule.next_ready() {
                    let mut needs = edges.iter().filter(|edge| edge.0 == job);
                    assert!(needs.all(|edge| finished.contains(&edge.1)), "seed {seed}");
                    running.push(job);
                }
                if running.is_empty() {
                    break;
                }
                let job = running.swap_remove(random.usize(0..running.len()));
                schedule.finish(job);
                finished.push(job);
            }
            finished.sort_unstable();
            assert_eq!(finished, (0..rank.len()).collect::<Vec<_>>(), "seed {seed}");
        }
    }

    #[test]
    fn a_cycle_is_named_without_those_that_merely_wait_for_it() {
        let stack = |name| Arc::new(Stack::from_template(name, None, None, serde_json::json!({})));
        let mut schedule = Schedule::new(3);
        for (job, earlier) in [(0, 1), (1, 0), (2, 1)] {
            schedule.require(job, earlier);
        }
        let error = schedule.check(&["A", "B", "C"].map(stack)).unwrap_err();
        assert_eq!(error.to_string(), "these stacks wait for each other: A, B");
    }
}
