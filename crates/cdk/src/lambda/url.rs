//! HTTPS endpoints of functions.

use std::time::Duration;

use super::handle::Kind;
use super::{FunctionRef, Permission};
use crate::author::{Validate, handles, setters};
use crate::cfn::lambda as cfn;
use crate::iam::Principal;
use crate::{Expr, Scope};

/// An HTTPS endpoint that calls a function or an alias. Pass it to [`FunctionRef::add_url`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct FunctionUrl {
    public: Option<bool>,
    streaming: Option<bool>,
    cors: Option<Cors>,
}

impl FunctionUrl {
    /// An endpoint that takes only requests signed with IAM credentials.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// Whether anyone on the internet may call it, with no credentials.
        public: bool;
        /// Whether the response is sent as the function writes it.
        streaming: bool;
        /// Its CORS settings.
        cors: Cors;
    }
}

/// The cross-origin rules of a [`FunctionUrl`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Cors {
    origins: Option<Expr<Vec<String>>>,
    methods: Option<Expr<Vec<String>>>,
    headers: Option<Expr<Vec<String>>>,
    exposed_headers: Option<Expr<Vec<String>>>,
    credentials: Option<bool>,
    max_age: Option<Duration>,
}

impl Cors {
    /// For pages of these origins, such as `https://example.com` or `*`.
    pub fn new(origins: impl Into<Expr<Vec<String>>>) -> Self {
        Self { origins: origins.into().given(), ..Self::default() }
    }

    setters! {
        /// The methods that they may use, such as `GET`; all by default.
        methods: Into<Expr<Vec<String>>>;
        /// The headers that they may send.
        headers: Into<Expr<Vec<String>>>;
        /// The headers of the response that they may read.
        exposed_headers: Into<Expr<Vec<String>>>;
        /// Whether they may send cookies.
        credentials: bool;
        /// How long a browser keeps these rules; a day at most.
        max_age: Duration;
    }

    fn describe(self, scope: &Scope) -> cfn::url::Cors {
        cfn::url::Cors::new()
            .allow_credentials(self.credentials)
            .allow_headers(self.headers)
            .allow_methods(self.methods.unwrap_or_else(|| ["*"].into()))
            .allow_origins(self.origins)
            .expose_headers(self.exposed_headers)
            .max_age(self.max_age.map(|age| scope.seconds("the maximum age", age, 0..=86_400)))
    }
}

/// A handle to a function's URL.
#[derive(Clone, Debug)]
pub struct FunctionUrlRef {
    scope: Scope,
    url: Expr<String>,
    function: FunctionRef,
}

handles!(FunctionUrlRef);

impl FunctionUrlRef {
    /// The address, which ends with `/`.
    pub fn url(&self) -> Expr<String> {
        self.url.clone()
    }

    /// Allows calling it with IAM credentials.
    pub fn grant_invoke(&self, grantee: impl Into<Principal>) {
        self.function.grant_invoke_url(grantee);
    }
}

/// URLs.
impl FunctionRef {
    /// Gives it an HTTPS endpoint. A function or an alias can have one, and a version none.
    #[track_caller]
    pub fn add_url(&self, settings: FunctionUrl) -> FunctionUrlRef {
        let scope = self.group("FunctionUrl");
        let alias = match &self.kind {
            Kind::Alias { name, .. } => Some(name.clone()),
            _ => None,
        };
        if matches!(self.kind, Kind::Version(..)) {
            scope.error("a version cannot have a URL; give it to an alias of the version");
        }
        let is_public = settings.public == Some(true);
        let mode = |streams| if streams { "RESPONSE_STREAM" } else { "BUFFERED" };
        let url =
            cfn::Url::new(if is_public { "NONE" } else { "AWS_IAM" }, self.unqualified().arn())
                .cors(settings.cors.map(|cors| cors.describe(&scope)))
                .invoke_mode(settings.streaming.map(mode))
                .qualifier(alias.clone());
        let url = scope.part("Resource", url);
        if let Some(alias) = alias.and(self.child("Resource")) {
            url.depends_on(&alias);
        }
        if is_public {
            let [of_url, of_function] = Permission::principal("*").for_url("NONE");
            self.add_permission_in(self, "invoke-function-url", of_url);
            self.add_permission_in(self, "invoke-function", of_function);
        }
        FunctionUrlRef { scope, url: url.attr_function_url(), function: self.clone() }
    }
}
