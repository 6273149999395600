//! The description of a stream.

use std::time::Duration;

use super::StreamRef;
use crate::author::{Validate, arn_name, setters};
use crate::cfn::kinesis::{self as cfn, stream as shape};
use crate::iam::ResourcePolicy;
use crate::intrinsics::{any, equals};
use crate::kms::{Key, KeyRef};
use crate::properties::named_values;
use crate::{Condition, Construct, Existing, Expr, RemovalPolicy, Scope, policies, pseudo};

const AWS_MANAGED_KEY: &str = "alias/aws/kinesis";

named_values! {
    /// The capacity mode of a stream.
    pub enum StreamMode {
        /// By its number of shards, which is the default.
        Provisioned = "PROVISIONED",
        /// By its traffic.
        OnDemand = "ON_DEMAND",
    }

    /// A metric that a stream can publish for each shard.
    pub enum ShardMetric {
        /// All of them.
        All = "ALL",
        /// The bytes that are written.
        IncomingBytes = "IncomingBytes",
        /// The records that are written.
        IncomingRecords = "IncomingRecords",
        /// How far behind its readers are.
        IteratorAgeMilliseconds = "IteratorAgeMilliseconds",
        /// The bytes that are read.
        OutgoingBytes = "OutgoingBytes",
        /// The records that are read.
        OutgoingRecords = "OutgoingRecords",
        /// The reads that are throttled.
        ReadProvisionedThroughputExceeded = "ReadProvisionedThroughputExceeded",
        /// The writes that are throttled.
        WriteProvisionedThroughputExceeded = "WriteProvisionedThroughputExceeded",
    }
}

/// How a stream's records are encrypted. For a key of your choice, see [`Stream::encryption_key`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encryption {
    /// They are not encrypted.
    None,
    /// With the account's KMS key `aws/kinesis`.
    AwsManagedKey,
    /// With a KMS key that is created for the stream.
    OwnKey,
}

/// A Kinesis data stream. It has one shard, keeps records for a day, is encrypted with the key
/// `aws/kinesis` outside China, and is retained when it is removed from the stack.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Stream {
    name: Option<Expr<String>>,
    mode: Option<StreamMode>,
    shards: Option<u32>,
    retention: Option<Duration>,
    encryption: Option<Encryption>,
    encryption_key: Option<KeyRef>,
    shard_metrics: Option<Vec<ShardMetric>>,
    removal_policy: Option<RemovalPolicy>,
}

impl Stream {
    /// A new stream.
    pub fn new() -> Self {
        Self::default()
    }

    /// The stream with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<StreamRef> {
        let arn = arn.into();
        Existing::new(move |scope| StreamRef {
            scope: scope.clone(),
            name: arn_name(scope, &arn),
            arn: arn.clone(),
            key: None,
            policy: ResourcePolicy::out_of_reach(scope),
        })
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// How its capacity is set.
        mode: StreamMode;
        /// How many shards a provisioned stream has.
        shards: u32;
        /// How long it keeps records: whole hours, from a day to a year.
        retention: Duration;
        /// How its records are encrypted.
        encryption: Encryption;
        /// Encrypts records with this key.
        encryption_key: Handle<KeyRef>;
        /// The metrics that it publishes for each shard, at a price.
        shard_metrics: Into<Vec<ShardMetric>>;
        /// The removal policy: what happens to it when it is removed from the stack. It is retained
        /// by default.
        removal_policy: RemovalPolicy;
    }

    fn check(&self, scope: &Scope) {
        scope.check_name(self.name.as_ref(), 1..=128, "_.-");
        if self.mode == Some(StreamMode::OnDemand) && self.shards.is_some() {
            scope.error("an on-demand stream sets its own number of `shards`");
        }
        if self.encryption.is_some() && self.encryption_key.is_some() {
            scope.error("call either `encryption` or `encryption_key`, not both");
        }
        let metrics = self.shard_metrics.as_deref().unwrap_or_default();
        let is_repeated = |(at, metric)| metrics[..at].contains(metric);
        let has_all = metrics.len() > 1 && metrics.contains(&ShardMetric::All);
        if has_all || metrics.iter().enumerate().any(is_repeated) {
            scope.error("name each shard metric once, or `All` alone");
        }
    }

    fn retention_hours(&self, scope: &Scope) -> u32 {
        let Some(time) = self.retention else { return 24 };
        if !time.as_nanos().is_multiple_of(Duration::from_secs(3_600).as_nanos()) {
            scope.error(format!("the retention must be whole hours, not {time:?}"));
        }
        let hours = (time.as_secs() / 3_600).try_into().unwrap_or(u32::MAX);
        scope.within("the retention in hours", hours, 24..=8_760)
    }

    fn encrypt(&self, scope: &Scope, key: Option<&KeyRef>) -> Expr<shape::StreamEncryption> {
        let managed = shape::StreamEncryption::new("KMS", AWS_MANAGED_KEY);
        match (key, self.encryption) {
            (Some(key), _) => shape::StreamEncryption::new("KMS", key.arn()).into(),
            (None, Some(how)) => (how != Encryption::None).then_some(managed).into(),
            (None, None) => {
                let regions = ["cn-north-1", "cn-northwest-1"];
                let in_china =
                    || Condition::new(any(regions.map(|it| equals(pseudo::region(), it))));
                let id = "AwsCdkKinesisEncryptedStreamsUnsupportedRegions";
                scope.singleton(id, in_china).choose(pseudo::no_value(), managed)
            }
        }
    }
}

impl Construct for Stream {
    type Ref = StreamRef;

    fn build(self, scope: &Scope) -> StreamRef {
        self.check(scope);
        let own_key = (self.encryption == Some(Encryption::OwnKey)).then(|| {
            scope.part("Key", Key::new().description(format!("Created by {}", scope.path())))
        });
        let key = own_key.or(self.encryption_key.clone());
        let shards = scope.within("the number of shards", self.shards.unwrap_or(1), 1..=100_000);
        let resource = cfn::Stream::new()
            .retention_period_hours(self.retention_hours(scope))
            .stream_encryption(self.encrypt(scope, key.as_ref()))
            .shard_count((self.mode != Some(StreamMode::OnDemand)).then_some(shards))
            .stream_mode_details(self.mode.map(shape::StreamModeDetails::new))
            .desired_shard_level_metrics(self.shard_metrics)
            .name(self.name);
        let resource = scope.part("Resource", resource);
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Retain));
        let (name, arn) = (resource.reference(), resource.attr_arn());
        let policy = policies::beside(scope, move |document| {
            cfn::ResourcePolicy::new(resource.attr_arn(), document)
        });
        StreamRef { scope: scope.clone(), name, arn, key, policy }
    }
}
