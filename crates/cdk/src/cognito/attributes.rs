//! What a pool keeps about each user.

use crate::author::{Validate, setters};
use crate::cfn::cognito::user_pool::{
    NumberAttributeConstraints, SchemaAttribute, StringAttributeConstraints,
};
use crate::properties::named_values;
use crate::{Expr, Scope};

named_values! {
    /// An attribute that every pool has, from OpenID Connect.
    pub enum StandardAttribute {
        /// The postal address.
        Address = "address",
        /// The date of birth.
        Birthdate = "birthdate",
        /// The email address.
        Email = "email",
        /// Whether that was verified.
        EmailVerified = "email_verified",
        /// The surname.
        FamilyName = "family_name",
        /// The gender.
        Gender = "gender",
        /// The first name.
        GivenName = "given_name",
        /// The language and country.
        Locale = "locale",
        /// The middle name.
        MiddleName = "middle_name",
        /// The full name.
        Name = "name",
        /// The casual name.
        Nickname = "nickname",
        /// The phone number.
        PhoneNumber = "phone_number",
        /// Whether that was verified.
        PhoneNumberVerified = "phone_number_verified",
        /// The URL of a picture.
        Picture = "picture",
        /// A name to sign in with that can change.
        PreferredUsername = "preferred_username",
        /// The URL of a profile page.
        Profile = "profile",
        /// When the attributes last changed.
        UpdatedAt = "updated_at",
        /// The URL of a website.
        Website = "website",
        /// The time zone.
        Zoneinfo = "zoneinfo",
    }
}

/// An attribute of the users of a pool. Once it is deployed it can be neither changed nor removed.
#[derive(Clone, Debug)]
#[must_use]
pub struct Attribute {
    name: Expr<String>,
    /// A standard attribute has none.
    data_type: Option<&'static str>,
    required: Option<bool>,
    mutable: Option<bool>,
    min: Option<i64>,
    max: Option<i64>,
}

impl Attribute {
    fn new(name: impl Into<Expr<String>>, data_type: Option<&'static str>) -> Self {
        Self { name: name.into(), data_type, required: None, mutable: None, min: None, max: None }
    }

    /// A standard attribute, to make it required or immutable.
    pub fn standard(attribute: StandardAttribute) -> Self {
        Self::new(attribute, None)
    }

    /// A custom string attribute. In tokens and clients, its name has the prefix `custom:`.
    pub fn string(name: &str) -> Self {
        Self::new(name, Some("String"))
    }

    /// A custom number attribute.
    pub fn number(name: &str) -> Self {
        Self::new(name, Some("Number"))
    }

    /// A custom boolean attribute.
    pub fn boolean(name: &str) -> Self {
        Self::new(name, Some("Boolean"))
    }

    /// A custom date and time attribute.
    pub fn date_time(name: &str) -> Self {
        Self::new(name, Some("DateTime"))
    }

    setters! {
        /// Whether every user must have this standard attribute.
        required: bool;
        /// Whether it can change once it is set. An attribute that is mapped from an identity
        /// provider must be mutable.
        mutable: bool;
        /// The minimum value of a number, or the minimum length of a string.
        min: i64;
        /// The maximum value of a number, or the maximum length of a string, up to 2,048.
        max: i64;
    }

    pub(super) fn is_custom(&self) -> bool {
        self.data_type.is_some()
    }

    pub(super) fn describe(&self, scope: &Scope) -> SchemaAttribute {
        let attribute = SchemaAttribute::new().name(&self.name);
        // aws-cdk-lib takes a limit of 0 for none, and a deployed schema cannot change.
        let is_limited = [self.min, self.max].into_iter().flatten().any(|limit| limit != 0);
        if self.is_custom() && self.required == Some(true) {
            scope.error(format!(
                "{:?} cannot be required, since it is no standard attribute",
                self.name
            ));
        }
        if self.min.or(self.max).is_some() && !matches!(self.data_type, Some("String" | "Number")) {
            scope.error(format!(
                "{:?} has `min` or `max`, which are for text and numbers of your own",
                self.name
            ));
        }
        let custom = attribute.clone().attribute_data_type(self.data_type).mutable(self.mutable);
        match self.data_type {
            None => {
                attribute.mutable(self.mutable != Some(false)).required(self.required == Some(true))
            }
            Some("String") if is_limited => {
                let length = |limit: i64| {
                    scope.within(
                        "the length of text",
                        limit.try_into().unwrap_or(u32::MAX),
                        0..=2_048,
                    )
                };
                let limits = StringAttributeConstraints::new().min_length(self.min.map(length));
                custom.string_attribute_constraints(limits.max_length(self.max.map(length)))
            }
            Some("Number") if is_limited => {
                let limits = NumberAttributeConstraints::new().min_value(self.min);
                custom.number_attribute_constraints(limits.max_value(self.max))
            }
            Some(_) => custom,
        }
    }
}
