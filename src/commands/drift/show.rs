//! Printing what drift detection found.

use std::fmt;

use console::style;
use kumiki_assembly::ConstructPaths;

use super::detect::{Difference, Findings, State};
use crate::ui::{Ui, clean};

/// The resources of every stack shown so far.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub drifted: usize,
    pub unchecked: usize,
    /// Stacks that CloudFormation could not check, wholly or in part.
    pub failures: usize,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Resources with drift: {}", self.drifted)?;
        if self.unchecked > 0 {
            write!(f, " ({} not checked)", self.unchecked)?;
        }
        if self.failures > 0 {
            write!(f, "; stacks whose check failed: {}", self.failures)?;
        }
        Ok(())
    }
}

/// Prints one stack's resources, with those of its nested stacks among them.
pub fn show(ui: &Ui, findings: &Findings, paths: Option<&ConstructPaths>, tally: &mut Tally) {
    for resource in &findings.resources {
        let id = &resource.logical_id;
        let name = match paths.and_then(|paths| paths.get(id)) {
            Some(construct) => format!("{} ({id})", construct.path.trim_end_matches("/Resource")),
            None => id.clone(),
        };
        let name = clean(&format!("{} {name}", resource.resource_type));
        match &resource.state {
            State::InSync => ui.debug(format!("[=] {name} is in sync")),
            State::Modified(differences) => {
                tally.drifted += 1;
                ui.info(format!("{} {name}", style("[~]").yellow()));
                for difference in differences {
                    ui.info(describe(difference));
                }
            }
            State::Deleted => {
                tally.drifted += 1;
                ui.info(format!("{} {name} was deleted", style("[-]").red()));
            }
            State::Unsupported if resource.nested.is_some() => {}
            State::Unsupported => {
                tally.unchecked += 1;
                ui.debug(format!("[?] {name} was not checked"));
            }
            State::Unknown(reason) => {
                tally.unchecked += 1;
                ui.warn(format!("{name} could not be checked: {}", clean(reason)));
            }
        }
        if let Some(nested) = &resource.nested {
            show(ui, nested, paths.and_then(|paths| paths.nested(id)), tally);
        }
    }
    if let Some(reason) = &findings.failure {
        tally.failures += 1;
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
