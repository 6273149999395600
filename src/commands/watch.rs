//! `kumiki watch`, which is `deploy --watch`.

use std::process::ExitCode;

use anyhow::Result;

use crate::deploying;
use crate::invocation::Invocation;

#[derive(clap::Args)]
#[group(id = "watching")]
#[command(mut_arg("watch", |flag| flag.hide(true)))]
pub struct Args {
    #[command(flatten)]
    deploy: deploying::Args,
}

pub async fn run(cx: &Invocation, Args { mut deploy }: Args) -> Result<ExitCode> {
    deploy.watch = true;
    deploying::run(cx, deploy).await
}
