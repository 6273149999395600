//! Finding what really failed among an operation's events.

use aws_sdk_cloudformation::types::OperationEvent;
use kumiki_assembly::Stack;

use crate::ResourceEvent;
use crate::deployer::text;
use crate::event_log::construct;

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
}

impl Cause {
    pub(crate) fn of_validation(stack: &Stack, event: &OperationEvent) -> Option<Self> {
        let logical_id = text(event.logical_resource_id());
        let construct = construct(stack, &[], &logical_id);
        let reason = event.validation_status_reason()?;
        Some(Self {
            name: construct.map_or(&logical_id, |construct| &construct.path).clone(),
            logical_id,
            resource_type: text(event.resource_type()),
            source: construct.and_then(|construct| construct.source.clone()),
            reason: event
                .validation_path()
                .map_or(reason.into(), |at| format!("{reason} (at {at})")),
        })
    }
}

/// The failures in the order they happened, without those that only follow from others: resources
/// that were cancelled, and nested stacks whose own resource is listed.
pub(crate) fn causes<'a>(events: impl Iterator<Item = &'a ResourceEvent>) -> Vec<Cause> {
    let was_cancelled = |event: &ResourceEvent| {
        let reason = event.reason.as_deref().unwrap_or_default();
        reason.starts_with("Resource ") && reason.trim_end_matches('.').ends_with(" cancelled")
    };
    let mut failures: Vec<_> =
        events.filter(|it| it.status.is_failed() && !it.is_stack && !was_cancelled(it)).collect();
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
        })
        .collect();
    causes.dedup();
    causes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Status;

    fn failure(time: f64, trail: &str, reason: &str) -> ResourceEvent {
        let mut parents: Vec<_> = trail.split('/').map(str::to_owned).collect();
        ResourceEvent {
            time,
            logical_id: parents.pop().unwrap(),
            parents,
            resource_type: String::new(),
            name: trail.into(),
            source: None,
            status: Status::new("CREATE_FAILED"),
            reason: Some(reason.into()),
            is_stack: false,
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
