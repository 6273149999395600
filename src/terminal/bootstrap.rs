//! What bootstrapping is about to grant.

use console::style;
use kumiki_aws::Environment;
use kumiki_bootstrap::{Access, Prepared};

use crate::ui::{Ui, clean};

pub fn show(ui: &Ui, environment: &Environment, prepared: &Prepared) {
    let name = clean(&environment.to_string());
    match prepared {
        Prepared::Deploy(update) => {
            ui.info(format!("Bootstrapping {}", style(&name).bold()));
            show_access(ui, &update.access);
            for caution in &update.cautions {
                ui.warn(format!("{name}: {}", clean(&caution.to_string())));
            }
        }
        Prepared::Keep(refusal) => {
            ui.warn(format!("{name} is left as it is: {}", clean(&refusal.to_string())));
            ui.hint("--force overwrites it");
        }
    }
}

fn show_access(ui: &Ui, access: &Access) {
    let default_policy = "AdministratorAccess (--cloudformation-execution-policies narrows it)";
    for (label, list, if_empty) in [
        ("Other accounts that may deploy", &access.deployers, "none"),
        ("Other accounts that may look up", &access.readers, "none"),
        ("CloudFormation deploys with", &access.execution_policies, default_policy),
    ] {
        let list = if list.is_empty() { if_empty.to_owned() } else { clean(&list.join(", ")) };
        ui.info(format!("  {label}: {list}"));
    }
}
