//! Sharpening a plan with CloudFormation's own view of the change.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use kumiki_aws::stacks::{self, Stage};
use kumiki_diff::{Action, StackState};
use serde_json::Value;
use uuid::Uuid;

use crate::change_set::{ChangeSet, ChangeSetDescription};
use crate::read::{NestedReader, has_transforms};
use crate::{Access, Deployer, Error, Plan, Request, Target};

/// What a change set has shown, beside the sharper diff.
pub struct Preview {
    /// The template as its transforms leave it; `None` when it has none.
    pub processed: Option<Arc<Value>>,
}

impl Deployer {
    /// Refines `plan` through a change set that is deleted again, with the empty stack that a
    /// first change set makes. Only templates are published. Where there are transforms, the plan
    /// then compares processed with processed.
    pub async fn preview(&self, plan: &mut Plan, request: &Request) -> Result<Preview, Error> {
        if matches!(plan.diff.action, Action::Delete | Action::Skip) {
            return Ok(Preview { processed: None });
        }
        if let Some(deployed) = plan.deployed.as_ref().filter(|it| it.status.is_failed_creation()) {
            return Err(Error::Stuck(deployed.status.clone()));
        }
        let target = &self.target(&plan.stack, Access::Write).await?;
        self.publisher.publish_templates(&plan.stack, &plan.environment).await?;

        let unique = || format!("cdk-diff-change-set-{}", Uuid::new_v4());
        let change_set =
            ChangeSet::new(target, plan, &request.change_set_name.clone().unwrap_or_else(unique));
        let preview = async {
            let description = self.create_change_set(&change_set, plan, request).await?;
            plan.refine(target, &description, true).await
        };
        let preview = preview.await;
        self.discard(&change_set).await;
        preview
    }
}

impl Plan {
    pub(crate) async fn refine(
        &mut self,
        target: &Target,
        description: &ChangeSetDescription,
        values: bool,
    ) -> Result<Preview, Error> {
        let view = target.view(description, values).await?;
        let transformed =
            has_transforms(&self.wanted) || self.before.as_ref().is_some_and(has_transforms);
        if transformed {
            self.compare_processed(target, description).await?;
        }
        self.diff.refine(&view);
        Ok(Preview { processed: transformed.then(|| self.wanted.template.clone()) })
    }

    /// A macro can add a role or drop a table, so only its output says what a deploy does.
    async fn compare_processed(
        &mut self,
        target: &Target,
        description: &ChangeSetDescription,
    ) -> Result<(), Error> {
        if let (Some(before), Some(deployed)) = (&mut self.before, &self.deployed) {
            let template =
                stacks::template(&target.clients, &deployed.id, None, Stage::Processed).await?;
            let state = NestedReader::new(target, Stage::Processed)
                .read(&deployed.id, template, Some(&self.wanted))
                .await?;
            (before.template, before.nested) = (state.template, state.nested);
        }
        match self.before.as_ref().filter(|_| description.is_empty()) {
            // An empty change set has no template to read, and needs none.
            Some(before) => {
                self.wanted.template = before.template.clone();
                self.wanted.nested.extend(before.nested.clone());
            }
            None => target.read_planned(description, &mut self.wanted, has_transforms).await?,
        }
        self.compare_templates();
        Ok(())
    }
}

impl Target {
    /// Replaces the template of `state`, and of those nested stacks that `choose` picks, with the
    /// processed one that the change set holds.
    pub(crate) fn read_planned<'a>(
        &'a self,
        description: &'a ChangeSetDescription,
        state: &'a mut StackState,
        choose: fn(&StackState) -> bool,
    ) -> BoxFuture<'a, Result<(), Error>> {
        Box::pin(async move {
            let template = stacks::template(
                &self.clients,
                description.stack_id(),
                Some(description.id()),
                Stage::Processed,
            );
            state.template = Arc::new(template.await?);
            for change in description.resource_changes() {
                let (Some(logical_id), Some(id)) =
                    (change.logical_resource_id(), change.change_set_id())
                else {
                    continue;
                };
                let removed = state.template["Resources"].get(logical_id).is_none();
                if removed || !state.nested.get(logical_id).is_none_or(choose) {
                    continue;
                }
                if let Some(nested) =
                    self.describe_change_set(id, false).await?.filter(|it| !it.is_empty())
                {
                    let child = state.nested.entry(logical_id.to_owned()).or_default();
                    self.read_planned(&nested, child, choose).await?;
                }
            }
            Ok(())
        })
    }
}
