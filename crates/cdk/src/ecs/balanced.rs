//! A service behind a load balancer, in its four forms.

use std::ops::Deref;
use std::time::Duration;

use super::workload::{Source, Workload, workload_setters};
use super::{
    ClusterRef, Container, Ec2, Fargate, Launch, Service, ServiceRef, TaskDefinitionRef, flags,
};
use crate::author::setters;
use crate::certificatemanager::CertificateRef;
use crate::elasticloadbalancingv2::{
    Action, ApplicationListener, ApplicationListenerRef, ApplicationLoadBalancer,
    ApplicationLoadBalancerRef, ApplicationProtocol, ApplicationTargetGroup, IpAddressType,
    NetworkListener, NetworkListenerRef, NetworkLoadBalancer, NetworkLoadBalancerRef,
    NetworkTargetGroup, ProtocolVersion, Redirect, SslPolicy, TargetGroupRef,
};
use crate::{Construct, Maybe, Output, Scope};

const HTTP: u16 = 80;
const HTTPS: u16 = 443;

/// A service on Fargate behind an application load balancer.
pub type ApplicationLoadBalancedFargateService =
    LoadBalancedService<ApplicationLoadBalancerRef, Fargate>;

/// A service on a cluster's instances behind an application load balancer.
pub type ApplicationLoadBalancedEc2Service = LoadBalancedService<ApplicationLoadBalancerRef, Ec2>;

/// A service on Fargate behind a network load balancer. As in aws-cdk-lib, you must allow the
/// clients or the load balancer to connect to the service.
pub type NetworkLoadBalancedFargateService = LoadBalancedService<NetworkLoadBalancerRef, Fargate>;

/// A service on a cluster's instances behind a network load balancer. As in aws-cdk-lib, you must
/// allow the clients or the load balancer to connect to the service.
pub type NetworkLoadBalancedEc2Service = LoadBalancedService<NetworkLoadBalancerRef, Ec2>;

/// A service, a public load balancer in front of it, and outputs with its address. Start from one
/// of its four forms, such as [`ApplicationLoadBalancedFargateService`].
///
/// ```
/// use kumiki_cdk::ecs::{ApplicationLoadBalancedFargateService, Container, Image};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let web = ApplicationLoadBalancedFargateService::new(Container::new(Image::registry("nginx")))
///     .task(|task| task.cpu(512).memory_mib(1024))
///     .service(|service| service.desired_count(2));
/// stack.add("Web", web);
///
/// Template::of(&stack).has_count("AWS::ElasticLoadBalancingV2::Listener", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct LoadBalancedService<B, L> {
    workload: Workload<L>,
    service: Service<L>,
    container_port: Option<u16>,
    load_balancer: Option<B>,
    public: Option<bool>,
    ip_address_type: Option<IpAddressType>,
    listener_port: Option<u16>,
    certificate: Option<CertificateRef>,
    load_balancer_name: Option<String>,
    idle_timeout: Option<Duration>,
    open_listener: Option<bool>,
    redirect_http: Option<bool>,
    ssl_policy: Option<SslPolicy>,
    target_protocol: Option<ApplicationProtocol>,
    protocol_version: Option<ProtocolVersion>,
    #[cfg(feature = "route53")]
    pub(super) domain: super::domain::Domain,
}

impl<B: Clone, L: Launch> LoadBalancedService<B, L> {
    /// A service of this container. Unless the container says otherwise, it is named `web`, listens
    /// on port 80, and writes to CloudWatch Logs.
    pub fn new(container: Container) -> Self {
        let container_port = container.lists.ports.first().map(|first| first.port);
        let container = if container_port.is_some() { container } else { container.port(HTTP) };
        Self { container_port, ..Self::of(Source::Container(container.into())) }
    }

    /// A service of this task, which must have its container and its port already.
    pub fn from_task(task: &TaskDefinitionRef) -> Self {
        Self::of(Source::Task(task.clone()))
    }

    fn of(source: Source) -> Self {
        Self {
            workload: Workload::new(source),
            service: Service::blank(),
            container_port: None,
            load_balancer: None,
            public: None,
            ip_address_type: None,
            listener_port: None,
            certificate: None,
            load_balancer_name: None,
            idle_timeout: None,
            open_listener: None,
            redirect_http: None,
            ssl_policy: None,
            target_protocol: None,
            protocol_version: None,
            #[cfg(feature = "route53")]
            domain: Default::default(),
        }
    }

    workload_setters!();

    /// Changes the service: its number of tasks, its deployments, its subnets.
    pub fn service(self, change: impl FnOnce(Service<L>) -> Service<L>) -> Self {
        Self { service: change(self.service), ..self }
    }

    setters! {
        /// Adds its listener to this load balancer, and makes none.
        load_balancer: Handle<B>;
        /// Whether its load balancer faces the internet, which is the default.
        public: bool;
        /// The kinds of address that its load balancer has.
        ip_address_type: IpAddressType;
        /// The port that clients connect to: 80 by default, or 443 with a certificate.
        listener_port: u16;
        /// Has clients connect with TLS, which ends at the load balancer.
        certificate: Handle<CertificateRef>;
    }

    /// The load balancer that was given, or else the one that `describe` gives.
    fn balancer<C: Construct<Ref = B>>(&self, scope: &Scope, describe: impl FnOnce() -> C) -> B {
        let Some(given) = &self.load_balancer else { return scope.part("LB", describe()) };
        if self.ip_address_type.is_some() || self.idle_timeout.is_some() {
            scope.error(
                "set `ip_address_type` and `idle_timeout` on the load balancer that you give",
            );
        }
        given.clone()
    }

    /// Adds the task and the service, behind this target group.
    fn finish<R>(
        self,
        scope: &Scope,
        cluster: ClusterRef,
        (load_balancer, listener, target_group): (B, R, TargetGroupRef),
    ) -> LoadBalancedServiceRef<B, R> {
        let task = self.workload.task(scope, "TaskDef", "web");
        let mut service = self.service;
        service.parts = Some((cluster, task.clone()));
        let service = scope.part("Service", service);
        target_group.add_target(&service);
        let scope = scope.clone();
        LoadBalancedServiceRef { scope, load_balancer, listener, target_group, task, service }
    }
}

impl<L: Launch> LoadBalancedService<ApplicationLoadBalancerRef, L> {
    setters! {
        /// The name of its load balancer. By default, CloudFormation generates one.
        load_balancer_name: Into<String>;
        /// The idle timeout of its load balancer.
        idle_timeout: Duration;
        /// Whether anyone who can reach the load balancer may connect, which is the default.
        open_listener: bool;
        /// Whether a request to port 80 is sent on to HTTPS.
        redirect_http: bool;
        /// The versions and ciphers of TLS that clients may use.
        ssl_policy: SslPolicy;
        /// What the load balancer speaks to the tasks; HTTP by default.
        target_protocol: ApplicationProtocol;
        /// The version of HTTP that it speaks to them.
        protocol_version: ProtocolVersion;
    }

    fn listeners(
        &self,
        scope: &Scope,
        balancer: &ApplicationLoadBalancerRef,
        certificate: Option<&CertificateRef>,
    ) -> ApplicationListenerRef {
        let is_closed = self.load_balancer.is_some() && scope.flag(flags::CLOSED_LISTENER);
        let start = ApplicationListener::new().open(self.open_listener.unwrap_or(!is_closed));
        let (http, https) = (ApplicationProtocol::Http, ApplicationProtocol::Https);
        let listener = (start.clone().protocol(if certificate.is_some() { https } else { http }))
            .port(self.listener_port)
            .maybe(certificate, ApplicationListener::certificate)
            .maybe(self.ssl_policy, ApplicationListener::ssl_policy);
        let listener = balancer.add_listener("PublicListener", listener);
        if self.redirect_http == Some(true) {
            if certificate.is_none() {
                scope.error("`redirect_http` needs a `certificate`, or `https`");
            }
            let to = Redirect::new().protocol(https).port(self.listener_port.unwrap_or(HTTPS));
            let action = Action::redirect(to.permanent(true));
            let redirect = start.protocol(http).port(HTTP).default_action(action);
            balancer.add_listener("PublicRedirectListener", redirect).depends_on(&listener);
        }
        listener
    }

    fn group_id(&self, scope: &Scope) -> String {
        if !scope.flag(flags::UNIQUE_TARGET_GROUP) {
            return "ECS".into();
        }
        let name = self.load_balancer_name.as_deref().unwrap_or_default();
        format!("ECS{name}{}", if self.public == Some(false) { "Private" } else { "" })
    }
}

impl<L: Launch> Construct for LoadBalancedService<ApplicationLoadBalancerRef, L> {
    type Ref = LoadBalancedServiceRef<ApplicationLoadBalancerRef, ApplicationListenerRef>;

    fn build(self, scope: &Scope) -> Self::Ref {
        let cluster = self.workload.cluster(scope);
        let balancer = self.balancer(scope, || {
            ApplicationLoadBalancer::new(cluster.vpc())
                .internet_facing(self.public != Some(false))
                .name(self.load_balancer_name.as_ref())
                .maybe(self.idle_timeout, ApplicationLoadBalancer::idle_timeout)
                .maybe(self.ip_address_type, ApplicationLoadBalancer::ip_address_type)
        });
        let certificate = self.certificate.clone();
        #[cfg(feature = "route53")]
        let certificate = certificate.or_else(|| self.domain.certificate(scope));
        let listener = self.listeners(scope, &balancer, certificate.as_ref());
        let group = ApplicationTargetGroup::new()
            .protocol(self.target_protocol.unwrap_or(ApplicationProtocol::Http))
            .maybe(self.protocol_version, ApplicationTargetGroup::protocol_version);
        let group = listener.add_targets(self.group_id(scope), group);

        let host = balancer.dns_name();
        #[cfg(feature = "route53")]
        let host = self.domain.record(scope, &balancer, host);
        let scheme = if certificate.is_some() { "https" } else { "http" };
        scope.part("LoadBalancerDNS", Output::new(balancer.dns_name()));
        scope.part("ServiceURL", Output::new(format!("{scheme}://{host}")));
        self.finish(scope, cluster, (balancer, listener, group))
    }
}

impl<L: Launch> Construct for LoadBalancedService<NetworkLoadBalancerRef, L> {
    type Ref = LoadBalancedServiceRef<NetworkLoadBalancerRef, NetworkListenerRef>;

    fn build(self, scope: &Scope) -> Self::Ref {
        let cluster = self.workload.cluster(scope);
        let balancer = self.balancer(scope, || {
            NetworkLoadBalancer::new(cluster.vpc())
                .internet_facing(self.public != Some(false))
                .maybe(self.ip_address_type, NetworkLoadBalancer::ip_address_type)
        });
        let usual = if self.certificate.is_some() { HTTPS } else { HTTP };
        let listener = NetworkListener::new(self.listener_port.unwrap_or(usual))
            .maybe(self.certificate.as_ref(), NetworkListener::certificate);
        let listener = balancer.add_listener("PublicListener", listener);
        let group = NetworkTargetGroup::new(self.container_port.unwrap_or(usual));
        let group = listener.add_targets("ECS", group);

        #[cfg(feature = "route53")]
        self.domain.record(scope, &balancer, balancer.dns_name());
        if self.load_balancer.is_none() {
            scope.part("LoadBalancerDNS", Output::new(balancer.dns_name()));
        }
        self.finish(scope, cluster, (balancer, listener, group))
    }
}

/// A load-balanced service that was added, with a balancer `B` and a listener `R`.
#[derive(Clone, Debug)]
pub struct LoadBalancedServiceRef<B, R> {
    scope: Scope,
    load_balancer: B,
    listener: R,
    target_group: TargetGroupRef,
    task: TaskDefinitionRef,
    service: ServiceRef,
}

impl<B, R> Deref for LoadBalancedServiceRef<B, R> {
    type Target = Scope;

    fn deref(&self) -> &Scope {
        &self.scope
    }
}

impl<B, R> LoadBalancedServiceRef<B, R> {
    /// Its load balancer.
    pub fn load_balancer(&self) -> &B {
        &self.load_balancer
    }

    /// The listener that clients connect to.
    pub fn listener(&self) -> &R {
        &self.listener
    }

    /// Its target group, which has the health check.
    pub fn target_group(&self) -> &TargetGroupRef {
        &self.target_group
    }

    /// Its task definition. Permissions granted to it go to the task role.
    pub fn task_definition(&self) -> &TaskDefinitionRef {
        &self.task
    }

    /// Its ECS service, on which to allow connections and set up scaling.
    pub fn service(&self) -> &ServiceRef {
        &self.service
    }
}
