//! One error type for every call, whichever client made it.

use std::error::Error;
use std::fmt;
use std::sync::Arc;

use aws_runtime::retries::classifiers::{THROTTLING_ERRORS, TRANSIENT_ERRORS};
use aws_smithy_runtime_api::client::orchestrator::HttpResponse;
use aws_smithy_runtime_api::client::result::SdkError;
use aws_smithy_types::error::metadata::ProvideErrorMetadata;

const EXPIRED: &[&str] = &["ExpiredToken", "ExpiredTokenException", "TokenRefreshRequired"];

const UNKNOWN_KEY: &[&str] = &[
    "AuthFailure",
    "InvalidAccessKeyId",
    "InvalidClientTokenId",
    "InvalidSignatureException",
    "InvalidToken",
    "SignatureDoesNotMatch",
    "UnrecognizedClientException",
];

const DENIED: &[&str] = &["AccessDenied", "AccessDeniedException", "UnauthorizedOperation"];

/// Where a failure came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// AWS answered with an error.
    Service,
    /// No usable answer came. The request may have taken effect all the same.
    Network,
    /// Nothing says where to get credentials.
    NoCredentials,
    /// The source of credentials is known, but gave none.
    Credentials,
    /// The credentials are for another account, and no role leads to the right one.
    WrongAccount,
    /// A setting or a request is unusable; nothing was sent.
    Configuration,
}

/// A failed call, after retries.
#[derive(Clone, Debug)]
pub struct AwsError(Arc<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    code: String,
    message: String,
    status: Option<u16>,
    /// What was being attempted, when the caller could not know.
    context: Option<String>,
}

impl AwsError {
    /// A failure that is not a service's answer.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Arc::new(Details { kind, code: String::new(), message, status: None, context: None }))
    }

    /// A service's error answer.
    pub fn service(status: u16, code: impl Into<String>, message: impl Into<String>) -> Self {
        Self(Arc::new(Details {
            kind: ErrorKind::Service,
            code: code.into(),
            message: message.into(),
            status: Some(status),
            context: None,
        }))
    }

    pub(crate) fn configuration(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Configuration, message)
    }

    pub(crate) fn credentials(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Credentials, message)
    }

    /// A successful answer that lacks what the service documents.
    pub(crate) fn malformed(what: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Network, format!("the answer from AWS is unreadable: {what}"))
    }

    /// The same failure, led by what was being attempted.
    pub(crate) fn context(mut self, context: impl Into<String>) -> Self {
        Arc::make_mut(&mut self.0).context.get_or_insert_with(|| context.into());
        self
    }

    pub(crate) fn with_kind(mut self, kind: ErrorKind) -> Self {
        Arc::make_mut(&mut self.0).kind = kind;
        self
    }

    /// Recovers one of these from inside a foreign error, or else describes that error.
    pub(crate) fn from_chain(kind: ErrorKind, error: &(dyn Error + 'static)) -> Self {
        match chain(error).find_map(|link| link.downcast_ref::<Self>()) {
            Some(ours) => ours.clone(),
            None => Self::new(kind, describe(error)),
        }
    }

    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The service's error code, such as `ValidationError`; empty when there is none.
    pub fn code(&self) -> &str {
        &self.0.code
    }

    /// The service's own words, or ours when it gave no answer.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The HTTP status, when there was an answer.
    pub fn status(&self) -> Option<u16> {
        self.0.status
    }

    /// Whether the same call may succeed later: a lost connection, a server error or throttling.
    pub fn is_transient(&self) -> bool {
        self.kind() == ErrorKind::Network
            || matches!(self.status(), Some(500 | 502 | 503 | 504))
            || TRANSIENT_ERRORS.contains(&self.code())
            || self.is_throttled()
    }

    pub fn is_throttled(&self) -> bool {
        self.status() == Some(429) || THROTTLING_ERRORS.contains(&self.code())
    }

    /// Whether the credentials have run out.
    pub fn is_expired(&self) -> bool {
        EXPIRED.contains(&self.code())
    }

    /// Whether there are no working credentials, so that every other call will fail too.
    pub fn is_credentials(&self) -> bool {
        matches!(self.kind(), ErrorKind::NoCredentials | ErrorKind::Credentials)
            || UNKNOWN_KEY.contains(&self.code())
            || self.is_expired()
    }

    /// Whether working credentials lack the permission. S3 says so with a bare status.
    pub fn is_access_denied(&self) -> bool {
        DENIED.contains(&self.code()) || (self.status() == Some(403) && !self.is_credentials())
    }
}

impl fmt::Display for AwsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { code, message, status, context, .. } = &*self.0;
        if let Some(context) = context {
            write!(f, "{context}: ")?;
        }
        match (code.as_str(), message.as_str(), status) {
            ("", "", Some(status)) => write!(f, "AWS answered with HTTP status {status}"),
            (text, "", _) | ("", text, _) => f.write_str(text),
            _ => write!(f, "{code}: {message}"),
        }
    }
}

impl Error for AwsError {}

impl<E> From<SdkError<E, HttpResponse>> for AwsError
where
    E: Error + ProvideErrorMetadata + Send + Sync + 'static,
{
    fn from(error: SdkError<E, HttpResponse>) -> Self {
        match &error {
            SdkError::ServiceError(answer) => {
                let status = answer.raw().status().as_u16();
                match (error.code(), status) {
                    (None, 200..=299) => Self::malformed(describe(answer.err())),
                    (code, _) => Self::service(
                        status,
                        code.unwrap_or_default(),
                        error.message().unwrap_or_default(),
                    ),
                }
            }
            SdkError::ConstructionFailure(_) => Self::from_chain(ErrorKind::Configuration, &error),
            SdkError::DispatchFailure(failure) if !failure.is_io() && !failure.is_timeout() => {
                Self::from_chain(ErrorKind::Configuration, &error)
            }
            _ => Self::from_chain(ErrorKind::Network, &error),
        }
    }
}

fn chain<'a>(error: &'a (dyn Error + 'static)) -> impl Iterator<Item = &'a (dyn Error + 'static)> {
    std::iter::successors(Some(error), |&link| link.source())
}

/// An error and its causes on one line, without the SDK's wrappers, which say nothing.
pub(crate) fn describe(error: &(dyn Error + 'static)) -> String {
    const WRAPPERS: &[&str] = &[
        "an error occurred while loading credentials",
        "client error (Connect)",
        "client error (SendRequest)",
        "dispatch failure",
        "io error",
        "other",
        "service error",
        "unhandled error",
    ];
    let mut parts: Vec<String> = chain(error).map(ToString::to_string).collect();
    parts.retain(|part| !WRAPPERS.contains(&part.as_str()) && !part.starts_with("Error {"));
    parts.dedup();
    if parts.is_empty() { error.to_string() } else { parts.join(": ") }
}
