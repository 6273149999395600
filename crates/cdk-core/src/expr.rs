//! Typed values that may be known only at deployment.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::marker::PhantomData;

use crate::json::{Token, Value, marker};
use crate::{Json, intrinsics};

const NOT_GIVEN: &str = "`None` was given where a value is required";

/// A `T` that may be known only at deployment: a literal, an attribute of a resource, a parameter,
/// or an intrinsic function of those. It does the job of a token in aws-cdk-lib.
///
/// Setters take `impl Into<Expr<T>>`, so they accept a plain value too, and an `Option` if the
/// setting is optional. For a list they accept an array, a `Vec`, a slice or the result of
/// `collect`. You can put a string, a number or a boolean in `format!`, and the result becomes
/// `Fn::Join` in the template:
///
/// ```
/// use kumiki_cdk::{assertions::Template, prelude::*, s3};
///
/// let app = App::new();
/// let stack = app.add("Data", Stack::new());
/// let bucket = stack.add("Bucket", s3::Bucket::new());
/// stack.output("Inbox", format!("s3://{}/in", bucket.name()));
///
/// let joined = json!({ "Fn::Join": ["", ["s3://", { "Ref": "Bucket83908E77" }, "/in"]] });
/// Template::of(&stack).has_output("Inbox", json!({ "Value": joined }));
/// ```
///
/// Until synthesis, that string holds a marker instead of the value. Truncating a marker or
/// changing its case is an error at synthesis. But a `String` method that finds nothing to change
/// in a marker, such as `replace` or `trim_start_matches`, silently has no effect. To transform the
/// value itself, call [`replace`](Self::replace), [`split`](Self::split) and
/// [`select`](Self::select) on the `Expr`.
pub struct Expr<T>(pub(crate) Json, PhantomData<fn() -> T>);

impl<T> Expr<T> {
    pub(crate) fn new(value: impl Into<Json>) -> Self {
        Self(value.into(), PhantomData)
    }

    /// Treats this value as a `U`, without converting it. CloudFormation converts between strings
    /// and numbers itself.
    pub fn cast<U>(self) -> Expr<U> {
        Expr::new(self.0)
    }

    /// Returns this value, or `None` if it was converted from `None`. The setters of optional
    /// settings call this. Anywhere else, a value converted from `None` is an error at synthesis.
    pub fn given(self) -> Option<Self> {
        let Value::Token(token) = &self.0.0 else { return Some(self) };
        (!matches!(&**token, Token::Invalid(why) if why == NOT_GIVEN)).then_some(self)
    }
}

impl Expr<String> {
    /// The text, if it is known now.
    pub fn as_literal(&self) -> Option<&str> {
        self.0.as_str()
    }

    /// The parts between the separators, by `Fn::Split`.
    pub fn split(&self, separator: &str) -> Expr<Vec<String>> {
        intrinsics::split(separator, self)
    }

    /// The text with each `from` replaced by `to`, which CloudFormation does at deployment.
    ///
    /// ```
    /// use kumiki_cdk::{pseudo, Json};
    ///
    /// assert_eq!(
    ///     Json::from(pseudo::region().split("-").select(0)).to_string(),
    ///     r#"{"Fn::Select":[0,{"Fn::Split":["-",{"Ref":"AWS::Region"}]}]}"#,
    /// );
    /// let without_hyphens = pseudo::region().replace("-", "");
    /// ```
    #[must_use]
    pub fn replace(&self, from: &str, to: &str) -> Self {
        match self.as_literal() {
            _ if from.is_empty() => Self::new(Json::invalid("`replace` needs text to look for")),
            Some(text) => text.replace(from, to).into(),
            None => self.split(from).join(to),
        }
    }
}

impl Expr<Vec<String>> {
    /// The item at this index, counted from 0, by `Fn::Select`.
    pub fn select(&self, index: usize) -> Expr<String> {
        intrinsics::select(index, self)
    }

    /// The items with this separator between them, by `Fn::Join`.
    pub fn join(&self, separator: &str) -> Expr<String> {
        intrinsics::join(separator, self)
    }
}

impl<T> Clone for Expr<T> {
    fn clone(&self) -> Self {
        Self::new(&self.0)
    }
}

impl<T> fmt::Debug for Expr<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

macro_rules! display {
    ($($kind:ty)*) => {$(
        impl fmt::Display for Expr<$kind> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&marker::write(&self.0))
            }
        }
    )*};
}

display!(String i64 f64 bool);

macro_rules! literals {
    ($($kind:ty: $($source:ty),*;)*) => {$($(
        impl From<$source> for Expr<$kind> {
            fn from(value: $source) -> Self {
                Self::new(value)
            }
        }
    )*)*};
}

literals! {
    String: &str, String, &String;
    i64: i32, i64, u8, u16, u32, u64, usize;
    f64: f64, i32, i64, u8, u16, u32, u64, usize, Expr<i64>;
    bool: bool;
    Json: Json, &Json;
}

/// As the items of a borrowed list come.
macro_rules! borrowed {
    ($($kind:ty: $($source:ty),*;)*) => {$($(
        impl From<&$source> for Expr<$kind> {
            fn from(value: &$source) -> Self {
                Self::new(*value)
            }
        }
    )*)*};
}

borrowed! {
    String: &str;
    i64: i32, i64, u8, u16, u32, u64, usize;
    f64: f64, i32, i64, u32;
    bool: bool;
}

/// Where text is wanted, as in an environment variable, these are written out. An `Expr` of a
/// number is not among them, since `cast()` and `no_value()` could then not infer their type.
macro_rules! as_text {
    ($($source:ty),*) => {$(
        impl From<$source> for Expr<String> {
            fn from(value: $source) -> Self {
                Self::new(value.to_string())
            }
        }
    )*};
}

as_text!(i32, i64, u8, u16, u32, u64, usize, f64, bool, std::borrow::Cow<'_, str>);

impl<T, U: Into<Expr<T>>> From<Option<U>> for Expr<T> {
    fn from(value: Option<U>) -> Self {
        value.map_or_else(|| Self::new(Json::invalid(NOT_GIVEN)), Into::into)
    }
}

/// An item that is `None` is left out.
impl<T, U: Into<Expr<T>>> FromIterator<U> for Expr<Vec<T>> {
    fn from_iter<I: IntoIterator<Item = U>>(items: I) -> Self {
        Self::new(Json::list(items.into_iter().map(|item| item.into().given())))
    }
}

impl<T, U: Into<Expr<T>> + Clone> From<&[U]> for Expr<Vec<T>> {
    fn from(items: &[U]) -> Self {
        items.iter().cloned().collect()
    }
}

impl<T, U: Into<Expr<T>> + Clone> From<&Vec<U>> for Expr<Vec<T>> {
    fn from(items: &Vec<U>) -> Self {
        items.as_slice().into()
    }
}

impl<T, U: Into<Expr<T>> + Clone, const N: usize> From<&[U; N]> for Expr<Vec<T>> {
    fn from(items: &[U; N]) -> Self {
        items.as_slice().into()
    }
}

/// The iterators that chains of adapters usually end in. Any other needs `Expr::from_iter`.
macro_rules! iterators {
    ($($name:ident<$($parameter:ident),*>)*) => {$(
        impl<T, $($parameter),*> From<std::iter::$name<$($parameter),*>> for Expr<Vec<T>>
        where
            std::iter::$name<$($parameter),*>: Iterator<Item: Into<Expr<T>>>,
        {
            fn from(items: std::iter::$name<$($parameter),*>) -> Self {
                items.collect()
            }
        }
    )*};
}

iterators!(Map<I, F> Filter<I, F> FilterMap<I, F> Chain<A, B> Cloned<I> Copied<I> Take<I> Skip<I>);

impl<T, U: Into<Expr<T>> + Clone> From<std::slice::Iter<'_, U>> for Expr<Vec<T>> {
    fn from(items: std::slice::Iter<'_, U>) -> Self {
        items.as_slice().into()
    }
}

impl<T, U: Into<Expr<T>>> From<std::vec::IntoIter<U>> for Expr<Vec<T>> {
    fn from(items: std::vec::IntoIter<U>) -> Self {
        items.collect()
    }
}

impl<T> From<&Expr<T>> for Expr<T> {
    fn from(value: &Expr<T>) -> Self {
        value.clone()
    }
}

impl<T, U: Into<Expr<T>>> From<Vec<U>> for Expr<Vec<T>> {
    fn from(items: Vec<U>) -> Self {
        items.into_iter().collect()
    }
}

impl<T, U: Into<Expr<T>>, const N: usize> From<[U; N]> for Expr<Vec<T>> {
    fn from(items: [U; N]) -> Self {
        Vec::from(items).into()
    }
}

impl<T, K: Into<String>, U: Into<Expr<T>>> From<Vec<(K, U)>> for Expr<BTreeMap<String, T>> {
    fn from(entries: Vec<(K, U)>) -> Self {
        let entries = entries.into_iter().map(|(key, value)| (key, value.into().given()));
        Self::new(Json::object(entries))
    }
}

impl<T, K: Into<String>, U: Into<Expr<T>>, const N: usize> From<[(K, U); N]>
    for Expr<BTreeMap<String, T>>
{
    fn from(entries: [(K, U); N]) -> Self {
        Vec::from(entries).into()
    }
}

impl<T, K: Into<String>, U: Into<Expr<T>>> From<BTreeMap<K, U>> for Expr<BTreeMap<String, T>> {
    fn from(entries: BTreeMap<K, U>) -> Self {
        Vec::from_iter(entries).into()
    }
}

/// The keys are sorted, so that the template is the same each time.
impl<T, K: Into<String> + Ord, U: Into<Expr<T>>, S> From<HashMap<K, U, S>>
    for Expr<BTreeMap<String, T>>
{
    fn from(entries: HashMap<K, U, S>) -> Self {
        BTreeMap::from_iter(entries).into()
    }
}

/// The text that `format!` gives, for a setter that takes a `String`.
impl From<Expr<String>> for String {
    fn from(value: Expr<String>) -> Self {
        value.to_string()
    }
}

impl<T> From<Expr<T>> for Json {
    fn from(value: Expr<T>) -> Self {
        value.0
    }
}

impl<T> From<&Expr<T>> for Json {
    fn from(value: &Expr<T>) -> Self {
        value.0.clone()
    }
}
