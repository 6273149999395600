//! The limit on what functions may produce.
//!
//! Each function in a template is evaluated a bounded number of times, so work can outgrow the
//! template only through the sizes of results, and those are what is counted.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::Value;

use super::Unknown;
use crate::MAX_BYTES;

/// The most that all the functions of one template may produce together.
const MAX_TOTAL_BYTES: usize = 256 * 1024 * 1024;

/// A result no larger than this is not counted. Ordinary values thus have their value however
/// often they are asked for, and even after something else has used up the budget.
const FREE_BYTES: usize = 512;

/// What each value counts for in memory, besides its text.
pub(super) const VALUE_BYTES: usize = size_of::<Value>();

/// A template's functions produce more than is allowed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error(
    "the template's functions produce more than the limit of {} MiB for one value, or {} MiB in all",
    MAX_BYTES >> 20,
    MAX_TOTAL_BYTES >> 20
)]
pub struct OverBudget;

impl From<OverBudget> for Unknown {
    fn from(error: OverBudget) -> Self {
        Self::Invalid(error.to_string())
    }
}

/// The bytes that have been produced. Clones share the count.
#[derive(Debug, Clone, Default)]
pub(super) struct Budget(Arc<AtomicUsize>);

impl Budget {
    pub fn check(&self) -> Result<(), OverBudget> {
        if self.0.load(Ordering::Relaxed) > MAX_TOTAL_BYTES { Err(OverBudget) } else { Ok(()) }
    }

    /// Counts one result, which should not have been made yet.
    pub fn spend(&self, bytes: usize) -> Result<(), OverBudget> {
        if bytes <= FREE_BYTES {
            return Ok(());
        }
        self.check()?;
        let counted = if bytes > MAX_BYTES { MAX_TOTAL_BYTES + 1 } else { bytes };
        self.0.fetch_add(counted, Ordering::Relaxed);
        self.check()
    }

    /// Counts and makes a copy of `value`.
    pub fn copy(&self, value: &Value) -> Result<Value, OverBudget> {
        let most = if self.check().is_ok() { MAX_BYTES } else { FREE_BYTES };
        let mut bytes = 0;
        weigh(value, &mut bytes, most);
        self.spend(bytes).map(|()| value.clone())
    }

    /// Counts and makes the text of all `parts` in a row.
    pub fn concat(&self, parts: &[&str]) -> Result<String, OverBudget> {
        let bytes = parts.iter().fold(0_usize, |sum, part| sum.saturating_add(part.len()));
        self.spend(bytes).map(|()| parts.concat())
    }
}

/// Adds the size of `value` to `bytes`, and gives up with `false` once that is over `most`.
fn weigh(value: &Value, bytes: &mut usize, most: usize) -> bool {
    *bytes += VALUE_BYTES + value.as_str().map_or(0, str::len);
    *bytes <= most
        && match value {
            Value::Array(items) => items.iter().all(|item| weigh(item, bytes, most)),
            Value::Object(entries) => entries.iter().all(|(key, item)| {
                *bytes += key.len();
                weigh(item, bytes, most)
            }),
            _ => true,
        }
}
