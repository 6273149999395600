//! Decides whether one IAM statement, or one network rule, matches a request that others do not.
//!
//! A statement is a set of [`Requests`]: those that pass each of its [`Test`]s. [`Union::covers`]
//! searches for a request that is in one set and in none of several others. Parts of a value may be
//! unknown until the deploy, and the answer [`Coverage::Covered`] holds whatever they turn out to
//! be. This crate knows nothing of templates; `kumiki-diff` reads them, and tests it through them.

mod condition;
mod pattern;
mod principal;
mod range;
mod requests;
mod test;
mod text;
mod union;

pub use principal::{AccountMeans, Principal};
pub use requests::{Requests, Selection};
pub use test::Test;
pub use text::{Part, Text};
pub use union::{Coverage, Union};

/// The steps that a search may still take. The problem is NP-hard, so it needs a limit.
struct Budget(usize);

/// The [`Budget`] is spent.
struct TooComplex;

impl Budget {
    fn spend(&mut self, steps: usize) -> Result<(), TooComplex> {
        let left = self.0.checked_sub(steps);
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or(TooComplex)
    }
}

/// Stands for a name in comparisons.
fn fingerprint(name: impl std::hash::Hash) -> u64 {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    BuildHasherDefault::<DefaultHasher>::default().hash_one(name)
}
