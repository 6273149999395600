//! What HTTP APIs and REST APIs have in common.

use std::fmt;
use std::time::Duration;

use crate::author::{Validate, setters};
use crate::iam::Principal;
use crate::lambda::{FunctionRef, Permission};
use crate::properties::named_values;
use crate::{Expr, Scope, pseudo};

pub(crate) const SERVICE: &str = "apigateway.amazonaws.com";
const COMMON_LOG_FORMAT: &str = "$context.identity.sourceIp $context.identity.caller \
    $context.identity.user [$context.requestTime] \"$context.httpMethod $context.resourcePath \
    $context.protocol\" $context.status $context.responseLength $context.requestId";

named_values! {
    /// The method of a request.
    pub enum HttpMethod {
        /// Any of the others.
        Any = "ANY",
        /// `DELETE`.
        Delete = "DELETE",
        /// `GET`.
        Get = "GET",
        /// `HEAD`.
        Head = "HEAD",
        /// `OPTIONS`.
        Options = "OPTIONS",
        /// `PATCH`.
        Patch = "PATCH",
        /// `POST`.
        Post = "POST",
        /// `PUT`.
        Put = "PUT",
    }

    /// The IP address type of an endpoint.
    pub enum IpAddressType {
        /// IPv4 only.
        Ipv4 = "ipv4",
        /// IPv4 and IPv6.
        DualStack = "dualstack",
    }

    /// The minimum version of TLS that a custom domain accepts.
    pub enum SecurityPolicy {
        /// TLS 1.0, which only REST APIs offer.
        Tls10 = "TLS_1_0",
        /// TLS 1.2.
        Tls12 = "TLS_1_2",
    }
}

impl fmt::Display for HttpMethod {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Expr::<String>::from(*self), f)
    }
}

impl HttpMethod {
    /// As ARNs and the CORS rules of HTTP APIs spell it.
    pub(crate) fn or_star(self) -> String {
        if self == Self::Any { "*".into() } else { self.to_string() }
    }
}

/// The CORS settings of an API.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Cors {
    pub(crate) origins: Vec<Expr<String>>,
    pub(crate) methods: Option<Vec<HttpMethod>>,
    pub(crate) headers: Option<Expr<Vec<String>>>,
    pub(crate) exposed_headers: Option<Expr<Vec<String>>>,
    pub(crate) credentials: Option<bool>,
    pub(crate) status: Option<u32>,
    max_age: Option<Duration>,
    disable_cache: Option<bool>,
}

impl Cors {
    /// For pages of these origins, such as `https://example.com`, or of `*`.
    pub fn new<O: Into<Expr<String>>>(origins: impl IntoIterator<Item = O>) -> Self {
        Self { origins: origins.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    setters! {
        /// The methods that they may use. A REST API allows all by default.
        methods: Into<Vec<HttpMethod>>;
        /// The headers that they may send. By default a REST API allows `Content-Type`,
        /// `Authorization`, `X-Api-Key` and those of a signed request.
        headers: Into<Expr<Vec<String>>>;
        /// The headers of the response that they may read.
        exposed_headers: Into<Expr<Vec<String>>>;
        /// Whether they may send cookies.
        credentials: bool;
        /// How long a browser keeps these rules.
        max_age: Duration;
        /// Whether a browser must ask again before each request.
        disable_cache: bool;
        /// The status of the response to a preflight request; 204 by default. For REST APIs only.
        status: u32;
    }

    pub(crate) fn allows_any_origin(&self) -> bool {
        self.origins.iter().any(|origin| origin.as_literal() == Some("*"))
    }

    pub(crate) fn max_age_seconds(&self, scope: &Scope, most: u32) -> Option<i64> {
        let seconds = self.max_age.map(|age| scope.seconds("the maximum age", age, 0..=most));
        if self.disable_cache != Some(true) {
            return seconds.map(i64::from);
        }
        if seconds.is_some() {
            scope.error("call either `max_age` or `disable_cache`, not both");
        }
        Some(-1)
    }
}

/// The ARN for calls of an API, where `call` is like `prod/GET/orders`.
pub(crate) fn execute_arn(scope: &Scope, api_id: &Expr<String>, call: &str) -> Expr<String> {
    scope.arn_of("execute-api", format!("{api_id}/{call}"))
}

/// The address of an API, without a stage.
pub(crate) fn origin(scope: &Scope, api_id: &Expr<String>) -> String {
    format!("https://{api_id}.execute-api.{}.{}", scope.region(), pseudo::url_suffix())
}

pub(crate) fn check_path(scope: &Scope, path: &Expr<String>) {
    if path.as_literal().is_some_and(|path| !path.starts_with('/')) {
        scope.error(format!("the path {path:?} must start with `/`"));
    }
}

pub(crate) fn grant_execute(scope: &Scope, grantee: &Principal, arn: Expr<String>) {
    if !grantee.allow(&["execute-api:Invoke"], [arn]) {
        scope.error("only a role, a user, a group or a function can be granted calls of an API");
    }
}

/// Lets API Gateway call a function on behalf of `source`.
pub(crate) fn permit(function: &FunctionRef, scope: &Scope, id: &str, source: Expr<String>) {
    function.add_permission_in(scope, id, Permission::service(SERVICE).source_arn(source));
}

/// The id of the one permission that covers every call from an API to a function.
pub(crate) fn api_wide_permission(function: &FunctionRef, api: &Scope) -> String {
    format!("ApiPermission.ApiScoped.{}.{}", function.unique_id(), api.unique_id())
}

/// What follows `lambda:` in the ARN by which API Gateway calls a function.
pub(crate) fn invocation_path(function: &FunctionRef) -> String {
    format!("path/2015-03-31/functions/{}/invocations", function.arn())
}

pub(crate) fn timeout_millis(scope: &Scope, timeout: Duration, most: u32) -> u32 {
    let millis = timeout.as_millis().try_into().unwrap_or(u32::MAX);
    scope.within("the timeout in milliseconds", millis, 50..=most)
}

/// The format of a stage's access log, if it has one.
pub(crate) fn log_format(
    scope: &Scope,
    has_log: bool,
    format: Option<Expr<String>>,
) -> Option<Expr<String>> {
    if format.is_some() && !has_log {
        scope.error("`access_log_format` needs an `access_log`");
    }
    let ids = ["$context.requestId", "$context.extendedRequestId"];
    let text = format.as_ref().and_then(Expr::as_literal);
    if text.is_some_and(|text| !ids.iter().any(|id| text.contains(id))) {
        scope.error(format!("the access log's format must hold {} or {}", ids[0], ids[1]));
    }
    has_log.then(|| format.unwrap_or_else(|| COMMON_LOG_FORMAT.into()))
}

/// The value, or else a stand-in and this report.
pub(crate) fn known(scope: &Scope, value: Option<Expr<String>>, why: &str) -> Expr<String> {
    value.unwrap_or_else(|| {
        scope.error(why);
        "unknown".into()
    })
}
