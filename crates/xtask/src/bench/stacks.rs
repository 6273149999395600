//! The jobs on a ready assembly of stacks with a function each.

use std::collections::HashSet;

use kumiki_testkit::Sandbox;
use serde_json::json;

use super::measure::{Sample, measure_brief};
use super::report::{Report, time};
use super::rig::{Cli, Cloud, Rig};

const CONCURRENCY: usize = 4;

/// AssumeRole; then every stack's description and template at once.
const READING_TRIPS: u32 = 2;

/// The stacks of the app, in either language.
pub fn names(stacks: usize) -> impl Iterator<Item = String> {
    (0..stacks).map(|index| format!("Stack{index}"))
}

pub fn list(rig: &Rig, report: &mut Report) {
    let project = rig.assembly(rig.sizes.stacks);
    let pair = rig.compare(|cli| list_once(rig, cli, &project, rig.sizes.stacks));
    let idle = rig.repeat(|| measure_brief(project.command("true")).0);
    let floor = format!("{} (starting a process)", time(idle.time));
    report.comparison(&format!("`ls`, {} stacks", rig.sizes.stacks), &pair, 100, &floor);
    report.memory_limit("of `ls`", pair.kumiki, 30);
}

pub fn list_once(rig: &Rig, cli: Cli, project: &Sandbox, stacks: usize) -> Sample {
    let (sample, output) = measure_brief(rig.offline(cli, project, &["ls", "-a", "cdk.out"]));
    let listed: HashSet<_> = output.stdout.lines().map(str::to_owned).collect();
    assert_eq!(listed, names(stacks).collect(), "{output}");
    sample
}

pub fn deploy(rig: &Rig, report: &mut Report) {
    let pair = rig.compare(|cli| {
        deploy_once(rig, cli, &rig.assembly(rig.sizes.stacks), &rig.cloud(), rig.sizes.stacks)
    });
    // AssumeRole, look for the assets, upload them; then each wave of stacks creates a change
    // set, reads it, executes it and reads the result.
    let trips = 3 + 4 * rig.sizes.stacks.div_ceil(CONCURRENCY) as u32;
    let job = format!("First `deploy`, {} stacks, {CONCURRENCY} at once", rig.sizes.stacks);
    report.comparison(&job, &pair, 3, &rig.round_trips(trips));
}

pub fn deploy_once(rig: &Rig, cli: Cli, project: &Sandbox, cloud: &Cloud, stacks: usize) -> Sample {
    let args = ["deploy", "--all", "--concurrency", &CONCURRENCY.to_string()];
    let (sample, _) = rig.measure(cli, project, cloud, &args);
    assert_deployed(cloud, stacks);
    let function = &cloud.emulator.outputs("Stack0")["Function"];
    assert_eq!(cloud.emulator.invoke(function, &json!({})), 0, "the function's answer");
    sample
}

pub fn assert_deployed(cloud: &Cloud, stacks: usize) {
    for name in names(stacks) {
        let status = cloud.emulator.stack_status(&name);
        assert_eq!(status.as_deref(), Some("CREATE_COMPLETE"), "{name}");
    }
}

/// A project and a cloud that already has its stacks.
fn deployed(rig: &Rig) -> (Sandbox, Cloud) {
    let (project, cloud) = (rig.assembly(rig.sizes.stacks), rig.cloud());
    deploy_once(rig, Cli::Kumiki, &project, &cloud, rig.sizes.stacks);
    (project, cloud)
}

pub fn redeploy(rig: &Rig, report: &mut Report) {
    let (project, cloud) = deployed(rig);
    let pair = rig.compare(|cli| redeploy_once(rig, cli, &project, &cloud, rig.sizes.stacks));
    report.comparison(
        "`deploy` again, nothing changed",
        &pair,
        12,
        &rig.round_trips(READING_TRIPS),
    );
}

pub fn redeploy_once(
    rig: &Rig,
    cli: Cli,
    project: &Sandbox,
    cloud: &Cloud,
    stacks: usize,
) -> Sample {
    let (sample, output) = rig.measure(cli, project, cloud, &["deploy", "--all"]);
    assert_eq!(output.stdout.matches("arn:aws:cloudformation:").count(), stacks, "{output}");
    assert_eq!(cloud.relay.count("CreateChangeSet"), 0, "{output}");
    sample
}

pub fn diff(rig: &Rig, report: &mut Report) {
    let (project, cloud) = deployed(rig);
    let pair = rig.compare(|cli| {
        let (sample, output) =
            rig.measure(cli, &project, &cloud, &["diff", "--method", "template", "--fail"]);
        assert!(cloud.relay.count("GetTemplate") >= rig.sizes.stacks, "{output}");
        sample
    });
    report.comparison("`diff --method template`", &pair, 10, &rig.round_trips(READING_TRIPS));
}
