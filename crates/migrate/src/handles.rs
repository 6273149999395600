//! What has been added to the stack so far. Anything else is referred to by its logical id.

use std::collections::HashMap;

use crate::catalog::Member;

pub enum Named {
    /// With the Rust type of its value.
    Parameter(&'static str),
    /// With its attributes, if its type is a generated one.
    Resource(Vec<Member>),
}

/// Variables by logical id.
#[derive(Default)]
pub struct Handles {
    pub named: HashMap<String, (String, Named)>,
    pub conditions: HashMap<String, String>,
    pub mappings: HashMap<String, String>,
    pub has_macros: bool,
}
