//! The description of an API.

use std::rc::Rc;

use super::handle::Api;
use super::{Cors, Deployment, DomainName, Integration, IpAddressType, Method, Proxy};
use super::{ResourceRef, RestApiRef, RestStage};
use crate::author::{Validate, setters};
use crate::cfn::apigateway::{
    self as cfn,
    rest_api::{EndpointConfiguration, S3Location},
};
use crate::gateway::SERVICE;
use crate::iam::{Principal, ResourcePolicy, Role};
use crate::lambda::FunctionRef;
use crate::properties::{Properties, named_values, properties};
use crate::{
    Asset, Construct, Existing, Expr, Json, Maybe, Output, RemovalPolicy, Scope, policies,
};

const NO_CLOUDWATCH_ROLE: &str = "@aws-cdk/aws-apigateway:disableCloudWatchRole";
/// aws-cdk-lib's words. Others would update the deployment of a port.
const DEPLOYMENT_DESCRIPTION: &str = "Automatically created by the RestApi construct";

named_values! {
    /// The endpoint type of an API or a custom domain.
    pub enum EndpointType {
        /// Edge-optimized, through CloudFront.
        Edge = "EDGE",
        /// Regional.
        Regional = "REGIONAL",
        /// Private, through interface VPC endpoints.
        Private = "PRIVATE",
    }

    /// Where the API key of a request comes from.
    pub enum ApiKeySource {
        /// The header `X-API-Key`.
        Header = "HEADER",
        /// The answer of a Lambda authorizer.
        Authorizer = "AUTHORIZER",
    }
}

/// An API as OpenAPI describes it.
#[derive(Clone, Debug)]
enum Definition {
    Object(Json),
    File(Box<Asset>),
}

impl Definition {
    fn apply(self, api: cfn::RestApi, scope: &Scope) -> cfn::RestApi {
        match self {
            Self::Object(body) => {
                if body.entries().next().is_none() {
                    scope.error("the definition must be a JSON object; `parse()` one that is text");
                }
                api.body(body)
            }
            Self::File(file) => {
                let file = scope.part("APIDefinition", *file);
                if file.is_archive() {
                    scope.error("the definition must be one file of JSON or YAML");
                }
                let place = S3Location::new().bucket(file.bucket_name()).key(file.object_key());
                api.body_s3_location(place)
            }
        }
    }
}

/// A REST API, with a deployment, a stage `prod` and an output that has its URL. It needs at least
/// one method by synthesis, unless it has an OpenAPI definition.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct RestApi {
    properties: Properties<cfn::RestApi>,
    function: Option<FunctionRef>,
    definition: Option<Definition>,
    name: Option<Expr<String>>,
    description: Option<Expr<String>>,
    default_method: Option<Method>,
    default_cors: Option<Cors>,
    endpoint_type: Option<EndpointType>,
    ip_address_type: Option<IpAddressType>,
    vpc_endpoints: Option<Expr<Vec<String>>>,
    deploy: Option<bool>,
    stage: Option<RestStage>,
    retain_deployments: Option<bool>,
    url_export_name: Option<Expr<String>>,
    cloudwatch_role: Option<bool>,
    cloudwatch_role_removal_policy: Option<RemovalPolicy>,
    domain: Option<DomainName>,
    base_path: Option<String>,
}

impl RestApi {
    /// A new API, which has no methods yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// An API that proxies every request to one function, like `LambdaRestApi`. To choose the paths
    /// yourself, create a new API and pass the function's integration to
    /// [`default_method`](Self::default_method).
    pub fn lambda(function: &FunctionRef) -> Self {
        Self { function: Some(function.clone()), ..Self::default() }
    }

    /// The API that this OpenAPI definition describes. Each function that it names needs a
    /// permission from you, whose source is an [`execute_arn`](RestApiRef::execute_arn).
    pub fn from_definition(definition: Json) -> Self {
        Self { definition: Some(Definition::Object(definition)), ..Self::default() }
    }

    /// Like [`from_definition`](Self::from_definition), for a file of JSON or YAML.
    pub fn from_file(file: Asset) -> Self {
        Self { definition: Some(Definition::File(file.into())), ..Self::default() }
    }

    /// An API that exists outside the app, by its id and that of its root resource. What the app
    /// adds to it is served once there is a new [`Deployment`].
    pub fn existing(
        id: impl Into<Expr<String>>,
        root_resource_id: impl Into<Expr<String>>,
    ) -> Existing<RestApiRef> {
        let (id, root): (Expr<String>, Expr<String>) = (id.into(), root_resource_id.into());
        Existing::new(move |scope| {
            let api = Rc::new(Api::new(scope, id.clone()));
            let root = ResourceRef::root(&api, root.clone(), Method::new(), None);
            RestApiRef::new(root, ResourcePolicy::out_of_reach(scope))
        })
    }

    properties! {
        /// The media types whose bodies are bytes and not text, such as `image/png` or `*/*`.
        binary_media_types: Into<Expr<Vec<String>>> => binary_media_types;
        /// Compresses responses of at least this size, for clients that accept it.
        min_compression_bytes: u32 => minimum_compression_size,
            |scope| scope.within("the size to compress", min_compression_bytes, 0..=10_485_760);
        /// Where the API key of a request comes from; a header by default.
        api_key_source: ApiKeySource => api_key_source_type;
        /// Whether it can be reached only through a custom domain.
        disable_default_endpoint: bool => disable_execute_api_endpoint;
        /// Whether a warning of API Gateway fails the deployment.
        fail_on_warnings: bool => fail_on_warnings;
    }

    setters! {
        /// Its name; the construct's id by default.
        name: Into<Expr<String>>;
        /// Its description.
        description: Into<Expr<String>>;
        /// The integration and the settings of each method that has none of its own.
        default_method: Into<Method>;
        /// Gives every resource a method `OPTIONS` that answers preflight requests. The backend
        /// must still put `Access-Control-Allow-Origin` in its own responses.
        default_cors: Cors;
        /// Its endpoint type; edge-optimized by default.
        endpoint_type: EndpointType;
        /// Its IP address type.
        ip_address_type: IpAddressType;
        /// The ids of the interface endpoints that a private API gets host names for.
        vpc_endpoints: Into<Expr<Vec<String>>>;
        /// Whether a deployment and a stage are created for it; true by default.
        deploy: bool;
        /// The settings of that stage.
        stage: RestStage;
        /// Whether earlier deployments are kept, so that a stage can be pointed back at one.
        retain_deployments: bool;
        /// Exports the output that has its URL.
        url_export_name: Into<Expr<String>>;
        /// Whether it creates the CloudWatch Logs role of API Gateway's account settings, which
        /// every REST API in the region shares. It does by default, unless the feature flag
        /// `@aws-cdk/aws-apigateway:disableCloudWatchRole` is set.
        cloudwatch_role: bool;
        /// The removal policy of that role and of the account settings. They are retained by
        /// default.
        cloudwatch_role_removal_policy: RemovalPolicy;
        /// Creates this domain, and serves its stage there.
        domain: DomainName;
        /// The path below the [`domain`](Self::domain) that it is served at, such as `v1`.
        base_path: Into<String>;
    }

    fn endpoint(&self, scope: &Scope) -> Option<EndpointConfiguration> {
        let is_private = self.endpoint_type == Some(EndpointType::Private);
        if is_private && self.ip_address_type == Some(IpAddressType::Ipv4) {
            scope.error("a private API is always dual-stack");
        }
        if !is_private && self.vpc_endpoints.is_some() {
            scope.error("`vpc_endpoints` is for an API of the `endpoint_type` `Private`");
        }
        let kind = self.endpoint_type.or(self.ip_address_type.map(|_| EndpointType::Edge))?;
        let endpoint = EndpointConfiguration::new().types([kind]);
        Some(
            endpoint
                .ip_address_type(self.ip_address_type)
                .vpc_endpoint_ids(self.vpc_endpoints.clone()),
        )
    }

    /// Gives the setting of the account, which stages must wait for.
    fn set_up_logging(&self, scope: &Scope, api: &Scope) -> Option<Scope> {
        if !self.cloudwatch_role.unwrap_or(!scope.flag(NO_CLOUDWATCH_ROLE)) {
            if self.cloudwatch_role_removal_policy.is_some() {
                scope.error("`cloudwatch_role_removal_policy` needs `cloudwatch_role(true)`");
            }
            return None;
        }
        let role = Role::new(Principal::service(SERVICE))
            .aws_managed_policy("service-role/AmazonAPIGatewayPushToCloudWatchLogs");
        let role = scope.part("CloudWatchRole", role);
        let account = scope.part("Account", cfn::Account::new().cloud_watch_role_arn(role.arn()));
        account.depends_on(api);
        // A role that was created beforehand is no resource.
        for part in role.child("Resource").iter().chain([&**account]) {
            let policy = self.cloudwatch_role_removal_policy.unwrap_or(RemovalPolicy::Retain);
            part.resource().set_removal_policy(policy);
        }
        Some(Scope::clone(&account))
    }

    fn deploy_to_stage(&self, scope: &Scope, api: &Rc<Api>) {
        if self.deploy == Some(false) {
            let settings = [self.stage.is_some(), self.retain_deployments.is_some()];
            if settings.contains(&true) || self.url_export_name.is_some() || self.domain.is_some() {
                scope.error(
                    "`stage`, `retain_deployments`, `url_export_name` and `domain` need the \
                     deployment that `deploy(false)` leaves out",
                );
            }
            return;
        }
        let stage = self.stage.clone().unwrap_or_default();
        let description = stage.description.clone().or(self.description.clone());
        let deployment = Deployment::of(api)
            .track_changes(true)
            .retain(self.retain_deployments == Some(true))
            .description(description.unwrap_or_else(|| DEPLOYMENT_DESCRIPTION.into()));
        let deployment = scope.part("Deployment", deployment);
        if stage.deployment.is_some() {
            scope.error("an API's own stage serves its own deployment; use `RestStage::new()`");
        }
        let name = stage.name_or_default();
        scope.check_literal("the name of an API's own stage", &name.to_string());
        let id = format!("DeploymentStage.{}", name.as_literal().unwrap_or_default());
        let stage = scope.part(id, stage.serving(&deployment));
        scope.part("Endpoint", Output::new(stage.url()).export_name(self.url_export_name.clone()));
        api.stage.replace(Some(stage));
    }
}

impl Construct for RestApi {
    type Ref = RestApiRef;

    fn build(self, scope: &Scope) -> RestApiRef {
        let name = self.name.clone().unwrap_or_else(|| scope.node().id().into());
        let resource = cfn::RestApi::new()
            .name(&name)
            .description(self.description.clone())
            .endpoint_configuration(self.endpoint(scope))
            .maybe(self.definition.clone(), |api, definition| definition.apply(api, scope));
        let resource = scope.part("Resource", self.properties.apply(resource, scope));
        let mut api = Api::new(scope, resource.reference());
        api.account = self.set_up_logging(scope, &resource);
        (api.name, api.resource) = (Some(name), Some((*resource).clone()));
        let api = Rc::new(api);
        self.deploy_to_stage(scope, &api);

        let stage = api.stage.borrow().clone();
        let domain = self.domain.zip(stage).map(|(domain, stage)| {
            let domain = scope.part("CustomDomain", domain);
            domain.add_mapping(&stage, self.base_path.as_deref().unwrap_or_default());
            domain
        });
        if domain.is_none() && self.base_path.is_some() {
            scope.error("`base_path` needs a `domain`");
        }

        let backend = self.function.as_ref().map(Integration::lambda);
        let defaults = self.default_method.unwrap_or_default();
        let defaults = defaults.over(&backend.map(Method::to).unwrap_or_default());
        let root = resource.attr_root_resource_id();
        let root = ResourceRef::root(&api, root, defaults, self.default_cors);
        if self.function.is_some() {
            root.add_proxy(Proxy::new());
        }
        scope.validate(move |scope| {
            if self.definition.is_none() && api.methods.borrow().is_empty() {
                scope.error("a REST API needs a method; call `add_method` on its `root()`");
            }
        });
        RestApiRef { domain, ..RestApiRef::new(root, policies::within(scope, "Policy")) }
    }
}
