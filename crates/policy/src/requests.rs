//! The requests that a statement matches.

use std::collections::BTreeMap;

use crate::test::{Key, Test};

/// The elements of a statement that are lists, by which it is taken apart and searched for.
pub(crate) const AXES: [Key; 3] = [Key::Action, Key::Resource, Key::Principal];
/// A statement with more combinations of those than this is judged as a whole.
const MAX_COMBINATIONS: usize = 20_000;

/// The requests that pass all of some tests.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Requests(pub(crate) Vec<Test>);

/// Some of a statement's actions, resources and principals, in that order, each by its position in
/// the list that was given to its [`Test`]. An empty list selects the whole element.
pub type Selection = [Vec<usize>; 3];

impl Requests {
    pub fn new(tests: impl IntoIterator<Item = Test>) -> Self {
        let mut tests: Vec<Test> = tests.into_iter().collect();
        for test in tests.iter_mut().filter(|test| test.inverted) {
            let mut items = test.items.to_vec();
            items.sort();
            test.items = items.into();
        }
        tests.sort();
        tests.dedup();
        Self(tests)
    }

    /// Those of these requests that also pass `tests`.
    #[must_use]
    pub fn and(&self, tests: impl IntoIterator<Item = Test>) -> Self {
        Self::new(self.0.iter().cloned().chain(tests))
    }

    /// Where the test is that lists the values of `key`.
    pub(crate) fn list(&self, key: &Key) -> Option<usize> {
        self.0.iter().position(|test| test.key == *key && !test.inverted)
    }

    /// One set for each combination of an action, a resource and a principal.
    pub fn combinations(&self) -> Vec<(Selection, Self)> {
        let lists = AXES.each_ref().map(|key| self.list(key));
        let sizes = lists.iter().flatten().map(|at| self.0[*at].items.len());
        let mut all = vec![(Selection::default(), self.clone())];
        if sizes.fold(1, usize::saturating_mul) > MAX_COMBINATIONS {
            return all;
        }
        for (axis, at) in lists.into_iter().enumerate() {
            let Some(at) = at.filter(|at| self.0[*at].items.len() > 1) else { continue };
            let narrowed = |(selection, requests): &(Selection, Self), index: usize| {
                let (mut selection, mut requests) = (selection.clone(), requests.clone());
                selection[axis] = vec![index];
                requests.0[at].items = self.0[at].items[index..=index].into();
                (selection, requests)
            };
            let count = self.0[at].items.len();
            all = all.iter().flat_map(|it| (0..count).map(|index| narrowed(it, index))).collect();
        }
        all
    }

    /// Sorts the [combinations](Self::combinations) by what `judge` says of them, into few
    /// selections. Those of which it says nothing are left out.
    pub fn classify<T: Ord>(
        &self,
        mut judge: impl FnMut(&Self) -> Option<T>,
    ) -> Vec<(T, Selection)> {
        let judged = self.combinations().into_iter();
        let mut all: Vec<(T, Selection)> =
            judged.filter_map(|(selection, it)| Some((judge(&it)?, selection))).collect();
        for axis in (0..AXES.len()).rev() {
            let mut merged: BTreeMap<(T, Selection), Vec<usize>> = BTreeMap::new();
            for (verdict, mut selection) in all {
                let items = std::mem::take(&mut selection[axis]);
                merged.entry((verdict, selection)).or_default().extend(items);
            }
            let restored = merged.into_iter().map(|((verdict, mut selection), mut items)| {
                items.sort_unstable();
                selection[axis] = items;
                (verdict, selection)
            });
            all = restored.collect();
        }
        all
    }
}
