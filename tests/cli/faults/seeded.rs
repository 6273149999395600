//! A deploy of three stacks, broken at a random step in a random way.
//!
//! `KUMIKI_FAULT_RUNS` sets the number of runs, and `KUMIKI_FAULT_SEED` the first seed.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use kumiki_testkit::*;
use serde_json::json;

use crate::deploy::project::*;

const USUAL_RUNS: u64 = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    Throttle,
    ServerError,
    Drop,
    Stall,
    LoseReply,
    /// The process dies, and its request never arrives.
    KillBefore,
    /// The process dies, and its request takes effect.
    KillAfter,
}

const FAULTS: [Fault; 7] = [
    Fault::Throttle,
    Fault::ServerError,
    Fault::Drop,
    Fault::Stall,
    Fault::LoseReply,
    Fault::KillBefore,
    Fault::KillAfter,
];

#[derive(Debug)]
struct Trial {
    seed: u64,
    fault: Fault,
    /// How many requests in a row are broken.
    length: usize,
    /// Where in a clean run's requests the fault begins, from 0 to 1.
    place: f64,
    is_update: bool,
    /// CloudFormation itself fails the last stack, so that a false success is possible.
    is_doomed: bool,
    flags: String,
}

impl Trial {
    fn new(seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let method = ["change-set", "change-set", "direct"][random.usize(..3)];
        Self {
            seed,
            fault: FAULTS[seed as usize % FAULTS.len()],
            length: [1, 2, 4, usize::MAX][random.usize(..4)],
            place: random.f64(),
            is_update: random.bool(),
            is_doomed: random.usize(..4) == 0,
            flags: format!("--method {method} --concurrency {}", random.usize(1..=2)),
        }
    }

    fn names(&self, twin: &str) -> [String; 3] {
        ["Data", "Api", "Jobs"].map(|name| format!("{name}{}{twin}", self.seed))
    }

    /// The second stack imports from the first, and the third has an asset.
    fn write_app(&self, project: &Project, twin: &str, revision: u32, is_doomed: bool) {
        let [data, api, jobs] = self.names(twin);
        let mut exporter = queue(revision);
        exporter["Outputs"]["Shared"] = json!({ "Value": "shared", "Export": { "Name": data } });
        let mut importer = queue(revision);
        importer["Outputs"]["Shared"] = json!({ "Value": { "Fn::ImportValue": data } });
        let asset = FileAsset::zip(&[("index.js", &format!("// {jobs} {revision}"))]);
        let mut last = queue(if is_doomed { TOO_LONG } else { revision });
        last["Outputs"]["Key"] = json!({ "Value": asset.key() });
        project.app([
            StackBuilder::new(&data, exporter),
            StackBuilder::new(&api, importer).depends_on(&data),
            StackBuilder::new(&jobs, last).asset(&asset),
        ]);
    }

    fn deploy(&self, project: &Project) -> Run {
        let run = project.command(&format!("deploy --all {}", self.flags));
        run.env("AWS_MAX_ATTEMPTS", "3")
    }

    /// Leaves the app at its second revision, with the first deployed if this is an update.
    fn prepare(&self, project: &Project, twin: &str) {
        if self.is_update {
            self.write_app(project, twin, 1, false);
            self.deploy(project).run().assert_success();
        }
        self.write_app(project, twin, 2, self.is_doomed);
    }

    fn run_broken(&self, project: &Project, first: usize) -> Output {
        let (fault, broken) = (self.fault, first..first.saturating_add(self.length));
        let (count, pid) = (AtomicUsize::new(0), Arc::new(OnceLock::<u32>::new()));
        let victim = pid.clone();
        project.relay.set_hook(move |request| {
            if !broken.contains(&count.fetch_add(1, Ordering::SeqCst)) {
                return Verdict::Pass;
            }
            if matches!(fault, Fault::KillBefore | Fault::KillAfter) {
                let mut kill = std::process::Command::new("sh");
                kill.args(["-c", &format!("kill -9 {}", victim.wait())]).output().unwrap();
            }
            match fault {
                Fault::Throttle => Verdict::Reply(Response::throttled(request)),
                Fault::ServerError => {
                    Verdict::Reply(Response::error(request, 500, "InternalFailure", "sorry"))
                }
                Fault::Drop | Fault::KillBefore => Verdict::Drop,
                Fault::Stall => Verdict::Stall,
                Fault::LoseReply | Fault::KillAfter => Verdict::LoseReply,
            }
        });
        let mut run = self.deploy(project);
        if fault == Fault::Stall {
            run = run.env("KUMIKI_READ_TIMEOUT_MS", "400");
        }
        let running = run.spawn();
        pid.get_or_init(|| running.pid());
        let output = running.wait();
        // An answer from the emulator shows that it has taken what was on its way to it.
        project.aws.stack_status("CDKToolkit");
        project.relay.clear_hook();
        output
    }

    /// Gives what the broken run reported, having checked that it was true.
    fn run(&self, project: &Project) -> &'static str {
        // A clean run on twin stacks counts the steps.
        self.prepare(project, "Twin");
        self.deploy(project).run().assert_code(self.is_doomed.into());
        let first = (project.relay.requests().len() as f64 * self.place) as usize;

        self.prepare(project, "");
        let output = self.run_broken(project, first);
        let says = |text: String| output.stderr.contains(&text);
        let is_killed = output.code == 137;
        assert!(is_killed || output.code <= 1, "{self:?}\n{output}");
        for name in self.names("") {
            let is_done = is_at_second_revision(project, &name);
            if output.success() || says(format!("✔ {name}: ")) {
                assert!(is_done, "a false success of {name}: {self:?}\n{output}");
            } else if !is_killed && !says(format!("{name}: outcome unknown")) {
                assert!(!is_done, "a false failure of {name}: {self:?}\n{output}");
            }
        }

        self.write_app(project, "", 2, false);
        let again = self.deploy(project).run();
        assert!(again.success(), "no convergence: {self:?}\n{output}\n{again}");
        for (index, name) in self.names("").iter().enumerate() {
            assert!(is_at_second_revision(project, name), "{name}: {self:?}\n{again}");
            let expected = 1 + usize::from(self.is_update);
            let most = expected + usize::from(self.is_doomed && self.is_update && index == 2);
            let count = operations(project, name);
            assert!((expected..=most).contains(&count), "{name} ran {count}: {self:?}\n{output}");
        }
        let key = &project.aws.outputs(&self.names("")[2])["Key"];
        assert!(project.aws.get_object(ASSET_BUCKET, key).is_some(), "{self:?}");

        match output.code {
            0 => "succeeded",
            _ if is_killed => "killed",
            _ if says("outcome unknown".into()) => "outcome unknown",
            _ if says("ROLLBACK_COMPLETE".into()) => "reported the stack's own failure",
            _ => "stopped with an error",
        }
    }
}

fn is_at_second_revision(project: &Project, name: &str) -> bool {
    let status = project.aws.settled_status(name);
    matches!(status.as_deref(), Some("CREATE_COMPLETE" | "UPDATE_COMPLETE"))
        && project.aws.outputs(name)["Timeout"] == "2"
}

/// How many creations and updates the stack has had.
fn operations(project: &Project, name: &str) -> usize {
    let reply = project.aws.query("cloudformation", "DescribeStackEvents", &[("StackName", name)]);
    let ends = ["CREATE_COMPLETE", "UPDATE_COMPLETE", "UPDATE_ROLLBACK_COMPLETE"];
    let own = reply["StackEvents"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["LogicalResourceId"] == name);
    own.filter(|event| ends.iter().any(|end| event["ResourceStatus"] == *end)).count()
}

#[test]
fn the_outcome_is_never_false_nothing_runs_twice_and_a_second_run_converges() {
    let setting = |name| std::env::var(name).ok().map(|value| value.parse::<u64>().unwrap());
    let first = setting("KUMIKI_FAULT_SEED").unwrap_or(0);
    let project = Project::new();
    let mut tally = BTreeMap::<_, usize>::new();
    for seed in first..first + setting("KUMIKI_FAULT_RUNS").unwrap_or(USUAL_RUNS) {
        let trial = Trial::new(seed);
        *tally.entry((trial.fault, trial.run(&project))).or_default() += 1;
    }
    for ((fault, report), runs) in tally {
        eprintln!("{fault:?}: {runs} {report}");
    }
}
