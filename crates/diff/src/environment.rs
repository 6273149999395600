//! What only all the stacks of one environment show together.

use crate::change::{Location, ResourceChange, StackDiff};
use crate::failure::{self, FailureReason, NewName};
use crate::successors::{self, Relocation};

/// What [`judge_together`] found beside what it wrote into the diffs.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Findings {
    /// Each stateful resource that is renamed or moved, within a stack or between two.
    pub relocations: Vec<Relocation>,
    /// For each stack, the names that must not be in use outside the plan.
    pub new_names: Vec<Vec<NewName>>,
}

/// Judges the named stacks of one environment as one plan, given in the order of their deploys.
/// Sets [`ResourceChange::successor`] and [`StackDiff::failures`] anew, nested stacks included.
pub fn judge_together(stacks: &mut [(&str, &mut StackDiff)]) -> Findings {
    let read: Vec<(&str, &StackDiff)> =
        stacks.iter().map(|(name, diff)| (*name, &**diff)).collect();
    let relocations = successors::find(&read);
    let mut failures = failure::find(&read);
    for (producer, (failures, _)) in failures.iter_mut().enumerate() {
        failures.extend(failure::exports_in_use(&read, producer));
    }

    let mut findings = Findings::default();
    for ((_, diff), (failures, names)) in stacks.iter_mut().zip(failures) {
        diff.for_each_resource(&mut |resource| resource.successor = None);
        diff.failures = failures;
        findings.new_names.push(names);
    }
    for (stack, relocation) in relocations {
        if let Some(resource) = stacks[stack].1.resource_mut(&relocation.from) {
            resource.successor = Some(relocation.to.clone());
        }
        findings.relocations.push(relocation);
    }
    findings
}

impl StackDiff {
    /// Judges the stack as a plan of its own, whose name is not known.
    pub(crate) fn judge_alone(&mut self) {
        judge_together(&mut [("", self)]);
    }

    /// Takes over what [`judge_together`] found for an earlier diff of the same stack, where this
    /// one, which is sharper or more recent, agrees.
    pub fn inherit(&mut self, earlier: &Self) {
        for (trail, diff) in earlier.flatten() {
            for old in diff.resources.iter().filter(|it| it.successor.is_some()) {
                let resource = self.resource_mut(&diff.locate("", &trail, old));
                if let Some(resource) = resource.filter(|it| it.impact == old.impact) {
                    resource.successor.clone_from(&old.successor);
                }
            }
        }
        // The other stacks may have been deployed since, so only what no order can cure still holds.
        let lasting = earlier.failures.iter().filter(|failure| {
            let is_created = |it: &ResourceChange| it.impact == crate::Impact::Create;
            matches!(failure.reason, FailureReason::NameTaken { .. })
                && failure.certain
                && self.find(&failure.resource).is_some_and(|(_, it)| is_created(it))
                && self.failures.iter().all(|it| it.resource != failure.resource)
        });
        self.failures.extend(lasting.cloned().collect::<Vec<_>>());
    }

    pub(crate) fn locate(&self, stack: &str, trail: &[&str], change: &ResourceChange) -> Location {
        Location {
            stack: stack.to_owned(),
            nesting: trail.iter().map(|id| (*id).to_owned()).collect(),
            logical_id: change.logical_id.clone(),
            resource_type: change.resource_type.clone(),
            path: self.paths.get(&change.logical_id).cloned(),
        }
    }

    fn resource_mut(&mut self, location: &Location) -> Option<&mut ResourceChange> {
        fn named<'a>(diff: &'a mut StackDiff, id: &str) -> Option<&'a mut ResourceChange> {
            diff.resources.iter_mut().find(|it| it.logical_id == id)
        }
        let mut nesting = location.nesting.iter();
        let diff = nesting.try_fold(self, |diff, id| named(diff, id)?.nested.as_deref_mut())?;
        named(diff, &location.logical_id)
    }

    pub(crate) fn for_each_resource(&mut self, visit: &mut impl FnMut(&mut ResourceChange)) {
        for resource in &mut self.resources {
            visit(resource);
            resource.nested.iter_mut().for_each(|nested| nested.for_each_resource(visit));
        }
    }
}
