//! What the settings say about the project and its app.

use anyhow::{Result, anyhow};
use kumiki_synth::{CacheOptions, ContextSources, Standby, Switches};
use kumiki_toolkit::{Project, WatchRequest};
use serde::Deserialize;
use serde_json::Value;

use super::{Settings, Strings};
use crate::hint::Hint;

impl Settings {
    /// `force_color` is the value of the app's `FORCE_COLOR`, if that is to be set.
    pub fn project(&self, force_color: Option<&str>) -> Result<Project> {
        let mut variables =
            Vec::from_iter(force_color.map(|level| ("FORCE_COLOR", level.to_owned())));
        if self.debug_app {
            variables.push(("CDK_DEBUG", "true".into()));
            if std::env::var_os("JSII_HOST_STACK_TRACES").is_none() {
                variables.push(("JSII_HOST_STACK_TRACES", "1".into()));
            }
        }
        Ok(Project {
            folder: self.project.clone(),
            app: self.app.clone(),
            own_app: self.own_app.clone(),
            build: self.build.clone(),
            output: self.output.clone(),
            stack_name: self.stack_name.clone(),
            sam: self.sam.clone(),
            cache: self.cache_options()?,
            standby: (self.standby == Some(true)).then_some(Standby::Lasting),
            lookups: self.lookups,
            switches: Switches {
                path_metadata: self.path_metadata,
                asset_metadata: self.asset_metadata,
                version_reporting: self.version_reporting,
                staging: self.staging,
            },
            context: ContextSources {
                command_line: self.flag_context.clone(),
                project: self.project_context.clone(),
                user: self.user_context.clone(),
            },
            variables,
            strict: self.strict,
            ignore_errors: self.ignore_errors,
            role_arn: self.role_arn.clone(),
            plugins: self.plugins.clone(),
            bootstrap_stack: self.toolkit_stack_name(None)?,
        })
    }

    /// The standby of a command that watches, which has one unless told otherwise.
    pub fn standby_for_watch(&self) -> Option<Standby> {
        self.standby.map_or(Some(Standby::WhileWeRun), |is_on| is_on.then_some(Standby::Lasting))
    }

    /// What the key `watch` says to watch.
    pub fn watch(&self) -> Result<WatchRequest> {
        if self.files.get::<Value>("watch")?.is_none() {
            return Err(anyhow!("cdk.json does not say what to watch")
                .hint(r#"add "watch": { "include": ["**"], "exclude": [] }"#));
        }
        let patterns = |key| -> Result<Vec<String>> {
            Ok(self.files.get::<Strings>(key)?.map(Strings::into_vec).unwrap_or_default())
        };
        let (include, exclude) = (patterns("watch.include")?, patterns("watch.exclude")?);
        Ok(WatchRequest { include, exclude, ..WatchRequest::default() })
    }

    /// The cache's options, if `--cache` or else `kumiki.cache` turns it on.
    fn cache_options(&self) -> Result<Option<CacheOptions>> {
        /// Unknown keys are refused: a misspelt `inputs` would lead to stale templates.
        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields, rename_all = "camelCase")]
        struct Table {
            enabled: Option<bool>,
            inputs: Vec<String>,
            exclude: Vec<String>,
            ignore_env: Vec<String>,
        }

        const KEY: &str = "kumiki.cache";
        let Table { enabled, inputs, exclude, ignore_env } = match self.files.get(KEY)? {
            None => Table { enabled: Some(false), ..Table::default() },
            Some(Value::Bool(enabled)) => Table { enabled: Some(enabled), ..Table::default() },
            Some(_) => self.files.get(KEY)?.unwrap_or_default(),
        };
        let is_on = self.cache.or(enabled).unwrap_or(true);
        Ok(is_on.then_some(CacheOptions { inputs, exclude, ignore_env, written: None }))
    }
}
