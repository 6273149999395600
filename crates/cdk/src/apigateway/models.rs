//! The schemas of bodies, and the checking of requests.

use std::rc::Rc;

use super::RestApiRef;
use super::deployment::Part;
use super::handle::Api;
use crate::author::{Validate, handles, setters};
use crate::cfn::apigateway as cfn;
use crate::properties::{Properties, properties};
use crate::{Construct, Existing, Expr, Json, Scope};

const DRAFT_4: &str = "http://json-schema.org/draft-04/schema#";

/// The JSON Schema of a body.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Model {
    api: Rc<Api>,
    schema: Json,
    properties: Properties<cfn::Model>,
}

impl Model {
    /// A model of this API. The schema is of draft 4 unless it has a `$schema`.
    pub fn new(api: &RestApiRef, schema: Json) -> Self {
        Self { api: api.root.api.clone(), schema, properties: Properties::default() }
    }

    /// The model with this name, which exists outside the app. Every API has `Empty` and `Error`.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<ModelRef> {
        let name: Expr<String> = name.into();
        Existing::new(move |scope| ModelRef { scope: scope.clone(), name: name.clone() })
    }

    properties! {
        /// Its name, of letters and digits. By default, CloudFormation generates one.
        name: Into<Expr<String>> => name, |scope| {
            scope.check_name(Some(&name), 1..=128, "");
            name
        };
        /// Its description.
        description: Into<Expr<String>> => description;
        /// The media type of such bodies; `application/json` by default.
        media_type: Into<Expr<String>> => content_type;
    }
}

impl Construct for Model {
    type Ref = ModelRef;

    fn build(self, scope: &Scope) -> ModelRef {
        if self.schema.as_list().is_some() || self.schema.as_str().is_some() {
            scope.error("a model's schema must be a JSON object; `parse()` one that is text");
        }
        let draft = Json::from(DRAFT_4);
        let draft = self.schema.get("$schema").is_none().then_some(("$schema", &draft));
        let schema = Json::object(self.schema.entries().chain(draft));
        let resource =
            cfn::Model::new(&self.api.id).content_type("application/json").schema(schema);
        let resource = scope.part("Resource", self.properties.apply(resource, scope));
        self.api.note(Part::of("model", &resource));
        ModelRef { scope: scope.clone(), name: resource.reference() }
    }
}

/// A handle to a model.
#[derive(Clone, Debug)]
pub struct ModelRef {
    scope: Scope,
    name: Expr<String>,
}

impl ModelRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }
}

/// What API Gateway checks before it calls the backend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Validation {
    /// That the body fits the method's model.
    Body,
    /// That the required parameters are there.
    Parameters,
    /// Both of these.
    BodyAndParameters,
}

/// A check that several methods can share.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct RequestValidator {
    api: Rc<Api>,
    validation: Validation,
    name: Option<Expr<String>>,
}

impl RequestValidator {
    /// A validator of this API.
    pub fn new(api: &RestApiRef, validation: Validation) -> Self {
        Self::of(&api.root.api, validation)
    }

    pub(super) fn of(api: &Rc<Api>, validation: Validation) -> Self {
        Self { api: api.clone(), validation, name: None }
    }

    /// The validator with this id, which exists outside the app.
    pub fn existing(id: impl Into<Expr<String>>) -> Existing<RequestValidatorRef> {
        let id: Expr<String> = id.into();
        Existing::new(move |scope| RequestValidatorRef { scope: scope.clone(), id: id.clone() })
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
    }
}

impl Construct for RequestValidator {
    type Ref = RequestValidatorRef;

    fn build(self, scope: &Scope) -> RequestValidatorRef {
        let resource = cfn::RequestValidator::new(&self.api.id)
            .name(self.name)
            .validate_request_body((self.validation != Validation::Parameters).then_some(true))
            .validate_request_parameters((self.validation != Validation::Body).then_some(true));
        let resource = scope.part("Resource", resource);
        self.api.note(Part::of("validator", &resource));
        RequestValidatorRef { scope: scope.clone(), id: resource.reference() }
    }
}

/// A handle to a validator.
#[derive(Clone, Debug)]
pub struct RequestValidatorRef {
    scope: Scope,
    id: Expr<String>,
}

impl RequestValidatorRef {
    /// Its id in API Gateway.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }
}

handles!(ModelRef, RequestValidatorRef);
