//! The jobs in which CloudFormation takes time: how soon each CLI notices that it is done.

use std::time::Duration;

use super::measure::median;
use super::pace::{Operations, Pace, Rates};
use super::report::{Report, Table, time};
use super::rig::{Cli, Rig};
use super::stacks::assert_deployed;

const POLLING: Table = Table {
    title: "Change sets of 2 s and stacks of 8 s",
    columns: &[
        "Job",
        "CLI",
        "Time",
        "Change set noticed after (median, worst)",
        "Stack noticed after (median, worst)",
        "Requests",
        "Throttled",
    ],
};

pub fn slow(rig: &Rig, report: &mut Report) {
    for cli in [Cli::Official, Cli::Kumiki] {
        deploy(rig, report, cli, 1, Rates::Unlimited);
    }
}

pub fn throttled(rig: &Rig, report: &mut Report) {
    for cli in [Cli::Official, Cli::Kumiki] {
        deploy(rig, report, cli, rig.sizes.throttled_stacks, Rates::Limited);
    }
}

/// One run: its time is spent waiting, and varies little.
fn deploy(rig: &Rig, report: &mut Report, cli: Cli, stacks: usize, rates: Rates) {
    let (project, cloud) = (rig.assembly(stacks), rig.cloud());
    let pace = Pace::install(&cloud.relay, rates);
    let args = ["deploy", "--all", "--concurrency", &stacks.to_string()];
    let (sample, output) = rig.attempt(cli, &project, &cloud, &args);

    let state = pace.state();
    // The official CLI may give up under throttling, which is a result and not a mishap.
    let outcome = if cli == Cli::Official && rates == Rates::Limited && !output.success() {
        format!("failed after {}", time(sample.time))
    } else {
        let output = output.assert_success();
        assert_deployed(&cloud, stacks);
        assert_eq!(state.stacks.delays().len(), stacks, "not every end was awaited\n{output}");
        time(sample.time)
    };
    let job = match rates {
        Rates::Unlimited => format!("{stacks} stack"),
        Rates::Limited => format!("{stacks} stacks at once, rate-limited"),
    };
    let cells = [
        job,
        format!("{cli:?}"),
        outcome,
        delays(&state.change_sets),
        delays(&state.stacks),
        sample.requests.to_string(),
        state.throttled.to_string(),
    ];
    report.row(&POLLING, &cells.each_ref().map(String::as_str));

    match (cli, rates) {
        (Cli::Official, _) => {}
        (Cli::Kumiki, Rates::Unlimited) => {
            let delays = [state.change_sets.delays(), state.stacks.delays()].concat();
            let worst = delays.into_iter().max().expect("the stack's end was awaited");
            let met = worst < Duration::from_secs(1);
            report.limit("Longest delay in noticing an end", &time(worst), "under 1 s", met);
        }
        (Cli::Kumiki, Rates::Limited) => {
            let figure = format!("Requests throttled with {stacks} stacks at once");
            report.limit(&figure, &state.throttled.to_string(), "none", state.throttled == 0);
        }
    }
}

fn delays(operations: &Operations) -> String {
    let delays: Vec<Duration> = operations.delays();
    match delays.iter().max() {
        Some(&worst) => format!("{}, {}", time(median(delays)), time(worst)),
        None => "never".to_owned(),
    }
}
