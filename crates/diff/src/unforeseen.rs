//! The permissions that change in a way that only a change set shows: in a resource that a macro
//! makes, or through a value that is read during the deploy.

use serde_json::json;

use crate::change::ResourceChange;
use crate::change_set::{PlannedAction, PlannedChange};
use crate::edit::{Cause, Edit};
use crate::permission::{self, PermissionChange};
use crate::refine::Context;
use crate::state::{Baseline, Options, StackState};
use crate::table;

/// `is_new` when the templates showed no change of the resource. `late` names its properties that
/// read a value during the deploy: an edit of their text may not be all that changes in them.
pub(crate) fn permissions(
    resource: &ResourceChange,
    planned: &PlannedChange,
    is_new: bool,
    late: &[String],
    context: Context,
) -> Vec<PermissionChange> {
    let Some(row) = table::lookup(&planned.resource_type) else { return Vec::new() };
    let seen_late = |name: &str| {
        let added = resource.edits.iter().filter(|edit| edit.causes == [Cause::ChangeSet]);
        let listed = planned.details.iter().filter_map(|detail| detail.name.as_ref());
        let listed = listed.filter(|property| late.contains(property)).map(String::as_str);
        let mut properties = added.filter_map(Edit::property).chain(listed);
        properties.any(|property| name.is_empty() || name == property)
    };
    let comes_or_goes =
        is_new && matches!(planned.action, PlannedAction::Add | PlannedAction::Remove);
    // Without doubts the templates showed everything, and the rest is a replaced resource's echo.
    let unforeseen =
        comes_or_goes || row.granting().any(|(name, _)| context.had_doubts && seen_late(name));
    if !unforeseen {
        return Vec::new();
    }

    let has_values = (planned.before.is_some() || planned.action == PlannedAction::Add)
        && (planned.after.is_some() || planned.action == PlannedAction::Remove);
    if has_values && !context.holds_secrets {
        let [old, new] = [&planned.before, &planned.after].map(|context| {
            let mut resources = json!({});
            if let Some(context) = context {
                resources[&planned.logical_id] =
                    json!({ "Type": planned.resource_type, "Properties": context["Properties"] });
            }
            StackState::new(json!({ "Resources": resources }))
        });
        let options = Options { baseline: Baseline::Template, ..Options::default() };
        return crate::compare(Some(&old), &new, &options).permissions;
    }
    // Many types can carry a policy and seldom do; only those that exist to grant count unseen.
    let exists_to_grant = row.granting().any(|(name, _)| name.is_empty())
        || ["AWS::IAM::", "AWS::EC2::SecurityGroup"]
            .iter()
            .any(|it| planned.resource_type.starts_with(it));
    let counts = match planned.action {
        PlannedAction::Remove => false,
        PlannedAction::Add => exists_to_grant,
        _ => true,
    };
    counts.then(|| permission::unseen(&planned.logical_id)).into_iter().collect()
}
