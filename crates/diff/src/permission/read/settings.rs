//! Reads the grants and protections of the [catalog](crate::permission::catalog).

use kumiki_policy::Test;
use kumiki_template::{entries, references, scalar_text};
use serde_json::Value;

use super::policies::absences;
use super::{Guard, Reader, is_plain_object, items, list, variants};
use crate::embedded::embedded_json;
use crate::permission::Grant;
use crate::permission::catalog::{self, Meaning};
use crate::permission::model::{Effect, Holder, Party, Uncertainty};
use crate::permission::resolve::{shown, target};

/// Properties that have no bearing on what is granted.
const INCIDENTAL: [&str; 9] = [
    "Description",
    "DisplayName",
    "GrantName",
    "Name",
    "StatementId",
    "SubscriberDescription",
    "SubscriberName",
    "Tags",
    "ClientToken",
];
/// Lists that grant less as they grow, or most when they are empty. Any change of one counts.
const WHOLE_LISTS: [&str; 4] = ["ExcludedColumnNames", "VpcIds", "Conditions", "Sources"];
/// Items that stand for all others of their list.
const EVERYTHING: [&str; 3] = ["*", "ALL", "READWRITE"];
/// Values that switch a protection off.
const OFF: &str = "(none),,none,false,off,passthrough";

/// A value that a path leads to.
struct Found {
    /// The path, with the names of the list items on the way.
    place: String,
    /// Null if the object at the end of the path lacks the last key.
    value: Value,
    guard: Guard,
}

fn find(value: &Value, path: &str, place: &str, guard: &Guard) -> Vec<Found> {
    if path.is_empty() {
        return vec![Found { place: place.to_owned(), value: value.clone(), guard: guard.clone() }];
    }
    let (key, rest) = path.split_once('.').unwrap_or((path, ""));
    let mut all = Vec::new();
    for (item, guard) in items(value, guard) {
        if !is_plain_object(item) {
            match embedded_json(item).filter(|parsed| parsed != item) {
                Some(parsed) => all.extend(find(&parsed, path, place, &guard)),
                None => all.push(Found { place: place.to_owned(), value: item.clone(), guard }),
            }
            continue;
        }
        let name = item.get("PathPattern").map(|name| format!("[{}]", shown(name)));
        let dot = if place.is_empty() { "" } else { "." };
        let place = format!("{place}{}{dot}{key}", name.unwrap_or_default());
        all.extend(find(&item[key], rest, &place, &guard));
    }
    all
}

/// Whether a value, or an item of a list, may be one of `values`.
fn may_be(value: &Value, values: &str) -> bool {
    let text = match value {
        Value::Array(items) => return items.iter().any(|item| may_be(item, values)),
        Value::Null => Some("(none)".to_owned()),
        _ => scalar_text(value),
    };
    text.is_none_or(|text| values.split(',').any(|it| it.eq_ignore_ascii_case(&text)))
}

/// Whether a setting beside an allow-list turns it into a list of those who are kept out.
fn is_block_list(path: &str, properties: &Value) -> bool {
    match path {
        "DistributionConfig.Restrictions.GeoRestriction.Locations" => {
            properties["DistributionConfig"]["Restrictions"]["GeoRestriction"]["RestrictionType"]
                == "blacklist"
        }
        "Conditions.SourceIpConfig.Values" => {
            let response = &properties["Actions"][0]["FixedResponseConfig"];
            shown(&response["StatusCode"]).starts_with(['4', '5'])
                && list(&properties["Conditions"]).iter().any(|it| it["Field"] == "source-ip")
        }
        _ => false,
    }
}

impl Reader<'_> {
    pub(super) fn settings(&mut self, properties: &Value, guard: &Guard) {
        for (path, meaning) in catalog::settings(self.kind()) {
            let meaning = if is_block_list(path, properties) { Meaning::Forbids } else { meaning };
            // The rest only matter as a change to a resource that stays.
            let comes_and_goes = matches!(
                meaning,
                Meaning::Grants | Meaning::Exposes(_) | Meaning::Guards(_) | Meaning::Cedar
            );
            if comes_and_goes || self.resolver.stays(self.logical_id) {
                let mut found = find(properties, path, "", guard);
                if found.is_empty() && meaning == Meaning::Limits {
                    found.push(Found {
                        place: path.to_owned(),
                        value: Value::Null,
                        guard: guard.clone(),
                    });
                }
                if meaning == Meaning::Admits {
                    let other = self.resolver.other_properties(self.logical_id);
                    let there = find(&other, path, "", guard);
                    let is_set = |it: &Found| !list(&it.value).is_empty();
                    found.retain(|it| {
                        is_set(it)
                            && there.iter().any(|other| other.place == it.place && is_set(other))
                    });
                }
                found.iter().for_each(|found| self.setting(meaning, found));
            }
        }
    }

    fn setting(&mut self, meaning: Meaning, Found { place, value, guard }: &Found) {
        if matches!(meaning, Meaning::Limits | Meaning::Admits) {
            return self.allow_list(place, value, guard);
        }
        for (value, guard) in variants(value, guard) {
            let value = if items(&value, &guard).is_empty() { Value::Null } else { value };
            match meaning {
                Meaning::Opens(values) | Meaning::Exposes(values) if may_be(&value, values) => {
                    // A key that is left out is no change from the value that it defaults to.
                    let is_default = values.contains("(none)") && !value.is_object();
                    let state = if is_default { Value::Null } else { value.clone() };
                    self.state(Effect::Allow, place, &value, &state, &guard);
                }
                Meaning::Closes(values) if may_be(&value, values) => {
                    self.state(Effect::Deny, place, &value, &value, &guard);
                }
                Meaning::Protects
                    if value.is_object() || value.is_array() || !may_be(&value, OFF) =>
                {
                    self.state(Effect::Deny, place, &value, &value, &guard);
                }
                Meaning::IsSet if !value.is_null() => {
                    self.state(Effect::Deny, place, &"set".into(), &Value::Null, &guard);
                }
                Meaning::Grants if !value.is_null() => self.grants(place, &value, &guard),
                Meaning::Forbids if !value.is_null() => {
                    for item in list(&value) {
                        self.state(Effect::Deny, place, item, item, &guard);
                    }
                }
                Meaning::Guards(subject) => self.guards(subject, &value, &guard),
                Meaning::Cedar if !value.is_null() => self.cedar(place, &value, &guard),
                _ => {}
            }
        }
    }

    /// Adds that `place` has `value`. Another `state` there may mean something else.
    pub(super) fn state(
        &mut self,
        effect: Effect,
        place: &str,
        value: &Value,
        state: &Value,
        guard: &Guard,
    ) {
        let text = if value.is_null() { "(none)".to_owned() } else { shown(value) };
        let grant = Grant::Other { description: format!("{place}: {text}") };
        let mut entry = self.opaque(effect, grant, state, guard);
        let reason = "what takes its place may allow more".to_owned();
        entry.uncertainty = entry
            .uncertainty
            .or((effect == Effect::Deny).then_some(Uncertainty::WhenEdited(reason)));
        self.add(&self.own(&format!("{effect:?} {place}")), entry);
    }

    pub(super) fn allow_list(&mut self, place: &str, value: &Value, guard: &Guard) {
        let party = self.own(place);
        for (item, guard) in items(value, guard) {
            let grant = Grant::Other { description: format!("{place}: {}", shown(item)) };
            let test = Test::peer(&self.resolver.text(item), false);
            self.add(&party, self.entry(Effect::Allow, vec![test], grant, item, &guard));
        }
        for guard in absences(value, guard) {
            let grant = Grant::Other { description: format!("{place}: (any)") };
            // Names count as addresses here, so this covers them too.
            let test = Test::peer(&"0.0.0.0/0".into(), false);
            self.add(&party, self.entry(Effect::Allow, vec![test], grant, value, &guard));
        }
    }

    /// Reads a resource that protects whatever its property `subject` names, or else the account.
    fn guards(&mut self, subject: &str, properties: &Value, guard: &Guard) {
        let mut party = self.party(self.kind(), &properties[subject]);
        // A stage's ARN is put together from its API and its name. It goes with the last of them.
        references(&properties[subject], &mut |reference| {
            let named =
                reference.logical_id().filter(|id| self.resolver.side().resource(id).is_some());
            let is_built = target(&properties[subject]).is_none();
            party.owner = named.filter(|_| is_built).map(str::to_owned).or(party.owner.take());
        });
        let mut properties = entries(properties).clone();
        properties.retain(|key, _| !INCIDENTAL.contains(&key.as_str()));
        let lines: Vec<_> =
            properties.iter().map(|(key, it)| format!("{key}: {}", shown(it))).collect();
        let grant = Grant::Other { description: lines.join("\n") };
        self.add(&party, self.opaque(Effect::Deny, grant, &Value::Object(properties), guard));
    }

    /// Cedar is not parsed, so a policy is equal only to the same words.
    fn cedar(&mut self, place: &str, value: &Value, guard: &Guard) {
        let text = shown(value).split_whitespace().collect::<Vec<_>>().join(" ");
        let words = if value.is_string() { &Value::from(text.as_str()) } else { value };
        let may_forbid = text.contains("forbid") || !text.contains("permit");
        let may_permit = text.contains("permit") || !text.contains("forbid");
        // A policy that is deleted no longer forbids, so it does not own its holder.
        let party = Party { owner: None, ..self.own(place) };
        for (effect, applies) in [(Effect::Allow, may_permit), (Effect::Deny, may_forbid)] {
            let entry =
                self.opaque(effect, Grant::Other { description: text.clone() }, words, guard);
            if applies {
                self.add(&party, entry.doubting("Cedar policies are compared as text"));
            }
        }
    }

    /// Reads a value in which every list item grants something more, to whatever the single values
    /// around it name.
    fn grants(&mut self, place: &str, value: &Value, guard: &Guard) {
        let mut holder = Holder { kind: format!("{} {place}", self.kind()), name: Vec::new() };
        let mut lists = Vec::new();
        gather(value, place, &mut Vec::new(), &mut lists);
        // Items of two resources' lists do not combine, so only a grant without any can move.
        if !place.is_empty() || lists.len() > 1 {
            holder.name.push(self.logical_id.into());
        }
        self.facts(holder, place, value, guard);
    }

    fn facts(&mut self, mut holder: Holder, place: &str, value: &Value, guard: &Guard) {
        let (mut singles, mut lists) = (Vec::new(), Vec::new());
        gather(value, place, &mut singles, &mut lists);
        singles.sort_by(|a, b| a.0.cmp(&b.0));
        for (name, value) in &singles {
            holder.name.extend([name.as_str().into(), self.resolver.text(value)]);
        }
        let party = Party { holder, label: String::new(), owner: None };
        let lines = singles.iter().map(|(name, it)| format!("{name}: {}", shown(it)));
        let context: Vec<String> = lines.collect();
        if !context.is_empty() {
            let grant = Grant::Other { description: context.join("\n") };
            let tests = vec![Test::equals("list", &"".into())];
            self.add(&party, self.entry(Effect::Allow, tests, grant, value, guard));
        }
        for (name, item) in
            lists.iter().flat_map(|(name, all)| all.iter().map(move |it| (name, it)))
        {
            if is_plain_object(item) {
                self.facts(party.holder.clone(), name, item, guard);
                continue;
            }
            let text = self.resolver.text(item);
            let mut tests = vec![Test::equals("list", &name.as_str().into())];
            if !text.literal().is_some_and(|it| EVERYTHING.contains(&it)) {
                tests.push(Test::equals("item", &text));
            }
            let lines = context.iter().cloned().chain([format!("{name}: {}", shown(item))]);
            let grant = Grant::Other { description: lines.collect::<Vec<_>>().join("\n") };
            self.add(&party, self.entry(Effect::Allow, tests, grant, item, guard));
        }
    }
}

/// Sorts what is below `place` into single values and lists, each by its path.
fn gather(
    value: &Value,
    place: &str,
    singles: &mut Vec<(String, Value)>,
    lists: &mut Vec<(String, Vec<Value>)>,
) {
    let key = place.rsplit('.').next().unwrap_or_default();
    if let Some(parsed) = embedded_json(value).filter(|it| it != value) {
        gather(&parsed, place, singles, lists);
    } else if is_plain_object(value) && !entries(value).is_empty() {
        for (key, inside) in entries(value) {
            let is_resource_name = key == "Name" && !place.is_empty();
            if is_resource_name || !INCIDENTAL.contains(&key.as_str()) {
                let dot = if place.is_empty() { "" } else { "." };
                gather(inside, &format!("{place}{dot}{key}"), singles, lists);
            }
        }
    } else if (value.is_array() && !WHOLE_LISTS.contains(&key)) || key == "Permission" {
        lists.push((place.to_owned(), list(value).into_iter().cloned().collect()));
    } else {
        singles.push((place.to_owned(), value.clone()));
    }
}
