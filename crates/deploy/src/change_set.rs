//! Making, reading and deleting change sets.

use aws_sdk_cloudformation::operation::describe_change_set::DescribeChangeSetOutput;
use aws_sdk_cloudformation::types::{
    ChangeSetStatus, ChangeSetType, DeploymentMode, ResourceToImport,
};
use kumiki_aws::stacks::{self, Description};
use kumiki_aws::{AwsError, Wait};
use uuid::Uuid;

use crate::deployer::{lock, text};
use crate::error::Sent;
use crate::operation::LAG_LIMIT;
use crate::submission::submit;
use crate::token::idempotency_token;
use crate::{Deployer, Error, Plan, Request, Target, Warning};

/// The name that the official CLI uses too, so that each clears up after the other.
pub(crate) const DEPLOY_CHANGE_SET: &str = "cdk-deploy-change-set";

/// How CloudFormation says that there is nothing to do, for a change set and for a direct update.
const NO_CHANGES: [&str; 2] =
    ["The submitted information didn't contain changes.", "No updates are to be performed."];

pub(crate) fn means_no_changes(reason: &str) -> bool {
    NO_CHANGES.iter().any(|opening| reason.starts_with(opening))
}

/// A change set of ours, which may not exist yet.
#[derive(Clone)]
pub(crate) struct ChangeSet {
    pub target: Target,
    pub name: String,
    /// Its description, which tells it from another's of the same name.
    pub mark: String,
    /// Making it also made an empty stack.
    pub makes_stack: bool,
}

/// All pages of `DescribeChangeSet`.
pub(crate) struct ChangeSetDescription(pub DescribeChangeSetOutput);

impl ChangeSetDescription {
    pub fn id(&self) -> &str {
        self.0.change_set_id().unwrap_or_default()
    }

    pub fn stack_id(&self) -> &str {
        self.0.stack_id().unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.status() == Some(&ChangeSetStatus::Failed)
            && self.0.status_reason().is_some_and(means_no_changes)
    }

    /// Why it failed, or else its status.
    pub fn reason(&self) -> String {
        text(self.0.status_reason().or(self.0.status().map(ChangeSetStatus::as_str)))
    }

    fn is_changing(&self) -> bool {
        use ChangeSetStatus::{CreateInProgress, CreatePending, DeleteInProgress, DeletePending};
        matches!(
            self.0.status(),
            Some(CreatePending | CreateInProgress | DeletePending | DeleteInProgress)
        )
    }
}

impl ChangeSet {
    pub fn new(target: &Target, plan: &Plan, name: &str) -> Self {
        Self {
            target: target.clone(),
            name: name.to_owned(),
            mark: format!("Kumiki change set {}", Uuid::new_v4()),
            makes_stack: plan.deployed.is_none(),
        }
    }
}

impl Deployer {
    /// Makes the change set and waits until it is ready, or is known to be empty. It stays ours to
    /// [`discard`](Self::discard) until it is [`release`](Self::release)d.
    pub(crate) async fn create_change_set(
        &self,
        change_set: &ChangeSet,
        plan: &Plan,
        request: &Request,
    ) -> Result<ChangeSetDescription, Error> {
        let target = &change_set.target;
        let submission = self.submission(target, plan, request).await?;
        let imports = request.imports.iter().map(|import| {
            ResourceToImport::builder()
                .logical_resource_id(&import.logical_id)
                .resource_type(&import.resource_type)
                .set_resource_identifier(Some(import.identifier.clone().into_iter().collect()))
                .build()
        });
        let imports = Some(imports.collect::<Vec<_>>()).filter(|imports| !imports.is_empty());
        let kind = match (&imports, &plan.before) {
            (Some(_), _) => ChangeSetType::Import,
            (None, Some(_)) => ChangeSetType::Update,
            (None, None) => ChangeSetType::Create,
        };
        let call = submit!(target.cloudformation().create_change_set(), submission)
            .stack_name(&target.stack.name)
            .change_set_name(&change_set.name)
            .description(&change_set.mark)
            .change_set_type(kind)
            .set_include_nested_stacks((imports.is_none() && !request.revert_drift).then_some(true))
            .set_resources_to_import(imports)
            .set_import_existing_resources(request.import_existing_resources.then_some(true))
            .set_deployment_mode(request.revert_drift.then_some(DeploymentMode::RevertDrift));
        let send = async || call.clone().client_token(idempotency_token()).send().await.aws();

        self.check_not_halted()?;
        lock(&self.pending).push(change_set.clone());
        // Usually the name is free, so it is not cleared first.
        let wait = Wait::start().up_to(LAG_LIMIT);
        let id = loop {
            match send().await {
                Ok(answer) => break answer.id.unwrap_or_else(|| change_set.name.clone()),
                Err(error) if !is_taken(&error) || wait.has_expired() => return Err(error.into()),
                Err(_) => {}
            }
            match target.settled_change_set(&change_set.name).await? {
                // A reply was lost, and the repeated request met our own change set.
                Some(ours) if change_set.is(&ours) => break ours.id().to_owned(),
                Some(other) => target.delete_change_set(other.id()).await?,
                // One that was deleted may keep its name for a while, and a new one may not show yet.
                None => {}
            }
            target.pace.status(&wait).await;
        };
        target.usable_change_set(&id, true).await
    }

    /// The change set is now executed, or the user's to keep.
    pub(crate) fn release(&self, change_set: &ChangeSet) -> bool {
        let mut pending = lock(&self.pending);
        pending.extract_if(.., |other| other.mark == change_set.mark).count() > 0
    }

    /// Deletes the change set unless it was released, and the empty stack that came with it.
    pub(crate) async fn discard(&self, change_set: &ChangeSet) {
        if !lock(&self.pending).iter().any(|other| other.mark == change_set.mark) {
            return;
        }
        if let Err(error) = change_set.remove().await {
            let warning = Warning::NotCleanedUp { change_set: change_set.name.clone(), error };
            self.warn(&change_set.target, warning);
        }
        self.release(change_set);
    }
}

impl ChangeSet {
    /// The change set of this name, if it is this one.
    async fn find(&self) -> Result<Option<ChangeSetDescription>, AwsError> {
        Ok(self.target.settled_change_set(&self.name).await?.filter(|found| self.is(found)))
    }

    fn is(&self, found: &ChangeSetDescription) -> bool {
        found.0.description() == Some(&self.mark)
    }

    async fn remove(&self) -> Result<(), AwsError> {
        let target = &self.target;
        let Some(found) = self.find().await? else { return Ok(()) };
        target.delete_change_set(found.id()).await?;
        if !self.makes_stack {
            return Ok(());
        }
        // Somebody else may have begun to create the same stack meanwhile.
        let stack_id = found.stack_id();
        let others = target.read_widely(|clients| async move {
            clients.cloudformation().list_change_sets().stack_name(stack_id).send().await.aws()
        });
        let (others, stack) = tokio::join!(others, stacks::describe(&target.clients, stack_id));
        // The one that was just deleted may still be listed.
        let is_shared = others?.summaries().iter().any(|it| it.change_set_id() != Some(found.id()));
        if is_shared || !stack?.is_some_and(|it| it.status.is_in_review()) {
            return Ok(());
        }
        target.cloudformation().delete_stack().stack_name(found.stack_id()).send().await?;
        // A deploy that follows at once must find the name free.
        let wait = Wait::start().up_to(LAG_LIMIT);
        let is_going = |it: Description| it.status.is_busy() || it.status.is_in_review();
        while stacks::describe(&target.clients, stack_id).await?.is_some_and(is_going)
            && !wait.has_expired()
        {
            target.pace.status(&wait).await;
        }
        Ok(())
    }
}

impl Target {
    /// `None` when there is no such change set. `values` asks for properties before and after.
    pub(crate) async fn describe_change_set(
        &self,
        name: &str,
        values: bool,
    ) -> Result<Option<ChangeSetDescription>, AwsError> {
        let call = self
            .cloudformation()
            .describe_change_set()
            .change_set_name(name)
            .set_stack_name(self.owner_of(name))
            .set_include_property_values(values.then_some(true));
        let mut whole = match call.clone().send().await.aws() {
            Err(error) if error.is_absent() => return Ok(None),
            first => first?,
        };
        while let Some(token) = whole.next_token.take().filter(|token| !token.is_empty()) {
            let page = call.clone().next_token(token).send().await?;
            whole.changes.get_or_insert_default().extend(page.changes.into_iter().flatten());
            whole.next_token = page.next_token;
        }
        Ok(Some(ChangeSetDescription(whole)))
    }

    /// An ARN needs no stack beside it, and that of a nested stack's change set takes none of ours.
    fn owner_of(&self, change_set: &str) -> Option<String> {
        (!change_set.starts_with("arn:")).then(|| self.stack.name.clone())
    }

    async fn settled_change_set(
        &self,
        name: &str,
    ) -> Result<Option<ChangeSetDescription>, AwsError> {
        let wait = Wait::start();
        loop {
            match self.describe_change_set(name, false).await? {
                Some(description) if description.is_changing() => self.pace.status(&wait).await,
                settled => return Ok(settled),
            }
        }
    }

    /// Waits for the change set, and fails unless it is ready or merely empty. One that `is_new`
    /// may not show at once.
    pub(crate) async fn usable_change_set(
        &self,
        name: &str,
        is_new: bool,
    ) -> Result<ChangeSetDescription, Error> {
        let wait = Wait::start().up_to(LAG_LIMIT);
        let description = loop {
            match self.settled_change_set(name).await? {
                Some(description) => break description,
                None if is_new && !wait.has_expired() => self.pace.status(&wait).await,
                None => {
                    let reason = format!("{name} does not exist");
                    return Err(Error::ChangeSet { reason, causes: Vec::new() });
                }
            }
        };
        match description.0.status() == Some(&ChangeSetStatus::CreateComplete)
            || description.is_empty()
        {
            true => Ok(description),
            false => Err(Box::pin(self.refusal(&description)).await),
        }
    }

    /// Deletes a change set, and waits while CloudFormation says that it is doing so.
    pub(crate) async fn delete_change_set(&self, name: &str) -> Result<(), AwsError> {
        let call = self.cloudformation().delete_change_set().change_set_name(name);
        match call.set_stack_name(self.owner_of(name)).send().await.aws() {
            Err(error) if !error.is_absent() => Err(error),
            _ => self.settled_change_set(name).await.map(drop),
        }
    }
}

fn is_taken(error: &AwsError) -> bool {
    error.code() == "AlreadyExistsException"
}
