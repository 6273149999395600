//! EC2 Auto Scaling groups. It needs the Cargo feature `autoscaling`.
//!
//! ```
//! use kumiki_cdk::autoscaling::{AutoScalingGroup, RollingUpdate, TargetTracking};
//! use kumiki_cdk::ec2::{Architecture, MachineImage, Vpc};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let vpc = stack.add("Vpc", Vpc::new());
//! let image = MachineImage::amazon_linux_2023(Architecture::Arm64);
//! let workers = AutoScalingGroup::new(&vpc).instances("t4g.small", image).max_capacity(10);
//! let workers = stack.add("Workers", workers.update_policy(RollingUpdate::new()));
//! workers.user_data().add_commands(["dnf install -y nginx"]);
//! workers.scale_to_track("Cpu", TargetTracking::cpu(50.0));
//!
//! Template::of(&stack).has_properties("AWS::AutoScaling::AutoScalingGroup", json!({ "MaxSize": "10" }));
//! ```

#[cfg(feature = "elasticloadbalancingv2")]
mod balancing;
mod group;
mod handle;
mod hook;
mod launch;
mod policies;
mod settings;
mod updates;

pub use crate::scaling::{Adjustment, Aggregation, StepScaling};
pub use group::AutoScalingGroup;
pub use handle::AutoScalingGroupRef;
pub use hook::{HookResult, LifecycleHook, Transition};
pub use launch::{MixedInstances, SpotAllocation};
pub use policies::{ScheduledAction, TargetTracking};
pub use settings::{GroupMetric, HealthCheck, ScalingEvent, TerminationPolicy};
pub use updates::{InstanceRefresh, Process, RollingUpdate, Signals, UpdatePolicy};
