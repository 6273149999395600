//! What an alarm does when its state changes.

use super::AlarmRef;
use crate::lambda::{self, FunctionRef, Permission};
use crate::sns::TopicRef;
use crate::{Expr, Json};

const PERMISSION_FOR_EACH_ALARM: &str =
    "@aws-cdk/aws-cloudwatch-actions:changeLambdaPermissionLogicalIdForLambdaAction";

/// Something that an alarm can do: notify a topic, call a function, or act on an instance. An
/// `Expr<String>` is the ARN of any other action.
pub trait AlarmAction {
    /// Allows the alarm to do it, and returns the action's ARN.
    fn bind_to_alarm(&self, alarm: &AlarmRef) -> Expr<String>;
}

impl AlarmAction for Expr<String> {
    fn bind_to_alarm(&self, _: &AlarmRef) -> Expr<String> {
        self.clone()
    }
}

/// A topic's default policy lets the alarms of its account publish.
impl AlarmAction for TopicRef {
    fn bind_to_alarm(&self, _: &AlarmRef) -> Expr<String> {
        self.arn()
    }
}

impl AlarmAction for FunctionRef {
    fn bind_to_alarm(&self, alarm: &AlarmRef) -> Expr<String> {
        let usual = alarm.flag(PERMISSION_FOR_EACH_ALARM).then(|| alarm.node().id());
        // Where another alarm has taken the usual id, this one gets an id of its own.
        for prefix in [usual.unwrap_or_default(), alarm.unique_id()] {
            let id = format!("{prefix}AlarmPermission");
            let Some(taken) = self.child(&id) else {
                let permission = Permission::service("lambda.alarms.cloudwatch.amazonaws.com");
                let permission = permission.source_account(alarm.account()).source_arn(alarm.arn());
                self.add_permission_in(self, id, permission);
                break;
            };
            if taken.resource().property("SourceArn") == Some(Json::from(alarm.arn())) {
                break;
            }
        }
        self.arn()
    }
}

lambda::also_qualified!(AlarmAction, fn bind_to_alarm(alarm: &AlarmRef) -> Expr<String>);

/// What an alarm does to the EC2 instance whose metric it watches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ec2Action {
    /// Stops it.
    Stop,
    /// Terminates it.
    Terminate,
    /// Moves it to other hardware.
    Recover,
    /// Reboots it.
    Reboot,
}

impl AlarmAction for Ec2Action {
    fn bind_to_alarm(&self, alarm: &AlarmRef) -> Expr<String> {
        let single = alarm.metric.as_ref().and_then(|metric| metric.as_single());
        if !single.is_some_and(|single| single.dimensions.keys().eq(["InstanceId"])) {
            alarm.error("an EC2 action needs a metric whose only dimension is `InstanceId`");
        }
        let action = format!("{self:?}").to_lowercase();
        format!("arn:{}:automate:{}:ec2:{action}", alarm.partition(), alarm.region()).into()
    }
}
