//! `kumiki orphan`.

use std::process::ExitCode;

use anyhow::Result;
use kumiki_deploy::Request;

use crate::invocation::Invocation;
use crate::remedy::command_line;
use crate::ui::clean;

#[derive(clap::Args)]
pub struct Args {
    /// Construct paths in one stack, such as Shop/Orders
    #[arg(value_name = "PATHS", required = true)]
    paths: Vec<String>,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let request = Request { role_arn: cx.settings.role_arn.clone(), ..Request::default() };
    let (stack, orphans) = Box::pin(cx.toolkit()?.orphan(&args.paths, &request)).await?;
    for (resource, physical_id) in &orphans.resources {
        cx.ui.success(clean(&format!(
            "{resource} has left its stack, and remains as {physical_id}"
        )));
    }
    cx.ui.hint("a deploy creates anew whatever the app still declares; remove it, or import it");
    if !orphans.identifiers.is_empty() {
        let mapping = serde_json::to_string(&orphans.identifiers)?;
        let line = command_line(&["import", &stack.id, "--resource-mapping-inline", &mapping]);
        cx.ui.hint(clean(&format!("with the same logical ids, that is: {line}")));
    }
    Ok(ExitCode::SUCCESS)
}
