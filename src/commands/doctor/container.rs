//! The check of the program that builds images.

use std::io::ErrorKind;
use std::process::Stdio;
use std::time::Duration;

use kumiki_assembly::Assembly;
use tokio::process::Command;

use super::finding::Finding;

const TOPIC: &str = "Containers";
const TIME_LIMIT: Duration = Duration::from_secs(20);

/// A program that does not work is a problem only for an app that is known to have images.
pub async fn check(assembly: Option<&Assembly>) -> Finding {
    let program = &kumiki_platform::container_program();
    let manifests = assembly.and_then(|assembly| assembly.all_asset_manifests().ok());
    let has_images = manifests.iter().flatten().any(|manifest| !manifest.images.is_empty());
    match probe(program).await {
        Ok(()) => Finding::fine(TOPIC, format!("{program} works")),
        Err(Trouble { fact, remedy }) if has_images => Finding::problem(TOPIC, fact, remedy),
        Err(Trouble { fact, remedy }) => {
            Finding::doubt(TOPIC, fact, format!("for image assets and bundling, {remedy}"))
        }
    }
}

struct Trouble {
    fact: String,
    remedy: &'static str,
}

/// Unlike `--version`, `info` fails when there is no engine behind the program.
async fn probe(program: &str) -> Result<(), Trouble> {
    let mut command = Command::new(program);
    command.arg("info").stdin(Stdio::null()).kill_on_drop(true);
    let fact = match tokio::time::timeout(TIME_LIMIT, command.output()).await {
        Ok(Ok(output)) if output.status.success() => return Ok(()),
        Ok(Ok(output)) => {
            let complaint = String::from_utf8_lossy(&output.stderr);
            let line = complaint.lines().map(str::trim).find(|line| !line.is_empty());
            format!("`{program} info` failed: {}", line.unwrap_or(&output.status.to_string()))
        }
        Ok(Err(error)) if error.kind() == ErrorKind::NotFound => {
            let remedy = "install Docker, or name another program such as podman in CDK_DOCKER";
            return Err(Trouble { fact: format!("{program} is not found"), remedy });
        }
        Ok(Err(error)) => format!("cannot run {program}: {error}"),
        Err(_) => format!("`{program} info` gave no answer in {} s", TIME_LIMIT.as_secs()),
    };
    Err(Trouble { fact, remedy: "start its engine, and check that you may use it" })
}
