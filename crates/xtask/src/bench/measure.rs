//! Timing one run, and the median of several.

use std::time::Duration;

use anyhow::{Result, ensure};
use kumiki_testkit::{Output, Run, Sandbox};

/// GNU time, which reports the peak memory that safe Rust cannot ask for.
const TIME: &str = if cfg!(target_os = "macos") { "gtime" } else { "time" };

/// What one run cost.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub time: Duration,
    /// The peak resident size of the largest process, the app included.
    pub peak_kib: u64,
    pub requests: usize,
}

impl Sample {
    /// The median of each figure.
    pub fn median(samples: &[Self]) -> Self {
        Self {
            time: median(samples.iter().map(|sample| sample.time)),
            peak_kib: median(samples.iter().map(|sample| sample.peak_kib)),
            requests: median(samples.iter().map(|sample| sample.requests)),
        }
    }
}

/// Of an even number, the upper of the middle two.
pub fn median<T: Ord>(values: impl IntoIterator<Item = T>) -> T {
    let mut values: Vec<T> = values.into_iter().collect();
    values.sort();
    values.swap_remove(values.len() / 2)
}

pub fn require_gnu_time() -> Result<()> {
    let version = std::process::Command::new(TIME).arg("--version").output();
    let found = version.is_ok_and(|output| output.status.success());
    ensure!(found, "the benchmark needs GNU time (Debian: time; Homebrew: gnu-time)");
    Ok(())
}

/// Runs to the end, whatever the exit code.
pub fn attempt(run: Run) -> (Sample, Output) {
    let scratch = Sandbox::new();
    let figures = scratch.path("peak");
    let time = [TIME, "--quiet", "--format=%M", &format!("--output={}", figures.display())];
    let output = run.under(time).run();
    let peak_kib = scratch.read(figures).trim().parse().expect("GNU time wrote a size");
    (Sample { time: output.elapsed, peak_kib, requests: 0 }, output)
}

/// Runs to the end, which must be a success.
#[track_caller]
pub fn measure(run: Run) -> (Sample, Output) {
    let (sample, output) = attempt(run);
    (sample, output.assert_success())
}

/// For a job of milliseconds, to which starting GNU time would add much: one run gives the
/// memory, and a second, bare one the time.
#[track_caller]
pub fn measure_brief(run: Run) -> (Sample, Output) {
    let (sample, _) = measure(run.clone());
    let output = run.run().assert_success();
    (Sample { time: output.elapsed, ..sample }, output)
}
