//! What a schedule calls, and the role that it calls as.

use std::cell::Cell;
use std::fmt;
use std::rc::Rc;
use std::time::Duration;

use md5::{Digest, Md5};

use super::ScheduleGroupRef;
use crate::author::{Validate, setters};
use crate::cfn::scheduler::schedule as shape;
use crate::events::EventBusRef;
use crate::iam::{Principal, Role, RoleRef, Statement};
use crate::intrinsics::to_json_string;
use crate::lambda::FunctionRef;
use crate::sns::TopicRef;
use crate::sqs::QueueRef;
use crate::{Expr, Json, Scope, pseudo};

/// Scheduler calls no action whose name starts so.
const READING: &str = "adminGet adminList batchDescribe batchGet batchRead describe discover get \
    invokeModel isAuthorized list lookup poll query read receive retrieve scan search select \
    testConnection testMigration transactGet translateDocument validate";

/// What a [`Schedule`](super::Schedule) calls. The schedules of a stack that have one target share
/// a role, which is allowed to call it.
#[derive(Clone)]
#[must_use]
pub struct Target {
    arn: Expr<String>,
    entry: shape::Target,
    grant: Rc<dyn Fn(&RoleRef)>,
    queue: Option<QueueRef>,
    message_group_id: Option<Expr<String>>,
    role: Option<RoleRef>,
    dead_letter_queue: Option<QueueRef>,
    retry_attempts: Option<u32>,
    max_event_age: Option<Duration>,
}

impl Target {
    /// Any target that Scheduler knows by this ARN. `grant` allows the role to call it.
    pub fn new(arn: impl Into<Expr<String>>, grant: impl Fn(&RoleRef) + 'static) -> Self {
        let (queue, message_group_id, role, dead_letter_queue, retry_attempts, max_event_age) =
            Default::default();
        Self {
            arn: arn.into(),
            entry: shape::Target::named(),
            grant: Rc::new(grant),
            queue,
            message_group_id,
            role,
            dead_letter_queue,
            retry_attempts,
            max_event_age,
        }
    }

    /// Invokes a function, a version or an alias, and does not wait for it.
    pub fn function(function: &FunctionRef) -> Self {
        let function = function.clone();
        Self::new(function.arn(), move |role| function.grant_invoke(role))
    }

    /// Sends a message to a queue.
    pub fn queue(queue: &QueueRef) -> Self {
        let own = queue.clone();
        let target = Self::new(queue.arn(), move |role| {
            own.grant(role, &["sqs:SendMessage"]);
            own.encryption_key()
                .inspect(|key| key.grant(role, &["kms:Decrypt", "kms:GenerateDataKey*"]));
        });
        Self { queue: Some(queue.clone()), ..target }
    }

    /// Publishes a message to a topic.
    pub fn topic(topic: &TopicRef) -> Self {
        let topic = topic.clone();
        Self::new(topic.arn(), move |role| topic.grant_publish(role))
    }

    /// Puts an event on a bus. Its `detail` is the target's input.
    pub fn bus(
        bus: &EventBusRef,
        source: impl Into<Expr<String>>,
        detail_type: impl Into<Expr<String>>,
    ) -> Self {
        let (bus, event) = (bus.clone(), shape::EventBridgeParameters::new(detail_type, source));
        Self::new(bus.arn(), move |role| bus.grant_put_events(role))
            .with(|entry| entry.event_bridge_parameters(event))
    }

    /// Starts an execution of a state machine. It needs the Cargo feature `stepfunctions`.
    #[cfg(feature = "stepfunctions")]
    pub fn state_machine(machine: &crate::stepfunctions::StateMachineRef) -> Self {
        let machine = machine.clone();
        Self::new(machine.arn(), move |role| machine.grant_start_execution(role))
    }

    /// Writes a record to a stream. It needs the Cargo feature `kinesis`.
    #[cfg(feature = "kinesis")]
    pub fn stream(
        stream: &crate::kinesis::StreamRef,
        partition_key: impl Into<Expr<String>>,
    ) -> Self {
        let stream = stream.clone();
        let key = sized("a partition key", partition_key.into(), 256);
        Self::new(stream.arn(), move |role| {
            stream.grant(role, &["kinesis:PutRecord", "kinesis:PutRecords"]);
            stream.encryption_key().inspect(|key| key.grant(role, &["kms:GenerateDataKey*"]));
        })
        .with(|entry| entry.kinesis_parameters(shape::KinesisParameters::new(key)))
    }

    /// Calls any action of an AWS service that changes something, such as `rds` and
    /// `stopDBCluster`, with the input as its parameters. The role is given the statement.
    pub fn api(service: &str, action: &str, permission: Statement) -> Self {
        let is_spelt_well =
            service == service.to_lowercase() && action.starts_with(char::is_lowercase);
        let arn = if !is_spelt_well {
            Json::invalid(
                "write the service in small letters, and the action as in `stopInstances`",
            )
        } else if READING.split(' ').any(|start| action.starts_with(start)) {
            Json::invalid(format!(
                "Scheduler does not call an action that only reads, as {action} does"
            ))
        } else {
            format!("arn:{}:scheduler:::aws-sdk:{service}:{action}", pseudo::partition()).into()
        };
        Self::new(arn.cast(), move |role| role.add_to_policy(permission.clone()))
    }

    /// Sends this JSON, in which Scheduler fills in `<aws.scheduler.scheduled-time>` and the like.
    pub fn input(self, input: Json) -> Self {
        self.input_text(to_json_string(input))
    }

    /// Sends this text as it is.
    pub fn input_text(self, input: impl Into<Expr<String>>) -> Self {
        self.with(|entry| entry.input(input))
    }

    /// Sets the parameters of the target's own service.
    pub fn with(self, change: impl FnOnce(shape::Target) -> shape::Target) -> Self {
        Self { entry: change(self.entry), ..self }
    }

    setters! {
        /// The group of the message, for a FIFO queue, which must deduplicate by content.
        message_group_id: Into<Expr<String>>;
        /// The role that Scheduler assumes, which must trust it. It is allowed to call the target.
        role: Handle<RoleRef>;
        /// Keeps the calls that were given up in this queue.
        dead_letter_queue: Handle<QueueRef>;
        /// The maximum number of retries; 185 by default, and at most.
        retry_attempts: u32;
        /// The maximum age of an invocation that is still retried: from a minute to a day, the
        /// default.
        max_event_age: Duration;
    }

    pub(super) fn bind(
        self,
        schedule: &Scope,
        group: Option<&ScheduleGroupRef>,
    ) -> (shape::Target, RoleRef) {
        let role = self.role.clone().unwrap_or_else(|| self.shared_role(schedule, group));
        (self.grant)(&role);
        let dead_letters = self.dead_letter_queue.as_ref().map(|queue| {
            role.add_to_policy(Statement::allow(["sqs:SendMessage"]).on(queue.arn()));
            shape::DeadLetterConfig::new().arn(queue.arn())
        });
        let age = self.max_event_age.unwrap_or(Duration::from_secs(86_400));
        let attempts = self.retry_attempts.unwrap_or(185);
        let retries = shape::RetryPolicy::new()
            .maximum_event_age_in_seconds(schedule.seconds("the event age", age, 60..=86_400))
            .maximum_retry_attempts(schedule.within("the retries", attempts, 0..=185));
        let sqs = self.sqs_parameters(schedule);
        let entry = self.entry.arn(self.arn).role_arn(role.arn()).retry_policy(retries);
        (entry.dead_letter_config(dead_letters).sqs_parameters(sqs), role)
    }

    fn sqs_parameters(&self, schedule: &Scope) -> Option<shape::SqsParameters> {
        let fifo = self.queue.as_ref().filter(|queue| queue.is_fifo());
        if fifo.is_some() != self.message_group_id.is_some() {
            schedule.error("a FIFO queue, and no other target, needs a `message_group_id`");
        }
        if let Some(queue) = fifo.and_then(|queue| queue.child("Resource")?.as_resource())
            && queue.property("ContentBasedDeduplication").is_none_or(|on| on == false.into())
        {
            schedule
                .error("Scheduler sends only to a FIFO queue with `content_based_deduplication`");
        }
        let id = self.message_group_id.clone().map(|id| sized("a message group's id", id, 128));
        self.queue.as_ref().map(|_| shape::SqsParameters::new().message_group_id(id))
    }

    fn shared_role(&self, schedule: &Scope, group: Option<&ScheduleGroupRef>) -> RoleRef {
        let default = || schedule.arn_of("scheduler", "schedule-group/default");
        let scheduler = Principal::service("scheduler.amazonaws.com")
            .when("StringEquals", "aws:SourceAccount", schedule.account())
            .when(
                "StringEquals",
                "aws:SourceArn",
                group.map_or_else(default, ScheduleGroupRef::arn),
            );
        let resolved = || schedule.resolve(&self.arn).to_string();
        let hash =
            hex::encode(Md5::digest(self.arn.as_literal().map_or_else(resolved, str::to_owned)));
        let is_new = Cell::new(false);
        let role = schedule.singleton(format!("SchedulerRoleForTarget-{hash:.6}"), || {
            is_new.set(true);
            Role::new(&scheduler)
        });
        if !is_new.get() {
            role.add_to_trust_policy(Statement::allow(["sts:AssumeRole"]).by(scheduler));
        }
        role
    }
}

fn sized(what: &str, text: Expr<String>, longest: usize) -> Expr<String> {
    match text.as_literal().is_none_or(|text| (1..=longest).contains(&text.chars().count())) {
        true => text,
        false => Json::invalid(format!("{what} must be 1 to {longest} characters")).cast(),
    }
}

impl fmt::Debug for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Target({:?})", self.arn)
    }
}
