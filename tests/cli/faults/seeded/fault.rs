//! What goes wrong, and when.

use std::collections::BTreeMap;
use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

use fastrand::Rng;
use kumiki_testkit::*;

use crate::seeds::{Scene, is_change};

/// The exit code after SIGKILL.
pub const KILLED: i32 = 137;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Throttle,
    ServerError,
    Drop,
    Stall,
    LoseReply,
    Cut(Cut),
    /// The process dies, and its request never arrives.
    KillBefore,
    /// The process dies, and its request takes effect.
    KillAfter,
    /// Any reply of the run may be cut short.
    ScatteredCuts,
    /// Reads lag, and nothing else goes wrong.
    Lag,
}

const KINDS: [Kind; 11] = [
    Kind::Throttle,
    Kind::ServerError,
    Kind::Drop,
    Kind::Stall,
    Kind::LoseReply,
    Kind::Cut(Cut::WithLength),
    Kind::Cut(Cut::WithoutLength),
    Kind::KillBefore,
    Kind::KillAfter,
    Kind::ScatteredCuts,
    Kind::Lag,
];

#[derive(Clone, Debug)]
pub struct Fault {
    pub kind: Kind,
    /// It begins at the `nth` request for `action`.
    action: String,
    nth: usize,
    /// How many requests it breaks from there on.
    length: usize,
    spares_other_actions: bool,
    /// How much of a cut reply arrives.
    fraction: f64,
    reads_lag: bool,
    seed: u64,
}

#[derive(Default)]
struct Progress {
    broken: AtomicUsize,
    was_met: AtomicBool,
    pid: OnceLock<u32>,
}

impl Fault {
    /// `places` counts a clean run's requests by action. Half of the faults begin at a change,
    /// so that the few changes are not lost among the reads.
    pub fn new(random: &mut Rng, places: &BTreeMap<String, usize>, can_lag: bool) -> Self {
        let kind = KINDS[random.usize(..KINDS.len() - usize::from(!can_lag))];
        let is_anywhere = random.bool();
        let places = places.iter().filter(|(action, _)| is_anywhere || is_change(action));
        let (action, count) = random.choice(Vec::from_iter(places)).unwrap();
        Self {
            kind,
            action: action.clone(),
            nth: 1 + (random.f64() * *count as f64) as usize,
            length: [1, 2, 4, usize::MAX][random.usize(..4)],
            spares_other_actions: random.usize(..3) == 0,
            fraction: random.f64(),
            reads_lag: can_lag && (kind == Kind::Lag || random.usize(..3) == 0),
            seed: random.u64(..),
        }
    }

    /// Runs the command, and says whether it met the fault. When this returns, AWS has taken all
    /// that the command sent.
    pub fn inflict(&self, scene: &Scene, mut command: Run) -> (Output, bool) {
        let background = Unreliable::new(&scene.emulator, self.seed)
            .lagging(if self.reads_lag { 0.7 } else { 0.0 })
            .cutting(if self.kind == Kind::ScatteredCuts { 0.25 } else { 0.0 });
        let progress = Arc::<Progress>::default();
        let (fault, shared) = (self.clone(), progress.clone());
        scene.relay.set_hook(move |request| fault.verdict(request, &background, &shared));
        if self.kind == Kind::Stall {
            command = command.env("KUMIKI_READ_TIMEOUT_MS", "500");
        }
        let running = command.spawn();
        progress.pid.get_or_init(|| running.pid());
        let output = running.wait();
        scene.relay.wait_until_idle();
        scene.relay.clear_hook();
        (output, progress.was_met.load(SeqCst))
    }

    fn verdict(
        &self,
        request: &Request,
        background: &Unreliable,
        progress: &Arc<Progress>,
    ) -> Verdict {
        // Asked even about a request that is then broken, since later reads lag behind that too.
        let usual = background.verdict(request);
        let is_own = request.action == self.action;
        let has_begun = (is_own && request.nth == self.nth) || progress.broken.load(SeqCst) > 0;
        let is_broken = match self.kind {
            Kind::ScatteredCuts | Kind::Lag => !matches!(usual, Verdict::Pass),
            _ => {
                has_begun
                    && (is_own || !self.spares_other_actions)
                    && progress.broken.fetch_add(1, SeqCst) < self.length
            }
        };
        if !is_broken {
            return usual;
        }
        let is_first = !progress.was_met.swap(true, SeqCst);
        let pid = *progress.pid.wait();
        let kill = move || Command::new("sh").args(["-c", &format!("kill -9 {pid}")]).output();
        match self.kind {
            Kind::ScatteredCuts | Kind::Lag => usual,
            Kind::Throttle => Verdict::Reply(Response::throttled(request)),
            Kind::ServerError => {
                Verdict::Reply(Response::error(request, 500, "InternalFailure", "sorry"))
            }
            Kind::Stall => Verdict::Stall,
            Kind::LoseReply => Verdict::LoseReply,
            Kind::Cut(cut) => Verdict::Cut(cut, self.fraction),
            Kind::KillAfter if is_first => {
                Verdict::rewrite(move |reply| kill().map(|_| reply).unwrap())
            }
            Kind::KillBefore if is_first => kill().map(|_| Verdict::Drop).unwrap(),
            Kind::Drop | Kind::KillBefore | Kind::KillAfter => Verdict::Drop,
        }
    }
}
