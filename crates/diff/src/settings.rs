//! The settings of a stack that are not in its template.

use std::collections::{BTreeMap, BTreeSet};

use crate::change::SettingChange;
use crate::state::StackState;

/// The settings that `wanted` states and that `deployed` does not have.
pub(crate) fn compare(deployed: &StackState, wanted: &StackState) -> Vec<SettingChange> {
    let mut changes = Vec::new();
    let mut note = |name: &str, old: Option<String>, new: Option<String>| {
        if old != new {
            changes.push(SettingChange { name: name.to_owned(), old, new, certain: true });
        }
    };

    if let Some(new) = &wanted.tags {
        let none = BTreeMap::new();
        let old = deployed.tags.as_ref().unwrap_or(&none);
        for key in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
            let name = format!("{}{key}", SettingChange::TAG_PREFIX);
            note(&name, old.get(key).cloned(), new.get(key).cloned());
        }
    }
    if let Some(new) = wanted.termination_protection {
        let old = deployed.termination_protection.unwrap_or(false);
        note(SettingChange::TERMINATION_PROTECTION, Some(old.to_string()), Some(new.to_string()));
    }
    if let Some(new) = &wanted.notification_arns {
        let old = deployed.notification_arns.as_deref().unwrap_or_default();
        note("NotificationARNs", unordered(old), unordered(new));
    }
    if let Some(new) = &wanted.rollback_triggers {
        let old = deployed.rollback_triggers.clone().unwrap_or_default();
        note("RollbackTriggers", unordered(&old.alarm_arns), unordered(&new.alarm_arns));
        if let Some(minutes) = new.monitoring_minutes {
            let before = old.monitoring_minutes.unwrap_or(0);
            note("MonitoringTimeInMinutes", Some(before.to_string()), Some(minutes.to_string()));
        }
    }
    changes
}

fn unordered(items: &[String]) -> Option<String> {
    let sorted: BTreeSet<&str> = items.iter().map(String::as_str).collect();
    (!sorted.is_empty()).then(|| Vec::from_iter(sorted).join(", "))
}
