//! Objects of JSON that becomes text, where the order of keys must be aws-cdk-lib's for a port to
//! change nothing.

use indexmap::IndexMap;

use crate::Json;

/// The entries of an object, in the order in which they were first set.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fields(IndexMap<&'static str, Json>);

impl Fields {
    /// Sets an entry. `None` takes it away.
    pub fn set(&mut self, key: &'static str, value: impl Into<Json>) {
        match Json::list([value]).as_list() {
            Some([value]) => self.0.insert(key, value.clone()),
            _ => self.0.shift_remove(key),
        };
    }

    pub fn get(&self, key: &str) -> Option<&Json> {
        self.0.get(key)
    }

    /// The object, with the keys that `order` lists between spaces first, and in that order.
    pub fn in_order(&self, order: &str) -> Json {
        let place = |key: &str| order.split_whitespace().position(|listed| listed == key);
        let mut entries = Vec::from_iter(&self.0);
        entries.sort_by_key(|(key, _)| place(key).unwrap_or(usize::MAX));
        Json::object(entries.into_iter().map(|(key, value)| (*key, value)))
    }
}

/// Writes setters for a description that keeps [`Fields`] at `self.PLACE`. After `PLACE;` each line
/// is `name: Type => "Key"`, and then perhaps `, value` to convert the argument.
macro_rules! fields {
    ($first:ident $(.$rest:ident)*;) => {};
    (
        $first:ident $(.$rest:ident)*;
        $(#[$doc:meta])*
        $name:ident: Into<$kind:ty> => $key:literal $(, $value:expr)?;
        $($others:tt)*
    ) => {
        $(#[$doc])*
        pub fn $name(mut self, $name: impl Into<$kind>) -> Self {
            let $name: $kind = $name.into();
            $(let $name = $value;)?
            self.$first$(.$rest)*.set($key, $name);
            self
        }
        $crate::fields::fields! { $first $(.$rest)*; $($others)* }
    };
    (
        $first:ident $(.$rest:ident)*;
        $(#[$doc:meta])*
        $name:ident: $kind:ty => $key:literal $(, $value:expr)?;
        $($others:tt)*
    ) => {
        $(#[$doc])*
        pub fn $name(mut self, $name: $kind) -> Self {
            $(let $name = $value;)?
            self.$first$(.$rest)*.set($key, $name);
            self
        }
        $crate::fields::fields! { $first $(.$rest)*; $($others)* }
    };
}

pub(crate) use fields;

/// A time as a number of seconds. One with a fraction fails synthesis.
pub(crate) fn whole_seconds(time: std::time::Duration) -> Json {
    match time.subsec_nanos() {
        0 => time.as_secs().into(),
        _ => Json::invalid(format!("a time must be a whole number of seconds, not {time:?}")),
    }
}
