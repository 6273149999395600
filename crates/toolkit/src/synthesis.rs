//! Getting the assembly, from a program, a template or a directory.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, join};
use kumiki_assembly::Stack;
use kumiki_synth::{App, Bundling, ContextSources, Options, Synthesized, Validation};

use crate::project::Source;
use crate::{Error, Event, Notice, Selection, Toolkit};

impl Toolkit {
    /// `synth`: the assembly and the selected stacks, once they have passed their checks. With
    /// `validation`, so must the stacks that ask to be checked although they are not selected.
    pub async fn synth(
        &self,
        selection: Selection<'_>,
        validation: bool,
    ) -> Result<(Synthesized, Vec<Arc<Stack>>)> {
        let wanted = if validation { Validation::Needed } else { Validation::Refused };
        let assembly = self.synthesize_with(selection.bundling(), wanted).await?;
        let stacks = self.select(&assembly, selection)?;

        let volunteers = assembly.stacks().iter().filter(|it| validation && it.validate_on_synth);
        let to_check: Vec<_> = stacks.iter().chain(volunteers).cloned().collect();
        self.report_findings(&assembly, &to_check)?;
        Ok((assembly, stacks))
    }

    /// The selected stacks, for a command that reads neither their assets nor their findings. The
    /// assembly must be kept for as long as they are in use.
    pub async fn stacks(&self, selection: Selection<'_>) -> Result<(Synthesized, Vec<Arc<Stack>>)> {
        let assembly = self.outline().await?;
        let stacks = self.select(&assembly, selection)?;
        Ok((assembly, stacks))
    }

    /// Gives the app's assembly, which stays locked against other runs until it is dropped.
    pub(crate) async fn synthesize(&self, bundling: Bundling) -> Result<Synthesized> {
        self.synthesize_with(bundling, Validation::Needed).await
    }

    /// Like [`Self::synthesize`], with no bundling and no validation.
    pub(crate) async fn outline(&self) -> Result<Synthesized> {
        self.synthesize_with(Bundling::None, Validation::Unread).await
    }

    /// Has the AWS work that needs no assembly done while the app runs.
    pub(crate) fn prepare_aws(&self) {
        if matches!(self.project.source(), Ok(Source::Command(_))) {
            self.aws.prepare();
        }
    }

    pub(crate) async fn synthesize_with(
        &self,
        bundling: Bundling,
        validation: Validation,
    ) -> Result<Synthesized> {
        let project = &self.project;
        let assembly = match project.source()? {
            Source::Assembly(directory) => self.open_assembly(&directory).boxed_local().await?,
            Source::Template(file) => self.wrap_template(&file).boxed_local().await?,
            Source::Command(_) => {
                let options = Options { lookups: project.lookups, cache: project.cache.clone() };
                let app = App { validation, ..self.program(bundling).await? };
                kumiki_synth::synthesize(&app, &options, self).boxed_local().await?
            }
        };

        if validation == Validation::Needed && assembly.lacks_validation() {
            self.validate_late(&assembly).boxed_local().await?;
        }
        self.host.emit(Event::Assembly(&assembly));
        assembly.newer_schema().into_iter().for_each(|it| self.notice(Notice::NewerSchema(it)));
        for lookup in assembly.unanswered() {
            let key = &lookup.request.key;
            self.notice(match &lookup.failure {
                Some(why) => Notice::LookupFailed { key, why },
                None => Notice::StillMissing(key),
            });
        }
        Ok(assembly)
    }

    /// Makes up for the validation that `list` and the like leave out, if the project's app is here.
    async fn validate_late(&self, assembly: &Synthesized) -> Result<(), kumiki_synth::Error> {
        let project = &self.project;
        if let Some(command) = project.own_app.as_ref().filter(|it| !project.path(it).is_dir()) {
            self.notice(Notice::ValidatingLate);
            let app = self.app(command, Bundling::None).await;
            kumiki_synth::validate_late(assembly, &app, self).await?;
        }
        if !assembly.lacks_validation() {
            return Ok(());
        }
        let error = kumiki_synth::Error::Unvalidated { directory: assembly.directory().into() };
        if project.strict || !project.ignore_errors {
            return Err(error);
        }
        self.notice(Notice::Unvalidated(&error));
        Ok(())
    }

    /// The app as a program to run; an error if the setting names an assembly or a template.
    pub(crate) async fn program(&self, bundling: Bundling) -> Result<App, Error> {
        let Source::Command(command) = self.project.source()? else {
            return Err(Error::NotAProgram);
        };
        self.warn_of_quoted_flags();
        Ok(self.app(command, bundling).await)
    }

    async fn app(&self, command: &str, bundling: Bundling) -> App {
        let project = &self.project;
        App {
            command: command.to_owned(),
            build: project.build.clone(),
            project: project.folder.clone(),
            output: project.output.clone(),
            variables: self.variables().await,
            context: project.context.clone(),
            switches: project.switches,
            bundling,
            validation: Validation::Needed,
            standby: project.standby,
        }
    }

    pub(crate) async fn build(&self) -> Result<(), kumiki_synth::Error> {
        let Some(command) = &self.project.build else { return Ok(()) };
        kumiki_synth::run_build(&self.project.folder, command, &self.variables().await, self).await
    }

    async fn open_assembly(&self, directory: &Path) -> Result<Synthesized, kumiki_synth::Error> {
        self.build().await?;
        let assembly = Synthesized::open(directory, self).await?;
        let missing = assembly.unanswered().iter().map(|lookup| lookup.request.key.clone());
        let keys: Vec<_> = missing.collect();
        match self.project.lookups || keys.is_empty() {
            true => Ok(assembly),
            false => Err(kumiki_synth::Error::LookupsOff { keys }),
        }
    }

    /// The default region and account. Boxed, as the SDK's futures nest deeper than the compiler's
    /// limit allows once they are inside ours.
    pub(crate) fn default_environment(&self) -> BoxFuture<'_, (String, Option<String>)> {
        join(self.aws.default_region().boxed(), self.aws.default_account().boxed()).boxed()
    }

    /// What the app and the build command find in their environment.
    async fn variables(&self) -> Vec<(&'static str, String)> {
        let (region, account) = self.default_environment().await;
        let mut variables = vec![("CDK_DEFAULT_REGION", region)];
        variables.extend(account.map(|account| ("CDK_DEFAULT_ACCOUNT", account)));
        variables.extend_from_slice(&self.project.variables);
        variables
    }

    /// Libraries take any text as true, so a feature flag that is `"false"` is on.
    fn warn_of_quoted_flags(&self) {
        let ContextSources { command_line, project, user } = &self.project.context;
        for (key, value) in [command_line, project, user].into_iter().flatten() {
            if (key.starts_with("@aws-cdk") || key.starts_with("aws-cdk:")) && value == "false" {
                self.notice(Notice::QuotedFeatureFlag(key));
            }
        }
    }
}
