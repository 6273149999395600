//! One thing that a statement asks of a request, and whether several can be true at once.

use std::rc::Rc;

use crate::pattern::{self, Pattern, Syntax};
use crate::range::{self, Range};
use crate::text::Text;
use crate::{Budget, TooComplex};

/// A test of the values that a request has for one key.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Test {
    pub(crate) key: Key,
    pub(crate) domain: Domain,
    pub(crate) items: Rc<[Item]>,
    /// A value passes if it matches none of the items, rather than one.
    pub(crate) inverted: bool,
    /// Every value must pass, rather than some value. An absent key then passes.
    pub(crate) every: bool,
    /// The key may have several values.
    pub(crate) multivalued: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Key {
    Action,
    Resource,
    Principal,
    /// Something else of which every request has exactly one, such as a port.
    Field(&'static str),
    /// A condition key, which a request may lack.
    Context(Rc<str>),
}

/// How a value is read. Tests that read one key in two ways are taken to be independent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Domain {
    Text,
    Number,
    Date,
    Bool,
    Address,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Item {
    Pattern(Pattern),
    Range(Range),
}

impl Test {
    pub(crate) fn new(key: Key, domain: Domain, items: impl IntoIterator<Item = Item>) -> Self {
        let items = items.into_iter().collect();
        Self { key, domain, items, inverted: false, every: false, multivalued: false }
    }

    pub(crate) fn patterns(key: Key, texts: &[Text], syntax: Syntax) -> Self {
        Self::new(key, Domain::Text, texts.iter().map(|it| Item::Pattern(Pattern::new(it, syntax))))
    }

    /// `Action`. Its negation is `NotAction`.
    pub fn actions(actions: &[Text]) -> Self {
        let plain = |it: &Text| if it.literal() == Some("*:*") { "*".into() } else { it.clone() };
        Self::patterns(Key::Action, &actions.iter().map(plain).collect::<Vec<_>>(), Syntax::Action)
    }

    /// `Resource`. Its negation is `NotResource`.
    pub fn resources(resources: &[Text]) -> Self {
        Self::patterns(Key::Resource, resources, Syntax::Wildcards)
    }

    /// The field has exactly this value.
    pub fn equals(field: &'static str, value: &Text) -> Self {
        Self::patterns(Key::Field(field), std::slice::from_ref(value), Syntax::Exact)
    }

    /// The field is a whole number from `first` to `last`.
    pub fn between(field: &'static str, first: &Text, last: &Text) -> Self {
        let number = |text: &Text| text.literal()?.parse().ok();
        let range = match (number(first), number(last)) {
            (Some(first), Some(last)) => Range::inclusive(first, last),
            _ => Range::inclusive(0, u16::MAX.into()).some((first, last)),
        };
        Self::new(Key::Field(field), Domain::Number, [Item::Range(range)])
    }

    /// The other end of a connection is in this CIDR block. Any other text, such as the id of a
    /// security group, stands for some IPv4 addresses, or some IPv6 ones.
    pub fn peer(peer: &Text, is_ipv6: bool) -> Self {
        let range = Range::addresses(peer, if is_ipv6 { Range::IPV6 } else { Range::IPV4 });
        Self::new(Key::Field("peer"), Domain::Address, [Item::Range(range)])
    }

    /// Something that may be true or false, and of which only the label is known.
    pub fn unknown(label: &str) -> Self {
        // Condition keys are in lower case, so this is none of them.
        Self::present(Key::Context(format!("Unknown {label}").into()))
    }

    pub(crate) fn present(key: Key) -> Self {
        Self { inverted: true, ..Self::new(key, Domain::Text, []) }
    }

    /// The test that passes exactly when this one fails.
    #[must_use]
    pub fn negated(&self) -> Self {
        let every = matches!(self.key, Key::Context(_)) && !self.every;
        Self { inverted: !self.inverted, every, ..self.clone() }
    }

    /// Whether a request may pass this test as well as those of `others` that have the same key.
    pub(crate) fn agrees_with(
        &self,
        others: &[Self],
        budget: &mut Budget,
    ) -> Result<bool, TooComplex> {
        budget.spend(1)?;
        let all = others.iter().filter(|other| other.key == self.key).chain([self]);
        let (mut of_each, of_some): (Vec<&Self>, Vec<&Self>) = all.partition(|test| test.every);
        if !of_each.iter().chain(&of_some).any(|test| test.multivalued) {
            of_each.extend(&of_some);
            return Ok(of_some.is_empty() || one_value_passes(&of_each, budget)?);
        }
        for test in of_some {
            if !one_value_passes(&[&[test], of_each.as_slice()].concat(), budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn one_value_passes(tests: &[&Test], budget: &mut Budget) -> Result<bool, TooComplex> {
    for domain in [Domain::Text, Domain::Number, Domain::Date, Domain::Bool, Domain::Address] {
        let tests = || tests.iter().copied().filter(|test| test.domain == domain);
        if tests().next().is_none() {
            continue;
        }
        let possible = if domain == Domain::Text {
            let (wanted, unwanted) = sides(tests(), |item| match item {
                Item::Pattern(pattern) => Some(pattern),
                Item::Range(_) => None,
            });
            pattern::possible(&wanted, &unwanted, budget)?
        } else {
            let (wanted, unwanted) = sides(tests(), |item| match item {
                Item::Range(range) => Some(range),
                Item::Pattern(_) => None,
            });
            let within = match domain {
                Domain::Bool => Range::inclusive(0, 1),
                Domain::Address => Range::ALL,
                _ => Range::inclusive(0, u64::MAX),
            };
            range::possible(within, &wanted, &unwanted, budget)?
        };
        if !possible {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The lists from each of which a value must match an item, and the items that it must not match.
fn sides<'a, T>(
    tests: impl Iterator<Item = &'a Test>,
    read: impl Fn(&'a Item) -> Option<&'a T>,
) -> (Vec<Vec<&'a T>>, Vec<&'a T>) {
    let (mut wanted, mut unwanted) = (Vec::new(), Vec::new());
    for test in tests {
        let items = test.items.iter().filter_map(&read);
        if test.inverted { unwanted.extend(items) } else { wanted.push(items.collect()) }
    }
    (wanted, unwanted)
}
