//! `rollback` and `attach`: work on stacks as they are deployed.

use anyhow::{Result, ensure};
use futures_util::FutureExt;
use kumiki_deploy::{Ending, Outcome, RollbackRequest, Token};
use kumiki_synth::Bundling;

use crate::selection::only;
use crate::{Selection, Toolkit};

impl Toolkit {
    /// Rolls back those of the selected stacks that are paused, of which there must be one.
    pub async fn rollback(
        &self,
        selection: Selection<'_>,
        request: &RollbackRequest,
    ) -> Result<()> {
        self.prepare_aws();
        let assembly = self.synthesize(Bundling::None).await?;
        let stacks = self.select(&assembly, selection)?;
        self.report_findings(&assembly, &stacks)?;
        let deployer = self.deployer(self.publishing());
        let roll_back = async {
            let mut any = false;
            for stack in &stacks {
                let outcome = deployer.rollback(stack, request).boxed_local().await?;
                any |= matches!(outcome.ending, Ending::RolledBack);
            }
            anyhow::Ok(any)
        };
        ensure!(
            self.guarded(&deployer, roll_back).await?,
            "no stack has failed without being rolled back"
        );
        Ok(())
    }

    /// Reports how an operation on each selected stack ends.
    pub async fn attach(
        &self,
        selection: Selection<'_>,
        token: Option<&Token>,
    ) -> Result<Vec<Outcome>> {
        let stacks = self.stacks_or_names(selection).await?;
        if token.is_some() {
            only(&stacks, "following one operation")?;
        }
        let deployer = self.deployer(self.publishing());
        Ok(self.guarded(&deployer, deployer.attach(&stacks, token).boxed_local()).await?)
    }
}
