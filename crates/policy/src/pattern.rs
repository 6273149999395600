//! Wildcard patterns, and whether some string matches some of them and not others.

use std::collections::{BTreeSet, HashSet};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use crate::text::{Part, Text};
use crate::{Budget, TooComplex, fingerprint};

/// One step of a pattern. The kinds that stand for one fixed thing also serve as the letters of
/// the strings that the search tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Piece {
    Char(char),
    /// Unknown text, taken literally.
    Name(u64),
    /// Unknown text, in which wildcards count.
    Glob(u64),
    /// A lower-case letter, in either case.
    Letter(char),
    /// `?`
    One,
    /// `*`
    Any,
    /// `*` within one of the first five fields of an ARN, which does not cross a colon.
    Field,
}

/// How to read a text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Syntax {
    Exact,
    IgnoreCase,
    Wildcards,
    /// Wildcards, against values that are all in lower case.
    Action,
    /// Wildcards, field by field.
    Arn,
}

/// A character that no policy names.
const OTHER: Piece = Piece::Char('\u{10FFFF}');

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pattern {
    /// First, so that unequal patterns are told apart at once.
    fingerprint: u64,
    pieces: Rc<[Piece]>,
}

impl Hash for Pattern {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint.hash(state);
    }
}

impl Piece {
    fn repeats(self) -> bool {
        matches!(self, Self::Any | Self::Field)
    }

    fn is_unknown(self) -> bool {
        matches!(self, Self::Name(_) | Self::Glob(_))
    }

    fn is_fixed(self) -> bool {
        self.is_unknown() || matches!(self, Self::Char(_))
    }

    /// Whether this matches all that `other` stands for.
    fn takes(self, other: Self) -> bool {
        match (self, other) {
            (Self::Any, _) => true,
            (Self::Field, _) => !matches!(other, Self::Any | Self::One | Self::Char(':')),
            (Self::One, Self::Char(_) | Self::Letter(_)) => true,
            (Self::Letter(letter), Self::Char(c)) => letter == c.to_ascii_lowercase(),
            (Self::Glob(glob), Self::Name(name)) => glob == name,
            _ => self == other,
        }
    }
}

impl Pattern {
    pub fn new(text: &Text, syntax: Syntax) -> Self {
        Self::of(pieces(text, syntax))
    }

    pub fn of(mut pieces: Vec<Piece>) -> Self {
        pieces.dedup_by(|a, b| a.repeats() && a == b);
        Self { fingerprint: fingerprint(&pieces), pieces: pieces.into() }
    }

    /// What every match has after its first `skip` characters. Patterns whose prefixes differ
    /// cannot be shown to overlap.
    pub fn prefix(&self, skip: usize) -> Vec<Piece> {
        let fixed = self.pieces.iter().skip(skip).take_while(|piece| piece.is_fixed());
        fixed.map(|it| if let Piece::Glob(id) = it { Piece::Name(*id) } else { *it }).collect()
    }

    fn has_unknowns(&self) -> bool {
        self.pieces.iter().any(|piece| piece.is_unknown())
    }

    /// Whether all of `other` fits piece by piece. This is quick, and settles nearly every case.
    fn embeds(&self, other: &Self) -> bool {
        if self == other {
            return true;
        }
        let (mut outer, mut inner) = (&*self.pieces, &*other.pieces);
        while let ([first, outer_rest @ ..], [next, inner_rest @ ..]) = (outer, inner)
            && !first.repeats()
        {
            if !first.takes(*next) {
                return false;
            }
            (outer, inner) = (outer_rest, inner_rest);
        }
        if outer == [Piece::Any] {
            return true;
        }
        let patterns = [outer];
        let start = State::start(&patterns);
        inner
            .iter()
            .fold(start, |state, piece| state.after(&patterns, *piece))
            .accepts(&patterns, 0)
    }
}

pub(crate) fn pieces(text: &Text, syntax: Syntax) -> Vec<Piece> {
    let wild = !matches!(syntax, Syntax::Exact | Syntax::IgnoreCase);
    let mut pieces = Vec::new();
    for part in text.parts() {
        match part {
            Part::Literal(text) => pieces.extend(text.chars().map(|c| match (c, syntax) {
                ('*', _) if wild => Piece::Any,
                ('?', _) if wild => Piece::One,
                (_, Syntax::Action) => Piece::Char(c.to_ascii_lowercase()),
                (_, Syntax::IgnoreCase) if c.is_alphabetic() && c.is_ascii() => {
                    Piece::Letter(c.to_ascii_lowercase())
                }
                _ => Piece::Char(c),
            })),
            Part::Name(label) | Part::Unknown(label) if syntax == Syntax::IgnoreCase => {
                pieces.push(Piece::Name(fingerprint((label, "in any case"))));
            }
            Part::Unknown(label) if wild => pieces.push(Piece::Glob(fingerprint(label))),
            Part::Name(label) | Part::Unknown(label) => {
                pieces.push(Piece::Name(fingerprint(label)))
            }
        }
    }
    if syntax == Syntax::Arn {
        let mut colons = (0..pieces.len()).filter(|at| pieces[*at] == Piece::Char(':'));
        let fields = colons.nth(4).unwrap_or(0);
        pieces[..fields]
            .iter_mut()
            .filter(|it| **it == Piece::Any)
            .for_each(|it| *it = Piece::Field);
    }
    pieces
}

/// Whether some string may match a pattern from each of `wanted`, and none of `unwanted`.
pub(crate) fn possible(
    wanted: &[Vec<&Pattern>],
    unwanted: &[&Pattern],
    budget: &mut Budget,
) -> Result<bool, TooComplex> {
    if wanted.is_empty() {
        return escapes(&Pattern::of(vec![Piece::Any]), unwanted, budget);
    }
    choose(wanted, &mut Vec::new(), unwanted, budget)
}

fn choose<'a>(
    wanted: &[Vec<&'a Pattern>],
    chosen: &mut Vec<&'a Pattern>,
    unwanted: &[&Pattern],
    budget: &mut Budget,
) -> Result<bool, TooComplex> {
    let Some((choices, rest)) = wanted.split_first() else {
        return Ok(chosen.len() == 1 || overlap(chosen, unwanted, budget)?);
    };
    for &pattern in choices {
        budget.spend(1 + chosen.len())?;
        if chosen.iter().any(|other| diverge(other, pattern)) {
            continue;
        }
        // A choice that adds nothing to an earlier one is as good as any can be.
        if chosen.iter().any(|narrower| pattern.embeds(narrower)) {
            return choose(rest, chosen, unwanted, budget);
        }
        if escapes(pattern, unwanted, budget)? {
            chosen.push(pattern);
            let found = choose(rest, chosen, unwanted, budget)?;
            chosen.pop();
            if found {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Whether the two start with different known characters.
fn diverge(a: &Pattern, b: &Pattern) -> bool {
    let mut pairs = a.pieces.iter().zip(b.pieces.iter());
    let first = pairs.find(|(a, b)| a != b || !matches!(a, Piece::Char(_) | Piece::Name(_)));
    matches!(first, Some((Piece::Char(_), Piece::Char(_))))
}

/// Whether `pattern` matches something that `others` do not. An unknown part is a letter of its
/// own here, which only itself and `*` match, so a "no" holds for every value of it.
fn escapes(
    pattern: &Pattern,
    others: &[&Pattern],
    budget: &mut Budget,
) -> Result<bool, TooComplex> {
    budget.spend(others.len())?;
    if others.iter().any(|other| other.embeds(pattern)) {
        return Ok(false);
    }
    if pattern.pieces.iter().all(|piece| piece.is_fixed()) {
        return Ok(true);
    }
    let near = others.iter().filter(|other| !diverge(other, pattern));
    let all: Vec<&[Piece]> = [&pattern].into_iter().chain(near).map(|it| &*it.pieces).collect();
    Ok(all.len() == 1 || search(&all, 1, budget)?)
}

/// Whether all of `patterns` may match one string that `others` do not. Two unknown parts may be
/// equal, so here each stands for any text, and no pattern that has one excludes anything.
fn overlap(
    patterns: &[&Pattern],
    others: &[&Pattern],
    budget: &mut Budget,
) -> Result<bool, TooComplex> {
    let widen = |piece: &Piece| if piece.is_unknown() { Piece::Any } else { *piece };
    let wide: Vec<Vec<Piece>> =
        patterns.iter().map(|it| it.pieces.iter().map(widen).collect()).collect();
    let known = others.iter().filter(|other| !other.has_unknowns()).map(|it| &*it.pieces);
    let all: Vec<&[Piece]> = wide.iter().map(Vec::as_slice).chain(known).collect();
    search(&all, patterns.len(), budget)
}

/// Walks the automaton of all `patterns` at once, to a string that only the first `wanted` match.
fn search(patterns: &[&[Piece]], wanted: usize, budget: &mut Budget) -> Result<bool, TooComplex> {
    // ARNs share long beginnings, through which there is only one way.
    let is_shared = |(at, piece): &(usize, &Piece)| {
        piece.is_fixed() && patterns.iter().all(|it| it.get(*at) == Some(piece))
    };
    let shared = patterns[0].iter().enumerate().take_while(is_shared).count();
    let patterns = &patterns.iter().map(|it| &it[shared..]).collect::<Vec<_>>();
    let mut pending = vec![State::start(patterns)];
    let mut seen = HashSet::new();
    while let Some(state) = pending.pop() {
        let alive = |index| state.0.iter().any(|(pattern, _)| *pattern == index);
        let lost = |&(index, at): &(usize, usize)| {
            index >= wanted && patterns[index][at..] == [Piece::Any]
        };
        if !(0..wanted).all(alive) || state.0.iter().any(lost) || !seen.insert(state.clone()) {
            continue;
        }
        let accepted = state.0.iter().filter(|(index, at)| *at == patterns[*index].len());
        if accepted.map(|(index, _)| *index).eq(0..wanted) {
            return Ok(true);
        }
        for letter in state.letters(patterns) {
            budget.spend(state.0.len())?;
            pending.push(state.after(patterns, letter));
        }
    }
    Ok(false)
}

/// The places that a string may have led to: sorted pairs of a pattern and a position in it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct State(Vec<(usize, usize)>);

impl State {
    fn start(patterns: &[&[Piece]]) -> Self {
        Self::closed(patterns, (0..patterns.len()).map(|index| (index, 0)))
    }

    /// Adds the places behind each `*`, which may match nothing.
    fn closed(patterns: &[&[Piece]], places: impl Iterator<Item = (usize, usize)>) -> Self {
        let mut all = Vec::new();
        for (index, at) in places {
            let skipped = patterns[index][at..].iter().take_while(|it| it.repeats()).count();
            all.extend((at..=at + skipped).map(|at| (index, at)));
        }
        all.sort_unstable();
        all.dedup();
        Self(all)
    }

    fn after(&self, patterns: &[&[Piece]], letter: Piece) -> Self {
        let moved = self.0.iter().filter_map(|&(index, at)| {
            let piece = patterns[index].get(at).filter(|piece| piece.takes(letter))?;
            Some((index, at + usize::from(!piece.repeats())))
        });
        Self::closed(patterns, moved)
    }

    fn accepts(&self, patterns: &[&[Piece]], index: usize) -> bool {
        self.0.contains(&(index, patterns[index].len()))
    }

    /// One letter for each way to go on that the first pattern allows.
    fn letters(&self, patterns: &[&[Piece]]) -> BTreeSet<Piece> {
        let next = |&(index, at): &(usize, usize)| patterns[index].get(at).copied();
        let mut letters = BTreeSet::from([OTHER]);
        for piece in self.0.iter().filter_map(next) {
            match piece {
                Piece::Letter(c) => letters.extend([c, c.to_ascii_uppercase()].map(Piece::Char)),
                Piece::Field => letters.extend([Piece::Char(':')]),
                Piece::One | Piece::Any => {}
                fixed => letters.extend([fixed]),
            }
        }
        let first: Vec<Piece> =
            self.0.iter().take_while(|(index, _)| *index == 0).filter_map(next).collect();
        letters.retain(|letter| first.iter().any(|piece| piece.takes(*letter)));
        letters
    }
}
