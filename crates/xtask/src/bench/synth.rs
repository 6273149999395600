//! The jobs that run an app.

use kumiki_testkit::Sandbox;

use super::measure::{Sample, measure};
use super::report::{Report, time};
use super::rig::{Cli, Cloud, Rig};

/// The app that loads no library, and a cloud that has the parameters it asks for.
pub struct Lookups {
    project: Sandbox,
    cloud: Cloud,
    count: usize,
}

impl Lookups {
    pub fn new(rig: &Rig, count: usize) -> Self {
        let (mut project, cloud) = (Sandbox::with_app("bench/lookups"), rig.cloud());
        project.set_env("LOOKUPS", count.to_string());
        for index in 0..count {
            cloud.emulator.put_parameter(&format!("/bench/{index}"), "looked-up");
        }
        Self { project, cloud, count }
    }

    pub fn synthesize(&self, rig: &Rig, cli: Cli) -> Sample {
        self.project.write("cdk.context.json", "{}");
        let (sample, output) = rig.measure(cli, &self.project, &self.cloud, &["synth"]);
        assert_eq!(output.stdout.matches("looked-up").count(), self.count, "{output}");
        sample
    }
}

pub fn lookups(rig: &Rig, report: &mut Report) {
    let scene = Lookups::new(rig, rig.sizes.lookups);
    let pair = rig.compare(|cli| scene.synthesize(rig, cli));
    let app = scene.project.command("node").arg("app.js");
    let app = app.env("CDK_OUTDIR", "cdk.out").env("CDK_CONTEXT_JSON", "{}");
    let app = rig.repeat(|| measure(app.clone()).0);
    // The app runs before and after AssumeRole and one wave of GetParameter.
    let floor =
        format!("{} (2 runs of the app, 2 round trips)", time((app.time + rig.round_trip) * 2));
    report.comparison(&format!("`synth`, {} missing lookups", scene.count), &pair, 12, &floor);
}

pub fn cache(rig: &Rig, report: &mut Report) {
    let (project, cloud) = (rig.typescript(), rig.cloud());
    let last = format!("Stack{}.template.json", rig.sizes.stacks - 1);
    let ours = project.path("cdk.out").join(&last);
    let written = || ours.metadata().and_then(|file| file.modified()).expect("a template");
    let cached = || rig.measure(Cli::Kumiki, project, &cloud, &["synth", "--cache"]).0;
    cached();
    let first_written = written();

    // Outside the project, where it would count as a change.
    let elsewhere = project.tmp().join("official.out");
    let pair = rig.compare(|cli| match cli {
        Cli::Official => {
            rig.measure(cli, project, &cloud, &["synth", "-o", &elsewhere.to_string_lossy()]).0
        }
        Cli::Kumiki => cached(),
    });
    assert_eq!(written(), first_written, "the app ran although nothing had changed");
    assert_eq!(project.read_json(&ours), project.read_json(elsewhere.join(&last)));
    // Asking for the size makes `find` read each file's metadata.
    let walk = project.command("find").args([".", "-size", "+9999M"]);
    let walk = rig.repeat(|| measure(walk.clone()).0);
    let floor = format!("{} (`find` over the project)", time(walk.time));
    report.comparison("`synth --cache`, TypeScript, nothing changed", &pair, 20, &floor);
}
