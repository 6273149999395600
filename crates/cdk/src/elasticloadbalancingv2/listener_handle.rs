//! The handles of listeners.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::ops::Deref;
use std::rc::Rc;

use super::action::Place;
use super::attributes::Attributes;
use super::balancer::Balancer;
use super::{
    Action, ApplicationTargetGroup, Condition, NetworkProtocol, NetworkTargetGroup, Rule, RuleRef,
    TargetGroupRef, cfn,
};
use crate::certificatemanager::CertificateRef;
use crate::network::{Connectable, Connections, Port, Topology};
use crate::{Expr, ResourceRef, Scope};

/// A listener of either kind that was added.
#[derive(Clone, Debug)]
pub(super) struct Listener {
    pub scope: Scope,
    pub arn: Expr<String>,
    /// Those of the rules that this handle was given.
    pub priorities: Rc<RefCell<BTreeSet<i64>>>,
    /// `None` if it exists outside the app.
    pub own: Option<Rc<Own>>,
}

#[derive(Debug)]
pub(super) struct Own {
    pub balancer: Balancer,
    pub port: Expr<i64>,
    pub is_secure: bool,
    pub attributes: Attributes,
    has_certificate: Cell<bool>,
    has_action: Cell<bool>,
}

impl Listener {
    pub fn outside(scope: &Scope, arn: Expr<String>) -> Self {
        Self { scope: scope.clone(), arn, priorities: Rc::default(), own: None }
    }

    pub fn own(
        scope: &Scope,
        resource: &ResourceRef,
        balancer: Balancer,
        port: Expr<i64>,
        is_secure: bool,
    ) -> Self {
        let attributes = Attributes::of(resource, "ListenerAttributes");
        let (has_certificate, has_action) = Default::default();
        let own =
            Rc::new(Own { balancer, port, is_secure, attributes, has_certificate, has_action });
        let state = own.clone();
        scope.validate(move |scope| {
            if !state.has_action.get() {
                scope.error("a listener needs a default action; call `add_targets` or set one");
            }
            match (is_secure, state.has_certificate.get()) {
                (true, false) => scope.error("a listener for HTTPS or TLS needs a `certificate`"),
                (false, true) => scope.error("only a listener for HTTPS or TLS has certificates"),
                _ => {}
            }
        });
        Self { own: Some(own), ..Self::outside(scope, resource.reference()) }
    }

    /// Reports that an existing one cannot be changed.
    pub fn changeable(&self) -> Option<&Own> {
        if self.own.is_none() {
            self.scope.error("this listener exists outside the app, which cannot change it");
        }
        self.own.as_deref()
    }

    fn vpc(&self) -> Option<Topology> {
        self.own.as_ref()?.balancer.vpc.clone()
    }

    pub fn add_certificates(&self, id: &str, certificates: &[CertificateRef]) {
        let attach = |id: &str, certificates: &[CertificateRef]| {
            let entries = certificates
                .iter()
                .map(|it| cfn::listener_certificate::Certificate::new().certificate_arn(it.arn()));
            let resource = cfn::ListenerCertificate::new(entries, &self.arn);
            self.scope.part_group(id).part("Resource", resource);
        };
        let mut rest = certificates;
        let Some(own) = &self.own else { return attach(id, rest) };
        if let [first, others @ ..] = rest
            && !own.has_certificate.replace(true)
        {
            let entry = cfn::listener::Certificate::new().certificate_arn(first.arn());
            own.attributes.resource.set_property("Certificates", [entry]);
            rest = others;
        }
        for (index, certificate) in rest.chunks(1).enumerate() {
            attach(&format!("{id}{}", index + 1), certificate);
        }
    }

    fn set_default_action(&self, action: &Action, handle: Option<&ApplicationListenerRef>) {
        let Some(own) = self.changeable() else { return };
        if own.has_action.replace(true) {
            self.scope.warn("it had a default action, which was replaced; use rules for the rest");
        }
        let place = Place { holder: &self.scope, listener: self, application: handle };
        own.attributes.resource.set_property("DefaultActions", action.bind(&place));
    }
}

/// Writes what the handles of both kinds have.
macro_rules! shared_handle {
    ($($handle:ident),*) => {$(
        impl Deref for $handle {
            type Target = Scope;

            fn deref(&self) -> &Scope {
                &self.listener.scope
            }
        }

        impl $handle {
            /// Its ARN.
            pub fn arn(&self) -> Expr<String> {
                self.listener.arn.clone()
            }

            /// Adds certificates, from which it chooses by the host name that a client sends (SNI).
            pub fn add_certificates<'a>(
                &self,
                id: impl AsRef<str>,
                certificates: impl IntoIterator<Item = &'a CertificateRef>,
            ) {
                let certificates: Vec<_> = certificates.into_iter().cloned().collect();
                self.listener.add_certificates(id.as_ref(), &certificates);
            }

            /// Sets an attribute that has no setter.
            pub fn set_attribute(&self, key: &str, value: impl Into<Expr<String>>) {
                if let Some(own) = self.listener.changeable() {
                    own.attributes.set(key, value);
                }
            }
        }
    )*};
}

shared_handle!(ApplicationListenerRef, NetworkListenerRef);

/// A handle to a listener of an application load balancer.
#[derive(Clone, Debug)]
pub struct ApplicationListenerRef {
    pub(super) listener: Listener,
    pub(super) connections: Connections,
}

impl ApplicationListenerRef {
    /// Sets what it does with a request that no rule matches.
    pub fn set_default_action(&self, action: Action) {
        self.listener.set_default_action(&action, Some(self));
    }

    /// Adds a rule, whose construct id is `id` followed by `Rule`.
    #[track_caller]
    pub fn add_rule(&self, id: impl AsRef<str>, rule: Rule) -> RuleRef {
        self.add(format!("{}Rule", id.as_ref()), rule.listener(self))
    }

    /// Adds a target group in the load balancer's VPC, and forwards to it by default.
    #[track_caller]
    pub fn add_targets(
        &self,
        id: impl AsRef<str>,
        group: ApplicationTargetGroup,
    ) -> TargetGroupRef {
        let group = self.add_group(id.as_ref(), group);
        self.set_default_action(Action::forward(&group));
        group
    }

    /// Adds a target group, and a rule that forwards to it when all these conditions hold.
    #[track_caller]
    pub fn add_targets_when(
        &self,
        id: impl AsRef<str>,
        priority: impl Into<Expr<i64>>,
        conditions: impl IntoIterator<Item = Condition>,
        group: ApplicationTargetGroup,
    ) -> TargetGroupRef {
        let group = self.add_group(id.as_ref(), group);
        let rule = Rule::new(priority, Action::forward(&group));
        self.add_rule(id, conditions.into_iter().fold(rule, Rule::when));
        group
    }

    #[track_caller]
    fn add_group(&self, id: &str, mut group: ApplicationTargetGroup) -> TargetGroupRef {
        group.settings.vpc = group.settings.vpc.or(self.listener.vpc());
        self.add(format!("{id}Group"), group)
    }

    /// Across stacks, the rules go into the target's, which refers to the listener already. With
    /// an existing listener they go into the listener's.
    pub(super) fn reach(&self, target: &Connections, port: &Port) {
        let port = port.clone().described("Load balancer to target");
        match &self.listener.own {
            Some(own) => target.allow_port_from(&own.balancer.connections, port),
            None => self.allow_port_to(target, port),
        }
    }
}

impl Connectable for ApplicationListenerRef {
    fn connections(&self) -> Connections {
        self.connections.clone()
    }
}

/// A handle to a listener of a network load balancer.
#[derive(Clone, Debug)]
pub struct NetworkListenerRef {
    pub(super) listener: Listener,
    pub(super) protocol: Option<NetworkProtocol>,
}

impl NetworkListenerRef {
    /// Sets where it forwards connections to.
    pub fn set_default_action(&self, action: Action) {
        self.listener.set_default_action(&action, None);
    }

    /// Adds a target group in the load balancer's VPC, and forwards to it. Unless the group has a
    /// protocol, it takes the listener's.
    #[track_caller]
    pub fn add_targets(
        &self,
        id: impl AsRef<str>,
        mut group: NetworkTargetGroup,
    ) -> TargetGroupRef {
        group.settings.vpc = group.settings.vpc.or(self.listener.vpc());
        group.protocol = group.protocol.or(self.protocol);
        let group = self.add(format!("{}Group", id.as_ref()), group);
        self.set_default_action(Action::forward(&group));
        group
    }
}
