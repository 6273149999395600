//! `standby`: show or end the processes that do an app's start-up ahead of time.

use std::process::ExitCode;

use anyhow::Result;
use kumiki_synth::{StandbyStatus, WaitingRun};

use crate::ui::{Ui, clean};

#[derive(clap::Args)]
pub struct Args {
    /// Stop all your standby processes
    #[arg(long)]
    stop: bool,
}

pub fn run(ui: &Ui, args: &Args) -> Result<ExitCode> {
    const NONE: &str = "No standby is running";
    if args.stop {
        ui.out(match kumiki_synth::stop_standbys()? {
            0 => NONE.to_owned(),
            1 => "Stopped the standby".to_owned(),
            count => format!("Stopped {count} standbys"),
        })?;
        return Ok(ExitCode::SUCCESS);
    }
    let running = kumiki_synth::standbys()?;
    let waiting = kumiki_synth::waiting_runs()?;
    if running.is_empty() && waiting.is_empty() {
        ui.out(NONE)?;
        ui.hint(r#"--standby starts one, and so does "kumiki": {"standby": true} in cdk.json"#);
    }
    for StandbyStatus { pid, version, memory, templates, seconds_left } in running {
        ui.out(format!(
            "Process {pid}: validator {}, {} MiB, templates validated: {templates}; \
             ends in {} min if it stays idle",
            clean(&version),
            memory >> 20,
            seconds_left.div_ceil(60),
        ))?;
    }
    for WaitingRun { pid, project, seconds_left } in waiting {
        ui.out(format!(
            "Process {pid}: ready to run the app in {}; ends in {} min if it stays idle",
            clean(&project.to_string_lossy()),
            seconds_left.div_ceil(60),
        ))?;
    }
    Ok(ExitCode::SUCCESS)
}
