//! The descriptions of parameters.

use super::values::{self, ValueType, dynamic_value};
use super::{ParameterRef, StringListParameterRef, StringParameterRef};
use crate::author::{Validate, arn_field, setters};
use crate::cfn::ssm as cfn;
use crate::properties::{Properties, named_values, properties};
use crate::{Construct, Existing, Expr, Json, Scope, SecretValue};

named_values! {
    /// How much a parameter may hold, and what it costs.
    pub enum Tier {
        /// Up to 4 KB, free of charge.
        Standard = "Standard",
        /// Up to 8 KB, for a fee. It cannot become a standard parameter again.
        Advanced = "Advanced",
        /// The standard tier where that is enough.
        IntelligentTiering = "Intelligent-Tiering",
    }

    /// What Systems Manager checks a value to be.
    pub enum DataType {
        /// Any text.
        Text = "text",
        /// The id of a machine image that the account can use.
        Ec2Image = "aws:ec2:image",
    }
}

/// A `String` parameter, which is not encrypted. CloudFormation cannot create a `SecureString`.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct StringParameter {
    properties: Properties<cfn::Parameter>,
    name: Option<Expr<String>>,
    value: Expr<String>,
}

/// A `StringList` parameter.
///
/// ```
/// use kumiki_cdk::{assertions::Template, prelude::*, ssm::StringListParameter};
///
/// let stack = App::new().add("Main", Stack::new());
/// stack.add("Markets", StringListParameter::new(["de", "fr"]).name("/shop/markets"));
///
/// Template::of(&stack).has_properties("AWS::SSM::Parameter", json!({ "Value": "de,fr" }));
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct StringListParameter {
    properties: Properties<cfn::Parameter>,
    name: Option<Expr<String>>,
    values: Expr<Vec<String>>,
}

macro_rules! shared_setters {
    () => {
        setters! {
            /// Its name. One that has a `/` must start with one.
            name: Into<Expr<String>>;
        }

        properties! {
            /// Its description.
            description: Into<String> => description, |scope| {
                let length = description.chars().count().try_into().unwrap_or(u32::MAX);
                scope.within("the length of the description", length, 0..=1_024);
                description
            };
            /// A regular expression that each value must match. Systems Manager checks it.
            allowed_pattern: Into<Expr<String>> => allowed_pattern;
            /// How much it may hold.
            tier: Tier => tier;
        }
    };
}

impl StringParameter {
    /// A new parameter with this value.
    pub fn new(value: impl Into<Expr<String>>) -> Self {
        Self { properties: Properties::default(), name: None, value: value.into() }
    }

    /// The parameter with this name, which exists outside the app.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<StringParameterRef> {
        values::text_named(name.into(), ValueType::String)
    }

    /// The parameter with this ARN, which another account shares in the stack's region.
    pub fn existing_arn(arn: &str) -> Existing<StringParameterRef> {
        let arn = Expr::<String>::from(arn);
        Existing::new(move |scope| {
            scope.check_literal("the ARN of a parameter", &arn.to_string());
            let (region, here) = (arn_field(scope, &arn, 3), scope.region());
            if here.as_literal().is_some() && here.as_literal() != region.as_literal() {
                scope.error(format!("a stack in {here} cannot read a parameter in {region}"));
            }
            let name = arn.to_string().rsplit('/').next().unwrap_or_default().into();
            let (own, own_arn) = (scope.clone(), arn.clone());
            let read = move || values::read_text(&own, &own_arn, ValueType::String);
            let mut parameter = ParameterRef::new(scope, name, None, read);
            parameter.arn = arn.clone();
            parameter
        })
    }

    /// The `SecureString` with this name. CloudFormation allows its value in only a few properties,
    /// so grant a function the parameter and pass it the name.
    pub fn existing_secure(name: impl Into<Expr<String>>) -> Existing<StringParameterRef> {
        values::named(name.into(), |_, name| SecretValue::ssm_secure(name).unsafe_unwrap())
    }

    shared_setters!();

    properties! {
        /// What its value is checked to be.
        data_type: DataType => data_type;
    }
}

impl Construct for StringParameter {
    type Ref = StringParameterRef;

    fn build(self, scope: &Scope) -> StringParameterRef {
        if self.value.as_literal() == Some("") {
            scope.error("a parameter cannot be empty");
        }
        let resource = self.properties.apply(cfn::Parameter::new("String", self.value), scope);
        add(scope, resource, self.name, |value| value)
    }
}

impl StringListParameter {
    /// A new parameter with these values, none of which may have a comma.
    pub fn new(values: impl Into<Expr<Vec<String>>>) -> Self {
        Self { properties: Properties::default(), name: None, values: values.into() }
    }

    /// The parameter with this name, which exists outside the app.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<StringListParameterRef> {
        values::named(name.into(), |_, name| dynamic_value(name).split(","))
    }

    shared_setters!();
}

impl Construct for StringListParameter {
    type Ref = StringListParameterRef;

    fn build(self, scope: &Scope) -> StringListParameterRef {
        if let Some(items) = Json::from(&self.values).as_list() {
            if items.is_empty() {
                scope.error("a list parameter needs at least one value");
            }
            for item in items.iter().filter_map(Json::as_str).filter(|item| item.contains(',')) {
                scope.error(format!("the value {item:?} has a comma, which separates the values"));
            }
        }
        let resource = cfn::Parameter::new("StringList", self.values.join(","));
        add(scope, self.properties.apply(resource, scope), self.name, |value| value.split(","))
    }
}

fn add<T: 'static>(
    scope: &Scope,
    resource: cfn::Parameter,
    name: Option<Expr<String>>,
    read: fn(Expr<String>) -> Expr<T>,
) -> ParameterRef<T> {
    check_name(scope, name.as_ref());
    let resource = scope.part("Resource", resource.name(name.as_ref()));
    let value = read(resource.attr_value());
    ParameterRef::new(scope, resource.reference(), name.as_ref(), move || value)
}

pub(super) fn check_name(scope: &Scope, name: Option<&Expr<String>>) {
    scope.check_name(name, 1..=2_048, "_.-/");
    let name = name.and_then(Expr::as_literal);
    if let Some(name) = name.filter(|name| name.contains('/') && !name.starts_with('/')) {
        scope.error(format!("the name {name:?} has a `/`, so it must start with one"));
    }
}
