//! What the generated modules are made of. They hold only names and types, and these macros
//! expand to as little as they can, since there are 46,000 properties.

use crate::json::Form;
pub(super) use crate::{Json, cfn};

pub(super) type Dict<T> = std::collections::BTreeMap<String, T>;

/// The properties that were set.
#[derive(Clone, Debug)]
pub(super) struct Properties(pub Json);

impl Properties {
    pub fn new() -> Self {
        Self(crate::json!({}))
    }

    pub fn set<T>(&mut self, key: &str, value: crate::Expr<T>) {
        *self.0.make_map().sorted_slot(key) = value.0;
    }
}

pub(super) trait Attribute {
    const FORM: Form = Form::Bare;
}

impl Attribute for String {
    const FORM: Form = Form::Text;
}

impl Attribute for Vec<String> {
    const FORM: Form = Form::List;
}

impl Attribute for i64 {}
impl Attribute for f64 {}
impl Attribute for bool {}
impl Attribute for Json {}

/// `Name (required) {optional}`, where a property is `method "Key" Type`.
macro_rules! properties {
    (
        $doc:literal $name:ident
        ($($argument:ident $required_key:literal $required:ty),*)
        {$($method:ident $key:literal $optional:ty),*}
    ) => {
        #[doc = $doc]
        #[derive(Clone, Debug)]
        #[must_use]
        pub struct $name($crate::cfn::define::Properties);

        impl $name {
            /// Takes the required properties.
            pub fn new($($argument: impl ::core::convert::Into<$crate::Expr<$required>>),*) -> Self {
                #[allow(unused_mut)]
                let mut new = Self($crate::cfn::define::Properties::new());
                $(new.0.set($required_key, $argument.into());)*
                new
            }

            $(
                #[doc = $key]
                pub fn $method(
                    mut self,
                    value: impl ::core::convert::Into<$crate::Expr<$optional>>,
                ) -> Self {
                    self.0.set($key, value.into());
                    self
                }
            )*
        }
    };
}

/// `Name Handle "Type" (required) {optional} {attributes}`.
macro_rules! resource {
    (
        $name:ident $handle:ident $type:literal $required:tt $optional:tt
        {$($method:ident $key:literal $attribute:ty),*}
    ) => {
        properties!($type $name $required $optional);

        impl $crate::Construct for $name {
            type Ref = $handle;

            fn build(self, scope: &$crate::Scope) -> $handle {
                $handle($crate::Construct::build($crate::Resource::typed($type, self.0.0), scope))
            }
        }

        /// The resource once it is added.
        #[derive(Clone, Debug)]
        pub struct $handle($crate::ResourceRef);

        impl ::core::ops::Deref for $handle {
            type Target = $crate::ResourceRef;

            fn deref(&self) -> &$crate::ResourceRef {
                &self.0
            }
        }

        impl $handle {
            $(
                #[doc = $key]
                pub fn $method(&self) -> $crate::Expr<$attribute> {
                    let form = <$attribute as $crate::cfn::define::Attribute>::FORM;
                    self.0.token(Some($key), form)
                }
            )*
        }
    };
}

/// `module "Type"`, then `Name (required) {optional}` for each nested type of that resource.
macro_rules! shapes {
    ($module:ident $type:literal $($name:ident $required:tt $optional:tt)*) => {
        #[doc = concat!("The nested types of `", $type, "`.")]
        pub mod $module {
            use $crate::cfn::define::*;

            $(
                properties!("A nested property type." $name $required $optional);

                impl $crate::expr::Shape for $name {
                    fn into_json(self) -> Json {
                        self.0.0
                    }
                }
            )*
        }
    };
}

pub(super) use {properties, resource, shapes};
