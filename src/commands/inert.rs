//! Official commands that have no meaning here. They succeed, so that scripts which run them
//! keep working, and say that nothing was done.

use std::process::ExitCode;

use crate::cli::unsupported::official_line;
use crate::ui::{Ui, clean};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Accepted: Kumiki has no notices
    #[command(hide = true)]
    Notices {
        /// Accepted
        #[arg(long, short)]
        unacknowledged: bool,
    },
    /// Accepted: Kumiki has no notices
    #[command(hide = true, alias = "ack")]
    Acknowledge { id: Option<String> },
    /// Accepted: Kumiki sends no telemetry
    #[command(hide = true)]
    CliTelemetry {
        /// Accepted
        #[arg(long)]
        enable: bool,
        /// Accepted
        #[arg(long)]
        disable: bool,
        /// Accepted
        #[arg(long)]
        status: bool,
    },
}

pub fn run(ui: &Ui, command: &Command) -> ExitCode {
    let fact = match command {
        Command::Notices { .. } => "Kumiki has no notices.",
        Command::Acknowledge { .. } => "Kumiki has no notices, so nothing was recorded.",
        Command::CliTelemetry { .. } => "Kumiki sends no telemetry, and has no setting for it.",
    };
    ui.info(format!("{fact} For the official CLI: {}", clean(&official_line())));
    ExitCode::SUCCESS
}
