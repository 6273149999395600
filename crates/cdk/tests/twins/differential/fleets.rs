//! Entries for Auto Scaling groups.

use kumiki_cdk::autoscaling::*;
use kumiki_cdk::ec2::{LaunchTemplateRef, OperatingSystem, VpcRef};
use kumiki_cdk::iam::RoleRef;
use kumiki_cdk::lambda::FunctionRef;
use kumiki_cdk::sns::TopicRef;
use kumiki_cdk::sqs::QueueRef;

use super::case::Case;
use super::choices::*;
use super::networks::subnets;
use super::servers::{device, image, init, instance_type, machine, user_data};

fn mixed(case: &Case) -> Both<MixedInstances> {
    let template = case.some::<LaunchTemplateRef>();
    let terms = "{ onDemandBaseCapacity: 1, onDemandPercentageAboveBaseCapacity: 20, \
        spotAllocationStrategy: 'lowest-price', spotMaxPrice: '0.1' }";
    let types =
        "[{ instanceType: 'm5.large' }, { instanceType: 'm5.xlarge', weightedCapacity: 2 }]";
    case.describe(MixedInstances::new(&template.rust))
        .with(format!("launchTemplate: {}", template.js))
        .odds(2)
        .set("instancesDistribution", spelt([(1, terms)]), |mix, base| {
            let mix = mix.on_demand_base(base).on_demand_percent(20);
            mix.spot_allocation(SpotAllocation::LowestPrice).spot_max_price(0.1)
        })
        .set("launchTemplateOverrides", spelt([(2, types)]), |mix, weight| {
            mix.instance_type("m5.large").weighted_type("m5.xlarge", weight)
        })
        .done()
}

fn update_policy(case: &Case) -> Both<UpdatePolicy> {
    let policy = match case.below(4) {
        0 => both(UpdatePolicy::Replace, "replacingUpdate()"),
        1 => case
            .describe(InstanceRefresh::new())
            .with("strategy: 'Rolling'")
            .set("minHealthyPercentage", plain([90]), |it, least| it.healthy_percent(least, None))
            .set("instanceWarmup", seconds([30]), InstanceRefresh::warmup)
            .set("bakeTime", seconds([60]).or_wrong(seconds([172_801])), InstanceRefresh::bake_time)
            .set("skipMatching", flag(), InstanceRefresh::skip_matching)
            .done()
            .map(UpdatePolicy::from)
            .within("instanceRefresh($)"),
        _ => case
            .describe(RollingUpdate::new())
            .set("maxBatchSize", plain([2]), RollingUpdate::max_batch_size)
            .set("minInstancesInService", plain([1]), RollingUpdate::min_in_service)
            .set(
                "minSuccessPercentage",
                plain([80]).or_wrong(plain([101])),
                RollingUpdate::min_success_percent,
            )
            .set("pauseTime", seconds([0, 330]), RollingUpdate::pause)
            .set("waitOnResourceSignals", flag(), RollingUpdate::wait_for_signals)
            .set(
                "suspendProcesses",
                spelt([([Process::ZoneRebalance], "['AZRebalance']")]),
                RollingUpdate::suspend,
            )
            .done()
            .map(UpdatePolicy::from)
            .within("rollingUpdate($)"),
    };
    policy.within("aws_autoscaling.UpdatePolicy.$")
}

fn signals(case: &Case) -> Both<Signals> {
    let start = case.draw(spelt([
        (Signals::new(), "waitForAll($)"),
        (Signals::new().count(3), "waitForCount(3, $)"),
    ]));
    case.describe(start.rust)
        .set("timeout", seconds([600]), Signals::timeout)
        .set("minSuccessPercentage", plain([50]), Signals::min_success_percent)
        .done()
        .within(&format!("aws_autoscaling.Signals.{}", start.js))
}

pub fn auto_scaling_group(case: &Case) -> Both<AutoScalingGroupRef> {
    type Group = AutoScalingGroup;
    let vpc = case.some::<VpcRef>();
    let draft = case.describe(Group::new(&vpc.rust)).with(format!("vpc: {}", vpc.js));
    let draft = match case.below(6) {
        0 => draft.odds(1).link("launchTemplate", Group::launch_template),
        1 => draft.always("mixedInstancesPolicy", || mixed(case), Group::mixed_instances),
        _ => {
            let (kind, image) = (instance_type(case), case.draw(image()));
            let draft = if image.rust.os() == OperatingSystem::Linux {
                draft.odds(6).set("init", || init(case), Group::init).odds(4)
            } else {
                draft
            };
            let draft = draft
                .with(format!("instanceType: {}", kind.js))
                .always("machineImage", || image, |group, image| group.instances(kind.rust, image))
                .set("allowAllOutbound", plain([false]), Group::allow_all_outbound)
                .set("ssmSessionPermissions", flag(), Group::session_manager)
                .odds(2)
                .set("signals", || signals(case), Group::signals);
            machine!(case, draft, Group, true)
                .set("spotPrice", spelt([(0.05, "'0.05'")]), Group::spot_price)
                .set(
                    "instanceMonitoring",
                    spelt([(true, "1"), (false, "0")]),
                    Group::detailed_monitoring,
                )
        }
    };
    let checks = "{ healthChecks: aws_autoscaling.HealthChecks.withAdditionalChecks(\
        { additionalTypes: ['ELB', 'EBS'], gracePeriod: Duration.seconds(60) }) }";
    let metrics = spelt([
        (vec![], "[aws_autoscaling.GroupMetrics.all()]"),
        (
            vec![GroupMetric::MinSize],
            "[new aws_autoscaling.GroupMetrics(aws_autoscaling.GroupMetric.MIN_SIZE)]",
        ),
    ]);
    let healthy = |(least, most)| {
        (
            (least, most),
            format!("{{ minHealthyPercentage: {least}, maxHealthyPercentage: {most} }}"),
        )
    };
    let group = draft
        .odds(3)
        .set("updatePolicy", || update_policy(case), Group::update_policy)
        .odds(6)
        .set("vpcSubnets", subnets(), Group::subnets)
        .set("minCapacity", plain([0, 2]), Group::min_capacity)
        .set("maxCapacity", plain([5]).or_wrong(plain([0])), Group::max_capacity)
        .set("desiredCapacity", plain([2, 4]), Group::desired_capacity)
        .set("autoScalingGroupName", plain(["web"]), Group::name)
        .set("cooldown", seconds([60]), Group::cooldown)
        .set("defaultInstanceWarmup", seconds([0, 60]), Group::warmup)
        .set(
            "maxInstanceLifetime",
            seconds([0, 86_400]).or_wrong(seconds([60])),
            Group::max_instance_lifetime,
        )
        .set("newInstancesProtectedFromScaleIn", flag(), Group::protect_new_instances)
        .set("capacityRebalance", flag(), Group::capacity_rebalance)
        .set("ignoreUnmodifiedSizeProperties", plain([false]), Group::keep_scheduled_sizes)
        .set("groupMetrics", metrics, Group::group_metrics)
        .set(
            "terminationPolicies",
            spelt([([TerminationPolicy::OldestInstance], "['OldestInstance']")]),
            Group::termination_policies,
        )
        .set(
            "...",
            spelt([healthy((50, 150))]).or_wrong(spelt([healthy((10, 150))])),
            |it, (least, most)| it.healthy_percent(least, most),
        )
        .set(
            "...",
            spelt([([HealthCheck::LoadBalancer, HealthCheck::Ebs], checks)]),
            |group, checks| {
                group.health_checks(checks).health_check_grace(std::time::Duration::from_secs(60))
            },
        )
        .set(
            "notifications",
            || case.some::<TopicRef>().within("[{ topic: $ }]"),
            |it, topic| it.notify(&topic, ScalingEvent::ALL),
        )
        .add("aws_autoscaling.AutoScalingGroup");
    case.output(&group, &[("autoScalingGroupArn", AutoScalingGroupRef::arn)]);
    group
}

pub fn lifecycle_hook(case: &Case) {
    let group = case.some::<AutoScalingGroupRef>();
    let target = |class: &str| format!("new aws_autoscaling_hooktargets.{class}Hook($)");
    let hook = case
        .describe(LifecycleHook::new(Transition::Launching))
        .with("lifecycleTransition: 'autoscaling:EC2_INSTANCE_LAUNCHING'")
        .set("lifecycleHookName", plain(["warm"]), LifecycleHook::name)
        .set(
            "defaultResult",
            spelt([(HookResult::Continue, "'CONTINUE'")]),
            LifecycleHook::default_result,
        )
        .set("heartbeatTimeout", seconds([300]), LifecycleHook::heartbeat_timeout)
        .set("notificationMetadata", plain(["note"]), LifecycleHook::metadata)
        .link("role", LifecycleHook::role);
    let key = "notificationTarget";
    let hook = match case.below(4) {
        0 => hook,
        1 => hook.always(
            key,
            || case.some::<QueueRef>().within(&target("Queue")),
            |it, to| it.queue(&to),
        ),
        2 => hook.always(
            key,
            || case.some::<TopicRef>().within(&target("Topic")),
            |it, to| it.topic(&to),
        ),
        _ => hook.always(
            key,
            || case.some::<FunctionRef>().within(&target("Function")),
            |it, to| it.function(&to, None),
        ),
    };
    let (hook, id) = (hook.done(), case.id());
    group.rust.add_lifecycle_hook(&id, hook.rust);
    case.write(format!("{}.addLifecycleHook('{id}', {})", group.js, hook.js));
}

pub fn group_policy(case: &Case) {
    let (group, id) = (case.some::<AutoScalingGroupRef>(), case.id());
    let (method, js) = match case.below(3) {
        0 => {
            let metric = super::scaling::metric(case);
            let start = case.draw(spelt([
                (
                    (TargetTracking::cpu(50), "scaleOnCpuUtilization"),
                    "targetUtilizationPercent: 50".to_owned(),
                ),
                (
                    (TargetTracking::incoming_bytes(9), "scaleOnIncomingBytes"),
                    "targetBytesPerSecond: 9".into(),
                ),
                (
                    (TargetTracking::outgoing_bytes(9), "scaleOnOutgoingBytes"),
                    "targetBytesPerSecond: 9".into(),
                ),
                (
                    (TargetTracking::metric(metric.rust, 0.5), "scaleToTrackMetric"),
                    format!("targetValue: 0.5, metric: {}", metric.js),
                ),
            ]));
            let policy = case
                .describe(start.rust.0)
                .with(start.js)
                .set("estimatedInstanceWarmup", seconds([60]), TargetTracking::warmup)
                .set("cooldown", seconds([60]), TargetTracking::cooldown)
                .set("disableScaleIn", flag(), TargetTracking::disable_scale_in)
                .done();
            group.rust.scale_to_track(&id, policy.rust);
            (start.rust.1, policy.js)
        }
        1 => {
            let policy =
                super::scaling::steps(case, "estimatedInstanceWarmup", StepScaling::warmup);
            group.rust.scale_in_steps(&id, policy.rust);
            ("scaleOnMetric", policy.js)
        }
        _ => {
            let action = case
                .describe(ScheduledAction::new("0 8 * * *"))
                .with("schedule: aws_autoscaling.Schedule.expression('0 8 * * *')")
                .odds(2)
                .set("minCapacity", plain([0]), ScheduledAction::min_capacity)
                .set("maxCapacity", plain([9]), ScheduledAction::max_capacity)
                .set("desiredCapacity", plain([3]), ScheduledAction::desired_capacity)
                .set("timeZone", plain(["Europe/Paris"]), ScheduledAction::time_zone)
                .set(
                    "startTime",
                    spelt([("2030-01-01T00:00:00Z", "new Date('2030-01-01')")]),
                    ScheduledAction::start,
                )
                .done();
            group.rust.scale_on_schedule(&id, action.rust);
            ("scaleOnSchedule", action.js)
        }
    };
    case.write(format!("{}.{method}('{id}', {js})", group.js));
}
