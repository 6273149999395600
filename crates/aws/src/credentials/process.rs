//! Runs a profile's `credential_process`.
//!
//! The SDK's version captures the program's error stream, which hides its prompts.

use std::process::Stdio;

use aws_credential_types::Credentials;
use kumiki_platform::ProcessTree;
use serde_json::Value;

use crate::AwsError;

/// Neither the command nor its output is ever quoted, since both may hold secrets.
pub(super) async fn run(command: String) -> Result<Credentials, AwsError> {
    let failed = |problem: String| AwsError::credentials(format!("credential_process {problem}"));
    let mut shell = tokio::process::Command::from(kumiki_platform::shell(&command));
    let child = shell.stdout(Stdio::piped()).spawn();
    let child = child.map_err(|error| failed(format!("did not start: {error}")))?;
    let pid = child.id();
    // This holds the child, and so is dropped after the guard.
    let output = std::pin::pin!(child.wait_with_output());
    let tree = ProcessTree::of(pid);
    let output = output.await;
    tree.release();
    let output = output.map_err(|error| failed(format!("could not be read: {error}")))?;
    if !output.status.success() {
        return Err(failed(format!("failed ({})", output.status)));
    }
    parse(&String::from_utf8_lossy(&output.stdout)).map_err(|problem| failed(problem.to_owned()))
}

fn parse(output: &str) -> Result<Credentials, &'static str> {
    let answer: Value = serde_json::from_str(output.trim_start_matches('\u{feff}'))
        .map_err(|_| "printed something other than JSON")?;
    if answer["Version"] != 1 {
        return Err("must print \"Version\": 1");
    }
    let text = |name: &str| answer[name].as_str().filter(|text| !text.is_empty());
    let id = text("AccessKeyId").ok_or("printed no AccessKeyId")?;
    let secret = text("SecretAccessKey").ok_or("printed no SecretAccessKey")?;
    let expiry = text("Expiration").map(|time| {
        crate::time::parse(time)
            .ok_or("printed an Expiration that is not like 2030-01-31T12:00:00Z")
    });
    let token = text("SessionToken").map(str::to_owned);
    Ok(Credentials::new(id, secret, token, expiry.transpose()?, "credential_process"))
}
