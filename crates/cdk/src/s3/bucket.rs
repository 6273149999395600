//! The description of a bucket.

use super::access::ownership_controls;
use super::handle::Own;
use super::{
    AccessLogs, Acl, BlockPublicAccess, BucketRef, CorsRule, Encryption, LifecycleRule, LockMode,
    Ownership, TlsVersion, Website, auto_delete,
};
use crate::author::{arn_field, setters};
use crate::cfn::s3::bucket::{
    AccelerateConfiguration, CorsConfiguration, LifecycleConfiguration, VersioningConfiguration,
};
use crate::iam::{Principal, Statement};
use crate::kms::KeyRef;
use crate::properties::{Properties, properties, unless_empty};
use crate::{Construct, Existing, Expr, RemovalPolicy, Scope, cfn, policies};

/// An S3 bucket. It is retained when it is removed from the stack, and has S3's defaults: private,
/// and encrypted with S3's keys.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Bucket {
    properties: Properties<cfn::s3::Bucket>,
    lifecycle: Vec<LifecycleRule>,
    cors: Vec<CorsRule>,
    name: Option<Expr<String>>,
    encryption: Option<Encryption>,
    encryption_key: Option<KeyRef>,
    bucket_key: Option<bool>,
    enforce_tls: Option<bool>,
    minimum_tls: Option<TlsVersion>,
    public_access: Option<BlockPublicAccess>,
    public_read: Option<bool>,
    acl: Option<Acl>,
    ownership: Option<Ownership>,
    access_logs: Option<AccessLogs>,
    expire_after_days: Option<u32>,
    event_bridge: Option<bool>,
    auto_delete_objects: Option<bool>,
    removal_policy: Option<RemovalPolicy>,
}

impl Bucket {
    /// A new bucket.
    pub fn new() -> Self {
        Self::default()
    }

    /// The bucket of this name, which exists outside the app.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<BucketRef> {
        let name = name.into();
        Existing::new(move |scope| {
            check_name(scope, &name, Naming::Legacy);
            BucketRef::existing(scope, name.clone())
        })
    }

    /// The bucket with this ARN, which exists outside the app.
    pub fn existing_arn(arn: impl Into<Expr<String>>) -> Existing<BucketRef> {
        let arn = arn.into();
        Existing::new(move |scope| {
            let name = arn_field(scope, &arn, 5).split("/").select(0);
            // An ARN without a resource has been reported.
            if name.as_literal() != Some("") {
                check_name(scope, &name, Naming::Legacy);
            }
            BucketRef { arn: arn.clone(), ..BucketRef::existing(scope, name) }
        })
    }

    properties! {
        /// Whether it keeps old versions of objects.
        versioned: bool => versioning_configuration,
            |_| versioned.then(|| VersioningConfiguration::new("Enabled"));
        /// Whether S3 Transfer Acceleration is enabled.
        transfer_acceleration: bool => accelerate_configuration,
            |_| transfer_acceleration.then(|| AccelerateConfiguration::new("Enabled"));
        /// Whether Object Lock is enabled. It cannot be turned off again.
        object_lock: bool => object_lock_enabled;
        /// Has S3 serve it as a website.
        website: Website => website_configuration, |scope| website.configuration(scope);
    }

    setters! {
        /// Its name, which is global. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// How it encrypts new objects.
        encryption: Encryption;
        /// Encrypts objects with this key.
        encryption_key: Handle<KeyRef>;
        /// Whether it uses an S3 Bucket Key, which reduces calls to KMS.
        bucket_key: bool;
        /// Whether its policy refuses requests without TLS.
        enforce_tls: bool;
        /// The minimum TLS version that its policy accepts. This needs `enforce_tls`.
        minimum_tls: TlsVersion;
        /// Sets the Block Public Access settings individually.
        public_access: BlockPublicAccess;
        /// Whether everyone can read its objects. `public_access` must allow a public policy.
        public_read: bool;
        /// Its access control list.
        acl: Acl;
        /// Who owns the objects that other accounts write.
        ownership: Ownership;
        /// Enables server access logging.
        access_logs: AccessLogs;
        /// Deletes objects this long after they were written.
        expire_after_days: u32;
        /// Whether it sends its events to EventBridge. This adds a custom resource.
        event_bridge: bool;
        /// Whether a custom resource deletes all its objects just before it is destroyed. This
        /// needs the removal policy `Destroy`.
        auto_delete_objects: bool;
        /// The removal policy: what happens to it when it is removed from the stack. It is retained
        /// by default. Only an empty bucket can be destroyed.
        removal_policy: RemovalPolicy;
    }

    /// Sets all four Block Public Access settings. A new bucket has them on.
    pub fn block_public_access(self, block_public_access: bool) -> Self {
        self.public_access(BlockPublicAccess::all(block_public_access))
    }

    /// Turns on Object Lock, and locks each new object for this many days.
    pub fn lock_objects(mut self, mode: LockMode, days: u32) -> Self {
        self.properties.set("lock_objects", move |resource, scope| {
            resource.object_lock_configuration(mode.configuration(scope, days))
        });
        self.object_lock(true)
    }

    /// Adds a rule that deletes or moves objects as they age.
    pub fn lifecycle(mut self, rule: LifecycleRule) -> Self {
        self.lifecycle.push(rule);
        self
    }

    /// Adds a CORS rule.
    pub fn cors(mut self, rule: CorsRule) -> Self {
        self.cors.push(rule);
        self
    }

    fn check(&self, scope: &Scope) {
        self.name.iter().for_each(|name| check_name(scope, name, Naming::Current));
        let is_encrypted = self.encryption.is_some() || self.encryption_key.is_some();
        if self.bucket_key == Some(true) && !is_encrypted {
            scope.error("`bucket_key` needs `encryption` or `encryption_key`");
        }
        if self.minimum_tls.is_some() && self.enforce_tls != Some(true) {
            scope.error("`minimum_tls` needs `enforce_tls(true)`");
        }
        if self.public_read == Some(true) && self.public_access.is_none() {
            scope.error("`public_read` needs `public_access(BlockPublicAccess::acls_only())`");
        }
        let logs_to_itself = self.access_logs.as_ref().is_some_and(|logs| logs.target.is_none());
        if logs_to_itself && self.encryption.is_some_and(Encryption::has_aws_managed_key) {
            scope.error("S3 cannot write access logs with the key `aws/s3`");
        }
    }

    fn resource(&self, scope: &Scope) -> cfn::s3::Bucket {
        let expiry =
            self.expire_after_days.map(|days| LifecycleRule::new().expire_after_days(days));
        let lifecycle =
            expiry.into_iter().chain(self.lifecycle.clone()).map(|rule| rule.rule(scope));
        let cors = self.cors.iter().map(|rule| rule.clone().rule(scope));
        let resource = cfn::s3::Bucket::new()
            .access_control(self.acl)
            .bucket_name(self.name.clone())
            .cors_configuration(unless_empty(cors).map(CorsConfiguration::new))
            .lifecycle_configuration(unless_empty(lifecycle).map(LifecycleConfiguration::new))
            .logging_configuration(self.access_logs.as_ref().map(AccessLogs::configuration))
            .ownership_controls(ownership_controls(scope, self.acl, self.ownership))
            .public_access_block_configuration(
                self.public_access.map(|it| it.configuration(scope)),
            );
        self.properties.apply(resource, scope)
    }

    /// The settings that go into the bucket policy, or that add other resources.
    fn finish(&self, bucket: &BucketRef) {
        if self.enforce_tls == Some(true) {
            let denial = crate::iam::tls_only("s3:*", Principal::anyone());
            bucket.add_to_resource_policy(denial.on_all(bucket.all_arns()));
        }
        if let Some(version) = self.minimum_tls {
            let denial = Statement::deny(["s3:*"]).by(Principal::anyone());
            let denial = denial.when("NumericLessThan", "s3:TlsVersion", version.number());
            bucket.add_to_resource_policy(denial.on_all(bucket.all_arns()));
        }
        self.access_logs.iter().for_each(|logs| logs.allow(bucket));
        if self.public_read == Some(true) {
            bucket.grant_public_read();
        }
        if self.auto_delete_objects == Some(true) {
            auto_delete::enable(bucket);
        }
        if self.event_bridge == Some(true) {
            bucket.notify_event_bridge();
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Naming {
    Current,
    /// Old buckets of us-east-1 may have capitals and underscores.
    Legacy,
}

fn check_name(scope: &Scope, name: &Expr<String>, naming: Naming) {
    let Some(name) = name.as_literal() else { return };
    let is_legacy = naming == Naming::Legacy;
    let is_edge = |c: char| c.is_ascii_alphanumeric() && (is_legacy || !c.is_ascii_uppercase());
    let labels: Vec<_> = name.split('.').collect();
    let is_number = |label: &&str| label.len() <= 3 && label.bytes().all(|c| c.is_ascii_digit());
    let is_sound = (3..=63).contains(&name.len())
        && name.chars().all(|c| is_edge(c) || ".-".contains(c) || (is_legacy && c == '_'))
        && name.starts_with(is_edge)
        && name.ends_with(is_edge)
        && !["..", ".-", "-."].iter().any(|pair| name.contains(pair))
        && !(labels.len() == 4 && labels.iter().all(is_number));
    if name.starts_with("arn:") {
        scope.error(format!("{name:?} is an ARN, not a bucket's name; see `Bucket::existing_arn`"));
    } else if !is_sound {
        scope.error(format!(
            "the bucket name {name:?} must be 3 to 63 small letters or digits, \
             with dots and hyphens only between them, and not like an IP address"
        ));
    }
}

impl Construct for Bucket {
    type Ref = BucketRef;

    fn build(self, scope: &Scope) -> BucketRef {
        self.check(scope);
        let encryption =
            self.encryption.or(self.encryption_key.as_ref().map(|_| Encryption::OwnKey));
        let key = encryption.and_then(|kind| kind.key(scope, self.encryption_key.clone()));
        let encryption = encryption.map(|kind| kind.configuration(key.as_ref(), self.bucket_key));
        let resource = scope.part("Resource", self.resource(scope).bucket_encryption(encryption));
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Retain));

        let name = resource.reference();
        let blocks_policy = self.public_access.is_some_and(|blocks| blocks.blocks_policy(scope));
        let bucket = BucketRef {
            arn: resource.attr_arn(),
            key,
            own: Some(Own { resource, acl: self.acl, ownership: self.ownership, blocks_policy }),
            ..BucketRef::existing(scope, name.clone())
        };
        let policy = policies::beside(scope, |document| cfn::s3::BucketPolicy::new(name, document));
        let bucket = BucketRef { policy, ..bucket };
        self.finish(&bucket);
        bucket
    }
}
