//! A request, read as an AWS call.

use std::fmt;
use std::time::Instant;

use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::{Headers, find_header};

/// A request that a [`Server`](crate::Server) or a [`Relay`](crate::Relay) received.
#[derive(Clone)]
pub struct Request {
    pub method: String,
    /// The path and query, as sent.
    pub target: String,
    /// Names are in lower case.
    pub headers: Headers,
    pub body: Vec<u8>,
    /// The operation, such as `DescribeStacks`, `GetParameter` or `PutObject`. For a REST call
    /// that has no name here, the method and path.
    pub action: String,
    /// 1 for the server's first request with this action, 2 for the second, and so on.
    pub nth: usize,
    pub received: Instant,
}

impl Request {
    pub(crate) fn new(method: &str, target: &str, headers: Headers, body: Vec<u8>) -> Self {
        let (method, target) = (method.to_owned(), target.to_owned());
        let (action, received) = (String::new(), Instant::now());
        let mut request = Self { method, target, headers, body, action, nth: 1, received };
        request.action = request.find_action();
        request
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        find_header(&self.headers, name)
    }

    /// The decoded path, without the query.
    pub fn path(&self) -> String {
        let path = self.target.split('?').next().unwrap_or_default();
        percent_decode_str(path).decode_utf8_lossy().into_owned()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    /// The body as JSON, or null if it is something else.
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }

    /// The fields of the query string and of a form body.
    pub fn params(&self) -> Vec<(String, String)> {
        let query = self.target.split_once('?').map_or("", |(_, query)| query);
        let form: &[u8] = if self.is_form() { &self.body } else { &[] };
        let fields = form_urlencoded::parse(query.as_bytes()).into_owned();
        fields.chain(form_urlencoded::parse(form).into_owned()).collect()
    }

    /// One of [`params`](Self::params), such as `StackName`.
    pub fn param(&self, name: &str) -> Option<String> {
        self.params().into_iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    /// The access key id that signed it; empty if it is unsigned.
    pub fn access_key(&self) -> &str {
        self.scope(0)
    }

    /// The region it is signed for.
    pub fn region(&self) -> &str {
        self.scope(2)
    }

    /// The service it is signed for, such as `cloudformation` or `s3`.
    pub fn service(&self) -> &str {
        self.scope(3)
    }

    fn scope(&self, index: usize) -> &str {
        let scope = self.header("authorization").and_then(|value| value.split_once("Credential="));
        scope.and_then(|(_, scope)| scope.split('/').nth(index)).unwrap_or_default()
    }

    pub(super) fn is_form(&self) -> bool {
        self.header("content-type").is_some_and(|kind| kind.contains("x-www-form-urlencoded"))
    }

    fn find_action(&self) -> String {
        if let Some((_, name)) = self.header("x-amz-target").and_then(|t| t.rsplit_once('.')) {
            return name.to_owned();
        }
        let named = match self.service() {
            "s3" => self.s3_action().map(str::to_owned),
            "lambda" => self.lambda_action().map(str::to_owned),
            _ => self.param("Action"),
        };
        named.unwrap_or_else(|| format!("{} {}", self.method, self.path()))
    }

    /// Assumes path-style addressing, which both CLIs use on loopback.
    fn s3_action(&self) -> Option<&'static str> {
        let params = self.params();
        let has = |name: &str| params.iter().any(|(key, _)| key == name);
        let on_object = self.path().trim_matches('/').contains('/');
        Some(match (self.method.as_str(), on_object) {
            ("POST", true) if has("uploads") => "CreateMultipartUpload",
            ("PUT", true) if has("uploadId") => "UploadPart",
            ("POST", true) if has("uploadId") => "CompleteMultipartUpload",
            ("DELETE", true) if has("uploadId") => "AbortMultipartUpload",
            ("GET", true) if has("uploadId") => "ListParts",
            ("GET", true) if has("tagging") => "GetObjectTagging",
            ("PUT", true) if has("tagging") => "PutObjectTagging",
            ("DELETE", true) if has("tagging") => "DeleteObjectTagging",
            ("GET", true) => "GetObject",
            ("HEAD", true) => "HeadObject",
            ("PUT", true) => "PutObject",
            ("DELETE", true) => "DeleteObject",
            ("GET", false) if has("location") => "GetBucketLocation",
            ("GET", false) if has("encryption") => "GetBucketEncryption",
            ("GET", false) if has("uploads") => "ListMultipartUploads",
            ("GET", false) if has("list-type") => "ListObjectsV2",
            ("POST", false) if has("delete") => "DeleteObjects",
            ("HEAD", false) => "HeadBucket",
            _ => return None,
        })
    }

    fn lambda_action(&self) -> Option<&'static str> {
        let path = self.path();
        let parts: Vec<&str> = path.trim_matches('/').split('/').skip(1).collect();
        Some(match (self.method.as_str(), parts.as_slice()) {
            ("GET", ["functions", _]) => "GetFunction",
            ("GET", ["functions", _, "configuration"]) => "GetFunctionConfiguration",
            ("PUT", ["functions", _, "configuration"]) => "UpdateFunctionConfiguration",
            ("PUT", ["functions", _, "code"]) => "UpdateFunctionCode",
            ("PUT", ["functions", _, "aliases", _]) => "UpdateAlias",
            ("POST", ["functions", _, "versions"]) => "PublishVersion",
            ("POST", ["functions", _, "invocations"]) => "Invoke",
            _ => return None,
        })
    }
}

impl fmt::Debug for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = String::from_utf8_lossy(&self.body[..self.body.len().min(300)]);
        write!(f, "{}:{} {} {start:?}", self.service(), self.action, self.target)
    }
}
