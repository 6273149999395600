//! A subscription and its settings.

use std::rc::Rc;

use super::subscribers::SERVICE;
use super::{Endpoint, Protocol, Subscriber, TopicRef};
use crate::author::{arn_field, setters};
use crate::iam::Principal;
use crate::lambda::FunctionRef;
use crate::sqs::QueueRef;
use crate::{Expr, Json, Scope, cfn, json};

/// SNS's limits on a filter policy.
const MAX_FILTER_KEYS: usize = 5;
const MAX_COMBINATIONS: usize = 150;

/// Where a topic sends its messages. Pass it to [`TopicRef::subscribe`].
#[derive(Clone, Debug)]
#[must_use = "a subscription does nothing until it is given to `TopicRef::subscribe`"]
pub struct Subscription {
    subscriber: Rc<dyn Subscriber>,
    raw: Option<bool>,
    filter: Option<Json>,
    body_filter: Option<Json>,
    dead_letter_queue: Option<QueueRef>,
}

impl Subscription {
    /// To any subscriber, such as an [`Endpoint`] or one that another crate defines.
    pub fn to(subscriber: &(impl Subscriber + Clone + 'static)) -> Self {
        let (raw, filter, body_filter, dead_letter_queue) = Default::default();
        Self {
            subscriber: Rc::new(subscriber.clone()),
            raw,
            filter,
            body_filter,
            dead_letter_queue,
        }
    }

    /// To a queue, whose policy and key are changed to allow the topic to send.
    pub fn queue(queue: &QueueRef) -> Self {
        Self::to(queue)
    }

    /// To a function, which the topic is allowed to call.
    pub fn function(function: &FunctionRef) -> Self {
        Self::to(function)
    }

    /// To a mailbox, whose owner must confirm.
    pub fn email(address: impl Into<String>) -> Self {
        Self::to(&Endpoint::new(Protocol::Email, address.into()))
    }

    /// To an `https://` URL, which must confirm.
    pub fn https(url: impl Into<String>) -> Self {
        Self::to(&Endpoint::new(Protocol::Https, url.into()))
    }

    /// To a phone number, such as `+15555550100`.
    pub fn sms(number: impl Into<String>) -> Self {
        Self::to(&Endpoint::new(Protocol::Sms, number.into()))
    }

    setters! {
        /// Whether raw message delivery is on, so that a queue, a URL or a Firehose stream gets the
        /// message without SNS's envelope.
        raw: bool;
        /// A filter policy on the attributes of messages.
        filter: Json;
        /// A filter policy on the bodies of messages, which must be JSON.
        body_filter: Json;
        /// Sends the messages that could not be delivered to this queue.
        dead_letter_queue: Handle<QueueRef>;
    }

    fn check(&self, scope: &Scope, endpoint: &Endpoint) {
        use Protocol::{Firehose, Http, Https, Sqs};
        let protocol = endpoint.protocol;
        if self.raw == Some(true) && !matches!(protocol, Sqs | Http | Https | Firehose) {
            scope.error("only a queue, a URL or a Firehose stream can be sent raw messages");
        }
        if protocol == Firehose && endpoint.role_arn.is_none() {
            scope.error("a subscription of a Firehose stream needs `role_arn`");
        }
        let scheme = if protocol == Http { "http://" } else { "https://" };
        let url = endpoint.address.as_literal().filter(|_| matches!(protocol, Http | Https));
        if url.is_some_and(|url| !url.starts_with(scheme)) {
            scope.error(format!("the URL must start with `{scheme}`"));
        }
        if self.filter.is_some() && self.body_filter.is_some() {
            scope.error("a subscription filters either on attributes or on the body, not on both");
        }
        for filter in self.filter.iter().chain(&self.body_filter) {
            if filter.entries().count() > MAX_FILTER_KEYS {
                scope.error(format!("a filter policy can have at most {MAX_FILTER_KEYS} keys"));
            }
            if combinations(filter, 0) > MAX_COMBINATIONS {
                scope.error(format!(
                    "a filter policy can have at most {MAX_COMBINATIONS} combinations of values"
                ));
            }
        }
    }
}

/// SNS counts each list of values by its length times its depth.
fn combinations(filter: &Json, depth: usize) -> usize {
    if let Some(values) = filter.as_list() {
        return values.len() * depth;
    }
    let counts = filter.entries().map(|(_, below)| combinations(below, depth + 1));
    counts.fold(1, usize::saturating_mul)
}

/// Subscriptions.
impl TopicRef {
    /// Adds a subscription. That of a queue or a function is in the subscriber's stack.
    #[track_caller]
    pub fn subscribe(&self, subscription: Subscription) -> Scope {
        let endpoint = subscription.subscriber.bind(self);
        let (holder, region) = match &endpoint.place {
            Some((subscriber, id)) => {
                (subscriber.group(id), self.region_for(subscriber, &endpoint))
            }
            None => (self.group(self.id_for(&endpoint.address)), None),
        };
        subscription.check(&holder, &endpoint);
        let redrive = subscription.dead_letter_queue.map(|queue| {
            let _ = self.open(&queue, Principal::service(SERVICE));
            json!({ "deadLetterTargetArn": queue.arn() })
        });
        let resource = cfn::sns::Subscription::new(endpoint.protocol, self.arn())
            .endpoint(endpoint.address)
            .filter_policy_scope(subscription.body_filter.is_some().then_some("MessageBody"))
            .filter_policy(subscription.filter.or(subscription.body_filter))
            .raw_message_delivery(subscription.raw)
            .redrive_policy(redrive)
            .region(region)
            .subscription_role_arn(endpoint.role_arn);
        holder.part("Resource", resource);
        endpoint.after.inspect(|needed| holder.depends_on(needed));
        holder
    }

    /// The topic's region, where a subscription in the subscriber's stack must name it.
    fn region_for(&self, subscriber: &Scope, endpoint: &Endpoint) -> Option<Expr<String>> {
        // An existing subscriber is in the region of its ARN.
        let by_arn = endpoint.is_existing.then(|| arn_field(subscriber, &endpoint.address, 3));
        let own = self.region();
        let is_other = |region: Expr<String>| {
            own.as_literal().is_some_and(|own| region.as_literal() != Some(own))
        };
        let differs = self.stack().node() != subscriber.stack().node()
            && (is_other(subscriber.region()) || by_arn.is_some_and(is_other));
        self.existing_in.clone().or(differs.then_some(own))
    }

    /// An address that is known only at deployment cannot be an id, so those are numbered.
    fn id_for(&self, address: &Expr<String>) -> String {
        let mut numbered = (1..).map(|number| format!("TokenSubscription:{number}"));
        let free = || numbered.find(|id| self.child(id).is_none());
        address.as_literal().map(str::to_owned).or_else(free).unwrap_or_default()
    }
}
