//! Printing what drift detection found.

use anyhow::Result;
use console::style;
use kumiki_assembly::{ConstructPaths, Stack};
use kumiki_toolkit::{Difference, Drift, DriftState};

use crate::ui::{Ui, clean};

pub fn show(ui: &Ui, stack: &Stack, found: &Result<Drift>) {
    match found {
        Ok(drift) => {
            ui.info(format!("Stack {}", style(clean(&stack.display_name())).bold()));
            resources(ui, drift, stack.construct_paths().ok());
            if drift.drifted() + drift.failures() == 0 {
                let gap = match drift.unchecked() {
                    0 => String::new(),
                    count => format!(" ({count} not checked)"),
                };
                ui.info(format!("{}{gap}", style("No drift detected").green()));
            }
        }
        Err(error) => ui.report(error),
    }
    ui.info("");
}

/// Prints one stack's resources, with those of its nested stacks among them.
fn resources(ui: &Ui, drift: &Drift, paths: Option<&ConstructPaths>) {
    for resource in &drift.resources {
        let id = &resource.logical_id;
        let name = match paths.and_then(|paths| paths.get(id)) {
            Some(construct) => format!("{} ({id})", construct.path.trim_end_matches("/Resource")),
            None => id.clone(),
        };
        let name = clean(&format!("{} {name}", resource.resource_type));
        match &resource.state {
            DriftState::InSync => ui.debug(format!("[=] {name} is in sync")),
            DriftState::Modified(differences) => {
                ui.info(format!("{} {name}", style("[~]").yellow()));
                for difference in differences {
                    ui.info(describe(difference));
                }
            }
            DriftState::Deleted => {
                ui.info(format!("{} {name} was deleted", style("[-]").red()));
            }
            DriftState::Unsupported if resource.nested.is_some() => {}
            DriftState::Unsupported => {
                ui.debug(format!("[?] {name} was not checked"));
            }
            DriftState::Unknown(reason) => {
                ui.warn(format!("{name} could not be checked: {}", clean(reason)));
            }
        }
        if let Some(nested) = &resource.nested {
            resources(ui, nested, paths.and_then(|paths| paths.nested(id)));
        }
    }
    if let Some(reason) = &drift.failure {
        ui.error(format!("drift detection did not finish: {}", clean(reason)));
    }
}

fn describe(difference: &Difference) -> String {
    let side = |value: &Option<String>| value.as_deref().map_or("nothing".to_owned(), clean);
    format!(
        "    {}: expected {}, found {}",
        clean(&difference.path),
        style(side(&difference.expected)).red(),
        style(side(&difference.actual)).green(),
    )
}
