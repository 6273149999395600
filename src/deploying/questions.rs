//! What the user is shown and asked before a risky step.

use console::style;
use kumiki_deploy::{Question, Review, Unanswered};
use kumiki_diff::RiskKind;

use crate::report;
use crate::ui::{Ui, clean};

pub async fn ask(ui: &Ui, question: Question<'_>) -> Result<bool, Unanswered> {
    let words = match question {
        Question::Approve { reviews, again } => {
            if again {
                ui.info(style("The change set shows more than was approved.").yellow());
            }
            reviews.iter().for_each(|review| show(ui, review));
            let names: Vec<_> = reviews.iter().map(|review| review.stack.id.as_str()).collect();
            format!("Deploy these changes to {}?", names.join(", "))
        }
        Question::RollBackFirst { stack, status } => {
            format!("{} is paused in {status}. Roll it back, and then deploy?", stack.id)
        }
        Question::EnableRollback { stack } => {
            format!(
                "{} replaces a resource, which needs rollback. Deploy with rollback on?",
                stack.id
            )
        }
    };
    ui.confirm(&words).await.map_err(|error| Unanswered(error.to_string()))
}

/// Shows what the approval is for: only the tables when permissions alone are at stake.
fn show(ui: &Ui, review: &Review<'_>) {
    let broadens = |kind: &RiskKind| matches!(kind, RiskKind::Broadening(_));
    let security_only = review.risks.iter().all(|risk| broadens(&risk.kind));
    let options = report::Options { security_only, ..report::Options::default() };
    ui.info(report::text(&report::Stack::new(&review.stack.id, review.diff), &options));

    let mut reasons = report::risk_lines(review.diff, &review.risks);
    if review.risks.iter().any(|risk| broadens(&risk.kind)) {
        reasons.push("permissions or network rules are broadened".to_owned());
    }
    for reason in reasons {
        ui.info(format!("{} {}: {reason}", style("!").yellow().bold(), clean(&review.stack.id)));
    }
}
