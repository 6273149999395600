//! The handle of a target group, where targets and listeners meet.

use std::cell::RefCell;
use std::rc::Rc;

use super::action::Place;
use super::attributes::Attributes;
use super::balancer::full_name_in;
use super::cfn::{self, target_group::TargetDescription};
use super::{ApplicationListenerRef, HealthCheck, Target, TargetType};
use crate::author::{arn_field, arn_name, handles};
use crate::network::{Connectable, Connections, Port};
use crate::{Expr, Json, Scope};

#[derive(Debug, Default)]
struct State {
    kind: Option<TargetType>,
    listed: Vec<TargetDescription>,
    /// The targets whose security groups are opened to `listeners`.
    members: Vec<(Connections, Port)>,
    listeners: Vec<ApplicationListenerRef>,
    first_listener: Option<Expr<String>>,
    /// The listeners and rules that forward to it, and what is deployed after them.
    holders: Vec<Scope>,
    dependents: Vec<Scope>,
}

/// A handle to a target group of either kind.
#[derive(Clone, Debug)]
pub struct TargetGroupRef {
    scope: Scope,
    arn: Expr<String>,
    name: Expr<String>,
    full_name: Expr<String>,
    port: Option<Expr<i64>>,
    is_application: bool,
    /// `None` if it exists outside the app.
    attributes: Option<Attributes>,
    state: Rc<RefCell<State>>,
}

handles!(TargetGroupRef);

impl TargetGroupRef {
    pub(super) fn outside(scope: &Scope, arn: &Expr<String>, is_application: bool) -> Self {
        let name = arn_name(scope, arn);
        let literal = name.as_literal().and_then(|name| name.split('/').next());
        let is_arn = literal != Some("");
        Self {
            scope: scope.clone(),
            arn: arn.clone(),
            full_name: if is_arn { arn_field(scope, arn, 5) } else { "".into() },
            name: literal.map_or_else(|| name.clone(), Expr::from),
            port: None,
            is_application,
            attributes: None,
            state: Rc::default(),
        }
    }

    pub(super) fn own(
        scope: &Scope,
        resource: &cfn::TargetGroupRef,
        attributes: Attributes,
        port: Option<Expr<i64>>,
        is_application: bool,
    ) -> Self {
        let group = Self {
            scope: scope.clone(),
            arn: resource.reference(),
            name: resource.attr_target_group_name(),
            full_name: resource.attr_target_group_full_name(),
            port,
            is_application,
            attributes: Some(attributes),
            state: Rc::default(),
        };
        let (handle, has_vpc) = (group.clone(), resource.property("VpcId").is_some());
        scope.validate(move |_| handle.check_when_final(has_vpc));
        group
    }

    fn check_when_final(&self, has_vpc: bool) {
        let kind = self.target_type();
        if kind == Some(TargetType::Lambda) {
            if self.port.is_some() {
                self.error("a group whose target is a function has no port or protocol");
            }
            return;
        }
        if !has_vpc {
            self.error("a target group needs a VPC unless its target is a function; call `vpc`");
        }
        if kind.is_none() {
            self.warn("it has no target, so AWS will expect instances; call `target_type`");
        } else if self.port.is_none() {
            self.error("a target group needs a `port` or a `protocol`");
        }
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its full name, as CloudWatch dimensions have it, such as `targetgroup/web/73e2d6bc24d8a067`.
    pub fn full_name(&self) -> Expr<String> {
        self.full_name.clone()
    }

    /// The full name of the first load balancer that forwards to it, as CloudWatch dimensions have
    /// it. It is an error if none does by synthesis.
    pub fn first_load_balancer_full_name(&self) -> Expr<String> {
        if let Some(arn) = &self.state.borrow().first_listener {
            return full_name_in(arn);
        }
        let (state, path) = (self.state.clone(), self.path());
        self.computed(move || match &state.borrow().first_listener {
            Some(arn) => full_name_in(arn),
            None => Json::invalid(format!("no listener of this app forwards to {path}")).cast(),
        })
    }

    /// Whether it is for application load balancers and not for network ones.
    pub fn is_application(&self) -> bool {
        self.is_application
    }

    /// The port of its targets, if the app knows it.
    pub fn default_port(&self) -> Option<Expr<i64>> {
        self.port.clone()
    }

    /// Adds a target.
    pub fn add_target(&self, target: &dyn Target) {
        let registration = target.bind_to_group(self);
        self.set_target_type(registration.kind);
        let Some(id) = registration.id else { return };
        let Some(Attributes { resource, .. }) = self.changeable() else { return };
        let listed = &mut self.state.borrow_mut().listed;
        if registration.kind == TargetType::Lambda && !listed.is_empty() {
            self.error("a target group can have only one function");
        }
        let entry = TargetDescription::new(id).port(registration.port);
        listed.push(entry.availability_zone(registration.zone));
        resource.set_property("Targets", listed.clone());
    }

    /// Replaces its health check.
    pub fn set_health_check(&self, check: HealthCheck) {
        if let Some(Attributes { resource, .. }) = self.changeable() {
            check.write(self, resource, self.is_application);
        }
    }

    /// Sets an attribute that has no setter.
    pub fn set_attribute(&self, key: &str, value: impl Into<Expr<String>>) {
        if let Some(attributes) = self.changeable() {
            attributes.set(key, value);
        }
    }

    /// For a [`Target`]: lets each application load balancer that forwards here, now or later,
    /// connect to it on this port, or else on the group's. A network group does nothing.
    pub fn register_connectable(&self, target: &dyn Connectable, port: Option<Port>) {
        if !self.is_application {
            return;
        }
        if self.attributes.is_none() {
            return self.warn_of_security_groups();
        }
        // A group with no port is reported at synthesis.
        let Some(port) = port.or_else(|| self.port.as_ref().map(Port::tcp)) else { return };
        let (target, listeners) = (target.connections(), self.state.borrow().listeners.clone());
        listeners.iter().for_each(|listener| listener.reach(&target, &port));
        self.state.borrow_mut().members.push((target, port));
    }

    /// For a [`Target`]: makes `dependent` depend on each listener and rule that forwards here, now
    /// or later. ECS refuses a group that has no load balancer yet.
    pub fn order_after_listeners(&self, dependent: &Scope) {
        let mut state = self.state.borrow_mut();
        state.holders.iter().for_each(|holder| dependent.depends_on(holder));
        state.dependents.push(dependent.clone());
    }

    /// Notes that a listener or a rule forwards here.
    pub(super) fn attach(&self, place: &Place) {
        if self.is_application != place.application.is_some() {
            let path = self.path();
            return place.holder.error(format!("{path} is for the other kind of load balancer"));
        }
        self.state.borrow_mut().first_listener.get_or_insert_with(|| place.listener.arn.clone());
        if self.attributes.is_none() {
            return place.application.into_iter().for_each(|_| self.warn_of_security_groups());
        }
        let mut state = self.state.borrow_mut();
        state.dependents.iter().for_each(|dependent| dependent.depends_on(place.holder));
        state.holders.push(place.holder.clone());
        if let Some(listener) = place.application {
            state.members.iter().for_each(|(target, port)| listener.reach(target, port));
            state.listeners.push(listener.clone());
        }
    }

    pub(super) fn target_type(&self) -> Option<TargetType> {
        self.state.borrow().kind
    }

    pub(super) fn set_target_type(&self, kind: TargetType) {
        let before = self.state.borrow_mut().kind.replace(kind);
        if let Some(before) = before.filter(|before| *before != kind) {
            self.error(format!("its targets must be of one type, not {before:?} and {kind:?}"));
        }
        let Some(attributes) = &self.attributes else { return };
        attributes.resource.set_property("TargetType", Expr::<String>::from(kind));
        if kind == TargetType::Lambda {
            attributes.resource.set_property("VpcId", None::<bool>);
            attributes.remove("stickiness.enabled");
        }
    }

    fn changeable(&self) -> Option<&Attributes> {
        if self.attributes.is_none() {
            self.error("this target group exists outside the app, which cannot change it");
        }
        self.attributes.as_ref()
    }

    fn warn_of_security_groups(&self) {
        self.warn("this exists outside the app, so no security group was opened for its targets");
    }
}
