//! Which events a rule or an archive takes.

use indexmap::IndexMap;

use crate::{Expr, Json, json};

/// An event pattern. An event matches if each field that is named has one of the values given for
/// it. A value is text, a number, a boolean or a [`Match`]. Naming a field again adds values.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Pattern(IndexMap<String, Json>);

macro_rules! fields {
    ($($(#[$doc:meta])* $method:ident $key:literal;)*) => {$(
        $(#[$doc])*
        pub fn $method<V: Into<Json>>(self, values: impl IntoIterator<Item = V>) -> Self {
            self.and(Self::json(json!({ $key: Json::list(values) })))
        }
    )*};
}

impl Pattern {
    /// A pattern that names no field yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A pattern as EventBridge writes it, for what the methods lack, such as `$or`.
    pub fn json(pattern: Json) -> Self {
        if pattern.entries().next().is_none() && pattern != json!({}) {
            return Self::json(json!({ "pattern": Json::invalid("a pattern must be an object") }));
        }
        Self(pattern.entries().map(|(key, value)| (key.to_owned(), value.clone())).collect())
    }

    fields! {
        /// The event's source, such as `aws.s3`.
        source "source";
        /// What kind of event it is, such as `Object Created`.
        detail_type "detail-type";
        /// The ARNs that it is about.
        resources "resources";
        /// The account that it comes from.
        account "account";
        /// The region that it comes from.
        region "region";
    }

    /// A field of the event's `detail`. In the path, a dot separates keys: `bucket.name`.
    pub fn detail<V: Into<Json>>(self, path: &str, values: impl IntoIterator<Item = V>) -> Self {
        let detail = path.rsplit('.').fold(Json::list(values), |inner, key| json!({ key: inner }));
        self.and(Self::json(json!({ "detail": detail })))
    }

    pub(super) fn and(mut self, other: Self) -> Self {
        for (key, new) in other.0 {
            let merged = match self.0.get(&key) {
                Some(known) => merge(&key, known, new),
                None => new,
            };
            self.0.insert(key, merged);
        }
        self
    }

    /// The pattern, unless it is empty. A field that EventBridge would refuse fails synthesis.
    pub(super) fn render(&self) -> Option<Json> {
        let fields = self.0.iter().map(|(key, value)| (key, checked(key, value)));
        (!self.0.is_empty()).then(|| Json::object(fields))
    }
}

fn merge(key: &str, known: &Json, new: Json) -> Json {
    match (known.as_list(), new.as_list()) {
        (Some(known), Some(new)) => {
            Json::list(known.iter().chain(new.iter().filter(|value| !known.contains(value))))
        }
        (None, None) => Json::object(Pattern::json(known.clone()).and(Pattern::json(new)).0),
        _ => Json::invalid(format!("the pattern gives `{key}` both values and fields of its own")),
    }
}

fn checked(key: &str, value: &Json) -> Json {
    let is_plain =
        value.as_str().is_some() || value.as_f64().is_some() || value.as_bool().is_some();
    if is_plain || value.as_list().is_some_and(<[_]>::is_empty) {
        return Json::invalid(format!("the pattern must give `{key}` a list of one value or more"));
    }
    let is_intrinsic = |(key, _): (&str, _)| key == "Ref" || key.starts_with("Fn::");
    match value.entries().next() {
        Some(first) if !is_intrinsic(first) => {
            Json::object(value.entries().map(|(key, inner)| (key, checked(key, inner))))
        }
        _ => value.clone(),
    }
}

/// A test on one field of a [`Pattern`], other than for a value.
#[derive(Clone, Debug)]
#[must_use]
pub struct Match(Json);

macro_rules! tests {
    ($kind:ty, |$value:ident| $($(#[$doc:meta])* $method:ident $form:tt;)*) => {$(
        $(#[$doc])*
        pub fn $method($value: impl Into<Expr<$kind>>) -> Self {
            let $value = $value.into();
            Self(json!($form))
        }
    )*};
}

impl Match {
    /// Just this value, for a list that has other tests in it.
    pub fn exactly(value: impl Into<Json>) -> Self {
        Self(value.into())
    }

    /// The field is there, or is not.
    pub fn exists(is_there: bool) -> Self {
        Self(json!({ "exists": is_there }))
    }

    /// Any value but these.
    pub fn anything_but<V: Into<Json>>(values: impl IntoIterator<Item = V>) -> Self {
        Self(json!({ "anything-but": checked("anything-but", &Json::list(values)) }))
    }

    tests! { String, |text|
        /// A string with this prefix.
        prefix { "prefix": text };
        /// A string with this suffix.
        suffix { "suffix": text };
        /// A string without this prefix.
        anything_but_prefix { "anything-but": { "prefix": text } };
        /// A string without this suffix.
        anything_but_suffix { "anything-but": { "suffix": text } };
        /// This string, ignoring case.
        equals_ignore_case { "equals-ignore-case": text };
        /// Text of this form, in which `*` stands for anything.
        wildcard { "wildcard": text };
        /// An IP address in this block.
        cidr { "cidr": text };
    }

    tests! { f64, |number|
        /// A number above this one.
        above { "numeric": [">", number] };
        /// A number at or above this one.
        at_least { "numeric": [">=", number] };
        /// A number below this one.
        below { "numeric": ["<", number] };
        /// A number at or below this one.
        at_most { "numeric": ["<=", number] };
        /// This number, however it is written.
        equal { "numeric": ["=", number] };
    }

    /// A number from `least` to `most`, both included.
    pub fn between(least: impl Into<f64>, most: impl Into<f64>) -> Self {
        let (least, most) = (least.into(), most.into());
        Self(match least <= most {
            true => json!({ "numeric": [">=", least, "<=", most] }),
            false => Json::invalid(format!("no number is from {least} to {most}")),
        })
    }
}

impl From<Match> for Json {
    fn from(test: Match) -> Self {
        test.0
    }
}
