//! Remedies for a stack that failed.

use kumiki_deploy::Error;
use kumiki_platform::quote;

use super::{of_credentials, of_publishing};

pub(super) fn of(error: &Error) -> Vec<String> {
    match error {
        Error::Stacks { failures, .. } => {
            failures.iter().filter_map(|(stack, failure)| remedy(failure, &quote(stack))).collect()
        }
        Error::Unmoved(unmoved) => super::moves::of(unmoved),
        other => Vec::from_iter(remedy(other, "STACK")),
    }
}

/// `stack` is quoted for a shell.
fn remedy(error: &Error, stack: &str) -> Option<String> {
    Some(match error {
        Error::Aws(error) => return of_credentials(error),
        Error::Publish(error) => {
            return of_publishing(error).or_else(|| of_credentials(error.aws()?));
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
        Error::WillFail(_) => "if you know better, pass --accept-risk will-fail:PATH".into(),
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
        Error::Busy(_) => format!("`kumiki attach {stack}` follows it"),
        Error::Unknown { token: Some(token), .. } => format!(
            "the operation may still be running; `kumiki attach {stack}` follows it and says how it \
             ended (on another machine, add --operation {token})"
        ),
        Error::Unknown { token: None, .. } | Error::NeverBegan => {
            "run the command again that was to make the change".into()
        }
        Error::StillSwapped(cause) => match **cause {
            Error::NotUndone(_) => "deploy with --revert-drift".into(),
            _ => return remedy(cause, stack).or(Some("deploy again to undo them".into())),
        },
        Error::ImportChangesMore(_) => {
            "deploy the stack without the new resources first, then import them".into()
        }
        Error::TextLost(_) => "deploy or undo that change first, without the new resources".into(),
        Error::RefactorDenied(_) => {
            "the deploy role may refactor from bootstrap version 28 on; `kumiki bootstrap` upgrades it".into()
        }
        Error::RefactorRefused(_) => {
            "`kumiki orphan` and `kumiki import` keep a resource without a refactor".into()
        }
        Error::ChangedMeanwhile | Error::NotOrphaned(_) => "run the command again".into(),
        Error::Unanswered(_) => {
            "run this on a terminal, or pass --yes; --require-approval chooses what needs approval"
                .into()
        }
        _ => return None,
    })
}
