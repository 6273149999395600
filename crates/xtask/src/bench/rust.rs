//! The jobs on apps that are written in Rust.

use std::path::Path;

use kumiki_testkit::{Run, Sandbox, copy_tree, node_modules, repository};

use super::measure::{Sample, measure, measure_brief};
use super::report::{Report, time};
use super::rig::{Cli, Cloud, Rig};
use super::scaling::tenfold;
use super::stacks::names;

/// Each stack of the twins has a function and its role.
const RESOURCES_A_STACK: usize = 2;

const EXAMPLE: &str = "examples/hit-counter";

/// The twin of [`Rig::typescript`], built.
pub fn twin(rig: &Rig) -> Sandbox {
    project(rig, "tests/apps/bench/rust", "bench")
}

/// The app in `folder`, built as a user's is. Projects share a target folder, so each needs a name
/// of its own.
fn project(rig: &Rig, folder: &str, name: &str) -> Sandbox {
    let mut project = sources(rig, folder, name);
    project.set_env("CARGO_TARGET_DIR", rig.apps_target());
    project.command("cargo").args(["build", "--quiet"]).run().assert_success();
    project
}

/// The sources in `folder`, with the manifest that `kumiki init` writes.
pub fn sources(rig: &Rig, folder: &str, name: &str) -> Sandbox {
    let mut project = Sandbox::new();
    let init = ["init", "--language", "rust", "--generate-only", "-n", name, "--lib-path"];
    rig.offline(Cli::Kumiki, &project, &init).arg(repository()).run().assert_success();
    // By name, since a checkout in which the app was run also holds its build and its assembly.
    for part in ["src", "handler", "layer"] {
        let from = Path::new(folder).join(part);
        if repository().join(&from).exists() {
            project.copy_in(from, part);
        }
    }
    let settings = fs_err::read(repository().join(folder).join("cdk.json"));
    project.write("cdk.json", settings.expect("the app has a cdk.json"));
    // The workspace's versions are downloaded already.
    fs_err::copy(repository().join("Cargo.lock"), project.path("Cargo.lock")).expect("a lock file");
    project.set_env("CARGO_NET_OFFLINE", "true");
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
    report.comparison(
        &format!("`synth`, {stacks} stacks, Rust against TypeScript"),
        &pair,
        50,
        &floor,
    );

    let pair = rig.compare(|cli| match cli {
        Cli::Official => {
            alone(typescript.command("tsx").arg("app.ts"), stacks, |run| measure(run).0)
        }
        Cli::Kumiki => alone(program(), stacks, |run| measure_brief(run).0),
    });
    report.comparison("Those apps alone, with no CLI or compiler", &pair, 50, "");

    tenfold(report, "The Rust app", rig.sizes.app_resources, "resources", |resources| {
        rig.repeat(|| alone(program(), resources / RESOURCES_A_STACK, |run| measure(run).0))
    });
}

/// The example's TypeScript twin, with the example's assets and a real `node_modules`.
fn example_twin() -> Sandbox {
    let project = Sandbox::with_app("bench/hit-counter");
    for folder in ["handler", "layer"] {
        project.copy_in(Path::new(EXAMPLE).join(folder), folder);
    }
    copy_tree(&node_modules(), &project.path("node_modules"));
    project
}

/// A `synth` of the example, or of its twin, after an edit to the greeting in its source.
pub fn rebuild(rig: &Rig, report: &mut Report) {
    let (rust, typescript, cloud) = (project(rig, EXAMPLE, "example"), example_twin(), rig.cloud());
    let sources = (rust.read("src/main.rs"), typescript.read("app.ts"));
    let mut edits = 0;
    let mut edit_and_synthesize = |cli| {
        let (project, file, source) = match cli {
            Cli::Official => (&typescript, "app.ts", &sources.1),
            Cli::Kumiki => (&rust, "src/main.rs", &sources.0),
        };
        edits += 1;
        let greeting = format!("Hello number {edits}");
        project.write(file, source.replace("Hello", &greeting));
        let (sample, _) = rig.measure(cli, project, &cloud, &["synth", "--quiet"]);
        let template = project.read("cdk.out/Site.template.json");
        assert!(template.contains(&format!("\"{greeting}\"")), "the edit is not in {template}");
        sample
    };
    // The first run of each makes the lookup, and so runs the app twice.
    for cli in [Cli::Official, Cli::Kumiki] {
        edit_and_synthesize(cli);
    }
    let pair = rig.compare(edit_and_synthesize);
    report.comparison(
        "`synth` of the example after an edit, Rust against TypeScript",
        &pair,
        4,
        "",
    );
}
