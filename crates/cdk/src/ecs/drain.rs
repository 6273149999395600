//! A function that moves the tasks off an instance before its group terminates it.

use std::time::Duration;

use super::ClusterRef;
use crate::autoscaling::{AutoScalingGroupRef, HookResult, LifecycleHook, Transition};
use crate::iam::Statement;
use crate::kms::KeyRef;
use crate::lambda::{Code, Function, Runtime};

const USUAL_TIME: Duration = Duration::from_secs(300);
const LONGEST_CALL: Duration = Duration::from_secs(900);

/// The ids and the permissions are aws-cdk-lib's, so that a port changes only the function's code.
pub(super) fn add_hook(
    group: &AutoScalingGroupRef,
    cluster: &ClusterRef,
    time: Option<Duration>,
    topic_key: Option<&KeyRef>,
) {
    let time = time.unwrap_or(USUAL_TIME);
    let code = Code::inline(include_str!("handlers/drain.py"));
    let function = Function::new(Runtime::PYTHON_3_13, "index.lambda_handler", code)
        .timeout(time.saturating_add(Duration::from_secs(10)).min(LONGEST_CALL))
        .env("CLUSTER", cluster.name());
    let function = group.part_group("DrainECSHook").part("Function", function);
    let hook = LifecycleHook::new(Transition::Terminating)
        .default_result(HookResult::Continue)
        .heartbeat_timeout(time)
        .function(&function, topic_key);
    group.add_lifecycle_hook("DrainHook", hook);

    let in_cluster = |actions: [&str; 2]| {
        Statement::allow(actions).on("*").when("ArnEquals", "ecs:cluster", cluster.arn())
    };
    let describe = ["Instances", "InstanceAttribute", "InstanceStatus", "Hosts"];
    let report = ["ListContainerInstances", "SubmitContainerStateChange", "SubmitTaskStateChange"];
    for statement in [
        Statement::allow(describe.map(|what| format!("ec2:Describe{what}"))).on("*"),
        Statement::allow(["autoscaling:CompleteLifecycleAction"]).on(group.arn()),
        in_cluster(["ecs:DescribeContainerInstances", "ecs:DescribeTasks"]),
        Statement::allow(report.map(|action| format!("ecs:{action}"))).on(cluster.arn()),
        in_cluster(["ecs:UpdateContainerInstancesState", "ecs:ListTasks"]),
    ] {
        function.add_to_policy(statement);
    }
}
