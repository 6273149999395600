//! `kumiki logs`.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use kumiki_toolkit::LogsRequest;

use crate::invocation::Invocation;
use crate::terminal::{Display, Logs};

const UNITS: [(char, u64); 4] = [('s', 1), ('m', 60), ('h', 3600), ('d', 86_400)];

#[derive(clap::Args)]
pub struct Args {
    /// A stack, or a construct's path or id [default: every stack]
    construct: Option<String>,
    /// Keep printing new lines as they arrive
    #[arg(long, short)]
    follow: bool,
    /// How far back to begin, such as 30s, 15m, 2h or 1d
    #[arg(long, value_name = "TIME", default_value = "10m", value_parser = span)]
    since: Duration,
    /// Print each log line as a line of JSON
    #[arg(long, short)]
    json: bool,
}

fn span(text: &str) -> Result<Duration, &'static str> {
    let seconds = UNITS.iter().find_map(|(unit, seconds)| {
        text.strip_suffix(*unit)?.parse::<u64>().ok()?.checked_mul(*seconds)
    });
    seconds.map(Duration::from_secs).ok_or("expected a time such as 30s, 15m, 2h or 1d")
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let Args { construct, follow, since, json } = args;
    let display =
        Display { logs: if json { Logs::Json } else { Logs::Results }, ..Display::default() };
    cx.toolkit_with(None, display)?.logs(&LogsRequest { construct, since, follow }).await?;
    Ok(ExitCode::SUCCESS)
}
