//! The description of a queue.

use std::time::Duration;

use super::QueueRef;
use crate::author::{Validate, arn_field, setters};
use crate::iam::{Principal, ResourcePolicy};
use crate::kms::{Key, KeyRef};
use crate::properties::{Properties, named_values, properties};
use crate::{Construct, Existing, Expr, Json, RemovalPolicy, Scope, cfn, json, policies, pseudo};

const FIFO: &str = ".fifo";

named_values! {
    /// The scope in which a FIFO queue deduplicates messages.
    pub enum DeduplicationScope {
        /// Those of the same message group.
        MessageGroup = "messageGroup",
        /// All of them.
        Queue = "queue",
    }

    /// What the throughput quota of a FIFO queue applies to.
    pub enum ThroughputLimit {
        /// The whole queue.
        PerQueue = "perQueue",
        /// Each message group, which is the high-throughput mode.
        PerMessageGroup = "perMessageGroupId",
    }
}

/// How a queue's messages are encrypted. For a key of your choice, see [`Queue::encryption_key`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encryption {
    /// They are not encrypted.
    None,
    /// With SQS's keys (SSE-SQS), which is what SQS does by default.
    Sqs,
    /// With the account's KMS key `aws/sqs`. AWS services cannot send to such a queue.
    AwsManagedKey,
    /// With a KMS key that is created for the queue.
    OwnKey,
}

/// The redrive allow policy: which queues may use a queue as their dead-letter queue.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum RedriveSources {
    /// Any queue of the account, which is the default.
    All,
    /// No queue.
    None,
    /// The one to ten queues with these ARNs.
    Only(Vec<Expr<String>>),
}

impl RedriveSources {
    fn policy(self, scope: &Scope) -> Json {
        match self {
            Self::All => json!({ "redrivePermission": "allowAll" }),
            Self::None => json!({ "redrivePermission": "denyAll" }),
            Self::Only(arns) => {
                if !(1..=10).contains(&arns.len()) {
                    scope.error(format!(
                        "there must be 1 to 10 redrive sources, not {}",
                        arns.len()
                    ));
                }
                json!({ "redrivePermission": "byQueue", "sourceQueueArns": arns })
            }
        }
    }
}

/// An SQS queue. It is encrypted with SQS's keys, and deleted when it is removed from the stack.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Queue {
    properties: Properties<cfn::sqs::Queue>,
    name: Option<Expr<String>>,
    fifo: Option<bool>,
    content_based_deduplication: Option<bool>,
    encryption: Option<Encryption>,
    encryption_key: Option<KeyRef>,
    enforce_tls: Option<bool>,
    removal_policy: Option<RemovalPolicy>,
}

impl Queue {
    /// A new queue.
    pub fn new() -> Self {
        Self::default()
    }

    /// The queue with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<QueueRef> {
        let arn = arn.into();
        Existing::new(move |scope| {
            let [region, account, name] = [3, 4, 5].map(|index| arn_field(scope, &arn, index));
            let url = format!("https://sqs.{region}.{}/{account}/{name}", pseudo::url_suffix());
            QueueRef {
                scope: scope.clone(),
                arn: arn.clone(),
                is_fifo: name.to_string().ends_with(FIFO),
                name,
                url: url.into(),
                key: None,
                has_aws_managed_key: false,
                policy: ResourcePolicy::out_of_reach(scope),
            }
        })
    }

    properties! {
        /// How long a received message stays hidden; 30 seconds by default.
        visibility_timeout: Duration => visibility_timeout,
            |scope| scope.seconds("the timeout", visibility_timeout, 0..=43_200);
        /// How long a message is kept; four days by default.
        retention: Duration => message_retention_period,
            |scope| scope.seconds("the retention", retention, 60..=1_209_600);
        /// The delivery delay of each new message, up to 15 minutes; none by default.
        delay: Duration => delay_seconds, |scope| scope.seconds("the delay", delay, 0..=900);
        /// How long a receive waits for a message, up to 20 seconds. This is long polling.
        receive_wait: Duration => receive_message_wait_time_seconds,
            |scope| scope.seconds("the wait", receive_wait, 0..=20);
        /// The size of the largest message that it takes: from 1 KiB to 1 MiB, the default.
        max_message_bytes: u32 => maximum_message_size,
            |scope| scope.within("the message size", max_message_bytes, 1_024..=1_048_576);
        /// How long SQS uses a data key before it asks KMS for another; five minutes by default.
        data_key_reuse: Duration => kms_data_key_reuse_period_seconds,
            |scope| scope.seconds("the reuse of data keys", data_key_reuse, 60..=86_400);
        /// The scope in which it deduplicates messages. This makes it a FIFO queue.
        deduplication_scope: DeduplicationScope => deduplication_scope;
        /// What its throughput quota applies to. This makes it a FIFO queue.
        throughput_limit: ThroughputLimit => fifo_throughput_limit;
        /// Which queues may use it as their dead-letter queue.
        redrive_sources: RedriveSources => redrive_allow_policy,
            |scope| redrive_sources.policy(scope);
    }

    setters! {
        /// Its name. One that ends in `.fifo` makes it a FIFO queue.
        name: Into<Expr<String>>;
        /// Whether it is a FIFO queue.
        fifo: bool;
        /// Whether a FIFO queue drops a message whose body it has just seen.
        content_based_deduplication: bool;
        /// How its messages are encrypted.
        encryption: Encryption;
        /// Encrypts messages with this key.
        encryption_key: Handle<KeyRef>;
        /// Whether its policy refuses requests without TLS.
        enforce_tls: bool;
        /// The removal policy: what happens to it when it is removed from the stack. It is deleted
        /// by default.
        removal_policy: RemovalPolicy;
    }

    /// Moves a message to `queue` once it has been received this many times.
    pub fn dead_letter_queue(mut self, queue: &QueueRef, max_receives: u32) -> Self {
        let arn = queue.arn();
        self.properties.set("dead_letter_queue", move |resource, scope| {
            let count = scope.within("the number of receives", max_receives, 1..=1_000);
            resource
                .redrive_policy(json!({ "deadLetterTargetArn": &arn, "maxReceiveCount": count }))
        });
        self
    }

    fn is_fifo(&self, scope: &Scope) -> bool {
        let has_suffix = self.name.as_ref().is_some_and(|name| name.to_string().ends_with(FIFO));
        let needs_fifo = self.content_based_deduplication == Some(true)
            || self.properties.has("deduplication_scope")
            || self.properties.has("throughput_limit");
        let is_fifo = self.fifo.unwrap_or(has_suffix || needs_fifo);
        let is_known = has_suffix || self.name.as_ref().and_then(Expr::as_literal).is_some();
        if is_known && has_suffix != is_fifo {
            scope.error("the name of a FIFO queue, and of no other, ends in `.fifo`");
        }
        if needs_fifo && !is_fifo {
            scope.error("only a FIFO queue can deduplicate or have a throughput limit");
        }
        is_fifo
    }

    fn key(&self, scope: &Scope) -> Option<KeyRef> {
        let key = match (self.encryption, &self.encryption_key) {
            (Some(Encryption::OwnKey), None) => {
                let key = Key::new().description(format!("Created by {}", scope.path()));
                Some(scope.part("Key", key))
            }
            (Some(_), Some(_)) => {
                scope.error("call either `encryption` or `encryption_key`, not both");
                None
            }
            (_, key) => key.clone(),
        };
        let uses_kms = key.is_some() || self.encryption == Some(Encryption::AwsManagedKey);
        if self.properties.has("data_key_reuse") && !uses_kms {
            scope.error("`data_key_reuse` is for a queue that is encrypted with a KMS key");
        }
        key
    }
}

impl Construct for Queue {
    type Ref = QueueRef;

    fn build(self, scope: &Scope) -> QueueRef {
        scope.check_name(self.name.as_ref(), 1..=80, "_-.");
        let (is_fifo, key) = (self.is_fifo(scope), self.key(scope));
        // CloudFormation refuses `false` for either of these in a standard queue.
        let resource = cfn::sqs::Queue::new()
            .fifo_queue(is_fifo.then_some(true))
            .content_based_deduplication(self.content_based_deduplication.filter(|_| is_fifo))
            .queue_name(self.name);
        let resource = match self.encryption {
            Some(Encryption::None) => resource.sqs_managed_sse_enabled(false),
            Some(Encryption::Sqs) => resource.sqs_managed_sse_enabled(true),
            Some(Encryption::AwsManagedKey) => resource.kms_master_key_id("alias/aws/sqs"),
            _ => resource.kms_master_key_id(key.as_ref().map(KeyRef::arn)),
        };
        let resource = scope.part("Resource", self.properties.apply(resource, scope));
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Destroy));

        let url = resource.reference();
        let queue = QueueRef {
            scope: scope.clone(),
            arn: resource.attr_arn(),
            name: resource.attr_queue_name(),
            url: url.clone(),
            is_fifo,
            key,
            has_aws_managed_key: self.encryption == Some(Encryption::AwsManagedKey),
            policy: policies::beside(scope, move |document| {
                cfn::sqs::QueuePolicy::new(document, [&url])
            }),
        };
        if self.enforce_tls == Some(true) {
            queue.policy.add(crate::iam::tls_only("sqs:*", Principal::anyone()).on(queue.arn()));
        }
        queue
    }
}
