//! Corrects a diff with what CloudFormation itself plans to do.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use crate::change::{DoubtKind, Impact, ResourceChange, SettingChange, StackDiff};
use crate::change_set::{ChangeSetView, Detail, PlannedAction, PlannedChange, Replacement};
use crate::edit::{Cause, Certainty, Edit, Path};
use crate::garbled;
use crate::permission::planned;
use crate::replacement_rules::{Rule, rule};
use crate::serverless::stable_url;
use crate::table::{self, NESTED_STACK};

/// What holds for a whole family of nested stacks.
#[derive(Clone, Copy)]
pub(crate) struct Context {
    /// The templates did not tell the whole story.
    pub had_doubts: bool,
    pub holds_secrets: bool,
    /// Stack tags change, which makes CloudFormation list every resource that takes tags.
    retagged: bool,
    /// CloudFormation found nothing at all to do.
    no_changes: bool,
}

impl StackDiff {
    /// Takes replacements and deletions from a change set, adds what only it saw, and drops the
    /// guesses that it rules out. An edit of the text always stays: change sets are known to
    /// leave some out.
    pub fn refine(&mut self, view: &ChangeSetView) {
        let is_tag = |setting: &SettingChange| setting.name.starts_with(SettingChange::TAG_PREFIX);
        let context = Context {
            had_doubts: self.doubts.iter().any(|doubt| doubt.kind != DoubtKind::Other),
            holds_secrets: self.holds_secrets,
            retagged: self.settings.iter().any(is_tag),
            no_changes: view.no_changes,
        };
        let earlier = self.clone();
        self.risks_with_same_secrets = None;
        self.parameters.retain(|parameter| parameter.certain || !view.no_changes);
        self.apply(&self.unchanged.correct(view), context);
        self.reach.stakes.clear();
        // A change set does not list outputs, so one that can be executed may change them unseen.
        let hides_something = !view.no_changes
            && !self.has_changes()
            && (view.changes.is_empty() || self.reach.outputs);
        self.doubts.retain(|doubt| hides_something || doubt.kind == DoubtKind::Other);
        self.judge_alone();
        self.inherit(&earlier);
    }

    fn apply(&mut self, view: &ChangeSetView, context: Context) {
        let planned: HashMap<&str, &PlannedChange> =
            view.changes.iter().map(|change| (change.logical_id.as_str(), change)).collect();
        let known: HashSet<String> =
            self.resources.iter().map(|it| it.logical_id.clone()).collect();
        let plan = Plan { planned, context };

        let listed = self.resources.iter().filter_map(|resource| {
            let planned = plan.planned.get(resource.logical_id.as_str())?;
            Some((resource.logical_id.clone(), garbled::edited_properties(resource, planned)))
        });
        let mut hidden_edits: HashMap<String, Vec<String>> = listed.collect();

        let mut read_now = HashSet::new();
        self.resources.retain_mut(|resource| {
            let unreadable = resource.unreadable;
            let stays = match plan.planned.get(resource.logical_id.as_str()) {
                Some(planned) => plan.merge(resource, planned),
                None => keep_unplanned(resource, context),
            };
            if !stays || (unreadable && !resource.unreadable) {
                read_now.insert(resource.logical_id.clone());
            }
            stays
        });
        self.permissions.retain(|permission| !read_now.contains(&permission.logical_id));

        for planned in view.changes.iter().filter(|planned| !known.contains(&planned.logical_id)) {
            let mut resource =
                ResourceChange::new(&planned.logical_id, &planned.resource_type, Impact::Update);
            if plan.merge(&mut resource, planned) {
                self.resources.push(resource);
            }
        }
        let mut listed: HashSet<String> = self.permissions.iter().map(|it| it.identity()).collect();
        for resource in &self.resources {
            let Some(planned) = plan.planned.get(resource.logical_id.as_str()) else { continue };
            let is_new = !known.contains(&resource.logical_id);
            let mut late =
                self.reach.properties.get(&resource.logical_id).cloned().unwrap_or_default();
            let hidden = hidden_edits.remove(&resource.logical_id).unwrap_or_default();
            let context =
                Context { had_doubts: context.had_doubts || !hidden.is_empty(), ..context };
            late.extend(hidden);
            let found = planned::permissions(
                resource,
                planned,
                (is_new, &late),
                &self.permissions,
                context,
            );
            self.permissions.extend(found.into_iter().filter(|it| listed.insert(it.identity())));
        }

        let changing: HashSet<&str> =
            self.resources.iter().map(|it| it.logical_id.as_str()).collect();
        let still_caused = |cause: &Cause| match cause {
            Cause::Resource(id) => changing.contains(id.as_str()),
            _ => true,
        };
        self.sections.retain(|edit| {
            let ruled_out = context.no_changes && is_guess(edit);
            !ruled_out && (!edit.indirect || edit.causes.iter().any(still_caused))
        });
        self.refined = true;
    }
}

/// Whether an edit rests on something that CloudFormation knows better.
fn is_guess(edit: &Edit) -> bool {
    let by_reference = edit.causes.iter().all(|cause| matches!(cause, Cause::Resource(_)));
    edit.certainty == Certainty::Possible || (edit.indirect && by_reference)
}

/// Handles a resource that the change set does not list. Returns whether it still changes.
fn keep_unplanned(resource: &mut ResourceChange, context: Context) -> bool {
    let on_both_sides = resource.before.is_some() && resource.after.is_some();
    let comes_or_goes =
        matches!(resource.impact, Impact::Create | Impact::Orphan | Impact::MayDestroy);
    let was_created = resource.impact == Impact::Create;
    if comes_or_goes && resource.condition.is_some() {
        // Its unknown condition was false, or did not change.
        resource.impact = if on_both_sides { Impact::Update } else { Impact::Dormant };
        resource.nested.take_if(|_| !on_both_sides || was_created);
    }
    if !on_both_sides
        || matches!(resource.impact, Impact::Create | Impact::Orphan | Impact::Destroy)
    {
        return true;
    }
    if let Some(nested) = &mut resource.nested {
        nested.apply(&ChangeSetView::default(), context);
    }
    resource.nested.take_if(|nested| !nested.has_changes());
    let had_replacing_edits = resource.edits.iter().any(|edit| edit.replaces.is_some());
    resource.edits.retain(|edit| !is_guess(edit));
    if had_replacing_edits && resource.edits.iter().all(|edit| edit.replaces.is_none()) {
        resource.impact = resource.impact.min(Impact::Update);
    }
    !resource.edits.is_empty() || resource.nested.is_some()
}

/// One stack's change set.
struct Plan<'a> {
    planned: HashMap<&'a str, &'a PlannedChange>,
    context: Context,
}

impl Plan<'_> {
    /// Merges what is planned into what the templates showed. Returns whether anything changes.
    fn merge(&self, resource: &mut ResourceChange, planned: &PlannedChange) -> bool {
        let foreseen = resource.before.is_some() || resource.after.is_some();
        let retyped = resource.edits.iter().any(|edit| edit.path.key(0) == Some("Type"));
        let is_stack = planned.resource_type == NESTED_STACK;
        let details: Vec<&Detail> = planned.details.iter().filter(|it| self.is_real(it)).collect();

        // A stack that is removed whole need not list what goes with it.
        let removed = planned.action == PlannedAction::Remove;
        if let Some(view) = planned.nested.as_ref().filter(|it| !removed || !it.changes.is_empty())
        {
            resource.nested.get_or_insert_default().apply(view, self.context);
            resource.nested.take_if(|nested| !nested.has_changes());
            resource.stateful &= removed && resource.nested.is_none();
            resource.unreadable = false;
        }
        let replacement = replacement(resource, planned, &details);
        resource.impact = match (planned.action, replacement) {
            _ if retyped => resource.impact,
            (PlannedAction::Add, _) => Impact::Create,
            (PlannedAction::Import, _) => Impact::Import,
            (PlannedAction::Remove, _) if planned.retained || resource.impact == Impact::Orphan => {
                Impact::Orphan
            }
            (PlannedAction::Remove, _) => Impact::Destroy,
            (_, Some(Replacement::Always)) => Impact::Replace,
            // No property replaces a nested stack.
            (_, Some(Replacement::Conditionally)) if !is_stack => Impact::MayReplace,
            (_, Some(_)) => Impact::Update,
            (_, None) => resource.impact.max(Impact::Update),
        };
        if planned.action != PlannedAction::Dynamic {
            resource.condition = None;
        }
        if !matches!(planned.action, PlannedAction::Modify | PlannedAction::Dynamic) {
            return true;
        }

        resource.replaced_for_sure |= details.iter().any(|detail| {
            let is_resolved = detail.after.as_ref().is_none_or(|it| !it.contains("{{"));
            detail.recreation == Some(Replacement::Always)
                && !detail.dynamic
                && detail.cause.is_none()
                && is_resolved
        });
        self.merge_details(resource, planned, &details);
        // CloudFormation lists every nested stack in every change set, in case it changes.
        let unexplained = if is_stack {
            planned.nested.is_none() && self.context.had_doubts
        } else {
            planned.details.is_empty() || planned.replacement == Some(Replacement::Always)
        };
        foreseen || unexplained || !resource.edits.is_empty() || resource.nested.is_some()
    }

    fn merge_details(
        &self,
        resource: &mut ResourceChange,
        planned: &PlannedChange,
        details: &[&Detail],
    ) {
        let mut recreation: HashMap<&str, Option<Certainty>> = HashMap::new();
        for detail in &planned.details {
            let replaces = match detail.recreation {
                Some(Replacement::Always) if !detail.dynamic => Some(Certainty::Certain),
                Some(Replacement::Never) | None => None,
                Some(_) => Some(Certainty::Possible),
            };
            if let Some(name) = &detail.name {
                let known = recreation.entry(name).or_default();
                *known = replaces.max(*known);
            }
        }

        let root = |edit: &Edit| match edit.property() {
            Some(name) => format!("Properties.{name}"),
            None => edit.path.key(0).unwrap_or_default().to_owned(),
        };
        let mut shown: HashSet<String> = resource.edits.iter().map(root).collect();
        for detail in details {
            let path = match (&detail.name, detail.attribute.as_str()) {
                (Some(name), "Properties" | "Tags") => Path::of(&["Properties", name]),
                (None, "Tags") => Path::of(&["Properties", "Tags"]),
                (None, "Properties") if planned.resource_type == NESTED_STACK => continue,
                (_, attribute) => Path::of(&[attribute]),
            };
            if shown.insert(path.to_string()) {
                let value = |text: &Option<String>| {
                    let text = stable_url(text.as_ref().filter(|_| !self.context.holds_secrets)?);
                    let structure = serde_json::from_str(text).ok();
                    let structure = structure.filter(|it: &Value| it.is_object() || it.is_array());
                    Some(structure.unwrap_or_else(|| Value::from(text)))
                };
                resource.edits.push(Edit {
                    causes: vec![Cause::ChangeSet],
                    indirect: true,
                    certainty: if detail.dynamic {
                        Certainty::Possible
                    } else {
                        Certainty::Certain
                    },
                    ..Edit::new(path, value(&detail.before), value(&detail.after))
                });
            }
        }

        let replaced = matches!(resource.impact, Impact::Replace | Impact::MayReplace);
        let named = !recreation.is_empty();
        resource.edits.retain_mut(|edit| {
            let listed = edit.property().map(|name| recreation.get(name));
            let told = listed.flatten().filter(|it| {
                let is_documented =
                    resource.documented.iter().any(|it| edit.property() == Some(it));
                !is_documented || **it == Some(Certainty::Certain)
            });
            edit.replaces = told.map_or(edit.replaces, |it| *it).filter(|_| replaced);
            if edit.is_garbled() && !self.context.holds_secrets {
                return recover(edit, planned);
            }
            !(named && listed == Some(None) && is_guess(edit))
        });
    }

    /// Whether a detail reports a change. CloudFormation also lists, as dynamic, every property
    /// that reads an attribute of a resource that is merely updated.
    fn is_real(&self, detail: &Detail) -> bool {
        if self.context.retagged && detail.attribute == "Tags" {
            return false;
        }
        if let (Some("TemplateURL"), Some(before), Some(after)) =
            (detail.name.as_deref(), &detail.before, &detail.after)
            && before != after
        {
            return stable_url(before) != stable_url(after);
        }
        if !detail.dynamic {
            return true;
        }
        let cause = detail.cause.as_deref().and_then(|entity| entity.split('.').next());
        match cause.and_then(|logical_id| self.planned.get(logical_id)) {
            Some(cause) if cause.resource_type == NESTED_STACK => self.context.had_doubts,
            Some(cause) => {
                cause.replacement != Some(Replacement::Never)
                    || table::is_custom(&cause.resource_type)
            }
            None => self.context.had_doubts,
        }
    }
}

/// A change set says `Conditional` wherever the answer depends on the values, and does not know of
/// some replacements at all. Where AWS documents the condition, that decides.
fn replacement(
    resource: &ResourceChange,
    planned: &PlannedChange,
    details: &[&Detail],
) -> Option<Replacement> {
    let whole = planned.replacement?;
    let is_documented = |name: &str| {
        resource.documented.iter().any(|it| it == name)
            || matches!(rule(&planned.resource_type, name), Some(Rule::InPlace))
    };
    let open: Vec<&Detail> = details
        .iter()
        .copied()
        .filter(|it| {
            it.recreation == Some(Replacement::Always)
                || !it.name.as_deref().is_some_and(is_documented)
        })
        .collect();
    let told = match whole {
        Replacement::Conditionally if open.len() < planned.details.len() => {
            planned.replacement_by(open.into_iter())
        }
        _ => whole,
    };
    let is_listed = |name: &str| details.iter().any(|it| it.name.as_deref() == Some(name));
    let edits = resource
        .edits
        .iter()
        .filter(|edit| edit.property().is_some_and(|name| is_documented(name) && is_listed(name)));
    Some(told.max(match edits.filter_map(|edit| edit.replaces).max() {
        // CloudFormation may find that a new expression gives the old value.
        Some(Certainty::Certain) if resource.replaced_for_sure => Replacement::Always,
        Some(_) => Replacement::Conditionally,
        None => Replacement::Never,
    }))
}

/// Replaces the garbled old text of an edit with the true text, where the change set has it.
/// Returns whether the edit may still be a change.
fn recover(edit: &mut Edit, planned: &PlannedChange) -> bool {
    let (Some(before), Some(after)) = (&planned.before, &planned.after) else { return true };
    let (Some(old), Some(new)) = (edit.path.find(before), edit.path.find(after)) else {
        return true;
    };
    if old.to_string().is_ascii() {
        // The change set is garbled too, or the text really was question marks.
        return true;
    }
    (edit.old, edit.new) = (Some(old.clone()), Some(new.clone()));
    edit.certainty = Certainty::Certain;
    old != new
}
