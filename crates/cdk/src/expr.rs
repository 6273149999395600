//! Typed values that may be known only at deployment.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use crate::Json;
use crate::json::marker;

/// A `T` that may be known only at deployment: a literal, an attribute of a resource, a parameter
/// or a function of those.
///
/// Setters take `impl Into<Expr<T>>`, so a plain value does as well. Text, numbers and truth
/// values go through `format!`, which becomes `Fn::Join`:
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
/// Until then the string holds a marker, not the value. So an `Expr` cannot be compared or
/// sliced, and a marker that was cut or had its case changed is an error at synthesis.
pub struct Expr<T>(pub(crate) Json, PhantomData<fn() -> T>);

impl<T> Expr<T> {
    pub(crate) fn new(value: impl Into<Json>) -> Self {
        Self(value.into(), PhantomData)
    }

    /// Passes this value off as a `U`. CloudFormation converts between text and numbers itself.
    pub fn cast<U>(self) -> Expr<U> {
        Expr::new(self.0)
    }
}

impl Expr<String> {
    /// The text, if it is known now.
    pub fn as_literal(&self) -> Option<&str> {
        self.0.as_str()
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
    i64: i32, i64, u16, u32, u64, usize;
    f64: f64, i32, i64, u32, Expr<i64>;
    bool: bool;
    Json: Json;
}

impl<T> From<&Expr<T>> for Expr<T> {
    fn from(value: &Expr<T>) -> Self {
        value.clone()
    }
}

impl<T, U: Into<Expr<T>>> From<Vec<U>> for Expr<Vec<T>> {
    fn from(items: Vec<U>) -> Self {
        Self::new(Json::list(items.into_iter().map(|item| item.into().0)))
    }
}

impl<T, U: Into<Expr<T>>, const N: usize> From<[U; N]> for Expr<Vec<T>> {
    fn from(items: [U; N]) -> Self {
        Vec::from(items).into()
    }
}

impl<T, K: Into<String>, U: Into<Expr<T>>> From<Vec<(K, U)>> for Expr<BTreeMap<String, T>> {
    fn from(entries: Vec<(K, U)>) -> Self {
        Self::new(Json::object(entries.into_iter().map(|(key, value)| (key, value.into().0))))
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

/// A nested property type of [`crate::cfn`]. One blanket conversion for all ten thousand compiles
/// far quicker than one each.
pub trait Shape {
    /// The properties that were set.
    fn into_json(self) -> Json;
}

impl<T: Shape> From<T> for Expr<T> {
    fn from(shape: T) -> Self {
        Self::new(shape.into_json())
    }
}

impl<T: Shape> From<T> for Json {
    fn from(shape: T) -> Self {
        shape.into_json()
    }
}
