//! `bootstrap`.

use std::sync::Arc;

use anyhow::Result;
use futures_util::{FutureExt, StreamExt, stream};
use kumiki_aws::Environment;
use kumiki_bootstrap::{Prepared, Settings};
use kumiki_deploy::{Access, Method, Request};
use kumiki_diff::Level;

use crate::{Error, Event, Toolkit};

const ENVIRONMENTS_AT_ONCE: usize = 20;

impl Toolkit {
    /// Bootstraps each environment, whatever becomes of the others, and gives how many failed.
    /// Of `request`, the method and CloudFormation's modes apply.
    pub async fn bootstrap(
        &self,
        environments: &[String],
        settings: &Settings,
        request: Request,
    ) -> Result<usize> {
        settings.check()?;
        let environments = self.environments(environments).await?;

        let (mut failures, mut stacks) = (0, Vec::new());
        let preparations = environments.iter().map(|it| self.prepare(it, settings).boxed_local());
        let mut preparations =
            stream::iter(preparations).buffered(ENVIRONMENTS_AT_ONCE).enumerate();
        while let Some((index, prepared)) = preparations.next().await {
            let environment = &environments[index];
            match prepared {
                Ok(prepared) => {
                    self.host.emit(Event::Bootstrap(environment, &prepared));
                    if let Prepared::Deploy(update) = prepared {
                        stacks.push(Arc::new(update.stack));
                    }
                }
                Err(source) => {
                    failures += 1;
                    let error = Error::Bootstrap { environment: environment.clone(), source };
                    self.host.emit(Event::Failure(&error.into()));
                }
            }
        }

        let executes = request.method != Method::Prepare;
        let request = Request {
            access: Access::Own,
            // One that is left for review has the usual name, so that the next replaces it.
            change_set_name: executes.then(kumiki_bootstrap::unique_change_set_name),
            // Granting access is the command's whole purpose, and it has just said what it grants.
            gate: Level::Never.into(),
            force: settings.force,
            previous_parameters: settings.previous_parameters,
            role_arn: self.project.role_arn.clone(),
            ..request
        };
        let deployer = self.deployer(self.publishing());
        // One deploy each, since a deploy starts nothing more once a stack has failed.
        let deploys = stacks.chunks(1).map(|stack| deployer.deploy(stack, &request).boxed_local());
        let deploys = stream::iter(deploys).buffer_unordered(ENVIRONMENTS_AT_ONCE);
        let results: Vec<_> = self.guarded(&deployer, deploys.collect().map(anyhow::Ok)).await?;
        for error in results.into_iter().filter_map(Result::err) {
            failures += 1;
            self.host.emit(Event::Failure(&error.into()));
        }
        Ok(failures)
    }

    async fn prepare(
        &self,
        environment: &Environment,
        settings: &Settings,
    ) -> Result<Prepared, kumiki_bootstrap::Error> {
        kumiki_bootstrap::prepare(&self.aws.clients(environment, None).await?, settings).await
    }
}
