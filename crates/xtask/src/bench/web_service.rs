//! The job on the example with a VPC, a database and a load-balanced service.

use std::time::Duration;

use kumiki_testkit::{Sandbox, copy_tree, node_modules, repository};
use serde_json::Value;

use super::measure::{measure, measure_brief};
use super::report::{Report, time};
use super::rig::{Cli, Rig};
use super::rust::sources;

const EXAMPLE: &str = "examples/web-service";
const COLD_BUILD: Duration = Duration::from_secs(90);

/// By name, since a checkout in which the server was built also holds that build.
fn copy_server(project: &Sandbox) {
    project.copy_in(format!("{EXAMPLE}/server/src"), "server/src");
    for file in [".dockerignore", "Cargo.lock", "Cargo.toml", "Dockerfile"] {
        let path = format!("server/{file}");
        project.write(&path, project.read(repository().join(EXAMPLE).join(&path)));
    }
}

/// The example, with the features that its own manifest asks for.
fn example(rig: &Rig) -> Sandbox {
    let mut project = sources(rig, EXAMPLE, "web");
    copy_server(&project);
    let own = project.read(repository().join(EXAMPLE).join("Cargo.toml"));
    let features = own.split_once("features = ").and_then(|(_, rest)| rest.split_once(']'));
    let start = format!("kumiki-cdk = {{ features = {}],", features.expect("a feature list").0);
    project.write("Cargo.toml", project.read("Cargo.toml").replace("kumiki-cdk = {", &start));
    project.set_env("CARGO_TARGET_DIR", project.path("target"));
    project
}

/// The resources of the template in this assembly.
fn resources(assembly: &Sandbox) -> Value {
    let mut resources = assembly.read_json("WebService.template.json")["Resources"].take();
    let all = resources.as_object_mut().expect("resources");
    all.remove("CDKMetadata");
    // An app that runs alone is not asked for metadata.
    for resource in all.values_mut().filter_map(Value::as_object_mut) {
        resource.remove("Metadata");
    }
    resources
}

pub fn run(rig: &Rig, report: &mut Report) {
    let (rust, cloud) = (example(rig), rig.cloud());
    let build = || measure(rust.command("cargo").args(["build", "--quiet"])).0;
    let cold = build().time;
    let goal = format!("under {} s", COLD_BUILD.as_secs());
    report.limit("Cold build of the web service", &time(cold), &goal, cold < COLD_BUILD);

    let typescript = Sandbox::with_app("bench/web-service");
    copy_server(&typescript);
    copy_tree(&node_modules(), &typescript.path("node_modules"));
    let mut first = None;
    let mut assert_alike = |assembly: &Sandbox| {
        let found = resources(assembly);
        assert_eq!(first.get_or_insert_with(|| found.clone()), &found, "the twins differ");
    };

    let pair = rig.compare(|cli| {
        let (project, output) =
            (if cli == Cli::Kumiki { &rust } else { &typescript }, Sandbox::new());
        let args = ["synth", "--quiet", "-o", &output.dir().to_string_lossy()];
        let (sample, _) = rig.measure(cli, project, &cloud, &args);
        assert_alike(&output);
        sample
    });
    let floor = format!("{} (Cargo finds nothing to build)", time(rig.repeat(build).time));
    report.comparison("`synth` of the web service, Rust against TypeScript", &pair, 100, &floor);

    let pair = rig.compare(|cli| {
        let output = Sandbox::new();
        let (sample, _) = match cli {
            Cli::Official => {
                measure(typescript.command("tsx").arg("app.ts").env("CDK_OUTDIR", output.dir()))
            }
            Cli::Kumiki => {
                let program = rust.command(rust.path("target/debug/web-app"));
                measure_brief(program.env("CDK_OUTDIR", output.dir()))
            }
        };
        assert_alike(&output);
        sample
    });
    report.comparison("The web service's apps alone, with no CLI or compiler", &pair, 100, "");
}
