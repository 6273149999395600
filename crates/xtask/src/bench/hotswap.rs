//! From saving a handler until its new code answers, with each CLI watching its own app.

use std::time::{Duration, Instant};

use kumiki_testkit::{Running, Sandbox, wait_for};
use serde_json::json;

use super::measure::{Sample, median};
use super::report::{Report, time};
use super::rig::{Cli, Cloud, Pair, Rig};
use super::rust;

/// Look for the zip, upload it, and update the function.
const TRIPS: u32 = 3;

/// A CLI that watches a project with one deployed stack.
struct Watch {
    cli: Cli,
    running: Running,
    project: Sandbox,
    cloud: Cloud,
    function: String,
    saves: usize,
    /// How long the emulator took to start each new version of the function.
    cold_starts: Vec<Duration>,
}

impl Watch {
    fn start(rig: &Rig, cli: Cli, mut project: Sandbox) -> Self {
        project.set_env("STACKS", "1");
        let cloud = rig.cloud();
        rig.measure(cli, &project, &cloud, &["deploy", "--require-approval", "never"]);
        let function = cloud.emulator.outputs("Stack0")["Function"].clone();
        let running = rig.command(cli, &project, &cloud, &["watch", "--no-logs"]).spawn();
        let mut watch =
            Self { cli, running, project, cloud, function, saves: 0, cold_starts: Vec::new() };
        watch.wait_until_idle(rig);
        watch
    }

    fn wait_until_idle(&mut self, rig: &Rig) {
        let end_of_round = match self.cli {
            Cli::Official => "Total time",
            Cli::Kumiki => "Watching for changes",
        };
        self.running.wait_for_count(end_of_round, self.saves + 1);
        // This answers when the standby has started the next run's process.
        rig.offline(Cli::Kumiki, &self.project, &["standby"]).run().assert_success();
    }

    fn save(&mut self, rig: &Rig) -> Sample {
        let Cloud { relay, emulator } = &self.cloud;
        self.saves += 1;
        relay.clear();
        let start = Instant::now();
        let code = format!("exports.handler = async () => {};\n", self.saves);
        self.project.write("handler/index.js", code);

        // Calling the function all along would take a core from the CLI.
        while relay.count("UpdateFunctionCode") == 0 {
            assert!(start.elapsed().as_secs() < 300, "no hotswap\n{}", self.running.output());
            std::thread::sleep(Duration::from_millis(2));
        }
        let cold_start = wait_for("the new code to answer", || {
            let called = Instant::now();
            (emulator.invoke(&self.function, &json!({})) == self.saves).then(|| called.elapsed())
        });
        let time = start.elapsed();
        rig.trace(self.cli, &self.cloud, start);
        assert_eq!(relay.count("CreateChangeSet"), 0, "{}", self.running.output());

        self.cold_starts.push(cold_start);
        self.wait_until_idle(rig);
        Sample { time, ..Sample::default() }
    }
}

/// Each CLI watching its project, and the floor.
pub fn compare(rig: &Rig, official: Sandbox, ours: Sandbox) -> (Pair, String) {
    let mut official = Watch::start(rig, Cli::Official, official);
    let mut ours = Watch::start(rig, Cli::Kumiki, ours);
    let pair = rig.compare(|cli| match cli {
        Cli::Official => official.save(rig),
        Cli::Kumiki => ours.save(rig),
    });
    let cold_start = time(median(ours.cold_starts.iter().copied()));
    (pair, format!("{}, and {cold_start} to start the function", rig.round_trips(TRIPS)))
}

pub fn run(rig: &Rig, report: &mut Report) {
    let typescript = Sandbox::with_app("bench/typescript");
    typescript.link_node_modules();
    let (pair, floor) = compare(rig, typescript, rust::twin(rig));
    report.speed(
        "`watch`: from saving a handler to its answer, Rust against TypeScript",
        &pair,
        10,
        &floor,
    );
}
