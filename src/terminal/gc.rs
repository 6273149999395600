//! What `gc` found and did.

use indicatif::HumanBytes;
use kumiki_aws::Environment;
use kumiki_gc::{Inventory, Verdict};
use kumiki_toolkit::GcStep;

use crate::ui::{Ui, clean};

pub fn show(ui: &Ui, environment: &Environment, step: GcStep<'_>) {
    match step {
        GcStep::Looking => {
            ui.info(format!("Looking for unused assets in {}", clean(&environment.to_string())))
        }
        GcStep::Found(inventory) => summarize(ui, inventory),
        GcStep::Listed(inventory) => print(ui, inventory).unwrap_or_else(|error| ui.report(&error)),
        GcStep::Tagged(inventory) => {
            if let Some(tagged) = amount(inventory, &[Verdict::Tag]) {
                ui.success(format!("Tagged {tagged} as unused"));
            }
        }
        GcStep::Deleted(inventory) => ui.success(format!("Deleted {}", doomed(inventory))),
    }
}

/// The amount that is to be deleted.
pub fn doomed(inventory: &Inventory) -> String {
    amount(inventory, &[Verdict::Delete]).unwrap_or_else(|| "nothing".to_owned())
}

fn summarize(ui: &Ui, inventory: &Inventory) {
    let groups: [(&str, &[Verdict]); 4] = [
        ("in use", &[Verdict::InUse, Verdict::Untag]),
        ("unused, but new", &[Verdict::TooNew]),
        ("unused, within the rollback buffer", &[Verdict::Tag, Verdict::Wait]),
        ("unused", &[Verdict::Delete]),
    ];
    for (label, verdicts) in groups {
        if let Some(amount) = amount(inventory, verdicts) {
            ui.info(format!("  {label}: {amount}"));
        }
    }
    if inventory.findings.is_empty() {
        ui.info("  there are no assets");
    }
}

fn print(ui: &Ui, inventory: &Inventory) -> anyhow::Result<()> {
    for finding in &inventory.findings {
        let is_unused = matches!(finding.verdict, Verdict::Tag | Verdict::Wait | Verdict::Delete);
        if is_unused && !ui.prints_document() {
            ui.out(clean(&finding.name))?;
        }
    }
    if !inventory.updating.is_empty() {
        let stacks = clean(&inventory.updating.join(", "));
        ui.warn(format!("a rollback could still need some of these: {stacks}"));
    }
    Ok(())
}

/// Such as `3 objects and 1 image (20 MiB)`; `None` when there are none.
fn amount(inventory: &Inventory, verdicts: &[Verdict]) -> Option<String> {
    let found: Vec<_> = verdicts.iter().flat_map(|verdict| inventory.with(*verdict)).collect();
    let images = found.iter().filter(|finding| finding.is_image()).count();
    let counts = [(found.len() - images, "object"), (images, "image")];
    let parts = counts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|&(count, noun)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" }));
    let size = HumanBytes(found.iter().map(|finding| finding.size).sum());
    (!found.is_empty()).then(|| format!("{} ({size})", parts.collect::<Vec<_>>().join(" and ")))
}
