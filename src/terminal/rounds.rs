//! What the earlier rounds of a watch have said, so that a round prints only what is new.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, PoisonError};

#[derive(Default)]
pub struct Rounds(Mutex<Said>);

#[derive(Default)]
struct Said {
    /// The warnings of the last round that got as far as an assembly, and of this one.
    remarks: [HashSet<String>; 2],
    /// The value that was last shown for each output.
    values: HashMap<String, String>,
}

impl Rounds {
    pub fn next(&self) {
        let [earlier, current] = &mut self.0.lock().unwrap_or_else(PoisonError::into_inner).remarks;
        *earlier = std::mem::take(current);
    }

    /// Whether the round before did not make this remark.
    pub fn is_new(&self, remark: &str) -> bool {
        let [earlier, current] = &mut self.0.lock().unwrap_or_else(PoisonError::into_inner).remarks;
        current.insert(remark.to_owned());
        !earlier.contains(remark)
    }

    /// Whether `name` had another value when it was last shown, or has never been.
    pub fn has_changed(&self, name: &str, value: &str) -> bool {
        let values = &mut self.0.lock().unwrap_or_else(PoisonError::into_inner).values;
        values.insert(name.to_owned(), value.to_owned()).as_deref() != Some(value)
    }
}
