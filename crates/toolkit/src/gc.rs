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

/// What was found in one environment, and what was done about it.
pub struct Collected {
    pub environment: Environment,
    pub inventory: Inventory,
    pub has_tagged: bool,
    pub has_deleted: bool,
}

impl Toolkit {
    pub async fn gc(&self, request: &GcRequest) -> Result<Vec<Collected>> {
        let mut all = Vec::new();
        for environment in self.environments(&request.environments).await? {
            all.push(self.collect(&environment, request).boxed_local().await?);
        }
        Ok(all)
    }

    async fn collect(&self, environment: &Environment, request: &GcRequest) -> Result<Collected> {
        let has_tagged = matches!(request.action, GcAction::Tag | GcAction::TagAndDelete);
        let done = |inventory, has_deleted| {
            Ok(Collected { environment: environment.clone(), inventory, has_tagged, has_deleted })
        };
        let tell = |step: GcStep<'_>| self.host.emit(Event::Gc(environment, step));
        tell(GcStep::Looking);
        let clients = self.aws.clients(environment, None).await?;
        let mut inventory = Inventory::take(&clients, &request.options).await?;
        tell(GcStep::Found(&inventory));
        if request.action == GcAction::List {
            tell(GcStep::Listed(&inventory));
            return done(inventory, false);
        }
        if has_tagged {
            inventory.tag().await?;
            tell(GcStep::Tagged(&inventory));
        }
        if request.action == GcAction::Tag || inventory.with(Verdict::Delete).next().is_none() {
            return done(inventory, false);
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
        done(inventory, true)
    }
}
