//! A command, broken at a random request in a random way.
//!
//! `KUMIKI_FAULT_RUNS` sets the number of runs, and `KUMIKI_FAULT_SEED` the first seed.

mod app;
mod fault;
mod garbage;
mod stacks;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use fastrand::Rng;
use kumiki_testkit::Output;

use self::fault::Fault;
use crate::seeds::{Accounts, Scene, run_seeds};

const USUAL_RUNS: u64 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Job {
    Create,
    Update,
    CreateDirectly,
    UpdateDirectly,
    Hotswap,
    /// What follows the broken hotswap is not the same again, but a deploy of the earlier app.
    HotswapThenUndo,
    /// A plain deploy, after a hotswap whose edit has been taken back.
    Undo,
    UndoAndUpdate,
    Destroy,
    Gc,
}

const JOBS: [Job; 10] = [
    Job::Create,
    Job::Update,
    Job::CreateDirectly,
    Job::UpdateDirectly,
    Job::Hotswap,
    Job::HotswapThenUndo,
    Job::Undo,
    Job::UndoAndUpdate,
    Job::Destroy,
    Job::Gc,
];

#[derive(Debug)]
struct Trial {
    #[expect(dead_code, reason = "a failure's message shows it")]
    seed: u64,
    job: Job,
    fault: Option<Fault>,
    concurrency: usize,
    /// AWS itself refuses a part of the job, so that a false success is possible.
    is_doomed: bool,
}

/// What the broken command did.
struct Broken {
    output: Output,
    /// The action of each of its requests.
    actions: Vec<String>,
    /// The fault may wait for a request that this run does not make.
    met_fault: bool,
}

impl Trial {
    /// A run without a fault, whose requests are the places where the others can break.
    fn clean(job: Job) -> Self {
        Self { seed: 0, job, fault: None, concurrency: 1, is_doomed: false }
    }

    fn new(seed: u64, job: Job, places: &BTreeMap<String, usize>) -> Self {
        let mut random = Rng::with_seed(seed);
        let starts_operations =
            !matches!(job, Job::Hotswap | Job::HotswapThenUndo | Job::Undo | Job::Gc);
        Self {
            seed,
            job,
            fault: Some(Fault::new(&mut random, places, starts_operations)),
            concurrency: random.usize(1..=2),
            is_doomed: starts_operations && random.usize(..4) == 0,
        }
    }

    fn run(&self, scene: &Scene) -> Broken {
        match self.job {
            Job::Gc => garbage::run(self, scene),
            _ => stacks::run(self, scene),
        }
    }

    fn run_broken(&self, scene: &Scene, line: &str) -> Broken {
        let command = scene.command(line).env("AWS_MAX_ATTEMPTS", "3");
        let (output, met_fault) = match &self.fault {
            Some(fault) => fault.inflict(scene, command),
            None => (command.run().assert_success(), false),
        };
        assert!(matches!(output.code, 0 | 1 | fault::KILLED), "a crash: {self:?}\n{output}");
        Broken { output, actions: scene.relay.actions(), met_fault }
    }
}

impl Broken {
    fn report(&self) -> &'static str {
        match self.output.code {
            _ if !self.met_fault => "never met the fault",
            0 => "succeeded",
            fault::KILLED => "killed",
            _ if self.output.stderr.contains("outcome unknown") => "outcome unknown",
            _ => "failed",
        }
    }
}

#[test]
fn no_outcome_is_false_nothing_runs_twice_nothing_in_use_is_deleted_and_a_rerun_converges() {
    let accounts = Accounts::default();
    let places = JOBS.map(|_| OnceLock::new());
    run_seeds("FAULT", USUAL_RUNS, |seed| {
        let index = seed as usize % JOBS.len();
        let job = JOBS[index];
        let places = places[index].get_or_init(|| {
            let mut counts = BTreeMap::new();
            for action in Trial::clean(job).run(&accounts.next()).actions {
                *counts.entry(action).or_default() += 1;
            }
            counts
        });
        let trial = Trial::new(seed, job, places);
        let report = trial.run(&accounts.next()).report();
        let kind = trial.fault.unwrap().kind;
        vec![format!("job {job:?}: {report}"), format!("fault {kind:?}: {report}")]
    });
}
