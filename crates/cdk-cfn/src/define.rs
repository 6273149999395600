//! What the generated modules are made of. They hold only names and types, and these macros
//! expand to as little as they can, since there are 46,000 properties.
//!
//! A property is `method "Key" Type`. Then may come `= "values"`, and `as new` or `as maybe` if a
//! change to it replaces the resource.

pub(super) use kumiki_cdk_core::Json;

pub(super) use crate::cfn;

pub(super) type Dict<T> = std::collections::BTreeMap<String, T>;

macro_rules! change {
    () => {
        "A change does not replace the resource."
    };
    (maybe) => {
        "A change **may replace** the resource."
    };
    (new) => {
        "A change **replaces** the resource."
    };
}

/// The address of AWS's page for a resource type, or for one of its nested types.
macro_rules! page {
    ((cfn $resource:literal)) => {
        page!("resource-" $resource)
    };
    ((cfn $resource:literal) $shape:literal) => {
        page!("properties-" $resource "-" $shape)
    };
    ((sam $resource:literal) $($shape:literal)?) => {
        concat!(
            "https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/",
            "sam-resource-", $resource, ".html",
        )
    };
    ($($part:literal)+) => {
        concat!("https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/aws-", $($part,)+ ".html")
    };
}

macro_rules! setters {
    ($set:ident $($method:ident $key:literal $kind:ty $(= $values:literal)? $(as $change:ident)?),*) => {$(
        #[doc = concat!("`", $key, "`. ", $("Allowed values: `", $values, "`. ",)? change!($($change)?))]
        pub fn $method(
            mut self,
            value: impl ::core::convert::Into<::kumiki_cdk_core::Expr<$kind>>,
        ) -> Self {
            self.0.$set($key, value.into());
            self
        }
    )*};
}

/// The two ways to start a type. One with no required property needs only `new`.
macro_rules! constructors {
    () => {
        /// It has no required properties.
        pub fn new() -> Self {
            Self(::kumiki_cdk_core::schema::Properties::new())
        }
    };
    ($($argument:ident $key:literal $kind:ty $(= $values:literal)? $(as $change:ident)?),+) => {
        /// Takes the required properties. [`named`](Self::named) takes them by name.
        pub fn new($($argument: impl ::core::convert::Into<::kumiki_cdk_core::Expr<$kind>>),+) -> Self {
            Self::named()$(.$argument($argument))+
        }

        /// Starts with no properties. Set each argument of [`new`](Self::new) by the method of its
        /// name, or synthesis fails.
        pub fn named() -> Self {
            Self(::kumiki_cdk_core::schema::Properties::new())
        }
    };
}

/// `Name (required) {optional}`, after its documentation.
macro_rules! properties {
    ($(#[$doc:meta])* $name:ident ($($required:tt)*) {$($optional:tt)*}) => {
        $(#[$doc])*
        #[derive(Clone, Debug)]
        #[must_use]
        pub struct $name(::kumiki_cdk_core::schema::Properties);

        impl $name {
            constructors!($($required)*);
            setters!(set $($required)*);
            setters!(set_optional $($optional)*);
        }
    };
}

/// The records of one type in the text that synthesis checks a resource against.
macro_rules! records {
    ($mark:literal $($method:ident $key:literal $kind:ty $(= $values:literal)? $(as $change:ident)?),*) => {
        concat!($("\0", $mark, $key, "\t", stringify!($kind), $("\t", $values,)?)*)
    };
}

/// `Name Handle "Type" (page) (required) {optional} {attributes}`. If it has nested types, there
/// follow `mod name`, and `Name "page" (required) {optional}` for each.
macro_rules! resource {
    (
        $name:ident $handle:ident $type:literal $page:tt ($($required:tt)*) {$($optional:tt)*}
        {$($method:ident $key:literal $attribute:ty),*}
        $(
            mod $module:ident
            $($shape:ident $shape_page:literal ($($shape_required:tt)*) {$($shape_optional:tt)*})*
        )?
    ) => {
        properties! {
            #[doc = concat!("[`", $type, "`](", page!($page), ").")]
            $name ($($required)*) {$($optional)*}
        }

        impl ::kumiki_cdk_core::Construct for $name {
            type Ref = $handle;

            fn build(self, scope: &::kumiki_cdk_core::Scope) -> $handle {
                let specification = concat!(
                    $("\0@", $key,)*
                    records!("!" $($required)*),
                    records!("?" $($optional)*),
                    $($(
                        "\0#", stringify!($shape),
                        records!("!" $($shape_required)*),
                        records!("?" $($shape_optional)*),
                    )*)?
                );
                $handle(self.0.build($type, specification, scope))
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

        $(
            #[doc = concat!("The nested types of `", $type, "`.")]
            pub mod $module {
                use $crate::define::*;

                $(
                    properties! {
                        #[doc = concat!("[A nested property type](", page!($page $shape_page), ").")]
                        $shape ($($shape_required)*) {$($shape_optional)*}
                    }

                    impl ::kumiki_cdk_core::schema::Shape for $shape {
                        fn into_json(self) -> Json {
                            self.0.into()
                        }
                    }
                )*
            }
        )?
    };
}

pub(super) use {change, constructors, page, properties, records, resource, setters};
