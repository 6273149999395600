//! The jobs that run an app.

use kumiki_testkit::Sandbox;

use super::measure::{Sample, measure};
use super::report::{Report, time};
use super::rig::{Cli, Cloud, ROUND_TRIP, Rig, STACKS};

const LOOKUPS: usize = 30;

/// The app that loads no library, and a cloud that has the parameters it asks for.
pub struct Lookups {
    project: Sandbox,
    cloud: Cloud,
    count: usize,
}

impl Lookups {
    pub fn new(count: usize) -> Self {
        let (mut project, cloud) = (Sandbox::with_app("bench/lookups"), Cloud::new());
        project.set_env("LOOKUPS", count.to_string());
        for index in 0..count {
            cloud.emulator.put_parameter(&format!("/bench/{index}"), "looked-up");
        }
        Self { project, cloud, count }
    }

    pub fn synthesize(&self, rig: &Rig, cli: Cli) -> Sample {
        self.project.write("cdk.context.json", "{}");
        let run = rig.command(cli, &self.project, &self.cloud, &["synth"]);
        let (sample, output) = measure(run, Some(&self.cloud.relay));
        assert_eq!(output.stdout.matches("looked-up").count(), self.count, "{output}");
        sample
    }
}

pub fn lookups(rig: &Rig, report: &mut Report) {
    let scene = Lookups::new(LOOKUPS);
    let pair = rig.compare(|cli| scene.synthesize(rig, cli));
    let app = scene.project.command("node").arg("app.js");
    let app = app.env("CDK_OUTDIR", "cdk.out").env("CDK_CONTEXT_JSON", "{}");
    let app = rig.repeat(|| measure(app.clone(), None).0);
    // The app runs before and after AssumeRole and one wave of GetParameter.
    let floor = format!("{} (2 runs of the app, 2 round trips)", time((app.time + ROUND_TRIP) * 2));
    report.comparison("`synth`, 30 missing lookups", &pair, 12, &floor);
}

pub fn cache(rig: &Rig, report: &mut Report) {
    let (project, cloud) = (rig.typescript(), Cloud::new());
    let elsewhere = project.tmp().join("official.out");
    let command = |cli| match cli {
        Cli::Official => rig.command(cli, project, &cloud, &["synth", "-o"]).arg(&elsewhere),
        Cli::Kumiki => rig.command(cli, project, &cloud, &["synth", "--cache"]),
    };
    command(Cli::Kumiki).run().assert_success();
    let last = project.path(format!("cdk.out/Stack{}.template.json", STACKS - 1));
    let written = || last.metadata().and_then(|file| file.modified()).expect("a template");
    let first_written = written();

    let pair = rig.compare(|cli| measure(command(cli), Some(&cloud.relay)).0);
    assert_eq!(written(), first_written, "the app ran although nothing had changed");
    // Asking for the size makes `find` read each file's metadata.
    let walk = project.command("find").args([".", "-size", "+9999M"]);
    let walk = rig.repeat(|| measure(walk.clone(), None).0);
    let floor = format!("{} (`find` over the project)", time(walk.time));
    report.comparison("`synth --cache`, TypeScript, nothing changed", &pair, 20, &floor);
}
