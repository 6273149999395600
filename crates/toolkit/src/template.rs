//! A template file as the app, and which deployed stack it is.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use futures_util::FutureExt;
use kumiki_aws::stacks::{self, Description, Parameters, Stage};
use kumiki_aws::{Aws, AwsError, Clients, ErrorKind};
use kumiki_diff::Kinship;
use kumiki_synth::{Lock, Synthesized};
use kumiki_template::is_garbled;
use kumiki_template_app::{SamConfig, TemplateApp};
use serde_json::Value;

use crate::{Error, Notice, Toolkit};

/// Commands such as `ls` must also work without a network.
const SEARCH_LIMIT: Duration = Duration::from_secs(10);

impl Toolkit {
    pub(crate) async fn wrap_template(&self, file: &Path) -> Result<Synthesized> {
        self.build().await?;
        let current = self.project.sam.as_ref().map(SamConfig::read_again).transpose()?;
        let mut sam = current.as_ref();
        if let Some(config) = sam.filter(|config| !config.was_asked_for)
            && self.is_deployed_without(config, file).boxed_local().await?
        {
            sam = None;
        }

        let output = &self.project.path(&self.project.output);
        let lock = Lock::write(output, self).await?;
        kumiki_synth::forget_last_run(output)?;
        self.package(self.template_app(file, sam), output).await?;
        let mut assembly = Synthesized::adopt(output, lock, self)?;
        sam.inspect(|sam| assembly.give_parameters(&sam.parameters));
        Ok(assembly)
    }

    /// Writes the assembly of a template into `output`.
    pub(crate) async fn package(&self, app: TemplateApp<'_>, output: &Path) -> Result<()> {
        let context = self.project.merged_context()?;
        let qualifier = context.get("@aws-cdk/core:bootstrapQualifier").and_then(|it| it.as_str());
        let mut app = TemplateApp { qualifier, ..app };
        if app.write(output)?.wants_environment
            && let (region, Some(account)) = self.default_environment().await
        {
            app.environment =
                Some((account, app.sam.and_then(|it| it.region.clone()).unwrap_or(region)));
            app.write(output)?;
        }
        Ok(())
    }

    pub(crate) fn template_app<'a>(
        &'a self,
        file: &'a Path,
        sam: Option<&'a SamConfig>,
    ) -> TemplateApp<'a> {
        let stack_name = self.project.stack_name.as_deref();
        TemplateApp { file, folder: None, stack_name, sam, qualifier: None, environment: None }
    }

    /// Whether the template's stack is the one that it has without `sam`, and not the one that `sam`
    /// describes. Whoever deployed it so must find it again, and it must not get another stack's
    /// settings. Where it could be either, this fails.
    async fn is_deployed_without(&self, sam: &SamConfig, file: &Path) -> Result<bool> {
        let plain = self.template_app(file, None);
        let aws = if sam.profile.is_some() { self.aws.without_profile() } else { self.aws.clone() };
        let earlier = (plain.name(), aws.default_region().boxed().await);
        let region = sam.region.clone().unwrap_or(self.aws.default_region().boxed().await);
        let configured = (self.template_app(file, Some(sam)).name(), region);
        let is_renamed = plain.stack_name.is_some()
            && sam.stack_name.as_ref().is_some_and(|it| *it != earlier.0);
        let is_same_account = sam.profile.is_none()
            || aws.default_account().await == self.aws.default_account().await;
        let is_same_stack = earlier == configured && is_same_account;
        if is_same_stack && !is_renamed {
            return Ok(false);
        }

        let Some((stack, template)) = self.read_deployed(&aws, &earlier).await else {
            return Ok(false);
        };
        let [one, other] =
            [&earlier, &configured].map(|(name, region)| format!("{name} in {region}"));
        let file = sam.file.clone();
        if is_same_stack {
            ensure!(!would_change(sam, &stack), Error::OtherStacksSettings { stack: one, file });
            return Ok(false);
        }
        let is_its_own = match plain.stack_name {
            Some(_) => Some(true),
            None => Kinship::of(&template, &plain.read()?).is_same_project(),
        };
        if is_its_own == Some(false) {
            tracing::debug!("the stack {one} is not this template's");
            return Ok(false);
        }
        if is_its_own.is_none()
            || !is_same_account
            || self.read_deployed(&self.aws, &configured).await.is_some()
        {
            bail!(Error::TwoStacks { earlier: one, configured: other, file });
        }
        self.notice(Notice::SamConfigLeftOut { file: &file, stack: &one });
        Ok(true)
    }

    /// `None` also when AWS cannot be asked. Whatever needs it will say why.
    async fn read_deployed(
        &self,
        aws: &Aws,
        (name, region): &(String, String),
    ) -> Option<(Description, Value)> {
        let read = async |clients: Clients| {
            let Some(stack) = stacks::describe_established(&clients, name).await? else {
                return Ok(None);
            };
            let template = stacks::template(&clients, &stack.id, None, Stage::Original).await?;
            Ok(Some((stack, template)))
        };
        let found = async {
            let environment = aws.environment(None, Some(region)).await?;
            let clients = aws.for_reading().clients(&environment, None).await?;
            let silent = || AwsError::new(ErrorKind::Service, "there was no answer");
            tokio::time::timeout(SEARCH_LIMIT, read(clients)).await.map_err(|_| silent())?
        };
        found.boxed_local().await.unwrap_or_else(|cause: AwsError| {
            if !cause.is_credentials() && !cause.is_access_denied() {
                self.notice(Notice::StackUnknown { name, cause: &cause });
            }
            None
        })
    }
}

/// Whether the file has another value than the stack for a parameter, a tag or the role.
fn would_change(sam: &SamConfig, stack: &Description) -> bool {
    let differs = |(name, value): (&String, &String)| {
        let deployed = stack.parameters.given.get(name);
        deployed.is_some_and(|it| it != value && it != Parameters::HIDDEN && !is_garbled(it, value))
    };
    sam.parameters.iter().any(differs)
        || sam.tags.iter().any(|(key, value)| stack.tags.get(key) != Some(value))
        || (sam.role_arn.is_some() && sam.role_arn != stack.role_arn)
}
