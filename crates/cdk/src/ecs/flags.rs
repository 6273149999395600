//! The feature flags of ECS and its patterns.

pub const CLUSTER_IN_ARN: &str = "@aws-cdk/aws-ecs:arnFormatIncludesClusterName";
pub const EMPTY_BALANCERS: &str = "@aws-cdk/aws-ecs:removeEmptyLoadBalancers";
pub const IMPLICIT_CONTROLLER: &str =
    "@aws-cdk/aws-ecs:disableExplicitDeploymentControllerForCircuitBreaker";
pub const NARROW_EXEC_LOGS: &str = "@aws-cdk/aws-ecs:reduceEc2FargateCloudWatchPermissions";
pub const NO_DEFAULT_ALARM: &str = "@aws-cdk/aws-ecs:removeDefaultDeploymentAlarm";
pub const CLOSED_LISTENER: &str = "@aws-cdk/aws-ecs-patterns:secGroupsDisablesImplicitOpenListener";
pub const UNIQUE_TARGET_GROUP: &str = "@aws-cdk/aws-ecs-patterns:uniqueTargetGroupId";
