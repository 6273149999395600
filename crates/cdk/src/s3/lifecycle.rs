//! What becomes of objects as they age.

use std::ops::RangeInclusive;

use crate::author::{Validate, setters};
use crate::cfn::s3::bucket::{
    AbortIncompleteMultipartUpload, DefaultRetention, NoncurrentVersionExpiration,
    NoncurrentVersionTransition, ObjectLockConfiguration, ObjectLockRule, Rule, TagFilter,
    Transition,
};
use crate::properties::{Properties, named_values, properties, unless_empty};
use crate::{Expr, Scope};

const DAYS: RangeInclusive<u32> = 1..=i32::MAX.unsigned_abs();

named_values! {
    /// A cheaper place for objects that are seldom read.
    pub enum StorageClass {
        /// S3 Standard-IA.
        InfrequentAccess = "STANDARD_IA",
        /// S3 One Zone-IA.
        OneZoneInfrequentAccess = "ONEZONE_IA",
        /// S3 Intelligent-Tiering.
        IntelligentTiering = "INTELLIGENT_TIERING",
        /// S3 Glacier Instant Retrieval.
        GlacierInstantRetrieval = "GLACIER_IR",
        /// S3 Glacier Flexible Retrieval.
        Glacier = "GLACIER",
        /// S3 Glacier Deep Archive.
        DeepArchive = "DEEP_ARCHIVE",
    }

    /// Who can delete a locked object before its time.
    pub enum LockMode {
        /// Those with the permission `s3:BypassGovernanceRetention`.
        Governance = "GOVERNANCE",
        /// Nobody, not even the account's root user.
        Compliance = "COMPLIANCE",
    }
}

impl LockMode {
    pub(super) fn configuration(self, scope: &Scope, days: u32) -> ObjectLockConfiguration {
        let days = scope.within("the days of the lock", days, 1..=36_500);
        let rule =
            ObjectLockRule::new().default_retention(DefaultRetention::new().days(days).mode(self));
        ObjectLockConfiguration::new().object_lock_enabled("Enabled").rule(rule)
    }
}

/// A rule that deletes objects, or moves them to another storage class. It covers all objects
/// unless you limit it. Pass it to [`Bucket::lifecycle`](super::Bucket::lifecycle).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct LifecycleRule {
    properties: Properties<Rule>,
    transitions: Vec<Transition>,
    noncurrent_transitions: Vec<NoncurrentVersionTransition>,
    tags: Vec<TagFilter>,
    enabled: Option<bool>,
    expire_noncurrent_after_days: Option<u32>,
    keep_noncurrent_versions: Option<u32>,
    remove_delete_markers: Option<bool>,
}

impl LifecycleRule {
    /// A rule that does nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    properties! {
        /// Its name within the bucket.
        id: Into<Expr<String>> => id;
        /// Limits it to the keys that start with this.
        prefix: Into<Expr<String>> => prefix;
        /// Limits it to objects of more than this size.
        larger_than_bytes: u64 => object_size_greater_than;
        /// Limits it to objects of less than this size.
        smaller_than_bytes: u64 => object_size_less_than;
        /// Deletes objects this long after they were written. Old versions stay.
        expire_after_days: u32 => expiration_in_days,
            |scope| scope.within("the days to expiry", expire_after_days, DAYS);
        /// Aborts a multipart upload that is still incomplete this long after it began.
        abort_uploads_after_days: u32 => abort_incomplete_multipart_upload, |scope| {
            let days = scope.within("the days of an upload", abort_uploads_after_days, DAYS);
            AbortIncompleteMultipartUpload::new(days)
        };
    }

    setters! {
        /// Whether S3 applies it; true by default.
        enabled: bool;
        /// Deletes old versions this long after a newer one was written.
        expire_noncurrent_after_days: u32;
        /// Keeps this many of the newest noncurrent versions from expiring: 1 to 100.
        keep_noncurrent_versions: u32;
        /// Whether a delete marker is removed once no version is left below it.
        remove_delete_markers: bool;
    }

    /// Limits it to the objects that have this tag.
    pub fn tagged(mut self, key: &str, value: impl Into<Expr<String>>) -> Self {
        self.tags.push(TagFilter::new(key, value));
        self
    }

    /// Moves objects to this class this many days after they were written.
    pub fn transition(mut self, class: StorageClass, after_days: u32) -> Self {
        self.transitions.push(Transition::new(class).transition_in_days(after_days));
        self
    }

    /// Moves old versions to this class this many days after a newer one was written.
    pub fn noncurrent_transition(mut self, class: StorageClass, after_days: u32) -> Self {
        self.noncurrent_transitions.push(NoncurrentVersionTransition::new(class, after_days));
        self
    }

    pub(super) fn rule(self, scope: &Scope) -> Rule {
        let expires = self.properties.has("expire_after_days");
        let acts = expires
            || self.properties.has("abort_uploads_after_days")
            || self.expire_noncurrent_after_days.is_some()
            || self.remove_delete_markers.is_some()
            || self.transitions.len() + self.noncurrent_transitions.len() > 0;
        if !acts {
            scope.error("a lifecycle rule must expire, move or abort something");
        }
        if self.remove_delete_markers == Some(true) && (expires || !self.tags.is_empty()) {
            scope.error("a rule that removes delete markers cannot expire objects or name tags");
        }
        let kept = self.keep_noncurrent_versions;
        if kept.is_some() && self.expire_noncurrent_after_days.is_none() {
            scope.error("`keep_noncurrent_versions` needs `expire_noncurrent_after_days`");
        }
        let kept = kept.map(|count| scope.within("the versions to keep", count, 1..=100));
        let noncurrent = self.expire_noncurrent_after_days.map(|days| {
            let days = scope.within("the days to expiry", days, DAYS);
            NoncurrentVersionExpiration::new(days).newer_noncurrent_versions(kept)
        });
        let rule = Rule::new(if self.enabled == Some(false) { "Disabled" } else { "Enabled" })
            .expired_object_delete_marker(self.remove_delete_markers)
            .noncurrent_version_expiration(noncurrent)
            .noncurrent_version_transitions(unless_empty(self.noncurrent_transitions))
            .tag_filters(unless_empty(self.tags))
            .transitions(unless_empty(self.transitions));
        self.properties.apply(rule, scope)
    }
}
