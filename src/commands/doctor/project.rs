//! Checks of the project's files. The app is not run: it may build, bundle and look things up.

use std::path::Path;

use kumiki_assembly::Assembly;
use kumiki_synth::ContextFile;
use kumiki_template_app::is_template_app;

use super::finding::Finding;
use crate::settings::Settings;
use crate::trouble::{self, Trouble, nearest};

const APP: &str = "App";

pub fn check(settings: &Settings) -> Vec<Finding> {
    let mut findings = vec![settings.app.as_deref().map_or_else(no_app, app)];
    if let Err(error) = ContextFile::load(&settings.project) {
        let remedy = "mend the file, or start again with `kumiki context --clear`";
        findings.push(Finding::problem("Context", error, remedy));
    }
    if let Some(failure) = &settings.plugin_failure {
        findings.push(Finding::problem(
            "Plugins",
            failure,
            "install it in the project, or remove the setting",
        ));
    } else if let Some(plugins) = &settings.plugins {
        let names: Vec<_> = plugins.names().collect();
        findings.push(Finding::fine("Plugins", format!("loaded, with: {}", names.join(", "))));
    }
    findings
}

fn no_app() -> Finding {
    let remedy = match nearest("cdk.json").filter(|_| !Path::new("cdk.json").exists()) {
        Some(project) => format!("run this in {}", project.display()),
        None => "set `app` in cdk.json, pass --app, or start a project with `kumiki init`".into(),
    };
    Finding::problem(APP, "none is set", remedy)
}

fn app(app: &str) -> Finding {
    if Path::new(app).is_dir() {
        return match Assembly::load(app) {
            Ok(_) => Finding::fine(APP, format!("the cloud assembly in {app}")),
            Err(error) => Finding::problem(APP, error, "synthesize into that folder again"),
        };
    }
    if is_template_app(Path::new("."), app) {
        return match Path::new(app).is_file() {
            true => Finding::fine(APP, format!("the template {app}")),
            false => Finding::problem(APP, format!("{app} does not exist"), "correct `app`"),
        };
    }
    match trouble::of_command(app) {
        None => Finding::fine(APP, app),
        Some(Trouble { fact, remedy, certain }) => {
            let finding = if certain { Finding::problem } else { Finding::doubt };
            finding(APP, format!("{app}: {fact}"), remedy)
        }
    }
}
