//! Changes to who may do what, and to which traffic may pass.
//!
//! Each template is [read] into what every role, resource and security group allows and denies,
//! wherever that is declared. The two sides are then [judged](judge) by the requests that they let
//! through. `docs/permissions.md` states the rules.

mod arns;
mod catalog;
mod judge;
mod model;
pub(crate) mod planned;
mod read;
mod resolve;
mod twins;

use serde_json::Value;

use self::resolve::Resolver;
use crate::change::ResourceChange;
use crate::walk::Pair;

pub(crate) use self::catalog::depends_on;

/// A permission, a network rule or a protection that comes or goes. Of an edited statement, this
/// has only the actions, resources and principals that do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PermissionChange {
    pub sign: Sign,
    /// The resource that declares it, or that attaches it.
    pub logical_id: String,
    pub grant: Grant,
    /// The template conditions under which it applies: `IsProd and not InChina`.
    pub when: Option<String>,
    /// Whether this change may allow more than before.
    pub broadens: bool,
    /// Why it counts although it could not be decided, or why it does not count although it seems to.
    pub reason: Option<String>,
}

impl PermissionChange {
    /// Text that is the same only for the same change.
    pub(crate) fn identity(&self) -> String {
        format!("{:?} {:?} {:?}", self.sign, self.grant, self.when)
    }
}

/// Whether something comes or goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Added,
    Removed,
}

/// Something that grants or limits access. References read `${LogicalId}` or `${LogicalId.Name}`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Grant {
    /// A policy statement. The items of a `NotAction` and its like start with `NOT `.
    Statement {
        sid: Option<String>,
        effect: String,
        actions: Vec<String>,
        resources: Vec<String>,
        principals: Vec<String>,
        /// The statement's `Condition` block, as JSON.
        condition: Option<String>,
    },
    ManagedPolicy {
        identity: String,
        policy: String,
    },
    /// A permissions boundary, which limits an identity.
    Boundary {
        identity: String,
        policy: String,
    },
    /// A security group's rule.
    Rule {
        group: String,
        direction: Direction,
        protocol: String,
        peer: String,
    },
    /// Any other access, such as an Identity Center assignment, or a protection, such as an
    /// authorizer.
    Other {
        description: String,
    },
    /// A policy, or resources that may hold one, whose content cannot be known.
    Unreadable {
        description: String,
    },
}

/// The way that traffic flows under a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    In,
    Out,
}

/// Starts each item of a `NotAction`, `NotResource` or `NotPrincipal`.
const NEGATED: &str = "NOT ";

/// Compares what the two templates allow. `resources` are those that change.
pub(crate) fn compare(pair: &Pair<'_>, resources: &[ResourceChange]) -> Vec<PermissionChange> {
    if resources.is_empty() {
        return Vec::new();
    }
    let hidden = resources.iter().filter(|it| it.unreadable && it.after.is_some());
    let mut changes: Vec<_> = hidden.map(|it| unseen(&it.logical_id)).collect();
    let resolver = Resolver::of_new(pair);
    let mut new = read::template(&resolver);
    let resolver = resolver.into_old();
    let mut old = read::template(&resolver);
    read::reassign(&mut old, &mut new, |id| resolver.stays(id));
    changes.extend(judge::changes(&old, &new, &resolver, resources));
    changes
}

/// Whether two values, one from each side, name the same thing, although it may be replaced.
pub(crate) fn is_same_thing(pair: &Pair<'_>, old: &Value, new: &Value) -> bool {
    let (old, new) = pair.settle(Some(old), Some(new));
    let resolver = Resolver::of_new(pair);
    let new = new.map(|value| resolver.text(&value));
    let resolver = resolver.into_old();
    new.is_some() && new == old.map(|value| resolver.text(&value))
}

/// Stands for whatever the resources behind `logical_id` may grant.
pub(crate) fn unseen(logical_id: &str) -> PermissionChange {
    PermissionChange {
        sign: Sign::Added,
        logical_id: logical_id.to_owned(),
        grant: Grant::Unreadable { description: format!("whatever ${{{logical_id}}} grants") },
        when: None,
        broadens: true,
        reason: Some("its content cannot be read".to_owned()),
    }
}
