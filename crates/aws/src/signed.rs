//! Signed requests to the services that have no SDK crate here.
//!
//! An SDK crate costs from seconds to minutes of every build, for the sake of one or two calls.

use std::sync::atomic::Ordering;
use std::time::{Duration, SystemTime};

use aws_credential_types::Credentials;
use aws_sigv4::http_request::{SignableBody, SignableRequest, SigningSettings, sign};
use aws_sigv4::sign::v4::SigningParams;
use aws_smithy_runtime_api::box_error::BoxError;
use aws_smithy_runtime_api::client::orchestrator::{HttpRequest, HttpResponse};
use aws_smithy_types::DateTime;
use aws_smithy_types::body::SdkBody;
use aws_smithy_types::date_time::Format;
use bytes::Bytes;
use http::Method;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

use crate::credentials::Session;
use crate::network::{Network, USER_AGENT};
use crate::{AwsError, ErrorKind, Service, Xml};

/// AWS refuses a signature whose time is five minutes out.
const TOLERATED_SKEW_SECONDS: i64 = 240;

pub(crate) const RESERVED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// Escapes text for one segment of a path, or one value of a query string.
pub fn encode(text: &str) -> String {
    utf8_percent_encode(text, RESERVED).to_string()
}

pub(crate) struct Request {
    pub service: Service,
    pub method: Method,
    /// Escaped already, with any query string.
    pub path: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: Bytes,
    /// Set for a call that runs the user's code: it may be silent this long, and is repeated only
    /// when it surely did not run.
    pub runs_for: Option<Duration>,
}

impl Request {
    pub fn new(service: Service, method: Method, path: &str) -> Self {
        let path = path.to_owned();
        Self { service, method, path, headers: Vec::new(), body: Bytes::new(), runs_for: None }
    }

    pub fn with_body(mut self, content_type: impl Into<String>, body: String) -> Self {
        self.headers.push(("content-type", content_type.into()));
        self.body = body.into();
        self
    }

    pub async fn send(
        &self,
        network: &Network,
        session: &Session,
        region: &str,
    ) -> Result<Response, AwsError> {
        let endpoint = network.config.endpoint_url(self.service.model().id).unwrap_or_else(|| {
            format!("https://{}", self.service.host(region, network.config.variant()))
        });
        let mut transport = network.transport.for_caller(Some(session));
        if let Some(silence) = self.runs_for {
            transport = transport.with_silence(silence);
        }
        let mut failures = 0;
        loop {
            let offset = network.clock_offset.load(Ordering::Relaxed);
            let request = self
                .signed(&endpoint, region, session.credentials().await?, now_plus(offset))
                .map_err(|error| AwsError::from_chain(ErrorKind::Configuration, &*error))?;
            let mut clock_corrected = false;
            let error = match transport.send(request).await.map(Response) {
                Ok(response) if response.0.status().is_success() => return Ok(response),
                Ok(response) => {
                    let seen = response.clock_offset().unwrap_or(offset);
                    clock_corrected = (seen - offset).abs() > TOLERATED_SKEW_SECONDS;
                    if clock_corrected {
                        network.clock_offset.store(seen, Ordering::Relaxed);
                    }
                    error_in(&response.0)
                }
                Err(error) => error,
            };
            let repeatable =
                if self.runs_for.is_some() { error.is_throttled() } else { error.is_transient() };
            failures += 1;
            if failures >= network.retry.attempts || !(repeatable || clock_corrected) {
                return Err(error);
            }
            tokio::time::sleep(network.retry.delay(failures)).await;
        }
    }

    fn signed(
        &self,
        endpoint: &str,
        region: &str,
        credentials: Credentials,
        time: SystemTime,
    ) -> Result<HttpRequest, BoxError> {
        let url = format!("{endpoint}{}", self.path);
        let identity = credentials.into();
        let parameters = SigningParams::builder()
            .identity(&identity)
            .region(self.service.signing_region(region))
            .name(self.service.model().name)
            .time(time)
            .settings(SigningSettings::default())
            .build()?;
        let headers = || self.headers.iter().map(|(name, value)| (*name, value.as_str()));
        let body = SignableBody::Bytes(&self.body);
        let signable = SignableRequest::new(self.method.as_str(), &url, headers(), body)?;
        let (signature, _) = sign(signable, &parameters.into())?.into_parts();

        let mut request = http::Request::builder().method(&self.method).uri(&url);
        for (name, value) in headers() {
            request = request.header(name, value);
        }
        for (name, value) in signature.headers() {
            request = request.header(name, value);
        }
        let request = request.header("user-agent", USER_AGENT);
        Ok(request.body(SdkBody::from(self.body.clone()))?.try_into()?)
    }
}

fn now_plus(seconds: i64) -> SystemTime {
    let (now, shift) = (SystemTime::now(), Duration::from_secs(seconds.unsigned_abs()));
    if seconds < 0 { now - shift } else { now + shift }
}

/// A REST service's answer.
#[derive(Debug)]
pub struct Response(HttpResponse);

impl Response {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.0.headers().get(name)
    }

    pub fn bytes(&self) -> &[u8] {
        self.0.body().bytes().unwrap_or_default()
    }

    /// The body as JSON; `null` when there is none.
    pub fn json(&self) -> Result<Value, AwsError> {
        match self.bytes() {
            [] => Ok(Value::Null),
            bytes => serde_json::from_slice(bytes).map_err(AwsError::malformed),
        }
    }

    pub fn xml(&self) -> Result<Xml, AwsError> {
        Xml::parse(self.bytes())
    }

    fn clock_offset(&self) -> Option<i64> {
        let theirs = DateTime::from_str(self.header("date")?, Format::HttpDate).ok()?;
        Some(theirs.secs() - DateTime::from(SystemTime::now()).secs())
    }
}

/// Reads an error in any of the protocols' shapes.
pub(crate) fn error_in(response: &HttpResponse) -> AwsError {
    let (status, bytes) = (response.status().as_u16(), response.body().bytes().unwrap_or_default());
    if let Ok(xml) = Xml::parse(bytes) {
        let error = xml.find("Error").or(xml.find("Errors/Error")).unwrap_or(&xml);
        let field = |name| error.text(name).unwrap_or_default();
        return AwsError::service(status, field("Code"), field("Message"));
    }
    let body: Value = serde_json::from_slice(bytes).unwrap_or_default();
    let field = |names: [&str; 2]| names.iter().find_map(|&name| body[name].as_str());
    let code = response.headers().get("x-amzn-errortype").or(field(["__type", "code"]));
    // The full form is `namespace#Code:documentation`.
    let code = code.and_then(|code| code.split(':').next()?.rsplit('#').next());
    let message = field(["message", "Message"]);
    AwsError::service(status, code.unwrap_or_default(), message.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn signature(request: &Request) -> String {
        let host = request.service.host("eu-west-1", Default::default());
        let keys = Credentials::new("AKIDEXAMPLE", "secret", Some("token".into()), None, "test");
        let new_year_2026 = SystemTime::UNIX_EPOCH + Duration::from_secs(1_767_225_600);
        let signed = request.signed(&format!("https://{host}"), "eu-west-1", keys, new_year_2026);
        let header = signed.unwrap().headers().get("authorization").unwrap().to_owned();
        header.rsplit('=').next().unwrap().to_owned()
    }

    /// The expected values come from botocore's `SigV4Auth`, given the same requests.
    #[test]
    fn signatures_are_botocores() {
        let body = Request::new(Service::Ssm, Method::POST, "/")
            .with_body("application/x-amz-json-1.1", r#"{"Name":"/設定"}"#.to_owned());
        assert_eq!(
            signature(&body),
            "3499cf3181c23b83156fe404af3acc364247e4d83ad64d51293e51671e39172f"
        );
        let query =
            format!("/2013-04-01/hostedzonesbyname?hostedzoneid=Z1&dnsname={}", encode("*.a b"));
        assert_eq!(
            signature(&Request::new(Service::Route53, Method::GET, &query)),
            "f58f0284ffc294153acb03d5450916465b36cda018877900d6dd4460191f46a3"
        );
        let path = format!("/2015-03-31/functions/{}/configuration", encode("arn:aws:f"));
        assert_eq!(
            signature(&Request::new(Service::Lambda, Method::GET, &path)),
            "072d3e9574f369624c479b6260beae8494d1c3a9a786566a592b892b88c6bbaf"
        );
    }
}
