//! What the settings say about the app.

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, join};
use kumiki_synth::{App, Bundling, CacheOptions, ContextSources, Switches};
use serde::Deserialize;
use serde_json::Value;

use crate::hint::Hint;
use crate::invocation::Invocation;
use crate::settings::Settings;
use crate::ui::clean;

/// What the `app` setting names.
pub(super) enum Source<'a> {
    Assembly(&'a Path),
    Template(&'a Path),
    Command(&'a str),
}

impl<'a> Source<'a> {
    pub fn of(settings: &'a Settings) -> Result<Self> {
        let app =
            settings.app.as_deref().filter(|app| !app.trim().is_empty()).ok_or_else(no_app)?;
        let path = Path::new(app);
        if kumiki_template_app::is_template_app(path) {
            return Ok(Self::Template(path));
        }
        if settings.stack_name.is_some() {
            let error = anyhow!("--stack-name applies only when the app is a template file");
            return Err(error.hint("to choose among an app's stacks, name them after the command"));
        }
        Ok(if path.is_dir() { Self::Assembly(path) } else { Self::Command(app) })
    }
}

/// Whether the app is a template that a person wrote, whose key order and numbers are kept.
pub fn is_template(settings: &Settings) -> bool {
    matches!(Source::of(settings), Ok(Source::Template(_)))
}

fn no_app() -> anyhow::Error {
    let here = std::env::current_dir().unwrap_or_default();
    let advice = match here.ancestors().find(|folder| folder.join("cdk.json").is_file()) {
        Some(folder) if folder == here => {
            r#"add "app" to cdk.json, such as {"app": "node app.js"}"#.to_owned()
        }
        Some(folder) => {
            format!(
                "there is {}; run the command in that folder",
                folder.join("cdk.json").display()
            )
        }
        None => "run the command in a CDK project, or start one with `kumiki init`".to_owned(),
    };
    anyhow!("there is no app: --app is required, or `app` in cdk.json").hint(advice)
}

/// The app as a program to run; an error if the setting names an assembly or a template.
pub async fn program(cx: &Invocation, bundling: Bundling) -> Result<App> {
    let settings = &cx.settings;
    let Source::Command(command) = Source::of(settings)? else {
        bail!("this has to run the app, and --app names an assembly or a template");
    };
    warn_about_quoted_flags(cx);
    Ok(App {
        command: command.to_owned(),
        build: settings.build.clone(),
        project: settings.project.clone(),
        output: settings.output.clone(),
        variables: variables(cx).await,
        context: context_sources(settings),
        switches: Switches {
            path_metadata: settings.path_metadata,
            asset_metadata: settings.asset_metadata,
            version_reporting: settings.version_reporting,
            staging: settings.staging,
        },
        bundling,
    })
}

pub fn context_sources(settings: &Settings) -> ContextSources {
    ContextSources {
        command_line: settings.flag_context.clone(),
        project: settings.project_context.clone(),
        user: settings.user_context.clone(),
    }
}

/// The default region and account. Boxed, as the SDK's futures nest deeper than the compiler's
/// limit allows once they are inside ours.
pub(super) fn default_environment(cx: &Invocation) -> BoxFuture<'_, (String, Option<String>)> {
    join(cx.aws().default_region().boxed(), cx.aws().default_account().boxed()).boxed()
}

/// What the app and the build command find in their environment.
pub(super) async fn variables(cx: &Invocation) -> Vec<(&'static str, String)> {
    let (region, account) = default_environment(cx).await;
    let mut variables = vec![("CDK_DEFAULT_REGION", region)];
    variables.extend(account.map(|account| ("CDK_DEFAULT_ACCOUNT", account)));
    variables.extend(cx.ui.force_color().map(|level| ("FORCE_COLOR", level.to_owned())));
    if cx.settings.debug_app {
        variables.push(("CDK_DEBUG", "true".into()));
        if std::env::var_os("JSII_HOST_STACK_TRACES").is_none() {
            variables.push(("JSII_HOST_STACK_TRACES", "1".into()));
        }
    }
    variables
}

/// Libraries take any text as true, so a feature flag that is `"false"` is on.
fn warn_about_quoted_flags(cx: &Invocation) {
    let Settings { flag_context, project_context, user_context, .. } = &cx.settings;
    for (key, value) in [flag_context, project_context, user_context].into_iter().flatten() {
        let is_feature_flag = key.starts_with("@aws-cdk") || key.starts_with("aws-cdk:");
        if is_feature_flag && value == "false" {
            let key = clean(key);
            cx.ui.warn(format!("the feature flag {key} is the text \"false\", which counts as on"));
            cx.ui.hint(format!(
                "to turn it off, write \"{key}\": false under `context` in cdk.json"
            ));
        }
    }
}

/// The cache's options, if `--cache` or else `kumiki.cache` turns it on.
pub(super) fn cache_options(settings: &Settings) -> Result<Option<CacheOptions>> {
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
    let Table { enabled, inputs, exclude, ignore_env } = match settings.files.get(KEY)? {
        None => Table { enabled: Some(false), ..Table::default() },
        Some(Value::Bool(enabled)) => Table { enabled: Some(enabled), ..Table::default() },
        Some(_) => settings.files.get(KEY)?.unwrap_or_default(),
    };
    let is_on = settings.cache.or(enabled).unwrap_or(true);
    Ok(is_on.then_some(CacheOptions { inputs, exclude, ignore_env }))
}
