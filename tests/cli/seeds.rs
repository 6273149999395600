//! Running a seeded test: many seeds at once, each in an account of its own on a shared emulator.
//!
//! For a test called `NAME`, `KUMIKI_NAME_RUNS` sets the number of seeds and `KUMIKI_NAME_SEED`
//! the first.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use kumiki_testkit::*;
use serde_json::json;

/// A run spends most of its time waiting.
const AT_ONCE: usize = 6;
/// An emulator slows down as it fills.
const ACCOUNTS_AN_EMULATOR: u64 = 100;

/// A bootstrapped account, and a project that reaches it through a relay.
pub struct Scene {
    pub aws: Client,
    pub bucket: String,
    pub repository: String,
    pub relay: Relay,
    pub sandbox: Sandbox,
    pub emulator: Arc<Emulator>,
}

/// Hands out scenes.
#[derive(Default)]
pub struct Accounts(Mutex<(u64, Option<Arc<Emulator>>)>);

impl Accounts {
    pub fn next(&self) -> Scene {
        let (number, emulator) = {
            let (count, emulator) = &mut *self.0.lock().unwrap();
            if *count % ACCOUNTS_AN_EMULATOR == 0 {
                *emulator = Some(Arc::new(Emulator::start()));
            }
            *count += 1;
            (*count, emulator.clone().unwrap())
        };
        let account = (200_000_000_000 + number).to_string();
        let aws = emulator.environment(&account, REGION);
        aws.bootstrap();
        let relay = Relay::start(emulator.url());
        let mut sandbox = Sandbox::new().using(relay.url());
        sandbox.set_env("AWS_ACCESS_KEY_ID", &account);
        sandbox.set_env("KUMIKI_RETRY_BASE_MS", "2");
        sandbox.write_json("cdk.json", &json!({ "app": "out" }));
        let [bucket, repository] =
            [ASSET_BUCKET, ASSET_REPOSITORY].map(|name| name.replace(ACCOUNT, &account));
        Scene { aws, bucket, repository, relay, sandbox, emulator }
    }
}

impl Scene {
    /// A command line that is split at its spaces. The relay forgets the requests so far.
    pub fn command(&self, line: &str) -> Run {
        self.relay.clear();
        self.sandbox.kumiki_command(line.split_whitespace())
    }

    /// The last command's calls that change a stack or a resource.
    pub fn changes(&self) -> Vec<Request> {
        let mut requests = self.relay.requests();
        requests.retain(|it| is_change(&it.action));
        requests
    }
}

/// Uploading an asset and making a change set change no stack and no resource.
pub fn is_change(action: &str) -> bool {
    let harmless = [
        "AssumeRole",
        "BatchGet",
        "CreateChangeSet",
        "DeleteChangeSet",
        "Describe",
        "GET ",
        "Get",
        "Head",
        "List",
        "PutObject",
    ];
    !harmless.iter().any(|start| action.starts_with(start))
}

/// Runs every seed, even after one has failed. Prints, and gives, how often each result came.
pub fn run_seeds(
    name: &str,
    usual_runs: u64,
    run: impl Fn(u64) -> Vec<String> + Sync,
) -> BTreeMap<String, usize> {
    let setting =
        |what| Some(std::env::var(format!("KUMIKI_{name}_{what}")).ok()?.parse().unwrap());
    let first: u64 = setting("SEED").unwrap_or(0);
    let end = first + setting("RUNS").unwrap_or(usual_runs);
    let next = AtomicU64::new(first);
    let (tally, failed) = (Mutex::new(BTreeMap::new()), Mutex::new(Vec::new()));
    let work = || {
        while let Some(seed) = Some(next.fetch_add(1, Ordering::SeqCst)).filter(|it| *it < end) {
            match catch_unwind(AssertUnwindSafe(|| run(seed))) {
                Ok(results) => {
                    let mut tally = tally.lock().unwrap();
                    results.into_iter().for_each(|it| *tally.entry(it).or_default() += 1);
                }
                Err(_) => failed.lock().unwrap().push(seed),
            }
        }
    };
    std::thread::scope(|threads| (0..AT_ONCE).for_each(|_| drop(threads.spawn(work))));

    let (tally, failed) = (tally.into_inner().unwrap(), failed.into_inner().unwrap());
    for (result, runs) in &tally {
        eprintln!("{runs:>5} {result}");
    }
    assert!(failed.is_empty(), "failed: {failed:?}; KUMIKI_{name}_SEED chooses the first seed");
    tally
}
