//! The keys and the indexes of a table.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::Capacity;
use super::capacity::Capacities;
use super::settings::Settings;
use crate::Scope;
use crate::author::{Validate, setters};

const MAX_LOCAL_INDEXES: usize = 5;
const MAX_INCLUDED_ATTRIBUTES: usize = 100;

/// An attribute that is part of a table's or an index's key.
#[derive(Clone, Debug)]
pub struct Key {
    name: String,
    kind: &'static str,
}

impl Key {
    /// An attribute that holds text.
    pub fn string(name: impl Into<String>) -> Self {
        Self { name: name.into(), kind: "S" }
    }

    /// An attribute that holds a number.
    pub fn number(name: impl Into<String>) -> Self {
        Self { name: name.into(), kind: "N" }
    }

    /// An attribute that holds bytes.
    pub fn binary(name: impl Into<String>) -> Self {
        Self { name: name.into(), kind: "B" }
    }
}

/// Which attributes an index holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Projection {
    /// Every attribute, which is the default.
    All,
    /// The keys of the table and of the index.
    KeysOnly,
    /// The keys, and the attributes of these names.
    Include(Vec<String>),
}

impl Projection {
    /// The keys, and the attributes of these names.
    pub fn include(attributes: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self::Include(attributes.into_iter().map(Into::into).collect())
    }
}

/// A global secondary index.
#[derive(Clone, Debug)]
#[must_use]
pub struct Index {
    pub(super) name: String,
    partition_key: Key,
    sort_key: Option<Key>,
    projection: Option<Projection>,
    pub(super) capacity: Option<Capacities>,
    pub(super) max_throughput: Option<(u32, u32)>,
}

impl Index {
    /// An index with this name and this partition key.
    pub fn new(name: impl Into<String>, partition_key: Key) -> Self {
        let (sort_key, projection, capacity, max_throughput) = Default::default();
        Self { name: name.into(), partition_key, sort_key, projection, capacity, max_throughput }
    }

    setters! {
        /// The sort key.
        sort_key: Key;
        /// Which attributes it holds.
        projection: Projection;
    }

    /// Its read and write capacity units in a [`Table`](super::Table); five of each by default. Not
    /// for an on-demand table.
    pub fn capacity(self, read: u32, write: u32) -> Self {
        self.provisioned(Capacity::fixed(read), Capacity::fixed(write))
    }

    /// Its capacity in a [`TableV2`](super::TableV2), which is the table's by default.
    pub fn provisioned(self, read: Capacity, write: Capacity) -> Self {
        Self { capacity: Some((read, write)), ..self }
    }

    /// Its maximum read and write request units, in an on-demand table.
    pub fn max_throughput(self, read: u32, write: u32) -> Self {
        Self { max_throughput: Some((read, write)), ..self }
    }

    /// The name and the role of each of its keys.
    pub(super) fn keys(&self) -> Vec<(&str, &'static str)> {
        roles(&self.partition_key, self.sort_key.as_ref())
    }

    /// Its `ProjectionType` and its `NonKeyAttributes`.
    pub(super) fn projected(&self) -> (&'static str, Option<Vec<String>>) {
        match &self.projection {
            None | Some(Projection::All) => ("ALL", None),
            Some(Projection::KeysOnly) => ("KEYS_ONLY", None),
            Some(Projection::Include(names)) => ("INCLUDE", Some(names.clone())),
        }
    }
}

/// A local secondary index, which has the table's partition key and another sort key.
#[derive(Clone, Debug)]
#[must_use]
pub struct LocalIndex {
    name: String,
    sort_key: Key,
    projection: Option<Projection>,
}

impl LocalIndex {
    /// An index with this name and this sort key.
    pub fn new(name: impl Into<String>, sort_key: Key) -> Self {
        Self { name: name.into(), sort_key, projection: None }
    }

    setters! {
        /// Which attributes it holds.
        projection: Projection;
    }
}

fn roles<'a>(partition: &'a Key, sort: Option<&'a Key>) -> Vec<(&'a str, &'static str)> {
    let sort = sort.map(|key| (key.name.as_str(), "RANGE"));
    [(partition.name.as_str(), "HASH")].into_iter().chain(sort).collect()
}

#[derive(Clone, Debug)]
pub(super) struct Schema {
    partition_key: Key,
    pub sort_key: Option<Key>,
    pub indexes: Vec<Index>,
    pub local_indexes: Vec<LocalIndex>,
}

impl Schema {
    pub fn new(partition_key: Key) -> Self {
        Self { partition_key, sort_key: None, indexes: Vec::new(), local_indexes: Vec::new() }
    }

    pub fn keys(&self) -> Vec<(&str, &'static str)> {
        roles(&self.partition_key, self.sort_key.as_ref())
    }

    pub fn has_indexes(&self) -> bool {
        !self.indexes.is_empty() || !self.local_indexes.is_empty()
    }

    /// The local indexes, each with the table's partition key.
    pub fn locals(&self) -> impl Iterator<Item = Index> {
        self.local_indexes.iter().cloned().map(|LocalIndex { name, sort_key, projection }| Index {
            projection,
            ..Index::new(name, self.partition_key.clone()).sort_key(sort_key)
        })
    }

    /// The name and the type of every attribute that is in a key.
    pub fn attributes(&self, scope: &Scope) -> IndexMap<&str, &'static str> {
        let global =
            self.indexes.iter().flat_map(|it| [Some(&it.partition_key), it.sort_key.as_ref()]);
        let own = [Some(&self.partition_key), self.sort_key.as_ref()];
        let local = self.local_indexes.iter().map(|index| &index.sort_key);
        let mut kinds = IndexMap::new();
        for Key { name, kind } in own.into_iter().chain(global).flatten().chain(local) {
            if kinds.insert(name.as_str(), *kind).is_some_and(|before| before != *kind) {
                scope.error(format!("the attribute `{name}` has two types in its keys"));
            }
        }
        kinds
    }

    pub fn check(&self, scope: &Scope, settings: &Settings) {
        if !self.local_indexes.is_empty() && self.sort_key.is_none() {
            scope.error("only a table with a sort key can have local indexes");
        }
        if self.local_indexes.len() > MAX_LOCAL_INDEXES {
            scope.error(format!("a table can have at most {MAX_LOCAL_INDEXES} local indexes"));
        }
        let (mut names, mut included) = (HashSet::new(), 0);
        for index in self.indexes.iter().cloned().chain(self.locals()) {
            let name = &index.name;
            scope.check_name(Some(&name.into()), 3..=255, "_.-");
            if !names.insert(name.clone()) {
                scope.error(format!("two indexes are named `{name}`"));
            }
            if index.capacity.is_some() && settings.capacity.is_none() {
                scope.error(format!("the table is on demand, so `{name}` can have no capacity"));
            }
            if index.max_throughput.is_some() && settings.capacity.is_some() {
                scope.error(format!("the table is not on demand, so `{name}` can have no cap"));
            }
            let attributes = index.projected().1.map(|names| names.len());
            if attributes == Some(0) {
                scope.error(format!("`{name}` includes no attribute; use `Projection::KeysOnly`"));
            }
            included += attributes.unwrap_or(0);
        }
        if included > MAX_INCLUDED_ATTRIBUTES {
            scope.error(format!("its indexes include over {MAX_INCLUDED_ATTRIBUTES} attributes"));
        }
    }
}

/// The generated modules of the two kinds of table have types of the same names and shapes. This
/// writes the conversions to those of one module.
macro_rules! conversions {
    ($types:ident) => {
        fn key_schema(keys: Vec<(&str, &str)>) -> Vec<$types::KeySchema> {
            keys.into_iter().map(|(name, role)| $types::KeySchema::new(name, role)).collect()
        }

        fn projection(index: &super::Index) -> $types::Projection {
            let (kind, attributes) = index.projected();
            $types::Projection::new().projection_type(kind).non_key_attributes(attributes)
        }

        fn global_index(index: &super::Index) -> $types::GlobalSecondaryIndex {
            let keys = key_schema(index.keys());
            $types::GlobalSecondaryIndex::new(&index.name, keys, projection(index))
        }

        fn local_indexes(schema: &Schema) -> Option<Vec<$types::LocalSecondaryIndex>> {
            $crate::properties::unless_empty(schema.locals().map(|index| {
                let keys = key_schema(index.keys());
                $types::LocalSecondaryIndex::new(&index.name, keys, projection(&index))
            }))
        }

        fn attributes(scope: &Scope, schema: &Schema) -> Vec<$types::AttributeDefinition> {
            let kinds = schema.attributes(scope).into_iter();
            kinds.map(|(name, kind)| $types::AttributeDefinition::new(name, kind)).collect()
        }

        fn recovery(settings: &Settings) -> Option<$types::PointInTimeRecoverySpecification> {
            let recovery = $types::PointInTimeRecoverySpecification::new();
            let recovery = recovery.point_in_time_recovery_enabled(settings.recovers?);
            Some(recovery.recovery_period_in_days(settings.recovery_days))
        }

        fn expiry(attribute: String) -> $types::TimeToLiveSpecification {
            $types::TimeToLiveSpecification::new(true).attribute_name(attribute)
        }
    };
}

pub(super) use conversions;
