//! The handle of a queue, and its grants.

use crate::author::{Encrypted, handles};
use crate::iam::{Principal, ResourcePolicy, Statement};
use crate::kms::{self, KeyRef};
use crate::{Expr, Scope};

const SEND: &[&str] = &["sqs:SendMessage", "sqs:GetQueueAttributes", "sqs:GetQueueUrl"];
const PURGE: &[&str] = &["sqs:PurgeQueue", "sqs:GetQueueAttributes", "sqs:GetQueueUrl"];
const CONSUME: &[&str] = &[
    "sqs:ReceiveMessage",
    "sqs:ChangeMessageVisibility",
    "sqs:GetQueueUrl",
    "sqs:DeleteMessage",
    "sqs:GetQueueAttributes",
];

/// A handle to a queue.
#[derive(Clone, Debug)]
pub struct QueueRef {
    pub(super) scope: Scope,
    pub(super) arn: Expr<String>,
    pub(super) name: Expr<String>,
    pub(super) url: Expr<String>,
    pub(super) is_fifo: bool,
    pub(super) key: Option<KeyRef>,
    pub(super) has_aws_managed_key: bool,
    pub(super) policy: ResourcePolicy,
}

handles!(QueueRef);

impl Encrypted for QueueRef {
    type Key = KeyRef;

    fn with_key(self, key: KeyRef) -> Self {
        Self { key: Some(key), ..self }
    }
}

impl QueueRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Its URL.
    pub fn url(&self) -> Expr<String> {
        self.url.clone()
    }

    /// Whether it is a FIFO queue. For an existing queue, this is inferred from its name.
    pub fn is_fifo(&self) -> bool {
        self.is_fifo
    }

    /// The KMS key that encrypts it, if the app knows of one.
    pub fn encryption_key(&self) -> Option<&KeyRef> {
        self.key.as_ref()
    }

    /// Whether it is encrypted with the key `aws/sqs`, which no AWS service can be allowed to use.
    pub fn has_aws_managed_key(&self) -> bool {
        self.has_aws_managed_key
    }

    /// Allows these actions on it.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        self.policy.grant(&grantee.into(), actions, [self.arn()]);
    }

    /// Allows sending messages.
    pub fn grant_send(&self, grantee: impl Into<Principal>) {
        let grantee = grantee.into();
        self.grant(&grantee, SEND);
        kms::grant_on(self.encryption_key(), &grantee, &[kms::DECRYPT, kms::ENCRYPT]);
    }

    /// Allows receiving and deleting messages.
    pub fn grant_consume(&self, grantee: impl Into<Principal>) {
        let grantee = grantee.into();
        self.grant(&grantee, CONSUME);
        kms::grant_on(self.encryption_key(), &grantee, &[kms::DECRYPT]);
    }

    /// Allows deleting all messages at once.
    pub fn grant_purge(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, PURGE);
    }

    /// Adds a statement to the queue policy.
    pub fn add_to_resource_policy(&self, statement: Statement) {
        self.policy.add(statement);
    }
}

crate::metrics::metrics! {
    QueueRef, "AWS/SQS", |queue| [("QueueName", queue.name())];
    /// How long its oldest message has waited, in seconds.
    metric_approximate_age_of_oldest_message: "ApproximateAgeOfOldestMessage", Maximum;
    /// How many messages are delayed.
    metric_approximate_number_of_messages_delayed: "ApproximateNumberOfMessagesDelayed", Maximum;
    /// How many messages are in flight.
    metric_approximate_number_of_messages_not_visible:
        "ApproximateNumberOfMessagesNotVisible", Maximum;
    /// How many messages are waiting.
    metric_approximate_number_of_messages_visible: "ApproximateNumberOfMessagesVisible", Maximum;
    /// How many receives find no message.
    metric_number_of_empty_receives: "NumberOfEmptyReceives", Sum;
    /// How many messages are deleted.
    metric_number_of_messages_deleted: "NumberOfMessagesDeleted", Sum;
    /// How many messages are received.
    metric_number_of_messages_received: "NumberOfMessagesReceived", Sum;
    /// How many messages are sent to it.
    metric_number_of_messages_sent: "NumberOfMessagesSent", Sum;
    /// How large those are, in bytes.
    metric_sent_message_size: "SentMessageSize", Average;
}
