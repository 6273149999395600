//! Pairs the resources that leave their places with those that arrive in new ones.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use kumiki_template::entries;
use kumiki_template::table::{self, CDK_METADATA};
use serde_json::{Value, json};

use crate::world::{Place, Resource, Stack, World};

/// The resources that only one side has, and what is known of the others.
pub(crate) struct Side<'a> {
    pub world: World<'a>,
    /// Those that have no partner yet.
    pub unpaired: BTreeMap<Place, Resource>,
    /// Where the app has each resource that is on both sides, be it under two names.
    homes: HashMap<Place, Place>,
    /// What uses each resource, and in which property.
    users: HashMap<Place, Vec<(Place, &'a str)>>,
}

pub(crate) struct Matcher<'a> {
    pub old: Side<'a>,
    pub new: Side<'a>,
    pub pairs: Vec<(Resource, Resource)>,
}

/// Something that two resources have in common if they are one; `None` if it says nothing.
type Key = fn(&Side<'_>, &Resource) -> Option<String>;

/// The best evidence first. Each pairs only where no third resource has the same key.
const KEYS: [Key; 4] = [
    |side, it| Some(side.content(it)),
    |side, it| Some(side.users(it)? + &side.content(it)),
    |side, it| Some(format!("{} {}", construct_id(it)?, side.content(it))),
    |side, it| side.attachment(it),
];

impl<'a> Matcher<'a> {
    pub fn new(stacks: &'a [Stack]) -> Self {
        let deployed = || World::new(stacks.iter().map(|it| (&*it.name, &it.deployed)));
        let wanted = || World::new(stacks.iter().map(|it| (&*it.name, &it.wanted)));
        let (old, mut new) = (Side::new(deployed(), &wanted()), Side::new(wanted(), &deployed()));
        for stack in stacks {
            for (id, path) in &stack.paths {
                if let Some(resource) = new.unpaired.get_mut(&Place::new(&stack.name, id)) {
                    resource.path = Some(path.clone());
                }
            }
        }
        Self { old, new, pairs: Vec::new() }
    }

    /// Whether both are unpaired, and a deploy could turn the one into the other in place.
    pub fn fit(&self, from: &Place, to: &Place) -> bool {
        let ends = self.old.unpaired.get(from).zip(self.new.unpaired.get(to));
        ends.is_some_and(|(old, new)| self.old.fixed_content(old) == self.new.fixed_content(new))
    }

    pub fn pair(&mut self, from: &Place, to: &Place) {
        if let Some(pair) = self.old.unpaired.remove(from).zip(self.new.unpaired.remove(to)) {
            self.old.homes.insert(from.clone(), to.clone());
            self.new.homes.insert(to.clone(), to.clone());
            self.pairs.push(pair);
        }
    }

    /// Pairs all that the templates leave no doubt about. Each pair may tell others apart.
    pub fn settle(&mut self) {
        loop {
            let found = KEYS.iter().find_map(|key| {
                let mut groups = self.groups(*key);
                groups.retain(|(old, new)| old.len() == 1 && new.len() == 1);
                Some(groups).filter(|it| !it.is_empty())
            });
            let Some(groups) = found else { return };
            groups.iter().for_each(|(old, new)| self.pair(&old[0].place, &new[0].place));
        }
    }

    /// The old and new resources that are all alike.
    pub fn alike(&self) -> Vec<(Vec<Resource>, Vec<Resource>)> {
        self.groups(KEYS[0])
    }

    fn groups(&self, key: Key) -> Vec<(Vec<Resource>, Vec<Resource>)> {
        let mut groups: BTreeMap<String, [Vec<Resource>; 2]> = BTreeMap::new();
        for (position, side) in [&self.old, &self.new].into_iter().enumerate() {
            for resource in side.unpaired.values() {
                if let Some(key) = key(side, resource) {
                    groups.entry(key).or_default()[position].push(resource.clone());
                }
            }
        }
        let groups = groups.into_values().map(|[old, new]| (old, new));
        groups.filter(|(old, new)| !old.is_empty() && !new.is_empty()).collect()
    }
}

impl<'a> Side<'a> {
    fn new(world: World<'a>, other: &World<'_>) -> Self {
        let (mut unpaired, mut homes) = (BTreeMap::new(), HashMap::new());
        let mut users: HashMap<_, Vec<_>> = HashMap::new();
        for place in world.places() {
            let (definition, resource_type) =
                (world.definition(&place), world.resource_type(&place));
            for (property, value) in entries(&definition["Properties"]) {
                for used in world.uses(&place.stack, value) {
                    users.entry(used).or_default().push((place.clone(), property.as_str()));
                }
            }
            if other.has(&place) {
                homes.insert(place.clone(), place);
            } else if ![CDK_METADATA, ""].contains(&resource_type) {
                let path = definition["Metadata"]["aws:cdk:path"].as_str().map(str::to_owned);
                let resource_type = resource_type.to_owned();
                unpaired.insert(place.clone(), Resource { place, resource_type, path });
            }
        }
        Self { world, unpaired, homes, users }
    }

    /// `value` as text that is the same on both sides, whatever has moved.
    fn spell(&self, resource: &Resource, value: &Value) -> String {
        let mut value =
            self.world.replace(&resource.place.stack, value, &mut |(place, read), _| {
                let home = self.homes.get(place).map(Place::to_string);
                let name = home.as_deref().unwrap_or(self.world.resource_type(place));
                Some(json!({ "Ref": format!("{name}/{}", read.as_deref().unwrap_or_default()) }))
            });
        value.sort_all_objects();
        // A deployed template reads `?` for all that is not ASCII.
        format!("{} {value}", resource.resource_type).replace(|it: char| !it.is_ascii(), "?")
    }

    fn content(&self, resource: &Resource) -> String {
        let definition = self.world.definition(&resource.place);
        self.spell(resource, &entries(&definition["Properties"]).clone().into())
    }

    /// The type, and the properties that cannot change without a replacement.
    fn fixed_content(&self, resource: &Resource) -> String {
        let properties = &self.world.definition(&resource.place)["Properties"];
        let fixed =
            table::lookup(&resource.resource_type).into_iter().flat_map(|it| it.create_only());
        self.spell(resource, &fixed.map(|name| properties[name].clone()).collect())
    }

    fn users(&self, resource: &Resource) -> Option<String> {
        let users = self.users.get(&resource.place)?.iter();
        let known: BTreeSet<_> =
            users.filter_map(|(user, property)| Some((self.homes.get(user)?, property))).collect();
        (!known.is_empty()).then(|| format!("{known:?}"))
    }

    /// For a part of a moved resource, such as a bucket's policy, even if the part was edited too.
    /// Left behind, its deletion would take the new one's effect away.
    fn attachment(&self, resource: &Resource) -> Option<String> {
        let properties = &self.world.definition(&resource.place)["Properties"];
        let used = self.world.uses(&resource.place.stack, properties);
        let is_owner = |it: &&Place| holds_data(self.world.resource_type(it));
        let owners: BTreeSet<_> =
            used.iter().filter(is_owner).map(|it| self.homes.get(it)).collect::<Option<_>>()?;
        let id = construct_id(resource).unwrap_or_default();
        (!owners.is_empty() && !holds_data(&resource.resource_type))
            .then(|| format!("{id} {owners:?} {}", self.fixed_content(resource)))
    }
}

pub(crate) fn holds_data(resource_type: &str) -> bool {
    table::lookup(resource_type).is_some_and(|row| row.is_stateful())
}

/// The last part of the construct path that its author chose.
fn construct_id(resource: &Resource) -> Option<&str> {
    resource.path.as_ref()?.rsplit('/').find(|id| !["Resource", "Default"].contains(id))
}
