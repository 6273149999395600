//! The value of `--require-approval` and `--fail-on`.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};
use kumiki_diff::{Level, Levels};

/// Reads levels with commas between them. A flag that is repeated replaces its earlier value.
pub fn levels() -> impl TypedValueParser<Value = Levels> {
    LevelList
}

#[derive(Clone)]
struct LevelList;

impl TypedValueParser for LevelList {
    type Value = Levels;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Levels, clap::Error> {
        // Clap's own error for a wrong word lists the levels and suggests the nearest.
        let words = PossibleValuesParser::new(Level::ALL.map(Level::as_str));
        for word in value.to_string_lossy().split(',') {
            words.parse_ref(command, flag, OsStr::new(word.trim()))?;
        }
        (|text: &str| text.parse::<Levels>()).parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Level::ALL.into_iter().map(|level| PossibleValue::new(level.as_str()))))
    }
}
