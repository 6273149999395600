//! Deployments, and the hash that has a changed API deployed again.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use md5::{Digest, Md5};

use super::RestApiRef;
use super::handle::Api;
use crate::author::{handles, setters};
use crate::cfn::apigateway as cfn;
use crate::{Construct, Expr, Json, RemovalPolicy, ResourceRef, Scope, json};

/// By kind of part or by nested property, the order in which aws-cdk-lib hashes the properties.
/// Any others follow, so an override counts too.
const ORDERS: [(&str, &str); 9] = [
    ("resource", "RestApiId ParentId PathPart"),
    ("model", "Name RestApiId ContentType Description Schema"),
    ("validator", "Name RestApiId ValidateRequestBody ValidateRequestParameters"),
    ("gatewayResponse", "RestApiId ResponseType ResponseParameters ResponseTemplates StatusCode"),
    (
        "authorizer",
        "Name RestApiId Type AuthorizerUri AuthorizerCredentials ProviderARNs \
         AuthorizerResultTtlInSeconds IdentitySource IdentityValidationExpression",
    ),
    (
        "method",
        "ResourceId RestApiId HttpMethod OperationName ApiKeyRequired AuthorizationType \
         AuthorizerId RequestParameters Integration MethodResponses RequestModels \
         RequestValidatorId AuthorizationScopes",
    ),
    (
        "Integration",
        "Type Uri CacheKeyParameters CacheNamespace ContentHandling IntegrationHttpMethod \
         RequestParameters RequestTemplates PassthroughBehavior IntegrationResponses \
         ConnectionType ConnectionId Credentials TimeoutInMillis ResponseTransferMode",
    ),
    (
        "IntegrationResponses",
        "StatusCode SelectionPattern ContentHandling ResponseParameters ResponseTemplates",
    ),
    ("MethodResponses", "StatusCode ResponseParameters ResponseModels"),
];

/// Something that a deployment is a snapshot of.
#[derive(Clone)]
pub(super) struct Part {
    /// What must exist before the snapshot is taken.
    pub scope: Option<Scope>,
    pub is_method: bool,
    pub value: Rc<dyn Fn() -> Json>,
}

impl Part {
    pub fn value(value: Json) -> Self {
        Self { scope: None, is_method: false, value: Rc::new(move || value.clone()) }
    }

    /// A resource of one of the kinds in [`ORDERS`].
    pub fn of(kind: &'static str, resource: &ResourceRef) -> Self {
        let (scope, resource) = (Some(Scope::clone(resource)), resource.clone());
        let value = move || Json::object([(kind, Json::object(hashed(kind, &resource)))]);
        Self { scope, is_method: false, value: Rc::new(value) }
    }
}

/// The final properties of a resource, spelt and ordered as aws-cdk-lib hashes them.
pub(super) fn hashed(kind: &str, resource: &ResourceRef) -> Vec<(String, Json)> {
    arrange(kind, properties(resource))
}

fn properties(resource: &ResourceRef) -> Vec<(String, Json)> {
    let with_value = |name: String| Some((name.clone(), resource.property(&name)?));
    resource.property_names().into_iter().filter_map(with_value).collect()
}

fn arrange(kind: &str, mut entries: Vec<(String, Json)>) -> Vec<(String, Json)> {
    let order = ORDERS.iter().find(|(known, _)| *known == kind).map_or("", |(_, order)| order);
    let place = |name: &str| order.split(' ').position(|each| each == name).unwrap_or(usize::MAX);
    entries.sort_by_key(|(name, _)| place(name));
    let respell = |(name, value): (String, Json)| {
        let is_shape = ORDERS.iter().any(|(known, _)| *known == name);
        let value = if is_shape { arrange_nested(&name, &value) } else { value };
        let mut letters = name.chars();
        let first = letters.next().map(|first| first.to_ascii_lowercase());
        (first.into_iter().chain(letters).collect::<String>().replace("ARNs", "Arns"), value)
    };
    entries.into_iter().map(respell).collect()
}

fn arrange_nested(kind: &str, value: &Json) -> Json {
    if let Some(items) = value.as_list() {
        return Json::list(items.iter().map(|item| arrange_nested(kind, item)));
    }
    let entries: Vec<_> = value.entries().map(|(key, it)| (key.to_owned(), it.clone())).collect();
    // A value that is known only at deployment has no entries.
    if entries.is_empty() { value.clone() } else { Json::object(arrange(kind, entries)) }
}

/// The API's own entry in the template.
fn entry_of(api: &ResourceRef) -> Json {
    let path = api.flag("aws:cdk:enable-path-metadata").then(|| api.path());
    let entry = json!({
        "Type": api.resource_type(),
        "Properties": Json::object(properties(api)),
        "Metadata": path.map(|path| json!({ "aws:cdk:path": path })),
    });
    let id = api.resolve(api.logical_id());
    json!({ "Resources": Json::object([(id.as_str().unwrap_or_default(), entry)]) })
}

/// What an API knows of one of its deployments.
#[derive(Clone)]
pub(super) struct Tracker {
    scope: Scope,
    tracks_changes: bool,
    waits_for_methods: bool,
    parts: Rc<RefCell<Vec<Part>>>,
}

impl Tracker {
    pub fn note(&self, part: &Part) {
        if self.tracks_changes {
            self.parts.borrow_mut().push(part.clone());
        }
        if self.tracks_changes || (self.waits_for_methods && part.is_method) {
            part.scope.iter().for_each(|scope| self.scope.depends_on(scope));
        }
    }

    fn logical_id(&self, usual: &str, api: Option<&ResourceRef>) -> String {
        let parts = self.parts.borrow();
        let values = parts.iter().map(|part| (part.value)()).chain(api.map(entry_of));
        let text: String = values.map(|value| self.scope.fingerprint(value)).collect();
        let hash = if text.is_empty() { text } else { hex::encode(Md5::digest(text)) };
        format!("{usual:.223}{hash}")
    }
}

impl fmt::Debug for Tracker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.scope.fmt(f)
    }
}

/// A deployment of an API: a snapshot for a [`RestStage`](super::RestStage) to serve, in addition
/// to the API's own deployment or instead of it.
///
/// As in aws-cdk-lib, changing a method does not create a new deployment unless you call
/// [`track_changes`](Self::track_changes), so the stage keeps serving the old one.
///
/// ```
/// use kumiki_cdk::apigateway::{Deployment, HttpMethod, Integration, RestApi, RestStage};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let api = stack.add("Api", RestApi::new().deploy(false));
/// api.root().add_method(HttpMethod::Get, Integration::http("https://example.com"));
/// let latest = stack.add("Latest", Deployment::new(&api).track_changes(true));
/// stack.add("Beta", RestStage::of(&latest).name("beta"));
///
/// Template::of(&stack).has_properties("AWS::ApiGateway::Stage", json!({ "StageName": "beta" }));
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Deployment {
    api: Rc<Api>,
    description: Option<Expr<String>>,
    stage_name: Option<Expr<String>>,
    retain: Option<bool>,
    track_changes: Option<bool>,
}

impl Deployment {
    /// A deployment of this API.
    pub fn new(api: &RestApiRef) -> Self {
        Self::of(&api.root.api)
    }

    pub(super) fn of(api: &Rc<Api>) -> Self {
        let (description, stage_name, retain, track_changes) = Default::default();
        Self { api: api.clone(), description, stage_name, retain, track_changes }
    }

    setters! {
        /// Its description.
        description: Into<Expr<String>>;
        /// Points the stage of this name at it, and creates that stage if there is none.
        stage_name: Into<Expr<String>>;
        /// Whether it is kept when a newer one takes its place.
        retain: bool;
        /// Whether each change that the app makes to the API creates a new deployment. For an
        /// existing API, only what is added through the handle that was passed in counts.
        track_changes: bool;
    }
}

impl Construct for Deployment {
    type Ref = DeploymentRef;

    fn build(self, scope: &Scope) -> DeploymentRef {
        let api = self.api;
        let resource = cfn::Deployment::new(&api.id).description(self.description);
        let resource = scope.part("Resource", resource.stage_name(self.stage_name));
        resource.set_metadata("aws:cdk:do-not-refactor", true);
        if self.retain == Some(true) {
            resource.set_removal_policy(RemovalPolicy::Retain);
        }
        let tracker = Tracker {
            scope: scope.clone(),
            tracks_changes: self.track_changes == Some(true),
            waits_for_methods: api.resource.is_some(),
            parts: Rc::default(),
        };
        api.parts.borrow().iter().for_each(|part| tracker.note(part));
        api.deployments.borrow_mut().push(tracker.clone());
        if tracker.tracks_changes && api.resource.is_none() {
            let parts = tracker.parts.clone();
            scope.validate(move |scope| {
                if parts.borrow().is_empty() {
                    scope.error(
                        "nothing was added through this handle of the API, so `track_changes` \
                         would never take a new snapshot; share one handle, or call \
                         `redeploy_on_change`",
                    );
                }
            });
        }
        let (own, entry) = (tracker.clone(), api.resource.clone());
        resource.derive_logical_id(move |usual| own.logical_id(usual, entry.as_ref()));
        DeploymentRef { scope: scope.clone(), id: resource.reference(), api, tracker }
    }
}

/// A handle to a deployment.
#[derive(Clone, Debug)]
pub struct DeploymentRef {
    scope: Scope,
    id: Expr<String>,
    pub(super) api: Rc<Api>,
    tracker: Tracker,
}

handles!(DeploymentRef);

impl DeploymentRef {
    /// Its id in API Gateway.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// Creates a new deployment whenever this value changes.
    pub fn redeploy_on_change(&self, value: impl Into<Json>) {
        self.tracker.parts.borrow_mut().push(Part::value(value.into()));
    }
}
