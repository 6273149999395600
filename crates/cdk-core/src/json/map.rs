//! The entries of a JSON object.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::Json;

/// Up to this many entries, searching is quicker than hashing.
const FEW: usize = 24;

/// Entries in the order they were made. Nearly all objects in a template are tiny, so this is a
/// plain list; whoever builds a large one uses [`Map::push`] or `collect`, which stay linear.
#[derive(Clone, Default)]
pub(crate) struct Map(Vec<(String, Json)>);

impl Map {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Json)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value))
    }

    pub fn as_mut_slice(&mut self) -> &mut [(String, Json)] {
        &mut self.0
    }

    pub fn drop_absent(&mut self) {
        self.0.retain(|(_, value)| !value.is_absent());
    }

    pub fn as_slice(&self) -> &[(String, Json)] {
        &self.0
    }

    fn position(&self, key: &str) -> Option<usize> {
        self.0.iter().position(|(known, _)| known == key)
    }

    pub fn get(&self, key: &str) -> Option<&Json> {
        Some(&self.0[self.position(key)?].1)
    }

    /// Adds an entry whose key is known to be new.
    pub fn push(&mut self, key: impl Into<String>, value: Json) {
        self.0.push((key.into(), value));
    }

    /// The value under `key`; a new key goes last, with an absent value.
    pub fn slot(&mut self, key: &str) -> &mut Json {
        let index = self.position(key).unwrap_or_else(|| {
            self.push(key, Json::ABSENT);
            self.0.len() - 1
        });
        &mut self.0[index].1
    }

    /// Like [`Map::slot`], but a new key takes its place in the order of bytes. aws-cdk-lib writes
    /// typed properties in that order, and the order is part of a nested template's hash.
    pub fn sorted_slot(&mut self, key: &str) -> &mut Json {
        let index = self.position(key).unwrap_or_else(|| {
            let index = self.0.partition_point(|(known, _)| known.as_str() < key);
            self.0.insert(index, (key.to_owned(), Json::ABSENT));
            index
        });
        &mut self.0[index].1
    }

    pub fn remove(&mut self, key: &str) -> Option<Json> {
        Some(self.0.remove(self.position(key)?).1)
    }
}

/// Drops absent values, and keeps the last value of a repeated key in the place of the first.
impl FromIterator<(String, Json)> for Map {
    fn from_iter<I: IntoIterator<Item = (String, Json)>>(entries: I) -> Self {
        let entries: Vec<_> = entries.into_iter().collect();
        let mut map = Self(Vec::with_capacity(entries.len()));
        if entries.len() > FEW {
            map.0.extend(entries.into_iter().collect::<IndexMap<_, _>>());
        } else {
            for (key, value) in entries {
                match map.position(&key) {
                    Some(index) => map.0[index].1 = value,
                    None => map.0.push((key, value)),
                }
            }
        }
        map.drop_absent();
        map
    }
}

impl IntoIterator for Map {
    type Item = (String, Json);
    type IntoIter = std::vec::IntoIter<(String, Json)>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        if self.len() > FEW {
            return self.iter().collect::<HashMap<_, _>>() == other.iter().collect();
        }
        self.len() == other.len() && self.iter().all(|(key, value)| other.get(key) == Some(value))
    }
}

/// The number that JavaScript takes this key for. Such keys come first in its objects, and so in
/// aws-cdk-lib's templates and lists of children.
pub(crate) fn array_index(key: &str) -> Option<u32> {
    if !key.as_bytes().first()?.is_ascii_digit() || (key.starts_with('0') && key.len() > 1) {
        return None;
    }
    key.parse().ok().filter(|index| *index != u32::MAX)
}
