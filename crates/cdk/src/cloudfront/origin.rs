//! Where a distribution fetches what it serves.

use std::cell::OnceCell;
use std::rc::Rc;
use std::time::Duration;

use super::access::{self, Access, OriginAccessControl, OriginAccessControlRef};
use super::identity::{OriginAccessIdentityRef, identity_for};
use crate::author::Validate;
use crate::cfn::cloudfront::distribution::{
    self as cfn, CustomOriginConfig, OriginCustomHeader, OriginShield, S3OriginConfig,
};
use crate::iam::Statement;
use crate::lambda::FunctionUrlRef;
use crate::properties::{named_values, unless_empty};
use crate::s3::BucketRef;
use crate::{Expr, Scope};

/// The headers that CloudFront does not let a distribution add.
const RESERVED_HEADERS: &str = "cache-control connection content-length cookie host if-match \
    if-modified-since if-none-match if-range if-unmodified-since max-forwards pragma \
    proxy-authorization proxy-connection range request-range te trailer transfer-encoding upgrade \
    via x-real-ip";

named_values! {
    /// How CloudFront connects to a server.
    pub enum OriginProtocol {
        /// By HTTP.
        Http = "http-only",
        /// By HTTPS, which is the default.
        Https = "https-only",
        /// As the viewer did.
        MatchViewer = "match-viewer",
    }
}

#[derive(Clone, Debug, Default)]
enum Kind {
    #[default]
    Server,
    SignedUrl(FunctionUrlRef),
    Bucket(BucketRef),
    BucketWithIdentity(BucketRef),
    PublicBucket,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    kind: Kind,
    id: Option<String>,
    path: Option<Expr<String>>,
    headers: Vec<(String, Expr<String>)>,
    connection_attempts: Option<u32>,
    connection_timeout: Option<Duration>,
    shield_region: Option<String>,
    protocol: Option<OriginProtocol>,
    http_port: Option<u16>,
    https_port: Option<u16>,
    read_timeout: Option<Duration>,
    keepalive_timeout: Option<Duration>,
    access: Option<Vec<Access>>,
    /// These two are made on first use, and then serve every distribution that has the origin.
    control: OnceCell<OriginAccessControlRef>,
    identity: OnceCell<OriginAccessIdentityRef>,
    pub fallback: Option<Origin>,
    pub fallback_statuses: Option<Vec<u16>>,
}

/// A bucket or a server that a [`Behavior`](super::Behavior) fetches from.
///
/// Behaviors that are given the same origin, or clones of it, share one entry in the distribution.
/// Two origins that were created separately are two entries, as two objects are in aws-cdk-lib.
#[derive(Clone, Debug)]
#[must_use]
pub struct Origin {
    domain: Expr<String>,
    pub(super) settings: Rc<Settings>,
}

macro_rules! origin_setters {
    ($($(#[$doc:meta])* $field:ident: $kind:ty => $value:expr;)*) => {$(
        $(#[$doc])*
        pub fn $field(self, $field: $kind) -> Self {
            self.with(|settings| settings.$field = $value)
        }
    )*};
}

impl Origin {
    /// A private bucket, which the distribution reads through origin access control. The bucket
    /// policy is updated to allow that. If the bucket has a KMS key, every distribution of the
    /// account may use the key.
    pub fn bucket(bucket: &BucketRef) -> Self {
        Self::of(Kind::Bucket(bucket.clone()), bucket.regional_domain_name())
    }

    /// A private bucket, read through an origin access identity. This older way cannot read objects
    /// that KMS encrypts.
    pub fn bucket_with_identity(bucket: &BucketRef) -> Self {
        Self::of(Kind::BucketWithIdentity(bucket.clone()), bucket.regional_domain_name())
    }

    /// A bucket that anyone may read.
    pub fn public_bucket(bucket: &BucketRef) -> Self {
        Self::of(Kind::PublicBucket, bucket.regional_domain_name())
    }

    /// The [website](crate::s3::Website) of a bucket, which speaks only HTTP.
    pub fn website(bucket: &BucketRef) -> Self {
        Self::http(bucket.website_domain_name()).protocol(OriginProtocol::Http)
    }

    /// The server with this domain name.
    pub fn http(domain: impl Into<Expr<String>>) -> Self {
        Self::of(Kind::Server, domain.into())
    }

    /// The public URL of a function.
    pub fn function_url(url: &FunctionUrlRef) -> Self {
        Self::http(url.url().split("/").select(2))
    }

    /// The URL of a function that needs IAM credentials, called through origin access control. A
    /// viewer who sends a body must send its SHA-256 in the header `x-amz-content-sha256`.
    pub fn signed_function_url(url: &FunctionUrlRef) -> Self {
        Self::function_url(url).with(|settings| settings.kind = Kind::SignedUrl(url.clone()))
    }

    /// The stage of a REST API. It needs the Cargo feature `apigateway`.
    #[cfg(feature = "apigateway")]
    pub fn rest_api(api: &crate::apigateway::RestApiRef) -> Self {
        let parts = api.url().split("/");
        Self::http(parts.select(2)).path(format!("/{}", parts.select(3)))
    }

    /// A load balancer that faces the internet. It needs the Cargo feature
    /// `elasticloadbalancingv2`. For a network load balancer, give its DNS name to
    /// [`http`](Self::http).
    #[cfg(feature = "elasticloadbalancingv2")]
    pub fn load_balancer(
        balancer: &crate::elasticloadbalancingv2::ApplicationLoadBalancerRef,
    ) -> Self {
        Self::http(balancer.dns_name())
    }

    origin_setters! {
        /// Its name within the distribution, which is generated from its construct path by default.
        id: impl Into<String> => Some(id.into());
        /// The origin path, which is put in front of the path of each request.
        path: impl Into<Expr<String>> => path.into().given();
        /// How many times CloudFront tries to connect: up to three, which is the default.
        connection_attempts: u32 => Some(connection_attempts);
        /// How long it waits for a connection: up to ten seconds, the default.
        connection_timeout: Duration => Some(connection_timeout);
        /// Sends all requests through one more cache, Origin Shield, in this region.
        shield_region: impl Into<String> => Some(shield_region.into());
        /// How it connects to a server.
        protocol: OriginProtocol => Some(protocol);
        /// A server's port for HTTP; 80 by default.
        http_port: u16 => Some(http_port);
        /// A server's port for HTTPS; 443 by default.
        https_port: u16 => Some(https_port);
        /// How long it waits for a server to answer; 30 seconds by default.
        read_timeout: Duration => Some(read_timeout);
        /// How long it keeps an idle connection to a server; 5 seconds by default.
        keepalive_timeout: Duration => Some(keepalive_timeout);
        /// What the distribution may do with a [`bucket`](Self::bucket); only read by default.
        access: impl IntoIterator<Item = Access> => Some(access.into_iter().collect());
        /// The origin to ask when this one fails. The two form an origin group.
        fallback: &Self => Some(fallback.clone());
        /// The statuses that count as failing; 500, 502, 503 and 504 by default.
        fallback_statuses: impl IntoIterator<Item = u16> =>
            Some(fallback_statuses.into_iter().collect());
    }

    /// Signs with this origin access control, in place of one of its own.
    pub fn access_control(self, control: &OriginAccessControlRef) -> Self {
        self.with(|settings| settings.control = control.clone().into())
    }

    /// Reads a [`bucket_with_identity`](Self::bucket_with_identity) as this identity, in place of
    /// one of its own.
    pub fn identity(self, identity: &OriginAccessIdentityRef) -> Self {
        self.with(|settings| settings.identity = identity.clone().into())
    }

    /// Adds a header to each request.
    pub fn header(self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.with(|settings| settings.headers.push((name.into(), value.into())))
    }

    fn of(kind: Kind, domain: Expr<String>) -> Self {
        Self { domain, settings: Settings { kind, ..Settings::default() }.into() }
    }

    fn with(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        change(Rc::make_mut(&mut self.settings));
        self
    }

    /// Opens it to the distribution, and gives its id and its entry there.
    pub(super) fn bind(&self, scope: &Scope, distribution: &Expr<String>) -> (String, cfn::Origin) {
        let (settings, made_up) = (&*self.settings, made_up_id(scope));
        settings.check(scope);
        let id = settings.id.clone().unwrap_or_else(|| made_up.clone());
        let headers = settings.headers.iter().map(|(name, it)| OriginCustomHeader::new(name, it));
        let shield = |region| OriginShield::new().enabled(true).origin_shield_region(region);
        let attempts = |count| scope.within("the number of attempts", count, 1..=3);
        let timeout = |time| scope.seconds("the connection timeout", time, 1..=10);
        let origin = cfn::Origin::new(&self.domain, &id)
            .connection_attempts(settings.connection_attempts.map(attempts))
            .connection_timeout(settings.connection_timeout.map(timeout))
            .origin_custom_headers(unless_empty(headers))
            .origin_path(settings.path.as_ref().map(normal_path))
            .origin_shield(settings.shield_region.as_ref().map(shield));
        let s3 = |identity: String| S3OriginConfig::new().origin_access_identity(identity);
        let control = |name, new| settings.control.get_or_init(|| scope.part(name, new));
        let origin = match &settings.kind {
            Kind::Server => origin.custom_origin_config(settings.server(scope)),
            Kind::PublicBucket => origin.s3_origin_config(s3(String::new())),
            Kind::SignedUrl(url) => {
                let new = OriginAccessControl::for_function_urls();
                let control = control("FunctionUrlOriginAccessControl", new);
                access::open_function(scope, url, control, &made_up, distribution);
                let origin = origin.custom_origin_config(settings.server(scope));
                origin.origin_access_control_id(control.id())
            }
            Kind::Bucket(bucket) => {
                let control = control("S3OriginAccessControl", OriginAccessControl::for_buckets());
                let access = settings.access.as_deref().unwrap_or(&[Access::Read]);
                access::open_bucket(scope, bucket, control, access, distribution);
                origin.s3_origin_config(s3(String::new())).origin_access_control_id(control.id())
            }
            Kind::BucketWithIdentity(bucket) => {
                let identity =
                    settings.identity.get_or_init(|| identity_for(scope, bucket, &made_up));
                let read = Statement::allow(["s3:GetObject"]).on(bucket.objects_arn("*"));
                bucket.add_to_resource_policy(read.by(identity));
                let name = format!("origin-access-identity/cloudfront/{}", identity.id());
                origin.s3_origin_config(s3(name))
            }
        };
        (id, origin)
    }
}

impl Settings {
    fn server(&self, scope: &Scope) -> CustomOriginConfig {
        let port = |port: u16| {
            if port < 1_024 && port != 80 && port != 443 {
                scope.error(format!("an origin's port must be 80, 443 or over 1023, not {port}"));
            }
            port
        };
        // The most is a quota of the account.
        let seconds = |time| scope.seconds("an origin's timeout", time, 1..=3_600);
        CustomOriginConfig::new(self.protocol.unwrap_or(OriginProtocol::Https))
            .origin_ssl_protocols(["TLSv1.2"])
            .http_port(self.http_port.map(port))
            .https_port(self.https_port.map(port))
            .origin_read_timeout(self.read_timeout.map(seconds))
            .origin_keepalive_timeout(self.keepalive_timeout.map(seconds))
    }

    fn check(&self, scope: &Scope) {
        for (name, _) in &self.headers {
            let lower = name.to_ascii_lowercase();
            let is_reserved = RESERVED_HEADERS.split(' ').any(|reserved| reserved == lower);
            if is_reserved || lower.starts_with("x-amz-") || lower.starts_with("x-edge-") {
                scope.error(format!("CloudFront cannot add the header {name} to a request"));
            }
        }
        let has_connection_settings = self.protocol.is_some()
            || self.http_port.or(self.https_port).is_some()
            || self.read_timeout.or(self.keepalive_timeout).is_some();
        if has_connection_settings && !matches!(self.kind, Kind::Server | Kind::SignedUrl(_)) {
            scope.error("a bucket takes no protocol, port, or read or keep-alive timeout");
        }
        let is_bucket = matches!(self.kind, Kind::Bucket(_));
        if self.access.is_some() && !is_bucket {
            scope.error("`access` is for `Origin::bucket`");
        }
        if self.control.get().is_some() && !is_bucket && !matches!(self.kind, Kind::SignedUrl(_)) {
            scope.error("`access_control` is for `Origin::bucket` and `signed_function_url`");
        }
        if self.identity.get().is_some() && !matches!(self.kind, Kind::BucketWithIdentity(_)) {
            scope.error("`identity` is for `Origin::bucket_with_identity`");
        }
        if self.fallback_statuses.is_some() && self.fallback.is_none() {
            scope.error("`fallback_statuses` needs a `fallback`");
        }
    }
}

/// The end of the construct's unique id, which is all that CloudFront has room for.
pub(super) fn made_up_id(scope: &Scope) -> String {
    let mut id = scope.unique_id();
    id.split_off(id.len().saturating_sub(128))
}

/// CloudFront wants a slash at the start and none at the end.
fn normal_path(path: &Expr<String>) -> Expr<String> {
    let Some(text) = path.as_literal() else { return path.clone() };
    let rooted = format!("/{}", text.strip_prefix('/').unwrap_or(text));
    rooted.strip_suffix('/').unwrap_or(&rooted).into()
}
