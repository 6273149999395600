//! A deploy's errors as the user reads them: the first real cause, then the remedy.

use anyhow::anyhow;
use indexmap::IndexSet;
use kumiki_aws::{AwsError, ErrorKind};
use kumiki_deploy::{Cause, Error};
use kumiki_platform::quote;

use crate::hint::Hint;
use crate::publishing;

/// Causes after this many are most likely the same mistake again.
const MOST_CAUSES: usize = 10;

pub fn explain(error: Error) -> anyhow::Error {
    let (mut lines, mut hints) = (Vec::new(), IndexSet::new());
    match &error {
        Error::Stacks { failures, not_started } => {
            for (stack, failure) in failures {
                lines.push(format!("{stack}: {}", describe(failure)));
                hints.extend(remedy(failure, &quote(stack)));
            }
            if !not_started.is_empty() {
                lines.push(format!("not started: {}", not_started.join(", ")));
            }
        }
        other => {
            lines.push(describe(other));
            hints.extend(remedy(other, "STACK"));
        }
    }
    hints.into_iter().rev().fold(anyhow!(lines.join("\n")), Hint::hint)
}

fn describe(error: &Error) -> String {
    match error {
        Error::Failed { causes, .. } | Error::ChangeSet { causes, .. } if !causes.is_empty() => {
            let mut lines: Vec<_> = causes.iter().take(MOST_CAUSES).map(cause).collect();
            if causes.len() > MOST_CAUSES {
                lines.push(format!("and {} more", causes.len() - MOST_CAUSES));
            }
            lines.push(match error {
                Error::Failed { status, .. } => format!("the stack ended in {status}"),
                _ => "found by CloudFormation's validation; nothing was changed".to_owned(),
            });
            lines.join("\n  ")
        }
        _ => {
            let mut text = error.to_string();
            let mut source = std::error::Error::source(error);
            while let Some(cause) = source {
                if !text.contains(&cause.to_string()) {
                    text += &format!(": {cause}");
                }
                source = cause.source();
            }
            text
        }
    }
}

pub(super) fn cause(cause: &Cause) -> String {
    let Cause { name, resource_type, reason, .. } = cause;
    let place =
        cause.source.as_ref().map(|it| format!("\n    declared at {it}")).unwrap_or_default();
    format!("{name} ({resource_type}) failed: {reason}{place}")
}

/// `stack` is quoted for a shell.
fn remedy(error: &Error, stack: &str) -> Option<String> {
    Some(match error {
        Error::Aws(error) => return credentials_remedy(error),
        Error::Publish(error) => {
            return publishing::remedy(error).or_else(|| credentials_remedy(error.aws()?));
        }
        Error::MissingParameters(names) => format!("pass --parameters {}=VALUE", names.first()?),
        Error::NoBucket(environment) => format!("run `kumiki bootstrap {environment}`"),
        Error::Stuck(status) if status.is_failed_creation() => {
            format!("`kumiki deploy {stack}` deletes it and creates it again")
        }
        Error::Stuck(_) => {
            format!("remove what blocks the deletion, then run `kumiki destroy {stack}`")
        }
        Error::ExpressPaused => "deploy a fix with --express, or the last working version".into(),
        Error::Protected => "set terminationProtection to false and deploy that first".into(),
        Error::ExportInUse { .. } => {
            "select those stacks too and have them stop importing it, or keep the export with \
             `exportValue` until they do"
                .into()
        }
        Error::Failed { status, .. } if status.is_stalled_rollback() => format!(
            "mend the resource and run `kumiki rollback {stack}`, or pass over it with --orphan or \
             --force"
        ),
        Error::Failed { status, .. } if status.is_paused() => {
            format!("deploy a fix with --no-rollback, or run `kumiki rollback {stack}`")
        }
        Error::Unknown(_) => format!(
            "the operation may still be running; `kumiki attach {stack}` follows it and says how it \
             ended"
        ),
        Error::Unanswered(_) => {
            "run this on a terminal, or pass --yes; --require-approval chooses what needs approval"
                .into()
        }
        _ => return None,
    })
}

fn credentials_remedy(error: &AwsError) -> Option<String> {
    let remedy = match error.kind() {
        ErrorKind::WrongAccount => "choose that account's credentials with --profile",
        _ if error.is_credentials() => "sign in, or choose other credentials with --profile",
        _ => return None,
    };
    Some(format!("{remedy}; `kumiki doctor` shows where yours come from"))
}
