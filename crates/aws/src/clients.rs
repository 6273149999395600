//! The clients for one environment and one set of credentials.

use std::fmt;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use http::Method;
use percent_encoding::{AsciiSet, utf8_percent_encode};
use serde_json::Value;

use crate::credentials::Session;
use crate::environment::account_of;
use crate::network::Network;
use crate::service::Protocol;
use crate::signed::{RESERVED, Request, Response, encode};
use crate::{AwsError, Environment, Service, Xml};

/// A Lambda function may run for fifteen minutes.
const LONGEST_INVOCATION: Duration = Duration::from_secs(16 * 60);

const RESERVED_IN_KEY: &AsciiSet = &RESERVED.remove(b'/');

/// Calls AWS in one environment. Cheap to clone; credentials renew themselves; every call is
/// retried when throttled, after a server error and after a lost connection.
#[derive(Clone)]
pub struct Clients(Arc<Inner>);

struct Inner {
    network: Arc<Network>,
    environment: Environment,
    session: Session,
    role: Option<String>,
    cloudformation: OnceLock<aws_sdk_cloudformation::Client>,
    s3: OnceLock<aws_sdk_s3::Client>,
}

impl Clients {
    pub(crate) fn new(
        network: Arc<Network>,
        environment: Environment,
        session: Session,
        role: Option<String>,
    ) -> Self {
        let (cloudformation, s3) = Default::default();
        Self(Arc::new(Inner { network, environment, session, role, cloudformation, s3 }))
    }

    pub fn environment(&self) -> &Environment {
        &self.0.environment
    }

    /// False when no role was asked for, or when the user's own credentials stand in for it.
    pub fn role_assumed(&self) -> bool {
        self.0.role.is_some()
    }

    /// The account that the credentials belong to. A role may be in another than the environment's.
    pub fn account(&self) -> &str {
        self.0.role.as_deref().and_then(account_of).unwrap_or(&self.0.environment.account)
    }

    pub fn cloudformation(&self) -> &aws_sdk_cloudformation::Client {
        let Inner { network, environment, session, cloudformation, .. } = &*self.0;
        cloudformation.get_or_init(|| network.cloudformation(environment, session))
    }

    /// Spaces out all CloudFormation calls in this environment, as the first throttled one would.
    pub fn limit_rate(&self) {
        self.0.network.limiter(&self.0.environment).engage();
    }

    pub fn s3(&self) -> &aws_sdk_s3::Client {
        let Inner { network, environment, session, s3, .. } = &*self.0;
        s3.get_or_init(|| network.s3(&environment.region, session))
    }

    /// The URL by which CloudFormation can read an object. `AWS_ENDPOINT_URL_S3` plays no part, as
    /// it may name a VPC endpoint, which only we can reach.
    pub fn s3_url(&self, bucket: &str, key: &str) -> String {
        let Inner { network, environment, .. } = &*self.0;
        let endpoint =
            (network.config.endpoint_url_from("AWS_ENDPOINT_URL_S3_FOR_CLOUDFORMATION", "s3"))
                .unwrap_or_else(|| {
                    format!("https://s3.{}.{}", environment.region, environment.url_suffix())
                });
        let key = utf8_percent_encode(key, RESERVED_IN_KEY);
        format!("{}/{bucket}/{key}", endpoint.trim_end_matches('/'))
    }

    /// Calls an operation of a JSON service, such as SSM's `GetParameter`.
    pub async fn json(
        &self,
        service: Service,
        operation: &str,
        input: Value,
    ) -> Result<Value, AwsError> {
        let Protocol::Json { version, target } = service.model().protocol else {
            return Err(AwsError::configuration(format!("{service:?} is not a JSON service")));
        };
        let mut request = Request::new(service, Method::POST, "/")
            .with_body(format!("application/x-amz-json-{version}"), input.to_string());
        request.headers.push(("x-amz-target", format!("{target}.{operation}")));
        self.send(request).await?.json()
    }

    /// Calls an action of a query service, such as IAM's `GetPolicy`. The answer is the root
    /// element, so paths in it start like `GetPolicyResult/Policy`.
    pub async fn query(
        &self,
        service: Service,
        action: &str,
        parameters: &[(impl AsRef<str>, impl AsRef<str>)],
    ) -> Result<Xml, AwsError> {
        let Protocol::Query { version } = service.model().protocol else {
            return Err(AwsError::configuration(format!("{service:?} is not a query service")));
        };
        let mut form = format!("Action={action}&Version={version}");
        for (name, value) in parameters {
            form += &format!("&{}={}", encode(name.as_ref()), encode(value.as_ref()));
        }
        let request = Request::new(service, Method::POST, "/")
            .with_body("application/x-www-form-urlencoded; charset=utf-8", form);
        self.send(request).await?.xml()
    }

    /// Calls a REST service. Names in `path`, which may end in a query string, go through
    /// [`encode`] first.
    pub async fn rest(
        &self,
        service: Service,
        method: Method,
        path: &str,
        body: Option<Value>,
    ) -> Result<Response, AwsError> {
        let mut request = Request::new(service, method, path);
        if let Some(body) = body {
            request = request.with_body("application/json", body.to_string());
        }
        self.send(request).await
    }

    /// Runs a Lambda function, at most once, and gives its result and the last 4 KB that it logged.
    /// If the function itself fails, the error's code is `FunctionError`.
    pub async fn invoke_with_log(
        &self,
        function: &str,
        event: &Value,
    ) -> (Result<Value, AwsError>, String) {
        let path = format!("/2015-03-31/functions/{}/invocations", encode(function));
        let mut request = Request::new(Service::Lambda, Method::POST, &path)
            .with_body("application/json", event.to_string());
        request.headers.push(("x-amz-log-type", "Tail".to_owned()));
        request.runs_for = Some(LONGEST_INVOCATION);
        let response = match self.send(request).await {
            Ok(response) => response,
            Err(error) => return (Err(error), String::new()),
        };
        let log = BASE64_STANDARD.decode(response.header("x-amz-log-result").unwrap_or_default());
        let log = String::from_utf8_lossy(&log.unwrap_or_default()).into_owned();
        if response.header("x-amz-function-error").is_none() {
            return (response.json(), log);
        }
        let failure = response.json().unwrap_or_default();
        let whole = String::from_utf8_lossy(response.bytes());
        let message = failure["errorMessage"].as_str().unwrap_or(&whole);
        (Err(AwsError::service(200, "FunctionError", message)), log)
    }

    /// Like [`Self::invoke_with_log`], without the log.
    pub async fn invoke(&self, function: &str, event: &Value) -> Result<Value, AwsError> {
        self.invoke_with_log(function, event).await.0
    }

    async fn send(&self, request: Request) -> Result<Response, AwsError> {
        Box::pin(request.send(&self.0.network, &self.0.session, &self.0.environment.region)).await
    }
}

impl fmt::Debug for Clients {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Clients").field(&self.0.environment).field(&self.0.role).finish()
    }
}
