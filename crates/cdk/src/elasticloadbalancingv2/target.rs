//! What a target group can send traffic to.

use std::fmt;
use std::rc::Rc;

use super::{ApplicationListenerRef, TargetGroupRef, TargetType};
use crate::Expr;
use crate::author::setters;
use crate::iam::Principal;
use crate::lambda::FunctionRef;

/// Something that a target group can send traffic to.
pub trait Target {
    /// Prepares for traffic from this group, and says how it is registered there. A target that
    /// has security groups calls [`TargetGroupRef::register_connectable`].
    fn bind_to_group(&self, group: &TargetGroupRef) -> Registration;
}

/// How a [`Target`] is registered with a group.
#[derive(Clone, Debug)]
#[must_use]
pub struct Registration {
    pub(super) kind: TargetType,
    pub(super) id: Option<Expr<String>>,
    pub(super) port: Option<Expr<i64>>,
    pub(super) zone: Option<Expr<String>>,
}

impl Registration {
    /// That of a target which registers itself, as a service or an Auto Scaling group does.
    pub fn new(kind: TargetType) -> Self {
        Self { kind, id: None, port: None, zone: None }
    }

    setters! {
        /// Lists it in the group by this instance id, address or ARN.
        id: Into<Expr<String>>;
        /// The port that it is listed with, if not the group's.
        port: Into<Expr<i64>>;
    }
}

/// A target that a description keeps until its group is added.
#[derive(Clone)]
pub(super) struct Waiting(pub Rc<dyn Target>);

impl fmt::Debug for Waiting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Target")
    }
}

/// An IP address as a target. No security group is opened for it.
#[derive(Clone, Debug)]
#[must_use]
pub struct IpTarget(Registration);

impl IpTarget {
    /// This private address.
    pub fn new(address: impl Into<Expr<String>>) -> Self {
        Self(Registration::new(TargetType::Ip).id(address))
    }

    /// Its port, if not the group's.
    pub fn port(self, port: impl Into<Expr<i64>>) -> Self {
        Self(self.0.port(port))
    }

    /// The Availability Zone of an address outside the VPC, or `all`.
    pub fn availability_zone(self, zone: impl Into<Expr<String>>) -> Self {
        Self(Registration { zone: zone.into().given(), ..self.0 })
    }
}

impl Target for IpTarget {
    fn bind_to_group(&self, _: &TargetGroupRef) -> Registration {
        self.0.clone()
    }
}

/// An EC2 instance as a target. No security group is opened for it.
#[derive(Clone, Debug)]
#[must_use]
pub struct InstanceTarget(Registration);

impl InstanceTarget {
    /// The instance with this id.
    pub fn new(id: impl Into<Expr<String>>) -> Self {
        Self(Registration::new(TargetType::Instance).id(id))
    }

    /// Its port, if not the group's.
    pub fn port(self, port: impl Into<Expr<i64>>) -> Self {
        Self(self.0.port(port))
    }
}

impl Target for InstanceTarget {
    fn bind_to_group(&self, _: &TargetGroupRef) -> Registration {
        self.0.clone()
    }
}

impl Target for FunctionRef {
    fn bind_to_group(&self, group: &TargetGroupRef) -> Registration {
        if !group.is_application() {
            group.error("only an application target group can call a function");
        }
        let service = Principal::service("elasticloadbalancing.amazonaws.com");
        group.depends_on_grants(|| self.grant_invoke(service));
        Registration::new(TargetType::Lambda).id(self.arn())
    }
}

/// Puts an application load balancer behind a network one, which has fixed addresses.
impl Target for ApplicationListenerRef {
    fn bind_to_group(&self, group: &TargetGroupRef) -> Registration {
        let registration = Registration::new(TargetType::Alb);
        let Some(own) = self.listener.own.as_ref().filter(|_| !group.is_application()) else {
            group.error(
                "a listener is a target only of a network group, and only if the app makes it",
            );
            return registration;
        };
        group.depends_on(self);
        registration.id(&own.balancer.arn).port(&own.port)
    }
}
