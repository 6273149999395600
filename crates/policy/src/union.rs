//! Whether several statements together match all that another one does.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use crate::pattern::Piece;
use crate::requests::{AXES, Requests};
use crate::test::{Item, Key, Test};
use crate::{Budget, TooComplex};

/// The steps for one question, and for all questions to one [`Union`]. A question about everyday
/// policies takes a few dozen.
const STEPS_EACH: usize = 200_000;
const STEPS_IN_ALL: usize = 20_000_000;

/// The requests that any of several statements matches.
pub struct Union<'a> {
    members: Vec<&'a Requests>,
    indexes: [Index; 3],
    steps_left: Cell<usize>,
}

/// The answer of [`Union::covers`], best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Coverage {
    /// Every request is in the union, whatever the unknown values are.
    Covered,
    /// The search was given up.
    TooComplex,
    /// Some request is outside the union, at least for some of the unknown values.
    Uncovered,
}

impl<'a> Union<'a> {
    pub fn new(members: impl IntoIterator<Item = &'a Requests>) -> Self {
        let members: Vec<&Requests> = members.into_iter().collect();
        let indexes = AXES.each_ref().map(|key| Index::new(&members, key));
        Self { members, indexes, steps_left: Cell::new(STEPS_IN_ALL) }
    }

    /// Whether the union holds every request that is in all of `sets`.
    pub fn covers(&self, sets: &[&Requests]) -> Coverage {
        let steps = self.steps_left.get().min(STEPS_EACH);
        let mut budget = Budget(steps);
        let found = self.search(sets, &mut budget);
        self.steps_left.set(self.steps_left.get() - (steps - budget.0));
        match found {
            Ok(false) => Coverage::Covered,
            Ok(true) => Coverage::Uncovered,
            Err(TooComplex) => Coverage::TooComplex,
        }
    }

    fn search(&self, sets: &[&Requests], budget: &mut Budget) -> Result<bool, TooComplex> {
        let mut region = Vec::new();
        for test in sets.iter().flat_map(|set| &set.0) {
            if !test.agrees_with(&region, budget)? {
                return Ok(false);
            }
            region.push(test.clone());
        }
        escapes(&mut region, &self.near(sets), budget)
    }

    /// The members that may help to cover the sets, by whichever element leaves the fewest.
    fn near(&self, sets: &[&Requests]) -> Vec<&'a Requests> {
        let lists = sets.iter().flat_map(|set| {
            let axes = AXES.iter().zip(&self.indexes);
            axes.map(|(key, index)| {
                prefixes(set, key).iter().flat_map(|it| index.near(it)).collect()
            })
        });
        let fewest = lists
            .min_by_key(|lists: &Vec<&[usize]>| lists.iter().map(|list| list.len()).sum::<usize>());
        let found: BTreeSet<&usize> = fewest.into_iter().flatten().flatten().collect();
        found.into_iter().map(|at| self.members[*at]).collect()
    }
}

/// Whether some request in `region` is in none of `others`. To be outside one of them, it must
/// fail one of its tests, and each way to do so is tried in turn.
fn escapes(
    region: &mut Vec<Test>,
    others: &[&Requests],
    budget: &mut Budget,
) -> Result<bool, TooComplex> {
    // Most often one of them is enough, which is quicker to see than how each overlaps.
    'whole: for other in others {
        budget.spend(1)?;
        for test in other.0.iter().filter(|test| !region.contains(test)) {
            if test.negated().agrees_with(region, budget)? {
                continue 'whole;
            }
        }
        return Ok(false);
    }
    let mut overlapping = Vec::new();
    'others: for &other in others {
        let mut open = Vec::new();
        for test in other.0.iter().filter(|test| !region.contains(test)) {
            if test.negated().agrees_with(region, budget)? {
                if !test.agrees_with(region, budget)? {
                    continue 'others;
                }
                open.push(test);
            }
        }
        overlapping.push((other, open));
    }
    overlapping.sort_by_key(|(_, open)| open.len());
    let Some(((_, open), rest)) = overlapping.split_first() else { return Ok(true) };
    let rest: Vec<&Requests> = rest.iter().map(|(other, _)| *other).collect();

    let depth = region.len();
    let mut found = false;
    for test in open {
        let failed = test.negated();
        if failed.agrees_with(region, budget)? {
            region.push(failed);
            found = escapes(region, &rest, budget)?;
            region.pop();
        }
        if found || !test.agrees_with(region, budget)? {
            break;
        }
        region.push((*test).clone());
    }
    region.truncate(depth);
    Ok(found)
}

/// What the set's values for `key` start with.
fn prefixes(set: &Requests, key: &Key) -> Vec<Vec<Piece>> {
    let Some(at) = set.list(key) else { return vec![Vec::new()] };
    let prefix = |item: &Item| match item {
        // The first character of a principal is not part of its name.
        Item::Pattern(pattern) => pattern.prefix(usize::from(*key == Key::Principal)),
        Item::Range(_) => Vec::new(),
    };
    set.0[at].items.iter().map(prefix).collect()
}

/// The members of a union, by the prefixes of one element.
#[derive(Default)]
struct Index {
    members: BTreeMap<Vec<Piece>, Vec<usize>>,
    lengths: BTreeSet<usize>,
}

impl Index {
    fn new(members: &[&Requests], key: &Key) -> Self {
        let mut index = Self::default();
        for (at, member) in members.iter().enumerate() {
            for prefix in prefixes(member, key) {
                index.lengths.insert(prefix.len());
                index.members.entry(prefix).or_default().push(at);
            }
        }
        index
    }

    /// The members with a prefix that is a start of this one, or that starts with it.
    fn near(&self, prefix: &[Piece]) -> Vec<&[usize]> {
        let shorter = self.lengths.range(..prefix.len());
        let shorter = shorter.filter_map(|length| self.members.get(&prefix[..*length]));
        let longer = self.members.range(prefix.to_vec()..);
        let longer = longer.take_while(|(other, _)| other.starts_with(prefix)).map(|(_, it)| it);
        shorter.chain(longer).map(Vec::as_slice).collect()
    }
}
