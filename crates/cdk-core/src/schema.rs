//! What the generated resource types are made of. Apps and constructs have no need of it.

use crate::json::{Form, Map};
use crate::{Construct, Expr, Json, Resource, ResourceRef, Scope};

/// A nested property type. One blanket conversion for all ten thousand compiles far quicker than
/// one each.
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

/// The properties that were set, in the order in which aws-cdk-lib writes them.
#[derive(Clone, Default)]
pub struct Properties(Map);

impl Properties {
    /// None yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets a property that must have a value.
    pub fn set<T>(&mut self, key: &str, value: Expr<T>) {
        self.put(key, value.0);
    }

    /// Sets a property that `None` leaves out.
    pub fn set_optional<T>(&mut self, key: &str, value: Expr<T>) {
        self.put(key, value.given().into());
    }

    /// Makes `scope` a resource with these properties, to be checked against this specification.
    pub fn build(
        self,
        resource_type: &str,
        specification: &'static str,
        scope: &Scope,
    ) -> ResourceRef {
        let mut resource = Resource::typed(resource_type, self.into());
        resource.0.specification = Some(specification);
        resource.build(scope)
    }

    fn put(&mut self, key: &str, value: Json) {
        if value.is_absent() {
            self.0.remove(key);
        } else {
            *self.0.sorted_slot(key) = value;
        }
    }
}

impl From<Properties> for Json {
    fn from(properties: Properties) -> Self {
        properties.0.into()
    }
}

impl std::fmt::Debug for Properties {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        Json::from(self.clone()).fmt(f)
    }
}

/// A type that an attribute of a resource can have.
pub trait Attribute {
    #[doc(hidden)]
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
