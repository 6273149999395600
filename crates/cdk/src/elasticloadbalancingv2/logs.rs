//! Logs in a bucket.

use super::balancer::Balancer;
use crate::Scope;
use crate::iam::{Principal, Statement};
use crate::s3::BucketRef;

/// The account that writes the logs in each of the older regions. The rest use a service principal.
const WRITERS: &str = "af-south-1 098369216593 ap-east-1 754344448648 ap-northeast-1 582318560864 \
    ap-northeast-2 600734575887 ap-northeast-3 383597477331 ap-south-1 718504428378 \
    ap-southeast-1 114774131450 ap-southeast-2 783225319266 ap-southeast-3 589379963580 \
    ca-central-1 985666609251 cn-north-1 638102146993 cn-northwest-1 037604701340 \
    eu-central-1 054676820928 eu-north-1 897822967062 eu-south-1 635631232127 \
    eu-west-1 156460612806 eu-west-2 652711504416 eu-west-3 009996457667 \
    me-south-1 076674570225 sa-east-1 507241528517 us-east-1 127311923021 \
    us-east-2 033677994240 us-gov-east-1 190560391635 us-gov-west-1 048591011584 \
    us-iso-east-1 770363063475 us-iso-west-1 121062877647 us-isob-east-1 740734521339 \
    us-isof-east-1 091100254016 us-isof-south-1 412137745753 us-west-1 027434742980 \
    us-west-2 797873946194";

fn writer(scope: &Scope) -> Principal {
    let region = scope.region();
    let region = region.as_literal();
    if region.is_none() {
        scope.error("who writes the logs depends on the region; give the stack an `env` with one");
    }
    match WRITERS.split(' ').skip_while(|word| Some(*word) != region).nth(1) {
        Some(account) => Principal::account(account),
        None => Principal::service("logdelivery.elasticloadbalancing.amazonaws.com"),
    }
}

impl Balancer {
    /// `kind` is what the keys of the attributes begin with.
    pub fn log(&self, kind: &str, bucket: &BucketRef, prefix: &str) {
        let Some(attributes) = self.attributes() else { return };
        if prefix.starts_with('/') || prefix.ends_with('/') || prefix.contains("AWSLogs") {
            self.scope.error("the prefix of logs cannot begin or end with `/`, or hold `AWSLogs`");
        }
        attributes.set(&format!("{kind}.s3.enabled"), true);
        attributes.set(&format!("{kind}.s3.bucket"), bucket.name());
        attributes.set(&format!("{kind}.s3.prefix"), prefix);

        let slash = if prefix.is_empty() { "" } else { "/" };
        let keys = format!("{prefix}{slash}AWSLogs/{}/*", self.scope.account());
        let put = Statement::allow(["s3:PutObject"]).on(bucket.objects_arn(&keys));
        let delivery = Principal::service("delivery.logs.amazonaws.com");
        let statements = [
            put.clone().by(writer(&self.scope)),
            put.by(&delivery).when("StringEquals", "s3:x-amz-acl", "bucket-owner-full-control"),
            Statement::allow(["s3:GetBucketAcl"]).on(bucket.arn()).by(delivery),
        ];
        // The service writes a test file as soon as logging is turned on.
        attributes.resource.depends_on_grants(|| {
            statements.into_iter().for_each(|statement| bucket.add_to_resource_policy(statement));
        });
    }
}
