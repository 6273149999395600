//! The jobs on apps that are written in Rust.

use std::path::Path;

use kumiki_testkit::{Run, Sandbox, repository};

use super::measure::{Sample, measure, measure_brief};
use super::report::{Report, time};
use super::rig::{Cli, Cloud, Rig};
use super::scaling::tenfold;
use super::stacks::names;

/// Each stack of the twins has a function and its role.
const RESOURCES_A_STACK: usize = 2;

/// The twin of [`Rig::typescript`], built.
pub fn twin(rig: &Rig) -> Sandbox {
    project(rig, "tests/apps/bench/rust")
}

/// The sources in `folder` with the manifest that `kumiki init` writes, built as a user's are.
fn project(rig: &Rig, folder: &str) -> Sandbox {
    let mut project = Sandbox::new();
    let init = ["init", "--language", "rust", "--generate-only", "-n", "bench", "--lib-path"];
    rig.offline(Cli::Kumiki, &project, &init).arg(repository()).run().assert_success();
    let manifest = project.read("Cargo.toml");
    project.copy_in(folder, ".");
    project.write("Cargo.toml", manifest);
    // The workspace's versions are downloaded already.
    fs_err::copy(repository().join("Cargo.lock"), project.path("Cargo.lock")).expect("a lock file");
    project.set_env("CARGO_NET_OFFLINE", "true");
    project.set_env("CARGO_TARGET_DIR", rig.apps_target());
    project.command("cargo").args(["build", "--quiet"]).run().assert_success();
    project
}

/// Runs an app by itself, as a CLI would, with its output in a new folder.
fn alone(app: Run, stacks: usize, measure: fn(Run) -> Sample) -> Sample {
    let output = Sandbox::new();
    let sample = measure(app.env("STACKS", stacks.to_string()).env("CDK_OUTDIR", output.dir()));
    assert_synthesized(&output, output.dir(), stacks);
    sample
}

fn assert_synthesized(project: &Sandbox, assembly: &Path, stacks: usize) {
    for name in names(stacks) {
        let template = project.read_json(assembly.join(format!("{name}.template.json")));
        let resources = template["Resources"].as_object().expect("resources").values();
        let count = resources.filter(|resource| resource["Type"] != "AWS::CDK::Metadata").count();
        assert_eq!(count, RESOURCES_A_STACK, "{template:#}");
    }
}

/// A whole `synth` of either twin, into an empty folder.
fn synthesize(rig: &Rig, cli: Cli, project: &Sandbox, cloud: &Cloud) -> Sample {
    let output = Sandbox::new();
    let args = ["synth", "--quiet", "-o", &output.dir().to_string_lossy()];
    let (sample, _) = rig.measure(cli, project, cloud, &args);
    assert_synthesized(project, output.dir(), rig.sizes.stacks);
    sample
}

pub fn twins(rig: &Rig, report: &mut Report) {
    let (mut rust, typescript, cloud) = (twin(rig), rig.typescript(), rig.cloud());
    let stacks = rig.sizes.stacks;
    rust.set_env("STACKS", stacks.to_string());
    let program = || rust.command(rig.apps_target().join("debug/bench-app"));

    let pair = rig.compare(|cli| match cli {
        Cli::Official => synthesize(rig, cli, typescript, &cloud),
        Cli::Kumiki => synthesize(rig, cli, &rust, &cloud),
    });
    let check = rig.repeat(|| measure(rust.command("cargo").args(["build", "--quiet"])).0);
    let floor = format!("{} (Cargo finds nothing to build)", time(check.time));
    report.comparison(&format!("`synth`, {stacks} stacks, Rust against TypeScript"), &pair, 50, &floor);

    let pair = rig.compare(|cli| match cli {
        Cli::Official => alone(typescript.command("tsx").arg("app.ts"), stacks, |run| measure(run).0),
        Cli::Kumiki => alone(program(), stacks, |run| measure_brief(run).0),
    });
    report.comparison("Those apps alone, with no CLI or compiler", &pair, 50, "");

    tenfold(report, "The Rust app", rig.sizes.app_resources, "resources", |resources| {
        rig.repeat(|| alone(program(), resources / RESOURCES_A_STACK, |run| measure(run).0))
    });
}

pub fn rebuild(_: &Rig, _: &mut Report) {}
