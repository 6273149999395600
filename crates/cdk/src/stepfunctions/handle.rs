//! The handle of a state machine, and its grants.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::author::{arn_field, handles};
use crate::iam::{Principal, Role, RoleRef, Statement};
use crate::{Expr, Scope, cfn, policies};

/// A handle to a state machine. Permissions granted to it go to its role.
#[derive(Clone, Debug)]
pub struct StateMachineRef {
    scope: Scope,
    name: Expr<String>,
    arn: Expr<String>,
    role: Rc<OnceCell<RoleRef>>,
}

handles!(StateMachineRef);

impl StateMachineRef {
    pub(super) fn own(
        scope: &Scope,
        resource: &cfn::stepfunctions::StateMachineRef,
        role: RoleRef,
    ) -> Self {
        let (name, arn) = (resource.attr_name(), resource.reference());
        Self { scope: scope.clone(), name, arn, role: Rc::new(role.into()) }
    }

    pub(super) fn existing(scope: &Scope, arn: Expr<String>) -> Self {
        Self { scope: scope.clone(), name: arn_field(scope, &arn, 6), arn, role: Rc::default() }
    }

    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Its execution role. Calling this on an existing state machine is an error.
    pub fn role(&self) -> &RoleRef {
        self.role.get_or_init(|| {
            self.error("the role of an existing machine is not known; grant to `Role::existing`");
            self.part("UnknownRole", Role::new(Principal::service("states.amazonaws.com")))
        })
    }

    /// Adds a statement to the policy of its role.
    pub fn add_to_policy(&self, statement: Statement) {
        self.role().add_to_policy(statement);
    }

    /// Allows these actions on it.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        policies::allow(self, &grantee.into(), actions, self.arn());
    }

    /// Allows these actions on its executions.
    pub fn grant_execution(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        policies::allow(self, &grantee.into(), actions, self.executions(self, ":*"));
    }

    /// Allows starting executions.
    pub fn grant_start_execution(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, &["states:StartExecution"]);
    }

    /// Allows starting an execution of an express machine, and waiting for its result.
    pub fn grant_start_sync_execution(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, &["states:StartSyncExecution"]);
    }

    /// Allows running a failed execution again from where it failed.
    pub fn grant_redrive_execution(&self, grantee: impl Into<Principal>) {
        self.grant_execution(grantee, &["states:RedriveExecution"]);
    }

    /// Allows sending the result or a heartbeat of a task that waits for its task token.
    pub fn grant_task_response(&self, grantee: impl Into<Principal>) {
        let actions =
            ["states:SendTaskSuccess", "states:SendTaskFailure", "states:SendTaskHeartbeat"];
        self.grant(grantee, &actions);
    }

    /// Allows reading its executions, and the definition of any machine.
    pub fn grant_read(&self, grantee: impl Into<Principal>) {
        let grantee = grantee.into();
        self.grant(&grantee, &["states:ListExecutions", "states:ListStateMachines"]);
        let actions = [
            "states:DescribeExecution",
            "states:DescribeStateMachineForExecution",
            "states:GetExecutionHistory",
        ];
        grantee.allow(&actions, [self.executions(self, ":*")]);
        let actions =
            ["states:ListActivities", "states:DescribeStateMachine", "states:DescribeActivity"];
        grantee.allow(&actions, ["*"]);
    }

    /// The ARN that its executions start with in this scope's account and region, and a suffix.
    pub(super) fn executions(&self, scope: &Scope, suffix: &str) -> Expr<String> {
        scope.arn_of("states", format!("execution:{}{suffix}", arn_field(self, &self.arn, 6)))
    }
}

impl From<&StateMachineRef> for Principal {
    fn from(machine: &StateMachineRef) -> Self {
        machine.role().into()
    }
}

#[cfg(feature = "events")]
impl crate::events::Target for StateMachineRef {
    fn bind_to_rule(&self, _: &crate::events::RuleRef) -> crate::events::Binding {
        let machine = self.clone();
        let binding = crate::events::Binding::new(self.arn()).resource(self);
        binding.assuming(self, move |role| machine.grant_start_execution(role))
    }
}

crate::metrics::metrics! {
    StateMachineRef, "AWS/States", |machine| [("StateMachineArn", machine.arn())];
    /// How many executions are stopped.
    metric_aborted: "ExecutionsAborted", Sum;
    /// How many fail.
    metric_failed: "ExecutionsFailed", Sum;
    /// How many start.
    metric_started: "ExecutionsStarted", Sum;
    /// How many succeed.
    metric_succeeded: "ExecutionsSucceeded", Sum;
    /// How many of their steps are throttled.
    metric_throttled: "ExecutionThrottled", Sum;
    /// How long they take, in milliseconds.
    metric_time: "ExecutionTime", Average;
    /// How many run out of time.
    metric_timed_out: "ExecutionsTimedOut", Sum;
}
