//! Sorts the differences between the live templates and the wanted ones into swaps and leftovers.

use std::collections::HashSet;
use std::fmt;

use indexmap::IndexMap;
use kumiki_aws::Clients;
use kumiki_diff::table::CDK_METADATA;
use serde_json::Value;

use crate::Error;
use crate::deployed::Deployed;
use crate::kinds::{self, ALIAS, Action, Change, EcsOptions, Kind, Purpose, VERSION};
use crate::references::{Users, references};
use crate::resolve::{Obstacle, Resolver};
use crate::templates::{Address, Templates, changed_keys, members, mended, type_of};

/// What the user gave beside the app.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub parameters: IndexMap<String, String>,
    /// The parameters that tell a legacy stack where its assets are. Unlike the others, a swap
    /// can do without CloudFormation learning their new values.
    pub asset_parameters: IndexMap<String, String>,
    pub tags: IndexMap<String, String>,
    pub ecs: EcsOptions,
}

#[derive(Default)]
pub struct Plan {
    pub swaps: Vec<Swap>,
    pub leftovers: Vec<Leftover>,
    /// What cannot be swapped, and is unchanged as far as CloudFormation's `?` for each character
    /// outside ASCII lets anyone tell.
    pub unverified: Vec<String>,
}

impl Plan {
    /// The plan for a stack in which nothing at all can be swapped.
    pub fn refused(why: impl Into<String>) -> Self {
        let reason = Reason::Because(why.into());
        let leftover = Leftover { subject: "the stack".to_owned(), reason };
        Self { leftovers: vec![leftover], ..Self::default() }
    }

    fn leave(&mut self, subject: String, old: &Value, new: &Value) {
        match mended(old, new) == *new {
            true => self.unverified.push(subject),
            false => self.leftovers.push(Leftover { subject, reason: Reason::between(old, new) }),
        }
    }
}

/// One resource that can be updated in place.
pub struct Swap {
    /// The logical id, after those of any nested stacks, joined by `/`.
    pub id: String,
    pub resource_type: String,
    pub(crate) changes: Vec<(Address, Value)>,
    pub(crate) action: Action,
}

impl Swap {
    pub fn properties(&self) -> impl Iterator<Item = &str> {
        self.changes.iter().map(|(address, _)| address.property.as_str())
    }
}

/// A difference that only a full deployment can make good.
#[derive(Clone, Debug)]
pub struct Leftover {
    /// Such as `Queue (AWS::SQS::Queue)` or `output Url`.
    pub subject: String,
    pub reason: Reason,
}

#[derive(Clone, Debug)]
pub enum Reason {
    Added,
    Removed,
    Changed,
    /// These properties or attributes cannot be swapped.
    Properties(Vec<String>),
    /// The change is of a kind that can be swapped, but not this time.
    Because(String),
}

impl fmt::Display for Leftover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.subject)?;
        match &self.reason {
            Reason::Added => f.write_str("added"),
            Reason::Removed => f.write_str("removed"),
            Reason::Changed => f.write_str("changed"),
            Reason::Properties(names) => write!(f, "{} changed", names.join(", ")),
            Reason::Because(why) => f.write_str(why),
        }
    }
}

impl Reason {
    fn between(old: &Value, new: &Value) -> Self {
        match (old, new) {
            (Value::Null, _) => Self::Added,
            (_, Value::Null) => Self::Removed,
            _ => Self::Changed,
        }
    }
}

/// The comparison of one stack, root or nested.
pub(crate) struct Planner<'a> {
    pub clients: &'a Clients,
    pub deployed: &'a Deployed,
    pub live: &'a Templates,
    pub wanted: &'a Templates,
    pub nesting: Vec<String>,
    pub asset_parameters: &'a IndexMap<String, String>,
    pub purpose: Purpose<'a>,
}

impl Planner<'_> {
    pub async fn add_to(&self, plan: &mut Plan) -> Result<(), Error> {
        let (old, new) = (&self.live.template, &self.wanted.template);
        self.compare_sections(plan);
        let users = Users::index(new);
        let mut resolver =
            Resolver::new(self.clients, self.deployed, new).with_parameters(self.asset_parameters);
        let renamed = renamed_versions(old, new);
        for id in changed_keys(&old["Resources"], &new["Resources"]) {
            let (old, new) = (&old["Resources"][id], &new["Resources"][id]);
            let resource = if new.is_null() { old } else { new };
            let never_created =
                self.deployed.physical_id(id).is_none() && resolver.is_absent(resource);
            if resource["Type"] == CDK_METADATA || renamed.contains(id) || never_created {
                continue;
            }
            let reasons = match old["Type"] == new["Type"] {
                true => self.update(id, &users, &mut resolver, plan).await?,
                false => vec![Reason::between(old, new)],
            };
            let subject = format!("{} ({})", self.qualified(id), type_of(resource));
            let leftover = |reason| Leftover { subject: subject.clone(), reason };
            plan.leftovers.extend(reasons.into_iter().map(leftover));
        }
        for id in self.wanted.nested.keys() {
            if let Some(child) = self.child(id) {
                Box::pin(child.add_to(plan)).await?;
            }
        }
        Ok(())
    }

    /// Plans what it can of a change to an existing resource, and gives the reasons for the rest.
    async fn update(
        &self,
        id: &str,
        users: &Users<'_>,
        resolver: &mut Resolver<'_>,
        plan: &mut Plan,
    ) -> Result<Vec<Reason>, Error> {
        let old = &self.live.template["Resources"][id];
        let new = &self.wanted.template["Resources"][id];
        let resource_type = type_of(new);
        let mut changed = changed_keys(&old["Properties"], &new["Properties"]);
        changed.retain(|name| !self.is_incidental(id, name, users));
        let (names, mut fixed): (Vec<_>, Vec<_>) =
            changed.into_iter().partition(|name| kinds::can_swap(resource_type, name));
        let has_no_effect = |key: &&str| ["Properties", "Metadata", "DependsOn"].contains(key);
        fixed.extend(changed_keys(old, new).into_iter().filter(|key| !has_no_effect(key)));
        let known = mended(&old["Properties"], &new["Properties"]);
        let is_garbled = |name: &mut &str| {
            known.get(*name).is_some_and(|value| *value == new["Properties"][*name])
        };
        for name in fixed.extract_if(.., is_garbled) {
            plan.unverified.push(format!("{name} of {}", self.qualified(id)));
        }

        let mut reasons = Vec::new();
        if !fixed.is_empty() {
            reasons.push(Reason::Properties(fixed.into_iter().map(str::to_owned).collect()));
        }
        let Some(kind) = Kind::of(resource_type).filter(|_| !names.is_empty()) else {
            return Ok(reasons);
        };
        let kept = members(&known).filter(|(name, _)| !names.contains(&name.as_str()));
        let taken = members(&new["Properties"]).filter(|(name, _)| names.contains(&name.as_str()));
        let properties = kept.chain(taken).map(|(name, value)| (name.clone(), value.clone()));
        let (properties, purpose) = (properties.collect(), self.purpose);
        let change = Change { id, resource_type, names: &names, properties, users, purpose };
        match kind.prepare(&change, resolver).await {
            Ok(action) => plan.swaps.push(self.swap(&change, action)),
            Err(Obstacle::Refused(why)) => reasons.push(Reason::Because(why)),
            Err(Obstacle::Aws(error)) => return Err(error.into()),
        }
        Ok(reasons)
    }

    fn swap(&self, change: &Change<'_>, action: Action) -> Swap {
        let changes = change.names.iter().map(|&name| {
            let (resource, property) = (change.id.to_owned(), name.to_owned());
            let address = Address { nesting: self.nesting.clone(), resource, property };
            (address, change.properties[name].clone())
        });
        Swap {
            id: self.qualified(change.id),
            resource_type: change.resource_type.to_owned(),
            changes: changes.collect(),
            action,
        }
    }

    /// Whether a property changes only because something else does, which is dealt with there.
    fn is_incidental(&self, id: &str, property: &str, users: &Users<'_>) -> bool {
        let resources = &self.wanted.template["Resources"];
        let resource = &resources[id];
        match property {
            "TemplateURL" => self.child(id).is_some(),
            "FunctionVersion" if resource["Type"] == ALIAS => {
                let targets = references(&resource["Properties"][property]);
                targets.iter().any(|&target| resources[target]["Type"] == VERSION)
            }
            "PolicyDocument" => kinds::serves_only_deployments(id, resource, users),
            _ => false,
        }
    }

    fn child(&self, id: &str) -> Option<Self> {
        Some(Self {
            deployed: self.deployed.nested.get(id)?,
            live: self.live.nested.get(id)?,
            wanted: self.wanted.nested.get(id)?,
            nesting: [&self.nesting[..], &[id.to_owned()]].concat(),
            ..*self
        })
    }

    fn compare_sections(&self, plan: &mut Plan) {
        const SECTIONS: [(&str, &str); 5] = [
            ("Outputs", "output"),
            ("Parameters", "parameter"),
            ("Conditions", "condition"),
            ("Mappings", "mapping"),
            ("Rules", "rule"),
        ];
        let (old, new) = (&self.live.template, &self.wanted.template);
        for section in changed_keys(old, new) {
            let (old, new) = (&old[section], &new[section]);
            match SECTIONS.iter().find(|(name, _)| *name == section) {
                Some((_, noun)) => {
                    for name in changed_keys(old, new) {
                        // A legacy asset's parameters are named after its hash.
                        if !name.starts_with("AssetParameters") {
                            let subject = format!("{noun} {}", self.qualified(name));
                            plan.leave(subject, &old[name], &new[name]);
                        }
                    }
                }
                None if section == "Resources" || section == "Metadata" => {}
                None => plan.leave(self.qualified(section), old, new),
            }
        }
    }

    fn qualified(&self, id: &str) -> String {
        self.nesting.iter().map(String::as_str).chain([id]).collect::<Vec<_>>().join("/")
    }
}

/// The library gives a function's version a new logical id whenever the function changes. Both
/// ids of such a pair are returned; swapping the function publishes the version.
fn renamed_versions<'t>(old: &'t Value, new: &'t Value) -> HashSet<&'t str> {
    let only_in = |this: &'t Value, other: &'t Value| {
        let versions = members(&this["Resources"]).filter(|(_, it)| it["Type"] == VERSION);
        let alone = versions.filter(move |(id, _)| other["Resources"].get(id).is_none());
        alone.map(|(id, version)| (version["Properties"].to_string(), id.as_str()))
    };
    let mut removed: IndexMap<_, _> = only_in(old, new).collect();
    let pairs = only_in(new, old).filter_map(|(key, id)| Some([id, removed.swap_remove(&key)?]));
    pairs.flatten().collect()
}
