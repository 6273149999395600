//! Reads what a template allows and denies.

mod identities;
mod network;
mod policies;
mod routes;
mod settings;
mod statements;
mod workloads;

use std::collections::BTreeSet;

use kumiki_policy::{Requests, Test, Text};
use kumiki_template::{conditional, entries, intrinsic, is_no_value};
use serde_json::{Value, json};

use self::identities::Link;
use super::Grant;
use super::model::{Access, Effect, Entry, Held, Holder, Party, Uncertainty};
use super::resolve::{Resolver, shown, target};
use crate::resource::type_of;
use crate::side::LOOP;
use crate::value::inline;

pub(super) use self::workloads::reassign;

/// A value under more conditions of unknown outcome than this is not taken apart.
const MAX_CONDITIONS: usize = 6;

/// The conditions around a value, each with the outcome that leads to it.
type Guard = Vec<(String, bool)>;

pub(super) fn template(resolver: &Resolver<'_>) -> Access {
    let (mut access, mut links) = (Access::new(), Vec::new());
    let side = resolver.side();
    for (logical_id, resource) in side.resources() {
        if side.exists(Some(resource)) == Some(false) {
            continue;
        }
        let condition = resource["Condition"].as_str();
        let guard = Guard::from_iter(condition.map(|name| (name.to_owned(), true)));
        let (access, links) = (&mut access, &mut links);
        Reader { resolver, logical_id, resource, access, links }.resource(&guard);
    }
    identities::inherit(&mut access, links, resolver);
    access
}

/// Reads one resource.
struct Reader<'a> {
    resolver: &'a Resolver<'a>,
    logical_id: &'a str,
    resource: &'a Value,
    access: &'a mut Access,
    links: &'a mut Vec<Link>,
}

impl<'a> Reader<'a> {
    fn resource(&mut self, guard: &Guard) {
        let properties = self.resolver.properties(self.logical_id);
        for (properties, guard) in items(&properties, guard) {
            for (name, argument) in entries(properties).iter().filter(|it| it.0.starts_with("Fn::"))
            {
                self.unreadable(&self.own(name), &json!({ name: argument }), &guard);
            }
            let identity = self.identity(properties, &guard);
            if !self.network(properties, &guard) {
                self.policies(properties, identity, &guard);
                self.settings(properties, &guard);
                self.routes(properties, &guard);
                self.iam_calls(properties, &guard);
                self.workload(properties, &guard);
            }
        }
    }

    /// The type, without `AWS::`.
    fn kind(&self) -> &'a str {
        let name = type_of(self.resource);
        name.strip_prefix("AWS::").unwrap_or(name)
    }

    fn itself(&self) -> Value {
        json!({ "Ref": self.logical_id })
    }

    /// The holder of that kind which a value names.
    fn party(&self, kind: &str, value: &Value) -> Party {
        let side = self.resolver.side();
        let owner = target(value).filter(|(id, _)| side.resource(id).is_some());
        // A nested stack or a custom resource only tells of something else.
        let owner = owner.filter(|(id, _)| {
            let kind = side.resource(id).map_or("", type_of);
            kind.starts_with("AWS::") && !kind.starts_with("AWS::CloudFormation::")
        });
        let owner = owner.filter(|(_, attribute)| {
            attribute
                .is_none_or(|it| ["Arn", "Id", "Name", "Url"].iter().any(|end| it.ends_with(end)))
        });
        let name = match owner {
            Some((id, None | Some("Arn" | "GroupId" | "TopicArn" | "QueueUrl" | "PolicyArn")))
                if kind != identities::POLICY =>
            {
                self.resolver.name(id)
            }
            _ => self.resolver.text(value),
        };
        let holder = Holder { kind: kind.to_owned(), name: vec![name] };
        Party { holder, label: shown(value), owner: owner.map(|(id, _)| id.to_owned()) }
    }

    /// The holder of whatever this resource says at `place`.
    fn own(&self, place: &str) -> Party {
        let id = self.resolver.twin(self.logical_id).unwrap_or(self.logical_id);
        Party {
            holder: Holder { kind: place.to_owned(), name: vec![id.into()] },
            label: shown(&self.itself()),
            owner: Some(id.to_owned()),
        }
    }

    fn held(&mut self, party: &Party) -> &mut Held {
        let held = self.access.entry(party.holder.clone()).or_default();
        held.owner = held.owner.take().or(party.owner.clone());
        held
    }

    /// An entry that was read from `source`, and matches what passes `tests`.
    fn entry(
        &self,
        effect: Effect,
        mut tests: Vec<Test>,
        grant: Grant,
        source: &Value,
        guard: &Guard,
    ) -> Entry {
        let lists = self.resource.get(LOOP);
        tests.extend(guard_tests(self.resolver, guard));
        tests.extend(lists.map(|lists| Test::unknown(&self.resolver.label(lists))));
        let looped = lists.map(|lists| format!("{LOOP} over {}", inline(lists)));

        let stirred = guard.iter().find(|(name, _)| {
            self.resolver.side().condition(name).is_none()
                && self.resolver.pair.changing.conditions.contains_key(name)
        });
        let changing = [source].into_iter().chain(lists).find_map(|it| self.resolver.changing(it));
        let changing = changing.or(stirred.map(|(name, _)| format!("the condition {name}")));
        Entry {
            effect,
            requests: Requests::new(tests),
            logical_id: self.logical_id.to_owned(),
            attached: None,
            grant,
            divisible: [false; 3],
            when: describe(guard).into_iter().chain(looped).reduce(|a, b| format!("{a}, {b}")),
            uncertainty: changing.map(|it| Uncertainty::Always(format!("{it} may change"))),
        }
    }

    fn add(&mut self, party: &Party, entry: Entry) {
        self.held(party).entries.push(entry);
    }

    /// An entry that allows or denies something unknown, which is the same for the same value.
    fn opaque(&self, effect: Effect, grant: Grant, value: &Value, guard: &Guard) -> Entry {
        let label = format!("{effect:?} {:?}", self.resolver.text(value));
        self.entry(effect, vec![Test::unknown(&label)], grant, value, guard)
    }

    /// Adds a policy that may allow anything, and deny anything.
    fn unreadable(&mut self, party: &Party, value: &Value, guard: &Guard) {
        for effect in [Effect::Allow, Effect::Deny] {
            let grant = Grant::Unreadable { description: shown(value) };
            let entry = self.opaque(effect, grant, value, guard);
            self.add(party, entry.doubting("its content cannot be read"));
        }
    }

    fn texts<'v>(&self, values: impl IntoIterator<Item = &'v Value>) -> Vec<Text> {
        values.into_iter().map(|value| self.resolver.text(value)).collect()
    }
}

impl Entry {
    fn doubting(mut self, reason: &str) -> Self {
        self.uncertainty.get_or_insert_with(|| Uncertainty::Always(reason.to_owned()));
        self
    }
}

fn guard_tests(resolver: &Resolver<'_>, guard: &Guard) -> Vec<Test> {
    let test = |(name, outcome): &(String, bool)| match outcome {
        true => resolver.condition(name),
        false => resolver.condition(name).negated(),
    };
    guard.iter().filter(|(name, _)| resolver.side().condition(name).is_none()).map(test).collect()
}

fn describe(guard: &Guard) -> Option<String> {
    let words = |(name, outcome): &(String, bool)| match outcome {
        true => name.clone(),
        false => format!("not {name}"),
    };
    (!guard.is_empty()).then(|| guard.iter().map(words).collect::<Vec<_>>().join(" and "))
}

/// The guard with one more outcome, unless it has the opposite one.
fn assuming(guard: &Guard, name: &str, outcome: bool) -> Option<Guard> {
    match guard.iter().find(|(known, _)| known == name) {
        Some((_, known)) => (*known == outcome).then(|| guard.clone()),
        None => Some([guard.as_slice(), &[(name.to_owned(), outcome)]].concat()),
    }
}

/// The items of a list, or the value itself, with every `Fn::If` opened into both of its branches.
fn items<'a>(value: &'a Value, guard: &Guard) -> Vec<(&'a Value, Guard)> {
    if let Some((name, then, otherwise)) = conditional(value) {
        let branches = [(then, true), (otherwise, false)].into_iter();
        let open =
            branches.filter_map(|(it, outcome)| Some(items(it, &assuming(guard, name, outcome)?)));
        return open.flatten().collect();
    }
    match value {
        Value::Array(list) => list.iter().flat_map(|item| items(item, guard)).collect(),
        _ if value.is_null() || is_no_value(value) => Vec::new(),
        _ => vec![(value, guard.clone())],
    }
}

/// The items of a list, or the value itself.
fn list(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().flat_map(list).collect(),
        Value::Null => Vec::new(),
        _ => vec![value],
    }
}

/// The value for each outcome of the conditions inside it.
fn variants(value: &Value, guard: &Guard) -> Vec<(Value, Guard)> {
    let mut names = BTreeSet::new();
    conditions(value, &mut names);
    if names.is_empty() || names.len() > MAX_CONDITIONS {
        return vec![(value.clone(), guard.clone())];
    }
    let guards = names.iter().fold(vec![guard.clone()], |guards, name| {
        let both = |guard: &Guard| [true, false].map(|outcome| assuming(guard, name, outcome));
        guards.iter().flat_map(both).flatten().collect()
    });
    guards.into_iter().map(|guard| (decided(value, &guard), guard)).collect()
}

fn conditions<'a>(value: &'a Value, names: &mut BTreeSet<&'a str>) {
    names.extend(conditional(value).map(|(name, ..)| name));
    let inside = value.as_array().into_iter().flatten().chain(entries(value).values());
    inside.for_each(|value| conditions(value, names));
}

fn decided(value: &Value, guard: &Guard) -> Value {
    if let Some((name, then, otherwise)) = conditional(value) {
        let holds = guard.iter().any(|(known, outcome)| known == name && *outcome);
        return decided(if holds { then } else { otherwise }, guard);
    }
    let member = |value| Some(decided(value, guard)).filter(|it| !is_no_value(it));
    match value {
        Value::Array(items) => items.iter().filter_map(member).collect(),
        Value::Object(fields) => {
            fields.iter().filter_map(|(key, it)| Some((key.clone(), member(it)?))).collect()
        }
        _ => value.clone(),
    }
}

/// Whether this is an object whose keys are all there to be read.
fn is_plain_object(value: &Value) -> bool {
    value.is_object()
        && intrinsic(value).is_none()
        && !entries(value).keys().any(|key| key.starts_with("Fn::"))
}
