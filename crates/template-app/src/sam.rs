//! The SAM CLI's configuration file, as far as it says which stack a template is, and its settings.

use std::path::{Path, PathBuf};

use kumiki_template::{entries, scalar_text};
use serde_json::Value;

use crate::Error;
use crate::values::{Kind, SamValues, Values, read_settings};

const FILE_NAMES: [&str; 4] =
    ["samconfig.toml", "samconfig.yaml", "samconfig.yml", "samconfig.json"];
const DEFAULT_TEMPLATES: [&str; 3] = ["template.yaml", "template.yml", "template.json"];
const DEFAULT_ENVIRONMENT: &str = "default";
const BUILD_FOLDER: &str = ".aws-sam/build";

/// What one environment of the file says for `sam deploy`.
#[derive(Clone, Debug, Default)]
pub struct SamConfig {
    pub file: PathBuf,
    /// Whether the user named the file or the environment.
    pub was_asked_for: bool,
    pub stack_name: Option<String>,
    pub region: Option<String>,
    pub profile: Option<String>,
    pub role_arn: Option<String>,
    pub parameters: Values,
    pub tags: Values,
    pub notification_arns: Option<Vec<String>>,
}

impl SamConfig {
    /// Reads the file that was named, else the one beside `template` or in `project`. Unless it was
    /// asked for, a file counts only for the template that `sam deploy` would take with it.
    pub fn find(
        project: &Path,
        template: &Path,
        file: Option<&Path>,
        environment: Option<&str>,
    ) -> Result<Option<Self>, Error> {
        let was_asked_for = file.is_some() || environment.is_some();
        let beside = template.parent().unwrap_or(project);
        let is_built = beside.ends_with(BUILD_FOLDER);
        let home = beside.ancestors().nth(if is_built { 2 } else { 0 }).unwrap_or(project);
        let mut usual =
            [home, project].into_iter().flat_map(|it| FILE_NAMES.map(|name| it.join(name)));
        let Some(file) = file.map(|it| project.join(it)).or_else(|| usual.find(|it| it.is_file()))
        else {
            return if was_asked_for { Err(Error::NoSamConfig(home.to_owned())) } else { Ok(None) };
        };

        let document = read_settings(&file)?;
        let name = environment.unwrap_or(DEFAULT_ENVIRONMENT);
        let invalid = |problem| Error::Settings { file: file.clone(), problem };
        if !document[name].is_object() {
            let others = entries(&document).iter().filter(|(_, it)| it.is_object());
            let others: Vec<_> = others.map(|(name, _)| name.as_str()).collect();
            let problem = format!("there is no environment {name}; it has: {}", others.join(", "));
            return if was_asked_for { Err(invalid(problem)) } else { Ok(None) };
        }
        let setting = |key: &str| {
            let mut tables =
                ["deploy", "global"].into_iter().map(|it| &document[name][it]["parameters"]);
            tables.find_map(|table| table.get(key)).unwrap_or(&Value::Null)
        };
        let text = |key| scalar_text(setting(key)).filter(|text| !text.is_empty());

        let folder = file.with_file_name("");
        let is_usual = DEFAULT_TEMPLATES.iter().any(|name| template.ends_with(name));
        let is_its_template = match text("template_file").or_else(|| text("template")) {
            Some(named) if !is_built => is_same_file(&folder.join(named), template),
            _ => is_usual && is_same_file(&folder, home),
        };
        if !(was_asked_for || is_its_template) {
            return Ok(None);
        }
        let topics = match setting("notification_arns") {
            Value::Array(arns) => Some(arns.iter().filter_map(scalar_text).collect()),
            other => other.as_str().map(|it| it.split_whitespace().map(str::to_owned).collect()),
        };
        Ok(Some(Self {
            was_asked_for,
            stack_name: text("stack_name"),
            region: text("region"),
            profile: text("profile"),
            role_arn: text("role_arn"),
            parameters: SamValues::read(setting("parameter_overrides"), Kind::Parameters, &file)?,
            tags: SamValues::read(setting("tags"), Kind::Tags, &file)?,
            notification_arns: topics,
            file,
        }))
    }
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}
