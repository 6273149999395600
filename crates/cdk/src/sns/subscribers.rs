//! What a topic can send its messages to.

use std::fmt::Debug;

use super::TopicRef;
use crate::author::setters;
use crate::iam::{Principal, Statement};
use crate::kms;
use crate::lambda::{FunctionRef, Permission};
use crate::properties::named_values;
use crate::sqs::QueueRef;
use crate::{Expr, Scope};

pub(super) const SERVICE: &str = "sns.amazonaws.com";
const RESTRICT_DECRYPTION: &str = "@aws-cdk/aws-sns-subscriptions:restrictSqsDescryption";

/// The regions that an account must opt in to, between which SNS acts under a regional name.
const OPT_IN_REGIONS: &[&str] = &[
    "af-south-1",
    "ap-east-1",
    "ap-east-2",
    "ap-south-2",
    "ap-southeast-3",
    "ap-southeast-4",
    "ap-southeast-5",
    "ap-southeast-6",
    "ap-southeast-7",
    "ca-west-1",
    "eu-central-2",
    "eu-south-1",
    "eu-south-2",
    "il-central-1",
    "me-central-1",
    "me-south-1",
    "me-west-1",
    "mx-central-1",
];

named_values! {
    /// How SNS delivers a message.
    pub enum Protocol {
        /// By a POST without TLS.
        Http = "http",
        /// By a POST over TLS.
        Https = "https",
        /// As a mail.
        Email = "email",
        /// As a mail that holds the whole notification in JSON.
        EmailJson = "email-json",
        /// As a text message.
        Sms = "sms",
        /// To a queue.
        Sqs = "sqs",
        /// As a push notification to a mobile app.
        Application = "application",
        /// By invoking a function.
        Lambda = "lambda",
        /// To a Firehose stream, which needs a [role](Endpoint::role_arn).
        Firehose = "firehose",
    }
}

/// Something that can receive a topic's messages. Pass it to
/// [`Subscription::to`](super::Subscription::to).
///
/// ```
/// use kumiki_cdk::sns::{Endpoint, Protocol, Subscriber, Subscription, Topic, TopicRef};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// #[derive(Clone, Debug)]
/// struct Pager(&'static str);
///
/// impl Subscriber for Pager {
///     fn bind(&self, _: &TopicRef) -> Endpoint {
///         Endpoint::new(Protocol::Https, format!("https://pager.example.com/{}", self.0))
///     }
/// }
///
/// let stack = App::new().add("Main", Stack::new());
/// stack.add("Alarms", Topic::new()).subscribe(Subscription::to(&Pager("night")));
///
/// Template::of(&stack).has_properties("AWS::SNS::Subscription", json!({ "Protocol": "https" }));
/// ```
pub trait Subscriber: Debug {
    /// Allows the topic to deliver, and says where to.
    fn bind(&self, topic: &TopicRef) -> Endpoint;
}

/// Where a [`Subscriber`] wants its messages.
#[derive(Clone, Debug)]
#[must_use]
pub struct Endpoint {
    pub(super) protocol: Protocol,
    pub(super) address: Expr<String>,
    pub(super) place: Option<(Scope, String)>,
    pub(super) after: Option<Scope>,
    pub(super) role_arn: Option<Expr<String>>,
    /// Whether the address is the ARN of something outside the app.
    pub(super) is_existing: bool,
}

impl Endpoint {
    /// This address or ARN. The subscription goes below the topic, with the address as its id.
    pub fn new(protocol: Protocol, address: impl Into<Expr<String>>) -> Self {
        let address = address.into();
        let is_existing = address.as_literal().is_some_and(|text| text.starts_with("arn:"));
        Self { protocol, address, place: None, after: None, role_arn: None, is_existing }
    }

    /// Puts the subscription below the subscriber, so that the topic's stack does not depend on it.
    pub fn below(self, subscriber: &Scope, id: impl Into<String>) -> Self {
        Self { place: Some((subscriber.clone(), id.into())), ..self }
    }

    setters! {
        /// Makes the subscription depend on this construct, such as a policy that it needs.
        after: Handle<Scope>;
        /// The role that SNS assumes to deliver.
        role_arn: Into<Expr<String>>;
    }
}

impl Subscriber for Endpoint {
    fn bind(&self, _: &TopicRef) -> Endpoint {
        self.clone()
    }
}

impl Subscriber for QueueRef {
    fn bind(&self, topic: &TopicRef) -> Endpoint {
        let sns = topic.principal_for(self);
        let this_topic = topic.open(self, sns.clone());
        if let Some(key) = self.encryption_key() {
            let user = if topic.flag(RESTRICT_DECRYPTION) { this_topic } else { sns };
            let actions = [kms::DECRYPT, &["kms:GenerateDataKey"]].concat();
            key.add_to_resource_policy(Statement::allow(actions).on("*").by(user));
        }
        let endpoint = Endpoint::new(Protocol::Sqs, self.arn()).below(self, topic.unique_id());
        Endpoint {
            after: self.child("Policy"),
            is_existing: self.child("Resource").is_none(),
            ..endpoint
        }
    }
}

impl Subscriber for FunctionRef {
    fn bind(&self, topic: &TopicRef) -> Endpoint {
        let permission = Permission::service(SERVICE).source_arn(topic.arn());
        self.add_permission(format!("AllowInvoke:{}", topic.unique_id()), permission);
        let endpoint = Endpoint::new(Protocol::Lambda, self.arn()).below(self, topic.node().id());
        Endpoint { is_existing: self.child("Resource").is_none(), ..endpoint }
    }
}

impl TopicRef {
    /// Lets the topic send to a queue, and gives the principal that stands for the topic.
    pub(super) fn open(&self, queue: &QueueRef, sns: Principal) -> Principal {
        if queue.has_aws_managed_key() {
            queue.error("SNS cannot use the key `aws/sqs`; encrypt the queue with another key");
        }
        let this_topic = sns.when("ArnEquals", "aws:SourceArn", self.arn());
        let send = Statement::allow(["sqs:SendMessage"]).on(queue.arn());
        queue.add_to_resource_policy(send.by(&this_topic));
        this_topic
    }

    fn principal_for(&self, subscriber: &Scope) -> Principal {
        let from = self.existing_in.clone().unwrap_or_else(|| self.region());
        let to = subscriber.region();
        let regions = to.as_literal().zip(from.as_literal()).filter(|(to, from)| to != from);
        let opted = regions.and_then(|(to, from)| {
            [to, from].into_iter().find(|region| OPT_IN_REGIONS.contains(region))
        });
        Principal::service(opted.map_or(SERVICE.into(), |at| format!("sns.{at}.amazonaws.com")))
    }
}
