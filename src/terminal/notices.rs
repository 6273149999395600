//! The toolkit's notices, each at its level and with its remedy.

use console::style;
use kumiki_aws::timestamp;
use kumiki_platform::quote;
use kumiki_toolkit::{LogLine, Notice};
use serde_json::json;

use super::Logs;
use crate::report::inspection::VERSION;
use crate::ui::{Ui, clean};

pub fn show(ui: &Ui, notice: &Notice<'_>) {
    let fact = clean(&notice.to_string());
    match notice {
        Notice::NoStacks
        | Notice::Cancelling(_)
        | Notice::Importing(..)
        | Notice::NotInMapping(_)
        | Notice::NotImported(_) => ui.info(fact),
        // On stderr even in CI, since stdout may be a template on its way to a file.
        Notice::FindingLookups
        | Notice::ValidatingLate
        | Notice::TryingFlags(_)
        | Notice::IncludedStacks { .. }
        | Notice::StagesLeftOut(_)
        | Notice::NoTransforms
        | Notice::RunningMacro { .. }
        | Notice::HostedTransform(_) => ui.alert(fact),
        Notice::Watching => ui.info(style(format!("{fact} Press Ctrl-C to stop.")).dim()),
        Notice::Changed(_) => ui.info(format!("\n{}", style(fact).bold())),
        Notice::QuotedFeatureFlag(key) => {
            ui.warn(fact);
            ui.hint(clean(&format!(
                "to turn it off, write \"{key}\": false under `context` in cdk.json"
            )));
        }
        Notice::Unmatched { problems, catalogue } => {
            problems.iter().for_each(|problem| ui.warn(clean(problem)));
            ui.hint(clean(catalogue));
        }
        Notice::StillRunning(operation) => {
            let stack = clean(&quote(&operation.target.stack.id));
            ui.warn(format!("{fact}; `kumiki attach {stack}` follows it"));
        }
        Notice::NotCancelled { update, .. } => {
            let (name, region) = (&update.target.stack.name, &update.target.environment.region);
            let line = format!(
                "aws cloudformation cancel-update-stack --stack-name {name} --region {region}"
            );
            ui.warn(format!("{fact}\nWith other credentials, run: {}", clean(&line)));
        }
        Notice::Removed(stack) => {
            let line = crate::remedy::command_line(&["destroy", "--removed", &stack.name]);
            ui.warn(format!("{fact}; `{}` deletes it", clean(&line)));
        }
        Notice::SamConfigLeftOut { .. } => {
            ui.warn(fact);
            ui.hint("--config-env default uses the file all the same, and --no-sam-config ends this warning");
        }
        Notice::UnknownIdentifier(_) => ui.warn(format!("{fact}; give it in --resource-mapping")),
        Notice::StandInAccount(_) => ui.warn(format!("{fact}; name it with --account")),
        _ => ui.warn(fact),
    }
}

pub fn log_line(ui: &Ui, destination: Logs, line: &LogLine) {
    let LogLine { construct, group, time, message } = line;
    let text = |time: String| {
        format!("{} {} {}", style(time).dim(), style(clean(construct)).cyan(), clean(message))
    };
    let printed = match destination {
        Logs::Progress => return ui.info(text(super::time_of_day(time.unsigned_abs() / 1000))),
        Logs::Results => ui.out_styled(text(timestamp(time / 1000 * 1000))),
        Logs::Json => ui.out(json!({
            "version": VERSION, "time": timestamp(*time), "construct": construct, "group": group, "message": message,
        })),
    };
    printed.unwrap_or_else(|error| ui.report(&error));
    // `logs` holds no lock and no file by now, and would otherwise follow for ever.
    if ui.has_lost_reader() {
        std::process::exit(0);
    }
}
