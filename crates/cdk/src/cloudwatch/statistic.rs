//! How a metric's values are summed up, and what they are counted in.

use std::fmt;

use crate::properties::named_values;

/// A statistic, which aggregates the values of one period.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Statistic {
    /// Their mean.
    Average,
    /// Their total.
    Sum,
    /// The least of them.
    Minimum,
    /// The greatest of them.
    Maximum,
    /// How many there are.
    SampleCount,
    /// The value that this percentage of them is below: `Percentile(99.0)` is `p99`.
    Percentile(f64),
    /// The mean of those below this percentile.
    TrimmedMean(f64),
    /// Any other extended statistic as CloudWatch spells it, such as `IQM` or `TC(10%:90%)`.
    Extended(String),
}

impl Statistic {
    /// Whether it is none of the five basic ones, which are all that some services take.
    pub fn is_extended(&self) -> bool {
        matches!(self, Self::Percentile(_) | Self::TrimmedMean(_) | Self::Extended(_))
    }
}

/// As CloudWatch spells it.
impl fmt::Display for Statistic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Percentile(rank) => write!(f, "p{rank}"),
            Self::TrimmedMean(rank) => write!(f, "tm{rank}"),
            Self::Extended(text) => f.write_str(text),
            basic => write!(f, "{basic:?}"),
        }
    }
}

named_values! {
    /// What a metric's values are counted in.
    pub enum Unit {
        /// `Seconds`.
        Seconds = "Seconds",
        /// `Microseconds`.
        Microseconds = "Microseconds",
        /// `Milliseconds`.
        Milliseconds = "Milliseconds",
        /// `Bytes`.
        Bytes = "Bytes",
        /// `Kilobytes`.
        Kilobytes = "Kilobytes",
        /// `Megabytes`.
        Megabytes = "Megabytes",
        /// `Gigabytes`.
        Gigabytes = "Gigabytes",
        /// `Terabytes`.
        Terabytes = "Terabytes",
        /// `Bits`.
        Bits = "Bits",
        /// `Kilobits`.
        Kilobits = "Kilobits",
        /// `Megabits`.
        Megabits = "Megabits",
        /// `Gigabits`.
        Gigabits = "Gigabits",
        /// `Terabits`.
        Terabits = "Terabits",
        /// `Percent`.
        Percent = "Percent",
        /// `Count`.
        Count = "Count",
        /// `Bytes/Second`.
        BytesPerSecond = "Bytes/Second",
        /// `Kilobytes/Second`.
        KilobytesPerSecond = "Kilobytes/Second",
        /// `Megabytes/Second`.
        MegabytesPerSecond = "Megabytes/Second",
        /// `Gigabytes/Second`.
        GigabytesPerSecond = "Gigabytes/Second",
        /// `Terabytes/Second`.
        TerabytesPerSecond = "Terabytes/Second",
        /// `Bits/Second`.
        BitsPerSecond = "Bits/Second",
        /// `Kilobits/Second`.
        KilobitsPerSecond = "Kilobits/Second",
        /// `Megabits/Second`.
        MegabitsPerSecond = "Megabits/Second",
        /// `Gigabits/Second`.
        GigabitsPerSecond = "Gigabits/Second",
        /// `Terabits/Second`.
        TerabitsPerSecond = "Terabits/Second",
        /// `Count/Second`.
        CountPerSecond = "Count/Second",
        /// No unit.
        None = "None",
    }
}
