//! For any edit and any level, `deploy` changes nothing that `diff --fail-on` would stop, with or
//! without a hotswap.
//!
//! `KUMIKI_GATE_RUNS` sets the number of runs, and `KUMIKI_GATE_SEED` the first seed.

mod design;

use fastrand::Rng;
use kumiki_testkit::*;
use serde_json::json;

use self::design::{Design, KNOBS, Knob};
use crate::seeds::{Accounts, Scene, run_seeds};

const USUAL_RUNS: u64 = 27;
const LEVELS: [&str; 3] = ["any-change", "broadening", "destructive"];
const MODES: [&str; 3] = ["", "--hotswap", "--hotswap-fallback"];

#[derive(Debug)]
struct Trial {
    #[expect(dead_code, reason = "a failure's message shows it")]
    seed: u64,
    level: &'static str,
    mode: &'static str,
    deployed: Design,
    /// What an earlier hotswap, which nobody had to approve, was given.
    swapped: Design,
    edited: Design,
}

impl Trial {
    fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let swappable: Vec<_> = KNOBS.into_iter().filter(|it| it.swap().is_some()).collect();
        let deployed = Design::new(&mut random);
        let swaps = [0, 0, 1, 2][random.usize(..4)];
        let swapped = deployed.edit(&mut random, &swappable, swaps);
        // An edit of the deployed design also takes the swap back.
        let start = if random.usize(..3) == 0 { swapped } else { deployed };
        let knobs: &[Knob] = if random.bool() { &swappable } else { &KNOBS };
        let edits = random.usize(usize::from(start == swapped)..=3);
        let edited = start.edit(&mut random, knobs, edits);
        let (level, mode) = (LEVELS[seed as usize % 3], MODES[seed as usize / 3 % 3]);
        Self { seed, level, mode, deployed, swapped, edited }
    }

    fn run(&self, scene: &Scene) -> &'static str {
        // The emulator's Cloud Control does not know the resources of its stacks.
        scene.relay.set_hook(|request| match request.service() {
            "cloudcontrolapi" => Verdict::Reply(Response::json(&json!({
                "ProgressEvent": { "OperationStatus": "SUCCESS" },
                "ResourceDescription": { "Properties": "{}" },
            }))),
            _ => Verdict::Pass,
        });
        self.deployed.run(scene, "out", "deploy --require-approval never").assert_success();
        if self.swapped != self.deployed {
            self.swapped
                .run(scene, "out", "deploy --require-approval never --hotswap")
                .assert_success();
        }
        // The record of the swap is kept with the assembly, and the deploy may add to it.
        copy_tree(&scene.sandbox.path("out"), &scene.sandbox.path("before"));
        let diff = self.diff(scene, self.edited);

        let line = format!("deploy --require-approval {} {}", self.level, self.mode);
        let deploy = self.edited.run(scene, "out", &line);
        let changes = scene.changes();
        let story = format!("{changes:#?}\n{self:#?}\n{diff}\n{deploy}");
        let was_stopped = !deploy.success();
        assert!(!was_stopped || deploy.stderr.contains("approval"), "it failed: {story}");
        assert!(!was_stopped || changes.is_empty(), "it asked after a change: {story}");
        match (diff.success(), changes.is_empty()) {
            (true, true) if was_stopped => return "diff passed, deploy asked",
            (true, true) => return "diff passed, nothing changed",
            (true, false) => return "diff passed, deploy changed something",
            (false, true) => return "diff stopped, nothing changed",
            (false, false) => {}
        }

        // A hotswap may leave over what the level stops, and swap the rest. That part of the edit
        // must then pass by itself.
        assert!(self.mode == "--hotswap", "it changed what diff stops: {story}");
        let mut part = self.swapped;
        for change in &changes {
            let knobs: Vec<_> = KNOBS.into_iter().filter(|it| it.is_set_by(change)).collect();
            assert!(!knobs.is_empty(), "{change:?} is no swap: {story}");
            knobs.into_iter().for_each(|knob| part.take(knob, self.edited));
        }
        let diff = self.diff(scene, part);
        assert!(diff.success(), "it swapped what diff stops: {story}\n{diff}");
        "diff stopped, a part that passes was swapped"
    }

    fn diff(&self, scene: &Scene, design: Design) -> Output {
        let diff = design.run(scene, "before", &format!("diff --fail-on {}", self.level));
        assert!(diff.stderr.contains("Number of stacks with differences"), "{self:#?}\n{diff}");
        assert!(scene.changes().is_empty(), "diff made {:?}", scene.changes());
        diff
    }
}

#[test]
fn deploy_changes_nothing_that_diff_would_stop() {
    let accounts = Accounts::default();
    let tally = run_seeds("GATE", USUAL_RUNS, |seed| {
        vec![Trial::new(seed).run(&accounts.next()).to_owned()]
    });
    if tally.values().sum::<usize>() >= USUAL_RUNS as usize {
        assert!(tally.contains_key("diff passed, deploy changed something"));
        assert!(tally.contains_key("diff stopped, nothing changed"));
    }
}
