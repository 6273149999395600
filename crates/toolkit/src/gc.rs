//! `gc`: deleting the published assets that no stack uses.

use anyhow::{Result, ensure};
use futures_util::FutureExt;
use kumiki_aws::Environment;
use kumiki_gc::{Inventory, Options, Verdict};

use crate::{Event, Question, Toolkit};

pub struct GcRequest {
    /// `aws://ACCOUNT/REGION`, or globs over the app's environments.
    pub environments: Vec<String>,
    pub action: GcAction,
    /// Ask before deleting.
    pub confirm: bool,
    pub options: Options,
}

/// What to do about unused assets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GcAction {
    List,
    Tag,
    DeleteTagged,
    TagAndDelete,
}

pub enum GcStep<'a> {
    Looking,
    Found(&'a Inventory),
    /// Nothing is to be changed; these are the assets.
    Listed(&'a Inventory),
    Tagged(&'a Inventory),
    Deleted(&'a Inventory),
}

impl Toolkit {
    pub async fn gc(&self, request: &GcRequest) -> Result<()> {
        for environment in self.environments(&request.environments).await? {
            self.collect(&environment, request).boxed_local().await?;
        }
        Ok(())
    }

    async fn collect(&self, environment: &Environment, request: &GcRequest) -> Result<()> {
        let tell = |step: GcStep<'_>| self.host.emit(Event::Gc(environment, step));
        tell(GcStep::Looking);
        let clients = self.aws.clients(environment, None).await?;
        let mut inventory = Inventory::take(&clients, &request.options).await?;
        tell(GcStep::Found(&inventory));
        if request.action == GcAction::List {
            tell(GcStep::Listed(&inventory));
            return Ok(());
        }
        if request.action != GcAction::DeleteTagged {
            inventory.tag().await?;
            tell(GcStep::Tagged(&inventory));
        }
        if request.action == GcAction::Tag || inventory.with(Verdict::Delete).next().is_none() {
            return Ok(());
        }
        inventory.check_deletable()?;
        if request.confirm {
            let question = Question::DeleteAssets(environment, &inventory);
            ensure!(self.confirm(question).await?, "nothing was deleted");
            // A deployment may have taken up one of them while the question stood.
            let approved = inventory;
            inventory = Inventory::take(&clients, &request.options).await?;
            inventory.limit_to(&approved);
        }
        inventory.delete().await?;
        tell(GcStep::Deleted(&inventory));
        Ok(())
    }
}
