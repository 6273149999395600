//! The settings that both kinds of table have.

use super::capacity::Capacities;
use crate::Scope;
use crate::author::Validate;
use crate::kms::{Key, KeyRef};
use crate::properties::named_values;

named_values! {
    /// The stream view type: what a table's stream records of each change.
    pub enum StreamView {
        /// The item's key.
        KeysOnly = "KEYS_ONLY",
        /// The item after the change.
        NewImage = "NEW_IMAGE",
        /// The item before the change.
        OldImage = "OLD_IMAGE",
        /// The item before and after the change.
        NewAndOldImages = "NEW_AND_OLD_IMAGES",
    }

    /// The table class, which trades the price of requests against that of storage.
    pub enum TableClass {
        /// Cheaper requests, which is the default.
        Standard = "STANDARD",
        /// Cheaper storage.
        InfrequentAccess = "STANDARD_INFREQUENT_ACCESS",
    }
}

/// How a table is encrypted. For a key of your choice, call `encryption_key` in place of this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encryption {
    /// With DynamoDB's own key, which is what DynamoDB does by default.
    DynamoDb,
    /// With the account's KMS key `aws/dynamodb`.
    AwsManagedKey,
    /// With a KMS key that is created for the table.
    OwnKey,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    /// `None` on demand.
    pub capacity: Option<Capacities>,
    pub max_throughput: Option<(u32, u32)>,
    pub encryption: Option<Encryption>,
    pub key: Option<KeyRef>,
    pub recovers: Option<bool>,
    pub recovery_days: Option<u32>,
    pub stream: Option<StreamView>,
}

impl Settings {
    pub fn check(&self, scope: &Scope) {
        if self.capacity.is_some() && self.max_throughput.is_some() {
            scope.error("`max_throughput` is for a table that is on demand");
        }
        if let Some(days) = self.recovery_days {
            scope.within("the days of recovery", days, 1..=35);
            if self.recovers != Some(true) {
                scope.error("`recovery_days` needs `point_in_time_recovery(true)`");
            }
        }
    }

    /// The key that grants must cover, which is added if it is the table's own.
    pub fn add_key(&self, scope: &Scope) -> Option<KeyRef> {
        match (self.encryption, &self.key) {
            (Some(Encryption::OwnKey), None) => {
                // These are aws-cdk-lib's words, so that a port changes nothing.
                let about = "Customer-managed key auto-created for encrypting DynamoDB table at";
                let key = Key::new().description(format!("{about} {}", scope.path()));
                Some(scope.part("Key", key.rotation(true)))
            }
            (Some(_), Some(_)) => {
                scope.error("call either `encryption` or `encryption_key`, not both");
                None
            }
            (_, key) => key.clone(),
        }
    }
}

/// Writes the setters of a description that has the fields `schema` and `settings`.
macro_rules! shared_setters {
    () => {
        /// The sort key.
        pub fn sort_key(mut self, sort_key: super::Key) -> Self {
            self.schema.sort_key = Some(sort_key);
            self
        }

        /// Adds a global secondary index.
        pub fn index(mut self, index: super::Index) -> Self {
            self.schema.indexes.push(index);
            self
        }

        /// Adds a local secondary index. A change to these replaces the table.
        pub fn local_index(mut self, index: super::LocalIndex) -> Self {
            self.schema.local_indexes.push(index);
            self
        }

        /// The maximum read and write request units of an on-demand table.
        pub fn max_throughput(mut self, read: u32, write: u32) -> Self {
            self.settings.max_throughput = Some((read, write));
            self
        }

        /// How it is encrypted.
        pub fn encryption(mut self, encryption: super::Encryption) -> Self {
            self.settings.encryption = Some(encryption);
            self
        }

        /// Encrypts it with this key.
        pub fn encryption_key(mut self, encryption_key: &$crate::kms::KeyRef) -> Self {
            self.settings.key = Some(encryption_key.clone());
            self
        }

        /// Whether it can be restored to any moment of the last 35 days.
        pub fn point_in_time_recovery(mut self, point_in_time_recovery: bool) -> Self {
            self.settings.recovers = Some(point_in_time_recovery);
            self
        }

        /// The recovery period of point-in-time recovery, if it is to be less than 35 days.
        pub fn recovery_days(mut self, days: u32) -> Self {
            self.settings.recovery_days = Some(days);
            self
        }

        /// Enables DynamoDB Streams, with this view type.
        pub fn stream(mut self, stream: super::StreamView) -> Self {
            self.settings.stream = Some(stream);
            self
        }
    };
}

pub(super) use shared_setters;
