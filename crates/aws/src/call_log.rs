//! One line of the log for each attempt at a call.
//!
//! Bodies, headers, query strings and error messages can all hold secrets, so a line is built from
//! a few named parts and quotes nothing else.

use std::time::Instant;

use aws_smithy_runtime_api::client::orchestrator::{HttpRequest, HttpResponse};
use percent_encoding::percent_decode;

use crate::AwsError;
use crate::signed::error_in;

/// The parameters of query services that say what a call is about.
const SUBJECTS: [&str; 2] = ["StackName", "RoleArn"];

const REQUEST_ID_HEADERS: [&str; 2] = ["x-amzn-requestid", "x-amz-request-id"];

pub(crate) struct Call {
    description: String,
    started: Instant,
}

impl Call {
    /// `None` when calls are not being logged. `caller` is whose credentials signed the request.
    pub fn begin(request: &HttpRequest, caller: &str) -> Option<Self> {
        if !tracing::enabled!(tracing::Level::TRACE) {
            return None;
        }
        let host = host(request);
        let description = match signed_for(request) {
            Some((region, service)) => {
                format!("{service} {} in {region} at {host}, as {caller}", action(request))
            }
            None if form_value(request, "Action").is_some() => {
                format!("{} at {host}, unsigned", action(request))
            }
            // The path of a container's credentials is itself a secret.
            None => format!("{} at {host}, unsigned", request.method()),
        };
        Some(Self { description, started: Instant::now() })
    }

    pub fn end(self, outcome: &Result<HttpResponse, AwsError>) {
        let (call, time) = (self.description, self.started.elapsed().as_millis());
        match outcome {
            Ok(response) => {
                let mut status = response.status().as_u16().to_string();
                if !response.status().is_success() {
                    status = format!("{status} {}", error_in(response).code()).trim_end().into();
                }
                let id = request_id(response).unwrap_or("none");
                tracing::trace!("{call}: status {status} in {time} ms, request id {id}");
            }
            Err(error) => tracing::trace!("{call}: failed in {time} ms, {error}"),
        }
    }
}

/// The host and port, without a user's name and password.
pub(crate) fn host(request: &HttpRequest) -> &str {
    let authority = request.uri().split(['/', '?']).nth(2).unwrap_or_default();
    authority.rsplit('@').next().unwrap_or_default()
}

/// The region and the service in the signature's scope, `key/date/region/service/aws4_request`.
fn signed_for(request: &HttpRequest) -> Option<(&str, &str)> {
    let (scope, _) = request.headers().get("authorization")?.split_once("/aws4_request")?;
    let mut parts = scope.rsplit('/');
    let service = parts.next()?;
    Some((parts.next()?, service))
}

fn action(request: &HttpRequest) -> String {
    if let Some(target) = request.headers().get("x-amz-target") {
        return target.rsplit('.').next().unwrap_or(target).to_owned();
    }
    if let Some(action) = form_value(request, "Action") {
        let subject = SUBJECTS.iter().find_map(|name| form_value(request, name));
        return subject.map_or(action.clone(), |subject| format!("{action} {subject}"));
    }
    let without_query = request.uri().split('?').next().unwrap_or_default();
    let path = without_query.splitn(4, '/').nth(3).unwrap_or_default();
    format!("{} /{path}", s3_action(request).unwrap_or(request.method()))
}

/// S3 has no header for the action. The SDK names most in `x-id`, and the query implies the rest.
pub(crate) fn s3_action(request: &HttpRequest) -> Option<&str> {
    signed_for(request).filter(|(_, service)| *service == "s3")?;
    let (_, query) = request.uri().split_once('?')?;
    let pairs = || query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    let named = pairs().find_map(|(name, value)| (name == "x-id").then_some(value));
    named.or_else(|| {
        pairs().find_map(|(name, _)| match (request.method(), name) {
            ("GET", "list-type") => Some("ListObjectsV2"),
            ("GET", "location") => Some("GetBucketLocation"),
            ("GET", "encryption") => Some("GetBucketEncryption"),
            ("GET", "tagging") => Some("GetObjectTagging"),
            ("PUT", "tagging") => Some("PutObjectTagging"),
            ("POST", "delete") => Some("DeleteObjects"),
            ("POST", "uploads") => Some("CreateMultipartUpload"),
            ("POST", "uploadId") => Some("CompleteMultipartUpload"),
            _ => None,
        })
    })
}

fn form_value(request: &HttpRequest, name: &str) -> Option<String> {
    request.headers().get("content-type").filter(|kind| kind.contains("form-urlencoded"))?;
    let mut pairs = request.body().bytes()?.split(|byte| *byte == b'&');
    let value = pairs.find_map(|pair| pair.strip_prefix(name.as_bytes())?.strip_prefix(b"="))?;
    Some(percent_decode(value).decode_utf8_lossy().into_owned())
}

fn request_id(response: &HttpResponse) -> Option<&str> {
    REQUEST_ID_HEADERS.iter().find_map(|name| response.headers().get(*name)).or_else(|| {
        let body = str::from_utf8(response.body().bytes()?).ok()?;
        body.rsplit_once("<RequestId>")?.1.split('<').next()
    })
}
