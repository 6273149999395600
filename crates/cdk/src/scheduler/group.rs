//! Groups of schedules.

use crate::author::{Validate, arn_name, handles, setters};
use crate::iam::Principal;
use crate::{Construct, Existing, Expr, RemovalPolicy, Scope, cfn, pseudo};

/// A group of schedules, which is what tags, grants and metrics apply to. It is retained when it is
/// removed from the stack, since deleting it deletes its schedules.
///
/// ```
/// use kumiki_cdk::scheduler::ScheduleGroup;
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// stack.add("Reminders", ScheduleGroup::new().name("reminders"));
///
/// Template::of(&stack).has_count("AWS::Scheduler::ScheduleGroup", 1);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct ScheduleGroup {
    name: Option<Expr<String>>,
    removal_policy: Option<RemovalPolicy>,
}

impl ScheduleGroup {
    /// A new group.
    pub fn new() -> Self {
        Self::default()
    }

    /// The group with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<ScheduleGroupRef> {
        let arn = arn.into();
        Existing::new(move |scope| ScheduleGroupRef {
            scope: scope.clone(),
            name: arn_name(scope, &arn),
            arn: arn.clone(),
        })
    }

    /// The group of this name, such as `default`, which exists outside the app.
    pub fn existing_named(name: impl Into<Expr<String>>) -> Existing<ScheduleGroupRef> {
        let resource = format!("schedule-group/{}", name.into());
        Existing::new(move |scope| {
            Self::existing(scope.arn_of("scheduler", &resource)).build(scope)
        })
    }

    setters! {
        /// Its name, which is generated from its construct path by default.
        name: Into<Expr<String>>;
        /// The removal policy: what happens to it when it is removed from the stack. It is retained
        /// by default.
        removal_policy: RemovalPolicy;
    }
}

impl Construct for ScheduleGroup {
    type Ref = ScheduleGroupRef;

    fn build(self, scope: &Scope) -> ScheduleGroupRef {
        scope.check_name(self.name.as_ref(), 1..=64, "_-.");
        let name = self.name.unwrap_or_else(|| scope.node().resource_name("-", 64).into());
        let resource = scope.part("Resource", cfn::scheduler::ScheduleGroup::new().name(&name));
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Retain));
        ScheduleGroupRef { scope: scope.clone(), name, arn: resource.attr_arn() }
    }
}

/// A handle to a group of schedules.
#[derive(Clone, Debug)]
pub struct ScheduleGroupRef {
    scope: Scope,
    name: Expr<String>,
    arn: Expr<String>,
}

handles!(ScheduleGroupRef);

impl ScheduleGroupRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Allows these actions on the group itself.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        crate::policies::allow(self, &grantee.into(), actions, self.arn());
    }

    /// Allows reading its schedules.
    pub fn grant_read_schedules(&self, grantee: impl Into<Principal>) {
        self.on_schedules(&grantee.into(), &["scheduler:GetSchedule", "scheduler:ListSchedules"]);
    }

    /// Allows creating and changing schedules in it. The grantee must also pass their roles.
    pub fn grant_write_schedules(&self, grantee: impl Into<Principal>) {
        let actions = ["scheduler:CreateSchedule", "scheduler:UpdateSchedule"];
        self.on_schedules(&grantee.into(), &actions);
    }

    /// Allows deleting its schedules.
    pub fn grant_delete_schedules(&self, grantee: impl Into<Principal>) {
        self.on_schedules(&grantee.into(), &["scheduler:DeleteSchedule"]);
    }

    fn on_schedules(&self, grantee: &Principal, actions: &[&str]) {
        let (partition, region, account) = (pseudo::partition(), self.region(), self.account());
        let arn = format!("arn:{partition}:scheduler:{region}:{account}:schedule/{}/*", self.name);
        crate::policies::allow(self, grantee, actions, arn.into());
    }
}

crate::metrics::metrics! {
    ScheduleGroupRef, "AWS/Scheduler", |group| [("ScheduleGroup", group.name())];
    /// How often its schedules try to call their targets.
    metric_attempts: "InvocationAttemptCount", Sum;
    /// How many calls are given up.
    metric_dropped: "InvocationDroppedCount", Sum;
    /// How many of those cannot be sent to the dead-letter queue.
    metric_failed_to_be_sent_to_dlq: "InvocationsFailedToBeSentToDeadLetterCount", Sum;
    /// How many are sent there.
    metric_sent_to_dlq: "InvocationsSentToDeadLetterCount", Sum;
    /// How many calls the target answers with an error.
    metric_target_errors: "TargetErrorCount", Sum;
    /// How many calls the target throttles.
    metric_target_throttled: "TargetErrorThrottledCount", Sum;
    /// How many calls Scheduler itself throttles.
    metric_throttled: "InvocationThrottleCount", Sum;
}
