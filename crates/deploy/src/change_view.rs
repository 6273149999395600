//! A change set, nested ones included, as the plain data that refines a diff.

use std::collections::HashMap;

use aws_sdk_cloudformation::types::{
    ChangeAction, EvaluationType, PolicyAction, ResourceChange, ResourceChangeDetail,
};
use futures_util::future::{BoxFuture, try_join_all};
use kumiki_aws::AwsError;
use kumiki_diff::{ChangeSetView, Detail, PlannedAction, PlannedChange, Replacement};

use crate::Target;
use crate::change_set::ChangeSetDescription;
use crate::deployer::text;

impl ChangeSetDescription {
    pub fn resource_changes(&self) -> impl Iterator<Item = &ResourceChange> {
        self.0.changes().iter().filter_map(|change| change.resource_change())
    }

    /// Whether a resource is replaced, which CloudFormation does only with rollback on.
    pub fn replaces(&self) -> bool {
        let mut actions = self.resource_changes().filter_map(ResourceChange::policy_action);
        actions.any(|action| action.as_str().starts_with("ReplaceAnd"))
    }
}

impl Target {
    /// With `values`, the change set is read a second time for its properties before and after.
    /// That answer only adds to the plain one, because it is known to leave changes out.
    pub(crate) fn view<'a>(
        &'a self,
        description: &'a ChangeSetDescription,
        values: bool,
    ) -> BoxFuture<'a, Result<ChangeSetView, AwsError>> {
        Box::pin(async move {
            let valued = match values && description.resource_changes().next().is_some() {
                true => self.describe_change_set(description.id(), true).await?,
                false => None,
            };
            let valued = valued.iter().flat_map(ChangeSetDescription::resource_changes);
            let valued: HashMap<_, _> = valued.map(|it| (it.logical_resource_id(), it)).collect();
            let mut changes = Vec::new();
            for change in description.resource_changes() {
                let with_values = valued.get(&change.logical_resource_id()).copied();
                changes.push(self.planned_change(change, with_values, values));
            }
            let changes = try_join_all(changes).await?;
            Ok(ChangeSetView { changes, no_changes: description.is_empty() })
        })
    }

    async fn planned_change(
        &self,
        change: &ResourceChange,
        valued: Option<&ResourceChange>,
        values: bool,
    ) -> Result<PlannedChange, AwsError> {
        let nested = match change.change_set_id() {
            Some(id) => self.describe_change_set(id, false).await?,
            None => None,
        };
        let nested = match nested {
            Some(nested) => Some(self.view(&nested, values).await?),
            None => None,
        };
        let parse = |context: Option<&str>| serde_json::from_str(context?).ok();
        let mut details: Vec<_> = valued.iter().flat_map(|it| it.details()).map(detail).collect();
        let is_new = |plain: &Detail| {
            !details.iter().any(|it| (&it.attribute, &it.name) == (&plain.attribute, &plain.name))
        };
        let left_out: Vec<_> = change.details().iter().map(detail).filter(is_new).collect();
        details.extend(left_out);
        Ok(PlannedChange {
            logical_id: text(change.logical_resource_id()),
            resource_type: text(change.resource_type()),
            action: match change.action() {
                Some(ChangeAction::Add) => PlannedAction::Add,
                Some(ChangeAction::Modify) => PlannedAction::Modify,
                Some(ChangeAction::Remove) => PlannedAction::Remove,
                Some(ChangeAction::Import) => PlannedAction::Import,
                _ => PlannedAction::Dynamic,
            },
            replacement: change.replacement().and_then(|it| replacement(it.as_str())),
            retained: change.policy_action() == Some(&PolicyAction::Retain),
            details,
            before: parse(valued.and_then(ResourceChange::before_context)),
            after: parse(valued.and_then(ResourceChange::after_context)),
            nested,
        })
    }
}

fn detail(detail: &ResourceChangeDetail) -> Detail {
    let target = detail.target();
    Detail {
        attribute: text(target.and_then(|it| it.attribute()).map(|it| it.as_str())),
        name: target.and_then(|it| it.name.clone()),
        recreation: target.and_then(|it| replacement(it.requires_recreation()?.as_str())),
        dynamic: detail.evaluation() == Some(&EvaluationType::Dynamic),
        cause: detail.causing_entity.clone(),
        before: target.and_then(|it| it.before_value.clone()),
        after: target.and_then(|it| it.after_value.clone()),
    }
}

/// Reads both `Replacement` and `RequiresRecreation`. A word that is new to us may mean replacement.
fn replacement(word: &str) -> Option<Replacement> {
    match word {
        "" => None,
        "False" | "Never" => Some(Replacement::Never),
        "True" | "Always" => Some(Replacement::Always),
        _ => Some(Replacement::Conditionally),
    }
}
