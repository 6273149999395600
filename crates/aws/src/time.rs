//! Times as text: reading those at which credentials expire, as other tools write them, and printing.

use std::time::SystemTime;

use aws_smithy_types::DateTime;
use aws_smithy_types::date_time::Format;

/// Reads RFC 3339, and also a space for its `T`, and a zone of `UTC`, `GMT`, `+0000` or none.
pub(crate) fn parse(text: &str) -> Option<SystemTime> {
    let (date, rest) = text.trim().split_once(['T', 't', ' '])?;
    let is_clock = |c: char| c.is_ascii_digit() || c == ':' || c == '.';
    let (clock, zone) = rest.split_at(rest.find(|c| !is_clock(c)).unwrap_or(rest.len()));
    // Go prints the offset and then the zone's name.
    let zone = match zone.split_whitespace().next().unwrap_or("Z") {
        "Z" | "z" | "UTC" | "GMT" => "Z".to_owned(),
        offset => format!("{}:{:0<2}", offset.get(..3)?, offset.get(3..)?.trim_start_matches(':')),
    };
    let time = DateTime::from_str(&format!("{date}T{clock}{zone}"), Format::DateTimeWithOffset);
    time.ok()?.try_into().ok()
}

pub(crate) fn print(time: SystemTime) -> Option<String> {
    DateTime::from_secs(DateTime::from(time).secs()).fmt(Format::DateTime).ok()
}

/// `2030-01-31T12:00:00.5Z`, from milliseconds since 1970.
pub fn timestamp(milliseconds: i64) -> String {
    DateTime::from_millis(milliseconds).fmt(Format::DateTime).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_the_same_time() {
        for text in [
            "2030-01-31T12:00:00Z",
            "2030-01-31T12:00:00UTC",
            "2030-01-31T12:00:00+00:00",
            "2030-01-31T12:00:00.123456+0000",
            "2030-01-31T21:00:00+09",
            "2030-01-31 07:00:00 -0500 EST",
            "2030-01-31T12:00:00",
        ] {
            assert_eq!(parse(text).and_then(print).unwrap(), "2030-01-31T12:00:00Z", "{text}");
        }
        assert_eq!((parse("soon"), parse("2030-01-31T12:00:00é")), (None, None));
    }
}
