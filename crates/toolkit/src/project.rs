//! A project, and what its settings say about the app.

use std::path::{Path, PathBuf};

use kumiki_assembly::Assembly;
use kumiki_synth::{CacheOptions, ContextFile, ContextSources, Standby, Switches};
use kumiki_template_app::SamConfig;
use serde_json::{Map, Value};

use crate::{Error, Plugins};

/// The settings that apply to every command. Relative paths are relative to `folder`.
#[derive(Clone, Debug)]
pub struct Project {
    /// An absolute path.
    pub folder: PathBuf,
    /// A command, an assembly's folder or a template file.
    pub app: Option<String>,
    /// The app that `cdk.json` names, which a flag may have overridden.
    pub own_app: Option<String>,
    /// A command to run before the app.
    pub build: Option<String>,
    /// As written, since the app is given it that way.
    pub output: PathBuf,
    /// The stack's name, when the app is a template.
    pub stack_name: Option<String>,
    /// What the SAM CLI's configuration says, when the app is a template that has one.
    pub sam: Option<SamConfig>,
    /// `None` when the synth cache is off.
    pub cache: Option<CacheOptions>,
    /// `None` when each run of the app is to do all of its own start-up.
    pub standby: Option<Standby>,
    /// Whether missing context may be looked up.
    pub lookups: bool,
    pub switches: Switches,
    pub context: ContextSources,
    /// For the app and the build command, beside the default account and region.
    pub variables: Vec<(&'static str, String)>,
    /// The app's warnings are errors.
    pub strict: bool,
    /// The app's errors stop nothing.
    pub ignore_errors: bool,
    /// Replaces the role that CloudFormation works with.
    pub role_arn: Option<String>,
    pub plugins: Option<Plugins>,
    /// The name of the bootstrap stack.
    pub bootstrap_stack: String,
}

/// What the `app` setting names.
pub(crate) enum Source<'a> {
    Assembly(PathBuf),
    Template(PathBuf),
    Command(&'a str),
}

impl Project {
    pub(crate) fn source(&self) -> Result<Source<'_>, Error> {
        let app = self.app.as_deref().filter(|app| !app.trim().is_empty());
        let app = app.ok_or_else(|| Error::NoApp { folder: self.folder.clone() })?;
        let path = self.path(app);
        if kumiki_template_app::is_template_app(&self.folder, app) {
            return Ok(Source::Template(path));
        }
        if self.stack_name.is_some() {
            return Err(Error::StackNameForProgram);
        }
        Ok(if path.is_dir() { Source::Assembly(path) } else { Source::Command(app) })
    }

    /// Whether the app is a template that a person wrote, whose key order and numbers are kept.
    pub fn is_template(&self) -> bool {
        matches!(self.source(), Ok(Source::Template(_)))
    }

    /// Older libraries record where each construct was made only when they are told to.
    pub fn record_source_lines(&mut self) {
        self.variables.push(("CDK_DEBUG", "true".into()));
    }

    /// The context that the app would be given.
    pub fn merged_context(&self) -> Result<Map<String, Value>, kumiki_synth::Error> {
        Ok(self.context.merge(&ContextFile::load(&self.folder)?.values))
    }

    /// The assembly that is the app, else the one that the app last wrote, if it can be read. It
    /// may be out of date and is not locked, so it is good for advice only.
    pub fn last_assembly(&self) -> Option<Assembly> {
        let given = self.app.as_ref().map(|app| self.path(app)).filter(|app| app.is_dir());
        Assembly::load(given.unwrap_or_else(|| self.path(&self.output))).ok()
    }

    pub(crate) fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.folder.join(relative)
    }
}
