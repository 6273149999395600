//! The root of the tree, and its side of the protocol with the CLI.

use std::cell::RefCell;
use std::io::Write;
use std::panic::{AssertUnwindSafe, Location, catch_unwind};
use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

use crate::author::handles;
use crate::tree::{ROOT, Tree};
use crate::{Error, Json, Scope, synth};

/// The root of the construct tree.
#[derive(Debug)]
pub struct App {
    scope: Scope,
}

handles!(App);

impl App {
    /// Runs an app: call it from `main`. It reads the context from the CLI, calls `build` to add
    /// the constructs, writes the cloud assembly, and prints any errors.
    ///
    /// If the app fails or panics while a [lookup](crate::lookup) is pending, the lookup's dummy
    /// value may be the cause. The app then asks the CLI only for the lookups, and the CLI runs it
    /// again with their results.
    #[track_caller]
    pub fn run(build: impl FnOnce(&App) -> Result<(), Box<dyn std::error::Error>>) -> ExitCode {
        let app = Self::new();
        let attempt = || {
            app.read_environment()?;
            if let Err(error) = build(&app) {
                let mut all = Error::general(with_causes(&*error));
                all.problems.splice(..0, app.read().problems.iter().cloned());
                return Err(all);
            }
            let outdir = app.read().outdir.clone();
            app.synth_to(outdir)
        };
        let error = match catch_unwind(AssertUnwindSafe(attempt)) {
            Ok(Ok(())) => return ExitCode::SUCCESS,
            Ok(Err(error)) => error,
            Err(_) => Error::general("the app panicked"),
        };
        app.fail(error)
    }

    /// Creates an app for a test. Its only context is what you set with [`Scope::set_context`].
    #[track_caller]
    pub fn new() -> Self {
        let tree = Rc::new(RefCell::new(Tree::new(Location::caller())));
        Self { scope: Scope { tree, node: ROOT } }
    }

    /// Writes the cloud assembly into a folder. The app cannot be changed afterwards.
    pub fn synth_to(&self, outdir: impl AsRef<Path>) -> Result<(), Error> {
        synth::discard_assembly(outdir.as_ref())?;
        self.tree.borrow_mut().outdir = outdir.as_ref().into();
        let templates = synth::synthesize(self)?;
        synth::write_assembly(&self.read(), &templates, outdir.as_ref())
    }

    fn read_environment(&self) -> Result<(), Error> {
        if let Some(outdir) = std::env::var_os("CDK_OUTDIR") {
            self.edit().outdir = outdir.into();
        }
        synth::discard_assembly(&self.read().outdir)?;

        let mut layers = Vec::new();
        if let Some(text) = std::env::var_os("CDK_CONTEXT_JSON").filter(|text| !text.is_empty()) {
            let name = Path::new("CDK_CONTEXT_JSON");
            layers.push(kumiki_platform::parse_json(&text.to_string_lossy(), name));
        }
        // Context that does not fit in the environment continues in a file.
        if let Some(file) = std::env::var_os("CONTEXT_OVERFLOW_LOCATION_ENV") {
            layers.extend((!file.is_empty()).then(|| kumiki_platform::read_json(file.as_ref())));
        }
        for layer in layers {
            let layer = Json::from_serde(layer.map_err(Error::general)?);
            if layer.as_map().is_none() {
                return Err(Error::general("the context must be a JSON object"));
            }
            self.edit()[ROOT].context.extend(layer.into_map());
        }
        Ok(())
    }

    fn fail(&self, mut error: Error) -> ExitCode {
        let tree = self.read();
        let mut stderr = std::io::stderr();
        // Neither CLI reads the assembly of an app that failed, so asking takes a clean exit.
        let is_under_cli = std::env::var_os("CDK_CLI_ASM_VERSION").is_some();
        if is_under_cli && tree.missing.values().any(|missing| missing.failure.is_none()) {
            match synth::write_lookups_only(&tree) {
                Ok(()) => {
                    let _ = writeln!(stderr, "The app cannot finish before its lookups are made.");
                    return ExitCode::SUCCESS;
                }
                Err(unwritten) => error.problems.extend(unwritten.problems),
            }
        }
        for (key, missing) in &tree.missing {
            let state = missing.failure.as_deref().unwrap_or("it has not been made yet");
            let _ = writeln!(stderr, "note: the lookup {key} gave a placeholder: {state}");
        }
        for problem in error.problems() {
            let _ = writeln!(stderr, "error: {problem}");
        }
        ExitCode::FAILURE
    }
}

impl Default for App {
    #[track_caller]
    fn default() -> Self {
        Self::new()
    }
}

fn with_causes(error: &dyn std::error::Error) -> String {
    let causes = std::iter::successors(error.source(), |cause| cause.source());
    causes.fold(error.to_string(), |text, cause| format!("{text}: {cause}"))
}
