//! Health checks.

use std::time::Duration;

use super::HealthProtocol;
use super::cfn::target_group::Matcher;
use crate::author::{Validate, setters};
use crate::{Expr, Json, ResourceRef, Scope};

/// The health check of a target group. Settings that are not set have AWS's defaults.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct HealthCheck {
    enabled: Option<bool>,
    protocol: Option<HealthProtocol>,
    port: Option<Expr<String>>,
    path: Option<Expr<String>>,
    interval: Option<Duration>,
    timeout: Option<Duration>,
    healthy_threshold: Option<u32>,
    unhealthy_threshold: Option<u32>,
    http_codes: Option<Expr<String>>,
    grpc_codes: Option<Expr<String>>,
}

impl HealthCheck {
    /// AWS's defaults.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// Whether targets are checked. Only Lambda targets can go unchecked, and for them the
        /// default is false.
        enabled: bool;
        /// Its protocol.
        protocol: HealthProtocol;
        /// Its port, if not the one that takes the traffic. No security group is opened for it.
        port: Into<Expr<String>>;
        /// The path that it asks for; `/` by default.
        path: Into<Expr<String>>;
        /// The time between two checks, from 5 seconds to 5 minutes.
        interval: Duration;
        /// How long it waits for an answer, from 2 seconds to 2 minutes.
        timeout: Duration;
        /// How many checks in a row a target must pass to be healthy, from 2 to 10.
        healthy_threshold: u32;
        /// How many checks in a row a target must fail to be unhealthy, from 2 to 10.
        unhealthy_threshold: u32;
        /// The statuses that pass, such as `200,202` or `200-299`.
        http_codes: Into<Expr<String>>;
        /// The gRPC codes that pass, such as `0` or `0-99`.
        grpc_codes: Into<Expr<String>>;
    }

    fn check(&self, scope: &Scope, is_application: bool) {
        if let Some((interval, timeout)) = self.interval.zip(self.timeout)
            && (timeout > interval || (is_application && timeout == interval))
        {
            scope.error("the timeout of a health check must be shorter than its interval");
        }
        if self.protocol == Some(HealthProtocol::Tcp) && is_application {
            scope.error("an application target group checks by HTTP or HTTPS");
        } else if self.protocol == Some(HealthProtocol::Tcp) && self.path.is_some() {
            scope.error("a health check by TCP has no path");
        }
    }

    /// Replaces the check that the group had.
    pub(super) fn write(self, scope: &Scope, group: &ResourceRef, is_application: bool) {
        self.check(scope, is_application);
        let interval = self.interval.map(|time| scope.seconds("the interval", time, 5..=300));
        let timeout = self.timeout.map(|time| scope.seconds("the timeout", time, 2..=120));
        let count = |count| scope.within("a threshold", count, 2..=10);
        let has_codes = self.http_codes.is_some() || self.grpc_codes.is_some();
        let codes = Matcher::new().grpc_code(self.grpc_codes).http_code(self.http_codes);
        let properties: [(&str, Json); 9] = [
            ("HealthCheckEnabled", self.enabled.into()),
            ("HealthCheckIntervalSeconds", interval.into()),
            ("HealthCheckPath", self.path.into()),
            ("HealthCheckPort", self.port.into()),
            ("HealthCheckProtocol", self.protocol.map(Expr::<String>::from).into()),
            ("HealthCheckTimeoutSeconds", timeout.into()),
            ("HealthyThresholdCount", self.healthy_threshold.map(count).into()),
            ("Matcher", has_codes.then_some(codes).into()),
            ("UnhealthyThresholdCount", self.unhealthy_threshold.map(count).into()),
        ];
        properties.into_iter().for_each(|(name, value)| group.set_property(name, value));
    }
}
