//! What the jobs share: the two CLIs, the cloud, and the TypeScript app.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use kumiki_testkit::{Emulator, Output, Relay, Run, Sandbox, copy_tree, node_modules};
use serde_json::json;

use super::Args;
use super::measure::{Sample, attempt};
use super::report::time;
use super::sizes::{FULL, SMALL, Sizes};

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

pub struct Rig {
    binary: PathBuf,
    runs: usize,
    pub sizes: Sizes,
    /// What the relay adds to each request.
    pub round_trip: Duration,
    /// Whether each run of Kumiki is followed by a list of its requests.
    trace: bool,
    /// Holds `CDK_HOME`, and so the account cache, which both CLIs have warm in daily use.
    shared: Sandbox,
    typescript: OnceCell<Sandbox>,
}

impl Rig {
    pub fn new(binary: PathBuf, args: &Args) -> Self {
        let rig = Self {
            binary,
            runs: args.runs.into(),
            sizes: if args.small { SMALL } else { FULL },
            round_trip: Duration::from_millis(args.round_trip),
            trace: args.trace,
            shared: Sandbox::new(),
            typescript: OnceCell::new(),
        };
        let cloud = rig.cloud();
        let project = Sandbox::with_app("bench/lookups");
        for cli in [Cli::Official, Cli::Kumiki] {
            let list = rig.command(cli, &project, &cloud, &["ls"]);
            list.env("LOOKUPS", "0").run().assert_success();
        }
        rig
    }

    /// What the figures were measured on.
    pub fn conditions(&self) -> String {
        let version = |run: Run| {
            let printed = run.arg("--version").run().assert_success().stdout;
            let mut words = printed.split_whitespace();
            words.find(|word| word.contains('.')).unwrap_or_default().to_owned()
        };
        let cli = |cli| version(self.offline(cli, &self.shared, &[]));
        format!(
            "Kumiki {}, official CLI {}, Node.js {}; {} {}, {} cores; {} a round trip; medians of {}.",
            cli(Cli::Kumiki),
            cli(Cli::Official),
            version(self.shared.command("node")),
            std::env::consts::OS,
            std::env::consts::ARCH,
            cores(),
            time(self.round_trip),
            self.runs,
        )
    }

    /// Where Rust apps are built. It is kept, so that only the first benchmark compiles the library.
    pub fn apps_target(&self) -> PathBuf {
        super::target_directory().expect("xtask runs from a target folder").join("bench-apps")
    }

    pub fn cloud(&self) -> Cloud {
        let emulator = Emulator::bootstrapped();
        // The emulator loads each service on first use, which no CLI should be charged for.
        emulator.query("sts", "GetCallerIdentity", &[]);
        emulator.query("iam", "ListRoles", &[]);
        emulator.rest("lambda", "GET", "/2015-03-31/functions", b"");
        // The stand-in's checks take time that is neither CLI's.
        let relay = Relay::start(emulator.unchecked_url());
        relay.set_latency(self.round_trip);
        Cloud { relay, emulator }
    }

    /// The floor of a job that must make this many requests one after another.
    pub fn round_trips(&self, count: u32) -> String {
        format!("{} ({count} round trips)", time(self.round_trip * count))
    }

    /// Times a CLI against `cloud` and counts its requests, whatever its exit code.
    pub fn attempt(
        &self,
        cli: Cli,
        project: &Sandbox,
        cloud: &Cloud,
        args: &[&str],
    ) -> (Sample, Output) {
        cloud.relay.clear();
        let start = Instant::now();
        let (sample, output) = attempt(self.command(cli, project, cloud, args));
        self.trace(cli, cloud, start);
        (Sample { requests: cloud.relay.actions().len(), ..sample }, output)
    }

    /// Like [`attempt`](Self::attempt), but the CLI must succeed.
    #[track_caller]
    pub fn measure(
        &self,
        cli: Cli,
        project: &Sandbox,
        cloud: &Cloud,
        args: &[&str],
    ) -> (Sample, Output) {
        let (sample, output) = self.attempt(cli, project, cloud, args);
        (sample, output.assert_success())
    }

    /// Shows when each of Kumiki's requests arrived, and so which waited for which.
    pub fn trace(&self, cli: Cli, cloud: &Cloud, start: Instant) {
        if !self.trace || cli != Cli::Kumiki {
            return;
        }
        for request in cloud.relay.requests() {
            let subject = ["StackName", "ChangeSetName", "RoleArn", "prefix"];
            let subject = subject.iter().find_map(|name| request.param(name));
            let at = request.received.duration_since(start).as_millis();
            eprintln!("{at:>6} ms  {} {}", request.action, subject.unwrap_or(request.path()));
        }
        eprintln!("{:>6} ms  end", start.elapsed().as_millis());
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

    /// The TypeScript app in a git repository with a real `node_modules`.
    pub fn typescript(&self) -> &Sandbox {
        self.typescript.get_or_init(|| {
            let mut project = Sandbox::new();
            project.copy_in("tests/apps/bench/typescript", ".");
            copy_tree(&node_modules(), &project.path("node_modules"));
            project.write(".gitignore", "node_modules\ncdk.out\n");
            project.command("git").args(["init", "--quiet"]).run().assert_success();
            project.set_env("STACKS", self.sizes.stacks.to_string());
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

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
