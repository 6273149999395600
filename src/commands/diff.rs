use std::process::ExitCode;

use anyhow::{Result, bail};

use crate::invocation::Invocation;

#[derive(clap::Args)]
pub struct Args {}

pub async fn run(_: &Invocation, _: Args) -> Result<ExitCode> {
    bail!("this command is not supported")
}
