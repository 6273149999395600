//! What the generated modules are made of. They hold only names and types, and these macros
//! expand to as little as they can, since there are 46,000 properties.

pub(super) use kumiki_cdk_core::Json;

pub(super) use crate::cfn;

pub(super) type Dict<T> = std::collections::BTreeMap<String, T>;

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
        pub struct $name(::kumiki_cdk_core::schema::Properties);

        impl $name {
            /// Takes the required properties.
            pub fn new($($argument: impl ::core::convert::Into<::kumiki_cdk_core::Expr<$required>>),*) -> Self {
                #[allow(unused_mut)]
                let mut new = Self(::kumiki_cdk_core::schema::Properties::new());
                $(new.0.set($required_key, $argument.into());)*
                new
            }

            $(
                #[doc = $key]
                pub fn $method(
                    mut self,
                    value: impl ::core::convert::Into<::kumiki_cdk_core::Expr<$optional>>,
                ) -> Self {
                    self.0.set_optional($key, value.into());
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

        impl ::kumiki_cdk_core::Construct for $name {
            type Ref = $handle;

            fn build(self, scope: &::kumiki_cdk_core::Scope) -> $handle {
                $handle(::kumiki_cdk_core::Construct::build(::kumiki_cdk_core::Resource::typed($type, self.0.into()), scope))
            }
        }

        /// The resource once it is added.
        #[derive(Clone, Debug)]
        pub struct $handle(::kumiki_cdk_core::ResourceRef);

        impl ::core::ops::Deref for $handle {
            type Target = ::kumiki_cdk_core::ResourceRef;

            fn deref(&self) -> &::kumiki_cdk_core::ResourceRef {
                &self.0
            }
        }

        impl $handle {
            $(
                #[doc = $key]
                pub fn $method(&self) -> ::kumiki_cdk_core::Expr<$attribute> {
                    self.0.attr_as($key)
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

                impl ::kumiki_cdk_core::schema::Shape for $name {
                    fn into_json(self) -> Json {
                        self.0.into()
                    }
                }
            )*
        }
    };
}

pub(super) use {properties, resource, shapes};
