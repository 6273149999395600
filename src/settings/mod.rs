//! Flags, their variables and settings files, merged once.

mod files;
mod flags;
mod gate;
mod project;
mod sam;

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use indexmap::IndexMap;
use kumiki_template_app::{Kind, SamConfig, read_values};
use kumiki_toolkit::Plugins;
use serde::Deserialize;
use serde_json::{Map, Value};

pub use self::files::Files;
pub use self::flags::GlobalFlags;
use crate::cli::variables;
use crate::hint::Hint;
use crate::ui::{Ui, clean};

/// What applies to every command. A command reads its own keys from [`Settings::files`].
pub struct Settings {
    /// The absolute path of the working directory.
    pub project: PathBuf,
    pub app: Option<String>,
    /// The `app` of the settings files, whatever `--app` says.
    pub own_app: Option<String>,
    pub build: Option<String>,
    /// As written, since the app is given it that way.
    pub output: PathBuf,
    pub stack_name: Option<String>,
    /// Without what a flag or `cdk.json` overrides.
    pub sam: Option<SamConfig>,
    /// The `--cache` flag alone; the file's side is the key `kumiki.cache`.
    pub cache: Option<bool>,
    pub standby: Option<bool>,
    pub lookups: bool,
    pub staging: bool,
    pub path_metadata: bool,
    pub asset_metadata: bool,
    pub version_reporting: bool,
    pub strict: bool,
    pub ignore_errors: bool,
    pub debug_app: bool,

    /// Context from `--context`.
    pub flag_context: Map<String, Value>,
    /// Context from `cdk.json`.
    pub project_context: Map<String, Value>,
    /// Context from `~/.cdk.json`.
    pub user_context: Map<String, Value>,

    pub profile: Option<String>,
    pub region: Option<String>,
    pub role_arn: Option<String>,
    pub proxy: Option<String>,
    pub ca_bundle: Option<PathBuf>,

    /// The modules that the flags or the files name.
    plugin_modules: Vec<String>,
    pub plugins: Option<Plugins>,
    /// Why they could not be loaded, for the one command that goes on then.
    pub plugin_failure: Option<String>,

    pub files: Files,
}

/// A setting that may be one string or a list of them.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a string or a list of strings")]
pub enum Strings {
    One(String),
    Many(Vec<String>),
}

impl Strings {
    pub fn into_vec(self) -> Vec<String> {
        match self {
            Self::One(text) => vec![text],
            Self::Many(list) => list,
        }
    }
}

impl Settings {
    pub fn load(flags: GlobalFlags, ui: &Ui) -> Result<Self> {
        let GlobalFlags { app, aws, display, .. } = flags;
        let files = Files::load(ui)?;
        let command = files.or(app.app.clone().map(Strings::One), "app")?;
        let debug = display.debug || files.get("debug")?.unwrap_or(false);
        let command = command.map(|words| words.into_vec().join(" "));
        // Apps that are programs read this variable for themselves.
        let project = std::env::current_dir()?;
        let is_template = (command.as_ref())
            .is_some_and(|app| kumiki_template_app::is_template_app(&project, app));
        let named = variables::value_of("CDK_STACK_NAME").filter(|_| is_template);
        let region = files.or(aws.region, "region")?;
        let mut sam = sam::load(&app, &project, command.as_deref().filter(|_| is_template), ui)?;
        let mut profile = files.or(aws.profile, "profile")?;
        if let Some(sam) = &mut sam {
            sam.region.take_if(|_| region.is_some());
            sam.profile = profile.is_none().then(|| sam::profile(sam, ui)).flatten();
            profile = profile.or(sam.profile.clone());
        }
        Ok(Self {
            project,
            app: command,
            own_app: files.get::<Strings>("app").ok().flatten().map(|it| it.into_vec().join(" ")),
            build: files.or(app.build, "build")?,
            output: files.or(app.output, "output")?.unwrap_or_else(|| "cdk.out".into()),
            stack_name: app.stack_name.or(named.map(|name| name.to_string_lossy().into_owned())),
            sam,
            cache: app.cache,
            standby: files.or(app.standby, "kumiki.standby")?,
            lookups: app.lookups,
            staging: app.staging,
            path_metadata: files.or(app.path_metadata, "pathMetadata")?.unwrap_or(true),
            asset_metadata: files.or(app.asset_metadata, "assetMetadata")?.unwrap_or(true),
            version_reporting: files.or(app.version_reporting, "versionReporting")?.unwrap_or(true),
            strict: app.strict,
            ignore_errors: app.ignore_errors,
            debug_app: app.debug_app || debug,
            flag_context: flag_context(&app.context, ui)?,
            project_context: files.project_context(ui)?,
            user_context: files.user_context(ui)?,
            profile,
            region,
            role_arn: aws.role_arn,
            proxy: files.or(aws.proxy, "proxy")?,
            ca_bundle: files.or(aws.ca_bundle_path, "caBundlePath")?,
            plugin_modules: match aws.plugin {
                flags if flags.is_empty() => {
                    files.get("plugin")?.map(Strings::into_vec).unwrap_or_default()
                }
                flags => flags,
            },
            plugins: None,
            plugin_failure: None,
            files,
        })
    }

    /// Starts the plugins if there are any and they `are_used`. No thread may be running yet, since
    /// plugins may change this process's environment.
    pub fn load_plugins(&mut self, are_used: bool) -> Result<()> {
        if are_used && !self.plugin_modules.is_empty() {
            let plugins = Plugins::load(&self.project, &self.plugin_modules)?;
            kumiki_platform::set_variables(plugins.variables());
            self.plugins = Some(plugins);
        }
        Ok(())
    }

    /// The bootstrap stack's name.
    pub fn toolkit_stack_name(&self, flag: Option<String>) -> Result<String> {
        Ok(self.files.or(flag, "toolkitStackName")?.unwrap_or_else(|| "CDKToolkit".into()))
    }

    /// The stack tags from `--tags`, else from the files; `None` when neither has any.
    pub fn tags(&self, flags: &[String]) -> Result<Option<IndexMap<String, String>>> {
        #[derive(Deserialize)]
        #[serde(rename_all = "PascalCase")]
        struct Tag {
            key: String,
            value: String,
        }

        if flags == ["none"] {
            return Ok(Some(IndexMap::new()));
        }
        let mut tags = IndexMap::new();
        for assignment in flags.iter().filter(|assignment| !assignment.is_empty()) {
            if let Some(file) = assignment.strip_prefix("file://") {
                let listed = read_values(&self.project.join(file), Kind::Tags)?;
                tags.extend(listed.into_iter().filter_map(|(key, value)| Some((key, value?))));
                continue;
            }
            let Some((key, value)) = assignment.split_once('=') else {
                bail!("--tags takes KEY=VALUE, and `{assignment}` has no `=`");
            };
            tags.insert(key.to_owned(), value.to_owned());
        }
        if tags.is_empty() {
            let listed: Vec<Tag> = self.files.get("tags")?.unwrap_or_default();
            tags.extend(listed.into_iter().map(|tag| (tag.key, tag.value)));
        }
        Ok(Some(tags).filter(|tags| !tags.is_empty()))
    }
}

fn flag_context(assignments: &[String], ui: &Ui) -> Result<Map<String, Value>> {
    let mut context = Map::new();
    for assignment in assignments {
        match assignment.split_once('=') {
            Some((key, _)) if key.starts_with("aws:") => {
                let error = anyhow!("the context key `{key}` cannot be set with --context");
                return Err(error.hint("keys that start with `aws:` are reserved for the CLI"));
            }
            Some((key, value)) => drop(context.insert(key.to_owned(), value.into())),
            None => ui.warn(format!("ignoring --context {}: it has no `=`", clean(assignment))),
        }
    }
    Ok(context)
}
