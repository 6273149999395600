//! Getting the assembly, from a program, a template or a directory.

use std::path::Path;

use anyhow::Result;
use kumiki_assembly::SCHEMA_MAJOR;
use kumiki_platform::JsonError;
use kumiki_synth::{Bundling, CONTEXT_FILE, ContextFile, Error, Lock, Options, Synthesized};

use super::project::{self, Source};
use super::{Terminal, trouble};
use crate::hint::Hint;
use crate::invocation::Invocation;
use crate::ui::clean;

/// Gives the app's assembly, which stays locked against other runs until it is dropped.
pub async fn synthesize(cx: &Invocation, bundling: Bundling) -> Result<Synthesized> {
    synthesize_with(cx, bundling, &[]).await
}

/// Like [`synthesize`], with further variables for the app.
pub async fn synthesize_with(
    cx: &Invocation,
    bundling: Bundling,
    variables: &[(&'static str, String)],
) -> Result<Synthesized> {
    let assembly = match Source::of(&cx.settings)? {
        Source::Assembly(directory) => from_directory(cx, directory).await.map_err(explain)?,
        Source::Template(file) => from_template(cx, file).await?,
        Source::Command(_) => {
            let cache = project::cache_options(&cx.settings)?;
            let options = Options { lookups: cx.settings.lookups, cache };
            let mut app = project::program(cx, bundling).await?;
            app.variables.extend_from_slice(variables);
            kumiki_synth::synthesize(&app, &options, &Terminal(cx)).await.map_err(explain)?
        }
    };

    if let Some(version) = assembly.newer_schema() {
        cx.ui.warn(format!(
            "the assembly has schema version {}, newer than {SCHEMA_MAJOR}; going on, as \
             everything in its manifest is known",
            clean(version)
        ));
    }
    for lookup in assembly.unanswered() {
        let key = &lookup.request.key;
        cx.ui.warn(clean(&match &lookup.failure {
            Some(why) => format!("could not look up {key}: {why}"),
            None => format!("the app still reports {key} as missing, and uses a dummy value"),
        }));
    }
    Ok(assembly)
}

async fn build(cx: &Invocation) -> Result<(), Error> {
    let Some(command) = &cx.settings.build else { return Ok(()) };
    kumiki_synth::run_build(
        &cx.settings.project,
        command,
        &project::variables(cx).await,
        &Terminal(cx),
    )
    .await
}

async fn from_directory(cx: &Invocation, directory: &Path) -> Result<Synthesized, Error> {
    build(cx).await?;
    let assembly = Synthesized::open(directory, &Terminal(cx)).await?;
    let missing = assembly.unanswered().iter().map(|lookup| lookup.request.key.clone());
    let keys: Vec<_> = missing.collect();
    if cx.settings.lookups || keys.is_empty() {
        Ok(assembly)
    } else {
        Err(Error::LookupsOff { keys })
    }
}

async fn from_template(cx: &Invocation, file: &Path) -> Result<Synthesized> {
    let settings = &cx.settings;
    let saved = ContextFile::load(&cx.settings.project).map_err(explain)?;
    let context = project::context_sources(settings).merge(&saved.values);
    let qualifier = context.get("@aws-cdk/core:bootstrapQualifier").and_then(|name| name.as_str());

    build(cx).await?;
    let output = &settings.output;
    let lock = Lock::write(output, &Terminal(cx)).await.map_err(explain)?;
    kumiki_synth::forget_last_run(output)?;
    let name = settings.stack_name.as_deref();
    let written = match kumiki_template_app::write_template_assembly(file, name, output, qualifier)
    {
        Err(error @ kumiki_template_app::Error::StackName(_)) => {
            return Err(error.hint("give the stack a name with --stack-name"));
        }
        written => written?,
    };
    if written.wants_environment()
        && let (region, Some(account)) = project::default_environment(cx).await
    {
        written.pin(&account, &region)?;
    }
    Synthesized::adopt(output, lock, &Terminal(cx)).map_err(explain)
}

/// Adds the way out to an error of synthesis.
pub fn explain(error: Error) -> anyhow::Error {
    let advice = match &error {
        Error::ContextSyntax(JsonError::Syntax { .. }) | Error::ContextNotAnObject { .. } => {
            format!("mend {CONTEXT_FILE}, or empty it with `kumiki context --clear`")
        }
        Error::AppFailed { dummy: Some(dummy), .. } => dummy_advice(dummy),
        Error::AppFailed { command, .. } if let Some(trouble) = trouble::of_command(command) => {
            format!("{}; {}", trouble.fact, trouble.remedy)
        }
        Error::NoAssembly { .. } => {
            "the app must call `synth`, and leave `outdir` unset so that --output applies".into()
        }
        Error::LookupsOff { .. } => {
            format!("run `kumiki synth` with credentials and lookups on, and commit {CONTEXT_FILE}")
        }
        Error::UnsupportedLookup { .. } => {
            format!("run `npx aws-cdk synth` once; the answer is then read from {CONTEXT_FILE}")
        }
        Error::EndlessLookups { .. } => "a lookup seems to depend on the time or on a random \
             value; once it does not, `kumiki context --prune` drops the keys that piled up"
            .into(),
        Error::NoDefaultAccount => {
            "sign in to AWS, or pass --profile; `kumiki doctor` checks the credentials".into()
        }
        Error::LockTimeout { .. } => "if that process is not a CDK command, delete the file".into(),
        Error::Assembly(kumiki_assembly::Error::NewerSchema { .. }) => {
            "upgrade kumiki, or use `npx aws-cdk` for this app".into()
        }
        Error::Assembly(kumiki_assembly::Error::NoManifest { .. }) => {
            "--app takes a command, a template, or a folder that `kumiki synth` wrote".into()
        }
        _ => return error.into(),
    };
    error.hint(advice)
}

fn dummy_advice(dummy: &str) -> String {
    let way_out = if dummy.starts_with("dummy-valu") {
        "Skip the parsing while the value starts with \"dummy-value-for-\", or give the lookup a \
         default that parses, as in StringParameter.valueFromLookup(scope, name, '{}')"
    } else {
        "Skip the failing code while the value is that dummy"
    };
    format!(
        "the app seems to have failed on `{dummy}`, a dummy value. A lookup returns one on the \
         first run, and is made only if that run ends. {way_out}"
    )
}
