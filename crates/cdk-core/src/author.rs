//! Tools for writing constructs that others use. `docs/authors.md` is the guide.
//!
//! | To | Use |
//! |---|---|
//! | Add a child whose errors point at the user's code | [`Scope::part`] |
//! | Share one construct in a stack | [`Scope::singleton`] |
//! | Offer `grant_*` | [`ResourcePolicy`](crate::iam::ResourcePolicy), [`Principal::allow`](crate::iam::Principal::allow) |
//! | Defer work until synthesis | [`Scope::when_finished`], [`Scope::computed`] |
//! | Read a stage's stacks and assets | [`StageRef::when_synthesized`](crate::StageRef::when_synthesized) |
//! | Validate settings | [`Validate`], [`Scope::validate`] |
//! | Refer to an existing resource | [`Existing::new`](crate::Existing::new) |
//! | Write setters and handles | [`setters!`], [`handles!`] |

use std::ops::RangeInclusive;
use std::time::Duration;

pub use crate::deployment::{AssetDeployment, StackDeployment};
use crate::json::marker;
#[doc(inline)]
pub use crate::{__handles as handles, __setters as setters};
use crate::{Expr, Scope};

/// Validation of a construct's settings. Each method reports an error to the scope and returns
/// normally, so that the app goes on. A value that is known only at deployment is not checked,
/// except by `check_literal`.
pub trait Validate {
    /// Returns the number, and reports an error if it is out of range. `what` names the setting in
    /// the message, such as "the batch size".
    fn within(&self, what: &str, value: u32, range: RangeInclusive<u32>) -> u32;

    /// Converts a duration to seconds, and reports an error if it is not whole seconds or is out of
    /// range.
    fn seconds(&self, what: &str, time: Duration, range: RangeInclusive<u32>) -> u32;

    /// Reports an error if the text is known only at deployment. Use it where CloudFormation
    /// requires a literal.
    fn check_literal(&self, what: &str, text: &str);

    /// Reports a physical name of the wrong length, or with anything but ASCII letters, digits
    /// and this punctuation.
    fn check_name(
        &self,
        name: Option<&Expr<String>>,
        length: RangeInclusive<usize>,
        punctuation: &str,
    );
}

impl Validate for Scope {
    fn within(&self, what: &str, value: u32, range: RangeInclusive<u32>) -> u32 {
        if !range.contains(&value) {
            let (least, most) = range.into_inner();
            self.error(format!("{what} must be from {least} to {most}, not {value}"));
        }
        value
    }

    fn seconds(&self, what: &str, time: Duration, range: RangeInclusive<u32>) -> u32 {
        if time.subsec_nanos() != 0 {
            self.error(format!("{what} must be a whole number of seconds, not {time:?}"));
        }
        let seconds = time.as_secs().try_into().unwrap_or(u32::MAX);
        self.within(&format!("{what} in seconds"), seconds, range)
    }

    fn check_literal(&self, what: &str, text: &str) {
        if marker::occurs_in(text) {
            self.error(format!(
                "{what} must be literal text, not a value known only at deployment"
            ));
        }
    }

    fn check_name(
        &self,
        name: Option<&Expr<String>>,
        length: RangeInclusive<usize>,
        punctuation: &str,
    ) {
        let Some(name) = name.and_then(Expr::as_literal) else { return };
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || punctuation.contains(c);
        if !length.contains(&name.len()) || !name.chars().all(is_allowed) {
            let (least, most) = length.into_inner();
            self.error(format!(
                "the name {name:?} must be {least} to {most} letters, digits or any of `{punctuation}`"
            ));
        }
    }
}

/// One of the fields of an ARN, counted from 0: 3 is the region, 4 the account and 5 the resource.
/// Where the ARN is known only at deployment, so is the field. A literal that is not an ARN is an
/// error.
pub fn arn_field(scope: &Scope, arn: &Expr<String>, index: usize) -> Expr<String> {
    match arn_fields(scope, arn) {
        Some(fields) => fields.get(index).map_or("", String::as_str).into(),
        None => arn.split(":").select(index),
    }
}

/// What follows the first `/` of an ARN's resource, such as `jobs` in `table/jobs`. In an ARN
/// that is known only at deployment, it ends at the next `/`, since CloudFormation can do no better.
pub fn arn_name(scope: &Scope, arn: &Expr<String>) -> Expr<String> {
    let Some(fields) = arn_fields(scope, arn) else {
        return arn_field(scope, arn, 5).split("/").select(1);
    };
    let resource = fields.get(5..).unwrap_or_default().join(":");
    let name = resource.split_once('/').map_or("", |(_, name)| name);
    if name.is_empty() && !resource.is_empty() {
        scope.error(format!("the ARN {arn:?} must end in a type, `/` and a name"));
    }
    name.into()
}

/// The fields, if the colons between them are known now; none at all if it is no ARN.
fn arn_fields(scope: &Scope, arn: &Expr<String>) -> Option<Vec<String>> {
    let fields: Vec<_> = arn.to_string().split(':').map(str::to_owned).collect();
    let is_given = |index: usize| fields.get(index).is_some_and(|field| !field.is_empty());
    if fields[0] == "arn" && [1, 2, 5].into_iter().all(is_given) {
        return Some(fields);
    }
    scope.error(format!("{:?} is not an ARN", arn.as_literal()?));
    Some(Vec::new())
}

/// Splits a string into its literal parts and the unresolved values between them.
pub fn text_parts(text: &Expr<String>) -> Vec<Expr<String>> {
    let parts = marker::split(&text.to_string());
    parts.map_or_else(|| vec![text.clone()], |parts| parts.into_iter().map(Expr::new).collect())
}

/// The handle of a resource that a key may encrypt. Implementing it gives its
/// [`Existing`](crate::Existing) the setter `encryption_key`.
pub trait Encrypted {
    /// The key's handle.
    type Key: Clone + 'static;

    /// The same handle, whose grants cover this key too.
    #[must_use]
    fn with_key(self, key: Self::Key) -> Self;
}

/// Implements `Deref<Target = Scope>` for each of these handle types, through its field `scope`.
#[doc(hidden)]
#[macro_export]
macro_rules! __handles {
    ($($handle:ident),*) => {$(
        impl ::core::ops::Deref for $handle {
            type Target = $crate::Scope;

            fn deref(&self) -> &$crate::Scope {
                &self.scope
            }
        }
    )*};
}

/// Generates builder methods for the `Option` fields of the same names. For `Into<T>` the method
/// takes anything that converts into `T`, for `Handle<T>` it takes a reference and clones it, and
/// any other type is taken by value.
///
/// ```
/// use kumiki_cdk::{author::setters, kms::KeyRef, prelude::*};
///
/// #[derive(Default)]
/// struct Archive {
///     name: Option<Expr<String>>,
///     key: Option<KeyRef>,
///     days: Option<u32>,
/// }
///
/// impl Archive {
///     setters! {
///         /// Its name.
///         name: Into<Expr<String>>;
///         /// The key that encrypts it.
///         key: Handle<KeyRef>;
///         /// How long it keeps things.
///         days: u32;
///     }
/// }
///
/// assert!(Archive::default().days(7).name(None::<&str>).name.is_none());
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __setters {
    () => {};
    ($(#[$doc:meta])* $field:ident: Into<Expr<$kind:ty>>; $($rest:tt)*) => {
        $(#[$doc])*
        pub fn $field(mut self, $field: impl Into<$crate::Expr<$kind>>) -> Self {
            self.$field = $field.into().given();
            self
        }
        $crate::__setters! { $($rest)* }
    };
    ($(#[$doc:meta])* $field:ident: Into<$target:ty>; $($rest:tt)*) => {
        $(#[$doc])*
        pub fn $field(mut self, $field: impl Into<$target>) -> Self {
            self.$field = Some($field.into());
            self
        }
        $crate::__setters! { $($rest)* }
    };
    ($(#[$doc:meta])* $field:ident: Handle<$handle:ty>; $($rest:tt)*) => {
        $(#[$doc])*
        pub fn $field(mut self, $field: &$handle) -> Self {
            self.$field = Some($field.clone());
            self
        }
        $crate::__setters! { $($rest)* }
    };
    ($(#[$doc:meta])* $field:ident: $plain:ty; $($rest:tt)*) => {
        $(#[$doc])*
        pub fn $field(mut self, $field: $plain) -> Self {
            self.$field = Some($field);
            self
        }
        $crate::__setters! { $($rest)* }
    };
}
