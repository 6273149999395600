//! The smaller settings of a distribution.

use std::time::Duration;

use crate::author::{Validate, setters};
use crate::cfn::cloudfront::distribution::{self as cfn, CustomErrorResponse};
use crate::properties::named_values;
use crate::s3::{Bucket, BucketRef, Encryption, Ownership};
use crate::{Expr, Scope};

named_values! {
    /// The versions of HTTP that viewers may use besides 1.1.
    pub enum HttpVersion {
        /// None.
        Http1_1 = "http1.1",
        /// HTTP/2, which is the default.
        Http2 = "http2",
        /// HTTP/2 and HTTP/3.
        Http2And3 = "http2and3",
        /// HTTP/3.
        Http3 = "http3",
    }

    /// Which edge locations serve a distribution. Fewer cost less.
    pub enum PriceClass {
        /// Those in North America, Europe and Israel.
        Class100 = "PriceClass_100",
        /// Those, and most in Asia, the Middle East and Africa.
        Class200 = "PriceClass_200",
        /// All of them, which is the default.
        All = "PriceClass_All",
    }

    /// The minimum version of TLS that viewers may use, and the year of the list of ciphers.
    pub enum SecurityPolicy {
        /// TLS 1.0, of 2016.
        Tls1_0Of2016 = "TLSv1_2016",
        /// TLS 1.1, of 2016.
        Tls1_1Of2016 = "TLSv1.1_2016",
        /// TLS 1.2, of 2018.
        Tls1_2Of2018 = "TLSv1.2_2018",
        /// TLS 1.2, of 2019.
        Tls1_2Of2019 = "TLSv1.2_2019",
        /// TLS 1.2, of 2021, which is the default.
        Tls1_2Of2021 = "TLSv1.2_2021",
        /// TLS 1.2, of 2025.
        Tls1_2Of2025 = "TLSv1.2_2025",
        /// TLS 1.3, of 2025.
        Tls1_3Of2025 = "TLSv1.3_2025",
    }
}

/// What viewers get when the origin answers with an error.
///
/// ```
/// use kumiki_cdk::cloudfront::ErrorResponse;
///
/// // A private bucket answers 403 for a missing object. A single-page app routes it by itself.
/// let to_the_app = ErrorResponse::new(403).page("/index.html").status(200);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct ErrorResponse {
    error: u16,
    page: Option<Expr<String>>,
    status: Option<u16>,
    ttl: Option<Duration>,
}

impl ErrorResponse {
    /// For the origin's answers with this status.
    pub fn new(status: u16) -> Self {
        Self { error: status, page: None, status: None, ttl: None }
    }

    setters! {
        /// The path of the page to serve, which starts with `/`.
        page: Into<Expr<String>>;
        /// The status to serve it with; the origin's by default.
        status: u16;
        /// How long the error is cached; 10 seconds by default.
        ttl: Duration;
    }

    pub(super) fn entry(self, scope: &Scope) -> CustomErrorResponse {
        let error = self.error;
        if !matches!(error, 400 | 403..=405 | 414 | 416 | 500..=504) {
            scope.error(format!("CloudFront cannot replace the status {error}"));
        }
        if self.page.is_none() && self.status.is_none() && self.ttl.is_none() {
            scope.error(format!("the response to {error} needs a `page`, a `status` or a `ttl`"));
        }
        let page = self.page.as_ref().and_then(Expr::as_literal);
        if let Some(page) = page.filter(|page| !page.starts_with('/')) {
            scope.error(format!("the page {page:?} must start with `/`"));
        }
        CustomErrorResponse::new(error)
            .error_caching_min_ttl(self.ttl.map(|ttl| whole_seconds(scope, "the TTL", ttl)))
            .response_code(self.status.or(self.page.as_ref().map(|_| error)))
            .response_page_path(self.page)
    }
}

pub(super) fn whole_seconds(scope: &Scope, what: &str, time: Duration) -> u32 {
    scope.seconds(what, time, 0..=u32::MAX)
}

/// Has a distribution write access logs to a bucket.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Logging {
    bucket: Option<BucketRef>,
    prefix: Option<Expr<String>>,
    include_cookies: Option<bool>,
}

impl Logging {
    /// To a bucket that is created for them, and retained.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// The bucket, which must have ACLs turned on, as [`Ownership::ObjectWriter`] does.
        bucket: Handle<BucketRef>;
        /// What the keys of the logs start with.
        prefix: Into<Expr<String>>;
        /// Whether cookies are logged.
        include_cookies: bool;
    }

    pub(super) fn entry(self, scope: &Scope) -> cfn::Logging {
        let bucket = self.bucket.unwrap_or_else(|| {
            let new = Bucket::new().encryption(Encryption::S3).ownership(Ownership::ObjectWriter);
            scope.part("LoggingBucket", new)
        });
        cfn::Logging::new()
            .bucket(bucket.regional_domain_name())
            .include_cookies(self.include_cookies)
            .prefix(self.prefix)
    }
}
