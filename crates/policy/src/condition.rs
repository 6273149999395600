//! The operators of a statement's `Condition` block.

use crate::pattern::Syntax;
use crate::range::{Range, ordinal};
use crate::test::{Domain, Item, Key, Test};
use crate::text::Text;

impl Test {
    /// One key under one operator. Whatever is not understood is equal only to itself.
    pub fn condition(operator: &str, key: &Text, values: &[Text]) -> Self {
        let mut values = values.to_vec();
        values.sort();
        values.dedup();
        let known = key.literal().and_then(|key| read(operator, &key.to_lowercase(), &values));
        known.unwrap_or_else(|| Self::unknown(&format!("{operator} {key:?} {values:?}")))
    }
}

fn read(operator: &str, key: &str, values: &[Text]) -> Option<Test> {
    let key = Key::Context(key.into());
    let (set, operator) = operator.split_once(':').unwrap_or(("", operator));
    let (operator, if_exists) =
        operator.strip_suffix("IfExists").map_or((operator, false), |plain| (plain, true));
    if operator == "Null" {
        let ([value], "", false) = (values, set, if_exists) else { return None };
        let present = Test::present(key);
        return Some(if truth(value)? { present.negated() } else { present });
    }

    let inverted = operator.contains("Not");
    let every = match (set, if_exists) {
        ("", _) => inverted || if_exists,
        ("ForAllValues", _) => true,
        ("ForAnyValue", false) => false,
        _ => return None,
    };
    let ranges = |domain, range: &dyn Fn(&Text) -> Range| {
        Test::new(key.clone(), domain, values.iter().map(|value| Item::Range(range(value))))
    };
    let test = match operator.replacen("Not", "", 1).as_str() {
        "StringEquals" => Test::patterns(key, values, Syntax::Exact),
        "StringEqualsIgnoreCase" => Test::patterns(key, values, Syntax::IgnoreCase),
        "StringLike" => Test::patterns(key, values, Syntax::Wildcards),
        // IAM documents these two as identical.
        "ArnEquals" | "ArnLike" => Test::patterns(key, values, Syntax::Arn),
        "IpAddress" => ranges(Domain::Address, &|value| Range::addresses(value, Range::ALL)),
        "Bool" => ranges(Domain::Bool, &|value| match truth(value) {
            Some(truth) => Range::inclusive(truth.into(), truth.into()),
            None => Range::ALL.some(value),
        }),
        other => {
            let (domain, relation, parse): (_, _, fn(&str) -> Option<f64>) =
                match other.strip_prefix("Numeric") {
                    Some(relation) => (Domain::Number, relation, |text| text.parse().ok()),
                    None => (Domain::Date, other.strip_prefix("Date")?, seconds),
                };
            ranges(domain, &|value| {
                let number = value.literal().and_then(parse).filter(|it| it.is_finite());
                let range = number.and_then(|number| compared(relation, ordinal(number)));
                range.unwrap_or_else(|| Range::ALL.some((relation, value)))
            })
        }
    };
    Some(Test { inverted, every, multivalued: !set.is_empty(), ..test })
}

fn truth(value: &Text) -> Option<bool> {
    value.literal()?.to_lowercase().parse().ok()
}

fn compared(relation: &str, bound: u64) -> Option<Range> {
    Some(match relation {
        "Equals" => Range::inclusive(bound, bound),
        "LessThan" => Range::inclusive(0, bound - 1),
        "LessThanEquals" => Range::inclusive(0, bound),
        "GreaterThan" => Range::inclusive(bound + 1, u64::MAX),
        "GreaterThanEquals" => Range::inclusive(bound, u64::MAX),
        _ => return None,
    })
}

/// A day, or a time in UTC, as a number that sorts in the same way. Other forms are not read.
fn seconds(text: &str) -> Option<f64> {
    let (day, time) = match text.split_once('T') {
        Some((day, time)) => (day, time.strip_suffix('Z')?),
        None => (text, "0:0:0"),
    };
    let fields: Option<Vec<f64>> =
        day.split('-').chain(time.split(':')).map(|field| field.parse().ok()).collect();
    let fields: [f64; 6] = fields?.try_into().ok()?;
    Some(fields.iter().fold(0.0, |sum, field| sum * 100.0 + field))
}
