//! Tasks that send a message or an event.

use std::time::Duration;

use super::task_setters;
use crate::fields::{Fields, fields, whole_seconds};
use crate::iam::Statement;
use crate::sns::TopicRef;
use crate::sqs::QueueRef;
use crate::stepfunctions::StateRef;
use crate::stepfunctions::state::{State, state_setters};
use crate::{Construct, Json, Scope, json};

/// Sends a message to a queue.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct SqsSendMessage {
    state: State,
    suffix: &'static str,
    queue: QueueRef,
    parameters: Fields,
}

impl SqsSendMessage {
    /// Sends this body.
    pub fn new(queue: &QueueRef, body: impl Into<Json>) -> Self {
        let mut parameters = Fields::default();
        parameters.set("QueueUrl", queue.url());
        parameters.set("MessageBody", body);
        Self { state: State::task(), suffix: "", queue: queue.clone(), parameters }
    }

    fields! { parameters;
        /// The delivery delay of the message.
        delay: Duration => "DelaySeconds", whole_seconds(delay);
        /// The id by which a FIFO queue knows a duplicate.
        message_deduplication_id: Into<Json> => "MessageDeduplicationId";
        /// The group of the message, which a FIFO queue needs.
        message_group_id: Into<Json> => "MessageGroupId";
    }

    task_setters!(waits);
}

impl Construct for SqsSendMessage {
    type Ref = StateRef;

    fn build(self, scope: &Scope) -> StateRef {
        let send = Statement::allow(["sqs:SendMessage"]).on(self.queue.arn());
        let key = self.queue.encryption_key();
        let key =
            key.map(|key| Statement::allow(["kms:Decrypt", "kms:GenerateDataKey*"]).on(key.arn()));
        let parameters =
            self.parameters.in_order("QueueUrl MessageBody DelaySeconds MessageDeduplicationId");
        self.state.allowing([send].into_iter().chain(key)).call(
            scope,
            "sqs:sendMessage",
            self.suffix,
            parameters,
        )
    }
}

/// Publishes a message to a topic. If a key of yours encrypts the topic, also call the topic's
/// `grant_publish` with the machine.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct SnsPublish {
    state: State,
    suffix: &'static str,
    topic: TopicRef,
    parameters: Fields,
}

impl SnsPublish {
    /// Publishes this message.
    pub fn new(topic: &TopicRef, message: impl Into<Json>) -> Self {
        let mut parameters = Fields::default();
        parameters.set("TopicArn", topic.arn());
        parameters.set("Message", message);
        Self { state: State::task(), suffix: "", topic: topic.clone(), parameters }
    }

    fields! { parameters;
        /// The subject of the emails that it becomes.
        subject: Into<Json> => "Subject";
        /// The id by which a FIFO topic knows a duplicate.
        message_deduplication_id: Into<Json> => "MessageDeduplicationId";
        /// The group of the message, which a FIFO topic needs.
        message_group_id: Into<Json> => "MessageGroupId";
        /// Whether the message is an object with a text for each protocol, and one for `default`.
        message_per_protocol: bool => "MessageStructure", message_per_protocol.then_some("json");
    }

    /// Adds an attribute that subscriptions can filter on. A number or a list that is a constant
    /// keeps its type, and anything else is text.
    pub fn attribute(mut self, name: &str, value: impl Into<Json>) -> Self {
        let value = value.into();
        let (kind, value) = match (value.as_f64(), value.as_list(), value.as_bool()) {
            (Some(_), ..) => ("Number", value.to_string().into()),
            (_, Some(_), _) => ("String.Array", crate::intrinsics::to_json_string(value).into()),
            (.., Some(_)) => ("String", value.to_string().into()),
            _ => ("String", value),
        };
        let attribute = json!({ "DataType": kind, "StringValue": value });
        let known = self.parameters.get("MessageAttributes").into_iter().flat_map(Json::entries);
        let all = Json::object(known.chain([(name, &attribute)]));
        self.parameters.set("MessageAttributes", all);
        self
    }

    task_setters!(waits);
}

impl Construct for SnsPublish {
    type Ref = StateRef;

    fn build(self, scope: &Scope) -> StateRef {
        let topic = self.topic.child("Resource").and_then(|topic| topic.as_resource());
        let is_on = |key| topic.as_ref().and_then(|it| it.property(key)) == Some(true.into());
        let lacks = |key| self.parameters.get(key).is_none();
        if is_on("FifoTopic") && lacks("MessageGroupId") {
            scope.error("a message to a FIFO topic needs a `message_group_id`");
        }
        if is_on("FifoTopic")
            && !is_on("ContentBasedDeduplication")
            && lacks("MessageDeduplicationId")
        {
            scope.error(
                "this topic does not deduplicate by content; call `message_deduplication_id`",
            );
        }
        let order = "TopicArn Message MessageDeduplicationId MessageGroupId MessageStructure \
            MessageAttributes";
        let state = self.state.allowing([Statement::allow(["sns:Publish"]).on(self.topic.arn())]);
        state.call(scope, "sns:publish", self.suffix, self.parameters.in_order(order))
    }
}

/// Puts events on buses. It needs the Cargo feature `events`.
#[cfg(feature = "events")]
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct PutEvents {
    state: State,
    suffix: &'static str,
    entries: Vec<Json>,
}

#[cfg(feature = "events")]
impl PutEvents {
    /// Puts one event on this bus, or with `None` on the default bus.
    pub fn new(
        bus: Option<&crate::events::EventBusRef>,
        source: impl Into<Json>,
        detail_type: impl Into<Json>,
        detail: impl Into<Json>,
    ) -> Self {
        let task = Self { state: State::task(), suffix: "", entries: Vec::new() };
        task.and(bus, source, detail_type, detail)
    }

    /// Puts another event in the same call.
    pub fn and(
        mut self,
        bus: Option<&crate::events::EventBusRef>,
        source: impl Into<Json>,
        detail_type: impl Into<Json>,
        detail: impl Into<Json>,
    ) -> Self {
        self.entries.push(Json::object([
            ("Detail", detail.into()),
            ("DetailType", detail_type.into()),
            ("EventBusName", bus.map(|bus| bus.arn()).into()),
            ("Source", source.into()),
        ]));
        self
    }

    task_setters!(waits);
}

#[cfg(feature = "events")]
impl Construct for PutEvents {
    type Ref = StateRef;

    fn build(self, scope: &Scope) -> StateRef {
        if self
            .entries
            .iter()
            .any(|it| it["Source"].as_str().is_some_and(|it| it.starts_with("aws.")))
        {
            scope.error("only AWS can send events whose source starts with `aws.`");
        }
        let default = || scope.arn_of("events", "event-bus/default");
        let bus =
            |entry: &Json| entry.get("EventBusName").cloned().map_or_else(default, Json::cast);
        let put = Statement::allow(["events:PutEvents"]).on_all(self.entries.iter().map(bus));
        let parameters = json!({ "Entries": self.entries });
        self.state.allowing([put]).call(scope, "events:putEvents", self.suffix, parameters)
    }
}
