//! The SAM CLI's configuration, below the flags and `cdk.json`.

use std::path::Path;

use anyhow::{Result, ensure};
use kumiki_template_app::SamConfig;

use super::flags::AppFlags;
use crate::cli::variables::value_of;
use crate::ui::{Ui, clean};

/// The configuration of the app's `template`, if the app is one.
pub fn load(
    flags: &AppFlags,
    project: &Path,
    template: Option<&str>,
    ui: &Ui,
) -> Result<Option<SamConfig>> {
    let (file, environment) = (flags.config_file.as_deref(), flags.config_env.as_deref());
    let Some(template) = template.filter(|_| flags.sam_config) else {
        ensure!(
            file.is_none() && environment.is_none(),
            "--config-env and --config-file need a template file as the app, and cannot be used with --no-sam-config"
        );
        return Ok(None);
    };
    let found = SamConfig::find(project, &project.join(template), file, environment)?;
    if let Some(sam) = found.as_ref().filter(|sam| !sam.other_environments.is_empty()) {
        let (file, others) = (sam.file.display(), clean(&sam.other_environments.join(", ")));
        ui.warn(format!(
            "{file} is not used, as it has no default environment; --config-env takes {others}"
        ));
        return Ok(None);
    }
    Ok(found)
}

/// The file's profile. Credentials that the environment chooses win over a file that nobody named,
/// since a CI job has those and no profile.
pub fn profile(sam: &SamConfig, ui: &Ui) -> Option<String> {
    let profile = sam.profile.clone()?;
    let chosen =
        ["AWS_PROFILE", "AWS_DEFAULT_PROFILE", "AWS_ACCESS_KEY_ID", "AWS_WEB_IDENTITY_TOKEN_FILE"];
    let chosen = chosen.into_iter().find_map(|name| Some((name, value_of(name)?)));
    match chosen.filter(|(_, value)| !sam.was_asked_for && *value != *profile) {
        None => Some(profile),
        Some((name, _)) => {
            let (file, profile) = (sam.file.display(), clean(&profile));
            ui.warn(format!("{name} is used in place of the profile {profile} that {file} names"));
            None
        }
    }
}
