//! How a rule and its targets meet.

use std::time::Duration;

use super::{Input, RuleRef, SERVICE};
use crate::author::{Validate, setters};
use crate::cfn::events::rule as shape;
use crate::iam::{Principal, Role, RoleRef, Statement};
use crate::logs::LogGroupRef;
use crate::sqs::QueueRef;
use crate::{Expr, Maybe, Scope};

/// Something that a rule can send events to: the handle of a function, a queue, a topic, a log
/// group, a bus, a state machine or a stream, or a [`Delivery`] to one of those.
pub trait Target {
    /// Allows the rule to send events here, and says how it does.
    fn bind_to_rule(&self, rule: &RuleRef) -> Binding;
}

type Grant = Box<dyn FnOnce(&RoleRef)>;

/// For authors of a [`Target`]: the target's entry in a rule.
#[must_use]
pub struct Binding {
    arn: Expr<String>,
    entry: shape::Target,
    role: Option<RoleRef>,
    /// The owner of the default role, and what the role must be allowed.
    grant: Option<(Scope, Grant)>,
    resource: Option<Scope>,
    input: Option<Input>,
}

impl Binding {
    /// Sends events to this ARN.
    pub fn new(arn: impl Into<Expr<String>>) -> Self {
        let (arn, (role, grant, resource, input)) = (arn.into(), Default::default());
        Self { entry: shape::Target::named().arn(&arn), arn, role, grant, resource, input }
    }

    setters! {
        /// The role that the rule assumes, which has been allowed what it needs.
        role: Handle<RoleRef>;
        /// The construct that is sent to, which must then be in the rule's account and region.
        resource: Handle<Scope>;
        /// What is sent, unless the user says otherwise.
        input: Input;
    }

    /// Makes the rule assume the role that the user sets, or else the one that [`role_of`] returns
    /// for `owner`, and calls `grant` with that role.
    pub fn assuming(self, owner: &Scope, grant: impl FnOnce(&RoleRef) + 'static) -> Self {
        Self { grant: Some((owner.clone(), Box::new(grant))), ..self }
    }

    /// Sets the parameters of the target's own service.
    pub fn with(self, change: impl FnOnce(shape::Target) -> shape::Target) -> Self {
        Self { entry: change(self.entry), ..self }
    }

    pub(super) fn into_entry(mut self, rule: &Scope, id: String) -> shape::Target {
        if let Some(resource) = &self.resource
            && let Some(place) =
                [3, 4].iter().find_map(|at| elsewhere(rule, resource, &self.arn, *at))
        {
            rule.error(format!(
                "the target {} is in {place}, and the rule is not; \
                 send the events to a bus there, and give that bus a rule",
                resource.path()
            ));
        }
        if let Some((owner, grant)) = self.grant {
            grant(self.role.get_or_insert_with(|| role_of(&owner)));
        }
        let entry = self.entry.id(id).role_arn(self.role.as_ref().map(|role| role.arn()));
        entry.maybe(self.input, |entry, input| input.apply(rule, entry))
    }
}

impl std::fmt::Debug for Binding {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.entry.fmt(f)
    }
}

/// A resource's region (field 3 of an ARN) or account (4), if that is known not to be the rule's.
fn elsewhere(rule: &Scope, resource: &Scope, arn: &Expr<String>, field: usize) -> Option<String> {
    let of = |scope: &Scope| if field == 3 { scope.region() } else { scope.account() };
    let spelt = arn.to_string().split(':').nth(field).filter(|it| !it.is_empty()).map(Expr::from);
    let (here, there) = (of(rule), spelt.unwrap_or_else(|| of(resource)));
    (here.as_literal()? != there.as_literal()?).then(|| there.into())
}

/// For the author of a [`Target`]: the role that rules assume to reach this construct. It is the
/// construct's child `EventsRole`, which the first call adds.
pub fn role_of(owner: &Scope) -> RoleRef {
    owner.shared_part("EventsRole", || Role::new(Principal::service(SERVICE)))
}

/// A [`Target`] together with its input, its retry policy and its dead-letter queue. See the
/// [module](super).
#[derive(Clone, Debug)]
#[must_use]
pub struct Delivery<T> {
    target: T,
    input: Option<Input>,
    role: Option<RoleRef>,
    dead_letter_queue: Option<QueueRef>,
    retry_attempts: Option<u32>,
    max_event_age: Option<Duration>,
    sqs: Option<shape::SqsParameters>,
    kinesis: Option<shape::KinesisParameters>,
}

impl<T: Target + Clone> Delivery<T> {
    /// Sends the whole event to this target, and retries for a day.
    pub fn to(target: &T) -> Self {
        let (input, role, dead_letter_queue, retry_attempts, max_event_age, sqs, kinesis) =
            Default::default();
        let target = target.clone();
        Self { target, input, role, dead_letter_queue, retry_attempts, max_event_age, sqs, kinesis }
    }

    setters! {
        /// What is sent in place of the event. A log group takes only an object of a `timestamp`
        /// and a `message`, and a bus takes none.
        input: Input;
        /// The role that the rule assumes, for a target that is reached through one. It is allowed
        /// what it needs.
        role: Handle<RoleRef>;
        /// Keeps the events that could not be sent in this queue, which the rule may send to.
        dead_letter_queue: Handle<QueueRef>;
        /// The maximum number of retries; 185 by default, and at most.
        retry_attempts: u32;
        /// The maximum age of an event that is still retried: from a minute to a day, the default.
        max_event_age: Duration;
    }
}

impl Delivery<QueueRef> {
    /// The group of the messages, which a FIFO queue needs.
    pub fn message_group_id(self, id: impl Into<Expr<String>>) -> Self {
        Self { sqs: Some(shape::SqsParameters::new(id)), ..self }
    }
}

#[cfg(feature = "kinesis")]
impl Delivery<crate::kinesis::StreamRef> {
    /// The field of the event that picks the shard, such as `$.detail.user`; its id by default.
    pub fn partition_key_path(self, path: impl Into<Expr<String>>) -> Self {
        Self { kinesis: Some(shape::KinesisParameters::new(path)), ..self }
    }
}

impl<T: Target + 'static> Delivery<T> {
    fn check(&self, rule: &Scope, binding: &Binding) {
        let target: &dyn std::any::Any = &self.target;
        let input = self.input.as_ref();
        if target.is::<LogGroupRef>() && input.is_some_and(|input| !input.is_log_event()) {
            rule.error(
                "a log group's input must be an object of a `timestamp` and a `message`, \
                 with a `field` in it",
            );
        }
        let retries = self.retry_attempts.is_some() || self.max_event_age.is_some();
        if target.is::<super::EventBusRef>() && (input.is_some() || retries) {
            rule.error("a bus is sent the whole event, and takes no settings for retries");
        }
        if self.role.is_some() && binding.grant.is_none() {
            rule.error("this target does not let the rule choose a `role`");
        }
    }
}

impl<T: Target + 'static> Target for Delivery<T> {
    fn bind_to_rule(&self, rule: &RuleRef) -> Binding {
        let binding = self.target.bind_to_rule(rule);
        self.check(rule, &binding);
        let dead_letters = self.dead_letter_queue.as_ref().map(|queue| dead_letters(rule, queue));
        let attempts = self.retry_attempts.map(|count| rule.within("the retries", count, 0..=185));
        let age = self.max_event_age.map(|age| rule.seconds("the event age", age, 60..=86_400));
        let retries = attempts.or(age).map(|_| {
            shape::RetryPolicy::new()
                .maximum_retry_attempts(attempts)
                .maximum_event_age_in_seconds(age)
        });
        let binding = binding.maybe(self.input.clone(), Binding::input);
        binding.maybe(self.role.as_ref(), Binding::role).with(|entry| {
            entry
                .maybe(dead_letters, shape::Target::dead_letter_config)
                .maybe(retries, shape::Target::retry_policy)
                .maybe(self.sqs.clone(), shape::Target::sqs_parameters)
                .maybe(self.kinesis.clone(), shape::Target::kinesis_parameters)
        })
    }
}

fn dead_letters(rule: &RuleRef, queue: &QueueRef) -> shape::DeadLetterConfig {
    let arn = queue.arn();
    if let Some(region) = elsewhere(rule, queue, &arn, 3) {
        rule.error(format!(
            "the dead-letter queue is in {region}, and must be in the rule's region"
        ));
    } else if let Some(account) = elsewhere(rule, queue, &arn, 4) {
        rule.warn(format!(
            "the account {account} must let this rule send to its dead-letter queue"
        ));
    } else if rule.claim_dead_letter_queue(queue) {
        let statement =
            Statement::allow(["sqs:SendMessage"]).on(&arn).by(Principal::service(SERVICE));
        let statement = statement.when("ArnEquals", "aws:SourceArn", rule.arn());
        queue.add_to_resource_policy(statement.sid(format!("AllowEventRule{}", rule.unique_id())));
    }
    shape::DeadLetterConfig::new().arn(arn)
}
