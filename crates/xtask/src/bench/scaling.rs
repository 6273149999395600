//! How Kumiki's time and memory grow when the job is ten times the size.

use kumiki_testkit::{AssemblyBuilder, Sandbox, StackBuilder};
use serde_json::{Map, Value, json};

use super::assets::publish_once;
use super::measure::{Sample, measure_brief};
use super::report::{Report, Table, memory, time, yes_or_no};
use super::rig::{Cli, Rig};
use super::stacks::{deploy_once, list_once, redeploy_once};
use super::synth::Lookups;

const SCALING: Table = Table {
    title: "Ten times the size (linear growth is 10)",
    columns: &["Job", "Size", "Time", "Growth", "Peak memory", "Growth", "Met"],
};

/// Ten, with a tenth more for the noise of two measurements.
const LINEAR: f64 = 11.0;

/// Measures a job at `size` and at ten times that.
pub fn tenfold(
    report: &mut Report,
    job: &str,
    size: usize,
    unit: &str,
    run: impl Fn(usize) -> Sample,
) {
    let (small, large) = (run(size), run(size * 10));
    let slower = large.time.div_duration_f64(small.time);
    let larger = large.peak_kib as f64 / small.peak_kib as f64;
    let cells = [
        job,
        &format!("{size} to {} {unit}", size * 10),
        &format!("{} to {}", time(small.time), time(large.time)),
        &format!("{slower:.1}"),
        &format!("{} to {}", memory(small.peak_kib), memory(large.peak_kib)),
        &format!("{larger:.1}"),
        yes_or_no(slower.max(larger) <= LINEAR),
    ];
    report.row(&SCALING, &cells);
}

pub fn run(rig: &Rig, report: &mut Report) {
    tenfold(report, "`ls`", rig.sizes.stacks, "stacks", |stacks| {
        let project = rig.assembly(stacks);
        rig.repeat(|| list_once(rig, Cli::Kumiki, &project, stacks))
    });
    tenfold(report, "`deploy`, nothing changed", rig.sizes.stacks, "stacks", |stacks| {
        let (project, cloud) = (rig.assembly(stacks), rig.cloud());
        deploy_once(rig, Cli::Kumiki, &project, &cloud, stacks);
        rig.repeat(|| redeploy_once(rig, Cli::Kumiki, &project, &cloud, stacks))
    });
    tenfold(report, "`synth`", rig.sizes.lookups, "lookups", |count| {
        let scene = Lookups::new(rig, count);
        rig.repeat(|| scene.synthesize(rig, Cli::Kumiki))
    });
    tenfold(report, "`publish-assets`", rig.sizes.files, "files", |count| {
        let folder = text_files(count);
        rig.repeat(|| publish_once(rig, Cli::Kumiki, folder.dir()).0)
    });
    let resources = rig.sizes.diff_resources;
    tenfold(report, "`diff`, all resources changed", resources, "resources", |count| {
        diff(rig, count)
    });
}

/// Files of 8 KiB that compress about as well as source code.
fn text_files(count: usize) -> Sandbox {
    const WORDS: [&str; 8] = ["const ", "return ", "value", "(", ");\n", "stack.", "  ", "props"];
    let (folder, mut random) = (Sandbox::new(), fastrand::Rng::with_seed(1));
    for index in 0..count {
        let mut text = String::new();
        while text.len() < 8192 {
            text += WORDS[random.usize(..WORDS.len())];
        }
        folder.write(format!("{}/{index}.js", index / 100), text);
    }
    folder
}

fn diff(rig: &Rig, resources: usize) -> Sample {
    let project = Sandbox::new();
    project.write_json("deployed.json", &queue_chain(resources, "before"));
    let stack = StackBuilder::new("Queues", queue_chain(resources, "after"));
    AssemblyBuilder::new().stack(stack).write(project.path("cdk.out"));
    rig.repeat(|| {
        let args = ["diff", "-a", "cdk.out", "--template", "deployed.json"];
        let (sample, output) = measure_brief(rig.offline(Cli::Kumiki, &project, &args));
        output.assert_contains(&format!("after-{}", resources - 1));
        sample
    })
}

/// Queues that each refer to the one before, so that a replacement has to be followed through.
fn queue_chain(count: usize, prefix: &str) -> Value {
    let queue = |index: usize| {
        let mut properties = json!({ "QueueName": format!("{prefix}-{index}") });
        if let Some(previous) = index.checked_sub(1) {
            let target = json!({ "Fn::GetAtt": [format!("Queue{previous}"), "Arn"] });
            properties["RedrivePolicy"] = json!({ "deadLetterTargetArn": target });
        }
        (format!("Queue{index}"), json!({ "Type": "AWS::SQS::Queue", "Properties": properties }))
    };
    json!({ "Resources": (0..count).map(queue).collect::<Map<_, _>>() })
}
