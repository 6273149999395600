//! What the jobs share: the two CLIs, the cloud, and the TypeScript app.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::time::Duration;

use kumiki_testkit::{Emulator, Relay, Run, Sandbox, copy_tree, node_modules};
use serde_json::json;

use super::measure::Sample;

/// What the relay adds to each request.
pub const ROUND_TRIP: Duration = Duration::from_millis(40);

/// The size of the app that most jobs use.
pub const STACKS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cli {
    Official,
    Kumiki,
}

/// One figure for each CLI.
pub struct Pair {
    pub official: Sample,
    pub kumiki: Sample,
}

/// A bootstrapped emulator, at a distance.
pub struct Cloud {
    pub relay: Relay,
    pub emulator: Emulator,
}

impl Cloud {
    pub fn new() -> Self {
        let emulator = Emulator::bootstrapped();
        // The emulator loads each service on first use, which no CLI should be charged for.
        emulator.query("sts", "GetCallerIdentity", &[]);
        emulator.query("iam", "ListRoles", &[]);
        emulator.rest("lambda", "GET", "/2015-03-31/functions", b"");
        let relay = Relay::start(emulator.url());
        relay.set_latency(ROUND_TRIP);
        Self { relay, emulator }
    }
}

pub struct Rig {
    binary: PathBuf,
    pub runs: usize,
    /// Holds `CDK_HOME`, and so the account cache, which both CLIs have warm in daily use.
    shared: Sandbox,
    typescript: OnceCell<Sandbox>,
}

impl Rig {
    pub fn new(binary: PathBuf, runs: usize) -> Self {
        let rig = Self { binary, runs, shared: Sandbox::new(), typescript: OnceCell::new() };
        let cloud = Cloud::new();
        let project = Sandbox::with_app("bench/lookups");
        for cli in [Cli::Official, Cli::Kumiki] {
            let list = rig.command(cli, &project, &cloud, &["ls"]);
            list.env("LOOKUPS", "0").run().assert_success();
        }
        rig
    }

    /// A CLI, ready to run in `project` without any AWS.
    pub fn offline(&self, cli: Cli, project: &Sandbox, args: &[&str]) -> Run {
        let run = match cli {
            Cli::Official => project.official_command(args),
            Cli::Kumiki => project.command(&self.binary).args(args),
        };
        run.env("CDK_HOME", self.shared.dir())
    }

    /// A CLI, ready to run in `project` against `cloud`.
    pub fn command(&self, cli: Cli, project: &Sandbox, cloud: &Cloud, args: &[&str]) -> Run {
        let url = cloud.relay.url();
        self.offline(cli, project, args)
            .env("AWS_ENDPOINT_URL", url)
            .env("AWS_ENDPOINT_URL_S3", url)
    }

    /// The median of several runs.
    pub fn repeat(&self, mut run: impl FnMut() -> Sample) -> Sample {
        Sample::median(&(0..self.runs).map(|_| run()).collect::<Vec<_>>())
    }

    /// The medians of both CLIs, which take turns so that they meet the same conditions.
    pub fn compare(&self, mut run: impl FnMut(Cli) -> Sample) -> Pair {
        let turns = (0..self.runs).map(|_| (run(Cli::Official), run(Cli::Kumiki)));
        let (official, kumiki): (Vec<_>, Vec<_>) = turns.unzip();
        Pair { official: Sample::median(&official), kumiki: Sample::median(&kumiki) }
    }

    /// The TypeScript app in a git repository with a real `node_modules`, set to [`STACKS`].
    pub fn typescript(&self) -> &Sandbox {
        self.typescript.get_or_init(|| {
            let mut project = Sandbox::new();
            project.copy_in("tests/apps/bench/typescript", ".");
            copy_tree(&node_modules(), &project.path("node_modules"));
            project.write(".gitignore", "node_modules\ncdk.out\n");
            project.command("git").args(["init", "--quiet"]).run().assert_success();
            project.set_env("STACKS", STACKS.to_string());
            project
        })
    }

    /// A project whose `cdk.out` is the TypeScript app's assembly with this many stacks.
    pub fn assembly(&self, stacks: usize) -> Sandbox {
        let made = self.shared.tmp().join(format!("assembly-{stacks}"));
        if !made.exists() {
            let synth = self.offline(Cli::Official, self.typescript(), &["synth", "--quiet", "-o"]);
            synth.arg(&made).env("STACKS", stacks.to_string()).run().assert_success();
        }
        let project = Sandbox::new();
        copy_tree(&made, &project.path("cdk.out"));
        project.write_json("cdk.json", &json!({ "app": "cdk.out", "requireApproval": "never" }));
        project
    }
}
