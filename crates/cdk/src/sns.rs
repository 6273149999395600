//! Topics and their subscriptions.
//!
//! ```
//! use kumiki_cdk::{assertions::Template, prelude::*, sns, sqs};
//!
//! let app = App::new();
//! let stack = app.add("Main", Stack::new());
//! let jobs = stack.add("Jobs", sqs::Queue::new());
//! let news = stack.add("News", sns::Topic::new());
//! news.subscribe(sns::Subscription::queue(&jobs).raw(true));
//!
//! Template::of(&stack).has_properties("AWS::SNS::Subscription", json!({ "Protocol": "sqs" }));
//! ```

use crate::author::{Validate, arn_field, handles, setters};
use crate::iam::{Principal, ResourcePolicy, Statement};
use crate::kms::{self, KeyRef};
use crate::lambda::{FunctionRef, Permission};
use crate::sqs::QueueRef;
use crate::{Construct, Existing, Expr, Json, Resource, Scope, flags, json};

const SERVICE: &str = "sns.amazonaws.com";
const FIFO: &str = ".fifo";
const MAX_NAME: usize = 256;

/// An SNS topic.
#[derive(Clone, Debug, Default)]
#[must_use = "a description does nothing until it is given to `Scope::add`"]
pub struct Topic {
    name: Option<Expr<String>>,
    display_name: Option<Expr<String>>,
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
        let arn: Expr<String> = arn.into();
        Existing::new(move |scope| {
            let arn = arn.clone();
            {
                let [region, name] = [3, 5].map(|index| arn_field(scope, &arn, index));
                let policy = ResourcePolicy::out_of_reach(scope);
                TopicRef { scope: scope.clone(), arn, name, region, key: None, policy }
            }
        })
    }

    setters! {
        /// Its name. That of a FIFO topic gets `.fifo` added.
        name: Into<Expr<String>>;
        /// The sender's name in mail.
        display_name: Into<Expr<String>>;
        /// Whether it keeps messages in order.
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
        } else if self.content_based_deduplication == Some(true) {
            scope.error("only a FIFO topic can deduplicate");
        }
        scope.check_name(self.name.as_ref(), 1..=MAX_NAME, "_-.");
        let properties = json!({
            "ContentBasedDeduplication": self.content_based_deduplication,
            "DisplayName": self.display_name,
            "FifoTopic": self.fifo,
            "KmsMasterKeyId": self.encryption_key.as_ref().map(KeyRef::arn),
            "TopicName": self.name,
        });
        let resource = scope.part("Resource", Resource::typed("AWS::SNS::Topic", properties));
        let policy = {
            let (owner, topic) = (scope.clone(), resource.clone());
            ResourcePolicy::new(scope, move |document| {
                let properties =
                    json!({ "PolicyDocument": document, "Topics": [topic.reference()] });
                owner
                    .part_group("Policy")
                    .part("Resource", Resource::typed("AWS::SNS::TopicPolicy", properties))
            })
        };
        let topic = TopicRef {
            scope: scope.clone(),
            arn: resource.reference(),
            name: resource.attr("TopicName"),
            region: scope.region(),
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

#[derive(Clone, Debug)]
enum Endpoint {
    Queue(Box<QueueRef>),
    Function(FunctionRef),
    /// The protocol and the address.
    Address(&'static str, String),
}

/// Where a topic sends its messages. Give it to [`TopicRef::subscribe`].
#[derive(Clone, Debug)]
#[must_use = "a subscription does nothing until it is given to `TopicRef::subscribe`"]
pub struct Subscription {
    endpoint: Endpoint,
    raw: Option<bool>,
    filter: Option<Json>,
}

impl Subscription {
    fn to(endpoint: Endpoint) -> Self {
        Self { endpoint, raw: None, filter: None }
    }

    /// To a queue, whose policy and key are opened to the topic.
    pub fn queue(queue: &QueueRef) -> Self {
        Self::to(Endpoint::Queue(queue.clone().into()))
    }

    /// To a function, which the topic is allowed to call.
    pub fn function(function: &FunctionRef) -> Self {
        Self::to(Endpoint::Function(function.clone()))
    }

    /// To a mailbox, whose owner must confirm.
    pub fn email(address: impl Into<String>) -> Self {
        Self::to(Endpoint::Address("email", address.into()))
    }

    /// To an `https://` URL, which must confirm.
    pub fn https(url: impl Into<String>) -> Self {
        Self::to(Endpoint::Address("https", url.into()))
    }

    setters! {
        /// Whether a queue or a URL gets the bare message, without SNS's envelope.
        raw: bool;
        /// A filter policy on the attributes of messages.
        filter: Json;
    }
}

/// A topic that was added.
#[derive(Clone, Debug)]
pub struct TopicRef {
    scope: Scope,
    arn: Expr<String>,
    name: Expr<String>,
    region: Expr<String>,
    key: Option<KeyRef>,
    policy: ResourcePolicy,
}

handles!(TopicRef);

impl TopicRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Allows these actions on it.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        self.policy.grant(&grantee.into(), actions, [self.arn()]);
    }

    /// Allows publishing.
    pub fn grant_publish(&self, grantee: impl Into<Principal>) {
        let grantee = grantee.into();
        self.grant(&grantee, &["sns:Publish"]);
        kms::grant_on(self.key.as_ref(), &grantee, &[kms::DECRYPT, &["kms:GenerateDataKey*"]]);
    }

    /// Adds a statement to the topic policy.
    pub fn add_to_resource_policy(&self, statement: Statement) {
        self.policy.add(statement);
    }

    /// Adds a subscription. That of a queue or a function is in the subscriber's stack.
    #[track_caller]
    pub fn subscribe(&self, subscription: Subscription) -> Scope {
        let (holder, protocol, endpoint, after) = match subscription.endpoint {
            Endpoint::Queue(queue) => {
                self.open(&queue);
                (queue.group(self.unique_id()), "sqs", queue.arn(), queue.child("Policy"))
            }
            Endpoint::Function(function) => {
                let permission = Permission::service(SERVICE).source_arn(self.arn());
                function.add_permission(format!("AllowInvoke:{}", self.unique_id()), permission);
                (function.group(self.node().id()), "lambda", function.arn(), None)
            }
            Endpoint::Address(protocol, to) => (self.group(&to), protocol, to.into(), None),
        };
        if subscription.raw == Some(true) && !["sqs", "https"].contains(&protocol) {
            holder.error("only a queue or a URL can be sent raw messages");
        }
        let here = holder.region();
        let region = self.region.as_literal().filter(|there| here.as_literal() != Some(there));
        let properties = json!({
            "Endpoint": endpoint,
            "FilterPolicy": subscription.filter,
            "Protocol": protocol,
            "RawMessageDelivery": subscription.raw,
            "Region": region,
            "TopicArn": self.arn(),
        });
        holder.part("Resource", Resource::typed("AWS::SNS::Subscription", properties));
        after.inspect(|policy| holder.depends_on(policy));
        holder
    }

    fn open(&self, queue: &QueueRef) {
        let sns = Principal::service(SERVICE);
        let this_topic = sns.clone().when("ArnEquals", "aws:SourceArn", self.arn());
        let send = Statement::allow(["sqs:SendMessage"]).on(queue.arn());
        queue.add_to_resource_policy(send.by(&this_topic));
        let user = if self.flag(flags::RESTRICT_SQS_DECRYPTION) { this_topic } else { sns };
        kms::grant_on(queue.key.as_ref(), &user, &[kms::DECRYPT, &["kms:GenerateDataKey"]]);
    }
}
