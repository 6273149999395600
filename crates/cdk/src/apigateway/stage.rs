//! Stages.

use std::time::Duration;

use super::handle::Api;
use super::{DeploymentRef, HttpMethod, RestApiRef};
use crate::author::{Validate, handles, setters};
use crate::cfn::apigateway::{self as cfn, stage};
use crate::gateway::{check_path, known, log_format, origin};
use crate::logs::LogGroupRef;
use crate::properties::{Properties, named_values, properties, unless_empty};
use crate::{Construct, Existing, Expr, Scope};

const BARE_LOG_ARN: &str = "@aws-cdk/aws-apigateway:logGroupDestinationArnWithoutWildcard";
const CACHE_SIZES: [f64; 8] = [0.5, 1.6, 6.1, 13.5, 28.4, 58.2, 118.0, 237.0];

named_values! {
    /// What API Gateway logs about how it handles requests.
    pub enum LoggingLevel {
        /// Nothing.
        Off = "OFF",
        /// Errors.
        Error = "ERROR",
        /// Every step.
        Info = "INFO",
    }
}

/// How a stage logs, throttles and caches calls of some or all methods.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct MethodSettings {
    properties: Properties<stage::MethodSetting>,
    cache: Option<bool>,
}

impl MethodSettings {
    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    properties! {
        /// What is logged. The region needs a [`cloudwatch_role`](super::RestApi::cloudwatch_role).
        logging: LoggingLevel => logging_level;
        /// Whether whole requests and responses are logged, secrets included.
        log_data: bool => data_trace_enabled;
        /// Whether CloudWatch gets metrics for each method.
        metrics: bool => metrics_enabled;
        /// The steady-state throttling limit, in requests per second.
        rate_limit: f64 => throttling_rate_limit;
        /// The throttling burst limit, in requests.
        burst_limit: u32 => throttling_burst_limit;
        /// How long a response is cached: five minutes by default, and an hour at most.
        cache_time: Duration => cache_ttl_in_seconds,
            |scope| scope.seconds("the time in the cache", cache_time, 0..=3_600);
        /// Whether cached responses are encrypted.
        encrypt_cache: bool => cache_data_encrypted;
    }

    setters! {
        /// Whether responses are cached. This gives the stage a cache, which is paid by the hour.
        cache: bool;
    }

    fn describe(&self, scope: &Scope, verb: &str, path: &str) -> stage::MethodSetting {
        let setting = stage::MethodSetting::new().http_method(verb).resource_path(path);
        self.properties.apply(setting.data_trace_enabled(false).caching_enabled(self.cache), scope)
    }
}

/// A stage of a REST API.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct RestStage {
    pub(super) deployment: Option<DeploymentRef>,
    pub(super) description: Option<Expr<String>>,
    properties: Properties<cfn::Stage>,
    name: Option<Expr<String>>,
    variables: Vec<(String, Expr<String>)>,
    all_methods: Option<MethodSettings>,
    methods: Vec<(HttpMethod, String, MethodSettings)>,
    cache_gb: Option<f64>,
    access_log: Option<LogGroupRef>,
    access_log_format: Option<Expr<String>>,
}

impl RestStage {
    /// An [`access_log_format`](Self::access_log_format) that writes the usual fields as JSON.
    pub const JSON_LOG_FORMAT: &str = concat!(
        r#"{"requestId":"$context.requestId","ip":"$context.identity.sourceIp","#,
        r#""user":"$context.identity.user","caller":"$context.identity.caller","#,
        r#""requestTime":"$context.requestTime","httpMethod":"$context.httpMethod","#,
        r#""resourcePath":"$context.resourcePath","status":"$context.status","#,
        r#""protocol":"$context.protocol","responseLength":"$context.responseLength"}"#,
    );

    /// The settings of an API's own stage, for [`RestApi::stage`](super::RestApi::stage).
    pub fn new() -> Self {
        Self::default()
    }

    /// A further stage, which serves this deployment. An API's methods may call their functions
    /// only from the API's own stage, unless it has none or `permission_per_method` is false.
    pub fn of(deployment: &DeploymentRef) -> Self {
        Self::new().serving(deployment)
    }

    /// The stage of this API with this name, which exists outside the app.
    pub fn existing(api: &RestApiRef, name: impl Into<Expr<String>>) -> Existing<RestStageRef> {
        let (api, name) = (api.root.api.clone(), name.into());
        Existing::new(move |scope| RestStageRef::new(scope, &api, name.clone()))
    }

    properties! {
        /// Whether X-Ray traces its requests.
        tracing: bool => tracing_enabled;
        /// The certificate that it shows to backends, by its id in API Gateway.
        client_certificate_id: Into<Expr<String>> => client_certificate_id;
        /// The version of the API's documentation that belongs to it.
        documentation_version: Into<Expr<String>> => documentation_version;
    }

    setters! {
        /// Its name, which starts the path of its URL; `prod` by default.
        name: Into<Expr<String>>;
        /// Its description.
        description: Into<Expr<String>>;
        /// The settings of every method.
        all_methods: MethodSettings;
        /// Gives it a cache cluster of this size in GB: 0.5, 1.6, 6.1, 13.5, 28.4, 58.2, 118 or
        /// 237.
        cache_gb: f64;
        /// Logs each request to this group. The region needs a
        /// [`cloudwatch_role`](super::RestApi::cloudwatch_role).
        access_log: Handle<LogGroupRef>;
        /// A line of that log, with `$context` variables; the Common Log Format by default.
        access_log_format: Into<Expr<String>>;
    }

    /// The settings of one method of the resource with this path, such as `/orders/{id}`.
    pub fn method(mut self, verb: HttpMethod, path: &str, settings: MethodSettings) -> Self {
        self.methods.push((verb, path.into(), settings));
        self
    }

    /// Sets a stage variable.
    pub fn variable(mut self, name: &str, value: impl Into<Expr<String>>) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    pub(super) fn serving(self, deployment: &DeploymentRef) -> Self {
        Self { deployment: Some(deployment.clone()), ..self }
    }

    pub(super) fn name_or_default(&self) -> Expr<String> {
        self.name.clone().unwrap_or_else(|| "prod".into())
    }

    fn method_settings(&self, scope: &Scope) -> Option<Vec<stage::MethodSetting>> {
        let of_all = self.all_methods.iter().map(|settings| settings.describe(scope, "*", "/*"));
        let of_each = self.methods.iter().map(|(verb, path, settings)| {
            check_path(scope, &path.into());
            let escaped = if path == "/" { String::new() } else { path.replace('/', "~1") };
            settings.describe(scope, &verb.to_string(), &format!("/{escaped}"))
        });
        unless_empty(of_all.chain(of_each))
    }

    fn cache_size(&self, scope: &Scope) -> Option<String> {
        let mut settings = self.all_methods.iter().chain(self.methods.iter().map(|each| &each.2));
        let least = settings.any(|settings| settings.cache == Some(true)).then_some(0.5);
        let size = self.cache_gb.or(least)?;
        if !CACHE_SIZES.contains(&size) {
            scope.error(format!("the size of a cache is one of {CACHE_SIZES:?}, not {size}"));
        }
        Some(size.to_string())
    }

    fn log(&self, scope: &Scope) -> Option<stage::AccessLogSetting> {
        let format = log_format(scope, self.access_log.is_some(), self.access_log_format.clone());
        let group = self.access_log.as_ref()?;
        let arn = if scope.flag(BARE_LOG_ARN) { group.bare_arn() } else { group.arn() };
        Some(stage::AccessLogSetting::new().destination_arn(arn).format(format))
    }
}

impl Construct for RestStage {
    type Ref = RestStageRef;

    fn build(self, scope: &Scope) -> RestStageRef {
        let Some(deployment) = &self.deployment else {
            scope.error("a stage that you add needs a deployment; start with `RestStage::of`");
            return RestStageRef::new(scope, &Api::new(scope, "unknown".into()), "unknown".into());
        };
        scope.check_name(self.name.as_ref(), 1..=128, "_-");
        let cache = self.cache_size(scope);
        let resource = cfn::Stage::new(&deployment.api.id)
            .deployment_id(deployment.id())
            .stage_name(self.name_or_default())
            .description(self.description.clone())
            .access_log_setting(self.log(scope))
            .cache_cluster_enabled(cache.as_ref().map(|_| true))
            .cache_cluster_size(cache)
            .method_settings(self.method_settings(scope))
            .variables(unless_empty(self.variables.clone()));
        let resource = scope.part("Resource", self.properties.apply(resource, scope));
        deployment.api.account.iter().for_each(|account| scope.depends_on(account));
        RestStageRef::new(scope, &deployment.api, resource.reference())
    }
}

/// A handle to a stage of a REST API.
#[derive(Clone, Debug)]
pub struct RestStageRef {
    scope: Scope,
    name: Expr<String>,
    pub(super) api: Scope,
    pub(super) api_id: Expr<String>,
    api_name: Option<Expr<String>>,
}

handles!(RestStageRef);

impl RestStageRef {
    pub(super) fn new(scope: &Scope, api: &Api, name: Expr<String>) -> Self {
        let (api_id, api_name) = (api.id.clone(), api.name.clone());
        Self { scope: scope.clone(), name, api: api.scope.clone(), api_id, api_name }
    }

    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// The name of its API. It is an error if that is an existing one.
    pub fn api_name(&self) -> Expr<String> {
        name_of(self, self.api_name.as_ref())
    }

    /// Its URL at API Gateway's own domain, which ends in `/`.
    pub fn url(&self) -> Expr<String> {
        format!("{}/{}/", origin(self, &self.api_id), self.name).into()
    }

    /// Its ARN as a resource of API Gateway, which AWS WAF takes.
    pub fn arn(&self) -> Expr<String> {
        let (partition, region, api) = (self.partition(), self.region(), &self.api_id);
        format!("arn:{partition}:apigateway:{region}::/restapis/{api}/stages/{}", self.name).into()
    }
}

pub(super) fn name_of(scope: &Scope, name: Option<&Expr<String>>) -> Expr<String> {
    known(scope, name.cloned(), "the name of an existing API, which its metrics need, is not known")
}
