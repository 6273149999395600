//! Conversions into and out of [`Json`].

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;
use std::str::FromStr;

use super::{Json, Map, Token, Value, marker};
use crate::Error;

impl From<String> for Json {
    fn from(text: String) -> Self {
        if marker::occurs_in(&text) { marker::read(&text) } else { Self::text(text) }
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&String> for Json {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl From<bool> for Json {
    fn from(truth: bool) -> Self {
        Self(Value::Bool(truth))
    }
}

macro_rules! from_integers {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Json {
            fn from(number: $integer) -> Self {
                match i64::try_from(i128::from(number)) {
                    Ok(number) => Self(Value::Int(number)),
                    Err(_) => Self::invalid(format!("{number} is too large for a template")),
                }
            }
        }
    )*};
}

from_integers!(i32 i64 u8 u16 u32 u64);

impl From<usize> for Json {
    fn from(number: usize) -> Self {
        (number as u64).into()
    }
}

impl From<f64> for Json {
    fn from(number: f64) -> Self {
        const EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
        if !number.is_finite() {
            Self::invalid(format!("{number} is not a number that JSON can hold"))
        } else if number.fract() == 0.0 && number.abs() <= EXACT {
            Self(Value::Int(number as i64))
        } else {
            Self(Value::Float(number))
        }
    }
}

impl From<&Json> for Json {
    fn from(value: &Json) -> Self {
        value.clone()
    }
}

/// `None` is no value at all: the key or the item that would hold it is left out.
impl<T: Into<Json>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::ABSENT, Into::into)
    }
}

impl<T: Into<Json>> From<Vec<T>> for Json {
    fn from(items: Vec<T>) -> Self {
        Self::list(items)
    }
}

impl<T: Into<Json>, const N: usize> From<[T; N]> for Json {
    fn from(items: [T; N]) -> Self {
        Self::list(items)
    }
}

impl<T: Into<Json> + Clone> From<&[T]> for Json {
    fn from(items: &[T]) -> Self {
        Self::list(items.iter().cloned())
    }
}

impl<T: Into<Json> + Clone> From<&Vec<T>> for Json {
    fn from(items: &Vec<T>) -> Self {
        items.as_slice().into()
    }
}

impl<K: Into<String>, T: Into<Json>> From<BTreeMap<K, T>> for Json {
    fn from(entries: BTreeMap<K, T>) -> Self {
        Self::object(entries)
    }
}

impl From<Map> for Json {
    fn from(map: Map) -> Self {
        Self(Value::Map(map))
    }
}

impl From<Token> for Json {
    fn from(token: Token) -> Self {
        Self(Value::Token(Rc::new(token)))
    }
}

/// Reads JSON text, such as a looked-up parameter or the output of another JSON library.
impl FromStr for Json {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let value = kumiki_platform::parse_json(text, Path::new("JSON text"));
        value.map(Self::from_serde).map_err(Error::general)
    }
}

impl Json {
    pub(crate) fn from_serde(value: serde_json::Value) -> Self {
        use serde_json::Value as Serde;
        match value {
            Serde::Null => Self(Value::Null),
            Serde::Bool(truth) => truth.into(),
            Serde::Number(number) => match number.as_i64() {
                Some(whole) => whole.into(),
                None => number.as_f64().into(),
            },
            Serde::String(text) => text.into(),
            Serde::Array(items) => Self::list(items.into_iter().map(Self::from_serde)),
            Serde::Object(map) => {
                Self::object(map.into_iter().map(|(key, value)| (key, Self::from_serde(value))))
            }
        }
    }
}
