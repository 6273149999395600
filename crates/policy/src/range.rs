//! Ranges of numbers, times and IP addresses.

use std::net::IpAddr;

use crate::text::Text;
use crate::{Budget, TooComplex, fingerprint};

/// A value. IPv6 addresses have `true` in front, which sorts them after everything else.
pub(crate) type Point = (bool, u128);

const FIRST: Point = (false, 0);
const FIRST_IPV6: Point = (true, 0);
const LAST: Point = (true, u128::MAX);

/// The values from `start` up to, but without, `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Range {
    start: Point,
    end: Point,
    /// Set when the range stands for an unknown share of these values.
    unknown: Option<u64>,
}

impl Range {
    pub const ALL: Self = Self { start: FIRST, end: LAST, unknown: None };
    pub const IPV4: Self = Self { end: FIRST_IPV6, ..Self::ALL };
    pub const IPV6: Self = Self { start: FIRST_IPV6, ..Self::ALL };

    /// From `first` to `last`, both included.
    pub fn inclusive(first: u64, last: u64) -> Self {
        Self { start: (false, first.into()), end: (false, u128::from(last) + 1), unknown: None }
    }

    /// Some of these values. The same label means the same ones.
    pub fn some(self, label: impl std::hash::Hash) -> Self {
        Self { unknown: Some(fingerprint(label)), ..self }
    }

    /// An address or a CIDR block. Other text stands for some of `otherwise`.
    pub fn addresses(text: &Text, otherwise: Self) -> Self {
        text.literal().and_then(block).unwrap_or_else(|| otherwise.some(text))
    }
}

fn block(text: &str) -> Option<Range> {
    let (address, length) = text.split_once('/').map_or((text, None), |(a, l)| (a, Some(l)));
    let (is_v6, bits, width): (_, u128, u32) = match address.parse().ok()? {
        IpAddr::V4(address) => (false, address.to_bits().into(), 32),
        IpAddr::V6(address) => (true, address.to_bits(), 128),
    };
    let length = length.map_or(Some(width), |length| length.parse().ok())?;
    let hosts = u128::MAX.checked_shr(128 - width.checked_sub(length)?).unwrap_or(0);
    let end = (is_v6, (bits | hosts).saturating_add(1));
    let end = if end == (false, 1 << 32) { FIRST_IPV6 } else { end };
    Some(Range { start: (is_v6, bits & !hosts), end, unknown: None })
}

/// A number as an integer that sorts in the same way.
pub(crate) fn ordinal(number: f64) -> u64 {
    // Adding zero turns -0 into 0.
    let bits = (number + 0.0).to_bits();
    if bits >> 63 == 1 { !bits } else { bits | 1 << 63 }
}

/// Whether some value of `within` may be in a range from each of `wanted` and in no `unwanted`.
pub(crate) fn possible(
    within: Range,
    wanted: &[Vec<&Range>],
    unwanted: &[&Range],
    budget: &mut Budget,
) -> Result<bool, TooComplex> {
    budget.spend(1 + unwanted.len())?;
    let Some((choices, rest)) = wanted.split_first() else {
        let mut known: Vec<_> = unwanted.iter().filter(|it| it.unknown.is_none()).collect();
        known.sort_unstable();
        let free = known.iter().fold(within.start, |free, range| match range.start <= free {
            true => free.max(range.end),
            false => free,
        });
        return Ok(free < within.end);
    };
    for range in choices.iter().filter(|range| !unwanted.contains(range)) {
        let (start, end) = (within.start.max(range.start), within.end.min(range.end));
        if start < end && possible(Range { start, end, unknown: None }, rest, unwanted, budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}
