//! The handle of a distribution.

use std::cell::RefCell;
use std::rc::Rc;

use super::Behavior;
use super::distribution::Routes;
use crate::author::handles;
use crate::iam::Principal;
use crate::{Expr, Scope};

/// A handle to a distribution.
#[derive(Clone, Debug)]
pub struct DistributionRef {
    pub(super) scope: Scope,
    pub(super) id: Expr<String>,
    pub(super) domain_name: Expr<String>,
    /// `None` outside the app.
    pub(super) routes: Option<Rc<RefCell<Routes>>>,
}

handles!(DistributionRef);

impl DistributionRef {
    /// Its id in CloudFront.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// Its domain under `cloudfront.net`.
    pub fn domain_name(&self) -> Expr<String> {
        self.domain_name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        let (partition, account) = (self.partition(), self.account());
        format!("arn:{partition}:cloudfront::{account}:distribution/{}", self.id).into()
    }

    /// Adds a behavior for the paths that match a pattern. Earlier behaviors take precedence.
    pub fn add_behavior(&self, pattern: &str, behavior: Behavior) {
        let Some(routes) = &self.routes else {
            return self.error("a distribution that exists outside the app takes no behavior");
        };
        routes.borrow_mut().add(pattern, &behavior);
        self.resource().set_property("DistributionConfig", routes.borrow().whole_config());
    }

    /// Allows these actions on it.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        if !grantee.into().allow(actions, [self.arn()]) {
            self.warn(
                "nothing was granted: a distribution is granted only to a role, user or group",
            );
        }
    }

    /// Allows creating invalidations.
    pub fn grant_create_invalidation(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, &["cloudfront:CreateInvalidation"]);
    }
}

#[cfg(feature = "route53")]
impl crate::route53::AliasTarget for DistributionRef {
    fn bind_to_record(&self, record: &Scope) -> crate::cfn::route53::record_set::AliasTarget {
        crate::route53::alias_of_cloudfront(record, self.domain_name())
    }
}

/// Metrics. They are in us-east-1, whatever the distribution's stack, and so must their alarms be.
#[cfg(feature = "cloudwatch")]
impl DistributionRef {
    /// Its metric of this name, as the average over five minutes.
    pub fn metric(&self, name: &str) -> crate::cloudwatch::Metric {
        crate::cloudwatch::Metric::new("AWS/CloudFront", name)
            .dimension("DistributionId", self.id())
            .dimension("Region", "Global")
            .attach_to(self)
            .published_in(super::distribution::HOME_REGION)
    }

    crate::metrics::metrics! { @methods
        /// The number of requests.
        metric_requests: "Requests", Sum;
        /// The bytes that viewers sent.
        metric_bytes_uploaded: "BytesUploaded", Sum;
        /// The bytes that viewers received.
        metric_bytes_downloaded: "BytesDownloaded", Sum;
        /// The percentage of responses that were errors.
        metric_total_error_rate: "TotalErrorRate", Average;
        /// The percentage of responses with a status from 400 to 499.
        metric_4xx_error_rate: "4xxErrorRate", Average;
        /// The percentage of responses with a status from 500 to 599.
        metric_5xx_error_rate: "5xxErrorRate", Average;
    }
}

/// The metrics that need [`additional_metrics`](super::Distribution::additional_metrics).
#[cfg(feature = "cloudwatch")]
impl DistributionRef {
    /// The time until the origin's first byte, in milliseconds.
    pub fn metric_origin_latency(&self) -> crate::cloudwatch::Metric {
        self.additional_metric("OriginLatency")
    }

    /// The percentage of cacheable requests that were served from a cache.
    pub fn metric_cache_hit_rate(&self) -> crate::cloudwatch::Metric {
        self.additional_metric("CacheHitRate")
    }

    /// The percentage of responses with this status: 401, 403, 404, 502, 503 or 504.
    pub fn metric_error_rate(&self, status: u16) -> crate::cloudwatch::Metric {
        if !matches!(status, 401 | 403 | 404 | 502..=504) {
            self.error(format!("CloudFront has no metric for the status {status}"));
        }
        self.additional_metric(&format!("{status}ErrorRate"))
    }

    fn additional_metric(&self, name: &str) -> crate::cloudwatch::Metric {
        if self.routes.is_some() && self.child("MonitoringSubscription").is_none() {
            self.error(format!("the metric {name} needs `additional_metrics(true)`"));
        }
        self.metric(name)
    }
}
