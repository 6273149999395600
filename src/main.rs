//! The `kumiki` command. Only this package prints or names a flag.

mod cli;
mod commands;
mod deploying;
mod hint;
mod invocation;
mod origin;
mod remedy;
mod report;
mod scaffold;
mod settings;
mod signals;
mod terminal;
mod trouble;
mod ui;

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;

use crate::cli::{Cli, Parsed};
use crate::commands::Command;
use crate::invocation::Invocation;
use crate::settings::Settings;
use crate::ui::Ui;

fn main() -> ExitCode {
    kumiki_platform::enable_watchdog();
    kumiki_synth::enable_standby();
    let (ui, outcome) = match cli::parse(std::env::args_os().skip(1)) {
        Ok(Parsed::Run { cli, warnings }) => {
            let ui = Ui::new(&cli.global.display);
            ui.show_traces();
            warnings.into_iter().for_each(|warning| ui.warn(warning));
            (ui.clone(), run(*cli, ui))
        }
        Ok(Parsed::Done(code)) => return code,
        Err(error) => (Ui::new(&ui::Flags::default()), Err(error)),
    };
    outcome.unwrap_or_else(|error| {
        ui.report(&error);
        ExitCode::FAILURE
    })
}

fn run(cli: Cli, ui: Ui) -> Result<ExitCode> {
    let mut settings = Settings::load(cli.global, &ui)?;
    match settings.load_plugins(cli.command.uses_plugins()) {
        // `doctor` reports it among the rest.
        Err(error) if !matches!(cli.command, Command::Doctor(_)) => return Err(error),
        outcome => settings.plugin_failure = outcome.err().map(|error| format!("{error:#}")),
    }
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let outcome = runtime.block_on(async {
        let cx = Invocation::new(settings, ui);
        signals::supervise(&cx, cli.command.run(&cx)).await
    });
    // This drops the tasks that are left, which stops their children and removes their files.
    runtime.shutdown_timeout(Duration::from_secs(3));
    outcome
}
