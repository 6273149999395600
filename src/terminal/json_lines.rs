//! `--progress json`: a line of JSON on stdout for each event. docs/running.md has the shape.

use std::time::SystemTime;

use kumiki_assembly::Stack;
use kumiki_deploy::{Cause, Ending, Error, Event as StackEvent, Step, SwapStep};
use kumiki_toolkit::Event;
use serde_json::{Map, Value, json};

use super::tally::Fate;
use crate::report::inspection::{self, VERSION};
use crate::ui::Ui;

pub fn show(ui: &Ui, event: &Event<'_>) {
    match event {
        Event::Deploying(stacks) => {
            print(
                ui,
                "start",
                json!({ "stacks": stacks.iter().map(|it| it.id.as_str()).collect::<Value>() }),
            );
        }
        Event::Asset(kumiki_publish::Event {
            task,
            step: kumiki_publish::Step::Published(bytes),
        }) => {
            print(
                ui,
                "asset",
                json!({ "asset": task.asset, "destination": task.destination, "bytes": bytes }),
            );
        }
        Event::Stack(stack, event) => of_stack(ui, stack, event),
        _ => {}
    }
}

fn of_stack(ui: &Ui, stack: &Stack, event: &StackEvent<'_>) {
    let (kind, mut fields) = match event {
        StackEvent::Step(Step::Idle) => return,
        StackEvent::Step(step) => ("step", json!({ "step": step_name(step) })),
        StackEvent::Resource(event) => ("resource", inspection::event(event)),
        StackEvent::Warning(warning) => {
            ("warning", json!({ "message": super::stacks::words(stack, warning) }))
        }
        StackEvent::Swap { swap, undoing, step } => {
            let error =
                if let SwapStep::Failed(error) = step { Some(error.to_string()) } else { None };
            ("hotswap", json!({ "resource": swap.to_string(), "undoing": undoing, "error": error }))
        }
        StackEvent::Finished(outcome) => {
            let change_set =
                if let Ending::Prepared(arn) = &outcome.ending { Some(arn) } else { None };
            let left_over: Vec<_> = match &outcome.ending {
                Ending::Hotswapped(hotswap) => {
                    hotswap.leftovers.iter().map(ToString::to_string).collect()
                }
                _ => Vec::new(),
            };
            let result = Fate::of(outcome).words().1;
            (
                "finished",
                json!({ "result": result, "arn": outcome.arn, "changeSet": change_set, "leftOver": left_over, "outputs": outcome.outputs }),
            )
        }
        _ => return,
    };
    fields["stack"] = stack.id.as_str().into();
    print(ui, kind, fields);
}

/// The last lines: one for each stack that failed, and the summary.
pub fn conclude(ui: &Ui, error: Option<&anyhow::Error>, fates: Vec<(Fate, Vec<String>)>) {
    if let Some(Error::Stacks { failures, .. }) = error.and_then(anyhow::Error::downcast_ref) {
        for (stack, failure) in failures {
            let causes: Value = match failure {
                Error::Failed { causes, .. } | Error::ChangeSet { causes, .. } => {
                    causes.iter().map(cause).collect()
                }
                _ => json!([]),
            };
            print(
                ui,
                "failed",
                json!({ "stack": stack, "message": failure.to_string(), "causes": causes }),
            );
        }
    }
    let mut fields =
        json!({ "success": error.is_none(), "error": error.map(|it| format!("{it:#}")) });
    fates.into_iter().for_each(|(fate, ids)| fields[fate.words().1] = ids.into());
    print(ui, "summary", fields);
}

fn cause(cause: &Cause) -> Value {
    let evidence = cause
        .evidence
        .iter()
        .map(|it| json!({ "title": it.title, "lines": it.lines, "link": it.link }));
    json!({
        "construct": cause.name,
        "logicalId": cause.logical_id,
        "resourceType": cause.resource_type,
        "reason": cause.reason,
        "source": cause.source,
        "evidence": evidence.collect::<Value>(),
    })
}

fn step_name(step: &Step) -> &'static str {
    match step {
        Step::Waiting(_) | Step::Idle => "waiting",
        Step::KeepingExports(_) => "keeping-exports",
        Step::DeletingFailedCreation => "deleting-failed-creation",
        Step::CreatingChangeSet => "creating-change-set",
        Step::Creating { .. } => "creating",
        Step::Updating { .. } => "updating",
        Step::Deleting => "deleting",
        Step::RollingBack => "rolling-back",
    }
}

fn print(ui: &Ui, kind: &str, fields: Value) {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as i64;
    let mut line = Map::new();
    line.insert("version".into(), VERSION.into());
    line.insert("type".into(), kind.into());
    line.insert("time".into(), kumiki_aws::timestamp(now).into());
    line.extend(fields.as_object().cloned().unwrap_or_default());
    if let Err(error) = ui.out(Value::from(line)) {
        ui.warn(format!("{error:#}"));
    }
}
