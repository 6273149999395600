//! Ctrl-C during a deploy: say what goes on in AWS, and leave nothing half-made behind.

use std::pin::Pin;

use anyhow::Result;
use kumiki_deploy::{Deployer, Error, Running};
use kumiki_platform::quote;

use super::explain;
use crate::invocation::Invocation;
use crate::ui::{Ui, clean};

/// Runs a deployer's work, and afterwards removes the change sets and uploads that it left open.
/// The deployer cannot publish again.
pub async fn guarded<T>(
    cx: &Invocation,
    deployer: &Deployer,
    work: impl Future<Output = Result<T, Error>>,
) -> Result<T> {
    let _hold = cx.interrupt.hold();
    let mut work = Box::pin(work);
    let result = tokio::select! {
        biased;
        () = cx.interrupt.requested() => interrupted(cx, deployer, work.as_mut()).await,
        result = &mut work => result,
    };
    drop(work);
    deployer.clean_up().await;
    result.map_err(explain)
}

async fn interrupted<T>(
    cx: &Invocation,
    deployer: &Deployer,
    mut work: Pin<&mut impl Future<Output = Result<T, Error>>>,
) -> Result<T, Error> {
    deployer.halt();
    let running = deployer.running();
    for Running { target, .. } in &running {
        let attach = format!("kumiki attach {}", quote(&target.stack.id));
        let id = &target.stack.id;
        cx.ui.warn(clean(&format!("the operation on {id} goes on in AWS; `{attach}` follows it")));
    }
    if !running.iter().any(|it| it.ours) || !cx.interrupt.is_from_keyboard() || !cx.ui.can_ask() {
        return Err(Error::Interrupted);
    }
    let stay = tokio::select! {
        result = &mut work => return result,
        stay = choose(&cx.ui, &running) => stay,
    };
    if stay { work.await } else { Err(Error::Interrupted) }
}

/// Whether to stay and follow the operations to their end.
async fn choose(ui: &Ui, running: &[Running]) -> bool {
    let updates: Vec<_> = running.iter().filter(|it| it.can_cancel).collect();
    let question = match updates.is_empty() {
        true => "Only an update can be cancelled. [w]ait for the end, or [d]etach?",
        false => "[c]ancel the update and roll back, [w]ait for the end, or [d]etach?",
    };
    loop {
        let Ok(answer) = ui.input(question).await else { return false };
        match answer.to_lowercase().as_str() {
            "c" | "cancel" if !updates.is_empty() => break,
            "w" | "wait" => return true,
            "d" | "detach" => return false,
            _ => {}
        }
    }
    for update in updates {
        let id = clean(&update.target.stack.id);
        match update.cancel().await {
            Ok(()) => ui.info(format!("{id}: cancelling the update")),
            Err(error) => {
                let (name, region) = (&update.target.stack.name, &update.target.environment.region);
                ui.warn(clean(&format!(
                    "{id} was not cancelled: {error}\nWith other credentials, run: \
                     aws cloudformation cancel-update-stack --stack-name {name} --region {region}"
                )));
            }
        }
    }
    true
}
