//! `destroy`, `rollback` and `attach`: work on stacks as they are deployed.

use anyhow::{Result, ensure};
use futures_util::FutureExt;
use kumiki_deploy::{Ending, Outcome, Request, RollbackRequest, Token};

use crate::selection::only;
use crate::{Question, Selection, Toolkit};

impl Toolkit {
    /// Deletes the selected stacks, after asking unless the request forces it.
    pub async fn destroy(
        &self,
        selection: Selection<'_>,
        request: &Request,
    ) -> Result<Vec<Outcome>> {
        let (_assembly, stacks) = self.stacks(selection).await?;
        if stacks.is_empty() {
            return Ok(Vec::new());
        }
        ensure!(request.force || self.confirm(Question::Destroy(&stacks)).await?, "not approved");
        let deployer = self.deployer(self.publishing());
        Ok(self.guarded(&deployer, deployer.destroy(&stacks, request).boxed_local()).await?)
    }

    /// Rolls back those of the selected stacks that are paused, of which there must be one.
    pub async fn rollback(
        &self,
        selection: Selection<'_>,
        request: &RollbackRequest,
    ) -> Result<()> {
        let (assembly, stacks) = self.stacks(selection).await?;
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
        ensure!(self.guarded(&deployer, roll_back).await?, "no stack was paused after a failure");
        Ok(())
    }

    /// Reports how an operation on each selected stack ends.
    pub async fn attach(
        &self,
        selection: Selection<'_>,
        token: Option<&Token>,
    ) -> Result<Vec<Outcome>> {
        let (_assembly, stacks) = self.stacks(selection).await?;
        if token.is_some() {
            only(&stacks, "following one operation")?;
        }
        let deployer = self.deployer(self.publishing());
        Ok(self.guarded(&deployer, deployer.attach(&stacks, token).boxed_local()).await?)
    }
}
