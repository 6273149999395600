//! Finding what really failed among an operation's events.

use std::fmt;

use aws_sdk_cloudformation::types::{HookFailureMode, OperationEvent};
use kumiki_assembly::Stack;
use kumiki_template::table::NESTED_STACK;

use crate::deployer::text;
use crate::event_log::construct;
use crate::{Evidence, ResourceEvent};

/// A resource that failed for a reason of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// The construct path, else the logical id.
    pub name: String,
    pub logical_id: String,
    pub resource_type: String,
    /// Where the app declares it.
    pub source: Option<String>,
    pub reason: String,
    pub evidence: Vec<Evidence>,
}

impl Cause {
    /// From an event of a change set that failed. `parents` lead to the stack that it is for.
    pub(crate) fn of_operation_event(
        stack: &Stack,
        parents: &[String],
        event: &OperationEvent,
    ) -> Option<Self> {
        let logical_id = text(event.logical_resource_id());
        let construct = construct(stack, parents, &logical_id);
        let is_warning = [event.validation_failure_mode(), event.hook_failure_mode()]
            .contains(&Some(&HookFailureMode::Warn));
        // The event about the change set itself repeats its reason.
        let of_resource =
            event.resource_status_reason().filter(|_| event.resource_type() != Some(NESTED_STACK));
        let reason = match (event.validation_status_reason(), event.hook_status_reason()) {
            _ if is_warning => return None,
            (Some(reason), _) => {
                event.validation_path().map_or(reason.into(), |at| format!("{reason} (at {at})"))
            }
            (_, Some(reason)) => format!("{}: {reason}", text(event.hook_type())),
            _ => of_resource.filter(|_| !logical_id.is_empty())?.to_owned(),
        };
        let trail = || [parents, std::slice::from_ref(&logical_id)].concat().join("/");
        Some(Self {
            name: construct.map_or_else(trail, |construct| construct.path.clone()),
            resource_type: text(event.resource_type()),
            source: construct.and_then(|construct| construct.source.clone()),
            logical_id,
            reason,
            evidence: Vec::new(),
        })
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}) failed: {}", self.name, self.resource_type, self.reason)?;
        self.source.iter().try_for_each(|source| write!(f, "\n    declared at {source}"))?;
        self.evidence.iter().try_for_each(|evidence| write!(f, "{evidence}"))
    }
}

/// Whether a resource failed, and not only because another had. A hook may also fail the stack itself.
pub(crate) fn is_own_failure(event: &ResourceEvent) -> bool {
    let reason = event.reason.as_deref().unwrap_or_default();
    let was_cancelled =
        reason.starts_with("Resource ") && reason.trim_end_matches('.').ends_with(" cancelled");
    (event.status.is_failed() && !event.is_stack && !was_cancelled)
        || !event.hook_results.is_empty()
}

/// The failures in the order they happened, without those that only follow from others: resources
/// that were cancelled, and nested stacks whose own resource is listed.
pub(crate) fn causes<'a>(events: impl Iterator<Item = &'a ResourceEvent>) -> Vec<Cause> {
    let mut failures: Vec<_> = events.filter(|event| is_own_failure(event)).collect();
    failures.sort_by(|a, b| a.time.total_cmp(&b.time));
    let holds = |outer: &ResourceEvent, inner: &ResourceEvent| {
        inner.parents.strip_prefix(&outer.parents[..]).and_then(<[_]>::first)
            == Some(&outer.logical_id)
    };
    let own = failures.iter().filter(|outer| !failures.iter().any(|inner| holds(outer, inner)));
    let mut causes: Vec<_> = own
        .map(|event| Cause {
            name: event.name.clone(),
            logical_id: event.logical_id.clone(),
            resource_type: event.resource_type.clone(),
            source: event.source.clone(),
            reason: event.reason.clone().unwrap_or_else(|| event.status.to_string()),
            evidence: event.evidence.clone(),
        })
        .collect();
    causes.dedup_by(|later, first| (&later.name, &later.reason) == (&first.name, &first.reason));
    causes
}

#[cfg(test)]
mod tests {
    use kumiki_aws::stacks::Status;

    use super::*;

    fn failure(time: f64, trail: &str, reason: &str) -> ResourceEvent {
        let mut parents: Vec<_> = trail.split('/').map(str::to_owned).collect();
        ResourceEvent {
            time,
            logical_id: parents.pop().unwrap(),
            parents,
            name: trail.into(),
            status: Status::new("CREATE_FAILED"),
            reason: Some(reason.into()),
            ..ResourceEvent::default()
        }
    }

    #[test]
    fn the_innermost_first_failure_leads() {
        let events = [
            failure(1.0, "Topic", "Resource creation cancelled"),
            failure(4.0, "Child", "Embedded stack was not successfully created"),
            failure(3.0, "Job", "the build was cancelled"),
            failure(2.0, "Child/Queue", "too long"),
        ];
        let names: Vec<_> = causes(events.iter()).into_iter().map(|cause| cause.name).collect();
        assert_eq!(names, ["Child/Queue", "Job"]);
    }
}
