//! Settings that go straight into a property of a generated type, so that each is written once.

use std::fmt;
use std::rc::Rc;

use indexmap::IndexMap;

use crate::{Expr, Scope};

type Setting<R> = Rc<dyn Fn(R, &Scope) -> R>;

/// Calls to the setters of `R`, which wait for a scope to report mistakes to.
pub(crate) struct Properties<R>(IndexMap<&'static str, Setting<R>>);

impl<R> Properties<R> {
    pub fn set(&mut self, name: &'static str, setting: impl Fn(R, &Scope) -> R + 'static) {
        self.0.insert(name, Rc::new(setting));
    }

    pub fn unset(&mut self, name: &str) {
        self.0.shift_remove(name);
    }

    /// Whether the setter of this name was called.
    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn apply(&self, resource: R, scope: &Scope) -> R {
        self.0.values().fold(resource, |resource, setting| setting(resource, scope))
    }
}

// The closures only hold settings, and `kms::Key` was released with both traits.
impl<R> std::panic::UnwindSafe for Properties<R> {}
impl<R> std::panic::RefUnwindSafe for Properties<R> {}

impl<R> Default for Properties<R> {
    fn default() -> Self {
        Self(IndexMap::new())
    }
}

impl<R> Clone for Properties<R> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<R> fmt::Debug for Properties<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.0.keys()).finish()
    }
}

/// A converted argument, which may have come from `None`.
pub(crate) trait Given: Sized {
    fn given(self) -> Option<Self> {
        Some(self)
    }
}

impl Given for String {}

impl<T> Given for Vec<T> {}

impl<T> Given for Expr<T> {
    fn given(self) -> Option<Self> {
        Expr::given(self)
    }
}

/// Writes setters for a description that has a field `properties`. Each line is
/// `name: Type => generated_setter`, and then perhaps `, |scope| value` to check or convert.
macro_rules! properties {
    ($(
        $(#[$doc:meta])*
        $name:ident: $kind:tt $(<$inner:ty>)? => $setter:ident $(, |$scope:tt| $value:expr)?;
    )*) => {$(
        $(#[$doc])*
        pub fn $name(mut self, $name: properties!(@argument $kind $(<$inner>)?)) -> Self {
            let Some($name) = properties!(@take $name $kind $(<$inner>)?) else {
                self.properties.unset(stringify!($name));
                return self;
            };
            self.properties.set(stringify!($name), move |resource, _scope| {
                let $name = Clone::clone(&$name);
                $(let $name = { let $scope = _scope; $value };)?
                resource.$setter($name)
            });
            self
        }
    )*};
    (@argument Into<$target:ty>) => { impl Into<$target> };
    (@argument $plain:ty) => { $plain };
    (@take $name:ident Into<$target:ty>) => {
        $crate::properties::Given::given(Into::<$target>::into($name))
    };
    (@take $name:ident $plain:ty) => { Some($name) };
}

/// Writes an enum whose variants stand for texts of CloudFormation, and go into generated setters.
macro_rules! named_values {
    ($(
        $(#[$doc:meta])*
        pub enum $name:ident { $($(#[$about:meta])* $variant:ident = $text:literal,)* }
    )*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$about])* $variant,)*
        }

        impl From<$name> for $crate::Expr<String> {
            fn from(value: $name) -> Self {
                match value {
                    $($name::$variant => $text.into(),)*
                }
            }
        }
    )*};
}

pub(crate) use {named_values, properties};

/// Like `setters!`, for the fields of a part that several descriptions share. The first word is
/// the field that holds the part.
#[cfg(any(feature = "efs", feature = "elasticloadbalancingv2", feature = "rds"))]
macro_rules! setters_in {
    ($part:ident;) => {};
    ($part:ident; $(#[$doc:meta])* $field:ident: Into<Expr<$kind:ty>>; $($rest:tt)*) => {
        $(#[$doc])*
        pub fn $field(mut self, $field: impl Into<$crate::Expr<$kind>>) -> Self {
            self.$part.$field = $field.into().given();
            self
        }
        $crate::properties::setters_in! { $part; $($rest)* }
    };
    ($part:ident; $(#[$doc:meta])* $field:ident: Into<$target:ty>; $($rest:tt)*) => {
        $(#[$doc])*
        pub fn $field(mut self, $field: impl Into<$target>) -> Self {
            self.$part.$field = Some($field.into());
            self
        }
        $crate::properties::setters_in! { $part; $($rest)* }
    };
    ($part:ident; $(#[$doc:meta])* $field:ident: Handle<$handle:ty>; $($rest:tt)*) => {
        $(#[$doc])*
        pub fn $field(mut self, $field: &$handle) -> Self {
            self.$part.$field = Some($field.clone());
            self
        }
        $crate::properties::setters_in! { $part; $($rest)* }
    };
    ($part:ident; $(#[$doc:meta])* $field:ident: $plain:ty; $($rest:tt)*) => {
        $(#[$doc])*
        pub fn $field(mut self, $field: $plain) -> Self {
            self.$part.$field = Some($field);
            self
        }
        $crate::properties::setters_in! { $part; $($rest)* }
    };
}

#[cfg(any(feature = "efs", feature = "elasticloadbalancingv2", feature = "rds"))]
pub(crate) use setters_in;

/// A list for a property that is left out when it would be empty.
pub(crate) fn unless_empty<T>(items: impl IntoIterator<Item = T>) -> Option<Vec<T>> {
    Some(Vec::from_iter(items)).filter(|items| !items.is_empty())
}
