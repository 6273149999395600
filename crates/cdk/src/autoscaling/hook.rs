//! Pauses in the life of an instance, in which something else can act.

use std::time::Duration;

use super::AutoScalingGroupRef;
use crate::author::{Validate, setters};
use crate::cfn::autoscaling as cfn;
use crate::iam::{Principal, Role, RoleRef};
use crate::kms::KeyRef;
use crate::lambda::FunctionRef;
use crate::properties::named_values;
use crate::sns::{Subscription, Topic, TopicRef};
use crate::sqs::QueueRef;
use crate::{Expr, Maybe, Scope};

named_values! {
    /// The lifecycle transition at which a hook pauses an instance.
    pub enum Transition {
        /// Before it goes into service.
        Launching = "autoscaling:EC2_INSTANCE_LAUNCHING",
        /// Before it is terminated.
        Terminating = "autoscaling:EC2_INSTANCE_TERMINATING",
    }

    /// What the group does when a lifecycle hook times out.
    pub enum HookResult {
        /// It goes on.
        Continue = "CONTINUE",
        /// It terminates the instance, and skips further hooks.
        Abandon = "ABANDON",
    }
}

/// A lifecycle hook, which pauses an instance as it launches or terminates. It always sends an
/// event to EventBridge.
#[derive(Clone, Debug)]
#[must_use]
pub struct LifecycleHook {
    transition: Transition,
    listener: Option<Listener>,
    name: Option<Expr<String>>,
    default_result: Option<HookResult>,
    heartbeat_timeout: Option<Duration>,
    metadata: Option<Expr<String>>,
    role: Option<RoleRef>,
}

#[derive(Clone, Debug)]
enum Listener {
    Queue(QueueRef),
    Topic(TopicRef),
    Function(FunctionRef, Option<KeyRef>),
}

impl LifecycleHook {
    /// A hook at this point.
    pub fn new(transition: Transition) -> Self {
        let (listener, name, default_result, heartbeat_timeout, metadata, role) =
            Default::default();
        Self { transition, listener, name, default_result, heartbeat_timeout, metadata, role }
    }

    /// Sends a message to this queue.
    pub fn queue(self, queue: &QueueRef) -> Self {
        Self { listener: Some(Listener::Queue(queue.clone())), ..self }
    }

    /// Publishes to this topic.
    pub fn topic(self, topic: &TopicRef) -> Self {
        Self { listener: Some(Listener::Topic(topic.clone())), ..self }
    }

    /// Invokes this function, through a new topic that `key` may encrypt.
    pub fn function(self, function: &FunctionRef, key: Option<&KeyRef>) -> Self {
        Self { listener: Some(Listener::Function(function.clone(), key.cloned())), ..self }
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// The result when it times out; the instance is abandoned by default.
        default_result: HookResult;
        /// How long it waits for an answer or a heartbeat; an hour by default, and two at most.
        heartbeat_timeout: Duration;
        /// Text that goes into each message.
        metadata: Into<Expr<String>>;
        /// The role that sends the messages. By default it is a new one.
        role: Handle<RoleRef>;
    }

    /// The ARN that messages go to, and the role that may send them.
    fn allow_sending(&self, scope: &Scope) -> Option<(Expr<String>, RoleRef)> {
        let role = || {
            let new =
                || scope.part("Role", Role::new(Principal::service("autoscaling.amazonaws.com")));
            self.role.clone().unwrap_or_else(new)
        };
        let (topic, role) = match self.listener.as_ref()? {
            Listener::Queue(queue) => {
                let role = role();
                queue.grant_send(&role);
                return Some((queue.arn(), role));
            }
            Listener::Topic(topic) => (topic.clone(), role()),
            Listener::Function(function, key) => {
                let topic =
                    scope.part("Topic", Topic::new().maybe(key.as_ref(), Topic::encryption_key));
                let role = role();
                key.iter()
                    .for_each(|key| key.grant(&role, &["kms:Decrypt", "kms:GenerateDataKey"]));
                topic.subscribe(Subscription::function(function));
                (topic, role)
            }
        };
        topic.grant_publish(&role);
        Some((topic.arn(), role))
    }
}

impl AutoScalingGroupRef {
    /// Adds a lifecycle hook, and returns its construct.
    #[track_caller]
    pub fn add_lifecycle_hook(&self, id: &str, hook: LifecycleHook) -> Scope {
        let scope = self.group(format!("LifecycleHook{id}"));
        if hook.role.is_some() && hook.listener.is_none() {
            scope.error("a hook's `role` is for sending to a `queue`, a `topic` or a `function`");
        }
        let (arn, role) = hook.allow_sending(&scope).unzip();
        let timeout = |time| scope.seconds("the heartbeat timeout", time, 30..=7_200);
        let resource = cfn::LifecycleHook::new(self.name(), hook.transition)
            .default_result(hook.default_result)
            .heartbeat_timeout(hook.heartbeat_timeout.map(timeout))
            .lifecycle_hook_name(hook.name)
            .notification_metadata(hook.metadata)
            .notification_target_arn(arn)
            .role_arn(role.as_ref().map(RoleRef::arn));
        let resource = scope.part("Resource", resource);
        // The group sends a test message as the hook is created.
        role.iter().for_each(|role| resource.depends_on(role));
        scope
    }
}
