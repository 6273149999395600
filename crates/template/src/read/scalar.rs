//! What an unquoted YAML scalar means to CloudFormation, which follows YAML 1.1.
//!
//! Dates stay strings, as do `y` and `n` (DynamoDB's `AttributeType: N`), and whatever JSON
//! cannot hold exactly: infinities, and integers beyond 64 bits.

use serde_json::{Number, Value};

/// The value of a plain scalar, or `None` when it is a string.
pub(super) fn resolve(text: &str) -> Option<Value> {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Some(Value::Null),
        "true" | "True" | "TRUE" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => Some(true.into()),
        "false" | "False" | "FALSE" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => {
            Some(false.into())
        }
        _ => integer(text).or_else(|| decimal(text)).map(Value::Number),
    }
}

/// Whether a number is spelt like text that reading it would spoil: a version such as `1.10`, an
/// account id in octal, a time in base 60. `1.0` and `0755` are not.
pub(super) fn looks_like_text(number: &str) -> bool {
    let loses_zero = number.split_once('.').is_some_and(|(_, fraction)| {
        fraction.len() > 1 && fraction.ends_with('0') && is_digits(fraction, 10)
    });
    let is_long_octal = number.len() > 4 && number.starts_with('0') && is_digits(number, 8);
    loses_zero || is_long_octal || number.contains(':')
}

fn is_digits(text: &str, radix: u32) -> bool {
    text.chars().all(|c| c == '_' || c.is_digit(radix))
}

fn digits_value(text: &str, radix: u32) -> Option<u64> {
    is_digits(text, radix).then(|| u64::from_str_radix(&text.replace('_', ""), radix).ok())?
}

fn unsigned(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

fn integer(text: &str) -> Option<Number> {
    let digits = unsigned(text);
    let magnitude = match digits.as_bytes() {
        [b'0', b'x', ..] => digits_value(&digits[2..], 16)?,
        [b'0', b'b', ..] => digits_value(&digits[2..], 2)?,
        [b'0', ..] => digits_value(digits, 8)?,
        [b'1'..=b'9', ..] => base_sixty(digits)?,
        _ => return None,
    };
    if text.starts_with('-') {
        i64::try_from(-i128::from(magnitude)).ok().map(Number::from)
    } else {
        Some(magnitude.into())
    }
}

/// `1:30` is 90. Without a colon this is an ordinary decimal integer.
fn base_sixty(text: &str) -> Option<u64> {
    let mut places = text.split(':');
    let first = digits_value(places.next()?, 10)?;
    places.try_fold(first, |total, place| {
        let is_place = place.len() <= 2 && place.bytes().all(|b| b.is_ascii_digit());
        let value = place.parse::<u64>().ok().filter(|value| is_place && *value < 60)?;
        total.checked_mul(60)?.checked_add(value)
    })
}

/// YAML 1.1 demands a point, and a sign on any exponent, so a hash such as `12e345` is a string.
fn decimal(text: &str) -> Option<Number> {
    let (mantissa, exponent) =
        unsigned(text).split_once(['e', 'E']).unwrap_or((unsigned(text), "+"));
    let (whole, fraction) = mantissa.split_once('.')?;
    let well_formed = exponent.starts_with(['+', '-'])
        && !whole.starts_with('_')
        && is_digits(whole, 10)
        && is_digits(fraction, 10);
    well_formed.then(|| Number::from_f64(text.replace('_', "").parse().ok()?))?
}
