//! Stages.

use super::{ApiMapping, DomainNameRef, HttpApiRef};
use crate::author::{handles, setters};
use crate::cfn::apigatewayv2::{self as cfn, stage};
use crate::gateway::{known, log_format, origin};
use crate::logs::LogGroupRef;
use crate::properties::{Properties, properties};
use crate::{Construct, Existing, Expr, Json, Maybe, Scope};

const DEFAULT: &str = "$default";

/// A stage of an HTTP API. To give the default stage these settings, make the API with
/// `default_stage(false)`, and add one of these to it with `auto_deploy(true)`.
///
/// ```
/// use kumiki_cdk::apigatewayv2::{HttpApi, HttpStage};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let api = stack.add("Api", HttpApi::new().default_stage(false));
/// let stage = HttpStage::new(&api).auto_deploy(true).rate_limit(50.0).burst_limit(100);
/// stack.output("Url", api.add("DefaultStage", stage).url());
///
/// Template::of(&stack).has_count("AWS::ApiGatewayV2::Stage", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct HttpStage {
    api_id: Expr<String>,
    properties: Properties<cfn::Stage>,
    variables: Vec<(String, Expr<String>)>,
    name: Option<Expr<String>>,
    rate_limit: Option<f64>,
    burst_limit: Option<u32>,
    detailed_metrics: Option<bool>,
    access_log: Option<LogGroupRef>,
    access_log_format: Option<Expr<String>>,
    domain: Option<DomainNameRef>,
    base_path: Option<String>,
}

impl HttpStage {
    /// A new stage of this API.
    pub fn new(api: &HttpApiRef) -> Self {
        Self {
            api_id: api.id(),
            properties: Properties::default(),
            variables: Vec::new(),
            name: None,
            rate_limit: None,
            burst_limit: None,
            detailed_metrics: None,
            access_log: None,
            access_log_format: None,
            domain: None,
            base_path: None,
        }
    }

    /// The stage of this API with this name, which exists outside the app.
    pub fn existing(api: &HttpApiRef, name: impl Into<Expr<String>>) -> Existing<HttpStageRef> {
        let stage = Self::new(api).name(name);
        Existing::new(move |scope| stage.handle(scope))
    }

    properties! {
        /// Whether each change of the API is deployed to it. It is not by default.
        auto_deploy: bool => auto_deploy;
        /// Its description.
        description: Into<Expr<String>> => description;
    }

    setters! {
        /// Its name, which starts the path of its URL unless it is `$default`, the default.
        name: Into<Expr<String>>;
        /// The steady-state throttling limit of each route, in requests per second.
        rate_limit: f64;
        /// The throttling burst limit of each route, in requests.
        burst_limit: u32;
        /// Whether CloudWatch gets metrics for each route.
        detailed_metrics: bool;
        /// Logs each request to this group.
        access_log: Handle<LogGroupRef>;
        /// A line of that log, with `$context` variables; the Common Log Format by default.
        access_log_format: Into<Expr<String>>;
        /// Serves it at this domain.
        domain: Handle<DomainNameRef>;
        /// The path below the [`domain`](Self::domain) that it is served at, such as `v1`.
        base_path: Into<String>;
    }

    /// Sets a stage variable.
    pub fn variable(mut self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.variables.extend(value.into().given().map(|value| (name.into(), value)));
        self
    }

    fn handle(&self, scope: &Scope) -> HttpStageRef {
        let name = self.name.clone().unwrap_or_else(|| DEFAULT.into());

        HttpStageRef { scope: scope.clone(), api_id: self.api_id.clone(), name, domain_url: None }
    }
}

impl Construct for HttpStage {
    type Ref = HttpStageRef;

    fn build(self, scope: &Scope) -> HttpStageRef {
        let mut handle = self.handle(scope);
        let log = log_format(scope, self.access_log.is_some(), self.access_log_format);
        let log = log.zip(self.access_log).map(|(format, group)| {
            stage::AccessLogSettings::new().destination_arn(group.arn()).format(format)
        });
        let is_throttled = self.rate_limit.is_some() || self.burst_limit.is_some();
        let routes = stage::RouteSettings::new()
            .throttling_rate_limit(self.rate_limit)
            .throttling_burst_limit(self.burst_limit)
            .detailed_metrics_enabled(self.detailed_metrics);
        let routes = (is_throttled || self.detailed_metrics == Some(true)).then_some(routes);
        let resource = cfn::Stage::new(self.api_id, handle.name())
            .access_log_settings(log)
            .default_route_settings(routes)
            .stage_variables((!self.variables.is_empty()).then(|| Json::object(self.variables)));
        scope.part("Resource", self.properties.apply(resource, scope));

        let path = self.base_path.as_deref();
        if let Some(domain) = &self.domain {
            // aws-cdk-lib's id has JavaScript's word for a path that was not given.
            let id = format!("{}{}", domain.path(), path.unwrap_or("undefined"));
            scope.part(id, ApiMapping::new(domain, &handle).maybe(path, ApiMapping::base_path));
            scope.depends_on(domain);
            let url = format!("https://{}/{}", domain.name(), path.unwrap_or_default());
            handle.domain_url = Some(url.into());
        } else if path.is_some() {
            scope.error("`base_path` needs a `domain`");
        }
        handle
    }
}

/// A handle to a stage of an HTTP API.
#[derive(Clone, Debug)]
pub struct HttpStageRef {
    scope: Scope,
    pub(super) api_id: Expr<String>,
    name: Expr<String>,
    domain_url: Option<Expr<String>>,
}

handles!(HttpStageRef);

impl HttpStageRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its URL at API Gateway's own domain.
    pub fn url(&self) -> Expr<String> {
        let path = if self.name.as_literal() == Some(DEFAULT) { "".into() } else { self.name() };
        format!("{}/{path}", origin(self, &self.api_id)).into()
    }

    /// Its URL at its custom domain.
    pub fn domain_url(&self) -> Expr<String> {
        known(self, self.domain_url.clone(), "this stage was given no `domain`")
    }
}
