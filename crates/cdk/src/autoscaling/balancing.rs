//! A group behind a load balancer.

use super::policies::Tracked;
use super::{AutoScalingGroupRef, TargetTracking};
use crate::elasticloadbalancingv2::{Registration, Target, TargetGroupRef, TargetType};
use crate::{Expr, Json, Scope};

impl Target for AutoScalingGroupRef {
    fn bind_to_group(&self, group: &TargetGroupRef) -> Registration {
        self.target_groups.borrow_mut().push(group.clone());
        let arns = Json::list(self.target_groups.borrow().iter().map(TargetGroupRef::arn));
        self.resource().set_property("TargetGroupARNs", arns);
        if group.is_application() {
            group.register_connectable(self, None);
        }
        Registration::new(TargetType::Instance)
    }
}

impl TargetTracking {
    /// Keeps the requests that each instance gets in a minute near this number. The group must be
    /// the target of one application load balancer's target group by then. It needs the Cargo
    /// feature `elasticloadbalancingv2`.
    pub fn requests_per_minute(requests: impl Into<Expr<f64>>) -> Self {
        Self::new(Tracked::Requests, requests)
    }
}

impl AutoScalingGroupRef {
    /// What names the target group whose requests `policy` counts.
    pub(super) fn request_label(&self, policy: &Scope) -> Option<Expr<String>> {
        let all = self.target_groups.clone();
        let Some(group) = all.borrow().iter().find(|group| group.is_application()).cloned() else {
            policy.error(
                "to count requests, first make the group a target of an application load balancer",
            );
            return None;
        };
        group.order_after_listeners(policy);
        policy.validate(move |scope| {
            if all.borrow().len() > 1 {
                scope.error("requests can be counted only while the group is in one target group");
            }
        });
        Some(format!("{}/{}", group.first_load_balancer_full_name(), group.full_name()).into())
    }
}
