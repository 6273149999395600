//! The description of a topic, and its handle.

use crate::author::{Encrypted, Validate, arn_field, handles, setters};
use crate::iam::{Principal, ResourcePolicy, Statement};
use crate::kms::{self, KeyRef};
use crate::properties::{Properties, named_values, properties};
use crate::{Construct, Existing, Expr, Scope, cfn, json, policies};

const FIFO: &str = ".fifo";
const MAX_NAME: usize = 256;
const MAX_DISPLAY_NAME: usize = 100;

named_values! {
    /// The hash with which a topic signs its messages.
    pub enum SignatureVersion {
        /// Version 1, which is the default.
        Sha1 = "1",
        /// Version 2.
        Sha256 = "2",
    }

    /// How a topic takes part in X-Ray traces.
    pub enum Tracing {
        /// It hands the publisher's trace header on, which is the default.
        PassThrough = "PassThrough",
        /// It also records segments of its own.
        Active = "Active",
    }

    /// What the throughput quota and the deduplication of a FIFO topic apply to.
    pub enum ThroughputScope {
        /// The whole topic, which is the default.
        Topic = "Topic",
        /// Each message group. A topic cannot go back from this.
        MessageGroup = "MessageGroup",
    }
}

/// An SNS topic.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Topic {
    properties: Properties<cfn::sns::Topic>,
    name: Option<Expr<String>>,
    fifo: Option<bool>,
    content_based_deduplication: Option<bool>,
    encryption_key: Option<KeyRef>,
    enforce_tls: Option<bool>,
}

impl Topic {
    /// A new topic.
    pub fn new() -> Self {
        Self::default()
    }

    /// The topic with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<TopicRef> {
        let arn = arn.into();
        Existing::new(move |scope| {
            let [region, name] = [3, 5].map(|index| arn_field(scope, &arn, index));
            TopicRef {
                scope: scope.clone(),
                arn: arn.clone(),
                name,
                existing_in: Some(region),
                key: None,
                policy: ResourcePolicy::out_of_reach(scope),
            }
        })
    }

    properties! {
        /// The sender's name in mail.
        display_name: Into<Expr<String>> => display_name, |scope| {
            let length = display_name.as_literal().map_or(0, |name| name.chars().count());
            if length > MAX_DISPLAY_NAME {
                scope.error(format!("the display name has over {MAX_DISPLAY_NAME} characters"));
            }
            display_name
        };
        /// The hash with which it signs messages.
        signature_version: SignatureVersion => signature_version;
        /// How it takes part in X-Ray traces.
        tracing: Tracing => tracing_config;
        /// What the throughput quota of a FIFO topic applies to.
        throughput_scope: ThroughputScope => fifo_throughput_scope;
        /// Has a FIFO topic keep its messages for 1 to 365 days, so that they can be replayed.
        archive_days: u32 => archive_policy, |scope| {
            json!({ "MessageRetentionPeriod": scope.within("the days", archive_days, 1..=365) })
        };
    }

    setters! {
        /// Its name. That of a FIFO topic gets `.fifo` added.
        name: Into<Expr<String>>;
        /// Whether it is a FIFO topic.
        fifo: bool;
        /// Whether a FIFO topic drops a message whose body it has just seen.
        content_based_deduplication: bool;
        /// Encrypts messages with this key.
        encryption_key: Handle<KeyRef>;
        /// Whether its policy refuses messages sent without TLS.
        enforce_tls: bool;
    }
}

impl Construct for Topic {
    type Ref = TopicRef;

    fn build(mut self, scope: &Scope) -> TopicRef {
        if self.fifo == Some(true) {
            // CloudFormation cannot make up a name with the suffix.
            let made_up = || scope.node().resource_name("-", MAX_NAME - FIFO.len());
            let name = self.name.map_or_else(made_up, |name| name.to_string());
            self.name = Some(format!("{}{FIFO}", name.strip_suffix(FIFO).unwrap_or(&name)).into());
        } else if self.content_based_deduplication == Some(true)
            || self.properties.has("archive_days")
            || self.properties.has("throughput_scope")
        {
            scope.error("only a FIFO topic can deduplicate, archive or have a throughput scope");
        }
        scope.check_name(self.name.as_ref(), 1..=MAX_NAME, "_-.");
        let resource = cfn::sns::Topic::new()
            .content_based_deduplication(self.content_based_deduplication)
            .fifo_topic(self.fifo)
            .kms_master_key_id(self.encryption_key.as_ref().map(KeyRef::arn))
            .topic_name(self.name);
        let resource = scope.part("Resource", self.properties.apply(resource, scope));

        let arn = resource.reference();
        let policy =
            policies::beside(scope, move |document| cfn::sns::TopicPolicy::new(document, [&arn]));
        let topic = TopicRef {
            scope: scope.clone(),
            arn: resource.reference(),
            name: resource.attr_topic_name(),
            existing_in: None,
            key: self.encryption_key,
            policy: policy.numbered(),
        };
        if self.enforce_tls == Some(true) {
            let statement = crate::iam::tls_only("sns:Publish", Principal::star()).on(topic.arn());
            topic.policy.add(statement.sid("AllowPublishThroughSSLOnly"));
        }
        topic
    }
}

/// A handle to a topic.
#[derive(Clone, Debug)]
pub struct TopicRef {
    scope: Scope,
    arn: Expr<String>,
    name: Expr<String>,
    /// The region of a topic outside the app.
    pub(super) existing_in: Option<Expr<String>>,
    key: Option<KeyRef>,
    policy: ResourcePolicy,
}

handles!(TopicRef);

impl Encrypted for TopicRef {
    type Key = KeyRef;

    fn with_key(self, key: KeyRef) -> Self {
        Self { key: Some(key), ..self }
    }
}

impl TopicRef {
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

    /// Allows publishing.
    pub fn grant_publish(&self, grantee: impl Into<Principal>) {
        let grantee = grantee.into();
        self.grant(&grantee, &["sns:Publish"]);
        kms::grant_on(self.encryption_key(), &grantee, &[kms::DECRYPT, &["kms:GenerateDataKey*"]]);
    }

    /// Allows subscribing.
    pub fn grant_subscribe(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, &["sns:Subscribe"]);
    }

    /// Adds a statement to the topic policy.
    pub fn add_to_resource_policy(&self, statement: Statement) {
        self.policy.add(statement);
    }
}

crate::metrics::metrics! {
    TopicRef, "AWS/SNS", |topic| [("TopicName", topic.name())];
    /// How many messages are published.
    metric_number_of_messages_published: "NumberOfMessagesPublished", Sum;
    /// How many reach a subscriber.
    metric_number_of_notifications_delivered: "NumberOfNotificationsDelivered", Sum;
    /// How many cannot be delivered.
    metric_number_of_notifications_failed: "NumberOfNotificationsFailed", Sum;
    /// How many a subscription's filter drops.
    metric_number_of_notifications_filtered_out: "NumberOfNotificationsFilteredOut", Sum;
    /// How many a filter drops because their attributes are malformed.
    metric_number_of_notifications_filtered_out_invalid_attributes:
        "NumberOfNotificationsFilteredOut-InvalidAttributes", Sum;
    /// How many a filter drops because they have no attributes.
    metric_number_of_notifications_filtered_out_no_message_attributes:
        "NumberOfNotificationsFilteredOut-NoMessageAttributes", Sum;
    /// How large its messages are, in bytes.
    metric_publish_size: "PublishSize", Average;
}
