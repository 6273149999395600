//! A template file as the app, and which deployed stack it is.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use futures_util::FutureExt;
use kumiki_aws::stacks::{self, Stage};
use kumiki_aws::{AwsError, Clients, ErrorKind};
use kumiki_diff::Kinship;
use kumiki_synth::{Lock, Synthesized};
use kumiki_template_app::{SamConfig, TemplateApp};
use serde_json::Value;

use crate::{Error, Notice, Toolkit};

/// Commands such as `ls` must also work without a network.
const SEARCH_LIMIT: Duration = Duration::from_secs(10);

impl Toolkit {
    pub(crate) async fn wrap_template(&self, file: &Path) -> Result<Synthesized> {
        self.build().await?;
        let mut sam = self.project.sam.as_ref();
        if let Some(config) = sam.filter(|config| !config.was_asked_for)
            && self.is_deployed_without(config, file).boxed_local().await?
        {
            sam = None;
        }

        let output = &self.project.path(&self.project.output);
        let lock = Lock::write(output, self).await?;
        kumiki_synth::forget_last_run(output)?;
        self.package(file, sam, output).await?;
        let mut assembly = Synthesized::adopt(output, lock, self)?;
        sam.inspect(|sam| assembly.give_parameters(&sam.parameters));
        Ok(assembly)
    }

    /// Writes the assembly of a template into `output`.
    pub(crate) async fn package(
        &self,
        file: &Path,
        sam: Option<&SamConfig>,
        output: &Path,
    ) -> Result<()> {
        let context = self.project.merged_context()?;
        let qualifier = context.get("@aws-cdk/core:bootstrapQualifier").and_then(|it| it.as_str());
        let mut app = TemplateApp { qualifier, ..self.template_app(file, sam) };
        if app.write(output)?.wants_environment
            && let (region, Some(account)) = self.default_environment().await
        {
            app.environment =
                Some((account, sam.and_then(|it| it.region.clone()).unwrap_or(region)));
            app.write(output)?;
        }
        Ok(())
    }

    fn template_app<'a>(&'a self, file: &'a Path, sam: Option<&'a SamConfig>) -> TemplateApp<'a> {
        let stack_name = self.project.stack_name.as_deref();
        TemplateApp { file, stack_name, sam, qualifier: None, environment: None }
    }

    /// Whether the template's stack exists under the name and in the region that it has without
    /// `sam`, and is not the stack that `sam` describes. Whoever deployed it so must find it again,
    /// and it must not get another stack's parameters.
    async fn is_deployed_without(&self, sam: &SamConfig, file: &Path) -> Result<bool> {
        let plain = self.template_app(file, None);
        let region = self.aws.default_region().boxed().await;
        let earlier = (plain.name(), region.clone());
        let configured =
            (self.template_app(file, Some(sam)).name(), sam.region.clone().unwrap_or(region));
        if earlier == configured && sam.stack_name.as_ref().is_none_or(|name| *name == earlier.0) {
            return Ok(false);
        }

        let Some(deployed) = self.deployed_template(&earlier).await else { return Ok(false) };
        if plain.stack_name.is_none() && !Kinship::of(&deployed, &plain.read()?).is_same_project() {
            return Ok(false);
        }
        let [one, other] =
            [&earlier, &configured].map(|(name, region)| format!("{name} in {region}"));
        if earlier != configured && self.deployed_template(&configured).await.is_some() {
            bail!(Error::TwoStacks { earlier: one, configured: other, file: sam.file.clone() });
        }
        self.notice(Notice::SamConfigLeftOut { file: &sam.file, stack: &one });
        Ok(true)
    }

    /// `None` also when AWS cannot be asked. Whatever needs it will say why.
    async fn deployed_template(&self, (name, region): &(String, String)) -> Option<Value> {
        let read =
            async |clients: Clients| match stacks::describe_established(&clients, name).await? {
                Some(stack) => {
                    stacks::template(&clients, &stack.id, None, Stage::Original).await.map(Some)
                }
                None => Ok(None),
            };
        let found = async {
            let environment = self.aws.environment(None, Some(region)).await?;
            let clients = self.aws.clients(&environment, None).await?;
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
