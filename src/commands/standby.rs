//! `standby`: show or end the processes that keep the validator started.

use std::process::ExitCode;

use anyhow::Result;
use kumiki_synth::StandbyStatus;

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
    if running.is_empty() {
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
    Ok(ExitCode::SUCCESS)
}
