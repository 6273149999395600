//! Decides which entries come and go, and whether any lets a request through that was stopped.
//!
//! Policies outside the template may allow anything, so a `Deny` that goes counts even when nothing
//! here allows what it denied.

use std::collections::{BTreeSet, HashMap, HashSet};

use kumiki_policy::{Coverage, Requests, Selection, Union};

use super::model::{Access, Effect, Entry, Held, Uncertainty};
use super::resolve::Resolver;
use super::{Grant, PermissionChange, Sign};
use crate::change::{Impact, ResourceChange};

/// What becomes of a part of an entry that the other side does not list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Narrows,
    Harmless(&'static str),
    TooComplex,
    Broadens,
}

impl Verdict {
    fn of(coverage: Coverage, harmless: &'static str) -> Self {
        match coverage {
            Coverage::Covered => Self::Harmless(harmless),
            Coverage::TooComplex => Self::TooComplex,
            Coverage::Uncovered => Self::Broadens,
        }
    }
}

pub(super) fn changes(
    old: &Access,
    new: &Access,
    resolver: &Resolver<'_>,
    resources: &[ResourceChange],
) -> Vec<PermissionChange> {
    let orphans = resources.iter().filter(|it| it.impact == Impact::Orphan && it.after.is_none());
    let orphans: HashSet<&str> = orphans.map(|it| it.logical_id.as_str()).collect();
    let nothing = Held::default();
    let mut changes = Vec::new();
    for holder in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
        let (before, after) = (old.get(holder), new.get(holder));
        // Those who inherit its statements show all that changes.
        if before.map_or(after.is_some_and(|it| it.is_used), |it| it.is_used && !it.is_shared) {
            continue;
        }
        let (before, after) = (before.unwrap_or(&nothing), after.unwrap_or(&nothing));
        let boundaries = [(old, before), (new, after)]
            .map(|(access, held)| held.boundary.as_ref().and_then(|it| access.get(it)));
        Case { before, after, boundaries, resolver, orphans: &orphans }.judge(&mut changes);
    }
    without_repeats(changes)
}

/// One holder's two sides.
struct Case<'a> {
    before: &'a Held,
    after: &'a Held,
    boundaries: [Option<&'a Held>; 2],
    resolver: &'a Resolver<'a>,
    /// Resources that leave the stack but stay in force.
    orphans: &'a HashSet<&'a str>,
}

/// The entries of `here` that `there` does not have as they are.
fn missing<'a>(here: &'a Held, there: &Held) -> Vec<&'a Entry> {
    let known: HashSet<_> = there.entries.iter().map(|it| (it.effect, &it.requests)).collect();
    here.entries.iter().filter(|it| !known.contains(&(it.effect, &it.requests))).collect()
}

/// Every combination of an action, a resource and a principal that is listed.
fn listed(held: &Held) -> HashSet<(Effect, Requests)> {
    let combinations = held.entries.iter().flat_map(|entry| {
        entry.requests.combinations().into_iter().map(|(_, requests)| (entry.effect, requests))
    });
    combinations.collect()
}

impl Case<'_> {
    fn judge(&self, changes: &mut Vec<PermissionChange>) {
        let (before, after) = (self.before, self.after);
        let (added, mut removed) = (missing(after, before), missing(before, after));
        removed.retain(|entry| !self.orphans.contains(entry.logical_id.as_str()));
        if added.is_empty() && removed.is_empty() {
            return;
        }
        let allowed = Union::new(before.with(Effect::Allow));
        let denied = Union::new(after.with(Effect::Deny));
        let not_new = Union::new(before.with(Effect::Allow).chain(after.with(Effect::Deny)));
        let boundary = self.boundaries[1].map(|boundary| {
            let denials = after.with(Effect::Deny).chain(boundary.with(Effect::Deny));
            (boundary, Union::new(before.with(Effect::Allow).chain(denials)))
        });
        let judge_allow = |requests: &Requests| match not_new.covers(&[requests]) {
            Coverage::Covered => match allowed.covers(&[requests]) {
                Coverage::Covered => Verdict::Harmless("was already allowed"),
                _ => Verdict::Harmless("a Deny overrides what is new"),
            },
            coverage => {
                boundary.as_ref().map_or(Verdict::of(coverage, ""), |(boundary, not_new)| {
                    let parts =
                        boundary.with(Effect::Allow).map(|it| not_new.covers(&[requests, it]));
                    let worst = parts.max().unwrap_or(Coverage::Covered);
                    Verdict::of(worst, "outside the permissions boundary")
                })
            }
        };
        let remains = self.remains();
        let judge_deny = |entry: &Entry, requests: &Requests| match &remains {
            None => Verdict::Narrows,
            Some(_) if matches!(entry.grant, Grant::Boundary { .. }) && self.boundary_shrinks() => {
                Verdict::Harmless("the new boundary allows no more")
            }
            Some(remains) => Verdict::of(denied.covers(&[requests, remains]), "is still denied"),
        };

        let mut found = Vec::new();
        for (sign, entries, other) in
            [(Sign::Added, added, before), (Sign::Removed, removed, after)]
        {
            let listed = if entries.is_empty() { HashSet::new() } else { listed(other) };
            for entry in entries {
                let parts = entry.requests.classify(|requests| match (sign, entry.effect) {
                    _ if listed.contains(&(entry.effect, requests.clone())) => None,
                    (Sign::Added, Effect::Allow) => Some(judge_allow(requests)),
                    (Sign::Removed, Effect::Deny) => Some(judge_deny(entry, requests)),
                    _ => Some(Verdict::Narrows),
                });
                // The change is that of the resource which attaches the statement, if it does.
                let attacher = entry.attached.as_ref().filter(|it| !other.inherits.contains(&it.1));
                found.extend(parts.into_iter().map(|(verdict, selection)| {
                    let change = PermissionChange {
                        sign,
                        logical_id: attacher.map_or(&entry.logical_id, |it| &it.0).clone(),
                        grant: select(entry, &selection),
                        when: entry.when.clone(),
                        broadens: verdict >= Verdict::TooComplex,
                        reason: None,
                    };
                    (change, entry, verdict)
                }));
            }
        }
        let all = found.iter().flat_map(|(it, ..)| subjects(it).map(|subject| (it.sign, subject)));
        let all: HashSet<(Sign, String)> = all.collect();
        for (mut change, entry, verdict) in found {
            let other = if change.sign == Sign::Added { Sign::Removed } else { Sign::Added };
            let is_edit = subjects(&change).any(|it| all.contains(&(other, it)));
            change.reason = reason(entry, verdict, is_edit);
            let owner = before.owner.as_deref().filter(|it| self.orphans.contains(it));
            if let Some(owner) = owner.filter(|_| change.broadens && change.sign == Sign::Removed) {
                change.reason =
                    Some(format!("${{{owner}}} is retained, but its policy is deleted"));
            }
            changes.push(change);
        }
    }

    /// When the holder is still there after the deploy. What is deleted needs no protection.
    fn remains(&self) -> Option<Requests> {
        let owner = self.after.owner.as_ref().or(self.before.owner.as_ref());
        let Some(owner) = owner.filter(|owner| !self.orphans.contains(owner.as_str())) else {
            return Some(Requests::default());
        };
        let new = &self.resolver.pair.new;
        let resource = new.resource(owner)?;
        let is_retained =
            resource["DeletionPolicy"].as_str().is_some_and(|it| it.contains("Retain"));
        match (new.exists(Some(resource)), resource["Condition"].as_str()) {
            _ if is_retained => Some(Requests::default()),
            (Some(false), _) => None,
            (None, Some(name)) => Some(Requests::new([self.resolver.condition_after(name)])),
            _ => Some(Requests::default()),
        }
    }

    fn boundary_shrinks(&self) -> bool {
        let [Some(old), Some(new)] = self.boundaries else { return false };
        let not_new = Union::new(old.with(Effect::Allow).chain(new.with(Effect::Deny)));
        let denied = Union::new(new.with(Effect::Deny));
        new.with(Effect::Allow).all(|it| not_new.covers(&[it]) == Coverage::Covered)
            && old.with(Effect::Deny).all(|it| denied.covers(&[it]) == Coverage::Covered)
    }
}

/// What a change is about: its actions, or else its kind. Two changes that share one may be an edit.
fn subjects(change: &PermissionChange) -> impl Iterator<Item = String> + use<> {
    match &change.grant {
        Grant::Statement { actions, .. } => actions.clone().into_iter(),
        other => vec![format!("{:?}", std::mem::discriminant(other))].into_iter(),
    }
}

fn reason(entry: &Entry, verdict: Verdict, is_edit: bool) -> Option<String> {
    match (verdict, &entry.uncertainty) {
        (Verdict::Harmless(reason), _) => Some(reason.to_owned()),
        (Verdict::TooComplex, _) => Some("the policies are too intricate to compare".to_owned()),
        (Verdict::Broadens, Some(Uncertainty::Always(reason))) => Some(reason.clone()),
        (Verdict::Broadens, Some(Uncertainty::WhenEdited(reason))) if is_edit => {
            Some(reason.clone())
        }
        _ => None,
    }
}

/// The entry's grant with only the selected actions, resources and principals.
fn select(entry: &Entry, selection: &Selection) -> Grant {
    let mut grant = entry.grant.clone();
    if let Grant::Statement { actions, resources, principals, .. } = &mut grant {
        for (axis, list) in [actions, resources, principals].into_iter().enumerate() {
            if entry.divisible[axis] && !selection[axis].is_empty() {
                *list = selection[axis].iter().map(|at| list[*at].clone()).collect();
            }
            list.sort();
            list.dedup();
        }
    }
    grant
}

/// Keeps one change for each text. Where the same text comes and goes, because its meaning may
/// change, that is the direction which is a risk.
fn without_repeats(mut changes: Vec<PermissionChange>) -> Vec<PermissionChange> {
    let key = |it: &PermissionChange| (it.logical_id.clone(), it.grant.clone(), it.when.clone());
    let mut risks: HashMap<_, Sign> = HashMap::new();
    for change in changes.iter().filter(|change| change.broadens) {
        let sign = risks.entry(key(change)).or_insert(change.sign);
        *sign = if change.sign == Sign::Added { Sign::Added } else { *sign };
    }
    let mut seen = HashSet::new();
    changes.retain(|change| {
        let key = key(change);
        risks.get(&key).is_none_or(|sign| change.broadens && *sign == change.sign)
            && seen.insert((change.sign, key))
    });
    changes.sort_by_key(|change| change.sign == Sign::Removed);
    changes
}
