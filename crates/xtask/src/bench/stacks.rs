//! The jobs on a ready assembly of stacks with a function each.

use kumiki_testkit::Sandbox;
use serde_json::json;

use super::measure::{Sample, measure};
use super::report::{Report, memory, round_trips, time};
use super::rig::{Cli, Cloud, Rig, STACKS};

const CONCURRENCY: usize = 4;

/// AssumeRole; then every stack's description and template at once.
const READING_TRIPS: u32 = 2;

pub fn list(rig: &Rig, report: &mut Report) {
    let project = rig.assembly(STACKS);
    let pair = rig.compare(|cli| list_once(rig, cli, &project, STACKS));
    let idle = rig.repeat(|| measure(project.command("true"), None).0);
    let floor = format!("{} (starting a process)", time(idle.time));
    report.comparison("`ls`, 20 stacks", &pair, 100, &floor);
    report.limit("Peak memory of `ls`", &memory(pair.kumiki.peak_kib), "under 30 MiB");
}

pub fn list_once(rig: &Rig, cli: Cli, project: &Sandbox, stacks: usize) -> Sample {
    let (sample, output) = measure(rig.offline(cli, project, &["ls", "-a", "cdk.out"]), None);
    assert_eq!(output.stdout.lines().count(), stacks, "{output}");
    sample
}

pub fn deploy(rig: &Rig, report: &mut Report) {
    let pair =
        rig.compare(|cli| deploy_once(rig, cli, &rig.assembly(STACKS), &Cloud::new(), STACKS));
    // AssumeRole, look for the assets, upload them; then each wave of stacks creates a change
    // set, reads it, executes it and reads the result.
    let trips = 3 + 4 * STACKS.div_ceil(CONCURRENCY) as u32;
    report.comparison("First `deploy`, 20 stacks, 4 at once", &pair, 3, &round_trips(trips));
}

pub fn deploy_once(rig: &Rig, cli: Cli, project: &Sandbox, cloud: &Cloud, stacks: usize) -> Sample {
    let args = ["deploy", "--all", "--concurrency", &CONCURRENCY.to_string()];
    let (sample, _) = measure(rig.command(cli, project, cloud, &args), Some(&cloud.relay));
    assert_deployed(cloud, stacks);
    let function = &cloud.emulator.outputs("Stack0")["Function"];
    assert_eq!(cloud.emulator.invoke(function, &json!({})), 0, "the function's answer");
    sample
}

pub fn assert_deployed(cloud: &Cloud, stacks: usize) {
    for name in (0..stacks).map(|index| format!("Stack{index}")) {
        let status = cloud.emulator.stack_status(&name);
        assert_eq!(status.as_deref(), Some("CREATE_COMPLETE"), "{name}");
    }
}

/// A project and a cloud that already has its stacks.
fn deployed(rig: &Rig) -> (Sandbox, Cloud) {
    let (project, cloud) = (rig.assembly(STACKS), Cloud::new());
    deploy_once(rig, Cli::Kumiki, &project, &cloud, STACKS);
    (project, cloud)
}

pub fn redeploy(rig: &Rig, report: &mut Report) {
    let (project, cloud) = deployed(rig);
    let pair = rig.compare(|cli| redeploy_once(rig, cli, &project, &cloud, STACKS));
    report.comparison("`deploy` again, nothing changed", &pair, 12, &round_trips(READING_TRIPS));
}

pub fn redeploy_once(
    rig: &Rig,
    cli: Cli,
    project: &Sandbox,
    cloud: &Cloud,
    stacks: usize,
) -> Sample {
    let run = rig.command(cli, project, cloud, &["deploy", "--all"]);
    let (sample, output) = measure(run, Some(&cloud.relay));
    assert_eq!(output.stdout.matches("arn:aws:cloudformation:").count(), stacks, "{output}");
    assert_eq!(cloud.relay.count("CreateChangeSet"), 0, "{output}");
    sample
}

pub fn diff(rig: &Rig, report: &mut Report) {
    let (project, cloud) = deployed(rig);
    let pair = rig.compare(|cli| {
        let run = rig.command(cli, &project, &cloud, &["diff", "--method", "template", "--fail"]);
        let (sample, output) = measure(run, Some(&cloud.relay));
        assert!(cloud.relay.count("GetTemplate") >= STACKS, "{output}");
        sample
    });
    report.comparison("`diff --method template`", &pair, 10, &round_trips(READING_TRIPS));
}
