//! From logical ids back to the constructs that declared them.

use std::collections::HashMap;

use indexmap::IndexMap;

use crate::metadata::{self, Metadata, MetadataEntry};
use crate::trace::user_location;

/// The construct behind a logical id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Construct {
    /// Such as `Api/Handler/Resource`, with no leading slash.
    pub path: String,
    /// `file:line[:column]` in the user's code, when the app recorded it.
    pub source: Option<String>,
}

/// The constructs of one template. Logical ids repeat between templates, so each nested stack
/// has a set of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ConstructPaths {
    constructs: IndexMap<String, Construct>,
    nested: IndexMap<String, ConstructPaths>,
}

/// Logical ids and their constructs, by the path of the nested stack that holds them.
type ByScope = HashMap<String, IndexMap<String, Construct>>;

const OUTERMOST: &str = "";

impl ConstructPaths {
    pub(crate) fn new(metadata: &Metadata) -> Self {
        let declared = || metadata::of_kind(metadata, metadata::LOGICAL_ID);
        let mut scopes: ByScope = declared()
            .filter_map(|(path, _)| nested_scope(path.trim_start_matches('/')))
            .chain([OUTERMOST.to_owned()])
            .map(|scope| (scope, IndexMap::new()))
            .collect();
        for (key, entry) in declared() {
            let Some(logical_id) = entry.data().as_str() else { continue };
            let path = key.trim_start_matches('/');
            let mut ancestors = path.rmatch_indices('/').map(|(slash, _)| &path[..slash]);
            let scope = ancestors.find(|scope| scopes.contains_key(*scope)).unwrap_or(OUTERMOST);
            let source = user_location(entry.trace()).or_else(|| created_at(&metadata[key]));
            let construct = Construct { path: path.to_owned(), source };
            scopes.entry(scope.to_owned()).or_default().insert(logical_id.to_owned(), construct);
        }
        Self::take(OUTERMOST, &mut scopes)
    }

    fn take(scope: &str, scopes: &mut ByScope) -> Self {
        let constructs = scopes.remove(scope).unwrap_or_default();
        let nested = constructs
            .iter()
            .filter_map(|(logical_id, construct)| {
                Some((logical_id.clone(), Self::take(&nested_scope(&construct.path)?, scopes)))
            })
            .collect();
        Self { constructs, nested }
    }

    pub fn get(&self, logical_id: &str) -> Option<&Construct> {
        self.constructs.get(logical_id)
    }

    /// The constructs inside the nested stack whose resource has this logical id.
    pub fn nested(&self, logical_id: &str) -> Option<&Self> {
        self.nested.get(logical_id)
    }

    /// Logical ids and their constructs, in the order of the construct tree.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Construct)> {
        self.constructs.iter().map(|(logical_id, construct)| (logical_id.as_str(), construct))
    }
}

/// The line that made the construct at `path`. Only resources record one, so it may be that of the
/// construct's own resource, or of the nearest construct around it.
pub(crate) fn declared_at(metadata: &Metadata, path: &str) -> Option<String> {
    let mut outwards =
        [path].into_iter().chain(path.rmatch_indices('/').map(|(at, _)| &path[..at]));
    outwards.find_map(|path| {
        let mut parts = ["", "/Resource", "/Default"].into_iter();
        parts.find_map(|part| created_at(metadata.get(&format!("{path}{part}"))?))
    })
}

fn created_at(entries: &[MetadataEntry]) -> Option<String> {
    let entry = entries.iter().find(|entry| entry.kind() == metadata::CREATION_STACK)?;
    user_location(metadata::strings(entry.data()))
}

/// The nested stack `A/B` is deployed by the resource `A/B.NestedStack/B.NestedStackResource`.
fn nested_scope(resource_path: &str) -> Option<String> {
    let (parent, _) = resource_path.strip_suffix(".NestedStackResource")?.rsplit_once('/')?;
    parent.strip_suffix(".NestedStack").map(str::to_owned)
}
