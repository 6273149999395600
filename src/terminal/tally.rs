//! How far a deploy of several stacks has come, and how it ended for each.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use indexmap::IndexMap;
use kumiki_assembly::Stack;
use kumiki_deploy::{Ending, Error, Outcome};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Changed,
    /// Its change set was made and left.
    Prepared,
    Unchanged,
    Failed,
    /// The user cancelled its update or stopped following it, or its end could not be learnt.
    Unfinished,
    NeverStarted,
}

impl Fate {
    pub const ALL: [Self; 6] = [
        Self::Changed,
        Self::Prepared,
        Self::Unchanged,
        Self::Failed,
        Self::Unfinished,
        Self::NeverStarted,
    ];

    pub fn of(outcome: &Outcome) -> Self {
        match &outcome.ending {
            Ending::Hotswapped(hotswap) if hotswap.swaps.is_empty() => Self::Unchanged,
            Ending::Unchanged
            | Ending::Empty
            | Ending::Absent
            | Ending::AtRest
            | Ending::NotPaused(_) => Self::Unchanged,
            Ending::Prepared(_) => Self::Prepared,
            _ => Self::Changed,
        }
    }

    /// For people, and as a key of JSON.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Changed => ("changed", "changed"),
            Self::Prepared => ("prepared", "prepared"),
            Self::Unchanged => ("unchanged", "unchanged"),
            Self::Failed => ("failed", "failed"),
            Self::Unfinished => ("not finished", "unfinished"),
            Self::NeverStarted => ("never started", "neverStarted"),
        }
    }
}

/// The stacks of the deploy that is running, by id. Clones share them.
#[derive(Clone, Default)]
pub struct Tally(Arc<Mutex<IndexMap<String, Entry>>>);

pub struct Entry {
    /// How many had begun once this one had.
    number: Option<usize>,
    fate: Fate,
}

impl Tally {
    pub fn begin(&self, stacks: &[Arc<Stack>]) {
        let entry = || Entry { number: None, fate: Fate::NeverStarted };
        *self.lock() = stacks.iter().map(|stack| (stack.id.clone(), entry())).collect();
    }

    /// Notes that the stack has begun or ended so, and gives its number among how many.
    pub fn note(&self, stack: &Stack, fate: Fate) -> Option<(usize, usize)> {
        let mut entries = self.lock();
        let (next, count) =
            (entries.values().filter(|it| it.number.is_some()).count() + 1, entries.len());
        let entry = entries.get_mut(&stack.id)?;
        entry.fate = fate;
        Some((*entry.number.get_or_insert(next), count))
    }

    /// Ends the deploy, and gives the ids of the stacks that met each fate.
    pub fn finish(&self, error: Option<&anyhow::Error>) -> Vec<(Fate, Vec<String>)> {
        let mut entries = std::mem::take(&mut *self.lock());
        if let Some(Error::Stacks { failures, .. }) = error.and_then(anyhow::Error::downcast_ref) {
            for (id, failure) in failures {
                let is_open = failure.was_requested() || matches!(failure, Error::Unknown { .. });
                let fate = if is_open { Fate::Unfinished } else { Fate::Failed };
                entries.get_mut(id).into_iter().for_each(|entry| entry.fate = fate);
            }
        }
        let ids = |fate| {
            entries.iter().filter(|(_, it)| it.fate == fate).map(|(id, _)| id.clone()).collect()
        };
        Fate::ALL.map(|fate| (fate, ids(fate))).into()
    }

    fn lock(&self) -> MutexGuard<'_, IndexMap<String, Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
