//! Entries for instances, launch templates and Auto Scaling groups.

use kumiki_cdk::autoscaling::*;
use kumiki_cdk::ec2::*;
use kumiki_cdk::iam::RoleRef;
use kumiki_cdk::kms::KeyRef;
use kumiki_cdk::lambda::FunctionRef;
use kumiki_cdk::s3::BucketRef;
use kumiki_cdk::sns::TopicRef;
use kumiki_cdk::sqs::QueueRef;

use super::case::Case;
use super::choices::*;
use super::networks::{connect, subnets};

fn instance_type(case: &Case) -> Both<&'static str> {
    case.draw(plain(["t3.micro", "t4g.small", "a1.large"])).within("new aws_ec2.InstanceType($)")
}

fn image() -> Choices<MachineImage> {
    let ids = ["us-east-1", "eu-west-2", "af-south-1"].map(|region| (region, "ami-1"));
    members(
        "aws_ec2.MachineImage",
        [
            (MachineImage::amazon_linux_2023(Architecture::X86_64), "latestAmazonLinux2023()"),
            (
                MachineImage::amazon_linux_2(Architecture::Arm64),
                "latestAmazonLinux2({ cpuType: 'arm64' })",
            ),
            (MachineImage::windows("Windows_Server-2022"), "latestWindows('Windows_Server-2022')"),
            (MachineImage::ssm_parameter("/images/base"), "fromSsmParameter('/images/base')"),
            (
                MachineImage::ssm_parameter_at_launch("/base"),
                "resolveSsmParameterAtLaunch('/base')",
            ),
            (
                MachineImage::by_region(ids),
                "genericLinux({ 'us-east-1': 'ami-1', 'eu-west-2': 'ami-1', 'af-south-1': 'ami-1' })",
            ),
        ],
    )
}

fn user_data(case: &Case) -> Both<UserData> {
    let script = case.draw(members(
        "aws_ec2.UserData",
        [
            (UserData::linux(), "forLinux()"),
            (UserData::linux_with_shebang("#!/bin/sh"), "forLinux({ shebang: '#!/bin/sh' })"),
            (UserData::windows(), "forWindows()"),
            (UserData::windows_at_every_start(), "forWindows({ persist: true })"),
        ],
    ));
    let id = case.id();
    case.write(format!("const {id} = {}", script.js));
    for _ in 0..case.below(4) {
        let call = match case.below(4) {
            0 => {
                let text = case.text(plain(["echo \"é\""]));
                script.rust.add_commands([text.rust]);
                format!("addCommands({})", text.js)
            }
            1 => {
                script.rust.add_on_exit_commands(["sync"]);
                "addOnExitCommands('sync')".into()
            }
            2 => {
                script.rust.add_execute_file("/it's", "");
                "addExecuteFileCommand({ filePath: \"/it's\" })".into()
            }
            _ => {
                let bucket = case.some::<BucketRef>();
                script.rust.add_s3_download(&bucket.rust, "a b", None);
                format!("addS3DownloadCommand({{ bucket: {}, bucketKey: 'a b' }})", bucket.js)
            }
        };
        case.write(format!("{id}.{call}"));
    }
    both(script.rust, id)
}

fn device(case: &Case, has_throughput: bool) -> Both<BlockDevice> {
    let form = |volume: &str| {
        format!("[{{ deviceName: '/dev/sdf', volume: aws_ec2.BlockDeviceVolume.{volume} }}]")
    };
    if case.one_in(4) {
        return case.draw(spelt([
            (BlockDevice::ephemeral("/dev/sdf", 1), form("ephemeral(1)")),
            (
                BlockDevice::ephemeral("/dev/sdf", 0).suppressed(),
                form("ephemeral(0), mappingEnabled: false"),
            ),
            (BlockDevice::snapshot("/dev/sdf", "snap-1"), form("ebsFromSnapshot('snap-1')")),
        ]));
    }
    let types =
        spelt([(VolumeType::Gp3, "'gp3'"), (VolumeType::Gp3, "'gp3'"), (VolumeType::Io1, "'io1'")]);
    let ebs = case
        .describe(BlockDevice::ebs("/dev/sdf", 20))
        .odds(2)
        .set("volumeType", types, BlockDevice::volume_type)
        .set("iops", plain([3_000]), BlockDevice::iops)
        .set("encrypted", flag(), BlockDevice::encrypted)
        .set("deleteOnTermination", flag(), BlockDevice::delete_on_termination)
        .odds(5);
    let ebs = if has_throughput {
        ebs.set(
            "throughput",
            plain([200]).or_wrong(plain([100, 1_000])),
            BlockDevice::throughput_mibps,
        )
    } else {
        ebs.link::<KeyRef>("kmsKey", BlockDevice::encryption_key)
    };
    ebs.done().within(&form("ebs(20, $)"))
}

fn init(case: &Case) -> Both<Init> {
    let (mut init, mut elements) = (Init::new(), Vec::new());
    for number in 0..case.below(6) {
        let (name, text) = (format!("n{number}"), case.text(plain(["a \"b\""])));
        let js;
        (init, js) = match case.below(6) {
            0 => (init.package("yum", &name), format!("Package.yum('{name}')")),
            1 => (init.package("python", &name), format!("Package.python('{name}')")),
            2 => (init.archive(&name, text.rust), format!("Source.fromUrl('{name}', {})", text.js)),
            3 => (init.file(&name, text.rust), format!("File.fromString('{name}', {})", text.js)),
            4 => (init.command(text.rust), format!("Command.shellCommand({})", text.js)),
            _ => (init.service(&name), format!("Service.enable('{name}')")),
        };
        elements.push(format!("aws_ec2.Init{js}"));
    }
    both(init, format!("aws_ec2.CloudFormationInit.fromElements({})", elements.join(", ")))
}

fn metadata(case: &Case) -> Both<MetadataOptions> {
    case.describe(MetadataOptions::new())
        .always(
            "httpPutResponseHopLimit",
            plain([2]).or_wrong(plain([65])),
            MetadataOptions::hop_limit,
        )
        .set("httpEndpoint", flag(), MetadataOptions::enabled)
        .set("httpProtocolIpv6", flag(), MetadataOptions::ipv6)
        .set("instanceMetadataTags", flag(), MetadataOptions::tags)
        .set(
            "httpTokens",
            spelt([(true, "'required'"), (false, "'optional'")]),
            MetadataOptions::require_tokens,
        )
        .done()
}

/// Draws the settings that the three descriptions share.
macro_rules! machine {
    ($case:ident, $draft:expr, $kind:ident, $has_throughput:literal) => {
        $draft
            .odds(5)
            .link::<RoleRef>("role", $kind::role)
            .set("userData", || user_data($case), |it, script| it.user_data(&script))
            .set("keyName", plain(["admin"]), $kind::key_name)
            .set("blockDevices", || device($case, $has_throughput), $kind::block_device)
            .set("requireImdsv2", flag(), $kind::require_imdsv2)
            .odds(8)
            .set("associatePublicIpAddress", plain([true, false]), $kind::public_ip)
    };
}

/// Draws those that instances and templates share besides.
macro_rules! hardware {
    ($case:ident, $draft:expr, $kind:ident, $credits:literal, $hibernation:literal) => {
        $draft
            .set("detailedMonitoring", flag(), $kind::detailed_monitoring)
            .set("ebsOptimized", flag(), $kind::ebs_optimized)
            .set("disableApiTermination", flag(), $kind::termination_protection)
            .set(
                "instanceInitiatedShutdownBehavior",
                spelt([(ShutdownBehavior::Stop, "'stop'")]),
                $kind::shutdown_behavior,
            )
            .set($credits, spelt([(CpuCredits::Unlimited, "'unlimited'")]), $kind::cpu_credits)
            .set($hibernation, flag(), $kind::hibernation)
            .set("...", || metadata($case), $kind::metadata)
    };
}

pub fn instance(case: &Case) {
    let (vpc, kind, image) = (case.some::<VpcRef>(), instance_type(case), case.draw(image()));
    let is_linux = image.rust.os() == OperatingSystem::Linux;
    let draft = case
        .describe(Instance::new(&vpc.rust, kind.rust, image.rust))
        .with(format!("vpc: {}, instanceType: {}, machineImage: {}", vpc.js, kind.js, image.js))
        .set("vpcSubnets", subnets(), Instance::subnets)
        .set("userDataCausesReplacement", flag(), Instance::user_data_causes_replacement)
        .set("ssmSessionPermissions", flag(), Instance::session_manager);
    let draft = if case.one_in(4) {
        draft.odds(1).link("securityGroup", Instance::security_group)
    } else {
        draft.set("allowAllOutbound", plain([false]), Instance::allow_all_outbound).set(
            "allowAllIpv6Outbound",
            flag(),
            Instance::allow_all_ipv6_outbound,
        )
    };
    // Only a whole document can set Windows up.
    let draft =
        if is_linux { draft.odds(2).set("init", || init(case), Instance::init) } else { draft };
    let draft = machine!(case, draft, Instance, false);
    let instance = hardware!(case, draft, Instance, "creditSpecification", "hibernationEnabled")
        .set("instanceName", plain(["web"]), Instance::name)
        .set("privateIpAddress", plain(["10.0.0.9"]), Instance::private_ip)
        .set("sourceDestCheck", flag(), Instance::source_dest_check)
        .set("propagateTagsToVolumeOnCreation", flag(), Instance::tag_volumes)
        .set("ipv6AddressCount", plain([1]), Instance::ipv6_addresses)
        .set("resourceSignalTimeout", seconds([0, 90, 3_600]), Instance::signal_timeout)
        .add("aws_ec2.Instance");
    if case.one_in(4) {
        let group = case.some::<SecurityGroupRef>();
        instance.rust.add_security_group(&group.rust);
        case.write(format!("{}.addSecurityGroup({})", instance.js, group.js));
    }
    case.output(
        &instance,
        &[("instanceId", InstanceRef::id), ("instancePrivateIp", InstanceRef::private_ip)],
    );
}

pub fn bastion(case: &Case) {
    let vpc = case.some::<VpcRef>();
    let host = case
        .describe(BastionHostLinux::new(&vpc.rust))
        .with(format!("vpc: {}", vpc.js))
        .set("instanceType", || instance_type(case), BastionHostLinux::instance_type)
        .set("machineImage", image(), BastionHostLinux::image)
        .set("instanceName", plain(["jump"]), BastionHostLinux::name)
        .set("subnetSelection", subnets(), BastionHostLinux::subnets)
        .set("requireImdsv2", flag(), BastionHostLinux::require_imdsv2)
        .link("securityGroup", BastionHostLinux::security_group)
        .add("aws_ec2.BastionHostLinux");
    connect(case, &host);
}

pub fn key_pair(case: &Case) {
    case.describe(KeyPair::new())
        .set("keyPairName", plain(["admin"]), KeyPair::name)
        .set("type", spelt([(KeyType::Ed25519, "'ed25519'")]), KeyPair::key_type)
        .set("format", spelt([(KeyFormat::Ppk, "'ppk'")]), KeyPair::format)
        .set("publicKeyMaterial", plain(["ssh-rsa AAAA"]), KeyPair::public_key)
        .add("aws_ec2.KeyPair");
}

pub fn launch_template(case: &Case) -> Both<LaunchTemplateRef> {
    let spot = || {
        case.describe(Spot::new())
            .set("maxPrice", plain([0.05]), Spot::max_price)
            .set(
                "interruptionBehavior",
                spelt([(SpotInterruption::Stop, "'stop'")]),
                Spot::interruption,
            )
            .set(
                "requestType",
                spelt([(true, "'persistent'"), (false, "'one-time'")]),
                Spot::persistent,
            )
            .done()
    };
    let draft = case
        .describe(LaunchTemplate::new())
        .set("launchTemplateName", plain(["web"]), LaunchTemplate::name)
        .set("versionDescription", plain(["first"]), LaunchTemplate::version_description)
        .set("spotOptions", spot, LaunchTemplate::spot)
        .link("securityGroup", LaunchTemplate::security_group)
        .odds(if case.one_in(5) { 2 } else { 1 })
        .set("instanceType", || instance_type(case), LaunchTemplate::instance_type)
        .set("machineImage", image(), LaunchTemplate::image);
    let draft = machine!(case, draft, LaunchTemplate, true);
    hardware!(case, draft, LaunchTemplate, "cpuCredits", "hibernationConfigured")
        .add("aws_ec2.LaunchTemplate")
}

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
