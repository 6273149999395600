//! Hotswaps and their undoing, as entries of the plan.
//!
//! CloudFormation never sees a hotswap, so a [`record`] says which properties differ from the
//! deployed template. A hotswap compares the templates as that record corrects them, and [`select`]
//! sorts the result into swaps and leftovers. A full deployment replaces only the swaps whose
//! property CloudFormation changes itself; the plan lists the others as ones to undo.

mod address;
mod apply;
mod prepare;
mod record;
mod select;

use std::fmt;

use kumiki_diff::StackDiff;
use kumiki_hotswap::EcsOptions;

use self::address::with_values;
pub(crate) use self::address::{Address, effect};
pub(crate) use self::prepare::Prepared;
pub(crate) use self::record::{Files, Record};
pub(crate) use self::select::{select, to_undo};

/// How a deploy is to hotswap.
#[derive(Clone, Debug, Default)]
pub struct HotswapRequest {
    /// Deploy a stack in full if anything would be left over.
    pub fallback: bool,
    pub ecs: EcsOptions,
}

/// What a hotswap does to one stack, and what it does not.
#[derive(Clone, Debug, Default)]
pub struct Hotswap {
    pub swaps: Vec<Swap>,
    pub leftovers: Vec<Leftover>,
    /// What cannot be swapped, and is unchanged as far as CloudFormation's `?` for each character
    /// outside ASCII lets anyone tell.
    pub unverified: Vec<String>,
    /// Why a full deployment may change something although the templates agree.
    pub doubts: Vec<String>,
    /// What the swaps change, for the report and the gate.
    pub(crate) diff: StackDiff,
}

/// Some properties of one resource, to be set directly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swap {
    /// The logical ids of the nested stacks on the way to the resource.
    pub nesting: Vec<String>,
    pub logical_id: String,
    pub resource_type: String,
    pub properties: Vec<String>,
    /// The values depend on a parameter, a condition or a mapping that CloudFormation has another
    /// value of, so the template's expressions do not say what is live afterwards.
    pub(crate) reads_undeployed: bool,
}

/// A difference that only a full deployment can make good.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leftover {
    /// Such as `Queue (AWS::SQS::Queue)` or `output Url`.
    pub subject: String,
    /// Such as `added` or `QueueName changed`.
    pub reason: String,
}

impl Hotswap {
    /// For a stack in which nothing at all can be swapped.
    pub(crate) fn refused(why: impl Into<String>) -> Self {
        let leftover = Leftover { subject: "the stack".to_owned(), reason: why.into() };
        Self { leftovers: vec![leftover], ..Self::default() }
    }

    /// Whether a hotswap with fallback deploys the stack in full. Doubts alone do not hold up a
    /// swap, as some stacks always have them; with nothing to swap, CloudFormation is asked.
    pub fn needs_fallback(&self) -> bool {
        !self.leftovers.is_empty() || (self.swaps.is_empty() && !self.doubts.is_empty())
    }

    /// Whether the stack is known to be as the app wants it already.
    pub fn is_empty(&self) -> bool {
        self.swaps.is_empty() && self.unverified.is_empty() && !self.needs_fallback()
    }
}

impl Swap {
    /// The logical id, after those of any nested stacks, joined by `/`.
    pub fn id(&self) -> String {
        qualified(&self.nesting, &self.logical_id)
    }

    pub(crate) fn addresses(&self) -> impl Iterator<Item = Address> {
        self.properties.iter().map(|name| Address::new(&self.nesting, &self.logical_id, name))
    }

    fn left_over(&self, reason: String) -> Leftover {
        Leftover { subject: format!("{} ({})", self.id(), self.resource_type), reason }
    }
}

impl fmt::Display for Swap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} ({})", self.properties.join(", "), self.id(), self.resource_type)
    }
}

impl fmt::Display for Leftover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.subject, self.reason)
    }
}

fn qualified(nesting: &[String], name: &str) -> String {
    nesting.iter().map(String::as_str).chain([name]).collect::<Vec<_>>().join("/")
}
