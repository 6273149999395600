//! ECS Exec, which runs commands in running containers.

use super::flags;
use crate::author::setters;
use crate::cfn::ecs::cluster as shape;
use crate::iam::{Principal, Statement};
use crate::kms::KeyRef;
use crate::logs::LogGroupRef;
use crate::s3::BucketRef;
use crate::{Expr, Scope};

const CHANNELS: [&str; 4] = [
    "ssmmessages:CreateControlChannel",
    "ssmmessages:CreateDataChannel",
    "ssmmessages:OpenControlChannel",
    "ssmmessages:OpenDataChannel",
];
const WRITE_LOGS: [&str; 3] =
    ["logs:CreateLogStream", "logs:DescribeLogStreams", "logs:PutLogEvents"];
const USE_KEY: [&str; 5] =
    ["kms:Encrypt*", "kms:Decrypt*", "kms:ReEncrypt*", "kms:GenerateDataKey*", "kms:Describe*"];

/// How a cluster encrypts and records the commands that ECS Exec runs in its containers. A service
/// allows such commands with [`exec`](super::Service::exec).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Exec {
    encryption_key: Option<KeyRef>,
    logging: Option<bool>,
    log_group: Option<LogGroupRef>,
    encrypted_log_group: Option<bool>,
    bucket: Option<BucketRef>,
    key_prefix: Option<Expr<String>>,
    encrypted_bucket: Option<bool>,
}

impl Exec {
    /// The default settings, which log commands with each container's own log configuration.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// Encrypts the traffic between the client and the container with this key.
        encryption_key: Handle<KeyRef>;
        /// Whether the commands are recorded, which is the default.
        logging: bool;
        /// Records them in this group.
        log_group: Handle<LogGroupRef>;
        /// Whether that group must be encrypted.
        encrypted_log_group: bool;
        /// Records them in this bucket.
        bucket: Handle<BucketRef>;
        /// The folder in that bucket.
        key_prefix: Into<Expr<String>>;
        /// Whether that bucket must be encrypted.
        encrypted_bucket: bool;
    }

    fn has_destination(&self) -> bool {
        self.log_group.is_some() || self.bucket.is_some()
    }

    pub(super) fn render(&self, scope: &Scope) -> shape::ExecuteCommandConfiguration {
        if self.logging == Some(false) && self.has_destination() {
            scope.error("`logging(false)` leaves nothing to record in a log group or a bucket");
        }
        if self.encrypted_log_group == Some(true) && self.log_group.is_none() {
            scope.error("`encrypted_log_group` needs a `log_group`");
        }
        let is_about_bucket = self.encrypted_bucket == Some(true) || self.key_prefix.is_some();
        if is_about_bucket && self.bucket.is_none() {
            scope.error("`encrypted_bucket` and `key_prefix` need a `bucket`");
        }
        let destinations = shape::ExecuteCommandLogConfiguration::new()
            .cloud_watch_encryption_enabled(self.encrypted_log_group)
            .cloud_watch_log_group_name(self.log_group.as_ref().map(LogGroupRef::name))
            .s3_bucket_name(self.bucket.as_ref().map(BucketRef::name))
            .s3_encryption_enabled(self.encrypted_bucket)
            .s3_key_prefix(self.key_prefix.as_ref());
        let usual = self.logging.map(|is_on| if is_on { "DEFAULT" } else { "NONE" });
        shape::ExecuteCommandConfiguration::new()
            .kms_key_id(self.encryption_key.as_ref().map(KeyRef::arn))
            .log_configuration(self.has_destination().then_some(destinations))
            .logging(if self.has_destination() { Some("OVERRIDE") } else { usual })
    }

    /// Allows the tasks of this service to take commands and to record them.
    pub(super) fn grant(&self, service: &Scope, task: &Principal) {
        task.allow(&CHANNELS, ["*"]);
        if let Some(key) = &self.encryption_key {
            self.grant_key(service, task, key);
        }
        if self.logging == Some(false) {
            return;
        }
        if self.log_group.is_some() || !service.flag(flags::NARROW_EXEC_LOGS) {
            let streams = |group: &LogGroupRef| {
                service.arn_of("logs", format!("log-group:{}:*", group.name()))
            };
            task.allow(&["logs:DescribeLogGroups"], ["*"]);
            task.allow(&WRITE_LOGS, [self.log_group.as_ref().map_or("*".into(), streams)]);
        }
        if let Some(bucket) = &self.bucket {
            let arn = format!("arn:{}:s3:::{}", service.partition(), bucket.name());
            task.allow(&["s3:GetBucketLocation"], ["*"]);
            task.allow(&["s3:PutObject"], [format!("{arn}/*")]);
            if self.encrypted_bucket == Some(true) {
                task.allow(&["s3:GetEncryptionConfiguration"], [arn]);
            }
        }
    }

    fn grant_key(&self, service: &Scope, task: &Principal, key: &KeyRef) {
        task.allow(&["kms:Decrypt", "kms:GenerateDataKey"], [key.arn()]);
        let root = format!("arn:{}:iam::{}:root", service.partition(), service.account());
        key.add_to_resource_policy(Statement::allow(["kms:*"]).on("*").by(Principal::arn(root)));
        let logs_by_default = self.logging != Some(false) && !self.has_destination();
        if logs_by_default || self.encrypted_log_group == Some(true) {
            let logs = Principal::service(format!("logs.{}.amazonaws.com", service.region()));
            let (context, groups) =
                ("kms:EncryptionContext:aws:logs:arn", service.arn_of("logs", "*"));
            let statement = Statement::allow(USE_KEY).on("*").by(logs);
            key.add_to_resource_policy(statement.when("ArnLike", context, groups));
        }
    }
}
