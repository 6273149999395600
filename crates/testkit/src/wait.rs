//! Waiting for conditions, since a fixed pause is flaky on a busy machine.

use std::thread::sleep;
use std::time::{Duration, Instant};

/// How long anything may take before it counts as hung. A first build by Cargo takes minutes when
/// it shares the cores with other tests.
pub(crate) const PATIENCE: Duration = Duration::from_secs(600);

/// Polls until `probe` gives a value. `what` completes "gave up waiting for".
#[track_caller]
pub fn wait_for<T>(what: &str, probe: impl FnMut() -> Option<T>) -> T {
    match poll(PATIENCE, probe) {
        Some(value) => value,
        None => panic!("gave up waiting for {what}"),
    }
}

/// Polls until `condition` holds. `what` completes "gave up waiting for".
#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    wait_for(what, || condition().then_some(()));
}

pub(crate) fn poll<T>(limit: Duration, mut probe: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        if let Some(value) = probe() {
            return Some(value);
        }
        let waited = start.elapsed();
        if waited > limit {
            return None;
        }
        sleep((waited / 10).clamp(Duration::from_millis(5), Duration::from_millis(200)));
    }
}
