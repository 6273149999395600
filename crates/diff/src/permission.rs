//! Changes to who may do what, and to which traffic may pass.

use std::collections::HashMap;

use serde_json::Value;

use crate::change::ResourceChange;
use crate::grants::{self, Found};
use crate::walk::Pair;

/// A permission or a network rule that comes or goes. An edited one does both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PermissionChange {
    pub sign: Sign,
    /// The resource that declares it.
    pub logical_id: String,
    pub grant: Grant,
    /// The template conditions under which it applies: `IsProd and not InChina`.
    pub when: Option<String>,
    /// Whether this change may allow more than before.
    pub broadens: bool,
}

impl PermissionChange {
    pub(crate) fn new(sign: Sign, logical_id: &str, grant: Grant, when: Option<String>) -> Self {
        let broadens = grant.broadens(sign);
        Self { sign, logical_id: logical_id.to_owned(), grant, when, broadens }
    }

    /// Text that is the same only for the same change.
    pub(crate) fn identity(&self) -> String {
        format!("{:?} {:?} {:?}", self.sign, self.grant, self.when)
    }
}

/// Whether something comes or goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Any other access, such as an Identity Center assignment or a group membership.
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
pub(crate) const NEGATED: &str = "NOT ";

impl Grant {
    fn broadens(&self, sign: Sign) -> bool {
        match self {
            Self::Statement { effect, actions, resources, principals, .. } => {
                // A statement that names what it leaves out is too easily misread to pass unseen.
                let mut items = actions.iter().chain(resources).chain(principals);
                let harmless = if sign == Sign::Added { "Deny" } else { "Allow" };
                effect != harmless || items.any(|item| item.starts_with(NEGATED))
            }
            Self::Boundary { .. } => sign == Sign::Removed,
            Self::Unreadable { .. } => true,
            Self::ManagedPolicy { .. } | Self::Rule { .. } | Self::Other { .. } => {
                sign == Sign::Added
            }
        }
    }
}

/// Compares the grants of all changed resources together, so that a statement which only moves
/// from one policy of a role to another is no change.
pub(crate) fn compare(pair: &Pair<'_>, resources: &[ResourceChange]) -> Vec<PermissionChange> {
    let (mut old, mut new) = (Vec::new(), Vec::new());
    let mut changes = Vec::new();
    for resource in resources {
        let logical_id = resource.logical_id.as_str();
        old.extend(grants::read(&pair.old, &pair.changing, logical_id));
        new.extend(grants::read(&pair.new, &pair.changing, logical_id));
        if resource.unreadable && resource.after.is_some() {
            changes.push(unseen(logical_id));
        }
        changes.extend(opened_by_default(pair, resource));
    }
    changes.extend(only_in(&new, &old, Sign::Added));
    changes.extend(only_in(&old, &new, Sign::Removed));
    changes
}

/// Some resources allow everything unless a property says otherwise, so dropping it broadens.
fn opened_by_default(pair: &Pair<'_>, resource: &ResourceChange) -> Option<PermissionChange> {
    let (property, allowed) = match resource.resource_type.as_str() {
        "AWS::EC2::VPCEndpoint" => ("PolicyDocument", "every request"),
        "AWS::EC2::SecurityGroup" => ("SecurityGroupEgress", "all outbound traffic"),
        _ => return None,
    };
    let (before, after) = (resource.before.as_ref()?, resource.after.as_ref()?);
    let (old, new) =
        pair.settle(before["Properties"].get(property), after["Properties"].get(property));
    let is_set = |value: Option<Value>| value.is_some_and(|it| it != Value::Array(Vec::new()));
    let logical_id = &resource.logical_id;
    (is_set(old) && !is_set(new)).then(|| {
        let description = format!("${{{logical_id}}} may allow {allowed} without {property}");
        PermissionChange::new(Sign::Added, logical_id, Grant::Other { description }, None)
    })
}

/// Stands for whatever the resources behind `logical_id` may grant.
pub(crate) fn unseen(logical_id: &str) -> PermissionChange {
    let description = format!("whatever ${{{logical_id}}} grants");
    PermissionChange::new(Sign::Added, logical_id, Grant::Unreadable { description }, None)
}

/// The grants that `here` has, or puts in force, and `there` does not.
fn only_in(here: &[Found], there: &[Found], sign: Sign) -> Vec<PermissionChange> {
    // Whether each grant is in force on the other side; the most certain copy counts.
    let mut others: HashMap<_, Option<bool>> = HashMap::new();
    for found in there {
        let known = others.entry((&found.grant, &found.when)).or_insert(found.in_force);
        if found.in_force == Some(true) || *known == Some(false) {
            *known = found.in_force;
        }
    }

    let mut changes = Vec::new();
    for found in here {
        let differs = match others.get(&(&found.grant, &found.when)) {
            None => true,
            Some(_) if found.in_force == Some(false) => false,
            // With the same text on both sides, show only the direction that is a risk.
            Some(_) if found.unsettled && found.grant.broadens(sign) => true,
            Some(other) => *other != Some(true) && *other != found.in_force,
        };
        if differs {
            let (grant, when) = (found.grant.clone(), found.when.clone());
            changes.push(PermissionChange::new(sign, &found.logical_id, grant, when));
        }
    }
    changes
}
