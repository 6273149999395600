//! The lists of keys and values that hold most settings of this service.

use std::cell::RefCell;
use std::rc::Rc;

use indexmap::IndexMap;

use crate::{Expr, Json, ResourceRef, json};

/// One such property of a resource. Keys keep the place that they first had.
#[derive(Clone, Debug)]
pub(super) struct Attributes {
    pub resource: ResourceRef,
    property: &'static str,
    values: Rc<RefCell<IndexMap<String, Option<Expr<String>>>>>,
}

impl Attributes {
    pub fn of(resource: &ResourceRef, property: &'static str) -> Self {
        Self { resource: resource.clone(), property, values: Rc::default() }
    }

    /// Does nothing with `None`.
    pub fn set(&self, key: &str, value: impl Into<Expr<String>>) {
        if let Some(value) = value.into().given() {
            self.write(key, Some(value));
        }
    }

    /// Leaves out a switch that is off, as it is by default.
    pub fn turn_on(&self, key: &str, is_on: Option<bool>) {
        self.set(key, is_on.filter(|is_on| *is_on));
    }

    pub fn remove(&self, key: &str) {
        self.write(key, None);
    }

    fn write(&self, key: &str, value: Option<Expr<String>>) {
        let mut values = self.values.borrow_mut();
        values.insert(key.to_owned(), value);
        let pairs = values.iter().filter_map(|(key, value)| Some((key, value.as_ref()?)));
        let pairs = pairs.map(|(key, value)| json!({ "Key": key, "Value": value }));
        self.resource.set_property(self.property, Json::unless_empty(pairs));
    }
}
