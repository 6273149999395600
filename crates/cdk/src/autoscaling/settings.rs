//! The fixed sets of values in a group's settings.

use crate::properties::named_values;

named_values! {
    /// A type of health check. EC2's status checks always apply.
    pub enum HealthCheck {
        /// EC2's status checks alone.
        Ec2 = "EC2",
        /// The checks of the load balancers that the group is a target of.
        LoadBalancer = "ELB",
        /// The status checks of its EBS volumes.
        Ebs = "EBS",
        /// The checks of VPC Lattice.
        VpcLattice = "VPC_LATTICE",
    }

    /// A termination policy, which chooses the instance to terminate on scale-in.
    pub enum TerminationPolicy {
        /// One with outdated settings, in the fullest Availability Zone.
        Default = "Default",
        /// The one whose loss brings the group nearest to its mix of types and prices.
        AllocationStrategy = "AllocationStrategy",
        /// The one that is nearest to its next billed hour.
        ClosestToNextInstanceHour = "ClosestToNextInstanceHour",
        /// The newest.
        NewestInstance = "NewestInstance",
        /// The oldest.
        OldestInstance = "OldestInstance",
        /// One with the oldest launch configuration.
        OldestLaunchConfiguration = "OldestLaunchConfiguration",
        /// One with the oldest launch template.
        OldestLaunchTemplate = "OldestLaunchTemplate",
    }

    /// An event that a group can send to an SNS topic.
    pub enum ScalingEvent {
        /// An instance was launched.
        Launch = "autoscaling:EC2_INSTANCE_LAUNCH",
        /// An instance could not be launched.
        LaunchError = "autoscaling:EC2_INSTANCE_LAUNCH_ERROR",
        /// An instance was terminated.
        Terminate = "autoscaling:EC2_INSTANCE_TERMINATE",
        /// An instance could not be terminated.
        TerminateError = "autoscaling:EC2_INSTANCE_TERMINATE_ERROR",
    }

    /// A group metric that can be reported to CloudWatch.
    pub enum GroupMetric {
        /// Its minimum capacity.
        MinSize = "GroupMinSize",
        /// Its maximum capacity.
        MaxSize = "GroupMaxSize",
        /// Its desired capacity.
        DesiredCapacity = "GroupDesiredCapacity",
        /// Its instances in service.
        InServiceInstances = "GroupInServiceInstances",
        /// Its instances that are starting.
        PendingInstances = "GroupPendingInstances",
        /// Its instances on standby.
        StandbyInstances = "GroupStandbyInstances",
        /// Its instances that are ending.
        TerminatingInstances = "GroupTerminatingInstances",
        /// All its instances.
        TotalInstances = "GroupTotalInstances",
    }
}

impl ScalingEvent {
    /// Every event.
    pub const ALL: [Self; 4] =
        [Self::Launch, Self::LaunchError, Self::Terminate, Self::TerminateError];
}
