//! JSON whose parts may be known only at synthesis or deployment.

mod convert;
mod map;
pub(crate) mod marker;
mod print;

use std::fmt;
use std::ops::Index;
use std::rc::Rc;

pub(crate) use map::{Map, array_index};

use crate::Expr;
use crate::tree::NodeId;

/// A JSON value, any part of which may be an [`Expr`]. Build one with [`json!`](crate::json!).
///
/// It is the type of free-form properties, of overrides, of context and of synthesized templates.
/// Two objects are equal whatever the order of their keys.
#[derive(Clone, Default, PartialEq)]
pub struct Json(pub(crate) Value);

#[derive(Clone, Default, PartialEq)]
pub(crate) enum Value {
    #[default]
    Null,
    /// No value: unlike `null`, it takes its key or its place in a list away with it.
    Absent,
    Bool(bool),
    Int(i64),
    Float(f64),
    /// Plain text. Markers are taken apart on the way in, so there are none here.
    Text(String),
    List(Vec<Json>),
    Map(Map),
    Token(Rc<Token>),
}

/// A value that synthesis works out.
#[derive(PartialEq)]
pub(crate) enum Token {
    /// `Ref` or `Fn::GetAtt`, or an import of one, depending on the stack that uses it.
    Reference { app: usize, target: Reference },
    /// `local` marks a condition or a mapping, whose name means nothing in another stack.
    LogicalId { app: usize, node: NodeId, local: bool },
    /// The result of one of the app's deferred closures.
    Lazy { app: usize, index: usize },
    /// `Fn::Join`, with neighbouring literals joined beforehand.
    Join { separator: String, list: Json },
    /// The value as JSON text.
    JsonText(Json),
    /// A list put in the order of its resolved items, or its only item.
    Sorted(Json),
    /// A mistake, which is reported with the construct that uses the value.
    Invalid(String),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Reference {
    pub node: NodeId,
    /// `None` for `Ref`.
    pub attribute: Option<String>,
    pub form: Form,
}

/// What a reference gives at deployment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    Text,
    /// What takes no quotes in JSON text, such as a number.
    Bare,
    /// It must be joined to leave its stack, and split on arrival.
    List,
}

impl Json {
    pub(crate) const ABSENT: Self = Self(Value::Absent);

    /// An object with these entries, in this order. Of two equal keys the later wins.
    pub fn object<K: Into<String>, V: Into<Json>>(
        entries: impl IntoIterator<Item = (K, V)>,
    ) -> Self {
        let checked = |(key, value): (K, V)| {
            let key = key.into();
            let value = Self::under(&key, value.into());
            (key, value)
        };
        entries.into_iter().map(checked).collect::<Map>().into()
    }

    /// A list of these items.
    pub fn list<V: Into<Json>>(items: impl IntoIterator<Item = V>) -> Self {
        let items = items.into_iter().map(Into::into);
        Self(Value::List(items.filter(|item| !item.is_absent()).collect()))
    }

    /// The value under `key`, if this is an object that has one.
    pub fn get(&self, key: &str) -> Option<&Json> {
        self.as_map()?.get(key)
    }

    /// The entries of an object; none for any other value.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &Json)> {
        self.as_map().into_iter().flat_map(Map::iter)
    }

    /// The items, if this is a list that is known now.
    pub fn as_list(&self) -> Option<&[Json]> {
        match &self.0 {
            Value::List(items) => Some(items),
            _ => None,
        }
    }

    /// The text, if this is a string that is known now.
    pub fn as_str(&self) -> Option<&str> {
        match &self.0 {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The number, if this is a whole one that is known now.
    pub fn as_i64(&self) -> Option<i64> {
        match self.0 {
            Value::Int(number) => Some(number),
            _ => None,
        }
    }

    /// The number, if this is one that is known now.
    pub fn as_f64(&self) -> Option<f64> {
        match self.0 {
            Value::Int(number) => Some(number as f64),
            Value::Float(number) => Some(number),
            _ => None,
        }
    }

    /// The boolean, if this is one that is known now.
    pub fn as_bool(&self) -> Option<bool> {
        match self.0 {
            Value::Bool(truth) => Some(truth),
            _ => None,
        }
    }

    /// Treats this value as a `T`, for a property whose type is too strict.
    pub fn cast<T>(self) -> Expr<T> {
        Expr::new(self)
    }

    /// Text that is known to hold no marker.
    pub(crate) fn text(text: impl Into<String>) -> Self {
        Self(Value::Text(text.into()))
    }

    /// An error value, for code that has no scope to report an error to. Synthesis fails with this
    /// message at each construct that uses the value.
    pub fn invalid(why: impl Into<String>) -> Self {
        Token::Invalid(why.into()).into()
    }

    /// `value`, unless `key` cannot be the key of an object.
    pub(crate) fn under(key: &str, value: Json) -> Self {
        if marker::occurs_in(key) {
            return Self::invalid(
                "the key of an object cannot be a value known only at deployment",
            );
        }
        value
    }

    /// An object with one key: the shape of every intrinsic function.
    pub(crate) fn call(name: &str, argument: impl Into<Json>) -> Self {
        let mut map = Map::default();
        map.push(name, argument.into());
        map.into()
    }

    /// A list, or no value at all in place of an empty one.
    pub fn unless_empty<V: Into<Json>>(items: impl IntoIterator<Item = V>) -> Self {
        let list = Self::list(items);
        if list.items().is_empty() { Self::ABSENT } else { list }
    }

    /// As policies write a list: its only item alone, and no value at all if it is empty.
    pub(crate) fn one_or_list(mut items: Vec<Json>) -> Self {
        if items.len() == 1 { items.remove(0) } else { Self::unless_empty(items) }
    }

    /// What it refers to, if it is no more than an attribute of a resource or a parameter.
    pub(crate) fn as_reference(&self) -> Option<&Reference> {
        let Value::Token(token) = &self.0 else { return None };
        match &**token {
            Token::Reference { target, .. } => Some(target),
            _ => None,
        }
    }

    pub(crate) fn is_absent(&self) -> bool {
        matches!(self.0, Value::Absent)
    }

    pub(crate) fn items(&self) -> &[Json] {
        self.as_list().unwrap_or_default()
    }

    pub(crate) fn as_map(&self) -> Option<&Map> {
        match &self.0 {
            Value::Map(map) => Some(map),
            _ => None,
        }
    }

    pub(crate) fn into_map(self) -> Map {
        match self.0 {
            Value::Map(map) => map,
            _ => Map::default(),
        }
    }

    /// This object's entries. Any other value is first replaced by an empty object.
    pub(crate) fn make_map(&mut self) -> &mut Map {
        if self.as_map().is_none() {
            *self = Map::default().into();
        }
        match &mut self.0 {
            Value::Map(map) => map,
            _ => unreachable!("it was just made an object"),
        }
    }

    /// Whether this is a call of `Ref` or of an `Fn::` function.
    pub(crate) fn is_intrinsic(&self) -> bool {
        let is_function = |(key, _): (&str, _)| key == "Ref" || key.starts_with("Fn::");
        self.as_map().is_some_and(|map| map.len() == 1 && map.iter().all(is_function))
    }

    /// Whether this very value is one that is known only at synthesis or at deployment. A list or an
    /// object that merely holds such a value is not.
    pub fn is_deferred(&self) -> bool {
        matches!(self.0, Value::Token(_)) || self.is_intrinsic()
    }

    /// Whether all of it is known now.
    pub(crate) fn is_known(&self) -> bool {
        match &self.0 {
            Value::Token(_) => false,
            Value::List(items) => items.iter().all(Self::is_known),
            Value::Map(map) => !self.is_intrinsic() && map.iter().all(|(_, item)| item.is_known()),
            _ => true,
        }
    }

    /// JavaScript's idea of truth, by which aws-cdk-lib reads feature flags.
    pub(crate) fn is_truthy(&self) -> bool {
        match &self.0 {
            Value::Null | Value::Absent | Value::Bool(false) | Value::Int(0) => false,
            Value::Text(text) => !text.is_empty(),
            _ => true,
        }
    }
}

const NULL: &Json = &Json(Value::Null);

/// Returns `null` where there is no such key, so that lookups can be chained.
impl Index<&str> for Json {
    type Output = Json;

    fn index(&self, key: &str) -> &Json {
        self.get(key).unwrap_or(NULL)
    }
}

/// Returns `null` where there is no such item, so that lookups can be chained.
impl Index<usize> for Json {
    type Output = Json;

    fn index(&self, index: usize) -> &Json {
        self.items().get(index).unwrap_or(NULL)
    }
}

/// JSON text, indented with `{:#}`. To put JSON text that holds an [`Expr`] in a template, use
/// [`intrinsics::to_json_string`](crate::intrinsics::to_json_string).
impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.print(if f.alternate() { 2 } else { 0 }))
    }
}

impl fmt::Debug for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Builds a [`Json`]. A value is JSON or any Rust expression that converts; `None` leaves its key
/// out. A key is a string literal, a variable, or an expression in parentheses.
///
/// ```
/// use kumiki_cdk::{json, pseudo};
///
/// let note: Option<&str> = None;
/// let value = json!({ "Ports": [80, 443], "Region": pseudo::region(), "Note": note });
/// assert_eq!(value.to_string(), r#"{"Ports":[80,443],"Region":{"Ref":"AWS::Region"}}"#);
/// ```
#[macro_export]
macro_rules! json {
    (null) => { <$crate::Json as ::core::default::Default>::default() };
    ([]) => { $crate::Json::list::<$crate::Json>([]) };
    ({}) => { $crate::Json::object::<&str, $crate::Json>([]) };
    ([ $($items:tt)+ ]) => { $crate::json!(@list [] $($items)+) };
    ({ $($entries:tt)+ }) => { $crate::json!(@object [] $($entries)+) };

    (@list [$($done:expr,)*]) => { $crate::Json::list([$($done),*]) };
    (@list [$($done:expr,)*] $item:tt $(, $($rest:tt)*)?) => {
        $crate::json!(@list [$($done,)* $crate::json!($item),] $($($rest)*)?)
    };
    (@list [$($done:expr,)*] $item:expr $(, $($rest:tt)*)?) => {
        $crate::json!(@list [$($done,)* $crate::Json::from($item),] $($($rest)*)?)
    };

    (@object [$($done:expr,)*]) => { $crate::Json::object([$($done),*]) };
    (@object [$($done:expr,)*] $key:tt : $value:tt $(, $($rest:tt)*)?) => {
        $crate::json!(@object [$($done,)* (&$key[..], $crate::json!($value)),] $($($rest)*)?)
    };
    (@object [$($done:expr,)*] $key:tt : $value:expr $(, $($rest:tt)*)?) => {
        $crate::json!(@object [$($done,)* (&$key[..], $crate::Json::from($value)),] $($($rest)*)?)
    };

    ($value:expr) => { $crate::Json::from($value) };
}
