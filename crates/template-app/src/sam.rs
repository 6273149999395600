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
    /// The file's environments, if it has none by the usual name and so says nothing.
    pub other_environments: Vec<String>,
    environment: String,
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

        let is_usual = DEFAULT_TEMPLATES.iter().any(|name| template.ends_with(name));
        let document = match read_settings(&file) {
            Err(_) if !(was_asked_for || is_usual) => return Ok(None),
            document => document?,
        };
        let name = environment.unwrap_or(DEFAULT_ENVIRONMENT);
        let invalid = |problem| Error::Settings { file: file.clone(), problem };
        if !document[name].is_object() {
            let others = entries(&document).iter().filter(|(_, it)| it.is_object());
            let other_environments: Vec<_> = others.map(|(name, _)| name.clone()).collect();
            if was_asked_for {
                let known = other_environments.join(", ");
                return Err(invalid(format!("there is no environment {name}; it has: {known}")));
            }
            return Ok(is_usual.then(|| Self { file, other_environments, ..Self::default() }));
        }

        let folder = file.with_file_name("");
        let named = ["template_file", "template"]
            .iter()
            .find_map(|key| setting(&document[name], key).as_str());
        let is_its_template = match named {
            Some(named) if !is_built => is_same_file(&folder.join(named), template),
            _ => is_usual && is_same_file(&folder, home),
        };
        let found = (was_asked_for || is_its_template).then(|| Self::of(&document, name, file));
        Ok(found.transpose()?.map(|config| Self { was_asked_for, ..config }))
    }

    /// With the parameters, tags and topics that the file has now. Its other settings choose the
    /// stack and the credentials, once for the whole command.
    pub fn read_again(&self) -> Result<Self, Error> {
        let now = Self::of(&read_settings(&self.file)?, &self.environment, self.file.clone())?;
        let Self { parameters, tags, notification_arns, .. } = now;
        Ok(Self { parameters, tags, notification_arns, ..self.clone() })
    }

    fn of(document: &Value, environment: &str, file: PathBuf) -> Result<Self, Error> {
        let setting = |key| setting(&document[environment], key);
        let text = |key| scalar_text(setting(key)).filter(|text| !text.is_empty());
        Ok(Self {
            stack_name: text("stack_name"),
            region: text("region"),
            profile: text("profile"),
            role_arn: text("role_arn"),
            parameters: SamValues::read(setting("parameter_overrides"), Kind::Parameters, &file)?,
            tags: SamValues::read(setting("tags"), Kind::Tags, &file)?,
            notification_arns: match setting("notification_arns") {
                Value::Array(arns) => Some(arns.iter().filter_map(scalar_text).collect()),
                other => {
                    other.as_str().map(|it| it.split_whitespace().map(str::to_owned).collect())
                }
            },
            environment: environment.to_owned(),
            file,
            ..Self::default()
        })
    }
}

fn setting<'a>(environment: &'a Value, key: &str) -> &'a Value {
    let mut tables = ["deploy", "global"].into_iter().map(|it| &environment[it]["parameters"]);
    tables.find_map(|table| table.get(key)).unwrap_or(&Value::Null)
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}
