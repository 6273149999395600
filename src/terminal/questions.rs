//! What the user is shown and asked while a command runs.

use anyhow::Result;
use console::style;
use kumiki_deploy::Review;
use kumiki_diff::RiskKind;
use kumiki_toolkit::{Answer, Question};

use super::{LatestApp, Terminal, moves};
use crate::hint::Hint;
use crate::report;
use crate::ui::Ui;

pub async fn ask(terminal: &Terminal, question: Question<'_>) -> Result<Answer> {
    let ui = &terminal.ui;
    // A wrong guess hands one resource's data to another, so `--yes` is no answer to it.
    let is_guess = matches!(&question, Question::Deploy(kumiki_deploy::Question::Move(refactor))
        if refactor.proposal.moves.iter().any(|it| it.guessed));
    let (words, without_terminal) = match question {
        Question::Interrupted { can_cancel } => return after_interrupt(ui, can_cancel).await,
        Question::MfaCode(device) => {
            return ui.input(&format!("MFA code for {device}")).await.map(Answer::Text);
        }
        Question::Identifier { candidate, property, default } => {
            let if_empty = default.map_or("skip".to_owned(), |value| format!("use {value}"));
            let words = format!("{candidate}: enter {property} (empty to {if_empty}):");
            return ui.input(&words).await.map(Answer::Text);
        }
        Question::Deploy(question) => (about_deploy(terminal, question), None),
        Question::Destroy(doomed) => {
            (moves::about_destroying(ui, doomed), Some("pass --force to go ahead"))
        }
        Question::DeleteAssets(environment, inventory) => {
            let words = format!("Delete {} from {environment}?", super::gc::doomed(inventory));
            (words, Some("pass --no-confirm to delete unasked"))
        }
        Question::ImportWithoutChanges => {
            ("Import without them?".to_owned(), Some("deploy those changes first, or pass --force"))
        }
        Question::Import(candidate, identifier) => {
            let pairs: Vec<_> =
                identifier.iter().map(|(name, it)| format!("{name}={it}")).collect();
            (format!("{candidate}: import {}?", pairs.join(", ")), None)
        }
        Question::DeployChanges => ("Deploy the other changes now?".to_owned(), None),
    };
    // With `--yes` and nobody to ask, a deploy does what it would do without the offer.
    if is_guess && ui.can_confirm() && !ui.can_ask() && !terminal.display.moves_are_results {
        ui.warn(
            "nothing is moved, as only a person or `kumiki refactor --move` can settle a guess",
        );
        return Ok(Answer::No);
    }
    let answer =
        if is_guess { ui.confirm_in_person(&words).await } else { ui.confirm(&words).await };
    match (answer, without_terminal) {
        (Ok(agreed), _) => Ok(if agreed { Answer::Yes } else { Answer::No }),
        (Err(error), Some(remedy)) => Err(error.hint(remedy)),
        (Err(error), None) => Err(error),
    }
}

async fn after_interrupt(ui: &Ui, can_cancel: bool) -> Result<Answer> {
    let words = match can_cancel {
        false => "Only an update can be cancelled. [w]ait for the end, or [d]etach?",
        true => "[c]ancel the update and roll back, [w]ait for the end, or [d]etach?",
    };
    loop {
        match ui.input(words).await?.to_lowercase().as_str() {
            "c" | "cancel" if can_cancel => return Ok(Answer::Cancel),
            "w" | "wait" => return Ok(Answer::Wait),
            "d" | "detach" => return Ok(Answer::Detach),
            _ => {}
        }
    }
}

/// Shows what is at stake, and gives the question's words.
fn about_deploy(terminal: &Terminal, question: kumiki_deploy::Question<'_>) -> String {
    use kumiki_deploy::Question;

    let Terminal { ui, app, display, .. } = terminal;
    match question {
        Question::Move(refactor) => moves::about_moves(ui, refactor, display.moves_are_results),
        Question::LeaveUnmoved(refactor) => moves::about_unmoved(ui, refactor),
        Question::Orphan { stack, orphans } => moves::about_orphans(ui, stack, orphans),
        Question::Approve { reviews, again } => {
            reviews.iter().filter(|it| !it.risks.is_empty()).for_each(|it| show(ui, app, it));
            if again {
                ui.info(style("The change set shows more than was approved.").yellow());
            }
            ui.info(report::approval(reviews, ui.width()));
            match reviews {
                [review] => format!("Deploy these changes to {}?", review.stack.id),
                _ => format!("Deploy these changes to {} stacks?", reviews.len()),
            }
        }
        Question::RollBackFirst { stack, status } => {
            format!("{} failed and was left in {status}. Roll it back, and then deploy?", stack.id)
        }
        Question::EnableRollback { stack } => {
            format!(
                "{} replaces a resource, which needs rollback. Deploy with rollback on?",
                stack.id
            )
        }
    }
}

/// Shows what the approval is for: only the tables when permissions alone are at stake.
fn show(ui: &Ui, app: &LatestApp, review: &Review<'_>) {
    let broadens = |kind: &RiskKind| matches!(kind, RiskKind::Broadening(_));
    let security_only = review.risks.iter().all(|risk| broadens(&risk.kind));
    let options = report::Options { security_only, width: ui.width(), ..Default::default() };
    let app = app.stacks();
    let stack = report::Stack::new(&review.stack.id, &review.diff).within(&app);
    ui.info(report::text(&stack, &options) + "\n");
}
