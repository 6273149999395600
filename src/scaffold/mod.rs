//! The files of a new project and the steps that follow, for `init` and `migrate`.

pub mod language;
pub mod library;
pub mod name;
pub mod project;
pub mod setup;
pub mod workspace;

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser};

/// Takes the official CLI's further values too, so that they can be refused with its command line.
pub fn choices<T: ValueEnum>(official: &[&'static str]) -> PossibleValuesParser {
    let ours = T::value_variants().iter().filter_map(T::to_possible_value);
    ours.chain(official.iter().map(|name| PossibleValue::new(name).hide(true))).into()
}
