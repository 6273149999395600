//! Replies in AWS's formats.

use std::fmt;

use serde_json::{Value, json};

use super::{Headers, Request, find_header, xml};

/// A reply to send, or one received.
#[derive(Clone)]
pub struct Response {
    pub status: u16,
    /// Names are in lower case. The length is set when the reply is sent.
    pub headers: Headers,
    pub body: Vec<u8>,
}

impl Response {
    pub fn new(status: u16, body: impl Into<Vec<u8>>) -> Self {
        Self { status, headers: Vec::new(), body: body.into() }
    }

    /// A 200 of a JSON service.
    pub fn json(value: &Value) -> Self {
        Self::new(200, value.to_string()).with_header("content-type", "application/x-amz-json-1.1")
    }

    /// A 200 holding an XML document.
    pub fn xml(document: impl Into<String>) -> Self {
        Self::new(200, document.into()).with_header("content-type", "text/xml")
    }

    /// A 200 of a query service, such as CloudFormation or STS. Arrays become `<member>` lists.
    pub fn query(action: &str, result: &Value) -> Self {
        let reply = json!({
            format!("{action}Result"): result,
            "ResponseMetadata": { "RequestId": "scripted" },
        });
        Self::xml(xml::write(&format!("{action}Response"), &reply))
    }

    /// An error, in the format of the service that `request` is for.
    pub fn error(request: &Request, status: u16, code: &str, message: &str) -> Self {
        let error = json!({ "Type": "Sender", "Code": code, "Message": message });
        let reply = match request.service() {
            "s3" => Self::xml(xml::write("Error", &error)),
            "ec2" => Self::xml(xml::write("Response", &json!({ "Errors": { "Error": error } }))),
            service if request.is_form() || service == "route53" => {
                Self::xml(xml::write("ErrorResponse", &json!({ "Error": error })))
            }
            _ => Self::json(&json!({ "__type": code, "message": message }))
                .with_header("x-amzn-errortype", code),
        };
        Self { status, ..reply }
    }

    /// The way that `request`'s service says "slow down".
    pub fn throttled(request: &Request) -> Self {
        match request.service() {
            "s3" => Self::error(request, 503, "SlowDown", "Please reduce your request rate."),
            "ec2" => Self::error(request, 503, "RequestLimitExceeded", "Request limit exceeded."),
            "lambda" => Self::error(request, 429, "TooManyRequestsException", "Rate exceeded"),
            _ if request.is_form() => Self::error(request, 400, "Throttling", "Rate exceeded"),
            _ => Self::error(request, 400, "ThrottlingException", "Rate exceeded"),
        }
    }

    /// Sets a header, replacing any of that name.
    #[must_use]
    pub fn with_header(mut self, name: &str, value: &str) -> Self {
        self.headers.retain(|(key, _)| !key.eq_ignore_ascii_case(name));
        self.headers.push((name.to_ascii_lowercase(), value.to_owned()));
        self
    }

    /// Replaces every `from` in the body.
    #[must_use]
    pub fn replace(self, from: &str, to: &str) -> Self {
        Self { body: self.text().replace(from, to).into_bytes(), ..self }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        find_header(&self.headers, name)
    }

    pub fn is_success(&self) -> bool {
        (200..300).contains(&self.status)
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    /// The body as JSON, or null. XML is converted: `member` and `item` lists and repeated
    /// elements become arrays, all text stays text, and the envelope of a query reply is taken
    /// off, so that [`Response::query`] puts it back on.
    pub fn value(&self) -> Value {
        let text = self.text();
        serde_json::from_str(&text).ok().or_else(|| xml::read(&text)).unwrap_or_default()
    }
}

impl fmt::Debug for Response {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.status, self.text())
    }
}
