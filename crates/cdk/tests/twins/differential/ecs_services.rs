//! Entries for the clusters and services of ECS.

use std::time::Duration;

use kumiki_cdk::Maybe;
use kumiki_cdk::applicationautoscaling::{PredefinedMetric, TargetTracking};
use kumiki_cdk::autoscaling::AutoScalingGroup;
use kumiki_cdk::ec2::{Architecture, SecurityGroup, SecurityGroupRef, Subnets, Vpc, VpcRef};
use kumiki_cdk::ecs::*;
use kumiki_cdk::events::{Rule, Schedule};
use kumiki_cdk::servicediscovery::{Namespace, RecordType};

use super::case::{Case, Draft};
use super::choices::*;
use super::ecs_tasks::Task;

/// What each form of a pattern is called in aws-cdk-lib, and what it runs on.
pub trait Form: Launch {
    const NAME: &str;

    fn cluster(case: &Case) -> Both<ClusterRef>;
}

impl Form for Fargate {
    const NAME: &str = "Fargate";

    fn cluster(case: &Case) -> Both<ClusterRef> {
        case.some()
    }
}

impl Form for Ec2 {
    const NAME: &str = "Ec2";

    fn cluster(case: &Case) -> Both<ClusterRef> {
        case.some::<Fleet>().map(|fleet| fleet.0)
    }
}

/// A cluster that has instances.
#[derive(Clone)]
pub struct Fleet(pub ClusterRef);

/// With public and private subnets, which a drawn layout may lack.
pub fn vpc(case: &Case) -> Both<VpcRef> {
    case.add(Vpc::new().max_zones(2), "new aws_ec2.Vpc($, { maxAzs: 2 })")
}

fn security_group(case: &Case, cluster: &Both<ClusterRef>) -> Both<SecurityGroupRef> {
    let js = format!("new aws_ec2.SecurityGroup($, {{ vpc: {}.vpc }})", cluster.js);
    case.add(SecurityGroup::new(cluster.rust.vpc()), &js).within("[$]")
}

fn exec(case: &Case) -> Both<Exec> {
    let draft = case.describe(Exec::new()).odds(2).link("kmsKey", Exec::encryption_key);
    if case.one_in(2) {
        return draft
            .set("logging", spelt([(true, "'DEFAULT'"), (false, "'NONE'")]), Exec::logging)
            .done();
    }
    let Both { rust, js } = draft.with("logging: 'OVERRIDE'").done();
    let logs = case.describe(rust).odds(1);
    let logs = match case.below(2) {
        0 => logs.link("cloudWatchLogGroup", Exec::log_group).odds(2).set(
            "cloudWatchEncryptionEnabled",
            flag(),
            Exec::encrypted_log_group,
        ),
        _ => (logs.link("s3Bucket", Exec::bucket).odds(2))
            .set("s3EncryptionEnabled", flag(), Exec::encrypted_bucket)
            .set("s3KeyPrefix", plain(["exec"]), Exec::key_prefix),
    };
    logs.done().within(&format!("{{ ...{js}, logConfiguration: $ }}"))
}

pub fn cluster(case: &Case) -> Both<ClusterRef> {
    let insights =
        [(ContainerInsights::Disabled, "DISABLED"), (ContainerInsights::Enhanced, "ENHANCED")];
    let cluster = case
        .describe(Cluster::new())
        .set("clusterName", || case.text(plain(["shop"])), Cluster::name)
        .set("vpc", || vpc(case), |it, vpc| it.vpc(&vpc))
        .set(
            "containerInsightsV2",
            members("aws_ecs.ContainerInsights", insights),
            Cluster::container_insights,
        )
        .set("enableFargateCapacityProviders", flag(), Cluster::fargate_capacity_providers)
        .odds(2)
        .set("executeCommandConfiguration", || exec(case), Cluster::exec)
        .add("aws_ecs.Cluster");
    case.output(&cluster, &[("clusterName", ClusterRef::name), ("clusterArn", ClusterRef::arn)]);
    cluster
}

pub fn existing_cluster(case: &Case) -> Both<ClusterRef> {
    let (name, vpc) = (case.text(plain(["old"])), vpc(case));
    let cluster = case
        .describe(Cluster::existing(name.rust, &vpc.rust))
        .with(format!("clusterName: {}, vpc: {}", name.js, vpc.js))
        .import("aws_ecs.Cluster.fromClusterAttributes");
    case.output(&cluster, &[("clusterArn", ClusterRef::arn)]);
    cluster
}

pub fn fleet(case: &Case) -> Both<Fleet> {
    let cluster = case.add(Cluster::new(), "new aws_ecs.Cluster($)");
    let images = spelt([
        (
            OptimizedImage::AmazonLinux2023,
            "{ machineImage: aws_ecs.EcsOptimizedImage.amazonLinux2023() }",
        ),
        (
            OptimizedImage::AmazonLinux2Gpu,
            "{ machineImage: aws_ecs.EcsOptimizedImage.amazonLinux2('GPU') }",
        ),
        (
            OptimizedImage::Bottlerocket,
            "{ machineImageType: aws_ecs.MachineImageType.BOTTLEROCKET }",
        ),
    ]);
    let capacity = (case.describe(Capacity::new("t3.small")))
        .with("instanceType: new aws_ec2.InstanceType('t3.small')")
        .odds(2)
        .set("...", images, Capacity::image)
        .set("taskDrainTime", seconds([0, 0, 60, 3600]), Capacity::drain_time)
        .odds(4)
        .set("maxCapacity", plain([4]), |it, most| it.group(|group| group.max_capacity(most)))
        .done();
    cluster.rust.add_capacity("Fleet", capacity.rust);
    case.write(format!("{}.addCapacity('Fleet', {})", cluster.js, capacity.js));
    cluster.map(Fleet)
}

pub fn provided_fleet(case: &Case) -> Both<Fleet> {
    let (stack, id) = (case.stack(), case.id());
    let cluster = both(stack.rust.add(&id, Cluster::new()), &id);
    let image = OptimizedImage::AmazonLinux2.on(Architecture::X86_64);
    let group = AutoScalingGroup::new(cluster.rust.vpc()).instances("t3.small", image);
    let group = cluster.rust.add("Group", group);
    case.write(format!("const {id} = new aws_ecs.Cluster({}, '{id}')", stack.js));
    let js = format!(
        "new aws_autoscaling.AutoScalingGroup({id}, 'Group', {{ vpc: {id}.vpc, \
         instanceType: new aws_ec2.InstanceType('t3.small'), \
         machineImage: aws_ecs.EcsOptimizedImage.amazonLinux2() }})"
    );
    let warmup = spelt([(Duration::from_secs(60), "60")]);
    let provider = (case.describe(AsgCapacityProvider::new(&group)))
        .with(format!("autoScalingGroup: {js}"))
        .set(
            "capacityProviderName",
            plain(["own"]).or_wrong(plain(["ecs-own"])),
            AsgCapacityProvider::name,
        )
        .set("enableManagedDraining", flag(), AsgCapacityProvider::managed_draining)
        .set("targetCapacityPercent", plain([75]), AsgCapacityProvider::target_percent)
        .set("minimumScalingStepSize", plain([2]), AsgCapacityProvider::min_step)
        .set("maximumScalingStepSize", plain([5]), AsgCapacityProvider::max_step)
        .set("instanceWarmupPeriod", warmup, AsgCapacityProvider::warmup)
        .odds(2)
        .set(
            "enableManagedTerminationProtection",
            plain([false]),
            AsgCapacityProvider::termination_protection,
        )
        .done();
    cluster.rust.add_capacity_provider(&cluster.rust.add("Provider", provider.rust));
    case.write(format!(
        "{id}.addAsgCapacityProvider(new aws_ecs.AsgCapacityProvider({id}, 'Provider', {}))",
        provider.js
    ));
    cluster.map(Fleet)
}

/// The settings that a service and a pattern of aws-cdk-lib spell alike.
pub fn deployment<'c, 'a, L: Launch>(
    draft: Draft<'c, 'a, Service<L>>,
) -> Draft<'c, 'a, Service<L>> {
    let breakers =
        spelt([(CircuitBreaker::Stop, "{}"), (CircuitBreaker::RollBack, "{ rollback: true }")]);
    let tags = spelt([
        (TagSource::Service, "'SERVICE'"),
        (TagSource::TaskDefinition, "'TASK_DEFINITION'"),
    ]);
    draft
        .set("serviceName", plain(["web"]), Service::name)
        .set("desiredCount", plain([1, 3]), Service::desired_count)
        .set("minHealthyPercent", plain([0, 100]), Service::min_healthy_percent)
        .set("maxHealthyPercent", plain([150]), Service::max_healthy_percent)
        .set("healthCheckGracePeriod", seconds([0, 120]), Service::health_check_grace_period)
        .set("propagateTags", tags, Service::propagate_tags)
        .set("enableECSManagedTags", flag(), Service::managed_tags)
        .set("circuitBreaker", breakers, Service::circuit_breaker)
        .odds(2)
        .set("enableExecuteCommand", flag(), Service::exec)
        .odds(4)
}

fn cloud_map(case: &Case, cluster: &Both<ClusterRef>) -> Both<CloudMap> {
    let namespace = case.add(
        Namespace::private_dns("shop.local", cluster.rust.vpc()),
        &format!(
            "new aws_servicediscovery.PrivateDnsNamespace($, {{ name: 'shop.local', vpc: {}.vpc }})",
            cluster.js
        ),
    );
    case.describe(CloudMap::new().namespace(&namespace.rust))
        .with(format!("cloudMapNamespace: {}", namespace.js))
        .set("name", || case.text(plain(["orders"])), CloudMap::name)
        .set("dnsRecordType", spelt([(RecordType::Aaaa, "'AAAA'")]), CloudMap::record_type)
        .set("dnsTtl", seconds([0, 10]), CloudMap::ttl)
        .set("failureThreshold", plain([3]), CloudMap::failure_threshold)
        .done()
}

fn service<'c, 'a, L: Form>(case: &'c Case<'a>) -> Draft<'c, 'a, Service<L>> {
    let (cluster, task) = (L::cluster(case), case.some::<Task<L>>());
    let draft = (case.describe(Service::new(&cluster.rust, &task.rust.0)))
        .with(format!("cluster: {}, taskDefinition: {}", cluster.js, task.js));
    if case.one_in(8) {
        let controller = spelt([(DeploymentController::CodeDeploy, "{ type: 'CODE_DEPLOY' }")]);
        return draft.always("deploymentController", controller, Service::controller);
    }
    let alarms = spelt([
        (true, "{ alarmNames: ['errors'] }"),
        (false, "{ alarmNames: ['errors'], behavior: 'FAIL_ON_ALARM' }"),
    ]);
    let draft = deployment(draft)
        .set("deploymentAlarms", alarms, |it, back| {
            it.deployment_alarm("errors").alarm_rollback(back)
        })
        .set(
            "availabilityZoneRebalancing",
            spelt([(true, "'ENABLED'"), (false, "'DISABLED'")]),
            Service::zone_rebalancing,
        );
    if task.rust.0.network_mode() != NetworkMode::AwsVpc {
        return draft;
    }
    draft
        .set("cloudMapOptions", || cloud_map(case, &cluster), Service::cloud_map)
        .set(
            "vpcSubnets",
            spelt([(Subnets::public(), "{ subnetType: 'Public' }")]),
            Service::subnets,
        )
        .set(
            "securityGroups",
            || security_group(case, &cluster),
            |it, group| it.security_group(&group),
        )
}

fn scale(case: &Case, service: &Both<ServiceRef>) {
    case.output(service, &[("serviceName", ServiceRef::name), ("serviceArn", ServiceRef::arn)]);
    if case.one_in(3) {
        let policy = TargetTracking::predefined(PredefinedMetric::EcsServiceAverageMemory, 70.0);
        service.rust.scale_task_count(2..=8).scale_to_track("Memory", policy);
        case.write(format!(
            "{}.autoScaleTaskCount({{ minCapacity: 2, maxCapacity: 8 }})\
             .scaleOnMemoryUtilization('Memory', {{ targetUtilizationPercent: 70 }})",
            service.js
        ));
    }
}

pub fn fargate_service(case: &Case) {
    let spot = spelt([(
        CapacityShare::fargate_spot().weight(1),
        "[{ capacityProvider: 'FARGATE_SPOT', weight: 1 }]",
    )]);
    let service = service::<Fargate>(case)
        .set("assignPublicIp", flag(), Service::assign_public_ip)
        .set(
            "platformVersion",
            spelt([(PlatformVersion::V1_4, "'1.4.0'")]),
            Service::platform_version,
        )
        .set("capacityProviderStrategies", spot, Service::capacity)
        .add("aws_ecs.FargateService");
    scale(case, &service);
}

pub fn ec2_service(case: &Case) {
    let strategies = [
        (
            PlacementStrategy::SpreadAcrossZones,
            "spreadAcross(aws_ecs.BuiltInAttributes.AVAILABILITY_ZONE)",
        ),
        (PlacementStrategy::SpreadAcrossInstances, "spreadAcrossInstances()"),
        (PlacementStrategy::PackByCpu, "packedByCpu()"),
        (PlacementStrategy::PackByMemory, "packedByMemory()"),
        (PlacementStrategy::Random, "randomly()"),
    ];
    let constraints = [
        (PlacementConstraint::DistinctInstances, "distinctInstances()"),
        (PlacementConstraint::MemberOf("task:group == a".into()), "memberOf('task:group == a')"),
    ];
    let strategy = || case.draw(members("aws_ecs.PlacementStrategy", strategies)).within("[$]");
    let constraint =
        || case.draw(members("aws_ecs.PlacementConstraint", constraints)).within("[$]");
    let service = service::<Ec2>(case)
        .set("placementStrategies", strategy, Service::placement_strategy)
        .set("placementConstraints", constraint, Service::placement_constraint)
        .add("aws_ecs.Ec2Service");
    scale(case, &service);
}

pub fn task_target(case: &Case) {
    let (cluster, task) = match case.below(2) {
        0 => (Fargate::cluster(case), case.some::<Task<Fargate>>().map(|task| task.0)),
        _ => (Ec2::cluster(case), case.some::<Task<Ec2>>().map(|task| task.0)),
    };
    let draft = (case.describe(RunTask::new(&cluster.rust, &task.rust)))
        .with(format!("cluster: {}, taskDefinition: {}", cluster.js, task.js))
        .set("taskCount", plain([2]), RunTask::count)
        .set("enableExecuteCommand", flag(), RunTask::exec)
        .set("propagateTags", spelt([(true, "'TASK_DEFINITION'")]), RunTask::propagate_tags)
        .set("tags", spelt([("a", "[{ key: 'job', value: 'a' }]")]), |it, job| it.tag("job", job));
    let run = draft.maybe(task.rust.is_fargate().then_some(Subnets::public()), |draft, public| {
        draft
            .set("subnetSelection", spelt([(public, "{ subnetType: 'Public' }")]), RunTask::subnets)
            .set("assignPublicIp", flag(), RunTask::assign_public_ip)
            .set(
                "platformVersion",
                spelt([(PlatformVersion::Latest, "'LATEST'")]),
                RunTask::platform_version,
            )
            .set(
                "securityGroups",
                || security_group(case, &cluster),
                |it, group| it.security_group(&group),
            )
    });
    let run = run.done();
    case.describe(Rule::new().schedule(Schedule::expression("rate(1 hour)")).target(&run.rust))
        .with("schedule: aws_events.Schedule.expression('rate(1 hour)')")
        .with(format!("targets: [new aws_events_targets.EcsTask({})]", run.js))
        .add("aws_events.Rule");
}
