//! The permissions that change in a way that only a change set shows: in a resource that a macro
//! makes, through a value that is read during the deploy, or in text that `GetTemplate` garbles.

use kumiki_template::{entries, is_garbled};
use serde_json::{Value, json};

use super::catalog::{depends_on, exists_to_grant};
use super::{Grant, PermissionChange, unseen};
use crate::change::ResourceChange;
use crate::change_set::{PlannedAction, PlannedChange};
use crate::edit::{Cause, Edit};
use crate::refine::Context;
use crate::state::{Baseline, Options, StackState};

/// `is_new` when the templates showed no change of the resource. `late` names its properties that
/// read a value during the deploy: an edit of their text may not be all that changes in them.
/// `listed` is what the templates showed, which is not repeated.
pub(crate) fn permissions(
    resource: &ResourceChange,
    planned: &PlannedChange,
    (is_new, late): (bool, &[String]),
    listed: &[PermissionChange],
    context: Context,
) -> Vec<PermissionChange> {
    let kind = planned.resource_type.as_str();
    let decides = |property: &str| {
        let definitions = [&planned.before, &planned.after, &resource.after].into_iter().flatten();
        let mut values = definitions.map(|it| &it["Properties"][property]).chain([&Value::Null]);
        values.any(|value| depends_on(kind, property, value))
    };
    let only_planned = resource.edits.iter().filter(|edit| edit.causes == [Cause::ChangeSet]);
    let read_late = planned.details.iter().filter_map(|detail| detail.name.as_ref());
    let read_late = read_late.filter(|property| late.contains(property)).map(String::as_str);
    let unforeseen: Vec<&str> = only_planned.filter_map(Edit::property).chain(read_late).collect();
    let comes_or_goes =
        is_new && matches!(planned.action, PlannedAction::Add | PlannedAction::Remove);
    // Without doubts the templates showed everything, and the rest is a replaced resource's echo.
    let is_hidden = context.had_doubts && !unforeseen.is_empty();
    let was_garbled = resource.edits.iter().any(was_garbled);
    if !comes_or_goes && !is_hidden && !was_garbled {
        return Vec::new();
    }

    let has_values = (planned.before.is_some() || planned.action == PlannedAction::Add)
        && (planned.after.is_some() || planned.action == PlannedAction::Remove);
    if has_values && !context.holds_secrets {
        let listed = listed.iter().filter(|it| it.logical_id == planned.logical_id);
        return beyond(compare(planned), &listed.collect::<Vec<_>>());
    }
    // Many types can carry a policy and seldom do; only those that exist to grant count unseen.
    let counts = match planned.action {
        PlannedAction::Remove => false,
        PlannedAction::Add => exists_to_grant(kind),
        _ => is_hidden && unforeseen.into_iter().any(decides),
    };
    counts.then(|| unseen(&planned.logical_id)).into_iter().collect()
}

/// Whether the change set has shown that text outside ASCII was edited into other such text.
fn was_garbled(edit: &Edit) -> bool {
    let (Some(Value::String(old)), Some(Value::String(new))) = (&edit.old, &edit.new) else {
        return false;
    };
    !old.is_ascii() && is_garbled(&old.replace(|c: char| !c.is_ascii(), "?"), new)
}

fn compare(planned: &PlannedChange) -> Vec<PermissionChange> {
    let [old, new] = [&planned.before, &planned.after].map(|context| {
        // A template without resources would stand for a stack that is deleted.
        let mut resources = json!({ "": { "Type": "AWS::CloudFormation::WaitConditionHandle" } });
        if let Some(context) = context {
            let properties = entries(&context["Properties"]);
            resources[&planned.logical_id] =
                json!({ "Type": planned.resource_type, "Properties": properties });
        }
        StackState::new(json!({ "Resources": resources }))
    });
    let options = Options { baseline: Baseline::Template, ..Options::default() };
    crate::compare(Some(&old), &new, &options).permissions
}

/// The changes that are not just `listed` ones with their references filled in. Otherwise a person
/// would be asked twice about one grant. A listed change accounts for one found change at most,
/// and for none if it fits several, since one of those is then news.
fn beyond(mut found: Vec<PermissionChange>, listed: &[&PermissionChange]) -> Vec<PermissionChange> {
    let fits = |listed: &PermissionChange, found: &PermissionChange| {
        listed.sign == found.sign
            && (listed.broadens || !found.broadens)
            && is_filled_in(&listed.grant, &found.grant)
    };
    let accounted: Vec<bool> = found
        .iter()
        .map(|change| {
            let sources: Vec<_> = listed.iter().filter(|it| fits(it, change)).collect();
            let rivals = found.iter().filter(|other| sources.iter().any(|it| fits(it, other)));
            !sources.is_empty() && rivals.count() <= sources.len()
        })
        .collect();
    let mut accounted = accounted.into_iter();
    found.retain(|_| accounted.next() != Some(true));
    found
}

fn is_filled_in(written: &Grant, resolved: &Grant) -> bool {
    let lists = |grant: &Grant| -> Vec<Vec<String>> {
        let each = |texts: &[&String]| texts.iter().map(|text| vec![(*text).clone()]).collect();
        match grant {
            Grant::Statement { effect, actions, resources, principals, condition, .. } => {
                let (effect, condition) = (vec![effect.clone()], Vec::from_iter(condition.clone()));
                vec![effect, actions.clone(), resources.clone(), principals.clone(), condition]
            }
            Grant::ManagedPolicy { identity, policy } | Grant::Boundary { identity, policy } => {
                each(&[identity, policy])
            }
            Grant::Rule { group, protocol, peer, direction } => {
                each(&[group, protocol, peer, &format!("{direction:?}")])
            }
            Grant::Other { description } | Grant::Unreadable { description } => {
                each(&[description])
            }
        }
    };
    std::mem::discriminant(written) == std::mem::discriminant(resolved)
        && lists(written).iter().zip(lists(resolved)).all(|(written, resolved)| {
            written.len() == resolved.len()
                && resolved.iter().all(|text| written.iter().any(|it| fills(it, text)))
        })
}

/// Whether `text` is `written` with a value, free of new wildcards, for each `${Reference}`.
fn fills(written: &str, text: &str) -> bool {
    let mut pieces = written.split("${");
    let Some(mut rest) = text.strip_prefix(pieces.next().unwrap_or_default()) else { return false };
    let mut pieces = pieces.map(|piece| piece.split_once('}').map_or(piece, |it| it.1)).peekable();
    while let Some(literal) = pieces.next() {
        let at = match pieces.peek() {
            Some(_) => rest.find(literal),
            None => rest.strip_suffix(literal).map(str::len),
        };
        // The ARN of a log group ends in a wildcard.
        let Some(at) = at.filter(|at| !rest[..*at].trim_end_matches(":*").contains('*')) else {
            return false;
        };
        rest = &rest[at + literal.len()..];
    }
    rest.is_empty()
}
