//! The handle of a stream, its grants, and what can send to it.

use crate::author::{Encrypted, handles};
use crate::iam::{Principal, ResourcePolicy, Role, Statement};
use crate::kms::{self, KeyRef};
use crate::logs::{self, LogGroupRef};
use crate::{Expr, Scope};

const READ: &[&str] = &[
    "kinesis:DescribeStreamSummary",
    "kinesis:GetRecords",
    "kinesis:GetShardIterator",
    "kinesis:ListShards",
    "kinesis:SubscribeToShard",
    "kinesis:DescribeStream",
    "kinesis:ListStreams",
    "kinesis:DescribeStreamConsumer",
];
const WRITE: &[&str] = &["kinesis:ListShards", "kinesis:PutRecord", "kinesis:PutRecords"];
/// Kinesis refuses these in a stream's own policy.
const FOR_IDENTITIES: &[&str] =
    &["kinesis:DescribeStreamConsumer", "kinesis:ListStreams", "kinesis:SubscribeToShard"];

/// A handle to a stream.
#[derive(Clone, Debug)]
pub struct StreamRef {
    pub(super) scope: Scope,
    pub(super) name: Expr<String>,
    pub(super) arn: Expr<String>,
    pub(super) key: Option<KeyRef>,
    pub(super) policy: ResourcePolicy,
}

handles!(StreamRef);

impl Encrypted for StreamRef {
    type Key = KeyRef;

    fn with_key(self, key: KeyRef) -> Self {
        Self { key: Some(key), ..self }
    }
}

impl StreamRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// The KMS key that encrypts it, if the app knows of one.
    pub fn encryption_key(&self) -> Option<&KeyRef> {
        self.key.as_ref()
    }

    /// Allows these actions on it.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        self.policy.grant(&grantee.into(), actions, [self.arn()]);
    }

    /// Allows reading records.
    pub fn grant_read(&self, grantee: impl Into<Principal>) {
        self.grant_data(&grantee.into(), READ, &[kms::DECRYPT]);
    }

    /// Allows writing records.
    pub fn grant_write(&self, grantee: impl Into<Principal>) {
        self.grant_data(&grantee.into(), WRITE, &[kms::ENCRYPT]);
    }

    /// Allows reading and writing records.
    pub fn grant_read_write(&self, grantee: impl Into<Principal>) {
        let actions = [READ, &WRITE[1..]].concat();
        self.grant_data(&grantee.into(), &actions, &[kms::DECRYPT, kms::ENCRYPT]);
    }

    /// Adds a statement to its own policy.
    pub fn add_to_resource_policy(&self, statement: Statement) {
        self.policy.add(statement);
    }

    fn grant_data(&self, grantee: &Principal, actions: &[&str], on_key: &[&[&str]]) {
        let policy = self.policy.clone().rewriting(|it| it.without_actions(FOR_IDENTITIES));
        policy.grant(grantee, actions, [self.arn()]);
        kms::grant_on(self.encryption_key(), grantee, on_key);
    }
}

/// The filter gets a role that may write to the stream.
impl logs::Destination for StreamRef {
    fn bind(&self, filter: &Scope, _: &LogGroupRef) -> logs::Target {
        let role = Role::new(Principal::service("logs.amazonaws.com"));
        let role = filter.part("CloudWatchLogsCanPutRecords", role);
        self.grant_write(&role);
        role.grant_pass(&role);
        // CloudWatch Logs writes a record while the filter is being created.
        if let Some(policy) = role.child("DefaultPolicy") {
            let owner = filter.clone();
            filter.when_finished(move || owner.resource().depends_on(&policy));
        }
        logs::Target::new(self.arn()).role_arn(role.arn())
    }
}

#[cfg(feature = "events")]
impl crate::events::Target for StreamRef {
    fn bind_to_rule(&self, _: &crate::events::RuleRef) -> crate::events::Binding {
        let stream = self.clone();
        let binding = crate::events::Binding::new(self.arn()).resource(self);
        binding.assuming(self, move |role| stream.grant_write(role))
    }
}

crate::metrics::metrics! {
    StreamRef, "AWS/Kinesis", |stream| [("StreamName", stream.name())];
    /// How many bytes a read returns.
    metric_get_records_bytes: "GetRecords.Bytes", Average;
    /// How far behind its readers are.
    metric_get_records_iterator_age_milliseconds: "GetRecords.IteratorAgeMilliseconds", Maximum;
    /// The share of reads that succeed.
    metric_get_records_success: "GetRecords.Success", Average;
    /// How many records a read returns.
    metric_get_records: "GetRecords.Records", Average;
    /// How long a read takes, in milliseconds.
    metric_get_records_latency: "GetRecords.Latency", Average;
    /// How large a record that is written alone is.
    metric_put_record_bytes: "PutRecord.Bytes", Average;
    /// How long such a write takes, in milliseconds.
    metric_put_record_latency: "PutRecord.Latency", Average;
    /// The share of such writes that succeed.
    metric_put_record_success: "PutRecord.Success", Average;
    /// How large a batch of records is.
    metric_put_records_bytes: "PutRecords.Bytes", Average;
    /// How long a batch takes to write, in milliseconds.
    metric_put_records_latency: "PutRecords.Latency", Average;
    /// The share of batches in which a record is written.
    metric_put_records_success: "PutRecords.Success", Average;
    /// How many records a batch has.
    metric_put_records_total_records: "PutRecords.TotalRecords", Average;
    /// How many of them are written.
    metric_put_records_successful_records: "PutRecords.SuccessfulRecords", Average;
    /// How many of them fail inside Kinesis.
    metric_put_records_failed_records: "PutRecords.FailedRecords", Average;
    /// How many of them are throttled.
    metric_put_records_throttled_records: "PutRecords.ThrottledRecords", Average;
    /// How many bytes a write of either kind has.
    metric_incoming_bytes: "IncomingBytes", Average;
    /// How many records it has.
    metric_incoming_records: "IncomingRecords", Average;
    /// The share of reads that are throttled.
    metric_read_provisioned_throughput_exceeded: "ReadProvisionedThroughputExceeded", Average;
    /// How many records of a write are throttled.
    metric_write_provisioned_throughput_exceeded: "WriteProvisionedThroughputExceeded", Average;
}
