//! Server access logs.

use super::access::ownership_controls;
use super::{Acl, BucketRef};
use crate::Expr;
use crate::author::setters;
use crate::cfn::s3::bucket::{LoggingConfiguration, PartitionedPrefix, TargetObjectKeyFormat};
use crate::iam::{Principal, Statement};
use crate::properties::named_values;

const SERVICE: &str = "logging.s3.amazonaws.com";
const BY_POLICY: &str = "@aws-cdk/aws-s3:serverAccessLogsUseBucketPolicy";

named_values! {
    /// Which date goes into the key of a log.
    pub enum LogDate {
        /// That of the requests.
        EventTime = "EventTime",
        /// That of the log's delivery.
        DeliveryTime = "DeliveryTime",
    }
}

/// The destination of a bucket's server access logs. S3 is given access to it by a bucket policy if
/// the feature flag `@aws-cdk/aws-s3:serverAccessLogsUseBucketPolicy` is set, and by an ACL
/// otherwise.
///
/// ```
/// use kumiki_cdk::s3::{AccessLogs, Bucket};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let logs = stack.add("Logs", Bucket::new());
/// stack.add("Data", Bucket::new().access_logs(AccessLogs::to(&logs).prefix("data/")));
///
/// let expected = json!({ "LoggingConfiguration": { "LogFilePrefix": "data/" } });
/// Template::of(&stack).has_properties("AWS::S3::Bucket", expected);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct AccessLogs {
    pub(super) target: Option<BucketRef>,
    prefix: Option<Expr<String>>,
    partitioned_by: Option<LogDate>,
}

impl AccessLogs {
    /// In this bucket.
    pub fn to(bucket: &BucketRef) -> Self {
        Self { target: Some(bucket.clone()), prefix: None, partitioned_by: None }
    }

    /// In the bucket itself, under this prefix.
    pub fn to_itself(prefix: impl Into<Expr<String>>) -> Self {
        Self { target: None, prefix: Some(prefix.into()), partitioned_by: None }
    }

    setters! {
        /// What the key of each log starts with.
        prefix: Into<Expr<String>>;
        /// Sorts the logs into folders by account, region, bucket and date.
        partitioned_by: LogDate;
    }

    pub(super) fn configuration(&self) -> LoggingConfiguration {
        if let Some(key) = self.target.as_ref().and_then(BucketRef::encryption_key) {
            key.grant_encrypt_decrypt(Principal::service(SERVICE));
        }
        let format = self.partitioned_by.map(|date| {
            let prefix = PartitionedPrefix::new().partition_date_source(date);
            TargetObjectKeyFormat::new().partitioned_prefix(prefix)
        });
        LoggingConfiguration::new()
            .destination_bucket_name(self.target.as_ref().map(BucketRef::name))
            .log_file_prefix(self.prefix.clone())
            .target_object_key_format(format)
    }

    /// Opens the target to the logs of `source`.
    pub(super) fn allow(&self, source: &BucketRef) {
        let target = self.target.as_ref().unwrap_or(source);
        let Some(own) = &target.own else {
            return source.warn(format!(
                "its logs go to a bucket outside the app, whose policy must let {SERVICE} write"
            ));
        };
        if target.flag(BY_POLICY) {
            let keys = self.prefix.as_ref().map_or("*".into(), |prefix| format!("{prefix}*"));
            let mut s3 = Principal::service(SERVICE);
            // From another stack, the source's ARN would make a cycle.
            if source.stack().node() == target.stack().node() {
                s3 = s3.when("ArnLike", "aws:SourceArn", source.arn());
                s3 = s3.when("StringEquals", "aws:SourceAccount", source.account());
            }
            let write = Statement::allow(["s3:PutObject"]).on(target.objects_arn(&keys));
            return target.add_to_resource_policy(write.by(s3));
        }
        let acl = Acl::LogDeliveryWrite;
        if own.acl.is_some_and(|other| other != acl) {
            target
                .error(format!("to take logs it needs the ACL {acl:?}, or the flag `{BY_POLICY}`"));
        }
        let resource = target.resource();
        resource.set_property("AccessControl", Expr::<String>::from(acl));
        resource.set_property(
            "OwnershipControls",
            ownership_controls(target, Some(acl), own.ownership),
        );
    }
}
