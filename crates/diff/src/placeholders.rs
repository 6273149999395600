//! Takes out of a change set what it lists only because it could not resolve a value.
//!
//! A change set does not carry values into or out of a nested stack. A parameter that comes from a
//! sibling's output or a parent's resource becomes `{{IntrinsicFunction:...}}`, which differs from
//! the deployed value, so whatever reads it is listed as modified or replaced, and so is whatever
//! reads that. The templates can show that the value stays the same.

use std::collections::{BTreeSet, HashMap, HashSet};

use serde_json::Value;

use crate::change::{Impact, ResourceChange};
use crate::change_set::{ChangeSetView, PlannedAction, PlannedChange, Replacement};
use crate::reference::{Reference, references};
use crate::resource::type_of;
use crate::table::{self, NESTED_STACK};
use crate::value::entries;
use crate::walk::Pair;

/// The parameters and resources that a value reads.
type Sources = BTreeSet<String>;

/// What the templates show to be unchanged in one stack, each resource after those that it reads.
#[derive(Clone, Debug, Default)]
pub(crate) struct Unchanged {
    resources: Vec<Resource>,
    /// What the template's conditions read.
    conditions: Sources,
}

/// A nested stack whose templates were both read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Nested {
    /// What the parent reads to give each parameter its value.
    pub parameters: HashMap<String, Sources>,
    pub inside: Unchanged,
}

#[derive(Clone, Debug)]
struct Resource {
    logical_id: String,
    /// The templates show that it is or may be replaced, so those that read it have edits.
    replaced: bool,
    /// It has a condition, whose outcome does not change.
    stays: bool,
    properties: HashMap<String, Sources>,
    nested: Option<Nested>,
}

/// What is known of a stack's parameters and resources while its change set is read.
#[derive(Default)]
struct Values<'a> {
    /// The change set takes these for changed, and they are not.
    unresolved: HashSet<&'a str>,
    /// These change in a way that the templates did not show.
    unforeseen: HashSet<&'a str>,
}

impl Values<'_> {
    fn explain(&self, sources: &Sources) -> bool {
        sources.iter().any(|name| self.unresolved.contains(name.as_str())) && !self.stir(sources)
    }

    fn stir(&self, sources: &Sources) -> bool {
        sources.iter().any(|name| self.unforeseen.contains(name.as_str()))
    }
}

impl Unchanged {
    pub fn new(template: &Value) -> Self {
        let conditions = Self::default().sources(&template["Conditions"]);
        Self { resources: Vec::new(), conditions }
    }

    pub fn sources(&self, value: &Value) -> Sources {
        let mut sources = Sources::new();
        references(value, &mut |reference| match reference {
            Reference::Condition(_) => sources.extend(self.conditions.iter().cloned()),
            _ => sources.extend(reference.logical_id().map(str::to_owned)),
        });
        sources
    }

    /// Records a resource of the wanted template, given what happens to it.
    pub fn add(
        &mut self,
        pair: &Pair<'_>,
        logical_id: &str,
        change: Option<&ResourceChange>,
        nested: Option<Nested>,
    ) {
        let Some(definition) = pair.new.resource(logical_id) else { return };
        let impact = change.map_or(Impact::Update, |change| change.impact);
        let edits = change.iter().flat_map(|change| &change.edits);
        let edited: HashSet<&str> = edits.filter_map(|edit| edit.property()).collect();
        let properties = entries(&definition["Properties"]).iter().filter(|(name, value)| {
            !edited.contains(name.as_str()) && !pair.deploy_time.is_read_by(value)
        });
        let mut properties: HashMap<_, _> =
            properties.map(|(name, value)| (name.clone(), self.sources(value))).collect();
        let is_from_repository = type_of(definition) == NESTED_STACK
            && crate::serverless::is_from_repository(&definition["Properties"]["TemplateURL"]);
        properties.retain(|name, sources| {
            !sources.is_empty() || (is_from_repository && name == "TemplateURL")
        });
        self.resources.push(Resource {
            logical_id: logical_id.to_owned(),
            replaced: matches!(impact, Impact::Replace | Impact::MayReplace),
            stays: definition["Condition"].as_str().is_some_and(|name| {
                pair.old.resource(logical_id).is_some_and(|old| old["Condition"] == name)
                    && !pair.changing.conditions.contains_key(name)
                    && !pair.deploy_time.decides_conditions()
            }),
            properties,
            nested,
        });
    }

    /// The change set without the changes that these templates rule out.
    pub fn correct(&self, view: &ChangeSetView) -> ChangeSetView {
        let mut view = view.clone();
        self.remove_from(&mut view, Values::default());
        view
    }

    /// Returns whether anything is left that may give an output a value which was not foreseen.
    fn remove_from<'a>(&'a self, view: &mut ChangeSetView, mut values: Values<'a>) -> bool {
        let positions = view.changes.iter().map(|it| it.logical_id.clone()).zip(0..);
        let positions: HashMap<String, usize> = positions.collect();
        let mut ruled_out = HashSet::new();
        for resource in &self.resources {
            let id = resource.logical_id.as_str();
            let Some(planned) = positions.get(id).map(|at| &mut view.changes[*at]) else {
                continue;
            };
            if matches!(planned.action, PlannedAction::Add | PlannedAction::Remove) {
                if resource.stays && values.explain(&self.conditions) {
                    ruled_out.insert(id);
                    values.unresolved.insert(id);
                }
                continue;
            }
            let mut unresolved = resource.remove_details(planned, &values);
            let mut unforeseen = !resource.replaced && may_get_new_values(planned);
            if let (Some(nested), Some(view)) = (&resource.nested, &mut planned.nested) {
                let mut inside = Values::default();
                for (name, sources) in &nested.parameters {
                    let stirred = values.stir(sources);
                    if stirred { &mut inside.unforeseen } else { &mut inside.unresolved }
                        .insert(name.as_str());
                }
                (unresolved, unforeseen) = (true, nested.inside.remove_from(view, inside));
            } else if unresolved && planned.details.is_empty() && planned.nested.is_none() {
                ruled_out.insert(id);
            }
            values.unresolved.extend(unresolved.then_some(id));
            values.unforeseen.extend(unforeseen.then_some(id));
        }
        view.changes.retain(|planned| !ruled_out.contains(planned.logical_id.as_str()));
        !values.unforeseen.is_empty()
    }
}

impl Resource {
    /// Returns whether any detail was removed.
    fn remove_details(&self, planned: &mut PlannedChange, values: &Values<'_>) -> bool {
        // No sources stands for a repository's URL, which is signed anew for each change set.
        let is_unchanged = |name: &String| {
            self.properties.get(name).is_some_and(|it| it.is_empty() || values.explain(it))
        };
        let details =
            planned.details.extract_if(.., |it| it.name.as_ref().is_some_and(is_unchanged));
        let removed: Vec<String> = details.filter_map(|detail| detail.name).collect();
        if removed.is_empty() {
            return false;
        }
        planned.replacement = Some(planned.replacement_by(planned.details.iter()));
        if let (Some(before), Some(after)) = (&planned.before, &mut planned.after) {
            for name in &removed {
                let value = after.get_mut("Properties").and_then(|all| all.get_mut(name));
                value.into_iter().for_each(|value| *value = before["Properties"][name].clone());
            }
        }
        true
    }
}

fn may_get_new_values(planned: &PlannedChange) -> bool {
    let is_late = |cause: Option<&str>| cause.is_none_or(|cause| !cause.contains('.'));
    match planned.replacement {
        _ if planned.resource_type == NESTED_STACK => false,
        Some(Replacement::Always) => true,
        // An attribute of a resource that is merely updated makes its readers conditional.
        Some(Replacement::Conditionally) => planned.details.iter().any(|detail| {
            detail.recreation == Some(Replacement::Always) && is_late(detail.cause.as_deref())
        }),
        _ => table::is_custom(&planned.resource_type) && !planned.details.is_empty(),
    }
}
