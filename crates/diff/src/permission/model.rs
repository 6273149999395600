//! What one template allows and denies.

use std::collections::BTreeMap;

use kumiki_policy::{Requests, Text};

use super::Grant;

/// Whatever statements add up on: a role, a queue's policy, the inbound rules of a security group.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Holder {
    pub kind: String,
    pub name: Vec<Text>,
}

/// A holder as a template names it.
#[derive(Clone, Debug)]
pub(super) struct Party {
    pub holder: Holder,
    /// For the report.
    pub label: String,
    /// The resource of this template that it is or belongs to.
    pub owner: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Effect {
    Allow,
    Deny,
}

/// Why an entry might be taken for a change without being one.
#[derive(Clone, Debug)]
pub(super) enum Uncertainty {
    /// This always stands in the way of a decision.
    Always(String),
    /// This does if the entry may have taken the place of another.
    WhenEdited(String),
}

/// A statement, or anything else that is read as one.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub effect: Effect,
    pub requests: Requests,
    pub logical_id: String,
    /// For a statement that is inherited: the resource that attaches it, and where it comes from.
    pub attached: Option<(String, Holder)>,
    pub grant: Grant,
    /// The lists of a [`Grant::Statement`] that are in the order of the tests of `requests`.
    pub divisible: [bool; 3],
    pub when: Option<String>,
    pub uncertainty: Option<Uncertainty>,
}

/// A role that a resource runs as, or a security group that it is in.
#[derive(Debug)]
pub(super) struct Use {
    pub party: Party,
    /// What stands for a role that is not in the template.
    pub stand_in: Option<Entry>,
}

/// All that is said about one holder.
#[derive(Debug, Default)]
pub(super) struct Held {
    pub owner: Option<String>,
    pub entries: Vec<Entry>,
    /// The managed policies and groups whose statements it has.
    pub inherits: Vec<Holder>,
    pub uses: Vec<Use>,
    /// Its permissions boundary, if that is in the template and applies for sure.
    pub boundary: Option<Holder>,
    /// For a managed policy or a group: whether something in the template uses it.
    pub is_used: bool,
    /// For the same: whether it may matter to more than the identities that inherit from it here.
    pub is_shared: bool,
}

impl Held {
    pub fn with(&self, effect: Effect) -> impl Iterator<Item = &Requests> {
        self.entries.iter().filter(move |it| it.effect == effect).map(|it| &it.requests)
    }
}

pub(super) type Access = BTreeMap<Holder, Held>;
