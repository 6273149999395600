//! Queues.

use std::time::Duration;

use crate::author::{Validate, arn_field, handles, setters};
use crate::iam::{Principal, ResourcePolicy, Statement};
use crate::kms::{self, KeyRef};
use crate::{Construct, Existing, Expr, RemovalPolicy, Resource, Scope, json, pseudo};

const SEND: &[&str] = &["sqs:SendMessage", "sqs:GetQueueAttributes", "sqs:GetQueueUrl"];
const CONSUME: &[&str] = &[
    "sqs:ReceiveMessage",
    "sqs:ChangeMessageVisibility",
    "sqs:GetQueueUrl",
    "sqs:DeleteMessage",
    "sqs:GetQueueAttributes",
];

/// An SQS queue. It is encrypted with SQS's keys, and deleted when it leaves its stack.
#[derive(Clone, Debug, Default)]
#[must_use = "a description does nothing until it is given to `Scope::add`"]
pub struct Queue {
    name: Option<Expr<String>>,
    fifo: Option<bool>,
    content_based_deduplication: Option<bool>,
    visibility_timeout: Option<Duration>,
    retention: Option<Duration>,
    delay: Option<Duration>,
    dead_letters: Option<(Expr<String>, u32)>,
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
        let arn: Expr<String> = arn.into();
        Existing::new(move |scope| {
            let arn = arn.clone();
            {
                let [region, account, name] = [3, 4, 5].map(|index| arn_field(scope, &arn, index));
                let url = format!("https://sqs.{region}.{}/{account}/{name}", pseudo::url_suffix());
                let policy = ResourcePolicy::out_of_reach(scope);
                QueueRef { scope: scope.clone(), arn, name, url: url.into(), key: None, policy }
            }
        })
    }

    setters! {
        /// Its name. One that ends in `.fifo` makes it a FIFO queue.
        name: Into<Expr<String>>;
        /// Whether it keeps messages in order.
        fifo: bool;
        /// Whether a FIFO queue drops a message whose body it has just seen.
        content_based_deduplication: bool;
        /// How long a received message stays hidden; 30 seconds by default.
        visibility_timeout: Duration;
        /// How long a message is kept; four days by default.
        retention: Duration;
        /// How long a new message stays hidden.
        delay: Duration;
        /// Encrypts messages with this key.
        encryption_key: Handle<KeyRef>;
        /// Whether its policy refuses requests without TLS.
        enforce_tls: bool;
        /// What becomes of it when it leaves its stack.
        removal_policy: RemovalPolicy;
    }

    /// Moves a message to `queue` once it has been received this many times.
    pub fn dead_letter_queue(self, queue: &QueueRef, max_receives: u32) -> Self {
        Self { dead_letters: Some((queue.arn(), max_receives)), ..self }
    }

    fn is_fifo(&self, scope: &Scope) -> bool {
        let name = self.name.as_ref().and_then(Expr::as_literal);
        let by_name = name.map(|name| name.ends_with(".fifo"));
        let deduplicates = self.content_based_deduplication == Some(true);
        let is_fifo = self.fifo.unwrap_or(by_name == Some(true) || deduplicates);
        if by_name == Some(!is_fifo) {
            scope.error("the name of a FIFO queue, and of no other, ends in `.fifo`");
        }
        if deduplicates && !is_fifo {
            scope.error("only a FIFO queue can deduplicate");
        }
        is_fifo
    }
}

impl Construct for Queue {
    type Ref = QueueRef;

    fn build(self, scope: &Scope) -> QueueRef {
        scope.check_name(self.name.as_ref(), 1..=80, "_-.");
        let is_fifo = self.is_fifo(scope);
        let seconds = |what, time: Option<_>, range| time.map(|t| scope.seconds(what, t, range));
        let redrive = self.dead_letters.map(|(arn, receives)| {
            let receives = scope.within("the number of receives", receives, 1..=1_000);
            json!({ "deadLetterTargetArn": arn, "maxReceiveCount": receives })
        });
        let properties = json!({
            "ContentBasedDeduplication": self.content_based_deduplication.filter(|_| is_fifo),
            "DelaySeconds": seconds("the delay", self.delay, 0..=900),
            // CloudFormation refuses `false` here.
            "FifoQueue": is_fifo.then_some(true),
            "KmsMasterKeyId": self.encryption_key.as_ref().map(KeyRef::arn),
            "MessageRetentionPeriod": seconds("the retention", self.retention, 60..=1_209_600),
            "QueueName": self.name,
            "RedrivePolicy": redrive,
            "VisibilityTimeout": seconds("the timeout", self.visibility_timeout, 0..=43_200),
        });
        let resource = scope.part("Resource", Resource::typed("AWS::SQS::Queue", properties));
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Destroy));

        let queue = QueueRef {
            scope: scope.clone(),
            arn: resource.attr("Arn"),
            name: resource.attr("QueueName"),
            url: resource.reference(),
            key: self.encryption_key,
            policy: {
                let (owner, queue) = (scope.clone(), resource.clone());
                ResourcePolicy::new(scope, move |document| {
                    let properties =
                        json!({ "PolicyDocument": document, "Queues": [queue.reference()] });
                    owner
                        .part_group("Policy")
                        .part("Resource", Resource::typed("AWS::SQS::QueuePolicy", properties))
                })
            },
        };
        if self.enforce_tls == Some(true) {
            queue.policy.add(crate::iam::tls_only("sqs:*", Principal::anyone()).on(queue.arn()));
        }
        queue
    }
}

/// A queue that was added.
#[derive(Clone, Debug)]
pub struct QueueRef {
    scope: Scope,
    arn: Expr<String>,
    name: Expr<String>,
    url: Expr<String>,
    pub(crate) key: Option<KeyRef>,
    policy: ResourcePolicy,
}

handles!(QueueRef);

impl QueueRef {
    /// Whether it is known to be a FIFO queue.
    pub fn is_fifo(&self) -> bool {
        let own = self.child("Resource").and_then(|own| own.resource().property("FifoQueue"));
        own.is_some() || self.arn.as_literal().is_some_and(|arn| arn.ends_with(".fifo"))
    }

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

    /// Allows these actions on it.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        self.policy.grant(&grantee.into(), actions, [self.arn()]);
    }

    /// Allows sending messages.
    pub fn grant_send(&self, grantee: impl Into<Principal>) {
        let grantee = grantee.into();
        self.grant(&grantee, SEND);
        kms::grant_on(self.key.as_ref(), &grantee, &[kms::DECRYPT, kms::ENCRYPT]);
    }

    /// Allows receiving and deleting messages.
    pub fn grant_consume(&self, grantee: impl Into<Principal>) {
        let grantee = grantee.into();
        self.grant(&grantee, CONSUME);
        kms::grant_on(self.key.as_ref(), &grantee, &[kms::DECRYPT]);
    }

    /// Adds a statement to the queue policy.
    pub fn add_to_resource_policy(&self, statement: Statement) {
        self.policy.add(statement);
    }
}
