//! Application load balancers.

use std::time::Duration;

use super::attributes::Attributes;
use super::balancer::{Balancer, Settings, shared_handle, shared_setters};
use super::{
    Action, ApplicationListener, ApplicationListenerRef, ApplicationProtocol, DesyncMitigation,
    ExistingLoadBalancer, ForwardedFor, IpAddressType, Redirect, cfn, existing,
};
use crate::author::Validate;
use crate::lookup::{self, Query};
use crate::network::{Network, SecurityGroupRef, Subnets, Topology};
use crate::properties::setters_in;
use crate::s3::BucketRef;
use crate::{Construct, Existing, Expr, Scope};

#[derive(Clone, Debug, Default)]
struct Http {
    http2: Option<bool>,
    idle_timeout: Option<Duration>,
    drop_invalid_headers: Option<bool>,
    desync_mitigation: Option<DesyncMitigation>,
    preserve_host_header: Option<bool>,
    tls_headers: Option<bool>,
    preserve_client_port: Option<bool>,
    forwarded_for: Option<ForwardedFor>,
    waf_fail_open: Option<bool>,
    client_keep_alive: Option<Duration>,
}

impl Http {
    fn write(self, scope: &Scope, to: &Attributes) {
        let idle = |time| scope.seconds("the idle timeout", time, 1..=4_000);
        let alive = |time| scope.seconds("the keep-alive", time, 60..=604_800);
        to.set("routing.http2.enabled", self.http2);
        to.set("idle_timeout.timeout_seconds", self.idle_timeout.map(idle));
        to.set("routing.http.drop_invalid_header_fields.enabled", self.drop_invalid_headers);
        to.set("routing.http.desync_mitigation_mode", self.desync_mitigation);
        to.turn_on("routing.http.preserve_host_header.enabled", self.preserve_host_header);
        to.turn_on("routing.http.x_amzn_tls_version_and_cipher_suite.enabled", self.tls_headers);
        to.turn_on("routing.http.xff_client_port.enabled", self.preserve_client_port);
        to.set("routing.http.xff_header_processing.mode", self.forwarded_for);
        to.turn_on("waf.fail_open.enabled", self.waf_fail_open);
        to.set("client_keep_alive.seconds", self.client_keep_alive.map(alive));
    }
}

/// A load balancer for HTTP and HTTPS. It gets a security group that lets through only what its
/// listeners and targets need. The [module](super) has an example.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct ApplicationLoadBalancer {
    vpc: Topology,
    settings: Settings,
    http: Http,
}

impl ApplicationLoadBalancer {
    /// A new one in this VPC.
    pub fn new(vpc: &impl Network) -> Self {
        Self { vpc: vpc.topology(), settings: Settings::default(), http: Http::default() }
    }

    /// The one with this ARN and the security group with this id, which exist outside the app.
    pub fn existing(
        arn: impl Into<Expr<String>>,
        security_group_id: impl Into<Expr<String>>,
    ) -> ExistingLoadBalancer<ApplicationLoadBalancerRef> {
        ExistingLoadBalancer::new(arn.into(), ApplicationLoadBalancerRef)
            .group("SecurityGroup".into(), security_group_id.into())
    }

    /// The one that [`lookup::application_load_balancer`] finds, with its VPC and security groups.
    pub fn lookup(query: Query<lookup::LoadBalancer>) -> Existing<ApplicationLoadBalancerRef> {
        Existing::new(move |scope| {
            ApplicationLoadBalancerRef(existing::look_up(scope, query.clone(), |_, id| id.into()))
        })
    }

    shared_setters!();

    setters_in! { http;
        /// Whether clients may use HTTP/2; true by default.
        http2: bool;
        /// The idle timeout of connections; a minute by default.
        idle_timeout: Duration;
        /// Whether it removes headers whose names have anything but letters, digits and hyphens.
        drop_invalid_headers: bool;
        /// What happens to a request that could be used for request smuggling.
        desync_mitigation: DesyncMitigation;
        /// Whether targets get the `Host` header just as the client sent it.
        preserve_host_header: bool;
        /// Whether targets get headers with the client's version of TLS and its cipher.
        tls_headers: bool;
        /// Whether `X-Forwarded-For` has the client's port too.
        preserve_client_port: bool;
        /// What happens to `X-Forwarded-For`.
        forwarded_for: ForwardedFor;
        /// Whether requests are let through while AWS WAF cannot be reached.
        waf_fail_open: bool;
        /// How long a client may keep a connection; an hour by default.
        client_keep_alive: Duration;
    }
}

impl Construct for ApplicationLoadBalancer {
    type Ref = ApplicationLoadBalancerRef;

    fn build(self, scope: &Scope) -> ApplicationLoadBalancerRef {
        if self.settings.ip_address_type == Some(IpAddressType::DualStackWithoutPublicIpv4)
            && !self.settings.faces_internet()
        {
            scope.error("`DualStackWithoutPublicIpv4` needs `internet_facing(true)`");
        }
        if self.settings.cross_zone == Some(false) {
            scope.error("an application load balancer crosses zones; turn that off in its groups");
        }
        let resource = cfn::LoadBalancer::new().r#type("application");
        let balancer = self.settings.build(scope, self.vpc, resource, true);
        if let Some(attributes) = &balancer.attributes {
            self.http.write(scope, attributes);
        }
        ApplicationLoadBalancerRef(balancer)
    }
}

/// A handle to an application load balancer.
#[derive(Clone, Debug)]
pub struct ApplicationLoadBalancerRef(pub(super) Balancer);

shared_handle!(ApplicationLoadBalancerRef);

impl ApplicationLoadBalancerRef {
    /// Adds a listener.
    #[track_caller]
    pub fn add_listener(
        &self,
        id: impl AsRef<str>,
        listener: ApplicationListener,
    ) -> ApplicationListenerRef {
        self.add(id, listener.load_balancer(self))
    }

    /// Adds a listener, open to anyone, that redirects HTTP on one port to HTTPS on the other.
    #[track_caller]
    pub fn add_redirect(&self, http_port: u16, https_port: u16) -> ApplicationListenerRef {
        let redirect = Redirect::new().protocol(ApplicationProtocol::Https).port(https_port);
        let listener = ApplicationListener::new()
            .protocol(ApplicationProtocol::Http)
            .port(http_port)
            .default_action(Action::redirect(redirect.permanent(true)));
        self.add_listener(format!("Redirect{http_port}To{https_port}"), listener)
    }

    /// Logs each request in this bucket, under a prefix that may be empty. The stack must have a
    /// region, and the bucket no KMS key.
    pub fn log_access(&self, bucket: &BucketRef, prefix: &str) {
        self.log("access_logs", bucket, prefix);
    }

    /// Like [`log_access`](Self::log_access), for each connection and its TLS handshake.
    pub fn log_connections(&self, bucket: &BucketRef, prefix: &str) {
        self.log("connection_logs", bucket, prefix);
    }

    fn log(&self, kind: &str, bucket: &BucketRef, prefix: &str) {
        if bucket.encryption_key().is_some() {
            self.error("an application load balancer cannot log to a bucket that has a KMS key");
        }
        self.0.log(kind, bucket, prefix);
    }
}
