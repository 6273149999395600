//! Whether a change to a property replaces its resource.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

use super::{Database, text};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Replaces {
    No,
    Maybe,
    Yes,
}

impl Replaces {
    fn of(property: &Value) -> Self {
        match text(&property["causesReplacement"]) {
            "yes" => Self::Yes,
            "maybe" => Self::Maybe,
            _ => Self::No,
        }
    }
}

/// By the id of a nested type, what a change does at each place where one resource uses it.
pub struct Places<'a>(HashMap<&'a str, BTreeSet<Replaces>>);

impl<'a> Places<'a> {
    pub fn new(database: &Database<'a>, resource: &'a Value) -> Self {
        let mut places = HashMap::<_, BTreeSet<_>>::new();
        let mut waiting = vec![(resource, Replaces::No)];
        while let Some((owner, above)) = waiting.pop() {
            for property in owner["properties"].as_object().into_iter().flat_map(|all| all.values())
            {
                let mut kind = super::service::type_of(property);
                while let Some(element) = kind.get("element") {
                    kind = element;
                }
                let (id, here) = (text(&kind["reference"]["$ref"]), Replaces::of(property));
                if let Some(shape) = database.shapes.get(id)
                    && places.entry(id).or_default().insert(above.max(here))
                {
                    waiting.push((shape, above.max(here)));
                }
            }
        }
        Self(places)
    }

    /// A nested property replaces the resource if the one that holds it does.
    pub fn of(&self, owner: &Value, property: &Value) -> Replaces {
        let above = match self.0.get(text(&owner["$id"])) {
            Some(places) if places.len() > 1 => Replaces::Maybe,
            places => places.and_then(BTreeSet::first).copied().unwrap_or(Replaces::No),
        };
        above.max(Replaces::of(property))
    }
}
