//! `status`, `outputs`, `events` and `diagnose`: looking at deployed stacks, even during a deploy.

use std::sync::Arc;

use anyhow::{Result, bail};
use futures_util::{FutureExt, StreamExt, stream};
use kumiki_assembly::Stack;
use kumiki_aws::stacks::Description;
use kumiki_deploy::{Access, Deployer, Plan, Request, ResourceEvent};
use kumiki_synth::{Lock, Validation};
use serde_json::json;
use tempfile::TempDir;

use crate::project::Source;
use crate::{Error, Selection, Toolkit};

/// How many stacks are read at once.
pub const AT_ONCE: usize = 10;

/// A stack, and what was found out about it. One that cannot be read does not stop the others.
pub type Inspected<T> = (Arc<Stack>, Result<T, kumiki_deploy::Error>);

impl Toolkit {
    /// How each stack compares with the app, by templates alone.
    pub async fn status(
        &self,
        selection: Selection<'_>,
        request: &Request,
    ) -> Result<Vec<Inspected<Plan>>> {
        let (aside, _folder) = self.out_of_the_way()?;
        let assembly = aside.synthesize_with(selection.bundling(), Validation::Unread).await?;
        let stacks = self.select(&assembly, selection)?;
        self.warn_of_unused_parameters(&request.parameters, &stacks)?;
        let request = &Request { access: Access::Read, ..request.clone() };
        Ok(self
            .each(&stacks, AT_ONCE, async |deployer, stack| deployer.plan(stack, request).await)
            .await)
    }

    /// `None` for a stack that is not deployed.
    pub async fn describe(
        &self,
        selection: Selection<'_>,
    ) -> Result<Vec<Inspected<Option<Description>>>> {
        let stacks = self.stacks_or_names(selection).await?;
        let describe = async |deployer: &Deployer, stack: &Arc<Stack>| {
            Ok(deployer.deployed(stack).await?.1.filter(|it| !it.status.is_in_review()))
        };
        Ok(self.each(&stacks, AT_ONCE, describe).await)
    }

    /// The events of each stack's latest operation.
    pub async fn events(
        &self,
        selection: Selection<'_>,
    ) -> Result<Vec<Inspected<Vec<ResourceEvent>>>> {
        let stacks = self.stacks_or_names(selection).await?;
        Ok(self.each(&stacks, AT_ONCE, Deployer::latest_events).await)
    }

    /// Why each stack's last operation or change set failed, as an error.
    pub async fn diagnose(
        &self,
        selection: Selection<'_>,
        at_once: usize,
    ) -> Result<Vec<Inspected<()>>> {
        let stacks = self.stacks_or_names(selection).await?;
        Ok(self.each(&stacks, at_once, Deployer::diagnose).await)
    }

    /// The selected stacks of the app. Without an app, the patterns are names in CloudFormation.
    pub(crate) async fn stacks_or_names(
        &self,
        selection: Selection<'_>,
    ) -> Result<Vec<Arc<Stack>>> {
        match (self.project.source(), selection.patterns) {
            (Err(Error::NoApp { .. }), []) => bail!(Error::NoAppOrName),
            (Err(Error::NoApp { .. }), names) => {
                let stack = |name| Arc::new(Stack::from_template(name, None, None, json!({})));
                Ok(names.iter().map(stack).collect())
            }
            _ => {
                let (aside, _folder) = self.out_of_the_way()?;
                let (_assembly, stacks) = aside.stacks(selection).await?;
                // These commands may run for long, and must not hold up the next deploy. So they
                // read now what they will need of the assembly, and let go of it.
                for stack in &stacks {
                    let _ = stack.construct_paths();
                }
                Ok(stacks)
            }
        }
    }

    /// This toolkit, with an output folder of its own if another command is using the project's.
    fn out_of_the_way(&self) -> Result<(Self, Option<TempDir>)> {
        self.prepare_aws();
        let is_written = !matches!(self.project.source()?, Source::Assembly(_));
        if !(is_written && Lock::is_in_use(&self.project.path(&self.project.output))) {
            return Ok((self.clone(), None));
        }
        tracing::debug!("the output folder is in use, so the app writes to a temporary one");
        let (aside, folder) = self.with_own_output()?;
        Ok((aside, Some(folder)))
    }

    /// This toolkit, with the app writing to a temporary folder.
    pub(crate) fn with_own_output(&self) -> Result<(Self, TempDir)> {
        let (mut aside, folder) = (self.clone(), tempfile::tempdir()?);
        aside.project.output = folder.path().to_owned();
        // No later run will use that folder.
        (aside.project.cache, aside.project.standby) = (None, None);
        Ok((aside, folder))
    }

    pub(crate) async fn each<T>(
        &self,
        stacks: &[Arc<Stack>],
        at_once: usize,
        look: impl AsyncFn(&Deployer, &Arc<Stack>) -> Result<T, kumiki_deploy::Error>,
    ) -> Vec<Inspected<T>> {
        let deployer = self.deployer(self.publishing());
        let looks = stacks
            .iter()
            .map(async |stack| (stack.clone(), look(&deployer, stack).boxed_local().await));
        stream::iter(looks).buffered(at_once).collect().await
    }
}
