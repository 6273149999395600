//! The benchmark: both CLIs on the emulator, behind a relay that adds latency.
//!
//! docs/benchmark.md gives the method. Every run is checked for its outcome, so a CLI cannot
//! win by doing less.

mod assets;
mod edits;
mod hotswap;
mod measure;
mod pace;
mod policies;
mod polling;
mod report;
mod rig;
mod rust;
mod scaling;
mod sizes;
mod stacks;
mod synth;
mod web_service;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use self::report::Report;
use self::rig::Rig;

#[derive(clap::Args)]
pub struct Args {
    /// The jobs to run [default: all]
    jobs: Vec<Job>,
    /// How often each measurement is repeated; the median is reported
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// The kumiki to measure [default: a release build, made first]
    #[arg(long, value_name = "PATH")]
    binary: Option<PathBuf>,
    /// Shrink every job, to see quickly that it works; the figures then mean nothing
    #[arg(long)]
    small: bool,
    /// What the relay adds to each request
    #[arg(long, value_name = "MS", default_value_t = 40)]
    round_trip: u64,
    /// After each run of kumiki, list its requests and when each was sent
    #[arg(long)]
    trace: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Job {
    /// List and synthesize the official TypeScript sample after an edit
    EditTypescript,
    /// Synthesize the official Python sample after an edit
    EditPython,
    /// From saving a handler of a TypeScript app until its new code answers
    EditWatch,
    /// Synthesize 15 stacks with ten bundled functions after an edit
    EditMidSized,
    /// List 20 stacks of a ready assembly
    Ls,
    /// Synthesize with 30 missing lookups
    Lookups,
    /// Zip and upload the aws-cdk-lib package
    Publish,
    /// Deploy 20 new stacks
    Deploy,
    /// Deploy 20 unchanged stacks
    Redeploy,
    /// Compare 20 stacks with what is deployed
    Diff,
    /// Compare 1,000 IAM statements, all of them edited
    Policies,
    /// Synthesize an unchanged TypeScript app
    Cache,
    /// Memory while publishing one very large file
    LargeAsset,
    /// Ten times the stacks, lookups, files and resources
    Scaling,
    /// A change set that takes 2 s and a stack that takes 8 s
    Slow,
    /// 50 slow stacks at once against rate limits
    Throttled,
    /// A Rust app against its TypeScript twin, and up to 10,000 resources
    Rust,
    /// Rebuild and synthesize the Rust example after a one-line edit
    Rebuild,
    /// Build the example with containers from nothing, and synthesize it
    WebService,
    /// From saving a handler until its new code answers
    Hotswap,
}

impl Job {
    fn run(self, rig: &Rig, report: &mut Report) {
        match self {
            Self::EditTypescript => edits::typescript(rig, report),
            Self::EditPython => edits::python(rig, report),
            Self::EditWatch => edits::watch(rig, report),
            Self::EditMidSized => edits::mid_sized(rig, report),
            Self::Ls => stacks::list(rig, report),
            Self::Lookups => synth::lookups(rig, report),
            Self::Publish => assets::publish(rig, report),
            Self::Deploy => stacks::deploy(rig, report),
            Self::Redeploy => stacks::redeploy(rig, report),
            Self::Diff => stacks::diff(rig, report),
            Self::Policies => policies::run(rig, report),
            Self::Cache => synth::cache(rig, report),
            Self::LargeAsset => assets::large(rig, report),
            Self::Scaling => scaling::run(rig, report),
            Self::Slow => polling::slow(rig, report),
            Self::Throttled => polling::throttled(rig, report),
            Self::Rust => rust::twins(rig, report),
            Self::Rebuild => rust::rebuild(rig, report),
            Self::WebService => web_service::run(rig, report),
            Self::Hotswap => hotswap::run(rig, report),
        }
    }
}

pub fn run(args: Args) -> Result<()> {
    measure::require_gnu_time()?;
    let binary = match &args.binary {
        Some(path) => fs_err::canonicalize(path)?,
        None => build_release()?,
    };
    let rig = Rig::new(binary, &args);
    let jobs = if args.jobs.is_empty() { Job::value_variants() } else { &args.jobs };

    let mut report = Report::default();
    let mut failed = Vec::new();
    let start = Instant::now();
    for &job in jobs {
        eprintln!("Running {job:?}, {} s in", start.elapsed().as_secs());
        // A wrong outcome panics, as in a test. The other jobs' figures are still worth having.
        if catch_unwind(AssertUnwindSafe(|| job.run(&rig, &mut report))).is_err() {
            failed.push(job);
        }
    }
    print!("{}\n\n{report}", rig.conditions());
    ensure!(failed.is_empty(), "these jobs went wrong: {failed:?}");
    Ok(())
}

fn build_release() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--package", "kumiki"]).current_dir(crate::root());
    ensure!(cargo.status().context("cannot run cargo")?.success(), "the release build failed");
    Ok(target_directory()?.join("release/kumiki"))
}

/// Cargo's target folder, from which this program runs.
fn target_directory() -> Result<PathBuf> {
    let program = std::env::current_exe()?;
    Ok(program.ancestors().nth(2).context("xtask is not in a target folder")?.to_owned())
}
